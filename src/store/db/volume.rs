//! Keeps room free on the volume of an SQLite database, because deleting from a full one has to write first.

use std::path::Path;

/// Enough for a full write-ahead log, its copy into the database, and a batch of a purge.
const RESERVE: u64 = 64 << 20;

/// Whether that many more bytes leave the reserve free. True if the volume does not say how full it is.
pub fn has_room(path: &Path, bytes: u64) -> bool {
    rustix::fs::statvfs(path).map_or(true, |volume| {
        leaves_reserve(volume.f_blocks * volume.f_frsize, volume.f_bavail * volume.f_frsize, bytes)
    })
}

/// A small volume keeps a fifth of its size.
fn leaves_reserve(size: u64, free: u64, bytes: u64) -> bool {
    size == 0 || free >= bytes + RESERVE.min(size / 5)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reserve_is_fixed_on_a_large_volume_and_a_share_of_a_small_one() {
        let leaves = |[size, free, bytes]: [u64; 3]| leaves_reserve(size << 20, free << 20, bytes << 20);
        assert_eq!(
            [[9000, 74, 10], [9000, 73, 10], [100, 21, 1], [100, 20, 1]].map(leaves),
            [true, false, true, false]
        );
        assert!(leaves([0, 0, 1]));
    }
}
