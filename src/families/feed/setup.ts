// Finds a deployment of a feed that gives a price, and how it is told one.
import type { LoadedConfig } from '../../corpus/config.js';
import {
  builtInFeedsOf,
  filled,
  listedCalls,
  takes,
  type Plan,
  type Role,
} from '../../execute/plan.js';
import { hasAnInstance } from '../../execute/target.js';
import type { Project, World } from '../../execute/world.js';
import type { Argument, ContractCall } from '../../model/config.js';
import { sameValue } from '../../model/value.js';
import { builtInFeed } from '../../setup/configured.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { findDeployment } from '../../setup/general/found-deployment.js';
import { tryCall, wasAccepted } from '../../setup/trial.js';
import { read } from '../shared/calls.js';
import { findOthers } from '../shared/other-functions.js';
import { FamilySearch, type Trial, type Working } from '../shared/search.js';
import { askedFor, candidatesOf } from './candidates.js';
import { A_NEW_ASSET, deploymentsOf, OUR_ASSETS, QUOTED_ASSET } from './deployment.js';
import { assetOf, feedFamily } from './family.js';
import { boardOf, isSame, readOrder, spelt } from './publishing.js';
import { listingTemplates, LISTS, publishingTemplates, type Publishing } from './templates.js';
import { tryPublisher, type Publisher } from './trial.js';

interface Quoting extends Publisher {
  world: World;
  /** The calls that listed our assets. */
  listing: ContractCall[];
}

export async function findFeedSetup(project: Project, loaded?: LoadedConfig): Promise<FoundSetup> {
  const base = await findDeployment(project, loaded);
  const { stated } = base;
  const general: Plan = { ...base.setup.plan, publish: stated.publish };
  const isSettled =
    hasAnInstance(project.target) ||
    (stated.publish !== undefined && base.summary.problem === undefined);
  const plans = isSettled ? [general] : deploymentsOf(project, general, stated);
  const collaborators = new Map(project.collaborators);
  for (const name of plans.flatMap(builtInFeedsOf)) collaborators.set(name, await builtInFeed());
  const search = new FamilySearch({ ...base, setup: { ...base.setup, collaborators } });

  let working: Working<Quoting> | undefined;
  for (const plan of plans) {
    const other = await search.tryPlan(plan, quote);
    if (other && other.learnt.flaws < (working?.learnt.flaws ?? Infinity)) working = other;
    if (working?.learnt.flaws === 0) break;
  }
  working ??= await search.firstWorking(plans.slice(0, 2), quote);
  if (!working)
    return search.failed(
      'never got a price from the feed',
      'publish: { call: set_price, args: { asset: $asset, price: $price, timestamp: $timestamp } }',
    );

  const { feed, template, relays, world, listing } = working.learnt;
  const { plan } = working;
  return search.found({
    plan: {
      ...plan,
      after_deploy: [...plan.after_deploy, ...listing],
      publish: relays.length > 0 ? [template, ...relays] : template,
    },
    family: feedFamily(feed),
    roles: {
      publish: { bindings: [{ template }], unreached: [] },
      list: await findListing(world, feed.quoted[0]?.asset ?? null),
      other: await findOthers(world, [template.call]),
    },
  });
}

function forAsset(template: ContractCall, asset: Argument): ContractCall {
  const [kind, key = null] = Array.isArray(asset) ? asset : [];
  return filled(template, { $asset: asset, ...(kind === 'Stellar' && { $address: key }) });
}

async function isListed(world: World, asset: Argument): Promise<boolean> {
  const listed = await read(world, 'assets');
  return (
    listed?.kind === 'vec' && listed.items.some((one) => sameValue(one, assetOf(world, asset)))
  );
}

/** Lists each of our assets that the deployment has not, and registers an upstream. */
async function listOurs(world: World): Promise<ContractCall[]> {
  const steps: ContractCall[] = [];
  if (!world.collaborators.has(QUOTED_ASSET)) return steps;
  for (const template of listingTemplates(world.setup)) {
    const namesAnAsset = takes(template, '$asset') || takes(template, '$address');
    for (const asset of namesAnAsset ? OUR_ASSETS : OUR_ASSETS.slice(0, 1)) {
      const needsUpstream = builtInFeedsOf(world.setup.plan).some((name) =>
        takes(template, `$${name}`),
      );
      if (!needsUpstream && (await isListed(world, asset))) continue;
      const [step, fork] = [forAsset(template, asset), await world.fork()];
      if (
        !wasAccepted(await tryCall(fork, step)) ||
        !(needsUpstream || (await isListed(fork, asset)))
      )
        continue;
      await world.perform(step);
      steps.push(step);
    }
  }
  return steps;
}

/** Tells the built-in upstream of each asset that the adapter asks it about. */
async function listUpstream(world: World): Promise<ContractCall[]> {
  const [on] = builtInFeedsOf(world.setup.plan);
  const steps: ContractCall[] = [];
  if (on === undefined) return steps;
  const upstream = { template: { on, call: 'assets' } };
  await readOrder(world, upstream);
  for (const asset of await candidatesOf(world)) {
    for (const source of await askedFor(world, asset)) {
      if (boardOf(world).order.some((listed) => isSame(spelt(world, listed), source))) continue;
      const step = { on, call: 'add_asset', args: [source] };
      await world.perform(step);
      await readOrder(world, upstream);
      steps.push(step);
    }
  }
  return steps;
}

const quote: Trial<Quoting> = async (world, refusals) => {
  const [stated, ...relays] = listedCalls(world.setup.plan.publish);
  const listing = stated ? [] : [...(await listOurs(world)), ...(await listUpstream(world))];
  let best: Publisher | undefined;
  const ways: Publishing[] = stated ? [[stated, ...relays]] : publishingTemplates(world.setup);
  for (const way of ways) {
    const publisher = await tryPublisher(world, way, refusals);
    if (publisher && publisher.flaws < (best?.flaws ?? Infinity)) best = publisher;
    if (best?.flaws === 0) break;
  }
  return best && { ...best, world, listing };
};

/** The functions after which `assets` has one more. */
async function findListing(world: World, kept: Argument): Promise<Role> {
  const { setup } = world;
  const role: Role = { bindings: [], unreached: [] };
  const idle = new Set<string>();
  for (const template of listingTemplates(setup).filter((one) => takes(one, '$asset'))) {
    const fork = await world.fork();
    if (!wasAccepted(await tryCall(fork, forAsset(template, A_NEW_ASSET)))) continue;
    // One that takes a list may set the whole of it.
    const isReplaced =
      JSON.stringify(template).includes('["$asset"]') && !(await isListed(fork, kept));
    if (isReplaced) continue;
    if (!(await isListed(fork, A_NEW_ASSET))) idle.add(template.call);
    else if (!role.bindings.some((one) => one.template.call === template.call))
      role.bindings.push({ template });
  }
  // One that is named for it, is accepted and lists nothing has not been judged.
  const named = listingTemplates(setup).find(({ call }) => LISTS.test(call) && idle.has(call));
  if (named && role.bindings.length === 0)
    role.unreached.push({
      name: named.call,
      reason: `${named.call} is accepted, and assets() does not list what it adds`,
    });
  return role;
}
