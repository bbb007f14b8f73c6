//! Why a call is refused.

use soroban_sdk::contracterror;

#[contracterror]
#[derive(Clone, Copy)]
pub enum FeedError {
    InvalidResolution = 1,
    InvalidDecimals = 2,
    DuplicateAsset = 3,
    UnknownAsset = 4,
    InvalidTimestamp = 5,
    TooManyPrices = 6,
    NegativePrice = 7,
}
