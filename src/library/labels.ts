// With several contracts, each has a label, which goes into the names of its files.
import { basename, format, parse } from 'node:path';
import { isStream } from '../report/output-file.js';

const LONGEST_LABEL = 60;

function stemOf(wasm: string): string {
  return basename(wasm, '.wasm')
    .replace(/[^\w.-]+/g, '-')
    .slice(0, LONGEST_LABEL);
}

export function withLabels<File extends { path: string }>(
  files: readonly File[],
): (File & { label: string })[] {
  // In lower case, since some file systems ignore it.
  const taken = new Set<string>();
  return files.map((file) => {
    const stem = stemOf(file.path);
    let label = stem;
    for (let count = 2; taken.has(label.toLowerCase()); count += 1) label = `${stem}-${count}`;
    taken.add(label.toLowerCase());
    return { ...file, label };
  });
}

export function canLabel(label: string, wasm: string): boolean {
  return [label, label.replace(/-([2-9]|[1-9]\d+)$/, '')].includes(stemOf(wasm));
}

/** A stream such as /dev/stdout takes every contract's in turn. */
export function labelledPath(file: string, label: string): string {
  if (isStream(file)) return file;
  const { dir, name, ext } = parse(file);
  return format({ dir, name: `${name}.${label}`, ext });
}

/** The label that would turn the file's name into its neighbour's, if one would. */
export function labelIn(neighbour: string, file: string): string | undefined {
  const { name, ext } = parse(file);
  if (!neighbour.startsWith(`${name}.`) || !neighbour.endsWith(ext)) return undefined;
  return neighbour.slice(name.length + 1, neighbour.length - ext.length) || undefined;
}
