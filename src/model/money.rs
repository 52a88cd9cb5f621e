//! Exact amounts of US dollars, for model prices and cost limits.

use std::fmt;
use std::ops::{Add, Mul, Sub};
use std::str::FromStr;

use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::value::RawValue;

use super::scalar_schema;

const DECIMALS: u32 = 12;

/// An amount of US dollars, held as a whole number of 10⁻¹² dollars.
/// That unit is fine enough for the price of one token, so sums are exact.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Usd(i64);

/// The error for a text that is not an amount of US dollars in the supported range.
#[derive(Debug, thiserror::Error)]
#[error("expected an amount of US dollars, from 0 to 9,000,000")]
pub struct InvalidAmount;

impl Usd {
    pub fn from_units(units: i64) -> Self {
        Self(units)
    }

    pub fn units(self) -> i64 {
        self.0
    }

    /// An approximate value for display. It must never be used for sums that are stored.
    pub fn as_float(self) -> f64 {
        self.0 as f64 / 10f64.powi(DECIMALS as i32)
    }

    /// The amount divided by `count` and rounded down, or zero if `count` is zero.
    pub fn per(self, count: u64) -> Self {
        Self(i64::try_from(count).ok().and_then(|count| self.0.checked_div(count)).unwrap_or(0))
    }
}

impl Add for Usd {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Usd {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u32> for Usd {
    type Output = Self;

    fn mul(self, count: u32) -> Self {
        Self(self.0.saturating_mul(count.into()))
    }
}

impl fmt::Display for Usd {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Decimal::new(self.0, DECIMALS).normalize().fmt(formatter)
    }
}

impl FromStr for Usd {
    type Err = InvalidAmount;

    fn from_str(text: &str) -> Result<Self, InvalidAmount> {
        let amount = if text.contains(['e', 'E']) { Decimal::from_scientific(text) } else { text.parse() };
        let units = amount
            .ok()
            .filter(|amount| *amount >= Decimal::ZERO)
            .and_then(|amount| amount.checked_mul(Decimal::from(10i64.pow(DECIMALS))));
        units.and_then(|units| units.ceil().to_i64()).map(Self).ok_or(InvalidAmount)
    }
}

impl Serialize for Usd {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.to_string()).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Usd {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Box::<RawValue>::deserialize(deserializer)?.get().parse().map_err(de::Error::custom)
    }
}

scalar_schema!(Usd, {"type": "number"});
