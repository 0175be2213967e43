/// Something that is written as a name and what its brackets hold, such as a type of room.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Form {
    pub name: &'static str,
    /// Empty if its brackets hold no named fields.
    pub fields: &'static [&'static str],
    pub example: &'static str,
}

/// A table of forms, as the reader chooses among them.
pub fn by_name<T: Copy>(table: &[(Form, T)]) -> impl Iterator<Item = (&'static str, T)> + Clone {
    table.iter().map(|&(form, meaning)| (form.name, meaning))
}
