import { ADMIN } from '../fixture/plan.js';
import { NETWORK } from '../ledger/network.js';
import type { Expression } from '../model/expression.js';
import { isLedgerNumber, type Method, type MethodArgument } from '../model/method.js';
import type { Profile } from '../model/profile.js';
import {
  fits,
  INTEGER_RANGES,
  integerTypeOf,
  isAddressType,
  type IntegerType,
  type ValueType,
} from '../model/value-type.js';
import { bound, boundariesOf } from './boundaries.js';
import { signerRulesOf } from './demand.js';
import type { Dice } from './dice.js';
import { actor, actorOf, literal, type CallMove, type Move, type WrongSigner } from './move.js';
import { INSIDERS, ITSELF, PARTIES } from './starts.js';
import type { Walk } from './walk.js';

/** In ledgers: the next one, minutes, two days, a month and a year. */
const SPANS = [1, 20, 100, 40_000, 600_000];
const IDLE_SPANS = [...SPANS, 6_400_000];
const WORD_EDGES = [2n ** 31n, 2n ** 32n, 2n ** 63n, 2n ** 64n, 2n ** 64n + 5n];
const MUXED_IDS = ['0', '7', String(INTEGER_RANGES.u64.max)];
/** A mutating method is drawn this many times as often as a getter. */
const MUTATING_WEIGHT = 8;

function samplesOf(type: ValueType): Expression[] {
  const literals = (...values: (string | boolean | null)[]): Expression[] =>
    values.map((value) => ({ kind: 'literal', value }));
  if (type.kind === 'option') return [...literals(null), ...samplesOf(type.some)];
  if (type.kind !== 'prim') return [];
  if (type.name === 'bool') return literals(true, false);
  if (type.name === 'string' || type.name === 'symbol') return literals('Other', 'x');
  if (type.name === 'bytes') return literals('', '00ff');
  if (type.name === 'bytes_n')
    return literals(...['00', 'ff'].map((byte) => byte.repeat(type.width ?? 1)));
  return [];
}

export function canDraw({ args }: Method): boolean {
  return args.every(
    ({ type }) => isAddressType(type) || integerTypeOf(type) || samplesOf(type).length > 0,
  );
}

function plus(expression: Expression, offset: number): Expression {
  return offset === 0
    ? expression
    : { kind: 'arithmetic', op: '+', operands: [expression, literal(offset)] };
}

/** Draws each move in view of those that were accepted before it. */
export class Drawer {
  private readonly boundaries = new Map<MethodArgument, Expression[]>();
  private methods: Method[];

  constructor(
    private readonly dice: Dice,
    private readonly profile: Profile,
    methods: readonly Method[],
  ) {
    for (const method of methods)
      for (const arg of method.args)
        this.boundaries.set(arg, boundariesOf(profile, method, arg.name));
    this.methods = methods.flatMap((method) => {
      const weight =
        method.mutability === 'readonly'
          ? 1
          : method.found_by_setup
            ? MUTATING_WEIGHT / 2
            : MUTATING_WEIGHT;
      return Array<Method>(weight).fill(method);
    });
  }

  get isEmpty(): boolean {
    return this.methods.length === 0;
  }

  drop(method: Method): void {
    this.methods = this.methods.filter((other) => other !== method);
  }

  next(walk: Walk): Move {
    const { dice } = this;
    const expiries = walk.ledgerNumbers.filter(
      (at) => at >= walk.sequence && at - walk.sequence <= NETWORK.maxTtl,
    );
    if (expiries.length > 0 && dice.percent(10))
      return { advance_to: dice.pick(expiries) + dice.between(0, 1) };
    if (dice.percent(2)) return { advance_to: walk.sequence + dice.pick(IDLE_SPANS) };
    return this.call(dice.pick(this.methods), walk);
  }

  private call(method: Method, walk: Walk): CallMove {
    const { dice } = this;
    // The same holder and spender again, so that an allowance gets spent and replaced.
    const dated = walk.accepted.filter((move) => move.method.args.some(isLedgerNumber));
    const pool = dated.length > 0 && dice.percent(60) ? dated : walk.accepted;
    const earlier = pool.length > 0 && dice.percent(75) ? dice.pick(pool).inputs : {};
    const inputs: Record<string, Expression> = {};
    for (const arg of method.args.filter(({ type }) => isAddressType(type)))
      inputs[arg.name] = this.address(method, arg, earlier, walk);
    for (const arg of method.args.filter(({ type }) => !isAddressType(type))) {
      const type = integerTypeOf(arg.type);
      inputs[arg.name] = type ? this.integer(arg, type, inputs) : dice.pick(samplesOf(arg.type));
    }
    const signers = signerRulesOf(this.profile, method).map(({ argument }) =>
      actorOf(inputs[argument]),
    );
    const isMissigned = signers.includes(ITSELF) || (signers.length > 0 && dice.percent(6));
    return { method, inputs, ...(isMissigned && { wrongSigner: this.wrongSigner(signers) }) };
  }

  private address(
    method: Method,
    arg: MethodArgument,
    earlier: Record<string, Expression>,
    walk: Walk,
  ): Expression {
    const { dice } = this;
    const claimsAuthority = method.found_by_setup !== undefined && arg === method.args[0];
    if (claimsAuthority && signerRulesOf(this.profile, method).length > 0 && dice.percent(60))
      return actor(ADMIN);
    const ref = claimsAuthority ? dice.pick(PARTIES) : this.party(arg, earlier);
    const takesMuxed =
      arg.type.kind === 'prim' && arg.type.name === 'muxed_address' && walk.isAccount(ref);
    return takesMuxed && dice.percent(10)
      ? { kind: 'actor', ref, muxed_id: dice.pick(MUXED_IDS) }
      : actor(ref);
  }

  private party({ name }: MethodArgument, earlier: Record<string, Expression>): string {
    const { dice } = this;
    const named = Object.values(earlier).flatMap((input) => actorOf(input) ?? []);
    // In another role, so that a recipient goes on to spend.
    if (named.length > 0 && dice.percent(10)) return dice.pick(named);
    return actorOf(earlier[name]) ?? dice.pick(dice.percent(12) ? INSIDERS : PARTIES);
  }

  private integer(
    arg: MethodArgument,
    type: IntegerType,
    inputs: Record<string, Expression>,
  ): Expression {
    const { dice } = this;
    const boundaries = this.boundaries.get(arg) ?? [];
    if (boundaries.length > 0 && dice.percent(40))
      return plus(bound(dice.pick(boundaries), inputs), dice.pick([-1, 0, 0, 1]));
    if (dice.percent(15)) {
      const { min, max } = INTEGER_RANGES[type];
      return literal(
        dice.pick(
          [min, max, max - 1n, -100n, 0n, ...WORD_EDGES].filter((edge) => fits(edge, type)),
        ),
      );
    }
    return isLedgerNumber(arg)
      ? plus({ kind: 'ledger_sequence' }, dice.pick([-20, ...SPANS]))
      : literal(dice.pick([1, 30, 100, 250]));
  }

  private wrongSigner(signers: readonly (string | undefined)[]): WrongSigner {
    const others = PARTIES.filter((name) => !signers.includes(name));
    const kinds = ['nobody', 'other', 'forger'] as const;
    // The contract has no key whose signature could be forged.
    const kind = this.dice.pick(signers.includes(ITSELF) ? kinds.slice(0, 2) : kinds);
    return kind === 'nobody' || others.length === 0
      ? { kind: 'nobody' }
      : { kind, actor: this.dice.pick(others) };
  }
}
