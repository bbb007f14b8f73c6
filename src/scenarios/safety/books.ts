// A token's books after any call: no negative balance, and a supply that is their sum.
import { changeIn, constant, operation, probe, type Term } from '../../model/claim.js';
import { addressesIn, integersIn, integer } from '../../model/value.js';
import { distinct, namedIn, withAddresses } from './calls.js';
import { honestOf } from './cast.js';
import { amountOf, holdersOf, holdingCall, holdingOf } from './holdings.js';
import type { Reach } from './reach.js';
import type { Breach, Fault, SafetyRecord } from './record.js';
import { changesOf, type Played, type Scene } from './scene.js';
import { nameOf, shortest, standInDoubt } from './story.js';
import { faultOfVotes, withDelegates } from './votes.js';

type Judge = (played: Played) => Promise<Fault | undefined>;

const ZERO = constant(integer(0));
const MAX_POSITIONS = 4;

export async function judgeBooks(
  reach: Reach,
  byStranger: readonly Played[],
  record: SafetyRecord,
): Promise<void> {
  const { opening, templates } = reach;
  if (!opening.cast.books) return;
  const voting = await withDelegates(opening);
  const judge = judgeFor(record);
  for (const { played: plain, switched } of [...templates.values()].filter(
    ({ hasEffect }) => hasEffect,
  )) {
    const keepsTheTotal = (await createdBy(plain)) === 0n;
    for (const call of distinct([plain.call, ...switched, ...inTwoRoles(plain)])) {
      const played = call === plain.call ? plain : await plain.before.play(call);
      const isAlias = keepsTheTotal && !switched.includes(call) && (await touchesBalances(plain));
      if (played)
        await judge('books-stay-balanced', opening, played, (made) => faultOfBooks(made, isAlias));
      const scene = voting && ((await voting.replay(plain.before.story)) ?? voting);
      const voted = await scene?.play(call);
      if (voting && voted) await judge('votes-follow-balances', voting, voted, faultOfVotes);
    }
  }
  for (const played of byStranger.filter(({ result }) => result.writes.length > 0))
    await judgeBooksOf(opening, played, record);
}

/** Of one call more. */
export async function judgeBooksOf(
  opening: Scene,
  played: Played,
  record: SafetyRecord,
): Promise<void> {
  if (opening.cast.books)
    await judgeFor(record)('books-stay-balanced', opening, played, (made) =>
      faultOfBooks(made, false),
    );
}

function judgeFor(
  record: SafetyRecord,
): (rule: Breach['rule'], start: Scene, played: Played, faultOf: Judge) => Promise<void> {
  return async (rule, start, played, faultOf) => {
    const { name } = played.call;
    const first = record.isBroken(rule, name) ? undefined : await faultOf(played);
    record.held(rule, name, 'they add up');
    if (!first) return;
    const story = played.before.story.slice(start.story.length);
    const found = await shortest(start, story, { played, fault: first }, async (scene) => {
      const again = await scene.play(played.call, played.byStranger);
      const fault = again && (await faultOf(again));
      return fault && { played: again, fault };
    });
    const { after, result } = found.played;
    record.broke({
      rule,
      name,
      ...found.fault,
      scene: after,
      doubt: standInDoubt(after, result.innerCalls),
    });
  };
}

/** Each two of the call's parties as one, and each as the contract itself. */
function inTwoRoles({ call, before: { cast } }: Played): Played['call'][] {
  const places = [...namedIn(call).entries()]
    .filter(([, named]) => honestOf(cast).includes(named))
    .slice(0, MAX_POSITIONS);
  return places.flatMap(([position]) =>
    [...places.map(([, other]) => other), cast.contract].map((other) =>
      withAddresses(call, (named, i) => (i === position ? other : named)),
    ),
  );
}

/** Ours, and any other that the call or its effects name. */
function partiesOf(played: Played): string[] {
  const named = [
    ...played.call.args,
    ...changesOf(played).map(({ key }) => key),
    ...played.result.events.flatMap(({ topics }) => topics),
  ].flatMap(addressesIn);
  return [...new Set([...holdersOf(played.before.cast), ...named])];
}

async function balancesOf(scene: Scene, parties: readonly string[]): Promise<bigint[]> {
  return Promise.all(parties.map(async (party) => (await holdingOf(scene, party)) ?? 0n));
}

function sum(amounts: readonly bigint[]): bigint {
  return amounts.reduce((total, amount) => total + amount, 0n);
}

async function createdBy(played: Played): Promise<bigint> {
  const parties = partiesOf(played);
  return (
    sum(await balancesOf(played.after, parties)) - sum(await balancesOf(played.before, parties))
  );
}

async function touchesBalances({ before, after }: Played): Promise<boolean> {
  const parties = holdersOf(before.cast);
  return (await balancesOf(before, parties)).join() !== (await balancesOf(after, parties)).join();
}

/** `mustKeepTheTotal` where the same call, with its parties distinct, only moves funds. */
async function faultOfBooks(played: Played, mustKeepTheTotal: boolean): Promise<Fault | undefined> {
  const { before, after } = played;
  const { books } = before.cast;
  const parties = partiesOf(played);
  const [old, next] = [await balancesOf(before, parties), await balancesOf(after, parties)];
  const negative = next.findIndex((amount, i) => amount < 0n && amount !== old[i]);
  if (negative >= 0)
    return {
      subject: `balance(${nameOf(before, parties[negative] ?? '')})`,
      expected: 'at least 0',
      claim: operation('>=', probe(holdingCall(before.cast, parties[negative] ?? '')), ZERO),
      actual: `${old[negative] ?? 0} -> ${next[negative] ?? 0}`,
    };
  const created = sum(next) - sum(old);
  const total = `${sum(old)} -> ${sum(next)}`;
  const isCreated = (amount: Term): Term =>
    operation(
      '==',
      amount,
      operation('+', ...parties.map((party) => changeIn(holdingCall(before.cast, party)))),
    );
  if (mustKeepTheTotal && created !== 0n)
    return {
      subject: 'the sum of the balances',
      expected: 'unchanged',
      actual: total,
      claim: isCreated(ZERO),
    };

  const [supply, newSupply] = [
    await amountOf(before, books?.supply, []),
    await amountOf(after, books?.supply, []),
  ];
  if (supply === undefined || newSupply === undefined) return undefined;
  const unbooked = created - (newSupply - supply);
  // A rate that balances are scaled by rounds each of them.
  const isRounding = unbooked <= BigInt(parties.length) && -unbooked <= BigInt(parties.length);
  if (isRounding || isSetAside(played, unbooked, BigInt(parties.length))) return undefined;
  if (unbooked > 0n && sum(next) <= newSupply) return undefined;
  return {
    subject: `${books?.supply ?? ''}()`,
    expected: `to move as the sum of the balances does, ${total}`,
    actual: `${supply} -> ${newSupply}`,
    claim: isCreated(
      changeIn({ contract: before.cast.contract, name: books?.supply ?? '', args: [] }),
    ),
  };
}

/** Funds that are staked or locked are in the supply and in no balance. Some other record then holds them. */
function isSetAside(played: Played, unbooked: bigint, slack: bigint): boolean {
  const changes = changesOf(played).map(
    ({ before, after }) =>
      sum(after ? integersIn(after) : []) - sum(before ? integersIn(before) : []),
  );
  const holdsIt = changesOf(played).some(({ before, after }) => {
    const [old, next] = [before ? integersIn(before) : [], after ? integersIn(after) : []];
    return [
      ...next.map((amount, i) => amount - (old[i] ?? 0n)),
      ...old.map((amount, i) => (next[i] ?? 0n) - amount),
    ].includes(-unbooked);
  });
  const isBalanceAlone = changes.filter((change) => change > slack || -change > slack).length <= 1;
  return holdsIt && !isBalanceAlone;
}
