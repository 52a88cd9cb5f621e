//! The page on which a person enters what the model could not read.

use axum::Extension;
use axum::extract::Path;
use axum::response::IntoResponse;
use despacho_workflow::Json;
use http::StatusCode;
use maud::{Markup, html};

use crate::actions::crud::view;
use crate::actions::mail::review::{self, EnterRequest};
use crate::actions::{ActionError, Actor};
use crate::auth::{Permission, Resource};
use crate::model::{AgentRules, Email};
use crate::web::failure::{Failure, Page};
use crate::web::fields::Fields;
use crate::web::locale::{t, tf};
use crate::web::notice::{self, Done};
use crate::web::submission::NothingDone;
use crate::web::values::{Faults, Sheet, blank};
use crate::web::{document, layout, ui};

/// The path of a list, once for each row that was added to it.
const ADDED: &str = "added";
/// The button that adds one more.
const ADD: &str = "add";
/// The whole result, for an agent that names no single value.
const AS_JSON: &str = "result";

struct Form<'a> {
    actor: &'a Actor,
    email: Email,
    rules: AgentRules,
    blank: Json,
    sheet: Sheet,
    typed: Fields,
}

pub async fn page(actor: Actor, Path(id): Path<String>) -> Page {
    let mut form = Form::load(&actor, &id, Fields::default()).await?;
    if let Some((field, index)) = form.sheet.attachment_field().zip(form.unread_file()) {
        form.typed.add(&field, index);
    }
    form.render(html! {}, &Faults::default()).await
}

pub async fn enter(actor: Actor, Path(id): Path<String>, mut typed: Fields) -> Page {
    let added = typed.given(ADD).map(str::to_owned);
    added.iter().for_each(|list| typed.add(ADDED, list));
    let form = Form::load(&actor, &id, typed).await?;
    if added.is_some() {
        return form.ask_again(html! {}).await;
    }
    let mut result = if form.sheet.is_empty() {
        Json::parse(form.typed.text(AS_JSON)).unwrap_or_default()
    } else {
        match form.sheet.edit(&form.blank, &form.typed) {
            Err(faults) => return form.refuse(t("Nothing was sent. Mend the marked fields."), &faults).await,
            Ok(edited) if edited.needs_confirmation(&form.typed) => {
                let question = t("Nothing is sent yet. Check what you typed, and submit again.");
                return form.ask_again(edited.confirmation(question)).await;
            }
            Ok(edited) => edited.result,
        }
    };
    let of_runs = form.rules.workflow_for_each.as_ref().map_or(Some(&result), |path| result.at(path));
    if !matches!(result, Json::Object(_)) || of_runs.is_none_or(blank::is_blank) {
        return form.refuse(t("Nothing was sent. Fill in the invoice's values."), &Faults::default()).await;
    }
    blank::settle(&mut result, form.rules.outline());
    match review::enter(&actor, id, EnterRequest { result: result.into_members() }).await {
        Err(ActionError::Invalid(invalid)) => form.refuse(&invalid.to_string(), &Faults::of(&invalid)).await,
        outcome => {
            let email = outcome?;
            let path = format!("/emails/{}", email.id);
            Ok(notice::go(&actor, &path, Done::Entered, ui::subject(email.subject.as_deref())))
        }
    }
}

impl<'a> Form<'a> {
    async fn load(actor: &'a Actor, id: &str, typed: Fields) -> Result<Self, Failure> {
        actor.require(Permission::Write(Resource::Approvals))?;
        let email: Email = view::get(actor, id).await?;
        let rules = review::agent_for_entry(actor, &email).await?.rules;
        let blank = blank::result(&rules, typed.all(ADDED));
        Ok(Self { actor, sheet: Sheet::of_blank(&blank, &rules), email, rules, blank, typed })
    }

    fn unread_file(&self) -> Option<usize> {
        self.email.needs_review.iter().find_map(|reason| reason.attachment)
    }

    async fn ask_again(&self, notes: Markup) -> Page {
        Ok((Extension(NothingDone), self.render(notes, &Faults::default()).await?).into_response())
    }

    async fn refuse(&self, why: &str, faults: &Faults) -> Page {
        Ok((StatusCode::BAD_REQUEST, self.render(ui::refusal(Some(why)), faults).await?).into_response())
    }

    async fn render(&self, notes: Markup, faults: &Faults) -> Page {
        let (story, subject) = (format!("/emails/{}", self.email.id), ui::subject(self.email.subject.as_deref()));
        let values = html! {
            div.body {
                @if self.sheet.is_empty() {
                    label { (t("Result (JSON)")) textarea.code name=(AS_JSON) rows="10" { "\n" (self.typed.text(AS_JSON)) } }
                } @else {
                    (self.sheet.editable(&self.email, &self.typed, faults))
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
            (ui::heading(Some((&story, subject)), t("Enter by hand"), below, html! {}))
            div.desk {
                (document::card(self.actor, &self.email, self.unread_file()).await?)
                form.stack method="post" action={(story) "/enter"} {
                    (ui::csrf_token())
                    // Enter in a field would otherwise press the first button.
                    button type="submit" disabled hidden {}
                    (notes)
                    (ui::card(t("Values"), "", values))
                    div.decision { a.button href=(story) { (t("Cancel")) } button.button.primary { (t("Submit")) } }
                }
            }
        };
        Ok(layout::page(t("Enter by hand"), content))
    }
}
