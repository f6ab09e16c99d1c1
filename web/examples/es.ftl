# The titles of the examples, and their comments, in Spanish. ../course/README.md says how the page uses them.

opening =
    Una hormiga gira según el color que pisa.
    Prueba con 100_000 pasos, o con otra regla, como "LLRR".

bot-volley =
    Esto se ejecuta cada dos turnos y puede disparar un cohete.
    Tus ranuras son 0, 1 y 2.
bot-look =
    arena.find(enemy_rocket) da las casillas de los
    cohetes rivales, del más cercano al más lejano. Una
    ruta corta, como up, deja un fuego que los detiene.

rover-dragon = La curva del dragón
rover-dragon-fold =
    Dobla una tira de papel por la mitad siete veces y abre cada
    pliegue en ángulo recto. Estos son los giros que quedan.
rover-shortest = El camino más corto de un laberinto
rover-shortest-map = Cambia el laberinto: cada # es un obstáculo y G es la meta.
rover-shortest-search =
    La búsqueda en anchura visita primero las
    casillas más cercanas, así que da rutas mínimas.
rover-test = Una prueba que descubre un error
rover-test-claim =
    Esto debería devolver al rover a su punto de
    partida, pero tiene un error. ¿Puedes corregirlo?
rover-test-shrink =
    kata prueba órdenes al azar y, si falla
    un caso, lo reduce a uno sencillo.

ant-highway = La autopista
ant-highway-rule =
    A la derecha en blanco, a la izquierda en negro, y
    la casilla cambia de color. Tras casi 10 000 pasos
    de caos, la hormiga construye un camino sin fin.
ant-symmetry = Una hormiga simétrica
ant-symmetry-rule =
    La regla tiene un giro para cada color, y con
    cada visita la casilla pasa al color siguiente.
ant-triangle = Una hormiga que construye un triángulo
ant-triangle-rule =
    Esta tiene doce colores.
    Cambia una sola letra y mira qué queda del triángulo.

chess-mate = ¿Por qué es mate?
chess-mate-move = Cambia de casilla una pieza negra y mira si el rey escapa.
chess-opera = La partida de la Ópera
chess-opera-game =
    Paul Morphy contra el duque de Brunswick
    y el conde Isouard, París, 1858.
chess-puzzle = Resuelve un mate en dos
chess-puzzle-solve =
    mate_in prueba todas las defensas.
    Aquí encuentra el mate de la coz.

rockets-shots = Cohetes a mano
rockets-shots-paths =
    Cada bando dispara cada dos turnos.
    Un cohete explota donde se acaba su ruta.
rockets-duel = Un duelo
rockets-duel-bot =
    Este bot ataca por la izquierda,
    cada vez desde una ranura distinta.
rockets-tournament = El concurso de 2015
rockets-tournament-play =
    Los doce bots del concurso juegan todos contra
    todos, y luego se enfrentan dos de los mejores.
