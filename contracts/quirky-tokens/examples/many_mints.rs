//! A mint in five forms, and two initializers beside a constructor.
#![no_std]

use quirky_tokens::*;
use setup_tokens::emit;
use soroban_sdk::{Address, Env, Vec, contract, contractimpl, symbol_short};

#[contract]
pub struct ManyMints;

#[contractimpl]
impl ManyMints {
    pub fn __constructor(e: Env, admin: Address) {
        set_admin_once(&e, &admin);
    }

    pub fn initialize(e: Env, admin: Address) {
        initialize_once(&e, symbol_short!("ready"), &admin, Quirk::InitializeOpen);
    }

    pub fn init_fees(e: Env, admin: Address) {
        initialize_once(&e, symbol_short!("fees"), &admin, Quirk::InitFeesOpen);
    }

    pub fn mint(e: Env, to: Address, amount: i128) {
        require_admin(&e);
        issue(&e, to, amount);
    }

    pub fn mint_to(e: Env, caller: Address, to: Address, amount: i128) {
        caller.require_auth();
        refuse_if(&e, caller != admin(&e) && !Quirk::SecondMintOpen.is_on());
        issue(&e, to, amount);
    }

    pub fn mint_as(e: Env, to: Address, amount: i128, minter: Option<Address>) {
        if minter.is_none() || !Quirk::NamedMinterUnsigned.is_on() {
            require_admin(&e);
        }
        refuse_if(&e, minter.is_some_and(|minter| minter != admin(&e)));
        issue(&e, to, amount);
    }

    pub fn mint_batch(e: Env, recipients: Vec<Address>, amounts: Vec<i128>) {
        require_admin(&e);
        refuse_if(&e, recipients.len() != amounts.len());
        for (index, (to, amount)) in (0..).zip(recipients.iter().zip(amounts)) {
            if recipients.last_index_of(&to) == Some(index) || !Quirk::BatchLosesRepeat.is_on() {
                issue(&e, to, amount);
            }
        }
    }

    pub fn mint_u128(e: Env, to: Address, amount: u128) {
        require_admin(&e);
        let amount = amount as i128;
        refuse_if(&e, amount < 0 && !Quirk::MintCastsAmount.is_on());
        adjust(&e, &to, amount);
        emit(&e, (symbol_short!("mint"), to), amount);
    }
}
