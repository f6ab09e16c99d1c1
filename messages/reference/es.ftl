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
