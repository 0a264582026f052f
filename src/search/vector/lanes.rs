//! A vector of bytes, as wide as the CPU has.

use fearless_simd::{prelude::*, u8x16};

pub type Bytes<S> = <S as Simd>::u8s;
pub type Mask<S> = <S as Simd>::mask8s;

pub const MAX_LANES: usize = 64;

#[inline(always)]
pub fn load<S: Simd>(simd: S, bytes: &[u8]) -> Bytes<S> {
    Bytes::<S>::from_slice(simd, &bytes[..Bytes::<S>::LEN])
}

#[inline(always)]
pub fn store<S: Simd>(vector: Bytes<S>, bytes: &mut [u8]) {
    vector.store_slice(&mut bytes[..Bytes::<S>::LEN]);
}

#[inline(always)]
pub fn splat<S: Simd>(simd: S, byte: u8) -> Bytes<S> {
    Bytes::<S>::splat(simd, byte)
}

#[inline(always)]
pub fn lane_numbers<S: Simd>(simd: S) -> Bytes<S> {
    Bytes::<S>::from_fn(simd, |lane| lane as u8)
}

/// Each index is under 16, or has its top bit set and gives 0.
#[inline(always)]
pub fn look_up<S: Simd>(simd: S, table: &[u8; 16], indices: Bytes<S>) -> Bytes<S> {
    Bytes::<S>::block_splat(u8x16::from_slice(simd, table)).swizzle_dyn_within_blocks(indices)
}
