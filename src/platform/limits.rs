//! Rate limits by network address. A whole club may share one, so they sit far above real use.

use crate::base::{ApiError, ApiResult};
use governor::{DefaultKeyedRateLimiter, Quota};
use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
};

#[derive(Clone, Copy)]
pub enum Limited {
    SignUp,
    /// A guest's first write, which makes the server store something for them.
    NewGuest,
    /// A look-up by a code that could be guessed.
    CodeGuess,
}

pub struct Limits {
    is_on: bool,
    by_action: [DefaultKeyedRateLimiter<IpAddr>; 3],
}

impl Limits {
    pub fn new(is_on: bool) -> Self {
        let per_hour =
            |count| DefaultKeyedRateLimiter::keyed(Quota::per_hour(NonZeroU32::new(count).expect("not zero")));
        Self { is_on, by_action: [per_hour(120), per_hour(600), per_hour(600)] }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn spend(&self, action: Limited, address: IpAddr) -> ApiResult<()> {
        let is_over = self.is_on && self.by_action[action as usize].check_key(&household(address)).is_err();
        if is_over { Err(ApiError::rate_limited()) } else { Ok(()) }
    }

    pub fn forget_idle_addresses(&self) {
        self.by_action.iter().for_each(DefaultKeyedRateLimiter::retain_recent);
    }
}

/// One IPv6 subscriber holds a whole /64.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
