//! Verifies and unwraps SNS messages.
//!
//! Any AWS customer can have a message signed, so the topic is checked first and decides the one host that the
//! certificate may come from.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use aws_lc_rs::signature::{
    RSA_PKCS1_2048_8192_SHA1_FOR_LEGACY_USE_ONLY, RSA_PKCS1_2048_8192_SHA256, UnparsedPublicKey,
};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bytes::Bytes;
use serde_json::Value;
use url::Url;

use super::NotificationError;
use crate::egress::Aws;

const SIGNED_IN_NOTIFICATION: &[&str] = &["Message", "MessageId", "Subject", "Timestamp", "TopicArn", "Type"];
const SIGNED_IN_CONFIRMATION: &[&str] =
    &["Message", "MessageId", "SubscribeURL", "Timestamp", "Token", "TopicArn", "Type"];

/// An SNS topic that the operator trusts, with the regional host that its URLs must be on.
#[derive(Debug, Clone)]
pub struct Topic {
    arn: String,
    pub region: String,
    host: String,
}

impl FromStr for Topic {
    type Err = &'static str;

    fn from_str(arn: &str) -> Result<Self, Self::Err> {
        let ["arn", partition, "sns", region, _account, _name] = arn.split(':').collect::<Vec<_>>()[..] else {
            return Err("expected a topic such as arn:aws:sns:eu-west-1:123456789012:mail");
        };
        let host = format!("sns.{region}.amazonaws.com{}", if partition == "aws-cn" { ".cn" } else { "" });
        Ok(Self { arn: arn.to_owned(), region: region.to_owned(), host })
    }
}

impl Topic {
    fn url_on_own_host(&self, value: &Value) -> Option<Url> {
        let url: Url = value.as_str()?.parse().ok()?;
        (url.scheme() == "https" && url.authority() == self.host).then_some(url)
    }

    fn certificate_url(&self, value: &Value) -> Option<Url> {
        let url = self.url_on_own_host(value)?;
        let name = url.path().strip_prefix("/SimpleNotificationService-")?.strip_suffix(".pem")?;
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        (is_plain && url.query().is_none() && url.fragment().is_none()).then_some(url)
    }
}

/// A verifier of SNS messages that accepts only the configured topics.
pub struct Sns {
    aws: Aws,
    topics: Vec<Topic>,
    /// The signing keys by certificate URL. Only keys that AWS really served are added, so the map stays small.
    keys: Mutex<HashMap<Url, Vec<u8>>>,
}

impl Sns {
    pub fn new(aws: Aws, topics: Vec<Topic>) -> Self {
        Self { aws, topics, keys: Mutex::default() }
    }

    pub fn has_topics(&self) -> bool {
        !self.topics.is_empty()
    }

    pub fn topic(&self, arn: Option<&str>) -> Result<&Topic, NotificationError> {
        let known = self.topics.iter().find(|topic| Some(topic.arn.as_str()) == arn);
        known.ok_or(NotificationError::Untrusted("--ses-topic does not name its topic"))
    }

    /// Verifies an SNS envelope and returns its message. A subscription request is confirmed, and returns `None`.
    pub async fn open(&self, body: &[u8]) -> Result<Option<String>, NotificationError> {
        let mut envelope: Value = serde_json::from_slice(body)?;
        let topic = self.topic(envelope["TopicArn"].as_str())?;
        self.verify(&envelope, topic).await?;
        if envelope["Type"] == "SubscriptionConfirmation" {
            let url = topic
                .url_on_own_host(&envelope["SubscribeURL"])
                .ok_or(NotificationError::Untrusted("SubscribeURL is not its topic's"))?;
            self.fetch(&url, topic).await?;
            tracing::info!(topic = topic.arn, "the SNS subscription is confirmed");
        }
        Ok(match envelope["Message"].take() {
            Value::String(message) if envelope["Type"] == "Notification" => Some(message),
            _ => None,
        })
    }

    async fn verify(&self, envelope: &Value, topic: &Topic) -> Result<(), NotificationError> {
        let algorithm = match envelope["SignatureVersion"].as_str() {
            Some("1") => &RSA_PKCS1_2048_8192_SHA1_FOR_LEGACY_USE_ONLY,
            Some("2") => &RSA_PKCS1_2048_8192_SHA256,
            _ => return Err(NotificationError::Untrusted("it has no signature of version 1 or 2")),
        };
        let url = topic.certificate_url(&envelope["SigningCertURL"]);
        let key = self
            .key(url.ok_or(NotificationError::Untrusted("its certificate is not on its topic's host"))?, topic)
            .await?;
        let names = if envelope["Type"] == "Notification" { SIGNED_IN_NOTIFICATION } else { SIGNED_IN_CONFIRMATION };
        let signed: String =
            names.iter().filter_map(|name| Some(format!("{name}\n{}\n", envelope[name].as_str()?))).collect();
        let signature = BASE64_STANDARD.decode(envelope["Signature"].as_str().unwrap_or_default()).unwrap_or_default();
        let verdict = UnparsedPublicKey::new(algorithm, key).verify(signed.as_bytes(), &signature);
        verdict.map_err(|_| NotificationError::Untrusted("its signature is wrong"))
    }

    async fn key(&self, url: Url, topic: &Topic) -> Result<Vec<u8>, NotificationError> {
        let keys = || self.keys.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(key) = keys().get(&url) {
            return Ok(key.clone());
        }
        let key = public_key(&self.fetch(&url, topic).await?)
            .ok_or(NotificationError::Untrusted("its certificate cannot be read"))?;
        keys().insert(url, key.clone());
        Ok(key)
    }

    async fn fetch(&self, url: &Url, topic: &Topic) -> Result<Bytes, NotificationError> {
        match self.aws.get_from_sns(url, &topic.region).await {
            Ok((status, body)) if status.is_success() => Ok(body),
            Ok((status, _)) if matches!(status.as_u16(), 400..=404) => {
                Err(NotificationError::Untrusted("SNS does not know its URL"))
            }
            Ok((status, _)) => Err(NotificationError::Transient(format!("SNS answered {status}"))),
            Err(error) => Err(NotificationError::Transient(format!("SNS cannot be reached: {}", error.root_cause()))),
        }
    }
}

fn public_key(pem: &[u8]) -> Option<Vec<u8>> {
    let (_, pem) = x509_parser::pem::parse_x509_pem(pem).ok()?;
    Some(pem.parse_x509().ok()?.public_key().subject_public_key.data.to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_certificate_comes_only_from_the_topics_own_regional_host() {
        let topic: Topic = "arn:aws:sns:eu-west-1:1:mail".parse().unwrap();
        let good = "https://sns.eu-west-1.amazonaws.com/SimpleNotificationService-ab12.pem";
        assert!(topic.certificate_url(&good.into()).is_some());
        for (part, forged) in [
            ("https", "http"),
            ("eu-west-1", "us-east-1"),
            ("eu-west-1", "s3-eu-west-1"),
            ("sns.", "a@sns."),
            (".com", ".com.example"),
            (".com", ".com:8443"),
            ("ab12", "a/b"),
            (".pem", ".pem?Action=Publish"),
        ] {
            assert!(topic.certificate_url(&good.replace(part, forged).into()).is_none(), "{forged}");
        }
    }
}
