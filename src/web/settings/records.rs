//! The generic settings pages that list, create, edit and delete any kind of record.

use axum::Router;
use axum::extract::Path;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use despacho_workflow::Json;
use http::StatusCode;
use maud::{Markup, html};

use super::form::{self, Choices, Field, FieldKind, Section};
use super::form_errors::{FormErrors, FormRefusal};
use super::{concurrent_edits, controls, deletion, section};
use crate::actions::Actor;
use crate::actions::crud::edit::{self, Deletable, Editable};
use crate::actions::crud::input::{self, Mode};
use crate::actions::crud::view;
use crate::locale::t;
use crate::model::ActiveStatus;
use crate::web::failure::{Failure, Page};
use crate::web::fields::Fields;
use crate::web::paging::paged;
use crate::web::ui::{self, Tone};
use crate::web::{layout, notice};

/// The translated titles, description and column headings of one kind of record's settings pages.
pub struct Wording {
    pub all: &'static str,
    pub about: &'static str,
    pub new: &'static str,
    pub columns: Vec<&'static str>,
}

/// What a settings form is built from: the acting user, the record being edited and the request's fields.
pub struct FormContext<'a, T> {
    pub actor: &'a Actor,
    /// `None` on the form for a new record.
    pub record: Option<&'a T>,
    /// The posted fields, or else the query's.
    pub typed: &'a Fields,
}

/// A kind of record that gets its list and form in the settings from the generic pages.
pub trait SettingsRecord: Editable {
    const PATH: &str;

    fn wording() -> Wording;

    /// The cells that follow the record's name in its row of the list.
    fn cells(&self) -> Vec<Markup>;

    fn form(context: &FormContext<Self>) -> impl Future<Output = Result<Vec<Section>, Failure>> + Send;

    /// The values that a new record's form starts with.
    fn defaults(_context: &FormContext<Self>) -> impl Future<Output = Result<Json, Failure>> + Send {
        async { Ok(Json::empty_object()) }
    }

    /// Reshapes the record's JSON for the form, where the two differ.
    fn to_form(_record: &mut Json) {}

    /// Reshapes the form's JSON into the API's request body, where the two differ.
    fn to_body(_form: &mut Json) {}

    /// Extra content above the form.
    fn above(_context: &FormContext<Self>) -> impl Future<Output = Result<Markup, Failure>> + Send {
        async { Ok(html! {}) }
    }

    /// Extra content within the form, after its fields. `body` is given when a preview was asked for.
    fn inside(
        _context: &FormContext<Self>,
        _body: Option<&Json>,
    ) -> impl Future<Output = Result<Markup, Failure>> + Send {
        async { Ok(html! {}) }
    }

    /// Extra content below the form of a stored record.
    fn below(&self, _actor: &Actor) -> impl Future<Output = Result<Markup, Failure>> + Send {
        async { Ok(html! {}) }
    }

    /// Whether the user may add and delete such records, and not only change them.
    fn may_add_and_delete(_actor: &Actor) -> bool {
        true
    }

    /// A secret to show once, because only the response that creates it holds it.
    fn shown_once(&self) -> Option<Markup> {
        None
    }
}

pub fn router<T: SettingsRecord>() -> Router {
    let base = format!("/settings/{}", T::PATH);
    Router::new()
        .route(&base, get(list::<T>))
        .route(&format!("{base}/{{id}}"), get(show::<T>).post(save::<T>))
        .route(&format!("{base}/{{id}}/delete"), get(deletion::page::<T>).post(deletion::delete::<T>))
}

pub fn url_of<T: SettingsRecord>(record: &T) -> String {
    format!("/settings/{}/{}", T::PATH, record.id())
}

async fn list<T: SettingsRecord>(actor: Actor) -> Page {
    let (records, pager) = paged::<T>(&actor, &[]).await?;
    let wording = T::wording();
    let rows = records
        .iter()
        .map(|record| [vec![html! { a.row href=(url_of(record)) { (record.name()) } }], record.cells()].concat());
    let add = html! { @if T::may_add_and_delete(&actor) { a.button.primary href={"/settings/" (T::PATH) "/new"} { (wording.new) } } };
    let content = html! {
        div #records .card data-live {
            @if records.is_empty() { (ui::empty(t("There are none yet"), "", html! {})) } @else { (ui::table(&wording.columns, rows)) }
        }
        (pager)
    };
    Ok(section(wording.all, wording.about, add, content))
}

async fn load<T: SettingsRecord>(actor: &Actor, id: &str) -> Result<Option<T>, Failure> {
    Ok(if id == "new" { None } else { Some(view::find(actor, id).await?) })
}

fn texts_of<T: SettingsRecord>(sections: &[Section], mut record: Json) -> Fields {
    T::to_form(&mut record);
    form::texts_of(sections, &record)
}

async fn show<T: SettingsRecord>(actor: Actor, Path(id): Path<String>, query: Fields) -> Page {
    let record = load::<T>(&actor, &id).await?;
    let context = FormContext { actor: &actor, record: record.as_ref(), typed: &query };
    let sections = T::form(&context).await?;
    let texts = match &record {
        Some(record) => concurrent_edits::with_digests(&sections, texts_of::<T>(&sections, Json::of(record))),
        None => texts_of::<T>(&sections, T::defaults(&context).await?),
    };
    render(&context, controls::sections(&sections, &texts, &FormErrors::default()), None).await
}

/// The outcome of a valid settings form: a saved record, or a body to preview.
enum SubmitOutcome<T> {
    Saved(T),
    /// The body was validated for a preview, and not saved.
    Preview(Json),
}

async fn save<T: SettingsRecord>(actor: Actor, Path(id): Path<String>, typed: Fields) -> Page {
    let record = load::<T>(&actor, &id).await?;
    let context = FormContext { actor: &actor, record: record.as_ref(), typed: &typed };
    let sections = T::form(&context).await?;
    let is_preview = typed.given("try").is_some();
    if let Some(record) = &record
        && !is_preview
        && let Some((merged, notes)) =
            concurrent_edits::merge(&sections, &typed, &texts_of::<T>(&sections, Json::of(record)))
    {
        return refuse(&context, &sections, StatusCode::CONFLICT, merged, notes).await;
    }
    let attempt = async {
        let mode = if record.is_some() { Mode::Update } else { Mode::Create };
        let mut body = form::body_of(&sections, &typed, mode)?;
        T::to_body(&mut body);
        if is_preview {
            input::input_of::<T::Input>(&body, Mode::Update)?;
            return Ok::<_, FormRefusal>(SubmitOutcome::Preview(body));
        }
        let input = input::input_of(&body, mode)?;
        Ok(SubmitOutcome::Saved(match &record {
            Some(record) => edit::update_as_seen(&actor, record, input).await?,
            None => edit::create::<T>(&actor, input).await?,
        }))
    };
    match attempt.await {
        Ok(SubmitOutcome::Saved(saved)) => Ok(match saved.shown_once() {
            Some(secret) => show_secret_once(&saved, secret),
            None => notice::saved(&url_of(&saved)),
        }),
        Ok(SubmitOutcome::Preview(preview_body)) => {
            render(&context, controls::sections(&sections, &typed, &FormErrors::default()), Some(&preview_body)).await
        }
        Err(refusal) => {
            let errors = refusal.explain(&sections, &typed)?;
            refuse(&context, &sections, StatusCode::BAD_REQUEST, typed.clone(), errors).await
        }
    }
}

async fn refuse<T: SettingsRecord>(
    context: &FormContext<'_, T>,
    sections: &[Section],
    status: StatusCode,
    mut texts: Fields,
    mut errors: FormErrors,
) -> Page {
    form::ask_for_secrets_again(sections, &mut texts, &mut errors);
    Ok((status, render(context, controls::sections(sections, &texts, &errors), None).await?).into_response())
}

/// The page that shows a record's new secret, once.
pub fn show_secret_once<T: SettingsRecord>(record: &T, secret: Markup) -> Response {
    show_once(record.name(), secret, &url_of(record))
}

pub fn show_once(title: &str, content: Markup, next: &str) -> Response {
    let content = html! {
        (ui::heading(None, title, "", html! {}))
        (content)
        div.actions { a.button.primary href=(next) { (t("Continue")) } }
    };
    layout::page(title, content)
}

async fn render<T: SettingsRecord>(context: &FormContext<'_, T>, fields: Markup, preview_body: Option<&Json>) -> Page {
    let wording = T::wording();
    let list = format!("/settings/{}", T::PATH);
    let title = context.record.map_or(wording.new, Deletable::name);
    let deletion = match context.record.filter(|_| T::may_add_and_delete(context.actor)) {
        Some(record) => deletion::button(context.actor, record).await?,
        None => html! {},
    };
    let above = T::above(context).await?;
    let inside = T::inside(context, preview_body).await?;
    let below = match context.record {
        Some(record) => record.below(context.actor).await?,
        None => html! {},
    };
    let content = html! {
        (ui::heading(Some((&list, wording.all)), title, "", deletion))
        (above)
        form.stack method="post" action=(context.record.map_or(format!("{list}/new"), url_of)) {
            // This hidden first button makes the Enter key save, because Enter presses a form's first button.
            button type="submit" hidden {}
            (fields)
            (inside)
            div.decision { a.button href=(list) { (t("Cancel")) } button.button.primary { (t("Save")) } }
        }
        (below)
    };
    Ok(layout::page(title, content))
}

/// A drop-down of the records of one kind. `none` is the label of a last option that selects no record.
pub async fn choices<T: Deletable>(actor: &Actor, none: Option<&str>) -> Result<FieldKind, Failure> {
    let records = view::list_by::<T>(actor, &[("limit", "100")]).await?.records;
    let mut choices: Choices =
        records.iter().map(|record| (record.id().to_string(), record.name().to_owned())).collect();
    choices.extend(none.map(|label| (String::new(), label.to_owned())));
    Ok(FieldKind::Select(choices))
}

pub fn status_field() -> Field {
    Field::new("status", t("Status"), form::select([("active", t("Active")), ("inactive", t("Inactive"))]))
}

pub fn status_badge(status: ActiveStatus) -> Markup {
    ui::badge(if status == ActiveStatus::Active { (Tone::Good, t("Active")) } else { (Tone::Plain, t("Inactive")) })
}

/// The section for the external id and the metadata, which only API clients need.
pub fn integration_section(is_new: bool) -> Section {
    let external_id = is_new.then(|| Field::new("external_id", t("External id"), FieldKind::Text).optional());
    form::section(
        t("For your programs"),
        t("Despacho stores these and does not act on them."),
        external_id.into_iter().chain([Field::new("custom_metadata", t("Metadata (JSON)"), FieldKind::Json)]),
    )
}
