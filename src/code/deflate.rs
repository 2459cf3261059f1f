//! Deflate with a preset dictionary, without which a game's header alone would fill a short code.
//!
//! `miniz_oxide` has no call for a dictionary, so it goes through each stream as a first block.

use miniz_oxide::{
    deflate::core::{
        CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
        create_comp_flags_from_zip_params,
    },
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::error::{CodeError, MOST_UNPACKED_BYTES};

/// Part of the format: with one byte of it changed, no earlier code would read the same.
const DICTIONARY: &[u8] = include_bytes!("dictionary.txt");
const BEST_LEVEL: i32 = 10;
/// A negative window asks for no zlib header.
const RAW_WINDOW: i32 = -15;

pub(super) fn compress(bytes: &[u8]) -> Vec<u8> {
    // A short stream does not earn back a Huffman table of its own.
    let [fixed, dynamic] = [CompressionStrategy::Fixed, CompressionStrategy::Default]
        .map(|strategy| compress_with(strategy, bytes));
    std::cmp::min_by_key(fixed, dynamic, Vec::len)
}

fn compress_with(strategy: CompressionStrategy, bytes: &[u8]) -> Vec<u8> {
    let flags = create_comp_flags_from_zip_params(BEST_LEVEL, RAW_WINDOW, strategy as i32);
    let mut compressor = Box::new(CompressorOxide::new(flags));
    compress_to_output(&mut compressor, DICTIONARY, TDEFLFlush::Sync, |_| true);
    let mut packed = Vec::new();
    compress_to_output(&mut compressor, bytes, TDEFLFlush::Finish, |more| {
        packed.extend(more);
        true
    });
    packed
}

/// Stops at the limit, however far the stream would go.
pub(super) fn decompress(packed: &[u8]) -> Result<Vec<u8>, CodeError> {
    let length = DICTIONARY.len() as u16;
    let stored_block = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), DICTIONARY];
    let stream = [&stored_block.concat(), packed].concat();
    match decompress_to_vec_with_limit(&stream, DICTIONARY.len() + MOST_UNPACKED_BYTES) {
        Ok(mut bytes) => Ok(bytes.split_off(DICTIONARY.len())),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(CodeError::TooLarge),
        Err(_) => Err(CodeError::Malformed),
    }
}
