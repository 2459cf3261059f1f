//! Values in JSON files that people edit.

use serde_json::Value;

/// An editor or a script may have made `3` into `3.0` or `"3"`.
pub(super) fn whole_number(value: &Value) -> Option<u64> {
    let float = || value.as_f64().filter(|it| *it >= 0.0 && it.fract() == 0.0).map(|it| it as u64);
    value.as_u64().or_else(float).or_else(|| value.as_str()?.trim().parse().ok())
}
