import { join } from 'node:path';
import { gates } from '../model/scalars.js';
import { renderDiscovered, type Discovered } from '../report/discovery.js';
import { writeTextFile } from '../report/index.js';
import type { SearchBasis } from '../runner/conformance.js';
import type { RunRequest } from '../runner/index.js';
import { bare } from '../scenarios/evidence/evidence.js';
import type { Explored, ExploreRequest, RouteStore } from '../scenarios/explore/index.js';
import {
  DEFAULT_CALLS,
  type ExploreResult,
  type ExploreSettings,
  type SearchRecipe,
} from './explore-settings.js';
import type { Loaded } from './load.js';
import { identityOf, policyOf } from './search-setup.js';
import { withCrew, type Crew } from './threads/crew.js';

export async function search(
  { found, failOn, leads }: SearchBasis,
  settings: ExploreSettings & { crew?: Crew; store?: RouteStore },
  loaded: Loaded,
): Promise<Explored & ExploreResult> {
  const { exploreEach, yamlOf } = await import('../scenarios/explore/index.js');
  const { calls = DEFAULT_CALLS, out, signal, store, onProgress, onFinding } = settings;
  const seed =
    settings.seed ?? Number.parseInt(found[0].setup.target.subject.sha256.slice(0, 8), 16);
  const findings: Discovered[] = [];
  const onDiscovery: ExploreRequest['onDiscovery'] = async ({ vector, judged, check }) => {
    const others = judged.checks.filter(
      (one) => one !== check && one.result === 'failed' && gates(one.tier, failOn),
    );
    const shown: Discovered = {
      rule: check.rule,
      vector: judged.id,
      calls: judged.calls,
      checks: [bare(check), ...others.map(bare)],
    };
    const file =
      out === undefined ? undefined : join(out, `${judged.id}.${vector ? 'yaml' : 'txt'}`);
    if (file !== undefined)
      await writeTextFile(file, vector ? yamlOf(vector) : renderDiscovered(shown));
    const finding = { ...shown, file };
    findings.push(finding);
    onFinding?.(finding);
  };
  const explored = await exploreEach(found, {
    ...policyOf(found, loaded, failOn),
    hands: settings.crew?.(identityOf(found, loaded)),
    seed,
    calls,
    leads,
    store,
    signal,
    onProgress,
    onDiscovery,
  });
  return { ...explored, seed, findings };
}

/** For a run that goes on to generated calls. Without a recipe, this thread makes them all. */
export function explorer(
  settings: ExploreSettings,
  loaded: Loaded,
  recipe?: SearchRecipe,
): RunRequest['explore'] {
  return async (basis) => {
    const searchWith = (crew?: Crew): ReturnType<typeof search> =>
      search(basis, { ...settings, crew }, loaded);
    const explored = await (recipe ? withCrew(recipe, settings, searchWith) : searchWith());
    return { ...explored, found: explored.discoveries.map(({ judged }) => judged) };
  };
}
