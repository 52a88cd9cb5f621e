//! Turns an error into an error page.

use axum::Extension;
use axum::response::{IntoResponse, Response};
use http::StatusCode;
use maud::html;

use super::locale::t;
use super::{layout, ui};
use crate::actions::{ActionError, ValidationErrors};
use crate::api::error::{ApiError, MayHaveActed};

/// What a page handler returns: a response, or a failure that is shown as an error page.
pub type Page = Result<Response, Failure>;

/// An error with an HTTP status and a message for the user, which is rendered as an error page.
pub struct Failure {
    pub status: StatusCode,
    pub message: String,
    may_have_acted: bool,
}

impl Failure {
    pub fn new(status: StatusCode, message: &str) -> Self {
        Self { status, message: message.to_owned(), may_have_acted: false }
    }
}

impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Self {
        Self { status: error.code.status(), message: error.message, may_have_acted: error.may_have_acted }
    }
}

impl From<ActionError> for Failure {
    fn from(error: ActionError) -> Self {
        match error {
            ActionError::Forbidden(_) => {
                Self::new(StatusCode::FORBIDDEN, t("Your role does not allow that. An admin can change it."))
            }
            ActionError::NotFound(_) => {
                Self::new(StatusCode::NOT_FOUND, t("It has been deleted, or belongs to another workspace."))
            }
            ActionError::WorkspaceRequired => {
                Self::new(StatusCode::CONFLICT, t("There is no workspace. Create one in the settings."))
            }
            error => ApiError::from(error).into(),
        }
    }
}

impl From<ValidationErrors> for Failure {
    fn from(invalid: ValidationErrors) -> Self {
        ActionError::from(invalid).into()
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let title = if self.status == StatusCode::NOT_FOUND { t("Not found") } else { t("That did not work") };
        let back = html! { a.button href="/" { (t("Back to the overview")) } };
        let page = layout::page(title, html! { h1.unseen { (title) } (ui::empty(title, &self.message, back)) });
        (self.status, self.may_have_acted.then_some(Extension(MayHaveActed)), page).into_response()
    }
}
