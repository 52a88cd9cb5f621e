# Example alerts for Prometheus. They assume that every node is scraped under job="despacho".
# Gauges describe the whole installation and are the same on each node, so they take max; counters are a node's own.
groups:
  - name: despacho
    rules:
      - alert: DespachoNodeDown
        expr: up{job="despacho"} == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.instance }} is down, or cannot reach the database"
      - alert: DespachoNoWorker
        expr: sum(max by (role) (despacho_nodes{role=~"all|worker"})) == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: Mail is taken in, but no node works on it
      - alert: DespachoTurnsMailAway
        expr: sum by (instance) (increase(despacho_turned_away_total[5m])) > 0
        for: 10m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.instance }} cannot store mail; its log says why"
      - alert: DespachoQueueIsOld
        expr: max by (queue) (despacho_queue_age_seconds) > 600
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "The {{ $labels.queue }} queue is ten minutes behind"
      - alert: DespachoModelIsFailing
        expr: max(despacho_queue_jobs{queue="analysis", state="postponed"}) > 0 and sum(increase(despacho_events_total{event="agent.run.succeeded"}[30m])) == 0
        for: 30m
        labels: { severity: ticket }
        annotations:
          summary: Mail is waiting for a model, the mail store or a monthly limit, and none is being read
      - alert: DespachoRunStalled
        expr: max(despacho_attention{concern="stalled_runs"}) > 0
        labels: { severity: ticket }
        annotations:
          summary: A run stopped halfway; look at the destination, and resume it
      - alert: DespachoStepsAreFailing
        expr: sum(rate(despacho_steps_total{outcome=~"failed|unknown"}[15m])) / sum(rate(despacho_steps_total[15m])) > 0.2
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: More than a fifth of the steps fail
      - alert: DespachoRowIsUnreadable
        expr: sum by (table) (increase(despacho_unreadable_rows_total[15m])) > 0
        labels: { severity: ticket }
        annotations:
          summary: "A row of {{ $labels.table }} cannot be read; the log names it"
      - alert: DespachoMailboxIsFailing
        expr: max by (mailbox) (despacho_mailbox_unchecked_seconds) > 900 or min by (mailbox) (despacho_mailbox_up) == 0
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: "Mailbox {{ $labels.mailbox }} is not being read"
      - alert: DespachoMailIsHeld
        expr: max by (concern) (despacho_attention{concern=~"needs_review|held_mail|failing_webhooks"}) > 0
        for: 1h
        labels: { severity: ticket }
        annotations:
          summary: "The back office shows {{ $labels.concern }}"
      - alert: DespachoCannotDeleteMail
        expr: max(despacho_undeleted_files) > 0
        for: 1h
        labels: { severity: ticket }
        annotations:
          summary: Purged mail is still in the mail store; `despacho doctor` says why
