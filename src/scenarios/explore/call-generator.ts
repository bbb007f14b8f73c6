import type { Setup } from '../../execute/world.js';
import { NETWORK } from '../../ledger/network.js';
import { actorNamed, literal, type Expression } from '../../model/expression.js';
import { isLedgerNumber, type Method } from '../../model/method.js';
import type { Parameter } from '../../model/signature.js';
import {
  describeType,
  INTEGER_RANGES,
  integerTypeOf,
  isAddressType,
  type IntegerType,
} from '../../model/value-type.js';
import { ADMIN } from '../../model/vector.js';
import { signerRulesOf, type WrongSigner } from '../../properties/demand.js';
import { INSIDERS, ITSELF, PARTIES } from '../../setup/parties.js';
import { generate } from '../../values/generate.js';
import { randomChoices, randomEdge, type Hints } from '../../values/random-choices.js';
import type { Random } from '../../values/random.js';
import { boundariesOf, withInputs } from './boundaries.js';
import { isAmount } from './enrich.js';
import type { Knowledge } from './knowledge.js';
import { stepsOf } from './route.js';
import type { SearchSpace } from './search-space.js';
import {
  isCallStep,
  signersOf,
  actorOf,
  expressionsFor,
  Formula,
  type CallStep,
  type DrawnInput,
  type Step,
} from './sequence.js';
import type { Walk } from './walk.js';

/** In ledgers: the next one, minutes, two days, a month and a year. */
export const SPANS = [1, 20, 100, 40_000, 600_000];
const IDLE_SPANS = [...SPANS, 6_400_000];
export const AMOUNTS = [1, 30, 100, 250];
/** Any less may pass for rounding. */
const SMALL_AMOUNT = '30';
const STEPS_PER_WALK = 16;
const MUXED_IDS = ['0', '7', String(INTEGER_RANGES.u64.max)];

export function plus(expression: Expression, offset: number): Formula {
  return new Formula(
    offset === 0
      ? expression
      : { kind: 'arithmetic', op: '+', operands: [expression, literal(offset)] },
  );
}

/** A call that is being drawn. */
export interface Draft {
  method: Method;
  /** So far. */
  inputs: CallStep['inputs'];
  /** Those of an accepted call, to draw on. */
  earlier: CallStep['inputs'];
  walk: Walk;
}

/** Draws each call in view of those that were accepted before it. */
export class CallGenerator {
  protected readonly setup: Setup;

  constructor(
    protected readonly random: Random,
    protected readonly space: SearchSpace,
    /** Each as many times as it is to be likely. */
    readonly methods: readonly Method[],
    protected readonly knowledge: Knowledge,
  ) {
    this.setup = space.setup;
  }

  isLongEnough(_walk: Walk, drawn: number): boolean {
    return drawn >= STEPS_PER_WALK;
  }

  next(walk: Walk): Step[] {
    const { random } = this;
    const expiries = walk.ledgerNumbers.filter(
      (at) => at >= walk.sequence && at - walk.sequence <= NETWORK.maxTtl,
    );
    if (expiries.length > 0 && random.percent(10))
      return [{ advance_to: random.pick(expiries) + random.between(0, 1) }];
    if (random.percent(2)) return [{ advance_to: walk.sequence + random.pick(IDLE_SPANS) }];
    const method = random.pick(this.methods);
    return [(random.percent(10) ? this.learnt(method) : undefined) ?? this.call(method, walk)];
  }

  /** With one input, or the signer, drawn anew. */
  variationOf(call: CallStep, walk: Walk): CallStep {
    const { method, inputs } = call;
    const other = this.call(method, walk);
    if (method.args.length === 0) return other;
    const { name } = this.random.pick(method.args);
    const varied = { ...inputs, [name]: other.inputs[name] ?? null };
    return this.signed(method, varied);
  }

  /** With the parties of the latest calls, the contract's own if it has made any, and any other input that an accepted call named alike. */
  sequelOf(method: Method, walk: Walk, isReversed: boolean): CallStep {
    const ownCalls = walk.accepted.filter((call) => call.method.isOwn);
    const own = (ownCalls.length > 0 ? ownCalls : walk.accepted).toReversed();
    const named = own.flatMap(({ inputs }) =>
      Object.values(inputs).flatMap((input) => actorOf(input) ?? []),
    );
    const [one = '', other = '', ...rest] = new Set(
      [...named, ...PARTIES].filter((name) => PARTIES.includes(name)),
    );
    const parties = [...(isReversed ? [other, one] : [one, other]), ...rest];
    const { inputs } = this.call(method, walk);
    for (const [at, { name, type }] of method.args.entries()) {
      const earlier = own.find((call) => Object.hasOwn(call.inputs, name))?.inputs[name];
      const isAParty = [...PARTIES, ...INSIDERS].includes(actorOf(inputs[name]) ?? '');
      if (!isAddressType(type))
        inputs[name] = earlier ?? (isAmount(type) ? SMALL_AMOUNT : (inputs[name] ?? null));
      else if (method.found_by_setup && at === 0) inputs[name] = `$${ADMIN}`;
      else if (isAParty) inputs[name] = `$${parties.shift() ?? one}`;
    }
    return { method, inputs };
  }

  /** One that reached new code, whose arguments may be hard to hit on. */
  protected learnt({ id }: Method): CallStep | undefined {
    const calls = this.knowledge.calls.get(id);
    return calls && stepsOf([this.random.pick(calls)], this.space.methods).find(isCallStep);
  }

  protected call(method: Method, walk: Walk): CallStep {
    const { random } = this;
    // The same parties again, so that what one call granted is used and replaced.
    const dated = walk.accepted.filter((item) => item.method.args.some(isLedgerNumber));
    const pool = dated.length > 0 && random.percent(60) ? dated : walk.accepted;
    const earlier = pool.length > 0 && random.percent(75) ? random.pick(pool).inputs : {};
    const inputs: CallStep['inputs'] = {};
    const draft = { method, inputs, earlier, walk };
    const choices = randomChoices(random, this.hints(draft));
    for (const arg of method.args.filter(({ type }) => isAddressType(type)))
      inputs[arg.name] = this.address(method, arg, draft);
    for (const arg of method.args.filter(({ type }) => !isAddressType(type)))
      inputs[arg.name] =
        this.likely(method.likely?.[arg.name], inputs) ??
        this.particular(arg, draft) ??
        generate(arg, this.setup.target.interface.types, choices);
    return this.signed(method, inputs);
  }

  private signed(method: Method, inputs: CallStep['inputs']): CallStep {
    const { random } = this;
    const signers = signersOf(this.setup.profile, { method, inputs });
    if (!signers.includes(ITSELF) && !(signers.length > 0 && random.percent(6)))
      return { method, inputs };
    const kind = random.pick(['nobody', 'other', 'forger'] as const);
    const others = PARTIES.filter((name) => !signers.includes(name));
    const wrongSigner: WrongSigner =
      kind === 'nobody' || others.length === 0
        ? { kind: 'nobody' }
        : { kind, actor: random.pick(others) };
    return { method, inputs, wrongSigner };
  }

  private address(method: Method, arg: Parameter, { earlier, walk }: Draft): DrawnInput {
    const { random } = this;
    const claimsAuthority = method.found_by_setup !== undefined && arg === method.args[0];
    if (
      claimsAuthority &&
      signerRulesOf(this.setup.profile, method).length > 0 &&
      random.percent(60)
    )
      return `$${ADMIN}`;
    const name = claimsAuthority ? random.pick(PARTIES) : this.party(arg.name, earlier);
    const takesMuxed = describeType(arg.type) === 'muxed_address' && walk.isAccount(name);
    return takesMuxed && random.percent(10)
      ? new Formula({
          ...actorNamed(name),
          muxedId: String(this.word('u64') ?? random.pick(MUXED_IDS)),
        })
      : `$${name}`;
  }

  protected hints({ earlier }: Draft): Hints {
    return {
      address: (name) => `$${this.party(name, earlier)}`,
      ordinaryInteger: (type) => this.word(type) ?? this.random.pick(AMOUNTS),
      texts: this.knowledge.dictionary.texts,
    };
  }

  /** Now and then, a number that the contract has shown an interest in. */
  protected word(type: IntegerType): bigint | undefined {
    return this.random.percent(15)
      ? this.knowledge.dictionary.integer(this.random, type)
      : undefined;
  }

  protected party(name: string, earlier: CallStep['inputs']): string {
    const { random } = this;
    const named = Object.values(earlier).flatMap((input) => actorOf(input) ?? []);
    // In another role, so that a recipient goes on to spend.
    if (named.length > 0 && random.percent(10)) return random.pick(named);
    return actorOf(earlier[name]) ?? random.pick(random.percent(12) ? INSIDERS : PARTIES);
  }

  private likely(list: Expression | undefined, inputs: CallStep['inputs']): Formula | undefined {
    if (!list || !this.random.percent(75)) return undefined;
    const of = withInputs(list, expressionsFor(inputs));
    if (of.kind === 'list') return new Formula(this.random.pick(of.items));
    const operands: Expression[] = [literal(this.random.between(0, 839)), { kind: 'len', of }];
    return new Formula({ kind: 'index', of, index: { kind: 'arithmetic', op: '%', operands } });
  }

  /** An integer that follows the state or the clock. */
  protected particular(arg: Parameter, { method, inputs }: Draft): DrawnInput | undefined {
    const { random } = this;
    const type = integerTypeOf(arg.type);
    if (!type) return undefined;
    const boundaries = boundariesOf(this.setup.profile, method, arg.name);
    if (boundaries.length > 0 && random.percent(40))
      return plus(
        withInputs(random.pick(boundaries), expressionsFor(inputs)),
        random.pick([-1, 0, 0, 1]),
      );
    if (isLedgerNumber(arg)) {
      const edge = randomEdge(random, type) ?? (random.percent(30) ? this.word(type) : undefined);
      if (edge !== undefined) return new Formula(literal(edge));
      const span = this.word(type) ?? random.pick([-20, ...SPANS]);
      return plus({ kind: 'ledger', field: 'sequence' }, Number(span));
    }
    return undefined;
  }
}
