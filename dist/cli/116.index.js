export const id = 116;
export const ids = [116];
export const modules = {

/***/ 1739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ DecoratedSignature)
});

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/bytes-value.js
var bytes_value = __webpack_require__(5632);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/signature-hint.js



class SignatureHint extends bytes_value/* BytesValue */.v {
  static byteLength = 4;
  static encoding = "hex";
  static schema = (0,js_xdr/* opaque */.OZ)(4, "SignatureHint");
  static fromXdrObject(wire) {
    return new SignatureHint(wire);
  }
}


//# sourceMappingURL=signature-hint.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/signature.js



class Signature extends bytes_value/* BytesValue */.v {
  static encoding = "hex";
  static schema = (0,js_xdr/* varOpaque */.bj)(64, "Signature");
  static fromXdrObject(wire) {
    return new Signature(wire);
  }
}


//# sourceMappingURL=signature.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/decorated-signature.js





class DecoratedSignature extends xdr_value/* XdrValue */.SD {
  hint;
  signature;
  static schema = (0,js_xdr/* struct */.w3)(
    "DecoratedSignature",
    {
      hint: SignatureHint.schema,
      signature: Signature.schema
    }
  );
  constructor(input) {
    super();
    this.hint = input.hint instanceof SignatureHint ? input.hint : new SignatureHint(input.hint);
    this.signature = input.signature instanceof Signature ? input.signature : new Signature(input.signature);
  }
  toXdrObject() {
    return {
      hint: this.hint.toXdrObject(),
      signature: this.signature.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new DecoratedSignature({
      hint: SignatureHint.fromXdrObject(wire.hint),
      signature: Signature.fromXdrObject(wire.signature)
    });
  }
}


//# sourceMappingURL=decorated-signature.js.map


/***/ }),

/***/ 8043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lD: () => (/* binding */ Memo$1)
});

// UNUSED EXPORTS: MemoHash, MemoId, MemoNone, MemoReturn, MemoText

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-string.js
var xdr_string = __webpack_require__(4503);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/memo-type.js



class MemoType extends enum_value/* EnumValue */.RS {
  static memoNone = new MemoType("memoNone", 0);
  static memoText = new MemoType("memoText", 1);
  static memoId = new MemoType("memoId", 2);
  static memoHash = new MemoType("memoHash", 3);
  static memoReturn = new MemoType("memoReturn", 4);
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("MemoType", {
      memoNone: 0,
      memoText: 1,
      memoId: 2,
      memoHash: 3,
      memoReturn: 4
    }),
    "memo"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)("MemoType", MemoType.schema, MemoType, value);
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("MemoType", MemoType, name);
  }
  static fromXdrObject(wire) {
    return MemoType.fromValue(wire);
  }
}


//# sourceMappingURL=memo-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/hash.js
var generated_hash = __webpack_require__(4448);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/memo.js






class MemoBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === MemoBase) {
      throw new TypeError(
        "new xdr.Memo(...) is not supported: XDR unions are built from per-variant factories. Call xdr.Memo.memoNone() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("Memo", {
    switchOn: MemoType.schema,
    cases: [
      (0,js_xdr/* case */.DH)("memoNone", 0, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("memoText", 1, (0,js_xdr/* field */.ZZ)("text", (0,xdr_string/* xdrString */.G)(28))),
      (0,js_xdr/* case */.DH)("memoId", 2, (0,js_xdr/* field */.ZZ)("id", (0,js_xdr/* uint64 */.VV)())),
      (0,js_xdr/* case */.DH)("memoHash", 3, (0,js_xdr/* field */.ZZ)("hash", generated_hash/* Hash */.V.schema)),
      (0,js_xdr/* case */.DH)("memoReturn", 4, (0,js_xdr/* field */.ZZ)("retHash", generated_hash/* Hash */.V.schema))
    ]
  });
  static memoNone() {
    return new MemoNone();
  }
  static memoText(text) {
    return new MemoText(text);
  }
  static memoId(id) {
    return new MemoId(id);
  }
  static memoHash(hash) {
    return new MemoHash(hash);
  }
  static memoReturn(retHash) {
    return new MemoReturn(retHash);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new MemoNone();
      case 1:
        return new MemoText(wire.text);
      case 2:
        return new MemoId(wire.id);
      case 3:
        return new MemoHash(generated_hash/* Hash */.V.fromXdrObject(wire.hash));
      case 4:
        return new MemoReturn(generated_hash/* Hash */.V.fromXdrObject(wire.retHash));
    }
    throw new js_xdr/* XdrError */.zj(
      `Memo: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete Memo variant.
   * Use this instead of `instanceof Memo`: the exported `Memo` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `Memo.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof MemoBase;
  }
}
class MemoNone extends MemoBase {
  type = "memoNone";
  get value() {
    return null;
  }
  toXdrObject() {
    return { type: 0 };
  }
}
class MemoText extends MemoBase {
  type = "memoText";
  text;
  constructor(text) {
    super();
    this.text = text instanceof xdr_string/* XdrString */.u ? text : new xdr_string/* XdrString */.u(text);
  }
  get value() {
    return this.text.toString();
  }
  toXdrObject() {
    return { type: 1, text: this.text };
  }
}
class MemoId extends MemoBase {
  type = "memoId";
  id;
  constructor(id) {
    super();
    this.id = id;
  }
  get value() {
    return this.id;
  }
  toXdrObject() {
    return { type: 2, id: this.id };
  }
}
class MemoHash extends MemoBase {
  type = "memoHash";
  hash;
  constructor(hash) {
    super();
    this.hash = hash instanceof generated_hash/* Hash */.V ? hash : new generated_hash/* Hash */.V(hash);
  }
  get value() {
    return this.hash;
  }
  toXdrObject() {
    return { type: 3, hash: this.hash.toXdrObject() };
  }
}
class MemoReturn extends MemoBase {
  type = "memoReturn";
  retHash;
  constructor(retHash) {
    super();
    this.retHash = retHash instanceof generated_hash/* Hash */.V ? retHash : new generated_hash/* Hash */.V(retHash);
  }
  get value() {
    return this.retHash;
  }
  toXdrObject() {
    return { type: 4, retHash: this.retHash.toXdrObject() };
  }
}
const Memo$1 = MemoBase;


//# sourceMappingURL=memo.js.map


/***/ }),

/***/ 3672:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HW: () => (/* binding */ MuxedAccount)
});

// UNUSED EXPORTS: MuxedAccountEd25519, MuxedAccountMuxedEd25519

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/crypto-key-type.js



class CryptoKeyType extends enum_value/* EnumValue */.RS {
  static keyTypeEd25519 = new CryptoKeyType("keyTypeEd25519", 0);
  static keyTypePreAuthTx = new CryptoKeyType("keyTypePreAuthTx", 1);
  static keyTypeHashX = new CryptoKeyType("keyTypeHashX", 2);
  static keyTypeEd25519SignedPayload = new CryptoKeyType(
    "keyTypeEd25519SignedPayload",
    3
  );
  static keyTypeMuxedEd25519 = new CryptoKeyType(
    "keyTypeMuxedEd25519",
    256
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("CryptoKeyType", {
      keyTypeEd25519: 0,
      keyTypePreAuthTx: 1,
      keyTypeHashX: 2,
      keyTypeEd25519SignedPayload: 3,
      keyTypeMuxedEd25519: 256
    }),
    "keyType"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "CryptoKeyType",
      CryptoKeyType.schema,
      CryptoKeyType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("CryptoKeyType", CryptoKeyType, name);
  }
  static fromXdrObject(wire) {
    return CryptoKeyType.fromValue(wire);
  }
}


//# sourceMappingURL=crypto-key-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/uint256-bytes.js
var uint256_bytes = __webpack_require__(1529);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/muxed-account-med25519.js




class MuxedAccountMed25519 extends xdr_value/* XdrValue */.SD {
  id;
  ed25519;
  static schema = (0,js_xdr/* struct */.w3)(
    "MuxedAccountMed25519",
    {
      id: (0,js_xdr/* uint64 */.VV)(),
      ed25519: uint256_bytes/* Uint256Bytes */.l.schema
    }
  );
  constructor(input) {
    super();
    this.id = input.id;
    this.ed25519 = input.ed25519 instanceof uint256_bytes/* Uint256Bytes */.l ? input.ed25519 : new uint256_bytes/* Uint256Bytes */.l(input.ed25519);
  }
  toXdrObject() {
    return {
      id: this.id,
      ed25519: this.ed25519.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new MuxedAccountMed25519({
      id: wire.id,
      ed25519: uint256_bytes/* Uint256Bytes */.l.fromXdrObject(wire.ed25519)
    });
  }
}


//# sourceMappingURL=muxed-account-med25519.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/muxed-account.js






class MuxedAccountBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === MuxedAccountBase) {
      throw new TypeError(
        "new xdr.MuxedAccount(...) is not supported: XDR unions are built from per-variant factories. Call xdr.MuxedAccount.keyTypeEd25519(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("MuxedAccount", {
    switchOn: CryptoKeyType.schema,
    cases: [
      (0,js_xdr/* case */.DH)("keyTypeEd25519", 0, (0,js_xdr/* field */.ZZ)("ed25519", uint256_bytes/* Uint256Bytes */.l.schema)),
      (0,js_xdr/* case */.DH)(
        "keyTypeMuxedEd25519",
        256,
        (0,js_xdr/* field */.ZZ)("med25519", MuxedAccountMed25519.schema)
      )
    ]
  });
  static keyTypeEd25519(ed25519) {
    return new MuxedAccountEd25519(ed25519);
  }
  static keyTypeMuxedEd25519(med25519) {
    return new MuxedAccountMuxedEd25519(med25519);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new MuxedAccountEd25519(
          uint256_bytes/* Uint256Bytes */.l.fromXdrObject(wire.ed25519)
        );
      case 256:
        return new MuxedAccountMuxedEd25519(
          MuxedAccountMed25519.fromXdrObject(wire.med25519)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `MuxedAccount: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete MuxedAccount variant.
   * Use this instead of `instanceof MuxedAccount`: the exported `MuxedAccount` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `MuxedAccount.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof MuxedAccountBase;
  }
}
class MuxedAccountEd25519 extends MuxedAccountBase {
  type = "keyTypeEd25519";
  ed25519;
  constructor(ed25519) {
    super();
    this.ed25519 = ed25519 instanceof uint256_bytes/* Uint256Bytes */.l ? ed25519 : new uint256_bytes/* Uint256Bytes */.l(ed25519);
  }
  get value() {
    return this.ed25519;
  }
  toXdrObject() {
    return { type: 0, ed25519: this.ed25519.toXdrObject() };
  }
}
class MuxedAccountMuxedEd25519 extends MuxedAccountBase {
  type = "keyTypeMuxedEd25519";
  med25519;
  constructor(med25519) {
    super();
    this.med25519 = med25519;
  }
  get value() {
    return this.med25519;
  }
  toXdrObject() {
    return { type: 256, med25519: this.med25519.toXdrObject() };
  }
}
const MuxedAccount = MuxedAccountBase;


//# sourceMappingURL=muxed-account.js.map


/***/ }),

/***/ 5702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ Operation)
});

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/muxed-account.js + 2 modules
var muxed_account = __webpack_require__(3672);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/operation-type.js
var operation_type = __webpack_require__(3188);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/public-key.js + 1 modules
var public_key = __webpack_require__(2959);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/create-account-op.js




class CreateAccountOp extends xdr_value/* XdrValue */.SD {
  destination;
  startingBalance;
  static schema = (0,js_xdr/* struct */.w3)(
    "CreateAccountOp",
    {
      destination: public_key/* PublicKey */.J.schema,
      startingBalance: (0,js_xdr/* int64 */.Gk)()
    }
  );
  constructor(input) {
    super();
    this.destination = input.destination;
    this.startingBalance = input.startingBalance;
  }
  toXdrObject() {
    return {
      destination: this.destination.toXdrObject(),
      startingBalance: this.startingBalance
    };
  }
  static fromXdrObject(wire) {
    return new CreateAccountOp({
      destination: public_key/* PublicKey */.J.fromXdrObject(wire.destination),
      startingBalance: wire.startingBalance
    });
  }
}


//# sourceMappingURL=create-account-op.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/asset.js
var asset = __webpack_require__(4566);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/payment-op.js





class PaymentOp extends xdr_value/* XdrValue */.SD {
  destination;
  asset;
  amount;
  static schema = (0,js_xdr/* struct */.w3)("PaymentOp", {
    destination: muxed_account/* MuxedAccount */.HW.schema,
    asset: asset/* Asset */.Vd.schema,
    amount: (0,js_xdr/* int64 */.Gk)()
  });
  constructor(input) {
    super();
    this.destination = input.destination;
    this.asset = input.asset;
    this.amount = input.amount;
  }
  toXdrObject() {
    return {
      destination: this.destination.toXdrObject(),
      asset: this.asset.toXdrObject(),
      amount: this.amount
    };
  }
  static fromXdrObject(wire) {
    return new PaymentOp({
      destination: muxed_account/* MuxedAccount */.HW.fromXdrObject(wire.destination),
      asset: asset/* Asset */.Vd.fromXdrObject(wire.asset),
      amount: wire.amount
    });
  }
}


//# sourceMappingURL=payment-op.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/path-payment-strict-receive-op.js





class PathPaymentStrictReceiveOp extends xdr_value/* XdrValue */.SD {
  sendAsset;
  sendMax;
  destination;
  destAsset;
  destAmount;
  path;
  static schema = (0,js_xdr/* struct */.w3)(
    "PathPaymentStrictReceiveOp",
    {
      sendAsset: asset/* Asset */.Vd.schema,
      sendMax: (0,js_xdr/* int64 */.Gk)(),
      destination: muxed_account/* MuxedAccount */.HW.schema,
      destAsset: asset/* Asset */.Vd.schema,
      destAmount: (0,js_xdr/* int64 */.Gk)(),
      path: (0,js_xdr/* array */.YO)(asset/* Asset */.Vd.schema, 5)
    }
  );
  constructor(input) {
    super();
    this.sendAsset = input.sendAsset;
    this.sendMax = input.sendMax;
    this.destination = input.destination;
    this.destAsset = input.destAsset;
    this.destAmount = input.destAmount;
    this.path = input.path;
  }
  toXdrObject() {
    return {
      sendAsset: this.sendAsset.toXdrObject(),
      sendMax: this.sendMax,
      destination: this.destination.toXdrObject(),
      destAsset: this.destAsset.toXdrObject(),
      destAmount: this.destAmount,
      path: this.path.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new PathPaymentStrictReceiveOp({
      sendAsset: asset/* Asset */.Vd.fromXdrObject(wire.sendAsset),
      sendMax: wire.sendMax,
      destination: muxed_account/* MuxedAccount */.HW.fromXdrObject(wire.destination),
      destAsset: asset/* Asset */.Vd.fromXdrObject(wire.destAsset),
      destAmount: wire.destAmount,
      path: wire.path.map((w) => asset/* Asset */.Vd.fromXdrObject(w))
    });
  }
}


//# sourceMappingURL=path-payment-strict-receive-op.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/price.js
var price = __webpack_require__(3899);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/manage-sell-offer-op.js





class ManageSellOfferOp extends xdr_value/* XdrValue */.SD {
  selling;
  buying;
  amount;
  price;
  offerId;
  static schema = (0,js_xdr/* struct */.w3)(
    "ManageSellOfferOp",
    {
      selling: asset/* Asset */.Vd.schema,
      buying: asset/* Asset */.Vd.schema,
      amount: (0,js_xdr/* int64 */.Gk)(),
      price: price/* Price */.g.schema,
      offerId: (0,js_xdr/* int64 */.Gk)()
    }
  );
  constructor(input) {
    super();
    this.selling = input.selling;
    this.buying = input.buying;
    this.amount = input.amount;
    this.price = input.price;
    this.offerId = input.offerId;
  }
  toXdrObject() {
    return {
      selling: this.selling.toXdrObject(),
      buying: this.buying.toXdrObject(),
      amount: this.amount,
      price: this.price.toXdrObject(),
      offerId: this.offerId
    };
  }
  static fromXdrObject(wire) {
    return new ManageSellOfferOp({
      selling: asset/* Asset */.Vd.fromXdrObject(wire.selling),
      buying: asset/* Asset */.Vd.fromXdrObject(wire.buying),
      amount: wire.amount,
      price: price/* Price */.g.fromXdrObject(wire.price),
      offerId: wire.offerId
    });
  }
}


//# sourceMappingURL=manage-sell-offer-op.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/create-passive-sell-offer-op.js





class CreatePassiveSellOfferOp extends xdr_value/* XdrValue */.SD {
  selling;
  buying;
  amount;
  price;
  static schema = (0,js_xdr/* struct */.w3)(
    "CreatePassiveSellOfferOp",
    {
      selling: asset/* Asset */.Vd.schema,
      buying: asset/* Asset */.Vd.schema,
      amount: (0,js_xdr/* int64 */.Gk)(),
      price: price/* Price */.g.schema
    }
  );
  constructor(input) {
    super();
    this.selling = input.selling;
    this.buying = input.buying;
    this.amount = input.amount;
    this.price = input.price;
  }
  toXdrObject() {
    return {
      selling: this.selling.toXdrObject(),
      buying: this.buying.toXdrObject(),
      amount: this.amount,
      price: this.price.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new CreatePassiveSellOfferOp({
      selling: asset/* Asset */.Vd.fromXdrObject(wire.selling),
      buying: asset/* Asset */.Vd.fromXdrObject(wire.buying),
      amount: wire.amount,
      price: price/* Price */.g.fromXdrObject(wire.price)
    });
  }
}


//# sourceMappingURL=create-passive-sell-offer-op.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-string.js
var xdr_string = __webpack_require__(4503);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/signer.js
var signer = __webpack_require__(5314);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/set-options-op.js






class SetOptionsOp extends xdr_value/* XdrValue */.SD {
  inflationDest;
  clearFlags;
  setFlags;
  masterWeight;
  lowThreshold;
  medThreshold;
  highThreshold;
  homeDomain;
  signer;
  static schema = (0,js_xdr/* struct */.w3)("SetOptionsOp", {
    inflationDest: (0,js_xdr/* option */.uK)(public_key/* PublicKey */.J.schema),
    clearFlags: (0,js_xdr/* option */.uK)((0,js_xdr/* uint32 */.S8)()),
    setFlags: (0,js_xdr/* option */.uK)((0,js_xdr/* uint32 */.S8)()),
    masterWeight: (0,js_xdr/* option */.uK)((0,js_xdr/* uint32 */.S8)()),
    lowThreshold: (0,js_xdr/* option */.uK)((0,js_xdr/* uint32 */.S8)()),
    medThreshold: (0,js_xdr/* option */.uK)((0,js_xdr/* uint32 */.S8)()),
    highThreshold: (0,js_xdr/* option */.uK)((0,js_xdr/* uint32 */.S8)()),
    homeDomain: (0,js_xdr/* option */.uK)((0,xdr_string/* xdrString */.G)(32)),
    signer: (0,js_xdr/* option */.uK)(signer/* Signer */.l.schema)
  });
  constructor(input) {
    super();
    this.inflationDest = input.inflationDest;
    this.clearFlags = input.clearFlags;
    this.setFlags = input.setFlags;
    this.masterWeight = input.masterWeight;
    this.lowThreshold = input.lowThreshold;
    this.medThreshold = input.medThreshold;
    this.highThreshold = input.highThreshold;
    this.homeDomain = input.homeDomain === null ? null : input.homeDomain instanceof xdr_string/* XdrString */.u ? input.homeDomain : new xdr_string/* XdrString */.u(input.homeDomain);
    this.signer = input.signer;
  }
  toXdrObject() {
    return {
      inflationDest: this.inflationDest === null ? null : this.inflationDest.toXdrObject(),
      clearFlags: this.clearFlags,
      setFlags: this.setFlags,
      masterWeight: this.masterWeight,
      lowThreshold: this.lowThreshold,
      medThreshold: this.medThreshold,
      highThreshold: this.highThreshold,
      homeDomain: this.homeDomain,
      signer: this.signer === null ? null : this.signer.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new SetOptionsOp({
      inflationDest: wire.inflationDest === null ? null : public_key/* PublicKey */.J.fromXdrObject(wire.inflationDest),
      clearFlags: wire.clearFlags,
      setFlags: wire.setFlags,
      masterWeight: wire.masterWeight,
      lowThreshold: wire.lowThreshold,
      medThreshold: wire.medThreshold,
      highThreshold: wire.highThreshold,
      homeDomain: wire.homeDomain,
      signer: wire.signer === null ? null : signer/* Signer */.l.fromXdrObject(wire.signer)
    });
  }
}


//# sourceMappingURL=set-options-op.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/asset-type.js
var asset_type = __webpack_require__(2143);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/alpha-num4.js
var alpha_num4 = __webpack_require__(5203);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/alpha-num12.js
var alpha_num12 = __webpack_require__(4712);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/liquidity-pool-type.js
var liquidity_pool_type = __webpack_require__(5826);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/liquidity-pool-constant-product-parameters.js
var liquidity_pool_constant_product_parameters = __webpack_require__(7949);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/liquidity-pool-parameters.js





class LiquidityPoolParametersBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === LiquidityPoolParametersBase) {
      throw new TypeError(
        "new xdr.LiquidityPoolParameters(...) is not supported: XDR unions are built from per-variant factories. Call xdr.LiquidityPoolParameters.liquidityPoolConstantProduct(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "LiquidityPoolParameters",
    {
      switchOn: liquidity_pool_type/* LiquidityPoolType */.r.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "liquidityPoolConstantProduct",
          0,
          (0,js_xdr/* field */.ZZ)(
            "constantProduct",
            liquidity_pool_constant_product_parameters/* LiquidityPoolConstantProductParameters */.u.schema
          )
        )
      ]
    }
  );
  static liquidityPoolConstantProduct(constantProduct) {
    return new LiquidityPoolParametersLiquidityPoolConstantProduct(
      constantProduct
    );
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new LiquidityPoolParametersLiquidityPoolConstantProduct(
          liquidity_pool_constant_product_parameters/* LiquidityPoolConstantProductParameters */.u.fromXdrObject(
            wire.constantProduct
          )
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `LiquidityPoolParameters: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete LiquidityPoolParameters variant.
   * Use this instead of `instanceof LiquidityPoolParameters`: the exported `LiquidityPoolParameters` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `LiquidityPoolParameters.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof LiquidityPoolParametersBase;
  }
}
class LiquidityPoolParametersLiquidityPoolConstantProduct extends LiquidityPoolParametersBase {
  type = "liquidityPoolConstantProduct";
  constantProduct;
  constructor(constantProduct) {
    super();
    this.constantProduct = constantProduct;
  }
  get value() {
    return this.constantProduct;
  }
  toXdrObject() {
    return { type: 0, constantProduct: this.constantProduct.toXdrObject() };
  }
}
const LiquidityPoolParameters = LiquidityPoolParametersBase;


//# sourceMappingURL=liquidity-pool-parameters.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/change-trust-asset.js







class ChangeTrustAssetBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ChangeTrustAssetBase) {
      throw new TypeError(
        "new xdr.ChangeTrustAsset(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ChangeTrustAsset.assetTypeNative() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ChangeTrustAsset",
    {
      switchOn: asset_type/* AssetType */.P.schema,
      cases: [
        (0,js_xdr/* case */.DH)("assetTypeNative", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)(
          "assetTypeCreditAlphanum4",
          1,
          (0,js_xdr/* field */.ZZ)("alphaNum4", alpha_num4/* AlphaNum4 */.B.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "assetTypeCreditAlphanum12",
          2,
          (0,js_xdr/* field */.ZZ)("alphaNum12", alpha_num12/* AlphaNum12 */.S.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "assetTypePoolShare",
          3,
          (0,js_xdr/* field */.ZZ)("liquidityPool", LiquidityPoolParameters.schema)
        )
      ]
    }
  );
  static assetTypeNative() {
    return new ChangeTrustAssetNative();
  }
  static assetTypeCreditAlphanum4(alphaNum4) {
    return new ChangeTrustAssetCreditAlphanum4(alphaNum4);
  }
  static assetTypeCreditAlphanum12(alphaNum12) {
    return new ChangeTrustAssetCreditAlphanum12(alphaNum12);
  }
  static assetTypePoolShare(liquidityPool) {
    return new ChangeTrustAssetPoolShare(liquidityPool);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new ChangeTrustAssetNative();
      case 1:
        return new ChangeTrustAssetCreditAlphanum4(
          alpha_num4/* AlphaNum4 */.B.fromXdrObject(wire.alphaNum4)
        );
      case 2:
        return new ChangeTrustAssetCreditAlphanum12(
          alpha_num12/* AlphaNum12 */.S.fromXdrObject(wire.alphaNum12)
        );
      case 3:
        return new ChangeTrustAssetPoolShare(
          LiquidityPoolParameters.fromXdrObject(wire.liquidityPool)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `ChangeTrustAsset: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ChangeTrustAsset variant.
   * Use this instead of `instanceof ChangeTrustAsset`: the exported `ChangeTrustAsset` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ChangeTrustAsset.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ChangeTrustAssetBase;
  }
}
class ChangeTrustAssetNative extends ChangeTrustAssetBase {
  type = "assetTypeNative";
  get value() {
    return null;
  }
  toXdrObject() {
    return { type: 0 };
  }
}
class ChangeTrustAssetCreditAlphanum4 extends ChangeTrustAssetBase {
  type = "assetTypeCreditAlphanum4";
  alphaNum4;
  constructor(alphaNum4) {
    super();
    this.alphaNum4 = alphaNum4;
  }
  get value() {
    return this.alphaNum4;
  }
  toXdrObject() {
    return { type: 1, alphaNum4: this.alphaNum4.toXdrObject() };
  }
}
class ChangeTrustAssetCreditAlphanum12 extends ChangeTrustAssetBase {
  type = "assetTypeCreditAlphanum12";
  alphaNum12;
  constructor(alphaNum12) {
    super();
    this.alphaNum12 = alphaNum12;
  }
  get value() {
    return this.alphaNum12;
  }
  toXdrObject() {
    return { type: 2, alphaNum12: this.alphaNum12.toXdrObject() };
  }
}
class ChangeTrustAssetPoolShare extends ChangeTrustAssetBase {
  type = "assetTypePoolShare";
  liquidityPool;
  constructor(liquidityPool) {
    super();
    this.liquidityPool = liquidityPool;
  }
  get value() {
    return this.liquidityPool;
  }
  toXdrObject() {
    return { type: 3, liquidityPool: this.liquidityPool.toXdrObject() };
  }
}
const ChangeTrustAsset = ChangeTrustAssetBase;


//# sourceMappingURL=change-trust-asset.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/change-trust-op.js




class ChangeTrustOp extends xdr_value/* XdrValue */.SD {
  line;
  limit;
  static schema = (0,js_xdr/* struct */.w3)("ChangeTrustOp", {
    line: ChangeTrustAsset.schema,
    limit: (0,js_xdr/* int64 */.Gk)()
  });
  constructor(input) {
    super();
    this.line = input.line;
    this.limit = input.limit;
  }
  toXdrObject() {
    return {
      line: this.line.toXdrObject(),
      limit: this.limit
    };
  }
  static fromXdrObject(wire) {
    return new ChangeTrustOp({
      line: ChangeTrustAsset.fromXdrObject(wire.line),
      limit: wire.limit
    });
  }
}


//# sourceMappingURL=change-trust-op.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/asset-code4.js
var asset_code4 = __webpack_require__(2216);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/asset-code12.js
var asset_code12 = __webpack_require__(8125);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/asset-code.js






class AssetCodeBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === AssetCodeBase) {
      throw new TypeError(
        "new xdr.AssetCode(...) is not supported: XDR unions are built from per-variant factories. Call xdr.AssetCode.assetTypeCreditAlphanum4(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("AssetCode", {
    switchOn: asset_type/* AssetType */.P.schema,
    cases: [
      (0,js_xdr/* case */.DH)(
        "assetTypeCreditAlphanum4",
        1,
        (0,js_xdr/* field */.ZZ)("assetCode4", asset_code4/* AssetCode4 */.k.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "assetTypeCreditAlphanum12",
        2,
        (0,js_xdr/* field */.ZZ)("assetCode12", asset_code12/* AssetCode12 */.P.schema)
      )
    ]
  });
  static assetTypeCreditAlphanum4(assetCode4) {
    return new AssetCodeCreditAlphanum4(assetCode4);
  }
  static assetTypeCreditAlphanum12(assetCode12) {
    return new AssetCodeCreditAlphanum12(assetCode12);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 1:
        return new AssetCodeCreditAlphanum4(
          asset_code4/* AssetCode4 */.k.fromXdrObject(wire.assetCode4)
        );
      case 2:
        return new AssetCodeCreditAlphanum12(
          asset_code12/* AssetCode12 */.P.fromXdrObject(wire.assetCode12)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `AssetCode: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete AssetCode variant.
   * Use this instead of `instanceof AssetCode`: the exported `AssetCode` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `AssetCode.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof AssetCodeBase;
  }
}
class AssetCodeCreditAlphanum4 extends AssetCodeBase {
  type = "assetTypeCreditAlphanum4";
  assetCode4;
  constructor(assetCode4) {
    super();
    this.assetCode4 = assetCode4 instanceof asset_code4/* AssetCode4 */.k ? assetCode4 : new asset_code4/* AssetCode4 */.k(assetCode4);
  }
  get value() {
    return this.assetCode4;
  }
  toXdrObject() {
    return { type: 1, assetCode4: this.assetCode4.toXdrObject() };
  }
}
class AssetCodeCreditAlphanum12 extends AssetCodeBase {
  type = "assetTypeCreditAlphanum12";
  assetCode12;
  constructor(assetCode12) {
    super();
    this.assetCode12 = assetCode12 instanceof asset_code12/* AssetCode12 */.P ? assetCode12 : new asset_code12/* AssetCode12 */.P(assetCode12);
  }
  get value() {
    return this.assetCode12;
  }
  toXdrObject() {
    return { type: 2, assetCode12: this.assetCode12.toXdrObject() };
  }
}
const AssetCode = AssetCodeBase;


//# sourceMappingURL=asset-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/allow-trust-op.js





class AllowTrustOp extends xdr_value/* XdrValue */.SD {
  trustor;
  asset;
  authorize;
  static schema = (0,js_xdr/* struct */.w3)("AllowTrustOp", {
    trustor: public_key/* PublicKey */.J.schema,
    asset: AssetCode.schema,
    authorize: (0,js_xdr/* uint32 */.S8)()
  });
  constructor(input) {
    super();
    this.trustor = input.trustor;
    this.asset = input.asset;
    this.authorize = input.authorize;
  }
  toXdrObject() {
    return {
      trustor: this.trustor.toXdrObject(),
      asset: this.asset.toXdrObject(),
      authorize: this.authorize
    };
  }
  static fromXdrObject(wire) {
    return new AllowTrustOp({
      trustor: public_key/* PublicKey */.J.fromXdrObject(wire.trustor),
      asset: AssetCode.fromXdrObject(wire.asset),
      authorize: wire.authorize
    });
  }
}


//# sourceMappingURL=allow-trust-op.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/data-value.js
var data_value = __webpack_require__(5696);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/manage-data-op.js





class ManageDataOp extends xdr_value/* XdrValue */.SD {
  dataName;
  dataValue;
  static schema = (0,js_xdr/* struct */.w3)("ManageDataOp", {
    dataName: (0,xdr_string/* xdrString */.G)(64),
    dataValue: (0,js_xdr/* option */.uK)(data_value/* DataValue */.a.schema)
  });
  constructor(input) {
    super();
    this.dataName = input.dataName instanceof xdr_string/* XdrString */.u ? input.dataName : new xdr_string/* XdrString */.u(input.dataName);
    this.dataValue = input.dataValue === null ? null : input.dataValue instanceof data_value/* DataValue */.a ? input.dataValue : new data_value/* DataValue */.a(input.dataValue);
  }
  toXdrObject() {
    return {
      dataName: this.dataName,
      dataValue: this.dataValue === null ? null : this.dataValue.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new ManageDataOp({
      dataName: wire.dataName,
      dataValue: wire.dataValue === null ? null : data_value/* DataValue */.a.fromXdrObject(wire.dataValue)
    });
  }
}


//# sourceMappingURL=manage-data-op.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/bump-sequence-op.js



class BumpSequenceOp extends xdr_value/* XdrValue */.SD {
  bumpTo;
  static schema = (0,js_xdr/* struct */.w3)(
    "BumpSequenceOp",
    {
      bumpTo: (0,js_xdr/* int64 */.Gk)()
    }
  );
  constructor(input) {
    super();
    this.bumpTo = input.bumpTo;
  }
  toXdrObject() {
    return {
      bumpTo: this.bumpTo
    };
  }
  static fromXdrObject(wire) {
    return new BumpSequenceOp({
      bumpTo: wire.bumpTo
    });
  }
}


//# sourceMappingURL=bump-sequence-op.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/manage-buy-offer-op.js





class ManageBuyOfferOp extends xdr_value/* XdrValue */.SD {
  selling;
  buying;
  buyAmount;
  price;
  offerId;
  static schema = (0,js_xdr/* struct */.w3)(
    "ManageBuyOfferOp",
    {
      selling: asset/* Asset */.Vd.schema,
      buying: asset/* Asset */.Vd.schema,
      buyAmount: (0,js_xdr/* int64 */.Gk)(),
      price: price/* Price */.g.schema,
      offerId: (0,js_xdr/* int64 */.Gk)()
    }
  );
  constructor(input) {
    super();
    this.selling = input.selling;
    this.buying = input.buying;
    this.buyAmount = input.buyAmount;
    this.price = input.price;
    this.offerId = input.offerId;
  }
  toXdrObject() {
    return {
      selling: this.selling.toXdrObject(),
      buying: this.buying.toXdrObject(),
      buyAmount: this.buyAmount,
      price: this.price.toXdrObject(),
      offerId: this.offerId
    };
  }
  static fromXdrObject(wire) {
    return new ManageBuyOfferOp({
      selling: asset/* Asset */.Vd.fromXdrObject(wire.selling),
      buying: asset/* Asset */.Vd.fromXdrObject(wire.buying),
      buyAmount: wire.buyAmount,
      price: price/* Price */.g.fromXdrObject(wire.price),
      offerId: wire.offerId
    });
  }
}


//# sourceMappingURL=manage-buy-offer-op.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/path-payment-strict-send-op.js





class PathPaymentStrictSendOp extends xdr_value/* XdrValue */.SD {
  sendAsset;
  sendAmount;
  destination;
  destAsset;
  destMin;
  path;
  static schema = (0,js_xdr/* struct */.w3)(
    "PathPaymentStrictSendOp",
    {
      sendAsset: asset/* Asset */.Vd.schema,
      sendAmount: (0,js_xdr/* int64 */.Gk)(),
      destination: muxed_account/* MuxedAccount */.HW.schema,
      destAsset: asset/* Asset */.Vd.schema,
      destMin: (0,js_xdr/* int64 */.Gk)(),
      path: (0,js_xdr/* array */.YO)(asset/* Asset */.Vd.schema, 5)
    }
  );
  constructor(input) {
    super();
    this.sendAsset = input.sendAsset;
    this.sendAmount = input.sendAmount;
    this.destination = input.destination;
    this.destAsset = input.destAsset;
    this.destMin = input.destMin;
    this.path = input.path;
  }
  toXdrObject() {
    return {
      sendAsset: this.sendAsset.toXdrObject(),
      sendAmount: this.sendAmount,
      destination: this.destination.toXdrObject(),
      destAsset: this.destAsset.toXdrObject(),
      destMin: this.destMin,
      path: this.path.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new PathPaymentStrictSendOp({
      sendAsset: asset/* Asset */.Vd.fromXdrObject(wire.sendAsset),
      sendAmount: wire.sendAmount,
      destination: muxed_account/* MuxedAccount */.HW.fromXdrObject(wire.destination),
      destAsset: asset/* Asset */.Vd.fromXdrObject(wire.destAsset),
      destMin: wire.destMin,
      path: wire.path.map((w) => asset/* Asset */.Vd.fromXdrObject(w))
    });
  }
}


//# sourceMappingURL=path-payment-strict-send-op.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimant.js + 4 modules
var claimant = __webpack_require__(6910);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/create-claimable-balance-op.js





class CreateClaimableBalanceOp extends xdr_value/* XdrValue */.SD {
  asset;
  amount;
  claimants;
  static schema = (0,js_xdr/* struct */.w3)(
    "CreateClaimableBalanceOp",
    {
      asset: asset/* Asset */.Vd.schema,
      amount: (0,js_xdr/* int64 */.Gk)(),
      claimants: (0,js_xdr/* array */.YO)(claimant/* Claimant */.u.schema, 10)
    }
  );
  constructor(input) {
    super();
    this.asset = input.asset;
    this.amount = input.amount;
    this.claimants = input.claimants;
  }
  toXdrObject() {
    return {
      asset: this.asset.toXdrObject(),
      amount: this.amount,
      claimants: this.claimants.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new CreateClaimableBalanceOp({
      asset: asset/* Asset */.Vd.fromXdrObject(wire.asset),
      amount: wire.amount,
      claimants: wire.claimants.map((w) => claimant/* Claimant */.u.fromXdrObject(w))
    });
  }
}


//# sourceMappingURL=create-claimable-balance-op.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimable-balance-id.js + 1 modules
var claimable_balance_id = __webpack_require__(7817);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claim-claimable-balance-op.js




class ClaimClaimableBalanceOp extends xdr_value/* XdrValue */.SD {
  balanceId;
  static schema = (0,js_xdr/* struct */.w3)(
    "ClaimClaimableBalanceOp",
    {
      balanceId: claimable_balance_id/* ClaimableBalanceId */._.schema
    }
  );
  constructor(input) {
    super();
    this.balanceId = input.balanceId;
  }
  toXdrObject() {
    return {
      balanceId: this.balanceId.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new ClaimClaimableBalanceOp({
      balanceId: claimable_balance_id/* ClaimableBalanceId */._.fromXdrObject(wire.balanceId)
    });
  }
}


//# sourceMappingURL=claim-claimable-balance-op.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/begin-sponsoring-future-reserves-op.js




class BeginSponsoringFutureReservesOp extends xdr_value/* XdrValue */.SD {
  sponsoredId;
  static schema = (0,js_xdr/* struct */.w3)(
    "BeginSponsoringFutureReservesOp",
    {
      sponsoredId: public_key/* PublicKey */.J.schema
    }
  );
  constructor(input) {
    super();
    this.sponsoredId = input.sponsoredId;
  }
  toXdrObject() {
    return {
      sponsoredId: this.sponsoredId.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new BeginSponsoringFutureReservesOp({
      sponsoredId: public_key/* PublicKey */.J.fromXdrObject(wire.sponsoredId)
    });
  }
}


//# sourceMappingURL=begin-sponsoring-future-reserves-op.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/revoke-sponsorship-type.js



class RevokeSponsorshipType extends enum_value/* EnumValue */.RS {
  static revokeSponsorshipLedgerEntry = new RevokeSponsorshipType(
    "revokeSponsorshipLedgerEntry",
    0
  );
  static revokeSponsorshipSigner = new RevokeSponsorshipType(
    "revokeSponsorshipSigner",
    1
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("RevokeSponsorshipType", {
      revokeSponsorshipLedgerEntry: 0,
      revokeSponsorshipSigner: 1
    }),
    "revokeSponsorship"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "RevokeSponsorshipType",
      RevokeSponsorshipType.schema,
      RevokeSponsorshipType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("RevokeSponsorshipType", RevokeSponsorshipType, name);
  }
  static fromXdrObject(wire) {
    return RevokeSponsorshipType.fromValue(wire);
  }
}


//# sourceMappingURL=revoke-sponsorship-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key.js + 10 modules
var ledger_key = __webpack_require__(9663);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/signer-key.js + 2 modules
var signer_key = __webpack_require__(2618);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/revoke-sponsorship-op-signer.js





class RevokeSponsorshipOpSigner extends xdr_value/* XdrValue */.SD {
  accountId;
  signerKey;
  static schema = (0,js_xdr/* struct */.w3)(
    "RevokeSponsorshipOpSigner",
    {
      accountId: public_key/* PublicKey */.J.schema,
      signerKey: signer_key/* SignerKey */.k2.schema
    }
  );
  constructor(input) {
    super();
    this.accountId = input.accountId;
    this.signerKey = input.signerKey;
  }
  toXdrObject() {
    return {
      accountId: this.accountId.toXdrObject(),
      signerKey: this.signerKey.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new RevokeSponsorshipOpSigner({
      accountId: public_key/* PublicKey */.J.fromXdrObject(wire.accountId),
      signerKey: signer_key/* SignerKey */.k2.fromXdrObject(wire.signerKey)
    });
  }
}


//# sourceMappingURL=revoke-sponsorship-op-signer.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/revoke-sponsorship-op.js






class RevokeSponsorshipOpBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === RevokeSponsorshipOpBase) {
      throw new TypeError(
        "new xdr.RevokeSponsorshipOp(...) is not supported: XDR unions are built from per-variant factories. Call xdr.RevokeSponsorshipOp.revokeSponsorshipLedgerEntry(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "RevokeSponsorshipOp",
    {
      switchOn: RevokeSponsorshipType.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "revokeSponsorshipLedgerEntry",
          0,
          (0,js_xdr/* field */.ZZ)("ledgerKey", ledger_key/* LedgerKey */.DU.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "revokeSponsorshipSigner",
          1,
          (0,js_xdr/* field */.ZZ)("signer", RevokeSponsorshipOpSigner.schema)
        )
      ]
    }
  );
  static revokeSponsorshipLedgerEntry(ledgerKey) {
    return new RevokeSponsorshipOpLedgerEntry(ledgerKey);
  }
  static revokeSponsorshipSigner(signer) {
    return new RevokeSponsorshipOpSignerArm(signer);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new RevokeSponsorshipOpLedgerEntry(
          ledger_key/* LedgerKey */.DU.fromXdrObject(wire.ledgerKey)
        );
      case 1:
        return new RevokeSponsorshipOpSignerArm(
          RevokeSponsorshipOpSigner.fromXdrObject(wire.signer)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `RevokeSponsorshipOp: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete RevokeSponsorshipOp variant.
   * Use this instead of `instanceof RevokeSponsorshipOp`: the exported `RevokeSponsorshipOp` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `RevokeSponsorshipOp.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof RevokeSponsorshipOpBase;
  }
}
class RevokeSponsorshipOpLedgerEntry extends RevokeSponsorshipOpBase {
  type = "revokeSponsorshipLedgerEntry";
  ledgerKey;
  constructor(ledgerKey) {
    super();
    this.ledgerKey = ledgerKey;
  }
  get value() {
    return this.ledgerKey;
  }
  toXdrObject() {
    return { type: 0, ledgerKey: this.ledgerKey.toXdrObject() };
  }
}
class RevokeSponsorshipOpSignerArm extends RevokeSponsorshipOpBase {
  type = "revokeSponsorshipSigner";
  signer;
  constructor(signer) {
    super();
    this.signer = signer;
  }
  get value() {
    return this.signer;
  }
  toXdrObject() {
    return { type: 1, signer: this.signer.toXdrObject() };
  }
}
const RevokeSponsorshipOp = RevokeSponsorshipOpBase;


//# sourceMappingURL=revoke-sponsorship-op.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/clawback-op.js





class ClawbackOp extends xdr_value/* XdrValue */.SD {
  asset;
  from;
  amount;
  static schema = (0,js_xdr/* struct */.w3)("ClawbackOp", {
    asset: asset/* Asset */.Vd.schema,
    from: muxed_account/* MuxedAccount */.HW.schema,
    amount: (0,js_xdr/* int64 */.Gk)()
  });
  constructor(input) {
    super();
    this.asset = input.asset;
    this.from = input.from;
    this.amount = input.amount;
  }
  toXdrObject() {
    return {
      asset: this.asset.toXdrObject(),
      from: this.from.toXdrObject(),
      amount: this.amount
    };
  }
  static fromXdrObject(wire) {
    return new ClawbackOp({
      asset: asset/* Asset */.Vd.fromXdrObject(wire.asset),
      from: muxed_account/* MuxedAccount */.HW.fromXdrObject(wire.from),
      amount: wire.amount
    });
  }
}


//# sourceMappingURL=clawback-op.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/clawback-claimable-balance-op.js




class ClawbackClaimableBalanceOp extends xdr_value/* XdrValue */.SD {
  balanceId;
  static schema = (0,js_xdr/* struct */.w3)(
    "ClawbackClaimableBalanceOp",
    {
      balanceId: claimable_balance_id/* ClaimableBalanceId */._.schema
    }
  );
  constructor(input) {
    super();
    this.balanceId = input.balanceId;
  }
  toXdrObject() {
    return {
      balanceId: this.balanceId.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new ClawbackClaimableBalanceOp({
      balanceId: claimable_balance_id/* ClaimableBalanceId */._.fromXdrObject(wire.balanceId)
    });
  }
}


//# sourceMappingURL=clawback-claimable-balance-op.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/set-trust-line-flags-op.js





class SetTrustLineFlagsOp extends xdr_value/* XdrValue */.SD {
  trustor;
  asset;
  clearFlags;
  setFlags;
  static schema = (0,js_xdr/* struct */.w3)(
    "SetTrustLineFlagsOp",
    {
      trustor: public_key/* PublicKey */.J.schema,
      asset: asset/* Asset */.Vd.schema,
      clearFlags: (0,js_xdr/* uint32 */.S8)(),
      setFlags: (0,js_xdr/* uint32 */.S8)()
    }
  );
  constructor(input) {
    super();
    this.trustor = input.trustor;
    this.asset = input.asset;
    this.clearFlags = input.clearFlags;
    this.setFlags = input.setFlags;
  }
  toXdrObject() {
    return {
      trustor: this.trustor.toXdrObject(),
      asset: this.asset.toXdrObject(),
      clearFlags: this.clearFlags,
      setFlags: this.setFlags
    };
  }
  static fromXdrObject(wire) {
    return new SetTrustLineFlagsOp({
      trustor: public_key/* PublicKey */.J.fromXdrObject(wire.trustor),
      asset: asset/* Asset */.Vd.fromXdrObject(wire.asset),
      clearFlags: wire.clearFlags,
      setFlags: wire.setFlags
    });
  }
}


//# sourceMappingURL=set-trust-line-flags-op.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/pool-id.js
var pool_id = __webpack_require__(6634);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/liquidity-pool-deposit-op.js





class LiquidityPoolDepositOp extends xdr_value/* XdrValue */.SD {
  liquidityPoolId;
  maxAmountA;
  maxAmountB;
  minPrice;
  maxPrice;
  static schema = (0,js_xdr/* struct */.w3)(
    "LiquidityPoolDepositOp",
    {
      liquidityPoolId: pool_id/* PoolId */.e.schema,
      maxAmountA: (0,js_xdr/* int64 */.Gk)(),
      maxAmountB: (0,js_xdr/* int64 */.Gk)(),
      minPrice: price/* Price */.g.schema,
      maxPrice: price/* Price */.g.schema
    }
  );
  constructor(input) {
    super();
    this.liquidityPoolId = input.liquidityPoolId;
    this.maxAmountA = input.maxAmountA;
    this.maxAmountB = input.maxAmountB;
    this.minPrice = input.minPrice;
    this.maxPrice = input.maxPrice;
  }
  toXdrObject() {
    return {
      liquidityPoolId: this.liquidityPoolId.toXdrObject(),
      maxAmountA: this.maxAmountA,
      maxAmountB: this.maxAmountB,
      minPrice: this.minPrice.toXdrObject(),
      maxPrice: this.maxPrice.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new LiquidityPoolDepositOp({
      liquidityPoolId: pool_id/* PoolId */.e.fromXdrObject(wire.liquidityPoolId),
      maxAmountA: wire.maxAmountA,
      maxAmountB: wire.maxAmountB,
      minPrice: price/* Price */.g.fromXdrObject(wire.minPrice),
      maxPrice: price/* Price */.g.fromXdrObject(wire.maxPrice)
    });
  }
}


//# sourceMappingURL=liquidity-pool-deposit-op.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/liquidity-pool-withdraw-op.js




class LiquidityPoolWithdrawOp extends xdr_value/* XdrValue */.SD {
  liquidityPoolId;
  amount;
  minAmountA;
  minAmountB;
  static schema = (0,js_xdr/* struct */.w3)(
    "LiquidityPoolWithdrawOp",
    {
      liquidityPoolId: pool_id/* PoolId */.e.schema,
      amount: (0,js_xdr/* int64 */.Gk)(),
      minAmountA: (0,js_xdr/* int64 */.Gk)(),
      minAmountB: (0,js_xdr/* int64 */.Gk)()
    }
  );
  constructor(input) {
    super();
    this.liquidityPoolId = input.liquidityPoolId;
    this.amount = input.amount;
    this.minAmountA = input.minAmountA;
    this.minAmountB = input.minAmountB;
  }
  toXdrObject() {
    return {
      liquidityPoolId: this.liquidityPoolId.toXdrObject(),
      amount: this.amount,
      minAmountA: this.minAmountA,
      minAmountB: this.minAmountB
    };
  }
  static fromXdrObject(wire) {
    return new LiquidityPoolWithdrawOp({
      liquidityPoolId: pool_id/* PoolId */.e.fromXdrObject(wire.liquidityPoolId),
      amount: wire.amount,
      minAmountA: wire.minAmountA,
      minAmountB: wire.minAmountB
    });
  }
}


//# sourceMappingURL=liquidity-pool-withdraw-op.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/host-function-type.js



class HostFunctionType extends enum_value/* EnumValue */.RS {
  static hostFunctionTypeInvokeContract = new HostFunctionType(
    "hostFunctionTypeInvokeContract",
    0
  );
  static hostFunctionTypeCreateContract = new HostFunctionType(
    "hostFunctionTypeCreateContract",
    1
  );
  static hostFunctionTypeUploadContractWasm = new HostFunctionType(
    "hostFunctionTypeUploadContractWasm",
    2
  );
  static hostFunctionTypeCreateContractV2 = new HostFunctionType(
    "hostFunctionTypeCreateContractV2",
    3
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("HostFunctionType", {
      hostFunctionTypeInvokeContract: 0,
      hostFunctionTypeCreateContract: 1,
      hostFunctionTypeUploadContractWasm: 2,
      hostFunctionTypeCreateContractV2: 3
    }),
    "hostFunctionType"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "HostFunctionType",
      HostFunctionType.schema,
      HostFunctionType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("HostFunctionType", HostFunctionType, name);
  }
  static fromXdrObject(wire) {
    return HostFunctionType.fromValue(wire);
  }
}


//# sourceMappingURL=host-function-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/invoke-contract-args.js
var invoke_contract_args = __webpack_require__(6893);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/create-contract-args.js
var create_contract_args = __webpack_require__(6869);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/create-contract-args-v2.js
var create_contract_args_v2 = __webpack_require__(6186);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/host-function.js







class HostFunctionBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === HostFunctionBase) {
      throw new TypeError(
        "new xdr.HostFunction(...) is not supported: XDR unions are built from per-variant factories. Call xdr.HostFunction.hostFunctionTypeInvokeContract(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("HostFunction", {
    switchOn: HostFunctionType.schema,
    cases: [
      (0,js_xdr/* case */.DH)(
        "hostFunctionTypeInvokeContract",
        0,
        (0,js_xdr/* field */.ZZ)("invokeContract", invoke_contract_args/* InvokeContractArgs */.M.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "hostFunctionTypeCreateContract",
        1,
        (0,js_xdr/* field */.ZZ)("createContract", create_contract_args/* CreateContractArgs */.W.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "hostFunctionTypeUploadContractWasm",
        2,
        (0,js_xdr/* field */.ZZ)("wasm", (0,js_xdr/* varOpaque */.bj)(js_xdr/* UNBOUNDED_MAX_LENGTH */.dp))
      ),
      (0,js_xdr/* case */.DH)(
        "hostFunctionTypeCreateContractV2",
        3,
        (0,js_xdr/* field */.ZZ)("createContractV2", create_contract_args_v2/* CreateContractArgsV2 */.m.schema)
      )
    ]
  });
  static hostFunctionTypeInvokeContract(invokeContract) {
    return new HostFunctionInvokeContract(invokeContract);
  }
  static hostFunctionTypeCreateContract(createContract) {
    return new HostFunctionCreateContract(createContract);
  }
  static hostFunctionTypeUploadContractWasm(wasm) {
    return new HostFunctionUploadContractWasm(wasm);
  }
  static hostFunctionTypeCreateContractV2(createContractV2) {
    return new HostFunctionCreateContractV2(createContractV2);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new HostFunctionInvokeContract(
          invoke_contract_args/* InvokeContractArgs */.M.fromXdrObject(wire.invokeContract)
        );
      case 1:
        return new HostFunctionCreateContract(
          create_contract_args/* CreateContractArgs */.W.fromXdrObject(wire.createContract)
        );
      case 2:
        return new HostFunctionUploadContractWasm(wire.wasm);
      case 3:
        return new HostFunctionCreateContractV2(
          create_contract_args_v2/* CreateContractArgsV2 */.m.fromXdrObject(wire.createContractV2)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `HostFunction: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete HostFunction variant.
   * Use this instead of `instanceof HostFunction`: the exported `HostFunction` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `HostFunction.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof HostFunctionBase;
  }
}
class HostFunctionInvokeContract extends HostFunctionBase {
  type = "hostFunctionTypeInvokeContract";
  invokeContract;
  constructor(invokeContract) {
    super();
    this.invokeContract = invokeContract;
  }
  get value() {
    return this.invokeContract;
  }
  toXdrObject() {
    return { type: 0, invokeContract: this.invokeContract.toXdrObject() };
  }
}
class HostFunctionCreateContract extends HostFunctionBase {
  type = "hostFunctionTypeCreateContract";
  createContract;
  constructor(createContract) {
    super();
    this.createContract = createContract;
  }
  get value() {
    return this.createContract;
  }
  toXdrObject() {
    return { type: 1, createContract: this.createContract.toXdrObject() };
  }
}
class HostFunctionUploadContractWasm extends HostFunctionBase {
  type = "hostFunctionTypeUploadContractWasm";
  wasm;
  constructor(wasm) {
    super();
    this.wasm = wasm;
  }
  get value() {
    return this.wasm;
  }
  toXdrObject() {
    return { type: 2, wasm: this.wasm };
  }
}
class HostFunctionCreateContractV2 extends HostFunctionBase {
  type = "hostFunctionTypeCreateContractV2";
  createContractV2;
  constructor(createContractV2) {
    super();
    this.createContractV2 = createContractV2;
  }
  get value() {
    return this.createContractV2;
  }
  toXdrObject() {
    return { type: 3, createContractV2: this.createContractV2.toXdrObject() };
  }
}
const HostFunction = HostFunctionBase;


//# sourceMappingURL=host-function.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-authorization-entry.js + 5 modules
var soroban_authorization_entry = __webpack_require__(5955);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/invoke-host-function-op.js





class InvokeHostFunctionOp extends xdr_value/* XdrValue */.SD {
  hostFunction;
  auth;
  static schema = (0,js_xdr/* struct */.w3)(
    "InvokeHostFunctionOp",
    {
      hostFunction: HostFunction.schema,
      auth: (0,js_xdr/* array */.YO)(soroban_authorization_entry/* SorobanAuthorizationEntry */.Q.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
    }
  );
  constructor(input) {
    super();
    this.hostFunction = input.hostFunction;
    this.auth = input.auth;
  }
  toXdrObject() {
    return {
      hostFunction: this.hostFunction.toXdrObject(),
      auth: this.auth.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new InvokeHostFunctionOp({
      hostFunction: HostFunction.fromXdrObject(wire.hostFunction),
      auth: wire.auth.map((w) => soroban_authorization_entry/* SorobanAuthorizationEntry */.Q.fromXdrObject(w))
    });
  }
}


//# sourceMappingURL=invoke-host-function-op.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/extension-point.js
var extension_point = __webpack_require__(3240);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/extend-footprint-ttl-op.js




class ExtendFootprintTtlOp extends xdr_value/* XdrValue */.SD {
  ext;
  extendTo;
  static schema = (0,js_xdr/* struct */.w3)(
    "ExtendFootprintTtlOp",
    {
      ext: extension_point/* ExtensionPoint */.c.schema,
      extendTo: (0,js_xdr/* uint32 */.S8)()
    }
  );
  constructor(input) {
    super();
    this.ext = input.ext;
    this.extendTo = input.extendTo;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      extendTo: this.extendTo
    };
  }
  static fromXdrObject(wire) {
    return new ExtendFootprintTtlOp({
      ext: extension_point/* ExtensionPoint */.c.fromXdrObject(wire.ext),
      extendTo: wire.extendTo
    });
  }
}


//# sourceMappingURL=extend-footprint-ttl-op.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/restore-footprint-op.js




class RestoreFootprintOp extends xdr_value/* XdrValue */.SD {
  ext;
  static schema = (0,js_xdr/* struct */.w3)(
    "RestoreFootprintOp",
    {
      ext: extension_point/* ExtensionPoint */.c.schema
    }
  );
  constructor(input) {
    super();
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new RestoreFootprintOp({
      ext: extension_point/* ExtensionPoint */.c.fromXdrObject(wire.ext)
    });
  }
}


//# sourceMappingURL=restore-footprint-op.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/operation-body.js





























class OperationBodyBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === OperationBodyBase) {
      throw new TypeError(
        "new xdr.OperationBody(...) is not supported: XDR unions are built from per-variant factories. Call xdr.OperationBody.createAccount(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("OperationBody", {
    switchOn: operation_type/* OperationType */.S.schema,
    cases: [
      (0,js_xdr/* case */.DH)(
        "createAccount",
        0,
        (0,js_xdr/* field */.ZZ)("createAccountOp", CreateAccountOp.schema)
      ),
      (0,js_xdr/* case */.DH)("payment", 1, (0,js_xdr/* field */.ZZ)("paymentOp", PaymentOp.schema)),
      (0,js_xdr/* case */.DH)(
        "pathPaymentStrictReceive",
        2,
        (0,js_xdr/* field */.ZZ)("pathPaymentStrictReceiveOp", PathPaymentStrictReceiveOp.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "manageSellOffer",
        3,
        (0,js_xdr/* field */.ZZ)("manageSellOfferOp", ManageSellOfferOp.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "createPassiveSellOffer",
        4,
        (0,js_xdr/* field */.ZZ)("createPassiveSellOfferOp", CreatePassiveSellOfferOp.schema)
      ),
      (0,js_xdr/* case */.DH)("setOptions", 5, (0,js_xdr/* field */.ZZ)("setOptionsOp", SetOptionsOp.schema)),
      (0,js_xdr/* case */.DH)("changeTrust", 6, (0,js_xdr/* field */.ZZ)("changeTrustOp", ChangeTrustOp.schema)),
      (0,js_xdr/* case */.DH)("allowTrust", 7, (0,js_xdr/* field */.ZZ)("allowTrustOp", AllowTrustOp.schema)),
      (0,js_xdr/* case */.DH)("accountMerge", 8, (0,js_xdr/* field */.ZZ)("destination", muxed_account/* MuxedAccount */.HW.schema)),
      (0,js_xdr/* case */.DH)("inflation", 9, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("manageData", 10, (0,js_xdr/* field */.ZZ)("manageDataOp", ManageDataOp.schema)),
      (0,js_xdr/* case */.DH)("bumpSequence", 11, (0,js_xdr/* field */.ZZ)("bumpSequenceOp", BumpSequenceOp.schema)),
      (0,js_xdr/* case */.DH)(
        "manageBuyOffer",
        12,
        (0,js_xdr/* field */.ZZ)("manageBuyOfferOp", ManageBuyOfferOp.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "pathPaymentStrictSend",
        13,
        (0,js_xdr/* field */.ZZ)("pathPaymentStrictSendOp", PathPaymentStrictSendOp.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "createClaimableBalance",
        14,
        (0,js_xdr/* field */.ZZ)("createClaimableBalanceOp", CreateClaimableBalanceOp.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "claimClaimableBalance",
        15,
        (0,js_xdr/* field */.ZZ)("claimClaimableBalanceOp", ClaimClaimableBalanceOp.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "beginSponsoringFutureReserves",
        16,
        (0,js_xdr/* field */.ZZ)(
          "beginSponsoringFutureReservesOp",
          BeginSponsoringFutureReservesOp.schema
        )
      ),
      (0,js_xdr/* case */.DH)("endSponsoringFutureReserves", 17, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)(
        "revokeSponsorship",
        18,
        (0,js_xdr/* field */.ZZ)("revokeSponsorshipOp", RevokeSponsorshipOp.schema)
      ),
      (0,js_xdr/* case */.DH)("clawback", 19, (0,js_xdr/* field */.ZZ)("clawbackOp", ClawbackOp.schema)),
      (0,js_xdr/* case */.DH)(
        "clawbackClaimableBalance",
        20,
        (0,js_xdr/* field */.ZZ)("clawbackClaimableBalanceOp", ClawbackClaimableBalanceOp.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "setTrustLineFlags",
        21,
        (0,js_xdr/* field */.ZZ)("setTrustLineFlagsOp", SetTrustLineFlagsOp.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "liquidityPoolDeposit",
        22,
        (0,js_xdr/* field */.ZZ)("liquidityPoolDepositOp", LiquidityPoolDepositOp.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "liquidityPoolWithdraw",
        23,
        (0,js_xdr/* field */.ZZ)("liquidityPoolWithdrawOp", LiquidityPoolWithdrawOp.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "invokeHostFunction",
        24,
        (0,js_xdr/* field */.ZZ)("invokeHostFunctionOp", InvokeHostFunctionOp.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "extendFootprintTtl",
        25,
        (0,js_xdr/* field */.ZZ)("extendFootprintTtlOp", ExtendFootprintTtlOp.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "restoreFootprint",
        26,
        (0,js_xdr/* field */.ZZ)("restoreFootprintOp", RestoreFootprintOp.schema)
      )
    ]
  });
  static createAccount(createAccountOp) {
    return new OperationBodyCreateAccount(createAccountOp);
  }
  static payment(paymentOp) {
    return new OperationBodyPayment(paymentOp);
  }
  static pathPaymentStrictReceive(pathPaymentStrictReceiveOp) {
    return new OperationBodyPathPaymentStrictReceive(
      pathPaymentStrictReceiveOp
    );
  }
  static manageSellOffer(manageSellOfferOp) {
    return new OperationBodyManageSellOffer(manageSellOfferOp);
  }
  static createPassiveSellOffer(createPassiveSellOfferOp) {
    return new OperationBodyCreatePassiveSellOffer(createPassiveSellOfferOp);
  }
  static setOptions(setOptionsOp) {
    return new OperationBodySetOptions(setOptionsOp);
  }
  static changeTrust(changeTrustOp) {
    return new OperationBodyChangeTrust(changeTrustOp);
  }
  static allowTrust(allowTrustOp) {
    return new OperationBodyAllowTrust(allowTrustOp);
  }
  static accountMerge(destination) {
    return new OperationBodyAccountMerge(destination);
  }
  static inflation() {
    return new OperationBodyInflation();
  }
  static manageData(manageDataOp) {
    return new OperationBodyManageData(manageDataOp);
  }
  static bumpSequence(bumpSequenceOp) {
    return new OperationBodyBumpSequence(bumpSequenceOp);
  }
  static manageBuyOffer(manageBuyOfferOp) {
    return new OperationBodyManageBuyOffer(manageBuyOfferOp);
  }
  static pathPaymentStrictSend(pathPaymentStrictSendOp) {
    return new OperationBodyPathPaymentStrictSend(pathPaymentStrictSendOp);
  }
  static createClaimableBalance(createClaimableBalanceOp) {
    return new OperationBodyCreateClaimableBalance(createClaimableBalanceOp);
  }
  static claimClaimableBalance(claimClaimableBalanceOp) {
    return new OperationBodyClaimClaimableBalance(claimClaimableBalanceOp);
  }
  static beginSponsoringFutureReserves(beginSponsoringFutureReservesOp) {
    return new OperationBodyBeginSponsoringFutureReserves(
      beginSponsoringFutureReservesOp
    );
  }
  static endSponsoringFutureReserves() {
    return new OperationBodyEndSponsoringFutureReserves();
  }
  static revokeSponsorship(revokeSponsorshipOp) {
    return new OperationBodyRevokeSponsorship(revokeSponsorshipOp);
  }
  static clawback(clawbackOp) {
    return new OperationBodyClawback(clawbackOp);
  }
  static clawbackClaimableBalance(clawbackClaimableBalanceOp) {
    return new OperationBodyClawbackClaimableBalance(
      clawbackClaimableBalanceOp
    );
  }
  static setTrustLineFlags(setTrustLineFlagsOp) {
    return new OperationBodySetTrustLineFlags(setTrustLineFlagsOp);
  }
  static liquidityPoolDeposit(liquidityPoolDepositOp) {
    return new OperationBodyLiquidityPoolDeposit(liquidityPoolDepositOp);
  }
  static liquidityPoolWithdraw(liquidityPoolWithdrawOp) {
    return new OperationBodyLiquidityPoolWithdraw(liquidityPoolWithdrawOp);
  }
  static invokeHostFunction(invokeHostFunctionOp) {
    return new OperationBodyInvokeHostFunction(invokeHostFunctionOp);
  }
  static extendFootprintTtl(extendFootprintTtlOp) {
    return new OperationBodyExtendFootprintTtl(extendFootprintTtlOp);
  }
  static restoreFootprint(restoreFootprintOp) {
    return new OperationBodyRestoreFootprint(restoreFootprintOp);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new OperationBodyCreateAccount(
          CreateAccountOp.fromXdrObject(wire.createAccountOp)
        );
      case 1:
        return new OperationBodyPayment(
          PaymentOp.fromXdrObject(wire.paymentOp)
        );
      case 2:
        return new OperationBodyPathPaymentStrictReceive(
          PathPaymentStrictReceiveOp.fromXdrObject(
            wire.pathPaymentStrictReceiveOp
          )
        );
      case 3:
        return new OperationBodyManageSellOffer(
          ManageSellOfferOp.fromXdrObject(wire.manageSellOfferOp)
        );
      case 4:
        return new OperationBodyCreatePassiveSellOffer(
          CreatePassiveSellOfferOp.fromXdrObject(wire.createPassiveSellOfferOp)
        );
      case 5:
        return new OperationBodySetOptions(
          SetOptionsOp.fromXdrObject(wire.setOptionsOp)
        );
      case 6:
        return new OperationBodyChangeTrust(
          ChangeTrustOp.fromXdrObject(wire.changeTrustOp)
        );
      case 7:
        return new OperationBodyAllowTrust(
          AllowTrustOp.fromXdrObject(wire.allowTrustOp)
        );
      case 8:
        return new OperationBodyAccountMerge(
          muxed_account/* MuxedAccount */.HW.fromXdrObject(wire.destination)
        );
      case 9:
        return new OperationBodyInflation();
      case 10:
        return new OperationBodyManageData(
          ManageDataOp.fromXdrObject(wire.manageDataOp)
        );
      case 11:
        return new OperationBodyBumpSequence(
          BumpSequenceOp.fromXdrObject(wire.bumpSequenceOp)
        );
      case 12:
        return new OperationBodyManageBuyOffer(
          ManageBuyOfferOp.fromXdrObject(wire.manageBuyOfferOp)
        );
      case 13:
        return new OperationBodyPathPaymentStrictSend(
          PathPaymentStrictSendOp.fromXdrObject(wire.pathPaymentStrictSendOp)
        );
      case 14:
        return new OperationBodyCreateClaimableBalance(
          CreateClaimableBalanceOp.fromXdrObject(wire.createClaimableBalanceOp)
        );
      case 15:
        return new OperationBodyClaimClaimableBalance(
          ClaimClaimableBalanceOp.fromXdrObject(wire.claimClaimableBalanceOp)
        );
      case 16:
        return new OperationBodyBeginSponsoringFutureReserves(
          BeginSponsoringFutureReservesOp.fromXdrObject(
            wire.beginSponsoringFutureReservesOp
          )
        );
      case 17:
        return new OperationBodyEndSponsoringFutureReserves();
      case 18:
        return new OperationBodyRevokeSponsorship(
          RevokeSponsorshipOp.fromXdrObject(wire.revokeSponsorshipOp)
        );
      case 19:
        return new OperationBodyClawback(
          ClawbackOp.fromXdrObject(wire.clawbackOp)
        );
      case 20:
        return new OperationBodyClawbackClaimableBalance(
          ClawbackClaimableBalanceOp.fromXdrObject(
            wire.clawbackClaimableBalanceOp
          )
        );
      case 21:
        return new OperationBodySetTrustLineFlags(
          SetTrustLineFlagsOp.fromXdrObject(wire.setTrustLineFlagsOp)
        );
      case 22:
        return new OperationBodyLiquidityPoolDeposit(
          LiquidityPoolDepositOp.fromXdrObject(wire.liquidityPoolDepositOp)
        );
      case 23:
        return new OperationBodyLiquidityPoolWithdraw(
          LiquidityPoolWithdrawOp.fromXdrObject(wire.liquidityPoolWithdrawOp)
        );
      case 24:
        return new OperationBodyInvokeHostFunction(
          InvokeHostFunctionOp.fromXdrObject(wire.invokeHostFunctionOp)
        );
      case 25:
        return new OperationBodyExtendFootprintTtl(
          ExtendFootprintTtlOp.fromXdrObject(wire.extendFootprintTtlOp)
        );
      case 26:
        return new OperationBodyRestoreFootprint(
          RestoreFootprintOp.fromXdrObject(wire.restoreFootprintOp)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `OperationBody: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete OperationBody variant.
   * Use this instead of `instanceof OperationBody`: the exported `OperationBody` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `OperationBody.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof OperationBodyBase;
  }
}
class OperationBodyCreateAccount extends OperationBodyBase {
  type = "createAccount";
  createAccountOp;
  constructor(createAccountOp) {
    super();
    this.createAccountOp = createAccountOp;
  }
  get value() {
    return this.createAccountOp;
  }
  toXdrObject() {
    return { type: 0, createAccountOp: this.createAccountOp.toXdrObject() };
  }
}
class OperationBodyPayment extends OperationBodyBase {
  type = "payment";
  paymentOp;
  constructor(paymentOp) {
    super();
    this.paymentOp = paymentOp;
  }
  get value() {
    return this.paymentOp;
  }
  toXdrObject() {
    return { type: 1, paymentOp: this.paymentOp.toXdrObject() };
  }
}
class OperationBodyPathPaymentStrictReceive extends OperationBodyBase {
  type = "pathPaymentStrictReceive";
  pathPaymentStrictReceiveOp;
  constructor(pathPaymentStrictReceiveOp) {
    super();
    this.pathPaymentStrictReceiveOp = pathPaymentStrictReceiveOp;
  }
  get value() {
    return this.pathPaymentStrictReceiveOp;
  }
  toXdrObject() {
    return {
      type: 2,
      pathPaymentStrictReceiveOp: this.pathPaymentStrictReceiveOp.toXdrObject()
    };
  }
}
class OperationBodyManageSellOffer extends OperationBodyBase {
  type = "manageSellOffer";
  manageSellOfferOp;
  constructor(manageSellOfferOp) {
    super();
    this.manageSellOfferOp = manageSellOfferOp;
  }
  get value() {
    return this.manageSellOfferOp;
  }
  toXdrObject() {
    return { type: 3, manageSellOfferOp: this.manageSellOfferOp.toXdrObject() };
  }
}
class OperationBodyCreatePassiveSellOffer extends OperationBodyBase {
  type = "createPassiveSellOffer";
  createPassiveSellOfferOp;
  constructor(createPassiveSellOfferOp) {
    super();
    this.createPassiveSellOfferOp = createPassiveSellOfferOp;
  }
  get value() {
    return this.createPassiveSellOfferOp;
  }
  toXdrObject() {
    return {
      type: 4,
      createPassiveSellOfferOp: this.createPassiveSellOfferOp.toXdrObject()
    };
  }
}
class OperationBodySetOptions extends OperationBodyBase {
  type = "setOptions";
  setOptionsOp;
  constructor(setOptionsOp) {
    super();
    this.setOptionsOp = setOptionsOp;
  }
  get value() {
    return this.setOptionsOp;
  }
  toXdrObject() {
    return { type: 5, setOptionsOp: this.setOptionsOp.toXdrObject() };
  }
}
class OperationBodyChangeTrust extends OperationBodyBase {
  type = "changeTrust";
  changeTrustOp;
  constructor(changeTrustOp) {
    super();
    this.changeTrustOp = changeTrustOp;
  }
  get value() {
    return this.changeTrustOp;
  }
  toXdrObject() {
    return { type: 6, changeTrustOp: this.changeTrustOp.toXdrObject() };
  }
}
class OperationBodyAllowTrust extends OperationBodyBase {
  type = "allowTrust";
  allowTrustOp;
  constructor(allowTrustOp) {
    super();
    this.allowTrustOp = allowTrustOp;
  }
  get value() {
    return this.allowTrustOp;
  }
  toXdrObject() {
    return { type: 7, allowTrustOp: this.allowTrustOp.toXdrObject() };
  }
}
class OperationBodyAccountMerge extends OperationBodyBase {
  type = "accountMerge";
  destination;
  constructor(destination) {
    super();
    this.destination = destination;
  }
  get value() {
    return this.destination;
  }
  toXdrObject() {
    return { type: 8, destination: this.destination.toXdrObject() };
  }
}
class OperationBodyInflation extends OperationBodyBase {
  type = "inflation";
  get value() {
    return null;
  }
  toXdrObject() {
    return { type: 9 };
  }
}
class OperationBodyManageData extends OperationBodyBase {
  type = "manageData";
  manageDataOp;
  constructor(manageDataOp) {
    super();
    this.manageDataOp = manageDataOp;
  }
  get value() {
    return this.manageDataOp;
  }
  toXdrObject() {
    return { type: 10, manageDataOp: this.manageDataOp.toXdrObject() };
  }
}
class OperationBodyBumpSequence extends OperationBodyBase {
  type = "bumpSequence";
  bumpSequenceOp;
  constructor(bumpSequenceOp) {
    super();
    this.bumpSequenceOp = bumpSequenceOp;
  }
  get value() {
    return this.bumpSequenceOp;
  }
  toXdrObject() {
    return { type: 11, bumpSequenceOp: this.bumpSequenceOp.toXdrObject() };
  }
}
class OperationBodyManageBuyOffer extends OperationBodyBase {
  type = "manageBuyOffer";
  manageBuyOfferOp;
  constructor(manageBuyOfferOp) {
    super();
    this.manageBuyOfferOp = manageBuyOfferOp;
  }
  get value() {
    return this.manageBuyOfferOp;
  }
  toXdrObject() {
    return { type: 12, manageBuyOfferOp: this.manageBuyOfferOp.toXdrObject() };
  }
}
class OperationBodyPathPaymentStrictSend extends OperationBodyBase {
  type = "pathPaymentStrictSend";
  pathPaymentStrictSendOp;
  constructor(pathPaymentStrictSendOp) {
    super();
    this.pathPaymentStrictSendOp = pathPaymentStrictSendOp;
  }
  get value() {
    return this.pathPaymentStrictSendOp;
  }
  toXdrObject() {
    return {
      type: 13,
      pathPaymentStrictSendOp: this.pathPaymentStrictSendOp.toXdrObject()
    };
  }
}
class OperationBodyCreateClaimableBalance extends OperationBodyBase {
  type = "createClaimableBalance";
  createClaimableBalanceOp;
  constructor(createClaimableBalanceOp) {
    super();
    this.createClaimableBalanceOp = createClaimableBalanceOp;
  }
  get value() {
    return this.createClaimableBalanceOp;
  }
  toXdrObject() {
    return {
      type: 14,
      createClaimableBalanceOp: this.createClaimableBalanceOp.toXdrObject()
    };
  }
}
class OperationBodyClaimClaimableBalance extends OperationBodyBase {
  type = "claimClaimableBalance";
  claimClaimableBalanceOp;
  constructor(claimClaimableBalanceOp) {
    super();
    this.claimClaimableBalanceOp = claimClaimableBalanceOp;
  }
  get value() {
    return this.claimClaimableBalanceOp;
  }
  toXdrObject() {
    return {
      type: 15,
      claimClaimableBalanceOp: this.claimClaimableBalanceOp.toXdrObject()
    };
  }
}
class OperationBodyBeginSponsoringFutureReserves extends OperationBodyBase {
  type = "beginSponsoringFutureReserves";
  beginSponsoringFutureReservesOp;
  constructor(beginSponsoringFutureReservesOp) {
    super();
    this.beginSponsoringFutureReservesOp = beginSponsoringFutureReservesOp;
  }
  get value() {
    return this.beginSponsoringFutureReservesOp;
  }
  toXdrObject() {
    return {
      type: 16,
      beginSponsoringFutureReservesOp: this.beginSponsoringFutureReservesOp.toXdrObject()
    };
  }
}
class OperationBodyEndSponsoringFutureReserves extends OperationBodyBase {
  type = "endSponsoringFutureReserves";
  get value() {
    return null;
  }
  toXdrObject() {
    return { type: 17 };
  }
}
class OperationBodyRevokeSponsorship extends OperationBodyBase {
  type = "revokeSponsorship";
  revokeSponsorshipOp;
  constructor(revokeSponsorshipOp) {
    super();
    this.revokeSponsorshipOp = revokeSponsorshipOp;
  }
  get value() {
    return this.revokeSponsorshipOp;
  }
  toXdrObject() {
    return {
      type: 18,
      revokeSponsorshipOp: this.revokeSponsorshipOp.toXdrObject()
    };
  }
}
class OperationBodyClawback extends OperationBodyBase {
  type = "clawback";
  clawbackOp;
  constructor(clawbackOp) {
    super();
    this.clawbackOp = clawbackOp;
  }
  get value() {
    return this.clawbackOp;
  }
  toXdrObject() {
    return { type: 19, clawbackOp: this.clawbackOp.toXdrObject() };
  }
}
class OperationBodyClawbackClaimableBalance extends OperationBodyBase {
  type = "clawbackClaimableBalance";
  clawbackClaimableBalanceOp;
  constructor(clawbackClaimableBalanceOp) {
    super();
    this.clawbackClaimableBalanceOp = clawbackClaimableBalanceOp;
  }
  get value() {
    return this.clawbackClaimableBalanceOp;
  }
  toXdrObject() {
    return {
      type: 20,
      clawbackClaimableBalanceOp: this.clawbackClaimableBalanceOp.toXdrObject()
    };
  }
}
class OperationBodySetTrustLineFlags extends OperationBodyBase {
  type = "setTrustLineFlags";
  setTrustLineFlagsOp;
  constructor(setTrustLineFlagsOp) {
    super();
    this.setTrustLineFlagsOp = setTrustLineFlagsOp;
  }
  get value() {
    return this.setTrustLineFlagsOp;
  }
  toXdrObject() {
    return {
      type: 21,
      setTrustLineFlagsOp: this.setTrustLineFlagsOp.toXdrObject()
    };
  }
}
class OperationBodyLiquidityPoolDeposit extends OperationBodyBase {
  type = "liquidityPoolDeposit";
  liquidityPoolDepositOp;
  constructor(liquidityPoolDepositOp) {
    super();
    this.liquidityPoolDepositOp = liquidityPoolDepositOp;
  }
  get value() {
    return this.liquidityPoolDepositOp;
  }
  toXdrObject() {
    return {
      type: 22,
      liquidityPoolDepositOp: this.liquidityPoolDepositOp.toXdrObject()
    };
  }
}
class OperationBodyLiquidityPoolWithdraw extends OperationBodyBase {
  type = "liquidityPoolWithdraw";
  liquidityPoolWithdrawOp;
  constructor(liquidityPoolWithdrawOp) {
    super();
    this.liquidityPoolWithdrawOp = liquidityPoolWithdrawOp;
  }
  get value() {
    return this.liquidityPoolWithdrawOp;
  }
  toXdrObject() {
    return {
      type: 23,
      liquidityPoolWithdrawOp: this.liquidityPoolWithdrawOp.toXdrObject()
    };
  }
}
class OperationBodyInvokeHostFunction extends OperationBodyBase {
  type = "invokeHostFunction";
  invokeHostFunctionOp;
  constructor(invokeHostFunctionOp) {
    super();
    this.invokeHostFunctionOp = invokeHostFunctionOp;
  }
  get value() {
    return this.invokeHostFunctionOp;
  }
  toXdrObject() {
    return {
      type: 24,
      invokeHostFunctionOp: this.invokeHostFunctionOp.toXdrObject()
    };
  }
}
class OperationBodyExtendFootprintTtl extends OperationBodyBase {
  type = "extendFootprintTtl";
  extendFootprintTtlOp;
  constructor(extendFootprintTtlOp) {
    super();
    this.extendFootprintTtlOp = extendFootprintTtlOp;
  }
  get value() {
    return this.extendFootprintTtlOp;
  }
  toXdrObject() {
    return {
      type: 25,
      extendFootprintTtlOp: this.extendFootprintTtlOp.toXdrObject()
    };
  }
}
class OperationBodyRestoreFootprint extends OperationBodyBase {
  type = "restoreFootprint";
  restoreFootprintOp;
  constructor(restoreFootprintOp) {
    super();
    this.restoreFootprintOp = restoreFootprintOp;
  }
  get value() {
    return this.restoreFootprintOp;
  }
  toXdrObject() {
    return {
      type: 26,
      restoreFootprintOp: this.restoreFootprintOp.toXdrObject()
    };
  }
}
const OperationBody = OperationBodyBase;


//# sourceMappingURL=operation-body.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/operation.js





class Operation extends xdr_value/* XdrValue */.SD {
  sourceAccount;
  body;
  static schema = (0,js_xdr/* struct */.w3)("Operation", {
    sourceAccount: (0,js_xdr/* option */.uK)(muxed_account/* MuxedAccount */.HW.schema),
    body: OperationBody.schema
  });
  constructor(input) {
    super();
    this.sourceAccount = input.sourceAccount;
    this.body = input.body;
  }
  toXdrObject() {
    return {
      sourceAccount: this.sourceAccount === null ? null : this.sourceAccount.toXdrObject(),
      body: this.body.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new Operation({
      sourceAccount: wire.sourceAccount === null ? null : muxed_account/* MuxedAccount */.HW.fromXdrObject(wire.sourceAccount),
      body: OperationBody.fromXdrObject(wire.body)
    });
  }
}


//# sourceMappingURL=operation.js.map


/***/ }),

/***/ 9559:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ TimeBounds)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);



class TimeBounds extends _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__/* .XdrValue */ .SD {
  minTime;
  maxTime;
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .struct */ .w3)("TimeBounds", {
    minTime: (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .uint64 */ .VV)(),
    maxTime: (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .uint64 */ .VV)()
  });
  constructor(input) {
    super();
    this.minTime = input.minTime;
    this.maxTime = input.maxTime;
  }
  toXdrObject() {
    return {
      minTime: this.minTime,
      maxTime: this.maxTime
    };
  }
  static fromXdrObject(wire) {
    return new TimeBounds({
      minTime: wire.minTime,
      maxTime: wire.maxTime
    });
  }
}


//# sourceMappingURL=time-bounds.js.map


/***/ }),

/***/ 3116:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BB: () => (/* binding */ TransactionEnvelope)
});

// UNUSED EXPORTS: TransactionEnvelopeTx, TransactionEnvelopeTxFeeBump, TransactionEnvelopeTxV0

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/envelope-type.js
var envelope_type = __webpack_require__(9553);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/uint256-bytes.js
var uint256_bytes = __webpack_require__(1529);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/time-bounds.js
var time_bounds = __webpack_require__(9559);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/memo.js + 1 modules
var memo = __webpack_require__(8043);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/operation.js + 32 modules
var operation = __webpack_require__(5702);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-v0-ext.js



class TransactionV0ExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === TransactionV0ExtBase) {
      throw new TypeError(
        "new xdr.TransactionV0Ext(...) is not supported: XDR unions are built from per-variant factories. Call xdr.TransactionV0Ext.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "TransactionV0Ext",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [(0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)())],
      switchKey: "v"
    }
  );
  static v0() {
    return new TransactionV0ExtV0();
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new TransactionV0ExtV0();
    }
    throw new js_xdr/* XdrError */.zj(
      `TransactionV0Ext: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete TransactionV0Ext variant.
   * Use this instead of `instanceof TransactionV0Ext`: the exported `TransactionV0Ext` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `TransactionV0Ext.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof TransactionV0ExtBase;
  }
}
class TransactionV0ExtV0 extends TransactionV0ExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
const TransactionV0Ext = TransactionV0ExtBase;


//# sourceMappingURL=transaction-v0-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-v0.js








class TransactionV0 extends xdr_value/* XdrValue */.SD {
  sourceAccountEd25519;
  fee;
  seqNum;
  timeBounds;
  memo;
  operations;
  ext;
  static schema = (0,js_xdr/* struct */.w3)("TransactionV0", {
    sourceAccountEd25519: uint256_bytes/* Uint256Bytes */.l.schema,
    fee: (0,js_xdr/* uint32 */.S8)(),
    seqNum: (0,js_xdr/* int64 */.Gk)(),
    timeBounds: (0,js_xdr/* option */.uK)(time_bounds/* TimeBounds */.T.schema),
    memo: memo/* Memo */.lD.schema,
    operations: (0,js_xdr/* array */.YO)(operation/* Operation */.I.schema, 100),
    ext: TransactionV0Ext.schema
  });
  constructor(input) {
    super();
    this.sourceAccountEd25519 = input.sourceAccountEd25519 instanceof uint256_bytes/* Uint256Bytes */.l ? input.sourceAccountEd25519 : new uint256_bytes/* Uint256Bytes */.l(input.sourceAccountEd25519);
    this.fee = input.fee;
    this.seqNum = input.seqNum;
    this.timeBounds = input.timeBounds;
    this.memo = input.memo;
    this.operations = input.operations;
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      sourceAccountEd25519: this.sourceAccountEd25519.toXdrObject(),
      fee: this.fee,
      seqNum: this.seqNum,
      timeBounds: this.timeBounds === null ? null : this.timeBounds.toXdrObject(),
      memo: this.memo.toXdrObject(),
      operations: this.operations.map((v) => v.toXdrObject()),
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new TransactionV0({
      sourceAccountEd25519: uint256_bytes/* Uint256Bytes */.l.fromXdrObject(
        wire.sourceAccountEd25519
      ),
      fee: wire.fee,
      seqNum: wire.seqNum,
      timeBounds: wire.timeBounds === null ? null : time_bounds/* TimeBounds */.T.fromXdrObject(wire.timeBounds),
      memo: memo/* Memo */.lD.fromXdrObject(wire.memo),
      operations: wire.operations.map((w) => operation/* Operation */.I.fromXdrObject(w)),
      ext: TransactionV0Ext.fromXdrObject(wire.ext)
    });
  }
}


//# sourceMappingURL=transaction-v0.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/decorated-signature.js + 2 modules
var decorated_signature = __webpack_require__(1739);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-v0-envelope.js





class TransactionV0Envelope extends xdr_value/* XdrValue */.SD {
  tx;
  signatures;
  static schema = (0,js_xdr/* struct */.w3)(
    "TransactionV0Envelope",
    {
      tx: TransactionV0.schema,
      signatures: (0,js_xdr/* array */.YO)(decorated_signature/* DecoratedSignature */.O.schema, 20)
    }
  );
  constructor(input) {
    super();
    this.tx = input.tx;
    this.signatures = input.signatures;
  }
  toXdrObject() {
    return {
      tx: this.tx.toXdrObject(),
      signatures: this.signatures.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new TransactionV0Envelope({
      tx: TransactionV0.fromXdrObject(wire.tx),
      signatures: wire.signatures.map(
        (w) => decorated_signature/* DecoratedSignature */.O.fromXdrObject(w)
      )
    });
  }
}


//# sourceMappingURL=transaction-v0-envelope.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-v1-envelope.js
var transaction_v1_envelope = __webpack_require__(2431);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/muxed-account.js + 2 modules
var muxed_account = __webpack_require__(3672);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/fee-bump-transaction-inner-tx.js





class FeeBumpTransactionInnerTxBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === FeeBumpTransactionInnerTxBase) {
      throw new TypeError(
        "new xdr.FeeBumpTransactionInnerTx(...) is not supported: XDR unions are built from per-variant factories. Call xdr.FeeBumpTransactionInnerTx.envelopeTypeTx(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "FeeBumpTransactionInnerTx",
    {
      switchOn: envelope_type/* EnvelopeType */.v.schema,
      cases: [
        (0,js_xdr/* case */.DH)("envelopeTypeTx", 2, (0,js_xdr/* field */.ZZ)("v1", transaction_v1_envelope/* TransactionV1Envelope */.Q.schema))
      ]
    }
  );
  static envelopeTypeTx(v1) {
    return new FeeBumpTransactionInnerTxTx(v1);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 2:
        return new FeeBumpTransactionInnerTxTx(
          transaction_v1_envelope/* TransactionV1Envelope */.Q.fromXdrObject(wire.v1)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `FeeBumpTransactionInnerTx: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete FeeBumpTransactionInnerTx variant.
   * Use this instead of `instanceof FeeBumpTransactionInnerTx`: the exported `FeeBumpTransactionInnerTx` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `FeeBumpTransactionInnerTx.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof FeeBumpTransactionInnerTxBase;
  }
}
class FeeBumpTransactionInnerTxTx extends FeeBumpTransactionInnerTxBase {
  type = "envelopeTypeTx";
  v1;
  constructor(v1) {
    super();
    this.v1 = v1;
  }
  get value() {
    return this.v1;
  }
  toXdrObject() {
    return { type: 2, v1: this.v1.toXdrObject() };
  }
}
const FeeBumpTransactionInnerTx = FeeBumpTransactionInnerTxBase;


//# sourceMappingURL=fee-bump-transaction-inner-tx.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/fee-bump-transaction-ext.js



class FeeBumpTransactionExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === FeeBumpTransactionExtBase) {
      throw new TypeError(
        "new xdr.FeeBumpTransactionExt(...) is not supported: XDR unions are built from per-variant factories. Call xdr.FeeBumpTransactionExt.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "FeeBumpTransactionExt",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [(0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)())],
      switchKey: "v"
    }
  );
  static v0() {
    return new FeeBumpTransactionExtV0();
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new FeeBumpTransactionExtV0();
    }
    throw new js_xdr/* XdrError */.zj(
      `FeeBumpTransactionExt: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete FeeBumpTransactionExt variant.
   * Use this instead of `instanceof FeeBumpTransactionExt`: the exported `FeeBumpTransactionExt` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `FeeBumpTransactionExt.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof FeeBumpTransactionExtBase;
  }
}
class FeeBumpTransactionExtV0 extends FeeBumpTransactionExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
const FeeBumpTransactionExt = FeeBumpTransactionExtBase;


//# sourceMappingURL=fee-bump-transaction-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/fee-bump-transaction.js






let FeeBumpTransaction$1 = class FeeBumpTransaction extends xdr_value/* XdrValue */.SD {
  feeSource;
  fee;
  innerTx;
  ext;
  static schema = (0,js_xdr/* struct */.w3)(
    "FeeBumpTransaction",
    {
      feeSource: muxed_account/* MuxedAccount */.HW.schema,
      fee: (0,js_xdr/* int64 */.Gk)(),
      innerTx: FeeBumpTransactionInnerTx.schema,
      ext: FeeBumpTransactionExt.schema
    }
  );
  constructor(input) {
    super();
    this.feeSource = input.feeSource;
    this.fee = input.fee;
    this.innerTx = input.innerTx;
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      feeSource: this.feeSource.toXdrObject(),
      fee: this.fee,
      innerTx: this.innerTx.toXdrObject(),
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new FeeBumpTransaction({
      feeSource: muxed_account/* MuxedAccount */.HW.fromXdrObject(wire.feeSource),
      fee: wire.fee,
      innerTx: FeeBumpTransactionInnerTx.fromXdrObject(wire.innerTx),
      ext: FeeBumpTransactionExt.fromXdrObject(wire.ext)
    });
  }
};


//# sourceMappingURL=fee-bump-transaction.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/fee-bump-transaction-envelope.js





class FeeBumpTransactionEnvelope extends xdr_value/* XdrValue */.SD {
  tx;
  signatures;
  static schema = (0,js_xdr/* struct */.w3)(
    "FeeBumpTransactionEnvelope",
    {
      tx: FeeBumpTransaction$1.schema,
      signatures: (0,js_xdr/* array */.YO)(decorated_signature/* DecoratedSignature */.O.schema, 20)
    }
  );
  constructor(input) {
    super();
    this.tx = input.tx;
    this.signatures = input.signatures;
  }
  toXdrObject() {
    return {
      tx: this.tx.toXdrObject(),
      signatures: this.signatures.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new FeeBumpTransactionEnvelope({
      tx: FeeBumpTransaction$1.fromXdrObject(wire.tx),
      signatures: wire.signatures.map(
        (w) => decorated_signature/* DecoratedSignature */.O.fromXdrObject(w)
      )
    });
  }
}


//# sourceMappingURL=fee-bump-transaction-envelope.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-envelope.js







class TransactionEnvelopeBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === TransactionEnvelopeBase) {
      throw new TypeError(
        "new xdr.TransactionEnvelope(...) is not supported: XDR unions are built from per-variant factories. Call xdr.TransactionEnvelope.envelopeTypeTxV0(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "TransactionEnvelope",
    {
      switchOn: envelope_type/* EnvelopeType */.v.schema,
      cases: [
        (0,js_xdr/* case */.DH)("envelopeTypeTxV0", 0, (0,js_xdr/* field */.ZZ)("v0", TransactionV0Envelope.schema)),
        (0,js_xdr/* case */.DH)("envelopeTypeTx", 2, (0,js_xdr/* field */.ZZ)("v1", transaction_v1_envelope/* TransactionV1Envelope */.Q.schema)),
        (0,js_xdr/* case */.DH)(
          "envelopeTypeTxFeeBump",
          5,
          (0,js_xdr/* field */.ZZ)("feeBump", FeeBumpTransactionEnvelope.schema)
        )
      ]
    }
  );
  static envelopeTypeTxV0(v0) {
    return new TransactionEnvelopeTxV0(v0);
  }
  static envelopeTypeTx(v1) {
    return new TransactionEnvelopeTx(v1);
  }
  static envelopeTypeTxFeeBump(feeBump) {
    return new TransactionEnvelopeTxFeeBump(feeBump);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new TransactionEnvelopeTxV0(
          TransactionV0Envelope.fromXdrObject(wire.v0)
        );
      case 2:
        return new TransactionEnvelopeTx(
          transaction_v1_envelope/* TransactionV1Envelope */.Q.fromXdrObject(wire.v1)
        );
      case 5:
        return new TransactionEnvelopeTxFeeBump(
          FeeBumpTransactionEnvelope.fromXdrObject(wire.feeBump)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `TransactionEnvelope: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete TransactionEnvelope variant.
   * Use this instead of `instanceof TransactionEnvelope`: the exported `TransactionEnvelope` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `TransactionEnvelope.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof TransactionEnvelopeBase;
  }
}
class TransactionEnvelopeTxV0 extends TransactionEnvelopeBase {
  type = "envelopeTypeTxV0";
  v0;
  constructor(v0) {
    super();
    this.v0 = v0;
  }
  get value() {
    return this.v0;
  }
  toXdrObject() {
    return { type: 0, v0: this.v0.toXdrObject() };
  }
}
class TransactionEnvelopeTx extends TransactionEnvelopeBase {
  type = "envelopeTypeTx";
  v1;
  constructor(v1) {
    super();
    this.v1 = v1;
  }
  get value() {
    return this.v1;
  }
  toXdrObject() {
    return { type: 2, v1: this.v1.toXdrObject() };
  }
}
class TransactionEnvelopeTxFeeBump extends TransactionEnvelopeBase {
  type = "envelopeTypeTxFeeBump";
  feeBump;
  constructor(feeBump) {
    super();
    this.feeBump = feeBump;
  }
  get value() {
    return this.feeBump;
  }
  toXdrObject() {
    return { type: 5, feeBump: this.feeBump.toXdrObject() };
  }
}
const TransactionEnvelope = TransactionEnvelopeBase;


//# sourceMappingURL=transaction-envelope.js.map


/***/ }),

/***/ 2431:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ TransactionV1Envelope)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _transaction_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3721);
/* harmony import */ var _decorated_signature_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1739);





class TransactionV1Envelope extends _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__/* .XdrValue */ .SD {
  tx;
  signatures;
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .struct */ .w3)(
    "TransactionV1Envelope",
    {
      tx: _transaction_js__WEBPACK_IMPORTED_MODULE_2__/* .Transaction */ .Z.schema,
      signatures: (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YO)(_decorated_signature_js__WEBPACK_IMPORTED_MODULE_3__/* .DecoratedSignature */ .O.schema, 20)
    }
  );
  constructor(input) {
    super();
    this.tx = input.tx;
    this.signatures = input.signatures;
  }
  toXdrObject() {
    return {
      tx: this.tx.toXdrObject(),
      signatures: this.signatures.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new TransactionV1Envelope({
      tx: _transaction_js__WEBPACK_IMPORTED_MODULE_2__/* .Transaction */ .Z.fromXdrObject(wire.tx),
      signatures: wire.signatures.map(
        (w) => _decorated_signature_js__WEBPACK_IMPORTED_MODULE_3__/* .DecoratedSignature */ .O.fromXdrObject(w)
      )
    });
  }
}


//# sourceMappingURL=transaction-v1-envelope.js.map


/***/ }),

/***/ 3721:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ Transaction$1)
});

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/muxed-account.js + 2 modules
var muxed_account = __webpack_require__(3672);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/precondition-type.js



class PreconditionType extends enum_value/* EnumValue */.RS {
  static precondNone = new PreconditionType("precondNone", 0);
  static precondTime = new PreconditionType("precondTime", 1);
  static precondV2 = new PreconditionType("precondV2", 2);
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("PreconditionType", {
      precondNone: 0,
      precondTime: 1,
      precondV2: 2
    }),
    "precond"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "PreconditionType",
      PreconditionType.schema,
      PreconditionType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("PreconditionType", PreconditionType, name);
  }
  static fromXdrObject(wire) {
    return PreconditionType.fromValue(wire);
  }
}


//# sourceMappingURL=precondition-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/time-bounds.js
var time_bounds = __webpack_require__(9559);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-bounds.js



class LedgerBounds extends xdr_value/* XdrValue */.SD {
  minLedger;
  maxLedger;
  static schema = (0,js_xdr/* struct */.w3)("LedgerBounds", {
    minLedger: (0,js_xdr/* uint32 */.S8)(),
    maxLedger: (0,js_xdr/* uint32 */.S8)()
  });
  constructor(input) {
    super();
    this.minLedger = input.minLedger;
    this.maxLedger = input.maxLedger;
  }
  toXdrObject() {
    return {
      minLedger: this.minLedger,
      maxLedger: this.maxLedger
    };
  }
  static fromXdrObject(wire) {
    return new LedgerBounds({
      minLedger: wire.minLedger,
      maxLedger: wire.maxLedger
    });
  }
}


//# sourceMappingURL=ledger-bounds.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/signer-key.js + 2 modules
var signer_key = __webpack_require__(2618);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/preconditions-v2.js






class PreconditionsV2 extends xdr_value/* XdrValue */.SD {
  timeBounds;
  ledgerBounds;
  minSeqNum;
  minSeqAge;
  minSeqLedgerGap;
  extraSigners;
  static schema = (0,js_xdr/* struct */.w3)(
    "PreconditionsV2",
    {
      timeBounds: (0,js_xdr/* option */.uK)(time_bounds/* TimeBounds */.T.schema),
      ledgerBounds: (0,js_xdr/* option */.uK)(LedgerBounds.schema),
      minSeqNum: (0,js_xdr/* option */.uK)((0,js_xdr/* int64 */.Gk)()),
      minSeqAge: (0,js_xdr/* uint64 */.VV)(),
      minSeqLedgerGap: (0,js_xdr/* uint32 */.S8)(),
      extraSigners: (0,js_xdr/* array */.YO)(signer_key/* SignerKey */.k2.schema, 2)
    }
  );
  constructor(input) {
    super();
    this.timeBounds = input.timeBounds;
    this.ledgerBounds = input.ledgerBounds;
    this.minSeqNum = input.minSeqNum;
    this.minSeqAge = input.minSeqAge;
    this.minSeqLedgerGap = input.minSeqLedgerGap;
    this.extraSigners = input.extraSigners;
  }
  toXdrObject() {
    return {
      timeBounds: this.timeBounds === null ? null : this.timeBounds.toXdrObject(),
      ledgerBounds: this.ledgerBounds === null ? null : this.ledgerBounds.toXdrObject(),
      minSeqNum: this.minSeqNum,
      minSeqAge: this.minSeqAge,
      minSeqLedgerGap: this.minSeqLedgerGap,
      extraSigners: this.extraSigners.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new PreconditionsV2({
      timeBounds: wire.timeBounds === null ? null : time_bounds/* TimeBounds */.T.fromXdrObject(wire.timeBounds),
      ledgerBounds: wire.ledgerBounds === null ? null : LedgerBounds.fromXdrObject(wire.ledgerBounds),
      minSeqNum: wire.minSeqNum,
      minSeqAge: wire.minSeqAge,
      minSeqLedgerGap: wire.minSeqLedgerGap,
      extraSigners: wire.extraSigners.map((w) => signer_key/* SignerKey */.k2.fromXdrObject(w))
    });
  }
}


//# sourceMappingURL=preconditions-v2.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/preconditions.js






class PreconditionsBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === PreconditionsBase) {
      throw new TypeError(
        "new xdr.Preconditions(...) is not supported: XDR unions are built from per-variant factories. Call xdr.Preconditions.precondNone() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("Preconditions", {
    switchOn: PreconditionType.schema,
    cases: [
      (0,js_xdr/* case */.DH)("precondNone", 0, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("precondTime", 1, (0,js_xdr/* field */.ZZ)("timeBounds", time_bounds/* TimeBounds */.T.schema)),
      (0,js_xdr/* case */.DH)("precondV2", 2, (0,js_xdr/* field */.ZZ)("v2", PreconditionsV2.schema))
    ]
  });
  static precondNone() {
    return new PreconditionsNone();
  }
  static precondTime(timeBounds) {
    return new PreconditionsTime(timeBounds);
  }
  static precondV2(v2) {
    return new PreconditionsV2Arm(v2);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new PreconditionsNone();
      case 1:
        return new PreconditionsTime(time_bounds/* TimeBounds */.T.fromXdrObject(wire.timeBounds));
      case 2:
        return new PreconditionsV2Arm(PreconditionsV2.fromXdrObject(wire.v2));
    }
    throw new js_xdr/* XdrError */.zj(
      `Preconditions: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete Preconditions variant.
   * Use this instead of `instanceof Preconditions`: the exported `Preconditions` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `Preconditions.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof PreconditionsBase;
  }
}
class PreconditionsNone extends PreconditionsBase {
  type = "precondNone";
  get value() {
    return null;
  }
  toXdrObject() {
    return { type: 0 };
  }
}
class PreconditionsTime extends PreconditionsBase {
  type = "precondTime";
  timeBounds;
  constructor(timeBounds) {
    super();
    this.timeBounds = timeBounds;
  }
  get value() {
    return this.timeBounds;
  }
  toXdrObject() {
    return { type: 1, timeBounds: this.timeBounds.toXdrObject() };
  }
}
class PreconditionsV2Arm extends PreconditionsBase {
  type = "precondV2";
  v2;
  constructor(v2) {
    super();
    this.v2 = v2;
  }
  get value() {
    return this.v2;
  }
  toXdrObject() {
    return { type: 2, v2: this.v2.toXdrObject() };
  }
}
const Preconditions = PreconditionsBase;


//# sourceMappingURL=preconditions.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/memo.js + 1 modules
var memo = __webpack_require__(8043);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/operation.js + 32 modules
var operation = __webpack_require__(5702);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-transaction-data.js + 4 modules
var soroban_transaction_data = __webpack_require__(3342);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-ext.js




class TransactionExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === TransactionExtBase) {
      throw new TypeError(
        "new xdr.TransactionExt(...) is not supported: XDR unions are built from per-variant factories. Call xdr.TransactionExt.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "TransactionExt",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [
        (0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)(
          "sorobanData",
          1,
          (0,js_xdr/* field */.ZZ)("sorobanData", soroban_transaction_data/* SorobanTransactionData */.j.schema)
        )
      ],
      switchKey: "v"
    }
  );
  static v0() {
    return new TransactionExtV0();
  }
  static sorobanData(sorobanData) {
    return new TransactionExtSorobanData(sorobanData);
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new TransactionExtV0();
      case 1:
        return new TransactionExtSorobanData(
          soroban_transaction_data/* SorobanTransactionData */.j.fromXdrObject(wire.sorobanData)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `TransactionExt: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete TransactionExt variant.
   * Use this instead of `instanceof TransactionExt`: the exported `TransactionExt` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `TransactionExt.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof TransactionExtBase;
  }
}
class TransactionExtV0 extends TransactionExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
class TransactionExtSorobanData extends TransactionExtBase {
  type = "sorobanData";
  sorobanData;
  constructor(sorobanData) {
    super();
    this.sorobanData = sorobanData;
  }
  get value() {
    return this.sorobanData;
  }
  toXdrObject() {
    return { v: 1, sorobanData: this.sorobanData.toXdrObject() };
  }
}
const TransactionExt = TransactionExtBase;


//# sourceMappingURL=transaction-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction.js








let Transaction$1 = class Transaction extends xdr_value/* XdrValue */.SD {
  sourceAccount;
  fee;
  seqNum;
  cond;
  memo;
  operations;
  ext;
  static schema = (0,js_xdr/* struct */.w3)("Transaction", {
    sourceAccount: muxed_account/* MuxedAccount */.HW.schema,
    fee: (0,js_xdr/* uint32 */.S8)(),
    seqNum: (0,js_xdr/* int64 */.Gk)(),
    cond: Preconditions.schema,
    memo: memo/* Memo */.lD.schema,
    operations: (0,js_xdr/* array */.YO)(operation/* Operation */.I.schema, 100),
    ext: TransactionExt.schema
  });
  constructor(input) {
    super();
    this.sourceAccount = input.sourceAccount;
    this.fee = input.fee;
    this.seqNum = input.seqNum;
    this.cond = input.cond;
    this.memo = input.memo;
    this.operations = input.operations;
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      sourceAccount: this.sourceAccount.toXdrObject(),
      fee: this.fee,
      seqNum: this.seqNum,
      cond: this.cond.toXdrObject(),
      memo: this.memo.toXdrObject(),
      operations: this.operations.map((v) => v.toXdrObject()),
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new Transaction({
      sourceAccount: muxed_account/* MuxedAccount */.HW.fromXdrObject(wire.sourceAccount),
      fee: wire.fee,
      seqNum: wire.seqNum,
      cond: Preconditions.fromXdrObject(wire.cond),
      memo: memo/* Memo */.lD.fromXdrObject(wire.memo),
      operations: wire.operations.map((w) => operation/* Operation */.I.fromXdrObject(w)),
      ext: TransactionExt.fromXdrObject(wire.ext)
    });
  }
};


//# sourceMappingURL=transaction.js.map


/***/ })

};
