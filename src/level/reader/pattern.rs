//! A pattern, as a list, `[Safe, Unsafe]`, or as text, `".#"`.

use super::Reader;
use crate::level::Pattern;
use crate::level::diagnostic::quote;
use crate::level::syntax::{Node, Value};

pub const EXAMPLE: &str = "[Safe, Unsafe]";
pub const STEPS: &[(&str, bool)] = &[("Safe", true), ("Unsafe", false)];

impl<'a> Reader<'a> {
    pub(super) fn pattern(&mut self, node: &Node<'a>) -> Option<Pattern> {
        let safe = match &node.value {
            Value::List(items) => {
                let steps: Vec<_> =
                    items.iter().map(|item| self.choice(item, "step", STEPS)).collect();
                steps.into_iter().collect()
            }
            Value::Text(text) => self.drawn_steps(node, text),
            _ => self.expected(node, "a pattern", &format!("{EXAMPLE} or \".#\"")),
        }?;
        Pattern::new(&safe).or_else(|| match safe.len() {
            0 => self.refuse(node.at, "this pattern is empty", format!("give it steps: {EXAMPLE}")),
            steps if steps > Pattern::MAX_STEPS => self.refuse(
                node.at,
                format!("this pattern has {steps} steps"),
                format!("shorten it to {} or fewer; it repeats by itself", Pattern::MAX_STEPS),
            ),
            _ => self.refuse(
                node.at,
                "this pattern is never safe",
                "make at least one step `Safe`, which is `.` in a text",
            ),
        })
    }

    /// Spaces and bar lines only help the eye.
    fn drawn_steps(&mut self, node: &Node<'a>, text: &str) -> Option<Vec<bool>> {
        let marks = text.chars().filter(|&mark| !mark.is_whitespace() && mark != '|');
        marks
            .map(|mark| {
                Pattern::is_safe_mark(mark).or_else(|| {
                    self.refuse(
                        node.at,
                        format!("{} is not a step of a pattern", quote(&mark.to_string())),
                        "write `.` for a safe step and `#` for an unsafe one",
                    )
                })
            })
            .collect()
    }
}
