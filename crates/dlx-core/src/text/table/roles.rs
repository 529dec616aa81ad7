//! Works out what each field of a row is for.

use foldhash::HashSet;

use super::headings::{CostHeading, NameHeading, is_corner_heading};
use super::outline::Outline;
use crate::diagnostic::Diagnostic;
use crate::text::bit::{bit, counts_up, is_numeric};
use crate::text::lines::at;

/// Each takes a pass over the table, and none has more than an index, an id, a name and a label.
const MOST_NAME_COLUMNS: usize = 4;
/// Two different words could be `yes` and `no`.
const FEWEST_UNHEADED_NAMES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Bit,
    Cost,
    /// The row's name or number.
    Name,
    /// Empty from top to bottom: a margin, or what follows a separator at the end of each line.
    Gap,
}

/// The role and the heading of each field.
pub(super) struct Roles<'t> {
    pub roles: Vec<Role>,
    /// There are none if the table has no header.
    pub headings: Vec<&'t str>,
    pub warnings: Vec<Diagnostic>,
}

impl<'t> Roles<'t> {
    /// `first_line` is the header, or else the first row.
    pub fn of_table(outline: &Outline<'t>, first_line: &'t str) -> Result<Self, Diagnostic> {
        let corner = outline.lacks_corner.then_some(&first_line[..0]);
        let fields: Vec<&str> =
            corner.into_iter().chain(outline.separator.fields(first_line)).collect();
        let role = |field: &&str| if field.is_empty() { Role::Gap } else { Role::Bit };
        let roles = fields.iter().map(role).collect();
        let headings = if outline.header.is_some() { fields } else { Vec::new() };
        let mut roles = Self { roles, headings, warnings: Vec::new() };
        roles.fill_gaps(outline, first_line);
        roles.find_costs(outline)?;
        roles.find_names(outline);
        roles.find_headed_names(outline);
        roles.find_names_after_index(outline);
        roles.find_names_anywhere(outline);
        roles.check_for_lost_name(outline)?;
        Ok(roles)
    }

    /// The place of the field by which the rows are known, if any names them.
    pub fn place_of_names(&self, outline: &Outline<'t>) -> Option<usize> {
        let places = (0..self.roles.len()).filter(|&place| self.roles[place] == Role::Name);
        places.min_by_key(|&place| {
            let is_index = !outline.column(place).any(is_word);
            (is_index, self.headings.get(place).map(|heading| NameHeading::of(heading)))
        })
    }

    /// A field that is empty in the first line is no gap if a later line fills it.
    fn fill_gaps(&mut self, outline: &Outline<'t>, first_line: &str) {
        if !self.roles.contains(&Role::Gap) {
            return;
        }
        let last = self.roles.len() - 1;
        let mut has_zeros = false;
        let mut has_empty_cells = false;
        for row in outline.rows() {
            let fields = outline.separator.fields(row).take(self.roles.len());
            for (place, field) in fields.enumerate() {
                if field.is_empty() {
                    has_empty_cells |= place < last;
                } else {
                    has_zeros |= bit(field) == Some(false);
                    self.roles[place] = Role::Bit;
                }
            }
        }
        // Where every 0 is an empty cell, nothing but a header tells a gap from a column of 0s.
        let could_be_zeros = outline.header.is_none() && has_empty_cells && !has_zeros;
        if could_be_zeros && let Some(gap) = self.roles.iter().position(|&role| role == Role::Gap) {
            self.roles.fill(Role::Bit);
            let message = format!("field {} is empty in every row, and is read as 0s", gap + 1);
            let warning = at(outline.text, first_line, message);
            self.warnings.push(warning.with_help("name the columns in a line above the rows"));
        }
    }

    fn find_costs(&mut self, outline: &Outline<'t>) -> Result<(), Diagnostic> {
        // Beside `cost`, a heading such as `cost (old)` is that of some other column.
        let has_bare = self.headings.iter().any(|name| CostHeading::Bare.matches(name));
        let form = if has_bare {
            CostHeading::Bare
        } else if self.starts_with_amounts(outline) {
            CostHeading::WithUnit
        } else {
            outline.cost_heading
        };
        let mut costs = self.headings.iter().enumerate().filter(|(_, name)| form.matches(name));
        let Some((place, heading)) = costs.next() else { return Ok(()) };
        if let Some((_, second)) = costs.next() {
            return Err(at(outline.text, second, "a second column of costs"));
        }
        self.roles[place] = Role::Cost;
        if outline.column(place).all(|field| bit(field).is_some()) {
            let message = format!("`{heading}` holds only 0s and 1s, and is read as the costs");
            let warning = at(outline.text, heading, message);
            self.warnings.push(warning.with_help("rename it if it is a column to cover"));
        }
        Ok(())
    }

    /// Whether the first column is headed like `Cost ($)` and holds amounts, which would else be taken for names.
    fn starts_with_amounts(&self, outline: &Outline<'t>) -> bool {
        if !self.headings.first().is_some_and(|heading| CostHeading::WithUnit.matches(heading)) {
            return false;
        }
        let has_digit = |field: &str| field.contains(char::is_numeric);
        let is_amount = |field: &str| has_digit(field) && !field.contains(char::is_alphabetic);
        // One plain amount is enough, so that a slip in another is an error.
        let mut fields = outline.column(0).filter(|field| is_name(field)).peekable();
        fields.peek().is_some() && (fields.clone().any(is_amount) || fields.all(has_digit))
    }

    /// Where no other column names the rows, one of different words does, whatever its place and heading.
    fn find_names_anywhere(&mut self, outline: &Outline<'t>) {
        if self.headings.is_empty() || self.roles.contains(&Role::Name) {
            return;
        }
        let Some(first_row) = outline.rows().next() else { return };
        let mut fields = outline.separator.fields(first_row).zip(&self.roles);
        let Some(place) = fields.position(|(field, &role)| role == Role::Bit && is_word(field))
        else {
            return;
        };
        let mut seen = HashSet::default();
        let are_names = outline.column(place).all(|field| is_word(field) && seen.insert(field));
        if are_names && seen.len() >= FEWEST_UNHEADED_NAMES {
            self.roles[place] = Role::Name;
        }
    }

    /// Words below a heading such as `name` may stand anywhere, as they do beside an index.
    fn find_headed_names(&mut self, outline: &Outline<'t>) {
        let headed = self.headings.iter().enumerate().filter(|(_, name)| is_corner_heading(name));
        for (place, _) in headed.take(MOST_NAME_COLUMNS) {
            let mut fields = outline.column(place).peekable();
            if fields.peek().is_some() && fields.all(is_word) {
                self.roles[place] = Role::Name;
            }
        }
    }

    /// A data frame saves its index before the names, whatever their heading.
    fn find_names_after_index(&mut self, outline: &Outline<'t>) {
        let [Role::Name, Role::Bit, ref others @ ..] = self.roles[..] else { return };
        let mut names = outline.column(1);
        let Some(first) = names.next().filter(|first| is_word(first)) else { return };
        // One word all the way down is more likely a mark, such as `x`.
        let are_names = names.clone().all(is_word) && names.any(|name| name != first);
        if are_names && others.contains(&Role::Bit) && counts_up(outline.column(0)) {
            self.roles[1] = Role::Name;
        }
    }

    /// Where most rows start with a name, the fault is with a row that does not.
    fn check_for_lost_name(&self, outline: &Outline<'t>) -> Result<(), Diagnostic> {
        let is_first_a_bit = matches!(self.roles[..], [Role::Bit, _, ..]);
        if !is_first_a_bit || !outline.column(0).next().is_some_and(is_word) {
            return Ok(());
        }
        let names = outline.column(0).filter(|field| is_word(field)).count();
        let nameless = outline.rows().zip(outline.column(0)).filter(|(_, field)| !is_word(field));
        match nameless.clone().next() {
            Some((row, _)) if nameless.count() < names => {
                let error =
                    at(outline.text, row.trim(), "this row has no name, unlike those above");
                Err(error.with_help("start it with a word, or delete it if it sums the others"))
            }
            _ => Ok(()),
        }
    }

    /// The first field that is neither a gap nor a cost may name the rows under any heading.
    fn find_names(&mut self, outline: &Outline<'t>) {
        let mut places = (0..self.roles.len()).filter(|&place| self.roles[place] == Role::Bit);
        let (Some(place), Some(_)) = (places.next(), places.next()) else { return };
        let heading = self.headings.get(place).copied();
        let is_headed_as_names = heading.is_some_and(is_corner_heading);
        let fields = outline.column(place);
        let Some(first) = fields.clone().next() else { return };

        let is_sure = heading == Some("")
            || fields.clone().all(is_word)
            || (is_headed_as_names && fields.clone().any(is_name));
        // Numbers may also be bits with a slip, or costs under another heading.
        let is_index = || counts_up(fields.clone()) && fields.clone().count() > 1;
        let are_keys =
            || heading.is_some() && fields.clone().all(is_name) && fields.clone().count() > 1;
        if is_sure {
            self.roles[place] = Role::Name;
            if let Some(heading) = heading.filter(|name| CostHeading::WithUnit.matches(name)) {
                let message = format!("`{heading}` is read as the names of the rows");
                let warning = at(outline.text, heading, message);
                self.warnings.push(warning.with_help("head it `cost` if it holds costs"));
            }
        } else if (is_index() && fields.clone().any(is_name)) || are_keys() {
            self.roles[place] = Role::Name;
            let warning = at(outline.text, first, "this column is read as the names of the rows");
            let help = "head it `row` if it is that, or `cost` if it holds costs";
            self.warnings.push(warning.with_help(help));
        } else if is_headed_as_names && is_index() {
            let message = "this column could number the rows, and is read as one to cover";
            let warning = at(outline.text, first, message);
            self.warnings.push(warning.with_help("leave its heading empty if it numbers them"));
        }
    }
}

fn is_name(field: &str) -> bool {
    !field.is_empty() && bit(field).is_none()
}

fn is_word(field: &str) -> bool {
    is_name(field) && !is_numeric(field)
}
