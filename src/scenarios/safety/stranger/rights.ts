// Whether a stranger's call changed what is a holder's to decide.
import { unchanged } from '../../../model/claim.js';
import { address, describeValue, sameValue, scalarsIn, type Value } from '../../../model/value.js';
import { namedIn } from '../calls.js';
import { honestOf } from '../cast.js';
import {
  callsIn,
  changesOf,
  hasWaited,
  type Played,
  type Scene,
  type SlotChange,
} from '../scene.js';
import { nameOf, shown } from '../story.js';
import { mentions } from '../mentions.js';
import type { Context, Harm } from './harm.js';

const rule = 'stranger-cannot-take';

/** Whom a holder lets spend, or vote, for it: by the getters that SEP-41, SEP-50 and voting tokens have. */
export async function harmToRights({ before, after }: Played): Promise<Harm | undefined> {
  const { alice, bob, carol, stranger, admin, books, target, contract } = before.cast;
  const pairs = [
    [alice, stranger],
    [bob, stranger],
    [admin, stranger],
    [alice, carol],
    [alice, bob],
  ];
  const questions = {
    allowance: pairs,
    is_approved_for_all: pairs,
    get_delegate: [[alice], [bob]],
  };
  for (const [name, asked] of books ? Object.entries(questions) : []) {
    const arity = target.interface.functions.get(name)?.args.length;
    for (const args of asked
      .filter(({ length }) => length === arity)
      .map((parties) => parties.map(address))) {
      const [old, next] = [await before.read(name, args), await after.read(name, args)];
      if (!old || !next || sameValue(old, next)) continue;
      const actual = [old, next]
        .map((value) => describeValue(value, before.world.names))
        .join(' -> ');
      return {
        rule,
        claim: unchanged({ contract, name, args }),
        subject: shown(before, { contract, name, args }),
        expected: 'unchanged',
        actual,
      };
    }
  }
  return undefined;
}

/** It deletes a record that a signed call made under another's address, or puts a value of its own choosing there. */
export async function harmToRecords(played: Played, { reach }: Context): Promise<Harm | undefined> {
  const { call, before, result } = played;
  const { cast } = before;
  // With time, or with a payment, a record may be due to be cleared by anyone.
  if (hasWaited(before) || result.innerCalls.length > 0) return undefined;
  const chosen = call.args.flatMap(scalarsIn).filter(({ kind }) => kind !== 'address');
  const isOverwritten = ({ before: old, after: next }: SlotChange): boolean =>
    old !== undefined &&
    (!next ||
      scalarsIn(next).some(
        (scalar, i) =>
          !sameValue(scalar, scalarsIn(old)[i] ?? scalar) &&
          chosen.some((arg) => sameValue(arg, scalar)),
      ));
  for (const victim of honestOf(cast).filter((party) => namedIn(call).includes(party))) {
    const change = changesOf(played).find(
      (item) =>
        mentions(item.key, victim) > 0 &&
        mentions(item.key, cast.stranger) === 0 &&
        isOverwritten(item),
    );
    if (!change || !(await wasMadeWithASignature(change.key, played, reach.opening))) continue;
    const subject = `${nameOf(before, victim)}'s record ${describeValue(change.key, before.world.names)}`;
    return {
      rule,
      subject,
      expected: 'unchanged',
      actual: change.after ? describeValue(change.after, before.world.names) : 'deleted',
    };
  }
  return undefined;
}

/** Or by set-up. A record that anyone could have made is anyone's to change. */
async function wasMadeWithASignature(
  key: Value,
  { before, result }: Played,
  opening: Scene,
): Promise<boolean> {
  let scene: Scene | undefined = opening;
  let isSigned = true;
  for (const step of callsIn(before.story)) {
    if (!scene || scene.slotsIn(result.writes).some((slot) => sameValue(slot.key, key))) break;
    scene = await scene.replay([step]);
    isSigned = !step.byStranger && step.signers.length > 0;
  }
  return isSigned;
}
