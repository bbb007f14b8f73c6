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
} from '../../model/value-type.js';
import { ADMIN } from '../../model/vector.js';
import { signingArgumentsOf } from '../../properties/authorization.js';
import { signerRulesOf, type WrongSigner } from '../../properties/demand.js';
import { INSIDERS, ITSELF, PARTIES } from '../../setup/parties.js';
import { generate } from '../../values/generate.js';
import { randomChoices, randomEdge, type Hints } from '../../values/random-choices.js';
import type { Random } from '../../values/random.js';
import { boundariesOf, withInputs } from './boundaries.js';
import {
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
  /** So far. */
  inputs: CallStep['inputs'];
  /** Those of an accepted call, to draw on. */
  earlier: CallStep['inputs'];
  walk: Walk;
}

/** Draws each call in view of those that were accepted before it. */
export class CallGenerator {
  private readonly boundaries = new Map<Parameter, Expression[]>();

  constructor(
    protected readonly random: Random,
    protected readonly setup: Setup,
    /** Each as many times as it is to be likely. */
    protected methods: readonly Method[],
  ) {
    for (const method of new Set(methods))
      for (const arg of method.args)
        this.boundaries.set(arg, boundariesOf(setup.profile, method, arg.name));
  }

  get isEmpty(): boolean {
    return this.methods.length === 0;
  }

  drop(method: Method): void {
    this.methods = this.methods.filter((other) => other !== method);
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
    return [this.call(random.pick(this.methods), walk)];
  }

  protected call(method: Method, walk: Walk): CallStep {
    const { random } = this;
    // The same parties again, so that what one call granted is used and replaced.
    const dated = walk.accepted.filter((item) => item.method.args.some(isLedgerNumber));
    const pool = dated.length > 0 && random.percent(60) ? dated : walk.accepted;
    const earlier = pool.length > 0 && random.percent(75) ? random.pick(pool).inputs : {};
    const inputs: CallStep['inputs'] = {};
    const draft = { inputs, earlier, walk };
    const choices = randomChoices(random, this.hints(draft));
    for (const arg of method.args.filter(({ type }) => isAddressType(type)))
      inputs[arg.name] = this.address(method, arg, draft);
    for (const arg of method.args.filter(({ type }) => !isAddressType(type)))
      inputs[arg.name] =
        this.likely(method.likely?.[arg.name], inputs) ??
        this.particular(arg, draft) ??
        generate(arg, this.setup.target.interface.types, choices);
    const signers = signerRulesOf(this.setup.profile, method).flatMap(({ rule }) =>
      signingArgumentsOf(rule).map((name) => actorOf(inputs[name])),
    );
    const isMissigned = signers.includes(ITSELF) || (signers.length > 0 && random.percent(6));
    return { method, inputs, ...(isMissigned && { wrongSigner: this.wrongSigner(signers) }) };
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
      ? new Formula({ ...actorNamed(name), muxedId: random.pick(MUXED_IDS) })
      : `$${name}`;
  }

  protected hints({ earlier }: Draft): Hints {
    return {
      address: (name) => `$${this.party(name, earlier)}`,
      ordinaryInteger: () => this.random.pick(AMOUNTS),
    };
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
  protected particular(arg: Parameter, { inputs }: Draft): DrawnInput | undefined {
    const { random } = this;
    const type = integerTypeOf(arg.type);
    if (!type) return undefined;
    const boundaries = this.boundaries.get(arg) ?? [];
    if (boundaries.length > 0 && random.percent(40))
      return plus(
        withInputs(random.pick(boundaries), expressionsFor(inputs)),
        random.pick([-1, 0, 0, 1]),
      );
    if (isLedgerNumber(arg)) {
      const edge = randomEdge(random, type);
      if (edge !== undefined) return new Formula(literal(edge));
      return plus({ kind: 'ledger', field: 'sequence' }, random.pick([-20, ...SPANS]));
    }
    return undefined;
  }

  private wrongSigner(signers: readonly (string | undefined)[]): WrongSigner {
    const others = PARTIES.filter((name) => !signers.includes(name));
    const kinds = ['nobody', 'other', 'forger'] as const;
    // The contract has no key whose signature could be forged.
    const kind = this.random.pick(signers.includes(ITSELF) ? kinds.slice(0, 2) : kinds);
    return kind === 'nobody' || others.length === 0
      ? { kind: 'nobody' }
      : { kind, actor: this.random.pick(others) };
  }
}
