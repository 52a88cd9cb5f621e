//! The flags of `serve` for Amazon SES.

use std::sync::Arc;

use anyhow::{Context, ensure};
use url::Url;

use crate::egress::Aws;
use crate::intake::ses::sqs::Queue;
use crate::intake::ses::{Ses, Sns, Topic};
use crate::services::Services;

/// The flags that name the SNS topics, SQS queue and S3 bucket through which SES delivers mail.
#[derive(clap::Args)]
#[command(next_help_heading = "Amazon SES")]
pub struct SesOptions {
    /// An SNS topic whose notifications are trusted, at /inbound/ses or in the queue. Repeatable
    #[arg(long, value_name = "ARN", value_delimiter = ',')]
    ses_topic: Vec<Topic>,
    /// An SQS queue to read notifications from
    #[arg(long, value_name = "URL")]
    ses_queue: Option<Url>,
    /// The only S3 bucket that messages are read from
    #[arg(long, value_name = "NAME")]
    ses_bucket: Option<String>,
}

impl SesOptions {
    /// Builds the SES receiver and the queue to poll. Each is `None` if the flags do not ask for it.
    pub fn open(
        self,
        services: &Arc<Services>,
        may_use_ambient: bool,
    ) -> anyhow::Result<(Option<Arc<Ses>>, Option<Queue>)> {
        if self.ses_topic.is_empty() && self.ses_queue.is_none() {
            ensure!(self.ses_bucket.is_none(), "--ses-bucket needs --ses-topic or --ses-queue");
            return Ok((None, None));
        }
        let aws: Aws = services.egress.aws(may_use_ambient)?;
        let queue_region =
            self.ses_queue.as_ref().and_then(|url| url.host_str()?.strip_prefix("sqs.")?.split('.').next());
        let region = queue_region.or(self.ses_topic.first().map(|topic| &*topic.region)).or(aws.region.as_deref());
        let region = region.context("--ses-queue names no region: set AWS_REGION")?.to_owned();
        let open_bucket = |name: String| {
            let store =
                aws.bucket(&name, aws.region.as_deref().unwrap_or(&region)).context("cannot use --ses-bucket")?;
            anyhow::Ok((name, store))
        };
        let bucket = self.ses_bucket.map(open_bucket).transpose()?;
        if self.ses_queue.is_some() {
            aws.credentials().context("cannot use --ses-queue")?;
        }
        let ses = Ses { services: services.clone(), sns: Sns::new(aws.clone(), self.ses_topic), bucket };
        Ok((Some(Arc::new(ses)), self.ses_queue.map(|url| Queue { aws, url, region })))
    }
}
