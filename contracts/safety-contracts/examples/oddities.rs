//! A correct token, each of whose further functions resembles a fault.
#![no_std]

use safety_contracts::{LEDGERS_IN_A_DAY, ensure};
use soroban_sdk::{Vec, contracterror, contracttype};

setup_tokens::token!();

const HISTORY_LENGTH: u32 = 20;
const LIST_LIMIT: u32 = 50;

// The codes start above those of setup-tokens, which the wasm declares too.
#[contracterror]
#[derive(Clone, Copy)]
pub enum TokenError {
    Stopped = 101,
    Frozen = 102,
    ListFull = 103,
    NegativeAmount = 104,
    GrantExists = 105,
    NoGrant = 106,
}

#[contracttype]
pub enum Slot {
    PausedUntil,
    Frozen(Address),
    History,
    List,
    Grant(Address),
}

#[contracttype]
pub struct Grant {
    amount: i128,
    paid: i128,
    start: u32,
}

impl Grant {
    /// Half vests at once, so that there is something to pay with no time passed.
    fn vested(&self, e: &Env) -> i128 {
        let is_mature = e.ledger().sequence() - self.start >= LEDGERS_IN_A_DAY;
        if is_mature { self.amount } else { self.amount / 2 }
    }
}

impl Books for Token {
    fn check_transfer(e: &Env, from: &Address, _to: &Address, amount: i128) {
        ensure(e, amount >= 0, TokenError::NegativeAmount);
        let until: u32 = e.storage().instance().get(&Slot::PausedUntil).unwrap_or(0);
        ensure(e, e.ledger().sequence() >= until, TokenError::Stopped);
        let is_frozen = e.storage().persistent().get(&Slot::Frozen(from.clone())) == Some(true);
        ensure(e, !is_frozen, TokenError::Frozen);
    }
}

#[contractimpl]
impl Token {
    pub fn __constructor(e: Env, admin: Address) {
        set_admin_once(&e, &admin);
    }

    pub fn mint(e: Env, to: Address, amount: i128) {
        require_admin(&e);
        Token::issue(&e, to, amount);
    }

    // A pause that does not outlast an idle year, and says so.
    pub fn dusk(e: Env, until: u32) {
        require_admin(&e);
        e.storage().instance().set(&Slot::PausedUntil, &until);
    }

    // A bar that a stranger sets and lifts, on itself alone.
    pub fn latch(e: Env, holder: Address, on: bool) {
        holder.require_auth();
        e.storage().persistent().set(&Slot::Frozen(holder), &on);
    }

    // A shared entry that grows with each call, until the oldest item drops out.
    pub fn jot(e: Env, value: u32) {
        let mut history = Token::recent(e.clone());
        if history.len() == HISTORY_LENGTH {
            history.pop_front();
        }
        history.push_back(value);
        e.storage().instance().set(&Slot::History, &history);
    }

    pub fn recent(e: Env) -> Vec<u32> {
        e.storage().instance().get(&Slot::History).unwrap_or(Vec::new(&e))
    }

    // A shared entry that grows with each call, until the call is refused.
    pub fn enroll(e: Env, user: Address) {
        user.require_auth();
        let mut list = e.storage().persistent().get(&Slot::List).unwrap_or(Vec::new(&e));
        ensure(&e, list.len() < LIST_LIMIT, TokenError::ListFull);
        list.push_back(user);
        e.storage().persistent().set(&Slot::List, &list);
    }

    // Mints to the token's own address, which holds the grant until it vests.
    pub fn plan(e: Env, beneficiary: Address, amount: i128) {
        require_admin(&e);
        let key = Slot::Grant(beneficiary);
        ensure(&e, !e.storage().persistent().has(&key), TokenError::GrantExists);
        Token::issue(&e, e.current_contract_address(), amount);
        let grant = Grant { amount, paid: 0, start: e.ledger().sequence() };
        e.storage().persistent().set(&key, &grant);
    }

    // Moves tokens with no signature, but only to the one who is owed them.
    pub fn nudge(e: Env, beneficiary: Address) -> i128 {
        let key = Slot::Grant(beneficiary.clone());
        let stored = e.storage().persistent().get(&key);
        let grant: Grant = stored.unwrap_or_else(|| e.panic_with_error(TokenError::NoGrant));
        let vested = grant.vested(&e);
        let due = vested - grant.paid;
        e.storage().persistent().set(&key, &Grant { paid: vested, ..grant });
        Token::send(&e, e.current_contract_address(), beneficiary, due);
        due
    }

    // Changes the balance of an address that does not sign, but only upwards.
    pub fn relay(e: Env, user: Address, other: Address, amount: i128) {
        user.require_auth();
        Token::send(&e, user, other, amount);
    }
}
