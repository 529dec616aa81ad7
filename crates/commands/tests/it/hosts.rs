//! Hosts and sinks for the other tests.

use std::ops::ControlFlow;
use std::sync::Arc;

use commands::{Layout, Page, Record, Settings, Sink};

pub fn patient() -> Settings {
    Settings::default()
}

pub fn stopped() -> Settings {
    Settings { stop: Arc::new(|| true), ..Settings::default() }
}

pub fn json(record: &impl Record) -> String {
    serde_json::to_string(record).unwrap()
}

/// The text of each record that `list` yields, which must be the same through either kind of sink.
pub fn listed<R: Record>(list: impl Fn(Sink<'_, R>)) -> Vec<String> {
    let mut from_records = Vec::new();
    list(Sink::Records(&mut |record| {
        from_records.push(record.to_text());
        ControlFlow::Continue(())
    }));
    let mut from_text = Vec::new();
    list(Sink::Text {
        render: &|record, text| record.write_text(&mut Page::new(text, Layout::PLAIN)),
        write: &mut |text| {
            from_text.push(String::from_utf8(text.to_vec()).unwrap());
            ControlFlow::Continue(())
        },
    });
    assert_eq!(from_records, from_text);
    from_records
}
