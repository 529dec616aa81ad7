//! The steps of a sweep. Each decides some rows, of which at most one can be taken.

use std::hash::Hash;

use num_traits::{AsPrimitive, PrimInt};
use typed_index_collections::{TiVec, ti_vec};

use super::fields::{Bits, Effect, Field, Test};
use crate::analyse::{Entropy, entropy};
use crate::matrix::{Compact, LocalColumn, LocalRow, Row};

/// A word that holds how the frontier stands.
pub(super) trait State: PrimInt + Hash + Default + Send + Sync + 'static {}

impl State for u64 {}
impl State for u128 {}

/// What lies ahead of a sweep that is about to take some step.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    /// Those of this step and all later ones.
    pub rows: usize,
    /// That of the frontier, and the most that it will have from now on.
    pub entropy: Entropy,
    pub peak_entropy: Entropy,
}

#[derive(Clone)]
pub(super) struct Step<S> {
    pub rows: Vec<Row>,
    pub prospect: Prospect,
    effects: Vec<Effect<S>>,
    /// The bits that clash with every one of the rows.
    barred_by: S,
    test: Test<S>,
    /// The bits of the columns that still have undecided rows.
    kept: S,
}

impl<S: State> Step<S> {
    /// Calls `visit` with each state that can follow `state`, and the place of the row that leads
    /// there, if one does.
    #[inline(always)]
    pub fn follow(&self, state: S, mut visit: impl FnMut(S, Option<usize>)) {
        if self.passes(state) {
            visit(state & self.kept, None);
        }
        if state & self.barred_by != S::zero() {
            return;
        }
        for (place, effect) in self.effects.iter().enumerate() {
            if state & effect.clashes == S::zero() {
                let next = (state | effect.sets) + effect.adds;
                if self.passes(next) {
                    visit(next & self.kept, Some(place));
                }
            }
        }
    }

    #[inline(always)]
    fn passes(&self, state: S) -> bool {
        let Test { room_bias, room_guards, need_bias, need_guards } = self.test;
        let overflows = (state + room_bias) & room_guards;
        let lacks = !(state + need_bias) & need_guards;
        overflows | lacks == S::zero()
    }
}

impl Step<Bits> {
    /// The same step, on states that have only the low bits.
    pub fn narrowed<S: State>(&self) -> Step<S>
    where
        Bits: AsPrimitive<S>,
    {
        let narrow = |effect: &Effect<Bits>| Effect {
            clashes: effect.clashes.as_(),
            sets: effect.sets.as_(),
            adds: effect.adds.as_(),
        };
        Step {
            rows: self.rows.clone(),
            prospect: self.prospect,
            effects: self.effects.iter().map(narrow).collect(),
            barred_by: self.barred_by.as_(),
            test: Test {
                room_bias: self.test.room_bias.as_(),
                room_guards: self.test.room_guards.as_(),
                need_bias: self.test.need_bias.as_(),
                need_guards: self.test.need_guards.as_(),
            },
            kept: self.kept.as_(),
        }
    }
}

pub(super) struct Schedule {
    pub steps: Vec<Step<Bits>>,
    /// Every bit that any step uses.
    pub bits: Bits,
}

impl Schedule {
    /// The steps that decide the rows of `columns` in turn, unless a state would be too wide.
    pub fn new(compact: &Compact, columns: &[LocalColumn]) -> Option<Self> {
        let mut builder = Builder {
            compact,
            schedule: Self { steps: Vec::new(), bits: 0 },
            is_decided: ti_vec![false; compact.rows.len()],
            undecided: compact.bounds.keys().map(|column| compact.size(column)).collect(),
            fields: ti_vec![None; compact.bounds.len()],
            in_use: 0,
            rows_left: compact.rows.len(),
            entropy: 0,
        };
        for &column in columns {
            builder.add_column(column)?;
        }
        for row in compact.rows.keys().filter(|&row| compact.cells[row].is_empty()) {
            builder.add_step(&[row])?;
        }
        let mut peak = 0;
        for step in builder.schedule.steps.iter_mut().rev() {
            peak = peak.max(step.prospect.entropy);
            step.prospect.peak_entropy = peak;
        }
        Some(builder.schedule)
    }
}

struct Builder<'c> {
    compact: &'c Compact,
    schedule: Schedule,
    is_decided: TiVec<LocalRow, bool>,
    /// The number of undecided rows in each column.
    undecided: TiVec<LocalColumn, u32>,
    /// Of each column that has come into the frontier.
    fields: TiVec<LocalColumn, Option<Field>>,
    /// The bits of those that are still there.
    in_use: Bits,
    rows_left: usize,
    entropy: Entropy,
}

impl Builder<'_> {
    /// Decides the rest of a column's rows. Those that share an exclusive column take one step.
    fn add_column(&mut self, column: LocalColumn) -> Option<()> {
        let compact = self.compact;
        let exclusive_column = |row: LocalRow| {
            let others = compact.cells[row].iter().map(|cell| cell.column);
            [column].into_iter().chain(others).find(|&one| compact.bounds[one].is_exclusive())
        };
        let undecided = compact.members[column].iter().filter(|&&row| !self.is_decided[row]);
        let mut rows: Vec<LocalRow> = undecided.copied().collect();
        rows.sort_by_cached_key(|&row| exclusive_column(row));
        let clash = |&a: &LocalRow, &b: &LocalRow| {
            exclusive_column(a).is_some() && exclusive_column(a) == exclusive_column(b)
        };
        rows.chunk_by(clash).try_for_each(|rows| self.add_step(rows))
    }

    fn add_step(&mut self, rows: &[LocalRow]) -> Option<()> {
        let prospect = Prospect { rows: self.rows_left, entropy: self.entropy, peak_entropy: 0 };
        let mut effects = Vec::new();
        for &row in rows {
            let mut effect = Effect::default();
            for cell in &self.compact.cells[row] {
                self.field(cell.column)?.add_effect(cell.colour, &mut effect);
                self.entropy -= entropy(self.compact, cell.column, self.undecided[cell.column]);
                self.undecided[cell.column] -= 1;
                self.entropy += entropy(self.compact, cell.column, self.undecided[cell.column]);
            }
            effects.push(effect);
            self.is_decided[row] = true;
        }

        let mut test = Test::default();
        for cell in rows.iter().flat_map(|&row| &self.compact.cells[row]) {
            let field = self.field(cell.column)?;
            field.add_test(self.undecided[cell.column], &mut test);
            if self.undecided[cell.column] == 0 {
                self.in_use &= !field.mask();
            }
        }
        self.schedule.steps.push(Step {
            rows: rows.iter().map(|&row| self.compact.rows[row]).collect(),
            prospect,
            barred_by: effects.iter().fold(Bits::MAX, |bits, effect| bits & effect.clashes),
            effects,
            test,
            kept: self.in_use,
        });
        self.rows_left -= rows.len();
        Some(())
    }

    /// The field of `column`, which gets one if it is new to the frontier.
    fn field(&mut self, column: LocalColumn) -> Option<Field> {
        if self.fields[column].is_none() {
            let bound = self.compact.bounds[column];
            let field = Field::place(bound, self.compact.size(column), self.in_use)?;
            self.in_use |= field.mask();
            self.schedule.bits |= field.mask();
            self.fields[column] = Some(field);
        }
        self.fields[column]
    }
}
