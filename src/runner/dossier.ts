// What a run keeps besides its results, to explain any of them afterwards.
import { isSetback } from '../model/errors.js';
import type { Reproduction } from '../model/reproduction.js';
import type { Check } from '../model/result.js';
import { bare, type Evidence } from '../scenarios/evidence/evidence.js';
import { stepsFor, traceFor } from '../scenarios/evidence/explain.js';
import type { Judged } from '../scenarios/judged.js';

export class Dossier {
  private readonly traces = new Map<string, () => string[]>();
  private readonly evidence = new Map<string, Evidence>();

  /** Gives the entries without what it has kept of them. */
  file(entries: readonly Judged[]): Judged[] {
    return entries.map(({ trace, ...entry }) => {
      if (trace) this.traces.set(entry.id, trace);
      for (const { id, evidence } of entry.checks)
        if (evidence) this.evidence.set(`${entry.id} ${id}`, evidence);
      return { ...entry, checks: entry.checks.map(bare) };
    });
  }

  /** For an id that may have no entry, as that of a function which was never reached. */
  note(id: string, trace: () => string[]): void {
    this.traces.set(id, trace);
  }

  /** Of that check's failure, or else of the vector's call. */
  async traceOf(id: string, check?: Check): Promise<string[]> {
    const evidence = this.evidence.get(`${id} ${check?.id ?? ''}`);
    try {
      return evidence ? await traceFor(evidence) : (this.traces.get(id)?.() ?? []);
    } catch (error) {
      if (isSetback(error)) return [];
      throw error;
    }
  }

  async reproductionOf(id: string, check: Check): Promise<Reproduction | undefined> {
    const evidence = this.evidence.get(`${id} ${check.id}`);
    const steps = evidence && (await stepsFor(evidence));
    const target = evidence?.world.setup.target;
    if (!steps || target?.kind !== 'wasm') return undefined;
    const { rule, requirement, subject, actual, expected } = check;
    const seen = `${subject}: ${actual}, expected ${expected}`;
    return { id, rule, requirement, seen, protocol: target.protocol, ...steps };
  }
}
