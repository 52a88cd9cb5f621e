//! The back office: its routes and server-rendered pages, which call the same actions as the API.

mod account;
mod advice;
mod approvals;
mod assets;
mod bulk;
mod charts;
mod context;
mod csrf;
mod document;
mod emails;
mod failure;
mod feedback;
mod fields;
mod input_parsing;
mod invoices;
mod layout;
mod links;
mod list_filters;
mod middleware;
mod notice;
mod overview;
mod paging;
mod refusals;
mod register;
mod repeats;
mod reprocess;
mod resume;
mod second_factor;
mod settings;
mod sign_in;
mod single_sign_on;
mod status_labels;
mod steps;
mod submission;
mod suppliers;
mod ui;
mod values;
mod wait_reasons;

use std::sync::Arc;

use axum::Router;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::{any, get, post};

use crate::actions::access;
use crate::actions::settings::connect;
use crate::services::Services;

pub fn router(services: Arc<Services>) -> Router {
    let for_signed_in = Router::new()
        .route("/", get(overview::page))
        .route("/invoices", get(register::page))
        .route("/suppliers", get(suppliers::list))
        .route("/suppliers/{id}", get(suppliers::page).post(suppliers::save_notes))
        .route("/suppliers/{id}/revoke", post(suppliers::revoke))
        .route("/suppliers/{id}/delete", post(suppliers::forget))
        .route("/emails", get(emails::list::page).post(emails::files::upload))
        .route(bulk::FAILED_MAIL, get(bulk::failed_mail).post(bulk::reprocess_mail))
        .route("/emails/{id}", get(emails::detail::page))
        .route("/emails/{id}/delete", post(emails::detail::delete))
        .route("/emails/{id}/reprocess", get(reprocess::page).post(reprocess::reprocess))
        .route("/emails/{id}/dismiss", post(emails::review::dismiss))
        .route("/emails/{id}/enter", get(emails::enter::page).post(emails::enter::enter))
        .route("/emails/{id}/eml", get(crate::api::emails::raw))
        .route("/emails/{id}/html", get(emails::files::html))
        .route("/emails/{id}/attachments/{index}", get(crate::api::emails::attachment))
        .route("/emails/{id}/attachments/{index}/pages/{page}", get(emails::files::picture))
        .route("/agent-runs/{id}/prompt", get(emails::files::prompt))
        .route("/undeliverable", get(emails::undeliverable::page))
        .route("/undeliverable/{id}/eml", get(crate::api::emails::undeliverable_raw))
        .route("/approvals", get(approvals::queue::page))
        .route("/approvals/{id}/skip", get(approvals::queue::skip))
        .route("/approvals/{id}", get(approvals::page).post(approvals::decide))
        .route(bulk::OPEN_RUNS, get(bulk::open_runs).post(bulk::act_on_runs))
        .route("/runs/{id}", get(emails::detail::of_run))
        .route("/runs/{id}/resume", get(resume::page).post(resume::resume))
        .route("/runs/{id}/dismiss", post(resume::dismiss))
        .route("/account", get(account::page).post(account::save_preferences))
        .route("/account/password", post(account::change_password))
        .route(second_factor::SET_UP, get(second_factor::set_up_page).post(second_factor::set_up))
        .route(second_factor::TURN_OFF, post(second_factor::turn_off))
        .route(connect::CALLBACK_PATH, get(settings::connect::finish))
        .route("/sign-out", post(account::sign_out))
        .merge(settings::router())
        .route_layer(from_fn(middleware::require_sign_in));
    let public_pages = Router::new()
        .route("/sign-in", get(sign_in::page).post(sign_in::by_password))
        .route("/sign-in/{ticket}", get(sign_in::by_link))
        .route(second_factor::ASK, get(second_factor::code_page).post(second_factor::sign_in))
        .route(single_sign_on::BEGIN, get(single_sign_on::begin))
        .route(access::single_sign_on::CALLBACK_PATH, get(single_sign_on::finish))
        .route("/forgot", get(sign_in::forgotten).post(sign_in::request_link))
        .route("/join/{ticket}", get(sign_in::invitation).post(sign_in::join))
        .with_state(services.clone());
    let with_context = from_fn_with_state(services, middleware::with_request_context);
    let unknown = any(failure::no_such_page).layer(with_context.clone()).layer(from_fn(middleware::only_for_browsers));
    for_signed_in.merge(public_pages).route_layer(with_context).merge(assets::router()).fallback(unknown)
}
