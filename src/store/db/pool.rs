//! A pool of connections to PostgreSQL. The library's own pings each connection as it is given back, which would add a
//! third to the exchanges of a chain.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use sqlx::postgres::{PgConnectOptions, PgConnection};
use sqlx::{ConnectOptions, Connection as _, Executor};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::{Result, StoreError, lock};

const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);
const RECONNECT_PAUSE: Duration = Duration::from_millis(200);
/// A connection that has been idle for longer than this is pinged before it is used.
const PING_AFTER: Duration = Duration::from_secs(1);
const PING_TIMEOUT: Duration = Duration::from_secs(1);
/// A firewall may have dropped a connection that has been idle for longer, without a word to either side.
const MAX_IDLE: Duration = Duration::from_secs(240);
/// A busy connection is replaced too, so that it follows a change of the server's address and frees what it has cached.
const MAX_AGE: Duration = Duration::from_secs(30 * 60);

/// Settings for every connection. Idle transactions time out, because a frozen node's row locks would hide its expired
/// leases. Commits wait for the disk, or else a crash could lose the mark that says a step was sent. At a stricter
/// isolation level, a transaction that waited for a lock would not see what its holder wrote.
const SESSION_SETTINGS: &str = "
    SET default_transaction_isolation = 'read committed';
    SET idle_in_transaction_session_timeout = '10s';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

/// Opens connections as they are needed, up to a limit, and keeps them while they are in use.
pub struct Pool {
    pub options: PgConnectOptions,
    /// Each with the time when it became idle. The most recently used is last.
    idle: Mutex<Vec<(Connection, Instant)>>,
    permits: Arc<Semaphore>,
}

/// An open connection, with what has been set up on it.
pub struct Connection {
    pub driver: PgConnection,
    /// The statement with which a transaction begins has been prepared.
    pub has_prepared_begin: bool,
    opened_at: Instant,
}

/// The right to use one of a pool's connections. A connection that is not given back through it is closed.
pub struct Checkout {
    pool: Arc<Pool>,
    _permit: OwnedSemaphorePermit,
}

impl Pool {
    pub fn new(options: PgConnectOptions, size: usize) -> Self {
        Self { options, idle: Mutex::default(), permits: Arc::new(Semaphore::new(size)) }
    }

    pub async fn acquire(self: &Arc<Self>) -> Result<(Connection, Checkout)> {
        let mut failure = StoreError::Unavailable("no connection to it became free in time".to_owned());
        let acquire = async {
            let permit = self.permits.clone().acquire_owned().await.expect("the semaphore is never closed");
            loop {
                match self.idle_or_new().await {
                    Ok(connection) => return Ok((connection, Checkout { pool: self.clone(), _permit: permit })),
                    Err(error) if may_pass_soon(&error) => failure = StoreError::Unavailable(error.to_string()),
                    Err(error) => return Err(StoreError::Unavailable(error.to_string())),
                }
                tokio::time::sleep(RECONNECT_PAUSE).await;
            }
        };
        timeout(ACQUIRE_TIMEOUT, acquire).await.unwrap_or(Err(failure))
    }

    async fn idle_or_new(&self) -> sqlx::Result<Connection> {
        while let Some((mut connection, since)) = self.take_idle() {
            if since.elapsed() < PING_AFTER
                || matches!(timeout(PING_TIMEOUT, connection.driver.ping()).await, Ok(Ok(())))
            {
                return Ok(connection);
            }
        }
        let mut driver = self.options.connect().await?;
        driver.execute(SESSION_SETTINGS).await?;
        Ok(Connection { driver, has_prepared_begin: false, opened_at: Instant::now() })
    }

    fn take_idle(&self) -> Option<(Connection, Instant)> {
        let mut idle = lock(&self.idle);
        idle.retain(|(connection, since)| since.elapsed() < MAX_IDLE && connection.opened_at.elapsed() < MAX_AGE);
        idle.pop()
    }
}

/// Whether the server is restarting or has no connection to spare, so that it is worth trying for a few seconds.
fn may_pass_soon(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(error) => error.kind() == std::io::ErrorKind::ConnectionRefused,
        sqlx::Error::Database(error) => error.is_transient_in_connect_phase(),
        _ => false,
    }
}

impl Checkout {
    pub fn give_back(&self, connection: Connection) {
        lock(&self.pool.idle).push((connection, Instant::now()));
    }
}
