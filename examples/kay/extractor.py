#!/usr/bin/env python3
"""A conforming KAY extractor, with the standard library alone. docs/kay.md has the protocol.

estamora kay run --extractor "python3 examples/kay/extractor.py"
"""

import hashlib
import json
import sys

ZERO = "0x" + "00" * 32
ABSENT = {"nonce": 0, "balance": "0", "code": "0x", "storage": {}}
MAX_ACCOUNTS = 16384
MAX_SLOTS = 65536


# Keccak-256. hashlib's sha3_256 pads differently, and gives other hashes.


def rotate(lane, bits):
    bits %= 64
    return (lane << bits | lane >> 64 - bits) & (1 << 64) - 1


def permute(lanes):
    """Keccak-f[1600] on 25 lanes, indexed x + 5y."""
    register = 1
    for _ in range(24):
        parity = [
            lanes[x] ^ lanes[x + 5] ^ lanes[x + 10] ^ lanes[x + 15] ^ lanes[x + 20] for x in range(5)
        ]
        mix = [parity[x - 1] ^ rotate(parity[(x + 1) % 5], 1) for x in range(5)]
        lanes = [lane ^ mix[i % 5] for i, lane in enumerate(lanes)]

        moved = lanes[:]
        x, y = 1, 0
        for t in range(1, 25):
            lane = rotate(lanes[x + 5 * y], t * (t + 1) // 2)
            x, y = y, (2 * x + 3 * y) % 5
            moved[x + 5 * y] = lane

        lanes = [
            moved[row + x] ^ ~moved[row + (x + 1) % 5] & moved[row + (x + 2) % 5]
            for row in range(0, 25, 5)
            for x in range(5)
        ]

        for j in range(7):
            lanes[0] ^= (register & 1) << 2**j - 1
            register = register << 1 ^ (0x171 if register & 0x80 else 0)
    return lanes


def keccak256(data):
    rate = 136
    padded = bytearray(data + b"\x01" + bytes(-(len(data) + 1) % rate))
    padded[-1] |= 0x80
    lanes = [0] * 25
    for block in range(0, len(padded), rate):
        for i in range(rate // 8):
            lanes[i] ^= int.from_bytes(padded[block + 8 * i : block + 8 * i + 8], "little")
        lanes = permute(lanes)
    return b"".join(lane.to_bytes(8, "little") for lane in lanes[:4])


def raw(text):
    return bytes.fromhex(text[2:])


EMPTY_CODE_HASH = "0x" + keccak256(b"").hex()


def code_hash(code):
    return EMPTY_CODE_HASH if code == "0x" else "0x" + keccak256(raw(code)).hex()


# The record


def surviving(journal):
    """The mutations that no revert undoes."""
    # Read backwards, a revert takes every event up to the first one at a shallower depth.
    kept = []
    reverting = None
    for event in reversed(journal):
        depth = event["context_depth"]
        if reverting is not None and depth >= reverting:
            continue
        reverting = depth if event["journal_action"] == "FRAME_REVERT" else None
        if reverting is None:
            kept.append(event)
    return kept[::-1]


def replay(pre_state, mutations):
    """The accounts that were written to. Each holds only the slots that were written."""
    written = {}
    for event in mutations:
        address = event["address"].lower()
        account = written.setdefault(address, {**pre_state.get(address, ABSENT), "storage": {}})
        action = event["journal_action"]
        if action == "NONCE_MUTATION":
            account["nonce"] = event["new_nonce"]
        elif action == "BALANCE_MUTATION":
            account["balance"] = event["new_balance"]
        elif action == "CODE_MUTATION":
            account["code"] = event["new_code"]
        elif action == "STORAGE_MUTATION":
            account["storage"][event["slot"].lower()] = event["new_value"].lower()
    return written


def delta(address, before, after):
    slots = {slot.lower(): value.lower() for slot, value in before["storage"].items()}
    return {
        "address": address,
        "nonce": {"original": before["nonce"], "current": after["nonce"]},
        "balance": {"original": str(int(before["balance"])), "current": str(int(after["balance"]))},
        "code_hash": {"original": code_hash(before["code"]), "current": code_hash(after["code"])},
        "storage_updates": [
            {"slot": slot, "original": slots.get(slot, ZERO), "current": value}
            for slot, value in after["storage"].items()
        ],
    }


def changed(pair):
    return pair["original"] != pair["current"]


def cull(deltas):
    for account in deltas:
        account["storage_updates"] = list(filter(changed, account["storage_updates"]))
    return [
        account
        for account in deltas
        if account["storage_updates"]
        or any(changed(account[field]) for field in ("nonce", "balance", "code_hash"))
    ]


def order(deltas):
    for account in deltas:
        account["storage_updates"].sort(key=lambda update: raw(update["slot"]))
    return sorted(deltas, key=lambda account: raw(account["address"]))


def normalize(request):
    pre_state = {address.lower(): account for address, account in request["pre_state"].items()}
    included = request["consensus_outcome"] == "Included"
    written = replay(pre_state, surviving(request["journal_mutation_sequence"] if included else []))
    deltas = [delta(key, pre_state.get(key, ABSENT), after) for key, after in written.items()]
    return {
        "consensus_outcome": request["consensus_outcome"],
        "execution_outcome": request["execution_outcome"],
        "account_deltas": order(cull(deltas)),
    }


# SSZ-V1


def uint(value, size):
    return int(value).to_bytes(size, "little")


def outcome_fields(record):
    return [
        uint(["Included", "Rejected"].index(record["consensus_outcome"]), 1),
        uint(["Success", "Revert", "ExceptionalHalt"].index(record["execution_outcome"]), 1),
    ]


def account_fields(account):
    sides = ("original", "current")
    return [
        raw(account["address"]),
        *(uint(account["nonce"][side], 8) for side in sides),
        *(uint(account["balance"][side], 32) for side in sides),
        *(raw(account["code_hash"][side]) for side in sides),
    ]


def slot_fields(update):
    return [raw(update[key]) for key in ("slot", "original", "current")]


def container(fields, last):
    """Fixed fields, then the offset of the one variable field, then that field."""
    fixed = b"".join(fields)
    return fixed + uint(len(fixed) + 4, 4) + last


def serialize(record):
    accounts = [
        container(
            account_fields(account),
            b"".join(b"".join(slot_fields(update)) for update in account["storage_updates"]),
        )
        for account in record["account_deltas"]
    ]
    offsets, position = [], 4 * len(accounts)
    for account in accounts:
        offsets.append(uint(position, 4))
        position += len(account)
    return container(outcome_fields(record), b"".join(offsets + accounts))


def sha256(data):
    return hashlib.sha256(data).digest()


def merkleize(leaves, limit=None):
    layer = [leaf.ljust(32, b"\0") for leaf in leaves] or [bytes(32)]
    padding = bytes(32)
    for _ in range(((limit or len(layer)) - 1).bit_length()):
        layer += [padding] * (len(layer) % 2)
        layer = [sha256(layer[i] + layer[i + 1]) for i in range(0, len(layer), 2)]
        padding = sha256(padding + padding)
    return layer[0]


def list_root(roots, limit):
    return sha256(merkleize(roots, limit) + uint(len(roots), 32))


def account_root(account):
    slots = [merkleize(slot_fields(update)) for update in account["storage_updates"]]
    return merkleize([*account_fields(account), list_root(slots, MAX_SLOTS)])


def hash_tree_root(record):
    accounts = [account_root(account) for account in record["account_deltas"]]
    return merkleize([*outcome_fields(record), list_root(accounts, MAX_ACCOUNTS)])


def answer(request):
    if request["protocol_version"] != 1:
        sys.exit(f"Protocol version {request['protocol_version']} is not supported.")
    record = normalize(request)
    ssz, root = serialize(record), hash_tree_root(record)
    print(json.dumps({"record": record, "ssz": "0x" + ssz.hex(), "root": "0x" + root.hex()}))


if __name__ == "__main__":
    answer(json.load(sys.stdin))
