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
