import { copyFileSync } from 'node:fs';
import { predicateOf } from '../../src/index.js';
import { renderSummary } from '../../src/report/summary.js';
import { Project } from '../cli/project.js';
import { shapePath } from './quirky-tokens.js';

const project = new Project();
afterAll(() => project.remove());

for (const shape of ['plain', 'getters'])
  copyFileSync(shapePath(shape), project.path(`${shape}.wasm`));

describe('a run on a token with no initializer', () => {
  const VECTOR = 'initialize-again-changes-nothing';
  const CAUSE = 'set-up found no initialize function';
  const facts = {
    wasm_protocol: 26,
    not_judged: {
      vectors: [{ verdict: 'not_applicable', cause: CAUSE, ids: [VECTOR] }],
      functions: expect.arrayContaining(['upgrade']),
    },
  };
  const report = () => JSON.parse(project.read('report.json'));
  let stdout: string;

  beforeAll(() => {
    ({ stdout } = project.shell(
      `estamora run --wasm plain.wasm --only ${VECTOR} --only burn-unsigned --report report.json --receipt receipt.json`,
    ));
  });

  test('says under the verdict what it did not judge', () => {
    expect(stdout).toMatch(
      new RegExp(`\\nCONFORMANT.*\\nNot judged:\\n  1 vector not applicable: ${CAUSE}\\n.*upgrade`),
    );
  });

  test("has that and the wasm's protocol in its report, which leaves out a judged function", () => {
    expect(report()).toMatchObject(facts);
    expect(report().not_judged.functions).not.toContain('burn');
  });

  test('has both in its receipt', () => {
    expect(predicateOf(JSON.parse(project.read('receipt.json')))).toMatchObject(facts);
  });

  test('has both in its summary', () => {
    const summary = renderSummary([{ report: report() }]);
    expect(summary).toMatch(new RegExp(`Not judged:[^]*${CAUSE}[^]*upgrade`));
    expect(summary).toMatch(/protocol 26/);
  });
});

describe('a token that has only getters', () => {
  test('leaves explore inconclusive', () => {
    expect(project.shell('estamora explore --wasm getters.wasm --calls 50')).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('0 findings in 0 calls'),
    });
  });

  test('fails beside a correct one in a glob, and one last line says so', () => {
    const { status, stdout } = project.shell(
      "estamora run --wasm '{getters,plain}.wasm' --only burn-unsigned",
    );
    expect(status).toBe(1);
    expect(stdout.match(/^(NON_)?CONFORMANT/gm)).toEqual(['NON_CONFORMANT', 'CONFORMANT']);
    expect(stdout).toMatch(/\n2 contracts: NON_CONFORMANT\n$/);
  });
});
