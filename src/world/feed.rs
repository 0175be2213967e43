//! The headlines of an RSS or Atom feed.

use super::{WorldError, at_most, one_line};
use crate::text::in_language;
use feed_rs::model::{Entry, Text};
use mail_parser::decoders::html::html_to_text;
use unic_langid::LanguageIdentifier;

const MOST_HEADLINES: usize = 200;
const LONGEST_LINK: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feed {
    /// Empty if it has none.
    pub title: String,
    /// In the feed's order; never empty.
    pub headlines: Vec<Headline>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headline {
    pub title: String,
    pub link: Option<String>,
    language: Option<LanguageIdentifier>,
}

impl Feed {
    pub const MOST_MIB: usize = 8;

    /// Whether a file is meant as a feed, whole or not.
    pub fn is_in(bytes: &[u8]) -> bool {
        let start = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(4096)]).0;
        let has_root = ["<rss", "<feed", "<rdf:RDF"].iter().any(|root| start.contains(root));
        start.trim_start().starts_with('<') && has_root
    }

    pub fn read(bytes: &[u8]) -> Result<Self, WorldError> {
        let feed = feed_rs::parser::parse(at_most(Self::MOST_MIB, bytes)?);
        let feed = feed.map_err(|_| WorldError::NoFeed)?;
        let language = feed.language.and_then(|code| code.parse().ok());
        let headlines = feed.entries.iter().filter_map(|it| Headline::of(it, &language));
        let feed = Self {
            headlines: headlines.take(MOST_HEADLINES).collect(),
            title: feed.title.as_ref().map(plain).unwrap_or_default(),
        };
        if feed.headlines.is_empty() { Err(WorldError::NoHeadlines) } else { Ok(feed) }
    }

    /// A feed with as many headlines and none of the words.
    pub fn wordless(&self) -> String {
        let items = "<item><title>…</title></item>".repeat(self.headlines.len());
        format!(r#"<rss version="2.0"><channel>{items}</channel></rss>"#)
    }
}

impl Headline {
    /// A microblog's posts have no titles, so their text serves.
    fn of(entry: &Entry, language: &Option<LanguageIdentifier>) -> Option<Self> {
        let title = entry.title.as_ref().map(plain).filter(|title| !title.is_empty());
        let post = || Some(one_line(&html_to_text(&entry.summary.as_ref()?.content)));
        let pages =
            entry.links.iter().filter(|it| it.rel.as_deref().is_none_or(|it| it == "alternate"));
        let link = pages.map(|link| link.href.trim()).find(|href| {
            href.starts_with("http")
                && href.len() <= LONGEST_LINK
                && !href.contains(char::is_control)
        });
        let title = title.or_else(post).filter(|title| !title.is_empty())?;
        Some(Self { title, link: link.map(String::from), language: language.clone() })
    }

    /// For a voice of the feed's language.
    pub fn spoken(&self) -> String {
        let marked = self.language.as_ref().map(|it| in_language(&it.to_string(), &self.title));
        marked.unwrap_or_else(|| self.title.clone())
    }
}

/// What the feed calls text is kept to the letter, angle brackets and all.
fn plain(text: &Text) -> String {
    match text.content_type.as_str().contains("html") {
        true => one_line(&html_to_text(&text.content)),
        // Many sites escape a title twice.
        false if text.content.contains("&#") => {
            one_line(&html_to_text(&text.content.replace('<', "&lt;")))
        }
        false => one_line(&text.content),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(feed: &str) -> Vec<(String, String)> {
        let headlines = Feed::read(feed.as_bytes()).unwrap().headlines.into_iter();
        headlines.map(|it| (it.title, it.link.unwrap_or_default())).collect()
    }

    fn rss(items: &str) -> String {
        format!(r#"<rss version="2.0"><channel><title>Gazette</title>{items}</channel></rss>"#)
    }

    #[test]
    fn rss_gives_its_titles_in_order_and_markup_in_them_stays_text() {
        let feed =
            rss("<item><title>Otters\n  return</title><link>https://news.example/1</link></item>\
            <item><title>&lt;script&gt;alert(1)&lt;/script&gt; &amp; { $more }</title>\
            <link>javascript:alert(1)</link></item>\
            <item><title><![CDATA[Why <b> isn&#8217;t bold]]></title></item>\
            <item><description>&lt;p&gt;A post with no title&lt;/p&gt;</description></item>\
            <item><link>https://news.example/nothing</link></item>");
        let expected = [
            ("Otters return", "https://news.example/1"),
            ("<script>alert(1)</script> & { $more }", ""),
            ("Why <b> isn’t bold", ""),
            ("A post with no title", ""),
        ];
        assert_eq!(told(&feed), expected.map(|(title, link)| (title.into(), link.into())));
    }

    #[test]
    fn atom_gives_the_words_of_a_title_and_the_link_to_its_page() {
        let feed = r#"<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="de"><title>Blatt</title>
            <entry><title type="html">Fish &amp;amp; &lt;em&gt;chips&lt;/em&gt;</title>
                <link rel="enclosure" href="https://news.example/a.mp3"/>
                <link href="https://news.example/a"/></entry>
            <entry><title>1 &lt; 2</title></entry></feed>"#;
        let expected = [("Fish & chips", "https://news.example/a"), ("1 < 2", "")];
        assert_eq!(told(feed), expected.map(|(title, link)| (title.into(), link.into())));
        let spoken = Feed::read(feed.as_bytes()).unwrap().headlines[0].spoken();
        assert_eq!(crate::text::phrases(&spoken)[0].language, "de");
    }

    #[test]
    fn a_feed_is_read_in_the_encoding_that_it_declares() {
        let feed = rss("<item><title>Caf\u{e9}</title></item>");
        let feed = format!(r#"<?xml version="1.0" encoding="ISO-8859-1"?>{feed}"#);
        let bytes = encoding_rs::WINDOWS_1252.encode(&feed).0;
        assert_eq!(Feed::read(&bytes).unwrap().headlines[0].title, "Café");
    }

    #[test]
    fn what_is_no_feed_or_has_no_headline_is_refused() {
        assert_eq!(Feed::read(b"<html><p>News</p></html>"), Err(WorldError::NoFeed));
        assert_eq!(Feed::read(rss("").as_bytes()), Err(WorldError::NoHeadlines));
    }
}
