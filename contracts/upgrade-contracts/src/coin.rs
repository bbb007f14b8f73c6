//! A token with minters, a pause and bars.

use crate::Change::*;
use crate::ensure;
use soroban_sdk::{Address, Env, IntoVal, Symbol, Val, contracttype, events::Topics};

/// More ledgers than any entry may live without being extended.
const DORMANT_AFTER: u32 = 3_110_400;

#[contracttype]
pub enum Key {
    Admin,
    Owner,
    Decimals,
    Started,
    Supply,
    Total,
    Reserve,
    Paused,
    Halted,
    Balance(Address),
    Holding(Address),
    Allowance(Address, Address),
    Barred(Address),
    Blocked(Address),
    Role(Symbol, Address),
}

#[allow(deprecated)] // One line for each event, where the macro takes a struct for each.
pub fn emit(e: &Env, topics: impl Topics, data: impl IntoVal<Env, Val>) {
    e.events().publish(topics, data);
}

pub fn admin_key() -> Key {
    AdminRenamed.choose(Key::Owner, Key::Admin)
}

pub fn require_admin(e: &Env) {
    e.storage().instance().get::<_, Address>(&admin_key()).unwrap().require_auth();
}

pub fn construct(e: &Env, admin: &Address) {
    e.storage().instance().set(&admin_key(), admin);
    e.storage().instance().set(&Key::Decimals, &7u32);
    e.storage().persistent().set(&Key::Role(Symbol::new(e, "minter"), admin.clone()), &true);
    if InitializerGuardRenamed.is_on() {
        e.storage().instance().set(&Key::Started, &true);
    }
}

pub fn require_role(e: &Env, role: &str, holder: Address) {
    holder.require_auth();
    let mark: Option<bool> = e.storage().persistent().get(&Key::Role(Symbol::new(e, role), holder));
    ensure(e, MinterIsAnyEntry.choose(mark.is_some(), mark == Some(true)));
}

pub fn set_role(e: &Env, role: Symbol, holder: Address, is_held: bool) {
    require_admin(e);
    let key = Key::Role(role, holder);
    if MinterIsAnyEntry.is_on() && !is_held {
        e.storage().persistent().remove(&key);
    } else {
        e.storage().persistent().set(&key, &is_held);
    }
}

pub fn pause_key() -> Key {
    PauseRenamed.choose(Key::Halted, Key::Paused)
}

pub fn bar_key(holder: &Address) -> Key {
    BarRenamed.choose(Key::Blocked(holder.clone()), Key::Barred(holder.clone()))
}

fn balance_key(e: &Env, holder: &Address) -> Key {
    let is_own = OwnBalanceRenamed.is_on() && *holder == e.current_contract_address();
    if is_own { Key::Reserve } else { Key::Balance(holder.clone()) }
}

pub fn balance(e: &Env, holder: &Address) -> i128 {
    let read = |key: Key| e.storage().persistent().get::<_, (i128, u32)>(&key);
    let moved = BalancesMoveLazily.is_on().then(|| read(Key::Holding(holder.clone()))).flatten();
    let (amount, at) = moved.or_else(|| read(balance_key(e, holder))).unwrap_or((0, 0));
    let is_dropped = ArchivedBalanceDropped.is_on() && e.ledger().sequence() - at > DORMANT_AFTER;
    if is_dropped { 0 } else { LargeBalanceTruncated.choose(amount % (1 << 36), amount) }
}

fn add(e: &Env, holder: &Address, amount: i128) {
    let (total, storage) = (balance(e, holder) + amount, e.storage().persistent());
    ensure(e, total >= 0);
    let key = BalancesMoveLazily.choose(Key::Holding(holder.clone()), balance_key(e, holder));
    if total == 0 && OldBalanceStays.is_on() {
        storage.remove(&key);
    } else {
        storage.set(&key, &(total, e.ledger().sequence()));
    }
}

pub fn allowance(e: &Env, from: &Address, spender: &Address) -> (i128, u32) {
    let key = Key::Allowance(from.clone(), spender.clone());
    let stored: Option<(i128, u32)> = if AllowanceGainsField.is_on() {
        e.storage().persistent().get(&key).map(|(amount, end, _): (_, _, u32)| (amount, end))
    } else {
        e.storage().persistent().get(&key)
    };
    let last = |end: u32| end.saturating_sub(ExpiryReadAsExclusive.is_on().into());
    let live = stored.map(|(amount, end)| (amount, last(end)));
    live.filter(|(_, end)| *end >= e.ledger().sequence()).unwrap_or((0, 0))
}

pub fn set_allowance(e: &Env, from: &Address, spender: &Address, amount: i128, last: u32) {
    ensure(e, amount == 0 || (amount > 0 && last >= e.ledger().sequence()));
    let key = Key::Allowance(from.clone(), spender.clone());
    let end = last.saturating_add(ExpiryReadAsExclusive.is_on().into());
    if AllowanceGainsField.is_on() {
        e.storage().persistent().set(&key, &(amount, end, e.ledger().sequence()));
    } else {
        e.storage().persistent().set(&key, &(amount, end));
    }
}

pub fn spend(e: &Env, spender: &Address, from: &Address, amount: i128) {
    spender.require_auth();
    let (allowed, last) = allowance(e, from, spender);
    set_allowance(e, from, spender, allowed - amount, last);
}

pub fn send(e: &Env, from: &Address, to: &Address, amount: i128) {
    let is_paused = e.storage().instance().get(&pause_key()).unwrap_or(false);
    let is_barred = e.storage().persistent().get(&bar_key(from)).unwrap_or(false);
    ensure(e, amount >= 0 && !is_paused && !is_barred);
    add(e, from, -amount);
    add(e, to, amount);
}

pub fn change_supply(e: &Env, key: &Key, event: &str, holder: Address, amount: i128, sign: i128) {
    ensure(e, amount >= 0);
    add(e, &holder, sign * amount);
    let total = e.storage().instance().get(key).unwrap_or(0i128) + sign * amount;
    ensure(e, total >= 0);
    e.storage().instance().set(key, &total);
    emit(e, (Symbol::new(e, event), holder), amount);
}

/// Declares the contract `Coin`, with what every version has. It takes the supply's key.
#[macro_export]
macro_rules! coin {
    ($supply:expr) => {
        use soroban_sdk::{Address, Env, String, Symbol, contract, contractimpl};
        use $crate::Change::*;
        use $crate::coin::*;

        #[contract]
        pub struct Coin;

        #[contractimpl]
        impl Coin {
            pub fn balance(e: Env, id: Address) -> i128 {
                balance(&e, &id)
            }
            pub fn allowance(e: Env, from: Address, spender: Address) -> i128 {
                allowance(&e, &from, &spender).0
            }
            pub fn approve(e: Env, from: Address, spender: Address, amount: i128, expiry: u32) {
                from.require_auth();
                let is_short = ExpiryStoredShort.is_on() && expiry > e.ledger().sequence();
                set_allowance(&e, &from, &spender, amount, expiry - u32::from(is_short));
                emit(&e, (Symbol::new(&e, "approve"), from, spender), (amount, expiry));
            }
            pub fn transfer_from(e: Env, by: Address, from: Address, to: Address, amount: i128) {
                spend(&e, &by, &from, amount);
                send(&e, &from, &to, amount);
                emit(&e, (Symbol::new(&e, "transfer"), from, to), amount);
            }
            pub fn burn(e: Env, from: Address, amount: i128) {
                from.require_auth();
                change_supply(&e, &$supply, "burn", from, amount, -1);
            }
            pub fn burn_from(e: Env, by: Address, from: Address, amount: i128) {
                spend(&e, &by, &from, amount);
                change_supply(&e, &$supply, "burn", from, amount, -1);
            }
            pub fn mint(e: Env, minter: Address, to: Address, amount: i128) {
                require_role(&e, "minter", minter);
                change_supply(&e, &$supply, "mint", to, amount, 1);
            }
            pub fn total_supply(e: Env) -> i128 {
                e.storage().instance().get(&$supply).unwrap_or(0)
            }
            pub fn decimals(e: Env) -> u32 {
                DecimalsFixed.choose(18, e.storage().instance().get(&Key::Decimals).unwrap())
            }
            pub fn name(e: Env) -> String {
                String::from_str(&e, "Coin")
            }
            pub fn symbol(e: Env) -> String {
                String::from_str(&e, "COIN")
            }
            pub fn set_role(e: Env, role: Symbol, holder: Address, is_held: bool) {
                set_role(&e, role, holder, is_held);
            }
            pub fn toggle(e: Env, is_on: bool) {
                require_admin(&e);
                e.storage().instance().set(&pause_key(), &is_on);
            }
        }
    };
}
