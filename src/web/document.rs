//! The viewer that shows an e-mail's attachments beside a form. A PDF is shown as images rendered on the server.

use despacho_mail::Role;
use despacho_workflow::RecordedField;
use maud::{Markup, html};

use super::context::request_context;
use super::emails::message;
use super::failure::Failure;
use super::locale::{t, tf};
use crate::actions::Actor;
use crate::actions::mail::display::{self, AttachmentView};
use crate::model::{Email, WorkflowRun};

const MAX_PAGES: usize = 20;

/// Shows the attachment that the query's `file` names, or else `default_index`, or else the first document. An index
/// past the last attachment shows the message.
pub async fn card(actor: &Actor, email: &Email, default_index: Option<usize>) -> Result<Markup, Failure> {
    let chosen = request_context().query.parsed("file");
    let path = request_context().path.clone();
    let documents: Vec<_> = email
        .attachments
        .iter()
        .filter(|file| (file.role == Role::Document && !file.dropped) || Some(file.index) == default_index)
        .collect();
    let index = chosen.or(default_index).or(documents.first().map(|file| file.index));
    let shown = documents.iter().find(|file| Some(file.index) == index);
    let tabs = documents.iter().map(|file| (file.index, file.filename.as_str(), Some(file.index) == index));
    let attachment_view = match shown {
        Some(file) => Some((file, display::attachment_view(actor, email, file.index).await?)),
        None => None,
    };
    Ok(html! {
        section #document .card.document aria-label=(t("Document")) {
            nav.tabs aria-label=(t("Attachments")) {
                @for (index, name, is_shown) in tabs.chain([(email.attachments.len(), t("Message"), shown.is_none())]) {
                    a href={(path) "?file=" (index)} aria-current=[is_shown.then_some("true")] { (name) }
                }
            }
            div.paper tabindex="0" {
                @if let Some((file, attachment_view)) = attachment_view {
                    @let url = format!("/emails/{}/attachments/{}", email.id, file.index);
                    @match attachment_view {
                        AttachmentView::Pictures(count) => {
                            @for page in 0..count.min(MAX_PAGES) {
                                img src={(url) "/pages/" (page)} alt=(tf("Page {} of {}", &[&(page + 1), &count])) loading="lazy";
                            }
                            @if count > MAX_PAGES { p { (t("The file has more pages.")) } }
                        }
                        AttachmentView::Text(text) => (message::plain(&text)),
                        AttachmentView::Nothing => p { (t("This file cannot be shown here.")) },
                    }
                    a.button href=(url) { (t("Download")) }
                } @else {
                    (message::text(email))
                }
            }
        }
    })
}

/// The first file that the run would send.
pub fn first_sent(run: &WorkflowRun) -> Option<usize> {
    run.steps.iter().flatten().find_map(|step| {
        let mut fields = step.request.form.iter().flat_map(|form| form.values());
        let in_form =
            fields.find_map(
                |field| if let RecordedField::File { attachment, .. } = field { Some(*attachment) } else { None },
            );
        in_form.or_else(|| step.request.body.as_ref()?.split_once("[attachment ")?.1.split_once(':')?.0.parse().ok())
    })
}
