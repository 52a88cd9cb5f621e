//! SQLite, with group commit: one thread runs every waiting transaction, then syncs once for them all.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::time::Duration;

use futures_util::FutureExt;
use rusqlite::config::DbConfig;
use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{Connection, ErrorCode, OpenFlags, ToSql, params_from_iter};
use tokio::sync::{Semaphore, oneshot};

use super::{ErasedWork, GENERATION, Result, Row, StoreError, Value, ValueKind, lock, replace_placeholders, volume};

const READERS: usize = 4;
const MAX_GROUP: usize = 256;
/// How long to wait for another process, such as a command run beside the server.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

#[cfg(test)]
thread_local!(pub static STEPS: std::cell::Cell<i64> = const { std::cell::Cell::new(0) });

/// An open SQLite database, with one writer thread and a pool of readers.
#[derive(Clone)]
pub struct Sqlite {
    writer: mpsc::Sender<QueuedWrite>,
    readers: Arc<ReaderPool>,
}

/// The pool of read-only connections, which limits how many reads run on threads of their own.
struct ReaderPool {
    path: PathBuf,
    idle: Mutex<Vec<Handle>>,
    permits: Arc<Semaphore>,
}

/// A write transaction that waits for the writer thread.
struct QueuedWrite {
    generation: Option<i64>,
    work: ErasedWork<Handle>,
    /// Receives whether the changes were kept, once the whole group has committed or failed.
    reply: oneshot::Sender<Result<bool>>,
}

impl Sqlite {
    pub fn open(path: &Path) -> Result<Self> {
        Self::open_with(path, "PRAGMA temp_store = MEMORY")
    }

    /// A migration sorts and rewrites whole tables, which must not be done in memory. It also waits as long as another
    /// process's migration may take, up to a day.
    pub fn open_for_migration(path: &Path) -> Result<Self> {
        Self::open_with(path, "PRAGMA temp_store = FILE; PRAGMA busy_timeout = 86400000")
    }

    fn open_with(path: &Path, settings: &str) -> Result<Self> {
        let handle = Handle::open(path, OpenFlags::default())?;
        handle.execute_script(settings)?;
        // With anything less than FULL, a power cut could lose the mark that says a step was sent.
        handle.execute_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
        // With rarer checkpoints, a page that many commits have changed is copied into the database less often.
        handle.execute_script("PRAGMA wal_autocheckpoint = 4000")?;
        // Otherwise what a purge erases, or any update replaces, would stay readable in the file's free space.
        handle.execute_script("PRAGMA secure_delete = ON")?;
        let (writer, waiting) = mpsc::channel();
        let file = path.to_owned();
        let spawned = std::thread::Builder::new().name("sqlite-writer".to_owned()).spawn(move || {
            while let Ok(first) = waiting.recv() {
                commit_group(&handle, std::iter::once(first).chain(waiting.try_iter()).take(MAX_GROUP));
                if handle.0.is_log_unwanted.load(Ordering::Relaxed) || !volume::has_room(&file, 0) {
                    handle.0.is_log_unwanted.store(handle.empty_log_if_unused().is_err(), Ordering::Relaxed);
                }
            }
        });
        spawned.map_err(|error| StoreError::Unavailable(error.to_string()))?;
        let readers =
            ReaderPool { path: path.to_owned(), idle: Mutex::default(), permits: Arc::new(Semaphore::new(READERS)) };
        Ok(Self { writer, readers: Arc::new(readers) })
    }

    pub async fn write(&self, generation: Option<i64>, work: ErasedWork<Handle>) -> Result<bool> {
        let (reply, outcome) = oneshot::channel();
        let stopped = || StoreError::Unavailable("the writer has stopped".to_owned());
        self.writer.send(QueuedWrite { generation, work, reply }).map_err(|_| stopped())?;
        outcome.await.map_err(|_| stopped())?
    }

    pub fn require_room(&self, bytes: u64) -> Result<()> {
        let why = "its disk is nearly full; delete mail, set --retention-days, or add room";
        volume::has_room(&self.readers.path, bytes).then_some(()).ok_or_else(|| StoreError::Unavailable(why.to_owned()))
    }

    pub async fn read(&self, work: ErasedWork<Handle>) -> Result<()> {
        let readers = self.readers.clone();
        let permit = readers.permits.clone().acquire_owned().await;
        let task = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            readers.read(work)
        });
        task.await.map_err(|error| StoreError::Unavailable(error.to_string()))?
    }

    pub fn read_on_this_thread(&self, work: ErasedWork<Handle>) -> Result<()> {
        self.readers.read(work)
    }
}

impl ReaderPool {
    fn read(&self, work: ErasedWork<Handle>) -> Result<()> {
        let idle = lock(&self.idle).pop();
        let handle = idle.map_or_else(|| Handle::open(&self.path, OpenFlags::SQLITE_OPEN_READ_ONLY), Ok)?;
        handle.execute("BEGIN", &[])?;
        let result = run(work, handle.clone()).map(drop);
        handle.execute("ROLLBACK", &[])?;
        lock(&self.idle).push(handle);
        result
    }
}

/// Opens the database so that closing it changes no file. It is opened read-only if there is a write-ahead log, which a
/// writable connection would checkpoint. Without a log it is opened writable, because a read-only connection would
/// leave a new, empty log behind.
pub fn open_untouched(path: &Path) -> Result<Handle> {
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    let has_log = Path::new(&log).exists();
    Handle::open(path, if has_log { OpenFlags::SQLITE_OPEN_READ_ONLY } else { OpenFlags::SQLITE_OPEN_READ_WRITE })
}

pub fn snapshot(path: &Path) -> Result<Handle> {
    let handle = open_untouched(path)?;
    // The `SELECT` is needed because a snapshot begins at the transaction's first read.
    handle.execute_script("BEGIN; SELECT 1 FROM sqlite_master WHERE FALSE").map(|()| handle)
}

pub fn in_memory(schema: &str) -> Result<Handle> {
    let handle = Handle::open(Path::new(":memory:"), OpenFlags::default())?;
    handle.execute_script(schema).map(|()| handle)
}

pub fn checkpoint_wal(path: &Path) -> Result<()> {
    Handle::open(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?.empty_log()
}

/// SQLite's queries never wait, so the work's future is ready the first time it is polled.
fn run(work: ErasedWork<Handle>, handle: Handle) -> Result<bool> {
    match catch_unwind(AssertUnwindSafe(|| work(handle).now_or_never())) {
        Ok(Some(has_succeeded)) => Ok(has_succeeded),
        Ok(None) => Err(StoreError::Defect("a transaction awaited something other than SQL".to_owned())),
        Err(_) => Err(StoreError::Defect("a transaction panicked".to_owned())),
    }
}

fn commit_group(handle: &Handle, transactions: impl Iterator<Item = QueuedWrite>) {
    let control = |sql| handle.execute(sql, &[]).map(drop);
    let mut group = control("BEGIN IMMEDIATE");
    let mut replies = Vec::new();
    for QueuedWrite { generation, work, reply } in transactions {
        // The group's first transaction gets no savepoint: a savepoint copies each page that is changed under it, and
        // there is no earlier work to protect.
        let is_first = replies.is_empty();
        if !is_first {
            group = group.and_then(|()| control("SAVEPOINT member"));
        }
        let is_kept =
            group.clone().and_then(|()| handle.require_generation(generation)).and_then(|()| run(work, handle.clone()));
        let ending: &[_] = match (is_first, matches!(is_kept, Ok(true))) {
            (true, true) => &[],
            (true, false) => &["ROLLBACK", "BEGIN IMMEDIATE"],
            (false, true) => &["RELEASE member"],
            (false, false) => &["ROLLBACK TO member", "RELEASE member"],
        };
        group = group.and_then(|()| handle.still_in_transaction());
        group = group.and_then(|()| ending.iter().copied().try_for_each(control));
        replies.push((reply, is_kept));
        if group.is_err() {
            break;
        }
    }
    let outcome = group.and_then(|()| handle.commit());
    if outcome.is_err() {
        // The rollback fails only if SQLite has rolled back already.
        let _ = control("ROLLBACK");
    }
    // A failed transaction's reply also waits for the commit, because its failure may rest on a row that the same group
    // then failed to store.
    for (reply, is_kept) in replies {
        let _ = reply.send(outcome.clone().and(is_kept));
    }
}

/// A shared handle on one SQLite connection.
#[derive(Clone)]
pub struct Handle(Arc<Shared>);

/// What all clones of a [`Handle`] share.
struct Shared {
    connection: Mutex<Connection>,
    /// The write-ahead log is to be emptied after the next commit at which no reader uses it.
    is_log_unwanted: AtomicBool,
}

impl Handle {
    fn open(path: &Path, flags: OpenFlags) -> Result<Self> {
        let connection = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.set_prepared_statement_cache_capacity(128);
        // Without the query planner stability guarantee, a statement is compiled again for each new value of its LIMIT,
        // or of a partial index's column.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        Ok(Self(Arc::new(Shared { connection: connection.into(), is_log_unwanted: false.into() })))
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        lock(&self.0.connection)
    }

    pub fn empty_log_soon(&self) {
        self.0.is_log_unwanted.store(true, Ordering::Relaxed);
    }

    /// Does not wait for readers, since a backup reads for long and every write would wait too.
    fn empty_log_if_unused(&self) -> Result<()> {
        self.connection().busy_timeout(Duration::ZERO)?;
        let outcome = self.empty_log();
        self.connection().busy_timeout(BUSY_TIMEOUT)?;
        outcome
    }

    fn empty_log(&self) -> Result<()> {
        match self.query("PRAGMA wal_checkpoint(TRUNCATE)", &[])?.pop().map(|mut row| row.take::<i64>()) {
            Some(Ok(0)) => Ok(()),
            _ => Err(StoreError::Unavailable("another process is using it".to_owned())),
        }
    }

    pub fn query(&self, sql: &str, args: &[Value]) -> Result<Vec<Row>> {
        let connection = self.connection();
        let mut statement = connection.prepare_cached(&to_sqlite_placeholders(sql))?;
        let width = statement.column_count();
        let rows = statement.query_map(params_from_iter(args), |row| {
            (0..width)
                .map(|column| row.get_ref(column).map(to_owned_value))
                .collect::<rusqlite::Result<_>>()
                .map(Row::new)
        })?;
        let rows = rows.collect::<rusqlite::Result<_>>()?;
        #[cfg(test)]
        STEPS.set(STEPS.get() + i64::from(statement.reset_status(rusqlite::StatementStatus::VmStep)));
        Ok(rows)
    }

    pub fn execute(&self, sql: &str, args: &[Value]) -> Result<u64> {
        Ok(self.connection().prepare_cached(&to_sqlite_placeholders(sql))?.execute(params_from_iter(args))? as u64)
    }

    pub fn execute_script(&self, sql: &str) -> Result<()> {
        Ok(self.connection().execute_batch(sql)?)
    }

    fn require_generation(&self, generation: Option<i64>) -> Result<()> {
        if generation.is_some()
            && self.query(GENERATION, &[])?.pop().map(|mut row| row.take()).transpose()? != generation
        {
            return Err(StoreError::Superseded);
        }
        Ok(())
    }

    /// On a full disk or an I/O error, SQLite may roll back the whole transaction by itself.
    fn still_in_transaction(&self) -> Result<()> {
        if self.connection().is_autocommit() {
            return Err(StoreError::Unavailable("the disk is full or failing".to_owned()));
        }
        Ok(())
    }

    fn commit(&self) -> Result<()> {
        self.connection().execute_batch("COMMIT").map_err(|error| match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => error.into(),
            _ => StoreError::Unconfirmed(error.to_string()),
        })
    }
}

/// Rewrites `$2` as `?2`, because SQLite treats `$2` as a name and numbers it by where it first appears.
fn to_sqlite_placeholders(sql: &str) -> String {
    replace_placeholders(sql, b'$', |after, out| {
        out.push(if after.starts_with(|next: char| next.is_ascii_digit()) { '?' } else { '$' });
    })
}

/// `None` for a real number. SQLite stores one in any column, but no column of ours may hold one.
fn to_owned_value(value: ValueRef) -> Option<Value> {
    match value {
        ValueRef::Null => Some(Value::Null(ValueKind::Text)),
        ValueRef::Integer(number) => Some(Value::Integer(number)),
        ValueRef::Text(text) => Some(Value::Text(encoding_rs::UTF_8.decode_without_bom_handling(text).0.into_owned())),
        ValueRef::Blob(bytes) => Some(Value::Bytes(bytes.to_vec())),
        ValueRef::Real(_) => None,
    }
}

impl ToSql for Value {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(ToSqlOutput::Borrowed(match self {
            Self::Null(_) => ValueRef::Null,
            Self::Integer(number) => ValueRef::Integer(*number),
            Self::Text(text) => ValueRef::Text(text.as_bytes()),
            Self::Bytes(bytes) => ValueRef::Blob(bytes),
        }))
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::{CannotOpen, DatabaseBusy, DatabaseLocked, DiskFull, OutOfMemory, ReadOnly, SystemIoFailure};
        use rusqlite::ffi::{SQLITE_CONSTRAINT_PRIMARYKEY, SQLITE_CONSTRAINT_UNIQUE};
        let message = error.to_string();
        let code = error.sqlite_error().map(|error| error.extended_code);
        let is_taken = matches!(code, Some(SQLITE_CONSTRAINT_UNIQUE | SQLITE_CONSTRAINT_PRIMARYKEY));
        match error.sqlite_error_code() {
            Some(ErrorCode::ConstraintViolation) if is_taken => {
                Self::Taken { field: message.rsplit('.').next().unwrap_or_default().to_owned() }
            }
            Some(CannotOpen | DatabaseBusy | DatabaseLocked | DiskFull | OutOfMemory | ReadOnly | SystemIoFailure) => {
                Self::Unavailable(message)
            }
            _ => Self::Defect(message),
        }
    }
}
