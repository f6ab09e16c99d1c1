## The reference: chapters

chapter_ants = Ants
chapter_chess = Chess
chapter_rockets = Rockets
chapter_rovers = Rovers
chapter_json = JSON and tables
chapter_seeing = Seeing and keeping
chapter_exams = Exams
chapter_core = The core
chapter_numbers = Numbers
chapter_strings = Strings
chapter_lists = Lists, tuples, ranges and maps
chapter_tests = Tests
chapter_worlds = Worlds

## The reference: builtins

about_set_rule = On colour k an ant turns by the k-th letter: `L` left, `R` right, `N` not at all or `U` back. The cell becomes the next colour, and the ant moves on. The rule is "RL" until it is set. A turmite is written in Golly's notation, in single quotes.
about_set_grid = Makes the grid wrap around the cells from (0, 0) up, or makes it endless again. A grid that was kept brings back its cells, ants, rule and size.
about_place_ant = Places an ant in place of the unnamed one, or of the one with that name. `another` adds one, as a loop needs. Ants may share a cell.
about_step_ant = Moves one ant while the others stand still, or a list of ants in turn, one step each. Without a number it is one step.
about_load_grid = Replaces the grid's cells, ants, rule and size by those of one of Golly's RLE files.

about_grid = The ants' world, on which y grows south. It is endless and white until it is set.
about_grid_at = The number of a cell's colour. A wrapping grid repeats in every direction.
about_grid_count = How many cells are not white.
about_grid_rows = The colours in the smallest rectangle that holds every cell painted or stood on.
about_grid_origin = The top-left cell of `grid.rows`, or (0, 0) while it has none.
about_grid_extent = How many columns and rows `grid.rows` has, even if it is too big to read.
about_grid_rule = Its rule, as a string of turns wherever that can say it.
about_ant = The ant that was last placed without a name.
about_named_ant = The ant that was placed under this name. The whole script can use it.
about_ants = The list of all ants, in the order placed.
about_ants_at = One ant, however many there are.
about_ants_len = How many ants there are.
about_ant_x = Its column.
about_ant_y = Its row.
about_ant_position = Its cell.
about_ant_heading = Where it faces.
about_ant_ahead = The cell that it faces. A step turns first, so it may lead to another.
about_ant_steps = How many steps it has taken since it was placed.
about_ant_state = A turmite's state. It is 0 when the ant is placed, and when the rule changes.
about_ant_highway = The highway that it is proven to follow for ever if nothing else changes the grid, or `empty`. Periods are looked for up to 256 or a quarter of its steps, and at most 1,048,576.
about_highway_period = After how many steps the ant meets the same colours again, in the same heading and state.
about_highway_displacement = How far the ant moves in one period.
about_highway_start = How many steps the ant had taken when it began to repeat itself, or `empty` if the grid does not remember that far back.

about_paint_grid = Paints a rectangle, from (0, 0) unless `at` shifts it. The rows are lists of colours or of booleans, or the lines of a picture in which `.` is white, `#` is black and a digit is that colour.
about_paint_cells = Paints single cells. A colour is `white` (0), `black` (1) or any colour's number.

about_board_status = `checkmate`, `check`, `stalemate` or `safe`, for the side to move. Only that side needs a king.
about_board_draw = Why the position is a draw, or `empty`: `"stalemate"`, `"insufficient material"`, `"fifty moves"` or `"threefold repetition"`. Only a stalemate stops play.
about_board_turn = The side to move.
about_board_fen = The position as a FEN. It names an en passant square only when that capture is legal.
about_board_moves = The legal moves in SAN, ordered by the square that they leave.
about_board_checkers = The squares of the pieces that give check to the side to move.
about_board_pieces = A map from each occupied square to its piece.
about_board_at = The piece on a square, or `empty`.
about_board_perft = How many sequences of exactly that many legal moves there are, by which move generators are compared.
about_board_mate_in = The first moves, in SAN, that force mate within that many of the mover's own. A sound puzzle has exactly one.
about_squares = The 64 squares, and their list: A1, B1 and so on to H8.
about_square = The square on a file and a rank, each from 1 to 8, or `empty` off the board.
about_square_file = Its column, from 1 for A to 8 for H.
about_square_rank = Its row, from 1 to 8.
about_piece_kinds = The kinds of piece. With a colour, in either order, one makes a piece.
about_piece_colour = Its side.
about_piece_kind = What it is.
about_statuses = The values of `board.status`.

about_set_board = Sets up the position of a FEN or an EPD line, of `"start"`, or of a board that was kept. Fields may be left off the end of a FEN, and then mean `w - - 0 1`.
about_play = Makes moves in SAN or UCI, all of them or none. Move numbers, comments, variations and a result are ignored. On an empty board a game begins.
about_set_notation = Chooses the letters of the pieces in `play`, `board.moves` and `board.mate_in`: K, Q, R, B and N for `english`, and R, D, T, A and C for `spanish`.

about_load_board = Plays the first game of a PGN file, or a game from `load_games`. Their notation is always English. A file whose name ends in `.fen` or `.epd` holds one position.
about_load_games = The games of a PGN file, as a list. `load board` plays one of them.
about_game_tags = A map from the name of each of a game's tags to its value.

about_board = The chess world, which begins empty. It prints as its FEN.
about_set_pieces = Replaces what was on the board. An entry ends at a line end or `;`.
about_place_piece = Adds pieces to the board.
about_set_turn = Gives the move to a side. It holds for later `set pieces` too, until the board is cleared, loaded or set from a FEN.

about_bot = Declares a bot. Its `let`s run anew for each duel. It can call functions and read the top level's values, and it changes nothing outside itself.
about_on_volley = What a bot does before each odd turn. It sees `arena` from its own side, may `fire` once, and may `return` early.
about_bot_name = Its display name, or else its name.
about_duel = Clears the arena, plays two bots to the end and leaves the result there.
about_tournament = Plays round robins under the arena's rules: one, or 1,000 if a bot uses chance, unless `rounds` says otherwise. A bot with an error forfeits that duel. `show` draws the result.
about_tournament_winner = The name of the bot with the most points. Of equals it is the one listed first.
about_tournament_points = A map from each bot's name to its points, best first.
about_tournament_margins = A map from each bot's name to its margin of error. Luck keeps its points that close to their mean 95 times in 100.
about_tournament_forfeits = A map from each bot's name to the number of duels that it forfeited.
about_tournament_rounds = How many round robins were played.

about_arena = The rockets' world, 15 columns wide. A bot sees it from its own side, and a script from the bottom: row 0 is nearest, and the slots stand below columns 6, 7 and 8.
about_arena_at = What is on a tile: `empty`, `own_rocket`, `enemy_rocket` or `explosion`. Everything outside the arena is `empty`.
about_tiles = What a tile can hold.
about_arena_find = The positions that hold an `own_rocket`, an `enemy_rocket` or an `explosion`, nearest row first.
about_arena_slots = Whether each of this side's slots stands, from its left.
about_arena_enemy_slots = Whether each of the enemy's slots stands, from the enemy's own left.
about_arena_live_slots = The numbers of this side's slots that stand.
about_arena_targets = The columns in which a rocket that leaves the last row destroys a slot, under either rule set.
about_arena_score = This side's points and the enemy's: 1 for each own slot that stands, and 1 for each destroyed slot of the other side.
about_arena_turn = How many turns have been played.
about_arena_volley = The number of the coming volley, from 0.
about_arena_over = Whether a side has lost all its slots, or the last turn has been played.
about_arena_height = The number of rows: 10, or 9 under `contest` rules. One move more reaches the enemy's slots.
about_arena_rules = The name of the rule set.

about_arena_burns_for = For how many more turns a tile burns, or 0. A rocket that enters it within that many turns explodes.
about_arena_forecast = How a shot in this side's next volley would fly. It allows for the explosions and for this side's rockets in the air, but not for the enemy's, whose paths are secret.
about_forecast_fate = How the shot would end: `"hit"`, `"hit own slot"`, `"missed"`, `"out of moves"`, `"met explosion"`, `"met own rocket"`, `"wasted"` if it could not be launched, or `"still flying"` if the duel would end first.
about_forecast_trail = The slot, and then where the rocket would be after each move. It is `[]` for a wasted shot.
about_forecast_turns = How many turns the rocket would be in the air. One that runs out of moves explodes a turn after its last.

about_define_path = Names a path: digits from 0 to 7, where 0 is up and each next one is 45° clockwise. `+` joins paths and `*` repeats one.
about_path = The path that a string spells. A bot that fires it many times saves reading it each time.
about_single_moves = The paths of one move, from 0 to 7.
about_fire = Names a side's one shot of the next volley. Each side writes its path, and counts its slots, as if it sat at the bottom. A shot from a destroyed slot is wasted.
about_step_arena = Plays that many turns, or one, or as many as the duel has left. Shots are launched on odd turns.
about_set_rules = Chooses the written rules, which are the default, or what the 2015 contest's controller did. Changing them starts the arena afresh.

about_set_plateau = Gives the plateau a size, from (0, 0) up. The edges are `walled` unless they are `wrapping` or `cliffs`. A plateau that was kept brings back all that was on it.
about_place_rover = Places a rover in place of the unnamed one, or of the one with that name. `another` adds one, as a loop needs.
about_drive = `L` and `R` turn, `M` (also `F` and `A`) goes forward and `B` backward. Case and spaces do not matter.

about_plateau = The rovers' world, on which y grows north. It is endless until it is set.
about_rover = The rover that was last placed without a name.
about_named_rover = The rover that was placed under this name. The whole script can use it.
about_rovers = The list of all rovers, in the order placed.
about_rover_x = Its column.
about_rover_y = Its row.
about_rover_position = Its cell, or the one that it fell from.
about_rover_heading = Where it faces.
about_rover_ahead = The cell in front of it. That is across a wrapping edge, and outside the plateau at any other.
about_rover_blocked = Whether an obstacle or another rover cut its last drive short.
about_rover_lost = Whether it fell off a cliff. The cell that it fell from keeps a scent, where later rovers skip any move that would lose them.
about_rover_trail = The cell that it was placed on, and the cell after each move.
about_rovers_at = One rover, however many there are.
about_rovers_len = How many rovers there are.

about_place_obstacle = A rover stops in front of an obstacle, and drops the rest of that drive.
about_place_goal = Marks a cell to reach, which is in no rover's way. Where a variable is named `goal`, this places the chess piece that it holds instead.
about_paint_plateau = Gives the plateau the size, obstacles and goals of a map, in which `.` is free, `#` is an obstacle and `G` is a goal. The top row comes first. The rovers and the kind of edge stay.
about_plateau_at = What is on a cell: `empty`, `obstacle` or the rover that stands there. A goal is `empty`, and so is all that lies outside. `point in plateau` says whether the cell exists.
about_obstacle = What `plateau[point]` gives for an obstacle. Like `empty`, it may be compared with anything.
about_plateau_obstacles = The cells that hold an obstacle, in the order placed.
about_plateau_goals = The cells to reach, in the order placed. One that a rover has reached is still there.

about_to_json = The value as compact JSON. Maps and records are objects, tuples and ranges are arrays, and `empty` is `null`. A heading or the like is the string that it prints as in English.
about_from_json = The value that a JSON text spells. Objects are maps, and `null` is `empty`. A fraction is an error, because numbers are whole.
about_percent = A share as text, with no decimals unless they are asked for. Halves round up.
about_table = Rows that `show` aligns and `save` writes to a `.csv` file. They are lists, of which the first is the header, or else records or maps.

about_picture = A matrix as something to `show`, `save` or `exhibit`: white and black cells if it holds only 0 and 1, and otherwise a heat map. A row is a list of numbers, booleans or `empty`, or a line of `.`, `#` and digits.

about_show = Draws a world, a snapshot, a `picture`, a list of those, a `table` or a tournament in the terminal. Of a large one it draws a window, which `at` moves. `titled` gives it your own title, and `plain` leaves out all that gives an answer away.
about_explain = Says why the king is or is not mated, or which shot took which slot on which turn.
about_save = Writes a file below the output folder. `.svg` and `.png` picture a world as it is, and `.gif` and `.html` replay it since it was last cleared. A list of snapshots or pictures is saved as their frames, and its page prints as a worksheet. A grid also has Golly's `.rle` and `.rule`, a `table` has `.csv`, and a tournament has `.html`. `titled` and `plain` work as for `show`.
about_watch = Replays a world or a list of frames in the terminal: space pauses, the arrows step and change the speed, and `q` goes on with the script. Into a pipe it prints only the last frame. `titled` and `plain` work as for `show`.

about_ask = Under `kata grade`, runs the solution. A program gets the input, and `ask` gives what it printed. A function gets the variables, a record or a map with string keys, and `ask` gives its result: a string as it is, and anything else as JSON. An exception, a time-out or too much output fails the test at once.
about_probe = As `ask`, but nothing that the solution does counts against it. One that had to be stopped gives an empty string.
about_transcript = All that the solution printed, returned and raised in its latest run.
about_takes = Whether the solution is given the variable of this name. A program takes only `input`.
about_case_count = `many` if the solution is a function that is cheap to call, and otherwise `few`.
about_before_tests = Calls the function once for each solution, and gives its result to every test. It may `probe`, `learn_answers` and `observe`. If it fails, the solution is not graded.
about_learn_answers = Learns one rule for reading the solution's answers, without knowing the right ones. The kind is `"pose"`, `"status"` or `"matrix"`, and a sample is a tuple of an input, its variables and how many answers it asks for. Gives `"trace"` if only the last answer of an output can be told, `"nothing"` if none was found, and otherwise `"answers"`.
about_read_answers = The answers of the solution's latest run by the rule that was learnt, at most `count`. A pose is a string like `3 3 N LOST`, a status comes in a tuple with the solution's words for it, and a matrix in a tuple with the ant's position and heading, which may be `empty`.
about_observe = Puts a remark in the report. A test that observes and never asks is not marked.
about_hint = Gives the advice to whoever fails this case. Call it before `ask`, which a crash does not return from. A later hint replaces an earlier one.
about_exhibit = Puts a picture of the world in the report, if this case fails.

about_without_echo = The output without the input's lines, if it repeats them all and in order.
about_poses_in = Every position with a heading, however it is labelled, as a string like `1 3 N` or `3 3 N LOST`.
about_matrix_in = The last matrix of zeros and ones, booleans, or `.` and `#`. Without one it is `[]`.
about_statuses_in = The last status that each line names, in English or Spanish.
about_pick_answers = The strings found that are a solution's answers. Debugging lines may come anywhere before the last answer.

about_expect = Ends the test, or the script if it stands outside one, unless the condition holds. It shows both sides of a comparison, and for worlds and matrices the cells that differ.
about_expect_pose = Expects a rover or an ant on a cell, or facing a way, or both.
about_fail = Fails as an `expect` does.
about_test = Runs a block in fresh worlds that keep their settings, and gives the outer worlds back afterwards. A failure or an error ends the test, and the script goes on. With `times` each case makes new random choices, and a failing one is shrunk to the simplest that fails in the same way. `return` ends a case early. In an exam, a test that is right adds its `worth` to the mark, or else 1.

about_list_sort = A new list, least first: by the items, or by what a function gives for each. Equal ones keep their order.
about_list_map = The list of what a function gives for each item.
about_list_filter = The list of the items for which a function gives true.
about_list_any = Whether any item is true, or makes a function give true.
about_list_all = Whether every item is true, or makes a function give true.

about_let = Declares a variable, which lasts to the end of its block. `=` assigns to it again, and so do `+=`, `-=`, `*=`, `/=`, `%=` and `^=`. Every value is a copy.
about_fn = Declares a function, which may stand below its use. It sees its parameters and the top level's names. Without `return` it gives `empty`.
about_closure = A function as a value. It copies the variables of the blocks around it when it is made, and cannot change those copies. It sees the top level's names as any function does.
about_record = A few values under fixed names. A field is read and changed as `r.name`. Two records are equal if they have the same fields and values, in any order, and a record can be a key.
about_if = Runs the first block whose condition is true. Conditions are booleans, which `and`, `or` and `not` combine. With an `else` and one value in each block, it is a value itself.
about_while = Repeats a block. `break` leaves the innermost loop, and `continue` goes on to its next turn.
about_for = Goes through a range, a list, a tuple, a string's characters, a path's moves or a map's keys. `0..3` leaves its end out, and `0..=3` includes it.
about_import = Runs another script once, without its tests, and takes in its top-level names. A file is found relative to this one. `classics` is a bundled module.
about_print = Prints values on one line, with a space between them.
about_empty = What a place with nothing on it holds. Anything may be compared with it.
about_str = The value as `print` would show it.
about_set_language = Chooses the language in which values print, as `--language` does. Nothing is read differently: the Spanish names of values always work.
about_option = The default, unless the command line says `--set name=VALUE`. The default is a number, a boolean or a string, and decides which of them the value is read as.
about_input = All of standard input, as text with `\n` line ends.

about_list_push = Adds an item at the end of the variable's list.
about_list_pop = Takes the last item off the variable's list, and gives it.
about_list_insert = Puts an item before an index of the variable's list, or a value under a key of its map.
about_list_remove = Takes out what stands at an index of the variable's list, or under a key of its map, and gives it. A key that is not there gives `empty`.

about_map_get = The value under a key, or else the default, or else `empty`. `map[key]` is an error for a key that is not there.
about_map_keys = The keys, in the order in which they came.
about_map_values = The values, in the order of their keys.
about_map_items = Each key in a pair with its value.

about_int = The number that a string spells. `false` and `white` are 0, and `true` and `black` 1.
about_abs = The number without its sign.
about_min = The least of several values, or of one list's items.
about_max = The greatest of several values, or of one list's items.
about_sum = Adds up numbers.

about_string_matches = Whether a regular expression matches anywhere in the string. Write it in raw quotes. `^` and `$` tie it to the ends, and `(?i)` ignores letter case. `\w` knows the letters of every language, and `\d` is 0 to 9.
about_string_find_all = Every match of a regular expression: its text, or the text of its one group, or a tuple of its groups. A group that took no part is `empty`.
about_string_replace_all = The string with every match of a regular expression replaced by plain text.

about_random = One of a range's numbers, a list's items or a string's characters. A failing test shrinks towards 0, and towards the first item.
about_chance = True that many times in 100. A failing test shrinks towards false.
about_list_shuffle = The items in a random order.
about_set_seed = Starts chance afresh from a seed, which is otherwise 0 or what `--seed` says. The same seed gives the same numbers on every platform.

about_list_len = How many items, characters, entries or moves there are. `items[0]` is the first, and `items[1..3]` a slice.
about_list_is_empty = Whether there is nothing in it.
about_tuple_x = The first of a pair. Tuples of numbers add, subtract and scale item by item.
about_tuple_y = The second of a pair.
about_list_first = The first item, or `empty`.
about_list_last = The last item, or `empty`.
about_list_contains = The same as `part in items`. A map contains its keys.
about_list_index_of = Where an item or a piece of text first stands, or `empty`.
about_list_count = How often an item or a piece of text occurs.
about_list_list = What a `for` would go through, as a list.
about_list_reverse = A new list or string, last first.
about_list_unique = A new list with the first of each item.
about_list_enumerate = Each item in a pair after its index.
about_list_zip = Pairs of items from both, until either runs out.
about_list_flatten = The items of a list's lists, as one list.

about_string_split = The pieces between separators, or without one the words between white space.
about_string_lines = The lines, without their ends.
about_string_chars = The characters, each as a string.
about_string_trim = The string without the white space at its ends.
about_string_upper = The string in capitals.
about_string_lower = The string in small letters.
about_string_starts_with = Whether the string begins like that.
about_string_ends_with = Whether the string ends like that.
about_string_replace = The string with every `old` replaced.
about_string_pad_left = The text with spaces or another character before it, up to a width.
about_string_pad_right = The text with spaces or another character after it, up to a width.
about_list_join = The items as one string, with the separator or nothing between them.

about_clear = Empties `plateau`, `grid`, `board` or `arena`. Its size, edges and rules stay.
about_headings = The four headings, and their list.
about_heading_left = The heading after a quarter turn to the left.
about_heading_right = The heading after a quarter turn to the right.
about_heading_opposite = The heading after half a turn.
about_colours = The colours of cells and of chess pieces. Beside a number they count as 0 and 1.

## The reference: diagnostic codes

code_ant_colour = No rule has this colour, or the grid's rule has no turn for it.
code_ant_missing = No such ant is on the grid.
code_ant_pattern = What is to be painted is not a rectangle of colours.
code_ant_place = A cell lies outside the grid, or a grid cannot have that size.
code_ant_rle = A file is not an RLE pattern that kata can run.
code_ant_rule = A rule is neither a string of turns nor a turmite that kata can run.
code_bot_overreach = A bot tries to change something outside itself.
code_bot_program = A bot in another language cannot be compiled or started.
code_bot_protocol = A bot in another language is late, ends, gives up or breaks the protocol.
code_bot_shot = A side fires twice in one volley, or a bot fires outside `on volley`.
code_check_arguments = A function or a method is called with too few or too many arguments.
code_check_assignment = Something that is not a variable is assigned to or changed.
code_check_import = A module does not exist, or imports itself.
code_check_lost_change = A warning: a parameter or a loop's variable is changed and never read again. It is a copy, so the change is lost.
code_check_misplaced = A statement stands where it cannot: `break` outside a loop, a bot inside a block.
code_check_unused = A warning: a value is worked out and then dropped.
code_chess_ambiguous_move = Several legal moves fit what was written.
code_chess_fen = A text cannot be read as a FEN.
code_chess_game = A tag, a comment or a variation is broken, or a text holds no game or more than one.
code_chess_illegal_move = The position does not allow a move.
code_chess_move_number = A warning: a move's number gives it to the side that is not to move.
code_chess_no_king = A question is about the king of a side that has none.
code_chess_notation = A word is not a move in the notation that is in use.
code_chess_place = A piece cannot stand there: the square is taken, its side has a king already, or it is a pawn on the first or last rank.
code_chess_position = A position cannot occur in a game, such as one in which the side that is not to move is in check.
code_chess_square = A string does not name one of the 64 squares.
code_command_option = `--set` names an option that the script does not ask for.
code_command_topic = `kata help` has no entry for a word.
code_data_json = A text is not JSON that kata can hold, or a value has no form in JSON.
code_data_table = The rows of a table are not all lists of one length, nor all records or maps.
code_exam_cannot_run = The system refused kata something that it needs to run a solution, such as a temporary file.
code_exam_no_solution = A word of exams is used outside `kata grade`, or outside a test.
code_exam_no_tests = An exam has no tests, or none of the name that `--test` gives.
code_input_another_kata = An input belongs to a kata that `kata solve` does not know.
code_input_command = A rover's commands in an input hold an unknown letter.
code_input_heading = A position in an input has no heading, or an unknown one.
code_input_incomplete = An input ends before it has said all that its kata needs.
code_input_label = A label marks part of an input as an answer or an obstacle.
code_input_matrix = An ant's matrix is not a rectangle of zeros and ones.
code_input_misplaced = A line of an input is not what the format has in that place.
code_input_number = A number in an input is not whole, too large, or wrongly negative.
code_input_squares = A line of a chess input is not four different squares.
code_input_start = A rover or an ant of an input cannot start where it is put.
code_input_too_large = An input's ant walks further than a matrix can show.
code_limit_ant_range = An ant takes fewer than 2^63 steps, and a cell lies within 4 * 10^18 of the origin on each axis.
code_limit_bot_budget = A bot has 100,000 operations for each volley. An operation is a turn of a loop, a call, or an item that a builtin handles.
code_limit_call_depth = Calls nest at most 10,000 deep.
code_limit_chess_depth = `perft` and `mate_in` look at most 32 moves ahead.
code_limit_file_size = A script or an input holds at most 16 MiB.
code_limit_fuel = A program that embeds kata has limited the operations of a run. The `kata` command sets no such limit.
code_limit_grid_rows = `grid.rows` holds at most 10,000,000 cells.
code_limit_memory = A run takes at most 2 GiB of memory, unless `--max-memory` says otherwise.
code_limit_nesting = Brackets, blocks, prefix operators, interpolations, and functions and `if`s as values nest at most 200 deep.
code_limit_registers = One function has at most 65,000 variables and computed items under way at once.
code_limit_time = A run lasts no longer than `--timeout` says. Under `kata test` that is 60 seconds a file.
code_limit_value_shape = A value that is printed, compared or used as a key nests at most 1,000 deep, and holds at most 33,554,432 items in all.
code_limit_value_size = One string, list or map takes at most 256 MiB.
code_name_member = No type or record has a field or a method of this name.
code_name_reach = A variable is used above its `let`, or from a function that cannot see it.
code_name_twice = Two things that last equally long have one name.
code_name_unknown = Nothing has this name here.
code_picture_format = The ending of a file's name is not one that this can be saved under.
code_picture_frames = A list of frames holds 1 to 10,000 snapshots or pictures.
code_picture_matrix = What is given to `picture` is not a rectangle of cells.
code_picture_view = There is no such turn or cell to show, or nothing for `titled` or `plain` to change.
code_rockets_path = A path holds something other than the digits 0 to 7.
code_rockets_rules = Bots play by other rules than they were written for.
code_rockets_slot = A slot's number is not 0, 1 or 2.
code_rockets_tournament = A tournament takes 2 to 256 bots, and 1 to 10,000,000 rounds.
code_rover_command = A letter is not one of a rover's commands.
code_rover_map = A map is not a rectangle of `.`, `#` and `G`.
code_rover_missing = No such rover is on the plateau.
code_rover_place = A rover, an obstacle or a goal cannot stand there, or a plateau cannot have that size.
code_run_arguments = A function that was passed as a value is called with too few or too many arguments.
code_run_arithmetic = A result is not a whole number that fits in 64 bits.
code_run_comparison = Values of different types, or values without an order, are compared.
code_run_file = A file cannot be read or written, or lies where a script may not reach.
code_run_index = A list, a tuple or a string has no such place, or a map no such key.
code_run_interrupted = Ctrl-C stopped the run.
code_run_member = A value has no field or method of this name.
code_run_type = A value is of another type than its place needs.
code_run_unset = A function uses a top-level variable before its `let` has run.
code_run_value = A value is of the right type, and still cannot be used here.
code_syntax_character = A character only looks right. It was probably pasted from a slide or a page.
code_syntax_habit = This is how another language says it. The help shows kata's way.
code_syntax_literal = A number, a string, a list, a record or a map is malformed.
code_syntax_unclosed = A bracket, a block or a string is opened and never closed.
code_syntax_unexpected = A word or a sign stands where it cannot, or one is missing.
code_test_failed = An `expect` does not hold, or a `fail` was reached. The exit status is 1.
code_test_nested = A test is reached while another is running.
