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
