//! The pages that ask for a second factor at a sign-in, set one up, and turn it off.

use std::sync::Arc;

use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use http::StatusCode;
use maud::{Markup, html};
use qrcode::{Color, QrCode};

use super::context::request_context;
use super::failure::{Failure, Page};
use super::fields::Fields;
use super::sign_in::{start_at, start_session, throttled_message};
use super::ui::{self, Tone};
use super::{account, layout, notice};
use crate::actions::access::second_factor::{self, CodeCheck};
use crate::actions::access::sign_in::SignInResult;
use crate::actions::access::users;
use crate::actions::{ActionError, Actor};
use crate::locale::{t, tf};
use crate::services::Services;

pub const ASK: &str = "/second-factor";
pub const SET_UP: &str = "/account/second-factor";
pub const TURN_OFF: &str = "/account/second-factor/off";
/// The light border that scanners need around a QR code, in its squares.
const QR_MARGIN: usize = 4;

/// The answer to a right password that is not enough.
pub fn ask(ticket: String, next: &str) -> Response {
    start_session(ticket, &Fields::default().with("next", next).url(ASK))
}

fn code_field(label: &str, has_focus: bool) -> Markup {
    html! {
        label { (label)
            input type="text" name="code" autocomplete="one-time-code" autocapitalize="none" spellcheck="false" required autofocus[has_focus];
        }
    }
}

fn wrong_code_message() -> &'static str {
    t("That code is wrong, or has been used. Wait for the app's next one.")
}

pub async fn code_page(fields: Fields) -> Response {
    code_form(&fields, None)
}

fn code_form(fields: &Fields, refusal: Option<&str>) -> Response {
    let content = html! {
        form.card.sign-in-card method="post" action=(ASK) {
            h1 { (t("Second factor")) }
            (ui::refusal(refusal))
            (ui::csrf_token())
            input type="hidden" name="next" value=(fields.text("next"));
            (code_field(t("Code from your app"), true))
            button.button.primary { (t("Sign in")) }
            p.hint { (t("Without your phone, enter a recovery code, or ask an admin to reset your second factor.")) }
            @if request_context().user.is_some() { a href="/" { (t("Go on without the workspaces that need it")) } }
        }
    };
    layout::page(t("Second factor"), content)
}

pub async fn sign_in(State(services): State<Arc<Services>>, fields: Fields) -> Page {
    let (status, refusal) =
        match second_factor::sign_in(&services, fields.text("code"), request_context().device()).await? {
            Some(SignInResult::SignedIn(ticket)) => return start_at(&services, ticket, fields.text("next")).await,
            Some(SignInResult::Throttled) => (StatusCode::TOO_MANY_REQUESTS, throttled_message()),
            Some(SignInResult::Wrong | SignInResult::NeedsCode(_)) => (StatusCode::FORBIDDEN, wrong_code_message()),
            None => {
                let form = super::sign_in::form(&services, &fields, Some(t("That took too long. Sign in again.")));
                return Ok((StatusCode::FORBIDDEN, form).into_response());
            }
        };
    Ok((status, code_form(&fields, Some(refusal))).into_response())
}

/// The part of the account page about the second factor.
pub async fn card(actor: &Actor, refusal: Option<&str>) -> Result<Markup, Failure> {
    let codes_left = second_factor::recovery_codes_left(actor).await?;
    let body = html! {
        @if let Some(count) = codes_left {
            form.body.line method="post" action=(TURN_OFF) {
                (ui::refusal(refusal))
                (ui::csrf_token())
                (code_field(t("Code from your app, or a recovery code"), false))
                button.button { (t("Turn off")) }
            }
            p.body.hint { (tf("Recovery codes left: {}. For new ones, or a new phone, turn it off and set it up again.", &[&count])) }
        } @else {
            div.body.line {
                p { (t("With an authenticator app, a stolen password is not enough to sign in.")) }
                a.button href=(SET_UP) { (t("Set up")) }
            }
        }
    };
    let badge = codes_left.map(|_| ui::badge((Tone::Good, t("Active"))));
    Ok(ui::card(t("Second factor"), badge.unwrap_or_default(), body))
}

pub async fn set_up_page(actor: Actor) -> Page {
    set_up_form(&actor, None).await
}

async fn set_up_form(actor: &Actor, refusal: Option<&str>) -> Page {
    if users::own(actor).await?.is_none_or(|user| user.password_hash.is_none() || user.second_factor_id.is_some()) {
        return Ok(Redirect::to("/account").into_response());
    }
    let context = request_context();
    let secret = second_factor::begin_set_up(actor, &context.ticket).await?;
    let picture = secret.url(&actor.principal.name).and_then(|url| qr_code(&url)).map_err(ActionError::Internal)?;
    let is_required = context.user.as_ref().is_some_and(|user| user.lacks_second_factor);
    let content = html! {
        (ui::heading(None, t("Set up a second factor"), "", ui::post_button("/sign-out", t("Sign out"), None)))
        @if is_required { (ui::note(Tone::Warning, t("This workspace requires a second factor. Set it up to go on."))) }
        form.card.body.set-up method="post" action=(SET_UP) {
            (ui::refusal(refusal))
            (ui::csrf_token())
            p { (t("Scan this with an authenticator app, or type the key into it.")) }
            (picture)
            p { code #key { (secret.key()) } }
            (code_field(t("Code from your app"), false))
            button.button.primary { (t("Turn on")) }
        }
    };
    Ok(layout::page(t("Set up a second factor"), content))
}

/// Dark on white in both themes, since some apps read no other.
fn qr_code(text: &str) -> anyhow::Result<Markup> {
    let code = QrCode::new(text)?;
    let width = code.width();
    let dark = code.to_colors().into_iter().enumerate().filter(|(_, color)| *color == Color::Dark);
    let squares =
        dark.map(|(index, _)| format!("M{} {}h1v1h-1z", index % width + QR_MARGIN, index / width + QR_MARGIN));
    let side = width + 2 * QR_MARGIN;
    Ok(html! {
        svg role="img" aria-label=(t("QR code")) width="240" height="240" viewBox={"0 0 " (side) " " (side)} shape-rendering="crispEdges" {
            rect width=(side) height=(side) fill="white" {}
            path d=(String::from_iter(squares)) fill="black" {}
        }
    })
}

pub async fn set_up(actor: Actor, fields: Fields) -> Page {
    let (ticket, code) = (request_context().ticket.clone(), fields.text("code").to_owned());
    let Some(codes) = second_factor::finish_set_up(&actor, ticket, code).await? else {
        let form =
            set_up_form(&actor, Some(t("That is not the app's code. Check the key and your phone's clock."))).await?;
        return Ok(if form.status().is_success() { (StatusCode::BAD_REQUEST, form).into_response() } else { form });
    };
    let content = html! {
        (ui::heading(None, t("Your recovery codes"), "", html! {}))
        div.recovery-codes {
            (ui::copyable(t("Keep these away from your phone. Each signs you in once without it. They are not shown again."), &codes.join("\n")))
        }
        div.actions { a.button.primary href="/" { (t("Continue")) } }
    };
    Ok(layout::page(t("Your recovery codes"), content))
}

pub async fn turn_off(actor: Actor, fields: Fields) -> Page {
    let (ticket, code) = (request_context().ticket.clone(), fields.text("code").to_owned());
    let refusal = match second_factor::turn_off(&actor, ticket, code).await? {
        CodeCheck::Right => return Ok(notice::saved("/account")),
        CodeCheck::Throttled => throttled_message(),
        CodeCheck::Wrong | CodeCheck::UsedBefore => wrong_code_message(),
    };
    Ok((StatusCode::BAD_REQUEST, account::render(&actor, None, Some(refusal)).await?).into_response())
}
