//! How long things may take, and how often they may happen.

use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

/// Tests shorten these.
#[derive(Clone, Copy)]
pub struct Timing {
    /// For a whole handshake.
    pub handshake: Duration,
    /// For an address to answer.
    pub dial: Duration,
    pub redial: Duration,
    /// How long a first join keeps trying.
    pub patience: Duration,
    pub heartbeat: Duration,
    /// With no frame for so long, the line is dead.
    pub silence: Duration,
    /// For last words to arrive.
    pub parting: Duration,
    /// After a wrong code, until the next from that source is judged.
    pub guess: Duration,
}

impl Timing {
    pub const USUAL: Self = Self {
        handshake: Duration::from_secs(6),
        dial: Duration::from_secs(4),
        redial: Duration::from_secs(1),
        patience: Duration::from_secs(4),
        heartbeat: Duration::from_millis(1500),
        silence: Duration::from_secs(6),
        parting: Duration::from_millis(500),
        guess: Duration::from_secs(1),
    };
}

/// Allows a burst, and then a steady rate.
pub struct TokenBucket {
    capacity: f64,
    per_second: f64,
    tokens: f64,
    filled: Instant,
}

impl TokenBucket {
    pub fn new(capacity: f64, per_second: f64) -> Self {
        Self {
            capacity,
            per_second,
            tokens: capacity,
            filled: Instant::now(),
        }
    }

    pub fn take(&mut self, cost: f64, now: Instant) -> bool {
        let earned = (now - self.filled).as_secs_f64() * self.per_second;
        self.tokens = (self.tokens + earned).min(self.capacity);
        self.filled = now;
        let is_enough = self.tokens >= cost;
        if is_enough {
            self.tokens -= cost;
        }
        is_enough
    }
}

/// Who is calling. One subscriber has a whole /64 of IPv6, so that is one source.
pub fn source(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

/// Recent wrong codes: when each stops counting, and its source.
#[derive(Default)]
pub struct WrongGuesses(Vec<(Instant, IpAddr)>);

impl WrongGuesses {
    const MOST_AT_ONCE: usize = 4;

    /// Until when a code from `source` must wait, if it must.
    pub fn barred_until(&mut self, source: IpAddr, now: Instant) -> Option<Instant> {
        self.0.retain(|&(until, _)| until > now);
        let is_full = self.0.len() >= Self::MOST_AT_ONCE;
        let own = self.0.iter().find(|&&(_, from)| from == source);
        let oldest = self.0.first().filter(|_| is_full);
        own.or(oldest).map(|&(until, _)| until)
    }

    pub fn add(&mut self, source: IpAddr, until: Instant) {
        self.0.push((until, source));
    }
}
