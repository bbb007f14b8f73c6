//! The first version, and with a change switched on, a second.
#![no_std]

upgrade_contracts::locker!(Key::Bonus, |to: Address| {
    ClaimRenamed.choose(Key::Paid(to.clone()), Key::Claimed(to))
});

#[contractimpl]
impl Locker {
    pub fn __constructor(e: Env, admin: Address, asset: Address) {
        construct(&e, &admin, &asset);
    }
}
