//! Limits on what is held open at once, for one user and for the whole server.

use super::limits::subnet;
use crate::base::{ApiError, ApiResult, MemberId, text};
use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum SlotKind {
    Connection,
    Socket,
    /// A file on its way in or out, or an undo, from its request to its last byte.
    Transfer,
}

impl SlotKind {
    /// For one user, and in all.
    fn max_open(self) -> [u32; 2] {
        match self {
            Self::Connection | Self::Socket => [2000, 20_000],
            Self::Transfer => [2, 12],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum SlotUser {
    Subnet(IpAddr),
    Member(MemberId),
}

/// With no user, the whole server's count.
type Key = (SlotKind, Option<SlotUser>);

#[derive(Clone)]
pub struct Slots {
    is_on: bool,
    counts: Arc<Mutex<HashMap<Key, u32>>>,
}

/// It is given back when dropped.
pub struct Slot {
    slots: Slots,
    keys: Vec<Key>,
}

impl Slots {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, counts: Arc::default() }
    }

    /// `address` is `None` for a proxy, which carries everyone's connections.
    pub fn take(&self, kind: SlotKind, address: Option<IpAddr>) -> ApiResult<Slot> {
        self.take_for(kind, address.map(|address| SlotUser::Subnet(subnet(address))))
    }

    /// By member, as a whole club may import on one evening from one address.
    pub fn transfer(&self, member: MemberId) -> ApiResult<Slot> {
        self.take_for(SlotKind::Transfer, Some(SlotUser::Member(member)))
    }

    fn take_for(&self, kind: SlotKind, user: Option<SlotUser>) -> ApiResult<Slot> {
        let [each, in_all] = kind.max_open();
        let own = user.map(|user| ((kind, Some(user)), each));
        let limits = [Some(((kind, None), in_all)), own].into_iter().flatten();
        let mut counts = self.counts();
        if self.is_on && limits.clone().any(|(key, most)| counts.get(&key).is_some_and(|&count| count >= most)) {
            return Err(ApiError::new(429, "busy", text::too_many_at_once()));
        }
        let keys: Vec<Key> = limits.map(|(key, _)| key).collect();
        keys.iter().for_each(|&key| *counts.entry(key).or_default() += 1);
        Ok(Slot { slots: self.clone(), keys })
    }

    pub fn count(&self, kind: SlotKind) -> u32 {
        self.counts().get(&(kind, None)).copied().unwrap_or(0)
    }

    fn counts(&self) -> MutexGuard<'_, HashMap<Key, u32>> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut counts = self.slots.counts();
        for key in &self.keys {
            if let Some(count) = counts.remove(key).filter(|&count| count > 1) {
                counts.insert(*key, count - 1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_counts_for_its_user_and_for_all_until_it_is_dropped() {
        let slots = Slots::new(true);
        let take = |member| slots.transfer(MemberId(member)).ok();
        let mut taken: Vec<Slot> = (0..5).filter_map(|_| take(1)).collect();
        assert_eq!(taken.len(), 2);
        taken.extend((2..20).filter_map(take));
        assert_eq!((taken.len(), slots.count(SlotKind::Transfer)), (12, 12));
        taken.clear();
        assert!(slots.counts().is_empty() && take(1).is_some());
    }
}
