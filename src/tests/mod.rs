//! Native tests. `end2end/` tests the page.

mod command;
mod lessons;
mod opponent;
mod records;
mod rules;
mod storage;
mod support;
mod table;
mod teaching;
