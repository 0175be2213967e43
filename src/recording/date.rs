//! The date, as records have it.

use jiff::Timestamp;
use web_time::SystemTime;

/// In whole seconds.
pub fn now() -> Timestamp {
    Timestamp::from_second(milliseconds_now() / 1000).unwrap_or_default()
}

/// Since 1970.
pub fn milliseconds_now() -> i64 {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}
