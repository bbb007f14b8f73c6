import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodingOfVector, loadKayCorpus, runExtractor } from '../../src/kay/index.js';
import { blamed, python } from '../kay/vectors.js';
import { interop } from './shared.js';

const { folder, describe } = interop('kay');
const { describe: withPython, correct, faulty } = python();

describe('the published KAY vectors', () => {
  test('are valid unchanged, with their manifest or without', () => {
    const whole = loadKayCorpus(folder);
    const valid = { vectorCount: 3, diagnostics: [], digest: whole.digest };
    expect(whole).toMatchObject(valid);
    expect(loadKayCorpus(join(folder, 'validation_vectors'))).toMatchObject(valid);
  });

  test('have their published lengths and roots', () => {
    const manifest = readFileSync(join(folder, 'schemas/ssz_v1_conformance_manifest.json'), 'utf8');
    const targets = JSON.parse(manifest).vector_targets;
    expect(targets).toHaveLength(3);
    for (const { vector_id, serialized_length, expected_root_hash } of targets) {
      const file = join(folder, 'validation_vectors', `${vector_id}.json`);
      expect(encodingOfVector(file)).toEqual({
        length: serialized_length,
        root: expected_root_hash,
      });
    }
  });

  withPython('with an extractor', () => {
    const run = (command) => runExtractor(loadKayCorpus(folder).vectors, { command });

    test('pass a correct one', async () => {
      expect((await run(correct)).map(({ verdict }) => verdict)).toEqual([
        'passed',
        'passed',
        'passed',
      ]);
    });

    test.each(['minimality', 'determinism', 'ordering'])(
      'catch one that breaks %s',
      async (fault) => {
        expect(blamed(await run(faulty(fault)))).toEqual([fault]);
      },
    );
  });
});
