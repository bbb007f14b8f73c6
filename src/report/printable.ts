/** Controls, the invisible characters that reorder or break a line, and what XML cannot hold. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}\ufffe\uffff]/gu;

/** As JSON spells it, so that the same escape serves in JSON. */
function escaped(character: string): string {
  return character
    .split('')
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .join('');
}

/**
 * One line that a terminal and a CI log show as it is. A runner obeys `::` at the start of a line,
 * after any indent, and `##[` anywhere.
 */
export function printableLine(text: string): string {
  return text
    .replace(UNPRINTABLE, (character) => (character === '\n' ? '\\n' : escaped(character)))
    .replace(/^(\s*)::/, '$1\\::')
    .replaceAll('##[', '##\\[');
}

/** For text whose line breaks are meant. A tab becomes one space, which keeps a caret in place. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').split(/\r?\n/).map(printableLine).join('\n');
}

/** JSON that is as safe to print, and parses to the very same value. */
export function printableJson(value: object): string {
  const json = JSON.stringify(value, null, 2)
    .replace(UNPRINTABLE, (character) => (character === '\n' ? character : escaped(character)))
    .replaceAll('##[', `##${escaped('[')}`);
  return `${json}\n`;
}
