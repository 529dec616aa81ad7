//! Which variable to decide next: the one that has been in the most conflicts lately.

/// A binary heap of variables by activity.
pub struct Order {
    activity: Vec<f32>,
    /// What a conflict adds. It grows, which is the same as older conflicts fading.
    increment: f32,
    heap: Vec<u32>,
    /// Where each variable is in the heap, or [`ABSENT`].
    places: Vec<u32>,
}

const ABSENT: u32 = u32::MAX;

impl Order {
    pub fn new(variables: usize) -> Self {
        let all = || (0..variables as u32).collect();
        Self { activity: vec![0.0; variables], increment: 1.0, heap: all(), places: all() }
    }

    pub fn bump(&mut self, variables: &[usize], decay: f32) {
        for &variable in variables {
            self.activity[variable] += self.increment;
            if self.places[variable] != ABSENT {
                self.rise(variable as u32, self.places[variable] as usize);
            }
        }
        self.increment /= decay;
        if self.increment > 1e30 {
            self.activity.iter_mut().for_each(|activity| *activity *= 1e-30);
            self.increment *= 1e-30;
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.rise(variable as u32, self.heap.len() - 1);
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let last = self.heap.pop()?;
        let top = self.heap.first().copied().unwrap_or(last);
        if top != last {
            self.sink(last);
        }
        self.places[top as usize] = ABSENT;
        Some(top as usize)
    }

    fn rise(&mut self, variable: u32, mut place: usize) {
        let activity = self.activity[variable as usize];
        while place > 0 && self.activity[self.heap[(place - 1) / 2] as usize] < activity {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }

    /// Puts `variable` at the top, and lets it fall to its place.
    fn sink(&mut self, variable: u32) {
        let (activity, mut place) = (self.activity[variable as usize], 0);
        while let Some(&left) = self.heap.get(2 * place + 1) {
            let right = self.heap.get(2 * place + 2).copied().unwrap_or(left);
            let go_right = self.activity[right as usize] > self.activity[left as usize];
            let child = if go_right { right } else { left };
            if self.activity[child as usize] <= activity {
                break;
            }
            self.put(child, place);
            place = 2 * place + 1 + usize::from(go_right);
        }
        self.put(variable, place);
    }

    fn put(&mut self, variable: u32, place: usize) {
        self.heap[place] = variable;
        self.places[variable as usize] = place as u32;
    }
}
