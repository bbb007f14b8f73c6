//! All of its members sign, and come as a list.
#![no_std]

use soroban_sdk::{Address, BytesN, Env, Vec, contract, contractimpl, contracttype};
use upgrade_contracts::{Change::QuorumRenamed, ensure};

#[contracttype]
enum Key {
    Members,
    Quorum,
    Threshold,
    Motto,
}

fn quorum_key() -> Key {
    QuorumRenamed.choose(Key::Threshold, Key::Quorum)
}

fn require_quorum(e: &Env, signers: Vec<Address>) {
    let mut absent: Vec<Address> = e.storage().instance().get(&Key::Members).unwrap();
    ensure(e, signers.len() >= e.storage().instance().get(&quorum_key()).unwrap_or(1));
    for signer in signers {
        absent.remove(absent.first_index_of(&signer).unwrap());
        signer.require_auth();
    }
}

#[contract]
pub struct Council;

#[contractimpl]
impl Council {
    pub fn __constructor(e: Env, members: Vec<Address>) {
        ensure(&e, members.len() >= 2);
        e.storage().instance().set(&quorum_key(), &members.len());
        e.storage().instance().set(&Key::Members, &members);
    }

    pub fn decree(e: Env, signers: Vec<Address>, motto: u32) {
        require_quorum(&e, signers);
        e.storage().instance().set(&Key::Motto, &motto);
    }

    pub fn refresh(e: Env, signers: Vec<Address>, code: BytesN<32>) {
        require_quorum(&e, signers);
        e.deployer().update_current_contract_wasm(code);
    }
}
