// Writes vectors/kay, or the folder named. With --check it writes nothing, and fails if a file
// there is stale, missing or not ours.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

import { format, resolveConfig } from 'prettier';

import { encodeRecord, recordFromJson, stringifyJson } from '../../src/kay/index.js';
import { buildVectors } from './vectors.js';

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});
const folder = positionals[0] ?? fileURLToPath(new URL('../../vectors/kay', import.meta.url));
const style = { ...(await resolveConfig(import.meta.url)), parser: 'json' };

const files = new Map();
const add = async (name, document) => files.set(name, await format(stringifyJson(document), style));

const targets = [];
for await (const vector of buildVectors()) {
  await add(`${vector.vector_id}.json`, vector);
  const { bytes, root } = encodeRecord(recordFromJson(vector.expected_normalized_ssr));
  targets.push({
    vector_id: vector.vector_id,
    serialized_length: bytes.length,
    expected_root_hash: root,
  });
}
await add('ssz_v1_conformance_manifest.json', {
  profile_id: 'SSZ-V1',
  profile_target_version: '1.0.0',
  status: "computed by `npm run kay-vectors` with @chainsafe/ssz, from each vector's record",
  vector_targets: targets,
});

const present = readdirSync(folder);
const problems = present
  .filter((name) => !files.has(name))
  .map((name) => `${join(folder, name)} comes from no case in scripts/kay/cases.`);
for (const [name, text] of files) {
  const path = join(folder, name);
  if (!values.check) writeFileSync(path, text);
  else if (!present.includes(name) || readFileSync(path, 'utf8').replaceAll('\r', '') !== text) {
    problems.push(`${path} is out of date. Run: npm run kay-vectors`);
  }
}
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
