## Names of types

a_collection = a list, a range, a string or a map
a_test = a test
a_pattern_of_cells = a list of rows or a picture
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
a_list_of_rows = a list of rows
a_world = a world
a_sample_question = a tuple of an input, its variables and a count
a_rover_or_an_ant = a rover or an ant
an_option_default = a number, a boolean or a string
a_list_or_a_string = a list or a string
a_value = a value
a_name = a name
a_statement = a statement

## Syntax errors

nested_too_deep = this is nested more than {$nesting_limit} deep
    .label = level {$level}
    .help = close any brackets left open, or give the inner parts names with `let`
stray_closer = this `{$closer}` closes nothing
    .label = nothing is open here
    .help = remove it, or add the bracket that it should close
opened_here = opened here
unclosed_block =
    .help = add a `{"}"}` where the block ends
    .end = the text ends here
chained =
    .ranges = ranges do not chain
    .ranges_help = a range has one start and one end: `0..10`
    .comparisons = comparisons do not chain
    .comparisons_help = join them with `and`: `a < b and b < c`
    .label = a second one
half_a_map = this is half a list and half a map
    .item = this has no key
    .entry = and this has one
    .help = write `[a, b]` or `[key: a, other: b]`
field_twice = this record has the field `{$name}` twice
    .help = remove one of them, or give it another name
again_here = again here
first_here = first here
huge_number = this number is too big
    .label = does not fit in 64 bits
    .help = the greatest is {$max}
unknown_escape = unknown escape `{$escape}`
    .help = the escapes are \n \t \" \\ \{"{"} and \{"}"}; in '…' a backslash is just a backslash
expected =
    .field = a field such as `y: 2`
    .other = something else
    .file = a file's name
    .title = a title
    .position = a position such as (1, 2)
    .heading = a heading such as N
    .square = a square such as A1
    .piece = a piece such as `white king`
    .line_end = the end of the line
habit_advice =
    .function_value = write a function as a value like this: `fn(a, b) => a + b`
    .function = declare a function with `fn name(a, b) {"{"} … {"}"}`
    .variable = declare a variable with `let name = value`
    .null = there is no null; a place with nothing on it holds `empty`
    .print = write `print value`
    .range = write a range as `0..10`, or as `0..=10` to include the end
    .switch = use `if` and `else if`, or look the value up in a map
    .block = a block stands between `{"{"}` and `{"}"}`
    .for_each = write `for item in items {"{"} … {"}"}` or `for _ in 0..10 {"{"} … {"}"}`
    .class = there are no classes; keep things together in a record: `(x: 1, y: 2)`
    .exception = there are no exceptions; `fail "why"` stops a test
    .import = write `import "file.kata"`
    .equality = compare with `==`
    .power = write `^` for a power
    .backticks = strings stand in double quotes, and take values as "{"{"}name{"}"}"
    .double_slash = a comment starts with `#`, and `/` already rounds down
    .comment = a comment starts with `#`
    .if_value = write `if condition {"{"} a {"}"} else {"{"} b {"}"}`
piece_entry_help = an entry is `white king at A1`, and ends at a line end or a `;`
unclosed_string = this string is never closed
    .line_help = end it with {$quote}; a string of several lines stands in {$quote}{$quote}{$quote}
    .help = end it with {$quote}
bad_interpolation = this `{"{"}` does not hold one value and then a `{"}"}`
    .label = starts an interpolation
    .help = write "{"{"}value{"}"}"; for the brace itself write \{"{"}, or use raw '…' quotes
unknown_word = unknown word `{$word}`
if_value =
    .no_else = an `if` that gives a value needs an `else`
    .branch = each branch of an `if` that gives a value is one value
    .help = for statements, begin a line with the `if`, and assign or return in its blocks
    .label = this `if` is a value
unclosed_bracket = this `{$opener}` is never closed
    .label = expected `{$wanted}`
    .help = add the `{$wanted}` that closes it
unexpected_end = expected {$expected}, but the line ends
    .label = unfinished
malformed_number = `{$word}` is not a number
    .help = a number is digits alone, such as 1_000 or 10^18, and no name starts with one
unexpected_token = expected {$expected}, found `{$word}`
    .reserved = a reserved word
    .rename = choose another name
    .commas = between brackets, values stand with commas between them
    .lone_else = an `else` follows the `{"}"}` of its `if`
    .else_form = write `else {"{"} … {"}"}` or `else if condition {"{"} … {"}"}`
    .help = a statement ends at the end of its line, or at a `;`
see_help_topic = `kata help {$topic}` shows how to write it
pasted_character = this is {$name} (U+{$code})

## Habits from other languages, near misses and pasted characters

kata_has_no = kata has no `{$word}`
three_signs = two signs are enough
    .help = write `==` or `!=`
not_an_operator = not an operator
named_arrow = a function with a name has a block
    .help = write `{"{"} return … {"}"}`; `=>` is for a function as a value: `fn(a) => a + 1`
arrow_before_block = a block takes no `=>`
    .help = write `fn(a) {"{"} return … {"}"}`, or `fn(a) => …` with one value
arrow_without_fn = a function as a value begins with `fn`
no_fractions = kata has no fractions
    .help = numbers are whole; `7 / 2` is 3
item_as_field = an item is not a field
    .help = write `pair[0]`, or `pair.x`
assignment_in_condition = `=` assigns, and cannot stand in a condition
names_without_brackets = several names stand in brackets
leading_dot = a line cannot begin with `.`
    .help = keep a chain of methods on one line
bracket_makes_call = this bracket makes a call of the name before it
    .help = put a space before it
counting_loop = this loop counts differently
colon_before_block = a block does not start with `:`
type_annotation = kata has no type annotations
    .help = leave the type out
map_in_braces = a map does not stand in braces
    .help = write a map as `["a": 1]` or `[:]`, and a record as `(a: 1)`
named_argument = kata has no named arguments
    .record = give the values alone, or one record in brackets of its own: `f((x: 1))`
    .print_end = `print` always ends its line, so collect the text with `line += "a"` and print that
    .print_separator = `print` puts spaces between values; for other text write `[a, b].join(", ")`
    .print = `print` takes only the values to print
    .help = give the values alone, in their order
named_function_value = a function as a value has no name
condition_last = the condition comes first
for_as_value = `for` gives no value
    .help = `push` in a loop, or use `items.map(f)`
space_before_bracket = a space stands before this bracket
    .help = write `f(x)` and `items[0]` without one
string_prefix = strings need no prefix
    .help = every "…" takes values as {"{"}name{"}"}
default_value = kata has no default values
    .help = pass every argument in each call
pasted =
    .curly_quote = a curly quote
    .no_break_space = a no-break space
    .dash = a dash
    .times = a multiplication sign
    .ellipsis = an ellipsis
    .invisible = an invisible character
    .control = a control character
    .space = an unusual space
pasted_advice =
    .double_quote = write a straight one: "
    .single_quote = write a straight one: '
    .space = replace it with an ordinary space
    .dash = write a plain minus: -
    .times = write `*`
    .ellipsis = a range is written with two dots: `0..10`
    .delete = delete it
write_this = write `{$code}`
text_without_quotes = this text has no quotes
    .help = put it between double quotes: "¡Hola!"
tuple_parameter = a parameter is one name, and cannot be a tuple
    .help = write `fn(pair) => pair[0]`, or begin its block with `let (a, b) = pair`
equals_in_record = `=` cannot stand between brackets
    .help = write a record as `({$name}: …)`, or compare with `==`
statement_after_arrow = after `=>` comes a value, not a statement
    .help = write `fn(a) => a + 1`, or put statements in a block: `fn(a) {"{"} print a {"}"}`

## Spanish in place of a keyword

unknown_name = unknown name `{$shown}`
    .method = it is a method: write `value.{$method}(…)`
    .statement = as a statement it has a space and more after it; see `kata help {$name}`
    .module = it comes with `import {$module}`
    .help = declare it first with `let {$shown} = …`, or put text in quotes
    .text = if it is text, put it in quotes: "{$shown}"
    .edges = the size comes first, as in `5 by 5 {$name}`
    .words = write {$words}
    .heading = a heading is N, E, S or W, or north, east, south or west
    .square = squares run from A1 to H8
    .subject = a rover gets its name from `place rover {$shown} at …`, and so does an ant
    .assigned = a new variable needs `let`: write `let {$name} = …`
# $spanish is what the script says, and $english is kata's word or sign for it.
spanish_word = kata writes `{$spanish}` as `{$english}`
    .help = kata's words are English: write `{$code}`
spanish_name = kata's words are English: write `{$english}`
    .statement = kata's word is `{$keyword}`; {$form}
    .boolean = the booleans are `true` and `false`
spanish_form =
    .print = write `print "text", value`, with text in quotes and commas between the values
    .condition = write `{$keyword} a == b {"{"} … {"}"}`, with the block between braces
    .otherwise = write `if a {"{"} … {"}"} else {"{"} … {"}"}`, or `else if` for another condition
    .counting = write `for i in 1..=10 {"{"} … {"}"}` to count, or `for item in items {"{"} … {"}"}`
    .place = write `place rover at (1, 2) facing N`; `kata help place` has the other forms
    .show = write `show plateau`, or the same with `grid`, `board` or `arena`
spanish_advice =
    .repeat = write `for _ in 0..4 {"{"} … {"}"}` to repeat 4 times, or `while condition {"{"} … {"}"}`
    .until = write `while not condition {"{"} … {"}"}`
    .end = a block ends with `{"}"}`, and the script at its last line
    .heading = a script needs no opening or closing line, so delete this one
    .read = `input()` gives all of the input: write `let n = input().trim().int()`
    .array = make a list of 10 zeros with `let items = [0] * 10`
    .typed = a variable has no declared type: write `let name = value`
    .moving = write `drive rover "MMR"`, where M moves and L and R turn, or `step ant 10`

## Errors before a run

argument_count = `{$name}` takes {$wanted}
    .label = given {$given}
    .help = give it as many as it has parameters
declared_here = declared here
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
not_computed =
    .bot_title = a bot's display name cannot be computed
    .import = the name of an imported file cannot be computed
    .help = write it without `{"{"}…{"}"}`, or in raw '…' quotes
trace_bot = the bot `{$name}`
only_at_top_level =
    .bot = a bot cannot stand inside a block
    .import = an import cannot stand inside a block
    .help = move it to the top level
unknown_module = no bundled module is called `{$text}`
    .help = kata comes with {$modules}; for a file write `import "{$text}.kata"`
import_cycle = imports go in a circle: {$files} → {$first}
    .label = this closes it
    .help = move what they share into a file that imports neither
imports_too_deep = imports nest more than {$nesting_limit} deep
    .label = one too many
    .help = import the files side by side
used_above_let = `{$name}` is used above its `let`
    .label = no value yet
    .help = move the `let` up
out_of_sight = this function cannot see `{$name}`
    .label = used here
    .declared = declared in a block outside it
    .help = pass it as an argument, or write `let f = fn(…) {"{"} … {"}"}`, which copies it
changed_copy = this function has only a copy of `{$name}`, and cannot change it
    .label = changed here
    .declared = declared outside the function
    .help = return the new value, or work on a variable of its own: `let {$name} = {$name}`
lost_change = this change to `{$name}` is lost
    .label = `{$name}` is not read after this
    .item = a copy of each item
    .item_help = loop over the indexes, and change `items[i]` itself
    .parameter = a copy of the caller's value
    .parameter_help = end with `return {$name}`, and let the caller assign the result
declared_twice = `{$name}` is declared twice
    .help = give one of them another name
name_in_use = `{$name}` is already the name of something else
    .label = this word itself would be the name
    .help = choose another name; in a loop, write `place another rover` or `place another ant`
statement_as_function = `{$name}` is a statement, so this function could not be called
    .help = give it another name
call_it_as = call it as `{$form}`
not_assignable = this cannot be assigned to
    .help = assign to a variable, or to an item of one: `x = …`, `items[0] = …`; compare with `==`
    .field = only a record's fields can be, and no record here has `{$name}`
not_a_variable = `{$name}` is not a variable
    .label = cannot be changed
    .help = declare a variable first: `let {$name} = …`
    .world = only statements change worlds, such as `place`, `drive`, `paint` and `clear`
mutator_without_variable = `{$method}` changes a variable, and this is not one
    .help = put it in a variable with `let` first, or read an item with `.last()` or `[index]`
outside_a_loop = this `{$word}` has no loop to leave
    .in_test = `return` ends a test's case
    .help = it belongs in a `for` or a `while`
outside_a_function = this `return` has no function to leave
    .help = it belongs in a `fn`, a `test` or an `on volley`
test_inside_test = a test cannot stand inside another
    .help = move it out
no_volley = the bot `{$name}` has no `on volley`
    .help = say what it does in each volley: `on volley {"{"} fire "0" * 11 from slot 1 {"}"}`
stray_volley = `on volley` cannot stand here
    .help = a bot has exactly one, directly inside `bot Name {"{"} … {"}"}`
too_many_registers = more than {$max_registers} values are under way at once
    .label = one too many
    .help = build a list this long in a loop, or in parts
unused_value = this value is not used
    .comparison = assign with `=`, or check it with `expect`
    .method = `{$name}` gives a new value and changes nothing: write `x = x.{$name}(…)`
    .help = show it with `print`, keep it with `let`, or give it back with `return`
    .arrow = assign with `=`; kata reads `<-` as `<` and a minus
print_as_call = `print` is no function, so this prints one tuple
    .help = write `print a, b`, or for the tuple `print (a, b)` with a space
unknown_member =
    .other_name = kata calls it `.{$method}(…)`
    .method_help = `kata help list` lists a type's methods; call a function of your own as `name(value)`
    .record_help = the records here have {$fields}; read a map's entry as `["{$text}"]`
    .field_help = `kata help rover` lists a type's fields; read a map's entry as `["{$text}"]`
    .method = unknown method `{$name}`
    .field = unknown field `{$name}`
    .other_field = kata calls it `.{$field}`
more_diagnostics = there are more; one run shows the first {$max_reported}
stray_option = the script has no option `{$name}`
    .help = it would read this one with `option("{$name}", default)`
# A comment in a script that the prompt saves.
replaced_below = Replaced below:

## Values and operators

this_is = this is {$value}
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

## Tests

test_nested = a test cannot run inside another
    .help = move it out, or make its body a function that both call
test_zero_times = a test that runs 0 times cannot fail
    .help = run it at least once
test_call_gave = {$call} gave {$values}
test_worth_range = a test is worth from 0 to {$max_worth}
test_failed = test "{$name}" failed: {$cause}
    .case = case {$case} of {$times} failed; the simplest like it has
    .run = this run of it has
    .replay = to replay it, run the script with `--seed {$seed}`
unmet =
    .condition = expected this to be true
    .label = this is false
    .equal = expected {$expected}, found {$actual}
    .unequal = expected anything but {$value}
    .comparison = expected {$left} {$operator} {$right}
    .long = this {$name} is not the expected one
# $at and $facing are the two attributes, or nothing.
unmet_pose = expected the {$kind}{$at}{$facing}, found {$found}
    .at = {" "}at {$at}
    .facing = {" "}facing {$heading}

## Calls, bots and limits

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
calls_too_deep = calls nest more than {$max_calls} deep
    .label = one call too many
    .help = check that the recursion has a case that ends it, or write it as a loop
record_field_called = it is a field: write `.{$name}`, or call its value as `(record.{$name})(…)`
record_has_only_fields = a record has only its fields; for entries that come and go, use a map
variable_unset = `{$name}` is used before its `let` has run
    .label = no value yet
    .help = move the `let` above the first call that needs it
unpack_gets = gets {$value}
unpack_record = read a record's fields by their names, as in `(r.x, r.y)`
unpack_other = each name takes one item; for a map's keys and values, go through `map.items()`
case_no_simpler = this case is no simpler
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
unpack_count = {$names} {$names ->
        [one] name
       *[other] names
    } cannot take {$items} {$items ->
        [one] item
       *[other] items
    }
    .help = each name on the left takes one item

## What the katas share

compare_position = compare its `.position`
compare_heading = compare its `.heading`
cell_is = row {$y}, column {$x} is {$value}
in_row = in row {$y}
row_is = row {$y} is {$value}
rows_differ = the rows differ in length
letter_not_a_cell = `{$letter}` is not a cell
heading_arithmetic = turn a heading with `.left` or `.right`
not_a_heading = {$value} is not a heading
    .help = write N, E, S or W, or north, east, south or west
white_or_black = write `white` or `black`
# What a progress bar counts.
progress_unit =
    .commands = commands
    .steps = steps
    .cells = cells
    .positions = positions
    .duels = duels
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

## Showing and saving

matrix_help = write rows of numbers such as `[[0, 1], [1, 0]]`, or lines of `.` and `#`
    .fill = fill the shorter rows up with `0` or `empty`
    .cell = a cell is a number, a boolean or `empty`
    .letters = in a line of cells `.` is 0, `#` is 1, and a digit is that number
matrix_empty = a picture needs at least one cell
    .label = this has none
matrix_printed = picture of {$width} by {$height}
heat_map_band = {$low} to {$high}
matrix_title = Picture, {$width} by {$height}
heat_map =
    .title = Heat map, {$width} by {$height}
    .scale = scale: {$least} to {$greatest}
    .dot = a dot shows its greatest number
    .blank = empty
show_turn = only the arena has turns to show
    .help = `watch` steps through the past of any world
show_frames_around = a list of frames has no cell to show it around
    .help = `show` one frame at a time
show_plain = {$kind} cannot be made plain
    .help = leave out `plain`, which is for worlds and pictures
show_outside = {$centre} lies outside this world
    .help = choose one of its cells
show_whole = the board and the arena are always shown whole
    .help = leave out `at` and the position
explainable = the board or the arena
    .help = `show` draws any world, and `watch` replays it
replay_is_sampled = this replay is sampled: some steps are left out
replay_first_frame = start
save_format = kata cannot tell how to save {$name}
    .unknown = not one of its formats
    .missing = this has no ending
    .help = end the name in `.svg` or `.png` for a picture, in `.gif` or `.html` for a replay, in `.csv` for a table, or in `.rle` for Golly
    .text = `save` writes pictures and tables; write `{$code}`, and run `kata script.kata > {$file}`
save_not_a_picture = a `.{$ending}` file is not a picture
    .help = leave out `titled` and `plain`
save_report = {$kind} is saved as a `.{$ending}` file
    .help = end the name in `.{$ending}`
save_frames = a list of frames is saved as an animation or a page
    .help = end the name in `.gif` or `.html`, or save one frame at a time
save_export =
    .csv = only a table is saved as CSV
    .golly = only a grid is saved in Golly's formats
    .help = end the name in `.svg`, `.png`, `.gif` or `.html`
frames_none = the list has no frames
    .label = this is empty
    .help = add snapshots or pictures to it, as in `frames.push(grid)`
frames_too_many = a list has at most {$max_frames} frames
    .help = keep fewer, such as every tenth
this_has = this has {$count}
frame_is = item {$index} is {$value}
frame_of_list = {$number} of {$all}
not_a_world =
    .report = `show` it, or `save` it as a `.{$ending}` file
    .matrix = to draw a matrix, write `picture(rows)`
    .help = write {$worlds}; `print` writes any value
title_too_long = a title has at most {$longest} characters
    .help = shorten it

## Other builtins

# $text is the regex library's own wording, and $kind is a variant of `regex_syntax::ast::ErrorKind`.
regex_syntax = {$text}
regex_too_big = it has more than {$parts} parts, with its repetitions written out
json_too_deep = JSON is nested at most {$max_depth} deep
json_number =
    .fraction = `{$number}` is not written as a whole number
    .too_big = `{$number}` does not fit in 64 bits
    .help = kata has only whole numbers; in quotes, this one would be read as a string
not_json = the text is not JSON: {$reason}
    .ends = it ends too early
json_keys_collide = two keys of a map are both {$name} in JSON
    .help = JSON's keys are strings, so give all of a map's keys one type
json_function = a function has no form in JSON
    .label = {$value} is in here
    .help = call it, or leave it out
percent_of_zero = a percentage of 0 is a division by zero
    .help = check for 0 first
percent_decimals = a percentage has 0 to {$max_decimals} decimals
table_help = write `[["name", "points"], ["Ada", 3]]`, or `[(name: "Ada", points: 3)]`
table_row_kind = row {$index} of the table is {$kind}
    .help = the rows are all lists or tuples, with the header first, or all records or maps
unknown_answer_kind = {$value} is no kind of answer
    .help = write "pose", "status" or "matrix"
nothing_to_examine = there is no solution to examine here
    .help = use this in a `test`, and run the file as `kata grade FILE -- COMMAND`
output_too_long = an output holds at most {$max_output_bytes} characters
    .label = too long
question_variables = a record or a map
    .help = name each variable, as in `(n: n)`
one_item_at_a_time =
    .label = this is given one item at a time
    .help = take one item, and give its result or its key: `fn(pair) => pair[0]`, `fn(n) => -n`
unknown_language = {$value} is not a language of kata's
    .help = write `english` or `spanish`
true_or_false = true or false
option_value = the option `{$name}` needs {$wanted}, and is set to {$given}
    .help = write it like its default: `--set {$name}={$default}`
nothing_to_pop = there is nothing to pop
    .label = this list is empty
check_length_first = check `.len() > 0` first
not_a_whole_number = {$value} is not a whole number
    .help = a number is digits, perhaps after a minus, and fits in 64 bits
nothing_to_choose = there is nothing to choose from
    .label = this is empty
unusable_regex = this pattern cannot be used: {$error}
    .too_big = use `*` or `+` in place of a count, and check the length
    .syntax = write it in raw quotes, such as '-?\d+', with a `\` before a plain bracket
chance_range = a chance runs from 0 to 100
    .help = `chance(50)` is a coin
nothing_to_pick = there is nothing to pick from
    .help = `random(0..=1)` includes its end, and `0..1` does not
fill_length = the fill must be one character
    .help = write one such as "0" or "."
# $text is the JSON library's own wording, and $kind is its first two words.
json_syntax = {$text}
json_expected = expected {$signs}
table_row_length = row {$index} has {$cells} {$cells ->
        [one] cell
       *[other] cells
    }, and the header has {$columns}
    .help = write `empty` for a blank cell
table_printed = table of {$rows} {$rows ->
        [one] row
       *[other] rows
    } and {$columns} {$columns ->
        [one] column
       *[other] columns
    }

## Files

file_is_folder = `{$name}` is a folder
    .help = name a file in it
file_too_big = `{$name}` is bigger than 16 MiB
    .help = a script or an input holds at most 16 MiB, so split it
file_compressed = `{$name}` is compressed with {$format}
    .help = unpack it, and load the file that comes out
file_encoding = {$name}:{$line}:{$column} has bytes that are invalid in {$encoding}
    .help = save the file as UTF-8; it may now be Latin-1 or Windows-1252, or no text at all
file_trouble =
    .missing = there is no such file or folder
    .missing_help = check its spelling and its folder
    .denied = permission is denied
    .denied_help = check its permissions and its folder's
    .full = the disk is full
    .full_help = make room, and try again
    .help = check its name, its folder and its disk
    .other = {$text}
read_outside = `{$name}` lies outside the script's folder and the working folder
    .help = allow another with `--allow-read FOLDER`
read_special = `{$name}` is not a plain file
    .help = a script reads no folder, pipe or device
save_outside = `{$name}` lies outside the output folder
    .help = a script saves below the working folder, or below the one given with `--out`
save_special = `{$name}` is a link, or not a plain file
    .help = remove it, or save under another name
file_failure = cannot {$action ->
        [write] write
        [remove] remove
        [make] make
        [make_folder] make the folder
       *[read] read
    } `{$name}`: {$reason}
host_file_too_big = `{$name}` is larger than {$mebibytes} MiB

## Editors

in_imported_file = in {$place}: {$message}
cannot_rename =
    .no_name = there is no name here
    .predefined = `{$name}` comes with kata
    .not_open = this document is not open
    .invalid = `{$name}` cannot be a name
    .broken_file = mend the syntax of {$file} first, where a use could hide
    .taken = `{$name}` already means something else there
