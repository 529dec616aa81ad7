//! Says in words how a search went about its work.

use dlx_core::Report;

use crate::words::counted;

/// What a search made use of, in the order in which it did, unless it was a plain one.
pub(crate) fn describe(report: &Report) -> Option<String> {
    let structure = &report.structure;
    let mut steps = Vec::new();
    if structure.filled_columns > 0 {
        steps.push(format!(
            "found {} that must be filled",
            counted(structure.filled_columns, "column")
        ));
    }
    if structure.blocked_rows > 0 {
        steps.push(format!("dropped {}", counted(structure.blocked_rows, "blocked row")));
    }
    if structure.repeated_columns > 0 {
        steps.push(format!("dropped {}", counted(structure.repeated_columns, "repeated column")));
    }
    if structure.components > 0 {
        steps.push(format!("took {} apart", counted(structure.components, "component")));
    }
    if let Some(order) = structure.symmetries.as_ref().filter(|&order| *order != 1) {
        let parts = counted(structure.parts, "part");
        steps.push(format!("used {order} symmetries, which left {parts} to search"));
    }
    if structure.is_ordered {
        steps.push("filled the columns in a fixed order".to_owned());
    }
    if let Some(width) = structure.frontier {
        steps.push(format!("swept a frontier of {}", counted(width, "column")));
    }
    if let Some(certificate) = &report.certificate {
        steps.push(format!("weighed {}", counted(certificate.weights.len(), "column")));
    }
    (!steps.is_empty()).then(|| steps.join("; "))
}
