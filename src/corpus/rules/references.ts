import type { Parameter, Signature } from '../../model/signature.js';
import { listOf, quote, suggest } from '../../model/wording.js';
import type { Catalog } from '../bundle.js';
import type { Path } from '../json.js';
import type { DeclaredMethod } from '../lower/entries.js';
import { error, type Problem, type Problems } from '../problem.js';
import { listed, unique } from './uniqueness.js';

type Section = Exclude<keyof Catalog, 'terms'>;

const NOUNS: Record<Section, string> = {
  methods: 'method',
  authorization: 'authorization rule',
  events: 'event',
  behaviors: 'behavior',
  invariants: 'invariant',
  failures: 'failure',
  contracts: 'contract',
};

export function* reference(
  catalog: Catalog,
  section: Section,
  id: string | undefined,
  path: Path,
): Problems {
  const entries = catalog[section];
  if (id === undefined || entries === undefined || entries.has(id)) return;
  const noun = NOUNS[section];
  const fix = suggest(id, [...entries.keys()], 'The profile declares');
  yield error(`unknown-${noun.replace(' ', '-')}`, path, `${noun} "${id}" is not declared`, fix);
}

export function* references(
  catalog: Catalog,
  section: Section,
  ids: readonly string[] | undefined,
  path: Path,
): Problems {
  const entries = listed(ids, path);
  yield* unique(NOUNS[section], entries);
  for (const [id, at] of entries) yield* reference(catalog, section, id, at);
}

/** Those of the methods that exist. The others are reported where they are named. */
export function methodsOf(catalog: Catalog, ids: Iterable<string>): DeclaredMethod[] {
  return [...ids].flatMap((id) => catalog.methods?.get(id)?.value ?? []);
}

export function parameterNamed(method: Signature, name: string): Parameter | undefined {
  return method.args.find((argument) => argument.name === name);
}

export function unknownArgument(method: Signature, name: string, path: Path): Problem {
  const fix = `It takes ${listOf(method.args.map((argument) => argument.name))}`;
  return error('unknown-argument', path, `${method.name} has no argument ${quote(name)}`, fix);
}
