-- What only PostgreSQL gets after the second migration.

-- By default it tries to compress any row over 2 kB, and most of a run's row is its sealed plan, which cannot shrink.
ALTER TABLE workflow_runs SET (toast_tuple_target = 8160);

-- Every query of events names the workspace, so one index can serve in the place of two.
ALTER TABLE events DROP CONSTRAINT events_pkey, ADD PRIMARY KEY (workspace_id, id);
DROP INDEX events_by_workspace;
