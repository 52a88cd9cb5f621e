//! One way to run SQL on SQLite and on PostgreSQL.
//!
//! A transaction is a closure that awaits nothing but its own queries. Parameters are `$1`, `$2`, …, and values are
//! 64-bit integers, text or bytes.

mod batch;
mod error;
mod placeholders;
mod pool;
mod postgres;
mod recent;
mod sqlite;
mod value;
mod volume;
mod wakers;

use std::ops::Deref;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use secrecy::SecretString;

pub use self::batch::Write;
pub use self::error::{Result, StoreError};
pub(super) use self::placeholders::replace_placeholders;
use self::recent::RecentRows;
pub(super) use self::value::args;
pub use self::value::{Column, FromRow, Row, Value, ValueKind};
pub use self::wakers::JobKind;
use self::wakers::{Subscription, Wakers};
use crate::metrics::METRICS;
use crate::model::Timestamp;

/// Each connection is a process of the database with caches of its own, so a few busy ones cost it less than many.
pub const DEFAULT_CONNECTIONS: u32 = 8;

pub(super) const GENERATION: &str = "SELECT generation FROM installation";

/// Where the database is: the path of an SQLite file or the URL of a PostgreSQL database.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres { url: SecretString, max_connections: u32 },
}

impl Location {
    pub fn postgres(url: SecretString) -> Self {
        Self::Postgres { url, max_connections: DEFAULT_CONNECTIONS }
    }
}

/// The shared handle on the database, which runs reads and write transactions.
#[derive(Clone)]
pub struct Store {
    backend: Backend,
    wakers: Arc<Wakers>,
    recent_rows: Arc<RecentRows>,
    generation: Option<i64>,
}

/// The database driver behind a [`Store`].
#[derive(Clone)]
enum Backend {
    Sqlite(sqlite::Sqlite),
    Postgres(postgres::Postgres),
}

impl Store {
    pub async fn open(location: &Location) -> Result<Self> {
        let backend = match location {
            Location::Sqlite(path) => Backend::Sqlite(sqlite::Sqlite::open(path)?),
            Location::Postgres { url, max_connections } => {
                Backend::Postgres(postgres::Postgres::connect(url, *max_connections).await?)
            }
        };
        Ok(Self::on(backend))
    }

    /// Opens the database for one transaction that may rewrite all of it.
    pub async fn open_for_migration(location: &Location) -> Result<Self> {
        match location {
            Location::Sqlite(path) => Ok(Self::on(Backend::Sqlite(sqlite::Sqlite::open_for_migration(path)?))),
            Location::Postgres { .. } => Self::open(location).await,
        }
    }

    fn on(backend: Backend) -> Self {
        Self { backend, wakers: Arc::default(), recent_rows: Arc::default(), generation: None }
    }

    /// A store that refuses every write once the installation's generation differs from this one.
    pub fn with_generation(self, generation: i64) -> Self {
        Self { generation: Some(generation), ..self }
    }

    /// Reads without creating or changing any file. `None` if there is no database yet.
    pub async fn peek<T, Fut>(location: &Location, work: impl FnOnce(Db) -> Fut + Send + 'static) -> Result<Option<T>>
    where
        Fut: Future<Output = Result<T>> + Send + 'static,
        T: Send + 'static,
    {
        match location {
            Location::Sqlite(path) if !path.exists() => Ok(None),
            Location::Sqlite(path) => work(Db(Connection::Sqlite(sqlite::open_untouched(path)?))).await.map(Some),
            Location::Postgres { .. } => Self::open(location).await?.read(work).await.map(Some),
        }
    }

    pub async fn read<T, E, Fut>(&self, work: impl FnOnce(Db) -> Fut + Send + 'static) -> Result<T, E>
    where
        Fut: Future<Output = Result<T, E>> + Send + 'static,
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        let (work, outcome) = erase(work);
        take_outcome(self.run_read(work).await, &outcome)
    }

    /// Like [`read`](Self::read), for work that only finds a few settings or new rows by their keys. Those are in
    /// memory, so on SQLite the work takes less time than handing it to another thread would.
    pub async fn read_briefly<T, E, Fut>(&self, work: impl FnOnce(Db) -> Fut + Send + 'static) -> Result<T, E>
    where
        Fut: Future<Output = Result<T, E>> + Send + 'static,
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        let (work, outcome) = erase(work);
        let ran = match &self.backend {
            Backend::Sqlite(sqlite) => {
                sqlite.read_on_this_thread(Box::new(|handle| work(Db(Connection::Sqlite(handle)))))
            }
            Backend::Postgres(_) => self.run_read(work).await,
        };
        take_outcome(ran, &outcome)
    }

    /// Commits if the work succeeds, and returns once that is on disk.
    pub async fn write<T, E, Fut>(&self, work: impl FnOnce(Tx) -> Fut + Send + 'static) -> Result<T, E>
    where
        Fut: Future<Output = Result<T, E>> + Send + 'static,
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        let (work, outcome) = erase(work);
        take_outcome(self.run_write(work).await, &outcome)
    }

    /// Retries a write until the database is available, for a worker that holds a result it must not lose. The work may
    /// run again after a commit whose answer was lost, so it has to check its claim first.
    pub async fn write_until_available<T, Fut>(
        &self,
        work: impl FnOnce(Tx) -> Fut + Clone + Send + 'static,
    ) -> Result<T>
    where
        Fut: Future<Output = Result<T>> + Send + 'static,
        T: Send + 'static,
    {
        let mut pause = Duration::from_millis(100);
        loop {
            match self.write(work.clone()).await {
                Err(error) if error.is_transient() => tracing::warn!(%error, "waiting to store a result"),
                outcome => return outcome,
            }
            tokio::time::sleep(pause).await;
            pause = (pause * 2).min(Duration::from_secs(2));
        }
    }

    fn run_read(&self, work: ErasedWork<Db>) -> BoxFuture<'_, Result<()>> {
        Box::pin(async move {
            match &self.backend {
                Backend::Sqlite(sqlite) => sqlite.read(Box::new(|handle| work(Db(Connection::Sqlite(handle))))).await,
                Backend::Postgres(postgres) => {
                    work(Db(Connection::Postgres(Box::pin(postgres.acquire()).await?))).await;
                    Ok(())
                }
            }
        })
    }

    fn run_write(&self, work: ErasedWork<Tx>) -> BoxFuture<'_, Result<()>> {
        let after_commit = Arc::new(Mutex::new(AfterCommit::default()));
        let begin = {
            let (after_commit, recent_rows) = (after_commit.clone(), self.recent_rows.clone());
            move |connection, now| work(Tx { db: Db(connection), now, after_commit, recent_rows })
        };
        Box::pin(async move {
            let is_committed = match &self.backend {
                Backend::Sqlite(sqlite) => {
                    sqlite
                        .write(self.generation, Box::new(|handle| begin(Connection::Sqlite(handle), Timestamp::now())))
                        .await?
                }
                Backend::Postgres(postgres) => {
                    let (handle, now) = Box::pin(postgres.begin(self.generation)).await?;
                    let has_succeeded = begin(Connection::Postgres(handle.clone()), now).await;
                    let for_other_nodes = self.wakers.without_subscriber(lock(&after_commit).kinds_to_wake);
                    if has_succeeded {
                        Box::pin(handle.commit(for_other_nodes)).await?
                    } else {
                        Box::pin(handle.roll_back()).await
                    }
                    has_succeeded
                }
            };
            if is_committed {
                let AfterCommit { kinds_to_wake, callbacks } = std::mem::take(&mut *lock(&after_commit));
                self.wakers.wake(kinds_to_wake);
                callbacks.into_iter().for_each(|callback| callback());
            }
            Ok(())
        })
    }

    /// Commits the writes in a single exchange with PostgreSQL, if the write `guard` changes a row. That is given the
    /// database's time as `{now}`. False means that the caller has to use a transaction, as always on SQLite.
    pub(super) async fn try_write_guarded(&self, guard: Write, others: Vec<Write>) -> bool {
        let Backend::Postgres(postgres) = &self.backend else { return false };
        Box::pin(postgres.write_guarded(self.generation, guard, others)).await.unwrap_or(false)
    }

    /// Whether the database is a server, so that each statement costs a round trip.
    pub fn is_remote(&self) -> bool {
        matches!(self.backend, Backend::Postgres(_))
    }

    /// How many connections to a database server this may open.
    pub fn max_connections(&self) -> u32 {
        match &self.backend {
            Backend::Sqlite(_) => 0,
            Backend::Postgres(postgres) => postgres.max_connections,
        }
    }

    /// Fails unless that many more bytes leave SQLite the room that it needs to delete something again.
    pub fn require_room(&self, bytes: u64) -> Result<()> {
        match &self.backend {
            Backend::Sqlite(sqlite) => sqlite.require_room(bytes),
            Backend::Postgres(_) => Ok(()),
        }
    }

    /// A read-only view of the database as it is now, which lasts until it is dropped. It blocks no writer.
    pub async fn snapshot(location: &Location) -> Result<Db> {
        Ok(Db(match location {
            Location::Sqlite(path) => Connection::Sqlite(sqlite::snapshot(path)?),
            Location::Postgres { url, max_connections } => {
                Connection::Postgres(postgres::Postgres::connect(url, *max_connections).await?.snapshot().await?)
            }
        }))
    }

    /// Moves an SQLite database's write-ahead log into its main file, so that this one file can be moved.
    pub fn checkpoint_wal(path: &std::path::Path) -> Result<()> {
        sqlite::checkpoint_wal(path)
    }

    pub fn subscribe(&self, kind: JobKind) -> Subscription<'_> {
        self.wakers.subscribe(kind)
    }

    /// Lets other nodes' commits wake this node's workers. The workers find by polling whatever is missed.
    pub async fn listen_for_wake_ups(&self) {
        let Backend::Postgres(postgres) = &self.backend else { return };
        loop {
            let Err(error) = postgres.listen(|kinds| self.wakers.wake(kinds)).await;
            tracing::debug!(%error, "cannot listen to the other nodes");
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}

/// A boxed closure for a read or a transaction, whose future says whether it succeeded.
/// Its types are erased so that the code which runs it is compiled once, and not for each of some hundred closures.
type ErasedWork<On> = Box<dyn FnOnce(On) -> BoxFuture<'static, bool> + Send>;
/// The shared cell in which an [`ErasedWork`] leaves its typed result.
type ResultCell<T, E> = Arc<Mutex<Option<Result<T, E>>>>;

fn erase<On, T: Send + 'static, E: Send + 'static, Fut>(
    work: impl FnOnce(On) -> Fut + Send + 'static,
) -> (ErasedWork<On>, ResultCell<T, E>)
where
    Fut: Future<Output = Result<T, E>> + Send + 'static,
{
    let outcome = ResultCell::default();
    let cell = outcome.clone();
    (Box::new(move |on| Box::pin(work(on).map(move |result| lock(&cell).insert(result).is_ok()))), outcome)
}

fn take_outcome<T, E: From<StoreError>>(ran: Result<()>, outcome: &ResultCell<T, E>) -> Result<T, E> {
    ran?;
    lock(outcome).take().expect("work that has run has left its outcome")
}

/// What to do once a transaction has committed: which workers to wake, and which callbacks to run.
#[derive(Default)]
struct AfterCommit {
    kinds_to_wake: u8,
    callbacks: Vec<Box<dyn FnOnce() + Send>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A database connection for reading, on either backend.
pub struct Db(Connection);

/// The driver's own connection behind a [`Db`].
enum Connection {
    Sqlite(sqlite::Handle),
    Postgres(postgres::Handle),
}

/// An open write transaction, which can also be read from as a [`Db`].
pub struct Tx {
    db: Db,
    now: Timestamp,
    after_commit: Arc<Mutex<AfterCommit>>,
    recent_rows: Arc<RecentRows>,
}

impl Db {
    /// An in-memory SQLite database with that schema.
    pub(super) fn in_memory(schema: &str) -> Result<Self> {
        Ok(Self(Connection::Sqlite(sqlite::in_memory(schema)?)))
    }

    pub(super) async fn all<T: FromRow>(&self, sql: &str, args: Vec<Value>) -> Result<Vec<T>> {
        self.rows(sql, args).await?.into_iter().map(|mut row| T::from_row(&mut row)).collect()
    }

    /// The records of that table which can be decoded, and the ids of the rows which cannot. Each such row is logged.
    pub(super) async fn all_or_unreadable<T: FromRow>(
        &self,
        table: &str,
        sql: &str,
        args: Vec<Value>,
    ) -> Result<(Vec<T>, Vec<Value>)> {
        let mut records = Vec::new();
        let mut unreadable = Vec::new();
        for mut row in self.rows(sql, args).await? {
            let id = row.peek().cloned();
            match (T::from_row(&mut row), id) {
                (Ok(record), _) => records.push(record),
                (Err(StoreError::Unreadable(error)), Some(Value::Text(id))) => {
                    METRICS.unreadable_rows.with_label_values(&[table]).inc();
                    tracing::error!(table, id, error, "a row cannot be read, and is passed over");
                    unreadable.push(Value::Text(id));
                }
                (Err(error), _) => return Err(error),
            }
        }
        Ok((records, unreadable))
    }

    fn rows<'a>(&'a self, sql: &'a str, args: Vec<Value>) -> BoxFuture<'a, Result<Vec<Row>>> {
        match &self.0 {
            Connection::Sqlite(handle) => Box::pin(async move { handle.query(sql, &args) }),
            Connection::Postgres(handle) => Box::pin(handle.query(sql, args)),
        }
    }

    pub(super) async fn first<T: FromRow>(&self, sql: &str, args: Vec<Value>) -> Result<Option<T>> {
        Ok(self.all(sql, args).await?.into_iter().next())
    }

    /// A count that grows with the work of this transaction's queries.
    #[cfg(test)]
    pub(super) async fn work_done(&self) -> Result<i64> {
        if let Connection::Sqlite(_) = self.0 {
            return Ok(sqlite::STEPS.get());
        }
        let sql = "SELECT CAST(SUM(pg_stat_get_xact_tuples_returned(oid)) AS BIGINT) FROM pg_class
                   WHERE relnamespace = CAST('public' AS regnamespace)";
        Ok(self.first(sql, args![]).await?.map_or(0, |(rows,)| rows))
    }

    /// One of two pieces of SQL, for the few places where the databases differ.
    pub(super) fn dialect<'a>(&self, sqlite: &'a str, postgres: &'a str) -> &'a str {
        match self.0 {
            Connection::Sqlite(_) => sqlite,
            Connection::Postgres(_) => postgres,
        }
    }
}

impl Tx {
    /// The time at which the transaction began, by the database's clock.
    pub fn now(&self) -> Timestamp {
        self.now
    }

    /// Returns how many rows changed.
    pub(super) fn execute<'a>(&'a self, sql: &'a str, args: Vec<Value>) -> BoxFuture<'a, Result<u64>> {
        match &self.db.0 {
            Connection::Sqlite(handle) => Box::pin(async move { handle.execute(sql, &args) }),
            Connection::Postgres(handle) => Box::pin(handle.execute(sql, args)),
        }
    }

    /// Makes the write before the transaction's next query, or its commit, which then also report its failure.
    pub fn defer(&self, write: Write) -> BoxFuture<'_, Result<()>> {
        match &self.db.0 {
            Connection::Sqlite(handle) => Box::pin(async move { handle.execute(&write.sql, &write.args).map(drop) }),
            Connection::Postgres(handle) => Box::pin(handle.defer(write)),
        }
    }

    /// Defers the insertion of a row that never changes, unless this process has committed that row a moment ago.
    pub(super) async fn defer_unless_recent(&self, insertion: Write) -> Result<()> {
        let key = format!("{} {:?}", insertion.table, insertion.key);
        if self.recent_rows.contains(&key) {
            return Ok(());
        }
        let recent_rows = self.recent_rows.clone();
        self.after_commit(move || recent_rows.insert(key));
        self.defer(insertion).await
    }

    pub(super) async fn execute_script(&self, sql: &str) -> Result<()> {
        match &self.db.0 {
            Connection::Sqlite(handle) => handle.execute_script(sql),
            Connection::Postgres(handle) => handle.execute_script(sql).await,
        }
    }

    /// Makes other transactions that lock the same name wait for this one. SQLite runs them one at a time anyway.
    pub async fn lock_name(&self, name: &str) -> Result<()> {
        if let Connection::Postgres(_) = &self.db.0 {
            self.execute("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", args![name]).await?;
        }
        Ok(())
    }

    /// Has SQLite empty its log soon after the commit, since the log still holds what this transaction has erased.
    pub(super) fn erase_old_copies(&self) {
        if let Connection::Sqlite(handle) = &self.db.0 {
            handle.empty_log_soon();
        }
    }

    /// Wakes the workers for that kind of job after the commit.
    pub(super) fn wake_workers(&self, kind: JobKind) {
        lock(&self.after_commit).kinds_to_wake |= kind.bit();
    }

    /// Runs the callback only if the transaction commits, for effects such as a log line or a metric.
    pub fn after_commit(&self, callback: impl FnOnce() + Send + 'static) {
        lock(&self.after_commit).callbacks.push(Box::new(callback));
    }
}

impl Deref for Tx {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.db
    }
}
