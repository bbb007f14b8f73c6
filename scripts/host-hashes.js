// Ties host/host.wasm to its source without Rust. build-host.sh records the hashes that `sources`
// and `wasm` print, and `check` fails unless they are still those of the files.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const RECORD = 'host/build.sha256';
const WASM = 'host/host.wasm';
/** Cargo heeds some of these merely because they exist, so a new one is a change too. */
const SETTINGS = [
  'scripts/build-host.sh',
  'host/Cargo.toml',
  'host/Cargo.lock',
  'host/build.rs',
  ...['.cargo/config.toml', 'rust-toolchain.toml'].flatMap((file) => [file, `host/${file}`]),
];

function sources() {
  const code = readdirSync('host/src', { recursive: true })
    .map((name) => `host/src/${name.replaceAll('\\', '/')}`)
    .filter((path) => !path.includes('/.') && statSync(path).isFile());
  return [...SETTINGS.filter(existsSync), ...code.sort()];
}

/** As sha256sum prints it. Line endings do not change a build. */
function lineOf(path) {
  const content =
    path === WASM ? readFileSync(path) : readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  return `${createHash('sha256').update(content).digest('hex')}  ${path}`;
}

function problems() {
  if (!existsSync(RECORD)) return [`${RECORD} is missing.`];
  const recorded = readFileSync(RECORD, 'utf8').trim().split(/\r?\n/);
  const present = [...sources(), WASM].filter(existsSync).map(lineOf);
  const differing = [...recorded, ...present]
    .filter((line) => !recorded.includes(line) || !present.includes(line))
    .map((line) => line.split('  ').at(-1));
  return [...new Set(differing)].map((path) =>
    path === WASM
      ? `${WASM} is not the one that the last build produced.`
      : `${path} has changed since ${WASM} was built.`,
  );
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
switch (process.argv[2]) {
  case 'sources':
    console.log(sources().map(lineOf).join('\n'));
    break;
  case 'wasm':
    console.log(lineOf(WASM));
    break;
  case 'check': {
    const found = problems();
    if (found.length === 0) break;
    console.error([...found, 'Run scripts/build-host.sh, and commit what it writes.'].join('\n'));
    process.exitCode = 1;
    break;
  }
  default:
    console.error('Usage: node scripts/host-hashes.js sources|wasm|check');
    process.exitCode = 2;
}
