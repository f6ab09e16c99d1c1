//! Feeds libFuzzer's inputs to the target that `KATA_FUZZ_TARGET` names.

#![no_main]

use std::sync::LazyLock;

use kata::fuzz::targets;

static TARGET: LazyLock<fn(&str)> =
    LazyLock::new(|| match std::env::var("KATA_FUZZ_TARGET").unwrap_or_default().as_str() {
        "script" => targets::script,
        "pgn" => targets::pgn,
        "fen" => targets::fen,
        "rle" => targets::rle,
        "mission" => targets::mission,
        "results" => targets::results,
        "runner" => targets::runner,
        other => panic!("KATA_FUZZ_TARGET must name a folder in fuzz/seeds, not {other:?}"),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(&String::from_utf8_lossy(bytes)));
