import { ownMethod } from '../../execute/methods.js';
import { standInsOf } from '../../execute/plan.js';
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
import { signerRulesOf, type WrongSigner } from '../../properties/demand.js';
import { isAuthority } from '../../setup/candidates.js';
import { INSIDERS, ITSELF, PARTIES } from '../../setup/parties.js';
import { generate } from '../../values/generate.js';
import { randomChoices, randomEdge } from '../../values/random-choices.js';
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
const SPANS = [1, 20, 100, 40_000, 600_000];
const IDLE_SPANS = [...SPANS, 6_400_000];
const SECONDS_AHEAD = [0, 100, 200_000, 3_000_000];
const AMOUNTS = [1, 30, 100, 250];
const SMALL_IDS = [0, 1, 2, 3];
const MUXED_IDS = ['0', '7', String(INTEGER_RANGES.u64.max)];

function plus(expression: Expression, offset: number): Formula {
  return new Formula(
    offset === 0
      ? expression
      : { kind: 'arithmetic', op: '+', operands: [expression, literal(offset)] },
  );
}

/** Draws each call in view of those that were accepted before it. */
export class CallGenerator {
  private readonly boundaries = new Map<Parameter, Expression[]>();
  private readonly collaborators: string[];

  constructor(
    private readonly random: Random,
    private readonly setup: Setup,
    /** Each as many times as it is to be likely. */
    private methods: readonly Method[],
  ) {
    const standIns = standInsOf(setup.plan);
    this.collaborators = Object.keys(setup.plan.collaborators).filter(
      (name) => !standIns.includes(name),
    );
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

  next(walk: Walk): Step[] {
    const { random } = this;
    const expiries = walk.ledgerNumbers.filter(
      (at) => at >= walk.sequence && at - walk.sequence <= NETWORK.maxTtl,
    );
    if (expiries.length > 0 && random.percent(10))
      return [{ advance_to: random.pick(expiries) + random.between(0, 1) }];
    if (random.percent(2)) return [{ advance_to: walk.sequence + random.pick(IDLE_SPANS) }];
    const call = this.call(random.pick(this.methods), walk);
    return [...this.leadUp(call), call];
  }

  /** Half of the time, the calls that one of the function's checks comes after. */
  private leadUp({ method, inputs }: CallStep): CallStep[] {
    const { profile, target } = this.setup;
    const checks = profile.checks.filter(
      (check) => method.isOwn && check.function === method.name && check.after.length > 0,
    );
    if (checks.length === 0 || this.random.percent(50)) return [];
    const drawn = expressionsFor(inputs);
    return this.random.pick(checks).after.flatMap(({ name, args }) => {
      const declared = target.interface.functions.get(name);
      const formulas = args.map((arg, i): [string, Formula] => [
        declared?.args[i]?.name ?? '',
        new Formula(withInputs(arg, drawn)),
      ]);
      return declared
        ? { method: ownMethod(declared, target), inputs: Object.fromEntries(formulas) }
        : [];
    });
  }

  private call(method: Method, walk: Walk): CallStep {
    const { random } = this;
    // The same parties again, so that what one call granted is used and replaced.
    const dated = walk.accepted.filter((item) => item.method.args.some(isLedgerNumber));
    const pool = dated.length > 0 && random.percent(60) ? dated : walk.accepted;
    const earlier = pool.length > 0 && random.percent(75) ? random.pick(pool).inputs : {};
    const choices = randomChoices(random, {
      address: (name) => `$${this.party(method, name, earlier)}`,
      ordinaryInteger: () => this.ordinaryInteger(method, walk),
    });
    const inputs: CallStep['inputs'] = {};
    for (const arg of method.args.filter(({ type }) => isAddressType(type)))
      inputs[arg.name] = this.address(method, arg, earlier, walk);
    for (const arg of method.args.filter(({ type }) => !isAddressType(type)))
      inputs[arg.name] =
        this.formula(method, arg, inputs) ??
        generate(arg, this.setup.target.interface.types, choices);
    const signers = signerRulesOf(this.setup.profile, method).map(({ argument }) =>
      actorOf(inputs[argument]),
    );
    const isMissigned = signers.includes(ITSELF) || (signers.length > 0 && random.percent(6));
    return { method, inputs, ...(isMissigned && { wrongSigner: this.wrongSigner(signers) }) };
  }

  private address(
    method: Method,
    arg: Parameter,
    earlier: CallStep['inputs'],
    walk: Walk,
  ): DrawnInput {
    const { random } = this;
    const claimsAuthority = method.found_by_setup !== undefined && arg === method.args[0];
    if (
      claimsAuthority &&
      signerRulesOf(this.setup.profile, method).length > 0 &&
      random.percent(60)
    )
      return `$${ADMIN}`;
    const name = claimsAuthority ? random.pick(PARTIES) : this.party(method, arg.name, earlier);
    const takesMuxed =
      !method.isOwn && describeType(arg.type) === 'muxed_address' && walk.isAccount(name);
    return takesMuxed && random.percent(10)
      ? new Formula({ ...actorNamed(name), muxedId: random.pick(MUXED_IDS) })
      : `$${name}`;
  }

  /** A name only makes one party likelier than the others. */
  private party({ isOwn }: Method, name: string, earlier: CallStep['inputs']): string {
    const { random, collaborators } = this;
    if (isOwn) {
      const isAContract = /token|asset|contract/.test(name) || collaborators.includes(name);
      if (collaborators.length > 0 && random.percent(isAContract ? 90 : 10))
        return random.pick(collaborators);
      if (isAuthority(name) && random.percent(40)) return ADMIN;
    }
    const named = Object.values(earlier).flatMap((input) => actorOf(input) ?? []);
    // In another role, so that a recipient goes on to spend.
    if (named.length > 0 && random.percent(10)) return random.pick(named);
    return actorOf(earlier[name]) ?? random.pick(random.percent(12) ? INSIDERS : PARTIES);
  }

  /** An integer that follows the state or the clock. */
  private formula(
    { isOwn }: Method,
    arg: Parameter,
    inputs: CallStep['inputs'],
  ): Formula | undefined {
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
    if (!isOwn || !['u32', 'u64', 'timepoint'].includes(type)) return undefined;
    if (!random.percent(/time|deadline|expir|until|start|end|ledger/.test(arg.name) ? 70 : 10))
      return undefined;
    return type === 'u32'
      ? plus({ kind: 'ledger', field: 'sequence' }, random.pick(SPANS))
      : plus({ kind: 'ledger', field: 'timestamp' }, random.pick(SECONDS_AHEAD));
  }

  /** A function that no profile describes may take an id, or an amount that came up before. */
  private ordinaryInteger({ isOwn }: Method, { integers }: Walk): bigint | number {
    const { random } = this;
    if (isOwn && integers.length > 0 && random.percent(30)) return random.pick(integers);
    return random.pick(isOwn && random.percent(25) ? SMALL_IDS : AMOUNTS);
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
