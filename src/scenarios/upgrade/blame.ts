// Decides what a difference between the versions amounts to, and records it with its shortest story.
import type { SafeguardId } from '../../model/safeguard.js';
import { withScalars } from '../safety/calls.js';
import { holdingOf, losses, movementsOf } from '../safety/holdings.js';
import { faultIn, type SafetyRecord } from '../safety/record.js';
import type { Played, Scene } from '../safety/scene.js';
import { shortest } from '../safety/story.js';
import { changesBetween, familyOf } from './contents.js';
import { byAnswer, type Comparison, type Difference } from './differences.js';
import { evidenceOf, type Evidence } from './evidence.js';
import type { FreshTwin } from './fresh-twin.js';
import type { Guesses } from './migration-doubt.js';
import type { Question } from './questions.js';
import { isAControl } from './states.js';
import { describeUpgrade } from './story.js';
import { later, withOldCodeBack, type Versions } from './upgrader.js';

export interface Case {
  question: Question;
  compare: Comparison;
  difference: Difference;
  versions: Versions;
  /** The insider's call that led to this state. */
  privileged?: Played;
}

interface Circumstances {
  opening: Scene;
  twin: FreshTwin;
  guesses: Guesses;
  questions: readonly Question[];
  /** The upgrade with the least history before it. */
  plainest: Versions;
}

export class Blame {
  /** The families of keys that a getter's finding has named. */
  private readonly explained = new Set<string>();
  /** Those that the steps before the upgrade write. */
  private readonly announced: Set<string>;

  constructor(
    private readonly record: SafetyRecord,
    private readonly given: Circumstances,
  ) {
    this.announced = new Set(
      changesBetween(given.plainest.start, given.plainest.old).map(familyOf),
    );
  }

  async judge(item: Case): Promise<void> {
    const { record, explained } = this;
    const { name } = item.question.call;
    const certain = await this.certainRule(item);
    if (record.isBroken(certain ?? 'upgrade-keeps-calls', name)) return;
    const evidence = await evidenceOf(item.difference);
    if (await this.isBookkeeping(item, evidence)) return;
    if (!certain && [...evidence.suspects].some((family) => explained.has(family))) return;
    const rule =
      certain ??
      ((await this.isOfTheOldState(item, evidence))
        ? 'upgrade-keeps-calls'
        : 'upgrade-keeps-behavior');
    if (rule === 'upgrade-keeps-answers')
      for (const family of evidence.suspects) explained.add(family);
    const doubt = item.difference.excuse ?? this.given.guesses.doubtAbout(evidence);
    const isKnown = typeof record.of(name).get(rule) === 'object';
    if (record.isBroken(rule, name) || (isKnown && doubt !== undefined)) return;

    const { versions, difference } = await this.shortened(item);
    const fault = faultIn(difference);
    const sequel = [...describeUpgrade(versions), ...(await evidenceOf(difference)).lines];
    record.broke({ rule, name, ...fault, scene: versions.start, sequel, doubt });
  }

  /** The rule that the difference breaks, whatever its cause. */
  private async certainRule({
    question,
    difference,
    versions,
    privileged,
  }: Case): Promise<SafeguardId | undefined> {
    const { call, kind, original } = question;
    const { old } = difference.shownBy;
    if (kind === 'getter') return 'upgrade-keeps-answers';
    if (difference.kind === 'fewer signers') return 'upgrade-grants-no-privilege';
    if (old !== versions.old) return undefined;
    if (difference.kind === 'accepted') {
      const isGained =
        kind === 'privileged'
          ? original && (await old.accepts(original))
          : privileged && isAControl(privileged) && (await privileged.before.accepts(call));
      return isGained ? 'upgrade-grants-no-privilege' : undefined;
    }
    const isLost =
      difference.kind === 'other signers' ||
      (difference.kind === 'refused' && !(await this.isStillInUse(question, versions)));
    return kind === 'privileged' && isLost ? 'upgrade-keeps-privileges' : undefined;
  }

  /** The new code may only have put a bound on a setting, or refuse a repetition. */
  private async isStillInUse({ call, kind }: Question, { old, next }: Versions): Promise<boolean> {
    const modest = [1n, 0n].map((value) =>
      withScalars(call, (scalar) => (scalar.kind === 'integer' ? { ...scalar, value } : scalar)),
    );
    const others = this.given.questions.flatMap((other) =>
      other.call.name === call.name ? other.call : [],
    );
    for (const other of [...modest, ...others])
      if ((await next.accepts(other)) && !(await byAnswer({ call: other, kind })(old, next)))
        return true;
    return false;
  }

  /** The old code's upgrade function made the change, as by counting itself, and cleared no more than its own announcement. */
  private async isBookkeeping(
    { question, compare, difference, versions }: Case,
    { suspects }: Evidence,
  ): Promise<boolean> {
    if (await compare(await withOldCodeBack(versions), versions.next)) return false;
    return (
      !difference.isALoss ||
      question.call.name === versions.upgrader.replacer ||
      [...suspects].some((family) => this.announced.has(family))
    );
  }

  /** Otherwise the new code has a rule of its own, which is the team's to choose. */
  private async isOfTheOldState(
    { compare, difference, versions }: Case,
    evidence: Evidence,
  ): Promise<boolean> {
    if (evidence.stopsAtAnAbsence) return true;
    const twin = await this.given.twin.of(versions);
    if (!twin) return evidence.suspects.size > 0 || ['value', 'effect'].includes(difference.kind);
    const isAlike =
      !(await compare(twin, versions.next)) && (await compare(versions.old, twin)) !== undefined;
    return !isAlike || strandsFunds(difference, twin);
  }

  private shortened({
    compare,
    versions,
    difference,
  }: Case): Promise<Pick<Case, 'versions' | 'difference'>> {
    return shortest(
      this.given.opening,
      versions.start.story,
      { versions, difference },
      async (scene) => {
        const upgraded = await versions.upgrader.from(scene);
        if (typeof upgraded === 'string' || (upgraded.refusal && !versions.refusal))
          return undefined;
        const fewer = await later(upgraded, versions.since);
        const again = await compare(fewer.old, fewer.next);
        return again?.kind === difference.kind ? { versions: fewer, difference: again } : undefined;
      },
    );
  }
}

/** The call no longer pays out what the old code held for it, and a fresh deployment would never have held. */
async function strandsFunds(
  { shownBy: { call, old, next } }: Difference,
  twin: Scene,
): Promise<boolean> {
  const { contract } = old.cast;
  const [before, after] = [await old.playIfAccepted(call), await next.playIfAccepted(call)];
  const stillPaid = after ? losses(await movementsOf(after), contract) : [];
  for (const { token } of before ? losses(await movementsOf(before), contract) : []) {
    const [held = 0n, heldIfFresh = 0n] = [
      await holdingOf(next, contract, token),
      await holdingOf(twin, contract, token),
    ];
    if (held > heldIfFresh && !stillPaid.some((paid) => paid.token === token)) return true;
  }
  return false;
}
