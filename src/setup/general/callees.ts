// What the contract's calls have shown of the others that it calls.
import { ASSET_INTERFACE } from '../../contract/asset-interface.js';
import { CONSTRUCTOR } from '../../contract/interface.js';
import type { Call, CallResult, Refused } from '../../model/call.js';
import type { Collaborator, StandInAnswer } from '../../model/config.js';
import { answersFor } from '../collaborators.js';
import { soundsLikeAToken } from './names.js';

const MOVES = ['transfer', 'transfer_from', 'burn', 'burn_from'];
const ISSUES = ['mint', 'clawback', 'set_authorized'];
const MAX_ARITY = 16;
const MAX_PINNED = 12;

interface Called {
  arity: number;
  /** How many answers were followed by a panic. Once all were, the first stands. */
  misses: number;
  /** The contract went on from its answer. */
  isAnswered: boolean;
  /** A deployment cannot do without it. */
  isVital: boolean;
}

type Functions = Map<string, Called>;

/** The results of one deployment, or of the calls that probed it. */
export interface Evidence {
  results: readonly CallResult[];
  /** By address. The config's own have no name here, since they are not repaired. */
  names: ReadonlyMap<string, string | undefined>;
  hashes: ReadonlyMap<string, string>;
  isVital: boolean;
}

export class Callees {
  /** The arguments that are the hash of a wasm, in the order in which they were needed. */
  readonly codes: string[] = [];
  /** The addresses that are written into the wasm. */
  readonly pinned: string[] = [];
  private readonly called = new Map<string, Functions>();
  /** Which of the codes each contract that it deploys is taken to run. */
  private readonly children = new Map<string, number>();

  /** Undefined for one that is never called, and is no token by its name. */
  collaboratorFor(name: string, assetCode: string): Collaborator | undefined {
    if (this.isAsset(name)) return { asset: assetCode };
    const functions = [...this.functionsOf(name)].map(([called, { arity, misses }]) => {
      const answers = answersTo(called);
      return [called, { arity, returns: answers[misses % answers.length] ?? 'void' }] as const;
    });
    const isUsed = functions.length > 0 || this.codes.includes(name);
    return isUsed ? { stand_in: Object.fromEntries(functions) } : undefined;
  }

  /** The contract does to this asset what only its admin can. */
  isIssued(name: string): boolean {
    return this.isAsset(name) && ISSUES.some((called) => this.functionsOf(name).has(called));
  }

  /** Makes at most one change to each function, since all the results are of one deployment. */
  learn(evidence: Evidence): void {
    const suspects = new Map<Called, () => void>();
    const known = new Set([...this.called.values()].flatMap((item) => [...item.values()]));
    for (const result of evidence.results) {
      if (result.kind === 'refused') this.learnOfCode(result, evidence, suspects);
      for (const call of result.innerCalls) {
        const refusal =
          result.kind === 'refused' && call === result.innerCalls.at(-1) ? result : undefined;
        const name = this.nameOf(call, refusal, evidence, known);
        if (name === undefined) continue;
        const functions = this.functionsOf(name);
        const called = functions.get(call.name) ?? unanswered(call.args.length);
        functions.set(call.name, called);
        called.isVital ||= evidence.isVital;
        if (!known.has(called) || this.isAsset(name)) continue;
        const { type, code } = refusal?.cause ?? refusal?.error ?? { type: 'Contract' };
        // A diagnostic shows one argument that is a list just as it shows several.
        if (code === 'UnexpectedSize' && type !== 'Object')
          suspects.set(called, () => (called.arity = 1));
        else if (type === 'Contract') called.isAnswered = true;
        else if (called.misses < answersTo(call.name).length)
          suspects.set(called, () => (called.misses += Number(!called.isAnswered)));
      }
    }
    for (const change of suspects.values()) change();
  }

  private isAsset(name: string): boolean {
    if (this.codes.includes(name)) return false;
    const functions = [...this.functionsOf(name)];
    const foreign = functions.filter(
      ([called, { arity }]) => ASSET_INTERFACE.functions.get(called)?.args.length !== arity,
    );
    const own = functions.filter((item) => !foreign.includes(item)).map(([called]) => called);
    if (foreign.length === 0)
      return soundsLikeAToken(name) || own.some((called) => !/admin/.test(called));
    // A token that moves is worth more than an answer to whatever else it is asked.
    return (
      own.some((called) => MOVES.includes(called)) && !foreign.some(([, item]) => item.isVital)
    );
  }

  private functionsOf(name: string): Functions {
    const functions = this.called.get(name) ?? new Map<string, Called>();
    this.called.set(name, functions);
    return functions;
  }

  private nameOf(
    { contract, name }: Call,
    refusal: Refused | undefined,
    { names }: Evidence,
    known: ReadonlySet<Called>,
  ): string | undefined {
    if (names.has(contract)) return names.get(contract);
    if (refusal && says(refusal, /non-existing value for contract instance/)) {
      if (!this.pinned.includes(contract) && this.pinned.length < MAX_PINNED)
        this.pinned.push(contract);
      return contract;
    }
    // No diagnostic says what a new contract runs. One that lacks what its code has runs another.
    let index = this.children.get(contract) ?? this.codes.length - 1;
    const functions = this.functionsOf(this.codes[index] ?? '');
    const expected = functions.get(name);
    if (
      index > 0 &&
      expected &&
      known.has(expected) &&
      refusal &&
      isMisdirected(refusal, expected)
    ) {
      if (!expected.isAnswered) functions.delete(name);
      index -= 1;
    }
    if (index >= 0) this.children.set(contract, index);
    return this.codes[index];
  }

  private learnOfCode(
    refusal: Refused,
    { hashes }: Evidence,
    suspects: Map<Called, () => void>,
  ): void {
    const absent = refusal.messages.find((message) => /wasm does not exist/i.test(message));
    const name = hashes.get(/0x([0-9a-f]{64})/.exec(absent ?? '')?.[1] ?? '');
    if (name !== undefined && !this.codes.includes(name)) this.codes.push(name);

    const newest = this.codes.at(-1);
    if (newest === undefined) return;
    const functions = this.functionsOf(newest);
    const constructor = functions.get(CONSTRUCTOR);
    if (!constructor && says(refusal, /doesn't support constructors/))
      functions.set(CONSTRUCTOR, unanswered(1));
    const isMiscounted = refusal.cause?.code === 'UnexpectedSize' && says(refusal, /constructor/);
    if (constructor && isMiscounted && constructor.arity < MAX_ARITY)
      suspects.set(constructor, () => (constructor.arity += 1));
  }
}

function unanswered(arity: number): Called {
  return { arity, misses: 0, isAnswered: false, isVital: false };
}

function says({ messages }: Refused, words: RegExp): boolean {
  return messages.some((message) => words.test(message));
}

function isMisdirected({ error, cause = error }: Refused, { arity }: Called): boolean {
  return (
    cause.type === 'WasmVm' &&
    (cause.code === 'MissingValue' || (cause.code === 'UnexpectedSize' && arity === 1))
  );
}

const LIKELY: readonly [RegExp, StandInAnswer][] = [
  [/^(balance|allowance|total_supply)$/, 'i128'],
  [/^decimals$/, 'u32'],
  [/^(name|symbol)$/, 'string'],
];

function answersTo(name: string): StandInAnswer[] {
  const likely = LIKELY.filter(([pattern]) => pattern.test(name)).map(([, answer]) => answer);
  return [...new Set([...likely, ...answersFor(name)])];
}
