//! Lists in English.

/// `a, b and c`.
pub(crate) fn and_list(items: impl IntoIterator<Item = String>) -> String {
    list(items, "and")
}

/// `a, b or c`.
pub(crate) fn or_list(items: impl IntoIterator<Item = String>) -> String {
    list(items, "or")
}

fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}
