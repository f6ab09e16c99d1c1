mod check;
mod closed_pipe;
mod codes;
mod err_files;
mod fmt;
mod help;
mod highlighting;
mod language;
mod lsp;
mod manual;
#[cfg(unix)]
mod signals;
mod test;
mod test_options;
