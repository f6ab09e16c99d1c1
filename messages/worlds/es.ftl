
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
    .no_such_colour = esta turmita no tiene ese color
    .colours = sus colores van de 0 a {$last}
    .no_such_state = esta turmita no tiene ese estado
    .states = sus estados van de 0 a {$last}
    .halts = kata no puede ejecutar turmitas que se detienen, como hace el giro 0
    .splits = kata no puede ejecutar turmitas que se dividen, como hace una suma de giros
    .hexagonal = kata no puede ejecutar turmitas hexagonales
    .bad_turn = esto no es un giro
    .absolute = kata no puede ejecutar turmitas absolutas, que se mueven según los puntos cardinales
    .too_many_states = esta lista tiene más de {$most} estados
    .too_many_colours = esta lista tiene más de {$most} colores
    .too_many_numbers = esta lista tiene más de {$most} números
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
fen_no_pawn_passed = ningún peón de las {$mover} puede acabar de pasar por {$square}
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
    .checkmate = la partida terminó: las {$side} recibieron jaque mate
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
    .nobody_on_file = desde la columna {$file}, {$none} llega a {$to}
    .nobody_on_rank = desde la fila {$rank}, {$none} llega a {$to}
    .no_piece = ninguna pieza de las {$side}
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
