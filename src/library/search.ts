import { join } from 'node:path';
import { gates, type Tier } from '../model/scalars.js';
import { inForce, rulesOf } from '../model/waiver.js';
import type { Discovered } from '../report/discovery.js';
import { writeTextFile } from '../report/index.js';
import type { RunRequest } from '../runner/index.js';
import { bare } from '../scenarios/evidence/evidence.js';
import type { Explored, ExploreRequest } from '../scenarios/explore/index.js';
import type { FoundSetup } from '../setup/found-setup.js';
import { DEFAULT_CALLS, type ExploreResult, type ExploreSettings } from './explore-settings.js';
import type { Loaded } from './load.js';

export async function search(
  found: readonly FoundSetup[],
  failOn: Tier,
  settings: ExploreSettings,
  { config }: Loaded,
): Promise<Explored & ExploreResult> {
  const { exploreEach, yamlOf } = await import('../scenarios/explore/index.js');
  const { calls = DEFAULT_CALLS, out, signal, onProgress, onFinding } = settings;
  const seed =
    settings.seed ?? Number.parseInt(found[0]?.setup.target.subject.sha256.slice(0, 8) ?? '', 16);
  const findings: Discovered[] = [];
  const onDiscovery: ExploreRequest['onDiscovery'] = async ({ vector, judged, check }) => {
    const file = out === undefined ? undefined : join(out, `${vector.id}.yaml`);
    if (file !== undefined) await writeTextFile(file, yamlOf(vector));
    const others = judged.checks.filter(
      (one) => one !== check && one.result === 'failed' && gates(one.tier, failOn),
    );
    const finding: Discovered = {
      rule: check.rule,
      vector: vector.id,
      file,
      calls: judged.calls,
      checks: [bare(check), ...others.map(bare)],
    };
    findings.push(finding);
    onFinding?.(finding);
  };
  // A generated call is in no vector, so a rule is waived wherever it is broken.
  const waivers = inForce(config?.config.waivers).flatMap((waiver) =>
    rulesOf(waiver).map((rule) => ({ rule, reason: waiver.reason })),
  );
  const explored = await exploreEach(found, {
    seed,
    calls,
    failOn,
    waivers,
    signal,
    onProgress,
    onDiscovery,
  });
  return { ...explored, seed, findings };
}

/** For a run that goes on to generated calls. */
export function explorer(settings: ExploreSettings, loaded: Loaded): RunRequest['explore'] {
  return async (found, failOn) => {
    const explored = await search(found, failOn, settings, loaded);
    return { ...explored, found: explored.discoveries.map(({ judged }) => judged) };
  };
}
