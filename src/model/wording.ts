import { closest, distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 100;
const LONGEST_LIST = 24;

export function quote(value: unknown): string {
  const text = value === undefined ? 'nothing' : JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** "a, b and c". */
export function listOf(items: Iterable<string>, conjunction: 'and' | 'or' = 'and'): string {
  const words = [...items];
  if (words.length > LONGEST_LIST) {
    words.push(`${words.splice(LONGEST_LIST - 1).length} more`);
  }
  const type = conjunction === 'and' ? 'conjunction' : 'disjunction';
  // British English puts no comma before the last item.
  return new Intl.ListFormat('en-GB', { type }).format(words) || 'none';
}

/** The candidate of which the word is probably a misspelling. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  if (candidates.length === 0 || word.length > LONGEST_QUOTE) return undefined;
  const best = closest(word, candidates);
  return distance(word, best) <= Math.min(3, Math.ceil(word.length / 3)) ? best : undefined;
}

/** Suggests the nearest candidate if there is one, and otherwise says what is accepted. */
export function suggest(word: string, candidates: readonly string[], lead: string): string {
  const guess = nearest(word, candidates);
  const accepted = `${lead} ${listOf(candidates)}`;
  return guess === undefined ? accepted : `Did you mean "${guess}"? ${accepted}`;
}
