// One folder for each format version. Never regenerate these: users hold files just like them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMATS, PACKAGE_ROOT, parseReport, renderReport, verify } from '../../src/index.js';
import { reportDigest } from '../../src/report/digest.js';

const STORED = join(PACKAGE_ROOT, 'test/stored');

describe.each(readdirSync(STORED).filter((name) => /^\d+$/.test(name)))('format %s', (version) => {
  const path = (name: string) => join(STORED, version, name);

  test.each(['report.json', 'failing-report.json'])(
    '%s opens whole, and keeps its digest',
    async (name) => {
      const text = readFileSync(path(name), 'utf8');
      const report = await parseReport(text);
      expect(report).toEqual(JSON.parse(text));
      expect(reportDigest(report)).toBe(report.report_digest);
      for (const format of FORMATS) expect(renderReport(report, format)).toContain(report.status);
    },
  );

  test('the receipt is accepted, given the flags that its refusal prints', async () => {
    const { profile, corpus_digest: corpusDigest } = JSON.parse(
      readFileSync(path('report.json'), 'utf8'),
    );
    const options = {
      receipt: path('receipt.json'),
      wasm: path('contract.wasm'),
      keys: [path('public.pem')],
    };
    const { refusals } = await verify(options);
    expect(refusals.map(({ message }) => message).join()).toContain(
      `--profile-digest ${profile.digest}`,
    );

    const pinned = {
      profile: `${profile.id}@${profile.version}`,
      profileDigest: profile.digest,
      corpusDigest,
    };
    expect((await verify({ ...options, ...pinned })).accepted).toBe(true);
  });

  test("a token's receipt verifies by key, and by a rerun on the corpus that it was made with", async () => {
    const verification = await verify({
      receipt: path('token/receipt.json'),
      wasm: path('token/token.wasm'),
      keys: [path('token/public.pem')],
      corpus: path('token/corpus'),
      rerun: true,
    });
    expect(verification).toMatchObject({ accepted: true, isRerun: true });
  });
});
