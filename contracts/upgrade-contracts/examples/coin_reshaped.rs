//! A successor to `coin` that breaks its callers: `mark` takes a number, and two functions are gone.
#![no_std]

upgrade_contracts::coin!(Key::Supply);

#[contractimpl]
impl Coin {
    pub fn transfer(e: Env, from: Address, to: Address, amount: i128) {
        from.require_auth();
        send(&e, &from, &to, amount);
        emit(&e, (Symbol::new(&e, "transfer"), from, to), amount);
    }

    pub fn mark(e: Env, holder: Address, level: u32) {
        require_admin(&e);
        e.storage().persistent().set(&bar_key(&holder), &(level > 0));
    }
}
