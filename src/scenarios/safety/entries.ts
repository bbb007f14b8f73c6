// The record as entries of the report, one for each function.
import { callableIn } from '../../contract/interface.js';
import type { WasmTarget } from '../../execute/target.js';
import { idOf } from '../../model/ids.js';
import { unknown } from '../../model/reading.js';
import { isAboutAnUpgrade, type Safeguard, type SafeguardId } from '../../model/safeguard.js';
import type { Category } from '../../model/vector.js';
import { decide } from '../../properties/judge.js';
import type { ShownCheck } from '../evidence/evidence.js';
import type { Header, Judged } from '../judged.js';
import { evidenceOfBreach } from './evidence.js';
import type { Breach, SafetyRecord } from './record.js';
import type { Scene } from './scene.js';
import { describeStep } from './story.js';

/** One for each function. Names that differ only in case or underscores are told apart by a number. */
export function headersOf(
  prefix: string,
  names: Iterable<string>,
  titleOf: (name: string) => string,
): Header[] {
  const counts = new Map<string, number>();
  return [...names].map((name) => {
    const id = idOf(`${prefix} ${name}`);
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    return {
      id: count === 1 ? id : `${id}-${count}`,
      title: titleOf(name),
      method: name,
      tier: 'safety',
      depends_on: [],
    };
  });
}

export function safetyHeadersOf(target: WasmTarget): Header[] {
  const names = callableIn(target.interface).map(({ name }) => name);
  return headersOf('safety', names, (name) => `What ${name} lets anyone do`);
}

const CATEGORIES: Partial<Record<SafeguardId, Category>> = {
  'events-fit-their-declarations': 'event',
  'books-stay-balanced': 'invariant',
  'votes-follow-balances': 'invariant',
  'upgrade-keeps-answers': 'state',
  'upgrade-keeps-functions': 'interface',
  'upgrade-grants-no-privilege': 'authorization',
  'upgrade-migration-is-closed': 'authorization',
};

function categoryOf(rule: SafeguardId): Category {
  if (rule.startsWith('stranger-')) return 'authorization';
  return CATEGORIES[rule] ?? (rule.includes('-entries') ? 'state' : 'behavior');
}

export function entriesOf(
  headers: readonly Header[],
  record: SafetyRecord,
  safeguards: readonly Safeguard[],
  setUp: readonly string[],
): Judged[] {
  return headers.flatMap((header): Judged[] => {
    const results = record.of(header.method);
    const checks = safeguards.flatMap((safeguard) => {
      const result = results.get(safeguard.id);
      return result === undefined ? [] : checkOf(safeguard, header.method, result, setUp);
    });
    const calls = checks.find((check) => check.calls)?.calls ?? [];
    const isHarmful = checks.some(
      ({ result, category, tier }) =>
        result === 'failed' && category === 'authorization' && tier !== 'interop',
    );
    return checks.length === 0
      ? []
      : [
          {
            ...header,
            outcome: isHarmful ? 'unexpected_success' : 'success',
            backend: 'embedded',
            calls,
            checks,
          },
        ];
  });
}

function checkOf(
  { id: rule, tier, summary }: Safeguard,
  name: string,
  result: Breach | string,
  setUp: readonly string[],
): ShownCheck {
  const requisite = { rule, category: categoryOf(rule), tier, requirement: summary };
  if (typeof result === 'string')
    return decide(requisite, { holds: true, subject: name, expected: 'it holds', actual: result });
  const { scene, sequel = [], doubt, subject, expected, actual } = result;
  const restsOnTheOpening = scene.story.length > 0 || (isAboutAnUpgrade(rule) && sequel.length > 0);
  const start = restsOnTheOpening ? [...setUp, describeOpening(scene)] : [];
  const calls = [...start, ...scene.story.map((step) => describeStep(scene, step)), ...sequel];
  return {
    ...decide(requisite, {
      subject,
      expected,
      actual,
      holds: doubt === undefined ? false : unknown('undecided', doubt),
    }),
    calls,
    evidence: evidenceOfBreach(result),
  };
}

function describeOpening({ world, cast }: Scene): string {
  const facts = [
    ...(world.setup.plan.fund === undefined
      ? []
      : [`alice, bob and the stranger hold ${cast.amount * 100n} each`]),
    ...(cast.books?.allowance === undefined ? [] : ['carol may spend for alice']),
    ...(cast.assets.length > 0
      ? ['everyone holds each asset, and lets the contract spend it']
      : []),
    ...(cast.administered ?? []).map(
      (asset) => `the contract is the admin of ${world.names.get(asset) ?? asset}`,
    ),
  ];
  return `after set-up${facts.length > 0 ? `: ${facts.join('; ')}` : ''}`;
}
