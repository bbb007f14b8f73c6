//! A successor to `locker` that gains two settings, which its constructor stores.
#![no_std]

upgrade_contracts::locker!(Key::Bonus, Key::Claimed);

#[contractimpl]
impl Locker {
    pub fn __constructor(e: Env, admin: Address, asset: Address, limit: i128) {
        construct(&e, &admin, &asset);
        e.storage().instance().set(&Key::Limit, &limit);
        e.storage().instance().set(&Key::Keeper, &admin);
    }

    pub fn set_keeper(e: Env, keeper: Address) {
        match e.storage().instance().get::<_, Address>(&Key::Keeper) {
            Some(present) => present.require_auth(),
            None if KeeperSeatIsOpen.is_on() => {}
            None => drop(require_admin(&e)),
        }
        e.storage().instance().set(&Key::Keeper, &keeper);
    }

    pub fn limit(e: Env) -> i128 {
        let limit = e.storage().instance().get(&Key::Limit);
        limit.or(LimitHasNoDefault.choose(None, Some(i128::MAX))).unwrap()
    }
}
