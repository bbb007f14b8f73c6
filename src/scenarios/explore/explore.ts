import { gates } from '../../model/scalars.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { embeddedArrangement } from '../arrangement.js';
import { gapsOf, ownMethodsOf, profileMethodsOf } from './callable.js';
import { SearchSpace, type Discovery } from './search-space.js';
import { Walker, type ExploreRequest } from './walker.js';

export interface Explored {
  /** How many were judged. */
  calls: number;
  discoveries: Discovery[];
  /** Why finding nothing would not be a pass. */
  doubt?: string;
  /** How many calls each rule's waiver excused. */
  waived: ReadonlyMap<string, number>;
  /** What was left unexplored or undecided, and why. */
  warnings: string[];
}

/** Shares the calls among a contract's profiles. The team's own functions are called under the first. */
export async function exploreEach(
  all: readonly FoundSetup[],
  request: ExploreRequest,
): Promise<Explored> {
  const parts: Explored[] = [];
  let done = 0;
  for (const [at, found] of all.entries()) {
    const calls = Math.ceil((request.calls - done) / (all.length - at));
    if (at > 0 && (calls === 0 || request.signal?.aborted)) break;
    const onProgress = (more: number): void => request.onProgress?.(done + more, request.calls);
    const { setup } = found;
    const own =
      at === 0
        ? found
        : { ...found, setup: { ...setup, profile: { ...setup.profile, checks: [] } } };
    parts.push(await exploreSetup(own, { ...request, calls, onProgress }));
    done += parts[at]?.calls ?? 0;
  }
  const waived = new Map<string, number>();
  for (const [rule, count] of parts.flatMap((part) => [...part.waived]))
    waived.set(rule, (waived.get(rule) ?? 0) + count);
  return {
    calls: done,
    discoveries: parts.flatMap(({ discoveries }) => discoveries),
    doubt: parts.find(({ doubt }) => doubt !== undefined)?.doubt,
    waived,
    warnings: parts.flatMap(({ warnings }) => warnings),
  };
}

/** Judges generated calls by the profile's rules and the team's checks. It reads no vector. */
export async function exploreSetup(found: FoundSetup, request: ExploreRequest): Promise<Explored> {
  const { setup } = found;
  const methodLists = [profileMethodsOf(setup), ownMethodsOf(setup)];
  const space = await SearchSpace.of(setup, embeddedArrangement(found), request);
  const walker = new Walker(setup, space, methodLists, request);
  await walker.run();

  const { calls, discoveries, waived, undecided, reasons, coverage } = walker;
  const mutates = methodLists.flat().some(({ mutability }) => mutability === 'mutating');
  const isIdle = calls === 0 || (mutates && !walker.hasChangedState);
  const gating = setup.profile.checks.filter(
    ({ id, tier }) =>
      gates(tier, request.failOn) && !request.waivers.some(({ rule }) => rule === id),
  );
  const doubts = [
    ...gapsOf(setup, request.waivers).map((gap) => `Not explored: ${gap}.`),
    ...gating.flatMap((check) => {
      const gap = coverage.gapOf(check);
      return gap === undefined ? [] : `${check.id} was not judged: ${gap}.`;
    }),
    ...[...space.obstacles].map((reason) => `A starting state was not explored: ${reason}`),
    ...(undecided > 0
      ? [
          `${undecided} of the generated calls were undecided:`,
          ...[...reasons].map((reason) => `  ${reason}`),
        ]
      : []),
    ...(isIdle && discoveries.length === 0 ? ['No call that changes state was accepted.'] : []),
  ];
  const unrepeated = discoveries
    .filter(({ isReplayed }) => !isReplayed)
    .map(
      ({ check, vector }) => `${check.rule} was broken, though ${vector.id} does not repeat it.`,
    );
  return {
    calls,
    discoveries,
    waived,
    ...(doubts[0] !== undefined && { doubt: doubts.slice(0, 2).join(' ') }),
    warnings: [...unrepeated, ...doubts, ...gating.flatMap((check) => coverage.caveatsOf(check))],
  };
}
