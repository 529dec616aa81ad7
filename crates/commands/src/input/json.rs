//! Errors in JSON.

/// What serde says, less the place, which it counts from the start of the value and not of the file.
pub(crate) fn json_cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).to_owned()
}
