//! The words round a value, as in `room 101` and `3 riders`.

/// No value with its label is longer. Longer symbols are not searched for one.
pub(super) const LONGEST_ENTRY: usize = 80;

/// What `read` finds in each of `words`, if they have the same label round it, and that label.
pub(super) fn labelled<T>(
    words: &[String],
    read: impl Fn(&str) -> Option<(T, &str)>,
) -> Option<(Vec<T>, String)> {
    let mut found = Vec::new();
    let mut shared: Option<String> = None;
    for word in words {
        let (before, (value, after)) =
            value_starts(word).find_map(|start| Some((&word[..start], read(&word[start..])?)))?;
        let label = label(before, after)?;
        let first = shared.get_or_insert_with(|| label.clone());
        if stem(first) != stem(&label) {
            return None;
        }
        found.push(value);
    }
    Some((found, shared?))
}

/// What a label has in common with its plural: `1 box` is like `2 boxes`, and `1 puppy` like
/// `2 puppies`.
fn stem(label: &str) -> String {
    let stem_of = |word: &str| {
        let stem = word.trim_end_matches(['s', 'e', 'i', 'y']);
        // Short labels, such as those of `a1` and `e1`, are no nouns.
        if stem.len() < 2 { word.to_owned() } else { stem.to_owned() }
    };
    Vec::from_iter(label.split(' ').map(stem_of)).join(" ")
}

/// Whether the `words` after a number are `other`, but for case and plurals.
pub(super) fn is_same_label(words: &str, other: &str) -> bool {
    let tidy = |text: &str| label("", text).filter(|own| !own.is_empty()).map(|own| stem(&own));
    tidy(words).is_some_and(|words| Some(words) == tidy(other))
}

/// Where a value may start in a symbol: at a word, at the sign in `US$5`, or at its first figure.
fn value_starts(word: &str) -> impl Iterator<Item = usize> {
    let first_figure = word.find(|c: char| c.is_ascii_digit());
    let starts = word.char_indices().map(|(index, _)| index);
    starts.filter(move |&index| {
        let starts_word =
            index == 0 || word[..index].ends_with(' ') || word[index..].starts_with('$');
        first_figure
            .map_or(starts_word, |figure| index == figure || (starts_word && index < figure))
    })
}

/// The words round a value, unless they hold another number.
fn label(before: &str, after: &str) -> Option<String> {
    let text = format!("{before} {after}").to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let label = Vec::from_iter(words).join(" ");
    (!label.contains(|c: char| c.is_ascii_digit())).then_some(label)
}
