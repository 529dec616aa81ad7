//! JSON.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::document::Document;
use super::value::{Content, Value};
use crate::text::ReadError;

/// A value that is known to be well formed.
pub(super) struct Json<'d> {
    raw: &'d str,
    /// Where `raw` starts in the document.
    at: usize,
}

/// The values of a document, which follow one another within `place`.
pub(super) fn parse(document: &Document, place: Range<usize>) -> Result<Vec<Json<'_>>, ReadError> {
    let whole = Json { raw: &document.text[place.clone()], at: place.start };
    let values = serde_json::Deserializer::from_str(whole.raw).into_iter();
    let values = values.map(|value| value.map(|raw| whole.part(raw)));
    values.collect::<Result<_, _>>().map_err(|error| {
        let line_start = document.start_of_line(error.line().saturating_sub(1)).max(place.start);
        let at = line_start + error.column().saturating_sub(1);
        document.error(at..at + 1, format!("this is not valid JSON: {}", cause(&error)))
    })
}

/// What serde says, less the place, which it counts from the start of the value and not of the file.
pub(super) fn cause(error: &serde_json::Error) -> String {
    error.to_string().split(" at line ").next().unwrap_or_default().to_owned()
}

impl<'d> Json<'d> {
    /// `part` must be borrowed from this value's text.
    fn part(&self, part: &'d RawValue) -> Self {
        let offset = part.get().as_ptr().addr() - self.raw.as_ptr().addr();
        Self { raw: part.get(), at: self.at + offset }
    }

    fn try_open(&self) -> serde_json::Result<Content<'d, Self>> {
        Ok(match self.raw.as_bytes()[0] {
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(self.raw)?;
                Content::List(items.into_iter().map(|item| self.part(item)).collect())
            }
            b'{' => {
                let fields =
                    serde_json::Deserializer::from_str(self.raw).deserialize_map(InOrder)?;
                let fields = fields.into_iter().map(|(name, value)| (name, self.part(value)));
                Content::Map(fields.collect())
            }
            b'"' => Content::Text(Cow::Owned(serde_json::from_str(self.raw)?)),
            _ => Content::Text(self.raw.into()),
        })
    }
}

impl Value for Json<'_> {
    fn place(&self) -> Range<usize> {
        self.at..self.at + self.raw.len()
    }

    /// Only a string with half a surrogate pair cannot be opened, and it is taken as it stands.
    fn open(&self) -> Content<'_, Self> {
        self.try_open().unwrap_or(Content::Text(self.raw.into()))
    }
}

/// Keeps an object's fields in order, and keeps both of two that have one name.
struct InOrder;

impl<'d> Visitor<'d> for InOrder {
    type Value = Vec<(String, &'d RawValue)>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'d>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some(field) = map.next_entry()? {
            fields.push(field);
        }
        Ok(fields)
    }
}
