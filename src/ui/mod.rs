//! Components and browser helpers that know no feature.

pub mod back_guard;
pub mod carried;
pub mod dialog;
pub mod erased;
pub mod form;
pub mod games;
pub mod holder;
pub mod icon;
pub mod invitation;
pub mod latest;
pub mod loaded;
pub mod outbox;
pub mod page;
pub mod search_field;
pub mod share;
pub mod socket;
pub mod sound;
pub mod storage;
pub mod task;
pub mod timer;
pub mod toast;
pub mod turns;
pub mod upload;
