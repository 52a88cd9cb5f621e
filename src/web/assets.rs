//! Serves the style sheet, the scripts and the icon, which are compiled into the binary.

use std::sync::LazyLock;

use axum::Router;
use axum::routing::get;
use http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};

use crate::auth::password::digest_of;

const STYLE: &str = concat!(
    include_str!("assets/base.css"),
    include_str!("assets/layout.css"),
    include_str!("assets/controls.css"),
    include_str!("assets/pages.css"),
    include_str!("assets/invoice.css")
);
const FILES: [(&str, &str, &str); 4] = [
    ("app.css", "text/css; charset=utf-8", STYLE),
    ("app.js", "text/javascript; charset=utf-8", include_str!("assets/app.js")),
    ("invoice.js", "text/javascript; charset=utf-8", include_str!("assets/invoice.js")),
    ("icon.svg", "image/svg+xml", include_str!("assets/icon.svg")),
];

/// An asset's URL. The URL changes with the assets' content, so browsers may cache a file for ever.
pub fn url(name: &str) -> String {
    static VERSION: LazyLock<String> = LazyLock::new(|| digest_of(&FILES.map(|(.., text)| text).concat()));
    format!("/assets/{name}?{}", &VERSION[..12])
}

pub fn router() -> Router {
    FILES.into_iter().fold(Router::new(), |router, (name, content_type, text)| {
        let headers = [
            (CONTENT_TYPE, content_type),
            (CACHE_CONTROL, "max-age=31536000, immutable"),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        router.route(&format!("/assets/{name}"), get(async move || (headers, text)))
    })
}
