//! Names by number, and numbers by name.

use std::sync::Arc;

use foldhash::HashMap;

#[derive(Clone, Debug, Default)]
pub(super) struct Dictionary {
    names: Vec<Option<Arc<str>>>,
    /// Most names are short. Reading a file is mostly looking them up, which is far quicker for a word.
    short: HashMap<u64, u32>,
    long: HashMap<Arc<str>, u32>,
}

impl Dictionary {
    pub fn name(&self, number: usize) -> Option<&str> {
        self.names.get(number)?.as_deref()
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        match as_word(name) {
            Some(word) => self.short.get(&word).copied(),
            None => self.long.get(name).copied(),
        }
    }

    /// Gives `number` a name, in place of any that it had.
    pub fn insert(&mut self, name: &str, number: usize) {
        let name = Arc::<str>::from(name);
        self.names.resize(self.names.len().max(number + 1), None);
        let old_name = self.names[number].replace(name.clone());
        if let Some(old_name) = old_name {
            match as_word(&old_name) {
                Some(word) => self.short.remove(&word),
                None => self.long.remove(&old_name),
            };
        }
        match as_word(&name) {
            Some(word) => self.short.insert(word, number as u32),
            None => self.long.insert(name, number as u32),
        };
    }

    /// Gives a new name the next number.
    pub fn push(&mut self, name: &str) -> u32 {
        let number = self.names.len();
        self.insert(name, number);
        number as u32
    }

    /// `name`, with primes added until it is not in the dictionary.
    pub fn unused(&self, mut name: String) -> String {
        while self.number(&name).is_some() {
            name.push('\'');
        }
        name
    }
}

/// The bytes of a name after a 1 that marks where they start, if they fit.
fn as_word(name: &str) -> Option<u64> {
    let append = |word: u64, byte: u8| word << u8::BITS | u64::from(byte);
    (name.len() < size_of::<u64>()).then(|| name.bytes().fold(1, append))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_any_length_are_told_apart_and_can_be_replaced() {
        let names = ["", "\0", "a", "\0a", "\u{1}a", "1234567", "01234567", "11234567", "größer"];
        let mut dictionary = Dictionary::default();
        for name in names {
            assert_eq!(dictionary.number(name), None);
            dictionary.push(name);
        }
        for (number, name) in names.into_iter().enumerate() {
            assert_eq!(dictionary.number(name), Some(number as u32));
            dictionary.insert(&format!("new {number}"), number);
            assert_eq!(dictionary.number(name), None);
        }
    }
}
