//! How a booklet is to be printed.

/// The heading of the back of a booklet.
pub(crate) const ANSWERS: &str = "Answers";

/// The CSS that every booklet has.
pub(crate) const STYLE: &str = "\
h3 { display: flex; justify-content: space-between; gap: 1em; margin: 0 0 1mm; font-size: 11pt; }
p { margin: 0; }
.level { font-weight: normal; }
.answers { break-before: page; }
.answers h2 { margin: 0 0 3mm; text-align: center; }
@media screen { .answers { margin-top: 40mm; } }
";

/// The kind of file that a drawing is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medium {
    /// One tall drawing.
    Svg,
    /// One web page, which a browser cuts into pages of any paper.
    #[default]
    Html,
}

/// What a booklet is to be like.
#[derive(Clone, Debug, Default)]
pub struct Printing {
    /// The kind of file.
    pub medium: Medium,
    /// Otherwise a web page is named after the kind of puzzle, and a drawing has no title.
    pub title: Option<String>,
    /// Whether it has the answers at the back.
    pub solutions: bool,
}

/// The back of a booklet in HTML, which starts on a new page. Without answers there is none.
pub(crate) fn answer_section(answers: &str) -> String {
    if answers.is_empty() {
        return String::new();
    }
    format!(
        "<section class=\"answers\">\n<h2>{ANSWERS}</h2>\n\
         <div class=\"figures\">\n{answers}</div>\n</section>\n"
    )
}
