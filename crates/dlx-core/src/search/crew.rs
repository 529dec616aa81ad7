//! A search on several threads, with the output of one.
//!
//! The work that is left is a list of tasks in the tree's order. A worker checks in after each slice
//! of work, and splits its task if another worker is idle. Solutions wait in their task until the
//! calling thread, which reads only from the first task, gets to them. A task whose buffer is full is
//! put aside, so memory is bounded, and idle workers are drawn to the front of the list.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use num_bigint::BigUint;

use super::source::{Goal, Pull, Render, Source, extend_sorted};
use crate::fuel::Advance;
use crate::tree::{Route, Tree, Walker};

/// The bytes of solutions at which a task is put aside.
const FULL: usize = 256 << 10;
/// The longest that the calling thread goes without a tick.
const TICK: Duration = Duration::from_millis(5);

/// Goes on with the work of `so_far` on `threads` threads, and lets `consume` read the results.
/// Returns `None` if the threads cannot be started.
pub(super) fn with_crew<T>(
    tree: &Tree<'_>,
    threads: usize,
    goal: Goal,
    render: &Render<'_>,
    so_far: &dyn Source,
    consume: impl FnOnce(&mut dyn Source) -> T,
) -> Option<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok()?;
    let (covered, routes) = so_far.outlook();
    let mut plan =
        Plan { count: so_far.count(), nodes: so_far.nodes(), covered, ..Plan::default() };
    plan.tasks = routes.into_iter().map(|route| plan.task(route)).collect();
    let most_tasks = plan.tasks.len() + 96 + 8 * threads;
    let crew = Crew {
        plan: Mutex::new(plan),
        work: Condvar::new(),
        news: Condvar::new(),
        goal,
        most_tasks,
    };
    Some(pool.in_place_scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|_| crew.work(tree, render));
        }
        let _dismissal = Dismissal(&crew);
        consume(&mut Reader {
            crew: &crew,
            batch: Batch::default(),
            next: 0,
            nodes: so_far.nodes(),
        })
    }))
}

struct Crew {
    plan: Mutex<Plan>,
    /// Wakes idle workers.
    work: Condvar,
    /// Wakes the reader.
    news: Condvar,
    goal: Goal,
    most_tasks: usize,
}

#[derive(Default)]
struct Plan {
    tasks: VecDeque<Task>,
    issued: u64,
    idle: usize,
    dismissed: bool,
    count: BigUint,
    nodes: u64,
    covered: f64,
}

struct Task {
    id: u64,
    /// What was left at the last check-in.
    route: Option<Route>,
    running: bool,
    batches: VecDeque<Batch>,
    bytes: usize,
}

/// The solutions of one slice of work.
#[derive(Default)]
struct Batch {
    rows: Vec<usize>,
    text: Vec<u8>,
    ends: Vec<Ends>,
    nodes: u64,
}

/// How far a batch had got at the end of a solution.
#[derive(Clone, Copy, Default)]
struct Ends {
    rows: usize,
    text: usize,
    nodes: u64,
}

/// Stops the whole crew when one member leaves, even by a panic.
struct Dismissal<'c>(&'c Crew);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.plan().dismissed = true;
        self.0.work.notify_all();
        self.0.news.notify_all();
    }
}

impl Plan {
    fn task(&mut self, route: Route) -> Task {
        self.issued += 1;
        Task {
            id: self.issued,
            route: Some(route),
            running: false,
            batches: VecDeque::new(),
            bytes: 0,
        }
    }
}

impl Task {
    fn is_ready(&self) -> bool {
        !self.running && self.route.is_some() && self.bytes < FULL
    }

    fn store(&mut self, batch: Batch) {
        match self.batches.back_mut() {
            Some(last) if batch.ends.is_empty() => last.nodes += batch.nodes,
            _ => {
                self.bytes += batch.bytes();
                self.batches.push_back(batch);
            }
        }
    }
}

impl Batch {
    fn bytes(&self) -> usize {
        size_of::<Self>()
            + size_of_val(&self.rows[..])
            + self.text.len()
            + size_of_val(&self.ends[..])
    }
}

impl Crew {
    fn plan(&self) -> MutexGuard<'_, Plan> {
        self.plan.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, tree: &Tree<'_>, render: &Render<'_>) {
        let _dismissal = Dismissal(self);
        let mut walker = Walker::new(tree);
        walker.set_quota(self.goal.quota());
        while let Some(id) = self.claim(&mut walker) {
            while self.work_a_slice(id, &mut walker, render) {}
        }
    }

    /// Waits for a task, and starts the walker on it.
    fn claim(&self, walker: &mut Walker<'_>) -> Option<u64> {
        let mut plan = self.plan();
        while !plan.dismissed {
            if let Some(task) = plan.tasks.iter_mut().find(|task| task.is_ready()) {
                task.running = true;
                walker.start(task.route.as_ref()?);
                return Some(task.id);
            }
            plan.idle += 1;
            plan = self.work.wait(plan).unwrap_or_else(PoisonError::into_inner);
            plan.idle -= 1;
        }
        None
    }

    /// Works until the walker pauses, and checks in. Returns whether to go on with this task.
    fn work_a_slice(&self, id: u64, walker: &mut Walker<'_>, render: &Render<'_>) -> bool {
        let (nodes, count, covered) = (walker.nodes(), walker.count(), walker.covered());
        let mut batch = Batch::default();
        let done = loop {
            match walker.advance() {
                Advance::Solution if self.goal == Goal::List => {
                    let start = batch.rows.len();
                    extend_sorted(&mut batch.rows, walker.chosen());
                    render(&batch.rows[start..], &mut batch.text);
                    let nodes = walker.nodes() - nodes;
                    batch.ends.push(Ends { rows: batch.rows.len(), text: batch.text.len(), nodes });
                }
                Advance::Solution | Advance::Paused => break false,
                Advance::Done => break true,
            }
        };
        batch.nodes = walker.nodes() - nodes;
        let mut plan = self.plan();
        plan.nodes += batch.nodes;
        plan.count += walker.count() - count;
        plan.covered += walker.covered() - covered;
        self.check_in(&mut plan, id, batch, Some(walker).filter(|_| !done))
    }

    fn check_in(
        &self,
        plan: &mut Plan,
        id: u64,
        batch: Batch,
        mut walker: Option<&mut Walker<'_>>,
    ) -> bool {
        let at = plan.tasks.iter().position(|task| task.id == id).expect("a running task is kept");
        let wanted = plan.idle > 0 && plan.tasks.len() < self.most_tasks;
        if wanted
            && !plan.tasks.iter().any(Task::is_ready)
            && let Some(route) = walker.as_mut().and_then(|walker| walker.split())
        {
            let task = plan.task(route);
            plan.tasks.insert(at + 1, task);
            self.work.notify_one();
        }
        let task = &mut plan.tasks[at];
        task.route = walker.and_then(|walker| walker.remainder());
        let mut news = at == 0 && (task.route.is_none() || !batch.ends.is_empty());
        if self.goal == Goal::List {
            task.store(batch);
        }
        let running = task.route.is_some() && task.bytes < FULL;
        task.running = running;
        if let Goal::Count { limit } = self.goal {
            plan.tasks.retain(|task| task.route.is_some());
            news = plan.tasks.is_empty() || (limit < u64::MAX && plan.count >= limit.into());
        }
        if news {
            self.news.notify_one();
        }
        running && !plan.dismissed
    }
}

/// The calling thread's end of the crew.
struct Reader<'c> {
    crew: &'c Crew,
    batch: Batch,
    /// How many of the batch's solutions have been pulled; one more once its end has been.
    next: usize,
    /// The nodes before the batch.
    nodes: u64,
}

impl Reader<'_> {
    /// Waits a while for the next batch. Returns whether the search goes on.
    fn refill(&mut self) -> bool {
        self.nodes += std::mem::take(&mut self.batch).nodes;
        self.next = 0;
        let (mut plan, mut waited) = (self.crew.plan(), false);
        while !plan.dismissed {
            let Some(task) = plan.tasks.front_mut() else { break };
            if let Some(batch) = task.batches.pop_front() {
                task.bytes -= batch.bytes();
                if task.is_ready() {
                    self.crew.work.notify_one();
                }
                self.batch = batch;
                return true;
            } else if task.route.is_none() {
                plan.tasks.pop_front();
            } else if std::mem::replace(&mut waited, true) {
                return true;
            } else {
                plan = self
                    .crew
                    .news
                    .wait_timeout(plan, TICK)
                    .unwrap_or_else(PoisonError::into_inner)
                    .0;
            }
        }
        false
    }
}

impl Source for Reader<'_> {
    fn pull(&mut self) -> Pull {
        if self.next > self.batch.ends.len() && !self.refill() {
            return Pull::Done;
        }
        self.next += 1;
        if self.next <= self.batch.ends.len() { Pull::Solution } else { Pull::Tick }
    }

    fn solution(&self) -> (&[usize], Option<&[u8]>) {
        let from = self.next.checked_sub(2).map_or(Ends::default(), |index| self.batch.ends[index]);
        let to = self.batch.ends[self.next - 1];
        (&self.batch.rows[from.rows..to.rows], Some(&self.batch.text[from.text..to.text]))
    }

    fn nodes(&self) -> u64 {
        if self.crew.goal != Goal::List {
            return self.crew.plan().nodes;
        }
        let latest = self.batch.ends.get(self.next.wrapping_sub(1));
        self.nodes + latest.map_or(self.batch.nodes, |ends| ends.nodes)
    }

    fn count(&self) -> BigUint {
        self.crew.plan().count.clone()
    }

    fn outlook(&self) -> (f64, Vec<Route>) {
        let plan = self.crew.plan();
        (plan.covered, plan.tasks.iter().filter_map(|task| task.route.clone()).collect())
    }
}
