import type { Argument } from '../model/config.js';
import { actorNamed, type Expression } from '../model/expression.js';

/** A value as a config writes it. `$name` is an actor, and a mapping may be a struct or a map. */
export function literalOf(argument: Argument): Expression {
  if (Array.isArray(argument)) return { kind: 'list', items: argument.map(literalOf) };
  if (typeof argument === 'string' && /^\$./.test(argument)) return actorNamed(argument.slice(1));
  if (argument === null || typeof argument !== 'object')
    return { kind: 'literal', value: argument };
  const entries = Object.entries(argument);
  if (entries.some(([key]) => key.startsWith('$'))) return literalOf(entries);
  return { kind: 'struct', fields: entries.map(([name, item]) => [name, literalOf(item)]) };
}
