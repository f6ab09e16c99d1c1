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
