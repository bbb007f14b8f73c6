import type { Method } from '../../model/method.js';
import type { ActorDeclaration } from '../../model/vector.js';
import { valuesOf } from '../bundle.js';
import type { Catalog } from '../bundle.js';
import type { Path } from '../json.js';
import { error } from '../problem.js';
import type { Problems } from '../problem.js';
import { listOf, quote } from '../wording.js';

/** What an expression may refer to. Whatever is absent is not known here, and is not checked. */
export interface Scope {
  catalog: Catalog;
  /** The method whose arguments `input` names. */
  method?: Method;
  actors?: ReadonlyMap<string, ActorDeclaration['kind']>;
  /** In the predicate of a `bounds` invariant. */
  hasMember?: boolean;
  /** In a precondition, where nothing has changed yet. */
  beforeCall?: boolean;
  /** In an argument of a vector's call. */
  isInput?: boolean;
}

/** One scope for each of the methods that a rule applies to, or one without any. */
export function scopesOf(catalog: Catalog, methods: readonly Method[]): Scope[] {
  return methods.length === 0 ? [{ catalog }] : methods.map((method) => ({ catalog, method }));
}

export function methodNamed({ catalog }: Scope, name: string): Method | undefined {
  return valuesOf(catalog.methods).find((method) => method.name === name);
}

export function* declaredActor({ actors }: Scope, name: string, path: Path): Problems {
  if (actors === undefined || actors.has(name)) return;
  const fix = `The fixture declares ${listOf(actors.keys())}`;
  yield error('undeclared-actor', path, `actor ${quote(name)} is not declared`, fix);
}
