//! Which variable to decide next: the one that has been in the most conflicts lately (VSIDS).

use typed_index_collections::{TiVec, ti_vec};

use super::literal::Var;

/// The share of its activity that a variable keeps at each conflict. Less follows the latest
/// conflicts more closely, and forgets the earlier ones sooner.
const DECAY: f32 = 0.95;
/// Once a conflict adds more than this, everything is scaled down, well before `f32` overflows.
const LARGEST_INCREMENT: f32 = 1e30;
const RESCALE: f32 = 1e-30;

/// The place of a variable that is not in the heap.
const ABSENT: u32 = u32::MAX;

/// A binary heap of variables by activity.
pub struct Order {
    activity: TiVec<Var, f32>,
    /// What a conflict adds. It grows, which is the same as older conflicts fading.
    increment: f32,
    heap: Vec<Var>,
    /// Where each variable is in the heap, or [`ABSENT`].
    places: TiVec<Var, u32>,
}

impl Order {
    pub fn new(variables: usize) -> Self {
        Self {
            activity: ti_vec![0.0; variables],
            increment: 1.0,
            heap: (0..variables as u32).map(Var).collect(),
            places: (0..variables as u32).collect(),
        }
    }

    /// Notes a conflict in which `involved` took part.
    pub fn bump(&mut self, involved: &[Var]) {
        for &var in involved {
            self.activity[var] += self.increment;
            if self.places[var] != ABSENT {
                self.sift_up(var, self.places[var] as usize);
            }
        }
        self.increment /= DECAY;
        if self.increment > LARGEST_INCREMENT {
            for activity in &mut self.activity {
                *activity *= RESCALE;
            }
            self.increment *= RESCALE;
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, var: Var) {
        if self.places[var] == ABSENT {
            self.heap.push(var);
            self.sift_up(var, self.heap.len() - 1);
        }
    }

    /// Takes out the most active variable.
    pub fn pop(&mut self) -> Option<Var> {
        let last = self.heap.pop()?;
        let top = self.heap.first().copied().unwrap_or(last);
        if top != last {
            self.sift_down(last);
        }
        self.places[top] = ABSENT;
        Some(top)
    }

    fn sift_up(&mut self, var: Var, mut place: usize) {
        let activity = self.activity[var];
        while place > 0 {
            let parent_place = (place - 1) / 2;
            let parent = self.heap[parent_place];
            if self.activity[parent] >= activity {
                break;
            }
            self.put(parent, place);
            place = parent_place;
        }
        self.put(var, place);
    }

    /// Puts `var` at the top, and lets it fall to its place.
    fn sift_down(&mut self, var: Var) {
        let activity = self.activity[var];
        let mut place = 0;
        while let Some(&left) = self.heap.get(2 * place + 1) {
            let right = self.heap.get(2 * place + 2).copied().unwrap_or(left);
            let go_right = self.activity[right] > self.activity[left];
            let child = if go_right { right } else { left };
            if self.activity[child] <= activity {
                break;
            }
            self.put(child, place);
            place = if go_right { 2 * place + 2 } else { 2 * place + 1 };
        }
        self.put(var, place);
    }

    fn put(&mut self, var: Var, place: usize) {
        self.heap[place] = var;
        self.places[var] = place as u32;
    }
}
