//! The first version, and with a change switched on, a second.
#![no_std]

use soroban_sdk::BytesN;
use upgrade_contracts::ensure;

upgrade_contracts::coin!(SupplyRenamed.choose(Key::Total, Key::Supply));

#[contractimpl]
impl Coin {
    pub fn __constructor(e: Env, admin: Address) {
        construct(&e, &admin);
    }

    pub fn initialize(e: Env, admin: Address) {
        let guard = InitializerGuardRenamed.choose(Key::Started, admin_key());
        ensure(&e, InitializerUnguarded.is_on() || !e.storage().instance().has(&guard));
        construct(&e, &admin);
    }

    pub fn transfer(e: Env, from: Address, to: Address, amount: i128) {
        from.require_auth();
        send(&e, &from, &to, amount);
        emit(&e, (Symbol::new(&e, "transfer"), from, to), amount);
    }

    pub fn mark(e: Env, holder: Address, is_on: bool) {
        require_admin(&e);
        e.storage().persistent().set(&bar_key(&holder), &is_on);
    }

    pub fn refresh(e: Env, code: BytesN<32>) {
        require_admin(&e);
        ensure(
            &e,
            !RefreshTakesAPause.is_on() || e.storage().instance().get(&pause_key()) == Some(true),
        );
        if !RefreshDoesNothing.is_on() {
            e.deployer().update_current_contract_wasm(code);
        }
    }
}
