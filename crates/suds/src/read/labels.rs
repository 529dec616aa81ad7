//! Row and column labels, and walls that look like blanks: what may have to go before a grid is cut.

use super::line::{BLANKS, Line, Token};

/// A block of lines with some things blanked out.
pub(super) struct Version {
    pub lines: Vec<Line>,
    /// How many lines of column labels went.
    pub rulers: usize,
    /// Whether row labels went.
    pub labelled: bool,
}

/// The block as it is, and without each thing that might not be cells.
pub(super) fn versions(lines: &[Line]) -> Vec<Version> {
    let mut versions = Vec::new();
    let (mut bare, mut rulers, mut certain) = (lines.to_vec(), 0, false);
    let valued: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].has_value()).collect();
    if let [first, .., last] = valued[..] {
        for at in [last, first].into_iter().filter(|&at| is_ruler(&lines[at])) {
            bare.remove(at);
            rulers += 1;
        }
        // A rule under the first row alone sets it apart as a heading.
        let is_frame = |at: usize| {
            lines.get(at).is_some_and(|line| {
                !line.has_value()
                    && line.ascii.iter().any(|c| b"+=".contains(c) || line.mentions("---"))
            })
        };
        certain = is_ruler(&lines[first])
            && is_frame(first + 1)
            && !is_frame(first + 3)
            && !lines[valued[1]].ascii.contains(&b'-');
    }
    for (lines, rulers) in
        [(!certain).then_some((lines, 0)), (rulers > 0).then_some((&bare[..], rulers))]
            .into_iter()
            .flatten()
    {
        versions.push(Version { lines: lines.to_vec(), rulers, labelled: false });
        let unlabelled =
            [false, true].into_iter().filter_map(|repeated| without_row_labels(lines, repeated));
        versions.extend(unlabelled.map(|lines| Version { lines, rulers, labelled: true }));
    }
    let used =
        |&&mark: &&u8| lines.iter().any(|line| line.has_value() && line.ascii.contains(&mark));
    let marks: Vec<u8> = BLANKS.iter().chain(b"0").filter(used).copied().collect();
    for &wall in marks.iter().filter(|&&mark| marks.len() > 1 && mark != b'0') {
        let mut lines = lines.to_vec();
        lines
            .iter_mut()
            .flat_map(|line| &mut line.ascii)
            .filter(|c| **c == wall)
            .for_each(|c| *c = b'|');
        versions.push(Version { lines, rulers: 0, labelled: false });
    }
    versions
}

fn is_ruler(line: &Line) -> bool {
    let words: Vec<_> = line.words().collect();
    let characters: Vec<_> = words.iter().flat_map(|word| word.characters()).collect();
    [words, characters].iter().any(|labels| labels.len() >= 4 && counts_up(labels))
}

/// Whether these are 0 1 2…, 1 2 3… or A B C…, which may skip I.
fn counts_up(labels: &[Token<'_>]) -> bool {
    let spells = |alphabet: &str| {
        labels.len() <= alphabet.len()
            && labels.iter().enumerate().all(|(at, label)| label.is(&alphabet[at..=at]))
    };
    let numbers = |first: usize| {
        labels.iter().zip(first..).all(|(label, number)| label.number() == Some(number))
    };
    numbers(0)
        || numbers(1)
        || ["abcdefghijklmnopqrstuvwxy", "abcdefghjklmnopqrstuvwxyz", "123456789abcdefg"]
            .into_iter()
            .any(spells)
}

/// Labels stand at the start of each row, and may be `repeated` at its end.
fn without_row_labels(lines: &[Line], repeated: bool) -> Option<Vec<Line>> {
    let rows = || lines.iter().filter(|line| line.has_value());
    let labels: Vec<_> = rows().filter_map(|line| line.words().next()).collect();
    let ends_in = |(line, label): (&Line, &Token<'_>)| {
        line.words().skip(1).last().is_some_and(|last| last.text == label.text)
    };
    if labels.len() < 2 || !counts_up(&labels) || repeated && !rows().zip(&labels).all(ends_in) {
        return None;
    }
    let unlabel = |line: &Line| {
        let (mut bare, mut words) = (line.clone(), line.words().filter(|_| line.has_value()));
        words.next().inspect(|label| bare.ascii[line.label_range(label.range())].fill(b' '));
        words.last().filter(|_| repeated).inspect(|label| {
            bare.ascii.truncate(label.at - usize::from(b",;\t".contains(&line.ascii[label.at - 1])))
        });
        bare
    };
    Some(lines.iter().map(unlabel).collect())
}
