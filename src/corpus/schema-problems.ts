import type { ErrorObject, ValidateFunction } from 'ajv';
import { QUOTE_IT } from '../expr/mistake.js';
import { listOf, nearest, quote, suggest } from '../model/wording.js';
import { isList, isMapping, type Mapping, type Path } from './json.js';
import { atKey, error, type Problem } from './problem.js';

/** Says what is wrong with the data, once for each mistake. Empty if it is valid. */
export function schemaProblems(validator: ValidateFunction, data: unknown): Problem[] {
  if (validator(data)) return [];
  const byPlace = new Map<string, ErrorObject[]>();
  for (const found of validator.errors ?? []) {
    if (found.keyword === 'if') continue;
    const here = byPlace.get(found.instancePath) ?? [];
    byPlace.set(found.instancePath, here);
    here.push(found);
  }
  return [...byPlace].flatMap(([pointer, errors]) => problemsAt(pathOf(pointer, data), errors));
}

function pathOf(pointer: string, root: unknown): Path {
  let value = root;
  return pointer
    .split('/')
    .slice(1)
    .map((escaped) => {
      const key = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
      const step = isList(value) ? Number(key) : key;
      value = isList(value) ? value[Number(key)] : isMapping(value) ? value[key] : undefined;
      return step;
    });
}

function nameOf(path: Path): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
  return steps.join('').replace(/^\./, '') || 'the document';
}

function problemsAt(path: Path, errors: ErrorObject[]): Problem[] {
  const having = (keyword: string): ErrorObject | undefined =>
    errors.find((found) => found.keyword === keyword);
  const wrongType = having('type');
  const union = having('anyOf');
  const choice = having('enum') ?? having('const');
  const rule = errors.map(({ data }) => splitRuleOf(data)).find(Boolean);
  if (rule)
    return [error('unquoted-rule', path, `YAML splits this rule at ": "`, 'Put it in quotes')];
  if (union) return [unionProblem(path, union, errors)];
  if (choice) return [choiceProblem(path, choice)];
  if (wrongType) return [typeProblem(path, wrongType)];
  if (having('required') ?? having('additionalProperties')) return keyProblems(path, errors);
  return errors.slice(0, 1).map((found) => valueProblem(path, found));
}

/** Unquoted, `a ? b : c` and `{ a: 1 }` within a rule make a mapping of it. */
function splitRuleOf(data: unknown): string | undefined {
  const [key, another] = isMapping(data) ? Object.keys(data) : [];
  return another === undefined && key !== undefined && /\s\?\s|\{/.test(key) ? key : undefined;
}

function strings(value: unknown): string[] {
  return (isList(value) ? value : [value]).map(String);
}

function schemaOf({ parentSchema }: ErrorObject): Mapping {
  return parentSchema ?? {};
}

function parameters(errors: ErrorObject[], keyword: string, name: string): string[] {
  return errors
    .filter((found) => found.keyword === keyword)
    .map(({ params }) => String(params[name]));
}

/** A misspelt key is one mistake, not an unknown key and a missing one. */
function keyProblems(path: Path, errors: ErrorObject[]): Problem[] {
  const closed = errors.find(({ keyword }) => keyword === 'additionalProperties');
  const properties = closed && schemaOf(closed).properties;
  const accepted = Object.keys(properties ?? {}).filter((key) => key !== '$schema');
  const unknown = parameters(errors, 'additionalProperties', 'additionalProperty');
  const meant = new Set(unknown.map((key) => nearest(key, accepted)));
  const missing = parameters(errors, 'required', 'missingProperty').filter(
    (key) => !meant.has(key),
  );
  const problems = unknown.map((key) => {
    const message = `${nameOf(path)} has an unknown key ${quote(key)}`;
    const fix = suggest(key, accepted, 'It accepts');
    return atKey(error('unknown-key', [...path, key], message, fix));
  });
  if (missing.length === 0) return problems;
  const message = `${nameOf(path)} lacks ${listOf(missing.map(quote))}`;
  const mayBeAStruct = missing.includes('kind') && path.at(-2) === 'inputs';
  const fix = `${missingFix(missing, errors)}${mayBeAStruct ? '. A struct is text in quotes' : ''}`;
  return [error('missing-key', path, message, fix), ...problems];
}

function missingFix(missing: string[], errors: ErrorObject[]): string {
  const [key, another] = missing;
  if (key === undefined || another !== undefined) return 'Add them';
  const properties = errors.map((found) => schemaOf(found).properties).find(isMapping);
  const property = properties?.[key];
  return isMapping(property) && isList(property.enum)
    ? `Add it, as ${listOf(strings(property.enum), 'or')}`
    : 'Add it';
}

function choiceProblem(path: Path, { data, schema }: ErrorObject): Problem {
  const accepted = strings(schema);
  const unquoted = accepted.find((choice) =>
    typeof data === 'number' ? Number(choice) === data : data === (choice === 'true'),
  );
  const allText = (isList(schema) ? schema : [schema]).every((item) => typeof item === 'string');
  if (allText && unquoted !== undefined && (data !== false || unquoted === 'false')) {
    const message = `${nameOf(path)} must be text`;
    return error('unquoted-value', path, message, `Write it in quotes: "${unquoted}"`);
  }
  const lead = accepted.length === 1 ? 'The accepted value is' : 'The accepted values are';
  const message = `${nameOf(path)} cannot be ${describe(data)}`;
  return error(
    'invalid-value',
    path,
    message,
    suggest(typeof data === 'string' ? data : '', accepted, lead),
  );
}

const TYPE_WORDS = new Map([
  ['object', 'a mapping'],
  ['array', 'a list'],
  ['string', 'text'],
  ['number', 'a number'],
  ['integer', 'a whole number'],
  ['boolean', 'a boolean'],
]);

function describe(value: unknown): string {
  if (value === null) return 'empty';
  if (isList(value)) return 'a list';
  return isMapping(value) ? 'a mapping' : quote(value);
}

function typeProblem(path: Path, found: ErrorObject): Problem {
  const { data } = found;
  const types = strings(found.schema);
  if (types.includes('string') && (typeof data === 'number' || typeof data === 'boolean')) {
    const message = `${nameOf(path)} must be text, but YAML reads it as a ${typeof data}`;
    return error('unquoted-value', path, message, QUOTE_IT);
  }
  const wanted = types.map((type) => TYPE_WORDS.get(type) ?? type);
  const message = `${nameOf(path)} must be ${listOf(wanted, 'or')}, but is ${describe(data)}`;
  return error('wrong-type', path, message, typeFix(types, found));
}

function typeFix(types: string[], found: ErrorObject): string | undefined {
  const { data } = found;
  const { properties } = schemaOf(found);
  const kind = isMapping(properties) ? properties.kind : undefined;
  if (isMapping(kind) && isList(kind.enum)) {
    return `Write { kind: …, … }, where kind is ${listOf(strings(kind.enum), 'or')}`;
  }
  if (types.includes('array') && data === null) return 'Write [] for an empty list';
  if (types.includes('object') && data === null) return 'Fill it in, or write {} for an empty one';
  if (types.includes('array') && typeof data === 'string') return 'Put it in [brackets]';
  const isUnquotable = typeof data === 'string' && /^(\d+|true|false)$/.test(data);
  return isUnquotable && !types.includes('object') ? 'Remove the quotes' : undefined;
}

function unionProblem(path: Path, { data }: ErrorObject, errors: ErrorObject[]): Problem {
  const keys = parameters(errors, 'required', 'missingProperty').map(quote);
  if (keys.length > 0) {
    return error('missing-key', path, `${nameOf(path)} needs ${listOf(new Set(keys), 'or')}`);
  }
  const forms = errors.flatMap((found) => {
    if (found.keyword === 'const') return [quote(found.schema)];
    return found.keyword === 'pattern' ? [formOf(found)] : [];
  });
  const fix = forms.length === 0 ? undefined : `Write ${listOf(forms, 'or')}`;
  return error('invalid-value', path, `${nameOf(path)} cannot be ${describe(data)}`, fix);
}

/** Patterns in words. The keys are the `@pattern` annotations of the model. */
const FORMS = new Map([
  ['^[a-z0-9]+(?:-[a-z0-9]+)*$', 'lower-case words joined by hyphens'],
  ['^(?:\\*|[a-z0-9]+(?:-[a-z0-9]+)*)$', 'lower-case words joined by hyphens or "*"'],
  ['^[a-z][a-z0-9_]{0,63}$', 'a name as the contract has it, in lower case with underscores'],
  ['^\\w{1,32}$', "a function's name alone, as the contract has it"],
  ['^(0|-?[1-9][0-9]*)$', 'an integer as plain digits in quotes, such as "250"'],
  ['^(0|-?[1-9][0-9]*|most)$', 'an integer as plain digits in quotes, such as "250", or most'],
  ['^\\d+\\.\\d+(?:\\.\\d+)?$', 'a version in quotes, such as "1.0"'],
  ['^[a-z0-9]+(?:-[a-z0-9]+)*@\\d+\\.\\d+(?:\\.\\d+)?$', 'id@version, such as sep-41@1.0'],
  [
    '^[a-z0-9]+(?:-[a-z0-9]+)*(?:@\\d+\\.\\d+(?:\\.\\d+)?)?$',
    'an id or id@version, such as sep-41@1.0',
  ],
  ['^[A-Za-z0-9._-]+\\.ya?ml$', "the name of a YAML file in the bundle's folder"],
  ['^[A-Za-z0-9]{1,12}$', 'an asset code of 1 to 12 letters and digits'],
  ['^https://\\S+$', 'an https:// address'],
  ['^sha256:[0-9a-f]{64}$', 'sha256: and 64 hex digits'],
  ['\\S', 'some text'],
  ['date', 'a date such as "2026-01-15"'],
  ['date-time', 'a time such as "2026-01-15T12:00:00Z"'],
]);

function formOf({ schema }: ErrorObject): string {
  return FORMS.get(String(schema)) ?? `text that matches ${String(schema)}`;
}

function valueProblem(path: Path, found: ErrorObject): Problem {
  const limit = String(found.schema);
  const invalid = (complaint: string, fix?: string): Problem =>
    error('invalid-value', path, `${nameOf(path)} ${complaint}`, fix);
  switch (found.keyword) {
    case 'pattern':
    case 'format':
      return invalid(`cannot be ${describe(found.data)}`, `Write ${formOf(found)}`);
    case 'minItems':
      return invalid(limit === '1' ? 'cannot be empty' : `needs at least ${limit} entries`);
    case 'maxItems':
      return invalid(`can have at most ${limit} entries`);
    case 'maxLength':
      return invalid(`is longer than ${limit} characters`);
    case 'minimum':
      return invalid(`must be at least ${limit}`);
    case 'maximum':
      return invalid(`must be at most ${limit}`);
    default:
      return invalid(`breaks the schema's "${found.keyword}" rule`);
  }
}
