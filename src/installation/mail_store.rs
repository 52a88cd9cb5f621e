//! Opens the folder or bucket that holds the raw mail, and checks that it is this installation's.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use url::Url;

use super::{MAIL_FOLDER, make_private_folder};
use crate::blobs::{self, Blobs};
use crate::egress::Egress;
use crate::model::MailStoreId;
use crate::store::{Store, Tx, installation};

/// The region that S3 and compatible stores assume when none is given.
const DEFAULT_REGION: &str = "us-east-1";

/// The operator's settings for the folder or S3 bucket where raw mail is kept.
pub struct MailStoreConfig {
    pub data_dir: PathBuf,
    /// `None` for a folder in the data directory.
    pub url: Option<Url>,
    pub aws_ambient_credentials: bool,
}

/// What a process does with raw mail.
/// Only a process that stores mail assigns a mail store to a new installation.
#[derive(Clone, Copy)]
pub enum MailStoreAccess {
    /// The process touches no raw mail, and so needs no `--blob-url`.
    None,
    Reads,
    Stores,
}

impl MailStoreConfig {
    /// Opens the installation's own mail store, and refuses any other.
    pub async fn open(&self, store: &Store, egress: &Egress, mail_access: MailStoreAccess) -> Result<Blobs> {
        match mail_access {
            MailStoreAccess::None => Blobs::in_folder(&self.data_dir),
            MailStoreAccess::Reads => {
                let id = store.read(|db| async move { installation::mail_store(&db).await }).await?;
                verify_mail_store(self.connect(egress)?, id).await
            }
            MailStoreAccess::Stores => assign_or_verify(store, self.connect(egress)?).await,
        }
    }

    /// Opens the mail store without checking whose it is.
    pub fn connect(&self, egress: &Egress) -> Result<Blobs> {
        match &self.url {
            Some(url) => self.connect_to(url, egress).context("cannot use --blob-url"),
            None => folder(&self.data_dir.join(MAIL_FOLDER)),
        }
    }

    /// Opens another mail store with the same credentials.
    pub fn connect_to(&self, url: &Url, egress: &Egress) -> Result<Blobs> {
        match (url.scheme(), url.host_str(), url.to_file_path()) {
            ("s3", Some(bucket), _) => {
                let aws = egress.aws(self.aws_ambient_credentials)?;
                Blobs::in_bucket(aws.bucket(bucket, aws.region.as_deref().unwrap_or(DEFAULT_REGION))?, url.path())
            }
            ("file", _, Ok(path)) => folder(&path),
            _ => bail!("it must be s3://bucket/prefix or file:///path"),
        }
    }
}

fn folder(path: &Path) -> Result<Blobs> {
    make_private_folder(path)?;
    Blobs::in_folder(path)
}

/// Marks the first mail store that an installation uses as its own, and refuses any other after that, because a node
/// with another store would find no mail there.
async fn assign_or_verify(store: &Store, blobs: Blobs) -> Result<Blobs> {
    if let Some(id) = store.read(|db| async move { installation::mail_store(&db).await }).await? {
        return verify_mail_store(blobs, Some(id)).await;
    }
    let candidate = blobs.mark().await?;
    let choose = move |tx: Tx| async move {
        tx.lock_name("mail store").await?;
        let id = installation::mail_store(&tx).await?.unwrap_or(candidate);
        installation::set_mail_store(&tx, id).await.map(|()| id)
    };
    let id = store.write(choose).await?;
    if id != candidate {
        blobs.delete(&blobs::marker_key(candidate)).await?;
    }
    verify_mail_store(blobs, Some(id)).await
}

/// Refuses a mail store that lacks the marker file for that id. Without an id, any store is accepted.
pub(super) async fn verify_mail_store(blobs: Blobs, id: Option<MailStoreId>) -> Result<Blobs> {
    let Some(id) = id else { return Ok(blobs) };
    let blobs = blobs.with_marker(id);
    ensure!(
        blobs.is_marked().await?,
        "this is not the installation's mail store: give the --blob-url or --data-dir that the server has. If that is \
        lost for good, make a file named {} in this one",
        blobs::marker_key(id)
    );
    Ok(blobs)
}
