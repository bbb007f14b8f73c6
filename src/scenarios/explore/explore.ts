import type { OwnCheck } from '../../model/own-check.js';
import type { FunctionCoverage } from '../../model/result.js';
import { gates } from '../../model/scalars.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { embeddedArrangement } from '../arrangement.js';
import type { LeadJudge } from '../safety/lead-judge.js';
import { blockCoverage } from './block-coverage.js';
import { everyFunctionOf, gapsOf } from './callable.js';
import { CheckCoverage } from './check-coverage.js';
import type { Discovery } from './discovery.js';
import type { Route } from './route.js';
import { SafetyFindings } from './safety-findings.js';
import { SearchSpace, type SpacePolicy } from './search-space.js';
import { Search, type SearchRequest } from './search.js';
import { count } from './tally.js';
import type { GatePolicy } from './walk.js';

export interface Explored {
  /** How many were judged. */
  calls: number;
  discoveries: Discovery[];
  /** Why finding nothing would not be a pass. */
  doubt?: string;
  /** How many calls each rule's waiver excused. */
  waived: ReadonlyMap<string, number>;
  coverage: FunctionCoverage[];
  /** What was left unexplored or undecided, and why. */
  warnings: string[];
}

/** Sequences that outlive a search, by the id of their profile. */
export interface RouteStore {
  routesOf(profile: string): SearchRequest['stored'];
  keep(profile: string, route: Route): Promise<void>;
}

export interface ExploreRequest
  extends GatePolicy, Pick<SearchRequest, 'seed' | 'calls' | 'hands' | 'signal' | 'onDiscovery'> {
  /** Where the corpus has the safety profile. */
  leads?: LeadJudge;
  store?: RouteStore;
  onProgress?: (done: number, total: number) => void;
}

/** Of one of a contract's profiles. The team's checks go with the first. */
export function spaceOf(
  found: FoundSetup,
  part: number,
  policy: SpacePolicy,
): Promise<SearchSpace> {
  const { profile } = found.setup;
  const setup = part === 0 ? found.setup : { ...found.setup, profile: { ...profile, checks: [] } };
  const own = { ...found, setup };
  return SearchSpace.of(setup, embeddedArrangement(own), everyFunctionOf(own), policy);
}

/** Judges generated calls by every profile's rules and the team's checks. It reads no vector. */
export async function exploreEach(
  all: readonly FoundSetup[],
  request: ExploreRequest,
): Promise<Explored> {
  const { failOn, waivers, leads, store, onDiscovery } = request;
  const safety = leads && new SafetyFindings(leads, request, onDiscovery);
  const parts: { space: SearchSpace; search: Search; gaps: string[] }[] = [];
  let done = 0;
  for (const [part, found] of all.entries()) {
    const calls = Math.ceil((request.calls - done) / (all.length - part));
    if (part > 0 && (calls === 0 || request.signal?.aborted)) break;
    const { id } = found.setup.profile.identity;
    const space = await spaceOf(found, part, {
      failOn,
      waivers,
      followsLeads: safety !== undefined,
    });
    const search = new Search(space, {
      ...request,
      part,
      calls,
      stored: store?.routesOf(id),
      onLesson: store && ((route) => store.keep(id, route)),
      onLead: safety && ((lead) => safety.follow(lead)),
      onProgress: (more) => request.onProgress?.(done + more, request.calls),
    });
    await search.run();
    parts.push({ space, search, gaps: found.isForSafety ? [] : gapsOf(found.setup, waivers) });
    done += search.tally.calls;
  }

  const waived = new Map(safety?.waived);
  for (const [rule, more] of parts.flatMap(({ search }) => [...search.tally.waived]))
    count(waived, rule, more);
  const discoveries = [
    ...parts.flatMap(({ search }) => search.discoveries),
    ...(safety?.discoveries ?? []),
  ];
  const doubts = [
    ...parts.flatMap(({ space, search, gaps }) => [
      ...gaps.map((gap) => `Not explored: ${gap}.`),
      ...doubtsOf(space, search, request),
    ]),
    ...(safety?.doubts ?? []),
  ];
  const unrepeated = discoveries
    .filter(({ isReplayed }) => !isReplayed)
    .map(
      ({ check, judged }) => `${check.rule} was broken, though ${judged.id} does not repeat it.`,
    );
  return {
    calls: done,
    discoveries,
    waived,
    coverage: parts[0]
      ? blockCoverage(
          parts[0].space,
          parts.map(({ search }) => search.knowledge),
        )
      : [],
    ...(doubts.length > 0 && { doubt: doubts.slice(0, 2).join(' ') }),
    warnings: [
      ...new Set([
        ...unrepeated,
        ...doubts,
        ...parts.flatMap(({ space, search }) => caveatsOf(space, search, request)),
      ]),
    ],
  };
}

function gatingChecks({ setup }: SearchSpace, { failOn, waivers }: GatePolicy): OwnCheck[] {
  return setup.profile.checks.filter(
    ({ id, tier }) => gates(tier, failOn) && !waivers.some(({ rule }) => rule === id),
  );
}

function doubtsOf(
  space: SearchSpace,
  { tally, discoveries, unconfirmed }: Search,
  policy: GatePolicy,
): string[] {
  const coverage = new CheckCoverage(tally);
  const mutates = space.methodLists.flat().some(({ mutability }) => mutability === 'mutating');
  const isIdle = tally.calls === 0 || (mutates && !tally.hasChangedState);
  return [
    ...gatingChecks(space, policy).flatMap((check) => {
      const gap = coverage.gapOf(check);
      return gap === undefined ? [] : `${check.id} was not judged: ${gap}.`;
    }),
    ...[...space.obstacles].map((reason) => `A starting state was not explored: ${reason}`),
    ...[...unconfirmed].map(
      (rule) => `${rule} was broken on the search's copy of the wasm, and not on the wasm itself.`,
    ),
    ...(tally.undecided > 0
      ? [
          `${tally.undecided} of the generated calls were undecided:`,
          ...[...tally.reasons].map((reason) => `  ${reason}`),
        ]
      : []),
    ...(isIdle && discoveries.length === 0 ? ['No call that changes state was accepted.'] : []),
  ];
}

function caveatsOf(space: SearchSpace, { tally, dropped }: Search, policy: GatePolicy): string[] {
  const coverage = new CheckCoverage(tally);
  return [
    ...gatingChecks(space, policy).flatMap((check) => coverage.caveatsOf(check)),
    ...dropped.map(
      (id) => `${space.methods.get(id)?.name ?? id} ran into a limit, and was not called again.`,
    ),
    ...(space.setup.target.kind === 'wasm' && !space.survey
      ? ['No copy of the wasm could be made, so nothing guided the search.']
      : []),
    ...(tally.adrift > 0
      ? [
          `Calls left uncounted, since no rule could decide them after a function outside the profile: ${tally.adrift}.`,
        ]
      : []),
  ];
}
