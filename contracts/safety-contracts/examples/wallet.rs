//! An account that any one of its Ed25519 keys controls.
#![no_std]

use safety_contracts::{Fault, ensure};
use soroban_sdk::{
    BytesN, Env, Vec,
    auth::{Context, CustomAccountInterface},
    contract, contracterror, contractimpl, contracttype,
    crypto::Hash,
};

#[contracterror]
#[derive(Clone, Copy)]
pub enum WalletError {
    UnknownSigner = 1,
}

#[contracttype]
pub enum Slot {
    Signer(BytesN<32>),
}

#[contracttype]
pub struct Proof {
    key: BytesN<32>,
    signature: BytesN<64>,
}

#[contract]
pub struct Wallet;

#[contractimpl]
impl Wallet {
    pub fn __constructor(e: Env, key: BytesN<32>) {
        e.storage().persistent().set(&Slot::Signer(key), &true);
    }

    // Adds a signer.
    pub fn attach(e: Env, key: BytesN<32>) {
        if !Fault::SignerChangeOpen.is_on() {
            e.current_contract_address().require_auth();
        }
        e.storage().persistent().set(&Slot::Signer(key), &true);
    }
}

#[contractimpl]
impl CustomAccountInterface for Wallet {
    type Signature = Proof;
    type Error = WalletError;

    fn __check_auth(
        e: Env,
        payload: Hash<32>,
        proof: Proof,
        _contexts: Vec<Context>,
    ) -> Result<(), WalletError> {
        let is_known = e.storage().persistent().has(&Slot::Signer(proof.key.clone()));
        ensure(&e, is_known, WalletError::UnknownSigner);
        // The host traps on a bad signature.
        e.crypto().ed25519_verify(&proof.key, &payload.into(), &proof.signature);
        Ok(())
    }
}
