mod history;
mod layouts;
mod listing;
mod payment;
mod support;
mod values;
