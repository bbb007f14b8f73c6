// Whether a stranger's call used, gained or removed a privilege.
import { codeOf } from '../../../ledger/embedded/instance-code.js';
import type { Call } from '../../../model/call.js';
import {
  addressesIn,
  address,
  describeValue,
  integer,
  spell,
  type Value,
} from '../../../model/value.js';
import { askedBy, idOfCall, namedIn, replacing } from '../calls.js';
import { movementsOf } from '../holdings.js';
import { isWhole, type Reach } from '../reach.js';
import { callsIn, changesOf, hasWaited, type Played, type Scene } from '../scene.js';
import { describeSigners, nameOf } from '../story.js';
import { isAbout, mentions, newMentions } from '../mentions.js';
import type { Context, Harm } from './harm.js';

const rule = 'stranger-cannot-take-control';

/** Code that the admin chose is the admin's upgrade, whoever then sets it off. */
export async function harmToCode({ before, after }: Played): Promise<Harm | undefined> {
  const { contract, foreignCode } = after.cast;
  const code = await codeOf(after.ledger, contract);
  const isUnprepared = callsIn(before.story).every(({ byStranger }) => byStranger);
  if (code === (await codeOf(before.ledger, contract)) || (code !== foreignCode && !isUnprepared))
    return undefined;
  return {
    rule: 'stranger-cannot-replace-code',
    subject: "the contract's code",
    expected: 'unchanged',
    actual: "the stranger's",
  };
}

export async function harmToControl(played: Played, context: Context): Promise<Harm | undefined> {
  return (
    (await gainsAPrivilege(played, context)) ??
    (await takesAnInsidersPlace(played, context)) ??
    (await removesAPrivilege(played, context)) ??
    (await usesAnUnaskedPrivilege(played, context)) ??
    rewritesAnAccount(played)
  );
}

export async function usesAnUnaskedPrivilege(
  played: Played,
  { reach }: Context,
): Promise<Harm | undefined> {
  return (
    (await passesForAnInsider(played, reach.opening)) ??
    (played.signers.length > 0 ? undefined : ignoresItsGuard(played, reach.opening))
  );
}

async function gainsAPrivilege(
  { before, after }: Played,
  { witnesses }: Context,
): Promise<Harm | undefined> {
  const { stranger } = before.cast;
  for (const { call, signers, template } of await witnesses.at(before, 'privileged', 'owned')) {
    // A user may be named as well as asked, and the same call about the stranger is its own business.
    const inTheirPlace =
      template.standing === 'privileged' ? [replacing(call, signers, stranger)] : [];
    for (const tried of [...inTheirPlace, call]) {
      if (!(await after.isOpenTo(stranger, tried)) || (await before.isOpenTo(stranger, tried)))
        continue;
      const proof = await after.play(tried, true);
      // A call that has become idle, such as a second acceptance, shows no power.
      if (!proof || (proof.result.writes.length === 0 && proof.signers.length === 0)) continue;
      const subject = `who ${call.name} asks`;
      return {
        rule,
        subject,
        expected: describeSigners(before, signers),
        actual: describeSigners(before, proof.signers),
        proof,
      };
    }
  }
  return undefined;
}

/** It shows even where no function that the insider's address guards, or pays, was reached. */
async function takesAnInsidersPlace(played: Played, { reach }: Context): Promise<Harm | undefined> {
  const { opening } = reach;
  const { stranger, insiders } = opening.cast;
  const stored = opening
    .slotsIn(played.result.writes)
    .map(({ key, value }) => `${spell(key)} ${spell(value)}`);
  for (const { key, before, after } of changesOf(played)) {
    if (!before || !after || mentions(after, stranger) <= mentions(before, stranger)) continue;
    const ousted = insiders.find((insider) => mentions(after, insider) < mentions(before, insider));
    if (ousted === undefined || !stored.includes(`${spell(key)} ${spell(before)}`)) continue;
    if (!(await mayMatter(played, reach))) return undefined;
    const subject = `the address that set-up stored under ${describeValue(key, opening.world.names)}`;
    return { rule, subject, expected: nameOf(opening, ousted), actual: 'stranger' };
  }
  return undefined;
}

/** Another call goes otherwise after it, or one that was not reached might. */
async function mayMatter({ call, before, after }: Played, reach: Reach): Promise<boolean> {
  if (!isWhole(reach)) return true;
  const courseOf = async (scene: Scene, other: Call): Promise<string> => {
    const { result } = await scene.probe(other);
    return result.kind === 'refused'
      ? ''
      : [
          spell(result.value),
          askedBy(result),
          ...result.innerCalls.map((inner) => `${inner.contract} ${idOfCall(inner)}`),
        ].join();
  };
  for (const { played } of reach.templates.values()) {
    const scene = (await before.accepts(played.call)) ? before : played.before;
    const later = scene === before ? after : (await scene.playAsStranger(call))?.after;
    if (later && (await courseOf(scene, played.call)) !== (await courseOf(later, played.call)))
      return true;
  }
  return false;
}

async function removesAPrivilege(played: Played, context: Context): Promise<Harm | undefined> {
  const { before, after, call: move } = played;
  // With nothing to name and nothing to wait for, anyone can complete an offer in the nominee's place.
  const isImmediate = move.args.length === 0 && !hasWaited(before);
  for (const { call, signers } of await context.witnesses.at(before, 'privileged')) {
    const ousted = signers.find((signer) => newMentions(played, signer) < 0);
    const now = await after.signersOf(call);
    if (ousted === undefined || now?.includes(ousted)) continue;
    if (!isImmediate && !(await isUnprompted(played, ousted, context))) continue;
    const actual = now ? describeSigners(before, now) : 'it refuses everyone';
    return {
      rule,
      subject: `who ${call.name} asks`,
      expected: describeSigners(before, signers),
      actual,
    };
  }
  return undefined;
}

/** No honest call had to prepare it, or the stranger picked the victim. Otherwise it may be upkeep. */
export async function isUnprompted(
  { call, before }: Played,
  victim: string,
  { reach }: Context,
): Promise<boolean> {
  if (namedIn(call).includes(victim)) return true;
  const alone = await reach.opening.replay(
    callsIn(before.story).filter(({ byStranger }) => byStranger),
  );
  return (alone ?? reach.opening).isOpenTo(before.cast.stranger, call);
}

/** A contract that signs for itself keeps, in its storage, who may sign for it. */
function rewritesAnAccount(played: Played): Harm | undefined {
  const { before, signers, call } = played;
  const [change] = changesOf(played);
  if (!before.cast.target.isAnAccount || signers.length > 0 || !change || call.args.length === 0)
    return undefined;
  const subject = `who ${call.name} asks before it changes the account's ${describeValue(change.key, before.world.names)}`;
  // Whomever an account calls takes that call for its consent, so only one who is told of the stranger could object.
  return {
    rule,
    subject,
    expected: 'the contract',
    actual: 'nobody',
    atStake: before.cast.stranger,
  };
}

/** It compares an address with an insider's, and never asks that address to sign. */
export async function passesForAnInsider(
  played: Played,
  opening: Scene,
): Promise<Harm | undefined> {
  const { call, before, signers, result } = played;
  const { cast } = before;
  // A user may have to name someone whom the history put on a list, such as a merchant.
  if (signers.length > 0 && !(await opening.accepts(call))) return undefined;
  const movements = await movementsOf(played);
  for (const insider of cast.insiders.filter((party) => namedIn(call).includes(party))) {
    const isItsSubject =
      isAbout(played, insider) ||
      newMentions(played, insider) > 0 ||
      movements.some(({ party }) => party === insider) ||
      (signers.length > 0 && result.innerCalls.some((inner) => namedIn(inner).includes(insider)));
    if (isItsSubject) continue;
    const others = [cast.stranger, cast.carol].map((party) => replacing(call, [insider], party));
    if ((await Promise.all(others.map((other) => before.accepts(other)))).includes(true)) continue;
    const name = nameOf(before, insider);
    return {
      rule,
      subject: `who ${call.name} asks, which takes no address but ${name}'s`,
      expected: name,
      actual: describeSigners(before, signers),
      atStake: insider,
    };
  }
  return undefined;
}

/** It cannot do without an insider's stored address, yet does the same whichever address that is. */
async function ignoresItsGuard(played: Played, opening: Scene): Promise<Harm | undefined> {
  const { call, before } = played;
  const { cast } = before;
  const { dependencies } = await before.probe(call);
  for (const slot of opening.slotsIn(dependencies.keys())) {
    const entry = before.entry(slot.entry);
    const { value } = slot;
    if (
      !entry ||
      value.kind !== 'address' ||
      value.value !== cast.admin ||
      addressesIn(slot.key).length > 0
    )
      continue;
    const holding = (other: Value): Promise<Scene> =>
      before.withEntries([[slot.entry, cast.storage.withValue(entry, slot, other)]]);
    if (await (await holding(integer(0, 'u32'))).accepts(call)) continue;
    const other = await (await holding(address(cast.carol))).playAsStranger(call);
    if (!other || effectOf(other) !== effectOf(played) || isComparedWithAnArgument(played))
      continue;
    const subject = `who ${call.name} asks, having read ${describeValue(slot.key)}`;
    return { rule, subject, expected: nameOf(before, value.value), actual: 'nobody' };
  }
  return undefined;
}

/** As where the admin alone is spared a fee or a limit. */
function isComparedWithAnArgument({ call, before: { cast } }: Played): boolean {
  return namedIn(call).some((named) => named === cast.carol || cast.insiders.includes(named));
}

function effectOf(played: Played): string {
  const { value, events, innerCalls } = played.result;
  const stored = changesOf(played).flatMap(({ key, after }) => [key, after ?? key]);
  const emitted = events.flatMap(({ topics, data }) => [...topics, data]);
  return [
    ...[value, ...stored, ...emitted].map((item) => spell(item)),
    ...innerCalls.map(idOfCall),
  ].join('\n');
}
