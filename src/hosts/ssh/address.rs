//! Where a client connects from, and counting what each such place has taken.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Mutex;

use super::locked;

/// An IPv4 address, or an IPv6 /64, since one household has a whole one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl Address {
    pub fn of(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(v6) if !v6.is_loopback() => {
                Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into()
            }
            other => other,
        })
    }

    pub fn is_loopback(self) -> bool {
        self.0.is_loopback()
    }
}

/// Which limit leaves no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Full {
    Server,
    Address,
}

/// How many of something each address holds.
#[derive(Default)]
pub struct Quota(Mutex<HashMap<Address, u32>>);

/// One of them, given back when dropped.
pub struct Permit<'a> {
    quota: &'a Quota,
    address: Address,
}

impl Quota {
    pub fn take(&self, address: Address, in_all: u32, each: u32) -> Result<Permit<'_>, Full> {
        let mut counts = locked(&self.0);
        let own = counts.get(&address).copied().unwrap_or(0);
        if counts.values().sum::<u32>() >= in_all {
            return Err(Full::Server);
        } else if own >= each {
            return Err(Full::Address);
        }
        counts.insert(address, own + 1);
        Ok(Permit { quota: self, address })
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        let mut counts = locked(&self.quota.0);
        if let Some(count @ 2..) = counts.remove(&self.address) {
            counts.insert(self.address, count - 1);
        }
    }
}
