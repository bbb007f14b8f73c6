//! A successor to `locker` that gains a function, and a setting for it that its constructor stores.
#![no_std]

upgrade_contracts::locker!(Key::Bonus, Key::Claimed);

#[contractimpl]
impl Locker {
    pub fn __constructor(e: Env, admin: Address, asset: Address, limit: i128) {
        construct(&e, &admin, &asset);
        e.storage().instance().set(&Key::Limit, &limit);
    }

    pub fn limit(e: Env) -> i128 {
        let limit = e.storage().instance().get(&Key::Limit);
        limit.or(LimitHasNoDefault.choose(None, Some(i128::MAX))).unwrap()
    }
}
