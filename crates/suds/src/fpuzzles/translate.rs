//! Translates a whole puzzle to a grid and rule lines.

use serde_json::{Map, Value};

use super::cells::{self, Cells};
use super::items::{self, rule_line};
use super::keys::{
    DRAWINGS, EXTRA_REGION, KEYS, Key, Layout, MIRROR_MARKS, NEGATIVES, OF_PUZZLE, REGION_SUM,
    RULE_LINES_HEADING, SETTINGS, SWITCHES,
};
use super::regions::Regions;
use super::values::{Place, field, is_empty, is_not, list, number, place, places, shown, switch};
use super::windows::windows;
use crate::model::{Geometry, Grid, Metadata, Notes, Shape, and_list};
use crate::rule::BOX_KEY;

pub(crate) struct Translation {
    pub givens: Grid,
    pub notes: Notes,
    pub rules: Vec<Translated>,
}

/// A rule line, and where it came from.
pub(crate) struct Translated {
    pub key: &'static str,
    /// Its place in the key's list, from 0, if it came from one item.
    pub item: Option<usize>,
    pub line: String,
}

/// Why a puzzle cannot be had.
pub(crate) struct Fault {
    pub key: String,
    pub item: Option<usize>,
    pub message: String,
}

struct Translator<'j> {
    json: &'j Value,
    geometry: Geometry,
    rules: Vec<Translated>,
    warnings: Vec<String>,
}

pub(crate) fn translate(json: &Value) -> Result<Translation, Fault> {
    let Some(fields) = json.as_object() else {
        return Err(within("size")(is_not(json, "an object")));
    };
    check_keys(fields)?;
    let geometry = geometry(json).map_err(within("size"))?;
    let grid = field(json, "grid").map_err(within("grid"))?;
    let Cells { givens, mut notes, region_of, .. } =
        Cells::read(grid, geometry).map_err(within("grid"))?;

    let mut translator = Translator { json, geometry, rules: Vec::new(), warnings: Vec::new() };
    translator.add_ruleset();
    translator.add_regions(&Regions::new(geometry, &region_of))?;
    translator.add_variants()?;
    for key in KEYS {
        translator.add_key(key)?;
    }
    translator.warn_of_drawings();
    let solution = translator.solution();
    let Translator { mut rules, mut warnings, .. } = translator;
    if rules.is_empty() && givens.filled() == 0 && !notes.entries.is_empty() {
        warnings.push(
            "no cell has `\"given\": true`, so its digits are taken for a player's".to_owned(),
        );
    }
    rules.push(Translated { key: "size", item: None, line: format!("size: {}", geometry.size) });
    let metadata =
        Metadata { title: text(&json["title"]), author: text(&json["author"]), solution, warnings };
    notes.metadata = Some(Box::new(metadata));
    Ok(Translation { givens, notes, rules })
}

impl Translator<'_> {
    fn add(&mut self, key: &'static str, item: Option<usize>, line: String) {
        self.rules.push(Translated { key, item, line });
    }

    /// A link that was written here has lines for the rules that f-puzzles has no key for.
    fn add_ruleset(&mut self) {
        let ruleset = self.json["ruleset"].as_str().unwrap_or_default();
        let from_heading =
            ruleset.lines().map(str::trim).skip_while(|&line| line != RULE_LINES_HEADING);
        for line in from_heading.skip(1).take_while(|line| !line.is_empty()) {
            self.add("ruleset", None, line.to_owned());
        }
    }

    fn add_regions(&mut self, regions: &Regions) -> Result<(), Fault> {
        if !regions.stand_for_boxes() && !is_empty(&self.json[REGION_SUM]) {
            return Err(within(REGION_SUM)(
                "it needs regions that share out the whole grid".into(),
            ));
        }
        let states_boxes = self.rules.iter().any(|rule| rule.line.starts_with(BOX_KEY));
        for line in regions.lines(states_boxes).map_err(within("grid"))? {
            self.add("grid", None, line);
        }
        Ok(())
    }

    fn add_variants(&mut self) -> Result<(), Fault> {
        let has_both_diagonals = self.json["diagonal+"] == true && self.json["diagonal-"] == true;
        for (key, variant) in SWITCHES {
            if switch(&self.json[key]).map_err(within(key))? {
                let is_of_x = has_both_diagonals && key.starts_with("diagonal");
                self.add(key, None, format!("variant: {}", if is_of_x { "x" } else { variant }));
            }
        }
        for word in list(&self.json["negative"]).map_err(within("negative"))? {
            match NEGATIVES.iter().find(|&&(name, _)| *word == name) {
                Some((_, variant)) => self.add("negative", None, format!("variant: {variant}")),
                None if SETTINGS.iter().any(|&setting| *word == setting) => {}
                None => {
                    return Err(within("negative")(format!("there is no rule {}", shown(word))));
                }
            }
        }
        Ok(())
    }

    fn add_key(&mut self, key: &'static Key) -> Result<(), Fault> {
        let items = list(&self.json[key.name]).map_err(within(key.name))?;
        if items.is_empty() {
            return Ok(());
        }
        if key.name == EXTRA_REGION && self.are_windows(items) {
            self.add(key.name, None, "variant: windoku".to_owned());
            return Ok(());
        }
        if let Some(cells) = marked_cells(key, items) {
            self.add(key.name, None, rule_line(key.rule, &[], &cells));
            return Ok(());
        }
        for (index, item) in items.iter().enumerate() {
            let lines = items::lines(key, item, self.geometry.size);
            for line in lines.map_err(|message| Fault::within(key.name, Some(index), &message))? {
                self.add(key.name, Some(index), line);
            }
        }
        if key.layout == Layout::Arrow && items.iter().any(items::is_odd_arrow) {
            let warning =
                "an arrow has no line that starts in its circle, so it may stand for another rule";
            self.warnings.push(warning.to_owned());
        }
        Ok(())
    }

    fn are_windows(&self, items: &[Value]) -> bool {
        let sorted_cells = |item: &Value| {
            let mut cells = places(&item["cells"]).ok().filter(|_| is_empty(&item["value"]))?;
            cells.sort_unstable();
            Some(cells)
        };
        let Some(mut regions) = items.iter().map(sorted_cells).collect::<Option<Vec<_>>>() else {
            return false;
        };
        regions.sort();
        let has_usual_boxes = !self.rules.iter().any(|rule| rule.line.starts_with(BOX_KEY));
        has_usual_boxes && regions == windows(self.geometry)
    }

    fn warn_of_drawings(&mut self) {
        let may_be_rule = |drawing: &Value| {
            let is_mirror = MIRROR_MARKS.iter().any(|&mark| !is_empty(&drawing[mark]));
            let is_shown = !is_empty(&drawing["cells"]) || !is_empty(&drawing["lines"]);
            is_shown && !is_mirror && !items::is_setting(drawing)
        };
        let has_such =
            |key: &&&str| list(&self.json[**key]).map_or(true, |all| all.iter().any(may_be_rule));
        let keys: Vec<String> =
            DRAWINGS.iter().filter(has_such).map(|key| format!("`{key}`")).collect();
        if !keys.is_empty() {
            self.warnings.push(format!(
                "its drawings under {} are not read, and may stand for a rule that only its text tells",
                and_list(keys.into_iter())
            ));
        }
    }

    /// The puzzle can be had without it, so a fault in it is only a warning.
    fn solution(&mut self) -> Option<Grid> {
        cells::solution(&self.json["solution"], self.geometry).unwrap_or_else(|fault| {
            self.warnings.push(format!("its `solution` is passed over: {fault}"));
            None
        })
    }
}

impl Fault {
    fn within(key: &str, item: Option<usize>, fault: &str) -> Self {
        let message = format!("in {}: {fault}", origin(key, item));
        Self { key: key.to_owned(), item, message }
    }
}

impl Translated {
    /// Where it came from, in words.
    pub fn origin(&self) -> String {
        origin(self.key, self.item)
    }
}

fn origin(key: &str, item: Option<usize>) -> String {
    match item {
        Some(index) => format!("item {} of the f-puzzles key `{key}`", index + 1),
        None => format!("the f-puzzles key `{key}`"),
    }
}

fn within(key: &str) -> impl Fn(String) -> Fault {
    move |fault| Fault::within(key, None, &fault)
}

fn check_keys(fields: &Map<String, Value>) -> Result<(), Fault> {
    let is_known = |name: &str| {
        let rules = KEYS.iter().map(|key| key.name).chain(SWITCHES.map(|(key, _)| key));
        rules.chain(OF_PUZZLE).chain(DRAWINGS).chain(SETTINGS).any(|known| known == name)
    };
    match fields.iter().find(|(name, value)| !is_empty(value) && !is_known(name)) {
        Some((name, _)) => {
            let message = format!("there is no f-puzzles rule {}", shown(&name.as_str().into()));
            Err(Fault { key: name.clone(), item: None, message })
        }
        None => Ok(()),
    }
}

fn geometry(json: &Value) -> Result<Geometry, String> {
    let size = field(json, "size")?;
    let sizes = || format!("a size from {} to {}", Shape::MIN_SIZE, Shape::MAX_SIZE);
    let shape = number(size)?.and_then(Shape::of_any_size).ok_or_else(|| is_not(size, &sizes()))?;
    Ok(Geometry::new(shape))
}

/// The cells of all the items of a key such as `odd`, which make one line. `None` for another kind
/// of key, or if an item has a fault.
fn marked_cells(key: &Key, items: &[Value]) -> Option<Vec<Place>> {
    let cell = |item: &Value| place(&item["cell"]).ok().filter(|_| key.layout == Layout::Mark);
    items.iter().map(cell).collect::<Option<_>>().map(items::without_repeats)
}

/// A title or a name, on one line and safe to print.
fn text(value: &Value) -> Option<String> {
    let text = value.as_str()?.replace(char::is_control, " ");
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}
