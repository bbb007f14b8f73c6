import { completedReport } from '../../src/report/index.js';
import { failed, runOf, vector } from './runs.js';

export const HOSTILE =
  '::error::a\n  ::stop-commands::b\r##[error]c \u001b[2J\u009b1m\u202e ```\n<img src=x> @team' +
  ' | \\| ]]> &amp; "\' {0} [x](1) 5%, \0\uffff\ud800';

/** Every field that a contract, a corpus or a caller can write holds the text. */
export function reportHolding(text: string) {
  const check = failed(text, { requirement: text, subject: text, expected: text, actual: text });
  const fields = { title: text, method: text, calls: [text] };
  const report = completedReport(
    runOf(
      [vector(text, [check], fields), vector('b', [], { verdict: 'undecided', reason: text })],
      {
        subject: { kind: 'wasm', name: text, sha256: 'a'.repeat(64) },
        setup: { rung: 6, steps: [], stand_ins: [text], problem: text },
        waivers: [{ rule: 'y', reason: text, matched: 1 }],
        warnings: [text],
      },
    ),
  );
  report.findings[0].example.trace = [text];
  return { ...report, traces: [{ id: text, lines: [text] }] };
}

export const hostileReport = reportHolding(HOSTILE);
