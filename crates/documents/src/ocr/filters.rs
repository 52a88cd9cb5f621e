//! Operations on grey pictures. The cost of a filter hardly grows with the size of its window.

use std::iter::repeat_n;

use hayro::kurbo::Rect;
use image::{GrayImage, Luma, imageops};
use pic_scale::{ImageSize, ImageStore, ImageStoreMut, ResamplingFunction, Scaler};
use wide::u8x16;

/// The size of a window around a pixel: how far it reaches to each side, and up and down.
pub type Reach = (usize, usize);

/// Chooses between two pixels, for 16 pairs at once. The release is built for size, and so vectorises no loop itself.
trait Pick: Fn(u8x16, u8x16) -> u8x16 + Copy {}

impl<F: Fn(u8x16, u8x16) -> u8x16 + Copy> Pick for F {}

/// Removes what is dark and does not fill the window, such as letters on paper.
pub fn without_thin_dark(picture: &GrayImage, reach: Reach) -> GrayImage {
    darkest(&lightest(picture, reach), reach)
}

pub fn lightest(picture: &GrayImage, reach: Reach) -> GrayImage {
    extreme(picture, reach, u8x16::max)
}

pub fn darkest(picture: &GrayImage, reach: Reach) -> GrayImage {
    extreme(picture, reach, u8x16::min)
}

fn extreme(picture: &GrayImage, (across, down): Reach, pick: impl Pick) -> GrayImage {
    let width = picture.width() as usize;
    let mut result = picture.clone();
    let mut before = Vec::new();
    spread(&mut result, width, down, pick, &mut before);
    result.chunks_mut(width).for_each(|row| spread(row, 1, across, pick, &mut before));
    result
}

/// Gives each pixel the extreme of those within `reach` strides of it. Each round doubles the window.
fn spread(pixels: &mut [u8], stride: usize, reach: usize, pick: impl Pick, before: &mut Vec<u8>) {
    let mut reached = 0;
    while reached < reach {
        let step = (reached + 1).min(reach - reached);
        let offset = (step * stride).min(pixels.len());
        (*pixels).clone_into(before);
        let overlap = pixels.len() - offset;
        pick_each(&mut pixels[..overlap], &before[offset..], pick);
        pick_each(&mut pixels[offset..], &before[..overlap], pick);
        reached += step;
    }
}

/// Replaces each pixel with the choice between it and the other at its place. Both slices are equally long.
fn pick_each(pixels: &mut [u8], others: &[u8], pick: impl Pick) {
    let ((blocks, rest), (other_blocks, other_rest)) = (pixels.as_chunks_mut(), others.as_chunks());
    for (block, &other) in blocks.iter_mut().zip(other_blocks) {
        *block = pick(u8x16::from_array(*block), u8x16::from_array(other)).to_array();
    }
    for (pixel, &other) in rest.iter_mut().zip(other_rest) {
        *pixel = pick(u8x16::splat(*pixel), u8x16::splat(other)).to_array()[0];
    }
}

pub fn mean(picture: &GrayImage, (across, down): Reach) -> GrayImage {
    let mut result = mean_of_columns(picture, down);
    let share = 1.0 / (2 * across + 1) as f32;
    let mut sums: Vec<u32> = Vec::new();
    for row in result.chunks_mut(picture.width() as usize) {
        let (first, last) = (repeat_n(row[0], across + 1), repeat_n(row[row.len() - 1], across));
        let mut sum = 0;
        sums.clear();
        sums.extend(first.chain(row.iter().copied()).chain(last).map(|pixel| {
            sum += u32::from(pixel);
            sum
        }));
        for (mean, (start, end)) in row.iter_mut().zip(sums.iter().zip(&sums[2 * across + 1..])) {
            *mean = ((end - start) as f32 * share + 0.5) as u8;
        }
    }
    result
}

fn mean_of_columns(picture: &GrayImage, reach: usize) -> GrayImage {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let row = |y: usize| &picture.as_raw()[y.min(height - 1) * width..][..width];
    let mut sums = vec![0_u32; width];
    for y in (0..=reach).chain(repeat_n(0, reach)) {
        sums.iter_mut().zip(row(y)).for_each(|(sum, &pixel)| *sum += u32::from(pixel));
    }
    let share = 1.0 / (2 * reach + 1) as f32;
    let mut result = picture.clone();
    for (y, means) in result.chunks_mut(width).enumerate() {
        let changes = row(y + reach + 1).iter().zip(row(y.saturating_sub(reach)));
        for ((mean, sum), (&entering, &leaving)) in means.iter_mut().zip(&mut sums).zip(changes) {
            *mean = (*sum as f32 * share + 0.5) as u8;
            *sum = *sum + u32::from(entering) - u32::from(leaving);
        }
    }
    result
}

/// The picture at `scale` times its size, and at least one pixel.
pub fn scaled(picture: &GrayImage, scale: f64) -> GrayImage {
    if scale == 1.0 {
        return picture.clone();
    }
    let side = |pixels: u32| ((f64::from(pixels) * scale).round() as u32).max(1);
    let mut result = GrayImage::new(side(picture.width()), side(picture.height()));
    let [from, to] = [picture, &result].map(|each| ImageSize::new(each.width() as usize, each.height() as usize));
    let resampled = Scaler::new(ResamplingFunction::CatmullRom).plan_planar_resampling(from, to).and_then(|plan| {
        let source = ImageStore::from_slice(picture, from.width, from.height)?;
        plan.resample(&source, &mut ImageStoreMut::from_slice(&mut result, to.width, to.height)?)
    });
    resampled.expect("both sizes are those of their pictures");
    result
}

/// The part of the picture within `area`, and at least one pixel.
pub fn crop(picture: &GrayImage, area: Rect) -> GrayImage {
    let (left, top) = ((area.x0 as u32).min(picture.width() - 1), (area.y0 as u32).min(picture.height() - 1));
    let (right, bottom) = ((area.x1 as u32).max(left + 1), (area.y1 as u32).max(top + 1));
    imageops::crop_imm(picture, left, top, right - left, bottom - top).to_image()
}

pub fn fill(picture: &mut GrayImage, area: Rect, level: u8) {
    let width = picture.width() as usize;
    for row in picture.chunks_mut(width).take(area.y1 as usize).skip(area.y0 as usize) {
        row.iter_mut().take(area.x1 as usize).skip(area.x0 as usize).for_each(|pixel| *pixel = level);
    }
}

/// A picture each of whose pixels is made from those of two others.
pub fn combine(first: &GrayImage, second: &GrayImage, make: impl Fn(u8, u8) -> u8) -> GrayImage {
    let mut result = first.clone();
    result.iter_mut().zip(second.iter()).for_each(|(pixel, &other)| *pixel = make(*pixel, other));
    result
}

/// Black where the picture is darker than `level`, and white elsewhere.
pub fn threshold(picture: &GrayImage, level: u8) -> GrayImage {
    combine(picture, picture, |pixel, _| if pixel < level { 0 } else { 255 })
}

/// How often each level of grey occurs.
pub struct Histogram([u64; 256]);

impl Histogram {
    pub fn of<'a>(pixels: impl IntoIterator<Item = &'a u8>) -> Self {
        let mut counts = [0; 256];
        pixels.into_iter().for_each(|&pixel| counts[usize::from(pixel)] += 1);
        Self(counts)
    }

    /// The level that this share of the pixels is no lighter than.
    pub fn quantile(&self, share: f64) -> u8 {
        let mut left = share * self.0.iter().sum::<u64>() as f64;
        let is_reached = |level: &u8| {
            left -= self.0[usize::from(*level)] as f64;
            left <= 0.0
        };
        (0..=255).find(is_reached).unwrap_or(255)
    }
}

pub fn white(width: u32, height: u32) -> GrayImage {
    GrayImage::from_pixel(width, height, Luma([255]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pixel_becomes_the_extreme_of_its_window() {
        for (width, height) in [(1, 1), (15, 3), (16, 2), (37, 21)] {
            let picture = GrayImage::from_fn(width, height, |x, y| Luma([((x * 89 + y * 53 + x * y * 7) % 251) as u8]));
            for reach in [(0, 0), (1, 2), (5, 0), (40, 30)] {
                let (lightest, darkest) = (lightest(&picture, reach), darkest(&picture, reach));
                for (x, y, _) in picture.enumerate_pixels() {
                    let is_near =
                        |u: u32, v: u32| u.abs_diff(x) as usize <= reach.0 && v.abs_diff(y) as usize <= reach.1;
                    let window = || picture.enumerate_pixels().filter(|&(u, v, _)| is_near(u, v)).map(|it| it.2[0]);
                    assert_eq!(Some(lightest[(x, y)][0]), window().max());
                    assert_eq!(Some(darkest[(x, y)][0]), window().min());
                }
            }
        }
    }
}
