//! Makes ink black and paper white, whatever the light, the paper and the colour of the print.

use image::GrayImage;

use super::filters::{self, Histogram, combine, threshold, without_thin_dark};
use super::shapes;

/// Paper is the level that a tenth of the picture is lighter than.
const PAPER_QUANTILE: f64 = 0.9;
/// A filled area is dark below this share of the paper's lightness.
const DARK_AREA: f64 = 0.68;
/// The text on such an area is lighter than its surroundings by this share.
const LIGHT_TEXT: f64 = 0.2;
/// A mark is ink if it is darker than the paper by this many levels, or by this many times the paper's noise.
const MIN_CONTRAST: f32 = 32.0;
const CONTRAST_OVER_NOISE: f32 = 3.0;

/// `letter` is the height of a letter in pixels.
pub fn even_out(picture: &GrayImage, letter: f64) -> GrayImage {
    let reach = |letters: f64| (letters * letter).ceil() as usize;
    let depth = depth(picture, letter);
    // Most of a page is bare paper, so its usual depth is that of the noise.
    let noise = f32::from(Histogram::of(depth.iter().step_by(7)).quantile(0.6));
    let faintest = MIN_CONTRAST.max(CONTRAST_OVER_NOISE * noise);
    // Each mark is measured against the darkest near it, so that faded or grey print becomes as black as the rest.
    let ink = filters::mean(&filters::lightest(&depth, (reach(1.0), reach(0.4))), (reach(0.5), reach(0.2)));
    combine(&depth, &ink, |depth, ink| {
        let ink = if f32::from(ink) < faintest { 2.0 * faintest } else { f32::from(ink) };
        255 - ((f32::from(depth) - noise) / (ink - noise) * 255.0) as u8
    })
}

/// How much each pixel stands out from what it is printed on, from 0 to 255.
fn depth(picture: &GrayImage, letter: f64) -> GrayImage {
    let stroke = ((letter / 2.0).ceil() as usize, (letter / 2.0).ceil() as usize);
    // It is a share of the paper's lightness, since a shadow dims ink and paper alike.
    let share = |part: u8, whole: u8| (f32::from(part) * 255.0 / f32::from(whole.max(96))) as u8;
    let mut depth = combine(picture, &without_thin_dark(picture, stroke), |pixel, paper| share(paper - pixel, paper));
    if let Some(areas) = areas_with_light_text(picture, letter) {
        let ground = filters::lightest(&filters::darkest(picture, stroke), stroke);
        let light = combine(picture, &ground, |pixel, ground| share(pixel - ground, 255 - ground));
        for (depth, (&light, &area)) in depth.iter_mut().zip(light.iter().zip(areas.iter())) {
            *depth = if area == 0 { light } else { *depth };
        }
    }
    depth
}

/// Black where light text stands on a dark area, such as a table's heading or a box with the total.
fn areas_with_light_text(picture: &GrayImage, letter: f64) -> Option<GrayImage> {
    let reach = |letters: f64| (letters * letter).ceil() as usize;
    let paper = f64::from(Histogram::of(picture.iter().step_by(7)).quantile(PAPER_QUANTILE).max(160));
    let mut dark = threshold(picture, (DARK_AREA * paper) as u8);
    let open_paper = filters::darkest(&dark, (reach(0.4), reach(0.4)));
    for light in shapes::find(&dark, |pixel| pixel == 255) {
        if light.bounds.height() < 6.0 * letter && light.levels_in(&open_paper).all(|level| level == 0) {
            light.paint(&mut dark, 0);
        }
    }
    let window = (reach(1.5), reach(0.6));
    let areas = without_thin_dark(&dark, window);
    if !areas.contains(&0) {
        return None;
    }
    // A shadow, or the table under a photographed page, is dark too. But what stands out there is darker still.
    let mean = filters::mean(picture, window);
    let above = combine(picture, &mean, u8::saturating_sub);
    let below = combine(&mean, &filters::darkest(picture, window), u8::saturating_sub);
    let least = (LIGHT_TEXT * paper) as u8;
    let letters = combine(&above, &below, |above, below| if above > least && above / 3 > below / 2 { 0 } else { 255 });
    let letters = combine(&letters, &areas, u8::max);
    letters.contains(&0).then(|| combine(&areas, &filters::darkest(&letters, (reach(3.0), reach(1.0))), u8::max))
}
