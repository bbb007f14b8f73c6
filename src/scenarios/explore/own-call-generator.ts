import { ownId } from '../../execute/methods.js';
import { standInsOf } from '../../execute/plan.js';
import { literal, type Expression } from '../../model/expression.js';
import type { Parameter } from '../../model/signature.js';
import { integerTypeOf } from '../../model/value-type.js';
import { ADMIN } from '../../model/vector.js';
import { isAuthority } from '../../setup/candidates.js';
import type { Hints } from '../../values/random-choices.js';
import { constantsOf, waitsOf, withInputs } from './boundaries.js';
import { AMOUNTS, CallGenerator, plus, SPANS, type Draft } from './call-generator.js';
import {
  actorOf,
  expressionsFor,
  Formula,
  isCallStep,
  type CallStep,
  type DrawnInput,
  type Step,
  type Wait,
} from './sequence.js';
import type { Walk } from './walk.js';

const ACCEPTED_PER_WALK = 12;
/** Most calls to a function that no profile describes are refused. */
const STEPS_PER_WALK = 48;
const SMALL_IDS = [0, 1, 2, 3];
/** With one that a rate or a share does not round to nothing. */
const OWN_AMOUNTS = [...AMOUNTS, 100_000];
const SECONDS = [0, 100, 4000, 200_000, 3_000_000, 40_000_000];
const NAMES_A_TIME = /time|deadline|expir|until|start|end|ledger/;
/** An integer above this may be a date, in seconds since 1970. */
const EARLIEST_DATE = 1_000_000_000n;
const NOW: Expression = { kind: 'ledger', field: 'timestamp' };

/** For the wasm's own functions, whose arguments may be ids, dates, names or other contracts. */
export class OwnCallGenerator extends CallGenerator {
  private readonly standIns = standInsOf(this.setup.plan);
  private readonly contracts = Object.keys(this.setup.plan.collaborators).filter(
    (name) => !this.standIns.includes(name),
  );
  private readonly constants = constantsOf(this.setup.profile.checks);
  /** Of the call that is being drawn: the place in SECONDS of its last date. */
  private lastDate?: number;

  override isLongEnough({ accepted }: Walk, drawn: number): boolean {
    return accepted.length >= ACCEPTED_PER_WALK || drawn >= STEPS_PER_WALK;
  }

  override next(walk: Walk): Step[] {
    const last = walk.accepted.at(-1);
    if (last && this.random.percent(12)) return [this.wait(walk)];
    this.lastDate = undefined;
    const repeated = this.repeated(walk);
    const drawn = repeated ? [repeated] : super.next(walk);
    return drawn.flatMap((step) => (isCallStep(step) ? [...this.leadUp(step), step] : step));
  }

  /** Now and then, a call of this walk again, or one of another's. */
  private repeated({ accepted }: Walk): CallStep | undefined {
    const { random } = this;
    if (!random.percent(30)) return undefined;
    if (random.percent(75)) return this.learnt(random.pick(this.methods));
    return accepted.length > 0 ? random.pick(accepted) : undefined;
  }

  /** Until a date that came up, or for as long as a number that did. */
  private wait({ integers }: Walk): Wait {
    const { random } = this;
    const dates = integers.filter((value) => value > EARLIEST_DATE);
    const span: Expression =
      dates.length > 0 && random.percent(60)
        ? { kind: 'arithmetic', op: '-', operands: [literal(random.pick(dates)), NOW] }
        : literal(random.pick([...SECONDS, ...integers.slice(-3)]));
    return { wait: plus(span, random.between(-1, 1)).expression, on: 'timestamp' };
  }

  /** Half of the time, the calls that one of the function's checks comes after, and the moment that it names. */
  private leadUp({ method, inputs }: CallStep): Step[] {
    const { random } = this;
    const { profile } = this.setup;
    const checks = profile.checks.filter((check) => check.function === method.name);
    if (checks.length === 0 || random.percent(50)) return [];
    const check = random.pick(checks);
    const drawn = expressionsFor(inputs);
    const calls = check.after.flatMap(({ name, args }) => {
      const declared = this.space.methods.get(ownId(name));
      const formulas = args.map((arg, i): [string, Formula] => [
        declared?.args[i]?.name ?? '',
        new Formula(withInputs(arg, drawn)),
      ]);
      return declared ? { method: declared, inputs: Object.fromEntries(formulas) } : [];
    });
    const waits = waitsOf(check);
    if (waits.length === 0) return calls;
    const { wait, on } = random.pick(waits);
    return [
      ...calls,
      { wait: plus(withInputs(wait, drawn), random.between(-1, 1)).expression, on },
    ];
  }

  protected override hints(draft: Draft): Hints {
    const { random, constants, setup } = this;
    const { integers, ids, texts } = draft.walk;
    const usual = super.hints(draft);
    const nearby = [...constants.texts, ...texts, setup.target.subject.sha256];
    return {
      ...usual,
      ordinaryInteger: (type) => {
        const word = this.word(type);
        if (word !== undefined) return word;
        const mayBeAnId = type === 'u32' || type === 'u64';
        if (mayBeAnId && ids.length > 0 && random.percent(60)) return random.pick(ids);
        if (integers.length > 0 && random.percent(25)) return random.pick(integers);
        if (constants.integers.length > 0 && random.percent(15))
          return random.pick(constants.integers) + BigInt(random.between(-1, 1));
        return random.pick(random.percent(mayBeAnId ? 50 : 15) ? SMALL_IDS : OWN_AMOUNTS);
      },
      texts: random.percent(50) ? nearby : usual.texts,
    };
  }

  /** A name only makes one party likelier than the others. */
  protected override party(name: string, earlier: CallStep['inputs']): string {
    const { random, contracts } = this;
    const { accounts = [] } = this.setup.plan;
    const isAContract = /token|asset|contract/.test(name) || contracts.includes(name);
    if (contracts.length > 0 && random.percent(isAContract ? 90 : 4)) return random.pick(contracts);
    if (accounts.length > 0 && random.percent(isAuthority(name) ? 50 : 20))
      return random.pick(accounts);
    if (isAuthority(name) && random.percent(40)) return ADMIN;
    // Whoever was named in one role is often the one to act in another.
    const named = Object.values(earlier).flatMap((input) => actorOf(input) ?? []);
    const parties = named.filter((party) => !contracts.includes(party));
    if (!Object.hasOwn(earlier, name) && parties.length > 0 && random.percent(50))
      return random.pick(parties);
    return super.party(name, earlier);
  }

  protected override particular(arg: Parameter, draft: Draft): DrawnInput | undefined {
    const { earlier } = draft;
    const { random } = this;
    const type = integerTypeOf(arg.type);
    const known = Object.hasOwn(earlier, arg.name) ? earlier[arg.name] : undefined;
    if (known !== undefined && random.percent(type ? 30 : 60)) return known;
    const formula = super.particular(arg, draft);
    if (formula || (type !== 'u32' && type !== 'u64' && type !== 'timepoint')) return formula;
    const isLikely = NAMES_A_TIME.test(arg.name) || (this.lastDate !== undefined && type !== 'u32');
    if (!random.percent(isLikely ? 80 : 8)) return undefined;
    if (type === 'u32') return plus({ kind: 'ledger', field: 'sequence' }, random.pick(SPANS));
    // The dates of one call mostly come in order.
    const first = this.lastDate !== undefined && random.percent(85) ? this.lastDate + 1 : 0;
    this.lastDate = Math.min(first + random.between(0, first === 0 ? 3 : 1), SECONDS.length - 1);
    return plus(NOW, SECONDS[this.lastDate] ?? 0);
  }
}
