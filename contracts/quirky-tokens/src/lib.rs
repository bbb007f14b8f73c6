//! A SEP-41 token that is correct until a quirk is switched on. Never give it real value.
//!
//! Linking this library exports the token's functions. Each example adds a way to set it up and mint.
#![no_std]

mod quirk;

pub use quirk::Quirk;
use setup_tokens::{Books, Error, Key, allowance, emit, require, set_allowance, supply};
pub use setup_tokens::{require_admin, set_admin_once};
use soroban_sdk::{
    Address, Env, IntoVal, String, Symbol, TryFromVal, Val, Vec, contract, contractimpl,
    symbol_short,
};

pub const ONE_TOKEN: i128 = 10_000_000;
const CAP: i128 = 1_000_000_000 * ONE_TOKEN;
const SEPTEMBER_2026: u64 = 1_788_220_800;
const LEDGERS_IN_AN_HOUR: u32 = 720;
const REGISTRY: &str = "CAEQSCIJBEEQSCIJBEEQSCIJBEEQSCIJBEEQSCIJBEEQSCIJBEEQTD2L";
const ARMED: Symbol = symbol_short!("armed");
const BURNT: Symbol = symbol_short!("burnt");
const DEBITED_IN: Symbol = symbol_short!("debited");

pub fn refuse_if(e: &Env, condition: bool) {
    require(e, !condition, Error::Refused);
}

pub fn admin(e: &Env) -> Address {
    e.storage().instance().get(&Key::Admin).unwrap()
}

/// Sets the admin once, or any number of times under the given defect.
pub fn initialize_once(e: &Env, done: Symbol, admin: &Address, defect: Quirk) {
    refuse_if(e, e.storage().instance().has(&done) && !defect.is_on());
    e.storage().instance().set(&done, &());
    if defect.is_on() || !e.storage().instance().has(&Key::Admin) {
        e.storage().instance().set(&Key::Admin, admin);
    } else {
        require_admin(e);
    }
}

pub fn ask_registry<T: TryFromVal<Env, Val>>(
    e: &Env,
    function: Symbol,
    args: impl IntoVal<Env, Vec<Val>>,
) -> T {
    e.invoke_contract(&Address::from_str(e, REGISTRY), &function, args.into_val(e))
}

/// Changes a balance and the supply, without an event.
pub fn adjust(e: &Env, holder: &Address, amount: i128) {
    Token::add(e, holder, amount);
    let total = supply(e) + amount;
    refuse_if(e, Quirk::Capped.is_on() && total > CAP);
    e.storage().instance().set(&Key::Supply, &total);
}

pub fn issue(e: &Env, to: Address, amount: i128) {
    refuse_if(e, amount < 0 || is_refused_payee(e, &to));
    adjust(e, &to, if Quirk::MintCreditsDouble.is_on() { amount * 2 } else { amount });
    emit(e, (symbol_short!("mint"), to), amount);
}

pub fn destroy(e: &Env, event: Symbol, from: Address, amount: i128) {
    refuse_if(e, amount < 0);
    adjust(e, &from, -amount);
    if Quirk::SupplyTrapsAfterBurn.is_on() {
        e.storage().instance().set(&BURNT, &());
    }
    emit(e, (event, from), amount);
}

fn is_refused_payee(e: &Env, to: &Address) -> bool {
    Quirk::RefusesToBePaid.is_on() && *to == e.current_contract_address()
}

fn note_debit(e: &Env, from: &Address) {
    if Quirk::OneDebitPerLedger.is_on() {
        let (key, now) = ((DEBITED_IN, from), e.ledger().sequence());
        refuse_if(e, e.storage().persistent().get(&key) == Some(now));
        e.storage().persistent().set(&key, &now);
    }
}

fn settle(e: &Env, from: &Address, to: &Address, amount: i128) {
    if !e.storage().instance().has(&ARMED) {
        Token::add(e, from, -amount);
    }
    if !(Quirk::SentToTokenVanishes.is_on() && *to == e.current_contract_address()) {
        Token::add(e, to, if Quirk::LosesHighBits.is_on() { amount % (1 << 48) } else { amount });
    }
}

fn check_and_announce(e: &Env, from: Address, to: Address, amount: i128) {
    refuse_if(e, amount < 0 || is_refused_payee(e, &to));
    refuse_if(e, Quirk::OpensLater.is_on() && e.ledger().timestamp() < SEPTEMBER_2026);
    refuse_if(e, Quirk::ClosesLater.is_on() && e.ledger().timestamp() >= SEPTEMBER_2026);
    emit(e, (symbol_short!("transfer"), from, to), amount);
}

fn spend(e: &Env, spender: &Address, from: &Address, amount: i128) {
    if Quirk::HolderSpendsUnsigned.is_on() && spender == from {
        return;
    }
    spender.require_auth();
    let (allowed, expiry) = allowance(e, from, spender);
    let spent = if Quirk::Overspends.is_on() && allowed > 0 { amount.min(allowed) } else { amount };
    set_allowance(e, from, spender, allowed - spent, expiry);
}

#[contract]
pub struct Token;

impl Books for Token {}

#[contractimpl]
impl Token {
    pub fn balance(e: Env, id: Address) -> i128 {
        Token::read(&e, &id)
    }

    pub fn allowance(e: Env, from: Address, spender: Address) -> i128 {
        allowance(&e, &from, &spender).0
    }

    pub fn approve(e: Env, from: Address, spender: Address, amount: i128, live_until_ledger: u32) {
        from.require_auth();
        let is_long = live_until_ledger > e.ledger().sequence() + LEDGERS_IN_AN_HOUR;
        refuse_if(&e, Quirk::ShortApprovals.is_on() && is_long);
        set_allowance(&e, &from, &spender, amount, live_until_ledger);
        emit(&e, (symbol_short!("approve"), from, spender), (amount, live_until_ledger));
    }

    pub fn transfer(e: Env, from: Address, to: Address, amount: i128) {
        let is_unsigned = (Quirk::AdminSendsUnsigned.is_on() && from == admin(&e))
            || (Quirk::LargeSendsUnsigned.is_on() && amount >= CAP / 10);
        // The token is the registry's caller, which the host would take for its signature.
        if Quirk::RegistryAsksHolder.is_on() && from != e.current_contract_address() {
            ask_registry::<()>(&e, symbol_short!("confirm"), (&from, &to, amount));
        } else if !is_unsigned {
            from.require_auth();
        }
        note_debit(&e, &from);
        settle(&e, &from, &to, amount);
        check_and_announce(&e, from, to, amount);
    }

    pub fn transfer_from(e: Env, spender: Address, from: Address, to: Address, amount: i128) {
        spend(&e, &spender, &from, amount);
        if !(Quirk::SpendBackIgnoresBalance.is_on() && from == to) {
            settle(&e, &from, &to, amount);
        }
        check_and_announce(&e, from, to, amount);
    }

    pub fn burn(e: Env, from: Address, amount: i128) {
        from.require_auth();
        note_debit(&e, &from);
        destroy(&e, symbol_short!("burn"), from, amount);
    }

    pub fn burn_from(e: Env, spender: Address, from: Address, amount: i128) {
        spend(&e, &spender, &from, amount);
        destroy(&e, symbol_short!("burn"), from, amount);
    }

    pub fn total_supply(e: Env) -> i128 {
        assert!(!e.storage().instance().has(&BURNT));
        supply(&e)
    }

    pub fn decimals(e: Env) -> u32 {
        if Quirk::GetterArmsTransfer.is_on() {
            e.storage().instance().set(&ARMED, &());
        }
        7
    }

    pub fn name(e: Env) -> String {
        String::from_str(&e, "Quirky Token")
    }

    pub fn symbol(e: Env) -> String {
        String::from_str(&e, "QRK")
    }
}
