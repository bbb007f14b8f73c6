//! An initializer that takes a struct, and a mint of another name and argument order.
#![no_std]

setup_tokens::token!();

impl Books for Token {}

#[soroban_sdk::contracttype]
pub enum Mode {
    Plain,
    Metered(u32),
}

#[soroban_sdk::contracttype]
pub struct Settings {
    pub owner: Address,
    pub mode: Mode,
    pub treasury: Option<Address>,
}

#[contractimpl]
impl Token {
    pub fn initialize(e: Env, settings: Settings) {
        set_admin_once(&e, &settings.owner);
    }

    pub fn conjure(e: Env, units: i128, by: Address, beneficiary: Address) {
        require(&e, require_admin(&e) == by, Error::Refused);
        Token::issue(&e, beneficiary, units);
    }
}
