export interface Progress {
  update: (done: number, total: number) => void;
  clear: () => void;
}

/** One line that rewrites itself, on a terminal only: in a log it would be noise. */
export function progressOn(stream: NodeJS.WriteStream): Progress {
  const show = (text: string): void => {
    if (!stream.isTTY || process.env.TERM === 'dumb') return;
    stream.cursorTo(0);
    stream.write(text);
    stream.clearLine(1);
  };
  return {
    update: (done, total) => {
      show(`Running vectors: ${done}/${total}`);
    },
    clear: () => {
      show('');
    },
  };
}
