// The states that the old code is upgraded from.
import { placeOf } from '../../ledger/embedded/storage.js';
import type { Call } from '../../model/call.js';
import { address, addressesIn, scalarsIn, spell, type Value } from '../../model/value.js';
import { distinct, distinctBy, idOfCall, namedIn, numbersIn, replacing } from '../safety/calls.js';
import { paymentsOf, privilegedCalls, usersMoves } from '../safety/controls.js';
import { isAMark, isASwitch } from '../safety/mentions.js';
import type { Reach } from '../safety/reach.js';
import { callsIn, updatesTheCode, type Played, type Scene, type Step } from '../safety/scene.js';
import { changesBetween, contentsOf } from './contents.js';
import { replayed } from './replay.js';
import type { Upgrader } from './upgrader.js';

/** One that the history does not lead through, such as that of a pause or a claim. */
export interface SideState {
  scene: Scene;
  /** The addresses, ids and names in which it differs from the history, as they are spelt. */
  about: Set<string>;
  /** The call that led to it, where that is an insider's. */
  privileged?: Played;
  /** A switch has been thrown or an office has changed hands, so that a migration may rightly be refused. */
  isRuledOtherwise: boolean;
}

/** Every honest call that stands in no other's way, nor in the upgrade's. */
export async function historyOf(reach: Reach, upgrader: Upgrader): Promise<Scene> {
  const story = [
    ...without(upgradeFunctions(reach, upgrader), reach.lived),
    ...(await toOddHolders(reach)),
  ];

  const canBeUpgraded = async (scene: Scene): Promise<boolean> =>
    typeof (await upgrader.from(scene)) !== 'string';
  const whole = await replayed(reach.opening, story);
  return (await canBeUpgraded(whole)) ? whole : replayed(reach.opening, story, canBeUpgraded);
}

function without(functions: ReadonlySet<string>, { story }: Scene): Step[] {
  return story.filter((step) => 'wait' in step || !functions.has(step.call.name));
}

/** Set-up mints to each holder. A token also has those who were only paid, and may hold itself. */
async function toOddHolders(reach: Reach): Promise<Step[]> {
  const { cast } = reach.opening;
  const isPlain = (call: Call): boolean => !namedIn(call).includes(cast.carol);
  const payment = paymentsOf(await usersMoves(reach), cast).find(isPlain);
  return [cast.carol, cast.admin, cast.contract].flatMap((holder) =>
    payment ? { call: replacing(payment, [cast.bob], holder), byStranger: false, signers: [] } : [],
  );
}

/** A timelock outlasts short locks and offers, so the history is also made as it runs out. */
async function atTheLastMoment(
  { opening }: Reach,
  history: Scene,
  upgrader: Upgrader,
): Promise<Scene[]> {
  const young =
    upgrader.path.steps.some((step) => 'wait' in step) && (await upgrader.from(opening));
  return typeof young === 'object'
    ? [await replayed(opening, [...young.steps.slice(0, -1), ...history.story])]
    : [];
}

/** One about an insider may take away the very signer that the upgrade needs. */
function aboutAUser(call: Call, { cast }: Scene): Call {
  const position = call.args.findLastIndex(
    (arg) => arg.kind === 'address' && cast.insiders.includes(arg.value),
  );
  return position < 0 ? call : { ...call, args: call.args.with(position, address(cast.alice)) };
}

/** The call under each name that a key holds, since a role may have been guessed that nothing asks for. */
function underStoredNames(call: Call, history: Scene): Call[] {
  const names = [...contentsOf(history).values()].flatMap(({ key }) =>
    key.kind === 'vec' ? key.items.slice(1).filter(({ kind }) => kind === 'symbol') : [],
  );
  return [
    call,
    ...names.map((name) => ({
      ...call,
      args: call.args.map((arg) => (arg.kind === 'symbol' ? name : arg)),
    })),
  ];
}

function upgradeFunctions({ templates, opening }: Reach, { path }: Upgrader): Set<string> {
  const { sha256 } = opening.cast.target.wasm;
  const isOfTheUpgrade = (played: Played): boolean =>
    updatesTheCode(played) ||
    (path.steps.some((step) => 'call' in step && step.call === played.call.name) &&
      played.call.args
        .flatMap(scalarsIn)
        .some((arg) => arg.kind === 'bytes' && arg.value === sha256));
  return new Set(
    [...templates].flatMap(([name, { played }]) => (isOfTheUpgrade(played) ? name : [])),
  );
}

export async function sideStatesOf(
  reach: Reach,
  history: Scene,
  upgrader: Upgrader,
): Promise<SideState[]> {
  const own = upgradeFunctions(reach, upgrader);
  const made = new Set(callsIn(history.story).map(({ call }) => idOfCall(call)));
  const privileged = privilegedCalls(reach);
  const found: { scene: Scene; privileged?: Played }[] = [
    reach.opening,
    ...(await atTheLastMoment(reach, history, upgrader)),
  ].map((scene) => ({ scene }));
  for (const [name, template] of reach.templates) {
    const { played, switched, standing, hasEffect } = template;
    if (own.has(name)) continue;
    // The history has used it up, or not brought it due.
    const base = (await history.accepts(played.call))
      ? history
      : await replayed(reach.opening, without(own, played.before));
    found.push({ scene: base });
    const calls = [
      played.call,
      ...switched,
      ...privileged.flatMap((item) =>
        item.template === template
          ? [...underStoredNames(item.call, history), aboutAUser(item.call, history)]
          : [],
      ),
    ];
    for (const call of hasEffect ? distinct(calls) : []) {
      const side =
        base === history && made.has(idOfCall(call)) ? undefined : await base.playIfAccepted(call);
      if (side)
        found.push({ scene: side.after, privileged: standing === 'privileged' ? side : undefined });
    }
  }
  const described = found.map((state) => ({
    state,
    changes: changesBetween(history, state.scene),
  }));
  return distinctBy(described, ({ state, changes }) =>
    JSON.stringify([
      state.scene.world.sequence,
      changes.map((item) => [placeOf(item), spell(item.value)]),
    ]),
  )
    .filter(({ state }) => state.scene !== history)
    .map(({ state, changes }) => {
      const changed = changes.flatMap(({ key, value }) => [key, value]);
      const values = [...changed, ...argumentsOf(state.scene.story.slice(-1))];
      const named = changed.flatMap(addressesIn);
      return {
        ...state,
        about: new Set(values.flatMap(scalarsIn).map((scalar) => spell(scalar))),
        isRuledOtherwise:
          named.some((party) => history.cast.insiders.includes(party)) ||
          (state.privileged !== undefined && isAControl(state.privileged)),
      };
    });
}

function argumentsOf(story: readonly Step[]): Value[] {
  return callsIn(story).flatMap(({ call }) => call.args);
}

/** A pause or a bar, as far as its shape tells. */
export function isAControl(played: Played): boolean {
  return isAMark(played) || (isASwitch(played) && numbersIn(played.call).length === 0);
}
