import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { completedReport, placeOfFinding, repositoryPath } from '../../src/report/index.js';
import { failed, runOf, vector } from './runs.js';

const scratch = mkdtempSync(join(tmpdir(), 'estamora-places-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function repository(files) {
  const root = mkdtempSync(join(scratch, 'repository-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

function placeIn(root, wasm, { method = 'transfer', vectorFile, present = [] } = {}) {
  const report = completedReport(
    runOf([vector('a', [failed('x')], { method })], {
      subject: { kind: 'wasm', name: join(root, wasm), sha256: '' },
      interface: present.map((name) => ({ ...failed(name, { result: 'passed' }), method: name })),
    }),
  );
  const corpus = { locateVector: () => vectorFile && { file: vectorFile, line: 2, column: 5 } };
  const place = placeOfFinding(report.findings[0], report, { root, corpus });
  return place && `${place.file}:${place.line}:${place.column}`;
}

const TOKEN = '#[contractimpl]\nimpl Token {\n    pub fn transfer(e: Env) {}\n}\n';
const crate = (folder, name, source = TOKEN) => ({
  [`${folder}/Cargo.toml`]: `[package]\nname = "${name}"\n`,
  [`${folder}/src/lib.rs`]: source,
});

test('the exported function is found among comments, strings, helpers and tests', () => {
  const source = [
    '// #[contractimpl] impl A { fn transfer() {} }',
    '/* /* nested */ #[contractimpl] impl A { fn transfer() {} } */',
    'const A: &str = r#"" #[contractimpl] impl A { fn transfer() {} }"#;',
    `fn transfer<'a>(s: &'a str) { ('"', '\\'', '{', "😀 // \\" {"); }`,
    '#[cfg(test)] mod mock { #[contractimpl] impl A { fn transfer() {} } }',
    '#[soroban_sdk::contractimpl(contracttrait)]',
    '#[allow(unused)]',
    'impl Token {',
    '    pub fn transfer_from() {}',
    '    pub fn transfer() {}',
    '}',
  ].join('\r\n');
  const root = repository({ ...crate('.', 'token', source), 'src/a_test.rs': TOKEN });
  expect(placeIn(root, 'token.wasm')).toBe('src/lib.rs:10:12');
});

test("in a workspace, only the wasm's own crate is searched", () => {
  const root = repository({
    'Cargo.toml': '[workspace]',
    'broken/Cargo.toml': '[[',
    ...crate('a', 'vault'),
    ...crate('b', 'my-token'),
    ...crate('c', 'queue', '#[contractimpl] impl Queue {}'),
    ...crate('v2/b', 'my-token'),
  });
  expect(placeIn(root, 'v2/target/my_token.optimized.wasm')).toBe('v2/b/src/lib.rs:3:12');
  expect(placeIn(root, 'vault.wasm')).toBe('a/src/lib.rs:3:12');
  for (const wasm of ['queue.wasm', 'renamed.wasm', 'my_token.wasm']) {
    expect(placeIn(root, wasm)).toBeUndefined();
  }
});

test('a renamed wasm belongs to the only contract, if that has its functions', () => {
  const ignored = ['target/a', 'node_modules/a', '.cargo/a', 'tests/a'];
  const root = repository(
    Object.assign(crate('token', 'mine'), ...ignored.map((folder) => crate(folder, 'renamed'))),
  );
  expect(placeIn(root, 'renamed.wasm', { present: ['transfer'] })).toBe('token/src/lib.rs:3:12');
  expect(placeIn(root, 'renamed.wasm', { present: ['approve'] })).toBeUndefined();
  expect(placeIn(root, 'target/wasm32v1-none/release/other.wasm')).toBeUndefined();
});

test("a trait's default method is placed at the impl", () => {
  const source = ['FungibleToken', 'burnable::FungibleBurnable', 'Ownable']
    .map((name) => `#[contractimpl]\nimpl ${name} for Token {}\n`)
    .join('');
  const root = repository(crate('.', 'token', source));
  expect(placeIn(root, 'token.wasm')).toBe('src/lib.rs:2:1');
  expect(placeIn(root, 'token.wasm', { method: 'burn_from' })).toBe('src/lib.rs:4:1');
});

test("without a function, it is the vector's file if that is the repository's own", () => {
  const root = repository({ 'vectors/a.yaml': '' });
  symlinkSync(PACKAGE_ROOT, join(root, 'action'));
  const at = (file) => placeIn(root, 'reference_token.wasm', { vectorFile: join(root, file) });
  expect(at('vectors/a.yaml')).toBe('vectors/a.yaml:2:5');
  expect(at('action/action.yml')).toBeUndefined();
});

test("this package's files are a repository's own only when it is the repository", () => {
  const file = join(PACKAGE_ROOT, 'src/index.ts');
  expect(repositoryPath(file, PACKAGE_ROOT)).toBe('src/index.ts');
  expect(repositoryPath(file, dirname(PACKAGE_ROOT))).toBeUndefined();
});
