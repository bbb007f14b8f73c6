// Two plain calls to each function, which show what a deployment lets through and whom it calls.
import { ArgumentError } from '../../contract/arguments.js';
import { isCallable } from '../../contract/interface.js';
import { assetsOf } from '../../execute/plan.js';
import type { World } from '../../execute/world.js';
import type { Clock } from '../../ledger/ledger.js';
import { describeHostError, type CallResult } from '../../model/call.js';
import type { Argument } from '../../model/config.js';
import { fits, isIntegerType } from '../../model/value-type.js';
import { generateArguments, type Choices } from '../../values/generate.js';
import { isAuthority, isInert } from '../candidates.js';
import { MAX_WIDTH, undeclared } from '../styles.js';
import { HOLDER, RECIPIENT } from '../trial.js';
import { nameAt, soundsLikeAToken } from './names.js';
import { isDate, numbersFor } from './numbers.js';

/** By function. The first call is a stranger's, and any second the admin's. */
export type Probes = ReadonlyMap<string, CallResult[]>;

interface Manner {
  caller: string;
  amount: bigint;
  /** For an id or a count. */
  small: bigint;
}

const MANNERS: readonly Manner[] = [
  { caller: `$${HOLDER}`, amount: 1000n, small: 1n },
  { caller: '$admin', amount: 100_000_000n, small: 0n },
];

/** The world has the holder and the recipient in it. */
export async function probe(world: World): Promise<Probes> {
  const { functions, types } = world.setup.target.interface;
  const now = await world.ledger.clock();
  const probes = new Map<string, CallResult[]>();
  for (const { name, args: parameters } of functions.values()) {
    if (!isCallable(name)) continue;
    const results: CallResult[] = [];
    for (const manner of isInert(world.setup, name) ? MANNERS.slice(0, 1) : MANNERS) {
      const args = generateArguments(parameters, types, plainChoices(world, manner, now));
      try {
        results.push(await world.ledger.read(world.resolve({ call: name, args })));
      } catch (error) {
        if (!(error instanceof ArgumentError)) throw error;
      }
    }
    probes.set(name, results);
  }
  return probes;
}

function plainChoices(world: World, { caller, amount, small }: Manner, now: Clock): Choices {
  const assets = assetsOf(world.setup.plan);
  let [tokens, people] = [0, 0];
  const address = (name: string): Argument => {
    if (soundsLikeAToken(name) && assets.length > 0)
      return `$${assets.includes(name) ? name : (assets[tokens++ % assets.length] ?? '')}`;
    return people++ === 0 || isAuthority(name) ? caller : `$${RECIPIENT}`;
  };
  return {
    size: (kind) => (kind === 'option' ? 0 : 1 + Number(small)),
    caseOf: ([first]) => first,
    undeclared,
    scalar(_, { name: type, width = 32 }, place) {
      const name = nameAt(place.path);
      if (isIntegerType(type)) {
        if (isDate(name)) return String(numbersFor(name, type, place, now)[0]);
        if (/(^|_)min|out_id/.test(name)) return String(1n - small);
        const isAmount = /amount/.test(name) || (/128|256/.test(type) && !/(^|_)id$/.test(name));
        return String(isAmount && fits(amount, type) ? amount : small);
      }
      if (type === 'address' || type === 'muxed_address') return address(name);
      if (type === 'bool') return small === 1n;
      if (type === 'string' || type === 'symbol') return 'Probe';
      return type.startsWith('bytes') ? '02'.repeat(Math.min(width, MAX_WIDTH)) : null;
    },
  };
}

export function isAccepted(results: readonly CallResult[] = []): boolean {
  return results.some(({ kind }) => kind === 'returned');
}

/** How many functions are accepted, besides those. */
export function countAccepted(probes: Probes, besides: readonly string[] = []): number {
  return [...probes].filter(([name, results]) => !besides.includes(name) && isAccepted(results))
    .length;
}

/** The contract called an account, or itself. */
export function isMisaddressed(result: CallResult): boolean {
  return (
    result.kind === 'refused' && /not a contract address|re-entry/.test(result.messages[0] ?? '')
  );
}

/** Tells apart the places at which a call can end, as far as the host shows them. */
export function endingOf(result: CallResult): string {
  if (result.kind === 'returned') return 'returned';
  const { error, cause = error, innerCalls } = result;
  return [describeHostError(cause), ...new Set(innerCalls.map(({ name }) => name))].join(' ');
}
