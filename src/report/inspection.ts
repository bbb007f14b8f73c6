import type { Inspection } from '../model/inspection.js';
import { printableLine } from './printable.js';
import { describeSetup } from './wording.js';

export function renderInspection({
  subject,
  protocol,
  profile,
  functions,
  errors,
  methods,
  setup,
}: Inspection): string {
  const width = Math.max(...methods.map(({ name }) => name.length));
  const sections: [string, string[]][] = [
    [subject.name, [`sha256:${subject.sha256}`, `built for protocol ${protocol}`]],
    ['Functions', functions],
    ['Errors', errors.map(({ code, name }) => `#${code} ${name}`)],
    [
      `Methods of ${profile}`,
      methods.map(({ name, detail }) => `${name.padEnd(width)}  ${detail}`),
    ],
    setup.problem === undefined
      ? [`Set-up: ${describeSetup(setup)}`, setup.steps]
      : ['Set-up failed', setup.problem.split('\n')],
  ];
  const paragraphs = sections
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) =>
      [heading, ...lines.map((line) => `  ${line}`)].map(printableLine).join('\n'),
    );
  return `${paragraphs.join('\n\n')}\n`;
}
