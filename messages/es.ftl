### kata's messages in Spanish. docs/translating.md has the glossary and the style.

language =
    .in_english = Spanish
    .names = spanish español espanol castellano

## Words that all parts share

list =
    .and = {$first} y {$last}
    .or = {$first} o {$last}
io_error = {$kind ->
    [NotFound] no existe
    [PermissionDenied] permiso denegado
    [AlreadyExists] ya existe
    [IsADirectory] es una carpeta
    [NotADirectory] una parte de la ruta no es una carpeta
    [ReadOnlyFilesystem] el disco es de solo lectura
    [StorageFull] el disco está lleno
    [InvalidFilename] el nombre no es válido o es demasiado largo
    [BrokenPipe] el otro programa cerró la conexión
   *[other] {$text}
    }

## The frame of a diagnostic

diagnostic =
    .error = error
    .warning = aviso
    .help = ayuda
computed_text = el texto
did_you_mean = ¿quisiste decir `{$word}`?
trace =
    .call = en {$name}, llamada desde {$place}
    .calls = en {$name}, llamada desde {$place} ({$count} veces)
    .hidden = … {$count} {$count ->
        [one] llamada
       *[other] llamadas
    } más

### The language

## Names of types

a_collection = una lista, un rango, una cadena o un mapa
a_test = una prueba
a_pattern_of_cells = una lista de filas o un dibujo
a_boolean = un booleano
a_number = un número
a_string = una cadena
a_list = una lista
a_tuple = una tupla
a_record = un registro
a_map = un mapa
a_range = un rango
a_function = una función
a_bot = un bot
a_position = una posición
a_heading = una orientación
a_colour = un color
a_row = una fila
a_picture = una imagen
a_table = una tabla
a_tile = una casilla de la arena
a_path = una ruta
an_arena = una arena
a_tournament = un torneo
a_forecast = un pronóstico
a_plateau = una meseta
a_rover = un rover
an_obstacle = un obstáculo
a_grid = una cuadrícula
an_ant = una hormiga
a_highway = una autopista
a_square = una casilla
a_kind_of_piece = un tipo de pieza
a_piece = una pieza
a_status = un estado
a_board = un tablero
a_game = una partida
an_empty_value = `empty`
a_list_of_rows = una lista de filas
a_world = un mundo
a_sample_question = una tupla con una entrada, sus variables y una cantidad
a_rover_or_an_ant = un rover o una hormiga
an_option_default = un número, un booleano o una cadena
a_list_or_a_string = una lista o una cadena
a_value = un valor
a_name = un nombre
a_statement = una instrucción

## Syntax errors

nested_too_deep = esto está anidado a más de {$nesting_limit} niveles
    .label = nivel {$level}
    .help = cierra lo que haya quedado abierto, o pon nombre a las partes interiores con `let`
stray_closer = este `{$closer}` no cierra nada
    .label = aquí no hay nada abierto
    .help = quítalo, o añade el signo que debería cerrar
opened_here = se abre aquí
unclosed_block =
    .help = añade un `{"}"}` donde termina el bloque
    .end = el texto termina aquí
chained =
    .ranges = los rangos no se encadenan
    .ranges_help = un rango tiene un inicio y un final: `0..10`
    .comparisons = las comparaciones no se encadenan
    .comparisons_help = únelas con `and`: `a < b and b < c`
    .label = segundo operador
half_a_map = esto es mitad lista y mitad mapa
    .item = este no tiene clave
    .entry = y este sí
    .help = escribe `[a, b]` o `[clave: a, otra: b]`
field_twice = este registro tiene dos veces el campo `{$name}`
    .help = quita uno de los dos, o cámbiale el nombre
again_here = otra vez aquí
first_here = primero aquí
huge_number = este número es demasiado grande
    .label = no cabe en 64 bits
    .help = el mayor es {$max}
unknown_escape = secuencia de escape desconocida: `{$escape}`
    .help = las secuencias son \n \t \" \\ \{"{"} y \{"}"}; entre '…', una barra invertida es solo una barra invertida
expected =
    .field = un campo como `y: 2`
    .other = otra cosa
    .file = el nombre de un archivo
    .title = un título
    .position = una posición como (1, 2)
    .heading = una orientación como N
    .square = una casilla como A1
    .piece = una pieza como `rey blanco`
    .line_end = el final de la línea
habit_advice =
    .function_value = una función como valor se escribe así: `fn(a, b) => a + b`
    .function = declara una función con `fn nombre(a, b) {"{"} … {"}"}`
    .variable = declara una variable con `let nombre = valor`
    .null = no hay valor nulo; donde no hay nada, el valor es `empty`
    .print = escribe `print valor`
    .range = escribe un rango como `0..10`, o como `0..=10` para incluir el final
    .switch = usa `if` y `else if`, o busca el valor en un mapa
    .block = un bloque va entre `{"{"}` y `{"}"}`
    .for_each = escribe `for elemento in elementos {"{"} … {"}"}` o `for _ in 0..10 {"{"} … {"}"}`
    .class = no hay clases; agrupa los datos en un registro: `(x: 1, y: 2)`
    .exception = no hay excepciones; `fail "motivo"` detiene una prueba
    .import = escribe `import "archivo.kata"`
    .equality = compara con `==`
    .power = escribe `^` para una potencia
    .backticks = las cadenas van entre comillas dobles, e incluyen valores así: "{"{"}nombre{"}"}"
    .double_slash = un comentario empieza con `#`, y `/` ya redondea hacia abajo
    .comment = un comentario empieza con `#`
    .if_value = escribe `if condición {"{"} a {"}"} else {"{"} b {"}"}`
piece_entry_help = una entrada es como `rey blanco at A1`, y termina al final de la línea o en un `;`
unclosed_string = esta cadena no se cierra nunca
    .line_help = termínala con {$quote}; una cadena de varias líneas va entre {$quote}{$quote}{$quote}
    .help = termínala con {$quote}
bad_interpolation = a este `{"{"}` no le siguen un solo valor y un `{"}"}`
    .label = aquí empieza una interpolación
    .help = escribe "{"{"}valor{"}"}"; para la llave en sí, escribe \{"{"} o usa comillas simples '…'
unknown_word = palabra desconocida: `{$word}`
if_value =
    .no_else = un `if` que da un valor necesita un `else`
    .branch = cada rama de un `if` que da un valor es un solo valor
    .help = para instrucciones, empieza una línea con el `if`, y asigna o usa `return` en sus bloques
    .label = este `if` es un valor
unclosed_bracket = este `{$opener}` no se cierra nunca
    .label = se esperaba `{$wanted}`
    .help = añade el `{$wanted}` que lo cierra
unexpected_end = se esperaba {$expected}, pero la línea termina
    .label = falta algo aquí
malformed_number = `{$word}` no es un número
    .help = un número solo tiene dígitos, como 1_000 o 10^18, y ningún nombre empieza con un dígito
unexpected_token = se esperaba {$expected}, no `{$word}`
    .reserved = es una palabra reservada
    .rename = elige otro nombre
    .commas = entre paréntesis o corchetes, los valores se separan con comas
    .lone_else = un `else` va después del `{"}"}` de su `if`
    .else_form = escribe `else {"{"} … {"}"}` o `else if condición {"{"} … {"}"}`
    .help = una instrucción termina al final de su línea, o en un `;`
see_help_topic = `kata help {$topic}` muestra cómo se escribe
pasted_character = esto es {$name} (U+{$code})

## Habits from other languages, near misses and pasted characters

kata_has_no = kata no tiene `{$word}`
three_signs = bastan dos signos
    .help = escribe `==` o `!=`
not_an_operator = esto no es un operador
named_arrow = una función con nombre lleva un bloque
    .help = escribe `{"{"} return … {"}"}`; `=>` es para una función como valor: `fn(a) => a + 1`
arrow_before_block = un bloque no lleva `=>`
    .help = escribe `fn(a) {"{"} return … {"}"}`, o `fn(a) => …` con un solo valor
arrow_without_fn = una función como valor empieza con `fn`
no_fractions = kata no tiene decimales
    .help = los números son enteros; `7 / 2` da 3
item_as_field = un elemento no es un campo
    .help = escribe `par[0]` o `par.x`
assignment_in_condition = `=` asigna, y no puede ir en una condición
names_without_brackets = varios nombres van entre paréntesis
leading_dot = una línea no puede empezar con `.`
    .help = escribe todos los métodos encadenados en una sola línea
bracket_makes_call = este paréntesis convierte el nombre anterior en una llamada
    .help = pon un espacio antes
counting_loop = este bucle cuenta de otra manera
colon_before_block = un bloque no empieza con `:`
type_annotation = kata no tiene anotaciones de tipo
    .help = quita el tipo
map_in_braces = un mapa no va entre llaves
    .help = escribe un mapa como `["a": 1]` o `[:]`, y un registro como `(a: 1)`
named_argument = kata no tiene argumentos con nombre
    .record = pasa solo los valores, o un registro con sus propios paréntesis: `f((x: 1))`
    .print_end = `print` siempre termina la línea, así que junta el texto con `linea += "a"` e imprímelo al final
    .print_separator = `print` separa los valores con espacios; para otro separador, escribe `[a, b].join(", ")`
    .print = `print` solo recibe los valores que imprime
    .help = pasa solo los valores, en su orden
named_function_value = una función como valor no lleva nombre
condition_last = la condición va primero
for_as_value = `for` no da ningún valor
    .help = usa `push` en un bucle, o `elementos.map(f)`
space_before_bracket = sobra el espacio antes de este signo
    .help = escribe `f(x)` y `elementos[0]` sin espacio
string_prefix = las cadenas no necesitan prefijo
    .help = toda cadena "…" incluye valores con {"{"}nombre{"}"}
default_value = kata no tiene valores predeterminados
    .help = pasa todos los argumentos en cada llamada
pasted =
    .curly_quote = una comilla tipográfica
    .no_break_space = un espacio de no separación
    .dash = una raya
    .times = un signo de multiplicar
    .ellipsis = un carácter de puntos suspensivos
    .invisible = un carácter invisible
    .control = un carácter de control
    .space = un espacio poco común
pasted_advice =
    .double_quote = escribe una recta: "
    .single_quote = escribe una recta: '
    .space = cámbialo por un espacio normal
    .dash = escribe un signo menos normal: -
    .times = escribe `*`
    .ellipsis = un rango se escribe con dos puntos seguidos: `0..10`
    .delete = bórralo
write_this = escribe `{$code}`
text_without_quotes = a este texto le faltan las comillas
    .help = ponlo entre comillas dobles: "¡Hola!"
tuple_parameter = un parámetro es un solo nombre, y no puede ser una tupla
    .help = escribe `fn(par) => par[0]`, o empieza su bloque con `let (a, b) = par`
equals_in_record = `=` no puede ir entre paréntesis
    .help = escribe un registro como `({$name}: …)`, o compara con `==`
statement_after_arrow = después de `=>` va un valor, no una instrucción
    .help = escribe `fn(a) => a + 1`, o pon las instrucciones en un bloque: `fn(a) {"{"} print a {"}"}`

## Spanish in place of a keyword

unknown_name = nombre desconocido: `{$shown}`
    .method = es un método: escribe `valor.{$method}(…)`
    .statement = como instrucción, lleva un espacio y algo más detrás; consulta `kata help {$name}`
    .module = viene con `import {$module}`
    .help = decláralo antes con `let {$shown} = …`, o ponlo entre comillas si es un texto
    .text = si es un texto, ponlo entre comillas: "{$shown}"
    .edges = el tamaño va primero, como en `5 by 5 {$name}`
    .words = escribe {$words}
    .heading = una orientación es N, E, S u O (o W), o bien norte, este, sur u oeste
    .square = las casillas van de A1 a H8
    .subject = un rover recibe su nombre con `place rover {$shown} at …`, y una hormiga igual
    .assigned = una variable nueva necesita `let`: escribe `let {$name} = …`
spanish_word = en kata, `{$spanish}` se escribe `{$english}`
    .help = las palabras de kata van en inglés: escribe `{$code}`
spanish_name = las palabras de kata van en inglés: escribe `{$english}`
    .statement = en kata se escribe `{$keyword}`; {$form}
    .boolean = los booleanos son `true` y `false`
spanish_form =
    .print = escribe `print "texto", valor`, con el texto entre comillas y comas entre los valores
    .condition = escribe `{$keyword} a == b {"{"} … {"}"}`, con el bloque entre llaves
    .otherwise = escribe `if a {"{"} … {"}"} else {"{"} … {"}"}`, o `else if` para otra condición
    .counting = escribe `for i in 1..=10 {"{"} … {"}"}` para contar, o `for elemento in lista {"{"} … {"}"}`
    .place = escribe `place rover at (1, 2) facing N`; `kata help place` muestra las demás formas
    .show = escribe `show plateau`, o lo mismo con `grid`, `board` o `arena`
spanish_advice =
    .repeat = escribe `for _ in 0..4 {"{"} … {"}"}` para repetir 4 veces, o `while condición {"{"} … {"}"}`
    .until = escribe `while not condición {"{"} … {"}"}`
    .end = un bloque termina con `{"}"}`, y el script en su última línea
    .heading = un script no necesita una línea de apertura ni de cierre, así que borra esta
    .read = `input()` da toda la entrada: escribe `let n = input().trim().int()`
    .array = crea una lista de 10 ceros con `let lista = [0] * 10`
    .typed = una variable no declara su tipo: escribe `let nombre = valor`
    .moving = escribe `drive rover "MMR"`, donde M avanza, L gira a la izquierda y R a la derecha, o `step ant 10`

## Errors before a run

argument_count = `{$name}` espera {$wanted}
    .label = aquí recibe {$given}
    .help = pásale tantos argumentos como parámetros tiene
declared_here = se declara aquí
arity =
    .exactly = {$count} {$count ->
        [one] argumento
       *[other] argumentos
    }
    .at_least = al menos {$count} {$count ->
        [one] argumento
       *[other] argumentos
    }
    .either = {$least} o {$most} argumentos
    .between = de {$least} a {$most} argumentos
no_member =
    .field = {$owner} no tiene el campo `{$name}`
    .method = {$owner} no tiene el método `{$name}`
    .is_field = es un campo: escribe `.{$name}`
    .is_method = es un método: escribe `.{$name}()`
    .map_entry = lee una entrada de un mapa con `["{$name}"]`
it_has = tiene {$names}
not_computed =
    .bot_title = el nombre visible de un bot no se puede calcular
    .import = el nombre de un archivo importado no se puede calcular
    .help = escríbelo sin `{"{"}…{"}"}`, o entre comillas simples '…'
trace_bot = el bot `{$name}`
only_at_top_level =
    .bot = un bot no puede ir dentro de un bloque
    .import = un `import` no puede ir dentro de un bloque
    .help = escríbelo en el nivel superior
unknown_module = kata no incluye ningún módulo llamado `{$text}`
    .help = kata incluye {$modules}; para un archivo, escribe `import "{$text}.kata"`
import_cycle = las importaciones forman un ciclo: {$files} → {$first}
    .label = esta lo cierra
    .help = lleva lo que comparten a un archivo que no importe ninguno de ellos
imports_too_deep = hay más de {$nesting_limit} importaciones anidadas
    .label = una de más
    .help = importa todos los archivos desde uno solo
used_above_let = `{$name}` se usa antes de su `let`
    .label = todavía no tiene valor
    .help = pon el `let` más arriba
out_of_sight = esta función no puede ver `{$name}`
    .label = se usa aquí
    .declared = se declara en un bloque fuera de ella
    .help = pasa el valor como argumento, o escribe `let f = fn(…) {"{"} … {"}"}`, que lo copia
changed_copy = esta función solo tiene una copia de `{$name}`, y no puede cambiarla
    .label = se cambia aquí
    .declared = se declara fuera de la función
    .help = devuelve el valor nuevo, o trabaja con una variable propia: `let {$name} = {$name}`
lost_change = este cambio en `{$name}` se pierde
    .label = `{$name}` no se lee después de esto
    .item = una copia de cada elemento
    .item_help = recorre los índices, y cambia directamente `elementos[i]`
    .parameter = una copia del valor que se le pasa
    .parameter_help = termina con `return {$name}`, y asigna el resultado donde llamas a la función
declared_twice = `{$name}` se declara dos veces
    .help = cambia el nombre en uno de los dos lugares
name_in_use = `{$name}` ya es el nombre de otra cosa
    .label = el nombre sería esta misma palabra
    .help = elige otro nombre; en un bucle, escribe `place another rover` o `place another ant`
statement_as_function = `{$name}` es una instrucción, así que no se podría llamar a esta función
    .help = ponle otro nombre
call_it_as = llámala así: `{$form}`
not_assignable = a esto no se le puede asignar un valor
    .help = asigna a una variable o a uno de sus elementos: `x = …`, `elementos[0] = …`; para comparar, usa `==`
    .field = solo se puede asignar a los campos de un registro, y aquí ningún registro tiene `{$name}`
not_a_variable = `{$name}` no es una variable
    .label = no se puede cambiar
    .help = declara antes una variable: `let {$name} = …`
    .world = los mundos solo cambian con instrucciones, como `place`, `drive`, `paint` y `clear`
mutator_without_variable = `{$method}` cambia una variable, y esto no lo es
    .help = guarda antes el valor en una variable con `let`, o lee un elemento con `.last()` o `[índice]`
outside_a_loop = este `{$word}` no está dentro de ningún bucle
    .in_test = para terminar un caso de una prueba, usa `return`
    .help = va dentro de un `for` o de un `while`
outside_a_function = este `return` no está dentro de ninguna función
    .help = va dentro de un `fn`, un `test` o un `on volley`
test_inside_test = una prueba no puede ir dentro de otra
    .help = sácala de la otra
no_volley = el bot `{$name}` no tiene `on volley`
    .help = indica qué hace en cada tanda: `on volley {"{"} fire "0" * 11 from slot 1 {"}"}`
stray_volley = `on volley` no puede ir aquí
    .help = un bot tiene exactamente uno, justo dentro de `bot Nombre {"{"} … {"}"}`
too_many_registers = hay más de {$max_registers} valores en uso a la vez
    .label = uno de más
    .help = construye una lista tan larga con un bucle, o por partes
unused_value = este valor no se usa
    .comparison = para asignar, usa `=`; para comprobarlo, usa `expect`
    .method = `{$name}` da un valor nuevo y no cambia nada: escribe `x = x.{$name}(…)`
    .help = muéstralo con `print`, guárdalo con `let` o devuélvelo con `return`
    .arrow = para asignar, usa `=`; kata lee `<-` como un `<` y un signo menos
print_as_call = `print` no es una función, así que esto imprime una sola tupla
    .help = escribe `print a, b`, o `print (a, b)` con un espacio si quieres la tupla
unknown_member =
    .other_name = en kata se llama `.{$method}(…)`
    .method_help = `kata help list` muestra los métodos de un tipo; a una función tuya llámala con `nombre(valor)`
    .record_help = los registros de este script tienen {$fields}; lee una entrada de un mapa con `["{$text}"]`
    .field_help = `kata help rover` muestra los campos de un tipo; lee una entrada de un mapa con `["{$text}"]`
    .method = método desconocido: `{$name}`
    .field = campo desconocido: `{$name}`
    .other_field = en kata se llama `.{$field}`
more_diagnostics = hay más; cada ejecución muestra solo los primeros {$max_reported}
stray_option = el script no tiene la opción `{$name}`
    .help = la leería con `option("{$name}", predeterminado)`
replaced_below = Se reemplaza más abajo:

## Values and operators

this_is = esto es {$value}
division_by_zero = división por cero
    .help = comprueba que no sea 0 antes de dividir
negative_power = el exponente no puede ser negativo
    .help = los números son enteros, así que divide por la potencia positiva
number_overflow = el resultado no cabe en 64 bits
    .help = los números van de {$min} a {$max}
check_for_empty = comprueba antes si es `empty`, que es también lo que da una función sin `return`
operand_types = `{$symbol}` no se puede usar con {$left} y {$right}
    .string = pon el valor dentro de la cadena, como en "total: {"{"}n{"}"}", o conviértelo con `.str()` o `.int()`
    .list = añade un elemento con `.push(elemento)`, o escribe `+ [elemento]`
    .tuples = las dos tuplas deben tener la misma longitud
    .record = calcula con los campos del registro, como `r.x`
    .range = un rango va de un número a otro
    .help = `+` une dos cadenas, listas o rutas, y `*` repite una; todo lo demás necesita números
record_by_field = usa un campo de un registro como `registro.nombre`; para claves calculadas, usa un mapa
has_no_items = {$kind} no tiene elementos
    .help = `[…]` sirve para listas, tuplas, cadenas, mapas y mundos
map_entry_written = escribe una entrada de un mapa como `["{$name}"]`
only_records_have_fields = solo un registro tiene un campo así
index_number = el índice {$number}
index_help =
    .label = fuera de rango
    .empty = no tiene elementos; una lista crece con `.push(elemento)`
    .negative = los índices empiezan en 0; el último elemento es `.last()`
    .beyond = sus índices van de 0 a {$last}
    .slice = una porción debe quedar dentro de 0..{$length}
key_absent = el mapa no tiene la clave {$key}
    .label = no está en el mapa
    .help = compruébalo con `clave in mapa`, o léela con `mapa.get(clave, predeterminado)`
    .near = ¿quisiste decir {$key}?
unchangeable_part = no se puede cambiar una parte de {$kind}
    .string = forma una cadena nueva con porciones, como `text[0..3] + "x"`
    .world = los mundos solo cambian con instrucciones, como `paint`, `place` y `fire`
    .help = solo se puede asignar a partes de listas, tuplas, registros y mapas
unordered_record = compara un campo, u ordena por él: `.sort(fn(r) => r.name)`
unordered_other = compáralos con `==` o `!=`
incomparable = no se puede comparar {$left} con {$right}
    .label = {$left} y {$right}
    .help = los dos lados deben ser del mismo tipo
    .boolean = un booleano es `true` o `false`, nunca 1 ni 0
    .tuple = una tupla va entre `(…)`, y una lista entre `[…]`
    .record = un registro tiene nombres y una tupla no: compara `(r.x, r.y)`
    .empty = comprueba antes si es `empty`, con `==`
    .quoted = quita las comillas: escribe {$name}
    .constant = compara el valor con un nombre como {$example}, o como texto con `.str()`
    .string = para comparar el valor con un texto, conviértelo en cadena con `.str()`
string_to_number = convierte la cadena en un número con `.int()`
wrong_type = se esperaba {$wanted}, no {$found}
    .string = convierte el valor en cadena con `.str()`, o con "{"{"}valor{"}"}"
    .number_as_boolean = haz una comparación, como `count != 0`
    .boolean = haz una comparación, como `x != empty` o `items.len() > 0`
    .function = para llamarla, escribe `{$name}(…)`
    .help = escribe aquí {$wanted}
negative_count = una cantidad no puede ser negativa
    .help = usa 0 o más
position_help = escribe dos números entre paréntesis: `(1, 2)`
not_a_key = {$kind} no puede ser una clave
    .help = usa un número, una cadena, o una tupla, un registro o una lista que los contenga
record_lacks_field = este registro no tiene el campo `{$name}`
count_with_range = para contar, escribe `0..{$number}`
value_shape =
    .deep = este valor está anidado a más de {$max_value_depth} niveles
    .large = este valor contiene más de {$max_walked_items} elementos en total
    .help = un valor así se puede guardar e indexar, pero no imprimir, comparar ni usar como clave
index_outside = {$what} queda fuera de {$kind} de {$length} {$length ->
        [one] elemento
       *[other] elementos
    }
    .string = {$what} queda fuera de una cadena de {$length} {$length ->
        [one] carácter
       *[other] caracteres
    }
unordered = {$kind} no es menor ni mayor que {$name ->
        [map] otro
        [record] otro
        [range] otro
        [bot] otro
        [rover] otro
        [board] otro
        [tournament] otro
        [forecast] otro
        [empty] otro
       *[other] otra
    }
difference = {$what}: se esperaba {$expected}, se obtuvo {$actual}
    .expected = esperado: {$value}
    .found = obtenido: {$value}
    .more = y hay más
differing =
    .rows = filas
    .length = longitud
    .row_length = longitud de la fila {$y}
    .cell = casilla {$cell}
    .item = elemento {$index}
    .key = clave {$key}
    .field = campo {$name}
    .from_index = desde el índice {$index}
    .lines = líneas
    .width = el ancho
    .height = el alto
    .row_and_column = fila {$row}, columna {$column}
    .line = línea {$number}
    .corner = la casilla superior derecha
    .rovers = rovers
    .trail = movimientos en rovers[{$index}].trail
    .obstacle = un obstáculo en {$cell}
    .goal = una meta en {$cell}
    .rule = la regla
    .ants = hormigas
    .turn = el turno
    .tile = casilla {$tile}

## Tests

test_nested = una prueba no puede ejecutarse dentro de otra
    .help = sácala de la otra, o convierte su cuerpo en una función a la que llamen las dos
test_zero_times = una prueba que se ejecuta 0 veces no puede fallar
    .help = ejecútala al menos una vez
test_call_gave = {$call} dio {$values}
test_worth_range = el peso de una prueba va de 0 a {$max_worth}
test_failed = la prueba "{$name}" falló: {$cause}
    .case = falló el caso {$case} de {$times}; el más simple que falla igual tiene
    .run = en esta ejecución tiene
    .replay = para repetirlo, ejecuta el script con `--seed {$seed}`
unmet =
    .condition = se esperaba que esto fuera verdadero
    .label = esto es falso
    .equal = se esperaba {$expected}, pero se obtuvo {$actual}
    .unequal = se esperaba cualquier valor menos {$value}
    .comparison = se esperaba que se cumpliera {$left} {$operator} {$right}
    .long = {$name ->
        [list] esta lista no es la esperada
        [string] esta cadena no es la esperada
        [tuple] esta tupla no es la esperada
        [path] esta ruta no es la esperada
        [plateau] esta meseta no es la esperada
        [grid] esta cuadrícula no es la esperada
        [arena] esta arena no es la esperada
        [picture] esta imagen no es la esperada
        [table] esta tabla no es la esperada
        [ant] esta hormiga no es la esperada
        [map] este mapa no es el esperado
        [record] este registro no es el esperado
        [board] este tablero no es el esperado
        [rover] este rover no es el esperado
       *[other] este valor no es el esperado
    }
unmet_pose = se esperaba que {$kind ->
        [ant] la hormiga
       *[rover] el rover
    } estuviera{$at}{$facing}, pero está en {$found}
    .at = {" "}en {$at}
    .facing = {" "}mirando al {$heading}

## Calls, bots and limits

this_statement = esta instrucción
bot_cannot_use = un bot no puede usar {$what}
    .help = un bot lee `arena`, cambia sus propias variables y dispara
bot_cannot_change = un bot no puede cambiar `{$name}`
    .label = se cambia aquí
    .declared = se declara fuera del bot
    .help = declara la variable con `let` dentro del bot, donde se crea de nuevo en cada duelo
file_unreachable = no se puede acceder a `{$name}`
run_has_no_files = esta ejecución no tiene archivos
out_of_fuel = el script hizo más de {$operations} operaciones
    .bot = el bot hizo más de {$bot_budget} operaciones en una tanda
    .help = cada vuelta de un bucle, cada llamada y cada elemento que procesa una función predefinida cuenta como una
stopped_here = se detuvo aquí
run_interrupted = ejecución interrumpida
out_of_time = el script tardó más de {$seconds} s
    .help = busca un bucle que no termine nunca, o dale más tiempo con `--timeout SEGUNDOS`
out_of_memory = el script necesita más de {$mebibytes} MiB de memoria
    .help = dale más con `--max-memory`, por ejemplo `4GiB`
only_functions_are_called = solo se puede llamar a una función
calls_too_deep = hay más de {$max_calls} llamadas anidadas
    .label = una llamada de más
    .help = comprueba que la recursión tenga un caso que la termine, o escríbela como un bucle
record_field_called = es un campo: escribe `.{$name}`, o llama a su valor con `(registro.{$name})(…)`
record_has_only_fields = un registro solo tiene sus campos; para añadir y quitar entradas, usa un mapa
variable_unset = `{$name}` se usa antes de que se ejecute su `let`
    .label = todavía no tiene valor
    .help = pon el `let` antes de la primera llamada que lo necesita
unpack_gets = recibe {$value}
unpack_record = lee los campos de un registro por su nombre, como en `(r.x, r.y)`
unpack_other = cada nombre recibe un elemento; para las claves y los valores de un mapa, recorre `map.items()`
case_no_simpler = este caso no es más simple
value_too_big = {$kind ->
        [string] esta cadena tendría {$size} bytes
        [list] esta lista tendría {$size} elementos
        [map] este mapa tendría {$size} entradas
        [table] esta tabla tendría {$size} bytes
        [picture] esta imagen tendría {$size} casillas
        [pattern] este patrón tendría {$size} casillas
       *[output] esta salida tendría {$size} bytes
    }
    .label = demasiado grande
    .help = {$kind ->
        [string] una cadena ocupa como máximo 256 MiB: {$limit} bytes
        [list] una lista ocupa como máximo 256 MiB: {$limit} elementos
        [map] un mapa ocupa como máximo 256 MiB: {$limit} entradas
        [table] una tabla ocupa como máximo 256 MiB: {$limit} bytes
        [picture] una imagen ocupa como máximo 256 MiB: {$limit} casillas
        [pattern] un patrón ocupa como máximo 256 MiB: {$limit} casillas
       *[output] una salida ocupa como máximo 256 MiB: {$limit} bytes
    }
unpack_count = {$names} {$names ->
        [one] nombre no puede
       *[other] nombres no pueden
    } recibir {$items} {$items ->
        [one] elemento
       *[other] elementos
    }
    .help = cada nombre de la izquierda recibe un elemento

## What the katas share

compare_position = compara su `.position`
compare_heading = compara su `.heading`
cell_is = en la fila {$y}, columna {$x}, hay {$value}
in_row = en la fila {$y}
row_is = la fila {$y} es {$value}
rows_differ = las filas tienen distinta longitud
letter_not_a_cell = `{$letter}` no es una casilla
heading_arithmetic = gira una orientación con `.left` o `.right`
not_a_heading = {$value} no es una orientación
    .help = escribe N, E, S u O (o W), o bien norte, este, sur u oeste
white_or_black = escribe `white` o `black`, o bien `blanco` o `negro`
progress_unit =
    .commands = órdenes
    .steps = pasos
    .cells = casillas
    .positions = posiciones
    .duels = duelos
seen_within =
    .plateau = escribe `plateau`, el mundo de los rovers
    .grid = escribe `grid`, el mundo de las hormigas
compare_rows = compara `grid.rows`
compare_piece =
    .kind = compara el `.kind` de la pieza, o añade un color
    .colour = compara el `.colour` de la pieza
how_to_map =
    .write = dibuja un mapa con `.`, `#` y `G`, en una cadena o en una lista de filas
    .fill = completa las filas más cortas con `.` o `#`; los espacios no cuentan
    .letters = en un mapa, `.` es una casilla libre, `#` un obstáculo y `G` una meta; `place rover` añade un rover
how_to_paint =
    .write = escribe filas de colores, como `[[0, 1], [1, 0]]`, o un dibujo con `.` y `#`
    .fill = completa las filas más cortas con blanco: `0`, o `.` en un dibujo
    .letters = en un dibujo, `.` es blanco, `#` es negro y un dígito es el color con ese número
row_length = la fila {$y} tiene {$cells} {$cells ->
        [one] casilla
       *[other] casillas
    }, y la fila 0 tiene {$width}
heading_printed =
    .north = N
    .east = E
    .south = S
    .west = O
colour_printed =
    .white = blanco
    .black = negro
no_such_entity = no existe {$kind ->
        [ant] la hormiga
       *[rover] el rover
    } {$index}
    .label = {$kind ->
        [ant] la cuadrícula tiene {$count} hormiga
       *[rover] la meseta tiene {$count} rover
    }{$count ->
        [one] {""}
       *[other] s
    }
    .help = {$kind ->
        [ant] las hormigas
       *[rover] los rovers
    } se numeran desde 0, en el orden en que se colocan

## Showing and saving

matrix_help = escribe filas de números, como `[[0, 1], [1, 0]]`, o líneas de `.` y `#`
    .fill = completa las filas más cortas con `0` o `empty`
    .cell = una casilla es un número, un booleano o `empty`
    .letters = en una línea de casillas, `.` es 0, `#` es 1 y un dígito es ese número
matrix_empty = una imagen necesita al menos una casilla
    .label = aquí no hay ninguna
matrix_printed = imagen de {$width} por {$height}
heat_map_band = {$low} a {$high}
matrix_title = Imagen de {$width} por {$height}
heat_map =
    .title = Mapa de calor de {$width} por {$height}
    .scale = escala: de {$least} a {$greatest}
    .dot = cada punto muestra su número mayor
    .blank = vacía
show_turn = solo la arena tiene turnos que mostrar
    .help = `watch` recorre paso a paso el pasado de cualquier mundo
show_frames_around = una lista de fotogramas no se puede mostrar alrededor de una casilla
    .help = usa `show` con un fotograma cada vez
show_plain = {$kind} no admite `plain`
    .help = quita `plain`, que es para mundos e imágenes
show_outside = {$centre} queda fuera de este mundo
    .help = elige una de sus casillas
show_whole = el tablero y la arena siempre se muestran enteros
    .help = quita `at` y la posición
explainable = el tablero o la arena
    .help = `show` dibuja cualquier mundo, y `watch` muestra su repetición
replay_is_sampled = esta repetición es una muestra: se omiten algunos pasos
replay_first_frame = inicio
save_format = kata no sabe en qué formato guardar {$name}
    .unknown = no es uno de sus formatos
    .missing = no tiene extensión
    .help = termina el nombre en `.svg` o `.png` para una imagen, en `.gif` o `.html` para una repetición, en `.csv` para una tabla o en `.rle` para Golly
    .text = `save` guarda imágenes y tablas; escribe `{$code}` y ejecuta `kata script.kata > {$file}`
save_not_a_picture = un archivo `.{$ending}` no es una imagen
    .help = quita `titled` y `plain`
save_report = {$kind} se guarda en un archivo `.{$ending}`
    .help = termina el nombre en `.{$ending}`
save_frames = una lista de fotogramas se guarda como animación o como página
    .help = termina el nombre en `.gif` o `.html`, o guarda un fotograma cada vez
save_export =
    .csv = solo una tabla se puede guardar como CSV
    .golly = solo una cuadrícula se puede guardar en los formatos de Golly
    .help = termina el nombre en `.svg`, `.png`, `.gif` o `.html`
frames_none = la lista no tiene fotogramas
    .label = está vacía
    .help = añádele instantáneas o imágenes, como en `frames.push(grid)`
frames_too_many = una lista tiene como máximo {$max_frames} fotogramas
    .help = guarda menos, por ejemplo uno de cada diez
this_has = aquí hay {$count}
frame_is = el elemento {$index} es {$value}
frame_of_list = {$number} de {$all}
not_a_world =
    .report = usa `show`, o `save` con un archivo `.{$ending}`
    .matrix = para dibujar una matriz, escribe `picture(filas)`
    .help = escribe {$worlds}; `print` imprime cualquier valor
title_too_long = un título tiene como máximo {$longest} caracteres
    .help = acórtalo

## Other builtins

regex_syntax = {$kind ->
        [GroupUnclosed] hay un `(` sin cerrar
        [GroupUnopened] hay un `)` que no cierra nada
        [ClassUnclosed] hay un corchete sin cerrar
        [ClassRangeInvalid] un rango de caracteres empieza después de su final
        [ClassRangeLiteral] los extremos de un rango deben ser caracteres sueltos
        [ClassEscapeInvalid] hay un escape que no sirve entre corchetes
        [EscapeUnexpectedEof] termina en mitad de un escape
        [EscapeUnrecognized] hay un escape desconocido
        [RepetitionMissing] hay una repetición sin nada que repetir
        [RepetitionCountUnclosed] hay una llave de repetición sin cerrar
        [RepetitionCountInvalid] el mínimo de una repetición es mayor que su máximo
        [RepetitionCountDecimalEmpty] falta el número de una repetición
        [GroupNameDuplicate] dos grupos tienen el mismo nombre
        [GroupNameEmpty] falta el nombre de un grupo
        [GroupNameInvalid] el nombre de un grupo no es válido
        [FlagUnrecognized] hay un modificador desconocido
        [UnsupportedBackreference] no se admiten referencias a grupos anteriores
        [UnsupportedLookAround] no se admite mirar hacia delante ni hacia atrás
       *[other] {$text}
    }
regex_too_big = tiene más de {$parts} partes al desarrollar sus repeticiones
json_too_deep = el JSON se anida como máximo {$max_depth} niveles
json_number =
    .fraction = `{$number}` no está escrito como un número entero
    .too_big = `{$number}` no cabe en 64 bits
    .help = kata solo tiene números enteros; entre comillas, este se leería como una cadena
not_json = el texto no es JSON: {$reason}
    .ends = termina antes de tiempo
json_keys_collide = dos claves de un mapa son {$name} en JSON
    .help = las claves de JSON son cadenas, así que usa un solo tipo para todas las claves del mapa
json_function = una función no se puede escribir en JSON
    .label = aquí dentro está {$value}
    .help = llámala, o quítala
percent_of_zero = un porcentaje sobre 0 es una división por cero
    .help = comprueba antes que no sea 0
percent_decimals = un porcentaje tiene de 0 a {$max_decimals} decimales
table_help = escribe `[["nombre", "puntos"], ["Ada", 3]]` o `[(nombre: "Ada", puntos: 3)]`
table_row_kind = la fila {$index} de la tabla es {$kind}
    .help = las filas son todas listas o tuplas, con el encabezado primero, o todas registros o mapas
unknown_answer_kind = {$value} no es un tipo de respuesta
    .help = escribe "pose", "status" o "matrix"
nothing_to_examine = aquí no hay ninguna solución que examinar
    .help = úsalo dentro de un `test`, y ejecuta el archivo con `kata grade ARCHIVO -- COMANDO`
output_too_long = una salida tiene como máximo {$max_output_bytes} caracteres
    .label = demasiado larga
question_variables = un registro o un mapa
    .help = pon nombre a cada variable, como en `(n: n)`
one_item_at_a_time =
    .label = los elementos le llegan de uno en uno
    .help = haz que reciba un elemento y devuelva su resultado o su clave: `fn(par) => par[0]`, `fn(n) => -n`
unknown_language = {$value} no es un idioma de kata
    .help = escribe `español` o `english`
true_or_false = true o false
option_value = la opción `{$name}` necesita {$wanted}, pero su valor es {$given}
    .help = escríbela como su valor predeterminado: `--set {$name}={$default}`
nothing_to_pop = no hay nada que sacar con `pop`
    .label = esta lista está vacía
check_length_first = comprueba antes que `.len() > 0`
not_a_whole_number = {$value} no es un número entero
    .help = un número se escribe con dígitos, quizá tras un signo menos, y cabe en 64 bits
nothing_to_choose = no hay nada entre lo que elegir
    .label = no tiene elementos
unusable_regex = este patrón no se puede usar: {$error}
    .too_big = usa `*` o `+` en lugar de una cantidad, y comprueba la longitud aparte
    .syntax = escríbelo entre comillas simples, como '-?\d+', con una `\` antes de cada paréntesis o corchete literal
chance_range = una probabilidad va de 0 a 100
    .help = `chance(50)` es como lanzar una moneda
nothing_to_pick = no hay nada que sortear
    .help = `random(0..=1)` incluye el final del rango, y `0..1` no
fill_length = el relleno debe ser un solo carácter
    .help = escribe uno, como "0" o "."
json_syntax = {$kind ->
        [value] se esperaba un valor
        [invalid_escape] hay una secuencia de escape no válida
        [invalid_number] hay un número mal escrito
        [number_out] hay un número demasiado grande
        [key_must] una clave debe ser una cadena
        [trailing_comma] sobra una coma al final
        [trailing_characters] sobran caracteres al final
        [control_character] hay un carácter de control dentro de una cadena
        [invalid_unicode] hay un código Unicode no válido
        [lone_leading] hay un código Unicode incompleto
        [unexpected_end] hay un código Unicode incompleto
       *[other] {$text}
    }
json_expected = se esperaba {$signs}
table_row_length = la fila {$index} tiene {$cells} {$cells ->
        [one] celda
       *[other] celdas
    }, y el encabezado tiene {$columns}
    .help = escribe `empty` para dejar una celda en blanco
table_printed = tabla de {$rows} {$rows ->
        [one] fila
       *[other] filas
    } y {$columns} {$columns ->
        [one] columna
       *[other] columnas
    }

## Files

file_is_folder = `{$name}` es una carpeta
    .help = indica un archivo de esa carpeta
file_too_big = `{$name}` ocupa más de 16 MiB
    .help = un script o una entrada ocupa como máximo 16 MiB, así que divide el archivo
file_compressed = `{$name}` está comprimido con {$format}
    .help = descomprímelo y carga el archivo que resulte
file_encoding = {$name}:{$line}:{$column} tiene bytes que no son válidos en {$encoding}
    .help = guarda el archivo como UTF-8; quizá ahora esté en Latin-1 o Windows-1252, o no sea texto
file_trouble =
    .missing = no existe ese archivo o carpeta
    .missing_help = revisa el nombre y la carpeta
    .denied = permiso denegado
    .denied_help = revisa sus permisos y los de su carpeta
    .full = el disco está lleno
    .full_help = libera espacio y vuelve a intentarlo
    .help = revisa el nombre, la carpeta y el disco
    .other = {$kind ->
        [AlreadyExists] ya existe
        [IsADirectory] es una carpeta
        [NotADirectory] una parte de la ruta no es una carpeta
        [ReadOnlyFilesystem] el disco es de solo lectura
        [InvalidFilename] el nombre no es válido o es demasiado largo
        [InvalidInput] el nombre no es válido
        [InvalidData] los datos no son válidos
        [FileTooLarge] el archivo es demasiado grande
       *[other] {$text}
    }
read_outside = `{$name}` está fuera de la carpeta del script y de la carpeta de trabajo
    .help = permite otra con `--allow-read CARPETA`
read_special = `{$name}` no es un archivo normal
    .help = un script no lee carpetas, tuberías ni dispositivos
save_outside = `{$name}` está fuera de la carpeta de salida
    .help = un script guarda dentro de la carpeta de trabajo, o de la que se indique con `--out`
save_special = `{$name}` es un enlace, o no es un archivo normal
    .help = bórralo, o guarda con otro nombre
file_failure = no se puede {$action ->
        [write] escribir
        [remove] borrar
        [make] crear
        [make_folder] crear la carpeta
       *[read] leer
    } `{$name}`: {$reason}
host_file_too_big = `{$name}` ocupa más de {$mebibytes} MiB

## Editors

in_imported_file = en {$place}: {$message}
cannot_rename =
    .no_name = aquí no hay ningún nombre
    .predefined = `{$name}` es parte de kata
    .not_open = este documento no está abierto
    .invalid = `{$name}` no sirve como nombre
    .broken_file = corrige antes la sintaxis de {$file}, donde podría esconderse algún uso
    .taken = `{$name}` ya significa otra cosa allí

### The four katas, their pictures and tournaments

## What a plateau refuses

not_a_rover_command = `{$letter}` no es una orden del rover
plateau_error =
    .no_cells = una meseta necesita al menos una casilla
    .outside = {$point} está fuera de la meseta, que va de (0, 0) a {$corner}
    .on_obstacle = hay un obstáculo en {$point}
    .on_goal = hay una meta en {$point}
    .on_rover = ya hay un rover en {$point}
    .left_outside = una meseta de ese tamaño dejaría fuera lo que hay en {$point}
    .no_such_rover = no existe el rover número {$index}
    .too_far = el rover de {$point} llegó a la mayor coordenada posible

## What a grid refuses

grid_error =
    .outside = {$point} está fuera de la cuadrícula de {$width} por {$height}
    .too_far = {$point} queda demasiado lejos: las coordenadas terminan en ±{$most}
    .bad_size = una cuadrícula no puede ser de {$width} por {$height}: cada lado tiene de 1 a {$most} casillas
    .no_such_colour = no existe el color {$colour}: los colores van de 0 a {$last}
    .no_turn = la regla no tiene giro para el color {$colour}, que está en {$point}
    .too_many_steps = una hormiga no puede dar más de {$most} pasos en total
    .too_big_for_rows = la cuadrícula mide {$width} por {$height}, y en sus filas caben como máximo {$most} casillas
    .too_big_for_rle = la cuadrícula tiene {$count} casillas de color, y un archivo RLE admite como máximo {$most} en {$mib} MiB
    .rule_too_big = esta regla necesita {$count} valores de casilla en un archivo RLE, y Golly tiene 256
    .shared_cell = hay dos hormigas en {$point}, y en una casilla de un archivo RLE solo cabe una

## Rules and turmites

ant_rule =
    .help = escribe una letra por color: `L` izquierda, `R` derecha, `N` sin giro o `U` media vuelta, como en "RL"
    .bad_turn = `{$letter}` no es un giro
    .too_long = una regla tiene como máximo {$max_colours} colores
    .too_long_help = quita estas letras
    .empty = la regla está vacía
turmite =
    .shape = una turmita es una lista de estados, cada uno con un {"{"}color nuevo, giro, estado nuevo{"}"} por color, como en '{"{"}{"{"}{"{"}1,2,0{"}"},{"{"}0,8,0{"}"}{"}"}{"}"}'
    .turns = un giro es 1 (ninguno), 2 (derecha), 4 (media vuelta) u 8 (izquierda)
    .uneven = los estados no tienen el mismo número de colores
    .uneven_help = el primer estado tiene {$colours} y este tiene {$count}
    .out_of_range = {$part ->
            [colour] esta turmita no tiene ese color
           *[state] esta turmita no tiene ese estado
        }
    .out_of_range_help = {$part ->
            [colour] sus colores van de 0 a {$last}
           *[state] sus estados van de 0 a {$last}
        }
    .halts = kata no puede ejecutar turmitas que se detienen, como hace el giro 0
    .splits = kata no puede ejecutar turmitas que se dividen, como hace una suma de giros
    .hexagonal = kata no puede ejecutar turmitas hexagonales
    .bad_turn = esto no es un giro
    .absolute = kata no puede ejecutar turmitas absolutas, que se mueven según los puntos cardinales
    .too_long = esta lista tiene más de {$limit} {$what ->
            [states] estados
            [colours] colores
           *[numbers] números
        }
    .too_few_numbers = se esperaban tres números
turmite_expected =
    .at_end = se esperaba {$what} después de esto
    .found = se esperaba {$what}, no `{$found}`
    .end = el final de la regla
    .number = un número

## Golly's files

rle_header =
    .help = un archivo RLE empieza así: `x = 3, y = 2, rule = Langtons-Ant`
    .missing = se esperaba la cabecera de un archivo RLE
    .bad_number = se esperaba un número entero dentro de los límites
    .no_pattern = el archivo no contiene ningún patrón
rle_macrocell = este archivo tiene el formato macrocell
    .help = guárdalo desde Golly como RLE
rle_position = se esperaba x,y
    .help = la casilla superior izquierda se escribe así: `#CXRLE Pos=-3,4`
    .outside = revisa el tamaño del patrón y su `Pos=`
rle_no_rule = la cabecera no indica ninguna regla, y para Golly eso es el juego de la vida
    .help = termínala con `, rule = Langtons-Ant`
rle_shape = kata no puede mover hormigas sobre {$shape}
    .help = una cuadrícula es infinita, o un toro simple como `:T100,80`
    .shifted_torus = un toro desplazado
    .plane = un plano acotado
    .klein_bottle = una botella de Klein
    .cross_surface = un plano proyectivo
    .sphere = una esfera
    .tube = un tubo infinito
    .other = este tipo de cuadrícula
rle_rule =
    .too_big_help = usa menos colores o menos estados
    .help = kata ejecuta reglas con nombres como Langtons-Ant, LangtonsAnt_LLRR y Turmite_181181121010
    .unknown = `{$name}` no es la regla de una hormiga
    .other_family = kata no puede ejecutar {$family}
    .absolute = turmitas absolutas
    .triangular = turmitas triangulares
    .hexagonal = turmitas hexagonales
    .worms = gusanos de Paterson
    .bad_digits = el nombre de una turmita tiene tres dígitos por cada color de cada estado
    .ambiguous = este nombre no dice cuántos colores y estados tiene la turmita
    .ambiguous_help = escríbela entera en una línea anterior, como en `#C turmite {"{"}{"{"}{"{"}1,2,0{"}"},{"{"}0,8,0{"}"}{"}"}{"}"}`
rle_cell = `{$symbol}` no es una casilla
    .help = una casilla es `.` o una letra, a veces tras una cantidad; `$` termina una fila y `!` el patrón
    .zero = una cantidad no puede ser 0
rle_no_end = el patrón no tiene final
    .help = un patrón termina con `!`, así que el archivo puede estar incompleto
rle_no_such_value = la regla no tiene el valor de casilla {$value}
    .help = sus valores van de 0 a {$last}
rle_too_many_cells = el patrón tiene más de {$max_rle_cells} casillas de color
    .help = guarda una parte más pequeña

## Sides and pieces

chess_side =
    .white = blancas
    .black = negras
chess_role =
    .king = rey
    .queen = dama
    .rook = torre
    .bishop = alfil
    .knight = caballo
    .pawn = peón
    .indefinite = {$role ->
            [dama] una
            [torre] una
           *[other] un
        } {$role}
    .definite = {$role ->
            [dama] la
            [torre] la
           *[other] el
        } {$role}
chess_piece =
    .white = {$role} {$role ->
            [dama] blanca
            [torre] blanca
           *[other] blanco
        }
    .black = {$role} {$role ->
            [dama] negra
            [torre] negra
           *[other] negro
        }
    .placed = {$role ->
            [dama] la
            [torre] la
           *[other] el
        } {$role} de {$square}

## What a board refuses

square_taken = en {$square} ya hay {$role ->
        [dama] una
        [torre] una
       *[other] un
    } {$piece}
    .label = ocupada
    .help = en una casilla solo cabe una pieza, así que elige otra
    .other = aquí se colocó {$role ->
            [dama] la
            [torre] la
           *[other] el
        } {$piece}
second_king = las {$side} ya tienen un rey, en {$square}
    .label = un segundo rey
    .help = cada bando tiene un rey como máximo; `set pieces` empieza una posición nueva
pawn_on_end_rank = un peón no puede estar en {$square}
    .help = los peones van en las filas 2 a 7
search_too_deep = una búsqueda mira como máximo {$most} jugadas por delante
    .label = esto es {$depth}
    .help = usa {$most} o menos; cada jugada multiplica el trabajo
no_king = las {$side} no tienen rey
    .to_move = juegan las {$side}
    .to_be_mated = hay que dar mate a las {$side}
    .empty_board = el tablero está vacío: prepáralo con `set pieces`, `set board` o `play`
    .pass_the_turn = coloca un {$king} o escribe `set turn {$other}`
    .place_one = coloca uno, como en `place {$colour} king at {$square}`
waiting_side_in_check = {$attacker} da jaque a las {$waiting}, pero juegan las {$turn}
    .both = los dos reyes no pueden estar en jaque a la vez
    .in_fen = escribe `{$letter}` después de las piezas si juegan las {$waiting}
    .in_script = escribe `set turn {$colour}` si juegan las {$waiting}

## FEN

chess_variant = solo se puede jugar al ajedrez clásico, y esto es {$shown}
    .help = kata no juega ninguna variante del ajedrez
fen_second_position = aquí empieza una segunda posición
    .help = un tablero admite una sola posición; para leer varias, recorre `input().lines()` con un bucle
fen_empty = está vacío
    .help = una partida empieza en {$start}
fen_extra_field = un FEN termina tras su sexto campo
fen_ranks = un tablero tiene 8 filas, y este tiene {$count}
    .help = escribe las filas de la 8 a la 1, separadas solo por `/`
fen_two_digits = hay dos dígitos seguidos
    .help = cuenta las casillas vacías seguidas con un solo dígito
fen_rank_width = una fila tiene 8 casillas, y la fila {$rank} tiene {$width}
    .help = una letra es una casilla, y un dígito cuenta casillas vacías
fen_bad_piece = esto no es una pieza ni un número de casillas vacías
    .help = un FEN usa siempre KQRBNP para las blancas, kqrbnp para las negras y los dígitos del 1 al 8
fen_bad_turn = esto no indica qué bando juega
    .help = escribe `w` (blancas) o `b` (negras)
fen_chess960 = estos son derechos de enroque de Chess960, que kata no juega
    .help = escribe `-` para seguir sin enroques
fen_bad_castling = esto no es un derecho de enroque
    .help = escribe letras de `KQkq`, o `-` si no hay ninguno; kata no juega Chess960
fen_castling_twice = este derecho de enroque aparece dos veces
fen_bad_en_passant = esto no es una casilla de captura al paso
    .help = escribe la casilla por la que acaba de pasar un peón, o `-` si no hay ninguna
fen_bad_counter = {$name} es un número de 0 a {$max_counter}
    .halfmoves = el contador de medias jugadas
    .moves = el número de jugada
    .help = termina el FEN con `0 1`, u omite los dos contadores
fen_cannot_castle = las {$side} no pueden enrocar sin {$piece} en {$home}
    .help = quita la letra; `-` significa que no hay enroques
    .chess960 = kata no juega Chess960; quita la letra para seguir sin este derecho
fen_no_pawn_passed = no es posible que un peón de las {$mover} acabe de pasar por {$square}
    .help = escribe `-` si no hay casilla de captura al paso
fen_no_kings = ningún bando tiene rey
fen_too_many =
    .pawns = las {$colour} tienen {$pawns} peones, y empiezan con 8
    .pieces = las {$colour} tienen {$all} piezas, y empiezan con 16

## PGN and written moves

pgn_stray_bracket = esto no cierra nada
pgn_bad_tag = esto no es una etiqueta
    .help = una etiqueta se escribe [Nombre "valor"]
pgn_open_comment = este comentario no se cierra nunca
    .help = termínalo con `{"}"}`
pgn_hidden_moves = esto abre un comentario, que ocultaría las jugadas que siguen
    .help = separa las jugadas con espacios o comas
pgn_open_variation = esta variante no se cierra nunca
    .help = termínala con `)`
null_move = esto es una jugada nula, que el ajedrez no permite
    .help = termina la partida antes; un script puede ceder el turno con `set turn`
move_not_utf8 = esto tiene bytes que no son UTF-8
    .help = guarda el archivo como UTF-8
other_notation =
    .english = esto es notación inglesa
    .spanish = esto es notación española
    .pieces = las piezas son {$letters}
    .help = {$hint}; `set notation` elige `english` o `spanish` para `play`, pero no para un archivo
not_a_chess_move = esto no es una jugada
    .help = escribe jugadas como e4, {$knight}f3, exd5, O-O, e8={$queen} o e2e4
write_move = escribe {$moves}
ambiguous_move =
    .two_kinds = {$first} y {$second} llegan a {$to}
    .one_kind = {$count ->
            [2] dos
            [3] tres
            [4] cuatro
            [5] cinco
            [6] seis
            [7] siete
           *[8] ocho
        } {$role ->
            [alfil] alfiles
           *[other] {$role}s
        } llegan a {$to}

## Illegal moves

game_over =
    .checkmate = la partida terminó: las {$side} están en jaque mate
    .stalemate = la partida terminó: el rey de las {$side} está ahogado
cannot_castle =
    .no_piece = las {$side} no tienen {$role} en {$home} para enrocar
    .no_right = las {$side} no tienen derecho a enrocar con {$rook}: se pierde al mover el rey o esa torre, y solo un FEN lo concede
    .blocked = {$blocker} está entre el rey y la torre
    .out_of_check = el rey no puede enrocar estando en jaque: {$by} ataca {$square}
    .through_check = el rey no puede enrocar pasando por una casilla atacada: {$by} ataca {$square}
    .into_check = el rey no puede enrocar y quedar en jaque: {$by} ataca {$square}
promotion =
    .too_early = solo corona el peón que llega a la última fila
    .wrong_piece = un peón no puede convertirse en {$role}
    .missing = el peón que llega a {$to} tiene que coronar
out_of_reach = {$mover} no puede llegar a {$to}
    .other_piece = en {$square} hay {$role ->
            [dama] una
            [torre] una
           *[other] un
        } {$piece}
    .empty_square = no hay ninguna pieza en {$square}
    .none_left = las {$side} no tienen {$role ->
            [dama] ninguna
            [torre] ninguna
           *[other] ningún
        } {$role}
    .nobody = {$none} llega a {$to}
    .nobody_on_file = {$none} de la columna {$file} llega a {$to}
    .nobody_on_rank = {$none} de la fila {$rank} llega a {$to}
    .no_piece = ninguna pieza {$side ->
            [blancas] blanca
           *[negras] negra
        }
    .no_such_piece = {$role ->
            [dama] ninguna
            [torre] ninguna
           *[other] ningún
        } {$piece}
move_obstructed = {$mover} está {$role ->
        [dama] bloqueada
        [torre] bloqueada
       *[other] bloqueado
    } por {$blocker}
    .own_piece = las {$side} tienen su {$role ->
            [dama] propia
            [torre] propia
           *[other] propio
        } {$role} en {$square}
    .nothing_to_capture = {$mover} no tiene nada que capturar en {$to}
    .late_en_passant = {$mover} no tiene nada que capturar en {$to}: solo se captura al paso justo después del avance doble
move_hindered =
    .king = {$king} no se puede capturar
    .pinned = {$piece} está {$role ->
            [dama] clavada
            [torre] clavada
           *[other] clavado
        } por {$by}
    .still_in_check = el rey seguiría en jaque por {$by}
    .attacked = en {$to} el rey quedaría en jaque por {$attackers}
move_hint =
    .did_you_mean = ¿quisiste decir {$san}?
    .other_side = esa jugada es de las {$other}, y juegan las {$turn}
    .ways_out = sal del jaque con {$moves}
    .alternatives = puedes jugar {$moves}

## What the rockets' engine refuses

bad_path_digit = {$digit} no es un movimiento
    .label = no es un movimiento
    .help = una ruta se escribe con dígitos del 0 al 7: 0 es arriba, y cada uno gira 45° más en sentido horario
tournament_bots = un torneo admite de 2 a {$most} bots, no {$count}
    .too_few = añade rivales: la lista `classics`, o `--classics` en la línea de comandos
    .too_many = juégalo por grupos
tournament_rounds = un torneo admite de 1 a {$most} liguillas
    .help = 100 liguillas bastan para distinguir a casi todos los bots
tournament_thread = no se puede iniciar un hilo: {$error}
    .help = permite más memoria o más hilos

## Captions that several pictures share

thousands_separator = {" "}
black_cells = {$count} {$count ->
        [one] celda negra
       *[other] celdas negras
    }
and_the_rest = y {$rest} más
picture_window = una ventana sobre {$width} por {$height} celdas: x de {$left} a {$right}, y de {$low} a {$high}
picture_scaled_down = a escala: cada punto es un cuadrado de {$side} celdas de lado
heading_letters = NESO
read_out =
    .size = {$width} por {$height} celdas, desde la columna {$left} y la fila {$top}
    .blank = vacía
    .row = fila {$y}: {$words}
    .whereabouts = {$name} en la columna {$x} de la fila {$y}, hacia {$heading ->
            [N] arriba
            [E] la derecha
            [S] abajo
           *[W] la izquierda
        }

## Worksheets and the player of a replay

worksheet =
    .title = Ficha
    .print = Imprimir
    .name = Nombre
    .date = Fecha
    .left_out = Estos son los primeros {$kept} de {$all} fotogramas.
player =
    .play = Reproducir
    .pause = Pausa
    .first = Primer paso
    .back = Un paso atrás
    .forward = Un paso adelante
    .last = Último paso
    .step = Paso
    .speed = Fotogramas por segundo
    .zoom_in = Acercar
    .zoom_out = Alejar
    .theme = Claro u oscuro
    .close = Cerrar
    .space = espacio
    .follow = Seguir la acción al acercar
    .hits = Impactos
    .shift_arrows = mayús + flechas
    .key_play = reproducir
    .key_step = paso
    .key_speed = velocidad
    .key_zoom = ampliar
    .key_pan = mover la vista
    .key_follow = seguir
    .key_theme = claro u oscuro
    .no_script = La repetición necesita JavaScript.

## Rovers: commands and fields

rover_command =
    .label = no es una orden
    .help = las órdenes son L, R, M (o F o A) y B; para repetir una, escribe `"M" * 3`
    .in_spanish = escribe L en vez de I (izquierda) y R en vez de D (derecha); A (avanzar) funciona igual que M
bad_edges = {$value} no es un tipo de borde
    .help = escribe `walled`, `wrapping` o `cliffs`
plateau_help =
    .size_or_snapshot = escribe un tamaño, como `set plateau 5 by 5`, o guarda una meseta con `let before = plateau`
    .cleared = se leyó antes de vaciar la meseta
    .size = escribe un tamaño, como `set plateau 5 by 5`
    .outside = `5 by 5` termina en (4, 4), y `to (5, 5)` en (5, 5)
    .size_first = fija primero el tamaño, o escribe `clear plateau`
    .too_far = empieza más cerca de (0, 0)
    .shared_cell = dos cosas no pueden compartir casilla, así que elige otra
no_rover =
    .named = el rover `{$name}` no está en la meseta
    .none = no hay ningún rover en la meseta
    .all_named = todos los rovers de la meseta tienen nombre
    .label = sin colocar
    .use_its_name = llama a cada rover por su nombre: `{$other}`
    .help = escribe antes `{$placing} at (0, 0) facing N`; una prueba empieza sin ninguno
plateau_map =
    .no_room = esto deja sin sitio a ese rover
    .no_room_help = escribe antes `clear plateau`, o coloca los rovers después de pintar
    .bad_cell = {$value} no es una casilla

## Rovers: what scripts print, and pictures

rover_state =
    .lost = {$pose} perdido
    .blocked = {$pose} bloqueado por {$cell}
    .skipped_at_wall = {$count} {$count ->
            [one] avance omitido
           *[other] avances omitidos
        } ante el muro
    .skipped_at_scent = {$count} {$count ->
            [one] avance omitido
           *[other] avances omitidos
        } ante un olor
plateau_legend =
    .obstacle = obstáculo
    .start = salida
    .trail = rastro
    .goal = meta
    .scent = olor
plateau_title =
    .endless = Meseta sin fin
    .walled = Meseta de {$width} por {$height}, con muros
    .wrapping = Meseta de {$width} por {$height}, con los bordes unidos
    .cliffs = Meseta de {$width} por {$height}, con acantilados
plateau_read_out =
    .obstacles = obstáculos
    .goals = metas
    .scents = olores
edges_change = cambian los bordes
plateau_event =
    .lands = {$name} aterriza en {$at}
    .obstacle = un obstáculo en {$at}
    .goal = una meta en {$at}
    .command = {$letter} ({$number} de {$all}): {$name} {$deed}
rover_deed =
    .left = gira a la izquierda
    .right = gira a la derecha
    .back = retrocede
    .forward = avanza
    .wraps = pasa al borde opuesto
    .wall = topa con el muro y se queda
    .scent = nota un olor y se queda
    .blocked = queda bloqueado y se detiene
    .lost = cae por el acantilado

## The inputs of `kata solve`

input_empty = la entrada está vacía
input_lacks = a la entrada le falta {$what}
    .label = termina aquí
input_number =
    .too_large = {$text} es demasiado grande
    .too_large_help = los números tienen 64 bits como máximo
    .not_whole = {$text} no es un número entero
    .not_whole_help = escribe solo dígitos, sin puntos
    .label = este número
    .negative = es negativo
input_heading = {$text} no es una orientación
    .label = se esperaba una orientación
    .help = escribe N, E, S o W, o una palabra como `north` o `norte`, y después un espacio
input_label =
    .answer = esto parece una respuesta, no una entrada
    .obstacles = este formato no tiene obstáculos
    .label = esta etiqueta
    .help = quita lo que lleva esa etiqueta, o pon `#` delante de cada una de sus líneas
input_spreadsheet_error = `{$error}` es un error de la hoja de cálculo
    .label = sin valor
    .help = corrige la fórmula de esta celda y vuelve a guardar el archivo
rover_letters =
    .shape = indica las letras de izquierda, derecha, avanzar y, si quieres, retroceder, como en IDA
    .repeated = cada orden necesita su propia letra
rover_input_command =
    .help = las órdenes son L, R, M o F (avanzar) y B (retroceder)
    .unknown = {$letter} no es una orden del rover
    .chosen = `--commands` solo admite las letras de {$chosen}
    .in_french = para usar G (gauche), D (droite) y A, añade `--commands GDA`
    .in_spanish = escribe L en vez de I (izquierda) y R en vez de D (derecha), o añade `--commands ID{$forward}`
    .in_either = si D es derecha, añade `--commands IDA` (izquierda, derecha) o `--commands GDA` (gauche, droite)
rover_start =
    .label = el punto de partida de este rover
    .corner = la casilla superior derecha de la meseta
    .outside = haz que empiece dentro de la meseta, o agranda la meseta
    .other_rover = este se detuvo ahí
    .collides = haz que empiece en otra casilla, o quita `--collisions`
    .too_far = haz que empiece más cerca de (0, 0)
rover_input =
    .help = escribe la casilla superior derecha, como `5 5`, y después, por cada rover, `1 2 N` y una línea de órdenes
    .missing = un rover
    .corner = la primera línea es la casilla superior derecha, y la inferior izquierda es `0 0`
    .label = se esperaba una posición
    .unknown_line = {$text} no es el tamaño de una meseta ni la posición de un rover
    .unclear_size = {$text} puede ser un número de casillas o una esquina
    .unclear_size_help = escribe la casilla superior derecha: `{$last_x} {$last_y}` para {$x} por {$y} casillas, o `{$x} {$y}` para {$width} por {$height}
rover_input_owner = estas órdenes llevan la etiqueta de otro rover
    .other = viene después de esta
    .help = pon las órdenes de cada rover justo después de su posición
rover_input_no_heading = a esta posición le falta la orientación
    .label = se esperaba N, E, S o W después de esto
    .help = un rover se escribe `1 2 N`; solo la primera línea puede ser el tamaño de la meseta
toy_robot = esta es la entrada de otra kata, la del robot de juguete
    .label = una de sus órdenes
rover_input_no_rover = estas órdenes no tienen rover
    .idle = este rover no tiene órdenes
    .idle_help = pon las órdenes de cada rover justo después de su propia posición
    .help = pon antes una posición como `1 2 N`, o únelas a la línea anterior
ant_input =
    .help = escribe una matriz como `[[0,0],[0,1]]`, después la hormiga como `1 1 N` y por último los pasos
    .unexpected = se esperaba {$what}, no {$found}
    .label = no se esperaba esto
    .goes_on = la entrada debía terminar tras el número de pasos, pero sigue con {$found}
    .goes_on_help = una entrada tiene una sola hormiga y termina con sus pasos, solo en dígitos: `10000`
ant_input_part =
    .matrix = la matriz
    .row = una fila o un `]`
    .ant = la posición de la hormiga con su orientación
    .steps = el número de pasos
ant_matrix =
    .opening = la matriz se abre aquí
    .unclosed = cierra cada fila y la matriz: `[[0, 0], [0, 1]]`
    .empty_row = una fila no tiene casillas
    .ragged = las filas tienen distinta longitud: {$expected} y después {$width}
    .this_row = esta fila
    .first_row = la primera fila
    .ragged_help = pon el mismo número de casillas en cada fila
    .ragged_or_ant_help = pon el mismo número de casillas en cada fila; si esto es la hormiga, añade su orientación: `1 1 N`
ant_start = {$position} está fuera de la matriz, que va de (0, 0) a {$corner}
    .label = el punto de partida de la hormiga
    .help = escribe su columna y después su fila, ambas contadas desde 0
ant_steps_backwards = una hormiga no puede dar pasos hacia atrás
    .help = escribe 0 o más
ant_answer_too_large = la matriz llegaría a tener más de {$max_rows_cells} casillas
    .label = demasiados pasos para imprimirla
    .help = un script sí puede darlos: `step ant 10^18` y después `print grid.count, ant`
ant_rows_run_together = parece que se juntaron dos filas
    .label = separación distinta de la anterior
    .help = pon cada fila en su propia línea
ant_input_colour = {$text} no es el color de una casilla
    .digits = se esperaba 0 o 1
    .digits_help = una casilla es 0 (blanca) o 1 (negra); la línea de la hormiga necesita una orientación, como en `1 1 N`
    .drawn = se esperaba . o #
    .drawn_help = una casilla es `.` (blanca) o `#` (negra), y aquí los comentarios empiezan con `//`
chess_input =
    .help = escribe las casillas del rey, la torre, el alfil y el caballo, como en `A1 A5 D4 D2`
    .missing = una posición
    .not_a_square = se esperaba de A1 a H8
    .shared_square = {$first} y {$second} están en la misma casilla, {$square}
    .shared_square_help = pon cada pieza en una casilla distinta
    .too_many = {$text} sobra después de las cuatro casillas
    .too_many_label = una de más
    .too_few = falta la casilla {$role ->
            [dama] de la
            [torre] de la
           *[other] del
        } {$role}
    .too_few_label = se esperaba una casilla después de esto
not_a_square = {$value} no es una casilla
    .help = una casilla es una letra de la A a la H y un dígito del 1 al 8, como E4
    .tuple = `square(5, 4)` es E4
solve_rover_options = `--edges`, `--collisions` y `--commands` son para `rover` y `martian`
solve_prompt = Escribe la entrada y termínala con {$keys}.
    .windows = Ctrl-Z e Intro

## Chess: commands and fields

not_a_piece = una pieza es un color y un tipo
    .label = {$first} y {$second}
    .help = escríbela como `white king` o `torre negra`
    .incomplete = escribe un color y un tipo: `white king` o `rey blanco`
    .goal = para colocar una meta en la meseta, cambia el nombre de la variable `goal`
cannot_play = no se puede jugar `{$word}`: {$reason}
    .label = jugada {$number} de las {$side}
    .help = `board.moves` da las jugadas legales
unreadable_fen = no se puede leer el FEN: {$reason}
    .help = sus campos son las piezas, el turno, los enroques, la captura al paso y dos contadores
impossible_position = la posición es imposible: {$reason}
    .help = las mayúsculas son piezas blancas, y las filas van de la 8 a la 1
unreadable_game =
    .help = una partida consta de sus etiquetas, sus jugadas con los comentarios y su resultado
position_note = posición: {$fen}
a_fen = un FEN
chess_moves = un texto con jugadas
    .in_a_list = únelas en una sola cadena con `.join(" ")`
write_in_quotes = escríbelo entre comillas, como en {$example}
text_after_game = el texto continúa después del final de la partida
    .label = aquí empieza otra partida
    .help = un resultado como `1-0` termina la partida, y `play` admite solo una
misnumbered_move = esta jugada está numerada como de las {$other}, pero juegan las {$mover}
    .label = la juegan las {$mover}
    .help = mira si falta una jugada o si el turno está mal; `1.` es una jugada de las blancas, y `1...` de las negras
only_first_game = solo se juega la primera partida del archivo
    .help = elige una con `load board load_games(file)[0]`, o recorre esa lista con un bucle
empty_pgn = `{$name}` está vacío
    .help = un archivo PGN contiene una partida, como `1. e4 e5 *`

## Chess: what scripts print, and pictures

chess_notation = spanish
chess_status =
    .safe = sin jaque
    .check = jaque
    .checkmate = jaque mate
    .stalemate = ahogado
position_changes = cambia la posición
board_title = Tablero, {$to_move}
    .to_move = juegan las {$side}
board_legend =
    .can_be_taken = se puede capturar
    .can_be_blocked = se puede tapar
    .cannot_help = no puede ayudar
    .free = libre
    .covered = atacada
    .defended = defendida
    .covering_piece = la pieza que la ataca

## Why a king is or is not mated

mate_verdict =
    .checkmate = jaque mate: {$king} está en {$check} y no tiene salida.
    .check = jaque: {$king} está en {$check} y tiene {$moves} {$moves ->
            [one] salida
           *[other] salidas
        }.
    .stalemate = ahogado: {$king} no está atacado, pero las {$side} no pueden mover.
    .safe = sin jaque: {$king} no está atacado, y las {$side} tienen {$moves} {$moves ->
            [one] jugada
           *[other] jugadas
        }.
    .king = el {$king} de {$square}
    .checks = {$count ->
            [1] jaque
            [2] jaque doble
            [3] jaque triple
           *[other] jaque múltiple
        }
    .gives_check = {$by} da jaque
    .gives_check_across = {$by} da jaque a través de {$ray}
    .wrong_turn = Ninguna partida llega aquí: {$by} ataca al otro rey, pero mueven las {$side}.
way_out =
    .works = {$square} sí: {$outcome}
    .fails = {$square} no: {$outcome}
    .free = nada la ataca
    .undefended = el rey captura {$victim}, que no tiene defensa
    .blocks = {$mover} se interpone
    .captures = {$mover} captura {$victim}
    .captures_en_passant = {$mover} captura {$victim} al paso
    .other_king = un rey no se puede capturar
    .own_piece = la ocupa su {$role ->
            [dama] propia
            [torre] propia
           *[other] propio
        } {$role}
    .attacked = atacada por {$by}
    .through_king = {$by} (a través del rey)
    .defended = {$victim} está {$role ->
            [dama] defendida
            [torre] defendida
           *[other] defendido
        } por {$by}
    .still_in_check = {$mover} llega, pero {$by} sigue dando jaque
    .knight_jumps = no: el caballo salta
    .no_gap = no: no hay casilla en medio
    .none_reaches = no: ninguna alcanza {$target}
    .none_reaches_any = no: ninguna alcanza {$first} ni {$last}
    .blocked = {$piece} está {$role ->
            [dama] bloqueada
            [torre] bloqueada
           *[other] bloqueado
        }
board_read_out = las {$side} tienen {$pieces}
mate_question =
    .flight = ¿Puede moverse el rey?
    .no_castling = en jaque no se puede enrocar
    .alone = El rey está solo, así que ninguna otra pieza puede capturar ni interponerse.
    .capture = ¿Puede capturar otra pieza?
    .block = ¿Puede interponerse otra pieza?
    .stuck = ¿Qué piezas no pueden moverse?

## Ants: commands and fields

a_rule = una regla
    .help = escríbela entre comillas, como en `set rule "LLRR"`
grid_side = un lado de una cuadrícula no puede tener {$cells} casillas
    .help = escribe un número de 1 a {$most}
grid_help =
    .size_or_snapshot = escribe un tamaño, como `set grid 100 by 100 wrapping`, o guarda una cuadrícula con `let before = grid`
    .outside = sus casillas van de (0, 0) a ({$x}, {$y})
    .size = escribe un tamaño, como `set grid 100 by 100 wrapping`
    .too_far = x e y van de -{$max_coordinate} a {$max_coordinate}
    .too_many_steps = coloca la hormiga de nuevo para contar sus pasos desde 0
    .no_turn = usa una regla de al menos {$letters} colores, o escribe antes `clear grid`
    .too_big_for_rows = lee casillas sueltas con `grid[(x, y)]`, o mírala con `show grid`
    .format = `kata help load` explica qué admite el formato
grid_too_small = demasiado pequeña para las casillas ya pintadas o pisadas
    .help = fija primero el tamaño, o escribe `clear grid`
no_ant_to_move = no hay ninguna hormiga que mover
    .label = esto es []
ant_stopped = se detuvo tras {$taken} de {$steps} pasos
    .help = da menos pasos, o concede más tiempo con `--timeout SEGUNDOS`
rle_loaded =
    .statement = se carga aquí
    .fault = aquí
no_such_colour = no existe el color {$number}
    .help = un color es `white`, `black` o un número de 0 a 254
pattern_does_not_fit = no cabe
grid_count_too_large = el total, {$count}, no cabe en 64 bits
    .help = `print grid` lo muestra
no_ant =
    .named = la hormiga `{$name}` no está en la cuadrícula
    .none = no hay ninguna hormiga en la cuadrícula
    .all_named = todas las hormigas de la cuadrícula tienen nombre
    .label = sin colocar
    .use_its_name = llama a cada hormiga por su nombre: `{$other}`
    .help = escribe antes `{$placing} at (0, 0) facing N`; una prueba empieza sin ninguna
not_an_ant =
    .rover = un rover se mueve con `drive`, como en `drive rover "M"`
    .help = escribe `step ant 5`, `step ants 5` o `step arena 5`
ant_gone = esta hormiga ya no está en la cuadrícula
    .help = se leyó antes de vaciar o cargar la cuadrícula, o fuera de esta prueba
ant_moved = esta hormiga se movió después de leerla
    .label = una copia anterior
    .help = en su lugar, guarda la respuesta, como en `let highway = ant.highway`
golly_rule_name = Golly encuentra una regla por el nombre de su archivo
    .help = llámalo "{$wanted}.rule"
golly_help =
    .shared_cell = haz que antes avance una de las hormigas
    .no_turn = usa antes una regla con colores suficientes
    .picture = en su lugar, guarda una imagen, como `.png` o `.svg`

## Ants: what scripts print, and pictures

highway_value = periodo {$period}, avanza {$displacement}
    .with_start = {$highway}, desde el paso {$start}
cell_colour =
    .white = blanco
    .black = negro
    .numbered = color {$colour}
grid_legend =
    .left = izquierda
    .right = derecha
    .back = atrás
    .straight = recto
    .ant = hormiga
grid_title =
    .endless = Cuadrícula, regla {$rule}
    .wrapping = Cuadrícula de {$width} por {$height}, con los bordes unidos, regla {$rule}
grid_note =
    .ant = {$name}: {$pose} sobre {$colour}, tras {$steps} {$steps ->
            [one] paso
           *[other] pasos
        }
    .coloured_cells = {$count} {$count ->
            [one] celda de color
           *[other] celdas de color
        }
grid_event =
    .placed = {$name} va a {$at}
    .rule = cambia la regla
    .painted = {$at} se pinta de {$colour}
    .all_step = cada hormiga da un paso
    .step = paso {$number}: sobre {$found}, {$name} {$turn} y deja {$left}
ant_turn =
    .none = sigue recto
    .right = gira a la derecha
    .left = gira a la izquierda
    .back = da media vuelta

## Rockets: commands and fields

early_shot = un bot dispara antes de que empiece el duelo
    .label = fuera de `on volley`
    .help = ponlo dentro de `on volley`; el resto de un bot solo prepara su estado
classics_rules = los clásicos están pensados para las 9 filas de las reglas `contest`, y con las 10 de `standard` casi todos sus ataques se quedan cortos
    .help = escribe antes `set rules contest`
    .label = con las reglas `standard`
not_a_path =
    .help = escribe sus dígitos entre comillas: "0017"
no_such_slot = no existe la ranura {$number}
    .label = esto es {$number}
    .help = las ranuras son 0, 1 y 2, desde la izquierda de cada bando; `count % 3` las usa por turnos
not_a_rule_set = {$value} no es un conjunto de reglas
    .help = escribe `standard` o `contest`
not_a_tile =
    .help = escribe `own_rocket`, `enemy_rocket` o `explosion`
arena_tile =
    .own_rocket = cohete propio
    .enemy_rocket = cohete enemigo
    .explosion = explosión
enemy_slots = las ranuras del rival
second_shot = este bando ya tiene un disparo para la próxima tanda
    .label = segundo disparo
    .help = cada bando dispara una vez por tanda, así que escribe `step arena 2` entre sus disparos
    .by_bot = un bot dispara dos veces en una tanda
    .by_bot_help = elige un solo disparo con `if` y `else`, o escribe `return` después del primero
    .again = esto se ejecuta por segunda vez
    .first = primer disparo
no_such_turn = el duelo no tiene turno {$turn}
    .help = elige un turno de 0 a {$last}
arena_value = arena tras el turno {$turn}, {$own} a {$enemy}
in_its_volley = en su tanda {$volley}
a_list_of_bots = una lista de bots
    .help = escríbelos entre corchetes: `tournament([Mine, Yours])`
not_a_bot =
    .help = escribe el nombre de un bot sin comillas; `import classics` trae doce
bot_forfeits = {$name} abandona {$duels} {$duels ->
        [one] duelo
       *[other] duelos
    }: {$reason}
    .first = la primera vez, en la tanda {$volley} contra {$opponent}

## Rockets: what scripts print, and pictures

rule_set =
    .standard = reglas estándar
    .contest = reglas del concurso
    .by_keyword = reglas {$rules}
arena_seat =
    .bottom = abajo
    .top = arriba
arena_title = Arena, {$rules}
    .duel = {$bottom} vs {$top}, {$rules}
arena_note =
    .start = inicio
    .nothing_new = nada nuevo
    .turn = turno {$turn}
    .score = turno {$turn}: {$score}
    .final_score = turno {$turn}, el último: {$score}
    .mirrored_hit = con estas reglas, un impacto en una ranura exterior de arriba destruye la otra
arena_legend =
    .destroyed_slot = ranura destruida
    .hit = impacto

## The story of a duel

duel_story =
    .ended = {$score}: el duelo acabó en el turno {$turn} ({$rules})
    .goes_on = {$score}: el duelo sigue tras el turno {$turn} ({$rules})
    .on_turn = turno {$turn}: {$event}
    .no_hits = no ha caído ninguna ranura
    .shots = {$who} hizo {$shots} {$shots ->
            [one] disparo
           *[other] disparos
        }
    .usual_collision = {$count} de ellos chocaron en {$at}
rocket_event =
    .launch = {$who} dispara {$path} desde la ranura {$slot}
    .destroys = {$who} destruye {$target} con {$path}, disparado desde la ranura {$slot} en el turno {$turn}
    .hit = turno {$turn}: {$who} destruye {$target}
    .own_slot = su propia ranura {$slot}
    .other_slot = la ranura {$slot} de {$owner}
    .wasted = {$who} pierde un disparo: su ranura {$slot} está destruida
    .missed = el cohete de {$who} sale de la arena en {$at}
    .out_of_moves = el cohete de {$who} agota su ruta y explota en {$at}
    .collided = el cohete de {$who} choca en {$at}
    .empty_path = una ruta vacía
shots_that =
    .hit = en el blanco
    .collided = en choques
    .ran_out = con la ruta agotada
    .missed = fuera
    .were_wasted = desde una ranura destruida
    .fly = en vuelo
    .hit_own = en sus propias ranuras
arena_read_out = ranuras de {$who}: {$slots}, y cohetes: {$rockets}
    .none = no hay

## A tournament's standings

standings =
    .played = {$rounds} {$rounds ->
            [one] liguilla
           *[other] liguillas
        }, {$rules}
    .bot = bot
    .points = puntos
    .margin = margen
    .per_duel = por duelo
    .forfeits = abandonos
    .luck = La suerte deja un total dentro de su margen 95 veces de cada 100.
    .matrix = Puntos por duelo, de 6, que cada fila ganó a cada columna
    .only_best = los mejores {$count}
tournament_page =
    .title = Torneo de Rocket Bots
    .standings = Clasificación
    .margin = El número tras ± es el margen que deja la suerte: 95 veces de cada 100, un total queda así de cerca de lo que el bot consigue de media. Los bots que distan menos que sus márgenes pueden cambiar de puesto si vuelven a jugar.
    .matrix = Quién gana a quién
    .choose_first = Elige uno para ver el primer duelo de esa pareja, que puede no ser típico.
    .choose_typical = Elige uno para ver el duelo cuyo resultado más se le acercó.
    .only_best = Solo figuran los {$count} mejores.
duel_replay =
    .typical = {$count} de sus {$rounds} duelos acabaron como este, {$left} a {$right}
    .by_forfeit = turno {$turn}, por abandono: {$bottom} {$left}, {$top} {$right}
    .forfeit = {$who} abandona el duelo: {$reason}
forfeited_here = {$name} abandonó aquí, con 0 puntos
report_not_html = escribe un nombre que termine en .html
watch_keys =
    .pause = espacio pausa
    .play = espacio sigue
    .others = ← → paso  ↑ ↓ velocidad  q salir

## Bots that are other programs

bot_error =
    .cannot_start = no se pudo iniciar el programa: {$error}
    .timed_out = no hubo respuesta a `{$asked}` en {$seconds} s
    .exited = el programa terminó ({$status}) sin responder a `{$asked}`
    .closed_output = el programa cerró su salida sin responder a `{$asked}`
    .too_long = la respuesta a `{$asked}` ocupa más de {$most} bytes
    .invalid = la respuesta a `{$asked}` fue {$answer}: {$reason}
    .gave_up = el bot se rindió: {$reason}
    .exit_code = código de salida {$code}
    .signal = señal {$signal}
    .standard_error =
        su salida de error termina así:
        {$stderr_tail}
bot_help =
    .timed_out = vacía el búfer de la salida estándar (flush) tras cada línea; `--bot-timeout SEGUNDOS` da más tiempo
    .one_line = responde a cada línea con una sola línea, e imprime todo lo demás en la salida de error
    .failed = corrige lo que lo hizo fallar; aquí se muestra el final de su salida de error
    .ended = un bot sigue leyendo líneas hasta que se acaba su entrada
    .invalid = las respuestas son como `bot 1 Mi Nombre` y `fire 2 0171`
    .gave_up = responder `error`, o lanzar una excepción en Java, es abandonar el duelo
    .cannot_start = deja el programa en su sitio hasta que termine el torneo
bot_answer =
    .expected = se esperaba {$wanted}
    .done = `done`, tras exactamente una línea por cada tanda
    .version = kata habla la versión {$version} del protocolo
    .name = un nombre tiene de 1 a {$most} caracteres
    .slot = la ranura debe ser 0, 1 o 2
    .path = {$digit} no es un movimiento: una ruta se escribe con los dígitos del 0 al 7
    .shot = `fire RANURA RUTA` o `pass`
    .greeting = `bot 1 NOMBRE`
    .ready = `ready`
java_entry = no se puede compilar `{$file}`: {$reason}
    .no_compiler = no se puede iniciar `javac`
    .no_compiler_help = instala un JDK, de la versión 11 o posterior, y añádelo al PATH
    .rejected = `javac` lo rechaza
    .rejected_help = un participante es un solo archivo, que importa `mechanics.*` y extiende `Bot`
    .no_room_help = comprueba que queda espacio en la carpeta de archivos temporales

## Entering a tournament

no_such_bot = ningún bot se llama `{$wanted}`
    .help = los bots son {$names}
entry_is_a_program = `{$name}` no es un script de kata
    .help = inscribe un programa con su comando: --bot '{$runner} {$name}'
bot_command = no se puede leer `{$command}`: faltan las comillas de cierre
    .help = el comando se divide en palabras como lo haría un shell
entry_without_bots = `{$name}` no declara ningún bot
    .help = un bot juega si se indica el archivo que lo declara
entry_sets_rules = `{$name}` fija las reglas `{$wanted}`, pero se juega con `{$rules}`
    .help = elige las reglas de un torneo con `--rules {$wanted}`
bot_cannot_start = no se puede iniciar `{$label}`: {$reason}
    .not_found = ese programa no existe
    .denied = permiso denegado
    .help = indica un programa del PATH y sus argumentos: --bot 'python3 mibot.py'
broken_entries =
    .skipped = se juega sin {$names}
    .refused = no se pudo inscribir a {$names}
    .help = con `--skip-broken` juegan los demás
java_rules = el concurso original tenía las 9 filas de las reglas `contest`, y con las 10 de `standard` los ataques de un participante en Java pueden quedarse cortos
    .help = haz que jueguen con `--rules contest`
entry_too_slow = el nivel superior se ejecutó durante más de {$seconds} s
    .help = busca un bucle que no termina, o concede más tiempo con `--load-timeout SEGUNDOS`

### Grading: reports

## A report's verdicts and totals

verdict =
    .right = correcta
    .wrong_answer = respuesta incorrecta
    .no_answer = sin respuesta
    .crash = error de ejecución
    .time_out = tiempo agotado
    .too_much_output = demasiada salida
    .observed = observada
    .not_run = sin ejecutar
    .not_graded = sin calificar
sheet_outcome =
    .passed = superado
    .failed = no superado
    .observed = sin nota
    .not_graded = sin calificar
the_exam = {$name ->
    [exam] examen
    [examen] examen
   *[other] examen {$name}
    }
exam_title = {$name ->
    [exam] Examen
    [examen] Examen
   *[other] Examen {$name}
    }
exam_outcome =
    .marked = {$exam} {$outcome}: {$summary}
    .observed = {$exam} {$outcome}: {$summary}
with_seed = {$summary} (semilla {$seed})
sheet_progress = {$right} de {$marked} {$marked ->
    [one] prueba correcta
   *[other] pruebas correctas
    }
sheet_runs = {$runs} {$runs ->
    [one] ejecución
   *[other] ejecuciones
    }
sheet_summary =
    .marked = {$progress}, en {$runs}
    .unmarked = no se puntuó ninguna prueba, en {$runs}
sheet_mark =
    .beside = nota {$mark}
    .line = nota: {$mark}
    .sentence = Nota: {$mark}
solution_count = {$count} {$count ->
    [one] solución
   *[other] soluciones
    }
class_summary = {$passed} de {$graded} {$graded ->
    [one] solución
   *[other] soluciones
    } {$passed ->
    [one] superó
   *[other] superaron
    } el {$exam}{$others ->
    [0] {""}
    [one] , y otra quedó sin calificar
   *[other] , y otras {$others} quedaron sin calificar
    }

## The lines of a report

graded_as = Se calificó con:
report_line =
    .note = observación: {$text}
    .warning = aviso: {$text}
failures_not_shown = {$count ->
    [one] Hay 1 fallo más, que no se muestra
   *[other] Hay {$count} fallos más, que no se muestran
    }. Añade `--next` para ir paso a paso, o `--test NOMBRE` para ver una prueba.
fact =
    .exception = excepción
    .problem = problema
    .input = entrada
    .given = recibió
    .expected = esperado
    .actual = obtenido
    .returned = devolvió
    .changed = modificó
    .printed = imprimió
    .stderr = stderr
    .ending = final
    .differs = difieren
    .hint = pista
    .replay = repetir
printed_nothing = (nada)
answers_differ = a partir del carácter {$column} de la línea {$line}:
lines_left_out = … {$count} líneas más
answer_unread = el examen no pudo leer la respuesta: {$why} ({$place})
run_ending =
    .exited = terminó con el código {$status}
    .raised = lanzó una excepción
    .killed = terminó a causa de {$how}
    .timed_out = se interrumpió al cabo de {$seconds} s
    .flooded = se interrumpió tras imprimir {$mebibytes} MiB
    .not_started = no se pudo iniciar: {$why}
run_ended = {$ending}
right_but =
    .ended = respondió bien a {$input}, pero después {$ending}
    .left_over = respondió bien a {$input}, pero además dio {$others}
    .more = {$count} más
remark_keeps_state = conserva estado de una llamada a otra, así que cada caso tuvo su propio proceso y hubo menos casos

## Why grading ended early

stop_heading =
    .early = Calificación interrumpida
    .not_graded = Sin calificar
stop_no_answer = no se encontró respuesta en ninguna de sus {$runs} primeras ejecuciones
stop_crash = sus {$runs} primeras ejecuciones terminaron con un error
stop_time_out = agotó el tiempo en sus {$runs} primeras ejecuciones
    .help = si solo es lenta, dale más tiempo con `--timeout SEGUNDOS`
stop_flood = imprimió demasiado en sus {$runs} primeras ejecuciones
    .help = debe dejar de pedir datos cuando se acaba la entrada
stop_object = no se puede leer ninguna respuesta en `{$object}`
    .help = termina la llamada con la propia respuesta, como en `…; [r.x, r.y, r.heading]`
stop_constant =
    .returned = devolvió lo mismo con todas las entradas
    .printed = imprimió lo mismo con todas las entradas
with_options =
    .passes_first = con `{$flags}` supera la primera prueba
    .passes = con `{$flags}` supera la prueba "{$test}"
    .answers = con `{$flags}` sí responde
what_a_call_sees = una llamada puede usar los nombres de la solución{$count ->
    [0] {" "}e `input`
   *[other] , `input` y estas variables: {$variables}
    }
grading_trouble = no es un fallo de la solución, así que queda sin calificar

## How a solution's answers are read

reading_note = su respuesta es {$rule}
reading_rule =
    .each = {$answer} {$origin}
    .labelled = {$answer} {$origin} después de `{$label}`
    .summary = el resumen {$origin} al final, con {$answer} por cada respuesta
    .trace = {$answer} de la serie {$origin}
    .but_for = {$rule}, sin contar {$constants}, que nunca {$count ->
        [one] cambia
       *[other] cambian
    }
    .with_codes = {$rule}, con {$codes} en lugar de N, E, S y W
reading_answer =
    .the = {$kind ->
       *[pose] la posición
        [status] el estado
        [matrix] la matriz
        [truth] el sí (mate) o el no (jaque)
    }
    .last = {$kind ->
       *[pose] la última posición
        [status] el último estado
        [matrix] la última matriz
        [truth] el último sí (mate) o no (jaque)
    }
    .any = {$kind ->
       *[pose] una posición
        [status] un estado
        [matrix] una matriz
        [truth] un sí (mate) o un no (jaque)
    }
reading_origin =
    .returned = que devuelve
    .printed = que imprime
    .changed = que deja en {$names}
    .matched = que coincide con `{$pattern}`

## The report as a page

report_page =
    .seed = Semilla {$seed}
    .hint = Pista:
    .notes = explicación
    .each_solution = Las soluciones, una por una
    .back = Volver a {$solution} en la tabla
    .commonest = {$count} soluciones comparten el fallo más común
    .groups = Según su fallo más pequeño
    .groups_explained = Las soluciones que fallan de la misma forma con la misma entrada aparecen juntas.
class_table =
    .solution = Solución
    .mark = Nota
    .remarks = Observaciones
    .right = Correctas
    .worth = Puntos
    .warned = correcta, con un aviso
    .observed_in = Observado en “{$test}”

## Errors in an exam

exam_has_no_tests = el examen no tiene pruebas
    .help = escribe una así: `test "nombre" {"{"} expect ask("entrada").trim() == "respuesta" {"}"}`
exam_lacks_test = el examen no tiene ninguna prueba "{$name}"
    .note = sus pruebas son
ask_in_setup = antes de las pruebas no se puntúa nada
    .help = usa `probe` aquí
learning_in_test = la forma de las respuestas se aprende una sola vez, antes de las pruebas
    .help = haz esta llamada en la función que se pasa a `before_tests`
no_reading_rule = no hay ninguna regla para leer las respuestas
    .help = llama a `learn_answers` en la función que se pasa a `before_tests`
no_reply_to_read = no hay ninguna respuesta que leer
    .help = llama antes a `ask` o a `probe`
bad_translation = no se puede leer la traducción del examen
    .alone = a este texto le falta la traducción debajo
    .third = falta una línea en blanco antes de esta
    .placeholder = la línea anterior no tiene `{$placeholder}`
    .help = escribe un texto del examen en una línea y su traducción en la siguiente, y después deja una línea en blanco

## `kata grade`

grading_progress = ejecución {$count} de {$solution}
watch_waiting = esperando cambios; Ctrl-C para salir
call_is_empty = escribe una llamada, como 'solve(input)'
report_file_ending = debe terminar en .html o .csv; para otros formatos usa `--format json > ARCHIVO`
not_a_solution =
    .file = `{$name}` no es una carpeta, así que no se califica
    .archive = `{$name}` no es una carpeta, así que no se califica; descomprime antes ese archivo
each_names_nothing = `--each` no nombra ninguna carpeta
    .help = pon cada solución en una carpeta y escribe `--each clase/*`
each_names_one = `{$name}` se califica como una sola solución; si contiene las de toda una clase, escribe `--each {$all}`

### Grading: running solutions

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

### The command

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

### The reference

## The reference: chapters

chapter_ants = Hormigas
chapter_chess = Ajedrez
chapter_rockets = Cohetes
chapter_rovers = Rovers
chapter_json = JSON y tablas
chapter_seeing = Ver y guardar
chapter_exams = Exámenes
chapter_core = El núcleo
chapter_numbers = Números
chapter_strings = Cadenas
chapter_lists = Listas, tuplas, rangos y mapas
chapter_tests = Pruebas
chapter_worlds = Mundos

## The reference: builtins

about_set_rule = Sobre el color k, la hormiga gira según la letra k de la regla: `L` a la izquierda, `R` a la derecha, `N` no gira y `U` da media vuelta. La casilla pasa al color siguiente y la hormiga avanza. Si no se fija otra, la regla es "RL". Una turmita se escribe en la notación de Golly, entre comillas simples.
about_set_grid = Da a la cuadrícula un tamaño, desde (0, 0), y une sus bordes opuestos; o la vuelve a hacer infinita. Una cuadrícula guardada en una variable recupera sus casillas, sus hormigas, su regla y su tamaño.
about_place_ant = Coloca una hormiga, que sustituye a la que no tiene nombre o a la que lleva ese nombre. Con `another` añade una más, como hace falta en un bucle. Varias hormigas pueden compartir casilla.
about_step_ant = Mueve una hormiga mientras las demás esperan, o mueve por turnos las de una lista, un paso cada una. Sin número, da un solo paso.
about_load_grid = Sustituye las casillas, las hormigas, la regla y el tamaño de la cuadrícula por los de un archivo RLE de Golly.

about_grid = El mundo de las hormigas, donde la coordenada y crece hacia el sur. Al empezar es infinito y blanco.
about_grid_at = El número del color de una casilla. Una cuadrícula con los bordes unidos se repite en todas las direcciones.
about_grid_count = Cuántas casillas no son blancas.
about_grid_rows = Los colores del menor rectángulo que contiene todas las casillas pintadas o pisadas.
about_grid_origin = La casilla superior izquierda de `grid.rows`, o (0, 0) mientras no haya ninguna.
about_grid_extent = Cuántas columnas y filas tiene `grid.rows`, aunque sea demasiado grande para leerlo.
about_grid_rule = Su regla, como cadena de giros siempre que se pueda escribir así.
about_ant = La última hormiga que se colocó sin nombre.
about_named_ant = La hormiga que se colocó con este nombre. Se puede usar en todo el script.
about_ants = La lista de todas las hormigas, en el orden en que se colocaron.
about_ants_at = Una sola hormiga, por muchas que haya.
about_ants_len = Cuántas hormigas hay.
about_ant_x = Su columna.
about_ant_y = Su fila.
about_ant_position = Su casilla.
about_ant_heading = Hacia dónde mira.
about_ant_ahead = La casilla que tiene delante. Como en cada paso primero gira, puede acabar en otra.
about_ant_steps = Cuántos pasos ha dado desde que se colocó.
about_ant_state = El estado de una turmita. Es 0 al colocar la hormiga y al cambiar la regla.
about_ant_highway = La autopista que está demostrado que seguirá para siempre si nada más cambia la cuadrícula, o `empty`. Se buscan periodos de hasta 256 pasos o hasta la cuarta parte de los que ha dado, con un máximo de 1 048 576.
about_highway_period = Cada cuántos pasos la hormiga vuelve a encontrar los mismos colores, con la misma orientación y el mismo estado.
about_highway_displacement = Cuánto se desplaza la hormiga en un periodo.
about_highway_start = Cuántos pasos había dado la hormiga cuando empezó a repetirse, o `empty` si la cuadrícula ya no lo recuerda.

about_paint_grid = Pinta un rectángulo, desde (0, 0) o desde donde diga `at`. Las filas son listas de colores o de booleanos, o las líneas de un dibujo en el que `.` es blanco, `#` es negro y un dígito es el color con ese número.
about_paint_cells = Pinta casillas sueltas. Un color es `white` (0), `black` (1) o el número de cualquier color.

about_board_status = `checkmate` (jaque mate), `check` (jaque), `stalemate` (rey ahogado) o `safe` (sin jaque), para el bando al que le toca jugar. Solo ese bando necesita tener rey.
about_board_draw = Por qué la posición es tablas, o `empty`: `"stalemate"` (rey ahogado), `"insufficient material"` (material insuficiente), `"fifty moves"` (cincuenta jugadas) o `"threefold repetition"` (triple repetición). Solo el rey ahogado impide seguir jugando.
about_board_turn = El bando al que le toca jugar.
about_board_fen = La posición en notación FEN. Solo indica la casilla de captura al paso cuando esa captura es legal.
about_board_moves = Las jugadas legales en notación algebraica (SAN), ordenadas por su casilla de origen.
about_board_checkers = Las casillas de las piezas que dan jaque al bando al que le toca jugar.
about_board_pieces = Un mapa que asocia cada casilla ocupada con su pieza.
about_board_at = La pieza que hay en una casilla, o `empty`.
about_board_perft = Cuántas secuencias hay de exactamente esa cantidad de jugadas legales. Sirve para comparar generadores de jugadas.
about_board_mate_in = Las primeras jugadas, en notación algebraica (SAN), que fuerzan el mate en esa cantidad de jugadas propias o menos. Un problema bien compuesto tiene exactamente una.
about_squares = Las 64 casillas, y su lista: A1, B1 y así hasta H8.
about_square = La casilla de una columna y una fila, cada una de 1 a 8, o `empty` si queda fuera del tablero.
about_square_file = Su columna, desde 1 para la A hasta 8 para la H.
about_square_rank = Su fila, de 1 a 8.
about_piece_kinds = Los tipos de pieza. Un tipo y un color, en cualquier orden, forman una pieza.
about_piece_colour = Su bando.
about_piece_kind = Qué tipo de pieza es.
about_statuses = Los valores de `board.status`.

about_set_board = Prepara la posición de una línea FEN o EPD, la inicial con `"start"`, o la de un tablero guardado en una variable. A un FEN le pueden faltar los últimos campos, que entonces valen `w - - 0 1`.
about_play = Hace jugadas en notación algebraica (SAN) o UCI: todas o ninguna. Ignora los números de jugada, los comentarios, las variantes y el resultado. Si el tablero está vacío, empieza una partida.
about_set_notation = Elige las letras de las piezas en `play`, `board.moves` y `board.mate_in`: K, Q, R, B y N con `english`, y R, D, T, A y C con `spanish`.

about_load_board = Juega la primera partida de un archivo PGN, o una partida de `load_games`. Su notación es siempre la inglesa. Un archivo cuyo nombre termina en `.fen` o `.epd` contiene una sola posición.
about_load_games = Las partidas de un archivo PGN, en una lista. `load board` juega una de ellas.
about_game_tags = Un mapa que asocia el nombre de cada etiqueta de una partida con su valor.

about_board = El mundo del ajedrez, que empieza vacío. Se imprime en notación FEN.
about_set_pieces = Sustituye lo que había en el tablero. Cada elemento termina con el fin de la línea o con `;`.
about_place_piece = Añade piezas al tablero.
about_set_turn = Da el turno a un bando. Sigue en vigor en los siguientes `set pieces`, hasta que el tablero se vacía, se carga o se prepara con un FEN.

about_bot = Declara un bot. Sus `let` se ejecutan de nuevo en cada duelo. Puede llamar a funciones y leer los valores del nivel superior, pero no cambia nada fuera de sí mismo.
about_on_volley = Lo que hace un bot antes de cada turno impar. Ve `arena` desde su propio lado, puede disparar una vez con `fire` y puede terminar antes con `return`.
about_bot_name = El nombre con el que se muestra o, si no tiene, el de su declaración.
about_duel = Vacía la arena, enfrenta a dos bots hasta el final y deja en ella el resultado.
about_tournament = Juega rondas de todos contra todos con las reglas de la arena: una, o 1000 si algún bot usa el azar, salvo que `rounds` indique otra cantidad. Un bot que tiene un error pierde ese duelo por abandono. `show` dibuja el resultado.
about_tournament_winner = El nombre del bot con más puntos. En caso de empate, el que figura primero.
about_tournament_points = Un mapa que asocia el nombre de cada bot con sus puntos, del mejor al peor.
about_tournament_margins = Un mapa que asocia el nombre de cada bot con su margen de error. En 95 de cada 100 torneos, el azar no aleja sus puntos de la media más que ese margen.
about_tournament_forfeits = Un mapa que asocia el nombre de cada bot con la cantidad de duelos que perdió por abandono.
about_tournament_rounds = Cuántas rondas de todos contra todos se jugaron.

about_arena = El mundo de los cohetes, de 15 columnas de ancho. Un bot lo ve desde su propio lado, y un script desde abajo: la fila 0 es la más cercana, y las ranuras están debajo de las columnas 6, 7 y 8.
about_arena_at = Lo que hay en una casilla: `empty`, `own_rocket`, `enemy_rocket` o `explosion`. Fuera de la arena todo es `empty`.
about_tiles = Lo que puede haber en una casilla de la arena.
about_arena_find = Las posiciones en las que hay un `own_rocket`, un `enemy_rocket` o una `explosion`, empezando por la fila más cercana.
about_arena_slots = Si sigue en pie cada ranura de este bando, de izquierda a derecha.
about_arena_enemy_slots = Si sigue en pie cada ranura del enemigo, de izquierda a derecha tal como las ve él.
about_arena_live_slots = Los números de las ranuras de este bando que siguen en pie.
about_arena_targets = Las columnas en las que un cohete que sale de la última fila destruye una ranura, sean cuales sean las reglas.
about_arena_score = Los puntos de este bando y los del enemigo: 1 por cada ranura propia en pie y 1 por cada ranura contraria destruida.
about_arena_turn = Cuántos turnos se han jugado.
about_arena_volley = El número de la próxima tanda, contando desde 0.
about_arena_over = Si un bando ha perdido todas sus ranuras o ya se jugó el último turno.
about_arena_height = La cantidad de filas: 10, o 9 con las reglas del concurso (`contest`). Con un movimiento más se llega a las ranuras del enemigo.
about_arena_rules = El nombre de las reglas en vigor.

about_arena_burns_for = Cuántos turnos más arderá una casilla, o 0. Un cohete que entre en ella durante esos turnos explota.
about_arena_forecast = Cómo volaría un disparo en la próxima tanda de este bando. Tiene en cuenta las explosiones y los cohetes propios en vuelo, pero no los del enemigo, cuyas rutas son secretas.
about_forecast_fate = Cómo terminaría el disparo. Es `"hit"` (acierta), `"hit own slot"` (da en una ranura propia), `"missed"` (no acierta), `"out of moves"` (se queda sin movimientos), `"met explosion"` (entra en una explosión), `"met own rocket"` (choca con un cohete propio), `"wasted"` (no se puede lanzar) o `"still flying"` (el duelo termina antes).
about_forecast_trail = La ranura y, a continuación, dónde estaría el cohete después de cada movimiento. Es `[]` si el disparo no se puede lanzar.
about_forecast_turns = Cuántos turnos estaría el cohete en el aire. El que se queda sin movimientos explota un turno después del último.

about_define_path = Da nombre a una ruta: dígitos de 0 a 7, donde 0 es hacia arriba y cada uno de los siguientes gira 45° en el sentido de las agujas del reloj. `+` une rutas y `*` repite una.
about_path = La ruta escrita en una cadena. Un bot que la dispara muchas veces se ahorra así leerla cada vez.
about_single_moves = Las rutas de un solo movimiento, de 0 a 7.
about_fire = Indica el único disparo de un bando en la próxima tanda. Cada bando escribe su ruta y numera sus ranuras como si estuviera abajo. Un disparo desde una ranura destruida se pierde.
about_step_arena = Juega esa cantidad de turnos, o uno si no se indica, sin pasar del final del duelo. Los disparos salen en los turnos impares.
about_set_rules = Elige entre las reglas escritas, que son las predeterminadas, y lo que hacía el controlador del concurso de 2015. Al cambiarlas, la arena empieza de cero.

about_set_plateau = Da a la meseta un tamaño, desde (0, 0). Los bordes son muros (`walled`), salvo que se indique que están unidos (`wrapping`) o que son acantilados (`cliffs`). Una meseta guardada en una variable recupera todo lo que tenía encima.
about_place_rover = Coloca un rover, que sustituye al que no tiene nombre o al que lleva ese nombre. Con `another` añade uno más, como hace falta en un bucle.
about_drive = `L` gira a la izquierda, `R` gira a la derecha, `M` (también `F` y `A`) avanza y `B` retrocede. Las mayúsculas y los espacios no importan.

about_plateau = El mundo de los rovers, donde la coordenada y crece hacia el norte. Es infinito mientras no se le dé un tamaño.
about_rover = El último rover que se colocó sin nombre.
about_named_rover = El rover que se colocó con este nombre. Se puede usar en todo el script.
about_rovers = La lista de todos los rovers, en el orden en que se colocaron.
about_rover_x = Su columna.
about_rover_y = Su fila.
about_rover_position = Su casilla, o aquella desde la que cayó.
about_rover_heading = Hacia dónde mira.
about_rover_ahead = La casilla que tiene delante. En un borde, es la del lado opuesto si los bordes están unidos y, si no, una de fuera de la meseta.
about_rover_blocked = Si un obstáculo u otro rover interrumpió su último `drive`.
about_rover_lost = Si cayó por un acantilado. En la casilla desde la que cayó queda un olor, y allí los rovers siguientes omiten cualquier movimiento que los haría caer.
about_rover_trail = Su rastro: la casilla en la que se colocó y la casilla a la que llegó con cada movimiento.
about_rovers_at = Un solo rover, por muchos que haya.
about_rovers_len = Cuántos rovers hay.

about_place_obstacle = Un rover se detiene ante un obstáculo y descarta el resto de las órdenes de ese `drive`.
about_place_goal = Marca una meta: una casilla a la que hay que llegar, y que no estorba a ningún rover. Si hay una variable llamada `goal`, lo que hace es colocar la pieza de ajedrez que contiene.
about_paint_plateau = Da a la meseta el tamaño, los obstáculos y las metas de un dibujo en el que `.` está libre, `#` es un obstáculo y `G` es una meta. La primera fila es la de arriba. Se conservan los rovers y el tipo de borde.
about_plateau_at = Lo que hay en una casilla: `empty`, `obstacle` o el rover que la ocupa. Una meta es `empty`, igual que todo lo que queda fuera. `point in plateau` dice si la casilla existe.
about_obstacle = Lo que devuelve `plateau[point]` cuando hay un obstáculo. Igual que `empty`, se puede comparar con cualquier valor.
about_plateau_obstacles = Las casillas que tienen un obstáculo, en el orden en que se colocaron.
about_plateau_goals = Las metas, en el orden en que se colocaron. Una meta sigue ahí aunque un rover ya haya llegado a ella.

about_to_json = El valor como JSON compacto. Los mapas y los registros son objetos, las tuplas y los rangos son arrays, y `empty` es `null`. Una orientación o un valor parecido es la cadena con la que se imprime en inglés.
about_from_json = El valor escrito en un texto JSON. Los objetos son mapas y `null` es `empty`. Un número con decimales es un error, porque todos los números son enteros.
about_percent = Un porcentaje como texto, sin decimales salvo que se pidan. Las mitades se redondean hacia arriba.
about_table = Filas que `show` alinea y `save` guarda en un archivo `.csv`. Son listas, y entonces la primera es el encabezado, o bien registros o mapas.

about_picture = Convierte una matriz en una imagen para `show`, `save` o `exhibit`: casillas blancas y negras si solo tiene ceros y unos y, si no, un mapa de calor. Una fila es una lista de números, booleanos o `empty`, o una línea de `.`, `#` y dígitos.

about_show = Dibuja en la terminal un mundo, una instantánea, una imagen (`picture`), una lista de todo ello, una tabla (`table`) o un torneo. De un mundo grande dibuja solo una parte, que se elige con `at`. `titled` le pone tu propio título, y `plain` omite todo lo que revelaría una respuesta.
about_explain = Explica por qué el rey está o no en jaque mate, o qué disparo destruyó cada ranura y en qué turno.
about_save = Guarda un archivo dentro de la carpeta de salida. `.svg` y `.png` muestran un mundo tal como está, y `.gif` y `.html` repiten lo que pasó en él desde la última vez que se vació. Una lista de instantáneas o de imágenes se guarda como fotogramas, y su página se imprime como hoja de ejercicios. Una cuadrícula admite además `.rle` y `.rule`, de Golly; una tabla (`table`), `.csv`; y un torneo, `.html`. `titled` y `plain` funcionan como en `show`.
about_watch = Muestra en la terminal la repetición de un mundo o una lista de fotogramas: la barra espaciadora pausa, las flechas avanzan paso a paso y cambian la velocidad, y `q` sigue con el script. Si la salida no es una terminal, solo imprime el último fotograma. `titled` y `plain` funcionan como en `show`.

about_ask = Con `kata grade`, ejecuta la solución. Un programa recibe la entrada, y `ask` devuelve lo que imprimió. Una función recibe las variables, que son un registro o un mapa con cadenas como claves, y `ask` devuelve su resultado: una cadena tal cual, y cualquier otra cosa como JSON. Si la solución lanza una excepción, agota el tiempo límite o imprime demasiado, la prueba falla de inmediato.
about_probe = Como `ask`, pero nada de lo que haga la solución cuenta en su contra. Si hubo que detenerla, devuelve una cadena vacía.
about_transcript = Todo lo que la solución imprimió, devolvió y lanzó en su última ejecución.
about_takes = Si la solución recibe la variable que tiene este nombre. Un programa solo recibe `input`.
about_case_count = `many` si la solución es una función que cuesta poco llamar y, si no, `few`.
about_before_tests = Llama a la función una vez por cada solución, y pasa su resultado a todas las pruebas. Puede usar `probe`, `learn_answers` y `observe`. Si falla, la solución no se califica.
about_learn_answers = Aprende una regla para leer las respuestas de la solución, sin conocer las correctas. El tipo es `"pose"`, `"status"` o `"matrix"`, y cada muestra es una tupla con una entrada, sus variables y cuántas respuestas pide. Devuelve `"trace"` si solo se distingue la última respuesta de una salida, `"nothing"` si no encontró ninguna y `"answers"` en los demás casos.
about_read_answers = Las respuestas de la última ejecución de la solución según la regla aprendida, como máximo `count`. Una pose es una cadena como `3 3 N LOST`; un estado viene en una tupla con las palabras que usó la solución; y una matriz, en una tupla con la posición y la orientación de la hormiga, que pueden ser `empty`.
about_observe = Añade una observación al informe. Una prueba que observa y nunca llama a `ask` no cuenta para la nota.
about_hint = Da la pista a quien falle este caso. Llámala antes de `ask`, porque si la solución termina con un error, la prueba no pasa de ahí. Una pista posterior sustituye a la anterior.
about_exhibit = Añade al informe una imagen del mundo, si este caso falla.

about_without_echo = La salida sin las líneas de la entrada, si las repite todas y en orden.
about_poses_in = Todas las posiciones con orientación, lleven la etiqueta que lleven, como cadenas del estilo de `1 3 N` o `3 3 N LOST`.
about_matrix_in = La última matriz de ceros y unos, de booleanos, o de `.` y `#`. Si no hay ninguna, es `[]`.
about_statuses_in = El último estado de ajedrez que nombra cada línea, en inglés o en español.
about_pick_answers = De las cadenas encontradas, las que son respuestas de la solución. Puede haber líneas de depuración en cualquier lugar antes de la última respuesta.

about_expect = Si la condición no se cumple, termina la prueba, o el script si está fuera de una. Muestra los dos lados de una comparación y, en mundos y matrices, las casillas que difieren.
about_expect_pose = Comprueba que un rover o una hormiga está en una casilla, que tiene una orientación, o ambas cosas.
about_fail = Falla como un `expect` que no se cumple.
about_test = Ejecuta un bloque en mundos nuevos, que conservan sus ajustes, y después restaura los anteriores. Un fallo o un error termina la prueba, y el script continúa. Con `times`, cada caso toma nuevas decisiones al azar, y el que falla se reduce al más simple que falle de la misma manera. `return` termina un caso antes de tiempo. En un examen, una prueba superada suma a la nota lo que diga su `worth`, o 1 si no lo tiene.

about_list_sort = Una lista nueva, de menor a mayor: según los elementos, o según lo que devuelva una función para cada uno. Los iguales conservan su orden.
about_list_map = La lista de lo que devuelve una función para cada elemento.
about_list_filter = La lista de los elementos para los que una función devuelve `true`.
about_list_any = Si algún elemento es `true`, o hace que una función devuelva `true`.
about_list_all = Si todos los elementos son `true`, o hacen que una función devuelva `true`.

about_let = Declara una variable, que dura hasta el final de su bloque. `=` le asigna otro valor, y también lo hacen `+=`, `-=`, `*=`, `/=`, `%=` y `^=`. Todo valor es una copia.
about_fn = Declara una función, que puede estar más abajo de donde se usa. Ve sus parámetros y los nombres del nivel superior. Sin `return`, devuelve `empty`.
about_closure = Una función como valor. Al crearse copia las variables de los bloques que la rodean, y no puede cambiar esas copias. Ve los nombres del nivel superior, como cualquier función.
about_record = Un registro: unos pocos valores con nombres fijos. Un campo se lee y se cambia con `r.name`. Dos registros son iguales si tienen los mismos campos y valores, en cualquier orden, y un registro puede ser una clave.
about_if = Ejecuta el primer bloque cuya condición se cumple. Las condiciones son booleanos, que se combinan con `and`, `or` y `not`. Si tiene un `else` y un solo valor en cada bloque, es a su vez un valor.
about_while = Repite un bloque mientras se cumpla la condición. `break` sale del bucle más interno, y `continue` pasa a su siguiente vuelta.
about_for = Recorre un rango, una lista, una tupla, los caracteres de una cadena, los movimientos de una ruta o las claves de un mapa. `0..3` no incluye el 3, y `0..=3` sí.
about_import = Ejecuta otro script una sola vez, sin sus pruebas, e incorpora los nombres de su nivel superior. El archivo se busca a partir de la carpeta de este. `classics` es un módulo que viene con kata.
about_print = Imprime valores en una línea, separados por un espacio.
about_empty = Lo que hay donde no hay nada. Se puede comparar con cualquier valor.
about_str = El valor como cadena, tal como lo mostraría `print`.
about_set_language = Elige el idioma en el que se imprimen los valores, como hace `--language`. No cambia cómo se lee el script: los nombres de los valores en español funcionan siempre.
about_option = El valor predeterminado, salvo que la línea de comandos diga `--set nombre=VALOR`. El predeterminado es un número, un booleano o una cadena, y el valor se lee con ese mismo tipo.
about_input = Toda la entrada estándar, como texto cuyas líneas terminan en `\n`.

about_list_push = Añade un elemento al final de la lista de la variable.
about_list_pop = Quita el último elemento de la lista de la variable y lo devuelve.
about_list_insert = Inserta un elemento delante de un índice de la lista de la variable, o guarda un valor con una clave en su mapa.
about_list_remove = Quita lo que hay en un índice de la lista de la variable, o en una clave de su mapa, y lo devuelve. Si la clave no existe, devuelve `empty`.

about_map_get = El valor de una clave; si no existe, el predeterminado, o `empty` si no se indica. En cambio, `map[key]` es un error si la clave no existe.
about_map_keys = Las claves, en el orden en que se añadieron.
about_map_values = Los valores, en el orden de sus claves.
about_map_items = Cada clave con su valor, en pares.

about_int = El número escrito en una cadena. `false` y `white` son 0, y `true` y `black` son 1.
about_abs = El número sin su signo.
about_min = El menor de varios valores, o de los elementos de una lista.
about_max = El mayor de varios valores, o de los elementos de una lista.
about_sum = Suma números.

about_string_matches = Si una expresión regular coincide con alguna parte de la cadena. Escríbela entre comillas simples. `^` y `$` la anclan a los extremos, y `(?i)` no distingue mayúsculas. `\w` reconoce las letras de todos los idiomas, y `\d` va de 0 a 9.
about_string_find_all = Todas las coincidencias de una expresión regular: su texto, el de su único grupo o una tupla con sus grupos. Un grupo que no participó es `empty`.
about_string_replace_all = La cadena con cada coincidencia de una expresión regular sustituida por un texto literal.

about_random = Elige al azar un número de un rango, un elemento de una lista o un carácter de una cadena. Una prueba que falla se reduce hacia 0 y hacia el primer elemento.
about_chance = Es `true` esa cantidad de veces de cada 100. Una prueba que falla se reduce hacia `false`.
about_list_shuffle = Los elementos en un orden aleatorio.
about_set_seed = Reinicia el azar a partir de una semilla, que de lo contrario es 0 o lo que diga `--seed`. La misma semilla da los mismos números en cualquier sistema.

about_list_len = Cuántos elementos, caracteres, claves o movimientos hay. `items[0]` es el primero, e `items[1..3]` es un tramo.
about_list_is_empty = Si no contiene nada.
about_tuple_x = El primer elemento de un par. Las tuplas de números se suman, se restan y se multiplican por un número elemento a elemento.
about_tuple_y = El segundo elemento de un par.
about_list_first = El primer elemento, o `empty`.
about_list_last = El último elemento, o `empty`.
about_list_contains = Lo mismo que `part in items`. Un mapa contiene sus claves.
about_list_index_of = Dónde aparece por primera vez un elemento o un fragmento de texto, o `empty`.
about_list_count = Cuántas veces aparece un elemento o un fragmento de texto.
about_list_list = Lo que recorrería un `for`, en una lista.
about_list_reverse = Una lista o una cadena nueva, en orden inverso.
about_list_unique = Una lista nueva sin repetidos, con la primera aparición de cada elemento.
about_list_enumerate = Cada índice con su elemento, en pares.
about_list_zip = Pares con un elemento de cada lado, hasta que uno de los dos se acaba.
about_list_flatten = Los elementos de las listas que hay en una lista, en una sola.

about_string_split = Los fragmentos que quedan entre separadores o, sin separador, las palabras que quedan entre espacios en blanco.
about_string_lines = Las líneas, sin sus saltos de línea.
about_string_chars = Los caracteres, cada uno como una cadena.
about_string_trim = La cadena sin los espacios en blanco de sus extremos.
about_string_upper = La cadena en mayúsculas.
about_string_lower = La cadena en minúsculas.
about_string_starts_with = Si la cadena empieza así.
about_string_ends_with = Si la cadena termina así.
about_string_replace = La cadena con cada `old` sustituido por `new`.
about_string_pad_left = El texto con espacios u otro carácter delante, hasta completar un ancho.
about_string_pad_right = El texto con espacios u otro carácter detrás, hasta completar un ancho.
about_list_join = Los elementos en una sola cadena, con el separador entre ellos si se indica.

about_clear = Vacía `plateau`, `grid`, `board` o `arena`. Se conservan su tamaño, sus bordes y sus reglas.
about_headings = Las cuatro orientaciones, y su lista.
about_heading_left = La orientación después de un cuarto de vuelta a la izquierda.
about_heading_right = La orientación después de un cuarto de vuelta a la derecha.
about_heading_opposite = La orientación después de media vuelta.
about_colours = Los colores de las casillas y de las piezas de ajedrez. Junto a un número cuentan como 0 y 1.

## The reference: diagnostic codes

code_ant_colour = Ninguna regla tiene este color, o la regla de la cuadrícula no tiene un giro para él.
code_ant_missing = Esa hormiga no está en la cuadrícula.
code_ant_pattern = Lo que se quiere pintar no es un rectángulo de colores.
code_ant_place = Una casilla queda fuera de la cuadrícula, o una cuadrícula no puede tener ese tamaño.
code_ant_rle = Un archivo no es un patrón RLE que kata pueda ejecutar.
code_ant_rule = Una regla no es una cadena de giros ni una turmita que kata pueda ejecutar.
code_bot_overreach = Un bot intenta cambiar algo que está fuera de él.
code_bot_program = No se puede compilar o iniciar un bot escrito en otro lenguaje.
code_bot_protocol = Un bot escrito en otro lenguaje responde tarde, termina, se rinde o no respeta el protocolo.
code_bot_shot = Un bando dispara dos veces en una tanda, o un bot dispara fuera de `on volley`.
code_check_arguments = Se llama a una función o a un método con argumentos de más o de menos.
code_check_assignment = Se intenta asignar o cambiar algo que no es una variable.
code_check_import = Un módulo no existe, o se importa a sí mismo.
code_check_lost_change = Un aviso: se cambia un parámetro o la variable de un bucle, y no se vuelve a leer. Como es una copia, el cambio se pierde.
code_check_misplaced = Una instrucción está donde no puede estar: un `break` fuera de un bucle, un bot dentro de un bloque.
code_check_unused = Un aviso: se calcula un valor y no se usa.
code_chess_ambiguous_move = Lo escrito corresponde a varias jugadas legales.
code_chess_fen = Un texto no se puede leer como FEN.
code_chess_game = Una etiqueta, un comentario o una variante están mal escritos, o un texto no contiene ninguna partida o contiene más de una.
code_chess_illegal_move = La posición no permite una jugada.
code_chess_move_number = Un aviso: por su número, una jugada sería del bando al que no le toca jugar.
code_chess_no_king = Se pregunta por el rey de un bando que no lo tiene.
code_chess_notation = Una palabra no es una jugada en la notación que se está usando.
code_chess_place = Una pieza no puede ir ahí: la casilla está ocupada, su bando ya tiene rey, o es un peón en la primera o la última fila.
code_chess_position = Una posición no puede darse en una partida; por ejemplo, si está en jaque el bando al que no le toca jugar.
code_chess_square = Una cadena no es el nombre de ninguna de las 64 casillas.
code_command_option = `--set` nombra una opción que el script no pide.
code_command_topic = `kata help` no tiene ninguna entrada para una palabra.
code_data_json = Un texto no es un JSON que kata pueda representar, o un valor no se puede escribir en JSON.
code_data_table = Las filas de una tabla no son todas listas de la misma longitud, ni todas registros o mapas.
code_exam_cannot_run = El sistema le negó a kata algo que necesita para ejecutar una solución, como un archivo temporal.
code_exam_no_solution = Se usa una función de los exámenes fuera de `kata grade`, o fuera de una prueba.
code_exam_no_tests = Un examen no tiene pruebas, o no tiene ninguna con el nombre que indica `--test`.
code_input_another_kata = Una entrada pertenece a una kata que `kata solve` no conoce.
code_input_command = En una entrada, las órdenes de un rover tienen una letra desconocida.
code_input_heading = En una entrada, una posición no tiene orientación, o tiene una desconocida.
code_input_incomplete = Una entrada termina sin dar todos los datos que necesita su kata.
code_input_label = Una etiqueta marca una parte de una entrada como respuesta o como obstáculo.
code_input_matrix = La matriz de una hormiga no es un rectángulo de ceros y unos.
code_input_misplaced = Una línea de una entrada no es lo que el formato pide en ese lugar.
code_input_number = En una entrada, un número no es entero, es demasiado grande o es negativo donde no puede serlo.
code_input_squares = Una línea de una entrada de ajedrez no consiste en cuatro casillas distintas.
code_input_start = En una entrada, un rover o una hormiga no puede empezar donde se indica.
code_input_too_large = La hormiga de una entrada se aleja más de lo que puede mostrar una matriz.
code_limit_ant_range = Una hormiga da menos de 2^63 pasos, y una casilla está como máximo a 4 * 10^18 del origen en cada eje.
code_limit_bot_budget = Un bot dispone de 100 000 operaciones en cada tanda. Una operación es una vuelta de un bucle, una llamada o un elemento que procesa una función predefinida.
code_limit_call_depth = Las llamadas se anidan como máximo a 10 000 niveles.
code_limit_chess_depth = `perft` y `mate_in` analizan como máximo 32 jugadas.
code_limit_file_size = Un script o una entrada ocupa como máximo 16 MiB.
code_limit_fuel = Un programa que incorpora kata ha limitado las operaciones de una ejecución. El comando `kata` no pone ese límite.
code_limit_grid_rows = `grid.rows` contiene como máximo 10 000 000 de casillas.
code_limit_memory = Una ejecución usa como máximo 2 GiB de memoria, salvo que `--max-memory` diga otra cosa.
code_limit_nesting = Los paréntesis, los corchetes, las llaves, los bloques, los operadores prefijos, las interpolaciones, y las funciones y los `if` usados como valores se anidan como máximo a 200 niveles.
code_limit_registers = Una función tiene como máximo 65 000 variables y resultados intermedios a la vez.
code_limit_time = Una ejecución no dura más de lo que indica `--timeout`. Con `kata test` son 60 segundos por archivo.
code_limit_value_shape = Un valor que se imprime, se compara o se usa como clave se anida como máximo a 1000 niveles, y contiene como máximo 33 554 432 elementos en total.
code_limit_value_size = Una cadena, una lista o un mapa ocupa como máximo 256 MiB.
code_name_member = Ningún tipo ni registro tiene un campo o un método con este nombre.
code_name_reach = Se usa una variable antes de su `let`, o desde una función que no puede verla.
code_name_twice = Dos cosas del mismo ámbito tienen el mismo nombre.
code_name_unknown = Aquí no hay nada que tenga este nombre.
code_picture_format = Esto no se puede guardar en un archivo con esa extensión.
code_picture_frames = Una lista de fotogramas contiene de 1 a 10 000 instantáneas o imágenes.
code_picture_matrix = Lo que recibe `picture` no es un rectángulo de casillas.
code_picture_view = No existe el turno o la casilla que se quiere mostrar, o no hay nada que `titled` o `plain` puedan cambiar.
code_rockets_path = Una ruta contiene algo que no es un dígito de 0 a 7.
code_rockets_rules = Unos bots juegan con reglas distintas de aquellas para las que se escribieron.
code_rockets_slot = El número de una ranura no es 0, 1 ni 2.
code_rockets_tournament = Un torneo admite de 2 a 256 bots, y de 1 a 10 000 000 de rondas.
code_rover_command = Una letra no es ninguna de las órdenes de un rover.
code_rover_map = El dibujo de una meseta no es un rectángulo de `.`, `#` y `G`.
code_rover_missing = Ese rover no está en la meseta.
code_rover_place = Un rover, un obstáculo o una meta no puede ir ahí, o una meseta no puede tener ese tamaño.
code_run_arguments = Se llama con argumentos de más o de menos a una función que se pasó como valor.
code_run_arithmetic = Un resultado no es un número entero que quepa en 64 bits.
code_run_comparison = Se comparan valores de tipos distintos, o valores que no tienen orden.
code_run_file = Un archivo no se puede leer o escribir, o está donde un script no tiene acceso.
code_run_index = Una lista, una tupla o una cadena no tiene esa posición, o un mapa no tiene esa clave.
code_run_interrupted = Ctrl-C detuvo la ejecución.
code_run_member = Un valor no tiene ningún campo ni método con este nombre.
code_run_type = Un valor no es del tipo que hace falta en ese lugar.
code_run_unset = Una función usa una variable del nivel superior antes de que se ejecute su `let`.
code_run_value = Un valor es del tipo correcto, pero aun así no se puede usar aquí.
code_syntax_character = Un carácter parece el correcto, pero no lo es. Probablemente se copió de una diapositiva o de una página web.
code_syntax_habit = Así se dice en otro lenguaje. La ayuda muestra cómo se escribe en kata.
code_syntax_literal = Un número, una cadena, una lista, un registro o un mapa está mal escrito.
code_syntax_unclosed = Se abre un paréntesis, un corchete, un bloque o una cadena, y no se cierra.
code_syntax_unexpected = Una palabra o un signo está donde no puede estar, o falta uno.
code_test_failed = No se cumple un `expect`, o se llegó a un `fail`. El código de salida es 1.
code_test_nested = Se llega a una prueba mientras se está ejecutando otra.

### The playground

## The playground in a browser

code_limit_output = En un navegador, una ejecución imprime como máximo 1 MiB y guarda como máximo 100 archivos, de 64 MiB en total.
browser_no_file = no hay ningún archivo `{$name}`
    .help = arrastra primero el archivo a esta página
browser_too_much_output = el script imprime más de {$megabytes} MiB
    .help = busca un bucle que no termine, o imprime menos
browser_too_much_saved = el script guarda más de {$files} archivos o de {$megabytes} MiB
    .help = guarda menos, o ejecútalo con el comando `kata`
browser_memory_help = busca una lista o un mundo que no deje de crecer
browser_too_deep = hay más de {$limit} llamadas anidadas a través de funciones predefinidas como `map`
    .note = ese es el límite en un navegador; el comando `kata` permite más
browser_stack_full = esto tiene demasiados niveles anidados para el navegador
browser_prompt_help =
    Escribe instrucciones, o una expresión para ver su valor. Una entrada que falla no cambia nada.
    `:help PALABRA` explica una palabra, `:undo` deshace la última entrada y `:reset` empieza de cero.
browser_no_bot = el script no declara ningún bot
    .help = escribe uno, como `bot Mio {"{"} on volley {"{"} fire "0" * 11 from slot 1 {"}"} {"}"}`
browser_other_rules = el script elige las reglas `{$rules}`, pero los clásicos juegan con las reglas `contest`

## The playground: its frame

web_language_name = Español
web_language = Idioma
web_theme = Claro u oscuro
web_jobs = Secciones
web_play = Probar
web_learn = Aprender
web_grade = Calificar
web_fight = Competir
web_close = Cerrar
web_undo = Deshacer
web_loading = Cargando…
web_old_browser = Este navegador es demasiado antiguo para kata. Usa Chrome 123, Firefox 120, Safari 17.5 o una versión posterior.
web_cannot_start = kata no pudo iniciarse. Puede que esta página esté incompleta o que el navegador tenga WebAssembly desactivado.
web_crashed = kata se detuvo de forma inesperada. Tu texto está a salvo y puedes intentarlo de nuevo. ({$reason})

## The playground: running

web_your_code = Tu código
web_run = Ejecutar
web_stop = Detener
web_running = Ejecutando…
web_running_share = Ejecutando… {$percent} %
web_finished = Terminó en {$seconds} s
web_stopped = Detenido
web_ended_with_error = Terminó con un error
web_ended_with_failure = Falló una comprobación
web_preview_stopped = Detenido tras {$seconds} segundos. Ejecútalo tú para que llegue al final.
web_not_previewed = No se ejecutó porque la última vez no terminó.
web_keys = {$modifier}+Intro ejecuta · Esc, Tab sale del editor
web_results = Resultados
web_output = Salida
web_enlarge_output = Dar a la salida el espacio de la imagen
web_no_output = El script no imprimió nada.
web_output_cut = Solo se muestra el final.
web_download_output = Descargar toda la salida
web_test_passed = Superada: {$name}
web_error = Error:
web_warning = Aviso:
web_go_to_line = Ir a la línea {$line}
web_help_on = Ayuda sobre «{$topic}»
web_fix = Corregir
web_fix_outdated = Esa parte cambió desde la última ejecución, así que ejecuta el script otra vez.
web_fix_with = Cambiar a «{$text}»
web_saved_files = Archivos que guardó el script
web_replay = Repetición
web_worlds = Mundos
web_world_plateau = Meseta
web_world_grid = Cuadrícula
web_world_board = Tablero
web_world_arena = Arena
web_prompt = Consola
web_prompt_entry = Entrada de la consola
web_prompt_about = Escribe una línea cada vez y pulsa Intro. La consola tiene sus propios nombres y mundos. :help muestra sus comandos.
web_prompt_adopt = Continuar desde el script
web_prompt_adopted = La consola tiene ahora los nombres y los mundos de {$name}.
web_prompt_not_adopted = {$name} no llega hasta el final, así que la consola empieza vacía.
web_examples = Ejemplos
web_examples_about = Cada ejemplo se abre como un archivo aparte. Tu trabajo sigue en Archivos.
web_welcome = kata es un pequeño lenguaje para cuatro retos clásicos: un rover en Marte, la hormiga de Langton, el jaque mate y Rocket Bots. Cambia el script de arriba y ejecútalo.
web_welcome_learn = Aprende paso a paso

## The playground: the editor

web_editor = Editor de código
web_format = Formatear
web_cannot_format = Corrige primero el error de la línea {$line}. Después se podrá formatear el script.
web_already_formatted = El script ya tiene formato.
web_text_too_long = Es demasiado largo: en el editor caben como máximo {$most} caracteres.
web_editor_completions = Sugerencias
web_editor_control_character = Carácter de control
web_editor_diagnostics = Errores y avisos
web_editor_no_diagnostics = No hay errores ni avisos
web_editor_selection_deleted = Selección borrada
web_editor_go_to_line = Ir a la línea
web_editor_go = Ir
web_editor_find = Buscar
web_editor_replace = Reemplazar
web_editor_replace_all = Reemplazar todo
web_editor_next = Siguiente
web_editor_previous = Anterior
web_editor_all = Todo
web_editor_match_case = Distinguir mayúsculas
web_editor_regexp = Expresión regular
web_editor_by_word = Palabras completas
web_editor_current_match = Coincidencia actual
web_editor_on_line = en la línea
web_editor_replaced_matches = Coincidencias reemplazadas: $
web_editor_replaced_match = Se reemplazó la coincidencia de la línea $

## The playground: files and links

web_files = Archivos
web_files_about = Tus archivos solo se guardan en este navegador, así que descarga los importantes. También puedes soltar archivos sobre la página: {$kinds}.
web_file_name = Nombre del archivo
web_new_file = Archivo nuevo
web_pick_files = Abrir desde este dispositivo…
web_download_file = Descargar {$name}
web_delete_file = Eliminar {$name}
web_deleted = Se eliminó {$name}
web_name_taken = Ya hay un archivo llamado `{$name}`.
web_name_new = nuevo
web_name_shared = compartido
web_name_example = ejemplo
web_drop_here = Suelta los archivos para abrirlos
web_file_added = Se añadió `{$name}`. Úsalo con `{$statement}`.
web_file_added_for_now = Se añadió `{$name}` hasta que cierres la página, porque es demasiado grande para guardarlo. Úsalo con `{$statement}`.
web_file_kind = `{$name}` no se puede abrir aquí. Se admiten: {$kinds}.
web_file_too_large = `{$name}` ocupa más de {$most} MiB.
web_file_unreadable = `{$name}` no se puede leer como texto.
web_file_encoding = `{$name}` no está en UTF-8, así que aparece � en lugar de algunas letras, por primera vez en la línea {$line}. Guárdalo como UTF-8 y ábrelo otra vez, o corrígelas aquí.
web_kept = Este navegador guarda tu trabajo mientras escribes. Para descargarlo, pulsa Compartir.
web_not_kept = Este navegador no está guardando todos tus archivos: su almacenamiento está lleno o desactivado. Descarga tu trabajo antes de cerrar la página.
web_share = Compartir
web_share_about = El código va dentro de este enlace, tal como está ahora. No se sube nada.
web_share_from_disk = Esta página es un archivo de tu dispositivo, así que el enlace solo funciona donde ese archivo esté en el mismo lugar. Para los demás, descarga tu código y envíaselo.
web_share_long = Este enlace es largo y algunos programas de mensajería lo cortarán. Es más seguro enviar el archivo.
web_share_too_long = Es demasiado largo para un enlace. Descárgalo y envía el archivo.
web_link = Enlace
web_copy_link = Copiar enlace
web_copied = Copiado
web_copy_by_hand = El enlace está seleccionado: cópialo tú.
web_link_damaged = Este enlace parece dañado o cortado, así que puede faltar parte de su código.
web_link_newer = Este enlace se creó con una versión más reciente de kata y no se puede abrir aquí.
web_code_from_link = Este código viene de un enlace y no se ha ejecutado. Léelo antes de calificarlo.

## The playground: Learn

web_learn_title = Aprende resolviendo
web_learn_about = Cada curso tiene unos pocos ejercicios cortos que se corrigen solos. Si nunca has programado, empieza por el rover.
web_course_progress = {$passed} de {$count} resueltos
web_start = Empezar
web_continue = Continuar
web_all_courses = Todos los cursos
web_exercises = Ejercicios
web_step_passed = {$number}, resuelto
web_hint = Pista
web_show_solution = ¿Sigues sin verlo? Mira una solución
web_compare_solution = Ver otra solución
web_a_solution = Una solución
web_exercise_passed = ¡Resuelto!
web_not_yet = Todavía no
web_next_exercise = Siguiente ejercicio
web_start_again = Reiniciar
web_started_again = El ejercicio volvió a su estado inicial.

## The playground: Grade

web_grade_verb = Calificar
web_exam = Examen
web_written_in = Lenguaje
web_extent = Modo
web_step_at_a_time = Paso a paso
web_whole_exam = Examen completo
web_task = Enunciado
web_report = Informe
web_exam_steps = Qué comprueba el examen
web_options = Opciones
web_options_about = Si el informe menciona una opción o un comando entero, pégalo aquí.
web_python_needs_site = Python necesita el sitio web de kata: no cabe en este archivo único. Aquí funcionan JavaScript y kata.
web_loading_python = Cargando Python, que la primera vez tarda un poco…
web_grading = Calificando… ejecución {$runs}
web_no_report = Escribe o pega tu función y pulsa Calificar. kata busca la entrada más pequeña con la que falla.
web_not_graded = Sin calificar
web_exam_passed = Examen superado: {$right} de {$marked} pruebas correctas
web_tests_right = {$right} de {$marked} pruebas correctas
web_report_as_text = El informe como texto
web_download_report = Descargar el informe

## The playground: Fight

web_fight_verb = Competir
web_standings = Clasificación
web_rules = Reglas
web_bot = Bot
web_points = Puntos
web_score_against = Tu resultado
web_bot_place = {$rank ->
    [1] ¡{$name} gana, entre {$count} bots!
   *[other] {$name} queda en el puesto {$rank} de {$count}
}
web_no_bot = El script no declara ningún bot, así que solo jugaron los clásicos
web_forfeits = {$count ->
    [one] 1 descalificación
   *[other] {$count} descalificaciones
}
web_standings_about = Cada pareja jugó {$rounds} duelos, de 6 puntos cada uno. Elige un resultado para ver uno típico. ± es lo que la suerte puede sumar o restar.
web_watch_pairing = {$score}: ver {$own} contra {$rival}
web_first_bot = Primer bot
web_second_bot = Segundo bot
web_versus = contra
web_either_side = Cada bot ve la arena como si estuviera abajo.
web_no_duel = Pulsa primero Competir. Después podrás ver aquí cualquier duelo.
web_choose_two_bots = Elige dos bots distintos.

## The playground: help

web_help = Ayuda
web_search_help = Buscar en la ayuda
web_about = Todas las instrucciones, funciones y errores del lenguaje, con ejemplos para probar.
web_nothing_found = Nada coincide con «{$query}».
web_entries_found = {$count ->
    [one] 1 resultado
   *[other] {$count} resultados
}
web_try_it = Probarlo
web_keyboard = El teclado
web_key_run = Ejecutar
web_key_stop = Detener
web_key_complete = Sugerir nombres; Tab acepta uno
web_key_format = Formatear el script
web_key_problems = Ver los errores y sus correcciones
web_key_find = Buscar y reemplazar
web_key_help = Ayuda sobre la palabra del cursor
web_key_leave = Salir del editor
web_keys_on_mac = En un Mac, usa ⌘ en lugar de Ctrl, salvo con la barra espaciadora.
web_privacy = Todo se ejecuta en tu dispositivo. Nada de lo que escribes se envía a ningún sitio.
web_single_file = Descargar kata como un solo archivo, que funciona sin conexión
web_licences = Licencias del software incluido
