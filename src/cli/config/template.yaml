# Despacho's configuration. `despacho apply` makes the installation match it, and `--dry-run` shows what would change.
# Replace any YOUR_… and any host under example.com with your own. `despacho check` finds mistakes.
#
# A record's name is its `external_id`, and its fields are those of the API. A credential is never written here:
# {env: NAME} reads it from that variable when the file is applied. A field that is left out goes back to its default,
# but for `status`, `since`, an inbox's address and a credential, which stay as they are.

# What steps write as ${{secrets.KEY}}. Each goes only to its allowed_hosts.
secrets:
@SECRETS@

# An agent is a model, the requests that book what it reads, and the rules that it is held to.
agents:
@AGENT@

# An inbox is an address. Its filters decide which mail the agent reads.
inboxes:
  invoices:
    label: Invoices
    agent: @RECIPE@
    # filters:
    #   - {action: require, field: from_domain, operator: in, value: [supplier.example.com]}

# A mailbox whose new mail goes to that inbox.
# mailboxes:
#   accounts:
#     inbox: invoices
#     host: imap.example.com
#     username: invoices@example.com
#     password: {env: IMAP_PASSWORD}

# A line in the team's chat when something needs a person. Slack, Google Chat and Mattermost take it.
webhooks:
  team:
    format: chat
    url: {env: @CHAT_VARIABLE@}
    subscribed_events:
      - workflow.run.awaiting_approval
      - workflow.run.failed
      - workflow.run.stalled
      - email.failed
      - email.needs_review
      - email.undeliverable
      - mailbox.failing
      - workspace.limit_reached
