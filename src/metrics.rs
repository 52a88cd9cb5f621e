//! The Prometheus counters and histograms of what this process has done since it started.

use std::sync::LazyLock;

use prometheus::core::Collector;
use prometheus::{HistogramOpts, HistogramVec, IntCounter, IntCounterVec, Opts, Registry};
use strum::IntoEnumIterator;

use crate::model::EventKind;

const DURATION_BUCKETS: [f64; 14] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, 120.0, 600.0];

pub static METRICS: LazyLock<Metrics> = LazyLock::new(|| Metrics::new().expect("the names are valid and distinct"));

/// This process's Prometheus counters and histograms, with the registry that exports them.
pub struct Metrics {
    pub registry: Registry,
    pub events: IntCounterVec,
    pub steps: IntCounterVec,
    pub deliveries: IntCounterVec,
    /// Requests that were told to try again later: SMTP 451 and HTTP 503.
    pub temporary_refusals: IntCounterVec,
    pub tokens: IntCounterVec,
    pub unreadable_rows: IntCounterVec,
    pub dropped_log_lines: IntCounter,
    durations: HistogramVec,
}

/// A kind of work whose duration is recorded in `despacho_duration_seconds`.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum TimedWork {
    /// The time from having received a whole message until it is on disk.
    Intake,
    ModelCall,
    Step,
    Delivery,
    /// The time from an e-mail's arrival until the end of a run that involved no person.
    Chain,
}

impl Metrics {
    fn new() -> prometheus::Result<Self> {
        let registry = Registry::new();
        // Known series start at zero, because one that appears with its first count shows no increase to alert on.
        let counter = |name: &str, help: &str, label: &str, known: &[&str]| {
            let counter = IntCounterVec::new(Opts::new(name, help), &[label])?;
            known.iter().for_each(|value| drop(counter.with_label_values(&[value])));
            register(&registry, counter)
        };
        let events: Vec<&str> = EventKind::iter().map(Into::into).collect();
        let durations = HistogramOpts::new(
            "despacho_duration_seconds",
            "How long work took: `intake` is from receiving a whole message until it is on disk, `model_call` is one \
            call to a model, `step` is one request of a workflow, and `delivery` is one attempt at a webhook. \
            `chain` is from an e-mail's arrival to the end of a run that was not approved, resumed or paused.",
        )
        .buckets(DURATION_BUCKETS.into());
        let durations = register(&registry, HistogramVec::new(durations, &["of"])?)?;
        TimedWork::iter().for_each(|kind| drop(durations.with_label_values(&[<&str>::from(kind)])));
        Ok(Self {
            events: counter(
                "despacho_events_total",
                "Events that this node has raised, which include the outcomes of e-mails, agent runs and workflow \
                runs. `event` is the name that webhooks use, such as `email.received`.",
                "event",
                &events,
            )?,
            steps: counter(
                "despacho_steps_total",
                "Workflow steps that ended or will be tried again, counting each item of a `for_each`. `outcome` is \
                `success`, `failed`, `skipped` (a step that it needs did not succeed), `not_needed` (there was \
                nothing to do, as when its `if` was false), `unknown` (the request may have taken effect) or \
                `retried` (it will be tried again).",
                "outcome",
                &["success", "failed", "skipped", "not_needed", "unknown", "retried"],
            )?,
            deliveries: counter(
                "despacho_deliveries_total",
                "Attempts to deliver an event to a webhook. `outcome` is `success` or `failed`.",
                "outcome",
                &["success", "failed"],
            )?,
            temporary_refusals: counter(
                "despacho_turned_away_total",
                "Times that a sender or a client was told to try again later, as when the disk is full. `protocol` is \
                `smtp` for a 451 and `http` for a 503.",
                "protocol",
                &["smtp", "http"],
            )?,
            tokens: counter(
                "despacho_tokens_total",
                "Tokens used, as the models' providers counted them. `kind` is `input` (prompt tokens that were not \
                cached), `output` (the answer), `cache_read` or `cache_write` (prompt tokens read from or written to \
                the provider's cache).",
                "kind",
                &["input", "output", "cache_read", "cache_write"],
            )?,
            unreadable_rows: counter(
                "despacho_unreadable_rows_total",
                "Times that a database row could not be decoded and was skipped. `table` names the row's table, and \
                the log gives its id.",
                "table",
                &["analyses", "workflow_runs", "webhook_deliveries", "mailboxes"],
            )?,
            dropped_log_lines: register(
                &registry,
                IntCounter::new(
                    "despacho_dropped_log_lines_total",
                    "Log lines that were dropped because nothing read the server's standard error in time.",
                )?,
            )?,
            durations,
            registry,
        })
    }

    pub fn observe(&self, kind: TimedWork, duration: std::time::Duration) {
        self.durations.with_label_values(&[<&str>::from(kind)]).observe(duration.as_secs_f64());
    }

    pub async fn time<T>(&self, kind: TimedWork, work: impl Future<Output = T>) -> T {
        let started = std::time::Instant::now();
        let outcome = work.await;
        self.observe(kind, started.elapsed());
        outcome
    }
}

pub fn register<T: Collector + Clone + 'static>(registry: &Registry, collector: T) -> prometheus::Result<T> {
    registry.register(Box::new(collector.clone())).map(|()| collector)
}
