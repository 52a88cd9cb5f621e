//! Shares a process fairly between workspaces: worker slots for jobs, and semaphores for what jobs wait for.

pub mod budget;
pub mod semaphore;
pub mod slots;
