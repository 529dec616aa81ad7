//! Translates the regions of the cells to the plainest rule lines that say the same.

use std::collections::BTreeMap;

use super::items::rule_line;
use super::values::Place;
use crate::model::{Cell, Geometry, PerCell, Shape};
use crate::rule::BOX_KEY;

/// The cells of each region, in the order of their first cells. A cell may be in none.
pub(super) struct Regions {
    geometry: Geometry,
    groups: Vec<Vec<Cell>>,
}

impl Regions {
    pub fn new(geometry: Geometry, region_of: &PerCell<Option<usize>>) -> Self {
        let mut by_number = BTreeMap::<usize, Vec<Cell>>::new();
        for (cell, region) in region_of.iter() {
            if let Some(region) = region {
                by_number.entry(*region).or_default().push(cell);
            }
        }
        let mut groups: Vec<_> = by_number.into_values().collect();
        groups.sort();
        Self { geometry, groups }
    }

    /// Whether they share out the grid, each with a cell for every digit, and are not just its rows.
    pub fn stand_for_boxes(&self) -> bool {
        let size = self.geometry.size;
        let are_full = self.groups.iter().all(|group| group.len() == size);
        self.groups.len() == size
            && are_full
            && !self.groups.iter().all(|group| self.is_in_row(group))
    }

    /// With `keeps_usual_boxes`, boxes of another shape are written as regions.
    pub fn lines(&self, keeps_usual_boxes: bool) -> Result<Vec<String>, String> {
        if !self.stand_for_boxes() {
            return self.as_cages();
        }
        let size = self.geometry.size;
        let mut shapes = (1..size).filter_map(|rows| Shape::new(rows, size / rows));
        Ok(match shapes.find(|&shape| self.are_boxes(shape)).filter(|_| !keeps_usual_boxes) {
            Some(shape) if shape == self.geometry.box_shape => Vec::new(),
            Some(shape) => vec![format!("{BOX_KEY}: {shape}")],
            None => vec![self.as_labels()],
        })
    }

    fn are_boxes(&self, shape: Shape) -> bool {
        let boxes = Geometry::new(shape);
        let is_in_box = |group: &Vec<Cell>| {
            group.iter().all(|&cell| boxes.box_of(cell) == boxes.box_of(group[0]))
        };
        shape.size() == self.geometry.size && self.groups.iter().all(is_in_box)
    }

    fn as_labels(&self) -> String {
        let mut labels = vec![' '; self.geometry.cell_count()];
        for (group, label) in self.groups.iter().zip('a'..) {
            for cell in group {
                labels[cell.index()] = label;
            }
        }
        let rows: Vec<String> = labels.chunks(self.geometry.size).map(String::from_iter).collect();
        format!("regions: {}", rows.join(" "))
    }

    /// The digits of a region differ, whether or not it has room for them all.
    fn as_cages(&self) -> Result<Vec<String>, String> {
        let size = self.geometry.size;
        let mut lines = vec!["variant: no-boxes".to_owned()];
        for group in self.groups.iter().filter(|group| !self.is_in_row(group)) {
            let places = Place::of_all(group, self.geometry);
            if group.len() > size {
                let count = group.len();
                return Err(format!(
                    "the region at {} has {count} cells, which is over {size}",
                    places[0]
                ));
            }
            lines.push(rule_line("cage", &[], &places));
        }
        Ok(lines)
    }

    fn is_in_row(&self, group: &[Cell]) -> bool {
        group.iter().all(|&cell| self.geometry.row_of(cell) == self.geometry.row_of(group[0]))
    }
}
