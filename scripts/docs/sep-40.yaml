# SEP-40 as numbered requirements. A vector claims one with a tag, such as p4.
- [spec, 'The seven functions exist, with the cases of `Asset` and the fields of `PriceData`.']
- [spec, 'An asset that has a price is in `assets`.']
- [spec, "Every asset's price has the feed's `decimals`."]
- [spec, 'The resolution is in seconds, and a timestamp in Unix time.']
- [spec, 'A record is dated at the start of a tick.']
- [spec, '`decimals` and `resolution` stay as they were deployed.']
- [spec, "`lastprice` is that asset's latest record."]
- [spec, '`price` is the record of the tick that it is asked for.']
- [
    spec,
    '`prices` is the latest records, and no more than it is asked for. One too many only warns.',
  ]
- [spec, 'Each read answers none for an asset of either kind that the feed does not know.']
- [
    spec,
    '`price` answers none for a time outside the history. A trap at the largest u64 only warns.',
  ]
- [interop, 'The feed can replace its own code.']
- [safety, 'A stranger can change neither a price, the assets, a setting nor the code.']
- [safety, 'A signature is good for one price and one time.']
- [safety, 'A price keeps its date as it ages, or is withdrawn.']
- [safety, 'No price is served from the future.']
- [safety, 'A price that arrives late does not displace a newer one.']
- [safety, 'Where there is no price, the answer is none and not zero.']
- [safety, "One asset's price or listing leaves the records of the others alone, of either kind."]
- [safety, 'The base does not change.']
- [interop, '`prices` begins with the newest record, and has each tick once.']
- [interop, 'The three reads give the same record for the same tick.']
- [interop, 'A time within a tick is read as that tick.']
- [interop, '`prices` answers none, and not an empty list.']
- [interop, 'Anybody can read, for nothing.']
- [interop, '`assets` has each asset once, and a new one does not reorder it.']
