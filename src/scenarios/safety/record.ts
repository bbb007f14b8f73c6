// What each safeguard made of each function.
import type { Term } from '../../model/claim.js';
import type { SafeguardId } from '../../model/safeguard.js';
import type { Scene } from './scene.js';

/** What was seen, in place of what had to be. */
export type Fault = Pick<Breach, 'subject' | 'expected' | 'actual' | 'claim' | 'shownAt'>;

export interface Breach {
  rule: SafeguardId;
  /** The function at fault. */
  name: string;
  subject: string;
  expected: string;
  actual: string;
  /** Its story shows the breach. */
  scene: Scene;
  /** For a test to assert. By default, that the last call is refused. Null where no short test can show it. */
  claim?: Term | null;
  /** Where that is, if not at the end of the story. */
  shownAt?: Scene;
  /** What else has to be told, after the story. */
  sequel?: string[];
  /** Why it may not be the contract's own doing. */
  doubt?: string;
}

export function faultIn({ subject, expected, actual, claim, shownAt }: Fault): Fault {
  return { subject, expected, actual, claim, shownAt };
}

export class SafetyRecord {
  /** By function and safeguard: its breach, or what was seen to hold. */
  private readonly results = new Map<string, Map<SafeguardId, Breach | string>>();

  of(name: string): Map<SafeguardId, Breach | string> {
    const results = this.results.get(name) ?? new Map<SafeguardId, Breach | string>();
    this.results.set(name, results);
    return results;
  }

  isBroken(rule: SafeguardId, name: string): boolean {
    const known = this.of(name).get(rule);
    return typeof known === 'object' && known.doubt === undefined;
  }

  hasABreach(name: string): boolean {
    return [...this.of(name).values()].some((result) => typeof result === 'object');
  }

  held(rule: SafeguardId, name: string, seen: string): void {
    if (!this.of(name).has(rule)) this.of(name).set(rule, seen);
  }

  /** The first that is beyond doubt stands. */
  broke(breach: Breach): void {
    const { rule, name, doubt } = breach;
    const known = this.of(name).get(rule);
    if (typeof known !== 'object' || (known.doubt !== undefined && doubt === undefined))
      this.of(name).set(rule, breach);
  }
}
