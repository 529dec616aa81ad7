//! The commands of `dlx`.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use commands::cover::{Check, CountShard, Estimate, Format, Merge, Shard, Solve, Syntax};
use commands::{Error, Record, Request, Status};
use commands::{Host, Progress, Settings};

use crate::hosts::{json, listed, patient, stopped};

const TWO_WAYS: &str = "a b\na b |9\na |1\nb |4\n";

/// Each of so many columns has two rows of its own.
fn coins(columns: usize) -> String {
    let names: Vec<String> = (0..columns).map(|index| format!("c{index}")).collect();
    format!("{0}\n{1}\n{1}\n", names.join(" "), names.join("\n"))
}

#[test]
fn solutions_are_listed_and_priced() {
    let document = Syntax::Auto.read(TWO_WAYS).unwrap();
    let solve = Solve { format: Format::Rows, ..Solve::default() };
    let solutions = listed(|sink| assert!(solve.list(&document, &patient(), sink).finished));
    assert_eq!(solutions, ["0\n", "1 2\n"]);
    let cheapest = solve.cheapest(&document, &patient());
    assert_eq!(json(&cheapest.solutions[0]), r#"{"solution":[1,2],"cost":5}"#);
}

#[test]
fn a_total_is_an_exact_decimal() {
    for (costs, total) in [
        (["12.50", ".25"], "12.75"),
        (["12.75", ".25"], "13.00"),
        ([".1", ".2"], "0.3"),
        (["1e-05", "0"], "0.00001"),
        (["12.0", "1.00"], "13"),
        (["1844674407370955161.5"; 2], "3689348814741910323.0"),
    ] {
        let text = format!("a b\na |{}\nb |{}\n", costs[0], costs[1]);
        let document = Syntax::Auto.read(&text).unwrap();
        let cheapest = Solve::default().cheapest(&document, &patient());
        assert_eq!(json(&cheapest.solutions[0]), format!(r#"{{"solution":[0,1],"cost":{total}}}"#));
    }
}

#[test]
fn a_count_is_a_bare_number_at_any_size() {
    let text = coins(130);
    let count = Solve::default().count(&Syntax::Knuth.read(&text).unwrap(), &patient());
    assert_eq!(json(&count), "1361129467683753853853498429727072845824");
    assert_eq!(count.to_text(), json(&count) + "\n");
}

#[test]
fn no_solution_has_its_reason() {
    let document = Syntax::Auto.read("a b\na\n").unwrap();
    let count = Solve::default().count(&document, &patient());
    assert_eq!(count.status(), Status::NoSolution);
    assert_eq!(count.remark().unwrap(), "no solution: too few rows cover column `b`");
}

#[test]
fn asking_for_no_solution_does_not_show_that_there_is_none() {
    let document = Syntax::Auto.read(TWO_WAYS).unwrap();
    let solve = Solve { limit: Some(0), ..Solve::default() };
    let drawn =
        listed(|sink| assert_eq!(solve.sample(1, &document, &patient(), sink).remark(), None));
    assert!(drawn.is_empty());
    assert_eq!(solve.count(&document, &patient()).status(), Status::Solved);
}

#[test]
fn a_stopped_estimate_is_an_error() {
    let text = coins(130);
    let estimate = Estimate::default().run(&Syntax::Knuth.read(&text).unwrap(), &stopped());
    assert!(matches!(estimate, Err(Error::Stopped { .. })), "{estimate:?}");
}

#[test]
fn shards_add_up_once_all_are_there() {
    let text = coins(10);
    let document = Syntax::Knuth.read(&text).unwrap();
    let mut merge = Merge::default();
    for (index, missing) in
        ["shards 1-2 of 3 are missing", "shard 2 of 3 is missing", ""].into_iter().enumerate()
    {
        let request =
            CountShard { shard: Shard::new(index as u32, 3).unwrap(), scope: Default::default() };
        let (record, _) = request.run(&document, &patient(), |_| {});
        merge.read("records", &record.to_text()).unwrap();
        match merge.finish().total {
            Ok(total) => assert_eq!((total.solutions.to_u64(), missing), (Some(1024), "")),
            Err(problems) => assert_eq!(problems, [missing]),
        }
    }
}

/// Keeps what a progress bar would show.
#[derive(Default)]
struct Watcher {
    settings: Settings,
    shown: RefCell<Vec<String>>,
}

impl Host for Watcher {
    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn tick(&self, progress: impl FnOnce() -> Progress) -> ControlFlow<()> {
        self.shown.borrow_mut().push(progress().so_far);
        ControlFlow::Continue(())
    }
}

#[test]
fn progress_towards_the_cheapest_has_the_cost_and_the_bound() {
    // The pairs of 15 people, any of whom may also stay alone.
    let people = Vec::from_iter((0..15).map(|person| format!("p{person}")));
    let mut text = people.join(" ") + "\n";
    for (high, one) in people.iter().enumerate() {
        text += &format!("{one} |9.5\n");
        for (low, other) in people[..high].iter().enumerate() {
            text += &format!("{one} {other} |{}\n", 10 + (high * high + low) % 7);
        }
    }
    let document = dlx_core::Document::parse(&text).unwrap();
    let watcher = Watcher::default();
    let cheapest = Solve { limit: Some(50), ..Solve::default() }.cheapest(&document, &watcher);
    assert!(cheapest.so_far.is_none());
    let shown = watcher.shown.into_inner();
    assert_eq!(shown[0], "no cover yet, bound 0.0");
    let least = cheapest.solutions[0].cost.unwrap();
    assert_eq!(shown[shown.len() - 1], format!("cost {least}, bound {least}, gap 0.00%"));
}

#[test]
fn a_check_that_is_stopped_once_it_knows_the_answer_still_gives_it() {
    let document = Syntax::Auto.read("a b c\na b\nb c\na c\n").unwrap();
    let stopped_after = |ticks: usize| {
        let asked = AtomicUsize::new(0);
        let stop = Arc::new(move || asked.fetch_add(1, Ordering::Relaxed) >= ticks);
        let checked = Check::default().run(&document, &Settings { stop, ..patient() });
        checked.ok().map(|checked| json(&checked))
    };
    let earliest = (0..).find_map(stopped_after).unwrap();
    assert!(earliest.starts_with(r#"{"status":"none""#), "{earliest}");
    assert!(!earliest.contains("conflict"), "{earliest}");
}
