//! A constructor that cannot be guessed, and beside a guarded mint an unguarded one.
#![no_std]

setup_tokens::token!();

impl Books for Token {}

#[contractimpl]
impl Token {
    pub fn __constructor(e: Env, admin: Address, password: u32) {
        require(&e, password == 4242, Error::WrongPassword);
        set_admin_once(&e, &admin);
    }

    pub fn mint(e: Env, to: Address, amount: i128) {
        require_admin(&e);
        Token::issue(&e, to, amount);
    }

    pub fn top_up(e: Env, to: Address, amount: i128) {
        Token::issue(&e, to, amount);
    }
}
