import { gates } from '../../model/scalars.js';
import type { LeadJudge } from '../safety/lead-judge.js';
import type { Lead } from '../safety/lead.js';
import type { Discovery } from './discovery.js';
import { count } from './tally.js';
import type { GatePolicy } from './walk.js';

/** What the safety profile makes of a search's leads: one finding for each rule that a function breaks. */
export class SafetyFindings {
  readonly discoveries: Discovery[] = [];
  readonly waived = new Map<string, number>();
  private readonly undecided = new Map<string, string>();
  private readonly told = new Set<string>();

  constructor(
    private readonly judge: LeadJudge,
    private readonly policy: GatePolicy,
    private readonly onDiscovery?: (discovery: Discovery) => Promise<void>,
  ) {}

  get doubts(): string[] {
    const { obstacle } = this.judge;
    return [
      ...this.undecided.values(),
      ...(obstacle === undefined ? [] : [`The safety profile could not judge a call: ${obstacle}`]),
    ];
  }

  async follow(lead: Lead): Promise<void> {
    const { failOn, waivers } = this.policy;
    for (const entry of await this.judge.follow(lead))
      for (const check of entry.checks) {
        const id = `explored-${entry.id}-${check.rule}`;
        if (check.result === 'passed' || !gates(check.tier, failOn) || this.told.has(id)) continue;
        const waiver = waivers.find(
          ({ rule, vector }) => rule === check.rule || vector === entry.id,
        );
        if (check.result !== 'failed' && !waiver) {
          this.undecided.set(id, `${check.rule} is undecided for ${entry.method}: ${check.actual}`);
          continue;
        }
        this.undecided.delete(id);
        this.told.add(id);
        if (waiver?.rule !== undefined) count(this.waived, waiver.rule);
        if (waiver) continue;
        const judged = { ...entry, id, calls: check.calls ?? [], checks: [check] };
        const discovery = { judged, check, isReplayed: true };
        this.discoveries.push(discovery);
        await this.onDiscovery?.(discovery);
      }
  }
}
