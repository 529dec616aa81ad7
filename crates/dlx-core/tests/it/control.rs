//! Limits, timeouts and cancelling, on searches that would never end by themselves.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use dlx_core::{End, Engine, Progress, Search};

use crate::common::ENGINES;
use crate::problems::{hopeless, queens, queens_or_pigeons};

#[test]
fn a_limit_is_met_exactly() {
    let matrix = queens(20);
    for engine in ENGINES {
        for (threads, limit) in [(1, 0), (1, 1), (3, 700)] {
            assert_stops_at(limit, || matrix.search().engine(engine).threads(threads).limit(limit));
        }
    }
}

fn assert_stops_at<'m>(limit: u64, search: impl Fn() -> Search<'m>) {
    let mut listed = 0;
    let listing = search().for_each(|_| {
        listed += 1;
        ControlFlow::Continue(())
    });
    assert_eq!(listed, limit);
    let counting = search().count();
    let observing = search().observe(|_| ControlFlow::Continue(()));
    for report in [listing, counting, observing] {
        assert_eq!(report.end, End::Limit);
        assert_eq!(report.solutions, limit);
    }
    assert_eq!(search().solutions().count() as u64, limit);
}

#[test]
fn every_question_times_out() {
    let matrix = hopeless();
    let timeout = Duration::from_millis(15);
    for engine in ENGINES {
        for threads in [1, 2] {
            assert_times_out(|| matrix.search().engine(engine).threads(threads).timeout(timeout));
        }
    }
}

fn assert_times_out<'m>(search: impl Fn() -> Search<'m>) {
    let mut solutions = search().solutions();
    assert!(solutions.report().is_none());
    assert_eq!(solutions.next(), None);
    assert_eq!(solutions.report().unwrap().end, End::Timeout);

    let (_, cheapest_report) = search().cheapest();
    assert_eq!(cheapest_report.end, End::Timeout);
    assert_eq!(search().count().end, End::Timeout);
    assert_eq!(search().shard(0, 100_000).unwrap().count().end, End::Timeout);
    assert_eq!(search().estimate(u64::MAX, 0).end, End::Timeout);
    assert_eq!(search().for_each(|_| unreachable!()).end, End::Timeout);
    assert_eq!(search().sample(0, |_| unreachable!()).end, End::Timeout);
    assert_eq!(search().observe(|_| ControlFlow::Continue(())).end, End::Timeout);
}

#[test]
fn a_flag_cancels() {
    let matrix = hopeless();
    for engine in ENGINES {
        let flag = AtomicBool::new(false);
        let raise_once_under_way = |progress: &Progress| {
            flag.store(progress.nodes > 2000, Ordering::Relaxed);
            ControlFlow::Continue(())
        };
        let search = matrix.search().engine(engine).threads(2).cancel_on(&flag);
        assert_eq!(search.monitor(raise_once_under_way).count().end, End::Cancelled);
    }
}

#[test]
fn a_monitor_cancels() {
    let matrix = hopeless();
    for engine in ENGINES {
        let search = matrix.search().engine(engine).monitor(|_| ControlFlow::Break(()));
        assert_eq!(search.count().end, End::Cancelled);
    }
}

#[test]
fn a_visitor_cancels() {
    let matrix = queens(20);
    for engine in ENGINES {
        let report = matrix.search().engine(engine).for_each(|_| ControlFlow::Break(()));
        assert_eq!(report.end, End::Cancelled);
        assert_eq!(report.solutions, 1);
    }
}

#[test]
#[should_panic(expected = "on a worker")]
fn a_panic_on_a_worker_reaches_the_caller() {
    let caller = std::thread::current().id();
    let render = |_: &[usize], _: &mut Vec<u8>| {
        assert!(std::thread::current().id() == caller, "on a worker");
    };
    queens(20).search().threads(2).render_each(render, |_| ControlFlow::Continue(()));
}

#[test]
fn a_visitor_that_dawdles_is_not_left_behind_by_the_workers() {
    const QUEENS: u64 = 14_200;
    let mut seen = 0;
    let visit = |_: &[usize]| {
        seen += 1;
        // Meanwhile the queens' buffer fills, and every worker moves on to the pigeons.
        if seen == 3000 {
            std::thread::sleep(Duration::from_millis(500));
        }
        ControlFlow::Continue(())
    };
    let matrix = queens_or_pigeons(12);
    let search = matrix.search().engine(Engine::Links).threads(2).limit(QUEENS);
    assert_eq!(search.timeout(Duration::from_secs(60)).for_each(visit).end, End::Limit);
}
