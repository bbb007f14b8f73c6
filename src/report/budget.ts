import { groupBy } from './group.js';
import { counted } from './wording.js';

/** A piece of Markdown that is kept or cut whole. */
export interface Block {
  text: string;
  /** What the note on cuts calls it. */
  noun: string;
  /** The lower, the longer it is kept. */
  rank: number;
}

const SEPARATOR = '\n\n';

function sizeOf(text: string): number {
  return Buffer.byteLength(text + SEPARATOR);
}

function noteOn(cut: readonly Block[]): string {
  const counts = [...groupBy(cut, ({ noun }) => noun)].map(([noun, { length }]) =>
    counted(length, noun),
  );
  return `**Cut to fit:** ${counts.join(', ')}. The JSON report has everything.`;
}

/** Keeps the blocks in their order. Nothing is shown in place of something of a lower rank. */
export function withinBudget(blocks: readonly Block[], maxBytes: number): string {
  const whole = `${blocks.map(({ text }) => text).join(SEPARATOR)}\n`;
  if (Buffer.byteLength(whole) <= maxBytes) return whole;

  let room = maxBytes - sizeOf(noteOn(blocks));
  let lastRank = Infinity;
  const kept = new Set<Block>();
  for (const block of blocks.toSorted((a, b) => a.rank - b.rank)) {
    if (block.rank > lastRank) break;
    if (sizeOf(block.text) > room) {
      lastRank = block.rank;
      continue;
    }
    room -= sizeOf(block.text);
    kept.add(block);
  }
  const texts = blocks.filter((block) => kept.has(block)).map(({ text }) => text);
  const note = noteOn(blocks.filter((block) => !kept.has(block)));
  // Only the note alone can be too long, and it is ASCII.
  return `${[...texts, note].join(SEPARATOR)}\n`.slice(0, Math.max(maxBytes, 0));
}
