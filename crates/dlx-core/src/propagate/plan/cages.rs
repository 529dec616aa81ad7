//! Finds who is affected when a selection needs a value.

use super::differences::Differences;
use crate::propagate::network::{Selection, Values, Variable};

/// A selection, with the variables that differ from much of it.
#[derive(Debug)]
pub struct Cage {
    pub variables: Vec<Variable>,
    pub sets: Vec<Values>,
    pub views: Vec<View>,
}

/// Variables that differ from all of a cage but the `hidden` ones. They cannot take a value that
/// the cage needs, unless one of those can.
#[derive(Debug)]
pub struct View {
    pub hidden: Vec<Variable>,
    pub viewers: Vec<Variable>,
}

impl Cage {
    pub fn of(selection: &Selection, differences: &Differences) -> Self {
        let Selection { variables, sets } = selection.clone();
        Self { views: views(&variables, differences), variables, sets }
    }
}

fn views(cage: &[Variable], differences: &Differences) -> Vec<View> {
    let mut views: Vec<View> = Vec::new();
    for viewer in differences.variables() {
        let is_seen = |member: &&Variable| differences.between(**member, viewer);
        // A value with one place is placed there, so a view of one variable adds nothing.
        if cage.iter().filter(is_seen).count() < 2 || cage.contains(&viewer) {
            continue;
        }
        let hidden = cage.iter().filter(|member| !is_seen(member)).copied();
        match views.iter_mut().find(|view| hidden.clone().eq(view.hidden.iter().copied())) {
            Some(view) => view.viewers.push(viewer),
            None => views.push(View { hidden: hidden.collect(), viewers: vec![viewer] }),
        }
    }
    views
}
