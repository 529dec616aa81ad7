//! Keeps a user's text as text.

/// `text`, fit for the content of an element or for an attribute in double quotes. Spaces replace
/// control characters, and others that XML forbids.
pub fn escaped(text: &str) -> String {
    let is_unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    htmlize::escape_attribute(text.replace(is_unprintable, " ")).into_owned()
}

/// A name as an element of its own, so that Arabic or Hebrew cannot reorder the words round it.
pub(crate) fn isolated(name: &str) -> String {
    format!("<bdi>{}</bdi>", escaped(name))
}

#[cfg(test)]
mod tests {
    use super::escaped;

    #[test]
    fn markup_and_control_characters_are_made_harmless() {
        assert_eq!(escaped("<b a=\"&\">\u{1b}é"), "&lt;b a=&quot;&amp;&quot;&gt; é");
    }
}
