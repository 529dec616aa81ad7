//! Markdown's code fence, which comes along when a text is copied from a chat or a forum.

use super::splitter::Splitter;

const FENCE: &str = "```";

/// Whether a line is a fence, which may name a language, such as `csv`.
pub(crate) fn is_fence(line: &str) -> bool {
    let language = line.trim_end().strip_prefix(FENCE);
    language.is_some_and(|language| language.chars().all(char::is_alphanumeric))
}

/// Takes off a fence that goes round the whole of a text. The lines keep their numbers.
pub(super) fn unfence(mut text: String) -> String {
    let start = text.len() - text.trim_start().len();
    let Some(fenced) = text.trim().strip_suffix(FENCE) else { return text };
    let Some((opening, inside)) = fenced.split_once('\n') else { return text };
    if is_fence(opening) && inside.ends_with('\n') && !inside.lines().any(is_fence) {
        let opening = start..start + opening.len();
        text.truncate(start + fenced.len());
        text.replace_range(opening, "");
    }
    text
}

/// A splitter that does not see a fence round the whole of its stream, as `unfence` has it for a
/// text that is read whole.
#[derive(Default)]
pub struct Unfenced<S> {
    splitter: S,
    place: Place,
}

#[derive(Clone, Copy, Default)]
enum Place {
    /// Every line so far is blank.
    #[default]
    Start,
    InFence,
    /// The fence is closed, or there is none.
    Outside,
}

impl<S: Splitter> Splitter for Unfenced<S> {
    type Item = S::Item;

    fn push(&mut self, mut line: &str, items: &mut Vec<S::Item>) {
        match self.place {
            Place::Start if line.trim().is_empty() => {}
            Place::Start if is_fence(line.trim_start()) => {
                self.place = Place::InFence;
                line = "";
            }
            Place::Start => self.place = Place::Outside,
            Place::InFence if line.trim_end() == FENCE => {
                self.place = Place::Outside;
                line = "";
            }
            Place::InFence | Place::Outside => {}
        }
        self.splitter.push(line, items);
    }

    fn push_unread(&mut self, reason: &str, items: &mut Vec<S::Item>) -> bool {
        self.splitter.push_unread(reason, items)
    }

    fn finish(self, items: &mut Vec<S::Item>) {
        self.splitter.finish(items);
    }
}
