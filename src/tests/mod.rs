//! Stories told through the real router and a real database. `harness` says which.

mod accounts;
mod battles;
mod cards;
mod eggs;
mod errors;
mod harness;
mod pages;
mod routes;
