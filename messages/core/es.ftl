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
this_is = esto es {$value}
calls_too_deep = hay más de {$max_calls} llamadas anidadas
    .label = una llamada de más
    .help = comprueba que la recursión tenga un caso que la termine, o escríbela como un bucle
record_field_called = es un campo: escribe `.{$name}`, o llama a su valor con `(record.{$name})(…)`
record_has_only_fields = un registro solo tiene sus campos; para añadir y quitar entradas, usa un mapa
argument_count = `{$name}` recibe {$wanted}
    .label = aquí recibe {$given}
    .help = pásale tantos argumentos como parámetros tiene
variable_unset = `{$name}` se usa antes de que se ejecute su `let`
    .label = todavía no tiene valor
    .help = pon el `let` antes de la primera llamada que lo necesita
declared_here = se declara aquí
unpack_gets = recibe {$value}
unpack_record = lee los campos de un registro por su nombre, como en `(r.x, r.y)`
unpack_other = cada nombre recibe un elemento; para las claves y los valores de un mapa, recorre `map.items()`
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
a_collection = una lista, un rango, una cadena o un mapa
case_no_simpler = este caso no es más simple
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
a_test = una prueba
test_nested = una prueba no puede ejecutarse dentro de otra
    .help = sácala de la otra, o convierte su cuerpo en una función a la que llamen las dos
test_zero_times = una prueba que se ejecuta 0 veces no puede fallar
    .help = ejecútala al menos una vez
test_call_gave = {$call} dio {$values}
test_worth_range = el peso de una prueba va de 0 a {$max_worth}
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
compare_position = compara su `.position`
compare_heading = compara su `.heading`
a_pattern_of_cells = una lista de filas o un dibujo
cell_is = en la fila {$y}, columna {$x}, hay {$value}
in_row = en la fila {$y}
row_is = la fila {$y} es {$value}
rows_differ = las filas tienen distinta longitud
letter_not_a_cell = `{$letter}` no es una casilla
heading_arithmetic = gira una orientación con `.left` o `.right`
not_a_heading = {$value} no es una orientación
    .help = escribe N, E, S u O (o W), o bien norte, este, sur u oeste
white_or_black = escribe `white` o `black`, o bien `blanco` o `negro`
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
progress_unit =
    .commands = órdenes
    .steps = pasos
    .cells = casillas
    .positions = posiciones
    .duels = duelos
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
unpack_count = {$names} {$names ->
        [one] nombre no puede
       *[other] nombres no pueden
    } recibir {$items} {$items ->
        [one] elemento
       *[other] elementos
    }
    .help = cada nombre de la izquierda recibe un elemento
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
test_failed = la prueba "{$name}" falló: {$cause}
    .case = falló el caso {$case} de {$times}; el más simple que falla igual tiene
    .run = en esta ejecución tiene
    .replay = para repetirlo, ejecuta el script con `--seed {$seed}`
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
