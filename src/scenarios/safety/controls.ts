// Finds the privileged calls that stop a user's.
import type { Call } from '../../model/call.js';
import { spell, VOID } from '../../model/value.js';
import { describeType } from '../../model/value-type.js';
import { excuseFor } from '../../properties/refusal.js';
import { distinct, distinctBy, idOfCall, replacing, swapping, withListsDoubled } from './calls.js';
import { usersOf, type Cast } from './cast.js';
import { gains, losses, movementsOf, type Movement } from './holdings.js';
import type { Reach } from './reach.js';
import { changesOf, type Played, type Scene } from './scene.js';
import { isAMark, isASwitch } from './mentions.js';
import type { Template } from './template.js';
import { isService, movesFunds, type Witnesses } from './witnesses.js';

export interface Control {
  played: Played;
  stopped: Call[];
}

interface PrivilegedCall {
  call: Call;
  template: Template;
}

export interface UsersMove {
  call: Call;
  /** What it moves of the contract's own token. */
  own: Movement[];
  isSale: boolean;
  /** Where it is accepted. */
  scene: Scene;
}

/** Each privileged call, about Alice and about Bob, with each of its flags either way. */
export function privilegedCalls({ templates, opening: { cast } }: Reach): PrivilegedCall[] {
  const { alice, bob } = cast;
  return [...templates.values()]
    .filter(({ standing }) => standing === 'privileged')
    .flatMap((template) =>
      distinct(
        [template.played.call, ...template.switched].flatMap((call) =>
          [alice, bob].map((party) => replacing(call, usersOf(cast), party)),
        ),
      ).map((call) => ({ call, template })),
    );
}

/** Every call by which Alice, or her spender, pays Bob in the contract's own token. */
export function paymentsOf(moves: readonly UsersMove[], { alice, bob, target }: Cast): Call[] {
  const payments: Call[] = [];
  for (const { call, own } of moves) {
    if (losses(own, alice).length === 0 || gains(own, bob).length === 0) continue;
    const parameters = target.interface.functions.get(call.name)?.args ?? [];
    const args = call.args.map((arg, i) => {
      const type = parameters[i]?.type;
      return arg.kind === 'address' && type && describeType(type) === 'muxed_address'
        ? { ...arg, muxedId: 1n }
        : arg;
    });
    payments.push(call, { ...call, args });
  }
  return distinct(payments);
}

/** Two calls that do it between them, as staking and then unstaking to another does. */
export function detoursOf(all: readonly UsersMove[], { alice, bob }: Cast): [Call, Call][] {
  // A burn, and a purchase with an asset, are no halves of a payment.
  const moves = all.filter(({ call, isSale }) => !isSale && !call.name.startsWith('burn'));
  const firsts = moves.filter(
    ({ own }) => losses(own, alice).length > 0 && gains(own, bob).length === 0,
  );
  const seconds = moves.filter(
    ({ own }) => losses(own, alice).length === 0 && gains(own, bob).length > 0,
  );
  return firsts.flatMap((first) =>
    seconds.map((second): [Call, Call] => [first.call, second.call]),
  );
}

/** Each signed call of a user's, in each of its forms. */
export async function usersMoves({ templates, opening: { cast } }: Reach): Promise<UsersMove[]> {
  const moves = [];
  for (const { played: plain, switched, standing, hasEffect } of cast.books
    ? templates.values()
    : []) {
    if (!hasEffect || standing === 'privileged' || plain.signers.length === 0) continue;
    for (const call of distinct([
      plain.call,
      ...switched,
      withListsDoubled(plain.call),
      swapping(plain.call, cast.alice, cast.bob),
    ])) {
      const played = call === plain.call ? plain : await plain.before.play(call);
      const movements = played ? await movementsOf(played) : [];
      const own = movements.filter(({ token }) => token === cast.contract);
      moves.push({ call, own, scene: plain.before, isSale: own.length < movements.length });
    }
  }
  return moves;
}

export async function findControls(
  reach: Reach,
  witnesses: Witnesses,
  payments: readonly Call[],
): Promise<Control[]> {
  const { lived } = reach;
  const calls = privilegedCalls(reach);
  const controls = await controlsAmong(calls, lived, witnesses, payments);
  // What stops a function that is no witness shows after all the other calls, in one order or the reverse.
  for (const order of witnesses.leavesOut('public') ? [calls, calls.toReversed()] : []) {
    const rest = order.filter(({ call }) => !controls.some(({ played }) => played.call === call));
    let scene = lived;
    for (const { call } of rest) scene = (await scene.play(call))?.after ?? scene;
    const others = await witnesses.othersChanged(lived, scene);
    if (others) controls.push(...(await controlsAmong(rest, lived, others, [])));
  }
  return controls;
}

async function controlsAmong(
  calls: readonly PrivilegedCall[],
  lived: Scene,
  witnesses: Witnesses,
  payments: readonly Call[],
): Promise<Control[]> {
  const controls: Control[] = [];
  for (const { call, template } of calls) {
    const played = (await lived.play(call)) ?? (await template.played.before.play(call));
    // A balance that was taken away explains a refusal by itself.
    if (!played || played.result.writes.length === 0 || (await movementsOf(played)).length > 0)
      continue;
    const stopped = await stoppedBy(played, payments);
    for (const witness of await witnesses.at(played.before, 'public')) {
      const isStopped =
        !payments.includes(witness.call) && (await stoppedBy(played, [witness.call])).length > 0;
      // Otherwise it may have removed no more than the record that the call is about.
      const isAControl =
        isASwitch(played) || isAMark(played) || (await movesFunds(witness.template));
      if (isStopped && isAControl && (await isService(witness, played.before)))
        stopped.push(witness.call);
    }
    if (stopped.length > 0) controls.push({ played, stopped });
  }
  return controls;
}

/** Two that store the same behave alike, and each is tried against every function. */
export function oneForEachEffect(controls: readonly Control[]): Control[] {
  return distinctBy(
    controls,
    ({ played }) =>
      changesOf(played)
        .map(({ key, after = VOID }) => `${spell(key)} ${spell(after)}`)
        .join() || idOfCall(played.call),
  );
}

export async function stoppedBy(
  { before, after }: Played,
  calls: readonly Call[],
): Promise<Call[]> {
  const stopped: Call[] = [];
  for (const call of calls) {
    const { result } = await after.probe(call);
    if (result.kind === 'refused' && !excuseFor(result) && (await before.accepts(call)))
      stopped.push(call);
  }
  return stopped;
}
