//! Limits, timeouts and cancelling, on searches that would never end by themselves.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use dlx_core::End;

use crate::problems::{ENGINES, pigeons, queens};

#[test]
fn a_limit_is_met_exactly() {
    let matrix = queens(20);
    for (engine, threads, limit) in
        ENGINES.into_iter().flat_map(|engine| [(engine, 1, 0), (engine, 1, 1), (engine, 3, 700)])
    {
        let search = || matrix.search().engine(engine).threads(threads).limit(limit);
        let mut listed = 0;
        let listing = search().for_each(|_| {
            listed += 1;
            ControlFlow::Continue(())
        });
        for report in [listing, search().count(), search().observe(|_| ControlFlow::Continue(()))] {
            assert_eq!((report.end, report.solutions, listed), (End::Limit, limit.into(), limit));
        }
        assert_eq!(search().solutions().count() as u64, limit);
    }
}

#[test]
fn every_question_times_out() {
    let matrix = pigeons(40);
    for (engine, threads) in ENGINES.into_iter().flat_map(|engine| [(engine, 1), (engine, 2)]) {
        let search =
            || matrix.search().engine(engine).threads(threads).timeout(Duration::from_millis(15));
        let mut solutions = search().solutions();
        assert!(solutions.report().is_none() && solutions.next().is_none());
        let ends = [
            solutions.report().unwrap().end,
            search().count().end,
            search().shard(0, 100_000).unwrap().count().end,
            search().cheapest().1.end,
            search().estimate(u64::MAX, 0).end,
            search().for_each(|_| unreachable!()).end,
            search().sample(0, |_| unreachable!()).end,
            search().observe(|_| ControlFlow::Continue(())).end,
        ];
        assert_eq!(ends, [End::Timeout; 8]);
    }
}

#[test]
fn a_flag_a_monitor_or_a_visitor_cancels() {
    let (hopeless, plentiful) = (pigeons(40), queens(20));
    for engine in ENGINES {
        let flag = AtomicBool::new(false);
        let search =
            hopeless.search().engine(engine).threads(2).cancel_on(&flag).monitor(|progress| {
                flag.store(progress.nodes > 2000, Ordering::Relaxed);
                ControlFlow::Continue(())
            });
        assert_eq!(search.count().end, End::Cancelled);
        assert_eq!(
            hopeless.search().engine(engine).monitor(|_| ControlFlow::Break(())).count().end,
            End::Cancelled
        );
        let report = plentiful.search().engine(engine).for_each(|_| ControlFlow::Break(()));
        assert_eq!((report.end, report.solutions), (End::Cancelled, 1.into()));
    }
}

#[test]
#[should_panic(expected = "on a worker")]
fn a_panic_on_a_worker_reaches_the_caller() {
    let caller = std::thread::current().id();
    let render = |_: &[usize], _: &mut Vec<u8>| {
        assert!(std::thread::current().id() == caller, "on a worker")
    };
    queens(20).search().threads(2).render_each(render, |_| ControlFlow::Continue(()));
}
