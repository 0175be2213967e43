//! Times as the clock of this device shows them: in the system's zone, or in the browser's.

use crate::text::text;
use jiff::Timestamp;
use jiff::tz::Offset;

/// `form` names one of the catalogue's ways to write a date.
pub fn date(form: &str, date: Timestamp) -> String {
    let date = offset_at(date).to_datetime(date);
    let (day, month, year) = (date.day(), date.month(), date.year().to_string());
    let time = date.strftime("%H:%M").to_string();
    text!("report-date-{form}", day = day, month = month, year = year, time = time)
}

/// A sentence that says which zone that is, and how far it was from UTC at `date`.
pub fn zone(date: Timestamp) -> String {
    let offset = date.to_zoned(offset_at(date).to_time_zone()).strftime("%:z").to_string();
    let source = if cfg!(target_arch = "wasm32") { "browser" } else { "system" };
    match zone_name() {
        Some(zone) => text!("report-zone", source = source, zone = zone),
        None => text!("report-zone.unnamed", source = source, offset = offset),
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn offset_at(date: Timestamp) -> Offset {
    jiff::tz::TimeZone::system().to_offset(date)
}

#[cfg(not(target_arch = "wasm32"))]
fn zone_name() -> Option<String> {
    jiff::tz::TimeZone::system().iana_name().map(String::from)
}

#[cfg(target_arch = "wasm32")]
fn offset_at(date: Timestamp) -> Offset {
    let date = js_sys::Date::new(&(date.as_millisecond() as f64).into());
    // JavaScript counts minutes west of UTC.
    Offset::from_seconds((-60.0 * date.get_timezone_offset()) as i32).unwrap_or(Offset::UTC)
}

#[cfg(target_arch = "wasm32")]
fn zone_name() -> Option<String> {
    let options = js_sys::Intl::DateTimeFormat::default().resolved_options();
    js_sys::Reflect::get(&options, &"timeZone".into()).ok()?.as_string()
}
