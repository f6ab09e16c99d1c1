## Finding a way to run a solution

no_way = kata no encontró ninguna forma de ejecutarla que dé respuestas
    .call_language = `--call` sirve para Python, JavaScript, TypeScript, Java y Ruby
    .call_fails = la llamada falla fuera del código de la solución: {$why}
    .no_entry = ninguna función ni clase tiene parámetros cuyos nombres correspondan a {$arguments}, ni a la entrada completa
    .suggestion = indica cómo llamarla, con algo así: {$command}
way_found = se ejecuta como {$way}
    .with_file = `{$command}`, con la entrada en un archivo `{$name}`
way_tried = se probó {$way}: {$why}
    .nothing = no dio nada
    .no_answer = no dio ninguna respuesta
    .unreadable = no se puede leer una respuesta en `{$line}`
    .constant = responde lo mismo a todas las preguntas
    .unmoved = sus respuestas no cambian con las órdenes
    .partly_unmoved = sus respuestas no cambian con cada uno de los argumentos
    .other_letters = avanza con `F` y no con `M`, así que prueba `--set commands=LRF` o `kata grade kata-log`
launch_ended = `{$name}` {$ending}
    .compiler = el compilador de Java {$ending}
    .loading = al cargar {$file}, {$ending}
    .loading_again = `{$name}` {$ending} mientras volvía a cargar la solución
launch_bad_reply = una respuesta que kata no puede leer ({$error})

## What the runners say

runner_load =
    .line = la línea {$line} de {$file} falla al cargarse: {$why}
    .file = {$file} falla al cargarse: {$why}
    .syntax = {$error} ({$file}, línea {$line})
    .java = {$place} no compila: {$why}
    .hangs = no termina
    .timed_out = no termina en {$milliseconds} ms
    .exits = llama a `process.exit`
runner_needs =
    .module = necesita el módulo `{$name}`, que no está instalado
    .package = necesita el paquete `{$name}`, que no está instalado
    .gem = necesita la gema `{$name}`, que no está instalada
    .class = necesita la clase `{$name}`, que no compiló
    .async_generators = necesita generadores asíncronos, que solo el comando puede ejecutar
    .typescript = TypeScript necesita Node.js {$version} o posterior, o un `npm install` en el proyecto
    .room = kata no puede escribir las clases de Java: {$error}

## Grading in a browser

browser_no_python = aquí no se puede cargar Python
    .help = hace falta el sitio web y conexión con él; el archivo suelto solo ejecuta JavaScript y kata
browser_ran_out = un fallo del navegador, probablemente por falta de memoria o de pila
browser_other_language = Esto parece {$language}. Si lo es, elige ese lenguaje.
browser_typescript = Esto parece TypeScript, que solo ejecuta el comando kata. Quita los tipos para calificarlo aquí.
browser_the_task = el enunciado
options_unclosed = en las opciones hay unas comillas sin cerrar
options_other_exam = este comando es para el examen {$exam}
    .help = elige primero ese examen, o deja solo las opciones
options_no_value = a `{$flag}` le falta un valor
options_bad_value = `{$flag}` no puede ser `{$value}`
options_write_runs = escribe un número de ejecuciones
options_unknown = `{$word}` no es una opción aquí
    .help = las opciones son {$flags}; si un valor tiene espacios, ponlo entre comillas, como en `--call 'go(x, y)'`

## Processes and builds

not_started =
    .missing = no se encontró `{$name}`
    .bare = `{$name}` es un archivo, y un comando sin `/` tiene que estar en el PATH
    .shebang = la primera línea de `{$name}` nombra `{$line}`, que no se encontró
    .crlf = la línea `#!` de `{$name}` termina en CRLF, así que guarda el archivo con finales de línea LF
    .foreign = `{$name}` se compiló para otro sistema
    .folder = `{$name}` es una carpeta
    .not_executable = `{$name}` no es ejecutable
    .other = `{$name}`: {$error}
launch_advice =
    .add_marks = si no lee la entrada estándar, añade `{"{}"}` para la ruta de un archivo o `{"{args}"}` para los argumentos
    .drop_marks = si lee la entrada estándar, quita `{"{}"}` y `{"{args}"}`
    .file_alone = kata puede averiguar cómo ejecutar un archivo o llamar a su función: escribe solo `{$file}`, sin `--`
    .no_file = no hay ningún archivo `{$file}`; sin `--` ni comando, kata encuentra la solución se llame como se llame
    .command = después de `--` escribe el comando como lo harías en la terminal, por ejemplo `python3 main.py`
launch_trouble =
    .not_installed = necesita `{$tool}`, que no está en el PATH
    .rejected = `{$compiler}` la rechaza
    .no_room = a `{$compiler}` no le queda espacio en la carpeta temporal
    .no_process = no se puede iniciar un proceso: {$error}
    .no_kata = no se encuentra el propio programa kata: {$error}
    .unwritable = no se puede escribir en la carpeta temporal `{$folder}`: {$error}
    .class_path = no se le puede dar a Java su classpath: {$error}

## What is handed in

handed_in =
    .unreadable = no se puede leer `{$file}`: {$error}
    .too_many = tiene más de {$sources} archivos de código o de {$files} archivos, así que indica la carpeta de la propia solución
    .too_big = sus archivos suman más de 256 MiB, así que indica la carpeta de la propia solución
    .packed = todavía está comprimida
    .unpack = descomprime primero {$archive}
    .empty = no tiene archivos de código, ni de ningún otro tipo
    .no_source = no tiene archivos de código
    .holds = contiene {$files}
    .more = {$count} más
    .languages = kata busca Python, JavaScript, TypeScript, Java, Ruby, C, C++, Go, Rust y kata, sin contar las pruebas

## A kata's folder

kata_without_exam = la kata {$name} no tiene examen
    .help = sus bots juegan entre sí, en `kata tournament`
kata_unknown_help = una kata es una carpeta con un `exam.kata`, un archivo .kata, o {$names}
kata_lacks_file = la carpeta `{$folder}` no tiene `{$name}`
    .inner = `{$inner}` sí lo tiene; ¿es esa la kata?
    .rename = si `{$like}` es ese archivo, cámbiale el nombre
    .help = la carpeta de una kata tiene `exam.kata`, `task.md` y quizá `starters`
