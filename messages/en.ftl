### kata's messages in English. docs/translating.md says how to change them, and how to add a language.

language =
    .in_english = English
    .names = english inglés ingles

## Words that all parts share

list =
    .and = {$first} and {$last}
    .or = {$first} or {$last}
# $text is the system's own wording, and $kind is a variant of Rust's `io::ErrorKind`.
io_error = {$text}

## The frame of a diagnostic

diagnostic =
    .error = error
    .warning = warning
    .help = help
# It stands where the name of a file would, above a string that a script has computed.
computed_text = the text
did_you_mean = did you mean `{$word}`?
trace =
    .call = in {$name}, called at {$place}
    .calls = in {$name}, called at {$place} ({$count} times)
    .hidden = … {$count} more

### The language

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

### The four katas, their pictures and tournaments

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

### Grading: reports

## A report's verdicts and totals

# Of a test.
verdict =
    .right = right
    .wrong_answer = wrong answer
    .no_answer = no answer
    .crash = crash
    .time_out = time-out
    .too_much_output = too much output
    .observed = observed
    .not_run = not run
    .not_graded = not graded
# Of a whole exam, by itself in a table or in `exam_outcome`.
sheet_outcome =
    .passed = passed
    .failed = failed
    .observed = observed
    .not_graded = not graded
# An exam in a file `exam.kata` has no other name.
the_exam = {$name ->
    [exam] the exam
   *[other] the {$name} exam
    }
exam_title = {$name ->
    [exam] The exam
   *[other] The {$name} exam
    }
exam_outcome =
    .marked = {$outcome} {$exam}: {$summary}
    .observed = {$outcome} in {$exam}: {$summary}
with_seed = {$summary} (seed {$seed})
sheet_progress = {$right} of {$marked} {$marked ->
    [one] test right
   *[other] tests right
    }
sheet_runs = {$runs} {$runs ->
    [one] run
   *[other] runs
    }
sheet_summary =
    .marked = {$progress}, in {$runs}
    .unmarked = no test was marked, in {$runs}
sheet_mark =
    .beside = mark {$mark}
    .line = mark: {$mark}
    .sentence = Mark: {$mark}
solution_count = {$count} {$count ->
    [one] solution
   *[other] solutions
    }
class_summary = {$passed} of {$graded} {$graded ->
    [one] solution
   *[other] solutions
    } passed {$exam}{$others ->
    [0] {""}
    [one] , and 1 was not graded
   *[other] , and {$others} were not graded
    }

## The lines of a report

# It is followed by one command, or by several.
graded_as = Graded as:
report_line =
    .note = note: {$text}
    .warning = warning: {$text}
failures_not_shown = Not shown: {$count} more {$count ->
    [one] failure
   *[other] failures
    }. Add `--next` to take one step at a time, or `--test NAME` to see one.
# The headings of a failure's facts, in a narrow column. `given` is what a function took.
fact =
    .exception = exception
    .problem = problem
    .input = input
    .given = given
    .expected = expected
    .actual = actual
    .returned = returned
    .changed = changed
    .printed = printed
    .stderr = stderr
    .ending = ending
    .differs = differs
    .hint = hint
    .replay = replay
printed_nothing = (nothing)
answers_differ = first in line {$line}, at character {$column}:
lines_left_out = … {$count} more lines
answer_unread = the exam could not read it: {$why} ({$place})
# Each is the predicate of a sentence about a program.
run_ending =
    .exited = exited with status {$status}
    .raised = raised an exception
    .killed = was ended by {$how}
    .timed_out = was stopped after {$seconds} s
    .flooded = was stopped after printing {$mebibytes} MiB
    .not_started = could not be started: {$why}
# Here and below, "it" is the solution.
run_ended = it {$ending}
right_but =
    .ended = after its right answer to {$input} it {$ending}
    .left_over = besides its right answer to {$input} it gave {$others}
    .more = {$count} more
remark_keeps_state = it keeps state from one call to the next, so each case had a process of its own, and there were fewer cases

## Why grading ended early

stop_heading =
    .early = Stopped early
    .not_graded = Not graded
stop_no_answer = no answer was found in any of its first {$runs} runs
stop_crash = it crashed in each of its first {$runs} runs
stop_time_out = it ran out of time in each of its first {$runs} runs
    .help = if it is only slow, allow more with `--timeout SECONDS`
stop_flood = it printed too much in each of its first {$runs} runs
    .help = it must stop asking for input when its input ends
stop_object = no answer can be read in `{$object}`
    .help = end the call with the answer itself, as in `…; [r.x, r.y, r.heading]`
stop_constant =
    .returned = it returned the same for every input
    .printed = it printed the same for every input
with_options =
    .passes_first = with `{$flags}` it passes the first test
    .passes = with `{$flags}` it passes "{$test}"
    .answers = with `{$flags}` it gives answers
what_a_call_sees = a call sees the solution's names, and {$count ->
    [0] `input`
   *[other] {$variables} and `input`
    }
grading_trouble = this is no fault of the solution's, so it has not been graded

## How a solution's answers are read

# Such as: its answer is the last position that it prints, but for the unchanging `0 0 N`.
reading_note = its answer is {$rule}
reading_rule =
    .each = {$answer} {$origin}
    .labelled = {$answer} {$origin} after `{$label}`
    .summary = the summary {$origin} at the end, {$answer} for each
    .trace = {$answer} of the trace {$origin}
    .but_for = {$rule}, but for the unchanging {$constants}
    .with_codes = {$rule}, with {$codes} for N, E, S and W
reading_answer =
    .the = {$kind ->
       *[pose] the position
        [status] the status
        [matrix] the matrix
        [truth] the yes or no, for mate or check,
    }
    .last = {$kind ->
       *[pose] the last position
        [status] the last status
        [matrix] the last matrix
        [truth] the last yes or no, for mate or check,
    }
    .any = {$kind ->
       *[pose] a position
        [status] a status
        [matrix] a matrix
        [truth] a yes or no, for mate or check,
    }
reading_origin =
    .returned = that it returns
    .printed = that it prints
    .changed = that it leaves in {$names}
    .matched = that matches `{$pattern}`

## The report as a page

# These are markup.
report_page =
    .seed = Seed {$seed}
    .hint = Hint:
    .notes = notes
    .each_solution = Each solution
    .back = Back to {$solution} in the table
    .commonest = {$count} solutions share the commonest failure
    .groups = By smallest failure
    .groups_explained = Solutions that go wrong in the same way on the same input stand together.
class_table =
    .solution = Solution
    .mark = Mark
    .remarks = Remarks
    .right = Right
    .worth = Worth
    .warned = right, with a warning
    .observed_in = Observed in “{$test}”

## Errors in an exam

exam_has_no_tests = the exam has no tests
    .help = write one as `test "name" {"{"} expect ask("input").trim() == "answer" {"}"}`
exam_lacks_test = the exam has no test "{$name}"
    .note = its tests are
ask_in_setup = nothing is marked before the tests
    .help = use `probe` here
learning_in_test = answers are learnt once, before the tests
    .help = call this in the function that is passed to `before_tests`
no_reading_rule = there is no rule to read answers by
    .help = call `learn_answers` in the function that is passed to `before_tests`
no_reply_to_read = there is no reply to read
    .help = call `ask` or `probe` first
bad_translation = cannot read the exam's translation
    .alone = this text has no translation below it
    .third = a blank line is missing before this
    .placeholder = the line above has no `{$placeholder}`
    .help = write a text of the exam on one line and its translation on the next, and then leave a blank line

## `kata grade`

grading_progress = run {$count} of {$solution}
watch_waiting = waiting for a change; Ctrl-C ends this
call_is_empty = write a call such as 'solve(input)'
report_file_ending = end it in .html or .csv; for other forms use `--format json > FILE`
not_a_solution =
    .file = `{$name}` is not a folder, so it is not graded
    .archive = `{$name}` is not a folder, so it is not graded; unpack it first
each_names_nothing = `--each` names no folder
    .help = give each solution a folder, and write `--each class/*`
each_names_one = `{$name}` is graded as one solution; if it holds a class, write `--each {$all}`

### Grading: running solutions

## Finding a way to run a solution. "It" is the solution.

no_way = kata found no way to run it that gives answers
    .call_language = `--call` is for Python, JavaScript, TypeScript, Java and Ruby
    .call_fails = the call fails outside the solution's code: {$why}
    .no_entry = no function or class has parameters that are named for {$arguments}, or for the whole input
    .suggestion = say how to call it, along the lines of: {$command}
way_found = it is run as {$way}
    .with_file = `{$command}`, with the input in a file `{$name}`
way_tried = tried {$way}: {$why}
    .nothing = it gave nothing
    .no_answer = it gave no answer
    .unreadable = no answer can be read in `{$line}`
    .constant = it gives the same answer to every question
    .unmoved = its answers do not change with the commands
    .partly_unmoved = its answers do not change with each of the arguments
    .other_letters = it moves for `F` and not for `M`, so try `--set commands=LRF`, or `kata grade kata-log`
# $ending is one of `run_ending`.
launch_ended = `{$name}` {$ending}
    .compiler = Java's compiler {$ending}
    .loading = while loading {$file} it {$ending}
    .loading_again = `{$name}` {$ending} while it loaded the solution again
# It ends the sentence "it was ended by …".
launch_bad_reply = a reply that kata cannot read ({$error})

## What the runners say. `src/grading/launch/sentences.rs` knows them by their English.

runner_load =
    .line = line {$line} of {$file} fails when it is loaded: {$why}
    .file = {$file} fails when it is loaded: {$why}
    .syntax = {$error} ({$file}, line {$line})
    .java = {$place} does not compile: {$why}
    .hangs = it does not end
    .timed_out = Error: Script execution timed out after {$milliseconds}ms
    .exits = Error: it exits
runner_needs =
    .module = it needs the module `{$name}`, which is not installed
    .package = it needs the package `{$name}`, which is not installed
    .gem = it needs the gem `{$name}`, which is not installed
    .class = it needs the class `{$name}`, which did not compile
    .async_generators = it needs async generators, which only the command can run
    .typescript = TypeScript needs Node.js {$version} or later, or the project's own `npm install`
    .room = kata cannot write Java's classes: {$error}

## Grading in a browser

browser_no_python = Python cannot be loaded here
    .help = it needs the playground's site, and a connection to it; the single file runs only JavaScript and kata
# It ends the sentence "it was ended by …".
browser_ran_out = the browser, probably for lack of memory or stack
browser_other_language = This looks like {$language}. If it is, choose that language.
browser_typescript = This looks like TypeScript, which only the kata command runs. Take the types out to grade it here.
# It takes the place of "README.md" in `starter_your_turn`.
browser_the_task = the task
options_unclosed = a quote in the options is never closed
options_other_exam = this command is for the {$exam} exam
    .help = choose that exam first, or leave only the options
options_no_value = `{$flag}` needs a value
options_bad_value = `{$flag}` cannot be `{$value}`
options_write_runs = write a number of runs
options_unknown = `{$word}` is not an option here
    .help = the options are {$flags}; put a value with spaces in quotes, as in `--call 'go(x, y)'`

## Processes and builds

not_started =
    .missing = `{$name}` was not found
    .bare = `{$name}` is a file, and a command without a `/` must be on the PATH
    .shebang = the first line of `{$name}` names `{$line}`, which was not found
    .crlf = the `#!` line of `{$name}` ends in CRLF, so save it with LF line ends
    .foreign = `{$name}` was built for another system
    .folder = `{$name}` is a folder
    .not_executable = `{$name}` is not executable
    .other = `{$name}`: {$error}
launch_advice =
    .add_marks = if it does not read standard input, add `{"{}"}` for a file's path or `{"{args}"}` for arguments
    .drop_marks = if it reads standard input, leave out `{"{}"}` and `{"{args}"}`
    .file_alone = kata can work out how to run a file, or call its function: write `{$file}` alone, with no `--`
    .no_file = there is no file `{$file}`; without `--` and a command, kata finds a solution of any name
    .command = after `--` write the command as you would type it, such as `python3 main.py`
launch_trouble =
    .not_installed = it needs `{$tool}`, which is not on the PATH
    .rejected = `{$compiler}` rejects it
    .no_room = `{$compiler}` has no room left in the temporary folder
    .no_process = cannot start a process: {$error}
    .no_kata = cannot find kata itself: {$error}
    .unwritable = cannot write in the temporary folder `{$folder}`: {$error}
    .class_path = cannot give Java its class path: {$error}

## What is handed in

handed_in =
    .unreadable = cannot read `{$file}`: {$error}
    .too_many = it has more than {$sources} source files or {$files} files, so name the solution's own folder
    .too_big = its files come to more than 256 MiB, so name the solution's own folder
    .packed = it is still packed
    .unpack = unpack {$archive} first
    .empty = it has no source file, nor any other
    .no_source = it has no source file
    .holds = it holds {$files}
    .more = {$count} more
    .languages = kata looks for Python, JavaScript, TypeScript, Java, Ruby, C, C++, Go, Rust and kata, tests aside

## A kata's folder

kata_without_exam = the {$name} kata has no exam
    .help = its bots play each other, in `kata tournament`
kata_unknown_help = a kata is a folder with an `exam.kata`, a .kata file, or {$names}
kata_lacks_file = the folder `{$folder}` has no `{$name}`
    .inner = `{$inner}` has one; is that the kata?
    .rename = if `{$like}` is that file, rename it
    .help = a kata's folder has `exam.kata`, `task.md` and perhaps `starters`

### The command

## The command: options and start-up

language_variable = KATA_LANGUAGE is `{$name}`, which is not a language that kata speaks
    .help = set it to {$codes}, or unset it
write_language = write {$codes}
write_seed = write a whole number that fits in 64 bits
write_assignment = write a name, `=` and a value: size=20
write_seconds = write a number of seconds above 0
write_size = write a size of at least 1MiB, such as 512MiB or 4GiB
no_thread = kata cannot start a thread: {$error}
stdout_failed = kata cannot write to standard output: {$error}
# There is no memory left to fill in an argument, so kata puts the number in place of NUMBER.
allocation_failed = this needs more than NUMBER MiB of memory
    .by_system = the system would give no more
    .by_limit = allow more with `--max-memory`, such as `4GiB`
progress_of_total = {$done} of {$total}

## kata run, check and fmt

nothing_to_run = there is no script to run
    .help = write `kata run FILE`, `kata run -` or `kata run -e CODE`
nothing_to_check = there is no script to check
nothing_to_format = there is no script to format
scripts_end_in_kata = scripts end in `.kata`
formatted_too_large = `{$name}` would grow past 16 MiB
    .help = a script holds at most 16 MiB, so split it

## Differences between texts

text_diff =
    .formatted = {$name} (formatted)
    .expected = {$name} (expected)
    .actual = actual
    .no_newline = No newline at end of file
    .perhaps_more = … and perhaps more, further down
    .more = … and {$count} more lines

## kata test

suite_waiting = waiting for a change; Ctrl-C ends this
suite_failed = FAILED {$path}
suite_note = note: {$note}
suite_summary =
    .passed = {$count} {$count ->
        [one] file
        *[other] files
        } passed
    .failed = {$count} failed
    .unchecked = {$count} with nothing to check
    .not_run = {$count} not run
    .whole = {$files} ({$count} {$count ->
        [one] test
        *[other] tests
        })
suite_no_match = found no test for `{$text}` in {$count} {$count ->
    [one] script
    *[other] scripts
    }
    .help = `--filter` looks for its text in the names of tests and the paths of scripts
suite_no_tests = found no tests in {$count} {$count ->
    [one] script
    *[other] scripts
    }
    .help = a `.kata` file is tested by its `test`s and `expect`s, or by its `.out` and `.err` files, which `--bless` writes
worker_not_started = kata cannot start itself: {$error}
worker_ended_in = in {$script}
golden_too_large = the script prints more than 16 MiB
    .help = a golden file holds no more than that
golden_is_link = `{$name}` is a link
    .help = `--bless` writes through no link, since it could lead anywhere
golden_written = wrote {$name}
golden_removed = removed {$name}
golden_not_blessed =
    .failure = {$script} has a failure, so it was not blessed. If that is intended, make an empty {$file} and bless again
    .error = {$script} has an error, so it was not blessed. If that is intended, make an empty {$file} and bless again
golden_other_wording = {$file} differs only in wording; `--bless` updates it
golden_lacks_warning = {$file} lacks a warning ({$codes}); `--bless` updates it
golden_differs = it differs from its golden file

## kata help

help_contents = There is help on each statement (`drive`, `set plateau`), builtin (`random`, `split`), type (`list`, `rover`) and diagnostic (`rover::command`; `codes` lists them), and on these chapters: {$chapters}.
# The topic that lists every diagnostic's code.
help_codes_topic = codes
# A chapter is looked up by the first word of its title that is not one of these.
help_title_articles = the
help_members = Fields and methods of `{$owner}`:
# $title is in lower case.
help_chapter = The chapter on {$title}:
help_related = Statements with this word:
help_unknown = there is no help on `{$topic}`
    .help = `kata help` lists what can be looked up
help_page =
    .title = Reference
    .about = Every statement, builtin and diagnostic. `kata help WORD` prints one entry, and `kata help --markdown` prints this page, so change the builtins in `src/stdlib` and `src/katas`, and not the page.
    .notation = Capitals stand for something of yours. `list|string.len()` is a method of both types, `limit?` may be left out, and `more…` is any number of values. A comment after `print` is what it prints.
    .also = Also {$forms}.
    .diagnostics = Diagnostics
    .code = code
    .meaning = meaning

## The prompt

repl_banner = kata {$version}. Try `place rover at (0, 0) facing N`, then `show plateau`.
    `:help` tells more; Ctrl-D leaves.
repl_overview = Type statements, or an expression to see its value. An open bracket goes on to the next line.
    Tab completes, and Ctrl-C stops what is running. An entry that fails changes nothing.
repl_argument =
    .word = WORD
    .file = FILE
repl_command =
    .help = explain a statement, a builtin or a diagnostic's code, such as `:help drive`
    .load = run a script here, and keep its names
    .save = write the entries that worked as a script
    .undo = take the last entry back
    .reset = start afresh
    .quit = leave, as Ctrl-D does
repl_unknown_command = unknown command `{$typed}`
    .help = `:help` lists them
repl_needs_file = `:{$name}` needs a file's name
    .help = write `:{$name} scenario.kata`
repl_would_overwrite = `{$file}` exists, and would be lost
    .help = choose another name, or remove that file first
repl_replaced_import = The script may give other results: there the imported code keeps its own `{$name}`.
repl_nothing_to_undo = There is nothing to undo.
repl_undo_dropped = The undo steps have been dropped, so the entry may fit now.
repl_not_utf8 = That was not UTF-8 text.
repl_no_terminal = cannot use the terminal: {$error}
    .help = run a script with `kata FILE`
repl_stray_else = an entry cannot start with `else`
    .label = the entry before this has already run
    .help = at the prompt, write `else` on the same line as the `{"}"}` before it: `{"}"} else {"{"}`

## The language server

lsp_not_understood = kata lsp serves an editor, and this one is not understood: {$error}
lsp_left_early = it left before `initialize`
lsp_refusal =
    .uninitialized = send `initialize` first
    .initialized = the server is initialized
    .shut_down = the server has shut down
    .cancelled = the request was cancelled
    .method = kata does not serve `{$method}`
    .not_open = `{$uri}` is not open
lsp_quick_fix = Change to `{$fix}`

## kata new

starter_written = wrote {$files}
    The task is in README.md. In that folder:
starter_no_tests = note: there is no test file, since no test of the exam compares a short answer with `==`
starter_exists = `{$file}` exists already
    .help = nothing was written; name another folder after the kata
starter_in_kata = `{$folder}` is the kata itself
    .help = name a folder for the solution after it
starter_outside_import = the exam imports `{$name}` from outside its folder
    .help = the workflow needs a copy of the exam, so move that file beside it
starter_call =
    .malformed = `{$text}` in `starters/{$file}` is not a call
    .variable = `starters/{$file}` has `{$text}` where it needs another of the exam's variables
    .help = write one call, such as `solve(input)`; the exam has {$known}
# The first line of a scenario, which makes it print in this language. English needs none.
starter_set_language = {""}
starter_your_turn = Your turn: return the answer that README.md asks for.
# These go into YAML and into a shell's double quotes, so they hold no `: `, `"`, `$` or backtick.
starter_workflow =
    .about =
        This needs the address of kata's git repository, in a variable named KATA_REPOSITORY.
        Set it under Settings, Secrets and variables, Actions, for this repository or its organisation.
    .find = Find kata
    .build = Build kata
    .judge = Put the solution to the test
    .no_address = Set the variable KATA_REPOSITORY to the address of kata's git repository.
starter_commands = Commands
    .see = See the scenario.
    .compare = Compare it with scenario.out, which --bless rewrites.
    .test = Run the first tests, and add your own.
    .next = See the next step. With --watch, kata looks again whenever you save.
    .grade = Put your solution to the test.
    .blank = YOUR COMMAND

## The help of the command line: what its options and arguments are for

cli_command =
    .run = Run a script
    .repl = Open the interactive prompt
    .test = Run the tests in scripts, and compare what they print with their golden files
    .check = Find the errors in scripts without running them
    .solve = Give the reference answer to a kata's usual text input
    .grade = Examine a solution written in any language, and find the smallest input that it gets wrong
    .tournament = Play a round robin between rocket bots
    .new = Start a folder in which to practise a kata
    .fmt = Format scripts in the standard style
    .lsp = Run the language server (LSP) for an editor
    .help = Explain a statement, a builtin, a type, a diagnostic's code or a subcommand
    .completions = Print the completions for a shell
    .man = Print the man page
cli_option =
    .seed = The seed for all random numbers
    .language = The language of messages and values: English (en) or Spanish (es). It overrides KATA_LANGUAGE
    .set = Give a value to a script's `option(NAME, default)`
    .out = The folder that `save` writes into [default: the working folder]
    .allow_read = Let `import` and `load` read below another folder too
    .timeout = Stop a script after this long [default: never; 60 a file under `test`; 5 a run of the solution under `grade`]
    .max_memory = Stop a script that needs more memory than this, such as 512MiB
    .color = When to use colour. `auto` respects NO_COLOR
cli_run =
    .file = The script, or `-` for standard input
    .eval = Run this text in place of a file
    .disassemble = Print the bytecode instead of running it. For contributors: its form may change
cli_test =
    .paths = Scripts, or folders to search for `.kata` files
    .bless = Write each script's output to its `.out` file, and its errors to its `.err` file
    .exact = Compare the whole text of `.err` files, where other wording would otherwise pass
    .filter = Run only the tests that have this in their name, and the scripts that have it in their path
    .fail_fast = Stop at the first failure
    .watch = Run again whenever a script, a golden file or a file that they read changes
    .format = The format of the report
cli_check =
    .paths = Scripts, folders to search for `.kata` files, or `-` for standard input
    .format = `json` prints one list of all the diagnostics
cli_solve =
    .kata = The kata whose input it is
    .file = The input [default: standard input]
    .edges = What the plateau's edges do [default: walled, and cliffs for martian]
    .collisions = A rover that has finished blocks later ones
    .commands = Other letters for left, right, forward and perhaps backward, such as GDA
    .rover = `5 5`, then for each rover `1 2 N` and `LMLMLMLMM`
    .martian = The same, with cliffs and scent
    .ant = A matrix, then `1 1 N`, then the number of steps
    .chess = King, rook, bishop and knight, as `A1 A5 D4 D2`
cli_grade =
    .exam = rover, kata-log, codurance, martian, ant, chess, a kata's folder, or a .kata file
    .path = The solution's file or folder. kata finds out how to run it
    .command = Or the solution's command, which is started directly and never through a shell
    .call = How to call the solution, in its own language and with the exam's variables
    .answer = What an answer looks like, as a regular expression [default: learnt from the solution]
    .print = Print the exam's script, to adapt it
    .next = Stop at the first test that fails, and show that failure with its hint
    .watch = Grade again whenever a file of the solution changes
    .each = Grade the solution in each of these folders or files
    .format = The form of the report on standard output
    .report = Also write the report as a page (.html) or for a spreadsheet (.csv). Repeat it for both
    .test = Run only the test of this name
    .shrink = How many runs may go into shrinking each failure [default: 160 among them all]
    .jobs = How many runs of the solution may be under way at once [default: one for each core]
cli_grade_examples =
    Examples:
      kata grade rover .                         a folder or a file, as a program or a function
      kata grade rover . --next --watch          one step at a time, again at each save
      kata grade rover rover.py --call 'mover(position, heading, commands)'
      kata grade codurance --each class/*        each folder by itself, then one table
      kata grade rover --each class/* --report class.html --report marks.csv
      kata grade rover -- python3 rover.py       a command, with the input on standard input
      kata grade rover -- java Main {"{}"}           {"{}"} is the path of a file that holds it
      kata grade chess -- ./mate {"{args}"}          {"{args}"} is its words, one argument each

    Finding a way runs the solution's code, with your own rights. Put a stranger's in a container.
cli_tournament =
    .files = Scripts with bots, folders of them, or `.java` entries of the original contest
    .classics = Enter the twelve classic bots first, and play by `contest` rules unless told otherwise
    .programs = Enter a program that speaks the bot protocol, such as 'python3 mybot.py'
    .rules = The rules [default: standard, or contest with --classics]
    .rounds = How many round robins to play [default: 1000 if a bot uses chance, else 1]
    .jobs = How many duels to play at once. It never changes the result [default: one for each core]
    .bot_timeout = How long a program may take to answer
    .load_timeout = How long the top level of each script may run
    .skip_broken = Play without the entries that have an error, and name them in a warning
    .format = How to print the standings
    .explain = After the table, tell the story of this bot's first duel against each opponent
    .report = Also write the standings as a web page, with a replay of a typical duel of each pair
cli_new =
    .kata = rover, kata-log, codurance, martian, ant, chess, rockets, or a kata's folder. `--language es` sets its task in Spanish
    .folder = Where to put it [default: a folder named after the kata]
    .toolchain = Add a solution in this language, with one function to fill in, and its first tests
    .ci = Add a workflow that runs the tests and the exam at each push
cli_fmt =
    .paths = Scripts, folders to search for `.kata` files, or `-` for standard input
    .check = Change nothing, show what would change, and fail if anything would
cli_lsp =
    .stdio = Use standard input and output, as the server always does. Some editors pass this
cli_help =
    .words = Such as `drive`, `set plateau`, `list`, `rover::command` or `fmt`
    .markdown = Print the whole reference, as the manual has it
# What stands for a value, as in `--seed <NUMBER>`.
cli_value =
    .number = NUMBER
    .language = LANGUAGE
    .assignment = NAME=VALUE
    .folder = FOLDER
    .seconds = SECONDS
    .size = SIZE
    .when = WHEN
    .file = FILE
    .code = CODE
    .paths = PATHS
    .text = TEXT
    .format = FORMAT
    .edges = EDGES
    .letters = LETTERS
    .exam = EXAM
    .path = PATH
    .command = COMMAND
    .pattern = PATTERN
    .name = NAME
    .runs = RUNS
    .jobs = JOBS
    .rules = RULES
    .page = FILE.html
    .toolchain = LANGUAGE
    .service = SERVICE
    .words = WORDS
cli_kata = A small language for four classic katas: Mars Rover, Langton's Ant, Rocket Bots and checkmate
    .long =
        A small language for four classic katas: Mars Rover, Langton's Ant, Rocket Bots and checkmate.

        `kata FILE` runs a script, and `kata` alone opens a prompt.
    .options = Options for any run
    .exit_statuses = Exit status: 0 success; 1 an expect, a test, a golden file, a format check or an exam failed; 2 an error in a script, an input or the command line.
cli_flag =
    .help = Print help
    .short_help = Print help (see more with '--help')
    .long_help = Print help (see a summary with '-h')
    .version = Print version
man_exit_status = EXIT STATUS

## What the command line's parser says by itself

# kata finds these phrases in what the parser writes, so their English must stay exactly the parser's.
clap =
    .usage = Usage:
    .commands = Commands:
    .arguments = Arguments:
    .options = Options:
    .any_options = [OPTIONS]
    .any_command = [COMMAND]
    .default = [default: {$value}]
    .values = [possible values: {$values}]
    .values_heading = Possible values:
    .error = error:
    .tip = tip:
    .try_help = For more information, try '{$flag}'.
    .unexpected_argument = unexpected argument '{$argument}' found
    .unexpected_value = unexpected value '{$value}' for '{$argument}' found; no more were expected
    .unknown_subcommand = unrecognized subcommand '{$name}'
    .invalid_value = invalid value '{$value}' for '{$argument}'
    .missing_value = a value is required for '{$argument}' but none was supplied
    .missing_arguments = the following required arguments were not provided:
    .repeated = the argument '{$argument}' cannot be used multiple times
    .conflict = the argument '{$argument}' cannot be used with
    .not_utf8 = invalid UTF-8 was detected in one or more arguments
    .similar_argument = a similar argument exists:
    .similar_value = a similar value exists:
    .similar_subcommand = a similar subcommand exists:
    .similar_subcommands = some similar subcommands exist:
    .as_value = to pass '{$value}' as a value, use '{$form}'
    .without_dashes = subcommand '{$name}' exists; to use it, remove the '{$dashes}' before it
    .in_subcommand = '{$form}' exists
    .out_of_range = {$value} is not in {$range}
    .not_a_number = invalid digit found in string
    .no_number = cannot parse integer from empty string
    .too_large = number too large to fit in target type
    .too_small = number too small to fit in target type
    .zero = number would be zero for non-zero type
# The same, for the man page.
clap_man =
    .name = NAME
    .synopsis = SYNOPSIS
    .description = DESCRIPTION
    .options = OPTIONS
    .subcommands = subcommands

### The reference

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

### The playground

## The playground in a browser

code_limit_output = In a browser a run prints at most 1 MiB, and saves at most 100 files of 64 MiB in all.
browser_no_file = there is no file `{$name}`
    .help = drop the file on this page first
browser_too_much_output = the script prints more than {$megabytes} MiB
    .help = look for a loop that never ends, or print less
browser_too_much_saved = the script saves more than {$files} files or {$megabytes} MiB
    .help = save less, or run it with the `kata` command
browser_memory_help = look for a list or a world that keeps growing
browser_too_deep = calls through builtins such as `map` nest more than {$limit} deep
    .note = that is the limit in a browser; the `kata` command allows more
browser_stack_full = this nests too deep for the browser
browser_prompt_help =
    Type statements, or an expression to see its value. An entry that fails changes nothing.
    `:help WORD` explains a word, `:undo` takes the last entry back, and `:reset` starts afresh.
browser_no_bot = the script declares no bot
    .help = write one, such as `bot Mine {"{"} on volley {"{"} fire "0" * 11 from slot 1 {"}"} {"}"}`
browser_other_rules = the script sets `{$rules}` rules, but the classics play by `contest` rules

## The playground: its frame

# The name of this language, as its speakers write it.
web_language_name = English
web_language = Language
web_theme = Light or dark
web_jobs = Sections
web_play = Play
web_learn = Learn
web_grade = Grade
web_fight = Fight
web_close = Close
web_undo = Undo
web_loading = Loading…
web_old_browser = This browser is too old for kata. Use Chrome 123, Firefox 120, Safari 17.5 or later.
web_cannot_start = kata could not start. This page may be incomplete, or the browser may have WebAssembly switched off.
web_crashed = kata stopped unexpectedly. Your text is safe, and you can try again. ({$reason})

## The playground: running

web_your_code = Your code
web_run = Run
web_stop = Stop
web_running = Running…
web_running_share = Running… {$percent}%
web_finished = Finished in {$seconds} s
web_stopped = Stopped
web_ended_with_error = Ended with an error
web_ended_with_failure = A check failed
web_preview_stopped = Stopped after {$seconds} seconds. Run it yourself to let it finish.
web_not_previewed = Not run, because it did not finish last time.
web_keys = {$modifier}+Enter runs · Esc, Tab leaves the editor
web_results = Results
web_output = Output
web_enlarge_output = Give the output the picture's room
web_no_output = The script printed nothing.
web_output_cut = Only the end is shown.
web_download_output = Download all the output
web_test_passed = Passed: {$name}
web_error = Error:
web_warning = Warning:
web_go_to_line = Go to line {$line}
web_help_on = Help on “{$topic}”
web_fix = Fix it
web_fix_outdated = That place has changed since the run, so run the script again.
web_fix_with = Change to “{$text}”
web_saved_files = Files that the script saved
web_replay = Replay
web_worlds = Worlds
web_world_plateau = Plateau
web_world_grid = Grid
web_world_board = Board
web_world_arena = Arena
web_prompt = Prompt
web_prompt_entry = Entry at the prompt
web_prompt_about = Type one line at a time, and press Enter. The prompt has its own names and worlds. :help lists its commands.
web_prompt_adopt = Continue from the script
web_prompt_adopted = The prompt now has the names and the worlds of {$name}.
web_prompt_not_adopted = {$name} does not run to its end, so the prompt starts empty.
web_examples = Examples
web_examples_about = An example opens as a file of its own. Your work stays in Files.
web_welcome = kata is a small language for four classic puzzles: a Mars rover, Langton's Ant, checkmate and Rocket Bots. Change the script above, and run it.
web_welcome_learn = Learn step by step

## The playground: the editor

web_editor = Code editor
web_format = Format
web_cannot_format = First mend the error on line {$line}. Then the script can be formatted.
web_already_formatted = The script is already formatted.
web_text_too_long = That is too long: the editor holds at most {$most} characters.
web_editor_completions = Completions
web_editor_control_character = Control character
web_editor_diagnostics = Errors and warnings
web_editor_no_diagnostics = No errors or warnings
web_editor_selection_deleted = Selection deleted
web_editor_go_to_line = Go to line
web_editor_go = Go
web_editor_find = Find
web_editor_replace = Replace
web_editor_replace_all = Replace all
web_editor_next = Next
web_editor_previous = Previous
web_editor_all = All
web_editor_match_case = Match case
web_editor_regexp = Regular expression
web_editor_by_word = Whole words
web_editor_current_match = Current match
web_editor_on_line = on line
# In these two, the editor puts a number in place of the dollar sign.
web_editor_replaced_matches = Matches replaced: $
web_editor_replaced_match = Replaced the match on line $

## The playground: files and links

web_files = Files
web_files_about = Your files are kept in this browser only, so download what matters. You can also drop files on the page: {$kinds}.
web_file_name = File name
web_new_file = New file
web_pick_files = Open from this device…
web_download_file = Download {$name}
web_delete_file = Delete {$name}
web_deleted = Deleted {$name}
web_name_taken = There is already a file called `{$name}`.
# These three are the names that files get, without an extension.
web_name_new = untitled
web_name_shared = shared
web_name_example = example
web_drop_here = Drop files to open them
web_file_added = Added `{$name}`. Use it with `{$statement}`.
web_file_added_for_now = Added `{$name}` until you close the page, as it is too large to keep. Use it with `{$statement}`.
web_file_kind = `{$name}` cannot be opened here. These can: {$kinds}.
web_file_too_large = `{$name}` is larger than {$most} MiB.
web_file_unreadable = `{$name}` cannot be read as text.
web_file_encoding = `{$name}` is not in UTF-8, so � stands for some of its letters, first on line {$line}. Save it as UTF-8 and open it again, or mend them here.
web_kept = This browser keeps your work as you type. To download it, press Share.
web_not_kept = This browser is not keeping all your files: its storage is full or switched off. Download your work before you close the page.
web_share = Share
web_share_about = The code is inside this link, as it is now. Nothing is uploaded.
web_share_from_disk = This page is a file on your device, so the link works only where that file is in the same place. For anyone else, download your code and send that.
web_share_long = This link is long, and some chat programs will cut it. Sending the file is safer.
web_share_too_long = This is too long for a link. Download it, and send the file.
web_link = Link
web_copy_link = Copy link
web_copied = Copied
web_copy_by_hand = The link is selected: copy it yourself.
web_link_damaged = This link looks damaged or cut short, so part of its code may be missing.
web_link_newer = This link was made by a newer version of kata, so it cannot be opened here.
web_code_from_link = This code came from a link, and has not been run. Read it before you grade it.

## The playground: Learn

web_learn_title = Learn by solving
web_learn_about = Each course is a handful of short exercises that check themselves. If you have never programmed, start with the rover.
web_course_progress = {$passed} of {$count} solved
web_start = Start
web_continue = Continue
web_all_courses = All courses
web_exercises = Exercises
web_step_passed = {$number}, solved
web_hint = Hint
web_show_solution = Still stuck? See a solution
web_compare_solution = See another solution
web_a_solution = One solution
web_exercise_passed = Solved!
web_not_yet = Not yet
web_next_exercise = Next exercise
web_start_again = Start again
web_started_again = The exercise is back as it began.

## The playground: Grade

# On the button that grades a solution.
web_grade_verb = Grade
web_exam = Exam
web_written_in = Written in
web_extent = How much
web_step_at_a_time = A step at a time
web_whole_exam = The whole exam
web_task = Task
web_report = Report
web_exam_steps = What the exam tests
web_options = Options
web_options_about = If the report mentions an option or a whole command, paste it here.
web_python_needs_site = Python needs the kata site: it does not fit in this single file. JavaScript and kata work here.
web_loading_python = Loading Python, which takes a while the first time…
web_grading = Grading… run {$runs}
web_no_report = Write or paste your function, and press Grade. kata looks for the smallest input on which it is wrong.
web_not_graded = Not graded
web_exam_passed = Passed: {$right} of {$marked} tests right
web_tests_right = {$right} of {$marked} tests right
web_report_as_text = The report as text
web_download_report = Download the report

## The playground: Fight

# On the button that starts a tournament.
web_fight_verb = Fight
web_standings = Standings
web_rules = Rules
web_bot = Bot
web_points = Points
web_score_against = Your score
web_bot_place = {$rank ->
    [1] {$name} wins, among {$count} bots!
   *[other] {$name} is number {$rank} of {$count}
}
web_no_bot = The script declares no bot, so only the classics played
web_forfeits = {$count ->
    [one] 1 forfeit
   *[other] {$count} forfeits
}
web_standings_about = Each pair fought {$rounds} duels, worth 6 points each. Choose a score to watch a typical one. ± is what luck may add or take.
web_watch_pairing = {$score}: watch {$own} against {$rival}
web_first_bot = First bot
web_second_bot = Second bot
web_versus = against
web_either_side = Each bot sees the arena as if it sat at the bottom.
web_no_duel = Press Fight first. Then you can watch any pairing here.
web_choose_two_bots = Choose two different bots.

## The playground: help

web_help = Help
web_search_help = Search the help
web_about = Every statement, function and error of the language, with examples to try.
web_nothing_found = Nothing matches “{$query}”.
web_entries_found = {$count ->
    [one] 1 entry
   *[other] {$count} entries
}
web_try_it = Try it
web_keyboard = The keyboard
web_key_run = Run
web_key_stop = Stop
web_key_complete = Suggest names; Tab takes one
web_key_format = Format the script
web_key_problems = List the errors and their fixes
web_key_find = Find and replace
web_key_help = Help on the word at the cursor
web_key_leave = Leave the editor
web_keys_on_mac = On a Mac, use ⌘ for Ctrl, except before Space.
web_privacy = Everything runs on your device. Nothing that you write is sent anywhere.
web_single_file = Download kata as one file, which works offline
web_licences = Licences of the included software
