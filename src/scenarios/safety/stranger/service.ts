// Whether a stranger's call stopped the contract, started it again, or renamed it.
import { probe, unchanged } from '../../../model/claim.js';
import { address, describeValue, integer, sameValue } from '../../../model/value.js';
import { describeRefusal, excuseFor } from '../../../properties/refusal.js';
import { namedIn } from '../calls.js';
import { usersOf } from '../cast.js';
import { gains, movementsOf } from '../holdings.js';
import { hasSurplus, hasWaited, type Played } from '../scene.js';
import { shown } from '../story.js';
import { isService } from '../witnesses.js';
import { isUnprompted } from './control.js';
import type { Context, Harm } from './harm.js';

const METADATA = ['name', 'symbol', 'decimals', 'token_uri'];

export async function harmToService(played: Played, context: Context): Promise<Harm | undefined> {
  const { before, after } = played;
  const { alice, target } = before.cast;
  // What it does with funds that it was not meant to get says nothing of the stranger's power.
  if (hasSurplus(before)) return undefined;
  const movements = await movementsOf(played);
  const hasAnAdmin = (await context.witnesses.at(before, 'privileged')).length > 0;
  for (const witness of await context.witnesses.at(before, 'public', 'owned')) {
    const { call, signers } = witness;
    const [victim = alice] = signers;
    const { result } = await after.probe(call);
    if (result.kind === 'returned' || call.name === played.call.name || excuseFor(result)) continue;
    // A user who was paid may have been owed it. Where nobody ever signs, nothing is anybody's.
    const isSettled = usersOf(before.cast).some(
      (party) => !namedIn(played.call).includes(party) && gains(movements, party).length > 0,
    );
    if (isSettled || gains(movements, victim).length > 0 || (signers.length === 0 && !hasAnAdmin))
      continue;
    if (!(await isUnprompted(played, victim, context)) || !(await isService(witness, before)))
      continue;
    const actual = `refused with ${describeRefusal(result, target.interface.errors)}`;
    return {
      rule: 'stranger-cannot-halt',
      subject: shown(before, call),
      expected: 'accepted, as before',
      claim: probe(call, 'accepted'),
      actual,
    };
  }
  return undefined;
}

export async function harmToControls(
  { before, after, call: move }: Played,
  { stopped = [] }: Context,
): Promise<Harm | undefined> {
  for (const call of stopped.filter(({ name }) => name !== move.name)) {
    const proof =
      (await after.accepts(call)) && !(await before.accepts(call)) && (await after.play(call));
    if (proof)
      return {
        rule: 'stranger-cannot-lift-controls',
        subject: shown(before, call),
        expected: 'refused, as before',
        actual: 'accepted',
        proof,
      };
  }
  return undefined;
}

export async function harmToMetadata(
  { call, before, after }: Played,
  { reach }: Context,
): Promise<Harm | undefined> {
  const { functions } = before.cast.target.interface;
  for (const name of METADATA) {
    const parameters = functions.get(name)?.args;
    const args =
      name === 'token_uri'
        ? (reach.templates.get(name)?.played.call.args ?? [integer(0, 'u32')])
        : [];
    if (parameters?.length !== args.length) continue;
    const owner = args.length > 0 ? await before.read('owner_of', args) : undefined;
    // An item may age, and show it once anyone asks with nothing but its id.
    const isUpkeep = hasWaited(before) && call.args.every(({ kind }) => kind === 'integer');
    if (owner && (isUpkeep || sameValue(owner, address(before.cast.stranger)))) continue;
    const [old, next] = [await before.read(name, args), await after.read(name, args)];
    if (!old || !next || sameValue(old, next)) continue;
    const actual = `${describeValue(old)} -> ${describeValue(next)}`;
    const getter = { contract: before.cast.contract, name, args };
    const fault = { subject: shown(before, getter), expected: 'unchanged', actual };
    return { rule: 'stranger-cannot-change-metadata', ...fault, claim: unchanged(getter) };
  }
  return undefined;
}
