//! Chooses sizes at which a grid and its clues share one page. All lengths are in points.
//!
//! The browser sets the text, in a font that is not known here, so its length is overestimated.

use grizzly::Diagram;

const POINTS_PER_MILLIMETRE: f64 = 72.0 / 25.4;
/// A little less than both A4 and Letter have inside the margins.
const PAGE_WIDTH: f64 = 179.0 * POINTS_PER_MILLIMETRE;
const PAGE_HEIGHT: f64 = 247.0 * POINTS_PER_MILLIMETRE;
/// A puzzle's heading, and the gaps above, within and below it.
const HEADING_AND_GAPS: f64 = 16.0 * POINTS_PER_MILLIMETRE;

/// A line of text, and the gap after a paragraph, in ems. The style sheet has the same.
const LINE_HEIGHT: f64 = 1.3;
const PARAGRAPH_GAP: f64 = 0.25;
/// The room for a clue's number and the gap between columns, in ems.
const INDENT: f64 = 3.5;
/// The width of a letter of prose in a wide font, in ems. Wide scripts take two.
const LETTER_WIDTH: f64 = 0.56;
/// The title's letters are bold, so they need the room of this size of prose.
const TITLE: Type = Type { size: 21.0, columns: 1 };
const STORY: Type = Type { size: 10.0, columns: 1 };
const NOTES: Type = Type { size: 9.0, columns: 1 };

/// A line of a table that is to be filled in, with a share of the gap above the table.
const TABLE_LINE: f64 = 8.0 * POINTS_PER_MILLIMETRE;

/// The sizes of a grid's labels. They give it cells of 6.5, 5.3, 4.7, 3.5 and 2.6 mm.
const LARGEST_LABELS: f64 = 11.0;
const ROOMY_LABELS: f64 = 9.0;
pub(super) const COMFORTABLE_LABELS: f64 = 8.0;
const CRAMPED_LABELS: f64 = 6.0;
const SMALLEST_LABELS: f64 = 4.5;

/// The ways to set clues, from the easiest to read to the most compact.
const CLUE_TYPES: [Type; 5] = [
    Type { size: 11.0, columns: 1 },
    Type { size: 10.0, columns: 2 },
    Type { size: 9.0, columns: 2 },
    Type { size: 8.0, columns: 2 },
    Type { size: 7.0, columns: 2 },
];

/// What may be given up to keep to one page, from the least to the most.
const COMPROMISES: [Compromise; 4] = [
    Compromise { has_table: true, least_clues: 10.0, least_labels: ROOMY_LABELS },
    Compromise { has_table: false, least_clues: 8.0, least_labels: COMFORTABLE_LABELS },
    Compromise { has_table: false, least_clues: 8.0, least_labels: CRAMPED_LABELS },
    Compromise { has_table: false, least_clues: 7.0, least_labels: SMALLEST_LABELS },
];

/// Whether there is a table, and the smallest sizes for the clues and for the grid's labels.
struct Compromise {
    has_table: bool,
    least_clues: f64,
    least_labels: f64,
}

/// How some text is set.
#[derive(Clone, Copy)]
pub(super) struct Type {
    pub size: f64,
    pub columns: usize,
}

impl Type {
    fn height_of<'t>(self, paragraphs: impl IntoIterator<Item = &'t str>) -> f64 {
        let ems = PAGE_WIDTH / self.columns as f64 / self.size - INDENT;
        let letters = (ems / LETTER_WIDTH) as usize;
        let height =
            |text| textwrap::wrap(text, letters).len() as f64 * LINE_HEIGHT + PARAGRAPH_GAP;
        let heights: Vec<f64> = paragraphs.into_iter().map(height).collect();
        let share = heights.iter().sum::<f64>() / self.columns as f64;
        // No paragraph is split, so one column may be longer than its share by half of one.
        let longest = heights.into_iter().fold(0.0, f64::max);
        let excess = if self.columns > 1 { longest / 2.0 } else { 0.0 };
        (share + excess) * self.size
    }
}

/// The text that is to share a page with a grid.
#[derive(Default)]
pub(super) struct Text<'t> {
    pub title: Option<&'t str>,
    pub story: Option<&'t str>,
    pub clues: Vec<&'t str>,
    pub notes: Vec<String>,
    /// Those of the answer's table, its header included.
    pub table_lines: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub clues: Type,
    /// The largest size for the grid's labels, unless it is too large to print at all.
    pub labels: Option<f64>,
    /// Whether a table is to follow the clues.
    pub has_table: bool,
    /// Whether the clues go on to further pages.
    pub runs_over: bool,
}

impl Fit {
    pub fn of(diagram: &Diagram<'_>, text: &Text<'_>) -> Self {
        let room = PAGE_HEIGHT
            - HEADING_AND_GAPS
            - TITLE.height_of(text.title)
            - STORY.height_of(text.story);
        let labels_within = |height: f64| {
            LARGEST_LABELS.min(PAGE_WIDTH / diagram.width()).min(height / diagram.height())
        };
        let alone = labels_within(room);
        let running_over =
            Self { clues: CLUE_TYPES[1], labels: Some(alone), has_table: false, runs_over: true };
        if alone < SMALLEST_LABELS {
            return Self { labels: None, has_table: true, ..running_over };
        }
        let room = room - NOTES.height_of(text.notes.iter().map(String::as_str));
        for Compromise { has_table, least_clues, least_labels } in COMPROMISES {
            let table = if has_table { text.table_lines as f64 * TABLE_LINE } else { 0.0 };
            for clues in CLUE_TYPES.into_iter().filter(|clues| clues.size >= least_clues) {
                let labels =
                    labels_within(room - table - clues.height_of(text.clues.iter().copied()));
                if labels >= least_labels.min(alone) {
                    return Self { clues, labels: Some(labels), has_table, runs_over: false };
                }
            }
        }
        running_over
    }
}
