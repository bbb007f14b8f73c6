import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { Ajv } from 'ajv';
import { parse } from 'yaml';

import { PACKAGE_ROOT } from '../../src/model/installation.js';
import {
  AUTHORIZATION,
  BEHAVIOR,
  EVENTS,
  FAILURES,
  INVARIANTS,
  METHODS,
  PROFILE,
  SAMPLE,
  SHARED,
} from './sample.js';

test('the generated schemas and validators are those of the types', () => {
  const script = join(PACKAGE_ROOT, 'scripts/generate-schemas.js');
  const { status, stderr } = spawnSync(process.execPath, [script, '--check'], { encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test.each([
  ['profile', PROFILE],
  ['method', METHODS],
  ['authorization', AUTHORIZATION],
  ['event', EVENTS],
  ['behavior', BEHAVIOR],
  ['invariant', INVARIANTS],
  ['failure', FAILURES],
  ['vector', SHARED],
])('the published %s schema stands alone, and is closed', (name, file) => {
  const schema = JSON.parse(readFileSync(join(PACKAGE_ROOT, `schema/${name}.schema.json`), 'utf8'));
  const validate = new Ajv({ validateFormats: false, allowUnionTypes: true }).compile(schema);
  const document = parse(SAMPLE[file] ?? '');
  expect(validate(document)).toBe(true);
  expect(validate({ ...document, surplus: 1 })).toBe(false);
});
