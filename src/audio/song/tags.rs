//! What a song file says of itself.

use std::io::{self, Read, Seek, SeekFrom};
use symphonia::core::io::{MediaSource, MediaSourceStream};
use symphonia::core::meta::{MetadataContainer, StandardTag, StandardVisualKey};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tags {
    pub title: Option<String>,
    pub artist: Option<String>,
    /// A picture's file, usually JPEG or PNG.
    pub cover: Option<Box<[u8]>>,
}

impl Tags {
    /// Reads only the file's tags and index. One that cannot be read has no tags.
    pub fn read(mut file: impl Read + Seek + Send + Sync) -> Self {
        let length = file.seek(SeekFrom::End(0)).and_then(|end| file.rewind().map(|()| end)).ok();
        let stream =
            MediaSourceStream::new(Box::new(Measured { file, length }), Default::default());
        let probe = symphonia::default::get_probe();
        let reader =
            probe.probe(&Default::default(), stream, Default::default(), Default::default());
        let Ok(mut reader) = reader else { return Self::default() };
        // An MP3's old, short tag is read first, so later tags take the place of earlier ones.
        let (mut log, mut tags) = (reader.metadata(), Self::default());
        while let Some(revision) = log.current() {
            let of_tracks = revision.per_track.iter().map(|track| &track.metadata);
            tags = of_tracks.chain([&revision.media]).fold(tags, Self::updated);
            if log.pop().is_none() {
                break;
            }
        }
        tags
    }

    fn updated(self, block: &MetadataContainer) -> Self {
        let first = |wanted: fn(&StandardTag) -> Option<&str>| {
            let values = block.tags.iter().filter_map(|tag| wanted(tag.std.as_ref()?));
            values.map(one_line).find(|value| !value.is_empty())
        };
        let title =
            first(|tag| if let StandardTag::TrackTitle(it) = tag { Some(it) } else { None });
        let artist = first(|tag| if let StandardTag::Artist(it) = tag { Some(it) } else { None });
        let band =
            first(|tag| if let StandardTag::AlbumArtist(it) = tag { Some(it) } else { None });
        let pictures = block.visuals.iter();
        let cover = pictures.min_by_key(|it| it.usage != Some(StandardVisualKey::FrontCover));
        Self {
            title: title.or(self.title),
            artist: artist.or(band).or(self.artist),
            cover: cover.map(|picture| picture.data.clone()).or(self.cover),
        }
    }
}

fn one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

struct Measured<F> {
    file: F,
    length: Option<u64>,
}

impl<F: Read> Read for Measured<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer)
    }
}

impl<F: Seek> Seek for Measured<F> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

impl<F: Read + Seek + Send + Sync> MediaSource for Measured<F> {
    fn is_seekable(&self) -> bool {
        self.length.is_some()
    }

    fn byte_len(&self) -> Option<u64> {
        self.length
    }
}
