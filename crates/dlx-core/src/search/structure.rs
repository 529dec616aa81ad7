//! Describes a problem's structure, without a search.

use std::ops::ControlFlow;

use super::run::Run;
use crate::analyse::{Labeller, Orderer, Reducer, Scout, Whole};
use crate::count::Count;
use crate::fuel::{Fuel, Tick};
use crate::matrix::{Compact, Matrix, Residue};
use crate::report::{End, Structure};

/// The fuel for each analysis: about two seconds.
const MOST_FUEL: Fuel = 2_000_000_000;
/// The first few orders are of every kind, and later ones only start elsewhere.
const ORDERS_TRIED: u32 = 8;

pub(super) fn structure(mut run: Run<'_>) -> ControlFlow<End, Structure> {
    let tick = &mut || run.control.tick_without_nodes(0, None);
    let mut scout = Scout::new(&run.tree.for_analysis());
    let root = &run.root.residue;
    let compact = scout.compact(root);
    let mut structure = Structure {
        components: compact.components().len(),
        frontier: narrowest_frontier(&compact, tick)?,
        symmetries: symmetries(run.tree.matrix, tick)?,
        ..Structure::default()
    };
    reduce(root, &mut scout, &mut structure, tick)?;
    ControlFlow::Continue(structure)
}

fn narrowest_frontier(compact: &Compact, tick: &mut Tick<'_>) -> ControlFlow<End, Option<usize>> {
    let mut orderer = Orderer::new();
    let mut widths = Vec::new();
    let mut spent = 0;
    while orderer.tries() < ORDERS_TRIED && spent < MOST_FUEL {
        tick()?;
        let (order, fuel) = orderer.try_another(compact);
        widths.extend(order.map(|order| order.width));
        spent += fuel;
    }
    ControlFlow::Continue(widths.into_iter().min())
}

fn symmetries(matrix: &Matrix, tick: &mut Tick<'_>) -> ControlFlow<End, Option<Count>> {
    let mut labeller = Labeller::new(Whole::new(matrix).graph());
    let mut spent = 0;
    while !labeller.is_done() {
        if spent > MOST_FUEL {
            return ControlFlow::Continue(None);
        }
        tick()?;
        spent += labeller.advance();
    }
    ControlFlow::Continue(labeller.finish().order_with_twins().map(Count))
}

fn reduce(
    root: &Residue,
    scout: &mut Scout<'_>,
    structure: &mut Structure,
    tick: &mut Tick<'_>,
) -> ControlFlow<End> {
    let mut reducer = Reducer::new(root.clone(), scout);
    let mut spent = 0;
    while spent < MOST_FUEL
        && let Some(fuel) = reducer.step(scout)
    {
        tick()?;
        spent += fuel;
    }
    structure.blocked_rows = reducer.blocked_rows();
    structure.repeated_columns =
        reducer.finish().map_or(0, |reduced| reduced.compact.repeated.len());
    ControlFlow::Continue(())
}
