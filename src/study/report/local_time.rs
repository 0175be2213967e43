//! Times as the clock of this device shows them: in the system's zone, or in the browser's.

use crate::recording::date::offset_at;
use crate::text::text;
use jiff::Timestamp;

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
fn zone_name() -> Option<String> {
    jiff::tz::TimeZone::system().iana_name().map(String::from)
}

#[cfg(target_arch = "wasm32")]
fn zone_name() -> Option<String> {
    let options = js_sys::Intl::DateTimeFormat::default().resolved_options();
    js_sys::Reflect::get(&options, &"timeZone".into()).ok()?.as_string()
}
