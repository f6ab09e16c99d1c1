
## What a plateau refuses

not_a_rover_command = `{$letter}` is not a rover command
plateau_error =
    .no_cells = a plateau needs at least one cell
    .outside = {$point} is outside the plateau, which runs from (0, 0) to {$corner}
    .on_obstacle = there is an obstacle at {$point}
    .on_goal = there is a goal at {$point}
    .on_rover = there is already a rover at {$point}
    .left_outside = a plateau of that size would leave out what stands at {$point}
    .no_such_rover = there is no rover number {$index}
    .too_far = the rover at {$point} has reached the largest coordinate there is

## What a grid refuses

grid_error =
    .outside = {$point} is outside the {$width} by {$height} grid
    .too_far = {$point} is too far out: coordinates end at ±{$most}
    .bad_size = a grid cannot be {$width} by {$height}: a side is from 1 to {$most} cells
    .no_such_colour = there is no colour {$colour}: colours go from 0 to {$last}
    .no_turn = the rule has no turn for colour {$colour}, which is at {$point}
    .too_many_steps = an ant cannot take more than {$most} steps in all
    .too_big_for_rows = the grid is {$width} by {$height}, and its rows can hold at most {$most} cells
    .too_big_for_rle = the grid has {$count} coloured cells, and an RLE file holds at most {$most} in {$mib} MiB
    .rule_too_big = this rule needs {$count} cell values in an RLE file, and Golly has 256
    .shared_cell = two ants stand at {$point}, and a cell of an RLE file holds one

## Rules and turmites

ant_rule =
    .help = write a letter for each colour: `L` left, `R` right, `N` no turn or `U` back, as in "RL"
    .bad_turn = `{$letter}` is not a turn
    .too_long = a rule has at most {$max_colours} colours
    .too_long_help = drop these letters
    .empty = the rule is empty
turmite =
    .shape = a turmite is a list of states, each with a {"{"}new colour, turn, new state{"}"} for every colour, as in '{"{"}{"{"}{"{"}1,2,0{"}"},{"{"}0,8,0{"}"}{"}"}{"}"}'
    .turns = a turn is 1 (none), 2 (right), 4 (back) or 8 (left)
    .uneven = the states differ in their number of colours
    .uneven_help = the first state has {$colours} and this one has {$count}
    .out_of_range = {$part ->
            [colour] this turmite has no such colour
           *[state] this turmite has no such state
        }
    .out_of_range_help = {$part ->
            [colour] its colours go from 0 to {$last}
           *[state] its states go from 0 to {$last}
        }
    .halts = kata cannot run turmites that halt, as turn 0 does
    .splits = kata cannot run turmites that split, as a sum of turns does
    .hexagonal = kata cannot run hexagonal turmites
    .bad_turn = this is not a turn
    .absolute = kata cannot run absolute turmites, which move by the compass
    .too_long = this list has more than {$limit} {$what ->
            [states] states
            [colours] colours
           *[numbers] numbers
        }
    .too_few_numbers = expected three numbers
turmite_expected =
    .at_end = expected {$what} after this
    .found = expected {$what}, found `{$found}`
    .end = the end of the rule
    .number = a number

## Golly's files

rle_header =
    .help = an RLE file starts like `x = 3, y = 2, rule = Langtons-Ant`
    .missing = expected the header of an RLE file
    .bad_number = expected a whole number in range
    .no_pattern = the file has no pattern
rle_macrocell = this is a macrocell file
    .help = save it from Golly as RLE
rle_position = expected x,y
    .help = the top-left cell is written like `#CXRLE Pos=-3,4`
    .outside = check the pattern's size and its `Pos=`
rle_no_rule = the header names no rule, which to Golly means the Game of Life
    .help = end it with `, rule = Langtons-Ant`
rle_shape = kata cannot run ants on {$shape}
    .help = a grid is endless, or a plain torus such as `:T100,80`
    .shifted_torus = a shifted torus
    .plane = a bounded plane
    .klein_bottle = a Klein bottle
    .cross_surface = a cross-surface
    .sphere = a sphere
    .tube = an endless tube
    .other = this kind of grid
rle_rule =
    .too_big_help = use fewer colours or states
    .help = kata runs rules with names like Langtons-Ant, LangtonsAnt_LLRR and Turmite_181181121010
    .unknown = `{$name}` is not the rule of an ant
    .other_family = kata cannot run {$family}
    .absolute = absolute turmites
    .triangular = triangular turmites
    .hexagonal = hexagonal turmites
    .worms = Paterson's worms
    .bad_digits = a turmite's name has three digits for each colour of each state
    .ambiguous = this name does not tell how many colours and states the turmite has
    .ambiguous_help = spell it out on a line above, as in `#C turmite {"{"}{"{"}{"{"}1,2,0{"}"},{"{"}0,8,0{"}"}{"}"}{"}"}`
rle_cell = `{$symbol}` is not a cell
    .help = a cell is `.` or a letter, perhaps after a count; `$` ends a row and `!` the pattern
    .zero = a count cannot be 0
rle_no_end = the pattern has no end
    .help = a pattern ends with `!`, so the file may have been cut short
rle_no_such_value = the rule has no cell value {$value}
    .help = its values go from 0 to {$last}
rle_too_many_cells = the pattern has more than {$max_rle_cells} coloured cells
    .help = save a smaller part of it

## Sides and pieces

# The $side of the messages about chess. They give it an article if it needs one.
chess_side =
    .white = white
    .black = black
# The $role of the messages about chess. To agree with a piece's gender, choose by these words.
chess_role =
    .king = king
    .queen = queen
    .rook = rook
    .bishop = bishop
    .knight = knight
    .pawn = pawn
    .indefinite = a {$role}
    .definite = the {$role}
chess_piece =
    .white = white {$role}
    .black = black {$role}
    .placed = the {$role} on {$square}

## What a board refuses

square_taken = {$square} already holds a {$piece}
    .label = taken
    .help = a square holds one piece, so choose another
    .other = the {$piece} was placed here
second_king = {$side} already has a king, on {$square}
    .label = a second king
    .help = a side has one king at most; `set pieces` begins a new position
pawn_on_end_rank = a pawn cannot stand on {$square}
    .help = pawns stand on ranks 2 to 7
search_too_deep = a search looks at most {$most} moves ahead
    .label = this is {$depth}
    .help = use {$most} or less; each move multiplies the work
no_king = {$side} has no king
    .to_move = {$side} is to move
    .to_be_mated = {$side} is the side to be mated
    .empty_board = the board is empty: fill it with `set pieces`, `set board` or `play`
    .pass_the_turn = place a {$king}, or write `set turn {$other}`
    .place_one = place one, as in `place {$colour} king at {$square}`
waiting_side_in_check = {$waiting} is in check from {$attacker}, yet {$turn} is to move
    .both = both kings cannot be in check at once
    .in_fen = write `{$letter}` after the pieces if {$waiting} is to move
    .in_script = write `set turn {$colour}` if {$waiting} is to move

## FEN

chess_variant = only standard chess can be played, and this is {$shown}
    .help = kata plays no variant of chess
fen_second_position = a second position begins here
    .help = a board takes one position; to read many, loop over `input().lines()`
fen_empty = it is empty
    .help = a game starts at {$start}
fen_extra_field = a FEN ends after its sixth field
fen_ranks = a board has 8 ranks, and this has {$count}
    .help = write the ranks from 8 down to 1, with only `/` between them
fen_two_digits = two digits stand in a row
    .help = count a run of empty squares with one digit
fen_rank_width = a rank has 8 squares, and rank {$rank} has {$width}
    .help = a letter is one square, and a digit counts empty ones
fen_bad_piece = this is neither a piece nor a count of empty squares
    .help = a FEN always uses KQRBNP for white, kqrbnp for black, and the digits 1 to 8
fen_bad_turn = this is not a side to move
    .help = write `w` or `b`
fen_chess960 = these are the castling rights of Chess960, which kata cannot play
    .help = write `-` to go on without castling
fen_bad_castling = this is not a right to castle
    .help = write some of `KQkq`, or `-` for none; Chess960 is not played
fen_castling_twice = this right to castle is given twice
fen_bad_en_passant = this is not an en passant square
    .help = write the square that a pawn has just passed over, or `-` for none
fen_bad_counter = {$name} is a number from 0 to {$max_counter}
    .halfmoves = the halfmove clock
    .moves = the move number
    .help = end the FEN with `0 1`, or leave both counters out
fen_cannot_castle = {$side} cannot castle without {$piece} on {$home}
    .help = drop the letter; `-` means none
    .chess960 = kata cannot play Chess960; drop the letter to go on without this right
fen_no_pawn_passed = no {$mover} pawn can have just passed over {$square}
    .help = write `-` for no en passant square
fen_no_kings = neither side has a king
fen_too_many =
    .pawns = {$colour} has {$pawns} pawns, and starts with 8
    .pieces = {$colour} has {$all} pieces, and starts with 16

## PGN and written moves

pgn_stray_bracket = this closes nothing
pgn_bad_tag = this is not a tag
    .help = a tag is [Name "value"]
pgn_open_comment = this comment is never closed
    .help = end it with `{"}"}`
pgn_hidden_moves = this starts a comment, which would hide the moves after it
    .help = put spaces or commas between moves
pgn_open_variation = this variation is never closed
    .help = end it with `)`
null_move = this is a null move, which chess does not allow
    .help = end the game before it; a script can pass the move with `set turn`
move_not_utf8 = this has bytes that are not UTF-8
    .help = save the file as UTF-8
other_notation =
    .english = this is English notation
    .spanish = this is Spanish notation
    .pieces = the pieces are {$letters}
    .help = {$hint}; `set notation` chooses `english` or `spanish` for `play`, but not for a file
not_a_chess_move = this is not a move
    .help = write moves such as e4, {$knight}f3, exd5, O-O, e8={$queen} or e2e4
write_move = write {$moves}
ambiguous_move =
    .two_kinds = {$first} and {$second} reach {$to}
    .one_kind = {$count ->
            [2] two
            [3] three
            [4] four
            [5] five
            [6] six
            [7] seven
           *[8] eight
        } {$role}s reach {$to}

## Illegal moves

game_over =
    .checkmate = the game is over: {$side} is checkmated
    .stalemate = the game is over: {$side} is stalemated
cannot_castle =
    .no_piece = {$side} has no {$role} on {$home} to castle with
    .no_right = {$side} has no right to castle with {$rook}: it ends once the king or that rook moves, and only a FEN gives it
    .blocked = {$blocker} stands between king and rook
    .out_of_check = the king cannot castle out of check: {$by} attacks {$square}
    .through_check = the king cannot castle through check: {$by} attacks {$square}
    .into_check = the king cannot castle into check: {$by} attacks {$square}
promotion =
    .too_early = only a pawn that reaches the last rank is promoted
    .wrong_piece = a pawn cannot be promoted to a {$role}
    .missing = a pawn that reaches {$to} must be promoted
out_of_reach = {$mover} cannot reach {$to}
    .other_piece = {$square} holds a {$piece}
    .empty_square = there is no piece on {$square}
    .none_left = {$side} has no {$role}
    .nobody = {$none} reaches {$to}
    .nobody_on_file = {$none} on the {$file}-file reaches {$to}
    .nobody_on_rank = {$none} on rank {$rank} reaches {$to}
    .no_piece = no {$side} piece
    .no_such_piece = no {$piece}
move_obstructed = {$mover} is blocked by {$blocker}
    .own_piece = {$side}'s own {$role} on {$square} is in the way
    .nothing_to_capture = {$mover} has nothing to capture on {$to}
    .late_en_passant = {$mover} has nothing to capture on {$to}: en passant must answer the double step at once
move_hindered =
    .king = {$king} cannot be captured
    .pinned = {$piece} is pinned by {$by}
    .still_in_check = the king would still be in check from {$by}
    .attacked = on {$to} the king would be in check from {$attackers}
move_hint =
    .did_you_mean = did you mean {$san}?
    .other_side = that is a move for {$other}, and it is {$turn}'s turn
    .ways_out = get out of check with {$moves}
    .alternatives = you can play {$moves}

## What the rockets' engine refuses

bad_path_digit = {$digit} is not a move
    .label = not a move
    .help = a path is digits from 0 to 7: 0 is up, and each next one 45° clockwise
tournament_bots = a tournament takes 2 to {$most} bots, not {$count}
    .too_few = add opponents: the list `classics`, or `--classics` on the command line
    .too_many = play it in groups
tournament_rounds = a tournament takes 1 to {$most} rounds
    .help = 100 rounds tell most bots apart
tournament_thread = cannot start a thread: {$error}
    .help = allow more memory or more threads

## Captions that several pictures share

# It stands between the thousands of a number of five digits or more.
thousands_separator = ,
black_cells = {$count} {$count ->
        [one] black cell
       *[other] black cells
    }
and_the_rest = and {$rest} more
picture_window = a window on {$width} by {$height} cells: x {$left} to {$right}, y {$low} to {$high}
picture_scaled_down = scaled down: each dot is a square of {$side} cells a side
# As a rover or an ant prints its heading: north, east, south and west.
heading_letters = NESW
# For a screen reader.
read_out =
    .size = {$width} by {$height} cells, from column {$left} and row {$top}
    .blank = empty
    .row = row {$y}: {$words}
    .whereabouts = {$name} in column {$x} of row {$y}, pointing {$heading ->
            [N] up
            [E] right
            [S] down
           *[W] left
        }

## Worksheets and the player of a replay

worksheet =
    .title = Worksheet
    .print = Print
    .name = Name
    .date = Date
    .left_out = These are the first {$kept} of {$all} frames.
player =
    .play = Play
    .pause = Pause
    .first = First step
    .back = One step back
    .forward = One step forward
    .last = Last step
    .step = Step
    .speed = Frames a second
    .zoom_in = Zoom in
    .zoom_out = Zoom out
    .theme = Light or dark
    .close = Close
    .space = space
    .follow = Follow the action while zoomed in
    .hits = Hits
    .shift_arrows = shift + arrows
    .key_play = play
    .key_step = step
    .key_speed = speed
    .key_zoom = zoom
    .key_pan = move the view
    .key_follow = follow
    .key_theme = light or dark
    .no_script = The replay needs JavaScript.

## Rovers: commands and fields

rover_command =
    .label = not a command
    .help = the commands are L, R, M (or F or A) and B; repeat one with `"M" * 3`
    .in_spanish = write L for I (izquierda) and R for D (derecha); A (avanzar) moves forward, as M does
bad_edges = {$value} is not a kind of edge
    .help = write `walled`, `wrapping` or `cliffs`
plateau_help =
    .size_or_snapshot = write a size such as `set plateau 5 by 5`, or keep a plateau with `let before = plateau`
    .cleared = it was read before the plateau was cleared
    .size = write a size such as `set plateau 5 by 5`
    .outside = `5 by 5` ends at (4, 4), and `to (5, 5)` at (5, 5)
    .size_first = set the size first, or `clear plateau`
    .too_far = start nearer to (0, 0)
    .shared_cell = no two things share a cell, so choose another
no_rover =
    .named = the rover `{$name}` is not on the plateau
    .none = there is no rover on the plateau
    .all_named = every rover on the plateau has a name
    .label = not placed
    .use_its_name = call a named rover by its name: `{$other}`
    .help = first write `{$placing} at (0, 0) facing N`; a test begins with none
plateau_map =
    .no_room = this leaves no room for that rover
    .no_room_help = write `clear plateau` first, or place the rovers after painting
    .bad_cell = {$value} is not a cell

## Rovers: what scripts print, and pictures

rover_state =
    .lost = {$pose} lost
    .blocked = {$pose} blocked by {$cell}
    .skipped_at_wall = {$count} {$count ->
            [one] move
           *[other] moves
        } skipped at the wall
    .skipped_at_scent = {$count} {$count ->
            [one] move
           *[other] moves
        } skipped at a scent
plateau_legend =
    .obstacle = obstacle
    .start = start
    .trail = trail
    .goal = goal
    .scent = scent
plateau_title =
    .endless = Plateau, endless
    .walled = Plateau, {$width} by {$height}, walled
    .wrapping = Plateau, {$width} by {$height}, wrapping
    .cliffs = Plateau, {$width} by {$height}, with cliffs
plateau_read_out =
    .obstacles = obstacles
    .goals = goals
    .scents = scents
edges_change = the edges change
plateau_event =
    .lands = {$name} lands at {$at}
    .obstacle = an obstacle is placed at {$at}
    .goal = a goal is placed at {$at}
    .command = {$letter} ({$number} of {$all}): {$name} {$deed}
# Each is a $deed of `plateau_event.command`.
rover_deed =
    .left = turns left
    .right = turns right
    .back = moves back
    .forward = moves forward
    .wraps = wraps round to the far edge
    .wall = meets the wall and stays
    .scent = finds a scent and stays
    .blocked = is blocked and stops
    .lost = falls off the cliff

## The inputs of `kata solve`

input_empty = the input is empty
input_lacks = the input has no {$what}
    .label = it ends here
input_number =
    .too_large = {$text} is too large
    .too_large_help = numbers have at most 64 bits
    .not_whole = {$text} is not a whole number
    .not_whole_help = write digits alone, with no point among them
    .label = this number
    .negative = negative
input_heading = {$text} is not a heading
    .label = expected a heading
    .help = write N, E, S or W, or a word such as `north` or `norte`, and then a space
input_label =
    .answer = this looks like an answer, not an input
    .obstacles = this format has no obstacles
    .label = this label
    .help = remove what it labels, or put `#` before each of its lines
input_spreadsheet_error = `{$error}` is a spreadsheet's error
    .label = no value
    .help = mend the formula in this cell, and save the file again
rover_letters =
    .shape = give the letters for left, right, forward and perhaps backward, as in GDA
    .repeated = each command needs a letter of its own
rover_input_command =
    .help = the commands are L, R, M or F (forward) and B (backward)
    .unknown = {$letter} is not a rover command
    .chosen = `--commands` allows only the letters of {$chosen}
    .in_french = for G (gauche), D (droite) and A, add `--commands GDA`
    .in_spanish = write L for I (izquierda) and R for D (derecha), or add `--commands ID{$forward}`
    .in_either = if D is right, add `--commands IDA` (izquierda, derecha) or `--commands GDA` (gauche, droite)
rover_start =
    .label = this rover's start
    .corner = the plateau's top-right cell
    .outside = start it on the plateau, or make the plateau larger
    .other_rover = this one has stopped there
    .collides = start it elsewhere, or leave out `--collisions`
    .too_far = start it nearer to (0, 0)
# $what in `input_lacks`.
rover_input =
    .help = write the top-right cell, as `5 5`, and then for each rover `1 2 N` and a line of commands
    .missing = rover
    .corner = the first line is the top-right cell, and the bottom-left one is `0 0`
    .label = expected a position
    .unknown_line = {$text} is neither a plateau's size nor a rover's position
    .unclear_size = {$text} could be a number of cells or a corner
    .unclear_size_help = write the top-right cell: `{$last_x} {$last_y}` for {$x} by {$y} cells, or `{$x} {$y}` for {$width} by {$height}
rover_input_owner = these commands are labelled for another rover
    .other = follows this one
    .help = put each rover's commands straight after its position
rover_input_no_heading = this position has no heading
    .label = expected N, E, S or W after this
    .help = write a rover as `1 2 N`; only the first line can be a plateau's size
toy_robot = this is the input of another kata, the toy robot
    .label = its command
rover_input_no_rover = these commands have no rover
    .idle = this rover has no commands
    .idle_help = put each rover's commands straight after its own position
    .help = put a position such as `1 2 N` before them, or join them to the line above
ant_input =
    .help = write a matrix such as `[[0,0],[0,1]]`, then the ant as `1 1 N`, then the steps
    .unexpected = expected a {$what}, found {$found}
    .label = unexpected
    .goes_on = expected the end after the number of steps, found {$found}
    .goes_on_help = an input holds one ant, and ends with its steps in digits alone: `10000`
# Each is $what in `input_lacks` and in `ant_input.unexpected`.
ant_input_part =
    .matrix = matrix
    .row = row or `]`
    .ant = position and heading
    .steps = number of steps
ant_matrix =
    .opening = the matrix opens here
    .unclosed = close each row and the matrix: `[[0, 0], [0, 1]]`
    .empty_row = a row has no cells
    .ragged = the rows differ in length: {$expected}, then {$width}
    .this_row = this row
    .first_row = the first row
    .ragged_help = give each row as many cells
    .ragged_or_ant_help = give each row as many cells; if this is the ant, add its heading: `1 1 N`
ant_start = {$position} is outside the matrix, which runs from (0, 0) to {$corner}
    .label = the ant's start
    .help = write its column and then its row, both counted from 0
ant_steps_backwards = an ant cannot step backwards
    .help = write 0 or more
ant_answer_too_large = the matrix would grow beyond {$max_rows_cells} cells
    .label = too many steps to print
    .help = a script can take them: `step ant 10^18`, then `print grid.count, ant`
ant_rows_run_together = two rows seem to run together
    .label = unlike the gap before
    .help = put each row on a line of its own
ant_input_colour = {$text} is not a cell's colour
    .digits = expected 0 or 1
    .digits_help = a cell is 0 (white) or 1 (black); the ant's line needs a heading, as in `1 1 N`
    .drawn = expected . or #
    .drawn_help = a cell is `.` (white) or `#` (black), and a comment here starts with `//`
chess_input =
    .help = write the squares of the king, rook, bishop and knight, as `A1 A5 D4 D2`
    .missing = position
    .not_a_square = expected A1 to H8
    .shared_square = {$first} and {$second} are both on {$square}
    .shared_square_help = give each piece a square of its own
    .too_many = {$text} follows the four squares
    .too_many_label = one too many
    .too_few = the {$role}'s square is missing
    .too_few_label = expected a square after this
not_a_square = {$value} is not a square
    .help = a square is a letter from A to H and a digit from 1 to 8, such as E4
    .tuple = `square(5, 4)` is E4
solve_rover_options = `--edges`, `--collisions` and `--commands` are for `rover` and `martian`
solve_prompt = Type the input, and end it with {$keys}.
    .windows = Ctrl-Z and Enter

## Chess: commands and fields

not_a_piece = a piece is a colour and a kind
    .label = {$first} and {$second}
    .help = write one as `white king` or `black rook`
    .incomplete = write a colour and a kind: `white king`
    .goal = to place a goal on the plateau, give the variable `goal` another name
cannot_play = cannot play `{$word}`: {$reason}
    .label = {$side}'s move {$number}
    .help = `board.moves` lists the legal moves
unreadable_fen = cannot read the FEN: {$reason}
    .help = its fields are the pieces, the turn, castling, en passant and two counters
impossible_position = the position cannot occur: {$reason}
    .help = capitals are white pieces, and the ranks run from 8 down to 1
unreadable_game =
    .help = a game is its tags, its moves with any comments, and its result
position_note = position: {$fen}
a_fen = a FEN
chess_moves = moves
    .in_a_list = make it one string with `.join(" ")`
write_in_quotes = write it in quotes, as in {$example}
text_after_game = the text goes on after the end of its game
    .label = another game begins here
    .help = a result such as `1-0` ends a game, and `play` takes one game
misnumbered_move = this move is numbered as {$other}'s, but {$mover} is to move
    .label = played by {$mover}
    .help = look for a missing move or a wrong side to move; `1.` is white's move, and `1...` black's
only_first_game = only the first game of the file is played
    .help = choose one with `load board load_games(file)[0]`, or loop over that list
empty_pgn = `{$name}` is empty
    .help = a PGN file holds a game, such as `1. e4 e5 *`

## Chess: what scripts print, and pictures

# The letters of the pieces in pictures and after `set notation`: `english` (KQRBN) or `spanish` (RDTAC).
chess_notation = english
chess_status =
    .safe = safe
    .check = check
    .checkmate = checkmate
    .stalemate = stalemate
position_changes = the position is changed
board_title = Board, {$to_move}
    .to_move = {$side} to move
board_legend =
    .can_be_taken = can be taken
    .can_be_blocked = can be blocked
    .cannot_help = cannot help
    .free = free
    .covered = covered
    .defended = defended
    .covering_piece = the piece that covers it

## Why a king is or is not mated

mate_verdict =
    .checkmate = checkmate: {$king} is in {$check}, with no way out.
    .check = check: {$king} is in {$check}, with {$moves} {$moves ->
            [one] way
           *[other] ways
        } out.
    .stalemate = stalemate: {$king} is not attacked, but {$side} cannot move.
    .safe = safe: {$king} is not attacked, and {$side} has {$moves} {$moves ->
            [one] move
           *[other] moves
        }.
    .king = the {$king} on {$square}
    .checks = {$count ->
            [1] check
            [2] double check
            [3] triple check
           *[other] multiple check
        }
    .gives_check = {$by} gives check
    .gives_check_across = {$by} gives check across {$ray}
    .wrong_turn = No game leads here: {$by} attacks the other king, yet {$side} is to move.
way_out =
    .works = {$square} yes: {$outcome}
    .fails = {$square} no:  {$outcome}
    .free = nothing attacks it
    .undefended = the king captures {$victim}, which is undefended
    .blocks = {$mover} blocks
    .captures = {$mover} captures {$victim}
    .captures_en_passant = {$mover} captures {$victim} en passant
    .other_king = a king cannot be captured
    .own_piece = its own {$role} stands there
    .attacked = attacked by {$by}
    .through_king = {$by} (through the king)
    .defended = {$victim} is defended by {$by}
    .still_in_check = {$mover} gets there, but {$by} still gives check
    .knight_jumps = no: a knight jumps
    .no_gap = no: there is no square in between
    .none_reaches = no: none reaches {$target}
    .none_reaches_any = no: none reaches {$first} or {$last}
    .blocked = {$piece} is blocked
board_read_out = {$side} has {$pieces}
mate_question =
    .flight = Can the king move?
    .no_castling = a king in check cannot castle
    .alone = The king is alone, so no other piece can capture or block.
    .capture = Can another piece capture?
    .block = Can another piece block?
    .stuck = Which pieces cannot move?

## Ants: commands and fields

a_rule = a rule
    .help = write it in quotes, as in `set rule "LLRR"`
grid_side = a side of a grid cannot have {$cells} cells
    .help = write a number from 1 to {$most}
grid_help =
    .size_or_snapshot = write a size such as `set grid 100 by 100 wrapping`, or keep a grid with `let before = grid`
    .outside = its cells are (0, 0) to ({$x}, {$y})
    .size = write a size such as `set grid 100 by 100 wrapping`
    .too_far = keep x and y within {$max_coordinate} of 0
    .too_many_steps = place the ant again to count its steps from 0
    .no_turn = set a rule of at least {$letters} colours, or `clear grid` first
    .too_big_for_rows = read single cells as `grid[(x, y)]`, or look at it with `show grid`
    .format = `kata help load` tells what the format holds
grid_too_small = too small for the cells that were painted or stood on
    .help = set the size first, or `clear grid`
no_ant_to_move = there is no ant to move
    .label = this is []
ant_stopped = stopped after {$taken} of {$steps} steps
    .help = take fewer steps, or allow more with `--timeout SECONDS`
rle_loaded =
    .statement = loaded here
    .fault = here
no_such_colour = there is no colour {$number}
    .help = a colour is `white`, `black` or a number from 0 to 254
pattern_does_not_fit = does not fit
grid_count_too_large = the count, {$count}, does not fit in 64 bits
    .help = `print grid` shows it
no_ant =
    .named = no ant `{$name}` is on the grid
    .none = no ant is on the grid
    .all_named = no ant without a name is on the grid
    .label = not placed
    .use_its_name = call a named ant by its name: `{$other}`
    .help = first write `{$placing} at (0, 0) facing N`; a test begins with none
not_an_ant =
    .rover = a rover is driven, as in `drive rover "M"`
    .help = write `step ant 5`, `step ants 5` or `step arena 5`
ant_gone = this ant is no longer on the grid
    .help = it was read before the grid was cleared or loaded, or outside this test
ant_moved = this ant has moved since it was read
    .label = an earlier copy
    .help = keep the answer instead, as in `let highway = ant.highway`
golly_rule_name = Golly finds a rule by the name of its file
    .help = call it "{$wanted}.rule"
golly_help =
    .shared_cell = step one of the ants on first
    .no_turn = set a rule with enough colours first
    .picture = save a picture instead, as `.png` or `.svg`

## Ants: what scripts print, and pictures

highway_value = period {$period}, moves {$displacement}
    .with_start = {$highway}, from step {$start}
cell_colour =
    .white = white
    .black = black
    .numbered = colour {$colour}
grid_legend =
    .left = left
    .right = right
    .back = back
    .straight = straight on
    .ant = ant
grid_title =
    .endless = Grid, rule {$rule}
    .wrapping = Grid, {$width} by {$height}, wrapping, rule {$rule}
grid_note =
    .ant = {$name}: {$pose} on {$colour}, after {$steps} {$steps ->
            [one] step
           *[other] steps
        }
    .coloured_cells = {$count} {$count ->
            [one] coloured cell
           *[other] coloured cells
        }
grid_event =
    .placed = {$name} is placed at {$at}
    .rule = the rule changes
    .painted = {$at} is painted {$colour}
    .all_step = each ant takes a step
    .step = step {$number}: on {$found}, {$name} {$turn} and leaves {$left}
# Each is a $turn of `grid_event.step`.
ant_turn =
    .none = goes straight on
    .right = turns right
    .left = turns left
    .back = turns back

## Rockets: commands and fields

early_shot = a bot fires before the duel has begun
    .label = outside `on volley`
    .help = move it into `on volley`; the rest of a bot only sets up its state
classics_rules = the classics were tuned to the 9 rows of `contest` rules, and on the 10 rows of `standard` most of their attacks fall short
    .help = write `set rules contest` first
    .label = under `standard` rules
not_a_path =
    .help = write its digits in quotes: "0017"
no_such_slot = there is no slot {$number}
    .label = this is {$number}
    .help = the slots are 0, 1 and 2, from a side's own left; `count % 3` takes them in turn
not_a_rule_set = {$value} is not a rule set
    .help = write `standard` or `contest`
not_a_tile =
    .help = write `own_rocket`, `enemy_rocket` or `explosion`
arena_tile =
    .own_rocket = own_rocket
    .enemy_rocket = enemy_rocket
    .explosion = explosion
enemy_slots = the enemy's slots
second_shot = this side already has a shot for the next volley
    .label = second shot
    .help = a side fires once a volley, so write `step arena 2` between its shots
    .by_bot = a bot fires twice in one volley
    .by_bot_help = choose one shot with `if` and `else`, or `return` after the first
    .again = this runs a second time
    .first = first shot
no_such_turn = the duel has no turn {$turn}
    .help = choose a turn from 0 to {$last}
arena_value = arena after turn {$turn}, {$own} to {$enemy}
in_its_volley = in its volley {$volley}
a_list_of_bots = a list of bots
    .help = write them in brackets: `tournament([Mine, Yours])`
not_a_bot =
    .help = write a bot's name without quotes; `import classics` brings twelve
bot_forfeits = {$name} forfeits {$duels} {$duels ->
        [one] duel
       *[other] duels
    }: {$reason}
    .first = first in volley {$volley} against {$opponent}

## Rockets: what scripts print, and pictures

rule_set =
    .standard = standard rules
    .contest = contest rules
    .by_keyword = {$rules} rules
arena_seat =
    .bottom = bottom
    .top = top
arena_title = Arena, {$rules}
    .duel = {$bottom} vs {$top}, {$rules}
arena_note =
    .start = start
    .nothing_new = nothing new
    .turn = turn {$turn}
    .score = turn {$turn}: {$score}
    .final_score = turn {$turn}, the last: {$score}
    .mirrored_hit = by these rules, a hit on one outer slot at the top destroys the other
arena_legend =
    .destroyed_slot = destroyed slot
    .hit = hit

## The story of a duel

duel_story =
    .ended = {$score}: the duel ended on turn {$turn} ({$rules})
    .goes_on = {$score}: the duel goes on after turn {$turn} ({$rules})
    .on_turn = turn {$turn}: {$event}
    .no_hits = no slot has fallen
    .shots = {$who} fired {$shots} {$shots ->
            [one] shot
           *[other] shots
        }
    .usual_collision = {$count} of them collided at {$at}
rocket_event =
    .launch = {$who} fires {$path} from slot {$slot}
    .destroys = {$who} destroys {$target} with {$path}, fired from slot {$slot} on turn {$turn}
    .hit = turn {$turn}: {$who} destroys {$target}
    .own_slot = its own slot {$slot}
    .other_slot = {$owner}'s slot {$slot}
    .wasted = {$who} wastes a shot: its slot {$slot} is destroyed
    .missed = {$who}'s rocket leaves the arena at {$at}
    .out_of_moves = {$who}'s rocket runs out of moves and explodes at {$at}
    .collided = {$who}'s rocket collides at {$at}
    .empty_path = an empty path
# Each follows a number of shots.
shots_that =
    .hit = hit
    .collided = collided
    .ran_out = ran out of moves
    .missed = missed
    .were_wasted = wasted on a destroyed slot
    .fly = still flying
    .hit_own = hit its own slots
arena_read_out = {$who}'s slots: {$slots}, and rockets: {$rockets}
    .none = none

## A tournament's standings

standings =
    .played = {$rounds} {$rounds ->
            [one] round robin
           *[other] round robins
        }, {$rules}
    .bot = bot
    .points = points
    .margin = margin
    .per_duel = a duel
    .forfeits = forfeits
    .luck = Luck keeps a total within its margin 95 times in 100.
    .matrix = Points a duel, out of 6, that each row took from each column
    .only_best = the best {$count}
tournament_page =
    .title = Rocket Bots tournament
    .standings = Standings
    .margin = The number after ± is the margin that luck leaves: 95 times in 100, a total is that close to what the bot makes on average. Bots that are nearer than their margins may change places if they play again.
    .matrix = Who beats whom
    .choose_first = Choose one to watch that pair's first duel, which may not be typical.
    .choose_typical = Choose one to watch the duel whose score came nearest to it.
    .only_best = It lists the best {$count}.
duel_replay =
    .typical = {$count} of their {$rounds} duels ended like this one, {$left} to {$right}
    .by_forfeit = turn {$turn}, by forfeit: {$bottom} {$left}, {$top} {$right}
    .forfeit = {$who} forfeits the duel: {$reason}
forfeited_here = {$name} forfeited here, and scored 0
report_not_html = write a name that ends in .html
# The first two have the same width, so that the line does not move.
watch_keys =
    .pause = space pause
    .play = space play{" "}
    .others = ← → step  ↑ ↓ speed  q quit

## Bots that are other programs

bot_error =
    .cannot_start = the program could not be started: {$error}
    .timed_out = no answer to `{$asked}` within {$seconds} s
    .exited = the program ended ({$status}) without answering `{$asked}`
    .closed_output = the program closed its output without answering `{$asked}`
    .too_long = the answer to `{$asked}` is longer than {$most} bytes
    .invalid = the answer to `{$asked}` was {$answer}: {$reason}
    .gave_up = the bot gave up: {$reason}
    .exit_code = exit status: {$code}
    .signal = signal: {$signal}
    .standard_error =
        its standard error ends with:
        {$stderr_tail}
bot_help =
    .timed_out = flush standard output after each line; `--bot-timeout SECONDS` gives more time
    .one_line = answer each line with exactly one line, and print anything else to standard error
    .failed = mend what made it fail; the end of its standard error is shown here
    .ended = a bot keeps reading lines until its input ends
    .invalid = answers look like `bot 1 My Name` and `fire 2 0171`
    .gave_up = an `error` answer, or an exception in Java, forfeits the duel
    .cannot_start = leave the program in place until the tournament is over
bot_answer =
    .expected = expected {$wanted}
    .done = `done`, after exactly one line for each volley
    .version = kata speaks version {$version} of the protocol
    .name = a name has 1 to {$most} characters
    .slot = the slot must be 0, 1 or 2
    .path = {$digit} is not a move: a path is made of the digits 0 to 7
    .shot = `fire SLOT PATH` or `pass`
    .greeting = `bot 1 NAME`
    .ready = `ready`
java_entry = cannot compile `{$file}`: {$reason}
    .no_compiler = cannot start `javac`
    .no_compiler_help = install a JDK, 11 or later, and put it on the PATH
    .rejected = `javac` rejects it
    .rejected_help = an entry is one file, which imports `mechanics.*` and extends `Bot`
    .no_room_help = check that the folder for temporary files has room

## Entering a tournament

no_such_bot = no bot is called `{$wanted}`
    .help = the bots are {$names}
entry_is_a_program = `{$name}` is not a kata script
    .help = enter a program with its command: --bot '{$runner} {$name}'
bot_command = cannot read `{$command}`: missing closing quote
    .help = the command is split into words as a shell would split it
entry_without_bots = `{$name}` declares no bot
    .help = a bot plays if the file that declares it is named
entry_sets_rules = `{$name}` sets `{$wanted}` rules, and `{$rules}` are played
    .help = choose a tournament's rules with `--rules {$wanted}`
bot_cannot_start = cannot start `{$label}`: {$reason}
    .not_found = there is no such program
    .denied = permission denied
    .help = give a program on the PATH and its arguments: --bot 'python3 mybot.py'
broken_entries =
    .skipped = playing without {$names}
    .refused = {$names} could not be entered
    .help = `--skip-broken` lets the others play
java_rules = the original contest had the 9 rows of `contest` rules, and on the 10 rows of `standard` a Java entry's attacks may fall short
    .help = play them with `--rules contest`
entry_too_slow = the top level ran for longer than {$seconds} s
    .help = look for a loop that never ends, or allow more with `--load-timeout SECONDS`
