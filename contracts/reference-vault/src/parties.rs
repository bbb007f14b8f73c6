//! Who takes part in an entry or an exit, and who signs for it.

use soroban_sdk::{Address, Env, IntoVal};

use crate::{choice::Choice, fault::Fault};

pub struct Parties {
    pub receiver: Address,
    /// The payer of an entry, or the owner of the shares in an exit.
    pub source: Address,
    pub operator: Address,
}

impl Parties {
    pub fn authorize_entry(&self, env: &Env, amount: i128) {
        if Fault::EntryAuthOmitsReceiver.is_on() {
            self.ask_without_receiver(env, amount);
        } else if Fault::EntryNoAuth.is_off() {
            self.operator.require_auth();
        }
        self.ask_receiver();
    }

    pub fn authorize_exit(&self, env: &Env, amount: i128) {
        if Fault::ExitAuthOmitsReceiver.is_on() {
            self.ask_without_receiver(env, amount);
        } else if Fault::ExitAuthOmitsAmount.is_on() {
            let args = (self.receiver.clone(), self.source.clone());
            self.operator.require_auth_for_args(args.into_val(env));
        } else if Fault::ExitNoAuth.is_off() {
            self.operator.require_auth();
        }
        self.ask_receiver();
    }

    fn ask_without_receiver(&self, env: &Env, amount: i128) {
        self.operator.require_auth_for_args((amount, self.source.clone()).into_val(env));
    }

    fn ask_receiver(&self) {
        // Asking one address twice would take two signatures.
        if Choice::ReceiverSigns.is_on() && self.receiver != self.operator {
            self.receiver.require_auth();
        }
    }
}
