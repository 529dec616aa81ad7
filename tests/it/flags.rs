//! The same slip on a command line gets the same answer from every tool.

use predicates::str::contains;

use crate::run::run;

#[test]
fn json_conflicts_with_a_format_on_either_side_of_the_command() {
    for (tool, rest) in [
        ("dlx", "sample --format rows"),
        ("grizzly", "hint --format html"),
        ("grizzly", "solve --emit-dlx"),
        ("polly", "solve --format svg"),
        ("suds", "generate --format html"),
        ("suds", "solve --trace"),
    ] {
        for line in [format!("{tool} --json {rest}"), format!("{tool} {rest} --json")] {
            run(&line, "").code(2).stdout("").stderr(contains("cannot be used with"));
        }
    }
    run("dlx --json solve", "a\na\n").success().stdout("{\"solution\":[0]}\n");
}
