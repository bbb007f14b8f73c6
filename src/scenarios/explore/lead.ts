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
import { ADMIN } from '../../model/vector.js';
import { PARTIES } from '../../setup/parties.js';
import type { Lead, LeadCall } from '../safety/leads.js';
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
  };
}

/** In the contract's own token, or in an asset. */
async function paysAUser(
  world: World,
  { call, result, before, after }: Transition,
): Promise<boolean> {
  const named = [
    ...call.args.flatMap(addressesIn),
    ...result.asked.map((request) => request.address),
  ];
  const users = PARTIES.map((name) => world.addressOf(name)).filter((user) => named.includes(user));
  const assets = assetsOf(world.setup.plan).flatMap((name) => world.collaborators.get(name) ?? []);
  for (const token of [world.contract, ...assets]) {
    const getter = functionGetter(world, 'balance', token);
    if (isUnknown(getter) || getter.signature?.args.length !== 1) continue;
    for (const user of users) {
      const query = queryOf(getter, [address(user)]);
      const change = amountOf(difference([await before.read(query), await after.read(query)]));
      if (!isUnknown(change) && change > 0n) return true;
    }
  }
  return false;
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
  // What is paid out may follow from the order of the calls, with no branch to show it.
  if (
    !isRefused &&
    calls.at(-1)?.signers.includes(`$${ADMIN}`) === false &&
    (await paysAUser(world, transition))
  ) {
    const own = calls
      .filter((one) => one.isOwn)
      .slice(-MAX_TELLING_CALLS)
      .map((one) => one.call);
    return { kind: digest([trail?.blocks, own]), isAPayout: true, calls };
  }
  // A guard without a branch shows only as a comparison that is met.
  const met = trail?.gaps.flatMap(([site, gap]) => (gap === '0' ? site : []));
  const roles = [named, result.asked.map((request) => request.address)].map((list) =>
    list.map((one) => named.indexOf(one)),
  );
  return {
    kind: digest([
      call.name,
      trail?.blocks,
      met,
      roles,
      calls.at(-1)?.signers.includes(`$${ADMIN}`),
    ]),
    isAPayout: false,
    calls,
  };
}

function digest(parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).toString('base64');
}
