// Finds a collection's mints by what they do, whatever their names and arguments.
import { RefusedStep } from '../../execute/obstacle.js';
import { filled, listedCalls, takes, type Role, type RoleBinding } from '../../execute/plan.js';
import { firstPlanOf, type World } from '../../execute/world.js';
import type { Returned } from '../../model/call.js';
import type { ContractCall } from '../../model/config.js';
import { isInert, isInitializer, isNamedFor, spareFunctions } from '../../setup/candidates.js';
import { HOLDER, RECIPIENT, tryCall, undriven } from '../../setup/trial.js';
import { attempt, methodNamed, readInteger } from '../shared/calls.js';
import { type Trial } from '../shared/search.js';
import { prepareCollection, variablesOf } from './family.js';
import { templatesFor } from './templates.js';
import { learnMinted, tokensOf } from './tokens.js';

const MINTS = /(^|_)(mint|issue)(_|$)/;
const BATCHES = /(^|_)(batch|bulk|many|multi|multiple)(_|$)/;
/** As an id or as an amount. A counter does not start here. */
const TRIAL_NUMBER = 6n;
/** For a collection that mints only a few at once. */
const SMALL_AMOUNT = 2n;

export interface Mints {
  issue: Role;
  batch: Role;
  /** Where the holder has a token, if any mint gave one. */
  world: World;
  /** The holder's plainest calls that were refused. */
  refused: [name: string, RefusedStep][];
}

/** What came of calling one function in each way. */
interface Tried {
  binding?: RoleBinding;
  /** Where that way was taken. */
  world?: World;
  refusal?: RefusedStep;
  /** It emitted an event or asked for a signature, as no getter does. */
  isActive: boolean;
}

/** Whether the number is what the template says. A batch that miscounts has to reach the vectors. */
function isAsStated(
  template: ContractCall,
  number: bigint,
  minted: readonly bigint[],
  credited: bigint,
): boolean {
  if (takes(template, '$id')) return minted.join() === String(number);
  if (!takes(template, '$amount')) return minted.length > 0;
  const isAboutAsMany = (count: bigint): boolean =>
    count === number || (number === TRIAL_NUMBER && [number - 1n, number + 1n].includes(count));
  const isConsecutive = minted.every((id, i) => id === (minted[0] ?? 0n) + BigInt(i));
  return isConsecutive && [BigInt(minted.length), credited].some(isAboutAsMany);
}

/** A mint is public where it takes payment, or asks its recipient alone, or there is nobody in charge whom it could ask. */
function accessOf(
  world: World,
  { asked, innerCalls }: Returned,
): Pick<RoleBinding, 'isPublic' | 'isPaid'> {
  const { constructor_args, after_deploy } = firstPlanOf(world.setup);
  const hasAnAdmin =
    world.setup.target.deployed !== undefined ||
    JSON.stringify([constructor_args, after_deploy]).includes('"$');
  const isPaid = innerCalls.some(({ name }) => /^(transfer|burn)/.test(name));
  const asksItsRecipient =
    asked.length > 0 && asked.every(({ address }) => address === world.addressOf(HOLDER));
  return { isPublic: isPaid || asksItsRecipient || !hasAnAdmin, isPaid };
}

async function holdingOf(world: World): Promise<bigint> {
  return (await readInteger(world, 'balance', [`$${HOLDER}`])) ?? 0n;
}

async function tryEach(base: World, templates: readonly ContractCall[]): Promise<Tried> {
  const tried: Tried = { isActive: false };
  for (const template of templates) {
    const numbers = takes(template, '$amount') ? [TRIAL_NUMBER, SMALL_AMOUNT] : [TRIAL_NUMBER];
    for (const number of numbers) {
      const world = await base.fork();
      const step = filled(template, variablesOf(world, `$${HOLDER}`, String(number)));
      const result = await tryCall(world, step);
      if (result instanceof RefusedStep) tried.refusal ??= result;
      if (!result || result instanceof RefusedStep) continue;
      tried.isActive ||= result.events.length + result.asked.length > 0;
      await learnMinted(world, world.resolve(step), result);
      const credited = (await holdingOf(world)) - (await holdingOf(base));
      if (isAsStated(template, number, tokensOf(world).minted, credited))
        return { ...tried, binding: { template, ...accessOf(world, result) }, world };
      break;
    }
  }
  return tried;
}

export const findMints: Trial<Mints> = async (base, refusals) => {
  const { setup } = base;
  await prepareCollection(base, [{ name: HOLDER }, { name: RECIPIENT }]);
  const mints: Mints = {
    issue: { bindings: [], unreached: [] },
    batch: { bindings: [], unreached: [] },
    world: base,
    refused: [],
  };
  const stated = listedCalls(setup.plan.issue);
  const functions = spareFunctions(setup)
    .filter(({ name }) => !isInitializer(name))
    .filter(({ name }) => !isInert(setup, name) || isNamedFor(MINTS, name))
    .sort((a, b) => Number(b.name === 'mint') - Number(a.name === 'mint'));
  for (const declared of functions) {
    const { name } = declared;
    const own = stated.filter(({ call }) => call === name);
    const templates = [...own, ...templatesFor(base, declared)];
    const { binding, world, refusal, isActive } = await tryEach(base, templates);
    const isBatch = binding !== undefined && takes(binding.template, '$amount');
    if (binding) mints[isBatch ? 'batch' : 'issue'].bindings.push(binding);
    if (world && tokensOf(world).minted.length > 0) mints.world = world;
    // One that is named a batch, and takes no amount but one, has not been seen to work.
    const isMissed = binding
      ? !isBatch && refusal !== undefined && BATCHES.test(name) && !takes(binding.template, '$id')
      : own.length > 0 ||
        (isNamedFor(MINTS, name) && templates.length > 0 && (isActive || !isInert(setup, name)));
    if (!isMissed) continue;
    mints.issue.unreached.push(
      refusal || !isActive
        ? undriven('issue', name, refusal)
        : { name, reason: `${name} is accepted, and gives no token that owner_of knows` },
    );
    if (refusal) refusals.push(refusal);
  }
  return tokensOf(mints.world).ids.length > 0
    ? { ...mints, refused: await refusedToAHolder(mints.world) }
    : undefined;
};

async function refusedToAHolder(world: World): Promise<Mints['refused']> {
  const [id] = tokensOf(world).minted;
  const calls = { transfer: [`$${HOLDER}`, `$${RECIPIENT}`], burn: [`$${HOLDER}`] };
  const refused: Mints['refused'] = [];
  for (const [name, parties] of Object.entries(calls)) {
    if (id === undefined || !methodNamed(world, name)) continue;
    const result = await attempt(await world.fork(), name, [...parties, id]);
    if (result instanceof RefusedStep) refused.push([name, result]);
  }
  return refused;
}
