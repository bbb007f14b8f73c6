// Puts one call to two scenes, and says how the second differs.
import type { Call, CallResult } from '../../model/call.js';
import { changeIn, equals, isRefused, probe, type Term } from '../../model/claim.js';
import {
  address,
  describeValue,
  integer,
  sameValue,
  scalarsIn,
  spell,
  type Value,
} from '../../model/value.js';
import { describeRefusal, excuseFor } from '../../properties/refusal.js';
import { askedBy } from '../safety/calls.js';
import { gainOf, holdingCall, movementsOf } from '../safety/holdings.js';
import type { Fault } from '../safety/record.js';
import { changesOf, type Played, type Scene } from '../safety/scene.js';
import { describeSigners, nameOf, shown } from '../safety/story.js';
import { sideBySide } from '../side-by-side.js';
import type { Question } from './questions.js';

export interface Difference extends Fault {
  kind: 'refused' | 'accepted' | 'fewer signers' | 'other signers' | 'value' | 'effect';
  /** Where it shows, which for an effect is after the call. */
  shownBy: { call: Call; old: Scene; next: Scene };
  /** It is refused, or gives zero or nothing. */
  isALoss: boolean;
  /** Why a refusal is not the contract's own. */
  excuse?: string;
}

export type Comparison = (old: Scene, next: Scene) => Promise<Difference | undefined>;

export interface Getters {
  /** Asked where a call names or changes all that they are about. */
  all: readonly Question[];
  /** Asked also where it writes an entry that they read. */
  watched: readonly Question[];
}

/** On a fork, calls that wait for entries at the same time are served by one request. */
const SIDE_BY_SIDE = 256;

/** Whether it is accepted, who has to sign it, and what it returns. A getter may start to answer. */
export function byAnswer({ call, kind }: Pick<Question, 'call' | 'kind'>): Comparison {
  return async (old, next) => {
    const { result: before } = await old.probe(call);
    if (before.kind === 'refused' && (kind === 'getter' || excuseFor(before))) return undefined;
    return differenceOf(before, (await next.probe(call)).result, { call, old, next });
  };
}

export async function differencesAmong(
  questions: readonly Question[],
  old: Scene,
  next: Scene,
): Promise<[Question, Difference][]> {
  const found = await sideBySide(
    questions,
    old.ledger.state.origin ? SIDE_BY_SIDE : 1,
    (question) => byAnswer(question)(old, next),
  );
  return questions.flatMap((question, i): [Question, Difference][] =>
    found[i] ? [[question, found[i]]] : [],
  );
}

function differenceOf(
  before: CallResult,
  after: CallResult,
  shownBy: Difference['shownBy'],
): Difference | undefined {
  const { call, old, next } = shownBy;
  const found = (kind: Difference['kind'], expected: string, actual: string): Difference => ({
    kind,
    subject: shown(old, call),
    expected: `${expected}, as before`,
    actual,
    shownBy,
    shownAt: next,
    claim: claimOf(kind, call, before),
    isALoss: after.kind === 'refused' || (kind === 'value' && isBlank(after.value)),
    excuse: after.kind === 'refused' ? excuseFor(after) : undefined,
  });
  const said = (result: CallResult): string => {
    if (result.kind === 'refused')
      return `refused with ${describeRefusal(result, next.cast.target.interface.errors)}`;
    return result.value.kind === 'void' ? 'accepted' : describeValue(result.value, old.world.names);
  };
  if (before.kind === 'refused')
    return after.kind === 'refused' ? undefined : found('accepted', 'refused', 'accepted');
  if (after.kind === 'refused') return found('refused', said(before), said(after));
  const [asked, asks] = [askedBy(before), askedBy(after)];
  const isFewer = asks.every((signer) => asked.includes(signer));
  if (!isFewer || asks.length < asked.length)
    return found(
      isFewer ? 'fewer signers' : 'other signers',
      `it asks ${describeSigners(old, asked)}`,
      `it asks ${describeSigners(old, asks)}`,
    );
  if (sameValue(before.value, after.value)) return undefined;
  return found(
    'value',
    describeValue(before.value, old.world.names),
    describeValue(after.value, old.world.names),
  );
}

function claimOf(kind: Difference['kind'], call: Call, before: CallResult): Term {
  if (before.kind === 'refused') return isRefused(call);
  if (kind === 'refused') return probe(call, 'accepted');
  const signers = before.asked.map((request) => address(request.address));
  return kind === 'value'
    ? equals(probe(call), before.value)
    : equals(probe(call, 'signers'), { kind: 'vec', items: signers });
}

function isBlank(value: Value): boolean {
  return scalarsIn(value).every((scalar) => ['void', '0', 'false', '""'].includes(spell(scalar)));
}

/** What it moves, and what the getters say afterwards. It is made again and again, since a stale record may show only then. */
export function byEffect(call: Call, getters: Getters, times: number): Comparison {
  return async (first, second) => {
    let [old, next] = [first, second];
    for (let count = 0; count < times; count++) {
      const again = count === 0 ? '' : `, made ${count + 1} times`;
      const answer = await byAnswer({ call, kind: 'ordinary' })(old, next);
      if (answer)
        return count === 0 ? undefined : { ...answer, subject: `${answer.subject}${again}` };
      const [before, after] = [await old.playIfAccepted(call), await next.playIfAccepted(call)];
      if (!before || !after) return undefined;
      const effect =
        (await otherMovement(before, after)) ??
        (await otherAnswer(before, after, count === 0 ? getters : { ...getters, watched: [] }));
      if (effect)
        return {
          ...effect,
          kind: 'effect',
          subject: `${effect.subject} after ${shown(old, call)}${again}`,
        };
      [old, next] = [before.after, after.after];
    }
    return undefined;
  };
}

async function otherMovement(before: Played, after: Played): Promise<Difference | undefined> {
  const [expected, actual] = [await movementsOf(before), await movementsOf(after)];
  for (const { token, party } of [...expected, ...actual]) {
    const [was, is] = [expected, actual].map((movements) =>
      movements
        .filter((item) => item.token === token && item.party === party)
        .reduce((sum, item) => sum + gainOf(item), 0n),
    );
    if (was === is) continue;
    const scene = before.before;
    const on = token === scene.cast.contract ? '' : `${nameOf(scene, token)}.`;
    return {
      kind: 'effect',
      subject: `${on}balance(${nameOf(scene, party)})`,
      expected: `moves by ${was}, as before`,
      actual: `moves by ${is}`,
      shownBy: { call: before.call, old: scene, next: after.before },
      shownAt: after.after,
      claim: equals(changeIn(holdingCall(scene.cast, party, token)), integer(was ?? 0n)),
      isALoss: false,
    };
  }
  return undefined;
}

async function otherAnswer(
  before: Played,
  after: Played,
  { all, watched }: Getters,
): Promise<Difference | undefined> {
  const changed = [before, after]
    .flatMap(changesOf)
    .flatMap(({ key, after: value }) => (value ? [key, value] : key));
  const touched = new Set(
    [...changed, ...before.call.args].flatMap(scalarsIn).map((scalar) => spell(scalar)),
  );
  const asked = new Set(all.filter(({ about }) => about.every((item) => touched.has(item))));
  // One entry may now serve many ids, as a bitmap does.
  const written = after.result.writes.filter((key) => key !== after.before.cast.storage.instance);
  for (const question of written.length > 0 ? watched : []) {
    const { dependencies } = await after.before.probe(question.call);
    if (written.some((key) => dependencies.has(key))) asked.add(question);
  }
  for (const [question, difference] of await differencesAmong(
    [...asked],
    before.after,
    after.after,
  ))
    if (!(await byAnswer(question)(before.before, after.before)))
      return {
        ...difference,
        shownBy: { call: before.call, old: before.before, next: after.before },
      };
  return undefined;
}
