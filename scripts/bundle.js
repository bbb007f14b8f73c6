// Builds dist/. With --check, builds elsewhere and fails if dist/ differs.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import ncc from '@vercel/ncc';
import { globSync } from 'tinyglobby';
import { tsImport } from 'tsx/esm/api';
import ts from 'typescript';

const ROOT = resolve(fileURLToPath(import.meta.url), '../..');
const DIST = join(ROOT, 'dist');
const LIBRARY = join(ROOT, 'src/index.ts');

const ENTRIES = {
  cli: join(ROOT, 'src/cli/index.ts'),
  action: join(ROOT, 'src/action/index.ts'),
  library: LIBRARY,
};

/** What a worker thread of any of them runs. */
const THREAD = "import { serveThread } from './index.js';\n\nawait serveThread();\n";

function write(path, content, mode = 0o644) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

async function bundle(entry, folder) {
  const { code, assets } = await ncc(entry, {
    cache: false,
    quiet: true,
    // `npm run typecheck` does that, once.
    transpileOnly: true,
    target: 'es2022',
    license: 'licenses.txt',
    // The bundles read the corpus and the host from the package. No file is in this folder, so
    // ncc takes none for an asset to copy.
    filterAssetBase: join(ROOT, 'no-assets'),
  });
  write(join(folder, 'index.js'), code, code.startsWith('#!') ? 0o755 : 0o644);
  for (const [name, { source }] of Object.entries(assets)) write(join(folder, name), source);
}

function requireNone(diagnostics) {
  if (diagnostics.length > 0)
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}

/** Only the declarations that index.d.ts reaches: the others name packages that users lack. */
function declare(folder) {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const emitted = new Map();
  const { diagnostics } = ts
    .createProgram([LIBRARY], {
      ...options,
      rootDir: dirname(LIBRARY),
      outDir: folder,
      declaration: true,
      emitDeclarationOnly: true,
      stripInternal: true,
      newLine: ts.NewLineKind.LineFeed,
    })
    .emit(undefined, (path, text) => emitted.set(resolve(path), text));
  requireNone(diagnostics);

  // A Set's iterator also visits what is added on the way.
  const reached = new Set([join(folder, 'index.d.ts')]);
  for (const path of reached) {
    const text = emitted.get(path);
    if (text === undefined) throw new Error(`No declarations were emitted for ${path}`);
    write(path, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (!fileName.startsWith('.')) throw new Error(`${path} exposes the package ${fileName}`);
      reached.add(resolve(dirname(path), fileName.replace(/\.js$/, '.d.ts')));
    }
  }
  // As a user's project has them, which by default knows none of Node's types.
  requireNone(ts.getPreEmitDiagnostics(ts.createProgram([join(folder, 'index.d.ts')], {})));
}

async function parseCorpusAhead(folder) {
  const { readYaml } = await tsImport('../src/corpus/yaml.ts', import.meta.url);
  const { rowOf, tableOf } = await tsImport('../src/corpus/parsed-ahead.ts', import.meta.url);
  const tables = new Map();
  for (const file of globSync('{profiles,vectors}/**/*.yaml')) {
    // Never from the old table. A file with a flaw stays out, and is reported when it is loaded.
    const parsed = readYaml(file, [], () => undefined);
    const rows = tables.get(tableOf(file)) ?? [];
    if (parsed) tables.set(tableOf(file), [...rows, rowOf(parsed.source.text, parsed.data)]);
  }
  for (const [name, rows] of tables) write(join(folder, name), rows.sort().join(''));
}

async function checkCorpusAhead(folder) {
  const { INDEX_NAME } = await tsImport('../src/corpus/on-demand.ts', import.meta.url);
  const { listOnDemand, loadCorpus } = await tsImport('../src/corpus/corpus.ts', import.meta.url);
  const { RECORD_NAME } = await tsImport('../src/corpus/checked-ahead.ts', import.meta.url);
  const { diagnostics } = loadCorpus({
    isChecked(_root, contents) {
      write(join(folder, RECORD_NAME), contents);
      return false;
    },
  });
  if (diagnostics.length > 0) throw new Error(`${diagnostics[0].file}: ${diagnostics[0].message}`);
  write(join(folder, INDEX_NAME), JSON.stringify(listOnDemand()));
}

function filesIn(folder) {
  if (!existsSync(folder)) return new Map();
  return new Map(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [relative(folder, path), readFileSync(path)]),
  );
}

function differences(built, committed) {
  return [...new Set([...built.keys(), ...committed.keys()])].filter(
    (name) => !built.has(name) || !committed.get(name)?.equals(built.get(name)),
  );
}

const { values } = parseArgs({ options: { check: { type: 'boolean' } } });
// webpack derives its module ids from paths relative to the working folder.
process.chdir(ROOT);
const scratch = mkdtempSync(join(tmpdir(), 'estamora-bundle-'));
try {
  for (const [name, entry] of Object.entries(ENTRIES)) await bundle(entry, join(scratch, name));
  write(join(scratch, 'library/thread.js'), THREAD);
  declare(join(scratch, 'library'));
  await parseCorpusAhead(scratch);
  await checkCorpusAhead(scratch);
  if (values.check) {
    const stale = differences(filesIn(scratch), filesIn(DIST));
    if (stale.length > 0) {
      console.error(
        `dist/ differs from a fresh build. Run \`npm run bundle\`.\n${stale.join('\n')}`,
      );
      process.exitCode = 1;
    }
  } else {
    rmSync(DIST, { recursive: true, force: true });
    cpSync(scratch, DIST, { recursive: true });
  }
} catch (error) {
  // Left uncaught, an error from ncc prints its source line, which is megabytes long.
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
