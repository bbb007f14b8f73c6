import { ExecutionError, UsageError } from '../model/errors.js';
import { findingsOf } from '../report/findings.js';
import type { Dossier } from '../runner/dossier.js';
import { load, profilesFor, type CorpusOptions } from './load.js';
import { checkBehind } from './traces.js';

export interface ReproOptions extends CorpusOptions {
  wasm: string;
  /** The id of a vector that fails. */
  only: string;
  /** The wasm that `wasm` replaces. */
  upgradeFrom?: string;
  profile?: string;
}

/** A Rust test for soroban-sdk that makes the vector's calls, and fails as it does. A waiver changes nothing. */
export async function repro(options: ReproOptions): Promise<string> {
  const { wasm, only: id, upgradeFrom } = options;
  const { corpus, config } = load(options, [wasm]);
  const loaded = {
    corpus,
    config: config && { ...config, config: { ...config.config, waivers: [] } },
  };
  const { runConformance } = await import('../runner/index.js');
  let dossier: Dossier | undefined;
  const run = await runConformance({
    target: { kind: 'wasm', path: wasm },
    upgradeFrom: upgradeFrom === undefined ? undefined : { kind: 'wasm', path: upgradeFrom },
    ...loaded,
    ...profilesFor(loaded, options.profile),
    only: [id],
    onDossier: (kept) => (dossier = kept),
  });
  const vectors = run.vectors.filter((vector) => vector.id === id);
  const [finding] = findingsOf({ ...run, interface: [], vectors });
  const check = finding && checkBehind(finding);
  if (!check) {
    const { verdict = 'undecided', reason = run.setup?.problem } = vectors[0] ?? {};
    throw new UsageError(
      `${id} is ${verdict.replace('_', ' ')} on ${wasm}, so there is no failure to reproduce.${reason === undefined ? '' : ` ${reason}`}`,
    );
  }
  const reproduction = await dossier?.reproductionOf(id, check);
  if (!reproduction)
    throw new ExecutionError(
      `No short test can show ${check.rule}: ${check.subject}, ${check.actual}.`,
    );
  return (await import('../repro/test.js')).rustTestOf(reproduction);
}
