//! Storage that lasts, or that lapses under a fault.

use crate::{Fault, LEDGERS_IN_A_DAY};
use soroban_sdk::{Env, IntoVal, TryFromVal, Val};

/// Long enough that only a check which lets time pass sees an entry lapse.
const LIFETIME: u32 = 30 * LEDGERS_IN_A_DAY;

/// Persistent storage, or temporary storage while this fault is on.
pub struct Shelf(pub Fault);

impl Shelf {
    pub fn get<V: TryFromVal<Env, Val>>(&self, e: &Env, key: &impl IntoVal<Env, Val>) -> Option<V> {
        if self.0.is_on() {
            e.storage().temporary().get(key)
        } else {
            e.storage().persistent().get(key)
        }
    }

    pub fn set(&self, e: &Env, key: &impl IntoVal<Env, Val>, value: &impl IntoVal<Env, Val>) {
        if self.0.is_on() {
            e.storage().temporary().set(key, value);
            e.storage().temporary().extend_ttl(key, LIFETIME, LIFETIME);
        } else {
            e.storage().persistent().set(key, value);
        }
    }
}
