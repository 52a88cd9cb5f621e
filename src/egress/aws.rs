//! Requests to AWS. Only the operator chooses where they go, so they are outside the address guard.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use bytes::Bytes;
use object_store::aws::{AmazonS3, AmazonS3Builder, AwsAuthorizer, AwsCredential, AwsCredentialProvider};
use object_store::client::{HttpClient, HttpConnector, HttpRequestBody};
use object_store::{ClientOptions, RetryConfig, StaticCredentialProvider};
use url::{Position, Url};

/// The time limit for a request, which must be longer than SQS holds a long poll.
const DEADLINE: Duration = Duration::from_secs(40);

/// A client for S3, SQS and SNS, with the operator's credentials and region.
#[derive(Clone)]
pub struct Aws {
    client: reqwest::Client,
    /// `AWS_ENDPOINT_URL`, which gets every request.
    endpoint: Option<Url>,
    credentials: Option<AwsCredentialProvider>,
    pub region: Option<String>,
}

impl Aws {
    /// Reads the `AWS_*` variables. The library looks for credentials only if `may_use_ambient` is set, because without
    /// keys it would go on to the instance metadata address.
    pub fn from_variables(client: reqwest::Client, may_use_ambient: bool) -> anyhow::Result<Self> {
        let variable =
            |name| std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty());
        let credentials: Option<AwsCredentialProvider> =
            match variable("AWS_ACCESS_KEY_ID").zip(variable("AWS_SECRET_ACCESS_KEY")) {
                Some((key_id, secret_key)) => {
                    let keys = AwsCredential { key_id, secret_key, token: variable("AWS_SESSION_TOKEN") };
                    Some(Arc::new(StaticCredentialProvider::new(keys)))
                }
                None if may_use_ambient => {
                    Some(AmazonS3Builder::from_env().with_bucket_name("any").build()?.credentials().clone())
                }
                None => None,
            };
        let endpoint =
            variable("AWS_ENDPOINT_URL").map(|url| url.parse()).transpose().context("AWS_ENDPOINT_URL is not a URL")?;
        Ok(Self { client, endpoint, credentials, region: variable("AWS_REGION").or(variable("AWS_DEFAULT_REGION")) })
    }

    pub fn credentials(&self) -> anyhow::Result<&AwsCredentialProvider> {
        self.credentials
            .as_ref()
            .context("set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or give --aws-ambient-credentials")
    }

    pub fn bucket(&self, name: &str, region: &str) -> anyhow::Result<AmazonS3> {
        let retry = RetryConfig { max_retries: 2, retry_timeout: Duration::from_secs(10), ..RetryConfig::default() };
        let mut builder = AmazonS3Builder::new()
            .with_bucket_name(name)
            .with_region(region)
            .with_credentials(self.credentials()?.clone())
            .with_http_connector(SharedClientConnector(self.client.clone()))
            // Some stores lack the request that deletes in bulk, or refuse its checksum.
            .with_disable_bulk_delete(true)
            .with_retry(retry);
        if let Some(endpoint) = &self.endpoint {
            builder = builder.with_endpoint(endpoint.as_str().trim_end_matches('/')).with_allow_http(true);
        }
        Ok(builder.build()?)
    }

    /// Fetches a public SNS URL. The request is signed only for `AWS_ENDPOINT_URL`, because an emulator serves every
    /// service at one address and tells them apart by the signature.
    pub async fn get_from_sns(&self, url: &Url, region: &str) -> anyhow::Result<(http::StatusCode, Bytes)> {
        let request = http::Request::get(self.effective_url(url)).body(HttpRequestBody::empty())?;
        let is_signed = self.endpoint.is_some() && self.credentials.is_some();
        self.send(if is_signed { self.sign(request, "sns", region).await? } else { request }).await
    }

    pub async fn call_sqs(
        &self,
        queue: &Url,
        region: &str,
        action: &str,
        mut input: serde_json::Value,
    ) -> anyhow::Result<Bytes> {
        input["QueueUrl"] = queue.as_str().into();
        let request = http::Request::post(self.effective_url(&queue.join("/")?))
            .header("content-type", "application/x-amz-json-1.0")
            .header("x-amz-target", format!("AmazonSQS.{action}"))
            .body(input.to_string().into())?;
        let (status, body) = self.send(self.sign(request, "sqs", region).await?).await?;
        // Only the error's type is reported, because the rest can repeat the signed request, session token included.
        let kind = || serde_json::from_slice::<serde_json::Value>(&body).unwrap_or_default()["__type"].take();
        anyhow::ensure!(status.is_success(), "SQS answered {action} with {status}: {}", kind());
        Ok(body)
    }

    fn effective_url(&self, url: &Url) -> String {
        match &self.endpoint {
            Some(endpoint) => [endpoint.as_str().trim_end_matches('/'), &url[Position::BeforePath..]].concat(),
            None => url.to_string(),
        }
    }

    async fn sign(&self, mut request: Request, service: &str, region: &str) -> anyhow::Result<Request> {
        let credential = self.credentials()?.get_credential().await?;
        AwsAuthorizer::new(&credential, service, region).try_authorize(&mut request, None)?;
        Ok(request)
    }

    async fn send(&self, request: Request) -> anyhow::Result<(http::StatusCode, Bytes)> {
        let exchange = async {
            let response = HttpClient::new(self.client.clone()).execute(request).await?;
            Ok((response.status(), response.into_body().bytes().await?))
        };
        tokio::time::timeout(DEADLINE, exchange).await.context("AWS did not answer")?
    }
}

/// An HTTP request in the form that the AWS signer takes.
type Request = http::Request<HttpRequestBody>;

/// A connector that gives S3 our HTTP client, so that it has the same TLS roots and resolver, and no proxy.
#[derive(Debug)]
struct SharedClientConnector(reqwest::Client);

impl HttpConnector for SharedClientConnector {
    fn connect(&self, _: &ClientOptions) -> object_store::Result<HttpClient> {
        Ok(HttpClient::new(self.0.clone()))
    }
}
