//! The two promises: programs keep working, and stored data keeps opening.

mod published;
mod specimen;
mod stored;
mod surface;
mod upgrade;
