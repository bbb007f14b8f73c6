//! A token with functions of its own.
#![no_std]

use soroban_sdk::{IntoVal, Map, Vec, contracttype, symbol_short};
use team_contracts::{has_fault, set_fault};

setup_tokens::token!();

const PAUSED: Symbol = symbol_short!("paused");
const LAST: Symbol = symbol_short!("last");

#[contracttype]
#[derive(Clone, Copy, PartialEq)]
pub enum Speed {
    Slow = 1,
    Fast = 2,
}

#[contracttype]
#[derive(Clone)]
pub enum Note {
    None,
    Text(String),
}

#[contracttype]
#[derive(Clone)]
pub struct Order {
    pub to: Address,
    pub amount: i128,
    pub speed: Speed,
    pub note: Note,
}

impl Books for Token {
    fn check_transfer(e: &Env, _from: &Address, _to: &Address, amount: i128) {
        let is_stopped = Token::paused(e.clone()) && !has_fault(e, "pause_is_ignored");
        require(e, amount >= 0 && !is_stopped, Error::Refused);
    }
}

#[contractimpl]
impl Token {
    pub fn __constructor(e: Env, admin: Address, fault: Symbol) {
        set_admin_once(&e, &admin);
        set_fault(&e, &fault);
    }

    pub fn mint(e: Env, to: Address, amount: i128) {
        require_admin(&e);
        Token::issue(&e, to, amount);
    }

    pub fn set_admin(e: Env, new_admin: Address) {
        require_admin(&e);
        e.storage().instance().set(&Key::Admin, &new_admin);
    }

    pub fn set_paused(e: Env, paused: bool) {
        if !has_fault(&e, "anyone_pauses") {
            require_admin(&e);
        }
        e.storage().instance().set(&PAUSED, &paused);
    }

    pub fn paused(e: Env) -> bool {
        e.storage().instance().get(&PAUSED).unwrap_or(false)
    }

    pub fn transfer_memo(e: Env, from: Address, to: Address, amount: i128, memo: String) {
        if amount == 0 {
            return;
        }
        if has_fault(&e, "memo_asks_recipient") {
            to.require_auth();
        } else if has_fault(&e, "memo_signs_only_memo") {
            from.require_auth_for_args((memo,).into_val(&e));
        } else if !has_fault(&e, "memo_asks_nobody") {
            from.require_auth();
        }
        Token::send(&e, from, to, amount);
    }

    pub fn batch_transfer(e: Env, from: Address, recipients: Vec<Address>, amounts: Vec<i128>) {
        from.require_auth();
        require(&e, recipients.len() == amounts.len(), Error::Refused);
        for (i, (to, amount)) in recipients.iter().zip(amounts).enumerate() {
            Token::send(&e, from.clone(), to, amount);
            if i == 2 && has_fault(&e, "third_of_batch_is_free") {
                Token::add(&e, &from, amount);
            }
        }
    }

    pub fn share(e: Env, from: Address, shares: Map<Address, i128>) -> u32 {
        from.require_auth();
        for (to, amount) in shares.iter() {
            Token::send(&e, from.clone(), to, amount);
        }
        shares.len()
    }

    pub fn pay(e: Env, from: Address, order: Order) {
        from.require_auth();
        let is_halved = order.speed == Speed::Fast && has_fault(&e, "fast_pays_half");
        let amount = if is_halved { order.amount / 2 } else { order.amount };
        Token::send(&e, from, order.to.clone(), amount);
        e.storage().instance().set(&LAST, &order);
    }

    pub fn last_order(e: Env) -> Option<Order> {
        e.storage().instance().get(&LAST)
    }

    // Only its hash is here, since a search tries each text of the wasm.
    pub fn redeem(e: Env, code: soroban_sdk::Bytes) {
        require(&e, e.crypto().sha256(&code).to_array() == [7; 32], Error::WrongPassword);
        e.storage().instance().set(&code, &true);
    }
}
