//! Delegation, and the history of votes. A checkpoint has its own entry, so that none grows.

use crate::Token;
use safety_contracts::{Fault, ensure};
use setup_tokens::Books;
use soroban_sdk::{Address, Env, contract, contracterror, contractimpl, contracttype};

// The codes start above those of setup-tokens, which the wasm declares too.
#[contracterror]
#[derive(Clone, Copy)]
pub enum VotesError {
    SameDelegate = 101,
    FutureLookup = 102,
}

#[contracttype]
#[derive(Clone)]
pub enum Tally {
    Supply,
    Votes(Address),
}

#[contracttype]
pub enum Slot {
    Delegate(Address),
    Count(Tally),
    Checkpoint(Tally, u32),
}

impl Tally {
    fn count(&self, e: &Env) -> u32 {
        e.storage().persistent().get(&Slot::Count(self.clone())).unwrap_or(0)
    }

    /// The ledger and the value, counted from 1. Checkpoint 0 is the empty start.
    fn checkpoint(&self, e: &Env, index: u32) -> (u32, u128) {
        e.storage().persistent().get(&Slot::Checkpoint(self.clone(), index)).unwrap_or((0, 0))
    }

    fn latest(&self, e: &Env) -> u128 {
        self.checkpoint(e, self.count(e)).1
    }

    fn at(&self, e: &Env, ledger: u32) -> u128 {
        ensure(e, ledger < e.ledger().sequence(), VotesError::FutureLookup);
        let (mut low, mut high) = (0, self.count(e));
        while low < high {
            let middle = low + (high - low).div_ceil(2);
            if self.checkpoint(e, middle).0 <= ledger {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        self.checkpoint(e, low).1
    }

    fn add(&self, e: &Env, amount: i128) {
        let (count, now) = (self.count(e), e.ledger().sequence());
        let (ledger, value) = self.checkpoint(e, count);
        let index = if count > 0 && ledger == now { count } else { count + 1 };
        // Saturates, so that a fault shows in the votes and does not also trap a later transfer.
        let checkpoint = (now, value.saturating_add_signed(amount));
        e.storage().persistent().set(&Slot::Checkpoint(self.clone(), index), &checkpoint);
        e.storage().persistent().set(&Slot::Count(self.clone()), &index);
    }
}

fn delegate_of(e: &Env, account: &Address) -> Option<Address> {
    e.storage().persistent().get(&Slot::Delegate(account.clone()))
}

pub fn follow_supply(e: &Env, change: i128) {
    Tally::Supply.add(e, change);
}

pub fn follow_balance(e: &Env, holder: &Address, change: i128) {
    if let Some(delegate) = delegate_of(e, holder) {
        Tally::Votes(delegate).add(e, change);
    }
}

pub fn follow_move(e: &Env, from: &Address, to: &Address, amount: i128) {
    follow_balance(e, from, -amount);
    follow_balance(e, to, amount);
}

#[contract]
pub struct Votes;

#[contractimpl]
impl Votes {
    pub fn delegate(e: Env, account: Address, delegatee: Address) {
        if !Fault::DelegateOpen.is_on() {
            account.require_auth();
        }
        let is_new = delegate_of(&e, &account).as_ref() != Some(&delegatee);
        ensure(&e, is_new, VotesError::SameDelegate);
        let balance = Token::read(&e, &account);
        follow_balance(&e, &account, -balance);
        e.storage().persistent().set(&Slot::Delegate(account.clone()), &delegatee);
        follow_balance(&e, &account, balance);
    }

    pub fn get_delegate(e: Env, account: Address) -> Option<Address> {
        delegate_of(&e, &account)
    }

    pub fn get_votes(e: Env, account: Address) -> u128 {
        Tally::Votes(account).latest(&e)
    }

    pub fn get_votes_at_checkpoint(e: Env, account: Address, ledger: u32) -> u128 {
        Tally::Votes(account).at(&e, ledger)
    }

    pub fn get_total_supply(e: Env) -> u128 {
        Tally::Supply.latest(&e)
    }

    pub fn get_total_supply_at_checkpoint(e: Env, ledger: u32) -> u128 {
        Tally::Supply.at(&e, ledger)
    }
}
