//! The shell of an HTML document.

use super::text::escaped;

const BASE_STYLE: &str = include_str!("base.css");

/// A document that is also well-formed XML, if its body is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Document<'d> {
    /// Plain text, for the browser's tab and for the heading that the body starts with.
    pub title: &'d str,
    /// Rules of CSS, which follow those that every document has.
    pub style: &'d str,
    /// Markup, in which users' text is already [`escaped`].
    pub body: &'d str,
}

impl Document<'_> {
    /// The whole file.
    pub fn to_html(self) -> String {
        let Self { title, style, body } = self;
        let title = escaped(title);
        format!(
            "<!DOCTYPE html>\n\
             <html lang=\"en\">\n\
             <head>\n\
             <meta charset=\"utf-8\"/>\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n\
             <title>{title}</title>\n\
             <style>\n{BASE_STYLE}{style}</style>\n\
             </head>\n\
             <body>\n\
             <h1 dir=\"auto\">{title}</h1>\n\
             {body}\
             </body>\n\
             </html>\n"
        )
    }
}
