import { wasCheckedAhead } from '../../src/corpus/checked-ahead.js';
import { loadConfig } from '../../src/corpus/config.js';
import { loadCorpus } from '../../src/corpus/corpus.js';
import { PACKAGE_ROOT, validate } from '../../src/index.js';
import { project } from '../scenarios/project.js';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

function isSkipped(config?: string): boolean {
  let answer = false;
  loadCorpus({
    config: config === undefined ? undefined : loadConfig(config),
    isChecked: (root, contents) => (answer = wasCheckedAhead(root, contents)),
  });
  return answer;
}

test("the build's check stands for the built-in corpus, and for nothing added to it", () => {
  const file = join(PACKAGE_ROOT, 'vectors/sep-41/approve/approve-sets-allowance.yaml');
  const text = readFileSync(file, 'utf8')
    .replace(/^id: .*/m, 'id: ours')
    .replace('method: approve', 'method: aprove');
  const config = project('vectors: ours', { 'ours/ours.yaml': text });
  expect([isSkipped(), isSkipped(config)]).toEqual([true, false]);
  expect(() => validate({ config })).toThrow('Did you mean "approve"?');
});
