import type { Check, Cost, FunctionRow, Status, VectorResult, Verdict } from '../model/result.js';
import { describeSigners } from './functions.js';
import { groupBy } from './group.js';
import type { CompletedReport, Finding, Report } from './report.js';

/** The mean cost of a method's accepted calls, over the vectors that measured one in both runs. */
export interface CostChange {
  method: string;
  vectors: number;
  before: Cost;
  after: Cost;
}

/** A function that the base lacks, or for which it asked somebody else. */
export interface FunctionChange {
  before?: FunctionRow;
  after: FunctionRow;
}

export interface Comparison {
  baseStatus: Status;
  /** Whether the vectors or the profile differ, so that a change may not be the contract's. */
  corpusDiffers: boolean;
  /** Costs are metered by the host, so another one moves them too. */
  hostDiffers: boolean;
  /** This run's findings with a check that fails now and passed in the base. */
  broken: Finding[];
  /** This run's findings of which the base decided nothing. */
  unseen: Finding[];
  /** The base's findings whose every failed check passes now. */
  fixed: Finding[];
  /** The base's findings that no longer fail, but were waived, left out or not decided. */
  unconfirmed: Finding[];
  costs: CostChange[];
  /** Absent where either run has no row for each function. */
  functions?: FunctionChange[];
}

/** Undefined for anything that is not a report of this format. */
export async function parseReport(text: string): Promise<Report | undefined> {
  const { validateReport } = await import('./generated/report.cjs');
  try {
    const value: unknown = JSON.parse(text);
    return validateReport(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function checksByKey(report: CompletedReport): Map<string, Check> {
  const groups = [{ id: null, checks: report.interface }, ...report.vectors];
  return new Map(
    groups.flatMap(({ id, checks }) =>
      checks.map((check): [string, Check] => [JSON.stringify([id, check.id]), check]),
    ),
  );
}

/** For a finding of one report, what the other made of each check that failed. */
function resultsIn(
  other: CompletedReport,
  own: CompletedReport,
): (finding: Finding) => (Verdict | undefined)[] {
  const theirs = checksByKey(other);
  const failed = [...checksByKey(own)].filter(([, { result }]) => result === 'failed');
  const byRule = groupBy(failed, ([, { rule }]) => rule);
  return ({ rule, also_failing }) =>
    [rule, ...also_failing]
      .flatMap((id) => byRule.get(id) ?? [])
      .map(([key]) => theirs.get(key)?.result);
}

function meanOf(costs: readonly Cost[]): Cost {
  const mean = (key: keyof Cost): number =>
    Math.round(costs.reduce((sum, cost) => sum + cost[key], 0) / costs.length);
  return { cpu_instructions: mean('cpu_instructions'), memory_bytes: mean('memory_bytes') };
}

function costChanges(base: readonly VectorResult[], now: readonly VectorResult[]): CostChange[] {
  const earlier = new Map(base.map((vector) => [vector.id, vector]));
  const pairs = now.flatMap(({ id, method, backend, cost }) => {
    const old = earlier.get(id);
    const alike = old?.method === method && old.backend === backend;
    return alike && old.cost && cost ? { method, before: old.cost, after: cost } : [];
  });
  return [...groupBy(pairs, ({ method }) => method)].map(([method, group]) => ({
    method,
    vectors: group.length,
    before: meanOf(group.map(({ before }) => before)),
    after: meanOf(group.map(({ after }) => after)),
  }));
}

function functionChanges(
  base: readonly FunctionRow[],
  now: readonly FunctionRow[],
): FunctionChange[] {
  const earlier = new Map(base.map((row) => [row.name, row]));
  return now.flatMap((after) => {
    const before = earlier.get(after.name);
    return before && describeSigners(before) === describeSigners(after) ? [] : { before, after };
  });
}

/** Compares check by check, since which rule names a finding depends on what else fails. */
export function compareReports(base: CompletedReport, report: CompletedReport): Comparison {
  const before = resultsIn(base, report);
  const after = resultsIn(report, base);
  const gone = base.findings.filter((finding) => !after(finding).includes('failed'));
  const isFixed = (finding: Finding): boolean =>
    after(finding).every((result) => result === 'passed');
  return {
    baseStatus: base.status,
    corpusDiffers:
      base.corpus_digest !== report.corpus_digest || base.profile.digest !== report.profile.digest,
    hostDiffers:
      base.host?.version !== report.host?.version || base.host?.protocol !== report.host?.protocol,
    broken: report.findings.filter((finding) => before(finding).includes('passed')),
    unseen: report.findings.filter((finding) =>
      before(finding).every((result) => result !== 'passed' && result !== 'failed'),
    ),
    fixed: gone.filter(isFixed),
    unconfirmed: gone.filter((finding) => !isFixed(finding)),
    costs: costChanges(base.vectors, report.vectors),
    ...(base.functions?.length && report.functions
      ? { functions: functionChanges(base.functions, report.functions) }
      : {}),
  };
}
