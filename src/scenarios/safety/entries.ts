// The record as entries of the report, one for each function.
import { isCallable, type ContractInterface } from '../../contract/interface.js';
import { idOf } from '../../model/ids.js';
import { unknown } from '../../model/reading.js';
import type { Check } from '../../model/result.js';
import type { Safeguard, SafeguardId } from '../../model/safeguard.js';
import type { Category } from '../../model/vector.js';
import { decide } from '../../properties/judge.js';
import type { Header, Judged } from '../judged.js';
import type { Breach, SafetyRecord } from './record.js';
import type { Scene } from './scene.js';
import { describeStep } from './story.js';

/** Names that differ only in case or underscores are told apart by a number. */
export function headersOf({ functions }: ContractInterface): Header[] {
  const counts = new Map<string, number>();
  return [...functions.keys()].filter(isCallable).map((name) => {
    const id = idOf(`safety ${name}`);
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    return {
      id: count === 1 ? id : `${id}-${count}`,
      title: `What ${name} lets anyone do`,
      method: name,
      tier: 'safety',
      depends_on: [],
    };
  });
}

function categoryOf(rule: SafeguardId): Category {
  if (rule.startsWith('stranger-')) return 'authorization';
  if (rule === 'events-fit-their-declarations') return 'event';
  if (rule.includes('-entries')) return 'state';
  return rule === 'books-stay-balanced' || rule === 'votes-follow-balances'
    ? 'invariant'
    : 'behavior';
}

export function entriesOf(
  record: SafetyRecord,
  safeguards: readonly Safeguard[],
  opening: Scene,
  setUp: readonly string[],
): Judged[] {
  return headersOf(opening.cast.target.interface).flatMap((header): Judged[] => {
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
): Check {
  const requisite = { rule, category: categoryOf(rule), tier, requirement: summary };
  if (typeof result === 'string')
    return decide(requisite, { holds: true, subject: name, expected: 'it holds', actual: result });
  const { scene, sequel = [], doubt } = result;
  const start = scene.story.length > 0 ? [...setUp, describeOpening(scene)] : [];
  const calls = [...start, ...scene.story.map((step) => describeStep(scene, step)), ...sequel];
  return {
    ...decide(requisite, {
      ...result,
      holds: doubt === undefined ? false : unknown('undecided', doubt),
    }),
    calls,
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
