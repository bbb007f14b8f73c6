// What the contract's calls have shown of the others that it calls.
import { ASSET_INTERFACE } from '../../contract/asset-interface.js';
import { CONSTRUCTOR } from '../../contract/interface.js';
import type { Call, CallResult, Refused } from '../../model/call.js';
import type { StandInCollaborator } from '../../model/config.js';
import type { Answers } from './answers.js';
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

/** The results of one deployment, or of the calls that probed it. */
export interface Evidence {
  results: readonly CallResult[];
  /** By address. The config's own have no name here, since they are not repaired. */
  names: ReadonlyMap<string, string | undefined>;
  hashes: ReadonlyMap<string, string>;
  /** The one that a stand-in gives where it is asked for a token. */
  asset?: string;
  isVital: boolean;
}

/** At most one for each function, since all the results that call for them are of one deployment. */
type Repairs = Map<Called, () => void>;

export class Callees {
  /** The arguments that are the hash of a wasm, in the order in which they were needed. */
  readonly codes: string[] = [];
  /** The addresses that are written into the wasm. */
  readonly pinned: string[] = [];
  private readonly called = new Map<string, Map<string, Called>>();
  private readonly issued = new Set<string>();
  /** How often a contract that it deployed took another number of arguments, by function and number. */
  private readonly miscounts = new Map<string, number>();

  constructor(private readonly answers: Answers) {}

  /** Where no call shows what an address is for, its name decides. */
  isAsset(name: string): boolean {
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
      own.some((called) => MOVES.includes(called)) &&
      !foreign.some(([called, { isVital }]) => isVital || soundsLikeAToken(called))
    );
  }

  /** The contract does to this asset what only its admin can, or wants to be its admin. */
  isIssued(name: string): boolean {
    return this.isAsset(name) && this.issued.has(name);
  }

  isIdle(name: string): boolean {
    return this.functionsOf(name).size === 0 && !this.codes.includes(name) && !this.isAsset(name);
  }

  standInFor(name: string, asset?: string): StandInCollaborator {
    const functions = [...this.functionsOf(name)].map(([called, { arity, misses }]) => {
      const answers = this.answers.to(called, asset);
      return [called, { arity, returns: answers[misses] ?? answers[0] ?? 'void' }] as const;
    });
    return { stand_in: Object.fromEntries(functions) };
  }

  learn(evidence: Evidence): void {
    const repairs: Repairs = new Map();
    const codes = this.codesIn(evidence);
    const present = new Set([...this.called.values()].flatMap((item) => [...item.values()]));
    for (const result of evidence.results) {
      for (const call of result.innerCalls) {
        const isLast = result.kind === 'refused' && call === result.innerCalls.at(-1);
        const refusal = isLast ? result : undefined;
        for (const name of this.calleesOf(call, refusal, evidence)) {
          const called = this.note(name, call, refusal, evidence);
          if (!present.has(called) || this.isAsset(name)) continue;
          const isChild = !evidence.names.has(call.contract) && this.codes.includes(name);
          if (refusal && isMiscounted(refusal)) {
            if (!isChild) repairs.set(called, () => (called.arity = 1));
            else if (name === codes[0])
              repairs.set(called, () => {
                this.recount(call, codes);
              });
          } else if (!refusal || causeOf(refusal).type === 'Contract') called.isAnswered = true;
          else if (
            isPanic(refusal) &&
            called.misses < this.answers.to(call.name, evidence.asset).length
          )
            repairs.set(called, () => (called.misses += Number(!called.isAnswered)));
        }
      }
      if (result.kind === 'refused') this.learnOfCode(result, evidence, repairs);
    }
    for (const repair of repairs.values()) repair();
  }

  private functionsOf(name: string): Map<string, Called> {
    const functions = this.called.get(name) ?? new Map<string, Called>();
    this.called.set(name, functions);
    return functions;
  }

  private codesIn({ names }: Evidence): string[] {
    return this.codes.filter((code) => [...names.values()].includes(code));
  }

  private note(
    name: string,
    call: Call,
    refusal: Refused | undefined,
    { isVital }: Evidence,
  ): Called {
    const functions = this.functionsOf(name);
    const called = functions.get(call.name) ?? unanswered(call.args.length);
    functions.set(call.name, called);
    called.isVital ||= isVital;
    const wantsToBeAdmin = call.name === 'admin' && refusal && isVital && this.isAsset(name);
    if (ISSUES.includes(call.name) || wantsToBeAdmin) this.issued.add(name);
    return called;
  }

  /** No diagnostic says which code a new contract runs, so each is given what is asked of it. */
  private calleesOf(
    { contract }: Call,
    refusal: Refused | undefined,
    evidence: Evidence,
  ): string[] {
    const { names } = evidence;
    if (names.has(contract)) return [names.get(contract) ?? []].flat();
    if (!refusal || !says(refusal, /non-existing value for contract instance/))
      return this.codesIn(evidence);
    if (!this.pinned.includes(contract) && this.pinned.length < MAX_PINNED)
      this.pinned.push(contract);
    return [contract];
  }

  /** Two codes have a function of one name. Each is tried in turn as the one that takes this many. */
  private recount({ name, args }: Call, codes: readonly string[]): void {
    const key = `${name} ${args.length}`;
    const tries = this.miscounts.get(key) ?? 0;
    this.miscounts.set(key, tries + 1);
    const code = codes.at(-1 - (tries % codes.length)) ?? '';
    const called = this.functionsOf(code).get(name);
    if (called && tries < 2 * codes.length) called.arity = tries < codes.length ? args.length : 1;
  }

  private learnOfCode(refusal: Refused, evidence: Evidence, repairs: Repairs): void {
    const absent = refusal.messages.find((message) => /wasm does not exist/i.test(message));
    const name = evidence.hashes.get(/0x([0-9a-f]{64})/.exec(absent ?? '')?.[1] ?? '');
    if (name !== undefined && !this.codes.includes(name)) this.codes.push(name);

    const newest = this.codesIn(evidence).at(-1);
    if (newest === undefined) return;
    const functions = this.functionsOf(newest);
    const constructor = functions.get(CONSTRUCTOR);
    if (!constructor && says(refusal, /doesn't support constructors/))
      functions.set(CONSTRUCTOR, unanswered(1));
    else if (
      constructor &&
      isMiscounted(refusal) &&
      says(refusal, /MismatchingParameterLen\) __constructor/)
    )
      repairs.set(
        constructor,
        () => (constructor.arity = Math.min(constructor.arity + 1, MAX_ARITY)),
      );
  }
}

function unanswered(arity: number): Called {
  return { arity, misses: 0, isAnswered: false, isVital: false };
}

function says({ messages }: Refused, words: RegExp): boolean {
  return messages.some((message) => words.test(message));
}

function causeOf({ error, cause = error }: Refused): Refused['error'] {
  return cause;
}

/** A diagnostic shows one argument that is a list just as it shows several. */
function isMiscounted(refusal: Refused): boolean {
  return causeOf(refusal).code === 'UnexpectedSize' && causeOf(refusal).type !== 'Object';
}

/** Which is how an answer of the wrong type ends, in the contract or in the host. */
function isPanic(refusal: Refused): boolean {
  const { type, code } = causeOf(refusal);
  return type === 'WasmVm' ? code !== 'MissingValue' : type === 'Object' || type === 'Value';
}
