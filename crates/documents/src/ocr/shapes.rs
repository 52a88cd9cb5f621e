//! Finds the connected shapes in a picture, which on a page of text are mostly its letters.

use std::ops::Range;

use hayro::kurbo::{Point, Rect};
use image::GrayImage;

/// Pixels that touch one another, also at their corners.
pub struct Shape {
    /// The stretches of pixels in it, each with its row.
    runs: Vec<(u32, Range<u32>)>,
    pub bounds: Rect,
    pub area: f64,
}

impl Shape {
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.runs.iter().flat_map(|(y, run)| run.clone().map(|x| Point::new(x.into(), (*y).into())))
    }

    /// The first and the last pixel of each stretch, among which are the outermost in any direction.
    pub fn edge_points(&self) -> impl Iterator<Item = Point> {
        self.runs.iter().flat_map(|(y, run)| [run.start, run.end - 1].map(|x| Point::new(x.into(), (*y).into())))
    }

    /// The levels that another picture of the same size has within this shape.
    pub fn levels_in(&self, picture: &GrayImage) -> impl Iterator<Item = u8> {
        self.ranges(picture.width(), (0, 0)).flat_map(|range| &picture.as_raw()[range]).copied()
    }

    pub fn paint(&self, picture: &mut GrayImage, level: u8) {
        let width = picture.width();
        let pixels: &mut [u8] = picture;
        self.ranges(width, (0, 0)).for_each(|range| pixels[range].fill(level));
    }

    /// What another picture of the same size shows within this shape, on white and as large as its bounds.
    pub fn cut_from(&self, picture: &GrayImage) -> GrayImage {
        let (width, corner) = (self.bounds.width() as u32, (self.bounds.x0 as u32, self.bounds.y0 as u32));
        let mut part = super::filters::white(width, self.bounds.height() as u32);
        let pixels: &mut [u8] = &mut part;
        for (to, from) in self.ranges(width, corner).zip(self.ranges(picture.width(), (0, 0))) {
            pixels[to].copy_from_slice(&picture.as_raw()[from]);
        }
        part
    }

    /// Where its stretches lie among the pixels of a picture with that width and that top left corner.
    fn ranges(&self, width: u32, (left, top): (u32, u32)) -> impl Iterator<Item = Range<usize>> {
        let at = move |x: u32, y: u32| ((y - top) * width + x - left) as usize;
        self.runs.iter().map(move |(y, run)| at(run.start, *y)..at(run.end, *y))
    }
}

/// The shapes of the pixels for which `belongs` holds.
pub fn find(picture: &GrayImage, belongs: impl Fn(u8) -> bool) -> Vec<Shape> {
    let mut runs: Vec<(u32, Range<u32>)> = Vec::new();
    // For each run an earlier one of the same shape, or itself.
    let mut parents: Vec<usize> = Vec::new();
    let mut above = 0..0;
    for (row, y) in picture.chunks(picture.width() as usize).zip(0..) {
        let (first, mut x) = (runs.len(), 0);
        for pixels in row.chunk_by(|&a, &b| belongs(a) == belongs(b)) {
            let run = x..x + pixels.len() as u32;
            x = run.end;
            if !belongs(pixels[0]) {
                continue;
            }
            parents.push(runs.len());
            above.start = above.clone().find(|&other: &usize| runs[other].1.end >= run.start).unwrap_or(above.end);
            for touching in above.clone().take_while(|&other| runs[other].1.start <= run.end) {
                let (own, other) = (root(&mut parents, runs.len()), root(&mut parents, touching));
                parents[own.max(other)] = own.min(other);
            }
            runs.push((y, run));
        }
        above = first..runs.len();
    }

    let mut shapes: Vec<Shape> = Vec::new();
    // As each run is reached, its entry in `parents` becomes the number of its shape.
    for (index, (y, run)) in runs.into_iter().enumerate() {
        let bounds = Rect::new(run.start.into(), y.into(), run.end.into(), (y + 1).into());
        parents[index] = if parents[index] == index {
            shapes.push(Shape { runs: Vec::new(), bounds, area: 0.0 });
            shapes.len() - 1
        } else {
            parents[parents[index]]
        };
        let shape = &mut shapes[parents[index]];
        shape.bounds = shape.bounds.union(bounds);
        shape.area += bounds.width();
        shape.runs.push((y, run));
    }
    shapes
}

fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}
