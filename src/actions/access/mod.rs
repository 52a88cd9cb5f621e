//! Manages access: sign-ins, users, tokens and client certificates.

pub mod credentials;
pub mod sign_in;
pub mod tokens;
pub mod users;
