//! Names by number, and numbers by name.

use std::sync::Arc;

use foldhash::HashMap;

#[derive(Clone, Debug, Default)]
pub(super) struct Dictionary {
    names: Vec<Option<Arc<str>>>,
    numbers: HashMap<Arc<str>, u32>,
}

impl Dictionary {
    pub fn name(&self, number: usize) -> Option<&str> {
        self.names.get(number)?.as_deref()
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.numbers.get(name).copied()
    }

    /// Gives `number` a name, in place of any that it had.
    pub fn insert(&mut self, name: &str, number: usize) {
        let name = Arc::<str>::from(name);
        self.names.resize(self.names.len().max(number + 1), None);
        let old_name = self.names[number].replace(name.clone());
        if let Some(old_name) = old_name {
            self.numbers.remove(&old_name);
        }
        self.numbers.insert(name, number as u32);
    }

    /// Gives a new name the next number.
    pub fn push(&mut self, name: &str) -> u32 {
        let number = self.names.len();
        self.insert(name, number);
        number as u32
    }

    /// `name`, with primes added until it is not in the dictionary.
    pub fn unused(&self, mut name: String) -> String {
        while self.numbers.contains_key(name.as_str()) {
            name.push('\'');
        }
        name
    }
}
