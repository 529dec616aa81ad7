//! The rows whose values run against a scale, or may: years BC, depths, golf scores.

use super::evidence::{Evidence, times_named};
use crate::english::lexicon::{
    ADVANCE, Property, QUANTITY, SEQUENCE, SIDEWAYS, Sign, UPWARDS, has_stem, stem,
};
use crate::english::read::setting::{Row, Setting};
use crate::model::CategoryId;

/// What the row's values do going up the scale. `usual` is what those of its property do.
pub(super) fn sign(
    setting: &Setting<'_>,
    row: &Row<'_>,
    usual: Sign,
    evidence: &Evidence<'_>,
) -> Sign {
    let scale = evidence.scale;
    if scale.is(&SEQUENCE) && row.counts_back() {
        return Sign::Falls;
    }
    // "Below" is deeper, but "a lower depth" is not.
    if scale.is(&UPWARDS) && row.is_called("depth") {
        return if times_named(row, &evidence.close_words()) > 0 {
            Sign::Unclear
        } else {
            Sign::Falls
        };
    }
    if is_unclear(setting, row, evidence) {
        return Sign::Unclear;
    }
    // "Two wins ahead".
    let counts_them = times_named(row, &evidence.attached) > 0 && !row.is_of_identifiers();
    if scale.is(&ADVANCE) && row.property == Some(Property::Count) && counts_them {
        Sign::Rises
    } else {
        usual
    }
}

fn is_unclear(setting: &Setting<'_>, row: &Row<'_>, evidence: &Evidence<'_>) -> bool {
    let scale = evidence.scale;
    let has_verb = |verbs: &str| evidence.nearby.iter().any(|word| has_stem(verbs, &word.stem));
    if scale.is(&SIDEWAYS) {
        // In `3 2 1`, left may go by the numbers or by how they are written.
        row.id == CategoryId::FIRST && !row.values.is_sorted()
    } else if scale.is(&SEQUENCE) {
        // Whoever started earlier has served longer, or may only have finished sooner.
        row.property == Some(Property::Duration)
            && has_verb("start begin hire join open build found")
    } else if scale.is(&ADVANCE) {
        let is_golf =
            ["golf", "golfer", "stroke"].iter().any(|word| setting.is_attested(&stem(word)));
        (is_golf || evidence.has("stroke strokes")) && row.is(Property::is_amount)
    } else if scale.is(&QUANTITY) {
        // Whoever lost more has the smaller winnings.
        has_verb("lose")
            && (row.is_called("winnings profit")
                || row.values.iter().any(|value| value.is_sign_negative()))
    } else if scale.is(&UPWARDS) {
        // Shelf A may be the top one or the bottom one.
        row.property == Some(Property::Place) && row.measure().is_none()
    } else {
        row.counts_back() && scale.sense(Property::Age).is_none()
    }
}
