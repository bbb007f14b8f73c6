//! What an entry or an exit leaves to the treasury.

use soroban_sdk::{Env, I256};

use crate::{
    choice::Choice,
    fault::Fault,
    rate::{Rounding, scale},
};

#[derive(Clone, Copy)]
pub struct Fee {
    percent: i128,
}

impl Fee {
    pub fn on_entry() -> Self {
        Self::charged_if(Choice::EntryFee.is_on() || Fault::PreviewOmitsEntryFee.is_on())
    }

    pub fn on_exit() -> Self {
        Self::charged_if(Choice::ExitFee.is_on() || Fault::PreviewOmitsExitFee.is_on())
    }

    pub fn unless(self, fault: Fault) -> Self {
        if fault.is_on() { Self::charged_if(false) } else { self }
    }

    /// What is left of `gross` after the fee.
    pub fn net(self, env: &Env, gross: i128) -> Option<i128> {
        self.apply(env, gross, 100 - self.percent, 100, Rounding::Down)
    }

    /// The least amount that leaves `net` after the fee.
    pub fn gross(self, env: &Env, net: i128) -> Option<i128> {
        self.apply(env, net, 100, 100 - self.percent, Rounding::Up)
    }

    fn charged_if(charged: bool) -> Self {
        Self { percent: charged.into() }
    }

    fn apply(
        self,
        env: &Env,
        amount: i128,
        times: i128,
        over: i128,
        rounding: Rounding,
    ) -> Option<i128> {
        if self.percent == 0 {
            return Some(amount);
        }
        scale(env, amount, &I256::from_i128(env, times), &I256::from_i128(env, over), rounding)
    }
}
