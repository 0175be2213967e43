//! How a value is written into a message.

use super::Language;
use fluent_bundle::FluentValue;
use fluent_bundle::types::FluentNumber;
use icu_decimal::input::Decimal;
use icu_decimal::options::GroupingStrategy;
use icu_decimal::{DecimalFormatter, DecimalFormatterPreferences};

/// Arabic chooses a plural by a number's last two digits, which Fluent's rules overlook. So they
/// are given those, and the hundreds wait to be written in an option that is otherwise unused.
pub fn counted(mut value: FluentValue, language: Language) -> FluentValue {
    if let FluentValue::Number(FluentNumber { value, options }) = &mut value
        && language.code() == "ar"
        && (*value > 100.0 && value.fract() == 0.0 && *value % 100.0 >= 3.0)
    {
        options.maximum_significant_digits = Some(*value as usize / 100);
        *value %= 100.0;
    }
    value
}

/// `None` leaves it to Fluent.
pub fn written(value: &FluentValue, language: Language) -> Option<String> {
    match value {
        FluentValue::Number(value) => number(value, language),
        // Or a name or a path that runs the other way would reorder the words around it.
        FluentValue::String(words) if !words.is_empty() && language.is_right_to_left() => {
            Some(format!("\u{2068}{words}\u{2069}"))
        }
        _ => None,
    }
}

/// Digits are grouped from five up, so that a score or a room stays short.
fn number(value: &FluentNumber, language: Language) -> Option<String> {
    let hundreds = value.options.maximum_significant_digits.unwrap_or(0) as f64;
    let value = FluentNumber { value: 100.0 * hundreds + value.value, ..value.clone() };
    let locale = language.code().parse().ok()?;
    let preferences = DecimalFormatterPreferences::from_locale_strict(&locale).ok()?;
    let formatter = DecimalFormatter::try_new(preferences, GroupingStrategy::Min2.into()).ok()?;
    Some(formatter.format(&value.as_string().parse::<Decimal>().ok()?).to_string())
}
