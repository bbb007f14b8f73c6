import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { ProfileError } from '../../src/model/errors.js';
import { abortedReport, completedReport, renderReports } from '../../src/report/index.js';
import { hostileReport } from './hostile.js';
import { failed, runOf, vector } from './runs.js';

// The package ships the schema, and an Ajv of the age that reads it.
const require = createRequire(createRequire(import.meta.url).resolve('@microsoft/jest-sarif'));
const Ajv = require('ajv');
const ajv = new Ajv({ schemaId: 'auto', format: 'full' });
ajv.addMetaSchema(require('ajv/lib/refs/json-schema-draft-04.json'));
const validate = ajv.compile(require('./schemas/sarif-2.1.0-rtm.5.json'));

function runIn(reports, given = {}, skipped = []) {
  const log = JSON.parse(renderReports(reports, 'sarif', given, skipped));
  validate(log);
  expect(validate.errors).toBeNull();
  expect(log.runs).toHaveLength(1);
  return log.runs[0];
}

const failing = (name, ...checks) =>
  completedReport(
    runOf(
      checks.map((check) => vector(check.id, [check])),
      { subject: { kind: 'wasm', name, sha256: '' } },
    ),
  );
const uriOf = ({ locations }) => locations[0].physicalLocation.artifactLocation.uri;

test("each finding is a result of a rule, at its function or else at the wasm's path", () => {
  const { results, tool, invocations } = runIn(
    [
      failing('reference_token.wasm', failed('x'), failed('y', { tier: 'interop' })),
      failing(resolve('host/host.wasm'), failed('x')),
    ],
    {},
    [{ wasm: 'queue.wasm', reason: 'no token' }],
  );
  expect(results.map((result) => [result.ruleId, result.level, uriOf(result)])).toEqual([
    ['x', 'error', 'contracts/reference-token/src/lib.rs'],
    ['y', 'warning', 'contracts/reference-token/src/lib.rs'],
    ['x', 'error', 'host/host.wasm'],
  ]);
  expect(tool.driver.rules.map(({ id }) => id)).toEqual(['x', 'y']);
  expect(invocations.map((one) => one.executionSuccessful)).toEqual([true, true, true]);
});

test('a fingerprint follows the contract and the rule, and not the values', () => {
  const [first, ...others] = runIn([
    failing('a.wasm', failed('x')),
    failing('a.wasm', failed('x', { actual: '1' }), failed('y')),
    failing('b.wasm', failed('x')),
  ]).results.map(({ partialFingerprints }) => partialFingerprints['estamora/v1']);
  expect(others.map((other) => other === first)).toEqual([true, false, false]);
});

test('an aborted run is unsuccessful, and its diagnostics are results', () => {
  const place = { file: resolve('package.json'), line: 3, column: 7 };
  const diagnostics = [{ ...place, severity: 'error', rule: 'syntax', message: 'no colon' }];
  const { invocations, results } = runIn([abortedReport(new ProfileError('bad'), null)], {
    diagnostics,
  });
  expect(invocations).toMatchObject([{ executionSuccessful: false, exitCode: 3 }]);
  expect(results).toMatchObject([{ ruleId: 'corpus/syntax', message: { text: 'no colon' } }]);
  expect(results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'package.json' },
    region: { startLine: 3, startColumn: 7 },
  });
});

test('foreign text is no placeholder and no link, and a path is a relative URI', () => {
  const [{ message }, odd] = runIn([hostileReport, failing('a:b #1%.wasm', failed('x'))]).results;
  expect(message.text).toContain('{{0}} [x]\\(1)');
  expect(message.text.replace(/\{\{|\}\}/g, '')).not.toMatch(/[{}]|\]\(/);
  expect(uriOf(odd)).toBe('a%3Ab%20%231%25.wasm');
});
