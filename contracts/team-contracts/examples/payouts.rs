//! Three roles, and members who may claim once a day. It is no token.
#![no_std]

use soroban_sdk::{Address, Env, Symbol, contract, contractimpl, contracttype, token::TokenClient};
use team_contracts::{has_fault, set_fault};

const DAY: u64 = 86_400;

#[contracttype]
enum Key {
    Admin,
    Operator,
    Auditor,
    Asset,
    Limit,
    Banned(Address),
    Last(Address),
}

fn party(e: &Env, key: Key) -> Address {
    e.storage().instance().get(&key).unwrap()
}

#[contract]
pub struct Payouts;

#[contractimpl]
impl Payouts {
    pub fn __constructor(
        e: Env,
        admin: Address,
        operator: Address,
        auditor: Address,
        asset: Address,
        fault: Symbol,
    ) {
        e.storage().instance().set(&Key::Admin, &admin);
        e.storage().instance().set(&Key::Operator, &operator);
        e.storage().instance().set(&Key::Auditor, &auditor);
        e.storage().instance().set(&Key::Asset, &asset);
        set_fault(&e, &fault);
    }

    pub fn operator(e: Env) -> Address {
        party(&e, Key::Operator)
    }

    pub fn set_admin(e: Env, new_admin: Address) {
        party(&e, Key::Admin).require_auth();
        e.storage().instance().set(&Key::Admin, &new_admin);
    }

    pub fn set_limit(e: Env, limit: i128) {
        let is_wrong = has_fault(&e, "limit_asks_auditor");
        party(&e, if is_wrong { Key::Auditor } else { Key::Operator }).require_auth();
        e.storage().instance().set(&Key::Limit, &limit);
    }

    pub fn top_up(e: Env, from: Address, amount: i128) {
        if !has_fault(&e, "only_the_asset_asks") {
            from.require_auth();
        }
        let asset = TokenClient::new(&e, &party(&e, Key::Asset));
        asset.transfer(&from, e.current_contract_address(), &amount);
    }

    pub fn ban(e: Env, member: Address) {
        party(&e, Key::Admin).require_auth();
        let key = Key::Banned(member);
        assert!(!e.storage().instance().has(&key));
        e.storage().instance().set(&key, &true);
    }

    pub fn unban(e: Env, member: Address) {
        if has_fault(&e, "member_unbans") {
            member.require_auth();
        } else {
            party(&e, Key::Admin).require_auth();
        }
        e.storage().instance().remove(&Key::Banned(member));
    }

    pub fn last_claim(e: Env, member: Address) -> u64 {
        e.storage().instance().get(&Key::Last(member)).unwrap_or(0)
    }

    pub fn claim(e: Env, member: Address) {
        member.require_auth();
        let now = e.ledger().timestamp();
        let wait = DAY - u64::from(has_fault(&e, "claims_a_second_early"));
        assert!(now >= Self::last_claim(e.clone(), member.clone()) + wait);
        e.storage().instance().set(&Key::Last(member), &now);
    }
}
