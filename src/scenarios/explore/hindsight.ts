// What a walk's last call rested on, and what it left.
import { argumentOf } from '../../contract/coerce.js';
import { EmbeddedLedger } from '../../ledger/embedded/embedded-ledger.js';
import { instanceKeyOf } from '../../ledger/embedded/instance-code.js';
import { attempts } from '../../ledger/embedded/journal.js';
import { Storage } from '../../ledger/embedded/storage.js';
import { shownBy, wordsIn, type Word } from './dictionary.js';
import { namedInputs, variablesOf } from './found-vector.js';
import { actorOf, Formula, type DrawnInput, type PlainStep } from './sequence.js';
import type { Kept, MadeCall, Walk } from './walk.js';

function before({ kept }: Walk, { prepared }: MadeCall): Kept[] {
  return kept.filter((step) => 'move' in step || step.prepared !== prepared);
}

function isPlainMove(step: Kept | undefined): boolean {
  return step !== undefined && 'move' in step && step.move.seconds_per_ledger === undefined;
}

/** The moves of the clock, and the calls that wrote an entry which it needed, or which one of those did. */
export function causesOf(walk: Walk, last: MadeCall): Kept[] {
  const needed = new Set(attempts.get(last.result)?.footprint);
  const causes: Kept[] = [];
  for (const step of before(walk, last).reverse()) {
    // A later move goes past this one.
    const isACause =
      'move' in step
        ? !isPlainMove(step) || !isPlainMove(causes[0])
        : step.result.writes.some((key) => needed.has(key));
    if (isACause) causes.unshift(step);
    if (isACause && 'result' in step)
      for (const key of attempts.get(step.result)?.footprint ?? []) needed.add(key);
  }
  return causes;
}

/** Those and the call itself, each with the values that its formulas came to. */
export function essentialsOf(walk: Walk, last: MadeCall): PlainStep[] {
  const variables = variablesOf(walk.world);
  return [...causesOf(walk, last), last].map((step) => {
    if ('move' in step) return step.move;
    const inputs = namedInputs(walk.world, step.prepared).map(
      ([name, value]): [string, DrawnInput] => {
        const input = step.drawn.inputs[name] ?? null;
        return [
          name,
          input instanceof Formula && !actorOf(input) ? argumentOf(value, variables) : input,
        ];
      },
    );
    return { ...step.drawn, inputs: Object.fromEntries(inputs) };
  });
}

/** For one of the contract's own functions, those of them that last wrote each entry that it needed: the last one, and the last two. */
export function forerunnersOf(walk: Walk, last: MadeCall): string[][] {
  if (!last.prepared.method.isOwn || last.result.kind === 'refused') return [];
  const calls = before(walk, last).filter((step) => 'result' in step);
  // Every call needs the instance.
  const instance = instanceKeyOf(walk.world.contract);
  const read = attempts.get(last.result)?.footprint?.filter((key) => key !== instance) ?? [];
  return [...new Set([...last.result.writes, ...read])].flatMap((key) => {
    const writers = calls
      .filter((step) => step.result.writes.includes(key))
      .map(({ prepared }) => prepared.method);
    const [latest, earlier] = writers.slice(-2).reverse();
    if (!latest?.isOwn) return [];
    return earlier?.isOwn ? [[latest.name], [latest.name, earlier.name]] : [[latest.name]];
  });
}

/** What it stored, returned and announced. */
export function wordsOf({ world }: Walk, { result }: MadeCall): Word[] {
  const { ledger, contract, sequence } = world;
  if (result.kind === 'refused' || !(ledger instanceof EmbeddedLedger)) return [];
  const storage = new Storage(contract);
  const slots = result.writes
    .filter((key) => storage.owns(key))
    .flatMap((key) => storage.slotsOf(key, ledger.state.live(key, sequence)));
  return wordsIn([...slots.flatMap(({ key, value }) => [key, value]), ...shownBy(result)]);
}
