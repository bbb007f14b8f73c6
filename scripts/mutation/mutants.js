// Cuts one authorization, event or storage write at a time out of a compiled contract.
import { listingOf } from './listing.js';

/** Host functions, by the module and name that soroban-env-common's env.json gives them. */
const HOST_EFFECTS = {
  'a.0': 'authorization', // require_auth
  'a._': 'authorization', // require_auth_for_args
  'x.1': 'event', // contract_event
  'l._': 'write', // put_contract_data
  'l.2': 'write', // del_contract_data
  'l.7': 'lifetime', // extend_contract_data_ttl
  'l.f': 'lifetime', // extend_contract_data_ttl_v2
};
export const EFFECTS = [...new Set(Object.values(HOST_EFFECTS))];

const TOKEN_FUNCTIONS = [
  'allowance',
  'approve',
  'balance',
  'burn',
  'burn_from',
  'decimals',
  'mint',
  'name',
  'symbol',
  'transfer',
  'transfer_from',
];

/** What a host function that returns nothing gives. */
const VOID = 'i64.const 2';

/**
 * `approve` touches an allowance and no balance. A balance is persistent, and so is restored when
 * its lifetime is over: extending it saves a fee, which the interface does not show.
 */
function onlyKeepsABalanceAlive(effects, reachedBy) {
  return effects.every((effect) => effect === 'lifetime') && !reachedBy.includes('approve');
}

/**
 * A mutant drops one call: to a host function with an effect, or to a function that leads to one
 * and returns nothing. The compiler shares wrappers, so only the latter cuts one method's effect.
 */
export function mutantsOf(wasm, isJudged = (name) => TOKEN_FUNCTIONS.includes(name)) {
  const { lines, functions, exports, closureOf, assemble } = listingOf(wasm);
  const entries = exports.map(({ name, index }) => ({ name, reach: closureOf(index) }));

  function mutantAt(caller, { at, callee }) {
    const { arity, returns, imported } = functions[callee];
    const beneath = [...closureOf(callee)].map((index) => HOST_EFFECTS[functions[index].imported]);
    const effects = EFFECTS.filter((effect) => beneath.includes(effect));
    const reachedBy = entries.filter(({ reach }) => reach.has(caller)).map(({ name }) => name);
    if (effects.length === 0 || (returns && !imported)) return [];
    if (onlyKeepsABalanceAlive(effects, reachedBy)) return [];
    const cut = `${'drop '.repeat(arity)}${returns ? VOID : ''}`;
    return {
      name: `${effects.join(' and ')} at line ${at + 1}, in function ${caller}`,
      effects,
      /** The exports from which a chain of calls leads here. */
      reachedBy,
      isReachable: reachedBy.some(isJudged),
      build: () => assemble(lines.with(at, lines[at].replace(/call \d+/, cut))),
    };
  }

  return {
    mutants: functions.flatMap(({ calls }, caller) =>
      calls.flatMap((call) => mutantAt(caller, call)),
    ),
    unchanged: () => assemble(lines),
  };
}
