// `npm run repro` compiles and runs such tests. These need no Rust.
import { repro } from '../../src/index.js';
import { ACCEPTED } from '../../src/model/claim.js';
import { rustTestOf } from '../../src/repro/test.js';
import { HOSTILE } from '../report/hostile.js';
import { EXAMPLE_TOKEN, REFERENCE_TOKEN } from '../runner/runs.js';
import { wasmPath } from '../safety/contracts.js';
import { project } from '../scenarios/project.js';

const bodyOf = (test: string) => test.slice(test.indexOf('#[test]'), test.indexOf('mod support'));

test("a test makes the vector's calls, and reads anew what the rule compares, waived or not", async () => {
  const only = 'transfer-moves-exact-amount';
  const config = project(
    `constructor_args: { fault: transfer_credits_short }\nwaivers: [{ vector: ${only}, reason: r }]`,
  );
  const lines = bodyOf(await repro({ wasm: REFERENCE_TOKEN, config, only })).split(/\n */);
  expect(lines.slice(-8, -3)).toEqual([
    'let balance_bob_before = chain.read(contract, "balance", &[bob]);',
    'let outcome = chain.call(contract, "transfer", &[alice, bob, val(250_i128)]);',
    'outcome.require();',
    'let balance_bob_after = chain.read(contract, "balance", &[bob]);',
    'assert_eq!(balance_bob_after - balance_bob_before, val(250_i128), "{}", "transfer-moves-amount");',
  ]);
});

test('a test leaves out the assets that its calls never name', async () => {
  const wasm = wasmPath('custody', 'WithdrawOpen');
  const body = bodyOf(await repro({ wasm, profile: 'safety', only: 'safety-settle' }));
  expect(body.match(/chain\.asset\(/g)).toHaveLength(1);
  expect(body).toContain('chain.call_signed_by(&[stranger], contract, "settle"');
});

test('a vector that passes has no test', () =>
  expect(repro({ wasm: EXAMPLE_TOKEN, only: 'transfer-unsigned' })).rejects.toThrow(
    'so there is no failure to reproduce',
  ));

test('foreign text stays within a string or a comment', () => {
  const text = `${HOSTILE} \\"); panic!(); /* é`;
  const clock = { sequence: 1, timestamp: 1 };
  const args = [{ kind: 'string', value: text }];
  const wasm = { name: text, bytes: Buffer.from('00', 'hex'), sha256: '' };
  const printed = rustTestOf({
    ...Object.fromEntries(['id', 'rule', 'requirement', 'seen'].map((key) => [key, text])),
    protocol: 22,
    deployer: 'G',
    names: new Map([['C', text]]),
    steps: [{ act: { kind: 'deploy', address: 'C', label: text, wasm, args }, clock }],
    last: { act: { kind: 'call', call: { contract: 'C', name: text, args } }, clock },
    clock,
    claim: ACCEPTED,
  });
  expect(printed).toMatch(/^[\n -~]*$/);
  const code = printed
    .slice(0, printed.indexOf('mod support'))
    .replace(/^\/\/( .*)?$|"(\\.|[^"\\\n])*"/gm, '');
  expect(code).not.toMatch(/["<`@\\]|panic!|\/\*/);
  expect(code.match(/;/g)).toHaveLength(6);
});
