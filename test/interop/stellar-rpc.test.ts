import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { wasmOf } from '../../src/contract/wasm.js';
import { uploadFunction } from '../../src/ledger/host-function.js';
import {
  accountCreation,
  invocation,
  signedEnvelope,
  unsignedEnvelope,
} from '../../src/ledger/rpc/transaction.js';
import { keyOfSeed, keyNamed, sha256 } from '../../src/ledger/keys.js';
import { entriesOf, includedOf, sentOf, simulationOf } from '../../src/ledger/rpc/replies.js';
import { largestWasm } from '../rpc/largest-wasm.js';
import { on, startNode } from '../rpc/nodes.js';
import { TESTNET_LIMITS } from '../rpc/stand-in/settings.js';
import { EXAMPLE_TOKEN, run } from '../runner/runs.js';
import { interop } from './shared.js';

const { folder, describe } = interop('stellar-rpc');
const read = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
const recorded = (name: string) => read('local-network.json').find((item) => item.case === name);
const reply = (name: string) => recorded(name).response.result;

describe("a real node's replies", () => {
  test.each([
    ['unsigned, enforced', 'Auth', 'InvalidAction'],
    ['signed by the wrong actor', 'Auth', 'InvalidAction'],
    ['refused by a panic', 'WasmVm', 'InvalidAction'],
    ['absent function', 'WasmVm', 'MissingValue'],
    ['refused with a contract error', 'Contract', '#13'],
  ])('"%s" is a refusal', (name, type, code) => {
    expect(simulationOf(reply(name))).toMatchObject({ error: { type, code }, events: [] });
  });

  test('a malformed request is no refusal, though it arrives in the same field', () => {
    expect(() => simulationOf(reply('malformed transaction'))).toThrow('could not simulate');
  });

  test("a recording gives who was asked, and the contract's events without the diagnostics", () => {
    const { asked, events } = simulationOf(reply('transfer: record'));
    expect(asked.map(({ invocation }) => invocation.function.contract_fn.function_name)).toEqual([
      'transfer',
    ]);
    expect(events).toEqual(includedOf(reply('transfer: result')).events);
    expect(events).toHaveLength(1);
  });

  test.each([
    ['submitted unsigned: result', 'trapped'],
    ['submitted with too few instructions: result', 'resource_limit_exceeded'],
  ])('"%s" is a failed transaction', (name, code) => {
    expect(includedOf(reply(name))).toEqual({
      status: 'failed',
      code: expect.stringContaining(code),
    });
  });

  test.each([
    ['the same transaction twice', { status: 'queued' }],
    ['a second transaction from one source', { status: 'later' }],
    ['stale sequence number: send', { status: 'rejected', code: 'tx_bad_seq' }],
  ])('"%s" is understood', (name, sent) => {
    expect(sentOf(reply(name))).toEqual(sent);
  });

  test('an absent key is left out, and only contract entries have a lifetime', () => {
    const { request, response } = recorded('an instance, an account and an absent key');
    const entries = [...entriesOf(response.result, request.params.keys).values()];
    expect(entries.map(({ liveUntil }) => liveUntil)).toEqual([121195, undefined]);
  });
});

describe('the stand-in node', () => {
  /** The fields of a reply and their types. It reports no state changes, which nothing reads. */
  const shapeOf = (method: string, result: object) =>
    `${method} ${result.status ?? ''} ${Object.entries(result)
      .filter(([name]) => name !== 'stateChanges')
      .map(([name, value]) => `${name}:${Array.isArray(value) ? 'list' : typeof value}`)
      .sort()}`;

  test('gives only replies that the OpenRPC document allows, in shapes that a real node gave', async () => {
    const node = await startNode();
    const replies = [];
    node.interfere = ({ method, response, answer }) => {
      const body = answer();
      replies.push([method, body.result]);
      response.end(JSON.stringify(body));
      return true;
    };
    await run(EXAMPLE_TOKEN, { only: ['transfer-unsigned'], network: on(node) });

    const real = read('local-network.json').flatMap(({ request, response }) =>
      response.result ? shapeOf(request.method, response.result) : [],
    );
    const ajv = new Ajv({ strict: false });
    const { methods } = read('stellar-rpc.openrpc.json');
    // The document says number, where the recording has a string.
    methods.find(
      ({ name }) => name === 'sendTransaction',
    ).result.schema.properties.latestLedgerCloseTime = {};
    for (const [method, result] of replies) {
      ajv.validate(methods.find(({ name }) => name === method).result.schema, result);
      expect(ajv.errors).toBeNull();
      expect(real).toContain(shapeOf(method, result));
    }
    expect(new Set(replies.map(([method]) => method)).size).toBe(6);
  });

  test.each(['malformed transaction', 'malformed key'])(
    'turns away a %s as the real one did',
    async (name) => {
      const { request, response } = recorded(name);
      const { result, error } = (await startNode()).reply(request.method, request.params);
      expect([result, error?.code]).toEqual([response.result, response.error?.code]);
    },
  );

  test("refuses the largest wasm under quickstart's testnet limits as the real one did", async () => {
    const real = read('edge-cases/upload-over-budget.json').reply.result;
    const node = await startNode({ settings: TESTNET_LIMITS });
    const wasm = wasmOf('large', largestWasm());
    const operations = [invocation(uploadFunction(wasm), [])];
    const transaction = unsignedEnvelope({ operations }, keyNamed('new').account);
    const { result } = node.reply('simulateTransaction', { transaction });
    expect(shapeOf('', result)).toBe(shapeOf('', real));
    expect(simulationOf(result)).toEqual(simulationOf(real));
  });

  test('queues one transaction for each source, and does not find it while it is pending', async () => {
    const node = await startNode();
    const root = keyOfSeed(sha256(node.chain.passphrase));
    const next = BigInt(node.chain.account(root.account).seq_num) + 1n;
    const operations = [accountCreation(keyNamed('new').account, 1n)];
    const send = (sequence: bigint) =>
      node.reply('sendTransaction', {
        transaction: signedEnvelope({ operations }, root, sequence, node.chain.networkId).xdr,
      }).result;
    const { hash } = send(next);
    const statusOf = () => node.reply('getTransaction', { hash }).result.status;

    expect([send(next).status, send(next + 1n).status, statusOf()]).toEqual(
      [
        'the same transaction twice',
        'a second transaction from one source',
        'unknown transaction',
      ].map((name) => reply(name).status),
    );
    node.queue.closeLedger();
    expect(statusOf()).toBe('SUCCESS');
    expect(sentOf(send(next))).toEqual(sentOf(reply('stale sequence number: send')));
  });
});
