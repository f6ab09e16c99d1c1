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
starter_commands = Comandos
    .see = Mira el escenario.
    .compare = Compáralo con scenario.out, que --bless reescribe.
    .test = Ejecuta las primeras pruebas y añade las tuyas.
    .next = Mira el siguiente paso. Con --watch, kata lo repite cada vez que guardas.
    .grade = Pon a prueba tu solución.
    .blank = TU COMANDO
