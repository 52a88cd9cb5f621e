//! Manages access: sign-ins, users, tokens and client certificates.

pub mod credentials;
mod password_check;
pub mod password_reset;
pub(super) mod pending;
pub mod second_factor;
pub mod session;
pub mod sign_in;
pub mod single_sign_on;
pub mod tokens;
pub mod users;
