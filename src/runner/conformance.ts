import { refOf } from '../corpus/find-profile.js';
import type { Corpus, LoadedConfig } from '../corpus/index.js';
import type { Target } from '../execute/target.js';
import { interfacesOf } from '../execute/world.js';
import { hostVersion } from '../ledger/embedded/host.js';
import { NETWORK } from '../ledger/network.js';
import { ExecutionError } from '../model/errors.js';
import type { ProfileChoice } from '../model/profile.js';
import type { Exploration, FunctionCoverage, InterfaceCheck, Run } from '../model/result.js';
import { DEFAULT_FAIL_ON, type Tier } from '../model/scalars.js';
import { selected } from '../model/selection.js';
import { inForce, rulesOf } from '../model/waiver.js';
import { listOf } from '../model/wording.js';
import { judgeInterface, judgeSize } from '../properties/interface.js';
import { type Judged } from '../scenarios/judged.js';
import type { LeadJudge } from '../scenarios/safety/lead-judge.js';
import { Dossier } from './dossier.js';
import { factsOf, stampOf } from './facts.js';
import { loadTarget, type TargetRequest } from './load-target.js';
import { missingStateWarnings } from './missing-state.js';
import { notJudgedOf } from './not-judged.js';
import type { NetworkRequest } from './on-network.js';
import { withPeers } from './peers.js';
import { leadJudgeFor, runSafety, safetyHeaders } from './safety.js';
import { basisOf, setUpEach, summaryOfAll, type EachFound } from './set-up.js';
import { profilesOf } from './standards.js';
import { runVectors } from './vectors.js';
import { settle } from './verdicts.js';
import { configWarnings, protocolWarnings, standardWarnings, waiverWarnings } from './warnings.js';

export interface RunRequest extends ProfileChoice {
  target: TargetRequest;
  /** The code that the target replaces. The target is then judged on that instance, and never deployed. */
  upgradeFrom?: TargetRequest;
  corpus: Corpus;
  config?: LoadedConfig;
  only?: string[];
  failOn?: Tier;
  /** A local network to run on. Without it, the embedded host decides every vector. */
  network?: NetworkRequest;
  /** With the ids of the vectors that have just been judged. */
  onProgress?: (done: number, total: number, ids?: readonly string[]) => void;
  /** Given what can trace or reproduce the run's results, once the run has returned. */
  onDossier?: (dossier: Dossier) => void;
  /** Judges generated calls after the vectors, on the embedded host. */
  explore?: (basis: SearchBasis) => Promise<ExploredInRun>;
}

export interface SearchBasis {
  found: EachFound;
  failOn: Tier;
  /** Where the corpus has the safety profile. */
  leads?: LeadJudge;
}

export interface ExploredInRun extends Exploration {
  found: Judged[];
  coverage: FunctionCoverage[];
  /** Why finding nothing would not be a pass. */
  doubt?: string;
  /** How many generated calls each rule's waiver excused. */
  waived: ReadonlyMap<string, number>;
  warnings: string[];
}

export type SetupRequest = ProfileChoice & Pick<RunRequest, 'target' | 'corpus' | 'config'>;

export async function setUp(given: SetupRequest): Promise<EachFound> {
  const request = await withPeers(given);
  const target = await loadTarget(request.target);
  return fitting(await setUpEach(profilesOf(target, request), () => target, request), request);
}

/** A check may name a collaborator that set-up came up with. */
function fitting(all: EachFound, { corpus }: SetupRequest): EachFound {
  for (const { setup } of all) corpus.requireFit(setup.profile, interfacesOf(setup));
  return all;
}

export async function runConformance(given: RunRequest): Promise<Run> {
  const request = await withPeers(given);
  const { config, network, only = [], failOn = DEFAULT_FAIL_ON } = request;
  const target = await loadTarget(request.target);
  const profiles = profilesOf(target, request);
  const [profile] = profiles;
  const old = request.upgradeFrom && (await loadTarget(request.upgradeFrom));
  const pending = old && (await import('./upgrade.js')).upgradeOf(old, target);
  const ofSafety = safetyHeaders(target, request);
  const entries = [
    ...(pending?.headers ?? []),
    ...profiles.flatMap(({ vectors }) => vectors),
    ...profile.checks,
    ...ofSafety,
  ];
  const chosen = selected(entries, only, listOf(profiles.map(refOf), 'or'));
  const upgrade = await pending?.judge(profiles, request);
  const facts = {
    ...factsOf(target, profile, { ...request, only, failOn }),
    ...(upgrade && { upgrade: upgrade.summary }),
  };
  const dossier = new Dossier();
  request.onDossier?.(dossier);
  const instance = upgrade?.instance;
  if (upgrade && !instance)
    return {
      ...facts,
      ...settle([], dossier.file(upgrade.judged), [], failOn),
      setup: null,
      warnings: [],
    };
  const all = fitting(
    instance?.found ?? (await setUpEach(profiles, () => target, request)),
    request,
  );
  const [found] = all;
  const summary = summaryOfAll(all);

  let done = 0;
  const onDone = (id: string): void => request.onProgress?.((done += 1), chosen.length, [id]);
  request.onProgress?.(0, chosen.length);
  const vectors = chosen.filter((item) => 'fixtures' in item);
  const {
    judged,
    nodeProtocol,
    outage,
    warnings = [],
  } = await runVectors(vectors, all, network, onDone);
  const checks = chosen.filter((item) => 'signers' in item);
  const own =
    checks.length === 0
      ? []
      : await (await import('../scenarios/own-check.js')).runOwnChecks(checks, found, onDone);
  const wanted = ofSafety.filter((header) => chosen.includes(header)).map(({ id }) => id);
  const safety = await runSafety(
    basisOf(all),
    wanted,
    request,
    profile.safeguards.length > 0 ? found : instance?.forSafety,
  );
  for (const [id, trace] of safety?.traces ?? []) dossier.note(id, trace);
  if (safety) request.onProgress?.(chosen.length, chosen.length, wanted);
  const leads = leadJudgeFor(all, request, instance?.forSafety);
  const explored =
    summary.problem === undefined
      ? await request.explore?.({ found: all, failOn, leads })
      : undefined;
  const fresh = explored?.found.filter((entry) => isNews(entry, judged, safety?.judged)) ?? [];

  const settled = settle(
    [
      ...all.flatMap(({ setup }) => judgeInterface(setup.profile.methods, setup.target.interface)),
      ...sizeChecks(target),
    ],
    dossier.file([
      ...(upgrade?.judged.filter(({ id }) => chosen.some((item) => item.id === id)) ?? []),
      ...judged,
      ...own.map((run) => run.judged),
      ...(safety?.judged ?? []),
      ...fresh,
      ...undecidedSearch(explored),
    ]),
    inForce(config?.config.waivers).map((waiver) => ({
      ...waiver,
      matched: rulesOf(waiver).reduce((sum, rule) => sum + (explored?.waived.get(rule) ?? 0), 0),
    })),
    failOn,
  );
  const noRun = found.isDeployable ? outage : summary.problem;
  if (noRun !== undefined && settled.status !== 'NON_CONFORMANT') throw new ExecutionError(noRun);
  const concessions = all
    .flatMap((one) => one.concessions)
    .map((concession) => ({ ...concession, matched: 1 }));
  const notJudged = notJudgedOf(
    settled.vectors,
    all.map(({ setup }) => setup),
    [...own.flatMap((run) => run.functions), ...(safety?.covered ?? [])],
  );
  const judgedBy = [...new Set([...profiles, ...(safety ? [safety.profile] : [])])];
  return {
    ...facts,
    ...settled,
    waivers: [...settled.waivers, ...concessions],
    ...(judgedBy.length > 1 && { profiles: judgedBy.map(stampOf) }),
    ...(nodeProtocol !== undefined && {
      backend: 'rpc',
      host: { ...hostVersion(), node_protocol: nodeProtocol },
    }),
    setup: summary,
    ...(safety && { functions: safety.functions }),
    ...(explored && {
      explore: {
        seed: explored.seed,
        calls: explored.calls,
        found: fresh.map(({ id }) => id),
        coverage: explored.coverage,
      },
    }),
    not_judged: {
      ...notJudged,
      ...(instance?.notCompared.length && { across_upgrade: instance.notCompared }),
    },
    warnings: [
      ...new Set([
        ...configWarnings(config),
        ...warnings,
        ...own.flatMap((run) => run.warnings),
        ...(safety?.warnings ?? []),
        ...(only.length === 0 || settled.status !== 'CONFORMANT'
          ? await missingStateWarnings(found, safety?.functions)
          : []),
        ...standardWarnings(found.setup),
        ...protocolWarnings(target),
        ...(explored?.warnings ?? []),
        ...(only.length === 0 ? waiverWarnings(settled.waivers, upgrade !== undefined) : []),
      ]),
    ],
  };
}

/** A team may have kept an earlier finding as a vector, and the safety profile's own search may have made it too. */
function isNews(
  { id, method, checks }: Judged,
  vectors: readonly Judged[],
  ofSafety: readonly Judged[] = [],
): boolean {
  const failed = ofSafety
    .flatMap((entry) => (entry.method === method ? entry.checks : []))
    .filter(({ result }) => result === 'failed');
  return (
    !vectors.some((entry) => entry.id === id) &&
    !failed.some(({ rule }) => rule === checks[0]?.rule)
  );
}

/** A deployed contract's network has taken it already. */
function sizeChecks(target: Target): InterfaceCheck[] {
  return target.kind === 'wasm' && !target.deployed
    ? judgeSize(target.wasm.bytes.length, NETWORK.maxWasmBytes)
    : [];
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
