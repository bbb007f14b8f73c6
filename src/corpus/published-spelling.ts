import { isList, isMapping } from './json.js';
import type { Mapping, Path } from './json.js';
import { atKey, error } from './problem.js';
import type { Problem } from './problem.js';
import { listOf, quote } from '../model/wording.js';

/** A value that stands at another path in our model than where it was written. */
export interface Relocation {
  model: Path;
  written: Path;
}

export interface Translation {
  data: unknown;
  relocations: Relocation[];
  problems: Problem[];
}

type Notes = Omit<Translation, 'data'>;
type Respelling = (node: Mapping, path: Path, notes: Notes) => Mapping;

/** Restates a document in the model's spelling. It has not met its schema yet. */
export function translate(data: unknown): Translation {
  const notes: Notes = { relocations: [], problems: [] };
  return { data: respell(data, [], notes), ...notes };
}

function respell(value: unknown, path: Path, notes: Notes): unknown {
  if (isList(value)) return value.map((item, index) => respell(item, [...path, index], notes));
  // A literal and a set-up call's arguments are the contract's own data, whatever they look like.
  if (!isMapping(value) || value.kind === 'literal' || (path[0] === 'given' && path[2] === 'setup'))
    return value;
  const node: Mapping = Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, respell(item, [...path, key], notes)]),
  );
  return RESPELLINGS.reduce((current, respelling) => respelling(current, path, notes), node);
}

function delta(node: Mapping, path: Path, { relocations, problems }: Notes): Mapping {
  if (node.kind !== 'delta') return node;
  const { by, direction, ...rest } = node;
  const refuse = (message: string, fix: string): Mapping => {
    problems.push(atKey(error('delta-form', [...path, 'by'], message, fix)));
    return { ...rest, direction: 'increase' };
  };
  if (by === undefined) {
    const isStill = direction === 'unchanged' && rest.amount === undefined;
    return isStill ? { ...rest, kind: 'unchanged' } : node;
  }
  if (rest.amount !== undefined) return refuse('a delta has both "by" and "amount"', 'Keep one');
  if (direction !== 'increase' && direction !== 'decrease') {
    return refuse(
      '"by" needs the direction increase or decrease',
      'Give one, or write the signed change as "amount"',
    );
  }
  const written = [...path, 'by'];
  if (direction === 'decrease') relocations.push({ model: [...path, 'amount', 'of'], written });
  relocations.push({ model: [...path, 'amount'], written });
  return { ...rest, amount: direction === 'increase' ? by : { kind: 'negation', of: by } };
}

const POLICIES = new Map<unknown, string>([
  ['semantic_only', 'any'],
  ['tolerated', 'allow_list'],
  ['exact_required', 'exact'],
]);

function errorCodePolicy(node: Mapping, path: Path): Mapping {
  const policy = POLICIES.get(node.policy);
  return path[0] === 'failures' && policy !== undefined ? { ...node, policy } : node;
}

const FAILURE_EFFECTS: { written: string; model: string; values: Mapping }[] = [
  {
    written: 'signal',
    model: 'raised_by',
    values: { trap: 'contract', panic: 'contract', host_error: 'host', either: undefined },
  },
  {
    written: 'state_effect',
    model: 'mutates_state',
    values: { reverted: false, unchanged: false, unspecified: true },
  },
  { written: 'events_emitted', model: 'emits_events', values: { none: false, unspecified: true } },
];

function failureEffects(node: Mapping, path: Path, { relocations, problems }: Notes): Mapping {
  if (path.length !== 3 || path[0] !== 'failures' || path[2] !== 'expected') return node;
  const entries = new Map(Object.entries(node));
  for (const { written, model, values } of FAILURE_EFFECTS) {
    const value = entries.get(written);
    if (!entries.delete(written)) continue;
    const at = [...path, written];
    if (entries.has(model)) {
      const message = `"${written}" is another spelling of "${model}", which is also given`;
      problems.push(atKey(error('two-spellings', at, message, 'Keep one')));
    } else if (typeof value === 'string' && Object.hasOwn(values, value)) {
      if (values[value] !== undefined) entries.set(model, values[value]);
      relocations.push({ model: [...path, model], written: at });
    } else {
      const fix = `The accepted values are ${listOf(Object.keys(values))}`;
      problems.push(error('invalid-value', at, `${written} cannot be ${quote(value)}`, fix));
      // Any valid value, so that the schema does not report the same mistake again.
      entries.set(model, Object.values(values)[0]);
    }
  }
  return Object.fromEntries(entries);
}

/** The state model lets `unchanged` and `delta` name their resource by the read that they watch. */
function impliedResource(node: Mapping, path: Path, { relocations }: Notes): Mapping {
  if (path.length !== 3 || path[1] !== 'state_assertions' || 'resource' in node) return node;
  const read = isMapping(node.predicate) ? node.predicate.target : undefined;
  if (!isMapping(read) || read.kind !== 'read') return node;
  const written = [...path, 'predicate', 'target'];
  relocations.push({ model: [...path, 'resource', 'read'], written });
  return { ...node, resource: { kind: 'custom', name: 'target', read } };
}

const RESPELLINGS: Respelling[] = [delta, errorCodePolicy, failureEffects, impliedResource];
