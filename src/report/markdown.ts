// Foreign text goes only into code spans and blocks: nowhere else is it safe from HTML, links,
// mentions and emoji codes alike.
import { printableLine } from './printable.js';
import { counted } from './wording.js';

// So that one huge value cannot take the room of everything else.
const MAX_SPAN_LENGTH = 300;
const MAX_LINE_LENGTH = 1000;
const MAX_LINES = 80;

function clipped(text: string, length: number): string {
  const characters = Array.from(printableLine(text));
  const rest = characters.length - length;
  const note = rest > 0 ? `… (${counted(rest, 'character')} cut)` : '';
  return characters.slice(0, length).join('') + note;
}

/** More backticks than the text has in a row, so that it cannot close its own quotation. */
function fenceFor(text: string, shortest: number): string {
  const runs: string[] = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), shortest));
}

export function codeSpan(raw: string): string {
  // An empty span would be two backticks that open one.
  const text = clipped(raw, MAX_SPAN_LENGTH) || ' ';
  const fence = fenceFor(text, 1);
  const padding = text.includes('`') ? ' ' : '';
  return `${fence}${padding}${text}${padding}${fence}`;
}

export function codeBlock(lines: readonly string[]): string {
  const shown = lines.slice(0, MAX_LINES).map((line) => clipped(line, MAX_LINE_LENGTH));
  const rest = lines.length - shown.length;
  const text = [...shown, ...(rest > 0 ? [`… (${counted(rest, 'line')} cut)`] : [])].join('\n');
  const fence = fenceFor(text, 3);
  return `${fence}text\n${text}\n${fence}`;
}

/** The heading is ours, and never foreign text. */
export function folded(heading: string, lines: readonly string[]): string {
  return `<details><summary>${heading}</summary>\n\n${codeBlock(lines)}\n\n</details>`;
}

/** A pipe ends a cell even inside a span, and renderers disagree about one after a backslash. */
function row(cells: readonly string[]): string {
  const escaped = cells.map((cell) => cell.replaceAll('\\|', '\\\\u007c').replaceAll('|', '\\|'));
  return `| ${escaped.join(' | ')} |`;
}

/** Each cell is Markdown already. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => '---'), ...rows].map(row).join('\n');
}
