//! One operation: what serves it, what guards it, and what the OpenAPI document says of it.

use axum::handler::Handler;
use axum::routing::{MethodFilter, MethodRouter, on};
use http::Method;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::Value;

use super::access::RequiredScope;
use crate::actions::crud::input::{self, Input, Mode};
use crate::auth::{Resource, Verb};
use crate::store::list::{Field, Listed};

pub struct Route {
    pub method: Method,
    pub path: String,
    pub handler: MethodRouter,
    /// The token needs them all.
    pub permissions: Vec<RequiredScope>,
    pub is_idempotent: bool,
    pub summary: String,
    pub query: Query,
    pub body: Body,
    pub statuses: &'static [u16],
    pub answer: Answer,
}

pub enum Query {
    None,
    List { filters: &'static [Field], sorts: &'static [Field] },
    Dates,
}

pub enum Body {
    None,
    Json { schema: fn(Mode) -> Value, mode: Mode, is_required: bool },
    Message,
}

pub enum Answer {
    Json(fn(&mut SchemaGenerator) -> Schema),
    /// Bytes of that media type.
    File(&'static str),
}

impl Route {
    /// The method decides which verb the token needs. `resource` is `None` only where any valid token will do.
    pub fn new<X: 'static>(
        method: Method,
        path: &str,
        resource: impl Into<Option<Resource>>,
        handler: impl Handler<X, ()>,
    ) -> Self {
        let verb = match method {
            Method::GET => Verb::Read,
            Method::DELETE => Verb::Delete,
            _ => Verb::Write,
        };
        Self {
            handler: on(MethodFilter::try_from(method.clone()).expect("the method is a standard one"), handler),
            method,
            path: format!("/v1/{path}"),
            permissions: Vec::from_iter(resource.into().map(|resource| (resource, verb))),
            is_idempotent: false,
            summary: String::new(),
            query: Query::None,
            body: Body::None,
            statuses: &[200],
            answer: Answer::File("application/octet-stream"),
        }
    }

    pub fn gives<T: JsonSchema>(self, statuses: &'static [u16], summary: impl Into<String>) -> Self {
        Self { statuses, summary: summary.into(), answer: Answer::Json(SchemaGenerator::subschema_for::<T>), ..self }
    }

    pub fn gives_file(self, media_type: &'static str, summary: &str) -> Self {
        Self { summary: summary.to_owned(), answer: Answer::File(media_type), ..self }
    }

    pub fn takes<T: Input>(self, mode: Mode) -> Self {
        Self { body: Body::Json { schema: input::schema::<T>, mode, is_required: true }, ..self }
    }

    pub fn may_take<T: Input>(self, mode: Mode) -> Self {
        Self { body: Body::Json { schema: input::schema::<T>, mode, is_required: false }, ..self }
    }

    pub fn takes_message(self) -> Self {
        Self { body: Body::Message, ..self }
    }

    pub fn lists<T: Listed>(self) -> Self {
        Self { query: Query::List { filters: T::FILTERS, sorts: T::SORTS }, ..self }
    }

    pub fn by_dates(self) -> Self {
        Self { query: Query::Dates, ..self }
    }

    pub fn also_writes(mut self, resource: Resource) -> Self {
        self.permissions.push((resource, Verb::Write));
        self
    }

    pub fn idempotent(self) -> Self {
        Self { is_idempotent: true, ..self }
    }
}
