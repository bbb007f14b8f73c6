import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { Keypair } from '@stellar/stellar-sdk';
import { BOT, TOKEN, type Reply } from './github.js';
import { Job } from './job.js';

const HEAD = 'a'.repeat(40);
const BASE = 'b'.repeat(40);
const SHORT = { 'github-token': TOKEN, only: 'transfer-moves-exact-amount' };
const FAILING = { ...SHORT, wasm: 'bad.wasm', config: 'bad.yaml' };
const FAULT = 'constructor_args: { fault: transfer_credits_short }\n';
const NO_FAULT = 'constructor_args: {}\n';

let job: Job;

beforeEach(async () => {
  job = new Job();
  await job.github.start();
});

afterEach(() => {
  job.remove();
});

function services() {
  return { ACTIONS_RUNTIME_TOKEN: job.github.runtimeToken };
}

function pullRequest(base = 'main') {
  const pull_request = { number: 12, head: { sha: HEAD }, base: { ref: base, sha: BASE } };
  job.write('event.json', JSON.stringify({ pull_request }));
  return {
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: job.path('event.json'),
    GITHUB_REF: 'refs/pull/12/merge',
  };
}

function push(sha = BASE) {
  return {
    ...services(),
    GITHUB_EVENT_NAME: 'push',
    GITHUB_REF: 'refs/heads/main',
    GITHUB_SHA: sha,
  };
}

/** Gives the standard output of a command on an uploaded archive. */
function unpack({ parts }: { parts: Buffer[] }, command: string, flag: string, ...rest: string[]) {
  writeFileSync(job.path('archive'), Buffer.concat(parts));
  return execFileSync(command, [flag, job.path('archive'), ...rest], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

function writeBadVectors(count: number) {
  job.copyFromPackage(['profiles', 'vectors'], 'corpus');
  for (let n = 0; n < count; n++)
    job.write(`corpus/vectors/common/bad-${n}.yaml`, 'id: 1\nid: 2\n');
}

describe('the check run', () => {
  test("is on the pull request's head, with the finding on the Rust function", async () => {
    job.write('Cargo.toml', '[package]\nname = "bad"\n');
    job.write('src/lib.rs', '#[contractimpl]\nimpl Token {\n    pub fn transfer(e: Env) {}\n}\n');
    const run = await job.step(FAILING, pullRequest());
    expect(run.status).toBe(1);
    expect(job.github.checks).toMatchObject([
      {
        head_sha: HEAD,
        conclusion: 'failure',
        output: { title: 'NON_CONFORMANT', summary: run.summary },
      },
    ]);
    expect(job.github.checks[0].output.annotations).toContainEqual(
      expect.objectContaining({
        path: 'src/lib.rs',
        start_line: 3,
        annotation_level: 'failure',
        message: expect.stringContaining('expected'),
      }),
    );
    expect(run.stdout).not.toMatch(/^::error/m);
    expect(job.github.comments).toEqual([]);
  });

  test('leaves a finding with no place to a workflow command', async () => {
    const run = await job.step(FAILING);
    expect(job.github.checks).toMatchObject([
      { head_sha: 'f'.repeat(40), output: { annotations: [] } },
    ]);
    expect(run.stdout).toMatch(/^::error title=FAIL .*expected/m);
  });

  test('takes its annotations in batches of 50, and falls back if a later one is refused', async () => {
    writeBadVectors(120);
    const inputs = { 'github-token': TOKEN, corpus: 'corpus' };
    expect((await job.step(inputs)).status).toBe(3);
    const batches = job.github.requests.map(
      ({ body }) => JSON.parse(body).output.annotations.length,
    );
    expect(batches).toEqual([50, 50, 20]);
    expect(new Set(job.github.checks[0].output.annotations.map(({ path }) => path)).size).toBe(120);

    job.github.fault = (route) => (route.startsWith('PATCH') ? { status: 500 } : undefined);
    const run = await job.step(inputs);
    expect(run.status).toBe(3);
    expect(job.github.checks[1].conclusion).toBe('failure');
    expect(run.stdout.match(/^::error/gm)).toHaveLength(10);
    expect(run.stdout).toContain('::error::9 of 120 errors are shown');
  });

  test('and the comment stay within their limits, and say that they were cut', async () => {
    job.write('estamora.yaml', `${'é'.repeat(500)}: 1\n`.repeat(200));
    await job.step({ 'github-token': TOKEN, comment: 'true' }, pullRequest());
    expect(job.github.checks[0].output.summary).toContain('(cut: see the log)');
    expect(job.github.comments[0].body).toContain('(cut: see the log)');
  });
});

test("the comment is updated in place, past the first page, and is never another's", async () => {
  const { github } = job;
  const inputs = { ...FAILING, comment: 'true' };
  await job.step(inputs, pullRequest());
  const { body } = github.comments.pop()!;
  expect(body).toContain('NON_CONFORMANT');

  github.addComment('mallory', body);
  github.addComment('other-app[bot]', body);
  github.addComment(BOT, `Quoting:\n${body}`);
  for (let n = 0; n < 120; n++) github.addComment('alice', 'Looks good.');
  const others = structuredClone(github.comments);
  github.addComment(BOT, body);
  job.write('bad.yaml', NO_FAULT);
  expect((await job.step(inputs, pullRequest())).status).toBe(0);
  expect(github.comments.slice(0, -1)).toEqual(others);
  expect(github.comments.at(-1)!.body).toContain('Estamora: CONFORMANT');
  expect(github.checks.map(({ conclusion }) => conclusion)).toEqual(['failure', 'success']);
  expect(github.checks[1].name).toBe(github.checks[0].name);
});

test('another contract, job or label has a comment and a check run of its own', async () => {
  const inputs = { 'github-token': TOKEN, comment: 'true', wasm: 'absent.wasm' };
  await job.step(inputs, pullRequest());
  await job.step({ ...inputs, wasm: 'other/absent.wasm' }, pullRequest());
  await job.step({ ...inputs, label: 'macos' }, pullRequest());
  await job.step(inputs, { ...pullRequest(), GITHUB_JOB: 'second' });
  expect(job.github.comments).toHaveLength(4);
  expect(new Set(job.github.checks.map(({ name }) => name)).size).toBe(4);
});

describe.each<[string, Reply]>([
  ['403', { status: 403, body: { message: 'Resource not accessible by integration' } }],
  ['422', { status: 422, body: { message: 'Validation Failed\n::error::forged' } }],
  [
    'a rate limit',
    {
      status: 429,
      body: { message: 'API rate limit exceeded' },
      headers: { 'retry-after': '3600', 'x-ratelimit-remaining': '0' },
    },
  ],
  ['500', { status: 500, body: { message: 'Server Error' } }],
])('after %s', (_, reply) => {
  test.each([
    ['CONFORMANT', 0, NO_FAULT],
    ['NON_CONFORMANT', 1, FAULT],
  ])('%s stands', async (status, code, config) => {
    job.write('bad.yaml', config);
    job.github.fault = (route) =>
      route === 'POST /graphql' || route.startsWith('GET') ? undefined : reply;
    // The toolkit's clients sleep for half a minute between their retries of a 429 or a 500.
    const env = { ...pullRequest(), ...(reply.status < 429 && services()) };
    const run = await job.step({ ...FAILING, comment: 'true' }, env);
    expect(run).toMatchObject({ status: code, outputs: { status, 'exit-code': `${code}` } });
    expect(run.summary).toContain(`Estamora: ${status}`);
    expect(job.github.requests.map(({ route }) => route)).toContain(
      'POST /repos/acme/token/check-runs',
    );
    expect(/^::error title=FAIL /m.test(run.stdout)).toBe(code === 1);
    expect(run.stdout).toMatch(/^::warning title=The comment was not written::/m);
    expect(run.stdout).not.toMatch(/^::error::forged/m);
    expect(run.outputs['artifact-name']).toBeUndefined();
  });
});

test('a glob gives each contract its files, in one artifact, and the worst status', async () => {
  job.write('out/broken.wasm', 'not wasm');
  copyFileSync(job.path('token.wasm'), job.path('out/a.wasm'));
  const run = await job.step({ ...SHORT, wasm: 'token.wasm\n\n  out/*.wasm\n' }, services());
  expect(run).toMatchObject({ status: 4, outputs: { status: 'EXECUTION_ERROR' } });
  expect(run.stdout).toMatch(/^::error title=broken%3A EXECUTION_ERROR::/m);
  expect(run.stdout.match(/^::notice title=Corpus digest/gm)).toHaveLength(1);

  const [artifact] = job.github.artifacts;
  expect(artifact).toMatchObject({ name: run.outputs['artifact-name'], finalized: true });
  expect(unpack(artifact, 'unzip', '-Z1').trim().split('\n').sort()).toEqual([
    'junit.xml',
    'predicate.a.json',
    'predicate.token.json',
    'receipt.a.json',
    'receipt.token.json',
    'report.a.json',
    'report.broken.json',
    'report.sarif',
    'report.token.json',
  ]);
  const read = (output: string) =>
    run.outputs[output].split('\n').map((path) => JSON.parse(readFileSync(path, 'utf8')));
  const statements = read('receipt').map(({ payload }) =>
    JSON.parse(Buffer.from(payload, 'base64').toString()),
  );
  expect(read('report')).toHaveLength(3);
  expect(read('predicate')).toEqual(statements.map(({ predicate }) => predicate));
  expect(run.outputs['predicate-type']).toBe(statements[0].predicateType);
});

test("a pull request is compared with its base's report, and a bad cache loses only that", async () => {
  const { github } = job;
  job.write('bad.yaml', NO_FAULT);
  await job.step(FAILING, push());
  job.write('bad.yaml', FAULT);
  // A later commit of the branch, which this pull request is not based on.
  await job.step(FAILING, push('c'.repeat(40)));

  const review = (base?: string) => job.step(FAILING, { ...pullRequest(base), ...services() });
  const compared = await review();
  const missing = await review('release');
  expect(compared.summary).toContain('**Broke:**');
  expect(missing.summary).not.toContain('Compared with');
  expect(github.caches).toHaveLength(2);

  const [file] = unpack(github.caches[0], 'tar', '-tf').match(/\S+\.json/)!;
  job.write(file, '{"status":"CONFORMANT"}');
  const compression = github.caches[0].parts[0][0] === 0x1f ? '--gzip' : '--zstd';
  github.caches[0].parts = [execFileSync('tar', ['-c', compression, file], { cwd: job.root })];
  const notAReport = await review();
  expect(notAReport.stdout).toContain('no readable report of bad.wasm');
  github.caches[0].parts = [Buffer.from('not an archive')];
  const notAnArchive = await review();

  for (const run of [missing, notAReport, notAnArchive]) {
    expect(run).toMatchObject({ status: 1, summary: missing.summary });
    expect(readFileSync(run.outputs.report)).toEqual(readFileSync(compared.outputs.report));
  }
  expect(compared.status).toBe(1);
  expect(new Set(github.artifacts.map(({ name }) => name)).size).toBe(6);
});

test('no secret reaches a log, an output, the API, the cache or the artifact', async () => {
  const secrets = [
    Keypair.random().secret(),
    TOKEN,
    'pass/word',
    'path0123456789abcdef',
    'query0123456789abcdef',
    'input0123',
    'environment0123',
  ];
  const address = `${job.github.url.replace('//', '//user:pass%2Fword@')}/rpc/${secrets[3]}?key=${secrets[4]}`;
  const inputs = {
    ...FAILING,
    'signing-key': secrets[0],
    'rpc-url': address,
    'rpc-headers': `X-Version: 1\r\nAuthorization: Bearer ${secrets[5]}`,
  };
  const ESTAMORA_RPC_HEADERS = `X-Key: ${secrets[6]}`;
  const run = await job.step(inputs, { ...push(), RUNNER_DEBUG: '1', ESTAMORA_RPC_HEADERS });
  const uploaded = [
    unpack(job.github.artifacts[0], 'unzip', '-p'),
    unpack(job.github.caches[0], 'tar', '-xOPf'),
  ];
  for (const content of uploaded) expect(content).toContain('NON_CONFORMANT');

  // The runner would mask this slip in the log, but not in a check run or a comment.
  await job.step({ ...inputs, 'fail-on': secrets[0], comment: 'true' }, pullRequest());
  expect(job.github.comments[0].body).toContain('is "***"');

  const seen = [
    run.stdout.replace(/^::add-mask::.*$/gm, ''),
    run.stderr,
    run.summary,
    ...Object.values(run.outputs),
    ...uploaded,
    ...job.github.requests.map(({ body }) => body),
  ].join('\n');
  for (const secret of secrets) {
    expect(run.stdout).toContain(`::add-mask::${secret}\n`);
    expect(seen).not.toContain(secret);
  }
  expect(run.stdout).not.toMatch(/^::add-mask::(rpc|user|1)$/m);
});
