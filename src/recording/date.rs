//! The date, as records have it.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use web_time::SystemTime;

/// In whole seconds.
pub fn now() -> Timestamp {
    Timestamp::from_second(milliseconds_now() / 1000).unwrap_or_default()
}

/// Since 1970.
pub fn milliseconds_now() -> i64 {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}

/// By this device's clock and zone.
pub fn today() -> Date {
    let now = now();
    offset_at(now).to_datetime(now).date()
}

#[cfg(not(target_arch = "wasm32"))]
pub fn offset_at(date: Timestamp) -> Offset {
    jiff::tz::TimeZone::system().to_offset(date)
}

#[cfg(target_arch = "wasm32")]
pub fn offset_at(date: Timestamp) -> Offset {
    let date = js_sys::Date::new(&(date.as_millisecond() as f64).into());
    // JavaScript counts minutes west of UTC.
    Offset::from_seconds((-60.0 * date.get_timezone_offset()) as i32).unwrap_or(Offset::UTC)
}
