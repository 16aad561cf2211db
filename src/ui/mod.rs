//! Components and browser helpers that know no feature.

pub mod dialog;
pub mod form;
pub mod icon;
pub mod latest;
pub mod loaded;
pub mod page;
pub mod search_field;
pub mod socket;
pub mod task;
pub mod timer;
pub mod toast;
