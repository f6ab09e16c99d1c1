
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
    .no_such_colour = this turmite has no such colour
    .colours = its colours go from 0 to {$last}
    .no_such_state = this turmite has no such state
    .states = its states go from 0 to {$last}
    .halts = kata cannot run turmites that halt, as turn 0 does
    .splits = kata cannot run turmites that split, as a sum of turns does
    .hexagonal = kata cannot run hexagonal turmites
    .bad_turn = this is not a turn
    .absolute = kata cannot run absolute turmites, which move by the compass
    .too_many_states = this list has more than {$most} states
    .too_many_colours = this list has more than {$most} colours
    .too_many_numbers = this list has more than {$most} numbers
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
