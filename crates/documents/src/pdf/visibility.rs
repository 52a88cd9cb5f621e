//! Tells the letters that a person sees on a page from those that are white, tiny, covered or off the page.

use hayro::kurbo::{BezPath, Point, Rect, Shape};

use crate::colour::MIN_CONTRAST;
use crate::layout::Letter;

/// In points. The smallest print that is meant to be read has about four.
const MIN_LETTER_SIZE: f64 = 3.0;
/// A letter that is squeezed to less than this share of its height is a line.
const MIN_LETTER_WIDTH: f64 = 0.04;
/// Areas are looked up by horizontal band, so that a letter is compared only with those near it.
const BANDS: usize = 64;
const PAPER: Colour = [1.0; 3];

/// Red, green and blue, each from 0 to 1.
pub type Colour = [f32; 3];

/// What a letter or an area is painted with.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Plain {
        colour: Colour,
        opacity: f32,
    },
    /// A picture without transparent parts.
    Picture,
    /// A pattern, or anything whose look depends on a mask or on what lies below it.
    Unknown,
    /// The letter is not painted at all, which is how a scanner stores what it recognised.
    None,
}

/// A letter with what decides whether it shows.
pub struct DrawnLetter {
    pub letter: Letter,
    pub ink: Ink,
    /// The part of the page on which it may show.
    pub clip: Rect,
    /// How many areas were painted before it.
    pub areas_below: usize,
}

/// A filled shape or a picture.
pub struct Area {
    pub bounds: Rect,
    /// `None` if it fills its bounds.
    pub outline: Option<BezPath>,
    pub is_even_odd: bool,
    pub ink: Ink,
}

/// Whether a person sees a letter.
#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Shown,
    Hidden,
    /// It does not show itself, but a picture in its place may show the same.
    WithinPicture,
}

/// The areas of a page in the order in which they are painted, by band.
pub struct Backdrop<'a> {
    band_height: f64,
    bands: Vec<Vec<(usize, &'a Area)>>,
}

impl<'a> Backdrop<'a> {
    pub fn new(page: Rect, areas: &'a [Area]) -> Self {
        let mut backdrop = Self { band_height: page.height() / BANDS as f64, bands: vec![Vec::new(); BANDS] };
        for (position, area) in areas.iter().enumerate() {
            for band in backdrop.band_of(area.bounds.y0)..=backdrop.band_of(area.bounds.y1) {
                backdrop.bands[band].push((position, area));
            }
        }
        backdrop
    }

    pub fn visibility(&self, drawn: &DrawnLetter) -> Visibility {
        let place = drawn.letter.place();
        let (short, long) = (place.size().min_side(), place.size().max_side());
        if !drawn.clip.contains(place.center()) || long < MIN_LETTER_SIZE || short < MIN_LETTER_WIDTH * long {
            return Visibility::Hidden;
        }
        let nearby = self.bands[self.band_of(place.center().y)].iter();
        let mut background = Some(PAPER);
        let mut is_on_picture = false;
        for (position, area) in nearby.filter(|(_, area)| area.lies_over(place)) {
            match area.ink {
                ink if *position < drawn.areas_below => {
                    background = ink.over(background);
                    is_on_picture |= background.is_none();
                }
                Ink::Plain { opacity, .. } if opacity > 1.0 - MIN_CONTRAST => return Visibility::Hidden,
                Ink::Picture => return Visibility::WithinPicture,
                _ => is_on_picture = true,
            }
        }
        let is_faint = match (drawn.ink, drawn.ink.over(background).zip(background)) {
            (Ink::None, _) => true,
            (Ink::Plain { opacity, .. }, _) if opacity < MIN_CONTRAST => true,
            (_, Some((seen, below))) => seen.iter().zip(below).all(|(a, b)| (a - b).abs() < MIN_CONTRAST),
            (_, None) => false,
        };
        match (is_faint, is_on_picture) {
            (false, _) => Visibility::Shown,
            (true, true) => Visibility::WithinPicture,
            (true, false) => Visibility::Hidden,
        }
    }

    fn band_of(&self, y: f64) -> usize {
        ((y / self.band_height) as usize).min(BANDS - 1)
    }
}

impl Area {
    /// Whether it takes up the middle of the letter, which a line through the letter does not.
    fn lies_over(&self, letter: Rect) -> bool {
        let middle = Rect::from_center_size(letter.center(), letter.size() * 0.3);
        let holds = |point: Point| {
            let winding = self.outline.as_ref().map_or(1, |outline| outline.winding(point));
            if self.is_even_odd { winding % 2 != 0 } else { winding != 0 }
        };
        self.bounds.contains_rect(middle)
            && [Point::new(middle.x0, middle.y0), Point::new(middle.x1, middle.y1)].into_iter().all(holds)
    }
}

impl Ink {
    /// The colour that results on that background. `None` stands for one that is not known.
    fn over(self, background: Option<Colour>) -> Option<Colour> {
        match self {
            Self::Plain { colour, opacity: 1.0.. } => Some(colour),
            Self::Plain { colour, opacity } => {
                background.map(|below| [0, 1, 2].map(|part| colour[part] * opacity + below[part] * (1.0 - opacity)))
            }
            Self::None => background,
            Self::Picture | Self::Unknown => None,
        }
    }
}
