// Puts every question to both versions: after the history, after a long sleep, and in each side state.
import { isTemporary } from '../../ledger/embedded/state.js';
import { spell } from '../../model/value.js';
import { askedBy, distinctBy } from '../safety/calls.js';
import { waitsForStoredMoments } from '../safety/moments.js';
import type { SafetyRecord } from '../safety/record.js';
import { callsIn, type Played, type Scene } from '../safety/scene.js';
import type { Blame } from './blame.js';
import { byAnswer, byEffect, differencesAmong } from './differences.js';
import type { Question } from './questions.js';
import type { SideState } from './states.js';
import { later, type Upgrader, type Versions } from './upgrader.js';

/** The history makes a user's call twice, so a third takes out more than was put in. */
const REPEATS = 3;

export class Comparer {
  /** The functions of which the old code accepted a call, in a state that was upgraded. */
  readonly compared = new Set<string>();
  private readonly hadItsEffect = new Set<string>();

  constructor(
    private readonly questions: readonly Question[],
    private readonly upgrader: Upgrader,
    private readonly blame: Blame,
    private readonly record: SafetyRecord,
  ) {}

  async run(history: Versions, sides: readonly SideState[]): Promise<void> {
    await this.ask(history, this.questions, REPEATS);
    const telling = await oneForEachAnswer(this.questions, history.old);
    const sleep = history.old.ledger.settings.maxTtl + 1;
    const moments = [...(await momentsOf(history)), sleep];
    for (const wait of moments) await this.ask(await later(history, wait), telling, 1);
    // By then every entry has been archived, or has lapsed.
    const asleep = await this.upgrader.from(await history.start.wait(sleep));
    if (typeof asleep !== 'string') await this.ask(asleep, telling, 1);

    for (const { scene, about, privileged, isRuledOtherwise } of sides) {
      const versions = await this.upgrader.from(scene);

      if (
        typeof versions === 'string' ||
        (versions.refusal && !history.refusal && isRuledOtherwise)
      )
        continue;
      const asked = this.questions.filter((question) =>
        question.about.every((item) => about.has(item)),
      );
      await this.ask(versions, asked, 1, privileged);
      for (const wait of await momentsOf(versions))
        if (!moments.includes(wait))
          await this.ask(await later(versions, wait), asked, 0, privileged);
    }
  }

  /** `times` is how often each honest call is also made, to compare its effect. */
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

    const getters = this.questions.filter(({ kind }) => kind === 'getter');
    const played = new Set<string>();
    for (const question of questions) {
      const { call, kind, original } = question;
      const isPlayed =
        kind !== 'getter' && !original && times > 0 && (times > 1 || !played.has(call.name));
      if ((!isPlayed && this.compared.has(call.name)) || !(await old.accepts(call))) continue;
      this.noteHeld(question);
      const isWorthIt =
        isPlayed && (kind === 'ordinary' || times > 1 || !this.hadItsEffect.has(call.name));
      if (!isWorthIt || this.replacesTheCode(call.name)) continue;
      played.add(call.name);
      this.hadItsEffect.add(call.name);
      const compare = byEffect(call, getters, times);
      const difference = await compare(old, next);
      if (difference)
        await this.blame.judge({ question, compare, difference, versions, privileged });
    }
  }

  private replacesTheCode(name: string): boolean {
    return this.upgrader.path.steps.some(
      (step, i, { length }) => i === length - 1 && 'call' in step && step.call === name,
    );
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
