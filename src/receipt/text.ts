import { printableLine } from '../report/printable.js';
import { describeProfiles, notJudgedLines, upgradeFacts } from '../report/wording.js';
import type { Verification } from './verify.js';

function linesOf(verification: Verification): string[] {
  if (!verification.accepted) {
    return [
      ...verification.refusals.map(({ reason, message }) => `${message}  [${reason}]`),
      'REFUSED',
    ];
  }
  const { statement, signer, isRerun } = verification;
  const { subject, predicate } = statement;
  const { origin, waivers, stand_ins: standIns } = predicate;
  return [
    `${predicate.family === 'kay' ? 'Extractor' : 'Wasm     '} sha256:${subject[0].digest.sha256}`,
    ...upgradeFacts(predicate.upgrade).map(([label, value]) => `${label.padEnd(10)}${value}`),
    `Status    ${predicate.status} to ${describeProfiles(predicate)}`,
    `Corpus    ${predicate.corpus_digest}`,
    ...(predicate.explore
      ? [`Explored  ${predicate.explore.calls} calls, seed ${predicate.explore.seed}`]
      : []),
    ...(isRerun ? [`Rerun     gave the same report, ${predicate.report_digest}`] : []),
    ...(signer ? [`Signed    ${predicate.issued_at} by ${signer}`] : []),
    ...(signer && origin ? [`Origin    ${origin.repository} at ${origin.commit}`] : []),
    ...waivers
      .filter(({ matched }) => matched > 0)
      .map(({ rule, vector, reason }) => `Waived    ${rule ?? vector ?? ''}: ${reason}`),
    ...standIns.map((standIn) => `Stand-in  ${standIn}`),
    ...notJudgedLines(predicate.not_judged).map((line) => `Unjudged  ${line}`),
    'VERIFIED',
  ];
}

export function renderVerification(verification: Verification): string {
  return `${linesOf(verification).map(printableLine).join('\n')}\n`;
}

/** Each under its file's name, where there are several. */
export function renderVerifications(
  verified: readonly { wasm?: string; verification: Verification }[],
): string {
  if (verified.length === 1)
    return verified.map((one) => renderVerification(one.verification)).join();
  const refused = verified.filter(({ verification }) => !verification.accepted).length;
  return [
    ...verified.map(
      ({ wasm = '', verification }) =>
        `Contract  ${printableLine(wasm)}\n${renderVerification(verification)}`,
    ),
    `${verified.length} contracts: ${refused === 0 ? 'VERIFIED' : `${refused} REFUSED`}\n`,
  ].join('\n');
}
