import { spawn, spawnSync } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';

import { MAX_JSON_BYTES } from '../json-text.js';

const STDERR_TAIL_BYTES = 2000;
/** How long the pipes may stay open after the end, held by a process that left the group. */
const DRAIN_MS = 1000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const IS_WINDOWS = process.platform === 'win32';

/** Keys, tokens, and the files through which a step sets outputs and the job's environment. */
const WITHHELD =
  /^(ESTAMORA_(SIGNING_KEY|RPC_HEADERS)|(INPUT|ACTIONS|STATE)_.*|GH_TOKEN|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY))$/i;

export type Ending = { stderr: string } & (
  { kind: 'output'; stdout: Buffer } | { kind: 'hang' | 'failure'; cause: string }
);

/** Runs a shell command on one input. However it ends, its process group is killed. */
export function runCommand(command: string, input: string, seconds: number): Promise<Ending> {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)),
  );
  const child = watched(() =>
    spawn(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true, env }),
  );
  const stdout: Buffer[] = [];
  let size = 0;
  let stderr = Buffer.alloc(0);
  let trouble: { kind: 'hang' | 'failure'; cause: string } | undefined;
  let drainTimer: NodeJS.Timeout | undefined;

  function stop(reason?: typeof trouble): void {
    trouble ??= reason;
    clearTimeout(deadline);
    if (drainTimer !== undefined) return;
    killGroup(child);
    // The immediate lets what is already in the pipes be read first.
    drainTimer = setTimeout(() => setImmediate(closePipes), DRAIN_MS);
  }
  function closePipes(): void {
    for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
  }
  const deadline = setTimeout(stop, seconds * 1000, {
    kind: 'hang',
    cause: `gave no answer within ${seconds} s`,
  });

  child.stdout.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size <= MAX_JSON_BYTES) stdout.push(chunk);
    else stop({ kind: 'failure', cause: 'wrote more than the limit of 64 MiB' });
  });
  child.stderr.on('data', (chunk: Buffer) => {
    stderr = Buffer.concat([stderr, chunk]).subarray(-STDERR_TAIL_BYTES);
  });
  // A program may end without reading its input. Its exit code and output say what that means.
  child.stdin.on('error', () => undefined).end(input);
  child.on('error', ({ message }) => {
    stop({ kind: 'failure', cause: `could not be started: ${message}` });
  });
  child.on('exit', (code, signal) => {
    const cause = signal ? `was ended by ${signal}` : `exited with code ${String(code)}`;
    stop(code === 0 ? undefined : { kind: 'failure', cause });
  });
  return new Promise((resolve) => {
    child.on('close', () => {
      clearTimeout(drainTimer);
      closePipes();
      release(child);
      const ending = trouble ?? { kind: 'output', stdout: Buffer.concat(stdout) };
      resolve({ ...ending, stderr: stderr.toString() });
    });
  });
}

function killGroup({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    // Once the shell has ended, its id may be another program's.
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The group is empty already.
  }
}

// A group of its own does not get the terminal's Ctrl-C, so our end is passed on to it.
const running = new Set<ChildProcess>();

/** It listens first, since a signal may come as soon as the child has started. */
function watched<Child extends ChildProcess>(start: () => Child): Child {
  if (running.size === 0) {
    process.on('exit', killAll);
    for (const signal of SIGNALS) process.on(signal, passOn);
  }
  const child = start();
  running.add(child);
  return child;
}

function release(child: ChildProcess): void {
  running.delete(child);
  if (running.size > 0) return;
  process.off('exit', killAll);
  for (const signal of SIGNALS) process.off(signal, passOn);
}

function killAll(): void {
  for (const child of running) killGroup(child);
}

function passOn(signal: NodeJS.Signals): void {
  killAll();
  // Listening took away the signal's default effect. With no other listener, give it back.
  if (process.listenerCount(signal) > 1) return;
  process.off(signal, passOn);
  process.kill(process.pid, IS_WINDOWS ? 'SIGTERM' : signal);
}
