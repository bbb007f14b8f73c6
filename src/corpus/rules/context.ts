import type { Interfaces, TypeContext } from '../../expr/typing.js';
import type { Signature } from '../../model/signature.js';
import { primitive } from '../../model/value-type.js';
import { ADMIN } from '../../model/vector.js';
import { listOf, quote } from '../../model/wording.js';
import { valuesOf, type Catalog } from '../bundle.js';
import { UNKNOWN_CATALOG } from '../inheritance.js';
import type { Path } from '../json.js';
import { error, type Problems } from '../problem.js';

export interface RuleContext extends TypeContext {
  catalog: Catalog;
}

const DOMAINS = new Map([
  ['actors', primitive('address')],
  ['assets', primitive('address')],
  ['balances', primitive('i128')],
  ['allowances', primitive('i128')],
  ['signers', primitive('address')],
  ['events', primitive('val')],
]);

const contextByCatalog = new WeakMap<Catalog, RuleContext>();

/** For a rule in a profile's terms, about a call of this method. */
export function contextOf(catalog: Catalog, method?: Signature): RuleContext {
  const { methods, contracts, terms } = catalog;
  const context = contextByCatalog.get(catalog) ?? {
    catalog,
    own: methods && {
      functions: new Map(valuesOf(methods).map((item) => [item.name, item])),
      types: new Map(
        [...(terms?.types ?? [])].flatMap(([name, type]) =>
          type.kind === 'choice' ? [] : [[name, type]],
        ),
      ),
    },
    found: terms?.values,
    contracts: new Map([...(contracts?.keys() ?? [])].map((name) => [name, undefined])),
    domains: DOMAINS,
  };
  contextByCatalog.set(catalog, context);
  return { ...context, method };
}

/** One for each of the methods that a rule applies to, or one without any. */
export function contextsOf(catalog: Catalog, methods: readonly Signature[]): RuleContext[] {
  return (methods.length === 0 ? [undefined] : methods).map((method) => contextOf(catalog, method));
}

/** For a rule in the wasm's own terms, about a call of this function or, without one, of any. */
export function ownContext(
  name: string | undefined,
  contracts: Interfaces | undefined,
): RuleContext {
  const context = { catalog: UNKNOWN_CATALOG, domains: DOMAINS };
  if (!contracts) return { ...context, isOpen: true };
  const { own, collaborators } = contracts;
  return {
    ...context,
    own,
    method: own.functions.get(name ?? '') ?? null,
    actors: new Map([[ADMIN, 'account']]),
    contracts: collaborators,
  };
}

export function* declaredActor({ actors }: RuleContext, name: string, path: Path): Problems {
  if (actors === undefined || actors.has(name)) return;
  const fix = `The fixture declares ${listOf(actors.keys())}`;
  yield error('undeclared-actor', path, `actor ${quote(name)} is not declared`, fix);
}
