export interface Progress {
  update: (done: number, total: number) => void;
  clear: () => void;
}

const TERMINAL_INTERVAL_MS = 50;
const LOG_INTERVAL_MS = 5000;

/** On a terminal, one line that rewrites itself. In a log, a line now and then, if asked for. */
export function progressOn(
  stream: NodeJS.WriteStream,
  label: string,
  { inLogs = false } = {},
): Progress {
  const isTerminal = stream.isTTY && process.env.TERM !== 'dumb';
  let shownAt = performance.now();
  const rewrite = (text: string): void => {
    stream.cursorTo(0);
    stream.write(text);
    stream.clearLine(1);
  };
  return {
    update: (done, total) => {
      if (!isTerminal && !inLogs) return;
      if (performance.now() - shownAt < (isTerminal ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS))
        return;
      shownAt = performance.now();
      const text = `${label}: ${done}/${total}`;
      if (isTerminal) rewrite(text);
      else stream.write(`${text}\n`);
    },
    clear: () => {
      if (isTerminal) rewrite('');
    },
  };
}
