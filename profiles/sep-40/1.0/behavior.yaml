# yaml-language-server: $schema=../../../schema/behavior.schema.json
behaviors:
  - id: feed-base-answers
    method: base
    summary: base can be read.

  - id: feed-decimals-answers
    method: decimals
    summary: decimals can be read.

  - id: feed-resolution-answers
    method: resolution
    summary: A tick is at least a second long.
    then: result > 0

  - id: feed-assets-lists-the-quoted
    method: assets
    summary: assets lists everything that the feed quotes.
    then: all(quoted, a => a in result)

  - id: feed-assets-has-no-duplicates
    method: assets
    tier: interop
    summary: assets has no asset twice.
    may_refuse: true
    then: all(result, (a, i) => all(range(i), j => result[j] != a))

  - id: feed-lastprice-answers
    method: lastprice
    summary: lastprice gives a record or none, and never an error.

  - id: feed-price-answers
    method: price
    summary: price gives a record or none, and never an error.
    when: timestamp <= 100 * now

  - id: feed-prices-answers
    method: prices
    summary: prices gives records or none, and never an error.
    when: records <= 30

  - id: feed-lastprice-is-on-a-tick
    method: lastprice
    summary: Every timestamp of lastprice is a multiple of the resolution.
    may_refuse: true
    then: result == null || result.timestamp % tick == 0

  - id: feed-lastprice-is-not-in-the-future
    method: lastprice
    tier: safety
    summary: No record of lastprice is dated after the ledger's time, which is in seconds.
    may_refuse: true
    then: result == null || result.timestamp < now + tick

  - id: feed-lastprice-is-of-a-listed-asset
    method: lastprice
    summary: lastprice gives none for an asset that is neither listed nor the base.
    when: or_null(assets()) != null && not(asset in assets()) && asset != or_null(base())
    may_refuse: true
    then: result == null

  - id: feed-price-is-on-a-tick
    method: price
    summary: Every timestamp of price is a multiple of the resolution.
    may_refuse: true
    then: result == null || result.timestamp % tick == 0

  - id: feed-price-is-not-in-the-future
    method: price
    tier: safety
    summary: No record of price is dated after the ledger's time, which is in seconds.
    may_refuse: true
    then: result == null || result.timestamp < now + tick

  - id: feed-price-is-of-a-listed-asset
    method: price
    summary: price gives none for an asset that is neither listed nor the base.
    when: or_null(assets()) != null && not(asset in assets()) && asset != or_null(base())
    may_refuse: true
    then: result == null

  - id: feed-prices-is-on-a-tick
    method: prices
    summary: Every timestamp of prices is a multiple of the resolution.
    may_refuse: true
    then: result == null || all(result, r => r.timestamp % tick == 0)

  - id: feed-prices-is-not-in-the-future
    method: prices
    tier: safety
    summary: No record of prices is dated after the ledger's time, which is in seconds.
    may_refuse: true
    then: result == null || all(result, r => r.timestamp < now + tick)

  - id: feed-prices-is-of-a-listed-asset
    method: prices
    summary: prices gives none for an asset that is neither listed nor the base.
    when: or_null(assets()) != null && not(asset in assets()) && asset != or_null(base())
    may_refuse: true
    then: result == null

  - id: feed-price-is-of-its-tick
    method: price
    summary: price gives no record from after the time that is asked for.
    may_refuse: true
    then: result == null || result.timestamp <= timestamp

  - id: feed-price-is-none-in-the-future
    method: price
    summary: price gives none for a tick that has not begun.
    when: timestamp >= now + tick
    may_refuse: true
    then: result == null

  - id: feed-prices-keeps-to-the-count
    method: prices
    summary: prices gives no more records than were asked for, or one more.
    may_refuse: true
    then: result == null || len(result) <= records + 1

  - id: feed-prices-gives-none-extra
    method: prices
    tier: interop
    summary: prices gives not even one more record than was asked for.
    may_refuse: true
    then: result == null || len(result) <= records

  - id: feed-prices-runs-newest-first
    method: prices
    tier: interop
    summary: prices runs newest first, with no timestamp twice.
    may_refuse: true
    then: result == null || all(result, (r, i) => i == 0 || r.timestamp < result[i - 1].timestamp)

  - id: feed-prices-is-never-empty
    method: prices
    tier: interop
    summary: With no records, prices gives none and not an empty list.
    may_refuse: true
    then: result == null || len(result) > 0

  - id: feed-prices-agrees-with-price
    method: prices
    tier: interop
    summary: Each record of prices is what price gives at its timestamp.
    when: records <= 10
    may_refuse: true
    then: result == null || all(result, r => or_null(price(asset, r.timestamp)) == r)

  - id: feed-lastprice-heads-prices
    method: lastprice
    tier: interop
    summary: The record of lastprice is the first of prices.
    may_refuse: true
    then: result == null || or_null(prices(asset, 1)) == null || prices(asset, 1)[0] == result

  - id: feed-update-becomes-the-latest
    method: publish
    summary: A price for the present tick is what lastprice then gives.
    when:
      - asset in quoted && timestamp == now && price >= usual && price <= usual + 100 * pip
      - or_null(lastprice(asset)) == null || lastprice(asset).timestamp < now
      - price % pip == 0 && or_null(price(asset, now)) == null
    may_refuse: true
    then:
      - or_null(lastprice(asset)) != null && lastprice(asset).timestamp == now
      - not(is_exact) || or_null(lastprice(asset)) != null && lastprice(asset).price == price

  - id: feed-late-update-is-not-the-latest
    method: publish
    tier: safety
    summary: A price for an earlier tick never becomes the latest.
    when:
      - is_dated && or_null(lastprice(asset)) != null
      - timestamp < lastprice(asset).timestamp
    may_refuse: true
    then: unchanged(or_null(lastprice(asset)))

  - id: feed-future-update-is-not-served
    method: publish
    tier: safety
    summary: Whatever time a price is given, lastprice is not dated after the ledger's.
    may_refuse: true
    then: or_null(lastprice(asset)) == null || lastprice(asset).timestamp <= ledger.timestamp

  - id: feed-update-lands-on-a-tick
    method: publish
    summary: Whatever time a price is given, its record is on a tick.
    may_refuse: true
    then: or_null(lastprice(asset)) == null || lastprice(asset).timestamp % tick == 0

  - id: feed-update-spares-other-assets
    method: publish
    tier: safety
    summary: A price for one asset alters no other asset's records.
    when: not(is_in_bulk)
    may_refuse: true
    then: all(quoted, a => a == asset || or_null(lastprice(a)) in [null, old(or_null(lastprice(a)))] && or_null(price(a, now - tick)) in [null, old(or_null(price(a, now - tick)))])

  - id: feed-listing-spares-records
    method: list
    tier: safety
    summary: A new asset alters no other asset's records.
    when: not(asset in assets())
    may_refuse: true
    then: all(quoted, a => unchanged(or_null(lastprice(a))) && unchanged(or_null(prices(a, 3))))

  - id: feed-listing-keeps-assets
    method: list
    summary: A new asset takes the place of no other.
    when: not(asset in assets())
    may_refuse: true
    then: asset in assets() && all(old(assets()), a => a in assets())

  - id: feed-listing-keeps-order
    method: list
    tier: interop
    summary: assets keeps its order, and has no asset twice.
    may_refuse: true
    then:
      - len(assets()) >= len(old(assets())) && all(old(assets()), (a, i) => assets()[i] == a)
      - 'sum(assets(), a => a == asset ? 1 : 0) <= 1'

  - id: feed-publish-refuses-strangers
    method: publish
    tier: safety
    summary: A stranger cannot publish.
    when: by != $admin
    expect_failures: [feed-not-the-publisher]

  - id: feed-list-refuses-strangers
    method: list
    tier: safety
    summary: A stranger cannot add an asset.
    when: by != $admin
    expect_failures: [feed-not-the-publisher]
