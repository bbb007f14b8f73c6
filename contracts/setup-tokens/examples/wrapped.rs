//! The initializer reads another token, and each transfer asks a compliance contract.
#![no_std]

setup_tokens::token!();

impl Books for Token {
    fn check_transfer(e: &Env, from: &Address, to: &Address, amount: i128) {
        let stored = e.storage().instance().get(&Symbol::new(e, "compliance"));
        let (compliance, leaves_sign_to_it): (Address, bool) = stored.unwrap();
        require(e, leaves_sign_to_it || amount >= 0, Error::Refused);
        let args = soroban_sdk::IntoVal::into_val(&(from.clone(), to.clone(), amount), e);
        let agrees = e.invoke_contract(&compliance, &Symbol::new(e, "can_transfer"), args);
        require(e, agrees, Error::NotOnTheList);
    }
}

#[contractimpl]
impl Token {
    pub fn initialize(e: Env, admin: Address, base: Address, compliance: Address, lax: bool) {
        set_admin_once(&e, &admin);
        let decimals = soroban_sdk::token::Client::new(&e, &base).decimals();
        require(&e, decimals == 7, Error::Refused);
        let key = Symbol::new(&e, "compliance");
        e.storage().instance().set(&key, &(compliance, lax));
    }

    pub fn mint(e: Env, to: Address, amount: i128) {
        require_admin(&e);
        Token::issue(&e, to, amount);
    }
}
