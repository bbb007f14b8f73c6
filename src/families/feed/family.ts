// How a feed comes to hold something: prices are published to it, or to its upstream, tick by tick.
import { encodeArgument } from '../../contract/arguments.js';
import { listedCalls, takes } from '../../execute/plan.js';
import type { ContractFamily, World } from '../../execute/world.js';
import type { Argument } from '../../model/config.js';
import { unknown, type Reading } from '../../model/reading.js';
import { fieldOf, integer, integerOf, symbol, VOID, type Value } from '../../model/value.js';
import { testsAuthority } from '../../properties/expectation.js';
import { letTimePass } from '../../setup/arrange.js';
import { perform, read } from '../shared/calls.js';
import { callOfBinding, familyOf } from '../shared/family.js';
import {
  assetVariables,
  boardOf,
  isInBulk,
  readOrder,
  relay,
  shifted,
  tickNow,
  usualPrice,
  variablesOf,
  type Feed,
} from './publishing.js';
import { A_NEW_ASSET, assetTypeOf } from './deployment.js';

/** More than the twenty records that Reflector serves. */
const LONG_HISTORY = 24;

export function assetOf(world: World, given: Argument): Value {
  const { setup } = world;
  return encodeArgument(
    given,
    assetTypeOf(setup),
    world.contextFor(setup.target.interface.types),
    [],
  );
}

async function publishAll(world: World, feed: Feed): Promise<void> {
  const binding = world.setup.roles.publish?.bindings[0];
  const now = await tickNow(world, feed.tick);
  const board = boardOf(world);
  const records: Value[][] = [];
  board.round += 1;
  for (const [position, { asset }] of feed.quoted.entries()) {
    const price = shifted(usualPrice(feed, position, board.round), feed.shift);
    if (position === 0 || !binding || !isInBulk(binding))
      await perform(world, 'publish', ['$admin', asset, price, now]);
    const derived = feed.isExact
      ? undefined
      : fieldOf((await read(world, 'lastprice', [asset])) ?? VOID, 'price');
    const record: Value = {
      kind: 'map',
      entries: [
        [symbol('price'), derived ?? integer(price)],
        [symbol('timestamp'), integer(now, 'u64')],
      ],
    };
    records.push([record, ...(board.records[position] ?? [])]);
  }
  board.records = records;
}

export function feedFamily(feed: Feed): ContractFamily {
  /** Each number is how many ticks pass before the next prices. */
  const history =
    (...pauses: number[]) =>
    async (world: World): Promise<void> => {
      for (const ticks of pauses) {
        await letTimePass(world, ticks * feed.tick);
        await publishAll(world, feed);
      }
    };
  const refreshOrder = async (world: World): Promise<void> => {
    const binding = world.setup.roles.publish?.bindings[0];
    if (binding) await readOrder(world, binding);
  };
  return familyOf({
    prepare: refreshOrder,
    states: {
      quoted: history(0),
      history: history(1, 1, 1, 1),
      gap: history(1, 1, 3),
      long: history(...Array<number>(LONG_HISTORY).fill(1)),
    },
    starts: ['history', 'gap'],
    openingState: 'history',
    async onAccepted(world, { found_by_setup: role }) {
      if (role === 'publish') {
        const assets = feed.quoted.map(({ asset }) => assetOf(world, asset));
        await relay(world, listedCalls(world.setup.plan.publish).slice(1), assets);
      }
      if (role) await refreshOrder(world);
    },
    fitInputs: ({ setup }, { found_by_setup: role }, args, expectation) =>
      role === 'publish' &&
      expectation.method.found_by_setup === role &&
      testsAuthority(expectation) &&
      setup.roles.publish?.bindings[0]?.template.on !== undefined
        ? unknown('not_applicable', 'the feed takes its prices from another contract')
        : args,
    callInRole(
      world,
      binding,
      [by, asset = VOID, price = VOID, timestamp = VOID],
      { found_by_setup: role },
    ) {
      const variables =
        role === 'publish'
          ? variablesOf(
              world,
              feed,
              asset,
              shifted(integerOf(price) ?? 0n, -feed.shift),
              integerOf(timestamp) ?? 0n,
            )
          : assetVariables(asset);
      return callOfBinding(world, binding, by, variables);
    },
    foundOf(world) {
      const { roles, target } = world.setup;
      const binding = roles.publish?.bindings[0];
      const flag =
        (value = false) =>
        (): Reading => ({ kind: 'bool', value });
      const listOf = (items: readonly Value[]): Value => ({ kind: 'vec', items: [...items] });
      return {
        quoted: () => listOf(feed.quoted.map(({ asset }) => assetOf(world, asset))),
        unlisted: () => assetOf(world, feed.unlisted ?? A_NEW_ASSET),
        published: () => listOf(boardOf(world).records.map(listOf)),
        tick: () => integer(feed.tick, 'u64'),
        now: async () => integer(await tickNow(world, feed.tick), 'u64'),
        usual: () => integer(shifted(usualPrice(feed, 0, 0), feed.shift)),
        pip: () => integer(shifted(feed.par / 10_000n, feed.shift)),
        is_exact: flag(feed.isExact),
        is_in_bulk: flag(binding && isInBulk(binding)),
        is_dated: flag(
          binding && ['$timestamp', '$timestamp_ms'].some((name) => takes(binding.template, name)),
        ),
        is_upgradable: flag(target.kind === 'wasm' && target.replacesItsCode),
      };
    },
  });
}
