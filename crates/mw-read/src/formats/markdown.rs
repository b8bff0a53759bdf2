//! Markdown, by way of the HTML that it stands for, since it may hold HTML itself.

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};

pub(crate) fn text(markdown: &str) -> String {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    let mut in_code_or_address = false;
    let events = Parser::new_ext(markdown, options).filter_map(|event| match event {
        Event::Start(
            Tag::CodeBlock(CodeBlockKind::Fenced(_))
            | Tag::Link {
                link_type: LinkType::Autolink | LinkType::Email,
                ..
            },
        ) => {
            in_code_or_address = true;
            Some(Event::Rule)
        }
        Event::End(TagEnd::CodeBlock | TagEnd::Link) => {
            in_code_or_address = false;
            Some(event)
        }
        Event::FootnoteReference(_) | Event::End(TagEnd::FootnoteDefinition) => None,
        Event::Start(Tag::FootnoteDefinition(_)) => Some(Event::Rule),
        _ => (!in_code_or_address).then_some(event),
    });
    let mut html = String::with_capacity(markdown.len());
    pulldown_cmark::html::push_html(&mut html, events);
    super::html::text(&html)
}
