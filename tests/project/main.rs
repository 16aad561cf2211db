//! Tests of the project as a whole: its layering, and the program as an owner runs it.

#![cfg(test)]

#[cfg(feature = "ssr")]
mod command_line;
mod layering;
mod scripts;
