import pLimit from 'p-limit';

/** Maps so many items at once. After an error, no further one is begun. */
export function sideBySide<Item, Result>(
  items: readonly Item[],
  width: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const limit = pLimit(width);
  return limit.map(items, (item) => work(item)).finally(limit.clearQueue);
}
