import type { RefusedStep } from '../../../execute/obstacle.js';
import { listedCalls, takes, type Role } from '../../../execute/plan.js';
import type { World } from '../../../execute/world.js';
import type { ContractCall } from '../../../model/config.js';
import {
  amountTemplates,
  isInert,
  isInitializer,
  isNamedFor,
  partialTemplates,
  spareFunctions,
} from '../../../setup/candidates.js';
import { eventsNamed, HOLDER, undriven, wasAccepted } from '../../../setup/trial.js';
import type { Form, TokenBinding } from '../binding.js';
import { balanceOf, supplyOf } from '../readings.js';
import { announcedChanges } from './announced.js';
import { batchOfTwo, otherModes } from './forms.js';
import { callWithAmount, TRIAL_AMOUNT, withFunds } from './trial.js';

interface Trial {
  template: ContractCall;
  amount: bigint;
  debits: boolean;
  isAnnounced: boolean;
  lowersSupply: boolean;
  form?: Form;
}

/** Every function that the config, its name or its event says is a clawback. */
export async function findClawback(base: World): Promise<Role<TokenBinding>> {
  const { setup } = base;
  const funded = await withFunds(base);
  const role: Role<TokenBinding> = { bindings: [], unreached: [] };
  const functions = spareFunctions(setup).filter(({ name }) => !isInitializer(name));
  for (const declared of functions.sort(
    (a, b) => Number(b.name === 'clawback') - Number(a.name === 'clawback'),
  )) {
    const { name } = declared;
    const stated = listedCalls(setup.plan.clawback).filter(({ call }) => call === name);
    const whole = [...stated, ...amountTemplates(setup, declared)];
    const isPlain = stated.length > 0 || /^claw_?back(_from)?$/.test(name);
    const partial = partialTemplates(setup, declared).filter((item) => takes(item, '$actor'));
    const isNamed = isNamedFor(/claw_?back/, name) && whole.length + partial.length > 0;
    const { trials, refusal } = await tryEach(
      funded,
      whole.length > 0 || !isNamed ? whole : partial,
      isPlain || isNamed,
    );
    const trial =
      trials.find(({ debits, isAnnounced }) => debits && (isPlain || isNamed || isAnnounced)) ??
      trials.find(({ isAnnounced }) => isPlain || isAnnounced);
    const destructive = trials.find(({ lowersSupply }) => lowersSupply);
    if (trial) {
      const { template, amount, form } = trial;
      const sample = amount > 1n ? amount : undefined;
      const modes = await tryEach(funded, otherModes(setup, template), true);
      const split = form ? undefined : batchOfTwo(template);
      const splits = await tryEach(funded, split ? [split] : [], true);
      role.bindings.push(
        { template, sample, form, isAuthorityOnly: !takes(template, '$amount') },
        ...modes.trials
          .filter(({ debits }) => debits)
          .map((mode) => ({ template: mode.template, sample, isAuthorityOnly: true })),
        ...splits.trials.map((item): TokenBinding => ({
          template: item.template,
          unit: 2n,
          sample: item.amount * 2n,
          form: 'split',
        })),
      );
    } else if (isNamed && destructive) {
      const reason = `${name} lowered the supply, and not the holder's balance; \`clawback:\` in estamora.yaml says how to call it`;
      role.bindings.push({ template: destructive.template, isAuthorityOnly: true });
      role.unreached.push({ name, reason });
    } else if ((isPlain || isNamed) && trials.length === 0) {
      // An asset's contract declares it whether or not the issuer has the flag.
      const alwaysRefuses = setup.target.kind === 'asset' || isInert(setup, name);
      if (!alwaysRefuses) role.unreached.push(undriven('clawback', name, refusal));
      else if (whole[0]) role.bindings.push({ template: whole[0] });
    }
  }
  return role;
}

async function tryEach(
  funded: World,
  templates: readonly ContractCall[],
  isDeclared: boolean,
): Promise<{ trials: Trial[]; refusal?: RefusedStep }> {
  const holder = funded.addressOf(HOLDER);
  const supply = (await supplyOf(funded)) ?? 0n;
  const trials: Trial[] = [];
  let refusal: RefusedStep | undefined;
  for (const template of templates) {
    for (const amount of isDeclared ? [1n, 100n, TRIAL_AMOUNT] : [1n]) {
      const world = await funded.fork();
      const result = await callWithAmount(world, template, amount);
      if (!wasAccepted(result)) {
        refusal ??= result;
        continue;
      }
      const debits = ((await balanceOf(world, holder)) ?? TRIAL_AMOUNT) < TRIAL_AMOUNT;
      const changes = debits ? await announcedChanges(result, funded, world) : undefined;
      const isCompound =
        changes !== undefined && changes.size > 1 && changes.get(holder) === -amount;
      trials.push({
        form: isCompound
          ? 'compound'
          : !isDeclared && changes && changes.get(holder) !== -amount
            ? 'varied'
            : undefined,
        lowersSupply: ((await supplyOf(world)) ?? 0n) < supply,
        template,
        amount,
        debits,
        isAnnounced: eventsNamed('clawback', result, world).length > 0,
      });
      break;
    }
  }
  return { trials, refusal };
}
