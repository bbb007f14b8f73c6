// Sequences that may end with the old code installing the new, the likeliest first.
import type { Wasm } from '../../contract/wasm.js';
import type { Call } from '../../model/call.js';
import { scalarsIn, type Value } from '../../model/value.js';
import { distinct, isAmount, replacing, withScalars } from '../safety/calls.js';
import { honestOf, isInert, usersOf } from '../safety/cast.js';
import { privilegedCalls } from '../safety/controls.js';
import { waitsForStoredMoments } from '../safety/moments.js';
import type { Reach } from '../safety/reach.js';
import { LEDGERS_PER_DAY, updatesTheCode, type Played, type Scene } from '../safety/scene.js';
import { replayed } from './replay.js';

export interface Lead {
  scene: Scene;
  call: Call;
}

const HASH_DIGITS = 64;
/** For a timelock that stores when it began, and not when it ends. */
const USUAL_WAITS = [2, 8, 40].map((days) => days * LEDGERS_PER_DAY);

/** `opening` is the search's, with the new wasm uploaded. */
export async function* leadsIn(reach: Reach, opening: Scene, wasm: Wasm): AsyncGenerator<Lead> {
  const { target, anyCode } = opening.cast;
  const templates = [...reach.templates.values()].map(({ played }) => played);
  const toNew = (call: Call): Call =>
    withBytes(call, (hex) => (hex === target.wasm.sha256 || hex === anyCode ? wasm.sha256 : hex));
  // The search upgraded the contract to its own code on the way, which here would be too early.
  const replacers = templates.filter(updatesTheCode);
  const leadingTo = ({ story }: Scene): Promise<Scene> =>
    replayed(
      opening,
      story
        .filter(
          (step) => 'wait' in step || !replacers.some(({ call }) => call.name === step.call.name),
        )
        .map((step) => ('wait' in step ? step : { ...step, call: toNew(step.call) })),
    );

  for (const { before, call } of replacers)
    yield { scene: await leadingTo(before), call: toNew(call) };
  const lived = await leadingTo(reach.lived);
  const guesses = bestGuesses(reach).map((call) => withTheCode(call, opening, wasm));
  for (const call of guesses) yield { scene: lived, call };
  const naming = guesses.filter(({ args }) =>
    args.flatMap(scalarsIn).some(({ kind }) => kind === 'bytes'),
  );
  for (const grant of naming.length > 0 ? callsAboutTheAdmin(reach) : []) {
    const scene = (await opening.playIfAccepted(grant))?.after;
    if (scene)
      for (const call of naming)
        yield { scene, call: replacing(call, honestOf(opening.cast), opening.cast.admin) };
  }
  for (const { before, call } of templates.filter(namesAHash)) {
    const announcement = withBytes(call, (hex) => (hex.length === HASH_DIGITS ? wasm.sha256 : hex));
    const played =
      (await opening.play(announcement)) ?? (await (await leadingTo(before)).play(announcement));
    if (played) yield* afterAnnouncing(played, reach);
  }
}

/** Each privileged call, with each flag or case. One may give the admin the role that an upgrade or a migration takes. */
export function callsAboutTheAdmin(reach: Reach): Call[] {
  const { cast } = reach.opening;
  return distinct(
    privilegedCalls(reach)
      .filter(({ template }) => template.hasEffect && !updatesTheCode(template.played))
      .map(({ call }) => replacing(call, usersOf(cast), cast.admin)),
  );
}

function withBytes(call: Call, change: (hex: string) => string): Call {
  return withScalars(call, (scalar) =>
    scalar.kind === 'bytes' ? { ...scalar, value: change(scalar.value) } : scalar,
  );
}

function namesAHash({ call, result }: Played): boolean {
  const isAHash = (value: Value): boolean =>
    value.kind === 'bytes' && value.value.length === HASH_DIGITS;
  return result.writes.length > 0 && call.args.flatMap(scalarsIn).some(isAHash);
}

/** Of the functions that never accepted a call. */
function bestGuesses({ guessers, templates }: Reach): Call[] {
  return [...guessers].flatMap(([name, { furthest }]) =>
    templates.has(name) ? [] : (furthest?.draft.call ?? []),
  );
}

/** No guess is a whole wasm, or a value of a type that the contract does not declare. */
function withTheCode(call: Call, { cast: { target } }: Scene, { bytes, sha256 }: Wasm): Call {
  const { functions, types } = target.interface;
  const args = call.args.map((arg, i): Value => {
    const type = functions.get(call.name)?.args[i]?.type;
    if (type?.kind === 'custom' && !types.has(type.name)) return { kind: 'bytes', value: sha256 };
    if (type?.kind !== 'prim' || arg.kind !== 'bytes') return arg;
    return {
      ...arg,
      value: target.uploadsCode && type.name === 'bytes' ? bytes.toString('hex') : sha256,
    };
  });
  return { ...call, args };
}

/** Every insider endorses it through one function, its time comes, and another function carries it out. */
async function* afterAnnouncing(
  { call: announcement, result, after }: Played,
  reach: Reach,
): AsyncGenerator<Lead> {
  const { cast } = after;
  const known = [...reach.templates.values()].map(({ played }) => played.call);
  const [hash] = announcement.args.flatMap(scalarsIn).filter(({ kind }) => kind === 'bytes');
  const aboutIt = (call: Call): Call =>
    withScalars(call, (scalar) => {
      if (scalar.kind === 'integer' && result.value.kind === 'integer')
        return { ...scalar, value: result.value.value };
      return scalar.kind === 'bytes'
        ? ((result.value.kind === 'bytes' ? result.value : hash) ?? scalar)
        : scalar;
    });
  const byFunction = [...known, ...bestGuesses(reach)]
    .filter(
      ({ name, args }) =>
        name !== announcement.name &&
        !isInert(cast, name) &&
        !args.flatMap(scalarsIn).some(isAmount),
    )
    .map((call) =>
      distinct(cast.insiders.map((insider) => replacing(aboutIt(call), honestOf(cast), insider))),
    );
  for (const endorsements of [[], ...byFunction]) {
    const endorsed = await replayed(
      after,
      endorsements.map((call) => ({ call, byStranger: false, signers: [] })),
    );
    if (endorsements.length > 0 && endorsed === after) continue;
    for (const wait of [0, ...(await waitsForStoredMoments(endorsed)), ...USUAL_WAITS]) {
      const scene = wait === 0 ? endorsed : await endorsed.wait(wait);
      for (const call of byFunction.flat()) yield { scene, call };
    }
  }
}
