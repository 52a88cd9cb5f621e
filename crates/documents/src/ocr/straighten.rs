//! Measures how the lines of a page lie, and draws the page again with its lines level and its letters of one size.

use std::f64::consts::FRAC_PI_2;

use hayro::kurbo::{Affine, Point, Rect, Size, Vec2};
use image::GrayImage;

use super::clutter::INK;
use super::filters::{self, Histogram};
use super::shapes::{self, Shape};
use super::{LETTER, contrast};

/// The page is measured at no more pixels than this, and drawn again with no more than that.
const MEASURED_PIXELS: f64 = 3e6;
const MAX_PIXELS: f64 = 24e6;
/// Tesseract's limit for a side.
const MAX_SIDE: f64 = 30_000.0;
const MIN_LETTERS: usize = 3;
const SAMPLED_POINTS: usize = 10_000;
/// How much larger one side of a photographed page may look than its middle.
const MAX_PERSPECTIVE: f64 = 0.25;

/// How to get from a point of the straight page to the picture.
#[derive(Clone, Copy)]
pub struct Straightening {
    /// The middle of the text in the picture, and the direction of the line through it.
    centre: Point,
    angle: f64,
    /// In a photo taken from one side, lines meet at a point. This is 1 over its distance from the middle.
    convergence: f64,
    /// The straight page's pixels for each of the picture's.
    scale: f64,
    /// The straight page, in the picture's pixels from the middle.
    extent: Rect,
}

impl Straightening {
    /// `None` if the picture has nothing that looks like letters.
    pub fn measure(picture: &GrayImage) -> Option<Self> {
        let (width, height) = (f64::from(picture.width()), f64::from(picture.height()));
        let reduction = (width * height / MEASURED_PIXELS).sqrt().max(1.0);
        let small = filters::scaled(picture, reduction.recip());
        let letters = letters(&small);
        let size = usual(letters.iter().map(|letter| letter.bounds.size().max_side()));
        if letters.len() < MIN_LETTERS {
            return None;
        }
        let stride = (letters.iter().map(|letter| letter.area).sum::<f64>() as usize).div_ceil(SAMPLED_POINTS);
        let points: Vec<Point> = letters.iter().flat_map(Shape::points).step_by(stride).collect();
        let centre = (points.iter().map(|point| point.to_vec2()).sum::<Vec2>() / points.len() as f64).to_point();
        let angle = if runs_across(&letters, &small, size) { 0.0 } else { FRAC_PI_2 };
        let mut found = Self { centre, angle, convergence: 0.0, scale: 1.0, extent: Rect::ZERO };
        found.level(&points, size);

        let boxes: Vec<Rect> = letters.iter().map(|letter| found.straight_box(letter.edge_points())).collect();
        let letter = reduction * usual(boxes.iter().map(|each| each.height() + 1.0));
        found.centre = (centre.to_vec2() * reduction).to_point();
        found.convergence /= reduction;
        found.extent = found.straight_box(corners(Rect::new(0.0, 0.0, width, height)));
        let Size { width, height } = found.extent.size();
        found.scale = (LETTER / letter).min((MAX_PIXELS / (width * height)).sqrt()).min(MAX_SIDE / width.max(height));
        Some(found)
    }

    /// Tries angles and convergences, in ever smaller steps, for those at which the ink falls most sharply into rows.
    fn level(&mut self, points: &[Point], letter: f64) {
        let radius = points.iter().map(|&point| point.distance(self.centre)).fold(letter, f64::max);
        let sharpness = |trial: &Self, bin: f64| {
            let mut rows = vec![0.0_f64; (4.0 * radius / bin) as usize + 3];
            let to_straight = trial.to_straight();
            for &point in points {
                let row = ((to_straight(point).y + 2.0 * radius) / bin).clamp(0.0, rows.len() as f64 - 2.0);
                rows[row as usize] += 1.0 - row.fract();
                rows[row as usize + 1] += row.fract();
            }
            rows.windows(2).map(|pair| (pair[0] - pair[1]).powi(2)).sum::<f64>()
        };
        let best_near = |middle: Self, (angles, degrees): (i32, f64), (convergences, share): (i32, f64), bin: f64| {
            let steps = (-angles..=angles).flat_map(|a| (-convergences..=convergences).map(move |c| (a, c)));
            let trials = steps.map(|(a, c)| Self {
                angle: middle.angle + (f64::from(a) * degrees).to_radians(),
                convergence: middle.convergence + f64::from(c) * share / radius,
                ..middle
            });
            let scored = trials.map(|trial| (sharpness(&trial, bin.max(1.5)), trial));
            // A flat page is the likelier, so it is only bent for a clear gain.
            let favour = |(score, trial): &(f64, Self)| score * if trial.convergence == 0.0 { 1.05 } else { 1.0 };
            scored.max_by(|a, b| favour(a).total_cmp(&favour(b))).map_or(middle, |(_, trial)| trial)
        };
        *self = best_near(*self, (90, 0.5), (0, 0.0), letter / 2.0);
        *self = best_near(*self, (8, 0.5), (10, MAX_PERSPECTIVE / 10.0), letter / 2.0);
        *self = best_near(*self, (5, 0.1), (3, MAX_PERSPECTIVE / 40.0), letter / 5.0);
    }

    fn to_straight(self) -> impl Fn(Point) -> Point {
        let turn_back = Affine::rotate(-self.angle) * Affine::translate(-self.centre.to_vec2());
        move |point| {
            let turned = turn_back * point;
            (turned.to_vec2() / (1.0 + self.convergence * turned.x).max(0.5)).to_point()
        }
    }

    fn straight_box(self, points: impl IntoIterator<Item = Point>) -> Rect {
        enclosing(points.into_iter().map(self.to_straight()))
    }

    fn to_picture(self) -> impl Fn(Point) -> Point {
        let turn = Affine::translate(self.centre.to_vec2()) * Affine::rotate(self.angle);
        let (pixel, corner) = (self.scale.recip(), self.extent.origin().to_vec2());
        move |point| {
            let straight = point.to_vec2() * pixel + corner;
            turn * (straight / (1.0 - self.convergence * straight.x).max(0.1)).to_point()
        }
    }

    /// The rectangle in the picture around one of the straight page.
    pub fn in_picture(self, place: Rect) -> Rect {
        enclosing(corners(place).map(self.to_picture()))
    }

    pub fn apply(self, picture: &GrayImage) -> GrayImage {
        // Scaling first, with a good filter, leaves only a turn to the simple one below.
        let source = filters::scaled(picture, self.scale);
        let (width, height) = (source.width() as usize, source.height() as usize);
        let across = width as f64 / f64::from(picture.width());
        let down = height as f64 / f64::from(picture.height());
        let to_picture = self.to_picture();
        let side = |pixels: f64| (pixels * self.scale).ceil().max(1.0) as u32;
        let paper = Histogram::of(source.iter().step_by(7)).quantile(0.75);
        let mut straight = GrayImage::from_pixel(side(self.extent.width()), side(self.extent.height()), [paper].into());
        let (columns, pixels) = (straight.width() as usize, source.as_raw());
        for (y, row) in straight.chunks_mut(columns).enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                let point = to_picture(Point::new(x as f64 + 0.5, y as f64 + 0.5));
                // In 256ths of a pixel.
                let [x, y] = [point.x * across, point.y * down].map(|at| (at * 256.0 - 128.0) as isize as usize);
                if x / 256 + 1 < width && y / 256 + 1 < height {
                    let between = |a: usize, b: usize, at: usize| a * (256 - at % 256) + b * (at % 256);
                    let in_row = |at: usize| between(pixels[at].into(), pixels[at + 1].into(), x);
                    let at = y / 256 * width + x / 256;
                    *pixel = (between(in_row(at), in_row(at + width), y) >> 16) as u8;
                }
            }
        }
        straight
    }
}

/// The shapes that are about as large as most, and so are letters or words.
fn letters(picture: &GrayImage) -> Vec<Shape> {
    let guessed_letter = (f64::from(picture.width().max(picture.height())) / 80.0).max(10.0);
    let even = contrast::even_out(picture, guessed_letter);
    let mut shapes = shapes::find(&even, |pixel| pixel < INK);
    if let Some(dot) = size_of_dots(&shapes, guessed_letter) {
        let reach = (dot / 3.0).ceil() as usize;
        shapes = shapes::find(&filters::darkest(&even, (reach, reach)), |pixel| pixel < INK);
    }
    shapes.retain(|shape| {
        let size = shape.bounds.size();
        size.max_side() >= 5.0 && size.min_side() >= 3.0 && size.max_side() < 12.0 * size.min_side()
    });
    let size = usual(shapes.iter().map(|shape| shape.bounds.size().max_side()));
    shapes.retain(|shape| shape.bounds.size().max_side() > 0.5 * size && shape.bounds.size().min_side() < 3.0 * size);
    shapes
}

/// The size of a dot, if most of the ink is in round dots, of which a matrix printer makes its letters.
fn size_of_dots(shapes: &[Shape], guessed_letter: f64) -> Option<f64> {
    let is_dot = |shape: &&Shape| {
        let size = shape.bounds.size();
        size.max_side() < 1.6 * size.min_side() && shape.area > 0.65 * size.area() && size.max_side() < guessed_letter
    };
    let small = || shapes.iter().filter(|shape| shape.bounds.size().max_side() < 5.0 * guessed_letter);
    let (in_dots, in_all): (f64, f64) =
        (small().filter(is_dot).map(|dot| dot.area).sum(), small().map(|shape| shape.area).sum());
    (in_dots > 0.4 * in_all).then(|| usual(small().filter(is_dot).map(|dot| dot.bounds.width())))
}

/// The size that most letters have. Larger ones count for more, up to a point, since specks can outnumber letters.
fn usual(sizes: impl Iterator<Item = f64>) -> f64 {
    let mut sizes: Vec<f64> = sizes.collect();
    sizes.sort_by(f64::total_cmp);
    let heaviest = 3.0 * sizes.get(sizes.len() / 2).unwrap_or(&0.0);
    let mut left = sizes.iter().map(|size| size.min(heaviest)).sum::<f64>() / 2.0;
    let is_middle = |size: &f64| {
        left -= size.min(heaviest);
        left <= 0.0
    };
    sizes.into_iter().find(is_middle).unwrap_or(1.0)
}

/// Letters stand closer along a line than lines do, so smeared that way they run into fewer shapes.
fn runs_across(letters: &[Shape], picture: &GrayImage, size: f64) -> bool {
    let mut ink = filters::white(picture.width(), picture.height());
    letters.iter().for_each(|letter| letter.paint(&mut ink, 0));
    let reach = (0.25 * size).ceil() as usize;
    let count = |reach| shapes::find(&filters::darkest(&ink, reach), |pixel| pixel == 0).len();
    count((reach, 0)) as f64 <= 1.2 * count((0, reach)) as f64
}

fn corners(Rect { x0, y0, x1, y1 }: Rect) -> [Point; 4] {
    [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from)
}

fn enclosing(points: impl IntoIterator<Item = Point>) -> Rect {
    points
        .into_iter()
        .map(|point| Rect::from_points(point, point))
        .reduce(|all, next| all.union(next))
        .unwrap_or_default()
}
