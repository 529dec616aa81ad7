//! The suds library, against a naive solver and against texts whose meaning is known.

mod layouts;
mod naive;
mod reading;
mod reasoning;
mod solving;
