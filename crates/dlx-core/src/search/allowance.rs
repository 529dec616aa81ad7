//! The plan's rules for analysing a count: when the analyst gets a turn, and what it may spend.
//!
//! Analysis gets at most a tenth of what the whole search is forecast to take. A forecast can be far
//! too high, so it also gets only a few times what the lead has had so far.

use num_bigint::BigUint;

use super::challengers::OUTGROWN_TREE_FACTOR;
use super::forecast::Forecast;
use super::method::Method;
use super::settings::Settings;
use crate::frontier::Projection;
use crate::fuel::Fuel;

/// Analysis gets one part in this many of the whole search's fuel. That is about a tenth of its time,
/// since backtracking takes longer over a unit.
const SHARE_OF_WHOLE_SEARCH: f64 = 7.0;
/// And at most so many times the work so far, where the search is going through solutions, since then
/// the tree is as large as it looks.
const TIMES_WORK_WITH_SOLUTIONS: f64 = 6.0;
/// A lead that is remembering gathers pace, and may end at any moment whatever the forecast. Beyond
/// this much, about ten milliseconds, analysis then gets only as much as the search has had.
const HEAD_START_ON_REMEMBERING: f64 = 12_000_000.0;
/// Where it finds none, clause learning may soon end it. Analysis then gets as much as the lead has had,
/// but only this share of the challengers' work, which may be many times more.
const SHARE_OF_CHALLENGERS_WORK: f64 = 0.1;
/// A limit may end the search at any time, so then it gets only this share of all the work.
const SHARE_OF_WORK_WITH_LIMIT: f64 = 0.1;
/// The lead's work grows by one part in this many between turns, so turns are few.
const GROWTH_BETWEEN_TURNS: Fuel = 4;
/// Whatever the forecast, the search is taken to be at least this many times its work so far.
const LEAST_TIMES_WORK_DONE: f64 = 2.0;
/// Any forecast may be somewhat low. One that the lead has passed this many times over is no guide.
pub(super) const OUTGROWN_BY: f64 = 3.0;

/// Starting afresh loses little while the lead has done at most this share of its search.
const EARLY_SHARE: f64 = 0.25;
/// Remembering is taken to be working once it has stood in for this many times the nodes visited.
const REMEMBERED_PER_VISITED: f64 = 2.0;

/// A survey starts after this much work, about four milliseconds. The shards of a smaller search
/// count just the solutions that they would list. A survey may always spend a few times as much.
const SURVEY_START: Fuel = 4_000_000;
const LEAST_SURVEY_ALLOWANCE: Fuel = 5 * SURVEY_START;

pub(super) struct Allowance {
    /// The fuel that analysis needs to get started.
    pub setup_cost: Fuel,
    has_limit: bool,
    /// For a survey, the number of shards that each make it.
    shards: Option<u32>,
    /// The current lead's work at the next turn, and at the latest.
    next_turn: Fuel,
    latest_turn: Fuel,
    /// The work of the leads before it.
    earlier_work: Fuel,
    /// As of the latest turn.
    challengers: ChallengersWork,
}

/// What the lead's challengers have done.
#[derive(Clone, Copy, Default)]
pub(super) struct ChallengersWork {
    pub fuel: Fuel,
    pub has_plenty_of_solutions: bool,
}

/// How the lead stands at a turn, and what follows from that.
pub(super) struct Standing {
    /// The fuel that analysis may have spent in all.
    pub allowance: Fuel,
    /// The fuel that the lead has spent, and is forecast to have left.
    pub work_done: f64,
    work_left: f64,
    is_remembering: bool,
}

impl Allowance {
    pub fn new(setup_cost: Fuel, settings: &Settings, shards: Option<u32>) -> Self {
        let has_limit = settings.limit.is_some();
        let mut allowance = Self {
            setup_cost,
            has_limit,
            shards,
            next_turn: 0,
            latest_turn: 0,
            earlier_work: 0,
            challengers: ChallengersWork::default(),
        };
        allowance.restart();
        allowance
    }

    /// Notes that a new lead starts.
    pub fn restart(&mut self) {
        self.earlier_work += std::mem::take(&mut self.latest_turn);
        self.next_turn = if self.shards.is_some() { SURVEY_START } else { 0 };
    }

    /// Whether a turn falls now.
    pub fn starts_turn(&mut self, lead: &dyn Method, challengers: ChallengersWork) -> bool {
        let work = lead.usage().fuel;
        if work < self.next_turn {
            return false;
        }
        self.latest_turn = work;
        self.challengers = challengers;
        self.next_turn = work + work / GROWTH_BETWEEN_TURNS + 1;
        self.by_work_done(lead) >= self.setup_cost as f64
    }

    pub fn standing(&self, lead: &dyn Method, forecast: Forecast) -> Standing {
        let work_done = self.latest_turn as f64;
        let covered = lead.outlook().covered.max(1.0);
        // This is at the lead's own pace, which remembering may make far better than the probes'.
        let as_forecast = forecast.nodes * (work_done / covered);
        let has_outgrown = OUTGROWN_BY * forecast.nodes < covered;
        let least_times = if has_outgrown { OUTGROWN_TREE_FACTOR } else { LEAST_TIMES_WORK_DONE };
        let whole = as_forecast.max(least_times * work_done);
        let share = whole / SHARE_OF_WHOLE_SEARCH;
        let allowance = match self.shards {
            Some(shards) => ((share / f64::from(shards)) as Fuel).max(LEAST_SURVEY_ALLOWANCE),
            None => share.min(self.by_work_done(lead)) as Fuel,
        };
        let is_remembering = is_remembering(lead);
        Standing { allowance, work_done, work_left: whole - work_done, is_remembering }
    }

    fn by_work_done(&self, lead: &dyn Method) -> f64 {
        let leads = (self.earlier_work + self.latest_turn) as f64;
        let challengers = self.challengers.fuel as f64;
        let all = leads + challengers;
        if self.shards.is_some() {
            // A survey's lead is there only to be measured.
            f64::INFINITY
        } else if self.has_limit {
            SHARE_OF_WORK_WITH_LIMIT * all
        } else if lead.count() == BigUint::ZERO && !self.challengers.has_plenty_of_solutions {
            leads + SHARE_OF_CHALLENGERS_WORK * challengers
        } else if is_remembering(lead) {
            (TIMES_WORK_WITH_SOLUTIONS * all).min(HEAD_START_ON_REMEMBERING + all)
        } else {
            TIMES_WORK_WITH_SOLUTIONS * all
        }
    }
}

fn is_remembering(lead: &dyn Method) -> bool {
    lead.outlook().covered.max(1.0) > REMEMBERED_PER_VISITED * lead.nodes() as f64
}

impl Standing {
    /// As if the lead would never finish.
    pub const HOPELESS: Self = Self {
        allowance: Fuel::MAX,
        work_done: 0.0,
        work_left: f64::INFINITY,
        is_remembering: false,
    };

    /// The least that the lead's whole search is taken to need, whatever the forecast.
    pub fn whole_at_least(&self) -> f64 {
        LEAST_TIMES_WORK_DONE * self.work_done
    }

    /// Whether a sweep would end before the lead.
    pub fn favours_sweep(&self, sweep: Projection) -> bool {
        sweep.left_at_worst() < self.work_left
    }

    /// Whether it may go past the allowance.
    pub fn lets_finish(&self, sweep: Projection) -> bool {
        sweep.is_steady && self.favours_sweep(sweep)
    }

    /// Whether to go on making parts that will take this much `work`. Parts never hold more than the
    /// whole, but they may have less in common to remember.
    pub fn favours_orbits(&self, work: f64) -> bool {
        !self.is_remembering || work < self.work_left
    }

    /// Whether the lead is to start afresh, on parts that will take this much `work`.
    pub fn favours_restart(&self, work: f64) -> bool {
        let is_early = self.work_done <= EARLY_SHARE * (self.work_done + self.work_left);
        work < self.work_left || (is_early && !self.is_remembering)
    }
}
