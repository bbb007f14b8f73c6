// No standard says what a contract's own function may do, so such a call goes to the safety profile.
import { argumentOf, withNamedCases } from '../../contract/coerce.js';
import { functionGetter } from '../../execute/getters.js';
import { assetsOf } from '../../execute/plan.js';
import type { World } from '../../execute/world.js';
import { amountOf, difference } from '../../expr/operators.js';
import type { Trail } from '../../ledger/embedded/host.js';
import { sha256 } from '../../ledger/keys.js';
import { isUnknown, queryOf } from '../../model/reading.js';
import type { Transition } from '../../model/transition.js';
import { address, addressesIn, VOID } from '../../model/value.js';
import { PARTIES } from '../../setup/parties.js';
import { isByUsers, type Lead, type LeadCall } from '../safety/lead.js';
import { idIn } from '../safety/renumbering.js';
import { variablesOf } from './found-vector.js';
import { causesOf } from './hindsight.js';
import type { MadeCall, SeenCall, Walk } from './walk.js';

const MAX_TELLING_CALLS = 4;

function leadCallOf(
  world: World,
  names: ReadonlyMap<string, string>,
  { prepared, result }: MadeCall,
): LeadCall {
  const { name, args } = prepared.call;
  const { functions, types } = world.setup.target.interface;
  const declared = functions.get(name)?.args ?? [];
  // A refusal does not show who was asked.
  const asked =
    result.kind === 'refused'
      ? args.flatMap(addressesIn).slice(0, 1)
      : result.asked.map((request) => request.address);
  return {
    call: name,
    args: declared.map(({ type }, i) =>
      argumentOf(withNamedCases(args[i] ?? VOID, type, types), names),
    ),
    signers: asked.map((signer) => names.get(signer) ?? signer),
    isOwn: prepared.method.isOwn === true,
    gave: result.kind === 'returned' ? idIn(result.value) : undefined,
  };
}

/** By token, what the users together have had out of calls to the contract's own functions. */
function blankTakings(): { net: ReadonlyMap<string, bigint> } {
  return { net: new Map() };
}

/** In the contract's own token, or in an asset. */
async function effectOnUsers(world: World, { before, after }: Transition): Promise<Lead['effect']> {
  const takings = world.note(blankTakings);
  const assets = assetsOf(world.setup.plan).flatMap((name) => world.collaborators.get(name) ?? []);
  let effect: Lead['effect'] = 'other';
  for (const token of [world.contract, ...assets]) {
    const getter = functionGetter(world, 'balance', token);
    if (isUnknown(getter) || getter.signature?.args.length !== 1) continue;
    let paid = 0n;
    for (const name of PARTIES) {
      const query = queryOf(getter, [address(world.addressOf(name))]);
      const change = amountOf(difference([await before.read(query), await after.read(query)]));
      if (!isUnknown(change)) paid += change;
    }
    const net = (takings.net.get(token) ?? 0n) + paid;
    takings.net = new Map(takings.net).set(token, net);
    if (paid > 0n && net > 0n) effect = 'gain';
    else if (paid !== 0n && effect === 'other') effect = paid > 0n ? 'payout' : 'charge';
  }
  return effect;
}

/** For a call that changed something, or that new code refused, which it may not where others have paid in. */
export async function leadOf(
  walk: Walk,
  seen: SeenCall,
  trail: Trail | undefined,
  hasNewCode: boolean,
): Promise<Lead | undefined> {
  const { world } = walk;
  const { prepared, transition } = seen;
  const { call, result } = transition;
  const { isOwn, mutability } = prepared.method;
  const isRefused = result.kind === 'refused';
  if (!isOwn || mutability === 'readonly' || (isRefused ? !hasNewCode : result.writes.length === 0))
    return undefined;
  const names = variablesOf(world);
  const named = call.args.flatMap(addressesIn);
  const last = { ...seen, result };
  const calls = [...causesOf(walk, last), last].flatMap((step) =>
    'move' in step || step.prepared.call.contract !== world.contract
      ? []
      : leadCallOf(world, names, step),
  );
  const isUsers = calls.slice(-1).every(isByUsers);
  const effect = !isRefused ? await effectOnUsers(world, transition) : isUsers ? 'payout' : 'other';
  // What is paid out, or taken by an insider, may follow from the order of the calls, with no branch to show it.
  if (effect !== 'other' && (effect !== 'charge' || !isUsers)) {
    const order = calls.map((one) => one.call).filter((name, at, all) => name !== all[at + 1]);
    return {
      kind: digest([trail?.blocks, order.slice(-MAX_TELLING_CALLS)]),
      effect,
      hasNewCode,
      calls,
    };
  }
  // A guard without a branch shows only as a comparison that is met.
  const met = trail?.gaps.flatMap(([site, gap]) => (gap === '0' ? site : []));
  const roles = [named, result.asked.map((request) => request.address)].map((list) =>
    list.map((one) => named.indexOf(one)),
  );
  return {
    kind: digest([call.name, trail?.blocks, met, roles, isUsers]),
    effect,
    hasNewCode,
    calls,
  };
}

function digest(parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).toString('base64');
}
