//! The settings of a PostgreSQL server that Despacho depends on. SQLite has none.

use super::db::{Db, Result, args};

/// The database's encoding, if it cannot hold all text. `SQL_ASCII` can, since it keeps any bytes as they come.
pub async fn unfit_encoding(db: &Db) -> Result<Option<String>> {
    let sql = db.dialect("SELECT 'UTF8'", "SELECT current_setting('server_encoding')");
    let encoding = db.first::<(String,)>(sql, args![]).await?.map(|(encoding,)| encoding);
    Ok(encoding.filter(|encoding| !["UTF8", "SQL_ASCII"].contains(&encoding.as_str())))
}

/// How many connections we may have: the lowest of the limits of the server, the database and our user.
pub async fn connection_limit(db: &Db) -> Result<Option<u32>> {
    let postgres = "
        SELECT LEAST(
            CAST(current_setting('max_connections') AS BIGINT)
                - CAST(current_setting('superuser_reserved_connections') AS BIGINT)
                - COALESCE(CAST(current_setting('reserved_connections', true) AS BIGINT), 0),
            (SELECT NULLIF(datconnlimit, -1) FROM pg_database WHERE datname = current_database()),
            (SELECT NULLIF(rolconnlimit, -1) FROM pg_roles WHERE rolname = current_user)
        )";
    Ok(db.first(db.dialect("SELECT NULL", postgres), args![]).await?.and_then(|(limit,)| limit))
}
