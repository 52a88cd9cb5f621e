//! Runs an invoice's checks under an agent's rules, and turns what they find into the run's records.

use despacho_invoices::{Cause, Circumstances, Finding, Item, Mail, Sender, SupplierHistory};
use despacho_mail::Verdict;
use despacho_workflow::Redactor;
use jiff::civil::Date;

use crate::analysis::readings::Readings;
use crate::model::{AgentRules, Email, Evidence, InvoicePlan, RepeatKey, Timestamp, WaitReason};

/// Checks the invoices of one e-mail.
pub struct InvoiceChecker<'a> {
    pub mail: Mail<'a>,
    /// The day by which its dates are judged.
    pub today: Date,
    sender: Sender,
    rules: &'a AgentRules,
    redactor: &'a Redactor,
}

/// What the checks of one invoice give its run.
#[derive(Clone)]
pub struct CheckedInvoice {
    pub reasons: Vec<WaitReason>,
    pub evidence: Vec<Evidence>,
    pub keys: Vec<RepeatKey>,
    pub plan: InvoicePlan,
}

impl<'a> InvoiceChecker<'a> {
    pub fn new(
        email: &'a Email,
        readings: Option<&'a Readings>,
        rules: &'a AgentRules,
        redactor: &'a Redactor,
    ) -> Self {
        Self {
            mail: super::mail(email, readings),
            today: Timestamp::now().date(),
            sender: sender_of(email),
            rules,
            redactor,
        }
    }

    pub fn check(&mut self, item: &Item, history: Option<&SupplierHistory>) -> CheckedInvoice {
        let Self { rules, redactor, today, .. } = *self;

        let report =
            self.mail.check(item, Circumstances { today, buyers: &rules.buyers, sender: &self.sender, history });
        let mut reasons: Vec<_> =
            report.findings.into_iter().map(|finding| WaitReason::of_finding(finding, redactor)).collect();
        reasons.extend(self.missed_extra(item));
        reasons.retain(|reason| reason.cause.is_none_or(|cause| !rules.skip_checks.contains(&cause.code())));
        CheckedInvoice {
            reasons,
            evidence: report.evidence.into_iter().map(|found| Evidence::redacted(found, redactor)).collect(),
            keys: self.mail.repeat_keys(item).into_iter().map(RepeatKey::new).collect(),
            plan: InvoicePlan { sources: item.sources.clone(), own_pages: self.mail.own_pages(item) },
        }
    }

    /// An `extra` that misses the agent's schema makes its own invoice wait, and the others go on.
    fn missed_extra(&self, item: &Item) -> Option<WaitReason> {
        let miss = self.rules.result_schema.as_ref()?.check_extra(&item.extra).err()?;
        let finding = Finding { cause: Cause::Mistyped, field: None, instead: None, remark: Some(miss.to_string()) };
        let path = miss.faults.first().map(|(path, _)| self.redactor.record(path).to_string());
        Some(WaitReason { path, ..WaitReason::of_finding(finding, self.redactor) })
    }
}

pub fn sender_of(email: &Email) -> Sender {
    match email.from.as_str() {
        "" if email.uploaded_by.is_some() => Sender::Upload,
        _ if email.lacks_from_header => Sender::Unverified,
        // A forger can cause an error, for example with signatures whose keys take too long to fetch.
        _ if matches!(email.authentication.dmarc, Verdict::Fail | Verdict::Error) => Sender::Unverified,
        address => Sender::Address(address.to_owned()),
    }
}
