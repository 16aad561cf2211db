use linkify::{LinkFinder, LinkKind};
use pulldown_cmark::{CowStr, Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd, TextMergeStream, html};

fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH)
}

/// Raw HTML stays text, and an image becomes a link, since a page may load nothing from elsewhere.
pub fn to_html(markdown: &str, highest_heading: usize) -> String {
    let highest = HeadingLevel::try_from(highest_heading).unwrap_or(HeadingLevel::H6);
    let events = with_bare_links(parse(markdown)).into_iter().map(|event| match event {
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
            let dest_url = if is_harmless(&dest_url) { with_scheme(dest_url) } else { "".into() };
            Event::Start(Tag::Link { link_type, dest_url, title, id })
        }
        Event::End(TagEnd::Image) => Event::End(TagEnd::Link),
        other => other,
    });
    let mut written = String::new();
    html::push_html(&mut written, events);
    written
}

/// Markdown would join the lines of an address, which nobody expects of a form.
pub fn keep_line_breaks(markdown: &str) -> String {
    let breaks = parse(markdown).into_offset_iter().filter(|(event, _)| *event == Event::SoftBreak);
    let cuts: Vec<usize> = [0].into_iter().chain(breaks.map(|(_, at)| at.start)).chain([markdown.len()]).collect();
    cuts.windows(2).map(|ends| &markdown[ends[0]..ends[1]]).collect::<Vec<_>>().join("  ")
}

/// A web or e-mail address becomes a link, unless it is in one already or in code.
fn with_bare_links(parser: Parser<'_>) -> Vec<Event<'_>> {
    let (mut events, mut depth) = (Vec::new(), 0);
    for event in TextMergeStream::new(parser) {
        match &event {
            Event::Start(Tag::Link { .. } | Tag::Image { .. } | Tag::CodeBlock(_)) => depth += 1,
            Event::End(TagEnd::Link | TagEnd::Image | TagEnd::CodeBlock) => depth -= 1,
            Event::Text(text) if depth == 0 => {
                LinkFinder::new().spans(text).for_each(|span| push_span(&mut events, &span));
                continue;
            }
            _ => {}
        }
        events.push(event);
    }
    events
}

fn push_span(events: &mut Vec<Event<'_>>, span: &linkify::Span<'_>) {
    let words = CowStr::from(span.as_str().to_owned());
    let link_type = match span.kind() {
        Some(LinkKind::Email) => LinkType::Email,
        Some(LinkKind::Url) if is_harmless(&words) => LinkType::Autolink,
        _ => return events.push(Event::Text(words)),
    };
    let link = Tag::Link { link_type, dest_url: words.clone(), title: "".into(), id: "".into() };
    events.extend([Event::Start(link), Event::Text(words), Event::End(TagEnd::Link)]);
}

/// `discord.gg/ours` is another site, not a page of this one.
fn with_scheme(address: CowStr<'_>) -> CowStr<'_> {
    let host = address.split(['/', '?', '#']).next().unwrap_or_default();
    let is_host = host.trim_matches('.').contains('.') && !host.contains([':', '@']);
    if is_host { format!("https://{address}").into() } else { address }
}

fn is_harmless(address: &str) -> bool {
    url::Url::parse(address).ok().is_none_or(|url| matches!(url.scheme(), "http" | "https" | "mailto" | "tel"))
}

#[cfg(test)]
mod tests {
    use super::{keep_line_breaks, to_html};

    #[test]
    fn markdown_is_written_as_harmless_html() {
        for (markdown, html) in [
            ("**Go** at [ours](/links)", "<p><strong>Go</strong> at <a href=\"/links\">ours</a></p>"),
            ("# Top\n### Low", "<h2>Top</h2>\n<h3>Low</h3>"),
            ("<script>x</script>", "<p>&lt;script&gt;x&lt;/script&gt;</p>"),
            ("a <b>b", "<p>a &lt;b&gt;b</p>"),
            ("[x](JavaScript:alert(1))", "<p><a href=\"\">x</a></p>"),
            ("<ada@club.example>", "<p><a href=\"mailto:ada@club.example\">ada@club.example</a></p>"),
            ("[x](discord.gg/ours)", "<p><a href=\"https://discord.gg/ours\">x</a></p>"),
            ("[x](../a.b)", "<p><a href=\"../a.b\">x</a></p>"),
            ("At https://a.example/b_c.", "<p>At <a href=\"https://a.example/b_c\">https://a.example/b_c</a>.</p>"),
            ("ada@a.example", "<p><a href=\"mailto:ada@a.example\">ada@a.example</a></p>"),
            ("[https://a.example](/b)", "<p><a href=\"/b\">https://a.example</a></p>"),
            ("file://a.example/b `https://a.example`", "<p>file://a.example/b <code>https://a.example</code></p>"),
            ("![us](https://club.example/us.png)", "<p><a href=\"https://club.example/us.png\">us</a></p>"),
        ] {
            assert_eq!(to_html(markdown, 2).trim_end(), html);
        }
        let table = to_html("| a |\n|--:|\n| 1 |", 2);
        assert!(table.contains("<td>1</td>") && !table.contains("style"), "{table}");
    }

    #[test]
    fn typed_lines_stay_apart() {
        let kept = keep_line_breaks("Cave \n3 rue Été\r\nLyon\n\n- a\n- b");
        assert_eq!(
            to_html(&kept, 2),
            "<p>Cave<br />\n3 rue Été<br />\nLyon</p>\n<ul>\n<li>a</li>\n<li>b</li>\n</ul>\n"
        );
        assert_eq!(keep_line_breaks(&kept), kept);
    }
}
