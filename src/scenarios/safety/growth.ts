// A shared entry that grows with every holder or call stops the contract once it is full.
import type { Entry } from '../../ledger/embedded/host.js';
import { sizeOf, withContent } from '../../ledger/embedded/storage.js';
import type { Call } from '../../model/call.js';
import { describeValue, integer, scalarsIn, sameValue } from '../../model/value.js';
import { excuseFor } from '../../properties/refusal.js';
import { isAmount, namedIn, otherName, replacing, withAmounts, withScalars } from './calls.js';
import { isInert, usersOf } from './cast.js';
import { extrapolated, grownLength } from './extrapolate.js';
import { gains, movementsOf } from './holdings.js';
import { withNewcomer } from './opening.js';
import type { Reach } from './reach.js';
import type { Breach, SafetyRecord } from './record.js';
import { callsIn, type Played, type Scene } from './scene.js';
import { shortest, standInDoubt } from './story.js';
import type { Template } from './template.js';

/** Gives the next call of a series, with the state to make it in. */
type Series = (scene: Scene, serial: number) => Promise<{ scene: Scene; call: Call }>;

/** How an entry came to stop the call that adds so many bytes to it. */
interface Full {
  bytes: number;
  count: number;
  excuse: string;
}

const rule = 'shared-entries-are-bounded';
const MAX_OPENERS = 5;
const FIRST_CALLS = 3;
const REAL_CALLS = 24;
/** A bound that is tested for equality shows only at its own length. */
const ROUND_LENGTHS = [30, 32, 50, 64, 100, 128, 200, 250, 256, 500, 512, 1000, 1024];
const CALLS_AT_A_LENGTH = 3;
const CALLS_AT_THE_LIMIT = 6;

export async function judgeGrowth(reach: Reach, record: SafetyRecord): Promise<void> {
  const filled = new Set<string>();
  for (const template of [...reach.templates.values()].filter(({ hasEffect }) => hasEffect)) {
    const { played } = template;
    if (isInert(played.before.cast, played.call.name)) continue;
    for (const [manner, series] of await seriesOf(template)) {
      if (record.isBroken(rule, played.call.name)) break;
      const start = await growing(played.before, series);
      if (!start) record.held(rule, played.call.name, 'no shared entry grows');
      for (const key of start?.keys.filter((grown) => !filled.has(grown)) ?? []) {
        const full = start && (await fill(key, start.last, series));
        record.held(rule, played.call.name, 'the entry that it adds to has a bound');
        if (!full) continue;
        filled.add(key);
        const { last } = await shortest(
          reach.opening,
          played.before.story,
          start,
          async (scene) => {
            const again = await growing(scene, series);
            return again?.keys.includes(key) ? again : undefined;
          },
        );
        record.broke(breachOf(last, key, manner, full));
        break;
      }
    }
  }
}

function breachOf(
  { call, after, result }: Played,
  key: string,
  manner: string,
  full: Full,
): Breach {
  const { storage } = after.cast;
  return {
    rule,
    name: call.name,
    subject:
      key === storage.instance
        ? "the contract's instance"
        : `the entry ${describeValue(storage.keyOf(key))}`,
    expected: 'a bound on its size',
    actual: `it grows by ${full.bytes} bytes ${manner}, and stops ${call.name} at about ${full.count}: ${full.excuse}`,
    scene: after,
    claim: null,
    sequel: [`and so on. Past ${REAL_CALLS} calls, the entry was filled by extrapolation.`],
    doubt: standInDoubt(after, result.innerCalls),
  };
}

/** The ways to repeat a call that anyone can make, or one that gives a new holder a balance. */
async function seriesOf({ played, standing }: Template): Promise<[string, Series][]> {
  const { call, signers, before } = played;
  const users = usersOf(before.cast);
  const own = signers.filter((signer) => users.includes(signer));
  const others = namedIn(call).filter((named) => users.includes(named) && !own.includes(named));
  // A user's funds have to last through the series.
  const modest = withAmounts(call, (amount) =>
    amount >= before.cast.amount ? amount / 100n || 1n : amount,
  );
  const plain = (await before.accepts(modest)) ? modest : call;
  const withNew =
    (parties: string[], isFunded: boolean, base: (serial: number) => Call): Series =>
    async (start, serial) => {
      let [scene, next] = [start, base(serial)];
      for (const [i, party] of [...new Set(parties)].entries()) {
        const joined = await withNewcomer(
          scene,
          `user${serial}${i === 0 ? '' : `-${i}`}`,
          isFunded,
        );
        [scene, next] = [joined.scene, replacing(next, [party], joined.newcomer)];
      }
      return { scene, call: next };
    };
  const same = (): Call => plain;
  const renamed = (serial: number): Call =>
    withScalars(plain, (scalar) =>
      scalar.kind === 'integer' && !isAmount(scalar)
        ? integer(scalar.value + BigInt(serial), scalar.type)
        : otherName(scalar, serial),
    );
  if (standing === 'privileged') {
    const minted = (await movementsOf(played)).filter(({ token }) => token === call.contract);
    return others.some((party) => gains(minted, party).length > 0)
      ? [['with each new holder', withNew(others, false, same)]]
      : [];
  }
  const series: [string, Series][] = [['with each call', withNew(others, false, same)]];
  if (!sameValue({ kind: 'vec', items: renamed(1).args }, { kind: 'vec', items: plain.args }))
    series.push(['with each call', withNew(others, false, renamed)]);
  const assets = namedIn(call).filter((named) => before.cast.assets.includes(named));
  // An address that is never called may be any address.
  if (assets.length > 0 && played.result.innerCalls.length === 0)
    series.push(['with each call', withNew([...others, ...assets], false, renamed)]);
  if (own.length > 0 && grownBy(played, true).length > 0)
    series.push(
      ['with each new user', withNew(own, true, same)],
      ['with each new user', withNew(own, true, renamed)],
    );
  // It may end what another call of the same user begins, as a round of a game.
  const earlier = callsIn(before.story).filter(
    (step) => step.call.name !== call.name && step.signers.join() === signers.join(),
  );
  const openers =
    grownBy(played).length > 0
      ? [...new Map(earlier.map((step) => [step.call.name, step])).values()]
      : [];
  for (const opener of openers.slice(-MAX_OPENERS)) {
    for (const base of [same, renamed])
      series.push([
        `with each ${opener.call.name} and ${call.name}`,
        async (scene, serial) => ({
          scene: (await scene.play(opener.call))?.after ?? scene,
          call: base(serial),
        }),
      ]);
  }
  return series;
}

/**
 * The entries that grew, and that are not set apart for anything that the call names. Where many
 * users add to it, one that is set apart for an id is shared too.
 */
function grownBy({ call, signers, before, after, result }: Played, isByMany = false): string[] {
  const { storage } = before.cast;
  const named = call.args.flatMap(scalarsIn).filter(({ kind }) => !isByMany || kind === 'address');
  return result.writes.filter((key) => {
    if (!storage.owns(key) || sizeOf(after.entry(key)) <= sizeOf(before.entry(key))) return false;
    return !scalarsIn(storage.keyOf(key)).some(
      (part) =>
        named.some((arg) => sameValue(arg, part)) ||
        (part.kind === 'address' && signers.includes(part.value)),
    );
  });
}

async function next(series: Series, from: Scene, serial: number): Promise<Played | undefined> {
  const { scene, call } = await series(from, serial);
  return scene.playIfAccepted(call);
}

/** The entries that grow with each of the first calls. */
async function growing(
  start: Scene,
  series: Series,
): Promise<{ keys: string[]; last: Played } | undefined> {
  let keys: string[] | undefined;
  let last: Played | undefined;
  for (let serial = 1; serial <= FIRST_CALLS; serial++) {
    const earlier: Played | undefined = last;
    last = await next(series, earlier?.after ?? start, serial);
    const isByMany: boolean = last?.signers.join() !== earlier?.signers.join();
    keys = last ? grownBy(last, isByMany).filter((key) => keys?.includes(key) ?? true) : [];
    if (keys.length === 0) return undefined;
  }
  return keys && last && { keys, last };
}

/** Undefined where the contract itself stops the growth before a network would. */
async function fill(key: string, start: Played, series: Series): Promise<Full | undefined> {
  let last = start;
  let serial = FIRST_CALLS;
  while (serial < REAL_CALLS) {
    const played = await next(series, last.after, ++serial);
    if (!played || !grownBy(played, true).includes(key)) return undefined;
    last = played;
  }
  const { storage } = last.after.cast;
  const [previous, entry] = [last.before.entry(key), last.after.entry(key)];
  const bytes = sizeOf(entry) - sizeOf(previous);
  const room = Math.floor((last.after.ledger.settings.maxEntryBytes - sizeOf(entry)) / bytes);
  const { length = 0, step = 1 } =
    (previous && entry && grownLength(storage.contentOf(previous), storage.contentOf(entry))) ?? {};
  const leaps = ROUND_LENGTHS.map((round) => Math.floor((round - 1 - length) / step)).filter(
    (calls) => calls > 0 && calls < room,
  );
  for (const leap of [...leaps, Math.max(room - 1, 0)]) {
    let scene = await after(last, leap);
    const calls = leap < room - 1 ? CALLS_AT_A_LENGTH : CALLS_AT_THE_LIMIT;
    for (let made = 0; made < calls; made++) {
      if (!scene) return undefined;
      const ready = await series(scene, FIRST_LATE_SERIAL + ++serial);
      const { result, after: later } = await ready.scene.attempt(ready.call);
      const excuse =
        result.kind === 'refused' && result.error.code === 'ExceededLimit' && excuseFor(result);
      if (excuse) return { bytes, count: REAL_CALLS + leap + made, excuse };
      scene =
        result.kind === 'returned' && sizeOf(later.entry(key)) > sizeOf(scene.entry(key))
          ? later
          : undefined;
    }
    if (!scene) return undefined;
  }
  return undefined;
}

/** Above every number that extrapolation fills in. */
const FIRST_LATE_SERIAL = 10_000;

/** The state after so many more calls like this one. */
async function after(
  { before, after: scene, result }: Played,
  calls: number,
): Promise<Scene | undefined> {
  const { storage } = scene.cast;
  const entries: [string, Entry][] = [];
  for (const key of result.writes.filter((written) => storage.owns(written))) {
    const [previous, last] = [before.entry(key), scene.entry(key)];
    if (!previous || !last) continue;
    const content = extrapolated(storage.contentOf(previous), storage.contentOf(last), calls);
    if (!content) return undefined;
    entries.push([key, withContent(last, content)]);
  }
  return scene.withEntries(entries);
}
