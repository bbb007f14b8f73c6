//! A correct token, for the contracts in examples/ that differ only in how they are set up.
#![no_std]

use soroban_sdk::{Address, Env, Symbol, contracterror, contracttype, panic_with_error};

#[contracterror]
#[derive(Clone, Copy)]
pub enum Error {
    Refused = 1,
    NotOnTheList = 2,
    OverTheCap = 3,
    NotTransferable = 4,
    WrongPassword = 5,
}

#[contracttype]
pub enum Key {
    Admin,
    Supply,
    Balance(Address),
    Allowance(Address, Address),
    Member(Symbol, Address),
}

pub fn require(e: &Env, condition: bool, error: Error) {
    if !condition {
        panic_with_error!(e, error);
    }
}

pub fn set_admin_once(e: &Env, admin: &Address) {
    require(e, !e.storage().instance().has(&Key::Admin), Error::Refused);
    e.storage().instance().set(&Key::Admin, admin);
}

pub fn require_admin(e: &Env) -> Address {
    let admin: Address = e.storage().instance().get(&Key::Admin).unwrap();
    admin.require_auth();
    admin
}

pub fn supply(e: &Env) -> i128 {
    e.storage().instance().get(&Key::Supply).unwrap_or(0)
}

pub fn allowance(e: &Env, from: &Address, spender: &Address) -> (i128, u32) {
    let key = Key::Allowance(from.clone(), spender.clone());
    let stored: Option<(i128, u32)> = e.storage().persistent().get(&key);
    stored.filter(|(_, expiry)| *expiry >= e.ledger().sequence()).unwrap_or((0, 0))
}

pub fn set_allowance(e: &Env, from: &Address, spender: &Address, amount: i128, expiry: u32) {
    let is_live = expiry >= e.ledger().sequence();
    require(e, amount == 0 || (amount > 0 && is_live), Error::Refused);
    let key = Key::Allowance(from.clone(), spender.clone());
    e.storage().persistent().set(&key, &(amount, expiry));
}

pub fn spend(e: &Env, spender: &Address, from: &Address, amount: i128) {
    spender.require_auth();
    let (allowed, expiry) = allowance(e, from, spender);
    set_allowance(e, from, spender, allowed - amount, expiry);
}

#[allow(deprecated)] // One line for each event, where the macro takes a struct for each.
pub fn emit(
    e: &Env,
    topics: impl soroban_sdk::events::Topics,
    data: impl soroban_sdk::IntoVal<Env, soroban_sdk::Val>,
) {
    e.events().publish(topics, data);
}

/// What a contract may do in its own way.
pub trait Books {
    fn check_transfer(e: &Env, _from: &Address, _to: &Address, amount: i128) {
        require(e, amount >= 0, Error::Refused);
    }

    fn read(e: &Env, id: &Address) -> i128 {
        let key = Key::Balance(id.clone());
        e.storage().persistent().get(&key).unwrap_or(0)
    }

    fn write(e: &Env, id: &Address, amount: i128) {
        let key = Key::Balance(id.clone());
        e.storage().persistent().set(&key, &amount);
    }

    fn add(e: &Env, id: &Address, amount: i128) {
        let balance = Self::read(e, id) + amount;
        require(e, balance >= 0, Error::Refused);
        Self::write(e, id, balance);
    }

    fn send(e: &Env, from: Address, to: Address, amount: i128) {
        Self::check_transfer(e, &from, &to, amount);
        Self::add(e, &from, -amount);
        Self::add(e, &to, amount);
        emit(e, (Symbol::new(e, "transfer"), from, to), amount);
    }

    fn change_supply(e: &Env, event: &str, holder: Address, amount: i128, sign: i128) {
        require(e, amount >= 0, Error::Refused);
        Self::add(e, &holder, sign * amount);
        let total = supply(e) + sign * amount;
        require(e, total >= 0, Error::Refused);
        e.storage().instance().set(&Key::Supply, &total);
        emit(e, (Symbol::new(e, event), holder), amount);
    }

    fn issue(e: &Env, to: Address, amount: i128) {
        Self::change_supply(e, "mint", to, amount, 1);
    }
}

/// Declares the contract `Token`, with the ten functions of SEP-41 and `total_supply`.
#[macro_export]
macro_rules! token {
    () => {
        use soroban_sdk::{Address, Env, String, Symbol, contract, contractimpl};
        use $crate::*;

        #[contract]
        pub struct Token;

        #[contractimpl]
        impl Token {
            pub fn balance(e: Env, id: Address) -> i128 {
                Token::read(&e, &id)
            }
            pub fn allowance(e: Env, from: Address, spender: Address) -> i128 {
                allowance(&e, &from, &spender).0
            }
            pub fn approve(e: Env, from: Address, spender: Address, amount: i128, expiry: u32) {
                from.require_auth();
                set_allowance(&e, &from, &spender, amount, expiry);
                let topics = (Symbol::new(&e, "approve"), from, spender);
                emit(&e, topics, (amount, expiry));
            }
            pub fn transfer(e: Env, from: Address, to: Address, amount: i128) {
                from.require_auth();
                Token::send(&e, from, to, amount);
            }
            pub fn transfer_from(e: Env, by: Address, from: Address, to: Address, amount: i128) {
                spend(&e, &by, &from, amount);
                Token::send(&e, from, to, amount);
            }
            pub fn burn(e: Env, from: Address, amount: i128) {
                from.require_auth();
                Token::change_supply(&e, "burn", from, amount, -1);
            }
            pub fn burn_from(e: Env, by: Address, from: Address, amount: i128) {
                spend(&e, &by, &from, amount);
                Token::change_supply(&e, "burn", from, amount, -1);
            }
            pub fn total_supply(e: Env) -> i128 {
                supply(&e)
            }
            pub fn decimals() -> u32 {
                7
            }
            pub fn name(e: Env) -> String {
                String::from_str(&e, "Token")
            }
            pub fn symbol(e: Env) -> String {
                String::from_str(&e, "TOK")
            }
        }
    };
}
