import { ArgumentError } from '../contract/arguments.js';
import { RefusedStep } from '../execute/obstacle.js';
import type { Unreached } from '../execute/plan.js';
import type { Variables, World } from '../execute/world.js';
import type { Accepted } from '../ledger/ledger.js';
import type { ContractEvent } from '../model/call.js';
import type { ContractCall, SetupConfig } from '../model/config.js';
import { address } from '../model/value.js';
import { lacksCollaborator } from '../properties/refusal.js';
import { addActor } from './deployment.js';

// The small experiments that the search is made of. Each runs on a fork.

export const HOLDER = 'alice';
export const RECIPIENT = 'bob';

export async function withActors(base: World): Promise<World> {
  const world = await base.fork();
  for (const name of [HOLDER, RECIPIENT]) await addActor(world, name, 'account');
  return world;
}

/** Gives the refusal in place of throwing it, and nothing where our guesses do not fit the types. */
export async function tryCall(
  world: World,
  step: ContractCall,
  extra?: Variables,
): Promise<Accepted | RefusedStep | undefined> {
  try {
    return await world.perform(step, extra);
  } catch (error) {
    if (error instanceof RefusedStep) return error;
    if (error instanceof ArgumentError) return undefined;
    throw error;
  }
}

export function wasAccepted(result: Accepted | RefusedStep | undefined): result is Accepted {
  return result !== undefined && !(result instanceof RefusedStep);
}

export function eventsNamed(
  name: string,
  { events }: Accepted,
  { contract }: World,
): ContractEvent[] {
  return events.filter(
    ({ contract: source, topics: [first] }) =>
      source === contract && first?.kind === 'symbol' && first.value === name,
  );
}

/** Whether the call is accepted from a stranger, who signs alone. `named` stands wherever it has the admin. */
export async function acceptsAStranger(
  world: World,
  template: ContractCall,
  named: string = RECIPIENT,
): Promise<boolean | undefined> {
  const stranger = world.addressOf(RECIPIENT);
  try {
    const call = world.resolve(template, { $admin: address(world.addressOf(named)) });
    return (
      (await world.ledger.rehearse(call, { kind: 'only', signers: [stranger] })).kind === 'returned'
    );
  } catch (error) {
    if (error instanceof ArgumentError) return undefined;
    throw error;
  }
}

export function undriven(key: keyof SetupConfig, name: string, refusal?: RefusedStep): Unreached {
  const first =
    key === 'after_deploy' ? '' : ', and `after_deploy:` or `each_actor:` what must come first';
  const cause = refusal?.message ?? 'no arguments that were tried fit its types';
  return {
    name,
    reason: `set-up could not call ${name}: ${cause}; \`${key}:\` in estamora.yaml says how${first}`,
  };
}

export function needsCollaborator(refusals: readonly RefusedStep[]): boolean {
  return refusals.some(({ refusal }) => lacksCollaborator(refusal));
}
