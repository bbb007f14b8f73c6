// Makes a call again, to see each of its steps. Nothing is kept.
import { StrKey } from '@stellar/stellar-sdk/base';
import { fromScVal } from '../../contract/scval.js';
import type { ContractEventJson, ScValJson } from '../../contract/xdr-json.js';
import {
  describeHostError,
  PAST_A_NETWORK_LIMIT,
  type Call,
  type CallResult,
  type ContractEvent,
  type HostError,
} from '../../model/call.js';
import type { Value } from '../../model/value.js';
import { errorIn, eventOf, hostErrorOf, isNamed, listed } from '../trace.js';
import { traceOnHost, type HostStep, type HostTrace, type StorageKind } from './host.js';
import { attempts, deedsUpTo, type Attempt } from './journal.js';
import { hostNetwork } from './network-limits.js';
import { State } from './state.js';
import { causeOfTrap, type TrapCause } from './trap.js';

/** The copy that locates a trap does some hundred instructions for each test of the original. */
const ROOM_FOR_PROBES = 200;

export type TraceStep =
  | { kind: 'call'; call: Call }
  | { kind: 'return'; value: Value }
  | { kind: 'unwind' }
  | { kind: 'event'; event: ContractEvent }
  | { kind: 'log'; parts: Value[] }
  /** `within` is the contract that was running. */
  | { kind: 'error'; error: HostError; parts: Value[]; within?: string }
  | ({ kind: 'trap' } & TrapCause)
  /** A host function. It has no answer where it failed. */
  | { kind: 'ask'; name: string; args: Value[]; storage?: StorageKind; answer?: Value };

export interface CallTrace {
  steps: TraceStep[];
  /** It took too many steps to keep them all. */
  isCut: boolean;
  /** Nobody's signature was checked. */
  isGranted: boolean;
}

/** Undefined for a result that the embedded host did not give, or does not give again. */
export function traceOf(result: CallResult): CallTrace | undefined {
  const attempt = attempts.get(result);
  if (!attempt) return undefined;
  const isRefused = result.kind === 'refused' && result.error !== PAST_A_NETWORK_LIMIT;
  const ending = isRefused ? describeHostError(result.error) : undefined;
  const isOverBudget = isRefused && result.error.code === 'ExceededLimit';
  for (const locatesTraps of isRefused && !isOverBudget ? [true, false] : [false]) {
    const trace = replay(attempt, locatesTraps, isOverBudget ? 1 : ROOM_FOR_PROBES);
    const error = trace.error ? describeHostError(hostErrorOf(trace.error)) : undefined;
    if (error === ending && trace.events.length > 0)
      return { steps: stepsOf(trace), isCut: trace.is_cut, isGranted: !attempt.request.auth };
  }
  return undefined;
}

function replay(attempt: Attempt, locatesTraps: boolean, room: number): HostTrace {
  const { since, clock, settings, fetched = [], networkId, request } = attempt;
  const entries = new Map([...fetched, ...deedsUpTo(since).flatMap((deed) => deed.entries)]);
  const state = new State(settings, undefined, entries);
  const { ledger, limits } = hostNetwork(settings, networkId, clock);
  const { instructions, memory_bytes: memory } = limits;
  const wider = { instructions: instructions * room, memory_bytes: memory * Math.min(room, 8) };
  return traceOnHost(
    {
      call: { ...request, ledger, limits: { ...limits, ...wider } },
      grants_authorization: !request.auth,
      locates_traps: locatesTraps,
    },
    (key) => state.live(key, clock.sequence),
  );
}

function stepsOf({ events, steps }: HostTrace): TraceStep[] {
  const all: TraceStep[] = [];
  let tests: Extract<HostStep, { kind: 'tested' }>[] = [];
  const endTests = (): void => {
    if (tests.length > 0) all.push({ kind: 'trap', ...causeOfTrap(tests) });
    tests = [];
  };
  let told = 0;
  for (const step of [...steps, undefined]) {
    const due = events.slice(told, step?.after);
    if (step?.kind !== 'tested' || due.length > 0) endTests();
    all.push(...due.flatMap(stepOfEvent));
    told += due.length;
    if (step?.kind === 'tested') tests.push(step);
    else if (step) all.push(step.kind === 'unwinds' ? { kind: 'unwind' } : askOf(step));
  }
  return all;
}

function askOf(step: Extract<HostStep, { kind: 'asks' }>): TraceStep {
  const valueOf = (json: ScValJson | null): Value =>
    json === null ? { kind: 'opaque', value: '?' } : fromScVal(json);
  return {
    kind: 'ask',
    name: step.function,
    args: step.args.map(valueOf),
    storage: step.storage ?? undefined,
    answer: step.answer === null ? undefined : fromScVal(step.answer),
  };
}

function stepOfEvent(json: ContractEventJson): TraceStep | [] {
  const event = eventOf(json);
  const { contract, topics, data } = event;
  const [kind, callee, name] = topics;
  if (json.type !== 'diagnostic') return { kind: 'event', event };
  if (isNamed(kind, 'fn_return')) return { kind: 'return', value: data };
  if (isNamed(kind, 'log')) return { kind: 'log', parts: listed(data) };
  const error = errorIn(json);
  if (error) return { kind: 'error', error, parts: listed(data), within: contract || undefined };
  if (callee?.kind !== 'bytes' || name?.kind !== 'symbol') return [];
  const called = StrKey.encodeContract(Buffer.from(callee.value, 'hex'));
  return { kind: 'call', call: { contract: called, name: name.value, args: listed(data) } };
}
