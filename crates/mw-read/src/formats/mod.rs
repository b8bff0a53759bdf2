//! One module for each format, and what the formats with records share.

pub(crate) mod delimited;
pub(crate) mod docx;
pub(crate) mod fields;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod markdown;
pub(crate) mod package;
pub(crate) mod pdf;
pub(crate) mod plain;
pub(crate) mod reuters;
pub(crate) mod table;
pub(crate) mod xlsx;

/// Ends the paragraph that `text` ends with, if there is one.
fn end_paragraph(text: &mut String) {
    if !text.ends_with("\n\n") {
        text.truncate(text.trim_end().len());
        if !text.is_empty() {
            text.push_str("\n\n");
        }
    }
}

fn trimmed_end(mut text: String) -> String {
    text.truncate(text.trim_end().len());
    text
}
