import { createPublicKey } from 'node:crypto';
import { StrKey } from '@stellar/stellar-sdk/base';
import { seal } from '../../../src/receipt/envelope.js';
import { signingKeyFrom, verifyEvidence } from '../../../src/receipt/index.js';
import { trustedKeysFrom } from '../../../src/receipt/keys.js';
import { statementOf } from '../../../src/receipt/statement.js';
import { renderVerification } from '../../../src/receipt/text.js';
import { changeBytes } from '../bytes.js';
import { documentsLike } from '../samples.js';
import { fileChangerOf } from '../structure.js';

const KEY = signingKeyFrom(StrKey.encodeEd25519SecretSeed(Buffer.alloc(32, 7)));
const PUBLIC_KEY = createPublicKey(KEY.privateKey);
const ORIGIN = { repository: 'owner/token', commit: 'c'.repeat(40), run: 'https://example.com/1' };

const sampleOf = (data) => ({ data, text: JSON.stringify(data) });

function target(receiptsOf) {
  return () => {
    const [{ data: report }] = documentsLike('test/stored/1/report.json');
    const statement = statementOf(report, {
      signer: KEY.signer,
      time: new Date(0),
      origin: ORIGIN,
    });
    const receiptFor = receiptsOf(sampleOf(statement));
    const policy = {
      kind: 'wasm',
      sha256: report.subject.sha256,
      profile: `${report.profile.id}@${report.profile.version}`,
      profileDigest: report.profile.digest,
      corpusDigest: report.corpus_digest,
      failOn: 'safety',
    };
    return async (random, keep) => {
      const receipt = keep(receiptFor(random));
      const verification = await verifyEvidence(
        random.oneIn(2)
          ? { kind: 'signed', receipt, keys: [PUBLIC_KEY] }
          : { kind: 'unattributed', receipt, rerun: async () => report },
        { ...policy, provenance: random.pick([{}, { ...ORIGIN, backend: 'rpc', maxAgeMs: 1 }]) },
      );
      renderVerification(verification);
      const early = ['format', 'signature', 'signer', 'size'];
      return verification.accepted || !early.includes(verification.refusals[0].reason);
    };
  };
}

export const receipt = target((statement) => {
  const envelope = sampleOf(seal(Buffer.from(statement.text), KEY.privateKey));
  const change = fileChangerOf([envelope]);
  return (random) => change(envelope, random);
});

export const resignedReceipt = target((statement) => {
  const change = fileChangerOf([statement]);
  return (random) => Buffer.from(JSON.stringify(seal(change(statement, random), KEY.privateKey)));
});

export function keyFile(scratch) {
  const pem = PUBLIC_KEY.export({ type: 'spki', format: 'pem' });
  return async (random, keep) => {
    await trustedKeysFrom(scratch.write('key.pem', keep(changeBytes(pem, random))));
    return true;
  };
}
