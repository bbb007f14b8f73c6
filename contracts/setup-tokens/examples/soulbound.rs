//! Every transfer is refused.
#![no_std]

setup_tokens::token!();

impl Books for Token {
    fn check_transfer(e: &Env, _from: &Address, _to: &Address, _amount: i128) {
        require(e, false, Error::NotTransferable);
    }
}
