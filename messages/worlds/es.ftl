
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
