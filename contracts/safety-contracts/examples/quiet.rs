//! A correct token with a yield, roles and records, none of which is a finding.
#![no_std]

use safety_contracts::{LEDGERS_IN_A_DAY, ensure};
use soroban_sdk::{contracterror, contracttype};

setup_tokens::token!();

/// A balance earns a ten-thousandth of itself in a day.
const LEDGERS_TO_DOUBLE: i128 = 10_000 * LEDGERS_IN_A_DAY as i128;

// The codes start above those of setup-tokens, which the wasm declares too.
#[contracterror]
#[derive(Clone, Copy)]
pub enum QuietError {
    NotListed = 101,
    RoleTaken = 102,
    RoleVacant = 103,
    ProfileExists = 104,
    NoProfile = 105,
}

#[contracttype]
pub enum Slot {
    Minter,
    Earned(Address),
    Listed(Address),
    Note(Address, Address),
    Profile(Address),
}

/// The yield that a holder has not claimed, up to this ledger.
fn earned(e: &Env, holder: &Address) -> i128 {
    let now = e.ledger().sequence();
    let stored = e.storage().persistent().get(&Slot::Earned(holder.clone()));
    let (amount, since): (i128, u32) = stored.unwrap_or((0, now));
    let growth = Token::read(e, holder).saturating_mul((now - since).into()) / LEDGERS_TO_DOUBLE;
    amount.saturating_add(growth)
}

fn set_earned(e: &Env, holder: &Address, amount: i128) {
    e.storage().persistent().set(&Slot::Earned(holder.clone()), &(amount, e.ledger().sequence()));
}

fn require_minter(e: &Env) {
    let stored: Option<Address> = e.storage().instance().get(&Slot::Minter);
    stored.unwrap_or_else(|| e.panic_with_error(QuietError::RoleVacant)).require_auth();
}

impl Books for Token {
    // The old balance earns up to now, so that tokens earn nothing twice by moving.
    fn write(e: &Env, id: &Address, amount: i128) {
        set_earned(e, id, earned(e, id));
        e.storage().persistent().set(&Key::Balance(id.clone()), &amount);
    }
}

#[contractimpl]
impl Token {
    pub fn __constructor(e: Env, admin: Address) {
        set_admin_once(&e, &admin);
        e.storage().persistent().set(&Slot::Listed(admin), &true);
    }

    pub fn mint(e: Env, to: Address, amount: i128) {
        require_minter(&e);
        Token::issue(&e, to, amount);
    }

    // Mints for any holder, but only the yield that its balance has earned.
    pub fn gather(e: Env, holder: Address) -> i128 {
        holder.require_auth();
        let due = earned(&e, &holder);
        set_earned(&e, &holder, 0);
        Token::issue(&e, holder, due);
        due
    }

    // Lists a destination.
    pub fn mark(e: Env, destination: Address) {
        require_admin(&e);
        e.storage().persistent().set(&Slot::Listed(destination), &true);
    }

    // A user's call, which at first takes no destination but the admin.
    pub fn relay(e: Env, user: Address, destination: Address, amount: i128) {
        user.require_auth();
        let is_listed = e.storage().persistent().has(&Slot::Listed(destination.clone()));
        ensure(&e, is_listed, QuietError::NotListed);
        Token::send(&e, user, destination, amount);
    }

    // The admin fills the minter's role, and has no further say in it.
    pub fn seat(e: Env, who: Address) {
        require_admin(&e);
        ensure(&e, !e.storage().instance().has(&Slot::Minter), QuietError::RoleTaken);
        e.storage().instance().set(&Slot::Minter, &who);
    }

    // The minter passes its role on.
    pub fn shift(e: Env, successor: Address) {
        require_minter(&e);
        e.storage().instance().set(&Slot::Minter, &successor);
    }

    // The admin hands its office over.
    pub fn rotate(e: Env, successor: Address) {
        require_admin(&e);
        e.storage().instance().set(&Key::Admin, &successor);
    }

    // Burns the admin's own tokens, so a new admin who holds none is refused.
    pub fn trim(e: Env, amount: i128) {
        Token::change_supply(&e, "burn", require_admin(&e), amount, -1);
    }

    // The holder's own record, whose key also names one who does not sign.
    pub fn jot(e: Env, holder: Address, spender: Address, value: u32) {
        holder.require_auth();
        e.storage().persistent().set(&Slot::Note(holder, spender), &value);
    }

    // Anyone creates its own profile, also after the admin has deleted it.
    pub fn enroll(e: Env, user: Address) {
        user.require_auth();
        let key = Slot::Profile(user);
        ensure(&e, !e.storage().persistent().has(&key), QuietError::ProfileExists);
        e.storage().persistent().set(&key, &0u32);
    }

    // Needs a profile, so that deleting one resembles a bar.
    pub fn polish(e: Env, user: Address, value: u32) {
        user.require_auth();
        let key = Slot::Profile(user);
        ensure(&e, e.storage().persistent().has(&key), QuietError::NoProfile);
        e.storage().persistent().set(&key, &value);
    }

    // Deletes a profile.
    pub fn tidy(e: Env, user: Address) {
        require_admin(&e);
        e.storage().persistent().remove(&Slot::Profile(user));
    }
}
