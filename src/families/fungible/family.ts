import { tokenMethodsIn } from '../../corpus/token-methods.js';
import type { ContractFamily } from '../../execute/world.js';
import { approvedExpiryOf, noteApproval, requireLasting, withExpiries } from './allowance.js';
import { arrangementOf } from './arrangement.js';
import { notePremint } from './balances.js';
import { callInRole, type TokenBinding } from './binding.js';
import { keepingAccounts, performFreeStep } from './free-step.js';
import { fund } from './funding.js';
import { baselineOf, ownSetsOf, tokenReadingsOf } from './readings.js';
import { describes } from './role-checks.js';
import { fitInputs } from './role-inputs.js';
import { FUNDED_STARTS } from './starts.js';
import { tokenStateOf } from './state.js';
import { writtenStateDoubt } from './written-state.js';

export const FUNGIBLE: ContractFamily = {
  onDeployed: notePremint,
  credit: async (world, holder, amount) => {
    const { fund: funding } = world.setup.plan;
    return funding !== undefined && (await fund(world, funding, holder, amount));
  },
  arrangementOf,
  withLedgers: withExpiries,
  callsBehind: ({ allowances = [] }) => allowances.map(() => 'approve'),
  startsOf: ({ methods }) => (tokenMethodsIn(methods).balance ? FUNDED_STARTS : []),

  performFreeStep,
  keepingAccounts,
  onAccepted(world, method, call, { writes }) {
    const state = tokenStateOf(world);
    if (call.name === tokenMethodsIn(world.setup.profile.methods).approve?.name)
      noteApproval(world, call);
    // Any other function may have moved an expiry, which then has to be measured.
    else if (method.isOwn && writes.length > 0) state.approved = new Map();
    if (method.found_by_setup === 'mint') state.isSupplyUnset = false;
  },
  beforeAdvance: requireLasting,

  fitInputs,
  callInRole,
  freedomInRole(world, { found_by_setup: role, requirement, name }) {
    if (role === 'supply')
      return tokenStateOf(world).isSupplyUnset
        ? 'the supply is unset until something is issued'
        : undefined;
    // No standard says when a function that it does not name must succeed.
    return requirement === 'optional' ? `the contract may refuse a ${name}` : undefined;
  },
  unitsOf: (binding?: TokenBinding) => ({ unit: binding?.unit ?? 1n, sample: binding?.sample }),
  describes,

  readingsOf: tokenReadingsOf,
  foundOf: () => ({}),
  ownSetsOf,
  baselineOf,
  statedExpiryOf: approvedExpiryOf,
  doubtOf: writtenStateDoubt,
};
