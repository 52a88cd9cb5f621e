//! The account page: language, theme, mail notices, password, second factor, active sessions and signing out.

use axum::response::{IntoResponse, Redirect};
use http::StatusCode;
use maud::{Markup, html};
use strum::IntoEnumIterator;

use super::context::{CookieKind, Theme, request_context};
use super::failure::Page;
use super::fields::Fields;
use super::sign_in::{password_rule, start_session, throttled_message};
use super::{layout, notice, second_factor, ui};
use crate::actions::access::sign_in::{self, MIN_PASSWORD_CHARS, SignInResult};
use crate::actions::access::{session, users};
use crate::actions::{ActionError, Actor};
use crate::auth::password::digest_of;
use crate::auth::{Permission, Resource};
use crate::locale::{Language, t};
use crate::model::{Id, MailNotices};

pub async fn page(actor: Actor) -> Page {
    render(&actor, None, None).await
}

pub async fn render(actor: &Actor, password_refusal: Option<&str>, code_refusal: Option<&str>) -> Page {
    let sessions = session::own_sessions(actor).await?;
    let user = users::own(actor).await?;
    let has_password =
        actor.services.allows_passwords() && user.as_ref().is_some_and(|user| user.password_hash.is_some());
    let gets_notices = actor.services.mail_relay.is_some() && actor.has(Permission::Write(Resource::Approvals));
    let notices = user.filter(|_| gets_notices).map(|user| user.mail_notices);
    let current = digest_of(&request_context().ticket);
    let rows = sessions.iter().map(|session| {
        let mark = (session.digest == current).then(|| ui::badge((ui::Tone::Good, t("This browser"))));
        vec![html! { (session.device) " " (mark.unwrap_or_default()) }, ui::time(session.id.created_at())]
    });
    let everywhere = html! {
        form method="post" action="/sign-out" {
            (ui::csrf_token())
            button.button name="everywhere" value="yes" { (t("Sign out everywhere")) }
        }
    };
    let content = html! {
        (ui::heading(None, t("Your account"), &actor.principal.name, ui::post_button("/sign-out", t("Sign out"), None)))
        (ui::card(t("Preferences"), "", preferences(notices)))
        @if has_password {
            (ui::card(t("Password"), "", password_form(password_refusal)))
            (second_factor::card(actor, code_refusal).await?)
        }
        (ui::card(t("Sign-ins"), everywhere, ui::table(&[t("Browser"), t("Since")], rows)))
    };
    Ok(layout::page(t("Your account"), content))
}

/// `notices` is `None` if no notice would be mailed to this person anyway.
fn preferences(notices: Option<MailNotices>) -> Markup {
    let context = request_context();
    html! {
        form.body.line method="post" action="/account" {
            (ui::csrf_token())
            label { (t("Language"))
                select name="language" {
                    @for each in Language::iter() { option value=(each) selected[each == context.language] { (each.own_name()) } }
                }
            }
            label { (t("Theme"))
                select name="theme" {
                    @for (each, name) in [(Theme::System, t("As the device")), (Theme::Light, t("Light")), (Theme::Dark, t("Dark"))] {
                        option value=(each) selected[each == context.theme] { (name) }
                    }
                }
            }
            @if let Some(notices) = notices {
                label { (t("Mail me"))
                    select name="mail_notices" {
                        @for (each, name) in [(MailNotices::All, t("Each invoice, and a daily digest")), (MailNotices::Digest, t("A daily digest")), (MailNotices::None, t("No notices"))] {
                            option value=(each) selected[each == notices] { (name) }
                        }
                    }
                }
            }
            button.button { (t("Save")) }
        }
    }
}

fn password_form(refusal: Option<&str>) -> Markup {
    html! {
        form.body.line method="post" action="/account/password" {
            (ui::refusal(refusal))
            (ui::csrf_token())
            label { (t("Current password")) input type="password" name="current" autocomplete="current-password" required; }
            label { (t("New password"))
                input type="password" name="password" autocomplete="new-password" minlength=(MIN_PASSWORD_CHARS) required;
            }
            button.button { (t("Change password")) }
        }
    }
}

pub async fn save_preferences(actor: Actor, fields: Fields) -> Page {
    let language: Language = fields.parsed("language").unwrap_or_default();
    users::set_preferences(&actor, language, fields.parsed("mail_notices")).await?;
    let mut response = notice::saved("/account");
    request_context().set_cookie(&mut response, CookieKind::Language, language);
    request_context().set_cookie(&mut response, CookieKind::Theme, fields.parsed::<Theme>("theme").unwrap_or_default());
    Ok(response)
}

pub async fn change_password(actor: Actor, fields: Fields) -> Page {
    let outcome =
        sign_in::change_password(&actor, fields.text("current"), fields.text("password"), request_context().device());
    let refusal = match outcome.await {
        Ok(SignInResult::SignedIn(ticket)) => return Ok(start_session(ticket, &notice::saved_url("/account"))),
        Ok(SignInResult::NeedsCode(ticket)) => return Ok(second_factor::ask(ticket, &notice::saved_url("/account"))),
        Ok(SignInResult::Wrong) => t("The current password is wrong.").to_owned(),
        Ok(SignInResult::Throttled) => throttled_message().to_owned(),
        Err(ActionError::Invalid(_)) => password_rule(),
        Err(error) => return Err(error.into()),
    };
    Ok((StatusCode::BAD_REQUEST, render(&actor, Some(&refusal), None).await?).into_response())
}

pub async fn sign_out(actor: Actor, fields: Fields) -> Page {
    session::sign_out(&actor.services.store, &request_context().ticket, fields.given("everywhere").is_some()).await?;
    Ok(Redirect::to("/sign-in").into_response())
}
