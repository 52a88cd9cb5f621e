//! Reads the fields of an SES notification.

use despacho_mail::{Summary, Verdict};
use serde::Deserialize;
use serde_json::{Value, json};

use super::NotificationError;
use crate::model::Authentication;
use crate::pipeline::ingest::envelope::SesReceipt;

/// The JSON that SES publishes about a message, which may hold the message or point to it in S3.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Notification {
    notification_type: String,
    #[serde(default)]
    mail: Value,
    #[serde(default)]
    receipt: Value,
    pub content: Option<String>,
}

impl Notification {
    /// Whether this is about received mail, since a topic may also carry notifications about sent mail.
    pub fn is_of_received_mail(&self) -> bool {
        self.notification_type == "Received"
    }

    pub fn is_for_setup(&self) -> bool {
        self.mail["messageId"] == "AMAZON_SES_SETUP_NOTIFICATION"
    }

    pub fn topic(&self) -> Option<&str> {
        self.receipt["action"]["topicArn"].as_str()
    }

    /// The S3 bucket and key of the message, if SES stored it there.
    pub fn object(&self) -> Option<(&str, &str)> {
        let action = &self.receipt["action"];
        action["bucketName"].as_str().zip(action["objectKey"].as_str())
    }

    /// The envelope's recipients. `mail.destination` is not used, since it comes from headers that the sender writes.
    pub fn recipients(&self) -> Result<Vec<String>, NotificationError> {
        let written = self.receipt["recipients"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let recipients: Vec<String> = written.map(str::to_lowercase).collect();
        if recipients.is_empty() {
            Err(NotificationError::Malformed("it names no recipient".to_owned()))
        } else {
            Ok(recipients)
        }
    }

    pub fn summary(&self) -> Summary {
        let text = |value: &Value| value.as_str().map(str::to_owned);
        Summary {
            from: text(&self.mail["source"]),
            subject: text(&self.mail["commonHeaders"]["subject"]),
            ..Summary::default()
        }
    }

    pub fn receipt(&self) -> Result<SesReceipt, NotificationError> {
        let id =
            self.mail["messageId"].as_str().ok_or(NotificationError::Malformed("it has no `messageId`".to_owned()))?;
        let verdict = |name: &str| match self.receipt[format!("{name}Verdict")]["status"].as_str() {
            Some("PASS") => Verdict::Pass,
            Some("FAIL") => Verdict::Fail,
            Some("PROCESSING_FAILED") => Verdict::Error,
            _ => Verdict::None,
        };
        // The recipients are left out, since some may be another workspace's.
        let mut metadata = json!({"messageId": id, "source": self.mail["source"], "timestamp": self.mail["timestamp"]});
        let findings = self.receipt.as_object().into_iter().flatten();
        for (name, finding) in findings.filter(|(name, _)| name.ends_with("Verdict") || *name == "dmarcPolicy") {
            metadata[name] = finding.clone();
        }
        Ok(SesReceipt {
            delivery_key: format!("ses {id}"),
            mail_from: self.mail["source"].as_str().unwrap_or_default().to_owned(),
            arrived_at: self.mail["timestamp"].as_str().and_then(|time| time.parse().ok()),
            authentication: Authentication { spf: verdict("spf"), dkim: verdict("dkim"), dmarc: verdict("dmarc") },
            spam: verdict("spam"),
            virus: verdict("virus"),
            metadata: serde_json::from_str(&metadata.to_string())?,
        })
    }
}
