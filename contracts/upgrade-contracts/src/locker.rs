//! Holds numbered deposits for a day, and pays each depositor one bonus. Its upgrade has a timelock.

use soroban_sdk::{Address, Env, contracttype, token::TokenClient};

pub const DAY: u64 = 86_400;

#[contracttype]
pub enum Key {
    Admin,
    Asset,
    Bonus,
    Reward,
    Limit,
    Keeper,
    Count,
    Serial,
    Upgrades,
    Pending,
    Deposit(u32),
    Claimed(Address),
    Paid(Address),
}

pub fn construct(e: &Env, admin: &Address, asset: &Address) {
    e.storage().instance().set(&Key::Admin, admin);
    e.storage().instance().set(&Key::Asset, asset);
    e.storage().instance().set(&Key::Bonus, &777i128);
}

pub fn asset(e: &Env) -> TokenClient<'_> {
    TokenClient::new(e, &e.storage().instance().get(&Key::Asset).unwrap())
}

pub fn require_admin(e: &Env) -> Address {
    let admin: Address = e.storage().instance().get(&Key::Admin).unwrap();
    admin.require_auth();
    admin
}

/// Declares the contract `Locker`. It takes the bonus's key, and that of a claim's mark.
#[macro_export]
macro_rules! locker {
    ($bonus:expr, $claimed:expr) => {
        use soroban_sdk::{Address, BytesN, Env, contract, contractimpl};
        use $crate::Change::*;
        use $crate::{ensure, locker::*};

        #[contract]
        pub struct Locker;

        #[contractimpl]
        impl Locker {
            pub fn lodge(e: Env, from: Address, amount: i128) -> u32 {
                from.require_auth();
                ensure(&e, amount > 0);
                let counter = CounterRenamed.choose(Key::Serial, Key::Count);
                let id = e.storage().instance().get(&counter).unwrap_or(0u32) + 1;
                e.storage().instance().set(&counter, &id);
                let time = e.ledger().timestamp() + LockReadAsStart.choose(0, DAY);
                let (storage, key) = (e.storage().persistent(), Key::Deposit(id));
                if DepositGainsField.is_on() {
                    storage.set(&key, &(&from, amount, time, id));
                } else {
                    storage.set(&key, &(&from, amount, time));
                }
                asset(&e).transfer(&from, e.current_contract_address(), &amount);
                id
            }
            pub fn leave(e: Env, id: u32) {
                let (storage, key) = (e.storage().persistent(), Key::Deposit(id));
                let (owner, amount, time): (Address, i128, u64) = if DepositGainsField.is_on() {
                    let (owner, amount, time, _): (_, _, _, u32) = storage.get(&key).unwrap();
                    (owner, amount, time)
                } else {
                    storage.get(&key).unwrap()
                };
                owner.require_auth();
                ensure(&e, e.ledger().timestamp() >= time + LockReadAsStart.choose(DAY, 0));
                storage.remove(&key);
                asset(&e).transfer(&e.current_contract_address(), &owner, &amount);
            }
            pub fn reward(e: Env, to: Address) {
                let admin = require_admin(&e);
                let key: Key = ($claimed)(to.clone());
                ensure(&e, !e.storage().persistent().has(&key));
                e.storage().persistent().set(&key, &true);
                let bonus: i128 = e.storage().instance().get(&$bonus).unwrap();
                asset(&e).transfer(&admin, &to, &(bonus * BonusDoubled.choose(2, 1)));
            }
            pub fn upgrades(e: Env) -> u32 {
                e.storage().instance().get(&Key::Upgrades).unwrap_or(0)
            }
            pub fn announce(e: Env, code: BytesN<32>) {
                require_admin(&e);
                e.storage()
                    .instance()
                    .set(&Key::Pending, &(code, e.ledger().timestamp() + DAY / 2));
            }
            pub fn enact(e: Env) {
                require_admin(&e);
                let (code, due): (BytesN<32>, u64) =
                    e.storage().instance().get(&Key::Pending).unwrap();
                ensure(&e, e.ledger().timestamp() >= due);
                e.storage().instance().remove(&Key::Pending);
                e.storage().instance().set(&Key::Upgrades, &(Self::upgrades(e.clone()) + 1));
                e.deployer().update_current_contract_wasm(code);
            }
        }
    };
}
