// How a collection comes to hold something: by its own mint, or from what its deployment created.
import { argumentOf } from '../../contract/coerce.js';
import { Obstacle, RefusedStep } from '../../execute/obstacle.js';
import { assetsOf, bindingOf, filled, takes } from '../../execute/plan.js';
import type { World } from '../../execute/world.js';
import type { Argument } from '../../model/config.js';
import { unknown, type Reading } from '../../model/reading.js';
import { integer, integersIn, VOID, type Value } from '../../model/value.js';
import { addActor } from '../../setup/deployment.js';
import { HOLDER, RECIPIENT, tryCall, wasAccepted } from '../../setup/trial.js';
import { giveAsset } from '../shared/assets.js';
import { attempt, inTheWay, methodNamed, perform } from '../shared/calls.js';
import { callOfBinding, familyOf } from '../shared/family.js';
import { freshId, learnBatch, learnMinted, noteIds, ownerOf, tokensOf } from './tokens.js';

const FIRST_IDS = [0n, 1n, 2n, 3n, 4n];
/** Ascending, since one that is too long may take the whole budget. */
const BATCH_SIZES = [3n, 20n, 90n, 1000n, 10_000n, 32_000n, 1_000_000n];
const SHORT_BATCH = 3n;

export function variablesOf(
  world: World,
  to: Argument,
  number: Argument,
): Record<string, Argument> {
  // A mint may want a text that no other token has.
  const $label = `https://example.com/${tokensOf(world).ids.length}`;
  return { $actor: to, $id: number, $amount: number, $label };
}

/** Gives each actor the means to pay for a mint, and notes what the deployment has minted. */
export async function prepareCollection(
  world: World,
  actors: readonly { name: string }[],
): Promise<void> {
  const parties = actors
    .map(({ name }) => world.addressOf(name))
    .filter((party) => party !== world.contract);
  for (const asset of assetsOf(world.setup.plan))
    for (const party of parties) await giveAsset(world, world.addressOf(asset), party);
  for (const id of FIRST_IDS) if (await ownerOf(world, id)) noteIds(world, [id]);
}

async function mint(world: World, to: string): Promise<bigint | RefusedStep> {
  const { ids, named } = tokensOf(world);
  const name = ['issue', 'batch'].find((one) => methodNamed(world, one));
  if (name === undefined) {
    const given = Object.values(named).flatMap((id) => (id?.kind === 'integer' ? id.value : []));
    const id = ids.find((one) => !given.includes(one));
    const owner = id === undefined ? undefined : await ownerOf(world, id);
    if (id === undefined || owner === undefined)
      throw new Obstacle(
        'undecided',
        'the collection has too few tokens: `issue:` in estamora.yaml says how it mints',
      );
    await perform(world, 'transfer', [owner, `$${to}`, id]);
    return id;
  }
  const number = name === 'batch' ? 1n : freshId(world);
  const atZero =
    name === 'issue' && ids.length === 0 && (await attempt(world, name, ['$admin', `$${to}`, 0n]));
  const result =
    atZero && !(atZero instanceof RefusedStep)
      ? atZero
      : await attempt(world, name, ['$admin', `$${to}`, number]);
  if (result instanceof RefusedStep) return result;
  const [id] = tokensOf(world).minted;
  if (id === undefined)
    throw new Obstacle('undecided', `${name} is in the way: it gave ${to} no new token`, name);
  return id;
}

/** A collection may mint only once to each address, or let none hold two. */
async function further(world: World, name: string): Promise<Reading> {
  const direct = await mint(world, HOLDER);
  if (!(direct instanceof RefusedStep)) return integer(direct);
  const agent = `${name} agent`;
  await addActor(world, agent, 'contract');
  const id = await mint(world, agent);
  const moved =
    id instanceof RefusedStep
      ? id
      : await attempt(world, 'transfer', [`$${agent}`, `$${HOLDER}`, id]);
  return id instanceof RefusedStep || moved instanceof RefusedStep
    ? unknown('not_applicable', `the collection gives a holder no ${name} token: ${direct.message}`)
    : integer(id);
}

async function minted(world: World): Promise<void> {
  const tokens = tokensOf(world);
  for (const name of ['first', 'second', 'other', 'third']) {
    const id = await (name === 'first' || name === 'other'
      ? mint(world, name === 'first' ? HOLDER : RECIPIENT)
      : further(world, name));
    if (id instanceof RefusedStep) throw inTheWay('issue', id);
    tokens.named = { ...tokens.named, [name]: typeof id === 'bigint' ? integer(id) : id };
  }
}

/** The longest that leaves room for a short one after it. */
async function longestBatch(world: World): Promise<bigint> {
  let longest = SHORT_BATCH;
  for (const size of BATCH_SIZES) {
    const fork = await world.fork();
    for (const [to, amount] of [
      [HOLDER, size],
      [RECIPIENT, SHORT_BATCH],
    ] as const) {
      const binding = fork.setup.roles.batch?.bindings[0];
      const step = binding && filled(binding.template, variablesOf(fork, `$${to}`, String(amount)));
      if (!step || !wasAccepted(await tryCall(fork, step))) return longest;
    }
    longest = size;
  }
  return longest;
}

async function batched(world: World): Promise<void> {
  if (!methodNamed(world, 'batch'))
    throw new Obstacle('not_applicable', 'set-up found no batch function');
  const tokens = tokensOf(world);
  const size = await longestBatch(world);
  await perform(world, 'batch', ['$admin', `$${HOLDER}`, size]);
  const last = tokens.minted.at(-1);
  await perform(world, 'batch', ['$admin', `$${RECIPIENT}`, SHORT_BATCH]);
  const [other] = tokens.minted;
  if (last === undefined || other === undefined)
    throw new Obstacle('undecided', 'batch is in the way: it gave no new token', 'batch');
  const ids = { first: last - size + 1n, second: last - size / 2n, third: last, other };
  tokens.named = Object.fromEntries(Object.entries(ids).map(([name, id]) => [name, integer(id)]));
}

function listOfIds(ids: readonly bigint[]): Value {
  return { kind: 'vec', items: ids.map((id) => integer(id)) };
}

export const NFT = familyOf({
  prepare: prepareCollection,
  states: { minted, batched },
  starts: ['minted', 'batched'],
  callInRole(world, binding, [by, to = VOID, number = VOID], { found_by_setup: role }) {
    if (role === 'batch') tokensOf(world).asked = integersIn(number)[0];
    return callOfBinding(
      world,
      binding,
      by,
      variablesOf(world, argumentOf(to), argumentOf(number)),
    );
  },
  async onAccepted(world, { name, found_by_setup: role }, call, result) {
    const tokens = tokensOf(world);
    if (role === 'issue') await learnMinted(world, call, result);
    if (role === 'batch') await learnBatch(world, call, result, tokens.asked ?? 1n);
    if (name.startsWith('burn')) tokens.burnt = [...tokens.burnt, ...call.args.flatMap(integersIn)];
  },
  describes: ({ setup }, { method }, { category }) =>
    category !== 'authorization' || !bindingOf(method, setup)?.isPublic,
  foundOf(world) {
    const { issue, batch } = world.setup.roles;
    const named = (name: string) => (): Reading =>
      tokensOf(world).named[name] ?? unknown('not_applicable', `this state has no ${name} token`);
    const flag =
      (value = false) =>
      (): Reading => ({ kind: 'bool', value });
    return {
      ...Object.fromEntries(
        ['first', 'second', 'third', 'other'].map((name) => [name, named(name)]),
      ),
      ids: () => listOfIds(tokensOf(world).ids),
      minted: () => listOfIds(tokensOf(world).minted),
      fresh: () => integer(freshId(world)),
      issue_is_public: flag(issue?.bindings[0]?.isPublic),
      issue_is_free: flag(issue?.bindings[0]?.isPublic && !issue.bindings[0].isPaid),
      batch_is_public: flag(batch?.bindings[0]?.isPublic),
      issue_takes_id: flag(issue?.bindings[0] && takes(issue.bindings[0].template, '$id')),
    };
  },
});
