import { TIERS } from '../model/scalars.js';
import { WORST_FIRST } from '../model/status.js';
import { withinBudget, type Block } from './budget.js';
import { renderChanges } from './changes.js';
import type { Invocation } from './command.js';
import type { Comparison } from './comparison.js';
import { renderFunctions } from './functions.js';
import { groupBy } from './group.js';
import { codeBlock, codeSpan, folded, table } from './markdown.js';
import { renderMatrix } from './matrix.js';
import { renderOverview } from './overview.js';
import { isAborted, type CompletedReport, type Finding, type Report } from './report.js';
import {
  caveatsOf,
  conditionLines,
  countsOf,
  factsOf,
  leadsOf,
  notJudgedLines,
  unwrapped,
  verdictOf,
  type Skipped,
} from './wording.js';

export interface SummaryEntry {
  report: Report;
  comparison?: Comparison;
}

export interface SummaryOptions {
  given?: Invocation;
  skipped?: readonly Skipped[];
  /** By default, what a job summary holds. */
  maxBytes?: number;
}

/** GitHub drops a job summary of over 1 MiB whole. */
const MAX_BYTES = 1000 * 1000;
const MAX_CHECK_ROWS = 20;

/** What is kept when room is short. Failures take one rank for each tier, the strictest first. */
const RANK = { headline: 0, verdict: 1, overview: 2, failure: 3, rest: 3 + TIERS.length };

/** A code block does not wrap, and would hide the end of a sentence. */
function wrapped(prose: string): string[] {
  return unwrapped(prose).match(/\S.{0,99}(?= |$)|\S+/gu) ?? [];
}

function findingBlock(finding: Finding, report: CompletedReport, given: Invocation): Block {
  const { rule, tier, gates, requirement, example } = finding;
  const checks = example.checks.toSorted(
    (a, b) => Number(b.result === 'failed') - Number(a.result === 'failed'),
  );
  const failure = gates ? '❌' : '⚠️';
  const rows = checks
    .slice(0, MAX_CHECK_ROWS)
    .map(({ result, id, subject, expected, actual }) => [
      result === 'failed' ? failure : '✅',
      ...[id, subject, expected, actual].map(codeSpan),
    ]);
  const conditions = checks.slice(0, MAX_CHECK_ROWS).flatMap(conditionLines);
  const calls = example.calls.length > 0 ? ['', ...example.calls] : [];
  const paragraphs = [
    `### ${gates ? 'FAIL' : 'WARN'} ${codeSpan(rule)} (${tier})`,
    codeBlock([...wrapped(requirement), ...calls]),
    table(['', 'Check', 'Looked at', 'Expected', 'Actual'], rows),
    ...(checks.length > rows.length
      ? [`${rows.length} of ${checks.length} checks are shown.`]
      : []),
    ...(conditions.length > 0 ? [codeBlock(conditions.flatMap(wrapped))] : []),
    ...(example.trace ? [folded('Trace', example.trace)] : []),
    codeBlock(
      leadsOf(finding, report, given).flatMap((line, index, { length }) =>
        // The last is the command, which must stay one line to be pasted.
        index === length - 1 ? line : wrapped(line),
      ),
    ),
  ];
  return {
    text: paragraphs.join('\n\n'),
    noun: gates ? 'finding' : 'warning',
    rank: gates ? RANK.failure + TIERS.indexOf(tier) : RANK.rest + 1,
  };
}

function detailBlocks(
  report: CompletedReport,
  comparison: Comparison | undefined,
  given: Invocation,
): Block[] {
  const rank = report.status === 'CONFORMANT' ? RANK.rest + 2 : RANK.overview;
  const matrix = renderMatrix(report);
  const functions = renderFunctions(report.functions);
  const findings = report.findings.map((finding) => findingBlock(finding, report, given));
  return [
    ...(matrix ? [{ text: matrix, noun: 'table', rank }] : []),
    ...(comparison ? [{ text: renderChanges(comparison), noun: 'comparison', rank }] : []),
    ...findings.sort((a, b) => a.rank - b.rank),
    ...(report.traces ?? []).map(({ id, lines }) => ({
      text: `${codeSpan(id)}\n\n${folded('Trace', lines)}`,
      noun: 'trace',
      rank: RANK.rest + 2,
    })),
    ...(functions ? [{ text: functions, noun: 'table', rank: RANK.rest + 2 }] : []),
    ...caveatsOf(report).map(({ heading, lines }) => ({
      text: `### ${heading}\n\n${codeBlock(lines)}`,
      noun: 'caveat',
      rank: report.status === 'INCONCLUSIVE' ? RANK.failure : RANK.rest,
    })),
  ];
}

function noteBlocks(heading: string, text: string): Block[] {
  const paragraphs = text.trimEnd().split('\n\n');
  return [
    { text: heading, noun: 'verdict', rank: RANK.verdict },
    ...paragraphs.map((paragraph) => ({
      text: codeBlock(paragraph.split('\n')),
      noun: 'message',
      rank: RANK.failure,
    })),
  ];
}

function notJudgedBlocks({ not_judged }: CompletedReport): Block[] {
  const lines = notJudgedLines(not_judged).flatMap(wrapped);
  if (lines.length === 0) return [];
  return [
    { text: `Not judged:\n\n${codeBlock(lines)}`, noun: 'not-judged list', rank: RANK.overview },
  ];
}

function entryBlocks(
  { report, comparison }: SummaryEntry,
  given: Invocation,
  alone: boolean,
): Block[] {
  if (isAborted(report)) {
    const name = alone ? 'Estamora' : report.subject_name && codeSpan(report.subject_name);
    return noteBlocks(`## ${[name, report.status].filter(Boolean).join(': ')}`, report.error);
  }
  const facts = factsOf(report).map(([label, value]) => `- ${label}: ${codeSpan(value)}`);
  const heading = `## ${alone ? 'Estamora' : codeSpan(report.subject.name)}: ${verdictOf(report)}`;
  return [
    { text: `${heading}\n\n${countsOf(report)}`, noun: 'verdict', rank: RANK.verdict },
    ...notJudgedBlocks(report),
    {
      text: facts.join('\n'),
      noun: 'description',
      rank: alone || report.status !== 'CONFORMANT' ? RANK.overview : RANK.rest + 2,
    },
    ...detailBlocks(report, comparison, given),
  ];
}

function headlineOf(entries: readonly SummaryEntry[]): Block {
  const counts = [...groupBy(entries, ({ report }) => report.status)].map(
    ([status, { length }]) => `${length} ${status}`,
  );
  const text = `# Estamora: ${counts.join(', ') || 'no contract was checked'}`;
  return { text, noun: 'headline', rank: RANK.headline };
}

function overviewOf(entries: readonly SummaryEntry[], skipped: readonly Skipped[]): Block {
  const reports = entries.map(({ report }) => report);
  return { text: renderOverview(reports, skipped), noun: 'table', rank: RANK.overview };
}

/** GitHub's Markdown, of at most `maxBytes` in UTF-8. The worst contract comes first. */
export function renderSummary(
  entries: readonly SummaryEntry[],
  { given = {}, skipped = [], maxBytes = MAX_BYTES }: SummaryOptions = {},
): string {
  const alone = entries.length === 1;
  const sorted = entries.toSorted(
    (a, b) => WORST_FIRST.indexOf(a.report.status) - WORST_FIRST.indexOf(b.report.status),
  );
  const blocks = [
    ...(alone ? [] : [headlineOf(sorted), overviewOf(sorted, skipped)]),
    ...sorted.flatMap((entry) => entryBlocks(entry, given, alone)),
    ...skipped.map(({ wasm, reason }) => ({
      text: `**Skipped** ${codeSpan(wasm)}: ${codeSpan(reason)}`,
      noun: 'skipped contract',
      rank: RANK.rest,
    })),
  ];
  return withinBudget(blocks, maxBytes);
}

/** For an ending that has no report, such as a refused receipt. */
export function renderMarkdownNote(status: string, text: string): string {
  return withinBudget(noteBlocks(`## Estamora: ${status}`, text), MAX_BYTES);
}
