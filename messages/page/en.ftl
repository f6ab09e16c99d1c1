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
web_fix = Fix it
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
