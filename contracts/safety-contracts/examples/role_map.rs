//! A token whose constructor wants a map with an entry for each of four roles.
#![no_std]

use safety_contracts::ensure;
use soroban_sdk::{Map, contracterror};

setup_tokens::token!();

const ROLES: u32 = 4;
const MANAGER: u32 = 0;
const MINTER: u32 = 1;

// The codes start above those of setup-tokens, which the wasm declares too.
#[contracterror]
#[derive(Clone, Copy)]
pub enum RoleError {
    MissingRole = 101,
    UnknownRole = 102,
}

impl Books for Token {}

#[contractimpl]
impl Token {
    pub fn __constructor(e: Env, roles: Map<u32, Address>) {
        for role in 0..ROLES {
            ensure(&e, roles.contains_key(role), RoleError::MissingRole);
            e.storage().instance().set(&role, &roles.get_unchecked(role));
        }
    }

    pub fn who(e: Env, role: u32) -> Address {
        ensure(&e, role < ROLES, RoleError::UnknownRole);
        e.storage().instance().get(&role).unwrap()
    }

    pub fn rotate(e: Env, role: u32, successor: Address) {
        Token::who(e.clone(), MANAGER).require_auth();
        ensure(&e, role < ROLES, RoleError::UnknownRole);
        e.storage().instance().set(&role, &successor);
    }

    pub fn mint(e: Env, to: Address, amount: i128) {
        Token::who(e.clone(), MINTER).require_auth();
        Token::issue(&e, to, amount);
    }
}
