//! The clauses of three or more literals, stored end to end so that a visit reads one run of
//! memory.
//!
//! Each is a [`ClauseHeader`] of two words, and then a word for each literal. The first two
//! literals are the watched ones. A long clause ends in one more word, its *bookmark*.

use std::cmp::Reverse;
use std::ops::Range;

use super::literal::Lit;

/// Where each field of a header is, from the start of its clause.
const LENGTH_WORD: usize = 0;
const QUALITY_WORD: usize = 1;
const HEADER_WORDS: usize = 2;

/// The place of the first literal that is not watched.
const FIRST_UNWATCHED: usize = 2;
/// In a clause of this many literals, each search for a watch starts where the last one ended. From
/// the start, it would take quadratic time to make them false one by one.
const LONG: usize = 256;

/// Learnt clauses with no more glue than this are kept for good.
const CORE_GLUE: u32 = 2;
/// One in this many of the idle clauses outlives a reduction. More would prune more of the search,
/// and make every propagation slower.
const IDLE_KEPT_ONE_IN: usize = 4;

/// Where a clause starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClauseRef(u32);

impl ClauseRef {
    fn start(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy)]
pub struct ClauseHeader {
    pub length: u32,
    pub quality: Quality,
}

/// A learnt clause's glue (its number of decision levels) times two, plus one if it was used
/// lately. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quality(u32);

impl Quality {
    /// Of a clause that must be kept.
    pub const PERMANENT: Self = Self(0);
    const USED_LATELY: u32 = 1;

    /// Of a clause that has just been learnt.
    pub fn learnt(glue: u32) -> Self {
        if glue <= CORE_GLUE { Self::PERMANENT } else { Self(2 * glue + Self::USED_LATELY) }
    }

    /// The same, but no longer used lately.
    pub fn aged(self) -> Self {
        Self(self.0 & !Self::USED_LATELY)
    }

    fn used(self) -> Self {
        if self == Self::PERMANENT { self } else { Self(self.0 | Self::USED_LATELY) }
    }

    /// Whether the clause may be forgotten.
    fn is_idle(self) -> bool {
        self != Self::PERMANENT && self.0 & Self::USED_LATELY == 0
    }
}

/// Orders idle clauses from the most worth keeping: least glue, then shortest, then newest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    quality: Quality,
    length: u32,
    age: Reverse<ClauseRef>,
}

#[derive(Default)]
pub struct Clauses {
    words: Vec<u32>,
}

impl Clauses {
    /// The words that they take.
    pub fn words(&self) -> usize {
        self.words.len()
    }

    pub fn add(&mut self, literals: &[Lit], quality: Quality) -> ClauseRef {
        let clause = ClauseRef(self.words.len() as u32);
        self.words.extend([literals.len() as u32, quality.0]);
        self.words.extend(literals.iter().map(|lit| lit.0));
        if literals.len() >= LONG {
            self.words.push(FIRST_UNWATCHED as u32);
        }
        clause
    }

    pub fn header(&self, clause: ClauseRef) -> ClauseHeader {
        ClauseHeader {
            length: self.words[clause.start() + LENGTH_WORD],
            quality: Quality(self.words[clause.start() + QUALITY_WORD]),
        }
    }

    /// Notes that a clause was used lately.
    pub fn touch(&mut self, clause: ClauseRef) {
        let quality = &mut self.words[clause.start() + QUALITY_WORD];
        *quality = Quality(*quality).used().0;
    }

    #[inline(always)]
    pub fn literals(&self, clause: ClauseRef) -> impl Iterator<Item = Lit> {
        let length = self.words[clause.start() + LENGTH_WORD] as usize;
        self.words[clause.start() + HEADER_WORDS..][..length].iter().map(|&word| Lit(word))
    }

    #[inline(always)]
    pub fn watched(&mut self, clause: ClauseRef) -> WatchedClause<'_> {
        let length = self.words[clause.start() + LENGTH_WORD] as usize;
        let (literals, rest) = self.words[clause.start() + HEADER_WORDS..].split_at_mut(length);
        WatchedClause { literals, bookmark: rest.first_mut().filter(|_| length >= LONG) }
    }

    /// Every clause but the worse of those that were not used lately, oldest first.
    pub fn worth_keeping(&self) -> impl Iterator<Item = ClauseRef> {
        let mut ranks: Vec<Rank> =
            self.iter().filter_map(|clause| self.idle_rank(clause)).collect();
        ranks.sort_unstable();
        let worst_kept = ranks.get(ranks.len() / IDLE_KEPT_ONE_IN).copied();
        self.iter().filter(move |&clause| match self.idle_rank(clause) {
            Some(rank) => worst_kept.is_some_and(|worst| rank <= worst),
            None => true,
        })
    }

    fn idle_rank(&self, clause: ClauseRef) -> Option<Rank> {
        let ClauseHeader { length, quality } = self.header(clause);
        quality.is_idle().then_some(Rank { quality, length, age: Reverse(clause) })
    }

    fn iter(&self) -> impl Iterator<Item = ClauseRef> {
        let at = |start: usize| (start < self.words.len()).then_some(ClauseRef(start as u32));
        std::iter::successors(at(0), move |&clause| {
            let length = self.header(clause).length as usize;
            at(clause.start() + HEADER_WORDS + length + usize::from(length >= LONG))
        })
    }
}

/// The literals of a clause that propagation is visiting.
pub struct WatchedClause<'c> {
    literals: &'c mut [u32],
    bookmark: Option<&'c mut u32>,
}

impl WatchedClause<'_> {
    /// The watched literal that is not `watched`, found without a branch.
    #[inline(always)]
    pub fn other_watch(&self, watched: Lit) -> Lit {
        Lit(self.literals[0] ^ self.literals[1] ^ watched.0)
    }

    /// A `wanted` literal that is not watched, and its place in the clause.
    #[inline(always)]
    pub fn find_unwatched(&mut self, wanted: impl Fn(Lit) -> bool) -> Option<(Lit, usize)> {
        let find = |places: Range<usize>| {
            let offset =
                self.literals[places.clone()].iter().position(|&word| wanted(Lit(word)))?;
            Some(places.start + offset)
        };
        let end = self.literals.len();
        let place = match &mut self.bookmark {
            None => find(FIRST_UNWATCHED..end)?,
            Some(bookmark) => {
                let start = **bookmark as usize;
                let place = find(start..end).or_else(|| find(FIRST_UNWATCHED..start))?;
                **bookmark = place as u32;
                place
            }
        };
        Some((Lit(self.literals[place]), place))
    }

    /// Watches the literal at `place`, and no longer `watched`.
    #[inline(always)]
    pub fn move_watch(&mut self, watched: Lit, place: usize) {
        self.literals[0] = self.other_watch(watched).0;
        self.literals[1] = self.literals[place];
        self.literals[place] = watched.0;
    }
}
