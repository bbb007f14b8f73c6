import { readWasm } from '../contract/wasm.js';
import type { Corpus, LoadedConfig } from '../corpus/index.js';
import { Obstacle } from '../fixture/obstacle.js';
import { findSetup } from '../fixture/setup.js';
import { EmbeddedStage } from '../fixture/stage.js';
import { assetTarget, wasmTarget, type Target } from '../fixture/target.js';
import { judgeInterface } from '../judge/interface.js';
import { hostVersion } from '../ledger/embedded/host.js';
import { NETWORK } from '../ledger/network.js';
import { ExecutionError, UsageError } from '../model/errors.js';
import type { Profile } from '../model/profile.js';
import type { Run } from '../model/result.js';
import { DEFAULT_FAIL_ON, type Tier } from '../model/scalars.js';
import type { Vector } from '../model/vector.js';
import { runVector, unjudged, type Judged } from './run-vector.js';
import { settle, type Settled } from './verdicts.js';

export type TargetRequest = { kind: 'wasm'; path: string } | { kind: 'asset'; asset: string };

export interface RunRequest {
  target: TargetRequest;
  corpus: Corpus;
  profile: Profile;
  config?: LoadedConfig;
  only?: string[];
  failOn?: Tier;
  onProgress?: (done: number, total: number) => void;
}

export async function runConformance(request: RunRequest): Promise<Run> {
  const { corpus, profile, config, only = [], failOn = DEFAULT_FAIL_ON } = request;
  const vectors = selected(profile, only);
  const target = await loadTarget(request.target);
  const { recipe, summary, isDeployable, blank } = await findSetup(target, profile, config);

  const stage = new EmbeddedStage(recipe, blank);
  const judged: Judged[] = [];
  for (const vector of vectors) {
    judged.push(
      summary.problem === undefined
        ? await runVector(vector, recipe, stage)
        : unjudged(vector, recipe, new Obstacle('undecided', 'the contract could not be set up')),
    );
    request.onProgress?.(judged.length, vectors.length);
  }

  const settled = settle(
    judgeInterface(profile.methods, target.interface),
    judged,
    config?.config.waivers ?? [],
    failOn,
  );
  if (!isDeployable && settled.status !== 'NON_CONFORMANT')
    throw new ExecutionError(summary.problem);
  return {
    ...settled,
    subject: target.subject,
    profile: { id: profile.identity.id, version: profile.identity.version, digest: profile.digest },
    corpus_digest: corpus.digest,
    config_digest: config?.digest ?? null,
    fail_on: failOn,
    only,
    backend: 'embedded',
    host: hostVersion(),
    setup: summary,
    warnings: [...sizeWarnings(target), ...(only.length === 0 ? waiverWarnings(settled) : [])],
  };
}

export async function loadTarget(request: TargetRequest): Promise<Target> {
  return request.kind === 'wasm' ? wasmTarget(readWasm(request.path)) : assetTarget(request.asset);
}

function selected({ vectors, identity }: Profile, only: readonly string[]): Vector[] {
  const missing = only.filter((id) => !vectors.some((vector) => vector.id === id));
  if (missing.length > 0)
    throw new UsageError(`${identity.id}@${identity.version} has no vector ${missing.join(', ')}.`);
  return only.length === 0 ? vectors : vectors.filter(({ id }) => only.includes(id));
}

function sizeWarnings(target: Target): string[] {
  if (target.kind !== 'wasm' || target.wasm.bytes.length <= NETWORK.maxWasmBytes) return [];
  return [
    `The wasm has ${target.wasm.bytes.length} bytes, and a network with testnet limits takes at most ${NETWORK.maxWasmBytes}.`,
  ];
}

function waiverWarnings({ waivers }: Settled): string[] {
  return waivers
    .filter(({ matched }) => matched === 0)
    .map(
      ({ vector, rule }) =>
        `The waiver of ${vector ?? rule ?? ''} matches nothing that failed or was undecided. Remove it, or correct its name.`,
    );
}
