import { Keypair } from '@stellar/stellar-sdk/base';
import { UsageError } from '../../src/model/errors.js';
import { findingsOf } from '../../src/report/findings.js';
import { vectorsMatching } from './quirky-tokens.js';
import {
  EXAMPLE_TOKEN,
  idsWith,
  REFERENCE_TOKEN,
  run,
  runFault,
  TICKET_QUEUE,
  undecidedIn,
} from './runs.js';

const ISSUER = Keypair.fromRawEd25519Seed(Buffer.alloc(32, 7)).publicKey();
const ASSET = { kind: 'asset', asset: `USD:${ISSUER}` } as const;

describe('with no config', () => {
  test.each([
    { name: 'the example token', target: EXAMPLE_TOKEN, profile: 'sep-41', passes: 150 },
    { name: 'the reference token', target: REFERENCE_TOKEN, profile: 'sep-41', passes: 150 },
    { name: 'a Stellar asset', target: ASSET, profile: 'stellar-asset', passes: 150 },
    { name: 'the ticket queue', target: TICKET_QUEUE, profile: 'ticket-queue', passes: 8 },
  ])('$name conforms to $profile, with nothing undecided', async ({ target, profile, passes }) => {
    const result = await run(target, { profile });
    expect(findingsOf(result).filter(({ gates }) => gates)).toEqual([]);
    expect(undecidedIn(result)).toEqual([]);
    expect(result.status).toBe('CONFORMANT');
    expect(idsWith('passed', result).length).toBeGreaterThanOrEqual(passes);
  });

  test('the reference token without a fault does not even earn a warning', async () => {
    const result = await run(REFERENCE_TOKEN, { failOn: 'interop' });
    expect(findingsOf(result)).toEqual([]);
    expect(result.status).toBe('CONFORMANT');
  });

  test('a contract that is not a token fails SEP-41 on its interface alone', async () => {
    const result = await run(TICKET_QUEUE);
    expect(result.status).toBe('NON_CONFORMANT');
    const missing = result.interface.filter((check) => check.result === 'failed');
    expect(missing).toHaveLength(10);
    expect(missing.map(({ method }) => method)).toContain('transfer');
    expect(idsWith('failed', result)).toEqual([]);
    expect(idsWith('passed', result).filter((id) => !id.startsWith('safety-'))).toEqual([]);
  });
});

describe('only', () => {
  test('runs the named vectors alone, and records the filter', async () => {
    const only = ['burn-unsigned', 'burn-whole-balance'];
    const progress: string[] = [];
    const result = await runFault('transfer_no_auth', {
      only,
      onProgress: (done, total) => progress.push(`${done}/${total}`),
    });
    expect(result).toMatchObject({ status: 'CONFORMANT', only });
    expect(result.vectors.map(({ id }) => id)).toEqual(only);
    expect(progress).toEqual(['0/2', '1/2', '2/2']);
  });

  test('refuses an id that the profile does not have', async () => {
    const running = run(EXAMPLE_TOKEN, { only: ['burn-unsigned', 'burn-backwards'] });
    await expect(running).rejects.toThrow(UsageError);
    await expect(running).rejects.toThrow('sep-41@1.0 has no vector burn-backwards.');
  });
});

describe('failOn', () => {
  test.each([
    [undefined, 'NON_CONFORMANT'],
    ['spec', 'CONFORMANT'],
    ['safety', 'NON_CONFORMANT'],
    ['interop', 'NON_CONFORMANT'],
  ] as const)('at %s, a failed safety vector leaves the run %s', async (failOn, status) => {
    const result = await runFault('burn_no_auth', { only: ['burn-unsigned'], failOn });
    expect(result).toMatchObject({ status, fail_on: failOn ?? 'safety' });
    expect(idsWith('failed', result)).toEqual(['burn-unsigned']);
  });
});

describe('a waiver', () => {
  const waiving = (target: string) => ({ config: `waivers: [{ ${target}, reason: Known. }]\n` });
  const only = vectorsMatching(/^burn-/);

  test('of a rule excuses it in every vector', async () => {
    const result = await runFault('burn_keeps_supply', {
      ...waiving('rule: supply-matches-balances'),
      only,
    });
    const checks = result.vectors
      .flatMap((vector) => vector.checks)
      .filter(({ rule }) => rule === 'supply-matches-balances');
    const waived = checks.filter((check) => check.result === 'waived');
    expect(checks.filter((check) => check.result === 'failed')).toEqual([]);
    expect(waived.length).toBeGreaterThan(1);
    expect(result.waivers).toEqual([
      { rule: 'supply-matches-balances', reason: 'Known.', matched: waived.length },
    ]);
  });

  test('of every rule that a finding names makes the run conform', async () => {
    const waivers = findingsOf(await runFault('burn_no_event', { only }))
      .flatMap(({ rule, also_failing }) => [rule, ...also_failing])
      .map((rule) => ({ rule, reason: 'Known.' }));
    const result = await runFault('burn_no_event', {
      config: `waivers: ${JSON.stringify(waivers)}\n`,
    });
    expect(result).toMatchObject({ status: 'CONFORMANT', warnings: [] });
    expect(idsWith('waived', result)).toContain('burn-emits-its-event');
  });

  test('of a vector excuses that vector and no other', async () => {
    const result = await runFault('burn_no_auth', {
      ...waiving('vector: burn-unsigned'),
      only: ['burn-unsigned', 'burn-signed-by-admin'],
    });
    expect(result.status).toBe('NON_CONFORMANT');
    expect(idsWith('waived', result)).toEqual(['burn-unsigned']);
    expect(idsWith('failed', result)).toContain('burn-signed-by-admin');
    expect(result.vectors.find(({ id }) => id === 'burn-unsigned')?.reason).toBe('Known.');
  });

  test('that matches nothing is warned about', async () => {
    const options = { ...waiving('vector: serve-by-stranger'), profile: 'ticket-queue' };
    expect(await run(TICKET_QUEUE, options)).toMatchObject({
      status: 'CONFORMANT',
      waivers: [{ matched: 0 }],
      warnings: [expect.stringContaining('The waiver of serve-by-stranger matches nothing')],
    });
  });

  test('of a vector that a filter leaves out is not warned about', async () => {
    const options = { ...waiving('vector: burn-unsigned'), only: ['burn-zero'] };
    expect((await runFault('burn_no_auth', options)).warnings).toEqual([]);
  });
});
