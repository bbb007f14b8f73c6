import type { ValidateFunction } from 'ajv';
import { QUOTE_IT } from '../expr/mistake.js';
import type { Digest } from '../model/scalars.js';
import type { Diagnostic, Locator } from './diagnostic.js';
import { digestOf } from './digest.js';
import { startsWith } from './json.js';
import type { Problem, Problems } from './problem.js';
import { translate, type Translation } from './published-spelling.js';
import { schemaProblems } from './schema-problems.js';
import type { ParsedYaml } from './yaml.js';

/** A file that has met its schema. */
export interface Document<T> extends Locator {
  value: T;
  digest: Digest;
}

/** Gives the document in the model's terms, or adds to the diagnostics why it cannot. */
export function toDocument<T>(
  parsed: ParsedYaml | undefined,
  validator: ValidateFunction<T>,
  diagnostics: Diagnostic[],
  spelling: (data: unknown) => Translation = translate,
): Document<T> | undefined {
  if (parsed === undefined) return undefined;
  const { source } = parsed;
  const { data, relocations, problems } = spelling(parsed.data);
  const origin: Locator = {
    file: source.file,
    locate(path, atKey, span) {
      const relocation = relocations.find(({ model }) => startsWith(path, model));
      return source.locate(
        relocation ? [...relocation.written, ...path.slice(relocation.model.length)] : path,
        atKey,
        span,
      );
    },
  };
  if (problems.length === 0 && validator(data)) {
    return { ...origin, value: data, digest: digestOf(parsed.data) };
  }
  report(origin, [...problems, ...schemaProblems(validator, data)], diagnostics);
  return undefined;
}

export function report(origin: Locator, problems: Problems, diagnostics: Diagnostic[]): void {
  for (const problem of problems) diagnostics.push(diagnose(origin, problem));
}

function diagnose(origin: Locator, { path, atKey, span, ...problem }: Problem): Diagnostic {
  const location = origin.locate(path, atKey, span);
  if (problem.fix !== QUOTE_IT) return { ...problem, ...location };
  // Only the text knows whether the number 1 was written as 1.0.
  const written = location.sourceLine.slice(location.column - 1).slice(0, location.length);
  return { ...problem, ...location, fix: `${problem.fix}: "${written}"` };
}

/** A finding about a file as a whole. */
export function aboutFile(file: string, problem: Problem): Diagnostic {
  const { severity, rule, message, fix } = problem;
  return { severity, rule, message, fix, file, line: 1, column: 1 };
}
