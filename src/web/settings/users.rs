//! The settings page that invites users, changes their roles and removes them.

use axum::extract::Path;
use axum::response::IntoResponse;
use http::StatusCode;
use maud::{Markup, html};

use super::form::{self, Field, FieldKind, Section};
use super::form_errors::{FormErrors, FormRefusal, new_input};
use super::{controls, section};
use crate::actions::access::users::{self, UserChange};
use crate::actions::{Actor, ValidationErrors};
use crate::locale;
use crate::locale::{t, tf};
use crate::model::{User, UserId, UserRole, ValueFault};
use crate::web::context::request_context;
use crate::web::failure::Page;
use crate::web::fields::Fields;
use crate::web::notice::{self, NoticeKind};
use crate::web::ui::{self, Tone};

fn roles() -> [(&'static str, &'static str); 3] {
    [
        (UserRole::Approver.into(), t("Approver")),
        (UserRole::Viewer.into(), t("Viewer")),
        (UserRole::Admin.into(), t("Admin")),
    ]
}

fn form(actor: &Actor) -> [Section; 1] {
    let role = Field::new("role", t("Role"), form::select(roles())).hint(t("A viewer only looks. An approver also uploads, approves, resumes and reprocesses. An admin also changes settings."));
    let fields = [
        Field::new("name", t("Name"), FieldKind::Text),
        Field::new("email", t("E-mail address"), FieldKind::Text),
        role,
    ];
    let about = match actor.services.allows_passwords() {
        true => t("You get a link to pass on. It works once, within 7 days."),
        false => t("They sign in with the company account that has this address."),
    };
    [form::section(t("Invite someone"), about, fields)]
}

pub async fn page(actor: Actor) -> Page {
    render(&actor, None, &Fields::default(), &FormErrors::default()).await
}

async fn render(actor: &Actor, link: Option<String>, typed: &Fields, errors: &FormErrors) -> Page {
    let users = users::list(actor).await?;
    let about_link = match actor.services.mail_relay {
        _ if !actor.services.allows_passwords() => t("They can now sign in here."),
        Some(_) => t("This link is being mailed to them. It is not shown again."),
        None => t("Pass this link on. It is not shown again."),
    };
    let content = html! {
        @if let Some(link) = link { (ui::copyable(about_link, &link)) }
        @if !users.is_empty() { div.card { (ui::table(&[t("Name"), t("Role"), t("Access")], users.iter().map(row))) } }
        form.stack method="post" action="/settings/users" {
            (controls::sections(&form(actor), typed, errors))
            div.actions.end { button.button.primary { (t("Invite")) } }
        }
    };
    Ok(section(t("Users"), t("The people who can sign in to this workspace."), html! {}, content))
}

fn row((user, has_access): &(User, bool)) -> Vec<Markup> {
    let url = format!("/settings/users/{}", user.id);
    let who = html! {
        b { (user.name) } " "
        @if !has_access { (ui::badge((Tone::Bad, t("Invitation expired")))) } @else if !user.has_joined() { (ui::badge((Tone::Warning, t("Invited")))) }
        @if user.second_factor_id.is_some() { (ui::badge((Tone::Good, t("Second factor")))) }
        span.second { (user.email) }
        @if let Some(error) = &user.mail_error { p.fault { (tf("The last mail to them could not be sent ({}).", &[error])) } }
    };
    let role = html! {
        @if user.is_from_group {
            @for (value, name) in roles() { @if value == <&str>::from(user.role) { (name) } }
            span.second { (t("By a group")) }
        } @else {
            form.cells method="post" action=(url) {
                (ui::csrf_token())
                input type="hidden" name="seen_role" value=(user.role);
                select name="role" aria-label=(t("Role")) {
                    @for (value, name) in roles() { option value=(value) selected[value == <&str>::from(user.role)] { (name) } }
                }
                button.button { (t("Save")) }
            }
        }
    };
    let access = html! {
        div.actions {
            (ui::post_button(&format!("{url}?do=sign-out"), t("Sign out"), None))
            @if !user.is_from_group {
                (ui::post_button(&format!("{url}?do=link"), t("New link"), user.password_hash.as_ref().map(|_| t("Their password and any second factor stop working. Go on?"))))
            }
            @if user.second_factor_id.is_some() {
                (ui::post_button(&format!("{url}?do=reset-factor"), t("Reset second factor"), Some(t("Their password alone will then sign them in. Go on?"))))
            }
            (ui::post_button(&format!("{url}?do=remove"), t("Remove"), Some(&tf("Delete {} for good?", &[&user.name]))))
        }
    };
    vec![who, role, access]
}

pub async fn invite(actor: Actor, typed: Fields) -> Page {
    let invited = async {
        Ok::<_, FormRefusal>(users::invite(&actor, new_input(&form(&actor), &typed)?, locale::language()).await?)
    };
    match invited.await {
        Ok(link) => render(&actor, Some(link), &Fields::default(), &FormErrors::default()).await,
        Err(refusal) => {
            Ok((StatusCode::BAD_REQUEST, render(&actor, None, &typed, &refusal.explain(&form(&actor), &typed)?).await?)
                .into_response())
        }
    }
}

pub async fn change(actor: Actor, Path(id): Path<UserId>, typed: Fields) -> Page {
    let (change, notice_kind) = match request_context().query.text("do") {
        "sign-out" => (UserChange::SignOut, NoticeKind::SignedOut),
        "link" => (UserChange::NewLink, NoticeKind::Saved),
        "reset-factor" => (UserChange::ResetSecondFactor, NoticeKind::Saved),
        "remove" => (UserChange::Remove, NoticeKind::Deleted),
        _ => {
            let to = typed.parsed("role").ok_or_else(|| ValidationErrors::field("role", ValueFault::Required))?;
            (UserChange::Role { from: typed.parsed("seen_role"), to }, NoticeKind::Saved)
        }
    };
    match users::change(&actor, id, change).await? {
        (user, None) => Ok(notice::redirect(&actor, "/settings/users", notice_kind, &user.name)),
        (_, link) => render(&actor, link, &Fields::default(), &FormErrors::default()).await,
    }
}
