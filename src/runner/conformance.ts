import type { Corpus, LoadedConfig } from '../corpus/index.js';
import { Obstacle } from '../fixture/obstacle.js';
import { findSetup, type Setup } from '../fixture/setup.js';
import type { Target } from '../fixture/target.js';
import { judgeInterface, judgeSize } from '../judge/interface.js';
import { hostVersion } from '../ledger/embedded/host.js';
import { MAINNET_PROTOCOL, NETWORK } from '../ledger/network.js';
import { ExecutionError } from '../model/errors.js';
import type { Profile } from '../model/profile.js';
import type { AppliedWaiver, Exploration, InterfaceCheck, Run } from '../model/result.js';
import { DEFAULT_FAIL_ON, type Tier } from '../model/scalars.js';
import { selected } from '../model/selection.js';
import type { Vector } from '../model/vector.js';
import { loadTarget, type TargetRequest } from './load-target.js';
import { notJudgedOf } from './not-judged.js';
import { runOnEmbedded, type VectorsRun } from './on-embedded.js';
import type { NetworkRequest } from './on-network.js';
import { unjudged, type Judged } from './run-vector.js';
import { settle } from './verdicts.js';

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
  network?: NetworkRequest;
  onProgress?: (done: number, total: number) => void;
  /** Judges generated calls after the vectors, on the embedded host. */
  explore?: (setup: Setup, failOn: Tier) => Promise<ExploredInRun>;
}

export interface ExploredInRun extends Exploration {
  found: Judged[];
  /** Why finding nothing would not be a pass. */
  doubt?: string;
  /** How many generated calls each rule's waiver excused. */
  waived: ReadonlyMap<string, number>;
  warnings: string[];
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
  const {
    judged,
    nodeProtocol,
    outage,
    warnings = [],
  } = await runVectors(vectors, setup, network, onDone);
  const explored =
    setup.summary.problem === undefined ? await request.explore?.(setup, failOn) : undefined;
  // A team may have kept an earlier finding as a vector of its own.
  const found = explored?.found.filter(({ id }) => !judged.some((item) => item.id === id)) ?? [];

  const settled = settle(
    [...judgeInterface(profile.methods, target.interface), ...sizeChecks(target)],
    [...judged, ...found, ...undecidedSearch(explored)],
    config?.config.waivers ?? [],
    failOn,
  );
  const noRun = setup.isDeployable ? outage : setup.summary.problem;
  if (noRun !== undefined && settled.status !== 'NON_CONFORMANT') throw new ExecutionError(noRun);
  const waivers = settled.waivers.map((waiver) => ({
    ...waiver,
    matched: waiver.matched + (explored?.waived.get(waiver.rule ?? '') ?? 0),
  }));
  return {
    ...settled,
    waivers: [
      ...waivers,
      ...setup.concessions.map((concession) => ({ ...concession, matched: 1 })),
    ],
    subject: target.subject,
    profile: { id: profile.identity.id, version: profile.identity.version, digest: profile.digest },
    corpus_digest: corpus.digest,
    config_digest: config?.digest ?? null,
    fail_on: failOn,
    only,
    backend: nodeProtocol === undefined ? 'embedded' : 'rpc',
    host: { ...hostVersion(), ...(nodeProtocol !== undefined && { node_protocol: nodeProtocol }) },
    ...(target.kind === 'wasm' && { wasm_protocol: target.protocol }),
    setup: setup.summary,
    ...(explored && {
      explore: { seed: explored.seed, calls: explored.calls, found: found.map(({ id }) => id) },
    }),
    not_judged: notJudgedOf(settled.vectors, setup.recipe),
    warnings: [
      ...warnings,
      ...protocolWarnings(target),
      ...(explored?.warnings ?? []),
      ...(only.length === 0 ? waiverWarnings(waivers) : []),
    ],
  };
}

async function runVectors(
  vectors: Vector[],
  setup: Setup,
  network: NetworkRequest | undefined,
  onDone: () => void,
): Promise<VectorsRun> {
  if (setup.summary.problem !== undefined) {
    const obstacle = new Obstacle('undecided', 'the contract could not be set up');
    return { judged: vectors.map((vector) => unjudged(vector, setup.recipe, obstacle)) };
  }
  if (network)
    return (await import('./on-network.js')).runOnNetwork(vectors, setup, network, onDone);
  return runOnEmbedded(vectors, setup, onDone);
}

/** A deployed contract's network has taken it already. */
function sizeChecks(target: Target): InterfaceCheck[] {
  return target.kind === 'wasm' && !target.deployed
    ? judgeSize(target.wasm.bytes.length, NETWORK.maxWasmBytes)
    : [];
}

function protocolWarnings(target: Target): string[] {
  if (target.kind !== 'wasm' || target.protocol <= MAINNET_PROTOCOL) return [];
  return [
    `The wasm is built for protocol ${target.protocol}. Mainnet is known to run ${MAINNET_PROTOCOL}, and refuses a wasm that is newer than itself.`,
  ];
}

/** A search that is in doubt stands among the vectors, where it keeps the run from passing. */
function undecidedSearch(explored: ExploredInRun | undefined): Judged[] {
  if (explored?.doubt === undefined) return [];
  return [
    {
      id: 'explored-calls',
      title: 'Generated calls do what the profile demands',
      method: 'explore',
      tier: 'spec',
      outcome: 'execution_error',
      obstacle: 'undecided',
      backend: null,
      reason: explored.doubt,
      calls: [],
      depends_on: [],
      checks: [],
    },
  ];
}

function waiverWarnings(waivers: readonly AppliedWaiver[]): string[] {
  return waivers
    .filter(({ matched }) => matched === 0)
    .map(
      ({ vector, rule }) =>
        `The waiver of ${vector ?? rule ?? ''} matches nothing that failed or was undecided. Remove it, or correct its name.`,
    );
}
