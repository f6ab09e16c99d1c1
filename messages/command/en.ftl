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
starter_commands = Commands
    .see = See the scenario.
    .compare = Compare it with scenario.out, which --bless rewrites.
    .test = Run the first tests, and add your own.
    .next = See the next step. With --watch, kata looks again whenever you save.
    .grade = Put your solution to the test.
    .blank = YOUR COMMAND
