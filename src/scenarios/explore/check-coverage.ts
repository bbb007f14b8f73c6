import type { Setup } from '../../execute/world.js';
import type { OwnCheck } from '../../model/own-check.js';
import { listOf } from '../../model/wording.js';
import { describeEnding } from '../../properties/outcome.js';
import type { SeenCall } from './walk.js';

/** How far a search got with each of a team's checks, since one that never applied has not passed. */
export class CheckCoverage {
  /** How many calls each check was decided on. */
  private readonly decided = new Map<string, number>();
  /** The functions of which a call was accepted. */
  readonly accepted = new Set<string>();
  /** By function, how many calls met each refusal. */
  private readonly refusals = new Map<string, Map<string, number>>();

  constructor(private readonly setup: Setup) {}

  note({ transition: { call, result, doubts }, checks, prepared }: SeenCall): void {
    if (result.kind === 'returned') this.accepted.add(call.name);
    else if (!this.accepted.has(call.name)) {
      const counts = this.refusals.get(call.name) ?? new Map<string, number>();
      const reason = doubts.excuse ?? describeEnding(result, this.setup.target.interface.errors);
      this.refusals.set(call.name, counts.set(reason, (counts.get(reason) ?? 0) + 1));
    }
    const changesState = result.kind === 'returned' && result.writes.length > 0;
    const hasEffect = changesState || (result.kind === 'returned' && result.events.length > 0);
    // A call that does nothing needs no signature, so it shows nothing about who must sign.
    const showsSigners = hasEffect || prepared.method.mutability === 'readonly';
    for (const { id, function: name, signers } of this.setup.profile.checks) {
      const isDecided = checks.some(
        (check) => check.rule === id && ['passed', 'failed'].includes(check.result),
      );
      const isTelling = name === undefined ? changesState : signers.length === 0 || showsSigners;
      if (isDecided && isTelling) this.decided.set(id, this.countOf(id) + 1);
    }
  }

  countOf(id: string): number {
    return this.decided.get(id) ?? 0;
  }

  /** Why finding nothing would not be a pass of this check. */
  gapOf({
    id,
    function: name,
    after,
    expect,
    preconditions,
    signers,
  }: OwnCheck): string | undefined {
    // That a function refuses shows nothing where it never does otherwise, unless it never may.
    const isAlwaysRefused = expect === 'refused' && after.length + preconditions.length === 0;
    const needed = [
      ...after.map((call) => call.name),
      ...(name === undefined || isAlwaysRefused ? [] : [name]),
    ];
    const unreached = needed.find((each) => !this.accepted.has(each));
    if (unreached !== undefined) return `${this.whyUnreached(unreached)}; ${ADVICE}`;
    if (this.countOf(id) > 0) return undefined;
    if (name !== undefined)
      return `no call of ${name} ${signers.length > 0 ? 'both changed something and ' : ''}met the check's conditions; \`after:\` says what must come first`;
    const [first] = this.unreached;
    const cause = first === undefined ? '' : `: ${this.whyUnreached(first)}`;
    return `it applied to no call that changes state${cause}; ${ADVICE}`;
  }

  /** An invariant was not tried on a function that was never accepted. */
  caveatsOf({ id, function: name }: OwnCheck): string[] {
    const { unreached } = this;
    if (name !== undefined || unreached.length === 0 || this.countOf(id) === 0) return [];
    return [
      `${id} was not judged after ${listOf(unreached, 'or')}, since no call of it was accepted.`,
    ];
  }

  /** The functions that were called, and never accepted. */
  private get unreached(): string[] {
    return [...this.refusals.keys()].filter((name) => !this.accepted.has(name)).sort();
  }

  private whyUnreached(name: string): string {
    const [commonest] = [...(this.refusals.get(name) ?? [])].sort(([, a], [, b]) => b - a);
    return `no call of ${name} was accepted${commonest ? ` (mostly, ${commonest[0]})` : ''}`;
  }
}

const ADVICE =
  '`constructor_args:`, `collaborators:`, `after_deploy:` and `each_actor:` in estamora.yaml say what it needs';
