//! Measures how many right readings of invoices pass their checks, how many wrong ones are held, and the time that
//! checking takes. `scripts/bench-invoices` makes the folder that it reads.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use despacho_documents::{Format, Hints, Reading};
use despacho_invoices::{Circumstances, Code, EInvoices, Finding, LIST, Mail, MailFile, Sender};
use despacho_workflow::Json;
use jiff::civil::Date;
use serde::Deserialize;

const RIGHT: &str = "right";
const MIN_PASSED: f64 = 90.0;
const MIN_HELD: f64 = 98.0;
/// These fail for any invoice before the first approval, whatever was read.
const HISTORY: [Code; 3] = [Code::NewSupplier, Code::NewAccount, Code::NewSender];

#[derive(Deserialize)]
struct Cases {
    today: Date,
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    file: String,
    sender: String,
    buyers: Vec<String>,
    readings: Vec<ScriptedReading>,
}

#[derive(Deserialize)]
struct ScriptedReading {
    way: String,
    invoice: Json,
}

#[derive(Default, Clone, Copy)]
struct Count {
    all: usize,
    held: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let folder = Path::new(arguments.iter().find(|each| !each.starts_with('-')).ok_or("name the folder of the cases")?);
    let lists_misses = arguments.iter().any(|each| each == "--misses");
    let Cases { today, cases } = serde_json::from_str(&std::fs::read_to_string(folder.join("cases.json"))?)?;

    let mut counts: BTreeMap<&str, Count> = BTreeMap::new();
    let mut times = Vec::new();
    for case in &cases {
        let reading = Format::Pdf.read(std::fs::read(folder.join(&case.file))?, &Hints::default());
        for scripted in &case.readings {
            let started = Instant::now();
            let findings = check(case, &reading, &scripted.invoice, today)?;
            times.extend((reading.pages.len() == 1).then(|| started.elapsed()));
            let count = counts.entry(&scripted.way).or_default();
            count.all += 1;
            count.held += usize::from(!findings.is_empty());
            if lists_misses && findings.is_empty() != (scripted.way == RIGHT) {
                let shown = |each: &Finding| (each.cause, each.field, each.instead.clone().map(|instead| instead.text));
                println!("{} {}: {:?}", case.file, scripted.way, Vec::from_iter(findings.iter().map(shown)));
            }
        }
    }
    report(counts, times)
}

/// Does all that the service does between the model's answer and the decision.
fn check(case: &Case, reading: &Reading, invoice: &Json, today: Date) -> Result<Vec<Finding>, Box<dyn Error>> {
    let mut mail = Mail::new("", vec![MailFile { is_document: true, reading: Some(reading), ..MailFile::default() }]);
    let answer = Json::Object([(LIST.to_owned(), Json::Array(vec![invoice.clone()]))].into());
    let listing = mail.list(EInvoices::default(), Some(&answer))?;
    std::hint::black_box((mail.unaccounted(&listing), mail.repeat_keys(&listing.items[0])));
    let sender = Sender::Address(case.sender.clone());
    let circumstances = Circumstances { today, buyers: &case.buyers, sender: &sender, history: None };
    let mut findings = mail.check(&listing.items[0], circumstances).findings;
    findings.retain(|finding| !HISTORY.contains(&finding.cause.code()));
    Ok(findings)
}

fn report(mut counts: BTreeMap<&str, Count>, mut times: Vec<Duration>) -> Result<(), Box<dyn Error>> {
    let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole as f64;
    let right = counts.remove(RIGHT).ok_or("there is no right reading")?;
    for (way, Count { all, held }) in &counts {
        println!("{way:36} {held:4} of {all:4} held");
    }
    let wrong = counts
        .values()
        .fold(Count::default(), |sum, each| Count { all: sum.all + each.all, held: sum.held + each.held });
    let (passed, held) = (percent(right.all - right.held, right.all), percent(wrong.held, wrong.all));
    println!("\nRight readings that pass: {} of {} ({passed:.1}%)", right.all - right.held, right.all);
    println!("Wrong readings that are held: {} of {} ({held:.1}%)", wrong.held, wrong.all);
    times.sort();
    let at = |percentile: usize| times[(times.len() - 1) * percentile / 100];
    println!("Checking one page: {:.2?} at the median, {:.2?} at the 99th percentile", at(50), at(99));
    if passed < MIN_PASSED || held < MIN_HELD {
        return Err(format!("at least {MIN_PASSED}% should pass, and {MIN_HELD}% be held").into());
    }
    Ok(())
}
