//! The ways in which Python prints one value of a list.

use super::tokens::Tokens;

/// The starts of the names of numpy's types of numbers, such as `int64`.
const NUMBER_TYPES: [&str; 3] = ["int", "uint", "float"];

/// Takes the next token, without what is around a value in `'1'`, `np.int64(1)` or `np.True_`.
pub(super) fn take_value<'t>(tokens: &mut Tokens<'t>) -> &'t str {
    let token = tokens.take();
    let Some(name) = token.strip_prefix("np.") else {
        let unquoted = token.trim_matches(['\'', '"']);
        return if unquoted.is_empty() { token } else { unquoted };
    };
    if let Some(truth @ ("True" | "False")) = name.strip_suffix('_') {
        return truth;
    }
    let mut ahead = tokens.clone();
    if NUMBER_TYPES.iter().any(|start| name.starts_with(start)) && ahead.accept("(") {
        let value = ahead.take();
        if ahead.accept(")") {
            *tokens = ahead;
            return value;
        }
    }
    token
}
