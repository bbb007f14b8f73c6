// Decides what a difference between the versions amounts to, and records it with its shortest story.
import type { SafeguardId } from '../../model/safeguard.js';
import { withScalars } from '../safety/calls.js';
import type { SafetyRecord } from '../safety/record.js';
import type { Played, Scene } from '../safety/scene.js';
import { shortest } from '../safety/story.js';
import { changesBetween, familyOf } from './contents.js';
import { byAnswer, type Comparison, type Difference } from './differences.js';
import { evidenceOf, type Evidence } from './evidence.js';
import type { FreshTwin } from './fresh-twin.js';
import type { Guesses } from './migration.js';
import type { Question } from './questions.js';
import { isAControl } from './states.js';
import { describeUpgrade } from './story.js';
import { later, withOldCodeBack, type Upgrader, type Versions } from './upgrader.js';

export interface Case {
  question: Question;
  compare: Comparison;
  difference: Difference;
  versions: Versions;
  /** The insider's call that led to this state. */
  privileged?: Played;
}

export class Blame {
  /** The families of keys that a getter's finding has named. */
  private readonly explained = new Set<string>();
  /** Those that the steps before the upgrade write. */
  private readonly announced: Set<string>;

  constructor(
    private readonly record: SafetyRecord,
    private readonly opening: Scene,
    private readonly upgrader: Upgrader,
    private readonly twin: FreshTwin,
    private readonly guesses: Guesses,
    { start, old }: Versions,
  ) {
    this.announced = new Set(changesBetween(start, old).map(familyOf));
  }

  async judge(item: Case): Promise<void> {
    const { name } = item.question.call;
    const certain = await certainRule(item);
    if (this.record.isBroken(certain ?? 'upgrade-keeps-calls', name)) return;
    const evidence = await evidenceOf(item.difference);
    if (await this.isBookkeeping(item, evidence)) return;
    if (!certain && [...evidence.suspects].some((family) => this.explained.has(family))) return;
    const rule =
      certain ??
      ((await this.isOfTheOldState(item, evidence))
        ? 'upgrade-keeps-calls'
        : 'upgrade-keeps-behavior');
    if (rule === 'upgrade-keeps-answers')
      for (const family of evidence.suspects) this.explained.add(family);
    const doubt = item.difference.excuse ?? this.guesses.doubtAbout(evidence);
    const isKnown = typeof this.record.of(name).get(rule) === 'object';
    if (this.record.isBroken(rule, name) || (isKnown && doubt !== undefined)) return;

    const { versions, difference } = await this.shortened(item);
    const { subject, expected, actual } = difference;
    const sequel = [...describeUpgrade(versions), ...(await evidenceOf(difference)).lines];
    this.record.broke({
      rule,
      name,
      subject,
      expected,
      actual,
      scene: versions.start,
      sequel,
      doubt,
    });
  }

  /** The old code's upgrade function made the change, as by counting itself, and cleared no more than its own announcement. */
  private async isBookkeeping(
    { compare, difference, versions }: Case,
    { suspects }: Evidence,
  ): Promise<boolean> {
    if (await compare(await withOldCodeBack(versions), versions.next)) return false;
    return !difference.isALoss || [...suspects].some((family) => this.announced.has(family));
  }

  /** Otherwise the new code has a rule of its own, which is the team's to choose. */
  private async isOfTheOldState(
    { compare, difference, versions }: Case,
    evidence: Evidence,
  ): Promise<boolean> {
    if (evidence.stopsAtAnAbsence) return true;
    const twin = await this.twin.of(versions);
    if (twin)
      return (
        (await compare(twin, versions.next)) !== undefined || !(await compare(versions.old, twin))
      );
    return evidence.suspects.size > 0 || ['value', 'effect'].includes(difference.kind);
  }

  private shortened(item: Case): Promise<Pick<Case, 'versions' | 'difference'>> {
    const { compare, versions, difference } = item;
    return shortest(this.opening, versions.start.story, { versions, difference }, async (scene) => {
      const upgraded = await this.upgrader.from(scene);
      if (typeof upgraded === 'string' || (upgraded.refusal && !versions.refusal)) return undefined;
      const fewer = await later(upgraded, versions.waited);
      const again = await compare(fewer.old, fewer.next);
      return again?.kind === difference.kind ? { versions: fewer, difference: again } : undefined;
    });
  }
}

/** The rule that the difference breaks, whatever its cause. */
async function certainRule({
  question,
  difference,
  versions,
  privileged,
}: Case): Promise<SafeguardId | undefined> {
  const { call, kind, original } = question;
  const { old, next } = difference.shownBy;
  if (kind === 'getter') return 'upgrade-keeps-answers';
  if (difference.kind === 'fewer signers') return 'upgrade-grants-no-privilege';
  if (difference.kind === 'accepted') {
    const isAnothers =
      kind === 'privileged' && original !== undefined && (await old.accepts(original));
    const wasStopped =
      kind === 'ordinary' &&
      privileged &&
      isAControl(privileged) &&
      (await privileged.before.accepts(call));
    return isAnothers || (wasStopped && old === versions.old)
      ? 'upgrade-grants-no-privilege'
      : undefined;
  }
  if (kind !== 'privileged' || old !== versions.old) return undefined;
  if (difference.kind === 'other signers') return 'upgrade-keeps-privileges';
  if (difference.kind !== 'refused') return undefined;
  // The new code may only have put a bound on a setting.
  for (const number of [1n, 0n]) {
    const modest = withScalars(call, (scalar) =>
      scalar.kind === 'integer' ? { ...scalar, value: number } : scalar,
    );
    if ((await next.accepts(modest)) && !(await byAnswer({ call: modest, kind })(old, next)))
      return undefined;
  }
  return 'upgrade-keeps-privileges';
}
