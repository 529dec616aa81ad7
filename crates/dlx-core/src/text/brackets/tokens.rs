//! Cuts a program's text into words and signs.

/// Each of these is a token by itself.
const SIGNS: [char; 9] = ['[', ']', '{', '}', '(', ')', ',', ';', '='];

/// The bracket that closes `token`, if that is an opening one.
pub(super) fn closer(token: &str) -> Option<&'static str> {
    match token {
        "[" => Some("]"),
        "{" => Some("}"),
        "(" => Some(")"),
        _ => None,
    }
}

pub(super) fn is_sign(token: &str) -> bool {
    token.starts_with(SIGNS)
}

/// The tokens of a text, without its comments.
#[derive(Clone)]
pub(super) struct Tokens<'t> {
    rest: &'t str,
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { rest: text }
    }

    /// The next token, or at the end of the text an empty one.
    pub fn take(&mut self) -> &'t str {
        self.skip_space();
        let length = match self.rest.find(|c: char| SIGNS.contains(&c) || c.is_whitespace()) {
            Some(0) => 1,
            Some(end) => end,
            None => self.rest.len(),
        };
        let (token, rest) = self.rest.split_at(length);
        self.rest = rest;
        token
    }

    /// An empty slice where the last token ended.
    pub fn place(&self) -> &'t str {
        &self.rest[..0]
    }

    pub fn peek(&self) -> &'t str {
        self.clone().take()
    }

    /// Takes the next token if it is `expected`.
    pub fn accept(&mut self, expected: &str) -> bool {
        let is_next = self.peek() == expected;
        if is_next {
            self.take();
        }
        is_next
    }

    /// Whether a line ends before the next token.
    pub fn is_at_line_end(&self) -> bool {
        let mut ahead = self.clone();
        ahead.skip_space();
        self.rest[..self.rest.len() - ahead.rest.len()].contains(['\n', '\r'])
    }

    fn skip_space(&mut self) {
        loop {
            self.rest = self.rest.trim_start();
            let end = match self.rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] => self.rest.find(['\n', '\r']),
                [b'/', b'*', ..] => self.rest[2..].find("*/").map(|inside| inside + "/**/".len()),
                _ => return,
            };
            self.rest = &self.rest[end.unwrap_or(self.rest.len())..];
        }
    }
}
