//! Stories told through the real router and a real database. `harness` says which.

mod accounts;
mod admin;
mod backups;
mod battles;
mod cards;
mod collection;
mod daily_boards;
mod decks;
mod demo;
mod eggs;
mod errors;
mod friends;
mod fuzz;
mod guards;
mod harness;
mod imports;
mod links;
mod loans;
mod membership;
mod mines;
mod pages;
mod queries;
mod real_files;
mod routes;
mod search;
mod sync;
