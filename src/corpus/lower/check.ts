import { idOf } from '../../model/ids.js';
import type { OwnCheck } from '../../model/own-check.js';
import type { Id } from '../../model/scalars.js';
import { listOf } from '../../model/wording.js';
import type { WrittenCheck } from '../documents/check.js';
import type { RuleText } from '../documents/expression.js';
import { lowerConditions, lowerPreconditions } from './expression.js';

export function idOfCheck({ id, function: name }: WrittenCheck): Id {
  return id ?? idOf(name === undefined ? 'invariant' : `${name} check`);
}

export function lowerCheck(check: WrittenCheck): OwnCheck {
  const { tier = 'spec', summary = summaryOf(check), covers = [], expect } = check;
  return {
    id: idOfCheck(check),
    tier,
    summary,
    function: check.function,
    after: lowerConditions(check.after).filter((call) => call.kind === 'read'),
    preconditions: lowerPreconditions(check.when),
    signers: lowerConditions(check.signer),
    covers,
    expect,
    postconditions: lowerConditions(check.always ?? check.then),
  };
}

/** The check itself, as a sentence. */
function summaryOf({
  function: name,
  after,
  when,
  signer,
  expect,
  then,
  always,
}: WrittenCheck): string {
  const clause = (lead: string, texts: RuleText | RuleText[] | undefined): string[] =>
    texts === undefined ? [] : [`${lead} ${listOf([texts].flat().map((text) => text.trim()))}`];
  const demands = [
    ...clause('is', expect),
    ...clause('is signed by', signer),
    ...clause('leaves', then ?? always),
  ];
  const limits = [...clause('after', after), ...clause('when', when)];
  return `${[`${name ?? 'Every call'} ${demands.join(', and ')}`, ...limits].join(', ')}.`;
}
