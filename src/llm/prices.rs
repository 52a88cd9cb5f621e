//! What models cost, and when they are shut down: the table that ships with the binary, and the operator's own.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Context;
use jiff::civil::Date;
use serde::Deserialize;

use crate::model::{Price, Timestamp, Usd};

const BUILT_IN: &str = include_str!("prices.json");

/// The price and the announced shutdown date of each known model, by `provider/model`.
#[derive(Default)]
pub struct Prices {
    prices: BTreeMap<String, Price>,
    shutdowns: BTreeMap<String, Date>,
}

/// The contents of a price file, either the built-in one or the one that `--prices` names.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    #[serde(default, rename = "source")]
    _source: String,
    date: Option<Timestamp>,
    models: BTreeMap<String, Row>,
}

/// One model's prices and shutdown date in a price file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    input: Usd,
    output: Usd,
    cache_read: Option<Usd>,
    cache_write: Option<Usd>,
    shutdown: Option<Date>,
}

impl Prices {
    /// Loads the built-in prices and then the operator's own file, whose entries win.
    pub fn load(own: Option<&Path>) -> anyhow::Result<Self> {
        let mut prices = Self::default();
        prices.add(BUILT_IN)?;
        if let Some(path) = own {
            let read = |prices: &mut Self| prices.add(&encoding_rs::UTF_8.decode(&std::fs::read(path)?).0);
            read(&mut prices).with_context(|| format!("cannot use --prices {}", path.display()))?;
        }
        Ok(prices)
    }

    fn add(&mut self, json: &str) -> anyhow::Result<()> {
        let table: Table = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json))?;
        let valid_from = table.date.unwrap_or_else(Timestamp::now);
        for (model, Row { input, output, cache_read, cache_write, shutdown }) in table.models {
            anyhow::ensure!(model.contains('/'), "`{model}` is not written as provider/model");
            let cache_read = cache_read.unwrap_or(input);
            let cache_write = cache_write.unwrap_or(input);
            self.shutdowns.extend(shutdown.map(|date| (model.clone(), date)));
            self.prices.insert(model, Price { input, output, cache_read, cache_write, valid_from });
        }
        Ok(())
    }

    pub fn get(&self, model: &str) -> Option<&Price> {
        self.prices.get(model)
    }

    /// The day on which its provider stops serving the model, if one has been announced.
    pub fn shutdown_of(&self, model: &str) -> Option<Date> {
        self.shutdowns.get(model).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Price)> {
        self.prices.iter().map(|(model, price)| (model.as_str(), price))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Tokens;

    #[test]
    fn costs_are_exact_and_the_operators_price_wins() {
        let mut prices = Prices::load(None).unwrap();
        assert!(prices.get("openai/gpt-4o").is_some() && prices.get("openai/unheard-of").is_none());
        prices
            .add(r#"{"models": {"openai/gpt-4o": {"input": 0.1, "output": 2e-1, "cache_read": 0.00000001875}}}"#)
            .unwrap();
        let cost =
            prices.get("openai/gpt-4o").unwrap().of(Tokens { input: 1, output: 1, cache_read: 3, cache_write: 2 });
        assert_eq!(cost.to_string(), "0.50000005625");
    }

    #[test]
    fn the_recipes_name_one_model_that_has_a_price_and_no_shutdown_date() {
        let prices = Prices::load(None).unwrap();
        let model = |recipe: &str| serde_json::from_str::<serde_json::Value>(recipe).unwrap()["llm_model"].take();
        let [first, others @ ..] = crate::recipes::ALL.map(|recipe| model(recipe.json));
        assert!(others.iter().all(|other| *other == first));
        assert!(prices.get(first.as_str().unwrap()).is_some());
        assert_eq!(prices.shutdown_of(first.as_str().unwrap()), None, "name another in scripts/update-prices");
        assert_eq!(prices.shutdown_of("openai/gpt-5-mini"), "2026-12-11".parse().ok());
    }

    #[test]
    fn a_mistake_in_a_table_is_named() {
        for (row, cause) in [
            (r#"{"input": 1}"#, "output"),
            (r#"{"input": -1, "output": 1}"#, "a/b.input"),
            (r#"{"inptu": 1}"#, "inptu"),
        ] {
            let error = Prices::default().add(&format!(r#"{{"models": {{"a/b": {row}}}}}"#)).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}
