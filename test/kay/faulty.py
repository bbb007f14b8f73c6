"""The example extractor with one fault, named by the argument after the invariant that it breaks."""

import json
import os
import sys

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.join(os.path.dirname(__file__), "../../examples/kay"))
import extractor

fault = sys.argv[1]
request = json.load(sys.stdin)
journal = request["journal_mutation_sequence"]

if fault == "minimality":
    extractor.cull = lambda deltas: deltas
elif fault == "ordering":
    extractor.order = lambda deltas: deltas
elif fault == "determinism":
    journal.append(
        {
            "context_depth": 1,
            "journal_action": "BALANCE_MUTATION",
            "address": "0x" + "fe" * 20,
            "new_balance": str(os.getpid()),
        }
    )
elif fault == "rollback":
    journal[:] = [event for event in journal if event["journal_action"] != "FRAME_REVERT"]
elif fault == "isolation":
    for event in journal:
        if event["journal_action"] == "TRANSIENT_MUTATION":
            event["journal_action"] = "STORAGE_MUTATION"
elif fault == "fork":
    # EIP-6780 in every fork: a contract from before the transaction is never removed.
    old = {key.lower() for key, account in request["pre_state"].items() if account["code"] != "0x"}
    journal[:] = [
        event
        for event in journal
        if event["address"].lower() not in old
        or (event.get("new_code") != "0x" and event.get("new_nonce") != 0)
    ]

extractor.answer(request)
