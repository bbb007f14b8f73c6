// Fails if a file of src/ reaches itself through imports. Those of types count, and so does import().
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import ts from 'typescript';

function specifierOf(node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node)) return node.argument.literal;
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
    return node.arguments[0];
  }
}

function importsOf(file) {
  const found = new Set();
  const visit = (node) => {
    const name = specifierOf(node)?.text;
    if (name?.startsWith('.')) {
      const path = posix.join(posix.dirname(file), name);
      found.add(path.replace(/\.js$/, '.ts').replace(/\.cjs$/, '.d.cts'));
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  return found;
}

function cyclesIn(graph) {
  const visited = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file]];
    if (visited.has(file)) return [];
    visited.add(file);
    return [...(graph.get(file) ?? [])].flatMap((next) => visit(next, [...path, file]));
  };
  return [...graph.keys()].flatMap((file) => visit(file, []));
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const files = globSync('src/**/*.{ts,cts}').sort();
for (const cycle of cyclesIn(new Map(files.map((file) => [file, importsOf(file)])))) {
  console.error(`Import cycle: ${cycle.join(' -> ')}`);
  process.exitCode = 1;
}
