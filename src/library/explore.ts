import { ExecutionError, UsageError } from '../model/errors.js';
import { DEFAULT_FAIL_ON, type Tier } from '../model/scalars.js';
import type { RunRequest } from '../runner/index.js';
import {
  checkExploreSettings,
  type ExploreResult,
  type ExploreSettings,
} from './explore-settings.js';
import { load, profilesFor, type CorpusOptions } from './load.js';
import { search } from './search.js';

export interface ExploreOptions extends CorpusOptions, ExploreSettings {
  /** Name one of `wasm` and `asset`. */
  wasm?: string;
  asset?: string;
  profile?: string;
  failOn?: Tier;
}

function targetOf({ wasm, asset }: ExploreOptions): RunRequest['target'] {
  if (wasm !== undefined && asset === undefined) return { kind: 'wasm', path: wasm };
  if (asset !== undefined && wasm === undefined) return { kind: 'asset', asset };
  throw new UsageError('Name one contract, with --wasm FILE or --asset CODE:ISSUER.');
}

/** Judges generated calls by the profile's rules alone. It runs none of the corpus's vectors. */
export async function explore(options: ExploreOptions): Promise<ExploreResult> {
  checkExploreSettings(options);
  const target = targetOf(options);
  const loaded = load(options, options.wasm === undefined ? [] : [options.wasm]);
  const { setUp, standardWarnings, summaryOfAll } = await import('../runner/index.js');
  const found = await setUp({ target, ...loaded, ...profilesFor(loaded, options.profile) });
  const { problem, stand_ins: standIns } = summaryOfAll(found);
  if (problem !== undefined) {
    if (!found[0].isDeployable) throw new ExecutionError(problem);
    return { seed: options.seed ?? 0, calls: 0, findings: [], doubt: problem, warnings: [problem] };
  }
  const { seed, calls, findings, doubt, warnings } = await search(
    found,
    options.failOn ?? DEFAULT_FAIL_ON,
    options,
    loaded,
  );
  const caveats = standIns.map((name) => `The stand-in ${name} took the place of a real contract.`);
  return {
    seed,
    calls,
    findings,
    ...(doubt !== undefined && { doubt }),
    warnings: [...caveats, ...warnings, ...standardWarnings(found[0].setup)],
  };
}
