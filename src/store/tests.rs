//! What the store promises, on SQLite or, with `DESPACHO_TEST_POSTGRES` set, on PostgreSQL.

use std::collections::HashSet;
use std::time::Duration;

use futures_util::future::join_all;

use super::analyses::{self, AnalysisJob};
use super::db::{Result, Value, args};
use super::queue::{self, Claimed};
use super::schema::{MIGRATIONS, Migration};
use super::select::Select;
use super::*;
use crate::model::{EmailId, Id, InboxId, Timestamp, Workspace, WorkspaceId, WorkspaceScope};
use crate::timeouts::TIMEOUTS;

pub struct Fixture {
    pub store: Store,
    _folder: tempfile::TempDir,
}

pub async fn fixture() -> Fixture {
    let folder = tempfile::TempDir::new().unwrap();
    let location = match std::env::var("DESPACHO_TEST_POSTGRES") {
        Err(_) => Location::Sqlite(folder.path().join("test.db")),
        Ok(url) => {
            let name = format!("test_{}", uuid::Uuid::new_v4().simple());
            let (admin, create) =
                (Location::postgres(format!("{url}/postgres").into()), format!("CREATE DATABASE {name}"));
            // The store must not depend on the database's default.
            let strict = format!("ALTER DATABASE {name} SET default_transaction_isolation = 'serializable'");
            for sql in [create, strict] {
                Store::peek(&admin, |db| async move { db.all::<(i64,)>(&sql, args![]).await }).await.unwrap();
            }
            Location::postgres(format!("{url}/{name}").into())
        }
    };
    let store = Store::open(&location).await.unwrap();
    let starts = join_all((0..3).map(|_| store.write(|tx| async move { schema::migrate(&tx).await })));
    starts.await.into_iter().for_each(Result::unwrap);
    Fixture { store, _folder: folder }
}

impl Fixture {
    pub async fn enqueue(&self, workspace_id: WorkspaceId, count: usize, due_at: Timestamp) {
        let work = move |tx: Tx| async move {
            for _ in 0..count {
                let job = AnalysisJob {
                    id: EmailId::new(),
                    workspace_id,
                    inbox_id: InboxId::new(),
                    agent_run_id: None,
                    deaths: 0,
                    retries: 0,
                    held: None,
                    is_counted: false,
                };
                insert(&tx, &job).await?;
                tx.execute("UPDATE analyses SET due_at = $2 WHERE id = $1", args![job.id, due_at]).await?;
            }
            Result::<()>::Ok(())
        };
        self.store.write(work).await.unwrap();
    }

    async fn claim(&self, partition: WorkspaceId, limit: usize, now: Timestamp) -> Vec<Claimed<AnalysisJob>> {
        self.store.write(move |tx| async move { queue::claim(&tx, partition, limit, now).await }).await.unwrap()
    }

    async fn sweep(&self, now: Timestamp) {
        let work = move |tx: Tx| async move {
            for job in queue::expire::<AnalysisJob>(&tx, now).await? {
                analyses::count_death(&tx, &job, now).await?;
            }
            Result::<()>::Ok(())
        };
        self.store.write(work).await.unwrap();
    }

    async fn renew(&self, claimed: &Claimed<AnalysisJob>) -> bool {
        let claim = claimed.claim.clone();
        self.store.write(move |tx| async move { claim.renew(&tx).await }).await.unwrap()
    }
}

#[tokio::test]
async fn a_failed_transaction_leaves_nothing_and_spoils_none_of_its_neighbours() {
    let Fixture { store, _folder } = fixture().await;
    let attempts = (0..40).map(|number| {
        store.write(move |tx| async move {
            let workspace = Workspace::new("label".to_owned(), format!("w{number}"));
            insert(&tx, &workspace).await?;
            if number % 2 == 1 {
                insert(&tx, &Workspace::new("twin".to_owned(), workspace.slug)).await?;
            }
            Result::<()>::Ok(())
        })
    });
    for (number, outcome) in join_all(attempts).await.into_iter().enumerate() {
        assert_eq!(
            number % 2 == 1,
            matches!(&outcome, Err(StoreError::Taken { field }) if field == "slug"),
            "{outcome:?}"
        );
    }
    let count = store.read(|db| async move { db.first("SELECT COUNT(*) FROM workspaces", args![]).await });
    assert_eq!(count.await.unwrap(), Some((20i64,)));
}

#[tokio::test]
async fn a_transaction_that_fails_alone_leaves_nothing_either() {
    let Fixture { store, _folder } = fixture().await;
    let twins = store.write(|tx| async move {
        insert(&tx, &Workspace::new("first".to_owned(), "same".to_owned())).await?;
        insert(&tx, &Workspace::new("second".to_owned(), "same".to_owned())).await
    });
    assert!(matches!(twins.await, Err(StoreError::Taken { .. })));
    let count = store.write(|tx| async move { tx.first("SELECT COUNT(*) FROM workspaces", args![]).await });
    assert_eq!(count.await.unwrap(), Some((0i64,)));
}

#[tokio::test]
async fn values_come_back_as_they_went_in_except_for_nul() {
    let Fixture { store, _folder } = fixture().await;
    let workspace = Workspace {
        monthly_cost_limit: Some("0.000000000075".parse().unwrap()),
        custom_metadata: serde_json::from_str(r#"{"z":1250.50,"a":"\u0000$1?"}"#).unwrap(),
        ..Workspace::new("a\0é'".to_owned(), "w".to_owned())
    };
    let (id, expected) =
        (workspace.id, serde_json::to_string(&Workspace { label: "a\u{fffd}é'".to_owned(), ..workspace.clone() }));
    store.write(move |tx| async move { insert(&tx, &workspace).await }).await.unwrap();
    let found = store.read(move |db| async move { find::<Workspace>(&db, WorkspaceScope::Only(id), id).await });
    assert_eq!(serde_json::to_string(&found.await.unwrap()).unwrap(), expected.unwrap());
}

#[tokio::test]
async fn workers_that_claim_together_never_get_the_same_job() {
    let (fixture, partition, now) = (fixture().await, WorkspaceId::new(), Timestamp::now());
    fixture.enqueue(partition, 50, now).await;
    let claimed = join_all((0..12).map(|_| fixture.claim(partition, 5, now))).await;
    let ids: Vec<_> = claimed.iter().flatten().map(|each| each.job.id).collect();
    assert_eq!((ids.len(), ids.iter().collect::<HashSet<_>>().len()), (50, 50));
}

#[tokio::test]
async fn each_partition_is_listed_once_and_a_job_waits_for_its_time() {
    let (fixture, now) = (fixture().await, Timestamp::now());
    let (flooded, postponed, later) = (WorkspaceId::new(), WorkspaceId::new(), now + Duration::from_secs(60));
    fixture.enqueue(flooded, 30, now).await;
    fixture.enqueue(postponed, 1, later).await;
    let partitions = fixture.store.read(|db| async move { queue::partitions::<AnalysisJob>(&db).await });
    assert_eq!(partitions.await.unwrap(), [(flooded, now), (postponed, later)]);
    assert_eq!((fixture.claim(postponed, 9, now).await.len(), fixture.claim(postponed, 9, later).await.len()), (0, 1));
}

#[tokio::test]
async fn an_expired_lease_counts_as_a_death_and_fences_its_owner_but_a_release_does_not() {
    let (fixture, partition, now) = (fixture().await, WorkspaceId::new(), Timestamp::now());
    fixture.enqueue(partition, 1, now).await;
    let first = fixture.claim(partition, 1, now).await.remove(0);
    fixture.sweep(now + TIMEOUTS.lease).await;
    assert!(fixture.renew(&first).await);

    let later = now + 10 * TIMEOUTS.lease;
    fixture.sweep(later).await;
    let second = fixture.claim(partition, 1, later).await.remove(0);
    assert_eq!((second.job.deaths, fixture.renew(&first).await, fixture.renew(&second).await), (1, false, true));

    assert!(fixture.store.write(move |tx| async move { second.claim.release(&tx, Some(later)).await }).await.unwrap());
    fixture.sweep(later + 10 * TIMEOUTS.lease).await;
    assert_eq!(fixture.claim(partition, 1, later).await[0].job.deaths, 1);
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused() {
    let Fixture { store, _folder } = fixture().await;
    let outcome = store.write(|tx| async move {
        tx.execute("INSERT INTO migrations VALUES (999, 0)", args![]).await?;
        schema::migrate(&tx).await
    });
    assert!(outcome.await.unwrap_err().to_string().contains("newer Despacho"));
}

#[tokio::test]
async fn a_migration_may_differ_between_the_databases_and_stops_the_nodes_that_were_running() {
    let Fixture { store, _folder } = fixture().await;
    let install = "INSERT INTO installation (id, signing_key, authority) VALUES ('one', '', '')";
    store.write(move |tx| async move { tx.execute_script(install).await }).await.unwrap();
    let running = store.clone().with_generation(0);
    store.write(|tx| async move { schema::migrate(&tx).await }).await.unwrap();
    let write = || running.write(|_| async { Result::<()>::Ok(()) });
    assert!(write().await.is_ok(), "a start that migrates nothing stops nobody");

    let upgrade = store.write(|tx| async move {
        let next = Migration {
            sqlite: "CREATE TABLE later AS SELECT 'sqlite' AS name WHERE sqlite_version() <> ''",
            postgres: "CREATE TABLE later AS SELECT 'postgres' AS name WHERE pg_backend_pid() > 0",
        };
        schema::apply(&tx, &Vec::from_iter(MIGRATIONS.into_iter().chain([next])), &|_| ()).await?;
        let found = tx.first::<(String,)>("SELECT name FROM later", args![]).await?;
        assert_eq!(found.unwrap().0, tx.dialect("sqlite", "postgres"));
        Result::<()>::Ok(())
    });
    upgrade.await.unwrap();
    assert!(matches!(write().await, Err(StoreError::Superseded)));
}

#[tokio::test]
async fn deferred_writes_keep_their_order_and_a_failure_among_them_leaves_nothing() {
    let (fixture, workspace) = (fixture().await, WorkspaceId::new());
    fixture.enqueue(workspace, 30, Timestamp::now()).await;
    let change = async |repeats_an_id: bool| {
        let work = move |tx: Tx| async move {
            let jobs = Select::<AnalysisJob>::live(workspace).all(&tx).await?;
            for job in &jobs {
                for retries in [7, job.retries + 1] {
                    analyses::save(&tx, &AnalysisJob { retries, ..job.clone() }).await?;
                }
            }
            if repeats_an_id { insert_later(&tx, &jobs[0]).await } else { Ok(()) }
        };
        fixture.store.write(work).await
    };
    change(false).await.unwrap();
    assert!(matches!(change(true).await, Err(StoreError::Taken { .. })));
    let changed_once = Select::<AnalysisJob>::live(workspace).and("retries = 1", []);
    assert_eq!(fixture.store.read(|db| async move { changed_once.count(&db).await }).await.unwrap(), 30);
}

#[tokio::test]
async fn a_row_counts_as_recent_only_once_it_is_committed() {
    let Fixture { store, _folder } = fixture().await;
    let offer = |commits: bool| {
        store.write(move |tx| async move {
            // Without a clause for conflicts, this fails if it is sent after the row has been stored.
            let sql = "INSERT INTO event_values VALUES ('owner', 'digest', 'text')".to_owned();
            tx.defer_unless_recent(Write { table: "event_values", key: Value::Integer(1), sql, args: args![] }).await?;
            if commits { Ok(()) } else { Err(StoreError::Superseded) }
        })
    };
    offer(false).await.unwrap_err();
    offer(true).await.unwrap();
    offer(true).await.unwrap();
    let count = store.read(|db| async move { db.first("SELECT COUNT(*) FROM event_values", args![]).await });
    assert_eq!(count.await.unwrap(), Some((1i64,)));
}

#[tokio::test]
async fn a_mark_that_arrives_late_changes_nothing() {
    let (fixture, workspace) = (fixture().await, WorkspaceId::new());
    fixture.enqueue(workspace, 1, Timestamp::now() - Duration::from_secs(1)).await;
    let Claimed { job, claim, .. } = fixture.claim(workspace, 1, Timestamp::now()).await.remove(0);
    let add_step =
        "INSERT INTO workflow_steps (id, workflow_run_id, position, status, request, response, outcome_unknown,
                    created_at, updated_at) VALUES ('s', $1, 0, 'pending', '', '', 0, 0, 0)";
    fixture.store.write(move |tx| async move { tx.execute(add_step, args![job.id]).await }).await.unwrap();
    let mark = async || {
        let sql = "UPDATE workflow_steps SET status = 'running' WHERE id = $1".to_owned();
        let update = Write { table: "workflow_steps", key: Value::Integer(0), sql, args: args!["s"] };
        steps::try_mark_running(&fixture.store, &claim, update, Vec::new()).await
    };
    assert_eq!([mark().await, mark().await], [fixture.store.is_remote(), false]);

    let reset = "UPDATE workflow_steps SET status = 'pending'";
    fixture.store.write(move |tx| async move { tx.execute(reset, args![]).await }).await.unwrap();
    fixture.sweep(Timestamp::now() + 2 * TIMEOUTS.lease).await;
    assert!(!mark().await, "the claim has been lost");
}

#[tokio::test]
async fn the_database_has_the_columns_that_copies_and_backups_expect() {
    let Fixture { store, _folder } = fixture().await;
    let compare = store.read(|db| async move {
        let sql = db.dialect(
            "SELECT name FROM pragma_table_info($1) ORDER BY cid",
            "SELECT CAST(column_name AS TEXT) FROM information_schema.columns
             WHERE table_schema = 'public' AND table_name = $1 ORDER BY ordinal_position",
        );
        for table in layout::tables().await? {
            let expected = Vec::from_iter(table.columns.into_iter().map(|(name, _)| (name,)));
            assert_eq!(db.all::<(String,)>(sql, args![table.name]).await?, expected, "{}", table.name);
        }
        Result::<()>::Ok(())
    });
    compare.await.unwrap();
}

#[tokio::test]
async fn no_condition_leaves_the_workspace_and_none_runs_with_the_wrong_number_of_values() {
    let (fixture, ours, theirs) = (fixture().await, WorkspaceId::new(), WorkspaceId::new());
    fixture.enqueue(ours, 2, Timestamp::now()).await;
    fixture.enqueue(theirs, 5, Timestamp::now()).await;
    let count =
        async |select: Select<AnalysisJob>| fixture.store.read(|db| async move { select.count(&db).await }).await;
    let jobs = || Select::<AnalysisJob>::live(ours);

    assert_eq!(count(jobs().and("deaths = ? OR retries = ?", args![7i64, 0i64])).await.unwrap(), 2);
    assert_eq!(count(jobs().and("'?' <> ? AND deaths = ?", args!["x", 0i64])).await.unwrap(), 2);
    for mismatched in [
        jobs().and("deaths = ? AND retries = ?", args![0i64]),
        jobs().and("deaths = ?", args![0i64, 1i64]),
        jobs().and("deaths = ?", []).and("retries = 0", args![0i64]),
        jobs().then("LIMIT ?", []),
    ] {
        assert!(count(mismatched).await.unwrap_err().to_string().contains("one value for each `?`"));
    }
}

#[tokio::test]
async fn a_dollar_sign_in_a_string_stays_and_a_real_number_is_no_null() {
    let Fixture { store, _folder } = fixture().await;
    let queries = store.read(|db| async move {
        let sql = r#"SELECT 'it''s $1' AS "$2", $2 || '$.a' || $1"#;
        let texts = db.first::<(String, String)>(sql, args!["x", "y"]).await?;
        assert_eq!(texts, Some(("it's $1".to_owned(), "y$.ax".to_owned())));
        assert!(db.first::<(Option<i64>,)>("SELECT CAST(1.5 AS DOUBLE PRECISION)", args![]).await.is_err());
        Result::<()>::Ok(())
    });
    queries.await.unwrap();
}
