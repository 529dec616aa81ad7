//! The strong links that a column gives. Each is added to a list, and then its reverse.

use crate::reason::link::{Basis, Group, Link};
use crate::reason::position::Position;
use crate::reason::submatrix::{Column, Row};

/// For a column with two rows.
pub fn add_plain(position: &Position<'_>, column: Column, links: &mut Vec<Link>) {
    let rows: Group = position.rows(column).collect();
    let link = Link { basis: Basis::Column(column), off: rows[..1].into(), on: rows[1..].into() };
    add_both_ways(link, links);
}

/// Splits a column into the rows that lie in one other house, and the rest if they do too.
pub fn add_grouped(position: &Position<'_>, column: Column, links: &mut Vec<Link>) {
    let matrix = position.matrix;
    // Two houses meet in no more cells than a box is wide.
    let box_shape = matrix.geometry().box_shape;
    let largest_group = box_shape.rows.max(box_shape.columns);
    if position.size(column) > 2 * largest_group {
        return;
    }
    let other_houses = |row: Row| {
        let others = matrix.columns_of(row).filter(move |&other| other != column);
        others.filter(|&other| matrix.kind(other).is_house())
    };
    let lies_in = |row: Row, house: Column| matrix.rows_of(house).contains(row);
    let first_new = links.len();
    for house in position.rows(column).flat_map(other_houses) {
        let in_both = matrix.rows_of(house).intersection(matrix.rows_of(column));
        if in_both.filter(|&row| position.live.contains(row)).count() < 2 {
            continue;
        }
        let (off, on): (Group, Group) = position.rows(column).partition(|&row| lies_in(row, house));
        let Some(&first_on) = on.first() else { continue };
        let holds_on = |other: Column| on.iter().all(|&row| lies_in(row, other));
        let is_new = || links[first_new..].iter().all(|link| link.off != off);
        if other_houses(first_on).any(holds_on) && is_new() {
            add_both_ways(Link { basis: Basis::Column(column), off, on }, links);
        }
    }
}

fn add_both_ways(link: Link, links: &mut Vec<Link>) {
    let reverse = link.reversed();
    links.push(link);
    links.push(reverse);
}
