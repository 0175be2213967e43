//! Hears a song a block at a time, and keeps only what the analysis needs: about 3 MB a minute,
//! whatever its sample rate.

use std::{f32::consts::PI, ops::Range, sync::Arc};

use realfft::{RealFftPlanner, RealToComplex, num_complex::Complex32};

use super::rows::Rows;

const SAMPLE_RATE: usize = 24_000;
const MS: usize = SAMPLE_RATE / 1000;
/// Spectra a second.
pub const FRAME_RATE: f64 = 100.0;
pub const FRAME_MS: usize = 10;
const HOP: usize = FRAME_MS * MS;
/// Short, to tell when a sound starts.
const BAND_WINDOW: usize = 1024;
/// Long, to tell one note from the next.
const NOTE_WINDOW: usize = 4096;
pub const FRAMES_PER_NOTES: usize = 5;
/// Silence put around the song, so that its first note is an onset like any other.
pub const MARGIN_MS: usize = 200;
/// MIDI note numbers: the bass is E1 to G3, and the harmony goes on to C7.
const BASS_NOTES: Range<f32> = 28.0..55.5;
const TOP_NOTE: f32 = 96.0;

/// What was heard. Its times count from [`MARGIN_MS`] before the song.
pub struct Heard {
    /// For each frame, the amplitude in each band.
    pub bands: Rows,
    /// Every [`FRAMES_PER_NOTES`], the amplitude of the twelve notes in the bass, then above it.
    pub notes: Rows,
    /// For each millisecond, the highest sample.
    pub peaks: Vec<f32>,
    /// For each millisecond, how far the wave travels. That favours high frequencies, whose
    /// timing is sharpest.
    pub edges: Vec<f32>,
}

pub struct Listener {
    rate: usize,
    /// The sample being made: its sum, and how much of `rate` it has had.
    part: (f32, usize),
    /// Samples from half the long window before the next frame's middle.
    samples: Vec<f32>,
    short: Spectrum,
    long: Spectrum,
    bands: Vec<Range<usize>>,
    heard: Heard,
}

impl Listener {
    pub fn new(rate: u32) -> Self {
        let bands = bands();
        let heard = Heard {
            bands: Rows::new(bands.len()),
            notes: Rows::new(24),
            peaks: Vec::new(),
            edges: Vec::new(),
        };
        Self {
            rate: rate as usize,
            part: (0.0, 0),
            samples: vec![0.0; NOTE_WINDOW / 2 + MARGIN_MS * MS],
            short: Spectrum::new(BAND_WINDOW),
            long: Spectrum::new(NOTE_WINDOW),
            bands,
            heard,
        }
    }

    /// Takes the next left and right samples.
    pub fn push(&mut self, block: impl IntoIterator<Item = [f32; 2]>) {
        let (mut sum, mut had) = self.part;
        let scale = 1.0 / self.rate as f32;
        for [left, right] in block {
            // Unequal shares, so that channels of opposite polarity do not cancel.
            let sample = 0.6 * left + 0.4 * right;
            // Each of our samples is the mean of the song over its time, which delays nothing.
            let mut rest = SAMPLE_RATE;
            while had + rest >= self.rate {
                self.samples.push((sum + sample * (self.rate - had) as f32) * scale);
                rest -= self.rate - had;
                (sum, had) = (0.0, 0);
            }
            (sum, had) = (sum + sample * rest as f32, had + rest);
        }
        self.part = (sum, had);
        self.measure();
    }

    pub fn finish(mut self) -> Heard {
        self.samples.resize(self.samples.len() + NOTE_WINDOW / 2 + MARGIN_MS * MS, 0.0);
        self.measure();
        self.heard
    }

    fn measure(&mut self) {
        let mut used = 0;
        while let Some(window) = self.samples.get(used..used + NOTE_WINDOW) {
            let heard = &mut self.heard;
            if heard.bands.len().is_multiple_of(FRAMES_PER_NOTES) {
                heard.notes.push(notes(self.long.of(window)));
            }
            let bins = self.short.of(&window[(NOTE_WINDOW - BAND_WINDOW) / 2..]);
            heard.bands.push(self.bands.iter().map(|band| {
                bins[band.clone()].iter().map(|bin| bin.norm_sqr()).sum::<f32>().sqrt()
            }));
            let mut last = window[NOTE_WINDOW / 2 - 1];
            for millisecond in window[NOTE_WINDOW / 2..][..HOP].chunks(MS) {
                let (mut peak, mut edge) = (0.0f32, 0.0);
                for &sample in millisecond {
                    (peak, edge, last) =
                        (peak.max(sample.abs()), edge + (sample - last).abs(), sample);
                }
                heard.peaks.push(peak);
                heard.edges.push(edge);
            }
            used += HOP;
        }
        self.samples.drain(..used);
    }
}

/// The lowest frequency of each band.
pub fn band_hz() -> impl Iterator<Item = usize> {
    bands().into_iter().map(|band| band.start * SAMPLE_RATE / BAND_WINDOW)
}

/// The spectrum's bins, grouped into about a semitone each where they are fine enough.
fn bands() -> Vec<Range<usize>> {
    let from = |start: usize| start..start + (start / 16).max(1);
    std::iter::successors(Some(from(1)), |band| Some(from(band.end)))
        .take_while(|band| band.end <= BAND_WINDOW / 2)
        .collect()
}

/// Gives each peak of the spectrum to the two notes that it lies between.
fn notes(bins: &[Complex32]) -> [f32; 24] {
    let mut notes = [0.0; 24];
    let levels: Vec<f32> =
        bins[..NOTE_WINDOW / 10].iter().map(|bin| bin.norm_sqr().sqrt()).collect();
    for (index, &[below, level, above]) in levels.array_windows().enumerate() {
        if level <= below || level < above {
            continue;
        }
        // Where a Hann window's peak lies between bins.
        let bin = (index + 1) as f32 + 2.0 * (above - below) / (below + 2.0 * level + above);
        let note = 69.0 + 12.0 * (bin * SAMPLE_RATE as f32 / NOTE_WINDOW as f32 / 440.0).log2();
        if (BASS_NOTES.start..TOP_NOTE).contains(&note) {
            let octave = if BASS_NOTES.contains(&note) { 0 } else { 12 };
            notes[octave + note as usize % 12] += level * (1.0 - note.fract());
            notes[octave + (note as usize + 1) % 12] += level * note.fract();
        }
    }
    notes
}

struct Spectrum {
    fft: Arc<dyn RealToComplex<f32>>,
    hann: Vec<f32>,
    input: Vec<f32>,
    bins: Vec<Complex32>,
    scratch: Vec<Complex32>,
}

impl Spectrum {
    fn new(length: usize) -> Self {
        let fft = RealFftPlanner::new().plan_fft_forward(length);
        let hann = |index| (PI * index as f32 / length as f32).sin().powi(2) * 4.0 / length as f32;
        Self {
            hann: (0..length).map(hann).collect(),
            input: fft.make_input_vec(),
            bins: fft.make_output_vec(),
            scratch: fft.make_scratch_vec(),
            fft,
        }
    }

    fn of(&mut self, samples: &[f32]) -> &[Complex32] {
        for ((slot, sample), weight) in self.input.iter_mut().zip(samples).zip(&self.hann) {
            *slot = sample * weight;
        }
        self.fft
            .process_with_scratch(&mut self.input, &mut self.bins, &mut self.scratch)
            .expect("the plan made the buffers");
        &self.bins
    }
}
