import type { OwnCheck } from '../../model/own-check.js';
import { listOf } from '../../model/wording.js';
import type { Tally } from './tally.js';

/** How far a search got with each of a team's checks, since one that never applied has not passed. */
export class CheckCoverage {
  constructor(private readonly tally: Tally) {}

  countOf(id: string): number {
    return this.tally.decided.get(id) ?? 0;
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
    const unreached = needed.find((each) => !this.tally.accepted.has(each));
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
    return [...this.tally.refusals.keys()].filter((name) => !this.tally.accepted.has(name)).sort();
  }

  private whyUnreached(name: string): string {
    const [commonest] = [...(this.tally.refusals.get(name) ?? [])].sort(([, a], [, b]) => b - a);
    return `no call of ${name} was accepted${commonest ? ` (mostly, ${commonest[0]})` : ''}`;
  }
}

const ADVICE =
  '`constructor_args:`, `collaborators:`, `after_deploy:` and `each_actor:` in estamora.yaml say what it needs';
