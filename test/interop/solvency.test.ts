import { join } from 'node:path';
import { explore } from '../../src/index.js';
import { project, root } from '../scenarios/project.js';
import { interop } from './shared.js';

const { folder, describe } = interop('../cases/reported');

const CONFIG = `profile: checks
collaborators:
  usdc: { asset: USDC }
  eurc: { asset: EURC }
checks:
  - always: all(assets, t => all(actors, a => t.balance(a) <= initial(t.balance(a))))`;

describe('a stake that is paid out in another token', () => {
  test.each([
    ['stake-pays-other-token', ['invariant']],
    ['good-stake-pays-other-token', []],
  ])('%s breaks %j', async (name, rules) => {
    const { findings, doubt } = await explore({
      wasm: join(folder, `${name}.wasm`),
      config: project(CONFIG),
      calls: 1000,
      seed: 1,
      out: join(root, name),
    });
    expect([findings.map(({ rule }) => rule), doubt]).toEqual([rules, undefined]);
  });
});
