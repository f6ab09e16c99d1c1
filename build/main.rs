//! Puts the bundled katas and the catalogues of messages in the binary.

mod catalogue;
mod katas;
mod messages;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() {
    if let Err(error) = generate() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn generate() -> Result<()> {
    println!("cargo::rerun-if-changed=katas");
    println!("cargo::rerun-if-changed=messages");
    let output = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo names no output folder")?);
    let catalogues = catalogue::read_all("messages".as_ref())?;
    fs::write(output.join("katas.rs"), katas::list()?)?;
    fs::write(output.join("languages.rs"), messages::languages(&catalogues)?)?;
    fs::write(output.join("keys.rs"), messages::keys(&catalogues))?;
    fs::write(output.join("catalogues.rs"), messages::tables(&catalogues))?;
    Ok(())
}
