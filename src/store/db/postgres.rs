//! The PostgreSQL backend, which works through a connection pool.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use secrecy::{ExposeSecret, SecretString};
use sqlx::postgres::{PgArguments, PgConnectOptions, PgConnection, PgListener, PgPoolOptions, PgRow};
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, Column as _, ConnectOptions, Connection as _, Executor, Row as _, TypeInfo};
use tokio::sync::{Mutex, MutexGuard};

use super::batch::{Batch, Write};
use super::pool::{Checkout, Connection, Pool};
use super::{GENERATION, Result, Row, StoreError, Value, ValueKind};
use crate::model::Timestamp;

const PREPARED_STATEMENTS: usize = 200;
/// How long to wait for an answer, because a server that has vanished sends no error.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(20);
const CHANNEL: &str = "despacho";
const NOW: &str = "CAST(date_part('epoch', now()) * 1000 AS BIGINT)";

/// A PostgreSQL database.
#[derive(Clone)]
pub struct Postgres {
    pool: Arc<Pool>,
    /// One of them is not in the pool, and listens for the other nodes.
    pub max_connections: u32,
}

impl Postgres {
    pub async fn connect(url: &SecretString, max_connections: u32) -> Result<Self> {
        let options = url.expose_secret().parse::<PgConnectOptions>()?.disable_statement_logging();
        let options = options.statement_cache_capacity(PREPARED_STATEMENTS);
        // One direct connection is tried first, because the pool would keep retrying after a wrong password.
        with_timeout(options.connect()).await?.close().await?;
        Ok(Self { pool: Pool::new(options, max_connections as usize - 1).into(), max_connections })
    }

    pub async fn acquire(&self) -> Result<Handle> {
        let (connection, checkout) = self.pool.acquire().await?;
        Ok(Handle(Arc::new(Mutex::new(Session {
            connection: Some(connection),
            checkout,
            deferred: Batch::default(),
            is_in_transaction: false,
            is_waiting: false,
            has_failed: false,
        }))))
    }

    /// Begins a transaction and returns the database's time, so that nodes whose clocks differ agree on leases.
    pub async fn begin(&self, generation: Option<i64>) -> Result<(Handle, Timestamp)> {
        let handle = self.acquire().await?;
        let sql = if generation.is_some() {
            handle.prepare_begin().await?;
            "BEGIN; EXECUTE time_and_generation".to_owned()
        } else {
            format!("BEGIN; SELECT {NOW}, CAST(NULL AS BIGINT)")
        };
        let row = handle.control(&sql, true).await?.pop().ok_or(StoreError::Superseded)?;
        if row.try_get::<Option<i64>, _>(1)? != generation {
            return Err(StoreError::Superseded);
        }
        Ok((handle, Timestamp::from_millis(row.try_get(0)?)))
    }

    pub async fn write_guarded(&self, generation: Option<i64>, mut guard: Write, others: Vec<Write>) -> Result<bool> {
        guard.sql = guard.sql.replace("{now}", NOW);
        guard.sql.extend(generation.map(|expected| format!(" AND ({GENERATION}) = {expected}")));
        let mut batch = Batch::default();
        for write in std::iter::once(guard).chain(others) {
            if !batch.has_room_for(&write) {
                return Ok(false);
            }
            batch.push(write);
        }
        let (sql, args) = batch.guarded_by_first();
        Ok(self.acquire().await?.execute(&sql, args).await? == 1)
    }

    pub async fn snapshot(&self) -> Result<Handle> {
        let handle = self.acquire().await?;
        let sql = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0";
        handle.control(sql, true).await.map(|_| handle)
    }

    /// Calls `on_notify` with the job kinds that other nodes have queued, until the connection fails.
    pub async fn listen(&self, on_notify: impl Fn(u8)) -> Result<std::convert::Infallible> {
        let own = PgPoolOptions::new().max_connections(1).connect_lazy_with(self.pool.options.clone());
        let mut listener = PgListener::connect_with(&own).await?;
        // By default, the listener would reconnect without a pause.
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        loop {
            let notification =
                listener.try_recv().await?.ok_or_else(|| StoreError::Unavailable("the connection ended".to_owned()))?;
            on_notify(notification.payload().parse().unwrap_or_default());
        }
    }
}

/// A shared handle on one connection from the pool.
#[derive(Clone)]
pub struct Handle(Arc<Mutex<Session>>);

/// A pooled connection, with the state that says whether it can safely go back to the pool.
struct Session {
    /// `None` only while the session is dropped.
    connection: Option<Connection>,
    checkout: Checkout,
    deferred: Batch,
    is_in_transaction: bool,
    /// A statement was sent, and its answer has not been read.
    is_waiting: bool,
    /// The connection has ended, or leads to a server that cannot serve us, such as one that has become a standby.
    has_failed: bool,
}

impl Session {
    fn connection(&mut self) -> &mut Connection {
        self.connection.as_mut().expect("the session has not been dropped")
    }

    async fn send_deferred(&mut self) -> Result<()> {
        let Some((sql, args)) = self.deferred.take() else { return Ok(()) };
        let query = bind_args(&sql, args);
        self.round_trip(|connection| connection.execute(query)).await.map(drop)
    }

    async fn round_trip<T>(
        &mut self,
        exchange: impl FnOnce(&mut PgConnection) -> BoxFuture<'_, sqlx::Result<T>>,
    ) -> Result<T> {
        if std::mem::replace(&mut self.is_waiting, true) {
            return Err(no_answer());
        }
        let answer = tokio::time::timeout(ANSWER_TIMEOUT, exchange(&mut self.connection().driver)).await;
        self.is_waiting = answer.is_err();
        let outcome = answer.map_err(|_| no_answer())?.map_err(StoreError::from);
        self.has_failed |= outcome.as_ref().is_err_and(StoreError::is_transient);
        outcome
    }
}

impl Drop for Session {
    /// Closes a connection that is still in use, which rolls back the work of a caller that went away.
    fn drop(&mut self) {
        let is_reusable = !(self.is_in_transaction || self.is_waiting || self.has_failed);
        if let Some(connection) = self.connection.take().filter(|_| is_reusable) {
            self.checkout.give_back(connection);
        }
    }
}

impl Handle {
    pub async fn query(&self, sql: &str, args: Vec<Value>) -> Result<Vec<Row>> {
        let query = bind_args(sql, args);
        self.up_to_date()
            .await?
            .round_trip(|connection| connection.fetch_all(query))
            .await?
            .iter()
            .map(decode)
            .collect()
    }

    pub async fn execute(&self, sql: &str, args: Vec<Value>) -> Result<u64> {
        let query = bind_args(sql, args);
        Ok(self.up_to_date().await?.round_trip(|connection| connection.execute(query)).await?.rows_affected())
    }

    pub async fn defer(&self, write: Write) -> Result<()> {
        let mut session = self.0.lock().await;
        if !session.deferred.has_room_for(&write) {
            session.send_deferred().await?;
        }
        session.deferred.push(write);
        Ok(())
    }

    /// The session, once its deferred writes have been made.
    async fn up_to_date(&self) -> Result<MutexGuard<'_, Session>> {
        let mut session = self.0.lock().await;
        session.send_deferred().await.map(|()| session)
    }

    /// Runs several statements without a time limit, because a migration may take long.
    pub async fn execute_script(&self, sql: &str) -> Result<()> {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.up_to_date().await?.connection().driver).await?;
        Ok(())
    }

    /// Commits, and then notifies the other nodes of those job kinds. Inside the transaction, the lock that `NOTIFY`
    /// takes would make all commits of the server wait for each other.
    pub async fn commit(self, kinds_to_wake: u8) -> Result<()> {
        drop(self.up_to_date().await?);
        let sql = if kinds_to_wake == 0 {
            "COMMIT".to_owned()
        } else {
            format!("COMMIT; NOTIFY {CHANNEL}, '{kinds_to_wake}'")
        };
        self.control(&sql, false).await.map(drop).map_err(|error| match error {
            StoreError::Unavailable(why) | StoreError::Defect(why) => StoreError::Unconfirmed(why),
            other => other,
        })
    }

    pub async fn roll_back(self) {
        // If the rollback fails, the connection is closed, which has the same effect.
        let _ = self.control("ROLLBACK", false).await;
    }

    /// The query goes in one message with `BEGIN`, where it would otherwise be planned anew each time.
    async fn prepare_begin(&self) -> Result<()> {
        if !self.0.lock().await.connection().has_prepared_begin {
            let sql = format!("PREPARE time_and_generation AS SELECT {NOW}, generation FROM installation");
            self.control(&sql, false).await?;
            self.0.lock().await.connection().has_prepared_begin = true;
        }
        Ok(())
    }

    async fn control(&self, sql: &str, leaves_transaction_open: bool) -> Result<Vec<PgRow>> {
        let mut session = self.0.lock().await;
        let script = sqlx::raw_sql(AssertSqlSafe(sql.to_owned()));
        session.is_in_transaction = true;
        let rows = session.round_trip(|connection| connection.fetch_all(script)).await?;
        session.is_in_transaction = leaves_transaction_open;
        Ok(rows)
    }
}

async fn with_timeout<T>(exchange: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    Ok(tokio::time::timeout(ANSWER_TIMEOUT, exchange).await.map_err(|_| no_answer())??)
}

fn no_answer() -> StoreError {
    StoreError::Unavailable(format!("it did not answer within {} s", ANSWER_TIMEOUT.as_secs()))
}

/// `AssertSqlSafe` holds because SQL text is only ever put together from constants, and every value is an argument.
fn bind_args(sql: &str, args: Vec<Value>) -> Query<'static, sqlx::Postgres, PgArguments> {
    args.into_iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, value| match value {
        Value::Null(ValueKind::Integer) => query.bind(None::<i64>),
        Value::Null(ValueKind::Text) => query.bind(None::<String>),
        Value::Null(ValueKind::Bytes) => query.bind(None::<Vec<u8>>),
        Value::Integer(number) => query.bind(number),
        Value::Text(text) => query.bind(text),
        Value::Bytes(bytes) => query.bind(bytes),
    })
}

fn decode(row: &PgRow) -> Result<Row> {
    let values = row.columns().iter().map(|column| {
        let at = column.ordinal();
        let value = match column.type_info().name() {
            "INT8" => row.try_get::<Option<_>, _>(at)?.map(Value::Integer),
            "BYTEA" => row.try_get::<Option<_>, _>(at)?.map(Value::Bytes),
            _ => row.try_get::<Option<_>, _>(at)?.map(Value::Text),
        };
        Ok(Some(value.unwrap_or(Value::Null(ValueKind::Text))))
    });
    values.collect::<Result<_>>().map(Row::new)
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        /// The SQLSTATE prefixes of transient errors: connection, deadlock, resources, shutdown, system, a standby that
        /// is not yet writable, and a transaction that was left idle.
        const TRANSIENT_CLASSES: [&str; 7] = ["08", "40", "53", "57", "58", "25006", "25P03"];
        match &error {
            sqlx::Error::Database(db_error) if db_error.is_unique_violation() => {
                let index = db_error.constraint().unwrap_or_default();
                Self::Taken { field: index.rsplit("__").next().unwrap_or(index).to_owned() }
            }
            sqlx::Error::Database(db_error) => {
                let code = db_error.code().unwrap_or_default();
                let is_transient = TRANSIENT_CLASSES.iter().any(|class| code.starts_with(class));
                if is_transient {
                    Self::Unavailable(db_error.message().into())
                } else {
                    Self::Defect(db_error.message().into())
                }
            }
            sqlx::Error::ColumnDecode { .. } | sqlx::Error::Configuration(_) => Self::Defect(error.to_string()),
            _ => Self::Unavailable(error.to_string()),
        }
    }
}
