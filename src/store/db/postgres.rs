//! PostgreSQL, through a pool.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use secrecy::{ExposeSecret, SecretString};
use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgArguments, PgConnectOptions, PgConnection, PgListener, PgPool, PgPoolOptions, PgRow};
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, Column as _, ConnectOptions, Connection as _, Executor, Row as _, TypeInfo};
use tokio::sync::Mutex;

use super::{GENERATION, Kind, Result, Row, StoreError, Value};
use crate::model::Timestamp;

const MAX_CONNECTIONS: u32 = 16;
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);
/// A server that has vanished sends no refusal.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(20);
/// A connection that was used more recently is trusted without a ping.
const PING_AFTER: Duration = Duration::from_secs(1);
const CHANNEL: &str = "despacho";

/// A frozen node must not keep its row locks, which would hide its expired leases. A commit that does not wait for the
/// disk could lose the mark that says a step was sent.
const SESSION_SETTINGS: &str = "
    SET idle_in_transaction_session_timeout = '10s';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

#[derive(Clone)]
pub struct Postgres(PgPool);

impl Postgres {
    pub async fn connect(url: &SecretString) -> Result<Self> {
        let options = url.expose_secret().parse::<PgConnectOptions>()?.disable_statement_logging();
        // The pool would keep trying, and report a timeout in place of the cause.
        in_time(options.connect()).await?.close().await?;
        let pool = PgPoolOptions::new()
            .max_connections(MAX_CONNECTIONS)
            .acquire_timeout(ACQUIRE_TIMEOUT)
            .after_connect(|connection, _| Box::pin(async { connection.execute(SESSION_SETTINGS).await.map(drop) }))
            .test_before_acquire(false)
            .before_acquire(|connection, history| {
                Box::pin(async move {
                    if history.idle_for > PING_AFTER {
                        connection.ping().await?;
                    }
                    Ok(true)
                })
            });
        Ok(Self(pool.connect_lazy_with(options)))
    }

    pub async fn acquire(&self) -> Result<Handle> {
        let session = Session { connection: self.0.acquire().await?, is_in_transaction: false, is_waiting: false };
        Ok(Handle(Arc::new(Mutex::new(session))))
    }

    /// With the database's time, so that nodes whose clocks differ agree on leases.
    pub async fn begin(&self, generation: Option<i64>) -> Result<(Handle, Timestamp)> {
        // At a stricter level, a transaction that waited for a lock would not see what its holder wrote.
        let sql = format!(
            "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT CAST(EXTRACT(EPOCH FROM now()) * 1000 AS BIGINT){}",
            generation.map(|expected| format!(" WHERE ({GENERATION}) = {expected}")).unwrap_or_default()
        );
        let handle = self.acquire().await?;
        let now = handle.control(&sql, true).await?.first().ok_or(StoreError::Superseded)?.try_get(0)?;
        Ok((handle, Timestamp::from_millis(now)))
    }

    pub async fn snapshot(&self) -> Result<Handle> {
        let handle = self.acquire().await?;
        let sql = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0";
        handle.control(sql, true).await.map(|_| handle)
    }

    /// Hands over what other nodes announce with their commits, until the connection fails.
    pub async fn listen(&self, hear: impl Fn(u8)) -> Result<std::convert::Infallible> {
        let mut listener = PgListener::connect_with(&self.0).await?;
        // Left to itself, it would reconnect without a pause.
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        loop {
            let notification =
                listener.try_recv().await?.ok_or_else(|| StoreError::Unavailable("the connection ended".to_owned()))?;
            hear(notification.payload().parse().unwrap_or_default());
        }
    }
}

#[derive(Clone)]
pub struct Handle(Arc<Mutex<Session>>);

struct Session {
    connection: PoolConnection<sqlx::Postgres>,
    is_in_transaction: bool,
    /// A statement was sent, and its answer has not been read.
    is_waiting: bool,
}

impl Session {
    async fn ask<T>(
        &mut self,
        exchange: impl FnOnce(&mut PgConnection) -> BoxFuture<'_, sqlx::Result<T>>,
    ) -> Result<T> {
        if std::mem::replace(&mut self.is_waiting, true) {
            return Err(no_answer());
        }
        let answer = tokio::time::timeout(ANSWER_TIMEOUT, exchange(&mut self.connection)).await;
        self.is_waiting = answer.is_err();
        Ok(answer.map_err(|_| no_answer())??)
    }
}

impl Drop for Session {
    /// Closing it is what rolls back the work of a caller that went away.
    fn drop(&mut self) {
        if self.is_in_transaction || self.is_waiting {
            self.connection.close_on_drop();
        }
    }
}

impl Handle {
    pub async fn query(&self, sql: &str, args: Vec<Value>) -> Result<Vec<Row>> {
        let query = bound(sql, args);
        self.0.lock().await.ask(|connection| connection.fetch_all(query)).await?.iter().map(decode).collect()
    }

    pub async fn execute(&self, sql: &str, args: Vec<Value>) -> Result<u64> {
        let query = bound(sql, args);
        Ok(self.0.lock().await.ask(|connection| connection.execute(query)).await?.rows_affected())
    }

    /// Without a time limit, since a migration may take long.
    pub async fn execute_script(&self, sql: &str) -> Result<()> {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut *self.0.lock().await.connection).await?;
        Ok(())
    }

    /// The announcement follows the commit. Inside it, its lock would make all commits of the server take turns.
    pub async fn commit(self, announced: u8) -> Result<()> {
        let sql = if announced == 0 { "COMMIT".to_owned() } else { format!("COMMIT; NOTIFY {CHANNEL}, '{announced}'") };
        self.control(&sql, false).await.map(drop).map_err(|error| match error {
            StoreError::Unavailable(why) | StoreError::Defect(why) => StoreError::Unconfirmed(why),
            other => other,
        })
    }

    pub async fn roll_back(self) {
        // If it fails, the connection is closed, to the same effect.
        let _ = self.control("ROLLBACK", false).await;
    }

    async fn control(&self, sql: &str, leaves_it_open: bool) -> Result<Vec<PgRow>> {
        let (mut session, script) = (self.0.lock().await, sqlx::raw_sql(AssertSqlSafe(sql.to_owned())));
        session.is_in_transaction = true;
        let rows = session.ask(|connection| connection.fetch_all(script)).await?;
        session.is_in_transaction = leaves_it_open;
        Ok(rows)
    }
}

async fn in_time<T>(exchange: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    Ok(tokio::time::timeout(ANSWER_TIMEOUT, exchange).await.map_err(|_| no_answer())??)
}

fn no_answer() -> StoreError {
    StoreError::Unavailable(format!("it did not answer within {} s", ANSWER_TIMEOUT.as_secs()))
}

/// SQL text is only ever put together from constants; every value is an argument.
fn bound(sql: &str, args: Vec<Value>) -> Query<'static, sqlx::Postgres, PgArguments> {
    args.into_iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, value| match value {
        Value::Null(Kind::Integer) => query.bind(None::<i64>),
        Value::Null(Kind::Text) => query.bind(None::<String>),
        Value::Null(Kind::Bytes) => query.bind(None::<Vec<u8>>),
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
        Ok(Some(value.unwrap_or(Value::Null(Kind::Text))))
    });
    values.collect::<Result<_>>().map(Row::new)
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        /// Connection, deadlock, resources, shutdown, system, a standby that is not yet writable, and a transaction that
        /// was left idle.
        const TEMPORARY_CLASSES: [&str; 7] = ["08", "40", "53", "57", "58", "25006", "25P03"];
        match &error {
            sqlx::Error::Database(refusal) if refusal.is_unique_violation() => {
                let index = refusal.constraint().unwrap_or_default();
                Self::Taken { field: index.rsplit("__").next().unwrap_or(index).to_owned() }
            }
            sqlx::Error::Database(refusal) => {
                let code = refusal.code().unwrap_or_default();
                let is_temporary = TEMPORARY_CLASSES.iter().any(|class| code.starts_with(class));
                if is_temporary {
                    Self::Unavailable(refusal.message().into())
                } else {
                    Self::Defect(refusal.message().into())
                }
            }
            sqlx::Error::ColumnDecode { .. } | sqlx::Error::Configuration(_) => Self::Defect(error.to_string()),
            _ => Self::Unavailable(error.to_string()),
        }
    }
}
