use despacho_workflow::{Author, Effect, Json, RecordedResponse, Redactor};

use super::*;
use crate::model::{Id, WorkflowRunId};

const START: Duration = Duration::from_secs(1_000_000);

fn at(seconds: u64) -> Timestamp {
    Timestamp::from_millis(0) + START + Duration::from_secs(seconds)
}

/// A login, a look-up, a write and a poll.
fn workflow() -> Workflow {
    let steps = r#"[{"type": "request", "url": "https://erp.test", "read_only": true},
        {"type": "request", "url": "https://erp.test", "read_only": true},
        {"type": "request", "url": "https://erp.test", "headers": {"Cookie": "${{steps.0.response.cookies}}"}},
        {"type": "request", "url": "https://erp.test", "read_only": true, "until": "false", "wait": 10}]"#;
    Workflow::parse(&Json::parse(steps).unwrap(), Author::Operator).unwrap()
}

fn policy(statuses: &[u16]) -> RetryPolicy {
    RetryPolicy { hours: 1.into(), statuses: statuses.to_vec() }
}

fn failure(code: FailureCode, status: Option<u16>, retry_after: Option<&str>) -> StepReport {
    let record = |text| Redactor::default().record(text);
    let headers = retry_after.map(|value| [(record("retry-after"), record(value))].into());
    let response = RecordedResponse { status, headers, ..RecordedResponse::default() };
    StepReport { error_code: Some(code), response, ..StepReport::pending(None) }
}

fn pause(position: usize, report: &StepReport, policy: Option<&RetryPolicy>, last: Option<&Pause>) -> Option<Pause> {
    let now = last.map_or(at(0), |pause| pause.until);
    let call = Call { position, index: None };
    Pause::after(call, &workflow().steps()[position], report, policy, last.map(|pause| &pause.backoff), now)
}

fn all_pauses(position: usize, report: &StepReport, policy: Option<&RetryPolicy>) -> Vec<Pause> {
    std::iter::successors(pause(position, report, policy, None), |last| pause(position, report, policy, Some(last)))
        .collect()
}

#[test]
fn a_write_is_tried_again_only_if_it_cannot_have_had_an_effect() {
    use FailureCode::{Interrupted, UnexpectedAnswer, UnexpectedStatus, Unreachable};
    let listed = policy(&[429]);
    for (code, status, as_write, as_look_up) in [
        (Unreachable, None, true, true),
        (Interrupted, None, false, true),
        (Interrupted, Some(429), false, true),
        (UnexpectedStatus, Some(429), true, true),
        (UnexpectedStatus, Some(423), false, false),
        (UnexpectedStatus, Some(503), false, true),
        (UnexpectedStatus, Some(500), false, true),
        (UnexpectedStatus, Some(504), false, true),
        (UnexpectedStatus, Some(404), false, false),
        (UnexpectedAnswer, Some(200), false, false),
    ] {
        let report = failure(code, status, None);
        let is_retried = [2, 1].map(|position| pause(position, &report, Some(&listed), None).is_some());
        assert_eq!(is_retried, [as_write, as_look_up], "{code:?} {status:?}");
        assert!([2, 1].iter().all(|&position| pause(position, &report, None, None).is_none()));
    }
}

#[test]
fn pauses_grow_from_one_second_and_the_last_try_is_when_the_hours_are_up() {
    let pauses = all_pauses(2, &failure(FailureCode::Unreachable, None, None), Some(&policy(&[])));
    let gaps: Vec<_> = pauses.windows(2).map(|pair| pair[1].until.since(pair[0].until)).collect();
    assert_eq!((pauses[0].until, pauses.last().unwrap().until), (at(1), at(3600)));
    assert!(gaps[..7].is_sorted() && gaps.iter().all(|gap| *gap <= LONGEST_PAUSE), "{gaps:?}");
    assert_eq!(Vec::from_iter(pauses[..2].iter().map(Pause::is_outage)), [false, true]);
}

#[test]
fn the_runs_of_one_outage_come_back_spread_over_half_a_pause() {
    fastrand::seed(1);
    let seconds = Vec::from_iter((0..200).map(|_| growing(20, LONGEST_PAUSE).as_secs()));
    let (shortest, longest) = (*seconds.iter().min().unwrap(), *seconds.iter().max().unwrap());
    assert!((150..160).contains(&shortest) && (290..=300).contains(&longest), "{shortest} to {longest}");
}

#[test]
fn retry_after_is_obeyed_within_the_hours() {
    for (asked, seconds) in [("30", 30), ("0", 1), ("0.2", 1), ("soon", 1), ("1e18", 3600), ("86400", 3600)] {
        let report = failure(FailureCode::UnexpectedStatus, Some(429), Some(asked));
        let pause = pause(2, &report, Some(&policy(&[429])), None).unwrap();
        assert_eq!((pause.until, pause.is_outage()), (at(seconds), seconds > 120), "{asked}");
    }
}

#[test]
fn a_poll_and_a_shortage_of_files_need_no_policy() {
    let polls = all_pauses(3, &failure(FailureCode::NotReady, Some(200), None), None);
    assert_eq!((polls[0].until, polls.last().unwrap().until), (at(1), at(10)));
    let shortage = all_pauses(2, &failure(FailureCode::OutOfResources, None, None), None);
    assert_eq!(shortage.last().unwrap().until, at(3600));
    assert!(!polls.iter().chain(&shortage).any(Pause::is_outage));
}

#[test]
fn only_progress_starts_the_hours_anew() {
    let (report, policy) = (failure(FailureCode::Unreachable, None, None), policy(&[]));
    let first = pause(2, &report, Some(&policy), None).unwrap();
    let [earlier, later] =
        [0, 3].map(|position| pause(position, &report, Some(&policy), Some(&first)).unwrap().backoff);
    assert_eq!((earlier.failing_since, earlier.call.position), (Some(at(0)), 2));
    assert_eq!((later.failing_since, later.tries), (Some(at(1)), 1));
}

#[test]
fn old_look_ups_are_repeated_until_a_write_and_logins_also_after_it() {
    let (workflow, run) = (workflow(), WorkflowRunId::new());
    let pending = |(position, step)| WorkflowStep::pending(run, position, step, &Redactor::default());
    let mut steps: Vec<_> = (0..).zip(workflow.steps()).map(pending).collect();
    for step in &mut steps[..2] {
        (step.status, step.finished_at) = (StepStatus::Success, Some(at(0)));
    }
    let outdated = |steps: &[WorkflowStep], cause, seconds| {
        let backoff = Backoff { call: Call::default(), cause, tries: 1, failing_since: None, polling_since: None };
        outdated_steps(&workflow, steps, &backoff, false, at(seconds))
    };
    assert!(outdated(&steps, PauseCause::Down, 59).is_empty() && outdated(&steps, PauseCause::Busy, 599).is_empty());
    assert_eq!(outdated(&steps, PauseCause::Down, 61), [0, 1]);
    steps[2].effect = Effect::Done;
    assert_eq!(outdated(&steps, PauseCause::Busy, 601), [0]);
}
