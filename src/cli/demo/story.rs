//! What the demo does, mail by mail.

use std::net::SocketAddr;

use super::progress::ProgressPrinter;
use super::sample::{self, Sample, Samples};
use crate::actions::Actor;
use crate::actions::runs::approvals::{self, ApproveRequest};
use crate::cli::output::{print, print_field};

/// Mails the samples to the running service, and tells what becomes of each.
pub struct Story<'a> {
    pub actor: &'a Actor,
    pub samples: &'a Samples,
    pub smtp_address: SocketAddr,
    pub recipient: &'a str,
    pub progress: ProgressPrinter,
}

impl Story<'_> {
    /// Only a person's approval makes a supplier known, so the demo gives one.
    pub async fn book_two(&mut self) -> anyhow::Result<()> {
        self.mail("A supplier's first invoice always waits for a person.", &self.samples.first).await?;
        if let Some(run) = self.progress.newest_waiting_run().await? {
            let note = Some("The demo approved this for you.".to_owned());
            approvals::approve(self.actor, run.id.to_string(), ApproveRequest { note, ..Default::default() }).await?;
            print_field(
                "approved",
                "the demo approves it for you, which makes its supplier, account and sender known",
            )?;
            self.progress.follow_next_email().await?;
        }
        self.mail("The next one is an e-invoice, which needs neither a model nor a person.", &self.samples.e_invoice)
            .await
    }

    /// A real model cannot be made to misread, so only the scripted one gets that sample.
    pub async fn hold_doubtful_ones(&mut self, is_scripted: bool) -> anyhow::Result<()> {
        if is_scripted {
            self.mail("The model swaps two digits of this one's total.", &self.samples.misread).await?;
        }
        self.mail("This one asks for payment to another bank account.", &self.samples.other_account).await
    }

    pub async fn reject_one_and_fail_one(&mut self) -> anyhow::Result<()> {
        self.mail("This one comes from a look-alike domain, which a filter lists.", &self.samples.look_alike).await?;
        self.mail("The ERP refuses this one's PDF the first time.", &self.samples.refused_once).await
    }

    async fn mail(&mut self, heading: &str, sample: &Sample) -> anyhow::Result<()> {
        print(format_args!("\n{heading}"))?;
        sample::send(self.smtp_address, self.recipient, sample).await?;
        self.progress.follow_next_email().await
    }
}
