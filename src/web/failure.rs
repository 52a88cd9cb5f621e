//! Turns an error into an error page.

use axum::Extension;
use axum::response::{IntoResponse, Response};
use despacho_mail::FileRefusal;
use http::StatusCode;
use maud::html;

use super::{advice, layout, refusals, ui};
use crate::actions::{ActionError, Refusal, ValidationErrors};
use crate::api::error::{ApiError, MayHaveActed};
use crate::locale::{t, tf};

/// What a page handler returns: a response, or a failure that is shown as an error page.
pub type Page = Result<Response, Failure>;

/// An error with an HTTP status and a message for the user, which is rendered as an error page.
pub struct Failure {
    pub status: StatusCode,
    pub message: String,
    may_have_acted: bool,
    /// The page from which to try again, if it is not the overview.
    back: Option<String>,
}

impl Failure {
    pub fn new(status: StatusCode, message: &str) -> Self {
        Self { status, message: message.to_owned(), may_have_acted: false, back: None }
    }

    pub fn back_to(self, url: &str) -> Self {
        Self { back: Some(url.to_owned()), ..self }
    }
}

impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Self {
        Self { status: error.code.status(), message: error.message, may_have_acted: error.may_have_acted, back: None }
    }
}

impl From<ActionError> for Failure {
    fn from(error: ActionError) -> Self {
        let message = message_for(&error);
        let status = if let ActionError::WorkspaceRequired = error { Some(StatusCode::CONFLICT) } else { None };
        let failure = Self::from(ApiError::from(error));
        Self { message, status: status.unwrap_or(failure.status), ..failure }
    }
}

fn message_for(error: &ActionError) -> String {
    let text = match error {
        ActionError::Invalid(invalid) => return refusals::summary(invalid),
        ActionError::Excluded(why)
        | ActionError::Conflict(why)
        | ActionError::Unprocessable(why)
        | ActionError::Taken { why, .. }
        | ActionError::UnprocessableField { why, .. } => return refusals::sentence(why),
        ActionError::Purged => return refusals::sentence(&Refusal::Purged),
        ActionError::AlreadySent(position) => return advice::for_sent_value(*position),
        ActionError::TooLarge(limit) => return tf("This is too large ({}).", &[limit]),
        ActionError::Unavailable(why) => return tf("This cannot be done just now. Try again shortly ({}).", &[why]),
        ActionError::UnsupportedFile { why: FileRefusal::Outlook(cause), .. } => {
            return tf("This Outlook file cannot be read ({}).", &[cause]);
        }
        ActionError::UnsupportedFile { .. } => {
            t("This is not an e-mail, nor a PDF, XML, picture, office file or archive.")
        }
        ActionError::Forbidden(_) => t("Your role does not allow that. An admin can change it."),
        ActionError::NotFound(_) | ActionError::InboxNotFound | ActionError::UnknownWorkspace => {
            t("It has been deleted, or belongs to another workspace.")
        }
        ActionError::WorkspaceRequired => t("There is no workspace. Create one in the settings."),
        ActionError::Duplicate(_) => t("This has been received before, and was not taken again."),
        ActionError::Repeat(_) => t("This may book an invoice a second time."),
        ActionError::OutcomeUnknown(_) => t("The request may have arrived. Look in the destination before you resume."),
        ActionError::MissingRecipient | ActionError::NoInboxInTo => t("Choose an inbox for it."),
        ActionError::InvalidMessageId => t("The e-mail's Message-ID is damaged."),
        ActionError::Unconfirmed(_) => {
            t("The database did not confirm this. Look whether it was done before you try again.")
        }
        ActionError::Internal(_) => t("Something went wrong here. The server's log says what."),
    };
    text.to_owned()
}

/// Answers an unknown address with a page.
pub async fn no_such_page() -> Failure {
    Failure::new(StatusCode::NOT_FOUND, t("There is no page at this address."))
}

impl From<ValidationErrors> for Failure {
    fn from(invalid: ValidationErrors) -> Self {
        ActionError::from(invalid).into()
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let title = if self.status == StatusCode::NOT_FOUND { t("Not found") } else { t("That did not work") };
        let (url, label) = self.back.as_deref().map_or(("/", t("Back to the overview")), |url| (url, t("Back")));
        let back = html! { a.button href=(url) { (label) } };
        let page = layout::page(title, html! { h1.unseen { (title) } (ui::empty(title, &self.message, back)) });
        (self.status, self.may_have_acted.then_some(Extension(MayHaveActed)), page).into_response()
    }
}
