//! Each function refuses for a reason of its own, and most of them with the same host error.
#![no_std]

use soroban_sdk::{
    Address, Env, String, Val, Vec, contract, contracterror, contractimpl, contracttype,
    symbol_short, token::TokenClient,
};

#[contracttype]
enum Key {
    Admin,
    Limit,
    Deadline,
    Closed,
    Share(Address),
}

#[contracterror]
#[derive(Clone, Copy)]
pub enum Error {
    TooMuch = 10,
}

/// The SDK's own `log!` is left out of a release build.
fn log(message: &str, value: Val) {
    #[link(wasm_import_module = "x")]
    unsafe extern "C" {
        #[link_name = "_"]
        fn log_from_linear_memory(text: Val, length: Val, values: Val, count: Val) -> Val;
    }
    let word = |number: usize| Val::from(number as u32);
    let (text, values) = (message.as_ptr() as usize, &raw const value as usize);
    unsafe { log_from_linear_memory(word(text), word(message.len()), word(values), word(1)) };
}

#[contract]
pub struct Refusals;

#[contractimpl]
impl Refusals {
    pub fn __constructor(env: Env, admin: Address) {
        let storage = env.storage().instance();
        storage.set(&Key::Admin, &admin);
        storage.set(&Key::Limit, &500_i128);
        storage.set(&Key::Deadline, &1_000_000_u64);
        storage.set(&Key::Closed, &true);
    }

    pub fn share(env: Env, holder: Address) -> i128 {
        env.storage().persistent().get(&Key::Share(holder)).unwrap()
    }

    pub fn bounded(env: Env, amount: i128) {
        let limit: i128 = env.storage().instance().get(&Key::Limit).unwrap();
        assert!(amount >= 0);
        assert!(amount <= limit);
    }

    pub fn raised(env: Env, amount: i128) -> i128 {
        let limit: i128 = env.storage().instance().get(&Key::Limit).unwrap();
        limit + amount
    }

    pub fn limit_as_text(env: Env) -> String {
        env.storage().instance().get(&Key::Limit).unwrap()
    }

    pub fn in_time(env: Env) {
        let deadline: u64 = env.storage().instance().get(&Key::Deadline).unwrap();
        assert!(env.ledger().timestamp() <= deadline);
    }

    pub fn when_open(env: Env) {
        assert!(env.storage().instance().get(&Key::Closed) != Some(true));
    }

    pub fn as_admin(env: Env, caller: Address) {
        caller.require_auth();
        assert!(Some(caller) == env.storage().instance().get(&Key::Admin));
    }

    pub fn third(items: Vec<u32>) -> u32 {
        items.get_unchecked(2)
    }

    pub fn code(text: String) -> u32 {
        let mut letters = [0; 12];
        text.copy_into_slice(&mut letters);
        letters[0].into()
    }

    pub fn declined(env: Env, note: String) -> Result<(), Error> {
        log("declined", note.to_val());
        env.storage().temporary().set(&symbol_short!("note"), &note);
        Err(Error::TooMuch)
    }

    pub fn pay(env: Env, token: Address, from: Address, amount: i128) {
        from.require_auth();
        TokenClient::new(&env, &token).transfer(&from, env.current_contract_address(), &amount);
    }
}
