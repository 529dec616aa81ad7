//! The same slip on a command line gets the same answer from every tool.

use predicates::str::contains;

use crate::run::{output, run};

/// A script may rely on this, although the two flags are refused on one side of the command.
#[test]
fn a_format_after_the_command_is_taken_beside_json_before_it() {
    run("suds --json generate --format line", "").success();
    run("suds generate --format line --json", "").code(2).stderr(contains("cannot be used with"));
}

#[test]
fn a_negative_number_is_a_bad_value_of_its_flag() {
    for line in [
        "dlx -n",
        "dlx --memory",
        "dlx estimate -n",
        "dlx sample --seed",
        "grizzly check -j",
        "grizzly generate --rows",
        "polly sample -n",
        "polly --timeout",
        "suds generate --givens",
    ] {
        run(&format!("{line} -1"), "").code(2).stderr(contains("invalid value '-1' for"));
    }
}

#[test]
fn a_hint_in_words_is_text_or_plain() {
    for line in [
        "grizzly hint fixtures/zebra.gr",
        "grizzly why zebra fixtures/zebra.gr",
        "suds hint fixtures/three.txt",
    ] {
        for format in ["text", "plain"] {
            assert_eq!(output(&format!("{line} --format {format}"), ""), output(line, ""));
        }
    }
}

#[test]
fn a_drawing_refuses_what_it_cannot_hold() {
    for tool in ["grizzly", "polly", "suds"] {
        let message = format!("{tool}: a drawing cannot hold a count\n");
        run(&format!("{tool} --count --format svg"), "").code(2).stderr(message);
    }
    for tool in ["grizzly", "suds"] {
        run(&format!("{tool} -v --format svg"), "").code(2).stderr(contains("hold reasoning;"));
    }
}
