// Enough of Rust's syntax to find a function. A miss costs only an annotation's line.

export interface Item {
  name: string;
  line: number;
  column: number;
}

export interface Outline {
  /** Whether it has a #[contractimpl] block. */
  isContract: boolean;
  /** The functions of its #[contractimpl] blocks. */
  exported: Item[];
  /** Its #[contractimpl] blocks that implement a trait, by the trait's name. */
  traits: Item[];
  /** Every function that is not test code. */
  functions: Item[];
}

/** The start of a block comment, or a whole line comment, raw string, string or character. */
const NOT_CODE = /\/\*|\/\/.*|\b[bc]?r(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'(?:\\.[^'\n]*|[^'\\])'/gu;
// No attribute is searched past a bracket, so that unclosed ones cannot make these backtrack.
const TEST_ATTRIBUTE = /#\[\s*(?:test\s*|cfg\s*\(\s*(?:(?:all|any)\s*\(\s*)?test\b[^[\]]*)\]/g;
const CONTRACT_IMPL =
  /#\[(?=[^[\]]*\bcontractimpl\b)[^[\]]*\](?:\s*#\[[^[\]]*\]){0,20}\s*(?=impl\b)/g;
const FUNCTION = /(?<=\bfn\s{1,9}(?:r#)?)\w+(?=\s*[(<])/g;
const LONGEST_HEADER = 500;

/** Just past the token that closes the one at `start`. Both comments and braces nest. */
function closeOf(text: string, start: number, tokens: RegExp, opening: string): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(tokens)) {
    depth += token === opening ? 1 : -1;
    if (depth === 0) return start + index + token.length;
  }
  return text.length;
}

function endOfItem(code: string, start: number): number {
  const offset = code.slice(start).search(/[{;]/);
  if (offset < 0) return code.length;
  const at = start + offset;
  return code[at] === ';' ? at + 1 : closeOf(code, at, /[{}]/g, '{');
}

/** Spaces in place of each match, as far as `endOf` says, so that all else keeps its position. */
function blanked(text: string, pattern: RegExp, endOf: (match: RegExpExecArray) => number): string {
  const search = new RegExp(pattern);
  let kept = '';
  for (let match = search.exec(text); match; match = search.exec(text)) {
    search.lastIndex = endOf(match);
    kept += text.slice(kept.length, match.index);
    kept += text.slice(match.index, search.lastIndex).replace(/[^\n]/g, ' ');
  }
  return kept + text.slice(kept.length);
}

function productionCode(source: string): string {
  const code = blanked(source, NOT_CODE, ({ 0: token, index }) =>
    token === '/*' ? closeOf(source, index, /\/\*|\*\//g, '/*') : index + token.length,
  );
  if (/^\s*#!\[cfg\(test\)\]/.test(code)) return '';
  return blanked(code, TEST_ATTRIBUTE, ({ index }) => endOfItem(code, index));
}

export function outlineOf(source: string): Outline {
  const code = productionCode(source);
  const itemAt = (name: string, index: number): Item => ({
    name,
    line: code.slice(0, index).split('\n').length,
    column: index - code.lastIndexOf('\n', index),
  });
  const blocks = [...code.matchAll(CONTRACT_IMPL)].map(({ 0: attributes, index }) => {
    const start = index + attributes.length;
    return { start, end: endOfItem(code, start) };
  });
  const functions = [...code.matchAll(FUNCTION)];
  return {
    isContract: blocks.length > 0,
    exported: functions
      .filter(({ index }) => blocks.some(({ start, end }) => start < index && index < end))
      .map(({ 0: name, index }) => itemAt(name, index)),
    traits: blocks.flatMap(({ start, end }) => {
      const header = code.slice(start, Math.min(end, start + LONGEST_HEADER));
      const trait = /^[^{]*?\b(\w+)(?:<[^{]*>)?\s+for\s/.exec(header)?.[1];
      return trait === undefined ? [] : itemAt(trait, start);
    }),
    functions: functions.map(({ 0: name, index }) => itemAt(name, index)),
  };
}
