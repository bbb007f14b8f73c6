import { isOverrun, type HostReply } from './host.js';

const MAX_OVERRUNS = 3;

/**
 * The functions that have done nothing but exhaust the budget. Each such call takes as long as
 * thousands of others and decides nothing, so after a few the last reply stands for the rest.
 */
export class Runaways {
  private readonly overruns = new Map<string, HostReply[]>();
  private readonly answered = new Set<string>();

  recall(name: string): HostReply | undefined {
    return this.overruns.get(name)?.[MAX_OVERRUNS - 1];
  }

  noteAnswer(name: string): void {
    this.answered.add(name);
  }

  note(name: string, reply: HostReply): void {
    if (!isOverrun(reply)) this.noteAnswer(name);
    else if (!this.answered.has(name))
      this.overruns.set(name, [...(this.overruns.get(name) ?? []), reply]);
  }
}
