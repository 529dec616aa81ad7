//! The grid as it stands at each step, found by entering the steps' marks one after another.

use super::explain::Explanation;
use super::grid::Grid;
use super::mark::{Cause, MarkId};
use super::rules;
use super::steps::Step;
use crate::model::{Fact, Puzzle};

/// The ticks and crosses of a grid at one step: those so far, those that the step rests on, and
/// those that it makes. The marks so far include all that are copied through ticks.
#[derive(Clone, Debug)]
pub struct Picture {
    /// The puzzle's rows.
    pub(crate) rows: Puzzle,
    /// Where two are for one square, the later is the one that matters.
    pub(crate) marks: Vec<(Fact, Role)>,
}

/// What a mark is to the step that a [`Picture`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It was there before.
    Earlier,
    /// It was there before, but holds only under the supposition that the step is in.
    Supposed,
    /// The step rests on it.
    Premise,
    /// The step makes it.
    New,
    /// The step rests on it, and it holds only under a supposition.
    SupposedPremise,
    /// The step makes it, under a supposition.
    SupposedNew,
    /// It is the player's, and is wrong.
    Wrong,
}

impl Picture {
    /// Whether any of its marks has this role.
    pub fn shows(&self, role: Role) -> bool {
        self.marks.iter().any(|&(_, own)| own == role)
    }

    /// A player's marks just as they were given, since nothing should be drawn from a wrong one.
    pub(super) fn of_mistake(puzzle: &Puzzle, marks: &[Fact], wrong: Fact) -> Self {
        let mut marks: Vec<_> = marks.iter().map(|&fact| (fact, Role::Earlier)).collect();
        marks.push((wrong, Role::Wrong));
        marks.retain(|(fact, _)| !puzzle.shape().same_category(fact.a, fact.b));
        Self { rows: puzzle.without_clues(), marks }
    }
}

impl Explanation {
    /// Hands `each` every step with its picture. A supposition comes before the steps inside it.
    ///
    /// ```
    /// let puzzle = grizzly::Puzzle::parse("Ann Ben\nharp oboe\n%%\n= Ann oboe").unwrap();
    /// let mut drawings = Vec::new();
    /// let explanation = grizzly::Solver::new().explain(&puzzle)?;
    /// explanation.for_each_picture(|_, picture| drawings.push(picture.to_svg()));
    /// assert_eq!(drawings.len(), explanation.steps.len());
    /// # Ok::<(), grizzly::Halt>(())
    /// ```
    pub fn for_each_picture(&self, mut each: impl FnMut(&Step, Picture)) {
        Replay::new(self).walk(&self.steps, &mut each);
    }

    /// The grid once every step has been entered.
    #[doc(hidden)]
    pub fn final_picture(&self) -> Picture {
        Replay::after(self, &self.steps).picture(&Step::default())
    }

    /// That of the last step that is in no supposition, or else the grid as it starts.
    pub(super) fn last_picture(&self) -> Picture {
        match self.steps.split_last() {
            Some((last, earlier)) => Replay::after(self, earlier).picture(last),
            None => self.final_picture(),
        }
    }
}

struct Replay<'e> {
    rows: &'e Puzzle,
    grid: Grid,
    /// The first mark of the outermost supposition that is being followed, if any.
    first_supposed: Option<MarkId>,
}

impl<'e> Replay<'e> {
    fn new(explanation: &'e Explanation) -> Self {
        let rows = &explanation.rows;
        let mut replay = Self { rows, grid: Grid::new(rows.shape()), first_supposed: None };
        replay.enter(&explanation.start);
        replay
    }

    /// With the marks of some of the explanation's outermost `steps` entered.
    fn after(explanation: &'e Explanation, steps: &[Step]) -> Self {
        let mut replay = Self::new(explanation);
        for step in steps {
            replay.enter(&step.marks);
        }
        replay
    }

    fn walk(&mut self, steps: &[Step], each: &mut dyn FnMut(&Step, Picture)) {
        for step in steps {
            each(step, self.picture(step));
            if !step.steps.is_empty() {
                let start = self.grid.next_id();
                let outer = self.first_supposed;
                self.first_supposed = outer.or(Some(start));
                self.walk(&step.steps, each);
                self.first_supposed = outer;
                self.grid.undo(start);
            }
            self.enter(&step.marks);
        }
    }

    /// Makes marks and carries them. Near a contradiction, one that clashes is left out.
    fn enter(&mut self, facts: &[Fact]) {
        let mut next = self.grid.next_id();
        for &fact in facts {
            if self.grid.mark(fact, Cause::Given).is_err() {
                self.grid.undo(self.grid.last_id());
            }
        }
        while self.grid.has_marks_from(next) {
            if rules::carry(&mut self.grid, next).is_err() {
                self.grid.undo(self.grid.last_id());
            }
            next = next.next();
        }
    }

    /// Whether a premise holds without any supposition that is being followed.
    fn is_proved(&self, Fact { a, b, is_tick }: Fact) -> bool {
        let Some(first_supposed) = self.first_supposed else { return true };
        if self.grid.shape.same_category(a, b) {
            return !is_tick;
        }
        self.grid.known(a, b) == Some(is_tick) && self.grid.id(a, b) < first_supposed
    }

    fn picture(&self, step: &Step) -> Picture {
        let mut marks = Vec::new();
        for (id, mark) in self.grid.marks_from(MarkId::FIRST) {
            let is_supposed = self.first_supposed.is_some_and(|first| id >= first);
            marks.push((mark.fact, if is_supposed { Role::Supposed } else { Role::Earlier }));
        }
        for &fact in &step.premises {
            marks.push((
                fact,
                if self.is_proved(fact) { Role::Premise } else { Role::SupposedPremise },
            ));
        }
        let new = if self.first_supposed.is_some() { Role::SupposedNew } else { Role::New };
        marks.extend(step.marks.iter().map(|&fact| (fact, new)));
        Picture { rows: self.rows.clone(), marks }
    }
}
