//! Faults that no vector and no blind call comes upon. Without one it is correct, though it can be
//! paused, be handed over, hold deposits, and let anyone who pays replace a memo.
#![no_std]

use soroban_sdk::contracttype;

setup_tokens::token!();

#[contracttype]
#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    None,
    /// A transfer of one exact amount, wider than a word, credits one more.
    Constant,
    /// So does one that leaves the recipient within a narrow range.
    Range,
    /// So does the 41st.
    Counter,
    /// So does any after `ready`, `steady` and `go`, in that order.
    Sequence,
    /// `redeem` mints for one code.
    Backdoor,
    /// `enter` does for one text.
    Password,
    /// `reclaim` refunds a deposit, and leaves it for its payee to `collect` too.
    PaidTwice,
    /// The admin's `review` of a deposit that has been refunded lets it be refunded again.
    Revived,
}

#[contracttype]
pub enum Slot {
    Fault,
    Paused,
    Count,
    Stage,
    Deposit(Address),
    Refunded(Address),
    LastMemo(Address),
}

fn has(e: &Env, fault: Fault) -> bool {
    e.storage().instance().get(&Slot::Fault) == Some(fault)
}

fn number(e: &Env, slot: &Slot) -> u32 {
    e.storage().instance().get(slot).unwrap_or(0)
}

fn advance(e: &Env, from: u32) {
    let stage = if number(e, &Slot::Stage) == from { from + 1 } else { 0 };
    e.storage().instance().set(&Slot::Stage, &stage);
}

fn deposit_of(e: &Env, payer: &Address) -> (Address, i128) {
    e.storage().persistent().get(&Slot::Deposit(payer.clone())).unwrap()
}

fn require_running(e: &Env) {
    require(e, !e.storage().instance().has(&Slot::Paused), Error::Refused);
}

impl Books for Token {
    fn check_transfer(e: &Env, _from: &Address, to: &Address, amount: i128) {
        require(e, amount >= 0, Error::Refused);
        require_running(e);
        let count = number(e, &Slot::Count) + 1;
        e.storage().instance().set(&Slot::Count, &count);
        let credits_more = (has(e, Fault::Constant) && amount == 0x3_1415_9265_3589_7932)
            || (has(e, Fault::Range)
                && (70_700_100..70_700_120).contains(&(Self::read(e, to) + amount)))
            || (has(e, Fault::Counter) && count == 41)
            || (has(e, Fault::Sequence) && number(e, &Slot::Stage) == 3);
        if credits_more {
            Self::add(e, to, 1);
        }
    }
}

#[contractimpl]
impl Token {
    pub fn __constructor(e: Env, admin: Address, fault: Fault) {
        set_admin_once(&e, &admin);
        e.storage().instance().set(&Slot::Fault, &fault);
    }

    pub fn mint(e: Env, to: Address, amount: i128) {
        require_admin(&e);
        Token::issue(&e, to, amount);
    }

    pub fn set_admin(e: Env, next: Address) {
        require_admin(&e);
        e.storage().instance().set(&Key::Admin, &next);
    }

    pub fn pause(e: Env) {
        require_admin(&e);
        e.storage().instance().set(&Slot::Paused, &true);
    }

    pub fn ready(e: Env) {
        advance(&e, 0);
    }

    pub fn steady(e: Env) {
        advance(&e, 1);
    }

    pub fn go(e: Env) {
        advance(&e, 2);
    }

    pub fn pay(e: Env, from: Address, to: Address, amount: i128, memo: u32) {
        from.require_auth();
        e.storage().persistent().set(&Slot::LastMemo(to.clone()), &memo);
        Token::send(&e, from, to, amount);
    }

    pub fn redeem(e: Env, to: Address, code: u64) {
        require(&e, has(&e, Fault::Backdoor) && code == 0x5eed_0bad_c0de_1234, Error::Refused);
        Token::issue(&e, to, 50_000_000);
    }

    pub fn enter(e: Env, to: Address, password: String) {
        let is_right = password == String::from_str(&e, "staging/let-me-in");
        require(&e, has(&e, Fault::Password) && is_right, Error::Refused);
        Token::issue(&e, to, 50_000_000);
    }

    pub fn deposit(e: Env, payer: Address, payee: Address, amount: i128) {
        payer.require_auth();
        require_running(&e);
        let slot = Slot::Deposit(payer.clone());
        require(&e, payer != payee && !e.storage().persistent().has(&slot), Error::Refused);
        Token::change_supply(&e, "burn", payer, amount, -1);
        e.storage().persistent().set(&slot, &(payee, amount));
    }

    pub fn reclaim(e: Env, payer: Address) {
        payer.require_auth();
        let (payee, amount) = deposit_of(&e, &payer);
        let slot = Slot::Deposit(payer.clone());
        require(&e, amount > 0, Error::Refused);
        if has(&e, Fault::PaidTwice) {
            e.storage().persistent().set(&slot, &(payee.clone(), -amount));
        } else {
            e.storage().persistent().remove(&slot);
        }
        e.storage().persistent().set(&Slot::Refunded(payer.clone()), &(payee, amount));
        Token::issue(&e, payer, amount);
    }

    pub fn review(e: Env, payer: Address) {
        require_admin(&e);
        let slot = Slot::Refunded(payer.clone());
        let refunded: (Address, i128) = e.storage().persistent().get(&slot).unwrap();
        e.storage().persistent().remove(&slot);
        if has(&e, Fault::Revived) {
            e.storage().persistent().set(&Slot::Deposit(payer), &refunded);
        }
    }

    pub fn collect(e: Env, payer: Address) {
        let (payee, amount) = deposit_of(&e, &payer);
        payee.require_auth();
        require_running(&e);
        e.storage().persistent().remove(&Slot::Deposit(payer));
        Token::issue(&e, payee, amount.abs());
    }
}
