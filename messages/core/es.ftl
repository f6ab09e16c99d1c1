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
