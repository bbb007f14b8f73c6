// After a change of admin the new one can act and the old one cannot, and an offer ends when it says.
import { firstPlanOf } from '../../execute/world.js';
import type { Call } from '../../model/call.js';
import { isAmong, operation, probe, SIGNERS } from '../../model/claim.js';
import { integer, scalarsIn } from '../../model/value.js';
import { distinct, namedIn, replacing, withScalars } from './calls.js';
import { usersOf } from './cast.js';
import { losses, movementsOf } from './holdings.js';
import type { Reach } from './reach.js';
import type { Breach, SafetyRecord } from './record.js';
import { callsIn, changesOf, type Played, type Scene } from './scene.js';
import { describeSigners, nameOf, shortest, shown } from './story.js';
import { mentions, newMentions } from './mentions.js';
import { Witnesses, type Witness } from './witnesses.js';

/** Carol has taken an insider's place. */
interface Handover {
  offer: Played;
  /** Absent where one call does it. */
  acceptance?: Played;
  after: Scene;
  former: string;
}

type Flaw = Pick<Breach, 'name' | 'subject' | 'expected' | 'actual' | 'scene' | 'claim'>;

const ENDS = /expir|until|deadline|valid/;
const ENDS_AT = /until|deadline|expiration_ledger|_at$/;
const LEDGERS_OFFERED = 5;

export async function judgeHandovers(reach: Reach, record: SafetyRecord): Promise<void> {
  const { cast } = reach.opening;
  const witnesses = new Witnesses(
    [...reach.templates.values()].filter(({ standing }) => standing === 'privileged'),
    Infinity,
  );
  const offers = [...reach.templates.values()]
    .filter((template) => template.standing === 'privileged' && template.hasEffect)
    .map(({ played }) => played)
    .filter((played) =>
      changesOf(played).some(({ key, before, after }) =>
        usersOf(cast).some(
          (user) => mentions(key, user) === 0 && mentions(after, user) > mentions(before, user),
        ),
      ),
    );
  for (const { call, before } of offers) {
    const offer = replacing(call, usersOf(cast), cast.carol);
    const handOver = (scene: Scene, made = offer): Promise<Handover | undefined> =>
      handoverBy(scene, made, reach, witnesses);
    const handover = (await handOver(reach.lived)) ?? (await handOver(before));
    if (!handover) continue;
    const judge = async (
      rule: Breach['rule'],
      faultOf: (made: Handover) => Promise<Flaw | undefined>,
    ): Promise<void> => {
      const again = async (scene: Scene): Promise<Flaw | undefined> => {
        const made = await handOver(scene);
        return made && faultOf(made);
      };
      const atOnce = await again(reach.opening);
      const later = atOnce ? undefined : await faultOf(handover);
      const fault = later
        ? await shortest(reach.opening, handover.offer.before.story, later, again)
        : atOnce;
      record.held(rule, offer.name, 'it does');
      if (fault) record.broke({ rule, ...fault });
    };
    await judge('handover-is-whole', (made) => leftBehind(made, reach, witnesses));
    if (handover.acceptance && offer.args.some(({ kind }) => kind === 'integer'))
      await judge('offers-expire', outlivedExpiry);
  }
}

async function handoverBy(
  scene: Scene,
  call: Call,
  { templates }: Reach,
  witnesses: Witnesses,
): Promise<Handover | undefined> {
  const { cast } = scene;
  const offer = await scene.play(call);
  if (!offer) return undefined;
  const acceptances = [...templates.values()].flatMap(({ played }) =>
    played.signers.length > 0 ? replacing(played.call, played.signers, cast.carol) : [],
  );
  const completed = async (after: Scene, acceptance?: Played): Promise<Handover | undefined> => {
    for (const witness of await witnesses.at(scene, 'privileged')) {
      const [former] = witness.signers;
      // Otherwise Carol has only joined the admins, or filled a role that was vacant.
      if (former === undefined || !ousts(acceptance ?? offer, former)) continue;
      if (!(await canAct(scene, witness, cast.carol)) && (await canAct(after, witness, cast.carol)))
        return { offer, acceptance, after, former };
    }
    return undefined;
  };
  let handover = await completed(offer.after);
  for (const accept of acceptances) {
    if (handover || (await scene.accepts(accept)) || !(await offer.after.accepts(accept))) continue;
    const acceptance = await offer.after.play(accept);
    handover = acceptance && (await completed(acceptance.after, acceptance));
  }
  return handover;
}

function ousts(played: Played, party: string): boolean {
  return changesOf(played).some(({ key, before, after }) =>
    after
      ? mentions(after, party) < mentions(before, party)
      : mentions(key, party) + mentions(before, party) > 0,
  );
}

function asMadeBy({ call, signers }: Witness, party: string): Call {
  return replacing(call, signers, party);
}

async function canAct(scene: Scene, witness: Witness, party: string): Promise<boolean> {
  return (await scene.signersOf(asMadeBy(witness, party)))?.join() === party;
}

async function leftBehind(
  { offer, acceptance, after, former }: Handover,
  reach: Reach,
  witnesses: Witnesses,
): Promise<Flaw | undefined> {
  const { bob, carol } = after.cast;
  const own = (await witnesses.at(offer.before, 'privileged')).filter(
    ({ signers }) => signers.join() === former,
  );
  // A role that is handed over by name, or that leaves the power to hand it over behind, is one of several.
  const isOfOneRole = offer.call.args
    .flatMap(scalarsIn)
    .some(({ kind }) => ['symbol', 'string', 'bytes'].includes(kind));
  const isKeptOn = namedIn(offer.call).filter((named) => named === former).length > 1;
  const again = replacing(replacing(offer.call, [carol], bob), [former], carol);
  const [isOffered] = own.filter(({ call }) => call.name === offer.call.name);
  if (
    isOfOneRole ||
    isKeptOn ||
    (isOffered &&
      (await after.signersOf(again))?.join() !== carol &&
      (await canAct(after, isOffered, former)))
  )
    return undefined;
  for (const witness of own) {
    const { name } = witness.call;
    const [isOlds, isNews] = [
      await canAct(after, witness, former),
      await canAct(after, witness, carol),
    ];
    // A role that the history granted is no part of being the admin.
    const isOfTheOffice =
      !namedIn(witness.call).includes(former) || offer.before.story.length === 0;
    if (
      isOlds &&
      isOfTheOffice &&
      (isNews || !hasSeveralRoles(after)) &&
      !(await canBeRevoked(after, witness, former, again, reach))
    ) {
      const proof = await after.play(asMadeBy(witness, former));
      const subject = `who may call ${name}`;
      if (proof)
        return {
          name: offer.call.name,
          subject,
          expected: 'carol alone',
          claim: operation('not', isAmong(former, SIGNERS)),
          actual: `${nameOf(after, former)} still may`,
          scene: proof.after,
        };
    }
    // What is about the old admin, the new one or the offer itself may have become pointless.
    const isAboutThem =
      namedIn(witness.call).includes(carol) ||
      [offer, acceptance].some((step) => step?.call.name === name);
    const spendsItsOwn = losses(await movementsOf(witness.template.played), former).length > 0;
    const now = await after.signersOf(asMadeBy(witness, carol));
    if (!isOlds && !isNews && !isAboutThem && !spendsItsOwn && !dependsOnTheOffer(witness, offer))
      return {
        name: offer.call.name,
        subject: shown(after, asMadeBy(witness, carol)),
        expected: 'accepted from carol',
        claim: isAmong(carol, probe(asMadeBy(witness, carol), 'signers')),
        actual: now ? `it asks ${describeSigners(after, now)}` : 'refused',
        scene: after,
      };
  }
  return undefined;
}

/** As cancelling one does. */
function dependsOnTheOffer({ template }: Witness, { call }: Played): boolean {
  return callsIn(template.played.before.story).some((step) => step.call.name === call.name);
}

/** Set-up named the admin for more than one thing, and only one of them was handed over. */
function hasSeveralRoles({ world }: Scene): boolean {
  const { constructor_args, after_deploy } = firstPlanOf(world.setup);
  return JSON.stringify([constructor_args, after_deploy]).split('"$admin"').length > 2;
}

/** A power that another call takes away, short of a further `handOver`, is a role of its own. */
async function canBeRevoked(
  scene: Scene,
  witness: Witness,
  former: string,
  handOver: Call,
  { templates, guessers }: Reach,
): Promise<boolean> {
  const { cast } = scene;
  const roles = scene
    .slotsIn((await scene.probe(witness.call)).dependencies.keys())
    .flatMap(({ key }) => (key.kind === 'vec' ? key.items.slice(1) : []))
    .filter(({ kind }) => kind === 'symbol');
  const known = [...templates.values()].flatMap(({ played, switched }) => [
    played.call,
    ...switched,
  ]);
  const unreached = [...guessers].flatMap(([name, { furthest }]) =>
    templates.has(name) ? [] : (furthest?.draft.call ?? []),
  );
  const calls = [...known, ...unreached].flatMap((call) => [
    replacing(replacing(call, cast.insiders, cast.carol), [cast.alice, cast.bob], former),
    replacing(call, usersOf(cast), cast.bob),
    replacing(call, usersOf(cast), former),
  ]);
  const named = calls.flatMap((call) =>
    roles.map((role) => withScalars(call, (scalar) => (scalar.kind === 'symbol' ? role : scalar))),
  );
  for (const call of distinct([...calls, ...named])) {
    const played = await scene.playIfAccepted(call);
    if (
      played &&
      (newMentions(played, former) < 0 ||
        changesOf(played).some(({ key, before }) => before && mentions(key, former) > 0)) &&
      (await played.after.signersOf(handOver))?.join() ===
        (await scene.signersOf(handOver))?.join() &&
      !(await canAct(played.after, witness, former))
    )
      return true;
  }
  return false;
}

async function outlivedExpiry({ offer, acceptance }: Handover): Promise<Flaw | undefined> {
  const { before, call } = offer;
  const parameters = before.cast.target.interface.functions.get(call.name)?.args ?? [];
  const { sequence, timestamp } = await before.ledger.clock();
  for (const [position, arg] of call.args.entries()) {
    if (arg.kind !== 'integer' || !acceptance) continue;
    const name = parameters[position]?.name ?? '';
    const [now, perLedger] = arg.type === 'u32' ? [sequence, 1] : [timestamp, 5];
    const until = (end: number): Call => ({
      ...call,
      args: call.args.with(position, integer(end, arg.type)),
    });
    const end = now + LEDGERS_OFFERED * perLedger;
    const made = await before.play(until(end));
    const isMoment = ENDS_AT.test(name) || !(await before.accepts(until(now - 2)));
    if (!made || !(await made.after.accepts(acceptance.call)) || (!isMoment && !ENDS.test(name)))
      continue;
    // A number that may be a duration has passed, too, once so many more ledgers have.
    const late = await (
      await made.after.wait(isMoment ? LEDGERS_OFFERED + 1 : Math.ceil(end / perLedger) + 1)
    ).play(acceptance.call);
    if (late)
      return {
        name: acceptance.call.name,
        subject: `${acceptance.call.name} after ${name}, ${end}`,
        expected: 'refused',
        actual: 'accepted',
        scene: late.after,
      };
  }
  return undefined;
}
