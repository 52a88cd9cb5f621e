//! Migrations, and the generation number that stops a process from writing to data that has changed under it.

mod implied_keys;

use super::db::{Db, GENERATION, Result, StoreError, Tx, args};

/// The SQL that takes a database from one storage format to the next.
/// Both texts must leave the same tables and columns.
pub(super) struct Migration {
    pub sqlite: &'static str,
    pub postgres: &'static str,
}

impl Migration {
    const fn for_both(sql: &'static str) -> Self {
        Self { sqlite: sql, postgres: sql }
    }
}

/// Once released, a migration is never edited.
pub(super) const MIGRATIONS: [Migration; 2] = [
    Migration::for_both(include_str!("../../../migrations/001_initial.sql")),
    Migration {
        sqlite: include_str!("../../../migrations/002_booking.sql"),
        postgres: concat!(
            include_str!("../../../migrations/002_booking.sql"),
            include_str!("../../../migrations/002_booking.postgres.sql")
        ),
    },
];

pub const FORMAT: usize = MIGRATIONS.len();

/// The name of the lock under which nodes that start together take turns.
const LOCK: &str = "migrations";

/// How far one part of a migration has come.
#[derive(Clone, Copy)]
pub struct Progress {
    pub part: &'static str,
    pub done: usize,
    pub total: usize,
}

/// Is told of a migration's progress.
pub type OnProgress<'a> = &'a (dyn Fn(Progress) + Sync);

/// How many migrations the database has had.
pub async fn format(db: &Db) -> Result<usize> {
    let tables = db.dialect(
        "SELECT COUNT(*) FROM sqlite_master WHERE name = 'migrations'",
        "SELECT COUNT(to_regclass('migrations'))",
    );
    if db.first(tables, args![]).await? == Some((0i64,)) {
        return Ok(0);
    }
    Ok(db.first("SELECT COUNT(*) FROM migrations", args![]).await?.map_or(0, |(count,)| count))
}

/// Returns the database's format, and fails if it is newer than this release knows.
pub async fn check(db: &Db) -> Result<usize> {
    check_against(db, FORMAT).await
}

async fn check_against(db: &Db, known: usize) -> Result<usize> {
    let found = format(db).await?;
    if found > known {
        let why = format!("it is in storage format {found}, written by a newer Despacho; this one reads up to {known}");
        return Err(StoreError::Defect(why));
    }
    Ok(found)
}

/// Waits until no other process is migrating, however long that takes. SQLite's transaction has waited for that already.
pub async fn wait_for_turn(tx: &Tx) -> Result<()> {
    tx.execute_script(tx.dialect("", &format!("SELECT pg_advisory_xact_lock(hashtextextended('{LOCK}', 0))"))).await
}

/// Brings the database to this release's format.
pub async fn migrate(tx: &Tx) -> Result<()> {
    migrate_with_progress(tx, &|_| ()).await
}

pub async fn migrate_with_progress(tx: &Tx, on_progress: OnProgress<'_>) -> Result<()> {
    apply(tx, &MIGRATIONS, on_progress).await
}

pub(super) async fn apply(tx: &Tx, migrations: &[Migration], on_progress: OnProgress<'_>) -> Result<()> {
    tx.lock_name(LOCK).await?;
    tx.execute_script("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY, applied_at BIGINT NOT NULL)")
        .await?;
    let applied = check_against(tx, migrations.len()).await?;
    if applied == migrations.len() {
        return Ok(());
    }
    for (version, migration) in (applied + 1..).zip(&migrations[applied..]) {
        // The "C" collation makes text sort by its bytes on both databases, whatever locale PostgreSQL was set up with.
        let postgres = migration.postgres.replace(" TEXT", " TEXT COLLATE \"C\"");
        // Each statement ends its line, and no comment ends in a semicolon.
        let statements = Vec::from_iter(tx.dialect(migration.sqlite, &postgres).split_inclusive(";\n"));
        for (done, statement) in statements.iter().enumerate() {
            on_progress(Progress { part: "changing the tables", done, total: statements.len() });
            tx.execute_script(statement).await?;
        }
        if version == implied_keys::FORMAT {
            implied_keys::add_all(tx, on_progress).await?;
        }
        tx.execute("INSERT INTO migrations VALUES ($1, $2)", args![version, tx.now()]).await?;
    }
    // SQLite's log has grown to the size of all that was rewritten.
    if applied > 0 {
        tx.erase_old_copies();
    }
    // A node of an older release that is still running would ignore the rules that it does not know. With a new
    // generation its next write is refused, and it exits.
    begin_generation(tx).await
}

pub async fn generation(db: &Db) -> Result<i64> {
    Ok(db.first(GENERATION, args![]).await?.map_or(0, |(generation,)| generation))
}

/// Raises the generation, after which no process that already has the installation open can write to it.
pub async fn begin_generation(tx: &Tx) -> Result<()> {
    tx.execute("UPDATE installation SET generation = generation + 1", args![]).await.map(drop)
}
