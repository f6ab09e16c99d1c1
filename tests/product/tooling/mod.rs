mod check;
mod closed_pipe;
mod codes;
mod err_files;
mod fmt;
mod help;
mod highlighting;
mod lsp;
mod manual;
mod new;
#[cfg(unix)]
mod signals;
mod test;
mod test_options;
