// What the families of vaults, NFTs and feeds have in common: their fixtures are named states.
import { ArgumentError } from '../../contract/arguments.js';
import { Obstacle } from '../../execute/obstacle.js';
import { filled, type RoleBinding } from '../../execute/plan.js';
import type { ContractFamily, World } from '../../execute/world.js';
import type { Call } from '../../model/call.js';
import type { Argument } from '../../model/config.js';
import { unknown, type Unknown } from '../../model/reading.js';
import { address, sameValue, VOID, type Value } from '../../model/value.js';
import { ADMIN, type Actor } from '../../model/vector.js';
import { offerAdmission } from '../../setup/assets.js';
import { emptyStart } from '../../setup/parties.js';
import { HOLDER, RECIPIENT } from '../../setup/trial.js';
import { ownSetsOf } from '../fungible/readings.js';

export interface FamilyParts extends Partial<ContractFamily> {
  /** By the names that the profile declares. */
  states: Partial<Record<string, (world: World) => Promise<void>>>;
  /** Those from which generated calls start, simplest first. */
  starts: string[];
  /** Comes before any state, and in a fixture that names none. */
  prepare?: (world: World, actors: readonly Actor[]) => Promise<void>;
}

/** The call that a binding stands for. Whoever else than the admin claims the authority claims every role. */
export function callOfBinding(
  world: World,
  { template }: RoleBinding,
  by: Value = VOID,
  values: Record<string, Argument> = {},
): Call | Unknown {
  const isAdmin = sameValue(by, address(world.addressOf(ADMIN)));
  const roles = isAdmin ? [] : [ADMIN, ...(world.setup.plan.accounts ?? [])];
  try {
    return world.resolve(
      filled(template, values),
      Object.fromEntries(roles.map((role) => [`$${role}`, by])),
    );
  } catch (error) {
    if (!(error instanceof ArgumentError)) throw error;
    return unknown('not_applicable', `${template.call} cannot take these inputs: ${error.message}`);
  }
}

export function familyOf({ states, starts, prepare, ...own }: FamilyParts): ContractFamily {
  return {
    onDeployed: (world) => offerAdmission(world, world.addressOf(ADMIN)),
    arrangementOf({ actors: listed, state, ledger }) {
      const implied = [HOLDER, RECIPIENT].filter(
        (name) => !listed.some((one) => one.name === name),
      );
      const actors = [...listed, ...implied.map((name): Actor => ({ name, kind: 'account' }))];
      const apply = async (world: World): Promise<void> => {
        await prepare?.(world, actors);
        if (state === undefined) return;
        const reach = Object.hasOwn(states, state) ? states[state] : undefined;
        if (!reach) throw new Obstacle('undecided', `set-up knows no state "${state}"`);
        await reach(world);
      };
      return {
        actors,
        firstLedger: ledger.sequence,
        funding: { key: state, apply },
        rest: { key: [], apply: () => Promise.resolve() },
        describe: ({ setup }) =>
          Promise.resolve([setup.profile.terms.states[state ?? ''] ?? []].flat()),
      };
    },
    withLedgers: (fixtures) => fixtures,
    callsBehind: () => [],
    startsOf: () => starts.map((state) => ({ ...emptyStart(), state })),
    async performFreeStep(world, step) {
      await world.perform(step);
    },
    keepingAccounts: (_world, act) => act(),
    onAccepted: () => undefined,
    beforeAdvance: () => undefined,
    fitInputs: (_world, _method, args) => args,
    callInRole: (world, binding, [by]) => callOfBinding(world, binding, by),
    // No standard says when a function that it does not name must succeed.
    freedomInRole: (_world, { name }) => `the contract may refuse to ${name}`,
    unitsOf: () => ({ unit: 1n }),
    describes: () => true,
    readingsOf: () => ({ sets: new Map(), watched: [] }),
    foundOf: () => ({}),
    ownSetsOf,
    baselineOf: () => undefined,
    statedExpiryOf: () => undefined,
    doubtOf: () => undefined,
    ...own,
  };
}
