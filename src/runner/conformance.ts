import type { Corpus, LoadedConfig } from '../corpus/index.js';
import { Obstacle } from '../fixture/obstacle.js';
import { findSetup, type Setup } from '../fixture/setup.js';
import type { Target } from '../fixture/target.js';
import { judgeInterface } from '../judge/interface.js';
import { hostVersion } from '../ledger/embedded/host.js';
import { NETWORK } from '../ledger/network.js';
import { ExecutionError } from '../model/errors.js';
import type { Profile } from '../model/profile.js';
import type { Exploration, Run } from '../model/result.js';
import { DEFAULT_FAIL_ON, type Tier } from '../model/scalars.js';
import { selected } from '../model/selection.js';
import type { Vector } from '../model/vector.js';
import { loadTarget, type NodeOptions, type TargetRequest } from './load-target.js';
import { embeddedRunner } from './on-embedded.js';
import type { NetworkRun } from './on-network.js';
import { unjudged, type Judged } from './run-vector.js';
import { settle, type Settled } from './verdicts.js';

export interface RunRequest {
  target: TargetRequest;
  corpus: Corpus;
  profile: Profile;
  /** Takes the place of `profile` where the target is a Stellar Asset Contract. */
  assetProfile?: Profile;
  config?: LoadedConfig;
  only?: string[];
  failOn?: Tier;
  /** A local network to run on. Without it, the embedded host decides every vector. */
  network?: NodeOptions;
  onProgress?: (done: number, total: number) => void;
  /** Judges generated calls after the vectors, on the embedded host. */
  explore?: (
    setup: Setup,
    failOn: Tier,
  ) => Promise<Exploration & { found: Judged[]; warnings: string[] }>;
}

export type SetupRequest = Pick<RunRequest, 'target' | 'profile' | 'assetProfile' | 'config'>;

async function subjectOf(request: SetupRequest): Promise<{ target: Target; profile: Profile }> {
  const target = await loadTarget(request.target);
  return { target, profile: (target.kind === 'asset' && request.assetProfile) || request.profile };
}

export async function setUp(request: SetupRequest): Promise<Setup> {
  const { target, profile } = await subjectOf(request);
  return findSetup(target, profile, request.config);
}

export async function runConformance(request: RunRequest): Promise<Run> {
  const { corpus, config, network, only = [], failOn = DEFAULT_FAIL_ON } = request;
  const { target, profile } = await subjectOf(request);
  const vectors = selected(
    profile.vectors,
    only,
    `${profile.identity.id}@${profile.identity.version}`,
  );
  const setup = await findSetup(target, profile, config);

  let done = 0;
  const onDone = (): void => request.onProgress?.((done += 1), vectors.length);
  request.onProgress?.(0, vectors.length);
  const { judged, protocol, outage, lost = [] } = await runVectors(vectors, setup, network, onDone);
  const explored =
    setup.summary.problem === undefined ? await request.explore?.(setup, failOn) : undefined;
  // A team may have kept an earlier finding as a vector of its own.
  const found = explored?.found.filter(({ id }) => !judged.some((item) => item.id === id)) ?? [];

  const settled = settle(
    judgeInterface(profile.methods, target.interface),
    [...judged, ...found],
    config?.config.waivers ?? [],
    failOn,
  );
  const noRun = setup.isDeployable ? outage : setup.summary.problem;
  if (noRun !== undefined && settled.status !== 'NON_CONFORMANT') throw new ExecutionError(noRun);
  // Even a vector that does not gate is judged by rules that do.
  const isIncomplete = settled.vectors.some(
    ({ id, verdict }) => verdict === 'undecided' && lost.includes(id),
  );
  return {
    ...settled,
    ...(isIncomplete && settled.status === 'CONFORMANT' && { status: 'INCONCLUSIVE' }),
    subject: target.subject,
    profile: { id: profile.identity.id, version: profile.identity.version, digest: profile.digest },
    corpus_digest: corpus.digest,
    config_digest: config?.digest ?? null,
    fail_on: failOn,
    only,
    backend: network ? 'rpc' : 'embedded',
    host: { ...hostVersion(), ...(protocol !== undefined && { node_protocol: protocol }) },
    setup: setup.summary,
    ...(explored && {
      explore: { seed: explored.seed, calls: explored.calls, found: found.map(({ id }) => id) },
    }),
    warnings: [
      ...sizeWarnings(target),
      ...(explored?.warnings ?? []),
      ...(only.length === 0 ? waiverWarnings(settled) : []),
    ],
  };
}

async function runVectors(
  vectors: Vector[],
  setup: Setup,
  network: NodeOptions | undefined,
  onDone: () => void,
): Promise<Partial<NetworkRun> & { judged: Judged[] }> {
  if (setup.summary.problem !== undefined) {
    const obstacle = new Obstacle('undecided', 'the contract could not be set up');
    return { judged: vectors.map((vector) => unjudged(vector, setup.recipe, obstacle)) };
  }
  if (network)
    return (await import('./on-network.js')).runOnNetwork(vectors, setup, network, onDone);
  const run = embeddedRunner(setup);
  const judged: Judged[] = [];
  for (const vector of vectors) {
    judged.push((await run(vector)).judged);
    onDone();
  }
  return { judged };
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
