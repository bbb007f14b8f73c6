// Finds the privileged calls that stop a user's.
import type { Call } from '../../model/call.js';
import { describeType } from '../../model/value-type.js';
import { excuseFor } from '../../properties/refusal.js';
import { distinct, replacing, withListsDoubled } from './calls.js';
import { usersOf } from './cast.js';
import { gains, losses, movementsOf, type Movement } from './holdings.js';
import type { Reach } from './reach.js';
import { type Played } from './scene.js';
import { isASwitch } from './mentions.js';
import type { Template } from './template.js';
import { isService, movesFunds, type Witnesses } from './witnesses.js';

export interface Control {
  played: Played;
  stopped: Call[];
}

const MAX_DETOURS = 12;

/** Each privileged call, about Alice and about Bob, with each of its flags either way. */
export function privilegedCalls({
  templates,
  opening: { cast },
}: Reach): { call: Call; template: Template }[] {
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
export async function paymentsOf(reach: Reach): Promise<Call[]> {
  const { alice, bob, target } = reach.opening.cast;
  const payments: Call[] = [];
  for (const { call, own } of await usersMoves(reach)) {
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
export async function detoursOf(reach: Reach): Promise<[Call, Call][]> {
  const { alice, bob } = reach.opening.cast;
  // A burn, and a purchase with an asset, are no halves of a payment.
  const moves = (await usersMoves(reach)).filter(
    ({ call, isSale }) => !isSale && !call.name.startsWith('burn'),
  );
  const firsts = moves.filter(
    ({ own }) => losses(own, alice).length > 0 && gains(own, bob).length === 0,
  );
  const seconds = moves.filter(
    ({ own }) => losses(own, alice).length === 0 && gains(own, bob).length > 0,
  );
  return firsts
    .flatMap((first) => seconds.map((second): [Call, Call] => [first.call, second.call]))
    .slice(0, MAX_DETOURS);
}

/** Each signed call of a user's, in each of its forms, with what it moves of the contract's own token. */
async function usersMoves({
  templates,
  opening: { cast },
}: Reach): Promise<{ call: Call; own: Movement[]; isSale: boolean }[]> {
  const moves = [];
  for (const { played: plain, switched, standing, hasEffect } of cast.books
    ? templates.values()
    : []) {
    if (!hasEffect || standing === 'privileged' || plain.signers.length === 0) continue;
    for (const call of distinct([plain.call, ...switched, withListsDoubled(plain.call)])) {
      const played = call === plain.call ? plain : await plain.before.play(call);
      const movements = played ? await movementsOf(played) : [];
      const own = movements.filter(({ token }) => token === cast.contract);
      moves.push({ call, own, isSale: own.length < movements.length });
    }
  }
  return moves;
}

export async function findControls(
  reach: Reach,
  witnesses: Witnesses,
  payments: readonly Call[],
): Promise<Control[]> {
  const controls: Control[] = [];
  for (const { call, template } of privilegedCalls(reach)) {
    const played = (await reach.lived.play(call)) ?? (await template.played.before.play(call));
    // A balance that was taken away explains a refusal by itself.
    if (!played || played.result.writes.length === 0 || (await movementsOf(played)).length > 0)
      continue;
    const stopped = await stoppedBy(played, payments);
    for (const witness of await witnesses.at(played.before, 'public')) {
      const isStopped =
        !payments.includes(witness.call) && (await stoppedBy(played, [witness.call])).length > 0;
      // Otherwise it may have removed no more than the record that the call is about.
      const isAControl = isASwitch(played) || (await movesFunds(witness.template));
      if (isStopped && isAControl && (await isService(witness, played.before)))
        stopped.push(witness.call);
    }
    if (stopped.length > 0) controls.push({ played, stopped });
  }
  const firstOfEach = (control: Control): number =>
    Number(
      controls.find(({ played }) => played.call.name === control.played.call.name) !== control,
    );
  return controls.toSorted((a, b) => firstOfEach(a) - firstOfEach(b));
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
