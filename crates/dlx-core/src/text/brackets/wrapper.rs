//! What a program has around a matrix: `int m[2][3] = …;` or `m = np.array(…, dtype=int)`.
//!
//! Only what leaves the matrix as it is may stand there, so `np.transpose(` and `.T` are refused.

use super::tokens::{Tokens, closer, is_sign};
use crate::text::bit::number;
use crate::text::lines::{MOST_TITLE_LINES, lines, offset, without_byte_order_mark};

/// Functions that make a matrix of a list of rows, in any case.
const CONSTRUCTORS: [&str; 6] = ["array", "asarray", "dataframe", "mat", "matrix", "tensor"];
/// No declaration has more tokens, so that a long line of another kind is not read to its end.
const LONGEST_DECLARATION: usize = 40;

#[derive(Default)]
pub(super) struct Wrapper<'t> {
    /// The numbers in a declaration such as `m[2][3]` or `m[][3]`, with an empty one for none.
    pub dimensions: Vec<&'t str>,
    /// Whether a constructor's bracket is open.
    is_call: bool,
}

impl<'t> Wrapper<'t> {
    /// What stands before the matrix, and the tokens from the matrix's first bracket on.
    pub fn open(text: &'t str) -> Option<(Self, Tokens<'t>)> {
        let mut tokens = Tokens::new(below_title(without_byte_order_mark(text)));
        let mut wrapper = Self::default();
        wrapper.read_declaration(&mut tokens);
        wrapper.is_call = open_call(&mut tokens);
        closer(tokens.peek())?;
        Some((wrapper, tokens))
    }

    /// Takes all up to an `=` or the `:` of a caption, if that comes before any call or list.
    fn read_declaration(&mut self, tokens: &mut Tokens<'t>) {
        if is_sign(tokens.peek()) {
            return;
        }
        let mut ahead = tokens.clone();
        let mut dimensions = Vec::new();
        for _ in 0..LONGEST_DECLARATION {
            match ahead.take() {
                "" | "(" | "{" => return,
                "=" => {
                    self.dimensions = dimensions;
                    *tokens = ahead;
                    return;
                }
                "[" => {
                    let inside = ahead.peek();
                    let is_number = number::<usize>(inside).is_some();
                    dimensions.push(if is_number { inside } else { &inside[..0] });
                }
                token if token.ends_with(':') && starts_list(&ahead) => {
                    *tokens = ahead;
                    return;
                }
                _ => {}
            }
        }
    }

    /// Takes what may follow the matrix. An error is the first token that may not.
    pub fn close(&self, tokens: &mut Tokens<'t>) -> Result<(), &'t str> {
        if self.is_call {
            close_call(tokens)?;
        }
        tokens.accept(";");
        match tokens.take() {
            "" => Ok(()),
            token => Err(token),
        }
    }
}

/// Takes a constructor's name and its bracket, if they are next.
pub(super) fn open_call(tokens: &mut Tokens<'_>) -> bool {
    let mut ahead = tokens.clone();
    let function = ahead.take().rsplit('.').next().unwrap_or_default();
    let is_constructor = CONSTRUCTORS.iter().any(|known| function.eq_ignore_ascii_case(known));
    let is_call = is_constructor && ahead.accept("(");
    if is_call {
        *tokens = ahead;
    }
    is_call
}

/// Takes arguments such as `dtype=np.int8` and `shape=(2, 3)`, and the bracket after them. An error
/// is the first token that may not be there.
pub(super) fn close_call<'t>(tokens: &mut Tokens<'t>) -> Result<(), &'t str> {
    if !matches!(tokens.peek(), "," | ")") {
        return Err(tokens.peek());
    }
    let mut depth = 1_usize;
    while depth > 0 {
        match tokens.take() {
            "(" => depth += 1,
            ")" => depth -= 1,
            end @ "" => return Err(end),
            _ => {}
        }
    }
    Ok(())
}

/// Whether a list is next, bare or in a constructor.
pub(super) fn starts_list(tokens: &Tokens<'_>) -> bool {
    closer(tokens.peek()).is_some() || open_call(&mut tokens.clone())
}

fn below_title(text: &str) -> &str {
    let is_comment = |line: &str| line.starts_with(['#', '|']) || line.starts_with("//");
    let uncommented = lines(text).map(str::trim).filter(|line| !is_comment(line));
    match uncommented.take(MOST_TITLE_LINES + 1).find(|line| !is_title(line)) {
        Some(line) => &text[offset(text, line)..],
        None => text,
    }
}

/// Whether a line is like `import numpy as np`, `Matrix (2x3):`, `int n = 3;` or `>>> print(m)`.
fn is_title(line: &str) -> bool {
    let has_list = line.contains(['[', '{']);
    let is_words = !has_list && !line.contains(['(', '=']);
    let is_statement = !has_list && line.ends_with(';') && !line.contains("((");
    let is_prompt = line.starts_with(">>>") && !has_list && line.ends_with(|c| c != '(');
    let is_text = is_words || is_statement || line.ends_with(':');
    (is_prompt || (is_text && line.starts_with(char::is_alphabetic))) && !line.contains("/*")
}
