import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { explore, PACKAGE_ROOT, run } from '../../src/index.js';
import { setUpFor } from '../../src/library/search-setup.js';
import { exploreEach, spaceOf, Walker } from '../../src/scenarios/explore/index.js';
import { Project } from '../cli/project.js';
import { IS_THOROUGH, sampled } from '../thorough.js';

const wasm = join(PACKAGE_ROOT, 'test/contracts/quirky-tokens/deep.wasm');

let project: Project;

beforeEach(() => {
  project = new Project();
});

afterEach(() => {
  project.remove();
});

function withFault(fault: string, more = '') {
  project.write(`${fault}.yaml`, `constructor_args: { fault: ${fault} }\n${more}`);
  return { wasm, config: project.path(`${fault}.yaml`) };
}

async function firstFinding(fault: string, extension: string) {
  const stop = new AbortController();
  const { calls, findings } = await explore({
    ...withFault(fault),
    seed: 1,
    calls: 20_000,
    workers: 1,
    out: project.path('found'),
    signal: stop.signal,
    onFinding: ({ file }) => file!.endsWith(extension) && stop.abort(),
  });
  return { calls, finding: findings.find(({ file }) => file!.endsWith(extension))! };
}

test.each(
  sampled(4, [
    ['Constant', /transfer(_from)?\(.*56787456039785691442\)/],
    ['Sequence', /ready\(\).*steady\(\).*go\(\).*transfer\(/],
    ['Range', /transfer\(\w+, \w+, 70\d{6}\)/],
    ['Counter', /((transfer(_from)?|pay)\(.*?){41}/],
  ] as const),
)('a fault behind a %s becomes a vector that fails on it alone', async (fault, story) => {
  const { finding } = await firstFinding(fault, '.yaml');
  expect(finding.calls.join(' ')).toMatch(story);
  const statusOf = async (name: string) =>
    (await run({ ...withFault(name, 'vectors: found'), only: [finding.vector] })).report.status;
  expect(await statusOf(fault)).toBe('NON_CONFORMANT');
  expect(await statusOf('None')).toBe('CONFORMANT');
});

test.each(
  sampled(4, [
    ['Backdoor', 'redeem'],
    ['PaidTwice', 'collect'],
    ['Revived', 'reclaim'],
    ['Password', 'enter'],
  ]),
)(
  "%s, in a function of no standard, is the safety profile's finding until it is waived",
  async (fault, name) => {
    const { calls, finding } = await firstFinding(fault, '.txt');
    expect(finding).toMatchObject({ vector: `explored-safety-${name}-stranger-cannot-mint` });
    expect(readFileSync(finding.file!, 'utf8')).toContain(`${name}(`);
    if (!IS_THOROUGH) return;
    const waived = withFault(fault, `waivers: [{ vector: safety-${name}, reason: Known. }]`);
    const { findings } = await explore({ ...waived, seed: 1, calls });
    expect(findings.map(({ vector }) => vector)).not.toContain(finding.vector);
  },
);

test('a token that is paused and handed over is not blamed, and each function has its share of blocks', async () => {
  const calls = IS_THOROUGH ? 20_000 : 900;
  const result = await explore({ ...withFault('None'), seed: 3, calls });
  expect(result).toMatchObject({ calls, findings: [], warnings: [] });
  const shareOf = (name: string) => {
    const { ran, blocks } = result.coverage.find((row) => row.function === name)!;
    return ran / blocks;
  };
  expect(result.coverage).toHaveLength(24);
  for (const name of ['pause', 'set_admin', 'transfer']) expect(shareOf(name)).toBeGreaterThan(0.5);
  // Without its fault, it never gets as far as minting.
  expect(shareOf('redeem')).toBeLessThan(shareOf('mint'));
});

test("a search goes on from its corpus, and passes over a file that is not one of the corpus's", async () => {
  const searchCorpus = project.path('corpus');
  const search = (calls: number) =>
    explore({ wasm: project.path('token.wasm'), seed: 1, calls, searchCorpus });
  const ran = ({ coverage }) => coverage.reduce((sum, row) => sum + row.ran, 0);
  const first = await search(150);
  expect(first.sequences).toEqual({ stored: 0, added: readdirSync(searchCorpus).length });

  const [file] = readdirSync(searchCorpus);
  project.write(
    `corpus/${file}`,
    `\uFEFF${project.read(`corpus/${file}`).replaceAll('\n', '\r\n')}`,
  );
  project.write('corpus/sequence-cut.json', '{"format_version":1');
  const second = await search(1);
  expect(second).toMatchObject({ calls: 1, sequences: { stored: first.sequences!.added } });
  expect(second.warnings).toEqual([expect.stringContaining('sequence-cut.json was left out')]);
  expect(ran(second)).toBeGreaterThanOrEqual(ran(first));
});

test('a search is the same whichever hands take its tasks, and however late they answer', async () => {
  const { found } = await setUpFor(withFault('Sequence'));
  const policy = { failOn: 'safety', waivers: [] } as const;
  let lent = 0;
  const handOf = async (delay: number) => {
    const walker = new Walker(await spaceOf(found[0], 0, policy));
    const perform = async (task) => {
      lent += 1;
      await setTimeout(delay);
      return structuredClone(await walker.perform(structuredClone(task)));
    };
    return { isReady: async () => true, depth: 1, perform };
  };
  const searchWith = async (hands) => {
    const { calls, coverage, discoveries } = await exploreEach(found, {
      ...policy,
      seed: 1,
      calls: 600,
      hands,
    });
    return { calls, coverage, vectors: discoveries.map(({ vector }) => vector) };
  };
  expect(await searchWith([await handOf(0), await handOf(40), await handOf(200)])).toEqual(
    await searchWith([]),
  );
  expect(lent).toBeGreaterThan(3);
});
