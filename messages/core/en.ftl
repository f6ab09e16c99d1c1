this_statement = this statement
bot_cannot_use = a bot cannot use {$what}
    .help = a bot reads `arena`, changes its own variables, and fires
bot_cannot_change = a bot cannot change `{$name}`
    .label = changed here
    .declared = declared outside the bot
    .help = declare it with `let` inside the bot, where it is made anew for each duel
file_unreachable = cannot reach `{$name}`
run_has_no_files = this run has no files
out_of_fuel = the script took more than {$operations} operations
    .bot = the bot took more than {$bot_budget} operations in one volley
    .help = each turn of a loop, each call and each item that a builtin handles counts as one
stopped_here = stopped here
run_interrupted = interrupted
out_of_time = the script ran for longer than {$seconds} s
    .help = look for a loop that never ends, or allow more with `--timeout SECONDS`
out_of_memory = the script needs more than {$mebibytes} MiB of memory
    .help = allow more with `--max-memory`, such as `4GiB`
only_functions_are_called = only a function can be called
this_is = this is {$value}
calls_too_deep = calls nest more than {$max_calls} deep
    .label = one call too many
    .help = check that the recursion has a case that ends it, or write it as a loop
record_field_called = it is a field: write `.{$name}`, or call its value as `(record.{$name})(…)`
record_has_only_fields = a record has only its fields; for entries that come and go, use a map
argument_count = `{$name}` takes {$wanted}
    .label = given {$given}
    .help = give it as many as it has parameters
variable_unset = `{$name}` is used before its `let` has run
    .label = no value yet
    .help = move the `let` above the first call that needs it
declared_here = declared here
unpack_gets = gets {$value}
unpack_record = read a record's fields by their names, as in `(r.x, r.y)`
unpack_other = each name takes one item; for a map's keys and values, go through `map.items()`
division_by_zero = division by zero
    .help = check for 0 before dividing
negative_power = a power cannot be negative
    .help = numbers are whole, so divide by the positive power
number_overflow = the result does not fit in 64 bits
    .help = numbers run from {$min} to {$max}
check_for_empty = check for `empty` first; a function without `return` gives it too
operand_types = `{$symbol}` cannot take {$left} and {$right}
    .string = put the value inside the string, as in "total: {"{"}n{"}"}", or convert with `.str()` or `.int()`
    .list = add one item with `.push(item)`, or write `+ [item]`
    .tuples = both tuples need the same length
    .record = calculate with a record's fields, such as `r.x`
    .range = a range runs between two numbers
    .help = `+` joins two strings, lists or paths and `*` repeats one; all else needs numbers
a_collection = a list, a range, a string or a map
case_no_simpler = this case is no simpler
record_by_field = reach a record's field as `record.name`; for keys that are computed, use a map
has_no_items = {$kind} has no items
    .help = `[…]` works on lists, tuples, strings, maps and worlds
map_entry_written = write a map's entry as `["{$name}"]`
only_records_have_fields = only a record has such a field
index_number = index {$number}
index_help =
    .label = out of range
    .empty = it is empty; a list grows with `.push(item)`
    .negative = indexes count from 0; the last item is `.last()`
    .beyond = its indexes run from 0 to {$last}
    .slice = a slice of it lies within 0..{$length}
key_absent = the map has no key {$key}
    .label = not in the map
    .help = check with `key in map`, or read it with `map.get(key, default)`
    .near = did you mean {$key}?
unchangeable_part = cannot change a part of {$kind}
    .string = build a new string from slices, such as `text[0..3] + "x"`
    .world = only statements change worlds, such as `paint`, `place` and `fire`
    .help = only lists, tuples, records and maps have parts to assign to
a_test = a test
test_nested = a test cannot run inside another
    .help = move it out, or make its body a function that both call
test_zero_times = a test that runs 0 times cannot fail
    .help = run it at least once
test_call_gave = {$call} gave {$values}
test_worth_range = a test is worth from 0 to {$max_worth}
unordered_record = compare one field, or sort by it: `.sort(fn(r) => r.name)`
unordered_other = compare them with `==` or `!=`
incomparable = cannot compare {$left} with {$right}
    .label = {$left} and {$right}
    .help = both sides must be of one type
    .boolean = a boolean is `true` or `false`, never 1 or 0
    .tuple = a tuple stands in `(…)`, and a list in `[…]`
    .record = a record has names, and a tuple has none: compare `(r.x, r.y)`
    .empty = check for `empty` first, with `==`
    .quoted = drop the quotes: write {$name}
    .constant = compare it with a name such as {$example}, or as text with `.str()`
    .string = to compare it with text, turn it into a string with `.str()`
string_to_number = turn the string into a number with `.int()`
wrong_type = expected {$wanted}, found {$found}
    .string = turn it into a string with `.str()`, or as "{"{"}value{"}"}"
    .number_as_boolean = compare it, as in `count != 0`
    .boolean = compare it, as in `x != empty` or `items.len() > 0`
    .function = to call it, write `{$name}(…)`
    .help = write {$wanted} here
negative_count = a count cannot be negative
    .help = use 0 or more
position_help = write two numbers in brackets: `(1, 2)`
not_a_key = {$kind} cannot be a key
    .help = use a number, a string, or a tuple, a record or a list of such things
record_lacks_field = this record has no field `{$name}`
count_with_range = to count, write `0..{$number}`
value_shape =
    .deep = this value is nested more than {$max_value_depth} deep
    .large = this value holds more than {$max_walked_items} items in all
    .help = such a value can be kept and indexed, but not printed, compared or used as a key
compare_position = compare its `.position`
compare_heading = compare its `.heading`
a_pattern_of_cells = a list of rows or a picture
cell_is = row {$y}, column {$x} is {$value}
in_row = in row {$y}
row_is = row {$y} is {$value}
rows_differ = the rows differ in length
letter_not_a_cell = `{$letter}` is not a cell
heading_arithmetic = turn a heading with `.left` or `.right`
not_a_heading = {$value} is not a heading
    .help = write N, E, S or W, or north, east, south or west
white_or_black = write `white` or `black`
a_boolean = a boolean
a_number = a number
a_string = a string
a_list = a list
a_tuple = a tuple
a_record = a record
a_map = a map
a_range = a range
a_function = a function
a_bot = a bot
a_position = a position
a_heading = a heading
a_colour = a colour
a_row = a row
a_picture = a picture
a_table = a table
a_tile = a tile
a_path = a path
an_arena = an arena
a_tournament = a tournament
a_forecast = a forecast
a_plateau = a plateau
a_rover = a rover
an_obstacle = an obstacle
a_grid = a grid
an_ant = an ant
a_highway = a highway
a_square = a square
a_kind_of_piece = a kind of piece
a_piece = a piece
a_status = a status
a_board = a board
a_game = a game
an_empty_value = `empty`
value_too_big = {$kind ->
        [string] this string would hold {$size} bytes
        [list] this list would hold {$size} items
        [map] this map would hold {$size} entries
        [table] this table would hold {$size} bytes
        [picture] this picture would hold {$size} cells
        [pattern] this pattern would hold {$size} cells
       *[output] this output would hold {$size} bytes
    }
    .label = too big
    .help = {$kind ->
        [string] one string takes at most 256 MiB: {$limit} bytes
        [list] one list takes at most 256 MiB: {$limit} items
        [map] one map takes at most 256 MiB: {$limit} entries
        [table] one table takes at most 256 MiB: {$limit} bytes
        [picture] one picture takes at most 256 MiB: {$limit} cells
        [pattern] one pattern takes at most 256 MiB: {$limit} cells
       *[output] one output takes at most 256 MiB: {$limit} bytes
    }
# $text is the regex library's own wording, and $kind is a variant of `regex_syntax::ast::ErrorKind`.
regex_syntax = {$text}
regex_too_big = it has more than {$parts} parts, with its repetitions written out
# What a progress bar counts.
progress_unit =
    .commands = commands
    .steps = steps
    .cells = cells
    .positions = positions
    .duels = duels
arity =
    .exactly = {$count} {$count ->
        [one] argument
       *[other] arguments
    }
    .at_least = at least {$count} {$count ->
        [one] argument
       *[other] arguments
    }
    .either = {$least} or {$most} arguments
    .between = {$least} to {$most} arguments
no_member =
    .field = {$owner} has no field `{$name}`
    .method = {$owner} has no method `{$name}`
    .is_field = it is a field: write `.{$name}`
    .is_method = it is a method: write `.{$name}()`
    .map_entry = read a map's entry as `["{$name}"]`
it_has = it has {$names}
unpack_count = {$names} {$names ->
        [one] name
       *[other] names
    } cannot take {$items} {$items ->
        [one] item
       *[other] items
    }
    .help = each name on the left takes one item
index_outside = {$what} is outside {$kind} of {$length} {$length ->
        [one] item
       *[other] items
    }
    .string = {$what} is outside a string of {$length} {$length ->
        [one] character
       *[other] characters
    }
# $name is the type as code names it (`map`), and $kind is the same with its article ("a map").
unordered = one {$name} is not less than another
test_failed = test "{$name}" failed: {$cause}
    .case = case {$case} of {$times} failed; the simplest like it has
    .run = this run of it has
    .replay = to replay it, run the script with `--seed {$seed}`
# $what is one of `differing`. The values after `.expected` and `.found` line up.
difference = {$what}: expected {$expected}, found {$actual}
    .expected = expected: {$value}
    .found = found:    {$value}
    .more = and more
differing =
    .rows = rows
    .length = length
    .row_length = length of row {$y}
    .cell = cell {$cell}
    .item = item {$index}
    .key = key {$key}
    .field = field {$name}
    .from_index = from index {$index}
    .lines = lines
    .width = the width
    .height = the height
    .row_and_column = row {$row}, column {$column}
    .line = line {$number}
    .corner = the top-right cell
    .rovers = rovers
    .trail = moves in rovers[{$index}].trail
    .obstacle = an obstacle at {$cell}
    .goal = a goal at {$cell}
    .rule = the rule
    .ants = ants
    .turn = the turn
    .tile = tile {$tile}
seen_within =
    .plateau = write `plateau`, the rovers' world
    .grid = write `grid`, the ants' world
compare_rows = compare `grid.rows`
compare_piece =
    .kind = compare the piece's `.kind`, or add a colour
    .colour = compare the piece's `.colour`
how_to_map =
    .write = draw a map of `.`, `#` and `G`, as one string or as a list of rows
    .fill = fill the shorter rows up with `.` or `#`; spaces do not count
    .letters = in a map `.` is free, `#` is an obstacle and `G` is a goal; `place rover` adds a rover
how_to_paint =
    .write = write rows of colours such as `[[0, 1], [1, 0]]`, or a picture of `.` and `#`
    .fill = fill the shorter rows up with white: `0`, or `.` in a picture
    .letters = in a picture `.` is white, `#` is black, and a digit is that colour
row_length = row {$y} has {$cells} {$cells ->
        [one] cell
       *[other] cells
    }, and row 0 has {$width}
# What `print` shows for a heading and for a colour.
heading_printed =
    .north = N
    .east = E
    .south = S
    .west = W
colour_printed =
    .white = white
    .black = black
no_such_entity = there is no {$kind} {$index}
    .label = the {$kind ->
        [ant] grid
       *[rover] plateau
    } has {$count} {$count ->
        [one] {$kind}
       *[other] {$kind}s
    }
    .help = {$kind}s count from 0, in the order placed
