// What every thread of a search works out for itself.
import { safetyOf } from '../corpus/find-profile.js';
import { UsageError } from '../model/errors.js';
import type { Tier } from '../model/scalars.js';
import { inForce, rulesOf, type Waiver } from '../model/waiver.js';
import type { RunRequest } from '../runner/index.js';
import type { EachFound } from '../runner/set-up.js';
import type { SpacePolicy } from '../scenarios/explore/search-space.js';
import type { SearchRecipe } from './explore-settings.js';
import { load, profilesFor, type Loaded } from './load.js';

export function targetOf({ wasm, asset }: SearchRecipe): RunRequest['target'] {
  if (wasm !== undefined && asset === undefined) return { kind: 'wasm', path: wasm };
  if (asset !== undefined && wasm === undefined) return { kind: 'asset', asset };
  throw new UsageError('Name one contract, with --wasm FILE or --asset CODE:ISSUER.');
}

export async function setUpFor(
  recipe: SearchRecipe,
): Promise<{ found: EachFound; loaded: Loaded }> {
  const target = targetOf(recipe);
  const loaded = load(recipe, recipe.wasm === undefined ? [] : [recipe.wasm]);
  const { setUp } = await import('../runner/index.js');
  return {
    found: await setUp({ target, ...loaded, ...profilesFor(loaded, recipe.profile) }),
    loaded,
  };
}

export function policyOf(
  [first]: EachFound,
  { corpus, config }: Loaded,
  failOn: Tier,
): SpacePolicy {
  // A generated call is in no vector, so a rule is waived wherever it is broken.
  const waivers = inForce(config?.config.waivers).flatMap((waiver): Waiver[] =>
    waiver.rule === undefined
      ? [waiver]
      : rulesOf(waiver).map((rule) => ({ rule, reason: waiver.reason })),
  );
  return {
    failOn,
    waivers,
    followsLeads: first.setup.target.kind === 'wasm' && safetyOf(corpus) !== undefined,
  };
}

/** A file may change between one thread's reading and another's. */
export function identityOf(found: EachFound, loaded: Loaded): string {
  const setups = found.map(({ setup, summary }) => [
    [setup.target, ...setup.collaborators.values()].map(({ subject }) => subject.sha256),
    setup.profile.digest,
    summary,
  ]);
  return JSON.stringify([
    loaded.corpus.digest,
    loaded.config?.digest,
    policyOf(found, loaded, 'spec'),
    setups,
  ]);
}
