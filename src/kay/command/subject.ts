// What an extractor's command line says about the file that a receipt is to name.
import { basename, isAbsolute, join } from 'node:path';
import { identityOf } from '../../model/file-identity.js';
import { readWithin } from '../../model/input-file.js';
import { fileIn, fileRunBy, isProgram, PYTHON, SHELL } from './program.js';
import { simpleCommandsOf, type Word } from './shell-line.js';

const MAX_WRAPPER_BYTES = 64 * 1024;

interface Step {
  words: Word[];
  /** Where it runs, after any `cd`. Empty for the working folder. */
  folder: string;
}

/** Up to the first `cd` that leads to an unknown place, after which no path can be told. */
function stepsOf(line: string, start = ''): Step[] {
  const steps: Step[] = [];
  let folder = start;
  for (const words of simpleCommandsOf(line)) {
    const [program, first, second] = words;
    if (isProgram(SHELL, program) && first === '-c' && second !== undefined)
      steps.push(...stepsOf(second, folder));
    else if (program !== 'cd' && program !== 'pushd') steps.push({ words, folder });
    else if (first === undefined || words.length > 2)
      return [...steps, { words: [undefined], folder }];
    else folder = isAbsolute(first) ? first : join(folder, first);
  }
  return steps;
}

/** Only of a line that is one simple command. Of several, any might be the one that answers. */
export function onlyFileRunBy(line: string): string | undefined {
  const [words, ...others] = simpleCommandsOf(line);
  return words && others.length === 0 ? fileRunBy(words, '') : undefined;
}

export function filesNamedBy(line: string): string[] {
  return stepsOf(line).flatMap(({ words, folder }) =>
    words.flatMap((word) => fileIn(folder, word) ?? []),
  );
}

function moduleRunBy({ words: [program, option, name], folder }: Step): string | undefined {
  if (!isProgram(PYTHON, program) || option !== '-m' || name === undefined) return undefined;
  return fileIn(folder, `${name.replaceAll('.', '/')}.py`);
}

/** A shell script that names the subject, as one does that prepares for it and starts it. */
function isWrapperOf(subject: string, file: string): boolean {
  try {
    const text = readWithin(MAX_WRAPPER_BYTES, file)?.toString() ?? '';
    const isScript = file.endsWith('.sh') || /^#!.*\b(ba|da|k|z)?sh\b/.test(text);
    return isScript && text.replace(/^\s*#.*/gm, '').includes(basename(subject));
  } catch {
    // What cannot be read is no script, since the shell could not read it either.
    return false;
  }
}

/** Why the subject cannot be what the line runs, where that is plain. */
export function subjectMismatch(line: string, subject: string): string | undefined {
  const run: string[] = [];
  for (const step of stepsOf(line)) {
    const file = fileRunBy(step.words, step.folder) ?? moduleRunBy(step);
    const mayRunSubject =
      file === undefined
        ? step.words.some((word) => word === undefined || word.includes(basename(subject)))
        : identityOf(file) === identityOf(subject) || isWrapperOf(subject, file);
    if (mayRunSubject) return undefined;
    if (file !== undefined) run.push(file);
  }
  if (run.length === 0) return undefined;
  return `The extractor's command runs ${run.join(' and ')}, and not the subject ${subject}.`;
}
