//! The installation's own record, the states that keep servers from starting, and the roles of its nodes.

use super::{InstallationId, Sealed, string_enum};

/// The single row that holds the installation's id and the sealed keys that its nodes share.
pub struct Installation {
    pub id: InstallationId,
    /// The RSA key that signs tokens. A master key that opens it is the right one.
    pub signing_key: Sealed,
    pub authority: Sealed,
}

string_enum!(
    /// Why no server may start on a database.
    StartBlocker { Incomplete, Backup, Leaving, Moved }
);

string_enum!(
    /// Which parts of the service a node runs.
    #[derive(clap::ValueEnum, strum::EnumIter)]
    Role { All, Intake, Worker }
);

impl StartBlocker {
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Incomplete => "a `restore` or `migrate-store` into this database has not finished; run it again",
            Self::Backup => "this is a backup; `despacho restore` makes an installation of it",
            Self::Leaving => "a `migrate-store` out of this database has not finished; run it again",
            Self::Moved => "`migrate-store` has moved this installation; a server here would send its steps again",
        }
    }
}

impl Role {
    pub fn takes_mail(self) -> bool {
        self != Self::Worker
    }

    pub fn runs_jobs(self) -> bool {
        self != Self::Intake
    }
}
