//! A race between a sweep and a search for symmetries, on a problem that has been reduced.
//!
//! Each makes a *bid*, which is the fuel in which it expects to have the count. Each step goes to the lower.

use std::sync::Arc;

use num_bigint::BigUint;

use super::allowance::Standing;
use super::settings::{Settings, Technique};
use crate::analyse::{Aim, Orbits, Reduced, Scout};
use crate::count::Count;
use crate::frontier::{Projection, Sweeper, Swept};
use crate::fuel::Fuel;
use crate::tree::Root;

/// The search for symmetries cannot tell how much more it will spend, so it is taken to need this many
/// times what it has had.
const ORBITS_OVERRUN: f64 = 3.0;
/// It is often over in no time, so it also gets one part in this many of what the sweep has had.
const ORBITS_SHARE: Fuel = 16;
/// Where symmetries did not look worth using, they get another look once the lead has done this many
/// times as much. All the looks together then cost little more than the last.
const GROWTH_BETWEEN_LOOKS: f64 = 4.0;

pub(super) struct Race {
    pub root: Arc<Root>,
    /// Whether it is so much smaller than what the lead is on that a new start is worthwhile.
    is_much_smaller: bool,
    /// The number of symmetries that the lead is already making use of, if it is.
    pub used_symmetries: Option<Count>,
    sweeper: Option<Sweeper>,
    orbits: Option<Orbits>,
    /// The lead's work at which symmetries get another look, if they are to.
    next_look: Option<f64>,
}

/// What came of a step.
pub(super) enum Lap {
    /// Neither is worth its fuel for now.
    Idle,
    Worked(Fuel),
    /// The lead is to start afresh on the parts that these have made.
    Cut(Box<Orbits>),
    Swept(Box<Swept>),
}

impl Race {
    pub fn new(reduced: Reduced, weight: BigUint, settings: &Settings, may_fork: bool) -> Self {
        let Settings { insists_on, memory, threads, .. } = *settings;
        let is_eager = insists_on.is_some();
        let is_much_smaller = reduced.is_much_smaller() || is_eager;
        let root = Root::weighted(reduced.residue, weight);
        let sweeps =
            memory > 0 && !matches!(insists_on, Some(Technique::Orbits | Technique::Ordering));
        let forks = may_fork && insists_on != Some(Technique::Sweep);
        Self {
            is_much_smaller,
            used_symmetries: None,
            sweeper: sweeps.then(|| Sweeper::new(reduced.compact, threads)),
            orbits: forks.then(|| orbits_of(&root, is_eager)),
            next_look: None,
            root,
        }
    }

    pub fn is_over(&self) -> bool {
        self.sweeper.is_none() && self.is_done_with_symmetries()
    }

    pub fn is_done_with_symmetries(&self) -> bool {
        self.orbits.is_none() && self.next_look.is_none()
    }

    /// The sweep's, unless it has given up.
    pub fn projection(&self) -> Option<Projection> {
        self.sweeper.as_ref()?.projection()
    }

    /// Ends the search for symmetries, and gives it if it has been of any use.
    pub fn cut_short(&mut self) -> Option<Orbits> {
        let mut orbits = self.orbits.take()?;
        orbits.stop();
        orbits.has_forked().then_some(orbits)
    }

    /// Unless it `may_spend`, only a sweep that is sure to win goes on. The two share these `bytes`.
    pub fn step(
        &mut self,
        standing: &Standing,
        may_spend: bool,
        bytes: usize,
        scout: &mut Scout<'_>,
    ) -> Lap {
        if self.next_look.take_if(|work| *work < standing.work_done).is_some() {
            self.orbits = Some(orbits_of(&self.root, false).expecting(standing.whole_at_least()));
        }
        // Orbits gain nothing if they find no more symmetries than the caller's, which have been used.
        let found = self.orbits.as_ref().and_then(Orbits::symmetries);
        if let (Some(found), Some(used)) = (found, &self.used_symmetries)
            && found <= *used
        {
            self.orbits = None;
        }
        if let Some(orbits) = self.orbits_to_start_on(standing) {
            return Lap::Cut(Box::new(orbits));
        }
        self.sweeper.take_if(|sweeper| sweeper.projection().is_none());

        let orbits_bid = self.orbits_bid(standing);
        let orbits_spent = self.orbits.as_ref().map_or(0, Orbits::spent);
        let is_ahead = |sweep: &Projection| {
            let has_left_a_share = ORBITS_SHARE * orbits_spent >= sweep.spent;
            orbits_bid.is_none_or(|bid| sweep.left_at_worst() < bid && has_left_a_share)
        };
        let sweep = self.projection().filter(|&sweep| standing.favours_sweep(sweep));
        match sweep.filter(is_ahead) {
            Some(sweep) if may_spend || standing.lets_finish(sweep) => self.sweep(bytes),
            None if may_spend && orbits_bid.is_some() => self.fork(bytes, scout),
            _ => Lap::Idle,
        }
    }

    /// Takes the orbits out, if they are done and their parts are worth a new start.
    fn orbits_to_start_on(&mut self, standing: &Standing) -> Option<Orbits> {
        let orbits = self.orbits.take_if(|orbits| orbits.is_done())?;
        let gains = orbits.has_forked();
        let is_asymmetric = orbits.symmetries().is_some_and(|order| order == 1);
        if !gains && !is_asymmetric {
            self.next_look = Some(GROWTH_BETWEEN_LOOKS * standing.work_done);
        }
        if (gains || self.is_much_smaller) && standing.favours_restart(orbits.work_at_best()) {
            self.is_much_smaller = false;
            return Some(orbits);
        }
        // The lead may yet turn out to have far more work left than it seems to.
        self.orbits = gains.then_some(orbits);
        None
    }

    fn orbits_bid(&self, standing: &Standing) -> Option<f64> {
        let orbits = self.orbits.as_ref().filter(|orbits| !orbits.is_done())?;
        let work = orbits.work_at_best();
        standing.favours_orbits(work).then_some(ORBITS_OVERRUN * orbits.spent() as f64 + work)
    }

    fn sweep(&mut self, bytes: usize) -> Lap {
        let Some(sweeper) = &mut self.sweeper else { return Lap::Idle };
        let orbits_bytes = self.orbits.as_ref().map_or(0, Orbits::bytes);
        let spent_before = sweeper.spent();
        match sweeper.step(bytes.saturating_sub(orbits_bytes)) {
            Some(swept) => Lap::Swept(Box::new(swept)),
            None => Lap::Worked(sweeper.spent() - spent_before),
        }
    }

    fn fork(&mut self, bytes: usize, scout: &mut Scout<'_>) -> Lap {
        let Some(orbits) = &mut self.orbits else { return Lap::Idle };
        let fuel = orbits.step(scout);
        let sweep_bytes = self.sweeper.as_ref().map_or(0, Sweeper::bytes);
        if orbits.bytes() + sweep_bytes > bytes.max(Orbits::LEAST_BYTES) {
            // A sweep that is losing the race gives up its memory first.
            let sweeper = self.sweeper.take();
            if sweeper.is_none() {
                orbits.stop();
            }
        }
        Lap::Worked(fuel)
    }
}

fn orbits_of(root: &Root, is_eager: bool) -> Orbits {
    Orbits::new(root.residue.clone(), root.weight.clone(), Aim::Count, is_eager)
}
