# The words of the course. README.md says how the page uses them.

check-stopped =
    The check could not finish. It looks for the exercise's variables, functions and bots by name, so do not rename them. It
    may also try your code on other cases, where an error or an endless loop stops it.

## Mars Rover

rover = Mars Rover

rover-straight = Straight ahead
    .task =
        A rover has landed on Mars, and you are its driver. It obeys letters: each `M` moves it one cell forward.

        Change the last line so that the rover stops on the goal, and run the script.
    .hint = `"MM"` moves it two cells. Count the cells up to the goal, but not the one that the rover starts on.
rover-straight-start = Each M is one move.

rover-obstacles = Round the rocks
    .task =
        `L` turns the rover to its left and `R` to its right, without leaving its cell. If it meets an obstacle it stops, and
        skips the rest of its commands.

        Drive it round the obstacles to the goal.
    .hint =
        Left and right are the rover's, not yours: imagine sitting in it. Add a few letters at a time, and run the script to
        see where you are.
rover-obstacles-start =
    Spaces between the letters are
    allowed, and help you to read them.

rover-stairs = Say it once
    .task =
        Messages to Mars are expensive, so let the computer do the repeating: `"MR" * 3` means `"MRMRMR"`.

        Climb the stairs to the goal. Your script may spell out 12 command letters at most.
    .hint =
        Find the commands for one stair, so that the rover ends up facing the way that it began. Then count the stairs.
rover-stairs-start = This is the start of the first stair.

rover-spiral = Look before you move
    .task =
        A rover on Mars has to decide for itself. `is_free()` tells it whether it can move forward, and
        `if … {"{"} … {"}"} else {"{"} … {"}"}` chooses between two things to do.

        Complete `explore` so that the rover reaches the middle of any spiral that winds this way. The check also tries
        spirals that you have not seen.
    .hint = Follow the corridor with your finger. What do you do while the way is free? What do you do every time that it is not?
rover-spiral-start = The loop repeats this until the rover is on the goal.
rover-is-free = Is there a cell in front of the rover, with nothing on it?

rover-maze = Any maze
    .task =
        The rule that solved the spiral gets lost in a maze, because it walks past the side passages.

        Rewrite `escape` so that the rover finds the goal in any maze. The check tries five. In each, the rover starts at the
        bottom left, and no passage leads round in a ring.
    .hint =
        In a dark maze, you could keep one hand on the wall and never let go. Which way would you try first at each cell, and
        which next? The rover can turn to look, and then turn back.
rover-maze-start = This rule was enough for the spiral.
rover-maze-solution =
    Keep the wall on the right:
    try right, then ahead, then left, then back.

rover-arrived = The rover is on the goal, after { $moves } moves.
rover-all-maps = Your rover found the goal on all { $maps } maps, and you saw only the first.
rover-still = The rover has not left its cell. Which letter moves it?
rover-short = The rover stopped at { $cell }, with the goal straight ahead. How many cells are left?
rover-went-past = The rover crossed the goal and drove on to { $cell }. It has to stop there.
rover-blocked = An obstacle stopped the rover at { $cell }. Look at the way that it is facing. Where should it have turned?
rover-at-edge = The rover ended at { $cell }, facing the edge, which it cannot cross. Where should it have turned?
rover-elsewhere = The rover ended at { $cell }, which is not the goal. Play the replay, and find the first move that you did not mean.
rover-circling = The rover visits the same cells again and again. Play the replay. Which opening does it never take?
rover-other-map = Your rover solves the first map, but on this one it ended at { $cell }. Does it decide by what it sees?
rover-too-long =
    The rover gets there, but you wrote { $letters } command letters, and the limit is { $most }. Which part is the same every
    time?
rover-moved = The rover has to start at { $start }, and get from there by driving.
rover-map-changed = You cannot move rocks, goals or edges on Mars. Put the map back as it was, and change only the driving.
rover-not-one = This mission needs exactly one rover on the plateau when the script ends.

## Langton's Ant

ant = Langton's Ant

ant-white = Two steps
    .task =
        On a white cell, this ant turns right, paints the cell black, and moves one cell forward. That is one step.

        Where will it be after 2 steps? Work it out in your head, and write the cell as `(column, row)`. Both count from 0 at
        the top left.
    .hint = The ant turns first and moves afterwards. It faces up, so which way does it face after a right turn?
ant-white-start = Replace this with your prediction.
ant-white-solution =
    It turns east and moves to (3, 2).
    Then it turns south and moves down.

ant-black = Black cells
    .task =
        On a black cell the ant does the opposite: it turns left, paints the cell white, and moves forward. You now know its
        whole rule.

        Predict its cell after 7 steps, and its heading: `north`, `east`, `south` or `west`.
    .hint =
        Draw the grid on paper, and change each cell's colour as the ant leaves it. It will come back to cells that it has
        changed.
ant-black-start = Replace these with your prediction.
ant-black-solution =
    It visits (1, 2), (1, 1), (2, 1),
    (2, 2), (1, 2) and (1, 3) on the way.

ant-steer = Steer the ant
    .task =
        You cannot give the ant orders, but you can paint the ground before it sets off.

        It starts at (1, 4), facing north. Choose the black cells so that after 6 steps it stands on (4, 1).
    .hint =
        The ant has to go three cells right and three up, and it turns at every step. Draw such a route. At which of its cells
        is the turn a left one?
ant-steer-start = The black cells, with commas between them: [(0, 0), (3, 5)]
ant-steer-solution =
    The ant climbs like a staircase, and
    turns left on every second cell.

ant-count = Let the computer count
    .task =
        The ant also wipes cells clean, so 50 steps leave far fewer than 50 black cells. `grid.count` says how many there are,
        and `step ant` takes a single step.

        Make `steps_until(count)` return how many steps it takes until, for the first time, `count` cells are black.
    .hint =
        You do not know the number of steps beforehand, so repeat one step for as long as cells are missing.
        `while … {"{"} … {"}"}` repeats for as long as its condition is true.
ant-count-start = This would be right only if every step added a black cell.

ant-highway = A short cut to the highway
    .task =
        After nearly 10,000 steps of chaos, the ant suddenly starts to build a straight road, called a highway. Nobody has
        found a pattern of black cells that stops it for ever, but some make it start much sooner.

        Find at most two black cells with which the highway starts before step 250.
    .hint =
        Guessing will take all day, so let loops try every pair of cells up to two columns and rows from (0, 0). 1000 steps
        are enough for each try. `highway_with` gives `empty` if there is no highway yet, and otherwise a value with a `.start`.
ant-highway-start = Your cells go here, as in [(3, 0), (-1, 2)]
ant-highway-with =
    Runs a new ant among these black cells,
    and gives its highway, or `empty`.
ant-highway-solution = Tries every pair of cells near the ant.

ant-predicted = Yes, the ant ends on { $cell }. Play the replay to watch it get there.
ant-stepped = This one is for your head. Take `step` out of the script: the ant will walk when your prediction is right.
ant-not-a-cell = `position` has to be a cell, which is two numbers in brackets, such as `(0, 4)`.
ant-at-start = That is where the ant starts. Where is it { $steps } steps later?
ant-upside-down = Not there. Check the way that you count rows: row 0 is at the top, and the numbers grow downwards.
ant-row-first = Not there. Check the order of your numbers: the column comes first, and then the row.
ant-one-step-off = The ant does pass that cell, but not at step { $steps }. Count again: a turn and a move make one step.
ant-mirrored = An ant that mixed up left and right would end there. Imagine walking where it walks.
ant-elsewhere = The ant does not end on { $cell }. Take each step slowly: look at the colour, turn, change the colour, move.
ant-not-a-heading = The cell is right. `heading` has to be `north`, `east`, `south` or `west`.
ant-heading = The cell is right, but the heading is not. Which way did the ant go in its last move?
ant-not-cells = `cells` has to be a list of cells, such as `[(0, 0), (3, 5)]`.
ant-steered = After { $steps } steps the ant is on { $target }, just as you planned.
ant-off-target =
    After { $steps } steps the ant is on { $cell }, and not on { $target }. Play the replay. On which cell does it first turn
    the wrong way?
ant-only-cells =
    Your ant gets there, but not only because of `cells`. With those alone, from the given start, it is on { $cell } after
    { $steps } steps.
ant-counted = Every count is right. You have just answered a question with a simulation.
ant-no-count = `steps_until({ $count })` has to `return` a number of steps.
ant-too-early =
    `steps_until({ $count })` gave { $answer }, but by then the count of black cells is only { $found }. The ant has to go on.
ant-too-late =
    `steps_until({ $count })` gave { $answer }, but the count of black cells reached { $count } before that. Stop the first
    time that it does.
ant-hurried = The highway starts at step { $start }, and not at 9977. Your search found what guessing hardly could.
ant-too-many = You painted { $count } cells, and { $most } is the most that you may.
ant-no-highway = With these cells there is still no highway after { $steps } steps. Try others, or have a loop try them.
ant-slow-highway = The highway starts at step { $start }, and has to start before step { $deadline }. Could a loop try cells for you?

## Checkmate

chess = Checkmate

chess-check = Check!
    .task =
        A king is in check when a piece attacks it. A rook attacks along its row and its column.

        You play white. Give check in one move. Write the square that the piece leaves and the one that it goes to:
        `play "g1-h1"` would move your king.
    .hint = The rook is on `b2`. Where can it go to be in the same column as the black king, or in the same row?
chess-check-start = Your move goes between the quotes.

chess-mate = Mate in one
    .task =
        Checkmate is a check with no way out. A queen moves along rows, columns and diagonals, and a king attacks the squares
        next to it.

        Give checkmate in one move. Take care: if black cannot move but is not in check, the game is only a draw.
    .hint = Your king already guards two of the three squares next to the black king. Which check also attacks the third?
chess-mate-start = Your move goes between the quotes, as in "c2-c1".

chess-knight = The missing knight
    .task =
        Now you are black. Your rook and your bishop have trapped the white king, but nothing gives check. A knight jumps in an
        L: two squares one way and one to the side.

        Place the knight so that it is checkmate.
    .hint = A knight can give check from two squares. On one of them it stands in the way of its own side.
chess-knight-start = Change this square.
chess-knight-solution = On C2 the knight would block both the rook and the bishop.

chess-search = Try every move
    .task =
        A computer finds a mate by trying everything. `board.moves` lists the legal moves, and `board.status == checkmate` says
        whether one has worked. To take a move back, keep the board with `let before = board`, and return to it with
        `set board before`.

        Make `finish` play the mating move. The check tries five positions.
    .hint =
        Go through the moves with `for move in board.moves`. Play each one. If it mates, `return` at once, and if not, take it
        back.
chess-search-start = One of these moves is mate. Find it, and leave it played.

chess-two = Mate in two
    .task =
        White has one move after which every reply by black allows a mate in one. Find it, and play only that move.

        Use your head, or write a search like the last one that looks further ahead.
    .hint =
        The move is not a check. Which squares does the black king run to, and which of your pieces could do more to guard
        them? A search needs three loops, one inside the other: your move, the reply, and your mate.
chess-two-start = Only white's first move goes between the quotes, as in "g7-g1".
chess-two-solution =
    Ke8 allows Qg8, Kc8 allows Qf8,
    and a pawn move allows Qd7 or Qf8.

chess-gave-check = Check! Black has to do something about it at once.
chess-mated = Checkmate! The king is attacked, and there is no way out.
chess-forced = That is the move. Black has { $replies } replies, and you can mate after every one.
chess-all-positions = Your function found the mate in all { $positions } positions. Chess programs begin with this very idea.
chess-no-move = No move has been played on the board yet.
chess-several-moves = Play just one move. The check chooses black's reply.
chess-not-undone = The board has several moves on it. Take each move back before you try the next.
chess-changed = This is no longer the puzzle's position. Leave the given pieces where they were at the start.
chess-asked = `mate_in` would do the thinking for you. Take it out, and find the move yourself.
chess-one-knight = Add exactly one piece, a black knight.
chess-no-check = Nothing attacks the king, so it is not in check. From which squares could it be attacked?
chess-stalemate = The king cannot move, but it is not in check. That is stalemate, which is only a draw.
chess-escaped = It is check, but the king escapes to { $to }. That square has to be attacked too.
chess-parried = It is check, but the piece on { $from } stops it by going to { $to }.
chess-defended = Black replies from { $from } to { $to }, and then you have no mate in one. What would prevent that defence?
chess-other-position = Your function mates in the first position, but not in this one. Does it try every move?

## Rocket Bots

rockets = Rocket Bots

rockets-hit = Lift-off
    .task =
        Each side has three launchers, called slots. Yours are at the bottom. A rocket makes one move of its route each turn,
        and explodes where the route ends.

        Change `route` so that the rocket destroys the enemy's middle slot.
    .hint = Count the rows. The enemy's slots are one move beyond the last.
rockets-hit-start = up * 7 is seven moves upwards.

rockets-detour = Round the fire
    .task =
        An explosion burns for six turns, and destroys any rocket that flies into it. The enemy has put one in your way.

        A rocket can also move `up_left` and `up_right`, and `+` joins the parts of a route. Change `route` so that it
        destroys the enemy's middle slot.
    .hint = Move out of the middle column before the fire, and back into it afterwards. A diagonal move climbs a row too.
rockets-detour-start = A route in parts looks like this: up * 2 + up_left

rockets-defend = A wall of fire
    .task =
        Now the enemy attacks, and you have one rocket to defend with. Remember that it explodes where its route ends, and
        burns for six turns.

        Choose its `route`, and the `launcher` that fires it, so that all your slots survive.
    .hint =
        Step through the replay, and note where the enemy's rocket is on each turn. Your fire has to be on its route, already
        lit when it arrives, and not yet out.
rockets-defend-start = Your slots are 0, 1 and 2, from the left.
rockets-defend-solution =
    It explodes at (10, 3) on turn 5, and
    the enemy arrives there on turn 7.

rockets-bot = Your first bot
    .task =
        A bot plays a whole duel for you. Every second turn is a volley, in which it may fire one rocket. `arena.volley` counts
        the volleys: 0, 1, 2 and so on. You score a point for each slot that you keep, and for each that you destroy.

        This bot only draws with Simple, a bot from a real contest. Make it win.
    .hint =
        Simple only ever fires down the middle. What if you used a different slot each time? `arena.volley % 3` is the
        remainder after dividing by 3: 0, 1, 2, 0, 1, 2…
rockets-bot-start = This runs at every volley. The contest's arena has nine rows.

rockets-champion = Champion
    .task =
        Twelve bots took part in the contest of 2015, and Terminator won. Most of them never look at the arena, but yours can:
        `arena.find(enemy_rocket)` gives the cells of the enemy's rockets, nearest first.

        Finish first in a tournament against all twelve.
    .hint =
        Every attack has to cross row 0, between columns 5 and 9. When an enemy rocket is in row 1 or 2, put a fire in its way
        with a route of one move, and then `return`. When none is, attack round the sides, where few bots defend.
rockets-champion-start = An enemy rocket is in column x and row y. Is it a danger?
rockets-champion-solution = Put a fire on the cell of row 0 that it is heading for.

rockets-destroyed = A direct hit, after { $moves } moves.
rockets-only-route =
    The slot falls in your script, but not when `route` is fired from slot 1 as at the start. Change only `route`, and put the
    other lines back.
rockets-only-one-shot =
    Your slots survive in your script, but not against the enemy's shot as it was at the start. Change only `route` and
    `launcher`, and put the other lines back.
rockets-short = The route ended at { $cell }, so the rocket exploded there. How far is it from there to the slot?
rockets-missed = The rocket left the arena in column { $column }. The enemy's middle slot is at the top of column 7.
rockets-other-slot = You hit a slot, but not the middle one, which is at the top of column 7.
rockets-own-slot = Ouch! The rocket destroyed one of your own slots. Its first move should take it upwards.
rockets-burnt = Your rocket ran into the enemy's, or into its fire. Can it pass by one side?
rockets-stopped = The enemy's rocket never arrived, and all your slots are standing.
rockets-no-fire = Your rocket flew out of the arena, and the enemy's got through. To leave a fire, the route has to end inside.
rockets-off-route = Your rocket exploded at { $cell }, but the enemy's never goes there. Follow it in the replay.
rockets-too-early =
    { $cell } is a good place, but your fire starts on turn { $turn }, and is out when the enemy arrives on turn { $arrival }.
rockets-too-late =
    { $cell } is on the enemy's route, but it passes on turn { $arrival }, and your fire only starts on turn { $turn }.
rockets-borrowed = That is one of the classics. `Mine` has to be a bot of your own.
rockets-won = Your bot beats Simple by { $mine } points to { $theirs }.
rockets-drew = A draw, with { $mine } points each. Play the replay. Which of Simple's slots do you never attack?
rockets-lost = Simple wins by { $theirs } points to { $mine }. Play the replay. Where do your rockets end?
rockets-champion-crowned = First place, with { $points } points, ahead of { $runner_up }. You have beaten the whole field of 2015.
rockets-placed =
    Your bot is in place { $rank } of 13. { $winner } wins, with a lead of { $gap } over you. Here is a duel with
    { $hardest }, one of your hardest opponents. How do its rockets get through?
