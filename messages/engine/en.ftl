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
