//! Components and browser helpers that know no feature.

pub mod back_guard;
pub mod dialog;
pub mod form;
pub mod games;
pub mod icon;
pub mod invitation;
pub mod latest_reply;
pub mod latest_request;
pub mod loaded;
pub mod outbox;
pub mod overlapping_requests;
pub mod page;
pub mod rows;
pub mod search_field;
pub mod share;
pub mod socket;
pub mod sound;
pub mod storage;
pub mod storage_owner;
pub mod task;
pub mod timer;
pub mod toast;
pub mod upload;
