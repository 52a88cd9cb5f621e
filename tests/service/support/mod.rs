mod api;
mod browser;
mod dns;
mod issuer;
mod mail;
mod mock;
mod pki;
mod server;
mod shell;

use std::time::{Duration, Instant};

pub use serde_json::{Value, json};

pub use self::api::*;
pub use self::browser::*;
pub use self::dns::*;
pub use self::issuer::*;
pub use self::mail::*;
pub use self::mock::*;
pub use self::pki::*;
pub use self::server::*;
pub use self::shell::*;

/// Only there so that a broken test ends.
const PATIENCE: Duration = Duration::from_secs(90);

pub async fn eventually<T>(what: &str, mut check: impl AsyncFnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = check().await {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}

pub trait Fields {
    fn text(&self) -> &str;
    fn items(&self) -> &[Value];
    /// That field of each item.
    fn each(&self, field: &str) -> Value;
    /// This object with those fields added or replaced.
    fn with(self, fields: Value) -> Value;
}

impl Fields for Value {
    fn text(&self) -> &str {
        self.as_str().unwrap_or_else(|| panic!("not a string: {self}"))
    }

    fn items(&self) -> &[Value] {
        self.as_array().unwrap_or_else(|| panic!("not an array: {self}"))
    }

    fn each(&self, field: &str) -> Value {
        self.items().iter().map(|item| item[field].clone()).collect()
    }

    fn with(mut self, fields: Value) -> Value {
        self.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        self
    }
}

pub fn step(url: impl Into<String>, fields: Value) -> Value {
    json!({"type": "request", "url": url.into()}).with(fields)
}

#[track_caller]
pub fn assert_has(text: &Value, phrase: &str) {
    assert!(text.text().contains(phrase), "`{phrase}` is not in {text}");
}
