//! The settings list and form for workspaces.

use maud::{Markup, html};

use super::agent_warnings;
use super::form::{Field, FieldKind, Section, section};
use super::records::{FormContext, SettingsRecord, Wording, integration_section};
use crate::actions::Actor;
use crate::locale::{self, t};
use crate::model::Workspace;
use crate::web::failure::Failure;
use crate::web::ui::{self, Tone};

impl SettingsRecord for Workspace {
    const PATH: &str = "workspaces";

    fn wording() -> Wording {
        Wording {
            all: t("Workspaces"),
            about: t("Each workspace has its own mail, secrets and users. Only the owner adds one."),
            new: t("New workspace"),
            columns: vec![t("Name"), t("E-mails this month"), t("Cost this month")],
        }
    }

    fn cells(&self) -> Vec<Markup> {
        let of = |used: String, limit: Option<String>| html! { (used) @if let Some(limit) = limit { span.quiet { " / " (limit) } } };
        vec![
            of(locale::number(self.monthly_emails_used), self.monthly_emails_limit.map(locale::number)),
            of(
                locale::dollars(self.monthly_cost_used.as_float()),
                self.monthly_cost_limit.map(|limit| locale::dollars(limit.as_float())),
            ),
        ]
    }

    fn may_add_and_delete(actor: &Actor) -> bool {
        actor.principal.is_system
    }

    async fn above(context: &FormContext<'_, Self>) -> Result<Markup, Failure> {
        let models = context.record.into_iter().flat_map(|workspace| &workspace.unpriced_models);
        Ok(html! { @for model in models { (ui::note(Tone::Warning, agent_warnings::unpriced(model))) } })
    }

    async fn form(context: &FormContext<'_, Self>) -> Result<Vec<Section>, Failure> {
        let basics = [
            Field::new("label", t("Name"), FieldKind::Text),
            Field::new("slug", t("Short name"), FieldKind::Text)
                .optional()
                .hint(t("New inboxes' addresses begin with it.")),
            Field::new("require_second_factor", t("Require a second factor"), FieldKind::Switch)
                .hint(t("Whoever signs in with a password has to set up an authenticator app first.")),
        ];
        let limits = [
            Field::new("monthly_emails_limit", t("E-mails"), FieldKind::WholeNumber).nullable(),
            Field::new("monthly_cost_limit", t("Model cost, in US dollars"), FieldKind::Amount).nullable(),
        ];
        let limits = context.actor.principal.is_system.then(|| {
            section(t("Monthly limits"), t("At a limit, mail is held and not lost. Blank is no limit."), limits)
        });
        let years =
            Field::new("keep_booked_years", t("Years for which booked invoices are kept"), FieldKind::WholeNumber)
                .nullable()
                .hint(t(
                    "Counted from the end of the year of the booking. Until then nobody can delete their e-mails.",
                ));
        let keeping = context.actor.principal.is_system.then(|| section(t("For the auditor"), "", [years]));
        Ok([section(t("Workspace"), "", basics)]
            .into_iter()
            .chain(limits)
            .chain(keeping)
            .chain([integration_section(context.record.is_none())])
            .collect())
    }
}
