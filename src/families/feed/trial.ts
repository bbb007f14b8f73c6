// Tries one way to publish, and goes by what the feed then answers.
import { RefusedStep } from '../../execute/obstacle.js';
import { filled } from '../../execute/plan.js';
import type { World } from '../../execute/world.js';
import type { Argument, ContractCall } from '../../model/config.js';
import { fieldOf, integerOf, sameValue, VOID, type Value } from '../../model/value.js';
import { letTimePass } from '../../setup/arrange.js';
import { tryCall, wasAccepted } from '../../setup/trial.js';
import { read, readInteger } from '../shared/calls.js';
import { askedFor, candidatesOf } from './candidates.js';
import { USUAL_TICK } from './deployment.js';
import { assetOf } from './family.js';
import {
  boardOf,
  isSame,
  readOrder,
  relay,
  shifted,
  tickNow,
  usualPrice,
  variablesOf,
  type Feed,
  type Quote,
} from './publishing.js';
import type { Publishing } from './templates.js';

const MAX_QUOTED = 3;
const MAX_SHIFT = 24;

interface Answer {
  sent: bigint;
  price: bigint;
  /** `lastprice` gives it, dated as it was published. */
  isOnTime: boolean;
}

/** With every asset of the upstream's on which its price rests. */
type Answered = Quote & Answer & { asked: Argument[] };

export interface Publisher {
  feed: Feed;
  template: ContractCall;
  relays: ContractCall[];
  /** How many signs there are that a unit of time was guessed wrong. A faulty feed shows them too. */
  flaws: number;
}

/** By any of the three reads, since one of them may be what is broken. */
async function newestOf(world: World, asset: Argument, now: bigint): Promise<Value | undefined> {
  const record = (value?: Value): Value | undefined => {
    const first = value?.kind === 'vec' ? value.items[0] : value;
    return first?.kind === 'map' ? first : undefined;
  };
  const last = record(await read(world, 'lastprice', [asset]));
  if (integerOf(fieldOf(last ?? VOID, 'timestamp') ?? VOID) === now) return last;
  return (
    record(await read(world, 'price', [asset, now])) ??
    last ??
    record(await read(world, 'prices', [asset, 1]))
  );
}

/** One way to publish, tried on one deployment. */
interface Attempt {
  start: World;
  template: ContractCall;
  relays: ContractCall[];
  feed: Feed;
  refusals: RefusedStep[];
}

/** `position` chooses among the usual prices. */
async function answerTo(
  world: World,
  { template, relays, feed, refusals }: Attempt,
  quote: Quote,
  position = 0,
): Promise<Answer | undefined> {
  const { asset } = quote;
  await letTimePass(world, feed.tick);
  const now = await tickNow(world, feed.tick);
  const sent = usualPrice(feed, position, (boardOf(world).round += 1));
  const priceOf = (record: Value = VOID): bigint | undefined =>
    integerOf(fieldOf(record, 'price') ?? VOID);
  const before = priceOf(await newestOf(world, asset, now));
  const variables = variablesOf(
    world,
    { ...feed, quoted: [quote] },
    assetOf(world, asset),
    sent,
    now,
  );
  const result = await tryCall(world, filled(template, variables));
  if (result instanceof RefusedStep) refusals.push(result);
  await relay(world, relays, [assetOf(world, asset)]);
  const price = wasAccepted(result) ? priceOf(await newestOf(world, asset, now)) : undefined;
  if (!price || price === before) return undefined;
  const dated = fieldOf((await read(world, 'lastprice', [asset])) ?? VOID, 'timestamp');
  return { sent, price, isOnTime: integerOf(dated ?? VOID) === now };
}

async function ofItsOwn(attempt: Attempt, asset: Argument): Promise<Answered | undefined> {
  const quote = { asset, source: asset };
  const answer = await answerTo(await attempt.start.fork(), attempt, quote);
  return answer && shiftOf(answer) !== undefined
    ? { ...quote, ...answer, asked: [asset] }
    : undefined;
}

/** The source is the asset of the upstream's that the price follows. */
async function ofAnUpstream(attempt: Attempt, asset: Argument): Promise<Answered | undefined> {
  const primed = await attempt.start.fork();
  await answerTo(primed, attempt, { asset, source: asset });
  const asked = await askedFor(primed, asset);
  for (const source of [...asked.filter((one) => isSame(one, asset)), ...asked, asset]) {
    const answer = await answerTo(await attempt.start.fork(), attempt, { asset, source });
    const other =
      answer && (await answerTo(await attempt.start.fork(), attempt, { asset, source }, 1));
    if (answer && answer.price !== other?.price) return { asset, source, ...answer, asked };
  }
  return undefined;
}

/** How many more digits the answer has than what was sent, if it is about that. */
function shiftOf({ sent, price }: Answer): number | undefined {
  const shift = Math.round(Math.log10(Number(price) / Number(sent)));
  const ratio = Number(price) / Number(sent) / 10 ** shift;
  return Math.abs(shift) <= MAX_SHIFT && ratio > 0.7 && ratio < 1.4 ? shift : undefined;
}

/** Both kinds, where it has them, and none whose price rests on another's source. */
function fewOf(answers: readonly Answered[]): Answered[] {
  const ofKind = (kind: string): Answered[] =>
    answers.filter(({ asset }) => Array.isArray(asset) && asset[0] === kind).slice(0, 1);
  const restsOn = (one: Answered, other: Answered): boolean =>
    [one.source, ...one.asked].some((asked) => isSame(asked, other.source));
  const few: Answered[] = [];
  for (const answer of [...ofKind('Stellar'), ...ofKind('Other'), ...answers])
    if (!few.some((kept) => restsOn(kept, answer) || restsOn(answer, kept))) few.push(answer);
  return few.slice(0, MAX_QUOTED);
}

/** An adapter may average or discount. One that passes a price on has to scale it to its own decimals. */
async function scaleOfAdapter(
  attempt: Attempt,
  first: Answered,
  due: number,
): Promise<Pick<Feed, 'isExact' | 'shift'>> {
  const world = await attempt.start.fork();
  const twice = [await answerTo(world, attempt, first), await answerTo(world, attempt, first)];
  const passesOn = (one?: Answer): boolean =>
    !one || shifted(one.sent, shiftOf(first) ?? 0) === one.price;
  const isExact = twice.every(passesOn) && shifted(attempt.feed.par, due) >= 10_000n;
  return { isExact, shift: isExact ? due : 0 };
}

export async function tryPublisher(
  base: World,
  [template, ...relays]: Publishing,
  refusals: RefusedStep[],
): Promise<Publisher | undefined> {
  const { on } = template;
  const resolution = await readInteger(base, 'resolution');
  const decimals = Number((await readInteger(base, 'decimals')) ?? 7n);
  const upstream =
    on === undefined ? undefined : await base.ledger.read(base.resolve({ on, call: 'decimals' }));
  const given = upstream?.kind === 'returned' ? Number(integerOf(upstream.value)) : decimals;
  const par = 10n ** BigInt(Math.min(Math.max(given, 6), MAX_SHIFT));
  const feed: Feed = {
    tick: Number(resolution ?? 0n) || USUAL_TICK,
    par,
    shift: 0,
    isExact: true,
    quoted: [],
  };
  const attempt = { start: await base.fork(), template, relays, feed, refusals };
  await readOrder(attempt.start, { template });

  const answers: Answered[] = [];
  for (const asset of await candidatesOf(attempt.start)) {
    const answer = await (on === undefined ? ofItsOwn : ofAnUpstream)(attempt, asset);
    if (answer) answers.push(answer);
  }
  // One that it quotes without listing is for the vectors to find.
  const listed = await read(base, 'assets');
  const isListed = ({ asset }: Quote): boolean =>
    listed?.kind === 'vec' && listed.items.some((one) => sameValue(one, assetOf(base, asset)));
  const quoted = fewOf(answers.some(isListed) ? answers.filter(isListed) : answers);
  const [first] = quoted;
  if (!first) return undefined;
  const scale =
    on === undefined
      ? { shift: shiftOf(first) ?? 0 }
      : await scaleOfAdapter(attempt, first, decimals - given);
  return {
    feed: {
      ...feed,
      ...scale,
      quoted: quoted.map(({ asset, source }) => ({ asset, source })),
      unlisted: answers.find((one) => !isListed(one))?.asset,
    },
    template,
    relays,
    flaws: Number(!first.isOnTime) + Number(resolution === 0n),
  };
}
