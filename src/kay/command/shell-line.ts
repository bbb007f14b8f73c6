// As much of the shell's grammar as it takes to see which programs a line starts.
import { split } from 'shlex';

/** Undefined where the shell would expand it, so that its value cannot be known. */
export type Word = string | undefined;

const QUOTED = String.raw`'[^']*'|"(?:[^"\\]|\\.)*"|\\.`;
const WORD = String.raw`(?:[^\s'"\\;&|<>()\x60]|${QUOTED})+`;
const TOKEN = new RegExp(
  [
    String.raw`(?<ignored>[^\S\n]|\\\n|#[^\n]*|\d*(?:<|>>?)&?[^\S\n]*${WORD})`,
    `(?<word>${WORD})`,
    // An operator, or a character that this grammar cannot place.
    '.',
  ].join('|'),
  'gs',
);
const ASSIGNMENT = /^[A-Za-z_]\w*=/;

function valueOf(word: string): Word {
  const unquoted = word.replace(new RegExp(QUOTED, 'gs'), (quoted) =>
    quoted.startsWith('"') && /[$`]/.test(quoted) ? '$' : '',
  );
  return /[$*?[{]|^~/.test(unquoted) ? undefined : split(word).join('');
}

/** The words of each simple command, without its assignments, redirections and comment. */
export function simpleCommandsOf(line: string): Word[][] {
  let words: Word[] = [];
  const commands = [words];
  for (const { groups: { ignored, word } = {} } of line.matchAll(TOKEN)) {
    if (ignored !== undefined) continue;
    if (word === undefined) commands.push((words = []));
    else if (words.length > 0 || !ASSIGNMENT.test(word)) words.push(valueOf(word));
  }
  return commands.filter(({ length }) => length > 0);
}
