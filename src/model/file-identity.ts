import { existsSync, realpathSync, statSync, type BigIntStats } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Where the path leads through every link, once its missing folders are made. */
export function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  if (dirname(path) === path) return path;
  const joined = join(realPathOf(dirname(path)), basename(path));
  return existsSync(joined) ? realpathSync.native(joined) : joined;
}

export function identityOfStats({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

/** The same for every name of one file, whether or not it exists yet. */
export function identityOf(path: string): string {
  const place = existsSync(path) ? path : realPathOf(path);
  return existsSync(place) ? identityOfStats(statSync(place, { bigint: true })) : place;
}

export function isRegularFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
