//! The host's own prices, under limits of the caller's choosing.

use crate::limits::Limits;
use crate::snapshot::internal;
use soroban_env_host::budget::Budget;
use soroban_env_host::xdr::{
    ContractCostParamEntry, ContractCostParams, ContractCostType, ExtensionPoint,
};
use soroban_env_host::HostError;

#[derive(Clone)]
pub struct CostModel {
    cpu: ContractCostParams,
    memory: ContractCostParams,
}

impl CostModel {
    /// The default budget's limits cannot be changed, and only its debug table shows its prices:
    /// a row for each cost type, which ends with the two terms for cpu and the two for memory.
    pub fn of_the_host() -> Result<Self, HostError> {
        let table = format!("{:?}", Budget::default());
        let mut rows = table.lines().map(str::split_whitespace);
        let (mut cpu, mut memory) = (Vec::new(), Vec::new());
        for name in ContractCostType::VARIANTS_STR {
            let row = rows.find(|row| row.clone().next() == Some(name));
            let terms = row.into_iter().flatten().rev().take(4).map(str::parse);
            let terms: Vec<i64> = terms.collect::<Result<_, _>>().map_err(internal)?;
            let [memory_linear, memory_constant, cpu_linear, cpu_constant] = terms[..] else {
                return Err(internal(name));
            };
            cpu.push(price(cpu_constant, cpu_linear));
            memory.push(price(memory_constant, memory_linear));
        }
        Ok(Self {
            cpu: cpu.try_into().map_err(internal)?,
            memory: memory.try_into().map_err(internal)?,
        })
    }

    /// The shadow budget pays for work that is no part of the transaction, such as diagnostics.
    pub fn budget(&self, limits: &Limits, shadow_factor: u64) -> Result<Budget, HostError> {
        Budget::try_from_configs_with_shadow_limits(
            limits.instructions,
            limits.memory_bytes,
            limits.instructions.saturating_mul(shadow_factor),
            limits.memory_bytes.saturating_mul(shadow_factor),
            self.cpu.clone(),
            self.memory.clone(),
        )
    }
}

pub fn unmetered() -> Result<Budget, HostError> {
    let free = ContractCostParams::default;
    Budget::try_from_configs(u64::MAX, u64::MAX, free(), free())
}

fn price(const_term: i64, linear_term: i64) -> ContractCostParamEntry {
    ContractCostParamEntry {
        ext: ExtensionPoint::V0,
        const_term,
        linear_term,
    }
}
