// Puts every question to both versions: after the history, after a long sleep, and in each side state.
import { isTemporary } from '../../ledger/embedded/state.js';
import { spell } from '../../model/value.js';
import { askedBy, distinctBy, idOfCall } from '../safety/calls.js';
import { waitsForStoredMoments } from '../safety/moments.js';
import type { SafetyRecord } from '../safety/record.js';
import { callsIn, type Played, type Scene, type Step } from '../safety/scene.js';
import type { Blame } from './blame.js';
import { byAnswer, byEffect, differencesAmong } from './differences.js';
import { byOtherMigrators } from './other-migrators.js';
import type { Question } from './questions.js';
import type { SideState } from './states.js';
import { later, type Versions } from './upgrader.js';

/** The history makes a user's call twice, so a third takes out more than was put in. */
const REPEATS = 3;

export class Comparer {
  /** The functions of which the old code accepted a call, in a state that was upgraded. */
  readonly compared = new Set<string>();
  /** Each state that was upgraded, the history first. */
  readonly states: Versions[] = [];
  private readonly played = new Set<string>();

  /** `reopening` lifts a pause that the upgrade itself takes. */
  constructor(
    private readonly questions: readonly Question[],
    private readonly blame: Blame,
    private readonly record: SafetyRecord,
    private readonly reopening: readonly Step[],
  ) {}

  async run(upgraded: Versions, sides: readonly SideState[]): Promise<void> {
    const history = await this.begin(upgraded, this.questions, REPEATS);
    const telling = await oneForEachAnswer(this.questions, history.old);
    // By then every entry has been archived, or has lapsed.
    const sleep = history.old.ledger.settings.maxTtl + 1;
    const moments = await momentsOf(history);
    for (const wait of [...moments, sleep])
      await this.ask(await later(history, [{ wait }]), telling, 1);
    const asleep = await history.upgrader.from(await history.start.wait(sleep));
    if (typeof asleep !== 'string') await this.begin(asleep, telling, 1);

    for (const { scene, about, privileged, isRuledOtherwise } of sides) {
      const usual = await history.upgrader.from(scene);
      if (typeof usual === 'string') continue;
      const others = await byOtherMigrators(usual);
      const isExcused =
        usual.refusal && !history.refusal && (isRuledOtherwise || others.length > 0);
      const asked = this.questions.filter((question) =>
        question.about.every((item) => about.has(item)),
      );
      for (const side of isExcused ? others : [usual, ...others]) {
        const versions = await this.begin(side, asked, 1, privileged);
        for (const wait of await momentsOf(versions))
          if (!moments.includes(wait))
            await this.ask(await later(versions, [{ wait }]), asked, 0, privileged);
        await this.ask(await later(versions, [{ wait: sleep }]), gettersAmong(asked), 0);
      }
    }
  }

  /** Gives the state as users then find it. */
  private async begin(
    upgraded: Versions,
    questions: readonly Question[],
    times: number,
    privileged?: Played,
  ): Promise<Versions> {
    if (this.reopening.length > 0) await this.ask(upgraded, questions, 0, privileged);
    const versions = await later(upgraded, this.reopening);
    this.states.push(versions);
    await this.ask(versions, questions, times, privileged);
    return versions;
  }

  /** `times` is how often an honest call is also made, to compare its effect. */
  private async ask(
    versions: Versions,
    questions: readonly Question[],
    times: number,
    privileged?: Played,
  ): Promise<void> {
    const { old, next } = versions;
    const differences = await differencesAmong(questions, old, next);
    // A getter's finding says most, and explains what a call then shows.
    differences.sort(([a], [b]) => Number(b.kind === 'getter') - Number(a.kind === 'getter'));
    for (const [question, difference] of differences)
      await this.blame.judge({
        question,
        compare: byAnswer(question),
        difference,
        versions,
        privileged,
      });

    const getters = { all: gettersAmong(this.questions), watched: gettersAmong(questions) };
    const playedHere = new Set<string>();
    for (const question of questions) {
      const { call, kind, original } = question;
      // In the history, each honest call. Elsewhere, one of each user's function and of the one that led here, and any that is new.
      const isOfThisState = kind === 'ordinary' || call.name === privileged?.call.name;
      const isDue =
        times > 1 ||
        (isOfThisState ? !playedHere.has(call.name) : !this.played.has(idOfCall(call)));
      const isPlayed =
        times > 0 &&
        kind !== 'getter' &&
        !original &&
        isDue &&
        call.name !== versions.upgrader.replacer;
      if ((!isPlayed && this.compared.has(call.name)) || !(await old.accepts(call))) continue;
      this.noteHeld(question);
      if (!isPlayed) continue;
      playedHere.add(call.name);
      this.played.add(idOfCall(call));
      const compare = byEffect(call, getters, times);
      const difference = await compare(old, next);
      if (difference)
        await this.blame.judge({ question, compare, difference, versions, privileged });
    }
  }

  private noteHeld({ call: { name }, kind }: Question): void {
    const { record } = this;
    this.compared.add(name);
    if (kind === 'getter') {
      record.held('upgrade-keeps-answers', name, 'it gives what it gave');
      return;
    }
    if (kind === 'privileged')
      record.held('upgrade-keeps-privileges', name, 'it asks whom it asked');
    record.held('upgrade-grants-no-privilege', name, 'it lets nobody else through');
    record.held('upgrade-keeps-calls', name, 'the old state makes no difference to it');
  }
}

function gettersAmong(questions: readonly Question[]): Question[] {
  return questions.filter(({ kind }) => kind === 'getter');
}

/** Two calls of one function that find the same entries, and end alike, will go on doing so as time passes. */
async function oneForEachAnswer(questions: readonly Question[], scene: Scene): Promise<Question[]> {
  const keyed: [Question, string][] = [];
  for (const question of questions) {
    const { result, dependencies } = await scene.probe(question.call);
    const found = [...dependencies].flatMap(([key, entry]) =>
      entry !== undefined && scene.cast.storage.owns(key) ? key : [],
    );
    const answer =
      result.kind === 'returned' ? [spell(result.value), askedBy(result)] : result.error.code;
    keyed.push([question, JSON.stringify([question.call.name, found, answer])]);
  }
  return distinctBy(keyed, ([, key]) => key).map(([question]) => question);
}

/** The ledgers until each moment that either version has stored, or at which an entry lapses, and one more. */
async function momentsOf({ start, old, next }: Versions): Promise<number[]> {
  // An expiry may be stored in a form that is not known for one.
  const given = callsIn(start.story)
    .flatMap(({ call }) => call.args)
    .flatMap((arg) =>
      arg.kind === 'integer' && arg.type === 'u32' ? Number(arg.value) - old.world.sequence : [],
    );
  const waits = given
    .filter((wait) => wait > 0 && wait < old.ledger.settings.maxTtl)
    .flatMap((wait) => [wait, wait + 1]);
  for (const scene of [old, next]) {
    const lapses = scene
      .entries()
      .filter(isTemporary)
      .map((key) => (scene.entry(key)?.liveUntil ?? 0) - scene.world.sequence + 1);
    waits.push(
      ...[...lapses, ...(await waitsForStoredMoments(scene))].flatMap((wait) => [wait - 1, wait]),
    );
  }
  return [...new Set(waits)].filter((wait) => wait > 0).sort((a, b) => a - b);
}
