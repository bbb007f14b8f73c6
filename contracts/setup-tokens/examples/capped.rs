//! A mint under a cap that the constructor takes.
#![no_std]

setup_tokens::token!();

impl Books for Token {}

#[contractimpl]
impl Token {
    pub fn __constructor(e: Env, admin: Address, cap: i128) {
        set_admin_once(&e, &admin);
        e.storage().instance().set(&Symbol::new(&e, "cap"), &cap);
    }

    pub fn mint(e: Env, to: Address, amount: i128) {
        require_admin(&e);
        Token::issue(&e, to, amount);
        let cap: i128 = e.storage().instance().get(&Symbol::new(&e, "cap")).unwrap();
        require(&e, supply(&e) <= cap, Error::OverTheCap);
    }
}
