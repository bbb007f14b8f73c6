import { validateKayAnswer } from '../generated/documents.cjs';
import { decodeText, JsonFlaw, parseJson } from '../json-text.js';
import { recordFromJson } from '../record.js';
import type { StateRecord } from '../record.js';
import { shapeProblems } from '../shape.js';
import { stringifyJson } from '../stringify.js';
import type { ExtractorRequest } from '../vector.js';
import { runCommand } from './process.js';

/** Hex is in lower case. */
export interface Answer {
  kind: 'answer';
  record: StateRecord;
  ssz: string;
  root: string;
}

export interface Silence {
  kind: 'hang' | 'failure';
  reason: string;
}

export type Reply = Answer | Silence;

export async function ask(
  command: string,
  request: ExtractorRequest,
  seconds: number,
): Promise<Reply> {
  const ending = await runCommand(command, `${stringifyJson(request)}\n`, seconds);
  const silence = (kind: Silence['kind'], cause: string): Silence => {
    const stderr = ending.stderr.trim();
    const reason = `The extractor ${cause}.${stderr && ` Its stderr ends: ${stderr}`}`;
    return { kind, reason: oneLine(reason) };
  };
  if (ending.kind !== 'output') return silence(ending.kind, ending.cause);
  const answer = readAnswer(ending.stdout);
  return typeof answer === 'string' ? silence('failure', answer) : answer;
}

/** The answer, or what is wrong with the output. */
export function readAnswer(stdout: Uint8Array): Answer | string {
  const unreadable = (cause: string): string => `wrote an unreadable answer: ${cause}`;
  try {
    const text = decodeText(stdout);
    if (text.trim() === '') return 'wrote nothing on stdout';
    const { data, restoreIntegers } = parseJson(text);
    if (!validateKayAnswer(data)) {
      const problems = shapeProblems(validateKayAnswer, data).slice(0, 3);
      return unreadable(problems.map(({ message }) => message).join('; '));
    }
    restoreIntegers((exact) => exact);
    const [ssz, root] = [data.ssz.toLowerCase(), data.root.toLowerCase()];
    return { kind: 'answer', record: recordFromJson(data.record), ssz, root };
  } catch (thrown) {
    if (!(thrown instanceof JsonFlaw)) throw thrown;
    return unreadable(`${thrown.message}, at character ${thrown.offset + 1}`);
  }
}

/** So that a program's output can neither drive a terminal nor start a workflow command. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}
