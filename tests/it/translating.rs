//! Translating, and reports in other languages, through the binary.
