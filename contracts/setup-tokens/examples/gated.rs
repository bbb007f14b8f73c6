//! Minting takes a role, and holding takes a place on an allow-list.
#![no_std]

setup_tokens::token!();

fn is_member(e: &Env, list: Symbol, id: &Address) -> bool {
    e.storage().persistent().has(&Key::Member(list, id.clone()))
}

impl Books for Token {
    fn check_transfer(e: &Env, from: &Address, to: &Address, amount: i128) {
        require(e, amount >= 0, Error::Refused);
        for party in [from, to] {
            let is_listed = is_member(e, Symbol::new(e, "listed"), party);
            require(e, is_listed, Error::NotOnTheList);
        }
    }
}

#[contractimpl]
impl Token {
    pub fn __constructor(e: Env, admin: Address) {
        set_admin_once(&e, &admin);
    }

    pub fn grant_role(e: Env, account: Address, role: Symbol) {
        require_admin(&e);
        e.storage().persistent().set(&Key::Member(role, account), &());
    }

    pub fn allow_user(e: Env, user: Address) {
        Self::grant_role(e.clone(), user, Symbol::new(&e, "listed"));
    }

    pub fn mint(e: Env, caller: Address, to: Address, amount: i128) {
        caller.require_auth();
        let is_minter = is_member(&e, Symbol::new(&e, "minter"), &caller);
        require(&e, is_minter, Error::Refused);
        Token::issue(&e, to, amount);
    }
}
