//! The examples in the README and docs print what they show, and each tool describes itself.

use crate::run::{binary, output};

#[test]
fn examples() {
    let cases = trycmd::TestCases::new();
    for tool in ["suds", "grizzly", "dlx"] {
        cases.register_bin(tool, binary(tool));
    }
    cases.case("README.md").case("docs/*.md");
}

#[test]
fn each_tool_has_help_a_manual_and_completions() {
    for (tool, command) in [("suds", "batch"), ("grizzly", "check"), ("dlx", "merge")] {
        assert!(output(&format!("{tool} --help"), "").contains("Examples:"));
        assert!(output(&format!("{tool} {command} --help"), "").contains("Example:"));
        assert!(
            output(&format!("{tool} --man"), "")
                .contains(&format!("{tool} {command}").to_uppercase())
        );
        assert!(
            ["bash", "zsh", "fish"].iter().all(|shell| output(
                &format!("{tool} --completions {shell}"),
                ""
            )
            .contains(command))
        );
    }
}
