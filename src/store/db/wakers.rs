//! Tells workers that a commit has queued something for them.

use std::sync::atomic::{AtomicU8, Ordering};

use strum::EnumCount;
use tokio::sync::Notify;

#[derive(Debug, Clone, Copy, EnumCount, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum JobKind {
    Analysis,
    Run,
    Delivery,
    Mailbox,
}

impl JobKind {
    /// Sets of these travel between nodes, so a kind keeps its place in the list.
    pub(super) fn bit(self) -> u8 {
        1 << self as u8
    }
}

#[derive(Default)]
pub(super) struct Wakers {
    each: [Notify; JobKind::COUNT],
    subscribed: AtomicU8,
}

/// While it lasts, that kind of work wakes this process and no other.
pub struct Subscription<'a> {
    wakers: &'a Wakers,
    work: JobKind,
}

impl Wakers {
    pub fn subscribe(&self, work: JobKind) -> Subscription<'_> {
        self.subscribed.fetch_or(work.bit(), Ordering::Relaxed);
        Subscription { wakers: self, work }
    }

    pub fn wake(&self, kinds: u8) {
        self.each
            .iter()
            .enumerate()
            .filter(|(bit, _)| kinds & (1 << bit) != 0)
            .for_each(|(_, waker)| waker.notify_one());
    }

    pub fn without_subscriber(&self, kinds: u8) -> u8 {
        kinds & !self.subscribed.load(Ordering::Relaxed)
    }
}

impl Subscription<'_> {
    pub async fn woken(&self) {
        self.wakers.each[self.work as usize].notified().await;
    }
}

impl Drop for Subscription<'_> {
    fn drop(&mut self) {
        self.wakers.subscribed.fetch_and(!self.work.bit(), Ordering::Relaxed);
    }
}
