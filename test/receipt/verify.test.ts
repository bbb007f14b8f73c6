import { generateKeyPairSync } from 'node:crypto';
import { Keypair } from '@stellar/stellar-sdk';
import fc from 'fast-check';
import { UsageError } from '../../src/model/errors.js';
import type { Run } from '../../src/model/result.js';
import { seal, type Envelope } from '../../src/receipt/envelope.js';
import { MAX_RECEIPT_BYTES } from '../../src/receipt/files.js';
import {
  issueReceipt,
  signingKeyFrom,
  trustedKeyFrom,
  verifyEvidence,
} from '../../src/receipt/index.js';
import type { Policy } from '../../src/receipt/policy.js';
import { statementOf } from '../../src/receipt/statement.js';
import { completedReport } from '../../src/report/index.js';
import { digest, runOf, vector } from '../report/runs.js';

const pair = Keypair.random();
const key = signingKeyFrom(pair.secret());
const trusted = [trustedKeyFrom(pair.publicKey())];

const POLICY: Policy = {
  sha256: 'a'.repeat(64),
  profile: 'sep-41@1.0',
  profileDigest: digest('b'),
  corpusDigest: digest('c'),
  failOn: 'safety',
  allowWaivers: false,
  allowStandIns: false,
  provenance: {},
};

const WAIVED = { waivers: [{ rule: 'moves', reason: 'A fee.', matched: 2 }] };
const STOOD_IN = { setup: { rung: 6, steps: [], stand_ins: ['registry'] } };

function receiptOf(fields: Partial<Run> = {}, signingKey = key): Envelope {
  return issueReceipt(completedReport(runOf([vector('a', [])], fields)), signingKey);
}

function statementIn({ payload }: Envelope) {
  return JSON.parse(Buffer.from(payload, 'base64').toString());
}

async function reasons(receipt: unknown, policy: Partial<Policy> = {}, keys = trusted) {
  const bytes = Buffer.isBuffer(receipt) ? receipt : Buffer.from(JSON.stringify(receipt));
  const verification = await verifyEvidence(
    { kind: 'signed', receipt: bytes, keys },
    { ...POLICY, ...policy },
  );
  return verification.accepted ? [] : verification.refusals.map(({ reason }) => reason);
}

describe('a field that this version does not know', () => {
  function resigned(change) {
    const statement = statementIn(receiptOf());
    change(statement);
    return seal(Buffer.from(JSON.stringify(statement)), key.privateKey);
  }

  test('is ignored in the statement and its subject, as in-toto requires', async () => {
    const receipt = resigned((statement) => {
      const { digest } = statement.subject[0];
      statement.subject = [{ uri: 'pkg:generic/token', digest: { ...digest, sha512: 'ab' } }];
      statement['https://example.org/note'] = true;
    });
    expect(await reasons(receipt)).toEqual([]);
  });

  test('is refused in the predicate, where it may weaken the verdict', async () => {
    const receipt = resigned(({ predicate }) => (predicate.skipped = ['a']));
    expect(await reasons(receipt)).toEqual(['format']);
  });
});

describe('policy', () => {
  test('a passing run that a named key signed is accepted', async () => {
    const other = trustedKeyFrom(Keypair.random().publicKey());
    expect(await reasons(receiptOf(), {}, [other, ...trusted])).toEqual([]);
  });

  test.each<[string, Partial<Run>]>([
    ['wasm', { subject: { kind: 'wasm', name: 'token.wasm', sha256: 'f'.repeat(64) } }],
    ['wasm', { subject: { kind: 'asset', name: 'USD:G', sha256: POLICY.sha256 } }],
    ['status', { status: 'NON_CONFORMANT' }],
    ['status', { status: 'INCONCLUSIVE' }],
    ['filter', { only: ['a'] }],
    ['profile', { profile: { id: 'sep-41', version: '0.9', digest: digest('b') } }],
    ['profile-digest', { profile: { id: 'sep-41', version: '1.0', digest: digest('f') } }],
    ['corpus-digest', { corpus_digest: digest('f') }],
    ['fail-on', { fail_on: 'spec' }],
    ['waivers', WAIVED],
    ['stand-ins', STOOD_IN],
  ])('refuses on %s alone (%#)', async (reason, fields) => {
    expect(await reasons(receiptOf(fields))).toEqual([reason]);
  });

  test('a stricter run is accepted', async () => {
    expect(await reasons(receiptOf({ fail_on: 'interop' }))).toEqual([]);
  });

  test('waivers and stand-ins are each allowed on their own', async () => {
    const receipt = receiptOf({ ...WAIVED, ...STOOD_IN });
    expect(await reasons(receipt, { allowWaivers: true })).toEqual(['stand-ins']);
    expect(await reasons(receipt, { allowStandIns: true })).toEqual(['waivers']);
  });
});

describe('provenance', () => {
  const origin = { repository: 'acme/token', commit: 'ab'.repeat(20), run: 'a run' };
  const issued = (time: number, fields: Partial<Run> = {}) => {
    const report = completedReport(runOf([vector('a', [])], fields));
    const statement = statementOf(report, { signer: key.signer, time: new Date(time), origin });
    return seal(Buffer.from(JSON.stringify(statement)), key.privateKey);
  };
  const HOUR = 3_600_000;
  const ALL = {
    repository: 'Acme/Token',
    commit: origin.commit,
    backend: 'embedded',
    maxAgeMs: HOUR,
  };

  test.each([
    [[], {}],
    [['repository'], { repository: 'acme/token-fork' }],
    [['commit'], { commit: 'abab' }],
    [['backend'], { backend: 'rpc' }],
    [['age'], { maxAgeMs: 1000 }],
  ])('refuses on %j', async (expected, changed) => {
    const provenance = { ...ALL, ...changed };
    expect(await reasons(issued(Date.now() - HOUR / 2), { provenance })).toEqual(expected);
  });

  test('a receipt from the future is not a recent one', async () => {
    expect(await reasons(issued(Date.now() + HOUR), { provenance: ALL })).toEqual(['age']);
  });

  test('a receipt made outside Actions meets no condition on its origin', async () => {
    expect(await reasons(receiptOf(), { provenance: ALL })).toEqual(['repository', 'commit']);
  });

  test('a node that decided nothing does not meet a demand for the rpc backend', async () => {
    const receipt = issued(Date.now(), { backend: 'rpc' });
    expect(await reasons(receipt, { provenance: { backend: 'rpc' } })).toEqual(['backend']);
  });
});

describe('envelope', () => {
  test('the key that a receipt carries is not trusted', async () => {
    expect(await reasons(receiptOf({}, signingKeyFrom(Keypair.random().secret())))).toEqual([
      'signer',
    ]);
  });

  test('with no key, the receipt says that it is unattributed', async () => {
    const receipt = receiptOf({}, signingKeyFrom(''));
    expect(statementIn(receipt).predicate.signer.attribution).toBe('unattributed');
    expect(await reasons(receipt)).toEqual(['signer']);
  });

  test('an altered payload and a missing signature are refused', async () => {
    const failing = receiptOf({ status: 'NON_CONFORMANT' });
    expect(await reasons({ ...failing, payload: receiptOf().payload })).toEqual(['signature']);
    expect(await reasons({ ...receiptOf(), signatures: [] })).toEqual(['signature']);
  });

  test('no change to one character of the payload or the signature is accepted', async () => {
    const receipt = receiptOf();
    const sig = receipt.signatures[0]?.sig ?? '';
    const change = (text: string, at: number, to: string) => {
      const index = at % text.length;
      fc.pre(text[index] !== to);
      return text.slice(0, index) + to + text.slice(index + 1);
    };
    const property = fc.asyncProperty(fc.nat(), fc.constantFrom(...'AQgw09=! '), async (at, to) => {
      expect(await reasons({ ...receipt, payload: change(receipt.payload, at, to) })).not.toEqual(
        [],
      );
      expect(await reasons({ ...receipt, signatures: [{ sig: change(sig, at, to) }] })).not.toEqual(
        [],
      );
    });
    await fc.assert(property, { seed: 41, numRuns: 500 });
  });

  test.each([
    ['no JSON', Buffer.from('{')],
    ['null', null],
    ['another payload type', { ...receiptOf(), payloadType: 'text/plain' }],
    ['a signed statement of another kind', seal(Buffer.from('{"predicate":{}}'), key.privateKey)],
  ])('%s is refused for its format', async (_, receipt) => {
    expect(await reasons(receipt)).toEqual(['format']);
  });

  test('a receipt past 64 MiB is refused, however good', async () => {
    const padded = Buffer.alloc(MAX_RECEIPT_BYTES + 1, ' ');
    padded.write(JSON.stringify(receiptOf()));
    expect(await reasons(padded)).toEqual(['size']);
  });

  test('the statement counts the vectors that each backend decided', () => {
    const vectors = [
      vector('a', []),
      vector('b', [], { backend: 'rpc' }),
      vector('c', [], { backend: 'rpc', verdict: 'failed' }),
      vector('d', [], { verdict: 'undecided' }),
    ];
    const { predicate } = statementIn(receiptOf({ vectors }));
    expect(predicate.decided_by).toEqual({ embedded: 1, rpc: 2 });
  });
});

describe('keys', () => {
  test("a seed's address is the one that Stellar derives", () => {
    expect(key.signer).toEqual({ attribution: 'attributed', public_key: pair.publicKey() });
  });

  test('a PEM pair signs and verifies', async () => {
    const { privateKey, publicKey } = generateKeyPairSync('ed25519', {
      privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
      publicKeyEncoding: { type: 'spki', format: 'pem' },
    });
    const receipt = receiptOf({}, signingKeyFrom(privateKey));
    expect(await reasons(receipt, {}, [trustedKeyFrom(publicKey)])).toEqual([]);
  });

  test('a key of another algorithm is refused', () => {
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    const pem = privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
    expect(() => signingKeyFrom(pem)).toThrow(UsageError);
  });

  test.each([signingKeyFrom, trustedKeyFrom])('%p refuses a bad seed without an echo', (parse) => {
    const mistyped = pair.secret().slice(0, -1);
    expect(() => parse(mistyped)).toThrow(UsageError);
    expect(() => parse(mistyped)).not.toThrow(mistyped);
  });
});
