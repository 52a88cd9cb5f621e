//! Times chains through any program, and reads what they cost it.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};

use crate::process::Family;
use crate::rounded;

/// `chain` is given each number below `count`, and returns how long that chain took.
pub async fn chains(
    family: Family,
    in_flight: usize,
    count: usize,
    chain: impl AsyncFn(usize) -> Result<Duration>,
) -> Result<Value> {
    let (cpu, began) = (family.cpu_ms(), Instant::now());
    let all = stream::iter(0..count).map(|number| chain(number)).buffer_unordered(in_flight).try_collect::<Vec<_>>();
    let (latencies, peak) = family.watch(all).await;
    let (took, mut latencies) = (began.elapsed(), latencies?);
    // The last runs are closed after their last step has arrived.
    tokio::time::sleep(Duration::from_millis(300)).await;
    Ok(json!({
        "chains_a_second": rounded(count as f64 / took.as_secs_f64()),
        "median_ms": percentile(&mut latencies, 50),
        "p99_ms": percentile(&mut latencies, 99),
        "cpu_ms_a_chain": rounded((family.cpu_ms() - cpu) / count as f64),
        "peak_mib": peak,
    }))
}

pub fn percentile(durations: &mut [Duration], percent: usize) -> f64 {
    durations.sort();
    rounded(durations[(durations.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0)
}

/// The median of each figure over several rounds. A shared machine's speed drifts, so rivals take turns at rounds.
pub fn medians(rounds: &[Value]) -> Value {
    let median = |name: &String| {
        let mut figures = Vec::from_iter(rounds.iter().filter_map(|round| round[name].as_f64()));
        figures.sort_by(f64::total_cmp);
        (name.clone(), json!(figures[figures.len() / 2]))
    };
    Value::Object(rounds[0].as_object().into_iter().flat_map(|round| round.keys()).map(median).collect())
}

pub fn ratio(one: &Value, other: &Value) -> f64 {
    rounded(one.as_f64().unwrap_or(f64::NAN) / other.as_f64().unwrap_or(f64::NAN))
}
