// Brings every function to accept an honest party's call, by building the history that it needs.
import { ArgumentError } from '../../contract/arguments.js';
import { firstPlanOf } from '../../execute/world.js';
import type { Call } from '../../model/call.js';
import { address, scalarsIn, spell } from '../../model/value.js';
import {
  distinct,
  isForNothing,
  namedIn,
  numbersIn,
  replacing,
  swapping,
  withAmounts,
  withScalars,
} from './calls.js';
import { isInert, usersOf } from './cast.js';
import { Guesser } from './guesser.js';
import { losses, movementsOf } from './holdings.js';
import { Lexicon } from './lexicon.js';
import { waitsForStoredMoments } from './moments.js';
import { withSurplus } from './opening.js';
import { changesOf, hasWaited, LEDGERS_PER_DAY, type Played, type Scene } from './scene.js';
import { drawsDown, isASwitch } from './mentions.js';
import { templateOf, type Template } from './template.js';
import { Witnesses } from './witnesses.js';

export interface Reach {
  opening: Scene;
  /** After every honest call that stands in no other's way. */
  lived: Scene;
  /** By function: a call that changed something, or else one that was accepted. */
  templates: Map<string, Template>;
  /** Set-up's own calls to the contract. */
  setUp: Call[];
  guessers: Map<string, Guesser>;
}

const FIRST_GUESSES = 40;
const LATER_GUESSES = 16;
const MAX_GUESSES = 260;
/** Of all functions together. Past it, each gets only its first guesses. */
const MAX_IN_ALL = 3000;
/** Accepted calls that change nothing, before the search of one scene gives up on an effect. */
const MAX_IDLE = 5;
const MAX_ROUNDS = 5;
const MAX_SCENES = 28;
const DAYS_TO_WAIT = [2, 40, 400, 10];
/** Of those. The rest, and the moments that the contract has stored, come after every other branch. */
const USUAL_WAITS = 3;
const MAX_MOMENTS = 3;

/** Every function was reached. */
export function isWhole({ opening, templates, setUp }: Reach): boolean {
  return opening.cast.functions.every(
    ({ name }) => templates.has(name) || setUp.some((call) => call.name === name),
  );
}

/** `hints` are calls to try besides the guesses. */
export function reach(opening: Scene, hints: readonly Call[] = []): Promise<Reach> {
  return new Search(opening, hints).run();
}

class Search {
  private readonly lexicon = new Lexicon();
  private readonly templates = new Map<string, Template>();
  private readonly guessers: Map<string, Guesser>;
  private readonly setUp: Call[];
  /** Where a call that the history cannot take leads, the most promising first. */
  private branches: Scene[] = [];
  private readonly untaken: Template[] = [];
  private scenes = 0;

  constructor(
    private readonly opening: Scene,
    private readonly hints: readonly Call[],
  ) {
    const { functions } = opening.cast;
    this.guessers = new Map(functions.map((item) => [item.name, new Guesser(item, this.lexicon)]));
    this.setUp = setUpCalls(opening);
  }

  async run(): Promise<Reach> {
    const { opening, templates, guessers, setUp } = this;
    this.lexicon.learnSlots(opening, opening.entries());
    const lived = await this.live(opening);
    const moments = await waitsForStoredMoments(lived);
    const waits = [
      ...DAYS_TO_WAIT.map((days) => days * LEDGERS_PER_DAY),
      ...moments.slice(0, MAX_MOMENTS),
    ];
    const later = await Promise.all(waits.map((ledgers) => lived.wait(ledgers)));
    const surplus = opening.cast.assets.length > 0 ? [await withSurplus(lived)] : [];
    this.branches.splice(MAX_SCENES / 4, 0, ...surplus, ...later.splice(0, USUAL_WAITS));
    this.branches.push(...later);
    while (this.scenes < MAX_SCENES && this.pending().length > 0) {
      const branch = this.branches.shift();
      if (!branch) break;
      const further = await this.live(branch);
      const [due] = hasWaited(further)
        ? []
        : (await waitsForStoredMoments(further)).filter((wait) => !moments.includes(wait));
      if (further !== branch) this.branches.push(await further.wait(40 * LEDGERS_PER_DAY));
      else if (due !== undefined) this.branches.push(await further.wait(due));
    }
    return { opening, lived, templates, setUp, guessers };
  }

  private pending(): Guesser[] {
    const guessers = [...this.guessers.values()];
    const most =
      guessers.reduce((sum, { spent }) => sum + spent, 0) < MAX_IN_ALL
        ? MAX_GUESSES
        : FIRST_GUESSES;
    return guessers.filter(({ declared: { name }, spent }) => {
      const known = this.templates.get(name);
      return spent < most && !(known && isTelling(known));
    });
  }

  /** Makes each newly found call that harms no other, until nothing new is accepted. */
  private async live(start: Scene): Promise<Scene> {
    let scene = start;
    for (let round = 0; round < MAX_ROUNDS && this.scenes < MAX_SCENES; round++) {
      this.scenes += 1;
      const wanted = this.lexicon.wanted.size;
      const found: Template[] = [];
      for (const guesser of this.pending()) {
        const template = await this.find(guesser, scene);
        if (template) this.keep(template, guesser);
        if (template?.hasEffect) found.push(template);
      }
      const effective = [...this.templates.values()].filter(({ hasEffect }) => hasEffect);
      const granting = this.lexicon.wanted.size > wanted ? effective.filter(takesAName) : [];
      const before = scene;
      const witnesses = new Witnesses(effective);
      for (const template of new Set([...found, ...granting].sort(privilegedFirst)))
        scene = await this.adopt(template, scene, witnesses);
      if (scene === before) break;
    }
    for (const template of this.untaken.splice(0).reverse()) {
      const { after } = (await scene.play(template.played.call)) ?? template.played;
      const isPromising = template.standing !== 'privileged' || isASwitch(template.played);
      this.branches = isPromising ? [after, ...this.branches] : [...this.branches, after];
    }
    return scene;
  }

  private async find(guesser: Guesser, scene: Scene): Promise<Template | undefined> {
    const { name } = guesser.declared;
    const budget = guesser.spent === 0 ? FIRST_GUESSES : LATER_GUESSES;
    const stated = this.setUp.filter((call) => call.name === name);
    const idle: Template[] = [];
    const consider = async (call: Call, switched: Call[]): Promise<Template | undefined> => {
      const played = await scene.play(call);
      const template = played && (await templateOf(played, switched));
      if (template && isTelling(template)) return template;
      if (template) idle.push(template);
      return undefined;
    };
    // Set-up's call is known to fit, but it is seldom accepted twice.
    const isRepeated = stated.length > 0 && guesser.spent > 0;
    for await (const { call, switched } of guesser.search(scene, isRepeated ? 2 : budget)) {
      const template = await consider(call, switched);
      if (template) return template;
      if (idle.length === MAX_IDLE) break;
    }
    for (const call of [...stated, ...this.hints.filter((hint) => hint.name === name)]) {
      const template = await consider(call, []);
      if (template) return template;
    }
    const known = this.templates.get(name);
    return (
      (known?.hasEffect ? undefined : idle.find(({ hasEffect }) => hasEffect)) ??
      (known ? undefined : idle[0])
    );
  }

  private keep(template: Template, { declared }: Guesser): void {
    const { call, result, after } = template.played;
    this.templates.set(declared.name, template);
    if (!template.hasEffect) return;
    this.lexicon.learnCall(call, declared);
    this.lexicon.learnSlots(after, result.writes);
    this.lexicon.learn(result.value);
  }

  /** Adds the call and its likes to the history. One that closes a door is explored apart. */
  private async adopt(template: Template, start: Scene, witnesses: Witnesses): Promise<Scene> {
    let scene = start;
    for (const call of this.likesOf(template)) {
      const isFirst = call === template.played.call;
      const played =
        isFirst && scene === template.played.before
          ? template.played
          : await outbidding(scene, call, !isFirst && template.standing === 'public');
      if (played && !(await isRisky(played, template)) && !(await closesADoor(played, witnesses))) {
        scene = played.after;
        this.lexicon.learnOwnIds(scene, played.result.writes);
      } else if (isFirst) {
        this.untaken.push(template);
        break;
      }
    }
    return scene;
  }

  /**
   * A second user does as the first did, who then does it again. An insider also lists a second id,
   * the admin and each asset, under each wanted name.
   */
  private likesOf(template: Template): Call[] {
    const { call, signers, before } = template.played;
    const { alice, bob, admin, assets } = before.cast;
    if (template.standing !== 'privileged') {
      const swapped = swapping(call, alice, bob);
      return signers.includes(alice) && namedIn(call).includes(alice)
        ? [call, swapped, { ...call }]
        : [call];
    }
    const subjects = namedIn(call).filter((named) => !signers.includes(named));
    const isAboutAssets = subjects.some((named) => assets.includes(named));
    const others = (isAboutAssets ? assets : [alice, bob, admin]).map((other) =>
      replacing(call, isAboutAssets ? assets : usersOf(before.cast), other),
    );
    const second = withScalars(call, (scalar) =>
      scalar.kind === 'integer' && scalar.value === 1n ? { ...scalar, value: 2n } : scalar,
    );
    const granted = [...this.lexicon.wanted].map((value) =>
      withScalars(replacing(call, usersOf(before.cast), admin), (scalar) =>
        scalar.kind === 'symbol' ? { ...scalar, value } : scalar,
      ),
    );
    return [
      call,
      ...distinct([call, ...others, second, ...(takesAName(template) ? granted : [])]).slice(1),
    ];
  }
}

/** A call for nothing may write an entry, and still show little of its function. */
function isTelling({ played: { call, before }, hasEffect }: Template): boolean {
  return isInert(before.cast, call.name) || (hasEffect && !isForNothing(call));
}

/** A second user may have to offer more than the first. */
async function outbidding(
  scene: Scene,
  call: Call,
  isSecond: boolean,
): Promise<Played | undefined> {
  const played = await scene.play(call);
  return played || !isSecond
    ? played
    : scene.playIfAccepted(withAmounts(call, (amount) => 2n * amount));
}

function setUpCalls({ world, cast }: Scene): Call[] {
  const { after_deploy, each_actor } = world.setup.plan;
  const steps = new Set([...firstPlanOf(world.setup).after_deploy, ...after_deploy, ...each_actor]);
  return [...steps].flatMap((step) => {
    const isOwn = step.on === undefined && cast.target.interface.functions.has(step.call);
    try {
      return isOwn ? world.resolve(step, { $actor: address(cast.alice) }) : [];
    } catch (error) {
      if (error instanceof ArgumentError) return [];
      throw error;
    }
  });
}

function privilegedFirst(a: Template, b: Template): number {
  return Number(b.standing === 'privileged') - Number(a.standing === 'privileged');
}

function takesAName({ played: { call }, standing }: Template): boolean {
  return standing === 'privileged' && call.args.some(({ kind }) => kind === 'symbol');
}

/**
 * It takes out what the history is to keep in, or puts a guess in place of what set-up chose, or
 * throws a switch, which may stop a function that has not been reached yet.
 */
async function isRisky(played: Played, { standing }: Template): Promise<boolean> {
  const movements = await movementsOf(played);
  const { contract } = played.before.cast;
  const [signer = ''] = played.signers;
  const paysOut =
    (losses(movements, contract).length > 0 || drawsDown(played, signer)) &&
    losses(movements, signer).length === 0;
  if (movements.length > 0) return paysOut;
  const setsAFlag = changesOf(played).some(({ after }) => after?.kind === 'bool');
  if (standing !== 'privileged') return setsAFlag && isASwitch(played);
  if (isASwitch(played) && numbersIn(played.call).length === 0) return true;
  const given = played.call.args
    .flatMap(scalarsIn)
    .filter(({ kind }) => kind !== 'bool')
    .map((scalar) => spell(scalar));
  return changesOf(played).some(({ before, after }) => {
    if (!before || !after) return before !== undefined;
    const [old, next] = [scalarsIn(before), scalarsIn(after)];
    if (next.length !== old.length) return next.length < old.length;
    return next.some(
      (scalar, i) =>
        spell(scalar) !== spell(old[i] ?? scalar) &&
        given.includes(spell(scalar)) &&
        spell(old[i] ?? scalar) !== '0',
    );
  });
}

async function closesADoor(
  { call, before, after }: Played,
  witnesses: Witnesses,
): Promise<boolean> {
  for (const witness of await witnesses.at(before)) {
    if (
      witness.call.name !== call.name &&
      (await after.signersOf(witness.call))?.join() !== witness.signers.join()
    )
      return true;
  }
  return false;
}
