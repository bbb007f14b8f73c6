import type { ValidateFunction } from 'ajv';

import type { Problem } from '../corpus/problem.js';
import { schemaProblems } from '../corpus/schema-problems.js';

/** The keys are the `@pattern` annotations of vector.ts. */
const FORMS = new Map([
  ['^0x[0-9a-fA-F]{40}$', '0x and 40 hex digits'],
  ['^0x[0-9a-fA-F]{64}$', '0x and 64 hex digits'],
  ['^0x[0-9a-fA-F]*$', '0x and pairs of hex digits'],
  ['^[0-9]+$', 'decimal digits in quotes, such as "250"'],
  ['^KS-(ST|RB|LC|TS|OR)-[0-9]{3}$', 'KS-, one of ST, RB, LC, TS and OR, and -001 or the like'],
]);

/** Where the data breaks its schema, in the words of JSON and hex. */
export function shapeProblems(validator: ValidateFunction, data: unknown): Problem[] {
  return schemaProblems(validator, data).map((problem) => {
    const form = FORMS.get(problem.fix?.replace('Write text that matches ', '') ?? '');
    const message = problem.message.replace(/but YAML reads it as (a \w+)$/, 'but is $1');
    return { ...problem, message, ...(form === undefined ? {} : { fix: `Write ${form}` }) };
  });
}
