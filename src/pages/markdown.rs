use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

/// Raw HTML stays text, and an image becomes a link, since a page may load nothing from elsewhere.
pub fn to_html(markdown: &str, highest_heading: usize) -> String {
    let highest = HeadingLevel::try_from(highest_heading).unwrap_or(HeadingLevel::H6);
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH);
    let events = events.map(|event| match event {
        Event::Html(raw) | Event::InlineHtml(raw) => Event::Text(raw),
        Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
        Event::Start(Tag::Heading { level, id, classes, attrs }) => {
            Event::Start(Tag::Heading { level: level.max(highest), id, classes, attrs })
        }
        Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(level.max(highest))),
        // An alignment would be written as an inline style, which pages forbid.
        Event::Start(Tag::Table(_)) => Event::Start(Tag::Table(Vec::new())),
        Event::Start(Tag::Link { link_type, dest_url, title, id } | Tag::Image { link_type, dest_url, title, id }) => {
            let dest_url = if is_harmless(&dest_url) { dest_url } else { "".into() };
            Event::Start(Tag::Link { link_type, dest_url, title, id })
        }
        Event::End(TagEnd::Image) => Event::End(TagEnd::Link),
        other => other,
    });
    let mut written = String::new();
    html::push_html(&mut written, events);
    written
}

fn is_harmless(address: &str) -> bool {
    url::Url::parse(address).ok().is_none_or(|url| matches!(url.scheme(), "http" | "https" | "mailto" | "tel"))
}

#[cfg(test)]
mod tests {
    use super::to_html;

    #[test]
    fn markdown_is_written_as_harmless_html() {
        for (markdown, html) in [
            ("**Go** at [ours](/links)", "<p><strong>Go</strong> at <a href=\"/links\">ours</a></p>"),
            ("# Top\n### Low", "<h2>Top</h2>\n<h3>Low</h3>"),
            ("<script>x</script>", "<p>&lt;script&gt;x&lt;/script&gt;</p>"),
            ("a <b>b", "<p>a &lt;b&gt;b</p>"),
            ("[x](JavaScript:alert(1))", "<p><a href=\"\">x</a></p>"),
            ("<ada@club.example>", "<p><a href=\"mailto:ada@club.example\">ada@club.example</a></p>"),
            ("![us](https://club.example/us.png)", "<p><a href=\"https://club.example/us.png\">us</a></p>"),
        ] {
            assert_eq!(to_html(markdown, 2).trim_end(), html);
        }
        let table = to_html("| a |\n|--:|\n| 1 |", 2);
        assert!(table.contains("<td>1</td>") && !table.contains("style"), "{table}");
    }
}
