// What came of some calls, as plain data that adds up.
import type { Setup } from '../../execute/world.js';
import { describeEnding } from '../../properties/outcome.js';
import { isCallStep, type Step } from './sequence.js';
import type { SeenCall, StepResult } from './walk.js';

const MAX_REASONS = 5;
const MAX_REFUSALS = 50;

type Counts = Map<string, number>;

export interface Tally {
  /** Those that were judged. */
  calls: number;
  steps: number;
  undecided: number;
  /** Why calls were undecided. */
  reasons: Set<string>;
  /** Calls that no rule could decide in the state that one of the contract's own functions left. */
  adrift: number;
  hasChangedState: boolean;
  /** By rule, how many calls its waiver excused. */
  waived: Counts;
  /** By a team's check, how many calls it was decided on. */
  decided: Counts;
  /** The functions of which a call was accepted. */
  accepted: Set<string>;
  /** By function, how many calls met each refusal. Only a team's checks ask. */
  refusals: Map<string, Counts>;
}

export function emptyTally(): Tally {
  return {
    calls: 0,
    steps: 0,
    undecided: 0,
    reasons: new Set(),
    adrift: 0,
    hasChangedState: false,
    waived: new Map(),
    decided: new Map(),
    accepted: new Set(),
    refusals: new Map(),
  };
}

export function count(counts: Counts, key: string, more = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + more);
}

function countRefusal({ refusals }: Tally, name: string, reason: string, more = 1): void {
  const counts = refusals.get(name) ?? new Map<string, number>();
  if (counts.size < MAX_REFUSALS || counts.has(reason)) count(counts, reason, more);
  refusals.set(name, counts);
}

function noteReason({ reasons }: Tally, reason: string): void {
  if (reasons.size < MAX_REASONS) reasons.add(reason);
}

export function addTally(whole: Tally, part: Tally): void {
  for (const field of ['calls', 'steps', 'undecided', 'adrift'] as const)
    whole[field] += part[field];
  whole.hasChangedState ||= part.hasChangedState;
  for (const reason of part.reasons) noteReason(whole, reason);
  for (const field of ['waived', 'decided'] as const)
    for (const [key, more] of part[field]) count(whole[field], key, more);
  for (const name of part.accepted) whole.accepted.add(name);
  for (const [name, counts] of part.refusals)
    for (const [reason, more] of counts) countRefusal(whole, name, reason, more);
}

export function tallyStep(tally: Tally, taken: Step, result: StepResult, setup: Setup): void {
  tally.steps += 1;
  if (result.seen) tallyCall(tally, result.seen, setup);
  switch (result.kind) {
    case 'skipped':
      return;
    case 'adrift':
      tally.adrift += 1;
      return;
    case 'undecided':
      tally.undecided += 1;
      if (isCallStep(taken)) noteReason(tally, `${taken.method.name}: ${result.reason}`);
      return;
    case 'waived':
      for (const rule of result.rules) count(tally.waived, rule);
      break;
    case 'held':
      tally.hasChangedState ||=
        result.seen.transition.result.kind === 'returned' &&
        result.seen.prepared.method.mutability === 'mutating';
      break;
    case 'broken':
      break;
  }
  tally.calls += 1;
}

function tallyCall(
  tally: Tally,
  { transition, checks, prepared }: SeenCall,
  { profile, target }: Setup,
): void {
  const { call, result, doubts } = transition;
  if (result.kind === 'returned') tally.accepted.add(call.name);
  else if (profile.checks.length > 0)
    countRefusal(
      tally,
      call.name,
      doubts.excuse ?? describeEnding(result, target.interface.errors),
    );
  const changesState = result.kind === 'returned' && result.writes.length > 0;
  const hasEffect = changesState || (result.kind === 'returned' && result.events.length > 0);
  // A call that does nothing needs no signature, so it shows nothing about who must sign.
  const showsSigners = hasEffect || prepared.method.mutability === 'readonly';
  for (const { id, function: name, signers } of profile.checks) {
    const isDecided = checks.some(
      (check) => check.rule === id && ['passed', 'failed'].includes(check.result),
    );
    const isTelling = name === undefined ? changesState : signers.length === 0 || showsSigners;
    if (isDecided && isTelling) count(tally.decided, id);
  }
}
