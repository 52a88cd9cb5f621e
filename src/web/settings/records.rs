//! The list, the form and the deletion of any kind of record.

use axum::Router;
use axum::extract::Path;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use despacho_workflow::Json;
use http::StatusCode;
use maud::{Markup, html};

use super::form::{self, Choices, Field, Kind, Section};
use super::{controls, section, stale};
use crate::actions::crud::edit::{self, Deletable, Editable};
use crate::actions::crud::input::{self, Mode};
use crate::actions::crud::view;
use crate::actions::{ActionError, Actor, Invalid};
use crate::model::ActiveStatus;
use crate::web::failure::{Failure, Page};
use crate::web::fields::Fields;
use crate::web::layout;
use crate::web::locale::{t, tf};
use crate::web::notice::{self, Done};
use crate::web::paging::paged;
use crate::web::ui::{self, Tone};

pub struct Wording {
    pub all: &'static str,
    pub about: &'static str,
    pub new: &'static str,
    pub columns: Vec<&'static str>,
}

pub struct Context<'a, T> {
    pub actor: &'a Actor,
    /// `None` while it is new.
    pub record: Option<&'a T>,
    /// What was posted, or else the query.
    pub typed: &'a Fields,
}

pub trait Settable: Editable {
    const PATH: &str;

    fn wording() -> Wording;

    /// The cells that follow its name.
    fn cells(&self) -> Vec<Markup>;

    fn form(context: &Context<Self>) -> impl Future<Output = Result<Vec<Section>, Failure>> + Send;

    /// What a new one starts with.
    fn defaults(_context: &Context<Self>) -> impl Future<Output = Result<Json, Failure>> + Send {
        async { Ok(Json::empty_object()) }
    }

    /// Where the form has another shape than the record.
    fn to_form(_record: &mut Json) {}

    fn to_body(_form: &mut Json) {}

    fn above(_context: &Context<Self>) -> impl Future<Output = Result<Markup, Failure>> + Send {
        async { Ok(html! {}) }
    }

    /// Within the form, after its fields.
    fn inside(_context: &Context<Self>, _body: Option<&Json>) -> impl Future<Output = Result<Markup, Failure>> + Send {
        async { Ok(html! {}) }
    }

    fn below(&self, _actor: &Actor) -> impl Future<Output = Result<Markup, Failure>> + Send {
        async { Ok(html! {}) }
    }

    /// What only the answer to its creation holds.
    fn shown_once(&self) -> Option<Markup> {
        None
    }
}

pub fn router<T: Settable>() -> Router {
    let base = format!("/settings/{}", T::PATH);
    Router::new()
        .route(&base, get(list::<T>))
        .route(&format!("{base}/{{id}}"), get(show::<T>).post(save::<T>))
        .route(&format!("{base}/{{id}}/delete"), post(delete::<T>))
}

pub fn url_of<T: Settable>(record: &T) -> String {
    format!("/settings/{}/{}", T::PATH, record.id())
}

async fn list<T: Settable>(actor: Actor, query: Fields) -> Page {
    let ((records, pager), wording) = (paged::<T>(&actor, &query, &[]).await?, T::wording());
    let rows = records
        .iter()
        .map(|record| [vec![html! { a.row href=(url_of(record)) { (record.name()) } }], record.cells()].concat());
    let add = html! { a.button.primary href={"/settings/" (T::PATH) "/new"} { (wording.new) } };
    let content = html! {
        div.card {
            @if records.is_empty() { (ui::empty(t("There are none yet"), "", html! {})) } @else { (ui::table(&wording.columns, rows)) }
        }
        (pager)
    };
    Ok(section(wording.all, wording.about, add, content))
}

async fn load<T: Settable>(actor: &Actor, id: &str) -> Result<Option<T>, Failure> {
    Ok(if id == "new" { None } else { Some(view::find(actor, id).await?) })
}

fn texts_of<T: Settable>(sections: &[Section], mut record: Json) -> Fields {
    T::to_form(&mut record);
    form::texts_of(sections, &record)
}

async fn show<T: Settable>(actor: Actor, Path(id): Path<String>, query: Fields) -> Page {
    let record = load::<T>(&actor, &id).await?;
    let context = Context { actor: &actor, record: record.as_ref(), typed: &query };
    let sections = T::form(&context).await?;
    let texts = match &record {
        Some(record) => stale::opened(&sections, texts_of::<T>(&sections, Json::of(record))),
        None => texts_of::<T>(&sections, T::defaults(&context).await?),
    };
    render(&context, controls::sections(&sections, &texts, &Invalid::default()), None).await
}

enum Attempt<T> {
    Saved(T),
    /// Only checked, for a preview.
    Tried(Json),
}

async fn save<T: Settable>(actor: Actor, Path(id): Path<String>, typed: Fields) -> Page {
    let record = load::<T>(&actor, &id).await?;
    let context = Context { actor: &actor, record: record.as_ref(), typed: &typed };
    let sections = T::form(&context).await?;
    let is_preview = typed.given("try").is_some();
    if let Some(record) = &record
        && !is_preview
        && let Some((merged, notes)) = stale::merge(&sections, &typed, &texts_of::<T>(&sections, Json::of(record)))
    {
        return refuse(&context, &sections, StatusCode::CONFLICT, merged, notes).await;
    }
    let attempt = async {
        let mode = if record.is_some() { Mode::Update } else { Mode::Create };
        let mut body = form::body_of(&sections, &typed, mode)?;
        T::to_body(&mut body);
        if is_preview {
            input::input_of::<T::Input>(&body, Mode::Update)?;
            return Ok::<_, ActionError>(Attempt::Tried(body));
        }
        let input = input::input_of(&body, mode)?;
        Ok(Attempt::Saved(match &record {
            Some(record) => edit::update_as_seen(&actor, record, input).await?,
            None => edit::create::<T>(&actor, input).await?,
        }))
    };
    match attempt.await {
        Ok(Attempt::Saved(saved)) => Ok(match saved.shown_once() {
            Some(secret) => reveal(&saved, secret),
            None => notice::saved(&url_of(&saved)),
        }),
        Ok(Attempt::Tried(tried)) => {
            render(&context, controls::sections(&sections, &typed, &Invalid::default()), Some(&tried)).await
        }
        Err(refusal) => {
            let faults = form::faults_of(&sections, refusal)?;
            refuse(&context, &sections, StatusCode::BAD_REQUEST, typed.clone(), faults).await
        }
    }
}

async fn refuse<T: Settable>(
    context: &Context<'_, T>,
    sections: &[Section],
    status: StatusCode,
    mut texts: Fields,
    mut faults: Invalid,
) -> Page {
    form::ask_for_secrets_again(sections, &mut texts, &mut faults);
    Ok((status, render(context, controls::sections(sections, &texts, &faults), None).await?).into_response())
}

pub fn reveal<T: Settable>(record: &T, secret: Markup) -> Response {
    let content = html! {
        (ui::heading(None, record.name(), "", html! {}))
        (secret)
        div.actions { a.button.primary href=(url_of(record)) { (t("Continue")) } }
    };
    layout::page(record.name(), content)
}

async fn render<T: Settable>(context: &Context<'_, T>, fields: Markup, tried: Option<&Json>) -> Page {
    let (wording, list) = (T::wording(), format!("/settings/{}", T::PATH));
    let title = context.record.map_or(wording.new, Deletable::name);
    let deletion = context.record.map(|record| {
        ui::post(&format!("{}/delete", url_of(record)), t("Delete"), Some(&tf("Delete {} for good?", &[&title])))
    });
    let (above, inside) = (T::above(context).await?, T::inside(context, tried).await?);
    let below = match context.record {
        Some(record) => record.below(context.actor).await?,
        None => html! {},
    };
    let content = html! {
        (ui::heading(Some((&list, wording.all)), title, "", deletion.unwrap_or_default()))
        (above)
        form.stack method="post" action=(context.record.map_or(format!("{list}/new"), url_of)) {
            // The first button is the one that Enter presses.
            button type="submit" hidden {}
            (fields)
            (inside)
            div.decision { a.button href=(list) { (t("Cancel")) } button.button.primary { (t("Save")) } }
        }
        (below)
    };
    Ok(layout::page(title, content))
}

async fn delete<T: Settable>(actor: Actor, Path(id): Path<String>) -> Page {
    let record: T = view::find(&actor, &id).await?;
    edit::delete::<T>(&actor, id).await?;
    Ok(notice::go(&actor, &format!("/settings/{}", T::PATH), Done::Deleted, record.name()))
}

/// The records of a kind, to choose one from. With `none`, the last choice is none of them.
pub async fn choices<T: Deletable>(actor: &Actor, none: Option<&str>) -> Result<Kind, Failure> {
    let records = view::list_by::<T>(actor, &[("limit", "100")]).await?.records;
    let mut choices: Choices =
        records.iter().map(|record| (record.id().to_string(), record.name().to_owned())).collect();
    choices.extend(none.map(|label| (String::new(), label.to_owned())));
    Ok(Kind::Select(choices))
}

pub fn status_field() -> Field {
    Field::new("status", t("Status"), form::select([("active", t("Active")), ("inactive", t("Inactive"))]))
}

pub fn status_badge(status: ActiveStatus) -> Markup {
    ui::badge(if status == ActiveStatus::Active { (Tone::Good, t("Active")) } else { (Tone::Plain, t("Inactive")) })
}

/// The fields that only programs need.
pub fn for_programs(is_new: bool) -> Section {
    let external_id = is_new.then(|| Field::new("external_id", t("External id"), Kind::Text).optional());
    form::section(
        t("For your programs"),
        t("Despacho stores these and does not act on them."),
        external_id.into_iter().chain([Field::new("custom_metadata", t("Metadata (JSON)"), Kind::Json)]),
    )
}
