//! Why a call is refused.

use soroban_sdk::contracterror;

#[contracterror]
#[derive(Clone, Copy)]
pub enum NftError {
    UnknownToken = 1,
    WrongOwner = 2,
    NotApproved = 3,
    InvalidExpiry = 4,
    InvalidAmount = 5,
    SoldOut = 6,
    IndexOutOfRange = 7,
}
