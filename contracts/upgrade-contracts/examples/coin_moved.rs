//! A correct successor to `coin`: no constructor, a muxed recipient, and a migration of the supply.
#![no_std]

use soroban_sdk::{BytesN, MuxedAddress, contracttype};
use upgrade_contracts::ensure;

upgrade_contracts::coin!(Key::Total);

#[contracttype]
struct MuxedTransfer {
    amount: i128,
    to_muxed_id: u64,
}

#[contractimpl]
impl Coin {
    pub fn migrate(e: Env, operator: Address) {
        ensure(&e, !MigrationShut.is_on());
        if MigrationTakesARole.is_on() {
            require_role(&e, "migrator", operator.clone());
            if MigrationGrantsARole.is_on() {
                e.storage()
                    .persistent()
                    .set(&Key::Role(Symbol::new(&e, "minter"), operator), &true);
            }
        } else if !MigrationOpen.is_on() {
            require_admin(&e);
        }
        let storage = e.storage().instance();
        if let Some(supply) = storage.get::<_, i128>(&Key::Supply) {
            storage.set(&Key::Total, &supply);
        }
        if !MigrationRepeats.is_on() {
            storage.remove(&Key::Supply);
        }
    }

    pub fn initialize(e: Env, _admin: Address) {
        ensure(&e, false);
    }

    pub fn transfer(e: Env, from: Address, to: MuxedAddress, amount: i128) {
        from.require_auth();
        send(&e, &from, &to.address(), amount);
        let topics = (Symbol::new(&e, "transfer"), from, to.address());
        match to.id() {
            Some(to_muxed_id) => emit(&e, topics, MuxedTransfer { amount, to_muxed_id }),
            None => emit(&e, topics, amount),
        }
    }

    pub fn mark(e: Env, holder: Address, is_on: bool) {
        require_admin(&e);
        e.storage().persistent().set(&bar_key(&holder), &is_on);
    }

    pub fn refresh(e: Env, code: BytesN<32>) {
        require_admin(&e);
        e.deployer().update_current_contract_wasm(code);
    }
}
