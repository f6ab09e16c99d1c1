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
    .language = Print values in English (en) or Spanish (es)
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
