// What a report says, as raw lines. Each format lays them out and escapes them in its own way.
import type {
  AppliedWaiver,
  Backend,
  Check,
  NotJudged,
  SetupSummary,
  UpgradeSummary,
  Verdict,
  FunctionCoverage,
} from '../model/result.js';
import { nameOfWaiver } from '../model/waiver.js';
import { listOf } from '../model/wording.js';
import { rerunCommand, type Invocation } from './command.js';
import { groupBy } from './group.js';
import type { CompletedReport, Finding } from './report.js';

export interface Section {
  heading: string;
  lines: string[];
}

/** A contract that was not run, because it is not of the profile's kind. */
export interface Skipped {
  wasm: string;
  reason: string;
}

const SETUP_METHODS = [
  'as the config says',
  "from the contract's own interface",
  'by transfers from the initial holder',
  'with balances written to the ledger',
  'with admission calls',
  'with collaborators',
];

const VERDICTS: readonly Verdict[] = ['passed', 'failed', 'undecided', 'waived', 'not_applicable'];

const MAX_LISTED_VECTORS = 6;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function listed(ids: readonly string[]): string {
  const shown = ids.slice(0, MAX_LISTED_VECTORS).join(', ');
  const rest = ids.length - MAX_LISTED_VECTORS;
  return rest > 0 ? `${shown} and ${rest} more` : shown;
}

export function inColumns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

/** YAML prose often keeps its line breaks. */
export function unwrapped(prose: string): string {
  return prose.trim().split(/\s+/).join(' ');
}

export function describeSetup({ rung }: SetupSummary): string {
  return SETUP_METHODS[rung - 1] ?? 'none';
}

/** How many vectors passed or failed on the backend. */
export function decidedBy({ vectors }: CompletedReport, backend: Backend): number {
  return vectors.filter(
    (vector) => vector.backend === backend && ['passed', 'failed'].includes(vector.verdict),
  ).length;
}

function networkFacts(report: CompletedReport): [string, string][] {
  const { deployment, sha256 } = report.subject;
  if (deployment)
    return [
      ['Fork', `of "${deployment.network}" at ledger ${deployment.ledger}, sha256:${sha256}`],
    ];
  if (report.host?.node_protocol === undefined) return [];
  const counts = `${counted(decidedBy(report, 'rpc'), 'vector')} decided on the node, ${decidedBy(report, 'embedded')} on the embedded host`;
  return [['Node', `protocol ${report.host.node_protocol}; ${counts}`]];
}

export function upgradeFacts(upgrade: UpgradeSummary | undefined): [string, string][] {
  if (!upgrade) return [];
  const { from, steps, migration, holders } = upgrade;
  const facts: [string, string][] = [['Replaces', `${from.name}, sha256:${from.sha256}`]];
  if (from.deployment)
    facts.push(['Fork', `of "${from.deployment.network}" at ledger ${from.deployment.ledger}`]);
  if (holders)
    facts.push([
      'Holders',
      `named in the config: ${listed(holders.named) || 'none'}; added before the upgrade: ${holders.added.join(', ')}; a node cannot list the rest`,
    ]);
  if (steps.length > 0)
    facts.push(['Upgrade', steps.join('; ')], ['Migration', migration.join('; ') || 'none']);
  return facts;
}

export function describeProfiles({
  profile,
  profiles = [profile],
}: Pick<CompletedReport, 'profile' | 'profiles'>): string {
  return listOf(profiles.map(({ id, version }) => `${id}@${version}`));
}

/** Rounded down, so that 100% is all of them. */
export function shareOfBlocks(coverage: readonly FunctionCoverage[]): string {
  const sum = (field: 'ran' | 'blocks'): number =>
    coverage.reduce((all, row) => all + row[field], 0);
  return `${Math.floor((100 * sum('ran')) / Math.max(sum('blocks'), 1))}%`;
}

/** What was run, against what, and how. */
export function factsOf(report: CompletedReport): [label: string, value: string][] {
  const { subject, host, setup, explore, only } = report;
  const facts: [string, string][] = [
    [subject.kind === 'extractor' ? 'Extractor' : 'Contract', subject.name],
    ...upgradeFacts(report.upgrade),
    ['Profile', describeProfiles(report)],
    ['Corpus', report.corpus_digest],
  ];
  if (host) facts.push(['Host', `embedded ${host.version}, protocol ${host.protocol}`]);
  if (report.wasm_protocol !== undefined)
    facts.push(['Built', `for protocol ${report.wasm_protocol}`]);
  facts.push(...networkFacts(report));
  if (setup) facts.push(['Set-up', describeSetup(setup)]);
  if (explore) {
    const share = explore.coverage?.length
      ? `, ${shareOfBlocks(explore.coverage)} of the blocks of code`
      : '';
    facts.push(['Explored', `${counted(explore.calls, 'call')}, seed ${explore.seed}${share}`]);
  }
  if (only.length > 0) facts.push(['Only', listed(only)]);
  return facts;
}

export function checkLines(checks: readonly Check[], failure: string): string[] {
  const idWidth = Math.max(...checks.map(({ id }) => id.length));
  return checks.flatMap((check) => {
    const { result, id, subject, actual, expected } = check;
    const seen = `${id.padEnd(idWidth)}  ${subject}  ${actual}`;
    if (result !== 'failed') return `ok    ${seen}`;
    const explanation = conditionLines(check).map((line) => `        ${line}`);
    return [`${failure}  ${seen}, expected ${expected}`, ...explanation];
  });
}

/** A failed check's rule, and under it the value of each part. */
export function conditionLines({ condition }: Check): string[] {
  if (!condition) return [];
  const values = condition.parts.map(({ text, value }) => `${text} = ${value}`);
  return [condition.text, ...(values.length > 0 ? [`where ${values.join(', ')}`] : [])];
}

/** Where else a finding shows, and last the command that shows it again. */
export function leadsOf(finding: Finding, report: CompletedReport, given: Invocation): string[] {
  const { example, also_failing: folded } = finding;
  const others = finding.vectors.filter((id) => id !== example.vector);
  const lines: string[] = [];
  if (others.length > 0) {
    lines.push(`Seen in ${counted(others.length, 'more vector')}: ${listed(others)}`);
  }
  if (folded.length > 0) lines.push(`Also failing: ${folded.join(', ')}`);
  const command = rerunCommand(report, given, example.vector);
  const isAlone = example.vector !== null && !report.explore?.found.includes(example.vector);
  return [...lines, `Run it ${isAlone ? 'alone' : 'again'}: ${command}`];
}

function traceLines(trace: readonly string[] = []): string[] {
  return trace.length > 0 ? ['Trace:', ...trace.map((line) => `  ${line}`)] : [];
}

export function traceSections({ traces = [] }: CompletedReport): Section[] {
  return traces.map(({ id, lines }) => ({ heading: `TRACE ${id}`, lines }));
}

export function describeFinding(
  finding: Finding,
  report: CompletedReport,
  given: Invocation,
): Section {
  const { example } = finding;
  const label = finding.gates ? 'FAIL' : 'WARN';
  const lines = [
    unwrapped(finding.requirement),
    ...example.calls,
    ...checkLines(example.checks, label),
    ...(given.trace || report.only.length > 0 ? traceLines(example.trace) : []),
    ...leadsOf(finding, report, given),
  ];
  return { heading: `${label} ${finding.rule}  (${finding.tier})`, lines };
}

function undecidedSections({ vectors }: CompletedReport): Section[] {
  const byReason = groupBy(
    vectors.filter(({ verdict }) => verdict === 'undecided'),
    ({ reason, checks }) =>
      reason ?? checks.find(({ result }) => result === 'undecided')?.actual ?? 'No reason given.',
  );
  return [...byReason].map(([reason, group]) => ({
    heading: `UNDECIDED ${counted(group.length, 'vector')}`,
    lines: [...reason.trimEnd().split('\n'), `In: ${listed(group.map(({ id }) => id))}`],
  }));
}

function describeWaiver(waiver: AppliedWaiver): string {
  const { rule, baseline, until, matched, reason } = waiver;
  const notes = [`matched ${matched}`, baseline && 'baseline', until && `until ${until}`];
  return `${rule === undefined ? 'vector' : 'rule'} ${nameOfWaiver(waiver)} (${notes.filter(Boolean).join(', ')}): ${unwrapped(reason)}`;
}

/** Whatever else qualifies the verdict. Empty when all is well. */
export function caveatsOf(report: CompletedReport): Section[] {
  const { setup, waivers, warnings } = report;
  return [
    ...undecidedSections(report),
    {
      heading: 'WAIVED',
      lines: waivers.map(describeWaiver),
    },
    {
      heading: 'STAND-INS agreed to everything. The verdict holds only if the real ones do too',
      lines: setup?.stand_ins ?? [],
    },
    { heading: 'WARNINGS', lines: warnings.flatMap((warning) => warning.trimEnd().split('\n')) },
    { heading: 'SET-UP PROBLEM', lines: setup?.problem?.trimEnd().split('\n') ?? [] },
  ].filter(({ lines }) => lines.length > 0);
}

/** What stands under the verdict, since the verdict does not rest on it. */
export function notJudgedLines(notJudged: NotJudged | undefined): string[] {
  const { vectors = [], functions = [], across_upgrade: uncompared = [] } = notJudged ?? {};
  return [
    ...vectors.map(
      ({ verdict, cause, ids }) =>
        `${counted(ids.length, 'vector')} ${verdict.replace('_', ' ')}: ${unwrapped(cause)}`,
    ),
    ...(functions.length > 0
      ? [`${counted(functions.length, 'function')}: ${functions.join(', ')}`]
      : []),
    ...(uncompared.length > 0
      ? [`${counted(uncompared.length, 'function')} across the upgrade: ${uncompared.join(', ')}`]
      : []),
  ];
}

export function countsOf({ vectors }: CompletedReport): string {
  const byVerdict = groupBy(vectors, ({ verdict }) => verdict);
  const counts = VERDICTS.flatMap((verdict) => {
    const group = byVerdict.get(verdict);
    return group ? `${group.length} ${verdict.replace('_', ' ')}` : [];
  });
  return [counted(vectors.length, 'vector'), counts.join(', ')].filter(Boolean).join(': ');
}

export function verdictOf({ status, findings, only }: CompletedReport): string {
  const gating = findings.filter((finding) => finding.gates).length;
  const warning = findings.length - gating;
  const notes = [
    ...(gating > 0 ? [counted(gating, 'finding')] : []),
    ...(warning > 0 ? [counted(warning, 'warning')] : []),
    ...(only.length > 0 ? ['filtered run'] : []),
  ];
  return notes.length > 0 ? `${status} (${notes.join(', ')})` : status;
}
