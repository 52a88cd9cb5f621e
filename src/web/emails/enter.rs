//! The page on which a person enters what the model could not read.

use axum::Extension;
use axum::extract::Path;
use axum::response::IntoResponse;
use despacho_invoices::Kind;
use despacho_mail::Role;
use despacho_workflow::Json;
use http::StatusCode;
use maud::{Markup, html};

use crate::actions::crud::view;
use crate::actions::mail::review::{self, EnterRequest};
use crate::actions::{ActionError, Actor};
use crate::auth::{Permission, Resource};
use crate::locale::{t, tf};
use crate::model::{AgentRules, Email};
use crate::web::failure::{Failure, Page};
use crate::web::fields::Fields;
use crate::web::notice::{self, NoticeKind};
use crate::web::submission::NothingDone;
use crate::web::values::{ResultValues, ValueErrors, blank};
use crate::web::{document, layout, refusals, ui};

/// The hidden field that holds a list's path, once for each row that was added to the list.
const ADDED: &str = "added";
/// The button that adds a row to a list.
const ADD: &str = "add";
/// The field for the whole result as JSON, used when the agent names no individual values.
const AS_JSON: &str = "result";

/// The form for entering an e-mail's result by hand, with what the user has typed into it.
struct EntryForm<'a> {
    actor: &'a Actor,
    email: Email,
    rules: AgentRules,
    blank: Json,
    result_values: ResultValues,
    typed: Fields,
}

pub async fn page(actor: Actor, Path(id): Path<String>) -> Page {
    let mut form = EntryForm::load(&actor, &id, Fields::default()).await?;
    if let Some((field, index)) = form.result_values.attachment_field().zip(form.likely_file()) {
        form.typed.add(&field, index);
    }
    if form.rules.reads_invoices() {
        form.typed.add("value/invoices/0/kind", Kind::Invoice);
    }
    form.render(html! {}, &ValueErrors::default()).await
}

pub async fn enter(actor: Actor, Path(id): Path<String>, mut typed: Fields) -> Page {
    let added = typed.given(ADD).map(str::to_owned);
    added.iter().for_each(|list| typed.add(ADDED, list));
    let form = EntryForm::load(&actor, &id, typed).await?;
    if added.is_some() {
        return form.ask_again(html! {}).await;
    }
    let mut result = if form.result_values.is_empty() {
        Json::parse(form.typed.text(AS_JSON)).unwrap_or_default()
    } else {
        match form.result_values.edit(&form.blank, &form.typed) {
            Err(errors) => return form.refuse(t("Nothing was sent. Fix the marked fields."), &errors).await,
            Ok(edited) if edited.needs_confirmation(&form.typed) => {
                let question = t("Nothing is sent yet. Check what you typed, and submit again.");
                return form.ask_again(edited.confirmation(question)).await;
            }
            Ok(edited) => edited.result,
        }
    };
    let run_values = form.rules.workflow_for_each.as_ref().map_or(Some(&result), |path| result.at(path));
    if !matches!(result, Json::Object(_)) || run_values.is_none_or(blank::is_blank) {
        return form.refuse(t("Nothing was sent. Fill in the invoice's values."), &ValueErrors::default()).await;
    }
    blank::resolve_blanks(&mut result, form.rules.outline());
    match review::enter(&actor, id, EnterRequest { result: result.into_members() }).await {
        Err(ActionError::Invalid(invalid)) => {
            form.refuse(&refusals::summary(&invalid), &ValueErrors::of(&invalid)).await
        }
        outcome => {
            let email = outcome?;
            let path = format!("/emails/{}", email.id);
            Ok(notice::redirect(&actor, &path, NoticeKind::Entered, ui::subject(email.subject.as_deref())))
        }
    }
}

impl<'a> EntryForm<'a> {
    async fn load(actor: &'a Actor, id: &str, typed: Fields) -> Result<Self, Failure> {
        actor.require(Permission::Write(Resource::Approvals))?;
        let email: Email = view::get(actor, id).await?;
        let rules = review::agent_for_entry(actor, &email).await?.rules;
        let blank = blank::result(&rules, typed.all(ADDED));
        Ok(Self { actor, result_values: ResultValues::of_blank(&blank, &rules), email, rules, blank, typed })
    }

    fn unread_file(&self) -> Option<usize> {
        self.email.needs_review.iter().find_map(|reason| reason.attachment)
    }

    /// An invoice's document cannot be left blank, since that stands for the message.
    fn likely_file(&self) -> Option<usize> {
        let first_document = self.email.attachments.iter().find(|file| file.role == Role::Document && !file.dropped);
        self.unread_file().or(first_document.map(|file| file.index).filter(|_| self.rules.reads_invoices()))
    }

    async fn ask_again(&self, notes: Markup) -> Page {
        Ok((Extension(NothingDone), self.render(notes, &ValueErrors::default()).await?).into_response())
    }

    async fn refuse(&self, why: &str, errors: &ValueErrors) -> Page {
        Ok((StatusCode::BAD_REQUEST, self.render(ui::refusal(Some(why)), errors).await?).into_response())
    }

    async fn render(&self, notes: Markup, errors: &ValueErrors) -> Page {
        let email_url = format!("/emails/{}", self.email.id);
        let subject = ui::subject(self.email.subject.as_deref());
        let values = html! {
            div.body {
                @if self.result_values.is_empty() {
                    label { (t("Result (JSON)")) textarea.code name=(AS_JSON) rows="10" { "\n" (self.typed.text(AS_JSON)) } }
                } @else {
                    (self.result_values.editable(&self.email, &self.typed, errors))
                }
                @for list in self.typed.all(ADDED) { input type="hidden" name=(ADDED) value=(list); }
                div.actions {
                    @for (path, title) in blank::lists(&self.blank, self.rules.outline(), "") {
                        button.button name=(ADD) value=(path) { (tf("Add to {}", &[&title])) }
                    }
                }
            }
        };
        let below = t("It is checked like the agent's own result, and then booked or held for approval.");
        let content = html! {
            (ui::heading(Some((&email_url, subject)), t("Enter by hand"), below, html! {}))
            div.split-view {
                (document::card(self.actor, &self.email, self.unread_file(), None).await?)
                form.stack method="post" action={(email_url) "/enter"} {
                    (ui::csrf_token())
                    // This disabled first button keeps the Enter key in a field from pressing another button.
                    button type="submit" disabled hidden {}
                    (notes)
                    (ui::card(t("Values"), "", values))
                    div.decision { a.button href=(email_url) { (t("Cancel")) } button.button.primary { (t("Submit")) } }
                }
            }
        };
        Ok(layout::page(t("Enter by hand"), content))
    }
}
