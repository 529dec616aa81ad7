//! The libraries' few messages that speak of the command line, in the page's terms.

/// Each phrase, and what takes its place.
const REWORDINGS: [(&str, &str); 7] = [
    (
        "the weights that `dlx check --json` gives the columns",
        "weights that can be given to the columns",
    ),
    ("; `dlx check` may say why", ""),
    ("`suds -v` looks for one", "All steps looks for one"),
    ("; try `--alg=brute`", ""),
    ("say which with `--input table` or `--input dlx`", "choose its format under Options"),
    ("use `--input table`", "choose the format Table under Options"),
    ("there is no `%%` line", "the clues are missing, or the `%%` line above formal clues"),
];

pub fn for_page(message: &str) -> String {
    let mut message = message.to_owned();
    for (phrase, replacement) in REWORDINGS {
        message = message.replace(phrase, replacement);
    }
    message
}
