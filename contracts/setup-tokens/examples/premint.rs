//! The whole supply goes to one holder at deployment.
#![no_std]

setup_tokens::token!();

impl Books for Token {}

#[contractimpl]
impl Token {
    pub fn __constructor(e: Env, holder: Address) {
        Token::issue(&e, holder, 21_000_000_000_000);
    }
}
