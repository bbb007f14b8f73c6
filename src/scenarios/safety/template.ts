import type { Call } from '../../model/call.js';
import { addressesIn, sameValue, scalarsIn } from '../../model/value.js';
import { isAmount, isForNothing, namedIn, replacing, withAddresses } from './calls.js';
import { isInsider, usersOf } from './cast.js';
import { movementsOf } from './holdings.js';
import { isAbout } from './mentions.js';
import { updatesTheCode, type Played } from './scene.js';

const MAX_POSITIONS = 3;

/** An honest party's accepted call. */
export interface Template {
  played: Played;
  /** The same with each flag or case set otherwise. */
  switched: Call[];
  hasEffect: boolean;
  /** `privileged` takes an insider; `owned` asks a user whom it does not name; a user can make the rest. */
  standing: 'privileged' | 'owned' | 'public';
}

/** A user's call that is not about the user may rest on a role, which the admin is the one to hold. */
export async function templateOf(found: Played, others: Call[]): Promise<Template> {
  const { played, switched } = await aboutAUser(found, others);
  const { call, signers, before } = played;
  const { admin, alice, stranger } = before.cast;
  const isOfNoAmount =
    isForNothing(call) &&
    call.args.flatMap(scalarsIn).some(isAmount) &&
    (await movementsOf(played)).length === 0;
  const hasEffect = !isOfNoAmount && (await changesAnything(played));
  const standing = await standingOf(played);
  const mayRestOnARole =
    standing === 'public' &&
    signers.includes(alice) &&
    !isAbout(played, alice) &&
    !(await before.accepts(replacing(call, [alice], stranger)));
  const asAdmin = mayRestOnARole ? await before.play(replacing(call, [alice], admin)) : undefined;
  if (!asAdmin || (await standingOf(asAdmin)) !== 'privileged')
    return { played, switched, standing, hasEffect };
  return {
    played: asAdmin,
    switched: switched.map((other) => replacing(other, [alice], admin)),
    standing: 'privileged',
    hasEffect,
  };
}

/** The search may have come upon a call by or about the admin, where a user's shows more. */
async function aboutAUser(
  played: Played,
  switched: Call[],
): Promise<Pick<Template, 'played' | 'switched'>> {
  const { call, signers, before } = played;
  const { cast } = before;
  const named = namedIn(call);
  const [insider] = signers.filter(
    (signer) => cast.insiders.includes(signer) && named.includes(signer),
  );
  const byAlice = (made: Call): Call =>
    withAddresses(made, (party) =>
      party === insider ? cast.alice : party === cast.alice ? cast.bob : party,
    );
  const asAlice =
    insider !== undefined &&
    (await before.isOpenTo(cast.alice, byAlice(call))) &&
    (await before.play(byAlice(call)));
  if (
    asAlice &&
    asAlice.result.writes.length >= played.result.writes.length &&
    !updatesTheCode(played)
  )
    return { played: asAlice, switched: switched.map(byAlice) };
  if (signers.length === 0 || named.some((party) => usersOf(cast).includes(party)))
    return { played, switched };
  for (const position of [...named.keys()]
    .filter((i) => [...cast.insiders, cast.contract].includes(named[i] ?? ''))
    .slice(0, MAX_POSITIONS)) {
    const aboutBob = (made: Call): Call =>
      withAddresses(made, (party, i) => (i === position ? cast.bob : party));
    const isAlike = (await before.signersOf(aboutBob(call)))?.join() === signers.join();
    const other = isAlike ? await before.play(aboutBob(call)) : undefined;
    if (other && other.result.writes.length >= played.result.writes.length)
      return { played: other, switched: switched.map(aboutBob) };
  }
  return { played, switched };
}

/** An asset may write an entry for a transfer of nothing. */
async function changesAnything(played: Played): Promise<boolean> {
  const { assets, storage } = played.before.cast;
  const { writes, innerCalls } = played.result;
  if (updatesTheCode(played) || writes.some((key) => storage.owns(key))) return true;
  const onlyMoves =
    innerCalls.length > 0 &&
    innerCalls.every(
      ({ contract, name }) => assets.includes(contract) && /^(transfer|balance)/.test(name),
    );
  return writes.length > 0 && (!onlyMoves || (await movementsOf(played)).length > 0);
}

async function standingOf(played: Played): Promise<Template['standing']> {
  const { call, signers, before } = played;
  const { cast } = before;
  const unnamed = signers.filter((signer) => !namedIn(call).includes(signer));
  const owners = await ownersOf(played);
  const insiders = signers.filter((signer) => isInsider(cast, signer) && !owners.includes(signer));
  if (unnamed.length > 0)
    return unnamed.some((signer) => insiders.includes(signer)) ? 'privileged' : 'owned';
  if (insiders.length === 0) return 'public';
  const isOwnBusiness = insiders.every((insider) => isAbout(played, insider));
  const isOpen = await before.isOpenTo(cast.stranger, replacing(call, signers, cast.stranger));
  return isOwnBusiness || isOpen ? 'public' : 'privileged';
}

/** Whom the contract keeps under an id that the call names, as it does the owner of an NFT or an order. */
async function ownersOf({ call, before }: Played): Promise<string[]> {
  const ids = call.args
    .flatMap(scalarsIn)
    .filter(({ kind }) => ['integer', 'string', 'bytes'].includes(kind));
  const { dependencies } = await before.probe(call);
  return before
    .slotsIn(dependencies.keys())
    .filter(({ key }) => scalarsIn(key).some((part) => ids.some((id) => sameValue(id, part))))
    .flatMap(({ value }) => addressesIn(value));
}
