//! No function creates funds, and every balance is in one map in the instance.
#![no_std]

setup_tokens::token!();

fn balances(e: &Env) -> soroban_sdk::Map<Address, i128> {
    let stored = e.storage().instance().get(&Symbol::new(e, "balances"));
    stored.unwrap_or(soroban_sdk::Map::new(e))
}

impl Books for Token {
    fn read(e: &Env, id: &Address) -> i128 {
        balances(e).get(id.clone()).unwrap_or(0)
    }

    fn write(e: &Env, id: &Address, amount: i128) {
        let mut all = balances(e);
        all.set(id.clone(), amount);
        e.storage().instance().set(&Symbol::new(e, "balances"), &all);
    }
}
