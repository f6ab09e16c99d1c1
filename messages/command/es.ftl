## The command: options and start-up

language_variable = KATA_LANGUAGE vale `{$name}`, y kata no habla ese idioma
    .help = dale el valor {$codes}, o elimina la variable
write_language = escribe {$codes}
write_seed = escribe un número entero que quepa en 64 bits
write_assignment = escribe un nombre, `=` y un valor: size=20
write_seconds = escribe un número de segundos mayor que 0
write_size = escribe un tamaño de al menos 1MiB, como 512MiB o 4GiB
no_thread = kata no puede iniciar un hilo: {$error}
stdout_failed = kata no puede escribir en la salida estándar: {$error}
allocation_failed = esto necesita más de NUMBER MiB de memoria
    .by_system = el sistema no concede más
    .by_limit = permite más con `--max-memory`, por ejemplo `4GiB`
progress_of_total = {$done} de {$total}

## kata run, check and fmt

nothing_to_run = no hay ningún script que ejecutar
    .help = escribe `kata run ARCHIVO`, `kata run -` o `kata run -e CÓDIGO`
nothing_to_check = no hay ningún script que comprobar
nothing_to_format = no hay ningún script que formatear
scripts_end_in_kata = el nombre de un script termina en `.kata`
formatted_too_large = `{$name}` pasaría de 16 MiB
    .help = un script ocupa como máximo 16 MiB, así que divídelo

## Differences between texts

text_diff =
    .formatted = {$name} (formateado)
    .expected = {$name} (esperado)
    .actual = obtenido
    .no_newline = Falta el salto de línea al final del archivo
    .perhaps_more = … y quizá haya más diferencias después
    .more = … y {$count} {$count ->
        [one] línea
        *[other] líneas
        } más

## kata test

suite_waiting = esperando un cambio; Ctrl-C para terminar
suite_failed = FALLÓ {$path}
suite_note = nota: {$note}
suite_summary =
    .passed = {$count} {$count ->
        [one] archivo correcto
        *[other] archivos correctos
        }
    .failed = {$count} con fallos
    .unchecked = {$count} sin nada que comprobar
    .not_run = {$count} sin ejecutar
    .whole = {$files} ({$count} {$count ->
        [one] prueba
        *[other] pruebas
        })
suite_no_match = no hay ninguna prueba con `{$text}` en {$count} {$count ->
    [one] script
    *[other] scripts
    }
    .help = `--filter` busca su texto en los nombres de las pruebas y en las rutas de los scripts
suite_no_tests = no hay pruebas en {$count} {$count ->
    [one] script
    *[other] scripts
    }
    .help = un archivo `.kata` se prueba con sus `test` y sus `expect`, o con sus archivos `.out` y `.err`, que se crean con `--bless`
worker_not_started = kata no puede iniciar otra copia de sí mismo: {$error}
worker_ended_in = en {$script}
golden_too_large = el script imprime más de 16 MiB
    .help = en un archivo de referencia no cabe más
golden_is_link = `{$name}` es un enlace
    .help = `--bless` no escribe a través de un enlace, porque podría llevar a cualquier parte
golden_written = se escribió {$name}
golden_removed = se eliminó {$name}
golden_not_blessed =
    .failure = {$script} tiene un fallo, así que no se guardó su resultado. Si es intencionado, crea un {$file} vacío y repite con `--bless`
    .error = {$script} tiene un error, así que no se guardó su resultado. Si es intencionado, crea un {$file} vacío y repite con `--bless`
golden_other_wording = {$file} solo difiere en la redacción; `--bless` lo actualiza
golden_lacks_warning = a {$file} le falta un aviso ({$codes}); `--bless` lo actualiza
golden_differs = no coincide con su archivo de referencia

## kata help

help_contents = Hay ayuda sobre cada instrucción (`drive`, `set plateau`), función predefinida (`random`, `split`), tipo (`list`, `rover`) y diagnóstico (`rover::command`; `códigos` los muestra todos), y sobre estos capítulos: {$chapters}.
help_codes_topic = códigos
help_title_articles = el la los las
help_members = Campos y métodos de `{$owner}`:
help_chapter = El capítulo sobre {$title}:
help_related = Instrucciones con esta palabra:
help_unknown = no hay ayuda sobre `{$topic}`
    .help = `kata help` muestra lo que se puede consultar
help_page =
    .title = Referencia
    .about = Todas las instrucciones, funciones predefinidas y diagnósticos. `kata help PALABRA` muestra una entrada, y `kata help --markdown` muestra esta página.
    .notation = Las mayúsculas representan algo que escribes tú. `list|string.len()` es un método de ambos tipos, `limit?` se puede omitir y `more…` es cualquier cantidad de valores. El comentario que sigue a un `print` es lo que imprime en inglés.
    .also = También {$forms}.
    .diagnostics = Diagnósticos
    .code = código
    .meaning = significado

## The prompt

repl_banner = kata {$version}. Prueba `place rover at (0, 0) facing N` y luego `show plateau`.
    `:help` explica más; Ctrl-D sale.
repl_overview = Escribe instrucciones, o una expresión para ver su valor.
    Si dejas abierto un paréntesis, un corchete o una llave, sigues en otra línea.
    Tab completa y Ctrl-C detiene la ejecución. Una entrada que falla no cambia nada.
repl_argument =
    .word = PALABRA
    .file = ARCHIVO
repl_command =
    .help = explica una instrucción, una función o un código de error: `:help drive`
    .load = ejecuta un script aquí y conserva sus nombres
    .save = guarda como script las entradas que funcionaron
    .undo = deshace la última entrada
    .reset = empieza de cero
    .quit = sale, igual que Ctrl-D
repl_unknown_command = el comando `{$typed}` no existe
    .help = `:help` muestra los que hay
repl_needs_file = `:{$name}` necesita el nombre de un archivo
    .help = escribe `:{$name} escenario.kata`
repl_would_overwrite = `{$file}` ya existe y se perdería
    .help = elige otro nombre, o elimina antes ese archivo
repl_replaced_import = El script podría dar otros resultados: en él, el código importado conserva su propio `{$name}`.
repl_nothing_to_undo = No hay nada que deshacer.
repl_undo_dropped = Se descartó el historial de `:undo`, así que ahora la entrada podría caber.
repl_not_utf8 = Eso no era texto UTF-8.
repl_no_terminal = no se puede usar la terminal: {$error}
    .help = ejecuta un script con `kata ARCHIVO`
repl_stray_else = una entrada no puede empezar con `else`
    .label = la entrada anterior ya se ejecutó
    .help = en la consola, escribe `else` en la misma línea que la `{"}"}` anterior: `{"}"} else {"{"}`

## The language server

lsp_not_understood = kata lsp atiende a un editor, y a este no lo entiende: {$error}
lsp_left_early = se desconectó antes de `initialize`
lsp_refusal =
    .uninitialized = envía primero `initialize`
    .initialized = el servidor ya está inicializado
    .shut_down = el servidor ya se detuvo
    .cancelled = la petición se canceló
    .method = kata no admite `{$method}`
    .not_open = `{$uri}` no está abierto
lsp_quick_fix = Cambiar por `{$fix}`

## kata new

starter_written = creado {$files}
    El enunciado está en README.md. En esa carpeta:
starter_no_tests = nota: no hay archivo de pruebas, porque ninguna prueba del examen compara una respuesta corta con `==`
starter_exists = `{$file}` ya existe
    .help = no se escribió nada; indica otra carpeta después del nombre de la kata
starter_in_kata = `{$folder}` es la propia kata
    .help = indica a continuación una carpeta para la solución
starter_outside_import = el examen importa `{$name}`, que está fuera de su carpeta
    .help = el flujo de trabajo necesita una copia del examen, así que pon ese archivo a su lado
starter_call =
    .malformed = `{$text}`, en `starters/{$file}`, no es una llamada
    .variable = `starters/{$file}` tiene `{$text}` donde debería ir otra de las variables del examen
    .help = escribe una sola llamada, como `solve(input)`; el examen tiene {$known}
starter_set_language = set language spanish
starter_your_turn = Te toca: devuelve la respuesta que pide README.md.
starter_workflow =
    .about =
        Hace falta la dirección del repositorio git de kata, en una variable llamada KATA_REPOSITORY.
        Defínela en Settings, Secrets and variables, Actions, para este repositorio o su organización.
    .find = Buscar kata
    .build = Compilar kata
    .judge = Poner a prueba la solución
    .no_address = Define la variable KATA_REPOSITORY con la dirección del repositorio git de kata.
starter_commands = Comandos
    .see = Mira el escenario.
    .compare = Compáralo con scenario.out, que --bless reescribe.
    .test = Ejecuta las primeras pruebas y añade las tuyas.
    .next = Mira el siguiente paso. Con --watch, kata lo repite cada vez que guardas.
    .grade = Pon a prueba tu solución.
    .blank = TU COMANDO

## The help of the command line: what its options and arguments are for

cli_command =
    .run = Ejecuta un script
    .repl = Abre la consola interactiva
    .test = Ejecuta las pruebas de los scripts y compara lo que imprimen con sus archivos de referencia
    .check = Busca errores en los scripts sin ejecutarlos
    .solve = Da la respuesta correcta a la entrada de texto habitual de una kata
    .grade = Examina una solución escrita en cualquier lenguaje y busca la entrada más pequeña en la que falla
    .tournament = Juega un torneo de todos contra todos entre bots de cohetes
    .new = Prepara una carpeta para practicar una kata
    .fmt = Formatea scripts con el estilo estándar
    .lsp = Ejecuta el servidor de lenguaje (LSP) para un editor
    .help = Explica una instrucción, una función predefinida, un tipo, un código de diagnóstico o un subcomando
    .completions = Imprime el autocompletado para un shell
    .man = Imprime la página del manual
cli_option =
    .seed = La semilla de todos los números aleatorios
    .language = El idioma de los mensajes y los valores: inglés (en) o español (es). Tiene prioridad sobre KATA_LANGUAGE
    .set = Da un valor al `option(NOMBRE, predeterminado)` de un script
    .out = La carpeta en la que escribe `save` [por defecto: la carpeta de trabajo]
    .allow_read = Permite que `import` y `load` lean también dentro de otra carpeta
    .timeout = Detiene un script pasado este tiempo [por defecto: nunca; con `test`, 60 por archivo; con `grade`, 5 por ejecución de la solución]
    .max_memory = Detiene un script que necesite más memoria que esta, por ejemplo 512MiB
    .color = Cuándo usar color. `auto` respeta NO_COLOR
cli_run =
    .file = El script, o `-` para la entrada estándar
    .eval = Ejecuta este texto en lugar de un archivo
    .disassemble = Imprime el bytecode en lugar de ejecutarlo. Es para quien desarrolla kata: su forma puede cambiar
cli_test =
    .paths = Scripts, o carpetas en las que buscar archivos `.kata`
    .bless = Guarda la salida de cada script en su archivo `.out`, y sus errores en su archivo `.err`
    .exact = Compara todo el texto de los archivos `.err`, sin admitir otra redacción
    .filter = Ejecuta solo las pruebas que tengan este texto en su nombre y los scripts que lo tengan en su ruta
    .fail_fast = Se detiene en el primer fallo
    .watch = Repite cada vez que cambia un script, un archivo de referencia o un archivo que leen
    .format = El formato del informe
cli_check =
    .paths = Scripts, carpetas en las que buscar archivos `.kata`, o `-` para la entrada estándar
    .format = `json` imprime una sola lista con todos los diagnósticos
cli_solve =
    .kata = La kata a la que pertenece la entrada
    .file = La entrada [por defecto: la entrada estándar]
    .edges = Qué hacen los bordes de la meseta [por defecto: walled, y cliffs para martian]
    .collisions = Un rover que ha terminado bloquea a los siguientes
    .commands = Otras letras para izquierda, derecha, adelante y, si hace falta, atrás, por ejemplo IDA
    .rover = `5 5` y luego, para cada rover, `1 2 N` y `LMLMLMLMM`
    .martian = Lo mismo, con acantilados y olor
    .ant = Una matriz, luego `1 1 N` y luego el número de pasos
    .chess = Rey, torre, alfil y caballo, como en `A1 A5 D4 D2`
cli_grade =
    .exam = rover, kata-log, codurance, martian, ant, chess, la carpeta de una kata o un archivo .kata
    .path = El archivo o la carpeta de la solución. kata averigua cómo ejecutarla
    .command = O bien el comando de la solución, que se inicia directamente y nunca a través de un shell
    .call = Cómo llamar a la solución, en su propio lenguaje y con las variables del examen
    .answer = La forma de una respuesta, como expresión regular [por defecto: se deduce de la solución]
    .print = Imprime el script del examen, para adaptarlo
    .next = Se detiene en la primera prueba que falla y muestra ese fallo con su pista
    .watch = Vuelve a calificar cada vez que cambia un archivo de la solución
    .each = Califica la solución que hay en cada una de estas carpetas o archivos
    .format = El formato del informe en la salida estándar
    .report = Guarda además el informe como página (.html) o para una hoja de cálculo (.csv). Repite la opción para tener ambos
    .test = Ejecuta solo la prueba que tiene este nombre
    .shrink = Cuántas ejecuciones se pueden dedicar a reducir cada fallo [por defecto: 160 entre todos]
    .jobs = Cuántas ejecuciones de la solución puede haber a la vez [por defecto: una por núcleo]
cli_grade_examples =
    Ejemplos:
      kata grade rover .                         una carpeta o un archivo, como programa o función
      kata grade rover . --next --watch          paso a paso, y de nuevo cada vez que guardas
      kata grade rover rover.py --call 'mover(position, heading, commands)'
      kata grade codurance --each clase/*        cada carpeta por separado, y luego una tabla
      kata grade rover --each clase/* --report clase.html --report notas.csv
      kata grade rover -- python3 rover.py       un comando, que lee la entrada estándar
      kata grade rover -- java Main {"{}"}           {"{}"} es la ruta de un archivo con la entrada
      kata grade chess -- ./mate {"{args}"}          {"{args}"} son sus palabras, una por argumento

    Para averiguar cómo llamar a una solución, kata ejecuta su código con tus permisos.
    Si no sabes de quién es, usa un contenedor.
cli_tournament =
    .files = Scripts con bots, carpetas que los contengan, o participantes `.java` del concurso original
    .classics = Inscribe primero a los doce bots clásicos y, si no se indica otra cosa, juega con las reglas del concurso
    .programs = Inscribe un programa que hable el protocolo de los bots, por ejemplo 'python3 mibot.py'
    .rules = Las reglas [por defecto: standard, o contest con --classics]
    .rounds = Cuántas rondas de todos contra todos se juegan [por defecto: 1000 si algún bot usa el azar; si no, 1]
    .jobs = Cuántos duelos se juegan a la vez. Nunca cambia el resultado [por defecto: uno por núcleo]
    .bot_timeout = Cuánto puede tardar un programa en responder
    .load_timeout = Cuánto puede tardar el nivel superior de cada script
    .skip_broken = Juega sin los participantes que tengan un error, y los nombra en un aviso
    .format = Cómo imprimir la clasificación
    .explain = Después de la tabla, narra el primer duelo de este bot contra cada rival
    .report = Guarda además la clasificación como página web, con la repetición de un duelo típico de cada pareja
cli_new =
    .kata = rover, kata-log, codurance, martian, ant, chess, rockets o la carpeta de una kata
    .folder = Dónde crearla [por defecto: una carpeta con el nombre de la kata]
    .toolchain = Añade una solución en este lenguaje, con una función por completar y sus primeras pruebas
    .ci = Añade un flujo de trabajo que ejecuta las pruebas y el examen en cada push
cli_fmt =
    .paths = Scripts, carpetas en las que buscar archivos `.kata`, o `-` para la entrada estándar
    .check = No cambia nada: muestra lo que cambiaría, y falla si hay algo que cambiar
cli_lsp =
    .stdio = Usa la entrada y la salida estándar, como hace siempre el servidor. Algunos editores pasan esta opción
cli_help =
    .words = Por ejemplo `drive`, `set plateau`, `list`, `rover::command` o `fmt`
    .markdown = Imprime toda la referencia, en Markdown
cli_value =
    .number = NÚMERO
    .language = IDIOMA
    .assignment = NOMBRE=VALOR
    .folder = CARPETA
    .seconds = SEGUNDOS
    .size = TAMAÑO
    .when = CUÁNDO
    .file = ARCHIVO
    .code = CÓDIGO
    .paths = RUTAS
    .text = TEXTO
    .format = FORMATO
    .edges = BORDES
    .letters = LETRAS
    .exam = EXAMEN
    .path = RUTA
    .command = COMANDO
    .pattern = PATRÓN
    .name = NOMBRE
    .runs = EJECUCIONES
    .jobs = N
    .rules = REGLAS
    .page = ARCHIVO.html
    .toolchain = LENGUAJE
    .service = SERVICIO
    .words = PALABRAS
cli_kata = Un pequeño lenguaje para cuatro katas clásicas: Mars Rover, la hormiga de Langton, Rocket Bots y jaque mate
    .long =
        Un pequeño lenguaje para cuatro katas clásicas: Mars Rover, la hormiga de Langton, Rocket Bots y jaque mate.

        `kata ARCHIVO` ejecuta un script, y `kata` sin más abre la consola.
    .options = Opciones generales
    .exit_statuses = Código de salida: 0, todo bien; 1, falló un expect, una prueba, un archivo de referencia, una comprobación de formato o un examen; 2, hay un error en un script, en una entrada o en la línea de comandos.
cli_flag =
    .help = Muestra la ayuda
    .short_help = Muestra la ayuda (hay más con '--help')
    .long_help = Muestra la ayuda (hay un resumen con '-h')
    .version = Muestra la versión
man_exit_status = CÓDIGO DE SALIDA

## What the command line's parser says by itself

clap =
    .usage = Uso:
    .commands = Subcomandos:
    .arguments = Argumentos:
    .options = Opciones:
    .any_options = [OPCIONES]
    .any_command = [SUBCOMANDO]
    .default = [por defecto: {$value}]
    .values = [valores posibles: {$values}]
    .values_heading = Valores posibles:
    .error = error:
    .tip = sugerencia:
    .try_help = Para más información, usa '{$flag}'.
    .unexpected_argument = no se esperaba el argumento '{$argument}'
    .unexpected_value = sobra el valor '{$value}' en '{$argument}'
    .unknown_subcommand = el subcomando '{$name}' no existe
    .invalid_value = el valor '{$value}' no es válido para '{$argument}'
    .missing_value = falta el valor de '{$argument}'
    .missing_arguments = faltan argumentos obligatorios:
    .repeated = el argumento '{$argument}' no se puede repetir
    .conflict = el argumento '{$argument}' no se puede usar junto con
    .not_utf8 = algún argumento no es texto UTF-8
    .similar_argument = hay un argumento parecido:
    .similar_value = hay un valor parecido:
    .similar_subcommand = hay un subcomando parecido:
    .similar_subcommands = hay subcomandos parecidos:
    .as_value = para pasar '{$value}' como valor, escribe '{$form}'
    .without_dashes = existe el subcomando '{$name}'; para usarlo, quita el '{$dashes}' que lo precede
    .in_subcommand = existe '{$form}'
    .out_of_range = {$value} está fuera del rango {$range}
    .not_a_number = escribe un número entero, solo con cifras
    .no_number = escribe un número entero
    .too_large = el número es demasiado grande
    .too_small = el número es demasiado pequeño
    .zero = escribe un número mayor que 0
clap_man =
    .name = NOMBRE
    .synopsis = SINOPSIS
    .description = DESCRIPCIÓN
    .options = OPCIONES
    .subcommands = subcomando
