-- The conventions are those of the first migration.

-- A run has the key that it was made with, and one more if a correction changed it. Runs that share one are repeats,
-- unless it is implied for both. SQL cannot work out the implied keys, so `schema/implied_keys.rs` adds them.
CREATE TABLE repeat_keys (
    workflow_run_id TEXT NOT NULL,
    key TEXT NOT NULL,
    workspace_id TEXT NOT NULL,
    is_implied BIGINT NOT NULL,
    PRIMARY KEY (workflow_run_id, key)
);
CREATE INDEX repeat_keys_by_key ON repeat_keys (workspace_id, key, workflow_run_id);
INSERT INTO repeat_keys SELECT id, unique_key, workspace_id, 0 FROM workflow_runs WHERE unique_key IS NOT NULL;

-- Format 1 did not keep which repeats had sent when a run was approved. Those that had ended before it began had.
ALTER TABLE workflow_runs ADD COLUMN sent_before_approval TEXT NOT NULL DEFAULT '[]';
UPDATE workflow_runs SET sent_before_approval = COALESCE((
    SELECT '["' || string_agg(other.id, '","') || '"]' FROM workflow_runs AS other
    WHERE other.workspace_id = workflow_runs.workspace_id AND other.unique_key = workflow_runs.unique_key
    AND other.finished_at < (
        SELECT MIN(own.started_at) FROM workflow_runs AS own
        WHERE own.workspace_id = workflow_runs.workspace_id AND own.agent_run_id = workflow_runs.agent_run_id
        AND COALESCE(own.item, 0) = COALESCE(workflow_runs.item, 0)
    )
), '[]') WHERE unique_key IS NOT NULL AND approval IS NOT NULL AND status IN ('pending', 'running', 'failed');

DROP INDEX workflow_runs_by_unique_key;
ALTER TABLE workflow_runs DROP COLUMN unique_key;

-- A reprocess marked all of an e-mail's runs as handled, so one that is not handled is newer whatever its id says.
ALTER TABLE workflow_runs ADD COLUMN is_replaced BIGINT NOT NULL DEFAULT 0;
UPDATE workflow_runs SET is_replaced = 1 WHERE is_handled = 1 AND EXISTS (
    SELECT 1 FROM workflow_runs AS other
    WHERE other.workspace_id = workflow_runs.workspace_id AND other.email_id = workflow_runs.email_id
    AND (other.resumed_from = workflow_runs.id
        OR (other.agent_run_id <> workflow_runs.agent_run_id AND (other.is_handled = 0 OR other.id > workflow_runs.id)))
);

-- Format 1 has only the errors' texts, from which the codes are worked out once.
ALTER TABLE workflow_steps ADD COLUMN effect TEXT NOT NULL DEFAULT 'none';
ALTER TABLE workflow_steps ADD COLUMN error_code TEXT;
UPDATE workflow_steps SET
    effect = CASE
        WHEN status = 'success' THEN 'done'
        WHEN status = 'running' OR outcome_unknown = 1 THEN 'unknown'
        WHEN SUBSTR(response, 1, 11) IN ('{"status":2', '{"status":3') THEN 'unknown'
        WHEN SUBSTR(response, 1, 13) IN ('{"status":502', '{"status":504') THEN 'unknown'
        ELSE 'none'
    END,
    error_code = CASE
        WHEN error IS NULL THEN NULL
        WHEN status = 'skipped' THEN 'dependency_failed'
        WHEN error LIKE 'expected status %' THEN 'unexpected_status'
        WHEN error LIKE 'url not allowed: host_not_allowed%' THEN 'host_not_allowed'
        WHEN error LIKE 'url not allowed: %' THEN 'url_not_allowed'
        WHEN error LIKE 'the response of step %' THEN 'not_in_response'
        WHEN error LIKE 'secret % is not defined in this workspace' THEN 'undefined_secret'
        WHEN error LIKE 'secret %' THEN 'token_unavailable'
        WHEN error LIKE 'attachment % cannot be read: %' THEN 'mail_store_unavailable'
        WHEN error LIKE 'attachment % can no longer be read: %' THEN 'attachment_lost'
        WHEN SUBSTR(error, 1, 1) = 'E' OR error LIKE 'TLS error%' OR error LIKE 'timeout after %'
            THEN CASE WHEN outcome_unknown = 1 THEN 'interrupted' ELSE 'unreachable' END
        ELSE 'invalid_request'
    END;

ALTER TABLE agent_runs ADD COLUMN entered_by TEXT;
ALTER TABLE agent_runs ADD COLUMN error_code TEXT;
UPDATE agent_runs SET error_code = CASE
    WHEN error LIKE 'the result does not meet %' THEN 'schema_missed'
    WHEN error LIKE 'the answer %' OR error LIKE 'the model did not finish %' THEN 'unusable_answer'
    WHEN error LIKE 'the stored message %' THEN 'unreadable_message'
    ELSE 'model_failed'
END WHERE status = 'failed';

ALTER TABLE emails ADD COLUMN needs_review TEXT NOT NULL DEFAULT '[]';
ALTER TABLE emails ADD COLUMN deferred_review TEXT NOT NULL DEFAULT '[]';
ALTER TABLE emails ADD COLUMN dismissed_by TEXT;
ALTER TABLE emails ADD COLUMN dismissed_at BIGINT;
CREATE INDEX emails_to_review ON emails (workspace_id, id) WHERE needs_review <> '[]';

-- Format 1 took a sign-in without a user for the owner's. Now the owner is named, and a null opens nothing.
UPDATE sessions SET user_id = 'owner' WHERE user_id IS NULL;
UPDATE links SET user_id = 'owner' WHERE user_id IS NULL;

-- What was read from the e-mail with that id, sealed. Mail of format 1 has no row until it is read again.
CREATE TABLE readings (
    id TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL,
    readings BYTEA NOT NULL
);

ALTER TABLE workflow_runs ADD COLUMN open BIGINT NOT NULL DEFAULT 0;
UPDATE workflow_runs SET open = 1 WHERE is_handled = 0 AND (status = 'failed' OR stalled = 1);
DROP INDEX workflow_runs_broken_off;
ALTER TABLE workflow_runs DROP COLUMN is_handled;
CREATE INDEX workflow_runs_open ON workflow_runs (workspace_id, id) WHERE open = 1;

-- A queue is named after its workspace, its agent and a digest of its destinations, which format 1 did not keep.
ALTER TABLE workflow_runs ADD COLUMN queue TEXT NOT NULL DEFAULT '';
UPDATE workflow_runs SET queue = workspace_id || '/' || agent_id || '/0';
DROP INDEX workflow_runs_due;
CREATE INDEX workflow_runs_due ON workflow_runs (queue, due_at, id) WHERE due_at IS NOT NULL;

ALTER TABLE workflow_runs ADD COLUMN retry_at BIGINT;
ALTER TABLE workflow_runs ADD COLUMN backoff TEXT;
CREATE INDEX workflow_runs_backing_off ON workflow_runs (agent_id, id) WHERE backoff IS NOT NULL;
ALTER TABLE workflow_runs ADD COLUMN check_state TEXT NOT NULL DEFAULT '{"shown":[],"is_outdated":false}';
ALTER TABLE workflow_runs ADD COLUMN reference TEXT;
ALTER TABLE workflow_runs ADD COLUMN only_notice_failed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE workflow_runs ADD COLUMN nothing_to_book BIGINT NOT NULL DEFAULT 0;

ALTER TABLE workflow_steps ADD COLUMN name TEXT;
ALTER TABLE workflow_steps ADD COLUMN read_only BIGINT NOT NULL DEFAULT 0;
ALTER TABLE workflow_steps ADD COLUMN destination_message TEXT;

-- The requests of a step with `for_each`.
CREATE TABLE workflow_calls (
    id TEXT NOT NULL,
    workflow_run_id TEXT NOT NULL,
    position BIGINT NOT NULL,
    item_index BIGINT NOT NULL,
    item_digest TEXT,
    status TEXT NOT NULL,
    request TEXT NOT NULL,
    response TEXT NOT NULL,
    output BYTEA,
    error TEXT,
    error_code TEXT,
    effect TEXT NOT NULL,
    outcome_unknown BIGINT NOT NULL,
    duration_ms BIGINT,
    finished_at BIGINT,
    PRIMARY KEY (workflow_run_id, position, item_index)
);

-- An agent has a row while a destination of its runs is down.
CREATE TABLE outages (
    agent_id TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL,
    began_at BIGINT NOT NULL,
    last_failure_at BIGINT NOT NULL,
    failed_runs BIGINT NOT NULL,
    has_recovered BIGINT NOT NULL
);

ALTER TABLE workflow_runs ADD COLUMN evidence TEXT NOT NULL DEFAULT '[]';

-- Format 1 took no document without a message around it.
ALTER TABLE emails ADD COLUMN lacks_from_header BIGINT NOT NULL DEFAULT 0;

-- What approvals have taught. A supplier is found by its name or its tax id, each without what spelling changes.
CREATE TABLE suppliers (
  id TEXT PRIMARY KEY,
  workspace_id TEXT NOT NULL,
  name TEXT NOT NULL,
  tax_id TEXT,
  name_key TEXT NOT NULL,
  tax_id_key TEXT,
  lessons TEXT NOT NULL,
  notes TEXT,
  corrections TEXT NOT NULL,
  search_text TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  updated_at BIGINT NOT NULL
);
CREATE INDEX suppliers_by_name ON suppliers (workspace_id, name_key);
CREATE INDEX suppliers_by_tax_id ON suppliers (workspace_id, tax_id_key);
CREATE INDEX suppliers_with_advice ON suppliers (workspace_id) WHERE notes IS NOT NULL OR corrections <> '[]';

-- The register. A missing date is '' and a missing total the lowest number, since a page cannot go on from a null.
-- A total is in 10^-4 of its currency.
CREATE TABLE invoices (
  id TEXT PRIMARY KEY,
  workspace_id TEXT NOT NULL,
  email_id TEXT NOT NULL,
  workflow_run_id TEXT NOT NULL,
  supplier_id TEXT,
  status TEXT NOT NULL,
  nothing_to_book BIGINT NOT NULL,
  reference TEXT,
  decided_by TEXT,
  decided_at BIGINT,
  approved_by TEXT NOT NULL,
  needed_person BIGINT NOT NULL,
  held_by TEXT NOT NULL,
  header TEXT NOT NULL,
  supplier TEXT NOT NULL,
  tax_id_key TEXT,
  is_credit_note BIGINT NOT NULL,
  issue_date TEXT NOT NULL,
  due_date TEXT NOT NULL,
  currency TEXT NOT NULL,
  total BIGINT NOT NULL,
  search_text TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  updated_at BIGINT NOT NULL
);
CREATE INDEX invoices_by_workspace ON invoices (workspace_id, id);
CREATE INDEX invoices_by_email_id ON invoices (workspace_id, email_id, id);
CREATE INDEX invoices_by_supplier_id ON invoices (workspace_id, supplier_id, id);
CREATE INDEX invoices_by_status ON invoices (workspace_id, status, id);
CREATE INDEX invoices_by_supplier ON invoices (workspace_id, supplier, id);
CREATE INDEX invoices_by_issue_date ON invoices (workspace_id, issue_date, id);
CREATE INDEX invoices_by_due_date ON invoices (workspace_id, due_date, id);
CREATE INDEX invoices_by_total ON invoices (workspace_id, total, id);
-- All that a filter, an order or a sum reads, so that any mix of them is one pass over short entries.
CREATE INDEX invoices_covering ON invoices
  (workspace_id, currency, id DESC, status, is_credit_note, total, issue_date, due_date, supplier, search_text);
ALTER TABLE workflow_runs ADD COLUMN invoice_id TEXT;

-- The words by which an e-mail is found. A null is filled in by a worker, since SQL cannot take accents off.
CREATE TABLE email_search (
  workspace_id TEXT NOT NULL,
  id TEXT NOT NULL,
  search_text TEXT,
  PRIMARY KEY (workspace_id, id)
);
CREATE INDEX email_search_outdated ON email_search (id) WHERE search_text IS NULL;
INSERT INTO email_search SELECT workspace_id, id, NULL FROM emails WHERE deleted_at IS NULL;

ALTER TABLE changes RENAME COLUMN deed TO action;
ALTER TABLE changes RENAME COLUMN noun TO record_kind;
ALTER TABLE changes ADD COLUMN person TEXT NOT NULL DEFAULT '';
ALTER TABLE changes ADD COLUMN token_name TEXT;
ALTER TABLE changes ADD COLUMN email_id TEXT;
ALTER TABLE changes ADD COLUMN changes TEXT NOT NULL DEFAULT '[]';
ALTER TABLE changes ADD COLUMN search_text TEXT NOT NULL DEFAULT '';
CREATE INDEX changes_by_record_id ON changes (record_id, id);

-- Only the audit log of format 1 says who made a token in the back office, and who uploaded an e-mail there.
ALTER TABLE tokens ADD COLUMN created_by TEXT;
UPDATE tokens SET created_by = (SELECT MIN(actor) FROM changes WHERE record_id = tokens.id AND action = 'created');
UPDATE changes SET
  person = COALESCE((SELECT created_by FROM tokens WHERE tokens.id = SUBSTR(changes.actor, 7)), actor),
  token_name = (SELECT tokens.name FROM tokens WHERE tokens.id = SUBSTR(changes.actor, 7)),
  email_id = CASE WHEN record_kind = 'e-mail' THEN record_id END,
  search_text = REPLACE(REPLACE(REPLACE(REPLACE(LOWER(name || ' ' || actor), '.', ''), '@', ''), '_', ''), '-', '');
ALTER TABLE emails ADD COLUMN uploaded_by TEXT;
UPDATE emails SET uploaded_by = (SELECT MIN(person) FROM changes WHERE record_id = emails.id AND action = 'uploaded')
  WHERE id IN (SELECT record_id FROM changes WHERE action = 'uploaded');

ALTER TABLE agent_runs ADD COLUMN entered_by_person TEXT;
ALTER TABLE emails ADD COLUMN rejection TEXT;
ALTER TABLE workflow_runs ADD COLUMN dismissed_by TEXT;
ALTER TABLE workflow_runs ADD COLUMN dismissed_at BIGINT;
ALTER TABLE workflow_steps ADD COLUMN confirmed_by TEXT;
ALTER TABLE webhooks ADD COLUMN gone_at BIGINT;

-- Retention marks the mail that it has to keep for its booking, so as not to look at it on every round.
ALTER TABLE workspaces ADD COLUMN keep_booked_years BIGINT;
ALTER TABLE emails ADD COLUMN is_kept BIGINT NOT NULL DEFAULT 0;
DROP INDEX emails_unpurged;
CREATE INDEX emails_kept ON emails (workspace_id, id) WHERE purged_at IS NULL AND is_kept = 1;
CREATE INDEX emails_not_kept ON emails (workspace_id, id) WHERE purged_at IS NULL AND is_kept = 0;

CREATE TABLE backtests (
  id TEXT PRIMARY KEY,
  workspace_id TEXT NOT NULL,
  agent_id TEXT NOT NULL,
  llm_model TEXT NOT NULL,
  system_message TEXT NOT NULL,
  rules TEXT NOT NULL,
  status TEXT NOT NULL,
  email_ids TEXT NOT NULL,
  emails_total BIGINT NOT NULL,
  emails_done BIGINT NOT NULL,
  total_cost BIGINT NOT NULL,
  priced BIGINT NOT NULL,
  error TEXT,
  report TEXT NOT NULL,
  started_by TEXT NOT NULL,
  finished_at BIGINT,
  created_at BIGINT NOT NULL,
  updated_at BIGINT NOT NULL,
  due_at BIGINT,
  owner TEXT,
  lease_until BIGINT
);
CREATE INDEX backtests_due ON backtests (workspace_id, due_at, id) WHERE due_at IS NOT NULL;
CREATE INDEX backtests_leased ON backtests (lease_until) WHERE lease_until IS NOT NULL;
CREATE INDEX backtests_by_agent_id ON backtests (workspace_id, agent_id, id);

-- Mail to users that the relay has not taken yet. It is sealed, since it may hold a link that signs in.
CREATE TABLE outgoing_mail (
  id TEXT PRIMARY KEY,
  workspace_id TEXT NOT NULL,
  user_id TEXT NOT NULL,
  letter BYTEA NOT NULL,
  attempts BIGINT NOT NULL,
  due_at BIGINT,
  owner TEXT,
  lease_until BIGINT
);
ALTER TABLE workflow_runs ADD COLUMN is_unannounced BIGINT NOT NULL DEFAULT 0;
CREATE INDEX workflow_runs_unannounced ON workflow_runs (id) WHERE is_unannounced = 1;
ALTER TABLE users ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE users ADD COLUMN mail_notices TEXT NOT NULL DEFAULT 'all';
ALTER TABLE users ADD COLUMN mail_error TEXT;
ALTER TABLE users ADD COLUMN reminded_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE links ADD COLUMN is_password_reset BIGINT NOT NULL DEFAULT 0;

ALTER TABLE mailboxes ADD COLUMN protocol TEXT NOT NULL DEFAULT 'imap';
ALTER TABLE mailboxes ADD COLUMN provider TEXT;
-- The messages that a mailbox has dealt with, which Microsoft Graph lists again whenever they change.
CREATE TABLE finished_messages (
  mailbox_id TEXT NOT NULL,
  message_id TEXT NOT NULL,
  PRIMARY KEY (mailbox_id, message_id)
);

-- What a browser has begun and has to finish, such as a sign-in at a provider. The id is a digest of its cookie.
CREATE TABLE pending_flows (
  id TEXT PRIMARY KEY,
  content BYTEA NOT NULL,
  expires_at BIGINT NOT NULL
);

-- The users of one person in several workspaces can share a row, so that a code counts once for all of them.
CREATE TABLE second_factors (
  id TEXT PRIMARY KEY,
  secret BYTEA NOT NULL,
  last_step BIGINT NOT NULL,
  recovery_digests TEXT NOT NULL
);
ALTER TABLE users ADD COLUMN second_factor_id TEXT;
ALTER TABLE users ADD COLUMN identity TEXT;
ALTER TABLE users ADD COLUMN is_from_group BIGINT NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN is_single_sign_on BIGINT NOT NULL DEFAULT 0;
ALTER TABLE workspaces ADD COLUMN require_second_factor BIGINT NOT NULL DEFAULT 0;

-- Format 1 copied `--max-message-size` into a new inbox, so a limit that equals it, or its default, was not chosen.
ALTER TABLE inboxes ADD COLUMN has_default_file_size BIGINT NOT NULL DEFAULT 0;
ALTER TABLE inboxes ADD COLUMN has_default_total_size BIGINT NOT NULL DEFAULT 0;
UPDATE inboxes SET has_default_file_size = 1 WHERE attachments_max_file_size = 41943040
  OR (SELECT site FROM installation) LIKE '%"max_message_size":' || attachments_max_file_size || ',%';
UPDATE inboxes SET has_default_total_size = 1 WHERE attachments_max_total_size = 41943040
  OR (SELECT site FROM installation) LIKE '%"max_message_size":' || attachments_max_total_size || ',%';

ALTER TABLE nodes ADD COLUMN connections BIGINT NOT NULL DEFAULT 0;

-- When the mail store last refused to delete the file, and why.
ALTER TABLE discarded_blobs ADD COLUMN failed_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE discarded_blobs ADD COLUMN error TEXT;
CREATE INDEX discarded_blobs_by_failed_at ON discarded_blobs (failed_at);

-- The values that several events show, by their digest. Their owner is an e-mail, or for settings a workspace.
CREATE TABLE event_values (
  owner_id TEXT NOT NULL,
  digest TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (owner_id, digest)
);

-- A total is the sum of its shards, so that transactions which add to it at once need not wait for one row.
ALTER TABLE usage_months RENAME TO unsharded_months;
CREATE TABLE usage_months (
  workspace_id TEXT NOT NULL,
  month TEXT NOT NULL,
  shard BIGINT NOT NULL,
  emails BIGINT NOT NULL,
  cost BIGINT NOT NULL,
  dearest_run BIGINT,
  announced TEXT,
  PRIMARY KEY (workspace_id, month, shard)
);
INSERT INTO usage_months SELECT workspace_id, month, 0, emails, cost, dearest_run, announced FROM unsharded_months;
DROP TABLE unsharded_months;

ALTER TABLE usage_days RENAME TO unsharded_days;
CREATE TABLE usage_days (
  workspace_id TEXT NOT NULL,
  day TEXT NOT NULL,
  llm_model TEXT NOT NULL,
  shard BIGINT NOT NULL,
  emails BIGINT NOT NULL,
  input_tokens BIGINT NOT NULL,
  output_tokens BIGINT NOT NULL,
  cost BIGINT NOT NULL,
  PRIMARY KEY (workspace_id, day, llm_model, shard)
);
INSERT INTO usage_days
  SELECT workspace_id, day, llm_model, 0, emails, input_tokens, output_tokens, cost FROM unsharded_days;
DROP TABLE unsharded_days;

-- No list asks for the records that have not ended by these, and each entry is written anew with its row.
DROP INDEX emails_by_processed_at;
CREATE INDEX emails_by_processed_at ON emails (workspace_id, processed_at, id) WHERE processed_at IS NOT NULL;
DROP INDEX agent_runs_by_finished_at;
CREATE INDEX agent_runs_by_finished_at ON agent_runs (workspace_id, finished_at, id) WHERE finished_at IS NOT NULL;
DROP INDEX workflow_runs_by_finished_at;
CREATE INDEX workflow_runs_by_finished_at ON workflow_runs (workspace_id, finished_at, id)
  WHERE finished_at IS NOT NULL;
