//! Where a token's metadata would be.

use soroban_sdk::{Env, String};

use crate::choice::Choice;

const BASE: &[u8] = b"https://example.org/tokens/";
const MOST_DIGITS: usize = 10;

pub fn of(env: &Env, id: u32) -> String {
    if Choice::EmptyUri.is_on() {
        return String::from_str(env, "");
    }
    let mut buffer = [0; BASE.len() + MOST_DIGITS];
    let uri = &mut buffer[..BASE.len() + id.max(1).ilog10() as usize + 1];
    let (base, digits) = uri.split_at_mut(BASE.len());
    base.copy_from_slice(BASE);
    let mut rest = id;
    for digit in digits.iter_mut().rev() {
        *digit = b'0' + (rest % 10) as u8;
        rest /= 10;
    }
    String::from_bytes(env, uri)
}
