import { ExecutionError } from '../model/errors.js';
import { DEFAULT_FAIL_ON, type Tier } from '../model/scalars.js';
import {
  checkExploreSettings,
  type ExploreResult,
  type ExploreSettings,
} from './explore-settings.js';
import type { CorpusOptions } from './load.js';
import { setUpFor, targetOf } from './search-setup.js';
import { search } from './search.js';
import { withCrew, type Crew } from './threads/crew.js';

export interface ExploreOptions extends CorpusOptions, ExploreSettings {
  /** Name one of `wasm` and `asset`. */
  wasm?: string;
  asset?: string;
  profile?: string;
  failOn?: Tier;
  /** A folder of the sequences that reached new code. The search goes on from them, and adds its own. */
  searchCorpus?: string;
}

/** Judges generated calls by the rules alone. It runs none of the corpus's vectors. */
export async function explore(options: ExploreOptions): Promise<ExploreResult> {
  checkExploreSettings(options);
  targetOf(options);
  return withCrew(options, options, (crew) => exploreWith(crew, options));
}

async function exploreWith(crew: Crew, options: ExploreOptions): Promise<ExploreResult> {
  const { found, loaded } = await setUpFor(options);
  const { leadJudgeFor, standardWarnings, summaryOfAll } = await import('../runner/index.js');
  const { problem, stand_ins: standIns } = summaryOfAll(found);
  if (problem !== undefined) {
    if (!found[0].isDeployable) throw new ExecutionError(problem);
    return {
      seed: options.seed ?? 0,
      calls: 0,
      findings: [],
      coverage: [],
      doubt: problem,
      warnings: [problem],
    };
  }
  const { setup } = found[0];
  const store =
    options.searchCorpus === undefined
      ? undefined
      : new (await import('./search-corpus.js')).SearchCorpus(
          options.searchCorpus,
          setup.target.subject.sha256,
        );
  const { seed, calls, findings, coverage, doubt, warnings } = await search(
    { found, failOn: options.failOn ?? DEFAULT_FAIL_ON, leads: leadJudgeFor(found, loaded) },
    { ...options, crew, store },
    loaded,
  );
  const caveats = standIns.map((name) => `The stand-in ${name} took the place of a real contract.`);
  return {
    seed,
    calls,
    findings,
    coverage,
    ...(store && { sequences: { stored: store.stored.length, added: store.added } }),
    ...(doubt !== undefined && { doubt }),
    warnings: [...caveats, ...(store?.warnings ?? []), ...warnings, ...standardWarnings(setup)],
  };
}
