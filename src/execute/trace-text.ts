// A call's trace as lines, in the run's own names. Each nested call is indented.
import type { ContractInterface } from '../contract/interface.js';
import { describeKey } from '../ledger/embedded/storage.js';
import { traceOf, type TraceStep } from '../ledger/embedded/tracing.js';
import {
  describeHostError,
  PAST_A_NETWORK_LIMIT,
  type Call,
  type CallResult,
} from '../model/call.js';
import { ExecutionError } from '../model/errors.js';
import { describeValue, integerOf, sameValue, VOID, type Value } from '../model/value.js';

interface Cast {
  /** The one under test. */
  contract: string;
  names: ReadonlyMap<string, string>;
  interfaceAt(contract: string): ContractInterface;
}

/** The end says most. */
const KEPT = { first: 20, last: 55 };

/** The host says these as an error travels up, after it has said what the error is. */
const ECHOES =
  /^(escalating error to|contract call failed|caught error from|constructor invocation has failed|VM call trapped with)/;
const OWN_ERROR = /^(failing with contract error|escalating Ok\(ScErrorType::Contract\))/;

/** An asset contract reads its own name at every turn. */
const ROUTINE = /^reads the instance key (AssetInfo|METADATA):/;

type Step<Kind> = Extract<TraceStep, { kind: Kind }>;

class Narrator {
  readonly lines: string[] = [];
  private readonly stack: string[] = [];

  constructor(
    private readonly cast: Cast,
    private readonly isGranted: boolean,
  ) {}

  tell(step: TraceStep, next: TraceStep | undefined): void {
    // A call that finds no contract ends before it has begun.
    if (step.kind === 'error' && this.stack.includes(step.within ?? ''))
      this.stack.length = this.stack.lastIndexOf(step.within ?? '') + 1;
    const line = this.wordsFor(step, next);
    const indented = line && '  '.repeat(this.stack.length) + line;
    const isReadAgain = line?.startsWith('reads') && indented === this.lines.at(-1);
    const isRoutine = this.stack.length > 1 && ROUTINE.test(line ?? '');
    if (indented && !isReadAgain && !isRoutine) this.lines.push(indented);
    if (step.kind === 'call') this.stack.push(step.call.contract);
    if (step.kind === 'return' || step.kind === 'unwind') this.stack.pop();
  }

  private show(value: Value = VOID): string {
    return describeValue(value, this.cast.names);
  }

  private wordsFor(step: TraceStep, next: TraceStep | undefined): string | undefined {
    switch (step.kind) {
      case 'call':
        return this.call(step.call);
      case 'return':
        return step.value.kind === 'void' ? 'returns' : `returns ${this.show(step.value)}`;
      case 'unwind':
        return undefined;
      case 'event':
        return `emits ${this.show({ kind: 'vec', items: step.event.topics })} with ${this.show(step.event.data)}`;
      case 'log':
        if (ECHOES.test(this.show(step.parts[0]).slice(1))) return undefined;
        return `logs ${step.parts.map((part) => this.show(part)).join(', ')}`;
      case 'trap':
        return this.trap(step, next);
      case 'error':
        return this.error(step);
      case 'ask':
        return this.ask(step, next);
    }
  }

  private call({ contract, name, args }: Call): string {
    const declared = this.cast.interfaceAt(contract).functions.get(name)?.args ?? [];
    // A diagnostic shows one argument that is a list just as it shows several.
    const isOne = declared.length === 1 && (args.length !== 1 || declared[0]?.type.kind === 'vec');
    const given: Value[] = isOne ? [{ kind: 'vec', items: args }] : args;
    const shown = given.map((arg, i) =>
      declared.length === given.length
        ? `${declared[i]?.name ?? ''}: ${this.show(arg)}`
        : this.show(arg),
    );
    const on =
      contract === this.cast.contract ? '' : `${this.cast.names.get(contract) ?? contract}.`;
    return `${on}${name}(${shown.join(', ')})`;
  }

  private trap({ offset, facts }: Step<'trap'>, next: TraceStep | undefined): string | undefined {
    const isPanic = next?.kind === 'error' && next.error.type === 'WasmVm';
    const found = facts.join(', then ');
    if (!isPanic) return found === '' ? undefined : `finds that ${found}`;
    const place = offset === undefined ? '' : ` at wasm offset 0x${offset.toString(16)}`;
    return `panics${place}${found === '' ? '' : `, on finding that ${found}`}`;
  }

  private error({ error, parts: [message, ...values], within }: Step<'error'>): string | undefined {
    const words = message?.kind === 'string' ? message.value : this.show(message);
    if (ECHOES.test(words)) return undefined;
    if (words.startsWith('contract try_call failed')) return 'catches that failure';
    const named = describeHostError(error);
    if (!OWN_ERROR.test(words)) {
      const shown = values.map((value) => this.show(value));
      const filled = words.replaceAll('{}', (blank) => shown.shift() ?? blank);
      return `the host says ${named}: ${filled}${shown.length > 0 ? ` (${shown.join(', ')})` : ''}`;
    }
    const names = this.cast.interfaceAt(within ?? '').errors.get(Number(error.code.slice(1)));
    return `fails with ${names ? `${names.join(' or ')}, ` : ''}${named}`;
  }

  private ask(step: Step<'ask'>, next: TraceStep | undefined): string | undefined {
    const { name, args, storage, answer } = step;
    const [first = VOID, second] = args;
    if (storage)
      return this.access(step, describeKey({ storage, key: first }, this.cast.names), next);
    if (name === 'get_ledger_sequence') return `reads the ledger's number: ${this.show(answer)}`;
    if (name === 'get_ledger_timestamp') return `reads the ledger's time: ${this.show(answer)}`;
    if (!name.startsWith('require_auth'))
      return next?.kind === 'trap' ? this.lastLook(step) : undefined;
    const what = second ? this.show(second) : 'this call';
    const ending = answer ? (this.isGranted ? 'granted' : 'signed') : 'refused';
    return `asks ${this.show(first)} to authorize ${what}: ${ending}`;
  }

  /** A contract looks at its values all the time, and only the last look before a trap is told. */
  private lastLook({ name, args, answer = VOID }: Step<'ask'>): string | undefined {
    const [whole, part] = args.map((arg) => this.show(arg));
    if (name === 'vec_len') return `takes the length of ${whole ?? ''}: ${this.show(answer)}`;
    if (name === 'obj_cmp')
      return `compares ${whole ?? ''} with ${part ?? ''}: ${integerOf(answer) === 0n ? 'the same' : 'not the same'}`;
    const isThere = answer.kind === 'bool' ? answer.value : answer.kind !== 'void';
    return `looks in ${whole ?? ''} for ${part ?? ''}, which is ${isThere ? 'there' : 'absent'}`;
  }

  private access(step: Step<'ask'>, key: string, next: TraceStep | undefined): string | undefined {
    const { name, args, answer } = step;
    if (name === 'put_contract_data') return `writes ${key}: ${this.show(args[1])}`;
    if (name === 'del_contract_data') return `removes ${key}`;
    if (name === 'get_contract_data' && answer) return `reads ${key}: ${this.show(answer)}`;
    if (answer?.kind !== 'bool' || !answer.value) return `looks for ${key}, which is absent`;
    const isRead =
      next?.kind === 'ask' &&
      next.name === 'get_contract_data' &&
      sameValue(next.args[0] ?? VOID, args[0] ?? VOID);
    return isRead ? undefined : `looks for ${key}, which is there`;
  }
}

/** Empty where the call cannot be made again. A trace only explains, so it never fails a run. */
export function traceLines(result: CallResult, cast: Cast): string[] {
  let trace;
  try {
    trace = traceOf(result);
  } catch (error) {
    if (error instanceof ExecutionError) return [];
    throw error;
  }
  if (!trace) return [];
  const narrator = new Narrator(cast, trace.isGranted);
  for (const [i, step] of trace.steps.entries()) narrator.tell(step, trace.steps[i + 1]);
  const { lines } = narrator;
  if (result.kind === 'refused' && result.error === PAST_A_NETWORK_LIMIT)
    lines.push(`the network refuses it: ${result.messages.join()}`);
  const surplus = lines.length - KEPT.first - KEPT.last;
  if (surplus > 1) lines.splice(KEPT.first, surplus, `… ${surplus} lines are left out`);
  return trace.isCut ? [...lines, '… its later reads and writes are left out'] : lines;
}
