//! Reads the rows of symbols, and finds the symbol that a clue's field means.

use foldhash::HashMap;

use super::fault::{Fault, symbol_count};
use super::field::{Context, Field};
use crate::model::Puzzle;
use crate::model::quoting::{in_quotes, quoted};
use crate::model::values::Values;
use crate::model::{Category, Symbol};

#[derive(Default)]
pub(super) struct Symbols {
    pub categories: Vec<Category>,
    /// Each word's (category, index)es.
    words: HashMap<String, Vec<(usize, usize)>>,
    names: HashMap<String, usize>,
}

impl Symbols {
    /// Adds a row, even a faulty one, so that clues about it raise no further errors.
    pub fn read_row<'t>(&mut self, line: &'t str, faults: &mut Vec<Fault<'t>>) {
        let mut fields = match (Context { is_row: &|_| false, stops: &[] }).line(line) {
            Ok(line) => line.fields,
            Err(fault) => return faults.push(fault),
        };
        let name = take_name(&mut fields);
        if let Some((name, place)) = &name {
            if name.is_empty() {
                faults.push(Fault::new(place, "this row's name is empty", "write `name: a b c`"));
            } else if self.names.insert(name.clone(), self.categories.len()).is_some() {
                faults.push(Fault::new(
                    place,
                    format!("two rows are named `{name}`"),
                    "rename one",
                ));
            }
        }
        faults.extend(self.misfit(line.trim(), fields.len()));
        self.categories.push(Category {
            name: name.map(|(name, _)| name),
            words: Vec::new(),
            values: Values::default(),
        });
        faults.extend(fields.iter().filter_map(|field| self.add_symbol(field).err()));
        if let Some(category) =
            self.categories.last_mut().filter(|_| fields.len() <= Puzzle::MAX_POSITIONS)
        {
            category.values = Values::of(&category.words);
        }
    }

    fn misfit<'t>(&self, line: &'t str, length: usize) -> Option<Fault<'t>> {
        let width = self.categories.first().map_or(length, |first| first.words.len());
        let (message, help) = if self.categories.len() == Puzzle::MAX_CATEGORIES {
            ("there are too many rows".into(), format!("the limit is {}", Puzzle::MAX_CATEGORIES))
        } else if length > Puzzle::MAX_POSITIONS {
            (
                format!("this row has {length} symbols"),
                format!("the limit is {}", Puzzle::MAX_POSITIONS),
            )
        } else if length == 0 {
            ("this row has no symbols".into(), "write them after its name".into())
        } else if length != width {
            let help = "every row is as long as the first; a symbol with a space needs quotes, \
                        a comment starts with `# `, and clues go below `%%`";
            (
                format!("this row has {}, but the first has {width}", symbol_count(length)),
                help.into(),
            )
        } else {
            return None;
        };
        Some(Fault::new(line, message, help))
    }

    fn add_symbol<'t>(&mut self, field: &Field<'t>) -> Result<(), Fault<'t>> {
        let (category, word) = (self.categories.len() - 1, &field.word);
        let index = self.categories[category].words.len();
        self.categories[category].words.push(word.to_string());
        if field.row.is_some() {
            let help = "only a row's first field names it; put the colon inside the quotes";
            return Err(Fault::new(field.source, "a colon follows a closing quote", help));
        }
        let holders = self.words.entry(word.to_string()).or_default();
        let named = |category: usize| self.categories[category].name.is_some();
        let (message, help) = match holders.last() {
            Some(&(other, _)) if other == category => {
                ("in this row twice", "a row's symbols all differ")
            }
            Some(&(other, _)) if !named(other) || !named(category) => (
                "in two rows",
                "name both rows, as in `child: Ann Ben`; a clue then writes `child:Ann`",
            ),
            _ => {
                holders.push((category, index));
                return Ok(());
            }
        };
        Err(Fault::new(field.source, format!("`{word}` is {message}"), help))
    }

    pub fn row_named(&self, name: &str) -> Option<usize> {
        self.names.get(name).copied()
    }

    /// Finds the row in `row(symbol)`.
    pub fn find_row<'t>(&self, field: &Field<'t>) -> Result<usize, Fault<'t>> {
        self.row_named(&field.word).filter(|_| field.row.is_none()).ok_or_else(|| {
            let names = self.categories.iter().filter_map(|category| category.name.as_deref());
            let nearest = dlx_core::Diagnostic::new(0..0, "")
                .suggesting(&field.word, names.chain(["abs", "count"]));
            let help = nearest.help().unwrap_or(
                "`(` follows `abs`, `count` or a row's name; a row is named as in `age: 20 25 40`",
            );
            Fault::new(field.source, format!("no row is named `{}`", field.source), help)
        })
    }

    pub fn describe_row(&self, category: usize) -> String {
        self.categories[category]
            .name
            .as_ref()
            .map_or(format!("row {}", category + 1), |name| format!("the row `{name}`"))
    }

    /// A row after the first that holds `word`.
    pub fn later_row_with(&self, word: &str) -> Option<usize> {
        self.words.get(word)?.iter().map(|&(category, _)| category).find(|&category| category > 0)
    }

    /// Finds the symbol that `field` means.
    pub fn find<'t>(&self, field: &Field<'t>) -> Result<Symbol, Fault<'t>> {
        let word = &field.word[..];
        let holders = self.words.get(word).map_or(&[][..], Vec::as_slice);
        let found = match (&field.row, holders) {
            (Some(row), _) => self.find_in(row, word),
            (None, &[only]) => Some(only),
            (None, []) if field.is_quoted => None,
            (None, []) => word
                .match_indices(':')
                .find_map(|(at, _)| self.find_in(&word[..at], &word[at + 1..])),
            (None, _) => {
                let forms: Vec<_> = holders
                    .iter()
                    .map(|&(row, _)| format!("`{}`", self.in_full(row, word)))
                    .collect();
                let help = format!("write {}", forms.join(" or "));
                return Err(Fault::new(
                    field.source,
                    format!("`{word}` is in more than one row"),
                    help,
                ));
            }
        };
        let (category, index) = found.ok_or_else(|| self.unknown(field))?;
        // A row that is too long has been reported already.
        Ok(category * self.categories[0].words.len() + index)
    }

    fn find_in(&self, row: &str, word: &str) -> Option<(usize, usize)> {
        let category = self.row_named(row)?;
        self.words.get(word)?.iter().copied().find(|&(holder, _)| holder == category)
    }

    fn in_full(&self, category: usize, word: &str) -> String {
        match &self.categories[category].name {
            Some(name) => format!("{}:{}", quoted(name), quoted(word)),
            None => quoted(word).into_owned(),
        }
    }

    fn unknown<'t>(&self, field: &Field<'t>) -> Fault<'t> {
        let word = &field.word[..];
        let all = || {
            (self.categories.iter().enumerate())
                .flat_map(|(row, c)| c.words.iter().map(move |w| (row, w)))
        };
        let qualified = field.row.is_some() || word.contains(':');
        let spellings: Vec<String> = all()
            .map(
                |(row, word)| if qualified { self.in_full(row, word) } else { quoted(word).into() },
            )
            .collect();
        let part_of = all().find(|(_, other)| {
            *other != word && other.split([' ', ',', '(', ')']).any(|part| part == word)
        });
        let nearest = dlx_core::Diagnostic::new(0..0, "")
            .suggesting(field.source, spellings.iter().map(|s| &s[..]));
        let help = match (part_of, nearest.help()) {
            (Some((_, whole)), _) => {
                format!("did you mean `{}`, in quotes?", in_quotes(whole))
            }
            (None, Some(help)) => help.to_owned(),
            (None, None) if word.starts_with('#') => {
                "a comment starts with `#` and a space".to_owned()
            }
            (None, None) if word.contains(['=', '<', '>', '+', '*', '%']) => {
                "operators need spaces round them".to_owned()
            }
            (None, None) => "a clue names only the symbols in the rows above `%%`".to_owned(),
        };
        Fault::new(field.source, format!("unknown symbol `{}`", field.source), help)
    }
}

/// Takes `name:` or `"name":` off the front of a row.
fn take_name<'t>(fields: &mut Vec<Field<'t>>) -> Option<(String, &'t str)> {
    let first = fields.first_mut()?;
    let (name, place) = match first.row.take() {
        Some(name) if !first.word.is_empty() => return Some((name.into_owned(), first.source)),
        Some(name) => (name.into_owned(), first.source),
        None if first.is_quoted => return None,
        None => (first.word.strip_suffix(':')?.to_owned(), first.source),
    };
    fields.remove(0);
    Some((name, place))
}
