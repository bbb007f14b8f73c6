// Which file one simple command runs.
import { basename, isAbsolute, sep } from 'node:path';
import { isRegularFile } from '../../model/file-identity.js';
import type { Word } from './shell-line.js';

export const SHELL = /^(ba|da|k|z)?sh$/;
export const PYTHON = /^((python|pypy)[\d.]*|py)$/;

interface Interpreter {
  name: RegExp;
  option?: RegExp;
  pair?: RegExp;
}

/**
 * Each runs the first argument after the options listed. Any other option might change that, as
 * `-m` and `-c` do, so then the file is not known. A `pair` is an option with its value.
 */
const INTERPRETERS: Interpreter[] = [
  { name: PYTHON, option: /^-[3bBdEIOPqsSu]+$/, pair: /^-[WX] [\w:=]+$/ },
  { name: SHELL, option: /^-[eux]+$/ },
  {
    name: /^(node|nodejs|tsx)$/,
    option: /^--(no-[\w-]+|enable-source-maps|experimental-strip-types|(max|stack)-[\w-]+=\d+)$/,
    pair: /^--import tsx$/,
  },
  { name: /^(ruby|perl|php|lua)[\d.]*$/, option: /^-w$/ },
  { name: /^(bun|deno)$/, option: /^(run|-A|--quiet|--allow-[a-z]+)$/ },
  { name: /^java$/, option: /^(-jar|-X\S+)$/ },
  { name: /^(go|wasmtime)$/, option: /^run$/ },
  { name: /^(dotnet|elixir|julia|Rscript|ts-node)$/ },
];

/** Each starts the command that follows its arguments of this form. */
const LAUNCHERS: { name: RegExp; argument: RegExp }[] = [
  { name: /^(env|exec|command|nice|nohup|time)$/, argument: /^\w+=/ },
  { name: /^timeout$/, argument: /^[\d.]+[smh]?$/ },
  { name: /^(uv|poetry|pipenv)$/, argument: /^run$/ },
  { name: /^npx$/, argument: /^(-y|--yes)$/ },
];

export function isProgram(name: RegExp, word: Word): boolean {
  return word !== undefined && name.test(basename(word, '.exe'));
}

function after(pattern: RegExp, words: Word[]): Word[] {
  const start = words.findIndex((word) => word === undefined || !pattern.test(word));
  return start === -1 ? [] : words.slice(start);
}

function scriptOf(interpreter: Interpreter, [first, ...rest]: Word[]): Word {
  if (first === undefined) return undefined;
  if (interpreter.option?.test(first)) return scriptOf(interpreter, rest);
  if (interpreter.pair?.test(`${first} ${rest[0] ?? ''}`))
    return scriptOf(interpreter, rest.slice(1));
  return first.startsWith('-') ? undefined : first;
}

/** The word as a path from the working folder, if it names a file. */
export function fileIn(folder: string, word: Word): string | undefined {
  if (word === undefined) return undefined;
  // Not `join`, which would drop a link before `..`.
  const path = folder === '' || isAbsolute(word) ? word : folder + sep + word;
  return isRegularFile(path) ? path : undefined;
}

/** The script that an interpreter is given, or a program that is started by its path. */
export function fileRunBy([program, ...args]: Word[], folder: string): string | undefined {
  // uv alone takes a script in place of a command.
  if (isProgram(/^uv$/, program) && args[0] === 'run' && args[1]?.endsWith('.py'))
    return fileIn(folder, args[1]);
  const launcher = LAUNCHERS.find(({ name }) => isProgram(name, program));
  if (launcher) return fileRunBy(after(launcher.argument, args), folder);
  const interpreter = INTERPRETERS.find(({ name }) => isProgram(name, program));
  if (interpreter) return fileIn(folder, scriptOf(interpreter, args));
  // A bare name is looked up in PATH, and a program that is given a file may be its interpreter.
  const mayRunAnother = args.some((word) => word === undefined || fileIn(folder, word));
  return program?.includes('/') && !mayRunAnother ? fileIn(folder, program) : undefined;
}
