// What the compiled validators were made from and into, so that an unchanged tree costs no compiler.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const STAMP = 'target/validators.json';

const hashOf = (text) => createHash('sha256').update(text).digest('hex');

/** Takes `[path, text]` pairs. The text is what was read then, so a later edit shows. */
export function writeStamp(files) {
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, JSON.stringify(files.map(([path, text]) => [path, hashOf(text)])));
}

export function isStampCurrent() {
  try {
    return JSON.parse(readFileSync(STAMP, 'utf8')).every(
      ([path, hash]) => hashOf(readFileSync(path, 'utf8')) === hash,
    );
  } catch {
    // A file is gone, or there is no stamp.
    return false;
  }
}
