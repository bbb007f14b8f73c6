//! A correct successor to `locker`, whose migration has two parts: one is told the bonus, and the
//! other, whose name says nothing, the depositors.
#![no_std]

use soroban_sdk::Vec;

upgrade_contracts::locker!(Key::Reward, Key::Paid);

#[contractimpl]
impl Locker {
    pub fn migrate_bonus(e: Env, bonus: i128) {
        require_admin(&e);
        let storage = e.storage().instance();
        ensure(&e, !storage.has(&Key::Reward) && (bonus == 777 || !BonusMustBeKnown.is_on()));
        storage.set(&Key::Reward, &bonus);
    }

    pub fn tidy(e: Env, parties: Vec<Address>) {
        require_admin(&e);
        for party in parties {
            if e.storage().persistent().has(&Key::Claimed(party.clone())) {
                e.storage().persistent().set(&Key::Paid(party), &true);
            }
        }
    }
}
