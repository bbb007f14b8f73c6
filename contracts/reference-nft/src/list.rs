//! Enumeration, at a cost that does not depend on a batch's length.
//!
//! A batch is appended as one run. A token that is appended alone, or that fills the place of a
//! removed one, gets entries of its own, and those take precedence over the runs.

use reference_base::storage::persist;
use soroban_sdk::{Address, Env, Vec, contracttype, panic_with_error};

use crate::{error::NftError, fault::Fault, storage::Key};

#[contracttype]
#[derive(Clone)]
pub enum List {
    All,
    Of(Address),
}

/// The index at which it was appended, its first id and its length.
type Run = (u32, u32, u32);

impl List {
    pub fn length(&self, env: &Env) -> u32 {
        env.storage().persistent().get(&Key::Length(self.clone())).unwrap_or(0)
    }

    pub fn get(&self, env: &Env, mut index: u32) -> u32 {
        let length = self.length(env);
        if Fault::IndexPastEndAccepted.is_on() {
            index = index.min(length.saturating_sub(1));
        }
        let id = if index < length { self.id_at(env, index) } else { None };
        id.unwrap_or_else(|| panic_with_error!(env, NftError::IndexOutOfRange))
    }

    pub fn append(&self, env: &Env, first: u32, count: u32) {
        let length = self.length(env);
        if count == 1 {
            self.place(env, first, length);
        } else {
            let mut runs = self.runs(env);
            runs.push_front((length, first, count));
            persist(env, &Key::Runs(self.clone()), &runs);
        }
        persist(env, &Key::Length(self.clone()), &(length + count));
    }

    /// Moves the last token into the place of `id`. Only a fault names an id that is not listed.
    pub fn remove(&self, env: &Env, id: u32) {
        let (Some(index), Some(last)) = (self.index_of(env, id), self.length(env).checked_sub(1))
        else {
            return;
        };
        if index < last
            && let Some(moved) = self.id_at(env, last)
        {
            self.place(env, moved, index);
        }
        env.storage().persistent().remove(&Key::IdAt(self.clone(), last));
        // The index of `id` stays: it is written anew before it is read again.
        persist(env, &Key::Length(self.clone()), &last);
    }

    fn place(&self, env: &Env, id: u32, index: u32) {
        persist(env, &Key::IdAt(self.clone(), index), &id);
        persist(env, &Key::IndexOf(self.clone(), id), &index);
    }

    fn id_at(&self, env: &Env, index: u32) -> Option<u32> {
        env.storage().persistent().get(&Key::IdAt(self.clone(), index)).or_else(|| {
            let (start, first, _) = self.runs(env).iter().find(|(start, ..)| *start <= index)?;
            Some(first + (index - start))
        })
    }

    fn index_of(&self, env: &Env, id: u32) -> Option<u32> {
        env.storage().persistent().get(&Key::IndexOf(self.clone(), id)).or_else(|| {
            let holds_id = |(_, first, count): &Run| (*first..first + count).contains(&id);
            let (start, first, _) = self.runs(env).iter().find(holds_id)?;
            Some(start + (id - first))
        })
    }

    /// Newest first, since a later run may lie over the emptied end of an earlier one.
    fn runs(&self, env: &Env) -> Vec<Run> {
        env.storage().persistent().get(&Key::Runs(self.clone())).unwrap_or_else(|| Vec::new(env))
    }
}
