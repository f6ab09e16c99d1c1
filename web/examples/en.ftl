# The titles of the examples, and their comments. ../course/README.md says how the page uses them.

opening =
    An ant turns left or right by the colour under it.
    Try 100_000 steps, or another rule, such as "LLRR".

bot-volley =
    This runs every second turn, and may fire one rocket.
    Your slots are 0, 1 and 2.
bot-look =
    arena.find(enemy_rocket) gives the cells of the
    enemy's rockets, nearest first. A short route,
    such as up, leaves a fire that stops them.

rover-dragon = A dragon curve
rover-dragon-fold =
    Fold a strip of paper in half seven times, and open every crease
    to a right angle. These are the turns along it.
rover-shortest = The shortest way through a maze
rover-shortest-map = Redraw the maze: a # is an obstacle, and G is the goal.
rover-shortest-search =
    A breadth-first search visits the nearest
    cells first, so each route is a shortest one.
rover-test = A test that finds a bug
rover-test-claim =
    This should bring a rover back to where
    it began. It has a bug. Can you mend it?
rover-test-shrink =
    kata tries random commands, and
    shrinks a failure to a simple one.

ant-highway = The highway
ant-highway-rule =
    Right on white, left on black, and flip the cell. After
    nearly 10,000 steps of chaos, the ant builds a road for ever.
ant-symmetry = A symmetric ant
ant-symmetry-rule =
    A rule has a turn for each colour, and
    each visit gives a cell its next colour.
ant-triangle = An ant that builds a triangle
ant-triangle-rule =
    This one has twelve colours.
    Change a single letter, and see what is left of the triangle.

chess-mate = Why is this mate?
chess-mate-move = Move a black piece, and see whether the king gets away.
chess-opera = The Opera Game
chess-opera-game =
    Paul Morphy against the Duke of Brunswick
    and Count Isouard, Paris, 1858.
chess-puzzle = Solve a mate in two
chess-puzzle-solve = mate_in tries every defence. Here it finds a smothered mate.

rockets-shots = Rockets by hand
rockets-shots-paths =
    Each side fires every second turn.
    A rocket explodes where its route ends.
rockets-duel = A duel
rockets-duel-bot = This bot attacks round the left side, from each slot in turn.
rockets-tournament = The contest of 2015
rockets-tournament-play =
    The twelve bots of the contest play one
    another, and then two of the best meet again.
