//! The waits that tests shorten, so that they need not sit through a whole lease or a step's timeout.

use std::sync::LazyLock;
use std::time::Duration;

const LEASE: Duration = Duration::from_secs(15);

pub static TIMEOUTS: LazyLock<Timeouts> = LazyLock::new(|| Timeouts::from_variables(|name| std::env::var(name).ok()));

/// The durations of a job's lease and of a step's timeout.
pub struct Timeouts {
    /// How long a claim on a job, and a node's report that it runs, stay valid without a renewal.
    pub lease: Duration,
    /// How long a step may take.
    pub step: Duration,
}

impl Timeouts {
    /// Reads the environment variables that this project's tests set. They can only shorten a wait.
    fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let shortened = |name, usual: Duration| {
            let millis = variable(name).and_then(|text| text.parse().ok());
            millis.map_or(usual, |millis| usual.min(Duration::from_millis(millis)))
        };
        Self {
            lease: shortened("DESPACHO_TEST_LEASE_MS", LEASE),
            step: shortened("DESPACHO_TEST_STEP_TIMEOUT_MS", despacho_workflow::STEP_TIMEOUT),
        }
    }

    /// Renewals come often enough that two in a row may fail before a lease runs out.
    pub fn renew_every(&self) -> Duration {
        self.lease * 4 / 15
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_documented_waits_hold_unless_they_are_shortened() {
        for (variable, seconds) in [(None, [15, 4, 30]), (Some("99000"), [15, 4, 30]), (Some("7500"), [7, 2, 7])] {
            let timeouts = Timeouts::from_variables(|_| variable.map(str::to_owned));
            assert_eq!([timeouts.lease, timeouts.renew_every(), timeouts.step].map(|wait| wait.as_secs()), seconds);
        }
    }
}
