// Finds a collection's mints by what they do, whatever their names and arguments.
import type { LoadedConfig } from '../../corpus/config.js';
import { RefusedStep } from '../../execute/obstacle.js';
import {
  assetsOf,
  filled,
  listedCalls,
  takes,
  type Role,
  type RoleBinding,
} from '../../execute/plan.js';
import { firstPlanOf, type Project, type Setup, type World } from '../../execute/world.js';
import type { Returned } from '../../model/call.js';
import type { Argument, ContractCall } from '../../model/config.js';
import type { Profile } from '../../model/profile.js';
import type { Signature } from '../../model/signature.js';
import { describeType, integerTypeOf, isAddressType } from '../../model/value-type.js';
import {
  isAuthority,
  isInert,
  isInitializer,
  isNamedFor,
  spareFunctions,
} from '../../setup/candidates.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { findDeployment } from '../../setup/general/found-deployment.js';
import { soundsLikeAToken } from '../../setup/general/names.js';
import { HOLDER, RECIPIENT, tryCall, undriven } from '../../setup/trial.js';
import { attempt, methodNamed } from '../shared/calls.js';
import { findOthers } from '../shared/other-functions.js';
import { FamilySearch, type Trial } from '../shared/search.js';
import { fillSlots, slotsOf, type Slot } from '../shared/slots.js';
import { NFT, prepareCollection, variablesOf } from './family.js';
import { learnMinted, tokensOf } from './tokens.js';

const MINTS = /(^|_)(mint|issue)(_|$)/;
const MAX_TEMPLATES = 36;
/** As an id or as an amount. A counter does not start here. */
const TRIAL_NUMBER = 6n;
/** For an argument that bounds a price. */
const GENEROUS = '1000000000000';

interface Mints {
  issue: Role;
  batch: Role;
  /** Where the holder has a token, if any mint gave one. */
  world: World;
  /** The holder's plainest calls that were refused. */
  refused: [name: string, RefusedStep][];
}

export async function findNftSetup(project: Project, loaded?: LoadedConfig): Promise<FoundSetup> {
  const base = await findDeployment(project, loaded);
  const search = new FamilySearch(base);
  const plan = { ...base.setup.plan, issue: base.stated.issue };
  let working = await search.tryPlan(plan, findMints);
  // A mint may have to be opened, or holders admitted before they can transfer or burn.
  const flawsOf = (mints?: Mints): number =>
    mints ? mints.issue.unreached.length + mints.refused.length : Infinity;
  const better: Trial<Mints> = async (...args) => {
    const mints = await findMints(...args);
    return flawsOf(mints) < flawsOf(working?.learnt) ? mints : undefined;
  };
  while (flawsOf(working?.learnt) > 0) {
    const other = await search.firstWorking([working?.plan ?? plan], better);
    if (!other) break;
    working = other;
  }
  if (!working)
    return search.failed(
      'found no way to mint a token',
      'issue: { call: mint, args: { to: $actor, token_id: $id } }',
    );
  const { issue, batch, world, refused } = working.learnt;
  const ofBurn = new Map(refused).get('burn');
  if (ofBurn && !isInert(project, 'burn'))
    issue.unreached.push({
      name: 'burn',
      reason: `no holder can burn: ${ofBurn.message}; \`each_actor:\` in estamora.yaml says what must come first`,
    });
  const templates = [...issue.bindings, ...batch.bindings].map(({ template }) => template);
  const other = await findOthers(
    world,
    templates.map(({ call }) => call),
  );
  return search.found({
    plan: { ...working.plan, issue: templates.length > 0 ? templates : undefined },
    ...(ofBurn && { profile: withoutBurns(world.setup) }),
    family: NFT,
    roles: { issue, batch, other },
  });
}

/** Each address in turn as the recipient, with each integer as the id, then as an amount, then as neither. */
function templatesFor(
  { setup: { target, plan } }: World,
  { name: call, args }: Signature,
): ContractCall[] {
  const { types } = target.interface;
  const [asset] = assetsOf(plan);
  const isAsset = ({ name }: Slot): boolean => asset !== undefined && soundsLikeAToken(name);
  const rank = ({ name }: Slot): number =>
    Number(!/^(to|re|owner|holder|user)/.test(name)) +
    Number(isAuthority(name) && name !== 'owner');
  const people = slotsOf(args, types, isAddressType)
    .filter((slot) => !isAsset(slot))
    .sort((a, b) => rank(a) - rank(b));
  const integers = slotsOf(args, types, (type) => integerTypeOf(type) !== undefined);
  const numberings: [Slot?, string?][] = [
    ...['$id', '$amount'].flatMap((variable) =>
      integers.map((slot): [Slot, string] => [slot, variable]),
    ),
    [],
  ];
  const callers = people.length > 1 ? ['admin', ...(plan.accounts ?? []), 'actor'] : ['admin'];
  const templates = [true, false].flatMap((isLabelled) =>
    people.flatMap((recipient) =>
      callers.flatMap((caller) =>
        numberings.map(([numbered, variable]): ContractCall => {
          const choose = (slot: Slot): Argument | undefined => {
            if (slot.path === recipient.path) return '$actor';
            if (slot.path === numbered?.path) return variable;
            if (isAddressType(slot.type)) return `$${isAsset(slot) ? (asset ?? '') : caller}`;
            if (integerTypeOf(slot.type))
              return /price|pay|max/.test(slot.name) && /128/.test(describeType(slot.type))
                ? GENEROUS
                : 1;
            return isLabelled && describeType(slot.type) === 'string' ? '$label' : undefined;
          };
          return { call, args: fillSlots(args, { types, choose }) };
        }),
      ),
    ),
  );
  return [...new Map(templates.map((item) => [JSON.stringify(item), item])).values()].slice(
    0,
    MAX_TEMPLATES,
  );
}

/** Whether the new ids are what the template says that they are. */
function isAsStated(template: ContractCall, minted: readonly bigint[]): boolean {
  if (takes(template, '$id')) return minted.join() === String(TRIAL_NUMBER);
  if (!takes(template, '$amount')) return minted.length > 0;
  return (
    BigInt(minted.length) === TRIAL_NUMBER &&
    minted.every((id, i) => id === (minted[0] ?? 0n) + BigInt(i))
  );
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

const findMints: Trial<Mints> = async (base, refusals) => {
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
    .filter(({ name }) => !isInert(setup, name) && !isInitializer(name))
    .sort((a, b) => Number(b.name === 'mint') - Number(a.name === 'mint'));
  for (const declared of functions) {
    const own = stated.filter(({ call }) => call === declared.name);
    const templates = [...own, ...templatesFor(base, declared)];
    let refusal: RefusedStep | undefined;
    let binding: RoleBinding | undefined;
    for (const template of templates) {
      const world = await base.fork();
      const step = filled(template, variablesOf(world, `$${HOLDER}`, String(TRIAL_NUMBER)));
      const result = await tryCall(world, step);
      if (result instanceof RefusedStep) refusal ??= result;
      if (!result || result instanceof RefusedStep) continue;
      await learnMinted(world, world.resolve(step), result);
      if (!isAsStated(template, tokensOf(world).minted)) continue;
      binding = { template, ...accessOf(world, result) };
      mints[takes(template, '$amount') ? 'batch' : 'issue'].bindings.push(binding);
      mints.world = world;
      break;
    }
    const isDeclared = own.length > 0 || (isNamedFor(MINTS, declared.name) && templates.length > 0);
    if (binding || !isDeclared) continue;
    mints.issue.unreached.push(undriven('issue', declared.name, refusal));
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

/** No standard demands a burn. One that set-up cannot call is not judged, and says so unless it does nothing. */
function withoutBurns({ profile }: Setup): Profile {
  const methods = profile.methods.map((method) =>
    method.name.startsWith('burn') ? { ...method, misfit: 'holders cannot call it' } : method,
  );
  return { ...profile, methods };
}
