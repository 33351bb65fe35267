//! The fast move generator. `Line` is the plain one, and a property test holds the two together.

/// A run cannot pass through column a or h sideways, so masking them stops it wrapping round the edge.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// For each axis, the shift of one step and the squares that a run along it may cover.
const AXES: [(u32, u64); 4] = [(1, INNER_COLUMNS), (7, INNER_COLUMNS), (8, u64::MAX), (9, INNER_COLUMNS)];

/// The runs of `discs` that start next to `from`, towards higher and towards lower squares.
#[inline]
fn runs(from: u64, discs: u64, shift: u32) -> (u64, u64) {
    let (mut higher, mut lower) = (discs & (from << shift), discs & (from >> shift));
    higher |= discs & (higher << shift);
    lower |= discs & (lower >> shift);
    // Two steps at a time, twice, reach the longest run of six.
    let pairs = discs & (discs << shift);
    for _ in 0..2 {
        higher |= pairs & (higher << (2 * shift));
        lower |= (pairs >> shift) & (lower >> (2 * shift));
    }
    (higher, lower)
}

#[inline]
pub fn legal(own: u64, opposing: u64) -> u64 {
    let mut ends = 0;
    for (shift, mask) in AXES {
        let (higher, lower) = runs(own, opposing & mask, shift);
        ends |= (higher << shift) | (lower >> shift);
    }
    ends & !(own | opposing)
}

#[inline]
pub fn flips(own: u64, opposing: u64, placed: u64) -> u64 {
    let mut flipped = 0;
    for (shift, mask) in AXES {
        let (higher, lower) = runs(placed, opposing & mask, shift);
        flipped |= if (higher << shift) & own != 0 { higher } else { 0 };
        flipped |= if (lower >> shift) & own != 0 { lower } else { 0 };
    }
    flipped
}
