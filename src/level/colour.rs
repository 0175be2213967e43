use std::fmt;

/// What red, green and blue give to luminance with usual sight, protanopia, deuteranopia and
/// tritanopia.
const SIGHTS: [[f32; 3]; 4] =
    [[0.213, 0.715, 0.072], [0.114, 0.783, 0.103], [0.278, 0.667, 0.055], [0.211, 0.699, 0.089]];

/// Red, green and blue in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// The luminance that stands 3 to 1 above the brightest wall that a palette may have.
    pub const LEGIBLE: f32 = 0.25;

    /// Colours that read on a dark background.
    pub(super) const BRIGHT: [Self; 11] = [
        Self([0xff, 0x7a, 0x70]),
        Self([0xff, 0x9f, 0x45]),
        Self([0xf2, 0xd0, 0x4b]),
        Self([0xb5, 0xe0, 0x4e]),
        Self([0x5f, 0xdc, 0x7c]),
        Self([0x4f, 0xdc, 0xc4]),
        Self([0x5c, 0xc8, 0xff]),
        Self([0x90, 0xa4, 0xff]),
        Self([0xc4, 0x96, 0xff]),
        Self([0xf5, 0x86, 0xe6]),
        Self([0xff, 0x8f, 0xb3]),
    ];

    /// Reads `#e08030`, or the short form `#e83`. The `#` may be left out.
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').unwrap_or(text).chars();
        let digits: Option<Vec<u8>> = digits.map(|c| Some(c.to_digit(16)? as u8)).collect();
        match digits?[..] {
            [r, g, b] => Some(Self([r, g, b].map(|digit| digit * 17))),
            [r1, r0, g1, g0, b1, b0] => Some(Self([r1 << 4 | r0, g1 << 4 | g0, b1 << 4 | b0])),
            _ => None,
        }
    }

    /// In the sight to which it is darkest.
    fn least_luminance(self) -> f32 {
        self.luminances().into_iter().fold(1.0, f32::min)
    }

    /// Whether it is under 2 to 1 above such a wall.
    pub(super) fn is_murky(self) -> bool {
        self.luminances()[0] < 0.15
    }

    /// Mixed with as little white as gives it that luminance in every sight.
    pub fn lightened_to(self, least: f32) -> Self {
        self.towards(u8::MAX, |it| it.least_luminance() >= least)
    }

    /// Mixed with as little black as leaves it within that luminance in every sight, and too dull
    /// to make a red flash as WCAG measures one.
    pub(super) fn darkened_to(self, most: f32) -> Self {
        self.towards(0, |it| {
            let [red, green, blue] = it.linear();
            // A protanope sees deep blue brighter than the weights say, as their red cannot go below 0.
            let deep_blue = 0.082 * red + 0.559 * green + 0.147 * blue;
            it.luminances().into_iter().fold(deep_blue, f32::max) <= most
                && 320.0 * (red - green - blue) <= 20.0
        })
    }

    fn towards(self, grey: u8, will_do: impl Fn(Self) -> bool) -> Self {
        const SHARES: u16 = 40;
        let mix = |share: u16, part: u8| {
            ((u16::from(part) * (SHARES - share) + u16::from(grey) * share) / SHARES) as u8
        };
        let mut mixes = (0..SHARES).map(|share| Self(self.0.map(|part| mix(share, part))));
        mixes.find(|&it| will_do(it)).unwrap_or(Self([grey; 3]))
    }

    fn luminances(self) -> [f32; 4] {
        let [red, green, blue] = self.linear();
        SIGHTS.map(|[r, g, b]| r * red + g * green + b * blue)
    }

    fn linear(self) -> [f32; 3] {
        self.0.map(|byte| match f32::from(byte) / 255.0 {
            share @ ..=0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        })
    }
}

/// As `#e08030`.
impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}
