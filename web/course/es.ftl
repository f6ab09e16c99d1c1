# The words of the course, in Spanish. README.md says how the page uses them.

check-stopped =
    No se pudo terminar la comprobación. Busca por su nombre las variables, las funciones y los bots del ejercicio, así que no
    los renombres. También puede probar tu código con otros casos, y ahí un error o un bucle infinito la detienen.

## Mars Rover

rover = El rover de Marte

rover-straight = Todo recto
    .task =
        Un rover acaba de llegar a Marte y tú lo conduces. Sus órdenes son letras: cada `M` lo hace avanzar una casilla.

        Cambia la última línea para que el rover se detenga en la meta y ejecuta el script.
    .hint = Con `"MM"` avanza dos casillas. Cuenta las casillas que hay hasta la meta, sin contar la de partida.
rover-straight-start = Cada M es un movimiento.

rover-obstacles = Entre las rocas
    .task =
        Con `L` el rover gira a su izquierda y con `R` a su derecha, sin salir de su casilla. Si encuentra un obstáculo, se
        detiene y descarta las órdenes que le quedaban.

        Llévalo hasta la meta esquivando los obstáculos.
    .hint =
        La izquierda y la derecha son las del rover, no las tuyas: imagina que vas dentro. Añade unas pocas letras cada vez y
        ejecuta el script para ver dónde estás.
rover-obstacles-start = Puedes separar las letras con espacios para leerlas mejor.

rover-stairs = Dilo una sola vez
    .task =
        Enviar mensajes a Marte es caro, así que deja que repita el programa: `"MR" * 3` equivale a `"MRMRMR"`.

        Sube la escalera hasta la meta. En tu script puedes escribir como máximo 12 letras de órdenes.
    .hint = Busca las órdenes de un solo escalón, de modo que el rover acabe mirando hacia donde empezó. Luego cuenta los escalones.
rover-stairs-start = Así empieza el primer escalón.

rover-spiral = Mira antes de avanzar
    .task =
        En Marte, un rover tiene que decidir solo. `is_free()` le dice si puede avanzar, y con
        `if … {"{"} … {"}"} else {"{"} … {"}"}` elige entre dos acciones: una si se cumple la condición y otra si no.

        Completa `explore` para que el rover llegue al centro de cualquier espiral que gire en este sentido. La comprobación
        también usa espirales que no has visto.
    .hint = Sigue el pasillo con el dedo. ¿Qué haces mientras el camino está libre? ¿Y cada vez que no lo está?
rover-spiral-start = El bucle repite esto hasta que el rover llega a la meta.
rover-is-free = ¿Hay una casilla delante del rover, y está libre?

rover-maze = Cualquier laberinto
    .task =
        La regla que resolvía la espiral se pierde en un laberinto, porque no entra en los pasillos laterales.

        Reescribe `escape` para que el rover encuentre la meta en cualquier laberinto. La comprobación usa cinco. En todos, el
        rover empieza abajo a la izquierda y ningún pasillo forma un anillo.
    .hint =
        En un laberinto a oscuras podrías apoyar una mano en la pared y no despegarla nunca. ¿Hacia dónde probarías primero en
        cada casilla? ¿Y después? El rover puede girar para mirar y luego deshacer el giro.
rover-maze-start = Para la espiral bastaba con esta regla.
rover-maze-solution =
    Sigue la pared derecha:
    prueba a la derecha, de frente, a la izquierda y atrás.

rover-arrived = El rover llegó a la meta en { $moves } movimientos.
rover-all-maps = Tu rover encontró la meta en los { $maps } mapas, y eso que solo habías visto el primero.
rover-still = El rover no salió de su casilla. ¿Qué letra lo hace avanzar?
rover-short = El rover se detuvo en { $cell }, con la meta justo enfrente. ¿Cuántas casillas le faltan?
rover-went-past = El rover pasó por la meta y siguió hasta { $cell }. Tiene que detenerse en ella.
rover-blocked = Un obstáculo detuvo al rover en { $cell }. Fíjate hacia dónde mira. ¿Dónde tendría que haber girado?
rover-at-edge = El rover terminó en { $cell }, frente al borde, y no puede cruzarlo. ¿Dónde tendría que haber girado?
rover-elsewhere = El rover terminó en { $cell }, que no es la meta. Mira la repetición y busca el primer movimiento que no querías hacer.
rover-circling = El rover pasa una y otra vez por las mismas casillas. Mira la repetición. ¿Por qué abertura no entra nunca?
rover-other-map = Tu rover resuelve el primer mapa, pero en este terminó en { $cell }. ¿Decide según lo que ve?
rover-too-long = El rover llega, pero escribiste { $letters } letras de órdenes y el límite es { $most }. ¿Qué parte se repite siempre?
rover-moved = El rover tiene que empezar en { $start } y recorrer el camino desde ahí.
rover-map-changed = En Marte no puedes mover las rocas, la meta ni los bordes. Deja el mapa como estaba y cambia solo las órdenes.
rover-not-one = En esta misión tiene que haber exactamente un rover en la meseta cuando termina el script.

## Langton's Ant

ant = La hormiga de Langton

ant-white = Dos pasos
    .task =
        En una casilla blanca, esta hormiga gira a la derecha, pinta la casilla de negro y avanza una casilla. Eso es un paso.

        ¿Dónde estará después de 2 pasos? Piénsalo y escribe la casilla como `(columna, fila)`. Las dos se cuentan desde 0,
        empezando arriba a la izquierda.
    .hint = La hormiga primero gira y después avanza. Ahora mira hacia arriba: ¿hacia dónde mirará tras girar a la derecha?
ant-white-start = Cambia esto por tu predicción.
ant-white-solution = Gira al este y avanza a (3, 2). Después gira al sur y baja.

ant-black = Casillas negras
    .task =
        En una casilla negra la hormiga hace lo contrario: gira a la izquierda, pinta la casilla de blanco y avanza. Ya conoces su
        regla completa.

        Predice en qué casilla estará después de 7 pasos y con qué orientación: `norte`, `este`, `sur` u `oeste`.
    .hint =
        Dibuja la cuadrícula en un papel y cambia el color de cada casilla cuando la hormiga salga de ella. Volverá a pasar por
        casillas que ya cambió.
ant-black-start = Cambia la posición y la orientación por tu predicción.
ant-black-solution =
    Por el camino pasa por (1, 2), (1, 1),
    (2, 1), (2, 2), (1, 2) y (1, 3).

ant-steer = Guía a la hormiga
    .task =
        A la hormiga no puedes darle órdenes, pero sí puedes pintar el suelo antes de que salga.

        Empieza en (1, 4), mirando al norte. Elige las casillas negras para que después de 6 pasos esté en (4, 1).
    .hint =
        La hormiga tiene que ir tres casillas a la derecha y tres hacia arriba, y gira en cada paso. Dibuja un camino así. ¿En
        cuáles de sus casillas el giro es a la izquierda?
ant-steer-start = Las casillas negras, separadas por comas: [(0, 0), (3, 5)]
ant-steer-solution =
    La hormiga sube en escalera y gira a la
    izquierda en una de cada dos casillas.

ant-count = Que cuente el programa
    .task =
        La hormiga también borra casillas, así que 50 pasos dejan muchas menos de 50 casillas negras. `grid.count` dice cuántas
        hay, y `step ant` da un solo paso.

        Haz que `steps_until(count)` devuelva cuántos pasos hacen falta para que haya `count` casillas negras por primera vez.
    .hint =
        No sabes de antemano cuántos pasos serán, así que repite un paso mientras falten casillas.
        `while … {"{"} … {"}"}` repite algo mientras se cumpla su condición.
ant-count-start =
    Esto solo sería correcto si cada
    paso añadiera una casilla negra.

ant-highway = Un atajo a la autopista
    .task =
        Tras casi 10 000 pasos de caos, la hormiga empieza de pronto a construir un camino recto, llamado autopista. Nadie ha
        encontrado un dibujo de casillas negras que lo impida para siempre, pero con algunos empieza mucho antes.

        Encuentra como máximo dos casillas negras con las que la autopista empiece antes del paso 250.
    .hint =
        Adivinando tardarías todo el día: prueba con bucles todos los pares de casillas que estén a dos columnas y dos filas de
        (0, 0), o menos. Bastan 1000 pasos por intento. `highway_with` devuelve `empty` si aún no hay autopista y, si la hay,
        un valor con el campo `.start`.
ant-highway-start = Aquí van tus casillas, por ejemplo [(3, 0), (-1, 2)]
ant-highway-with =
    Suelta una hormiga nueva entre estas casillas
    negras y devuelve su autopista, o `empty`.
ant-highway-solution = Prueba todos los pares de casillas cercanas a la hormiga.

ant-predicted = Sí, la hormiga termina en { $cell }. Mira en la repetición cómo llega.
ant-stepped = Este ejercicio es para pensarlo. Quita `step` del script: la hormiga caminará cuando aciertes.
ant-not-a-cell = `position` tiene que ser una casilla, es decir, dos números entre paréntesis, como `(0, 4)`.
ant-at-start = Ahí es donde empieza la hormiga. ¿Dónde está { $steps } pasos después?
ant-upside-down = Ahí no. Revisa cómo cuentas las filas: la fila 0 es la de arriba y los números crecen hacia abajo.
ant-row-first = Ahí no. Revisa el orden de los números: primero va la columna y después la fila.
ant-one-step-off = La hormiga pasa por esa casilla, pero no en el paso { $steps }. Cuenta otra vez: un giro y un avance son un solo paso.
ant-mirrored = Ahí terminaría una hormiga que confundiera la izquierda con la derecha. Imagina que caminas en su lugar.
ant-elsewhere = La hormiga no termina en { $cell }. Haz cada paso despacio: mira el color, gira, cambia el color y avanza.
ant-not-a-heading = La casilla es correcta. `heading` tiene que ser `norte`, `este`, `sur` u `oeste`.
ant-heading = La casilla es correcta, pero la orientación no. ¿Hacia dónde avanzó la hormiga en su último paso?
ant-not-cells = `cells` tiene que ser una lista de casillas, como `[(0, 0), (3, 5)]`.
ant-steered = Después de { $steps } pasos la hormiga está en { $target }, tal como lo planeaste.
ant-off-target =
    Después de { $steps } pasos la hormiga está en { $cell }, no en { $target }. Mira la repetición. ¿En qué casilla gira por
    primera vez hacia donde no debe?
ant-only-cells =
    Tu hormiga llega, pero no solo gracias a `cells`. Con esas casillas y desde la salida original, después de { $steps } pasos
    está en { $cell }.
ant-counted = Todas las cuentas son correctas. Acabas de responder una pregunta con una simulación.
ant-no-count = `steps_until({ $count })` tiene que devolver un número de pasos con `return`.
ant-too-early =
    `steps_until({ $count })` devolvió { $answer }, pero en ese momento el número de casillas negras es solo { $found }. La
    hormiga tiene que seguir.
ant-too-late =
    `steps_until({ $count })` devolvió { $answer }, pero el número de casillas negras ya había llegado a { $count }. Detente la
    primera vez que ocurra.
ant-hurried = La autopista empieza en el paso { $start } y no en el 9977. Adivinando, habría sido muy difícil lograrlo.
ant-too-many = Pintaste { $count } casillas y el máximo es { $most }.
ant-no-highway = Con estas casillas sigue sin haber autopista después de { $steps } pasos. Prueba otras, o haz que las pruebe un bucle.
ant-slow-highway =
    La autopista empieza en el paso { $start } y tiene que empezar antes del { $deadline }. ¿Y si un bucle probara las casillas
    por ti?

## Checkmate

chess = Jaque mate

chess-check = ¡Jaque!
    .task =
        Un rey está en jaque cuando una pieza lo ataca. La torre ataca a lo largo de su fila y de su columna.

        Juegas con blancas. Da jaque en una jugada. Escribe la casilla de la que sale la pieza y la casilla a la que va:
        `play "g1-h1"` movería tu rey.
    .hint = La torre está en `b2`. ¿Adónde puede ir para quedar en la misma columna que el rey negro, o en la misma fila?
chess-check-start = Escribe tu jugada entre las comillas.

chess-mate = Mate en una
    .task =
        El jaque mate es un jaque sin salida. La dama se mueve por filas, columnas y diagonales, y el rey ataca las casillas
        que tiene al lado.

        Da jaque mate en una jugada. Cuidado: si las negras no pueden mover pero no están en jaque, la partida acaba en tablas.
    .hint = Tu rey ya vigila dos de las tres casillas que rodean al rey negro. ¿Qué jaque ataca también la tercera?
chess-mate-start = Escribe tu jugada entre las comillas, por ejemplo "c2-c1".

chess-knight = Falta el caballo
    .task =
        Ahora llevas las negras. Tu torre y tu alfil tienen encerrado al rey blanco, pero nadie le da jaque. El caballo salta
        en L: dos casillas en una dirección y una hacia un lado.

        Coloca el caballo de modo que sea jaque mate.
    .hint = El caballo puede dar jaque desde dos casillas. En una de ellas estorba a sus propias piezas.
chess-knight-start = Cambia esta casilla.
chess-knight-solution = En C2 el caballo taparía a la vez a la torre y al alfil.

chess-search = Prueba todas las jugadas
    .task =
        Un programa encuentra el mate probándolo todo. `board.moves` es la lista de jugadas legales, y
        `board.status == checkmate` dice si una funcionó. Para deshacer una jugada, guarda el tablero con `let before = board`
        y vuelve a él con `set board before`.

        Haz que `finish` juegue la jugada que da mate. La comprobación usa cinco posiciones.
    .hint =
        Recorre las jugadas con `for move in board.moves` y haz cada una con `play`. Si da mate, termina con `return`; si no,
        deshazla.
chess-search-start = Una de estas jugadas da mate. Encuéntrala y déjala hecha.

chess-two = Mate en dos
    .task =
        Las blancas tienen una jugada tras la cual dan mate en una, respondan lo que respondan las negras. Encuéntrala y haz
        solo esa jugada.

        Puedes pensarla, o escribir una búsqueda como la anterior que mire más lejos.
    .hint =
        La jugada no es un jaque. ¿A qué casillas huye el rey negro, y cuál de tus piezas podría vigilarlas mejor? Una búsqueda
        necesita tres bucles, uno dentro de otro: tu jugada, la respuesta y tu mate.
chess-two-start =
    Escribe entre las comillas solo la primera
    jugada de las blancas, por ejemplo "g7-g1".
chess-two-solution = A Re8 sigue Dg8; a Rc8, Df8; y a una jugada de peón, Dd7 o Df8.

chess-gave-check = ¡Jaque! Las negras tienen que responder de inmediato.
chess-mated = ¡Jaque mate! El rey está atacado y no tiene salida.
chess-forced = Esa es la jugada. Las negras tienen { $replies } respuestas, y después de cualquiera das mate.
chess-all-positions = Tu función encontró el mate en las { $positions } posiciones. Los programas de ajedrez parten de esta misma idea.
chess-no-move = No hay ninguna jugada hecha en el tablero.
chess-several-moves = Haz una sola jugada. La respuesta de las negras la elige la comprobación.
chess-not-undone = En el tablero quedaron hechas varias jugadas. Deshaz cada una antes de probar la siguiente.
chess-changed = Esta ya no es la posición del problema. Deja las piezas donde estaban al empezar.
chess-asked = `mate_in` pensaría por ti. Quítalo y encuentra la jugada por tu cuenta.
chess-one-knight = Añade exactamente una pieza: un caballo negro.
chess-no-check = Ninguna pieza ataca al rey, así que no está en jaque. ¿Desde qué casillas podrías atacarlo?
chess-stalemate = El rey no puede moverse, pero no está en jaque. Es rey ahogado, y la partida acaba en tablas.
chess-escaped = Es jaque, pero el rey escapa a { $to }. Esa casilla también tiene que estar atacada.
chess-parried = Es jaque, pero la pieza de { $from } lo evita yendo a { $to }.
chess-defended = Las negras responden de { $from } a { $to }, y entonces no tienes mate en una. ¿Cómo podrías impedir esa defensa?
chess-other-position = Tu función da mate en la primera posición, pero en esta no. ¿Prueba todas las jugadas?

## Rocket Bots

rockets = Rocket Bots

rockets-hit = Despegue
    .task =
        Cada bando dispara desde tres ranuras. Las tuyas son las de abajo. En cada turno, un cohete hace un movimiento de su
        ruta, y explota donde la ruta se acaba.

        Cambia la ruta, `route`, para que el cohete destruya la ranura central del rival.
    .hint = Cuenta las filas. Las ranuras del rival están un movimiento más allá de la última.
rockets-hit-start = up * 7 son siete movimientos hacia arriba.

rockets-detour = Esquiva el fuego
    .task =
        Una explosión arde durante seis turnos y destruye cualquier cohete que entre en ella. El rival puso una en tu camino.

        Un cohete también puede subir en diagonal, hacia la izquierda con `up_left` y hacia la derecha con `up_right`, y `+`
        une los tramos de una ruta. Cambia `route` para destruir la ranura central del rival.
    .hint = Sal de la columna central antes del fuego y vuelve a ella después. Un movimiento en diagonal también sube una fila.
rockets-detour-start = Una ruta de varios tramos se escribe así: up * 2 + up_left

rockets-defend = Un muro de fuego
    .task =
        Ahora ataca el rival, y tienes un solo cohete para defenderte. Recuerda que explota donde acaba su ruta y que arde
        durante seis turnos.

        Elige su ruta (`route`) y desde qué ranura sale (`launcher`) para no perder ninguna de las tuyas.
    .hint =
        Avanza la repetición turno a turno y anota dónde está el cohete rival en cada uno. Tu fuego tiene que estar en su
        ruta, ya encendido cuando llegue y todavía sin apagarse.
rockets-defend-start = Tus ranuras son 0, 1 y 2, de izquierda a derecha.
rockets-defend-solution =
    Explota en (10, 3) en el turno 5, y
    el rival llega ahí en el turno 7.

rockets-bot = Tu primer bot
    .task =
        Un bot juega un duelo entero por ti. Cada dos turnos hay una tanda, en la que puede lanzar un cohete.
        `arena.volley` cuenta las tandas: 0, 1, 2, etc. Ganas un punto por cada ranura que conservas y otro por cada una que
        destruyes.

        Este bot solo empata con Simple, un bot de un concurso real. Haz que gane.
    .hint =
        Simple siempre dispara por el centro. ¿Y si usaras una ranura distinta cada vez? `arena.volley % 3` es el resto de
        dividir por 3: 0, 1, 2, 0, 1, 2…
rockets-bot-start =
    Esto se ejecuta en cada tanda.
    La arena del concurso tiene nueve filas.

rockets-champion = El campeonato
    .task =
        En el concurso de 2015 participaron doce bots, y ganó Terminator. Casi ninguno mira la arena, pero el tuyo puede
        hacerlo: `arena.find(enemy_rocket)` da las casillas de los cohetes rivales, empezando por el más cercano.

        Queda en primer lugar en un torneo contra los doce.
    .hint =
        Todo ataque tiene que cruzar la fila 0, entre las columnas 5 y 9. Cuando un cohete rival esté en la fila 1 o 2, ponle
        un fuego delante con una ruta de un solo movimiento y termina con `return`. Cuando no haya ninguno, ataca por los
        lados, que pocos bots defienden.
rockets-champion-start = Hay un cohete rival en la columna x y la fila y. ¿Es un peligro?
rockets-champion-solution = Enciende un fuego en la casilla de la fila 0 a la que se dirige.

rockets-destroyed = ¡Impacto directo, en { $moves } movimientos!
rockets-only-route =
    En tu script la ranura cae, pero no cae al disparar `route` desde la ranura 1, como al principio. Cambia solo `route` y deja
    las demás líneas como estaban.
rockets-only-one-shot =
    En tu script tus ranuras se salvan, pero no frente al disparo original del rival. Cambia solo `route` y `launcher`, y deja
    las demás líneas como estaban.
rockets-short = La ruta se acabó en { $cell }, y el cohete explotó ahí. ¿Cuánto le faltaba para llegar a la ranura?
rockets-missed = El cohete salió de la arena por la columna { $column }. La ranura central del rival está al final de la columna 7.
rockets-other-slot = Le diste a una ranura, pero no a la central, que está al final de la columna 7.
rockets-own-slot = ¡Ay! El cohete destruyó una de tus propias ranuras. Su primer movimiento debería ser hacia arriba.
rockets-burnt = Tu cohete chocó con el del rival o con su fuego. ¿Puede pasar por un lado?
rockets-stopped = El cohete rival no llegó, y todas tus ranuras siguen en pie.
rockets-no-fire = Tu cohete salió de la arena y el del rival pasó. Para dejar un fuego, la ruta tiene que acabar dentro.
rockets-off-route = Tu cohete explotó en { $cell }, pero el del rival no pasa por ahí. Síguelo en la repetición.
rockets-too-early =
    { $cell } es un buen lugar, pero tu fuego se enciende en el turno { $turn } y ya está apagado cuando llega el rival, en el
    turno { $arrival }.
rockets-too-late =
    { $cell } está en la ruta del rival, pero su cohete pasa en el turno { $arrival } y tu fuego no se enciende hasta el
    turno { $turn }.
rockets-borrowed = Ese es uno de los clásicos. `Mine` tiene que ser un bot escrito por ti.
rockets-won = Tu bot le gana a Simple por { $mine } a { $theirs }.
rockets-drew = Empate a { $mine } puntos. Mira la repetición. ¿Qué ranuras de Simple no atacas nunca?
rockets-lost = Simple gana por { $theirs } a { $mine }. Mira la repetición. ¿Dónde terminan tus cohetes?
rockets-champion-crowned = Primer puesto, con { $points } puntos, por delante de { $runner_up }. Superaste a todos los bots de 2015.
rockets-placed =
    Tu bot queda en el puesto { $rank } de 13. Gana { $winner }, con una ventaja de { $gap } sobre ti. Este es un duelo contra
    { $hardest }, uno de tus rivales más difíciles. ¿Por dónde pasan sus cohetes?
