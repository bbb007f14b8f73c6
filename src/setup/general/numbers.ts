// The integers to try for an argument. Its name only decides which come first.
import { SECONDS_PER_LEDGER, type Clock } from '../../ledger/ledger.js';
import { fits, type IntegerType } from '../../model/value-type.js';
import type { Place } from '../../values/generate.js';

const [HOUR, DAY] = [3600, 86_400];
/** How soon a contract with a start date starts. */
export const SECONDS_TO_START = 300;
const ANY = [1, 0, 2, 5, 10, 100, 1000, 1e4, 1e5, 1e6, 1e7, 1e9, 1e12, 1e18];
/** What the weights of a list may have to sum to. */
const WHOLES = [1e4, 100, 1e7, 1e6, 1e9, 1e18, 1000];

const SPAN =
  /duration|period|interval|delay|window|sec(ond)?s|ttl|timeout|cooldown|length|resolution|(^|_)age/;
const DATE =
  /start|begin|(^|_)(end|open|close)s?(_|$)|deadline|expir|until|maturity|unlock|cliff|_at$|_ts$|time|(^|_)date/;

/** By name. The first pattern that matches applies. */
const USUAL: readonly [RegExp, number[]][] = [
  [/offset/, [0]],
  [/decimal|precision/, [7, 6, 18]],
  [/(^|_)(max|maximum)_.*(fee|bps|rate|percent|slippage|spread)/, [100, 1000]],
  [/fee|tax|bps|percent|slippage|spread/, [10, 30]],
  [/threshold|quorum|required|(^|_)(min|minimum|id|index|version|nonce)(_|$)/, [1]],
  [/(^|_)(cap|max|maximum|limit|ceiling)(_|$)/, [1e15, 1000]],
  [/supply/, [1e12, 1000]],
  [/balance|total|goal|target/, [1e9, 1000]],
  [/amount/, [1000]],
];

export function numbersFor(name: string, type: IntegerType, { item }: Place, now: Clock): bigint[] {
  const dates = datesFor(name, type, now, item?.index);
  const spans = spansFor(name);
  const shares = item ? WHOLES.map((whole) => shareOf(BigInt(whole), item)) : [];
  const positions = item ? [item.index, item.index + 1] : [];
  const likely = (): (number | bigint)[] => {
    if (type === 'duration' || SPAN.test(name)) return spans;
    if (type === 'timepoint' || DATE.test(name)) return [...dates, ...spans];
    if (item && /weight|share|bps|percent|ratio|alloc|dist|split/.test(name)) return shares;
    if (item && /(^|_)(key|ids?|index|indexes)$/.test(name)) return positions;
    return USUAL.find(([pattern]) => pattern.test(name))?.[1] ?? [10];
  };
  return [...likely(), ...shares, ...positions, ...ANY, ...dates, DAY]
    .map(BigInt)
    .filter((value) => fits(value, type));
}

export function isDate(name: string): boolean {
  return DATE.test(name) && !SPAN.test(name);
}

/** As a timestamp, a ledger or milliseconds. What starts comes before what ends. */
function datesFor(name: string, type: IntegerType, now: Clock, index = 0): number[] {
  const first = /start|begin|open|created/.test(name)
    ? SECONDS_TO_START
    : (/end|close|deadline|expir|until|maturity/.test(name) ? 30 : 7) * DAY;
  const wait = first + index * DAY;
  const [timestamp, ledger] = [now.timestamp + wait, now.sequence + wait / SECONDS_PER_LEDGER];
  const isLedger = /ledger|block|seq/.test(name) || type === 'u32';
  const near = isLedger ? [ledger, timestamp] : [timestamp, ledger];
  return [...near, timestamp * 1000, timestamp + 365 * DAY, now.timestamp];
}

function spansFor(name: string): number[] {
  if (/max/.test(name)) return [30 * DAY, 7 * DAY, DAY, HOUR];
  return /min/.test(name) ? [60, HOUR, DAY] : [HOUR, DAY, 7 * DAY, 30 * DAY, 60];
}

function shareOf(whole: bigint, { index, count }: NonNullable<Place['item']>): bigint {
  return whole / BigInt(count) + (index === 0 ? whole % BigInt(count) : 0n);
}
