//! The feed at an address that was typed. Nothing else in the game asks the network for anything.

use crate::profile::layout::digest;
use crate::profile::store::Store;
use crate::world::Feed;
use std::error::Error;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use ureq::Agent;
use ureq::tls::TlsConfig;

const PATIENCE: Duration = Duration::from_secs(10);
const MOST_REDIRECTS: u32 = 5;

/// `path` itself, unless it is an address. Then it is the latest copy of the feed that is there.
pub fn if_address(path: &Path, store: &dyn Store) -> Result<PathBuf, String> {
    let is_address = |it: &&str| {
        it.split_once("://")
            .is_some_and(|(scheme, _)| matches!(&*scheme.to_lowercase(), "http" | "https"))
    };
    path.to_str().filter(is_address).map_or(Ok(path.into()), |it| latest(it, store, PATIENCE))
}

fn latest(address: &str, store: &dyn Store, patience: Duration) -> Result<PathBuf, String> {
    let copy = format!("feeds/{}.xml", digest(address.as_bytes()));
    match download(address, patience).and_then(|feed| Ok(store.write(&copy, &feed)?)) {
        Ok(()) => {}
        Err(why) if matches!(store.read(&copy), Ok(Some(_))) => {
            tell!("warning: {address}: {why}\nThe last copy is used instead.");
        }
        Err(why) => return Err(format!("error: {address}: {why}")),
    }
    Ok(store.locate(&copy).into())
}

/// Only a feed that can be read may take the place of the last copy.
fn download(address: &str, patience: Duration) -> Result<Vec<u8>, Box<dyn Error>> {
    #[expect(deprecated, reason = "its successor needs more than a C compiler to build")]
    let crypto = Arc::new(rustls::crypto::ring::default_provider());
    let config = Agent::config_builder()
        .timeout_global(Some(patience))
        .max_redirects(MOST_REDIRECTS)
        .user_agent(concat!("beatcrawl/", env!("CARGO_PKG_VERSION")))
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(crypto).build());
    let body = config.build().new_agent().get(address).call()?.into_body();
    let (mut feed, most) = (Vec::new(), (Feed::MOST_MIB as u64) << 20);
    body.into_reader().take(most + 1).read_to_end(&mut feed)?;
    Feed::read(&feed)?;
    Ok(feed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::store::DiskStore;
    use std::io::{BufRead, BufReader, Write};
    use std::net::{TcpListener, TcpStream};

    fn feed(headline: &str) -> String {
        format!(
            r#"<rss version="2.0"><channel><item><title>{headline}</title></item></channel></rss>"#
        )
    }

    /// Gives each answer in turn. After one that ends in `…`, spaces follow until the client leaves.
    fn serve(answers: Vec<String>, pause: Duration) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}/news", listener.local_addr().unwrap());
        let answer = move |(answer, mut client): (String, TcpStream)| {
            BufReader::new(&client).lines().map_while(Result::ok).find(String::is_empty);
            let (status, body) = answer.split_once('|').unwrap();
            let head = format!(
                "HTTP/1.1 {status}\r\nConnection: close\r\n\r\n{}",
                body.trim_end_matches('…')
            );
            let spaces = vec![b' '; if pause.is_zero() { 1 << 16 } else { 1 }];
            let mut written = client.write_all(head.as_bytes());
            while written.is_ok() && body.ends_with('…') {
                std::thread::sleep(pause);
                written = client.write_all(&spaces);
            }
        };
        std::thread::spawn(move || {
            answers.into_iter().zip(listener.incoming().flatten()).for_each(answer)
        });
        address
    }

    fn told(address: &str, store: &DiskStore, patience: Duration) -> Result<String, String> {
        let copy = std::fs::read(latest(address, store, patience)?).unwrap();
        Ok(Feed::read(&copy).unwrap().headlines.swap_remove(0).title)
    }

    #[test]
    fn a_feed_is_followed_through_a_redirect_and_its_last_copy_outlives_every_failure() {
        let folder = tempfile::tempdir().unwrap();
        let store = DiskStore::new(Some(folder.path().into()));
        let moved = || "302 Found\r\nLocation: /moved|".to_owned();
        let failures = [
            (vec!["500 Oops|".into()], "500"),
            (vec!["200 OK|<html>Please log in</html>".into()], "RSS or Atom"),
            (vec![format!("200 OK|{}…", feed("Endless"))], "8 MiB"),
            (vec![moved(); MOST_REDIRECTS as usize + 1], "redirects"),
        ];
        for (failure, cause) in failures {
            let [old, new] = ["Old", "New"].map(|it| vec![moved(), format!("200 OK|{}", feed(it))]);
            let address = serve([failure.clone(), old, failure, new].concat(), Duration::ZERO);
            let ask = || told(&address, &store, 6 * PATIENCE);
            let error = ask().unwrap_err();
            assert!(error.contains(cause), "{error}");
            assert_eq!([ask(), ask(), ask()], ["Old", "Old", "New"].map(|it| Ok(it.into())));
        }
    }

    #[test]
    fn a_server_that_trickles_for_ever_is_given_up() {
        let folder = tempfile::tempdir().unwrap();
        let address = serve(vec![format!("200 OK|{}…", feed("Slow"))], Duration::from_millis(20));
        let error =
            told(&address, &DiskStore::new(Some(folder.path().into())), Duration::from_millis(300));
        assert!(error.as_ref().is_err_and(|it| it.contains("timeout")), "{error:?}");
    }
}
