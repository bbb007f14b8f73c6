import { generateKeyPairSync } from 'node:crypto';
import { truncateSync } from 'node:fs';
import { UsageError } from '../../src/index.js';
import { trustedKeysFrom } from '../../src/receipt/keys.js';
import { Project } from '../cli/project.js';

const [first, second] = [1, 2].map(() =>
  generateKeyPairSync('ed25519', {
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  }),
);
const secretLine = first.privateKey.split('\n')[1];
let project: Project;

beforeEach(() => {
  project = new Project();
});

afterEach(() => project.remove());

test('every key of a file, a pipe or a text is trusted', async () => {
  const both = `# old\n${first.publicKey}# new\n${second.publicKey}`;
  project.write('keys.pem', both);
  for (const given of [both, project.path('keys.pem')]) {
    const keys = await trustedKeysFrom(given);
    expect(keys.map((key) => key.export({ type: 'spki', format: 'pem' }))).toEqual([
      first.publicKey,
      second.publicKey,
    ]);
  }
  project.shell(
    'estamora run --wasm token.wasm --only decimals-is-readable --receipt r.json',
    second.privateKey,
  );
  const { stdout } = project.shell(
    'estamora verify r.json --wasm token.wasm --key <(cat keys.pem)',
  );
  expect(stdout).toContain('[filter]');
});

test.each([
  ['its base64 line', secretLine],
  ['its bytes in hex', Buffer.from(secretLine, 'base64').toString('hex')],
  ['a wrong label', first.privateKey.replaceAll('PRIVATE', 'PUBLIC')],
  ['a public key before it', second.publicKey + first.privateKey],
  ['a block that was cut short', second.publicKey + first.publicKey.slice(0, 50)],
])('a key given with %s is refused, and not echoed', async (_, text) => {
  project.write('key.pem', text);
  for (const given of [text, project.path('key.pem')]) {
    const error = await trustedKeysFrom(given).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).not.toMatch(/[\w+]{24}/);
  }
});

test('a huge file is refused by its size', async () => {
  project.write('huge.pem', first.publicKey);
  truncateSync(project.path('huge.pem'), 2 ** 31);
  await expect(trustedKeysFrom(project.path('huge.pem'))).rejects.toThrow('over 1 MiB');
});
