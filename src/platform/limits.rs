//! Rate limits by network address. A whole club may share one, so they sit far above real use.
//!
//! Not the governor crate, which cannot check a limit without spending from it.

use crate::base::{ApiError, ApiResult, Timestamp};
use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Mutex, PoisonError},
};

const WINDOW_SECONDS: u32 = 600;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Limited {
    Read,
    Write,
    SignUp,
    /// Counted whatever the cookie says, as anyone can make one up.
    GuestWrite,
    WrongCode,
    Reaction,
}

impl Limited {
    fn max_per_window(self) -> u32 {
        match self {
            Self::SignUp | Self::WrongCode => 100,
            Self::GuestWrite | Self::Reaction => 3000,
            Self::Write => 100_000,
            Self::Read => 300_000,
        }
    }
}

#[derive(Default)]
struct Window {
    opened: Timestamp,
    counts: HashMap<(Limited, IpAddr), u32>,
}

pub struct Limits {
    is_on: bool,
    window: Mutex<Window>,
}

impl Limits {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, window: Mutex::default() }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// Refuses once the limit is reached, and otherwise counts `cost` against it.
    pub fn spend(&self, action: Limited, cost: u32, address: IpAddr, now: Timestamp) -> ApiResult<()> {
        let mut window = self.window.lock().unwrap_or_else(PoisonError::into_inner);
        if now.seconds_since(window.opened) >= WINDOW_SECONDS {
            *window = Window { opened: now, counts: HashMap::new() };
        }
        let count = window.counts.entry((action, subnet(address))).or_default();
        if self.is_on && *count >= action.max_per_window() {
            return Err(ApiError::rate_limited());
        }
        *count += cost;
        Ok(())
    }
}

/// One IPv6 subscriber holds a whole /64.
pub fn subnet(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_holds_for_one_subnet_and_one_window() {
        let limits = Limits::new(true);
        let start = Timestamp(1_000_000);
        let spend =
            |cost, address: &str, now| limits.spend(Limited::SignUp, cost, address.parse().unwrap(), now).is_ok();
        assert!(spend(100, "2001:db8::1", start));
        assert!(!spend(0, "2001:db8::2", start.plus_seconds(599)));
        assert!(spend(1, "2001:db8:1::1", start));
        assert!(spend(1, "2001:db8::1", start.plus_seconds(600)));
    }
}
