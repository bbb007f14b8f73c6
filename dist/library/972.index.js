export const id = 972;
export const ids = [972];
export const modules = {

/***/ 4712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ AlphaNum12)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _asset_code12_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8125);
/* harmony import */ var _public_key_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2959);





class AlphaNum12 extends _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__/* .XdrValue */ .SD {
  assetCode;
  issuer;
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .struct */ .w3)("AlphaNum12", {
    assetCode: _asset_code12_js__WEBPACK_IMPORTED_MODULE_2__/* .AssetCode12 */ .P.schema,
    issuer: _public_key_js__WEBPACK_IMPORTED_MODULE_3__/* .PublicKey */ .J.schema
  });
  constructor(input) {
    super();
    this.assetCode = input.assetCode instanceof _asset_code12_js__WEBPACK_IMPORTED_MODULE_2__/* .AssetCode12 */ .P ? input.assetCode : new _asset_code12_js__WEBPACK_IMPORTED_MODULE_2__/* .AssetCode12 */ .P(input.assetCode);
    this.issuer = input.issuer;
  }
  toXdrObject() {
    return {
      assetCode: this.assetCode.toXdrObject(),
      issuer: this.issuer.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new AlphaNum12({
      assetCode: _asset_code12_js__WEBPACK_IMPORTED_MODULE_2__/* .AssetCode12 */ .P.fromXdrObject(wire.assetCode),
      issuer: _public_key_js__WEBPACK_IMPORTED_MODULE_3__/* .PublicKey */ .J.fromXdrObject(wire.issuer)
    });
  }
}


//# sourceMappingURL=alpha-num12.js.map


/***/ }),

/***/ 5203:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ AlphaNum4)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _asset_code4_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2216);
/* harmony import */ var _public_key_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2959);





class AlphaNum4 extends _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__/* .XdrValue */ .SD {
  assetCode;
  issuer;
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .struct */ .w3)("AlphaNum4", {
    assetCode: _asset_code4_js__WEBPACK_IMPORTED_MODULE_2__/* .AssetCode4 */ .k.schema,
    issuer: _public_key_js__WEBPACK_IMPORTED_MODULE_3__/* .PublicKey */ .J.schema
  });
  constructor(input) {
    super();
    this.assetCode = input.assetCode instanceof _asset_code4_js__WEBPACK_IMPORTED_MODULE_2__/* .AssetCode4 */ .k ? input.assetCode : new _asset_code4_js__WEBPACK_IMPORTED_MODULE_2__/* .AssetCode4 */ .k(input.assetCode);
    this.issuer = input.issuer;
  }
  toXdrObject() {
    return {
      assetCode: this.assetCode.toXdrObject(),
      issuer: this.issuer.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new AlphaNum4({
      assetCode: _asset_code4_js__WEBPACK_IMPORTED_MODULE_2__/* .AssetCode4 */ .k.fromXdrObject(wire.assetCode),
      issuer: _public_key_js__WEBPACK_IMPORTED_MODULE_3__/* .PublicKey */ .J.fromXdrObject(wire.issuer)
    });
  }
}


//# sourceMappingURL=alpha-num4.js.map


/***/ }),

/***/ 8125:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ AssetCode12)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_bytes_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5632);



class AssetCode12 extends _values_bytes_value_js__WEBPACK_IMPORTED_MODULE_0__/* .BytesValue */ .v {
  static byteLength = 12;
  static padTo = 12;
  static encoding = "ascii";
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(12, "AssetCode12");
  static fromXdrObject(wire) {
    return new AssetCode12(wire);
  }
}


//# sourceMappingURL=asset-code12.js.map


/***/ }),

/***/ 2216:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ AssetCode4)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_bytes_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5632);



class AssetCode4 extends _values_bytes_value_js__WEBPACK_IMPORTED_MODULE_0__/* .BytesValue */ .v {
  static byteLength = 4;
  static padTo = 4;
  static encoding = "ascii";
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(4, "AssetCode4");
  static fromXdrObject(wire) {
    return new AssetCode4(wire);
  }
}


//# sourceMappingURL=asset-code4.js.map


/***/ }),

/***/ 2143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ AssetType)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(882);



class AssetType extends _values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .EnumValue */ .RS {
  static assetTypeNative = new AssetType("assetTypeNative", 0);
  static assetTypeCreditAlphanum4 = new AssetType(
    "assetTypeCreditAlphanum4",
    1
  );
  static assetTypeCreditAlphanum12 = new AssetType(
    "assetTypeCreditAlphanum12",
    2
  );
  static assetTypePoolShare = new AssetType("assetTypePoolShare", 3);
  static schema = (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .withMemberPrefix */ .P8)(
    (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .enumType */ .QT)("AssetType", {
      assetTypeNative: 0,
      assetTypeCreditAlphanum4: 1,
      assetTypeCreditAlphanum12: 2,
      assetTypePoolShare: 3
    }),
    "assetType"
  );
  static fromValue(value) {
    return (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .enumFromValue */ .t4)("AssetType", AssetType.schema, AssetType, value);
  }
  static fromName(name) {
    return (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .enumFromName */ .$2)("AssetType", AssetType, name);
  }
  static fromXdrObject(wire) {
    return AssetType.fromValue(wire);
  }
}


//# sourceMappingURL=asset-type.js.map


/***/ }),

/***/ 4566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vd: () => (/* binding */ Asset$1)
/* harmony export */ });
/* unused harmony exports AssetCreditAlphanum12, AssetCreditAlphanum4, AssetNative */
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _asset_type_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2143);
/* harmony import */ var _alpha_num4_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5203);
/* harmony import */ var _alpha_num12_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4712);






class AssetBase extends _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__/* .XdrValue */ .SD {
  constructor() {
    super();
    if (new.target === AssetBase) {
      throw new TypeError(
        "new xdr.Asset(...) is not supported: XDR unions are built from per-variant factories. Call xdr.Asset.assetTypeNative() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)("Asset", {
    switchOn: _asset_type_js__WEBPACK_IMPORTED_MODULE_2__/* .AssetType */ .P.schema,
    cases: [
      (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* ["case"] */ .DH)("assetTypeNative", 0, (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* ["void"] */ .rI)()),
      (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* ["case"] */ .DH)(
        "assetTypeCreditAlphanum4",
        1,
        (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)("alphaNum4", _alpha_num4_js__WEBPACK_IMPORTED_MODULE_3__/* .AlphaNum4 */ .B.schema)
      ),
      (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* ["case"] */ .DH)(
        "assetTypeCreditAlphanum12",
        2,
        (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)("alphaNum12", _alpha_num12_js__WEBPACK_IMPORTED_MODULE_4__/* .AlphaNum12 */ .S.schema)
      )
    ]
  });
  static assetTypeNative() {
    return new AssetNative();
  }
  static assetTypeCreditAlphanum4(alphaNum4) {
    return new AssetCreditAlphanum4(alphaNum4);
  }
  static assetTypeCreditAlphanum12(alphaNum12) {
    return new AssetCreditAlphanum12(alphaNum12);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new AssetNative();
      case 1:
        return new AssetCreditAlphanum4(
          _alpha_num4_js__WEBPACK_IMPORTED_MODULE_3__/* .AlphaNum4 */ .B.fromXdrObject(wire.alphaNum4)
        );
      case 2:
        return new AssetCreditAlphanum12(
          _alpha_num12_js__WEBPACK_IMPORTED_MODULE_4__/* .AlphaNum12 */ .S.fromXdrObject(wire.alphaNum12)
        );
    }
    throw new _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .XdrError */ .zj(
      `Asset: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete Asset variant.
   * Use this instead of `instanceof Asset`: the exported `Asset` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `Asset.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof AssetBase;
  }
}
class AssetNative extends AssetBase {
  type = "assetTypeNative";
  get value() {
    return null;
  }
  toXdrObject() {
    return { type: 0 };
  }
}
class AssetCreditAlphanum4 extends AssetBase {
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
class AssetCreditAlphanum12 extends AssetBase {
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
const Asset$1 = AssetBase;


//# sourceMappingURL=asset.js.map


/***/ }),

/***/ 6910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ Claimant$1)
});

// UNUSED EXPORTS: ClaimantV0Arm

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimant-type.js



class ClaimantType extends enum_value/* EnumValue */.RS {
  static claimantTypeV0 = new ClaimantType("claimantTypeV0", 0);
  static schema = (0,js_xdr/* enumType */.QT)("ClaimantType", {
    claimantTypeV0: 0
  });
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ClaimantType",
      ClaimantType.schema,
      ClaimantType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("ClaimantType", ClaimantType, name);
  }
  static fromXdrObject(wire) {
    return ClaimantType.fromValue(wire);
  }
}


//# sourceMappingURL=claimant-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/public-key.js + 1 modules
var public_key = __webpack_require__(2959);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claim-predicate-type.js



class ClaimPredicateType extends enum_value/* EnumValue */.RS {
  static claimPredicateUnconditional = new ClaimPredicateType(
    "claimPredicateUnconditional",
    0
  );
  static claimPredicateAnd = new ClaimPredicateType(
    "claimPredicateAnd",
    1
  );
  static claimPredicateOr = new ClaimPredicateType(
    "claimPredicateOr",
    2
  );
  static claimPredicateNot = new ClaimPredicateType(
    "claimPredicateNot",
    3
  );
  static claimPredicateBeforeAbsoluteTime = new ClaimPredicateType(
    "claimPredicateBeforeAbsoluteTime",
    4
  );
  static claimPredicateBeforeRelativeTime = new ClaimPredicateType(
    "claimPredicateBeforeRelativeTime",
    5
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ClaimPredicateType", {
      claimPredicateUnconditional: 0,
      claimPredicateAnd: 1,
      claimPredicateOr: 2,
      claimPredicateNot: 3,
      claimPredicateBeforeAbsoluteTime: 4,
      claimPredicateBeforeRelativeTime: 5
    }),
    "claimPredicate"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ClaimPredicateType",
      ClaimPredicateType.schema,
      ClaimPredicateType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("ClaimPredicateType", ClaimPredicateType, name);
  }
  static fromXdrObject(wire) {
    return ClaimPredicateType.fromValue(wire);
  }
}


//# sourceMappingURL=claim-predicate-type.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claim-predicate.js




class ClaimPredicateBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ClaimPredicateBase) {
      throw new TypeError(
        "new xdr.ClaimPredicate(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ClaimPredicate.claimPredicateUnconditional() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ClaimPredicate",
    {
      switchOn: ClaimPredicateType.schema,
      cases: [
        (0,js_xdr/* case */.DH)("claimPredicateUnconditional", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)(
          "claimPredicateAnd",
          1,
          (0,js_xdr/* field */.ZZ)(
            "andPredicates",
            (0,js_xdr/* array */.YO)(
              (0,js_xdr/* lazy */.RZ)(() => ClaimPredicate.schema),
              2
            )
          )
        ),
        (0,js_xdr/* case */.DH)(
          "claimPredicateOr",
          2,
          (0,js_xdr/* field */.ZZ)(
            "orPredicates",
            (0,js_xdr/* array */.YO)(
              (0,js_xdr/* lazy */.RZ)(() => ClaimPredicate.schema),
              2
            )
          )
        ),
        (0,js_xdr/* case */.DH)(
          "claimPredicateNot",
          3,
          (0,js_xdr/* field */.ZZ)("notPredicate", (0,js_xdr/* option */.uK)((0,js_xdr/* lazy */.RZ)(() => ClaimPredicate.schema)))
        ),
        (0,js_xdr/* case */.DH)(
          "claimPredicateBeforeAbsoluteTime",
          4,
          (0,js_xdr/* field */.ZZ)("absBefore", (0,js_xdr/* int64 */.Gk)())
        ),
        (0,js_xdr/* case */.DH)(
          "claimPredicateBeforeRelativeTime",
          5,
          (0,js_xdr/* field */.ZZ)("relBefore", (0,js_xdr/* int64 */.Gk)())
        )
      ]
    }
  );
  static claimPredicateUnconditional() {
    return new ClaimPredicateUnconditional();
  }
  static claimPredicateAnd(andPredicates) {
    return new ClaimPredicateAnd(andPredicates);
  }
  static claimPredicateOr(orPredicates) {
    return new ClaimPredicateOr(orPredicates);
  }
  static claimPredicateNot(notPredicate) {
    return new ClaimPredicateNot(notPredicate);
  }
  static claimPredicateBeforeAbsoluteTime(absBefore) {
    return new ClaimPredicateBeforeAbsoluteTime(absBefore);
  }
  static claimPredicateBeforeRelativeTime(relBefore) {
    return new ClaimPredicateBeforeRelativeTime(relBefore);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new ClaimPredicateUnconditional();
      case 1:
        return new ClaimPredicateAnd(
          wire.andPredicates.map((w) => ClaimPredicate.fromXdrObject(w))
        );
      case 2:
        return new ClaimPredicateOr(
          wire.orPredicates.map((w) => ClaimPredicate.fromXdrObject(w))
        );
      case 3:
        return new ClaimPredicateNot(
          wire.notPredicate === null ? null : ClaimPredicate.fromXdrObject(wire.notPredicate)
        );
      case 4:
        return new ClaimPredicateBeforeAbsoluteTime(wire.absBefore);
      case 5:
        return new ClaimPredicateBeforeRelativeTime(wire.relBefore);
    }
    throw new js_xdr/* XdrError */.zj(
      `ClaimPredicate: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ClaimPredicate variant.
   * Use this instead of `instanceof ClaimPredicate`: the exported `ClaimPredicate` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ClaimPredicate.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ClaimPredicateBase;
  }
}
class ClaimPredicateUnconditional extends ClaimPredicateBase {
  type = "claimPredicateUnconditional";
  get value() {
    return null;
  }
  toXdrObject() {
    return { type: 0 };
  }
}
class ClaimPredicateAnd extends ClaimPredicateBase {
  type = "claimPredicateAnd";
  andPredicates;
  constructor(andPredicates) {
    super();
    this.andPredicates = andPredicates;
  }
  get value() {
    return this.andPredicates;
  }
  toXdrObject() {
    return {
      type: 1,
      andPredicates: this.andPredicates.map((v) => v.toXdrObject())
    };
  }
}
class ClaimPredicateOr extends ClaimPredicateBase {
  type = "claimPredicateOr";
  orPredicates;
  constructor(orPredicates) {
    super();
    this.orPredicates = orPredicates;
  }
  get value() {
    return this.orPredicates;
  }
  toXdrObject() {
    return {
      type: 2,
      orPredicates: this.orPredicates.map((v) => v.toXdrObject())
    };
  }
}
class ClaimPredicateNot extends ClaimPredicateBase {
  type = "claimPredicateNot";
  notPredicate;
  constructor(notPredicate) {
    super();
    this.notPredicate = notPredicate;
  }
  get value() {
    return this.notPredicate;
  }
  toXdrObject() {
    return {
      type: 3,
      notPredicate: this.notPredicate === null ? null : this.notPredicate.toXdrObject()
    };
  }
}
class ClaimPredicateBeforeAbsoluteTime extends ClaimPredicateBase {
  type = "claimPredicateBeforeAbsoluteTime";
  absBefore;
  constructor(absBefore) {
    super();
    this.absBefore = absBefore;
  }
  get value() {
    return this.absBefore;
  }
  toXdrObject() {
    return { type: 4, absBefore: this.absBefore };
  }
}
class ClaimPredicateBeforeRelativeTime extends ClaimPredicateBase {
  type = "claimPredicateBeforeRelativeTime";
  relBefore;
  constructor(relBefore) {
    super();
    this.relBefore = relBefore;
  }
  get value() {
    return this.relBefore;
  }
  toXdrObject() {
    return { type: 5, relBefore: this.relBefore };
  }
}
const ClaimPredicate = ClaimPredicateBase;


//# sourceMappingURL=claim-predicate.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimant-v0.js





class ClaimantV0 extends xdr_value/* XdrValue */.SD {
  destination;
  predicate;
  static schema = (0,js_xdr/* struct */.w3)("ClaimantV0", {
    destination: public_key/* PublicKey */.J.schema,
    predicate: ClaimPredicate.schema
  });
  constructor(input) {
    super();
    this.destination = input.destination;
    this.predicate = input.predicate;
  }
  toXdrObject() {
    return {
      destination: this.destination.toXdrObject(),
      predicate: this.predicate.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new ClaimantV0({
      destination: public_key/* PublicKey */.J.fromXdrObject(wire.destination),
      predicate: ClaimPredicate.fromXdrObject(wire.predicate)
    });
  }
}


//# sourceMappingURL=claimant-v0.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimant.js





class ClaimantBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ClaimantBase) {
      throw new TypeError(
        "new xdr.Claimant(...) is not supported: XDR unions are built from per-variant factories. Call xdr.Claimant.claimantTypeV0(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("Claimant", {
    switchOn: ClaimantType.schema,
    cases: [(0,js_xdr/* case */.DH)("claimantTypeV0", 0, (0,js_xdr/* field */.ZZ)("v0", ClaimantV0.schema))]
  });
  static claimantTypeV0(v0) {
    return new ClaimantV0Arm(v0);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new ClaimantV0Arm(ClaimantV0.fromXdrObject(wire.v0));
    }
    throw new js_xdr/* XdrError */.zj(
      `Claimant: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete Claimant variant.
   * Use this instead of `instanceof Claimant`: the exported `Claimant` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `Claimant.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ClaimantBase;
  }
}
class ClaimantV0Arm extends ClaimantBase {
  type = "claimantTypeV0";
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
const Claimant$1 = ClaimantBase;


//# sourceMappingURL=claimant.js.map


/***/ }),

/***/ 4157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ ConfigSettingId)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(882);



class ConfigSettingId extends _values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .EnumValue */ .RS {
  static configSettingContractMaxSizeBytes = new ConfigSettingId(
    "configSettingContractMaxSizeBytes",
    0
  );
  static configSettingContractComputeV0 = new ConfigSettingId(
    "configSettingContractComputeV0",
    1
  );
  static configSettingContractLedgerCostV0 = new ConfigSettingId(
    "configSettingContractLedgerCostV0",
    2
  );
  static configSettingContractHistoricalDataV0 = new ConfigSettingId(
    "configSettingContractHistoricalDataV0",
    3
  );
  static configSettingContractEventsV0 = new ConfigSettingId(
    "configSettingContractEventsV0",
    4
  );
  static configSettingContractBandwidthV0 = new ConfigSettingId(
    "configSettingContractBandwidthV0",
    5
  );
  static configSettingContractCostParamsCpuInstructions = new ConfigSettingId("configSettingContractCostParamsCpuInstructions", 6);
  static configSettingContractCostParamsMemoryBytes = new ConfigSettingId("configSettingContractCostParamsMemoryBytes", 7);
  static configSettingContractDataKeySizeBytes = new ConfigSettingId(
    "configSettingContractDataKeySizeBytes",
    8
  );
  static configSettingContractDataEntrySizeBytes = new ConfigSettingId(
    "configSettingContractDataEntrySizeBytes",
    9
  );
  static configSettingStateArchival = new ConfigSettingId(
    "configSettingStateArchival",
    10
  );
  static configSettingContractExecutionLanes = new ConfigSettingId(
    "configSettingContractExecutionLanes",
    11
  );
  static configSettingLiveSorobanStateSizeWindow = new ConfigSettingId(
    "configSettingLiveSorobanStateSizeWindow",
    12
  );
  static configSettingEvictionIterator = new ConfigSettingId(
    "configSettingEvictionIterator",
    13
  );
  static configSettingContractParallelComputeV0 = new ConfigSettingId(
    "configSettingContractParallelComputeV0",
    14
  );
  static configSettingContractLedgerCostExtV0 = new ConfigSettingId(
    "configSettingContractLedgerCostExtV0",
    15
  );
  static configSettingScpTiming = new ConfigSettingId(
    "configSettingScpTiming",
    16
  );
  static configSettingFrozenLedgerKeys = new ConfigSettingId(
    "configSettingFrozenLedgerKeys",
    17
  );
  static configSettingFrozenLedgerKeysDelta = new ConfigSettingId(
    "configSettingFrozenLedgerKeysDelta",
    18
  );
  static configSettingFreezeBypassTxs = new ConfigSettingId(
    "configSettingFreezeBypassTxs",
    19
  );
  static configSettingFreezeBypassTxsDelta = new ConfigSettingId(
    "configSettingFreezeBypassTxsDelta",
    20
  );
  static schema = (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .withMemberPrefix */ .P8)(
    (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .enumType */ .QT)("ConfigSettingId", {
      configSettingContractMaxSizeBytes: 0,
      configSettingContractComputeV0: 1,
      configSettingContractLedgerCostV0: 2,
      configSettingContractHistoricalDataV0: 3,
      configSettingContractEventsV0: 4,
      configSettingContractBandwidthV0: 5,
      configSettingContractCostParamsCpuInstructions: 6,
      configSettingContractCostParamsMemoryBytes: 7,
      configSettingContractDataKeySizeBytes: 8,
      configSettingContractDataEntrySizeBytes: 9,
      configSettingStateArchival: 10,
      configSettingContractExecutionLanes: 11,
      configSettingLiveSorobanStateSizeWindow: 12,
      configSettingEvictionIterator: 13,
      configSettingContractParallelComputeV0: 14,
      configSettingContractLedgerCostExtV0: 15,
      configSettingScpTiming: 16,
      configSettingFrozenLedgerKeys: 17,
      configSettingFrozenLedgerKeysDelta: 18,
      configSettingFreezeBypassTxs: 19,
      configSettingFreezeBypassTxsDelta: 20
    }),
    "configSetting"
  );
  static fromValue(value) {
    return (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .enumFromValue */ .t4)(
      "ConfigSettingId",
      ConfigSettingId.schema,
      ConfigSettingId,
      value
    );
  }
  static fromName(name) {
    return (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .enumFromName */ .$2)("ConfigSettingId", ConfigSettingId, name);
  }
  static fromXdrObject(wire) {
    return ConfigSettingId.fromValue(wire);
  }
}


//# sourceMappingURL=config-setting-id.js.map


/***/ }),

/***/ 3079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ ContractDataDurability)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(882);



class ContractDataDurability extends _values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .EnumValue */ .RS {
  static temporary = new ContractDataDurability("temporary", 0);
  static persistent = new ContractDataDurability("persistent", 1);
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .enumType */ .QT)("ContractDataDurability", {
    temporary: 0,
    persistent: 1
  });
  static fromValue(value) {
    return (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .enumFromValue */ .t4)(
      "ContractDataDurability",
      ContractDataDurability.schema,
      ContractDataDurability,
      value
    );
  }
  static fromName(name) {
    return (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .enumFromName */ .$2)("ContractDataDurability", ContractDataDurability, name);
  }
  static fromXdrObject(wire) {
    return ContractDataDurability.fromValue(wire);
  }
}


//# sourceMappingURL=contract-data-durability.js.map


/***/ }),

/***/ 8849:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cZ: () => (/* binding */ ContractIdPreimage)
});

// UNUSED EXPORTS: ContractIdPreimageAddress, ContractIdPreimageAsset

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-id-preimage-type.js



class ContractIdPreimageType extends enum_value/* EnumValue */.RS {
  static contractIdPreimageFromAddress = new ContractIdPreimageType(
    "contractIdPreimageFromAddress",
    0
  );
  static contractIdPreimageFromAsset = new ContractIdPreimageType(
    "contractIdPreimageFromAsset",
    1
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ContractIdPreimageType", {
      contractIdPreimageFromAddress: 0,
      contractIdPreimageFromAsset: 1
    }),
    "contractIdPreimageFrom"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ContractIdPreimageType",
      ContractIdPreimageType.schema,
      ContractIdPreimageType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("ContractIdPreimageType", ContractIdPreimageType, name);
  }
  static fromXdrObject(wire) {
    return ContractIdPreimageType.fromValue(wire);
  }
}


//# sourceMappingURL=contract-id-preimage-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-address.js + 2 modules
var sc_address = __webpack_require__(6231);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/uint256-bytes.js
var uint256_bytes = __webpack_require__(1529);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-id-preimage-from-address.js





class ContractIdPreimageFromAddress extends xdr_value/* XdrValue */.SD {
  address;
  salt;
  static schema = (0,js_xdr/* struct */.w3)(
    "ContractIdPreimageFromAddress",
    {
      address: sc_address/* ScAddress */.lu.schema,
      salt: uint256_bytes/* Uint256Bytes */.l.schema
    }
  );
  constructor(input) {
    super();
    this.address = input.address;
    this.salt = input.salt instanceof uint256_bytes/* Uint256Bytes */.l ? input.salt : new uint256_bytes/* Uint256Bytes */.l(input.salt);
  }
  toXdrObject() {
    return {
      address: this.address.toXdrObject(),
      salt: this.salt.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new ContractIdPreimageFromAddress({
      address: sc_address/* ScAddress */.lu.fromXdrObject(wire.address),
      salt: uint256_bytes/* Uint256Bytes */.l.fromXdrObject(wire.salt)
    });
  }
}


//# sourceMappingURL=contract-id-preimage-from-address.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/asset.js
var asset = __webpack_require__(4566);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-id-preimage.js






class ContractIdPreimageBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ContractIdPreimageBase) {
      throw new TypeError(
        "new xdr.ContractIdPreimage(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ContractIdPreimage.contractIdPreimageFromAddress(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ContractIdPreimage",
    {
      switchOn: ContractIdPreimageType.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "contractIdPreimageFromAddress",
          0,
          (0,js_xdr/* field */.ZZ)("fromAddress", ContractIdPreimageFromAddress.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "contractIdPreimageFromAsset",
          1,
          (0,js_xdr/* field */.ZZ)("fromAsset", asset/* Asset */.Vd.schema)
        )
      ]
    }
  );
  static contractIdPreimageFromAddress(fromAddress) {
    return new ContractIdPreimageAddress(fromAddress);
  }
  static contractIdPreimageFromAsset(fromAsset) {
    return new ContractIdPreimageAsset(fromAsset);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new ContractIdPreimageAddress(
          ContractIdPreimageFromAddress.fromXdrObject(wire.fromAddress)
        );
      case 1:
        return new ContractIdPreimageAsset(asset/* Asset */.Vd.fromXdrObject(wire.fromAsset));
    }
    throw new js_xdr/* XdrError */.zj(
      `ContractIdPreimage: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ContractIdPreimage variant.
   * Use this instead of `instanceof ContractIdPreimage`: the exported `ContractIdPreimage` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ContractIdPreimage.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ContractIdPreimageBase;
  }
}
class ContractIdPreimageAddress extends ContractIdPreimageBase {
  type = "contractIdPreimageFromAddress";
  fromAddress;
  constructor(fromAddress) {
    super();
    this.fromAddress = fromAddress;
  }
  get value() {
    return this.fromAddress;
  }
  toXdrObject() {
    return { type: 0, fromAddress: this.fromAddress.toXdrObject() };
  }
}
class ContractIdPreimageAsset extends ContractIdPreimageBase {
  type = "contractIdPreimageFromAsset";
  fromAsset;
  constructor(fromAsset) {
    super();
    this.fromAsset = fromAsset;
  }
  get value() {
    return this.fromAsset;
  }
  toXdrObject() {
    return { type: 1, fromAsset: this.fromAsset.toXdrObject() };
  }
}
const ContractIdPreimage = ContractIdPreimageBase;


//# sourceMappingURL=contract-id-preimage.js.map


/***/ }),

/***/ 6186:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ CreateContractArgsV2)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _contract_id_preimage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8849);
/* harmony import */ var _contract_executable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9880);
/* harmony import */ var _sc_val_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1143);






class CreateContractArgsV2 extends _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__/* .XdrValue */ .SD {
  contractIdPreimage;
  executable;
  constructorArgs;
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .struct */ .w3)(
    "CreateContractArgsV2",
    {
      contractIdPreimage: _contract_id_preimage_js__WEBPACK_IMPORTED_MODULE_2__/* .ContractIdPreimage */ .cZ.schema,
      executable: _contract_executable_js__WEBPACK_IMPORTED_MODULE_3__/* .ContractExecutable */ .bC.schema,
      constructorArgs: (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YO)(_sc_val_js__WEBPACK_IMPORTED_MODULE_4__/* .ScVal */ .wq.schema, _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .UNBOUNDED_MAX_LENGTH */ .dp)
    }
  );
  constructor(input) {
    super();
    this.contractIdPreimage = input.contractIdPreimage;
    this.executable = input.executable;
    this.constructorArgs = input.constructorArgs;
  }
  toXdrObject() {
    return {
      contractIdPreimage: this.contractIdPreimage.toXdrObject(),
      executable: this.executable.toXdrObject(),
      constructorArgs: this.constructorArgs.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new CreateContractArgsV2({
      contractIdPreimage: _contract_id_preimage_js__WEBPACK_IMPORTED_MODULE_2__/* .ContractIdPreimage */ .cZ.fromXdrObject(
        wire.contractIdPreimage
      ),
      executable: _contract_executable_js__WEBPACK_IMPORTED_MODULE_3__/* .ContractExecutable */ .bC.fromXdrObject(wire.executable),
      constructorArgs: wire.constructorArgs.map((w) => _sc_val_js__WEBPACK_IMPORTED_MODULE_4__/* .ScVal */ .wq.fromXdrObject(w))
    });
  }
}


//# sourceMappingURL=create-contract-args-v2.js.map


/***/ }),

/***/ 6869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ CreateContractArgs)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _contract_id_preimage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8849);
/* harmony import */ var _contract_executable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9880);





class CreateContractArgs extends _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__/* .XdrValue */ .SD {
  contractIdPreimage;
  executable;
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .struct */ .w3)(
    "CreateContractArgs",
    {
      contractIdPreimage: _contract_id_preimage_js__WEBPACK_IMPORTED_MODULE_2__/* .ContractIdPreimage */ .cZ.schema,
      executable: _contract_executable_js__WEBPACK_IMPORTED_MODULE_3__/* .ContractExecutable */ .bC.schema
    }
  );
  constructor(input) {
    super();
    this.contractIdPreimage = input.contractIdPreimage;
    this.executable = input.executable;
  }
  toXdrObject() {
    return {
      contractIdPreimage: this.contractIdPreimage.toXdrObject(),
      executable: this.executable.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new CreateContractArgs({
      contractIdPreimage: _contract_id_preimage_js__WEBPACK_IMPORTED_MODULE_2__/* .ContractIdPreimage */ .cZ.fromXdrObject(
        wire.contractIdPreimage
      ),
      executable: _contract_executable_js__WEBPACK_IMPORTED_MODULE_3__/* .ContractExecutable */ .bC.fromXdrObject(wire.executable)
    });
  }
}


//# sourceMappingURL=create-contract-args.js.map


/***/ }),

/***/ 5696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ DataValue)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_bytes_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5632);



class DataValue extends _values_bytes_value_js__WEBPACK_IMPORTED_MODULE_0__/* .BytesValue */ .v {
  static encoding = "hex";
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .varOpaque */ .bj)(64, "DataValue");
  static fromXdrObject(wire) {
    return new DataValue(wire);
  }
}


//# sourceMappingURL=data-value.js.map


/***/ }),

/***/ 9553:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ EnvelopeType)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(882);



class EnvelopeType extends _values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .EnumValue */ .RS {
  static envelopeTypeTxV0 = new EnvelopeType("envelopeTypeTxV0", 0);
  static envelopeTypeScp = new EnvelopeType("envelopeTypeScp", 1);
  static envelopeTypeTx = new EnvelopeType("envelopeTypeTx", 2);
  static envelopeTypeAuth = new EnvelopeType("envelopeTypeAuth", 3);
  static envelopeTypeScpvalue = new EnvelopeType(
    "envelopeTypeScpvalue",
    4
  );
  static envelopeTypeTxFeeBump = new EnvelopeType(
    "envelopeTypeTxFeeBump",
    5
  );
  static envelopeTypeOpId = new EnvelopeType("envelopeTypeOpId", 6);
  static envelopeTypePoolRevokeOpId = new EnvelopeType(
    "envelopeTypePoolRevokeOpId",
    7
  );
  static envelopeTypeContractId = new EnvelopeType(
    "envelopeTypeContractId",
    8
  );
  static envelopeTypeSorobanAuthorization = new EnvelopeType(
    "envelopeTypeSorobanAuthorization",
    9
  );
  static envelopeTypeSorobanAuthorizationWithAddress = new EnvelopeType("envelopeTypeSorobanAuthorizationWithAddress", 10);
  static schema = (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .withMemberPrefix */ .P8)(
    (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .enumType */ .QT)("EnvelopeType", {
      envelopeTypeTxV0: 0,
      envelopeTypeScp: 1,
      envelopeTypeTx: 2,
      envelopeTypeAuth: 3,
      envelopeTypeScpvalue: 4,
      envelopeTypeTxFeeBump: 5,
      envelopeTypeOpId: 6,
      envelopeTypePoolRevokeOpId: 7,
      envelopeTypeContractId: 8,
      envelopeTypeSorobanAuthorization: 9,
      envelopeTypeSorobanAuthorizationWithAddress: 10
    }),
    "envelopeType"
  );
  static fromValue(value) {
    return (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .enumFromValue */ .t4)(
      "EnvelopeType",
      EnvelopeType.schema,
      EnvelopeType,
      value
    );
  }
  static fromName(name) {
    return (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .enumFromName */ .$2)("EnvelopeType", EnvelopeType, name);
  }
  static fromXdrObject(wire) {
    return EnvelopeType.fromValue(wire);
  }
}


//# sourceMappingURL=envelope-type.js.map


/***/ }),

/***/ 3240:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ ExtensionPoint)
/* harmony export */ });
/* unused harmony export ExtensionPointV0 */
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);



class ExtensionPointBase extends _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__/* .XdrValue */ .SD {
  constructor() {
    super();
    if (new.target === ExtensionPointBase) {
      throw new TypeError(
        "new xdr.ExtensionPoint(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ExtensionPoint.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(
    "ExtensionPoint",
    {
      switchOn: (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .int32 */ .HA)(),
      cases: [(0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* ["case"] */ .DH)("v0", 0, (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* ["void"] */ .rI)())],
      switchKey: "v"
    }
  );
  static v0() {
    return new ExtensionPointV0();
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new ExtensionPointV0();
    }
    throw new _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .XdrError */ .zj(
      `ExtensionPoint: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ExtensionPoint variant.
   * Use this instead of `instanceof ExtensionPoint`: the exported `ExtensionPoint` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ExtensionPoint.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ExtensionPointBase;
  }
}
class ExtensionPointV0 extends ExtensionPointBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
const ExtensionPoint = ExtensionPointBase;


//# sourceMappingURL=extension-point.js.map


/***/ }),

/***/ 4702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  co: () => (/* binding */ HashIdPreimage)
});

// UNUSED EXPORTS: HashIdPreimageContractIdArm, HashIdPreimageOpId, HashIdPreimagePoolRevokeOpId, HashIdPreimageSorobanAuthorizationArm, HashIdPreimageSorobanAuthorizationWithAddressArm

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/envelope-type.js
var envelope_type = __webpack_require__(9553);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/public-key.js + 1 modules
var public_key = __webpack_require__(2959);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/hash-id-preimage-operation-id.js




class HashIdPreimageOperationId extends xdr_value/* XdrValue */.SD {
  sourceAccount;
  seqNum;
  opNum;
  static schema = (0,js_xdr/* struct */.w3)(
    "HashIdPreimageOperationId",
    {
      sourceAccount: public_key/* PublicKey */.J.schema,
      seqNum: (0,js_xdr/* int64 */.Gk)(),
      opNum: (0,js_xdr/* uint32 */.S8)()
    }
  );
  constructor(input) {
    super();
    this.sourceAccount = input.sourceAccount;
    this.seqNum = input.seqNum;
    this.opNum = input.opNum;
  }
  toXdrObject() {
    return {
      sourceAccount: this.sourceAccount.toXdrObject(),
      seqNum: this.seqNum,
      opNum: this.opNum
    };
  }
  static fromXdrObject(wire) {
    return new HashIdPreimageOperationId({
      sourceAccount: public_key/* PublicKey */.J.fromXdrObject(wire.sourceAccount),
      seqNum: wire.seqNum,
      opNum: wire.opNum
    });
  }
}


//# sourceMappingURL=hash-id-preimage-operation-id.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/pool-id.js
var pool_id = __webpack_require__(6634);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/asset.js
var asset = __webpack_require__(4566);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/hash-id-preimage-revoke-id.js






class HashIdPreimageRevokeId extends xdr_value/* XdrValue */.SD {
  sourceAccount;
  seqNum;
  opNum;
  liquidityPoolId;
  asset;
  static schema = (0,js_xdr/* struct */.w3)(
    "HashIdPreimageRevokeId",
    {
      sourceAccount: public_key/* PublicKey */.J.schema,
      seqNum: (0,js_xdr/* int64 */.Gk)(),
      opNum: (0,js_xdr/* uint32 */.S8)(),
      liquidityPoolId: pool_id/* PoolId */.e.schema,
      asset: asset/* Asset */.Vd.schema
    }
  );
  constructor(input) {
    super();
    this.sourceAccount = input.sourceAccount;
    this.seqNum = input.seqNum;
    this.opNum = input.opNum;
    this.liquidityPoolId = input.liquidityPoolId;
    this.asset = input.asset;
  }
  toXdrObject() {
    return {
      sourceAccount: this.sourceAccount.toXdrObject(),
      seqNum: this.seqNum,
      opNum: this.opNum,
      liquidityPoolId: this.liquidityPoolId.toXdrObject(),
      asset: this.asset.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new HashIdPreimageRevokeId({
      sourceAccount: public_key/* PublicKey */.J.fromXdrObject(wire.sourceAccount),
      seqNum: wire.seqNum,
      opNum: wire.opNum,
      liquidityPoolId: pool_id/* PoolId */.e.fromXdrObject(wire.liquidityPoolId),
      asset: asset/* Asset */.Vd.fromXdrObject(wire.asset)
    });
  }
}


//# sourceMappingURL=hash-id-preimage-revoke-id.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/hash.js
var hash = __webpack_require__(4448);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-id-preimage.js + 2 modules
var contract_id_preimage = __webpack_require__(8849);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/hash-id-preimage-contract-id.js





class HashIdPreimageContractId extends xdr_value/* XdrValue */.SD {
  networkId;
  contractIdPreimage;
  static schema = (0,js_xdr/* struct */.w3)(
    "HashIdPreimageContractId",
    {
      networkId: hash/* Hash */.V.schema,
      contractIdPreimage: contract_id_preimage/* ContractIdPreimage */.cZ.schema
    }
  );
  constructor(input) {
    super();
    this.networkId = input.networkId instanceof hash/* Hash */.V ? input.networkId : new hash/* Hash */.V(input.networkId);
    this.contractIdPreimage = input.contractIdPreimage;
  }
  toXdrObject() {
    return {
      networkId: this.networkId.toXdrObject(),
      contractIdPreimage: this.contractIdPreimage.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new HashIdPreimageContractId({
      networkId: hash/* Hash */.V.fromXdrObject(wire.networkId),
      contractIdPreimage: contract_id_preimage/* ContractIdPreimage */.cZ.fromXdrObject(
        wire.contractIdPreimage
      )
    });
  }
}


//# sourceMappingURL=hash-id-preimage-contract-id.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-authorized-invocation.js + 2 modules
var soroban_authorized_invocation = __webpack_require__(2472);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/hash-id-preimage-soroban-authorization.js





class HashIdPreimageSorobanAuthorization extends xdr_value/* XdrValue */.SD {
  networkId;
  nonce;
  signatureExpirationLedger;
  invocation;
  static schema = (0,js_xdr/* struct */.w3)("HashIdPreimageSorobanAuthorization", {
    networkId: hash/* Hash */.V.schema,
    nonce: (0,js_xdr/* int64 */.Gk)(),
    signatureExpirationLedger: (0,js_xdr/* uint32 */.S8)(),
    invocation: soroban_authorized_invocation/* SorobanAuthorizedInvocation */.y.schema
  });
  constructor(input) {
    super();
    this.networkId = input.networkId instanceof hash/* Hash */.V ? input.networkId : new hash/* Hash */.V(input.networkId);
    this.nonce = input.nonce;
    this.signatureExpirationLedger = input.signatureExpirationLedger;
    this.invocation = input.invocation;
  }
  toXdrObject() {
    return {
      networkId: this.networkId.toXdrObject(),
      nonce: this.nonce,
      signatureExpirationLedger: this.signatureExpirationLedger,
      invocation: this.invocation.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new HashIdPreimageSorobanAuthorization({
      networkId: hash/* Hash */.V.fromXdrObject(wire.networkId),
      nonce: wire.nonce,
      signatureExpirationLedger: wire.signatureExpirationLedger,
      invocation: soroban_authorized_invocation/* SorobanAuthorizedInvocation */.y.fromXdrObject(wire.invocation)
    });
  }
}


//# sourceMappingURL=hash-id-preimage-soroban-authorization.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-address.js + 2 modules
var sc_address = __webpack_require__(6231);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/hash-id-preimage-soroban-authorization-with-address.js






class HashIdPreimageSorobanAuthorizationWithAddress extends xdr_value/* XdrValue */.SD {
  networkId;
  nonce;
  signatureExpirationLedger;
  address;
  invocation;
  static schema = (0,js_xdr/* struct */.w3)("HashIdPreimageSorobanAuthorizationWithAddress", {
    networkId: hash/* Hash */.V.schema,
    nonce: (0,js_xdr/* int64 */.Gk)(),
    signatureExpirationLedger: (0,js_xdr/* uint32 */.S8)(),
    address: sc_address/* ScAddress */.lu.schema,
    invocation: soroban_authorized_invocation/* SorobanAuthorizedInvocation */.y.schema
  });
  constructor(input) {
    super();
    this.networkId = input.networkId instanceof hash/* Hash */.V ? input.networkId : new hash/* Hash */.V(input.networkId);
    this.nonce = input.nonce;
    this.signatureExpirationLedger = input.signatureExpirationLedger;
    this.address = input.address;
    this.invocation = input.invocation;
  }
  toXdrObject() {
    return {
      networkId: this.networkId.toXdrObject(),
      nonce: this.nonce,
      signatureExpirationLedger: this.signatureExpirationLedger,
      address: this.address.toXdrObject(),
      invocation: this.invocation.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new HashIdPreimageSorobanAuthorizationWithAddress({
      networkId: hash/* Hash */.V.fromXdrObject(wire.networkId),
      nonce: wire.nonce,
      signatureExpirationLedger: wire.signatureExpirationLedger,
      address: sc_address/* ScAddress */.lu.fromXdrObject(wire.address),
      invocation: soroban_authorized_invocation/* SorobanAuthorizedInvocation */.y.fromXdrObject(wire.invocation)
    });
  }
}


//# sourceMappingURL=hash-id-preimage-soroban-authorization-with-address.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/hash-id-preimage.js









class HashIdPreimageBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === HashIdPreimageBase) {
      throw new TypeError(
        "new xdr.HashIdPreimage(...) is not supported: XDR unions are built from per-variant factories. Call xdr.HashIdPreimage.envelopeTypeOpId(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "HashIdPreimage",
    {
      switchOn: envelope_type/* EnvelopeType */.v.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "envelopeTypeOpId",
          6,
          (0,js_xdr/* field */.ZZ)("operationId", HashIdPreimageOperationId.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "envelopeTypePoolRevokeOpId",
          7,
          (0,js_xdr/* field */.ZZ)("revokeId", HashIdPreimageRevokeId.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "envelopeTypeContractId",
          8,
          (0,js_xdr/* field */.ZZ)("contractId", HashIdPreimageContractId.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "envelopeTypeSorobanAuthorization",
          9,
          (0,js_xdr/* field */.ZZ)(
            "sorobanAuthorization",
            HashIdPreimageSorobanAuthorization.schema
          )
        ),
        (0,js_xdr/* case */.DH)(
          "envelopeTypeSorobanAuthorizationWithAddress",
          10,
          (0,js_xdr/* field */.ZZ)(
            "sorobanAuthorizationWithAddress",
            HashIdPreimageSorobanAuthorizationWithAddress.schema
          )
        )
      ]
    }
  );
  static envelopeTypeOpId(operationId) {
    return new HashIdPreimageOpId(operationId);
  }
  static envelopeTypePoolRevokeOpId(revokeId) {
    return new HashIdPreimagePoolRevokeOpId(revokeId);
  }
  static envelopeTypeContractId(contractId) {
    return new HashIdPreimageContractIdArm(contractId);
  }
  static envelopeTypeSorobanAuthorization(sorobanAuthorization) {
    return new HashIdPreimageSorobanAuthorizationArm(sorobanAuthorization);
  }
  static envelopeTypeSorobanAuthorizationWithAddress(sorobanAuthorizationWithAddress) {
    return new HashIdPreimageSorobanAuthorizationWithAddressArm(
      sorobanAuthorizationWithAddress
    );
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 6:
        return new HashIdPreimageOpId(
          HashIdPreimageOperationId.fromXdrObject(wire.operationId)
        );
      case 7:
        return new HashIdPreimagePoolRevokeOpId(
          HashIdPreimageRevokeId.fromXdrObject(wire.revokeId)
        );
      case 8:
        return new HashIdPreimageContractIdArm(
          HashIdPreimageContractId.fromXdrObject(wire.contractId)
        );
      case 9:
        return new HashIdPreimageSorobanAuthorizationArm(
          HashIdPreimageSorobanAuthorization.fromXdrObject(
            wire.sorobanAuthorization
          )
        );
      case 10:
        return new HashIdPreimageSorobanAuthorizationWithAddressArm(
          HashIdPreimageSorobanAuthorizationWithAddress.fromXdrObject(
            wire.sorobanAuthorizationWithAddress
          )
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `HashIdPreimage: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete HashIdPreimage variant.
   * Use this instead of `instanceof HashIdPreimage`: the exported `HashIdPreimage` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `HashIdPreimage.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof HashIdPreimageBase;
  }
}
class HashIdPreimageOpId extends HashIdPreimageBase {
  type = "envelopeTypeOpId";
  operationId;
  constructor(operationId) {
    super();
    this.operationId = operationId;
  }
  get value() {
    return this.operationId;
  }
  toXdrObject() {
    return { type: 6, operationId: this.operationId.toXdrObject() };
  }
}
class HashIdPreimagePoolRevokeOpId extends HashIdPreimageBase {
  type = "envelopeTypePoolRevokeOpId";
  revokeId;
  constructor(revokeId) {
    super();
    this.revokeId = revokeId;
  }
  get value() {
    return this.revokeId;
  }
  toXdrObject() {
    return { type: 7, revokeId: this.revokeId.toXdrObject() };
  }
}
class HashIdPreimageContractIdArm extends HashIdPreimageBase {
  type = "envelopeTypeContractId";
  contractId;
  constructor(contractId) {
    super();
    this.contractId = contractId;
  }
  get value() {
    return this.contractId;
  }
  toXdrObject() {
    return { type: 8, contractId: this.contractId.toXdrObject() };
  }
}
class HashIdPreimageSorobanAuthorizationArm extends HashIdPreimageBase {
  type = "envelopeTypeSorobanAuthorization";
  sorobanAuthorization;
  constructor(sorobanAuthorization) {
    super();
    this.sorobanAuthorization = sorobanAuthorization;
  }
  get value() {
    return this.sorobanAuthorization;
  }
  toXdrObject() {
    return {
      type: 9,
      sorobanAuthorization: this.sorobanAuthorization.toXdrObject()
    };
  }
}
class HashIdPreimageSorobanAuthorizationWithAddressArm extends HashIdPreimageBase {
  type = "envelopeTypeSorobanAuthorizationWithAddress";
  sorobanAuthorizationWithAddress;
  constructor(sorobanAuthorizationWithAddress) {
    super();
    this.sorobanAuthorizationWithAddress = sorobanAuthorizationWithAddress;
  }
  get value() {
    return this.sorobanAuthorizationWithAddress;
  }
  toXdrObject() {
    return {
      type: 10,
      sorobanAuthorizationWithAddress: this.sorobanAuthorizationWithAddress.toXdrObject()
    };
  }
}
const HashIdPreimage = HashIdPreimageBase;


//# sourceMappingURL=hash-id-preimage.js.map


/***/ }),

/***/ 6893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ InvokeContractArgs)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _values_xdr_string_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4503);
/* harmony import */ var _sc_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6231);
/* harmony import */ var _sc_val_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1143);






class InvokeContractArgs extends _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__/* .XdrValue */ .SD {
  contractAddress;
  functionName;
  args;
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .struct */ .w3)(
    "InvokeContractArgs",
    {
      contractAddress: _sc_address_js__WEBPACK_IMPORTED_MODULE_2__/* .ScAddress */ .lu.schema,
      functionName: (0,_values_xdr_string_js__WEBPACK_IMPORTED_MODULE_3__/* .xdrString */ .G)(32),
      args: (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YO)(_sc_val_js__WEBPACK_IMPORTED_MODULE_4__/* .ScVal */ .wq.schema, _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .UNBOUNDED_MAX_LENGTH */ .dp)
    }
  );
  constructor(input) {
    super();
    this.contractAddress = input.contractAddress;
    this.functionName = input.functionName instanceof _values_xdr_string_js__WEBPACK_IMPORTED_MODULE_3__/* .XdrString */ .u ? input.functionName : new _values_xdr_string_js__WEBPACK_IMPORTED_MODULE_3__/* .XdrString */ .u(input.functionName);
    this.args = input.args;
  }
  toXdrObject() {
    return {
      contractAddress: this.contractAddress.toXdrObject(),
      functionName: this.functionName,
      args: this.args.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new InvokeContractArgs({
      contractAddress: _sc_address_js__WEBPACK_IMPORTED_MODULE_2__/* .ScAddress */ .lu.fromXdrObject(wire.contractAddress),
      functionName: wire.functionName,
      args: wire.args.map((w) => _sc_val_js__WEBPACK_IMPORTED_MODULE_4__/* .ScVal */ .wq.fromXdrObject(w))
    });
  }
}


//# sourceMappingURL=invoke-contract-args.js.map


/***/ }),

/***/ 9998:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sX: () => (/* binding */ LedgerEntryData)
});

// UNUSED EXPORTS: LedgerEntryDataAccount, LedgerEntryDataClaimableBalance, LedgerEntryDataConfigSetting, LedgerEntryDataContractCode, LedgerEntryDataContractData, LedgerEntryDataData, LedgerEntryDataLiquidityPool, LedgerEntryDataOffer, LedgerEntryDataTrustline, LedgerEntryDataTtl

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-entry-type.js
var ledger_entry_type = __webpack_require__(4485);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-string.js
var xdr_string = __webpack_require__(4503);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/public-key.js + 1 modules
var public_key = __webpack_require__(2959);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/bytes-value.js
var bytes_value = __webpack_require__(5632);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/thresholds.js



class Thresholds extends bytes_value/* BytesValue */.v {
  static byteLength = 4;
  static encoding = "hex";
  static schema = (0,js_xdr/* opaque */.OZ)(4, "Thresholds");
  static fromXdrObject(wire) {
    return new Thresholds(wire);
  }
}


//# sourceMappingURL=thresholds.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/signer.js
var signer = __webpack_require__(5314);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/liabilities.js



class Liabilities extends xdr_value/* XdrValue */.SD {
  buying;
  selling;
  static schema = (0,js_xdr/* struct */.w3)("Liabilities", {
    buying: (0,js_xdr/* int64 */.Gk)(),
    selling: (0,js_xdr/* int64 */.Gk)()
  });
  constructor(input) {
    super();
    this.buying = input.buying;
    this.selling = input.selling;
  }
  toXdrObject() {
    return {
      buying: this.buying,
      selling: this.selling
    };
  }
  static fromXdrObject(wire) {
    return new Liabilities({
      buying: wire.buying,
      selling: wire.selling
    });
  }
}


//# sourceMappingURL=liabilities.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/extension-point.js
var extension_point = __webpack_require__(3240);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/account-entry-extension-v3.js




class AccountEntryExtensionV3 extends xdr_value/* XdrValue */.SD {
  ext;
  seqLedger;
  seqTime;
  static schema = (0,js_xdr/* struct */.w3)(
    "AccountEntryExtensionV3",
    {
      ext: extension_point/* ExtensionPoint */.c.schema,
      seqLedger: (0,js_xdr/* uint32 */.S8)(),
      seqTime: (0,js_xdr/* uint64 */.VV)()
    }
  );
  constructor(input) {
    super();
    this.ext = input.ext;
    this.seqLedger = input.seqLedger;
    this.seqTime = input.seqTime;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      seqLedger: this.seqLedger,
      seqTime: this.seqTime
    };
  }
  static fromXdrObject(wire) {
    return new AccountEntryExtensionV3({
      ext: extension_point/* ExtensionPoint */.c.fromXdrObject(wire.ext),
      seqLedger: wire.seqLedger,
      seqTime: wire.seqTime
    });
  }
}


//# sourceMappingURL=account-entry-extension-v3.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/account-entry-extension-v2-ext.js




class AccountEntryExtensionV2ExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === AccountEntryExtensionV2ExtBase) {
      throw new TypeError(
        "new xdr.AccountEntryExtensionV2Ext(...) is not supported: XDR unions are built from per-variant factories. Call xdr.AccountEntryExtensionV2Ext.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "AccountEntryExtensionV2Ext",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [
        (0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("v3", 3, (0,js_xdr/* field */.ZZ)("v3", AccountEntryExtensionV3.schema))
      ],
      switchKey: "v"
    }
  );
  static v0() {
    return new AccountEntryExtensionV2ExtV0();
  }
  static v3(v3) {
    return new AccountEntryExtensionV2ExtV3(v3);
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new AccountEntryExtensionV2ExtV0();
      case 3:
        return new AccountEntryExtensionV2ExtV3(
          AccountEntryExtensionV3.fromXdrObject(wire.v3)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `AccountEntryExtensionV2Ext: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete AccountEntryExtensionV2Ext variant.
   * Use this instead of `instanceof AccountEntryExtensionV2Ext`: the exported `AccountEntryExtensionV2Ext` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `AccountEntryExtensionV2Ext.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof AccountEntryExtensionV2ExtBase;
  }
}
class AccountEntryExtensionV2ExtV0 extends AccountEntryExtensionV2ExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
class AccountEntryExtensionV2ExtV3 extends AccountEntryExtensionV2ExtBase {
  type = "v3";
  v3;
  constructor(v3) {
    super();
    this.v3 = v3;
  }
  get value() {
    return this.v3;
  }
  toXdrObject() {
    return { v: 3, v3: this.v3.toXdrObject() };
  }
}
const AccountEntryExtensionV2Ext = AccountEntryExtensionV2ExtBase;


//# sourceMappingURL=account-entry-extension-v2-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/account-entry-extension-v2.js





class AccountEntryExtensionV2 extends xdr_value/* XdrValue */.SD {
  numSponsored;
  numSponsoring;
  signerSponsoringIDs;
  ext;
  static schema = (0,js_xdr/* struct */.w3)(
    "AccountEntryExtensionV2",
    {
      numSponsored: (0,js_xdr/* uint32 */.S8)(),
      numSponsoring: (0,js_xdr/* uint32 */.S8)(),
      signerSponsoringIDs: (0,js_xdr/* array */.YO)((0,js_xdr/* option */.uK)(public_key/* PublicKey */.J.schema), 20),
      ext: AccountEntryExtensionV2Ext.schema
    }
  );
  constructor(input) {
    super();
    this.numSponsored = input.numSponsored;
    this.numSponsoring = input.numSponsoring;
    this.signerSponsoringIDs = input.signerSponsoringIDs;
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      numSponsored: this.numSponsored,
      numSponsoring: this.numSponsoring,
      signerSponsoringIDs: this.signerSponsoringIDs.map(
        (v) => v === null ? null : v.toXdrObject()
      ),
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new AccountEntryExtensionV2({
      numSponsored: wire.numSponsored,
      numSponsoring: wire.numSponsoring,
      signerSponsoringIDs: wire.signerSponsoringIDs.map(
        (w) => w === null ? null : public_key/* PublicKey */.J.fromXdrObject(w)
      ),
      ext: AccountEntryExtensionV2Ext.fromXdrObject(wire.ext)
    });
  }
}


//# sourceMappingURL=account-entry-extension-v2.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/account-entry-extension-v1-ext.js




class AccountEntryExtensionV1ExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === AccountEntryExtensionV1ExtBase) {
      throw new TypeError(
        "new xdr.AccountEntryExtensionV1Ext(...) is not supported: XDR unions are built from per-variant factories. Call xdr.AccountEntryExtensionV1Ext.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "AccountEntryExtensionV1Ext",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [
        (0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("v2", 2, (0,js_xdr/* field */.ZZ)("v2", AccountEntryExtensionV2.schema))
      ],
      switchKey: "v"
    }
  );
  static v0() {
    return new AccountEntryExtensionV1ExtV0();
  }
  static v2(v2) {
    return new AccountEntryExtensionV1ExtV2(v2);
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new AccountEntryExtensionV1ExtV0();
      case 2:
        return new AccountEntryExtensionV1ExtV2(
          AccountEntryExtensionV2.fromXdrObject(wire.v2)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `AccountEntryExtensionV1Ext: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete AccountEntryExtensionV1Ext variant.
   * Use this instead of `instanceof AccountEntryExtensionV1Ext`: the exported `AccountEntryExtensionV1Ext` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `AccountEntryExtensionV1Ext.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof AccountEntryExtensionV1ExtBase;
  }
}
class AccountEntryExtensionV1ExtV0 extends AccountEntryExtensionV1ExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
class AccountEntryExtensionV1ExtV2 extends AccountEntryExtensionV1ExtBase {
  type = "v2";
  v2;
  constructor(v2) {
    super();
    this.v2 = v2;
  }
  get value() {
    return this.v2;
  }
  toXdrObject() {
    return { v: 2, v2: this.v2.toXdrObject() };
  }
}
const AccountEntryExtensionV1Ext = AccountEntryExtensionV1ExtBase;


//# sourceMappingURL=account-entry-extension-v1-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/account-entry-extension-v1.js





class AccountEntryExtensionV1 extends xdr_value/* XdrValue */.SD {
  liabilities;
  ext;
  static schema = (0,js_xdr/* struct */.w3)(
    "AccountEntryExtensionV1",
    {
      liabilities: Liabilities.schema,
      ext: AccountEntryExtensionV1Ext.schema
    }
  );
  constructor(input) {
    super();
    this.liabilities = input.liabilities;
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      liabilities: this.liabilities.toXdrObject(),
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new AccountEntryExtensionV1({
      liabilities: Liabilities.fromXdrObject(wire.liabilities),
      ext: AccountEntryExtensionV1Ext.fromXdrObject(wire.ext)
    });
  }
}


//# sourceMappingURL=account-entry-extension-v1.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/account-entry-ext.js




class AccountEntryExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === AccountEntryExtBase) {
      throw new TypeError(
        "new xdr.AccountEntryExt(...) is not supported: XDR unions are built from per-variant factories. Call xdr.AccountEntryExt.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "AccountEntryExt",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [
        (0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("v1", 1, (0,js_xdr/* field */.ZZ)("v1", AccountEntryExtensionV1.schema))
      ],
      switchKey: "v"
    }
  );
  static v0() {
    return new AccountEntryExtV0();
  }
  static v1(v1) {
    return new AccountEntryExtV1(v1);
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new AccountEntryExtV0();
      case 1:
        return new AccountEntryExtV1(
          AccountEntryExtensionV1.fromXdrObject(wire.v1)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `AccountEntryExt: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete AccountEntryExt variant.
   * Use this instead of `instanceof AccountEntryExt`: the exported `AccountEntryExt` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `AccountEntryExt.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof AccountEntryExtBase;
  }
}
class AccountEntryExtV0 extends AccountEntryExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
class AccountEntryExtV1 extends AccountEntryExtBase {
  type = "v1";
  v1;
  constructor(v1) {
    super();
    this.v1 = v1;
  }
  get value() {
    return this.v1;
  }
  toXdrObject() {
    return { v: 1, v1: this.v1.toXdrObject() };
  }
}
const AccountEntryExt = AccountEntryExtBase;


//# sourceMappingURL=account-entry-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/account-entry.js








class AccountEntry extends xdr_value/* XdrValue */.SD {
  accountId;
  balance;
  seqNum;
  numSubEntries;
  inflationDest;
  flags;
  homeDomain;
  thresholds;
  signers;
  ext;
  static schema = (0,js_xdr/* struct */.w3)("AccountEntry", {
    accountId: public_key/* PublicKey */.J.schema,
    balance: (0,js_xdr/* int64 */.Gk)(),
    seqNum: (0,js_xdr/* int64 */.Gk)(),
    numSubEntries: (0,js_xdr/* uint32 */.S8)(),
    inflationDest: (0,js_xdr/* option */.uK)(public_key/* PublicKey */.J.schema),
    flags: (0,js_xdr/* uint32 */.S8)(),
    homeDomain: (0,xdr_string/* xdrString */.G)(32),
    thresholds: Thresholds.schema,
    signers: (0,js_xdr/* array */.YO)(signer/* Signer */.l.schema, 20),
    ext: AccountEntryExt.schema
  });
  constructor(input) {
    super();
    this.accountId = input.accountId;
    this.balance = input.balance;
    this.seqNum = input.seqNum;
    this.numSubEntries = input.numSubEntries;
    this.inflationDest = input.inflationDest;
    this.flags = input.flags;
    this.homeDomain = input.homeDomain instanceof xdr_string/* XdrString */.u ? input.homeDomain : new xdr_string/* XdrString */.u(input.homeDomain);
    this.thresholds = input.thresholds instanceof Thresholds ? input.thresholds : new Thresholds(input.thresholds);
    this.signers = input.signers;
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      accountId: this.accountId.toXdrObject(),
      balance: this.balance,
      seqNum: this.seqNum,
      numSubEntries: this.numSubEntries,
      inflationDest: this.inflationDest === null ? null : this.inflationDest.toXdrObject(),
      flags: this.flags,
      homeDomain: this.homeDomain,
      thresholds: this.thresholds.toXdrObject(),
      signers: this.signers.map((v) => v.toXdrObject()),
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new AccountEntry({
      accountId: public_key/* PublicKey */.J.fromXdrObject(wire.accountId),
      balance: wire.balance,
      seqNum: wire.seqNum,
      numSubEntries: wire.numSubEntries,
      inflationDest: wire.inflationDest === null ? null : public_key/* PublicKey */.J.fromXdrObject(wire.inflationDest),
      flags: wire.flags,
      homeDomain: wire.homeDomain,
      thresholds: Thresholds.fromXdrObject(wire.thresholds),
      signers: wire.signers.map((w) => signer/* Signer */.l.fromXdrObject(w)),
      ext: AccountEntryExt.fromXdrObject(wire.ext)
    });
  }
}


//# sourceMappingURL=account-entry.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/trust-line-asset.js
var trust_line_asset = __webpack_require__(7846);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/trust-line-entry-extension-v2-ext.js



class TrustLineEntryExtensionV2ExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === TrustLineEntryExtensionV2ExtBase) {
      throw new TypeError(
        "new xdr.TrustLineEntryExtensionV2Ext(...) is not supported: XDR unions are built from per-variant factories. Call xdr.TrustLineEntryExtensionV2Ext.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "TrustLineEntryExtensionV2Ext",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [(0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)())],
      switchKey: "v"
    }
  );
  static v0() {
    return new TrustLineEntryExtensionV2ExtV0();
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new TrustLineEntryExtensionV2ExtV0();
    }
    throw new js_xdr/* XdrError */.zj(
      `TrustLineEntryExtensionV2Ext: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete TrustLineEntryExtensionV2Ext variant.
   * Use this instead of `instanceof TrustLineEntryExtensionV2Ext`: the exported `TrustLineEntryExtensionV2Ext` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `TrustLineEntryExtensionV2Ext.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof TrustLineEntryExtensionV2ExtBase;
  }
}
class TrustLineEntryExtensionV2ExtV0 extends TrustLineEntryExtensionV2ExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
const TrustLineEntryExtensionV2Ext = TrustLineEntryExtensionV2ExtBase;


//# sourceMappingURL=trust-line-entry-extension-v2-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/trust-line-entry-extension-v2.js




class TrustLineEntryExtensionV2 extends xdr_value/* XdrValue */.SD {
  liquidityPoolUseCount;
  ext;
  static schema = (0,js_xdr/* struct */.w3)(
    "TrustLineEntryExtensionV2",
    {
      liquidityPoolUseCount: (0,js_xdr/* int32 */.HA)(),
      ext: TrustLineEntryExtensionV2Ext.schema
    }
  );
  constructor(input) {
    super();
    this.liquidityPoolUseCount = input.liquidityPoolUseCount;
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      liquidityPoolUseCount: this.liquidityPoolUseCount,
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new TrustLineEntryExtensionV2({
      liquidityPoolUseCount: wire.liquidityPoolUseCount,
      ext: TrustLineEntryExtensionV2Ext.fromXdrObject(wire.ext)
    });
  }
}


//# sourceMappingURL=trust-line-entry-extension-v2.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/trust-line-entry-v1-ext.js




class TrustLineEntryV1ExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === TrustLineEntryV1ExtBase) {
      throw new TypeError(
        "new xdr.TrustLineEntryV1Ext(...) is not supported: XDR unions are built from per-variant factories. Call xdr.TrustLineEntryV1Ext.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "TrustLineEntryV1Ext",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [
        (0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("v2", 2, (0,js_xdr/* field */.ZZ)("v2", TrustLineEntryExtensionV2.schema))
      ],
      switchKey: "v"
    }
  );
  static v0() {
    return new TrustLineEntryV1ExtV0();
  }
  static v2(v2) {
    return new TrustLineEntryV1ExtV2(v2);
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new TrustLineEntryV1ExtV0();
      case 2:
        return new TrustLineEntryV1ExtV2(
          TrustLineEntryExtensionV2.fromXdrObject(wire.v2)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `TrustLineEntryV1Ext: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete TrustLineEntryV1Ext variant.
   * Use this instead of `instanceof TrustLineEntryV1Ext`: the exported `TrustLineEntryV1Ext` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `TrustLineEntryV1Ext.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof TrustLineEntryV1ExtBase;
  }
}
class TrustLineEntryV1ExtV0 extends TrustLineEntryV1ExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
class TrustLineEntryV1ExtV2 extends TrustLineEntryV1ExtBase {
  type = "v2";
  v2;
  constructor(v2) {
    super();
    this.v2 = v2;
  }
  get value() {
    return this.v2;
  }
  toXdrObject() {
    return { v: 2, v2: this.v2.toXdrObject() };
  }
}
const TrustLineEntryV1Ext = TrustLineEntryV1ExtBase;


//# sourceMappingURL=trust-line-entry-v1-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/trust-line-entry-v1.js





class TrustLineEntryV1 extends xdr_value/* XdrValue */.SD {
  liabilities;
  ext;
  static schema = (0,js_xdr/* struct */.w3)(
    "TrustLineEntryV1",
    {
      liabilities: Liabilities.schema,
      ext: TrustLineEntryV1Ext.schema
    }
  );
  constructor(input) {
    super();
    this.liabilities = input.liabilities;
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      liabilities: this.liabilities.toXdrObject(),
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new TrustLineEntryV1({
      liabilities: Liabilities.fromXdrObject(wire.liabilities),
      ext: TrustLineEntryV1Ext.fromXdrObject(wire.ext)
    });
  }
}


//# sourceMappingURL=trust-line-entry-v1.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/trust-line-entry-ext.js




class TrustLineEntryExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === TrustLineEntryExtBase) {
      throw new TypeError(
        "new xdr.TrustLineEntryExt(...) is not supported: XDR unions are built from per-variant factories. Call xdr.TrustLineEntryExt.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "TrustLineEntryExt",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [
        (0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("v1", 1, (0,js_xdr/* field */.ZZ)("v1", TrustLineEntryV1.schema))
      ],
      switchKey: "v"
    }
  );
  static v0() {
    return new TrustLineEntryExtV0();
  }
  static v1(v1) {
    return new TrustLineEntryExtV1(v1);
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new TrustLineEntryExtV0();
      case 1:
        return new TrustLineEntryExtV1(TrustLineEntryV1.fromXdrObject(wire.v1));
    }
    throw new js_xdr/* XdrError */.zj(
      `TrustLineEntryExt: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete TrustLineEntryExt variant.
   * Use this instead of `instanceof TrustLineEntryExt`: the exported `TrustLineEntryExt` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `TrustLineEntryExt.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof TrustLineEntryExtBase;
  }
}
class TrustLineEntryExtV0 extends TrustLineEntryExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
class TrustLineEntryExtV1 extends TrustLineEntryExtBase {
  type = "v1";
  v1;
  constructor(v1) {
    super();
    this.v1 = v1;
  }
  get value() {
    return this.v1;
  }
  toXdrObject() {
    return { v: 1, v1: this.v1.toXdrObject() };
  }
}
const TrustLineEntryExt = TrustLineEntryExtBase;


//# sourceMappingURL=trust-line-entry-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/trust-line-entry.js






class TrustLineEntry extends xdr_value/* XdrValue */.SD {
  accountId;
  asset;
  balance;
  limit;
  flags;
  ext;
  static schema = (0,js_xdr/* struct */.w3)(
    "TrustLineEntry",
    {
      accountId: public_key/* PublicKey */.J.schema,
      asset: trust_line_asset/* TrustLineAsset */.Ht.schema,
      balance: (0,js_xdr/* int64 */.Gk)(),
      limit: (0,js_xdr/* int64 */.Gk)(),
      flags: (0,js_xdr/* uint32 */.S8)(),
      ext: TrustLineEntryExt.schema
    }
  );
  constructor(input) {
    super();
    this.accountId = input.accountId;
    this.asset = input.asset;
    this.balance = input.balance;
    this.limit = input.limit;
    this.flags = input.flags;
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      accountId: this.accountId.toXdrObject(),
      asset: this.asset.toXdrObject(),
      balance: this.balance,
      limit: this.limit,
      flags: this.flags,
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new TrustLineEntry({
      accountId: public_key/* PublicKey */.J.fromXdrObject(wire.accountId),
      asset: trust_line_asset/* TrustLineAsset */.Ht.fromXdrObject(wire.asset),
      balance: wire.balance,
      limit: wire.limit,
      flags: wire.flags,
      ext: TrustLineEntryExt.fromXdrObject(wire.ext)
    });
  }
}


//# sourceMappingURL=trust-line-entry.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/offer-entry.js + 1 modules
var offer_entry = __webpack_require__(9216);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/data-value.js
var data_value = __webpack_require__(5696);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/data-entry-ext.js



class DataEntryExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === DataEntryExtBase) {
      throw new TypeError(
        "new xdr.DataEntryExt(...) is not supported: XDR unions are built from per-variant factories. Call xdr.DataEntryExt.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("DataEntryExt", {
    switchOn: (0,js_xdr/* int32 */.HA)(),
    cases: [(0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)())],
    switchKey: "v"
  });
  static v0() {
    return new DataEntryExtV0();
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new DataEntryExtV0();
    }
    throw new js_xdr/* XdrError */.zj(`DataEntryExt: unknown v ${wire.v}`);
  }
  /**
   * Type guard narrowing an unknown value to a concrete DataEntryExt variant.
   * Use this instead of `instanceof DataEntryExt`: the exported `DataEntryExt` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `DataEntryExt.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof DataEntryExtBase;
  }
}
class DataEntryExtV0 extends DataEntryExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
const DataEntryExt = DataEntryExtBase;


//# sourceMappingURL=data-entry-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/data-entry.js







class DataEntry extends xdr_value/* XdrValue */.SD {
  accountId;
  dataName;
  dataValue;
  ext;
  static schema = (0,js_xdr/* struct */.w3)("DataEntry", {
    accountId: public_key/* PublicKey */.J.schema,
    dataName: (0,xdr_string/* xdrString */.G)(64),
    dataValue: data_value/* DataValue */.a.schema,
    ext: DataEntryExt.schema
  });
  constructor(input) {
    super();
    this.accountId = input.accountId;
    this.dataName = input.dataName instanceof xdr_string/* XdrString */.u ? input.dataName : new xdr_string/* XdrString */.u(input.dataName);
    this.dataValue = input.dataValue instanceof data_value/* DataValue */.a ? input.dataValue : new data_value/* DataValue */.a(input.dataValue);
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      accountId: this.accountId.toXdrObject(),
      dataName: this.dataName,
      dataValue: this.dataValue.toXdrObject(),
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new DataEntry({
      accountId: public_key/* PublicKey */.J.fromXdrObject(wire.accountId),
      dataName: wire.dataName,
      dataValue: data_value/* DataValue */.a.fromXdrObject(wire.dataValue),
      ext: DataEntryExt.fromXdrObject(wire.ext)
    });
  }
}


//# sourceMappingURL=data-entry.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimable-balance-id.js + 1 modules
var claimable_balance_id = __webpack_require__(7817);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimant.js + 4 modules
var claimant = __webpack_require__(6910);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/asset.js
var asset = __webpack_require__(4566);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimable-balance-entry-extension-v1-ext.js



class ClaimableBalanceEntryExtensionV1ExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ClaimableBalanceEntryExtensionV1ExtBase) {
      throw new TypeError(
        "new xdr.ClaimableBalanceEntryExtensionV1Ext(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ClaimableBalanceEntryExtensionV1Ext.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("ClaimableBalanceEntryExtensionV1Ext", {
    switchOn: (0,js_xdr/* int32 */.HA)(),
    cases: [(0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)())],
    switchKey: "v"
  });
  static v0() {
    return new ClaimableBalanceEntryExtensionV1ExtV0();
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new ClaimableBalanceEntryExtensionV1ExtV0();
    }
    throw new js_xdr/* XdrError */.zj(
      `ClaimableBalanceEntryExtensionV1Ext: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ClaimableBalanceEntryExtensionV1Ext variant.
   * Use this instead of `instanceof ClaimableBalanceEntryExtensionV1Ext`: the exported `ClaimableBalanceEntryExtensionV1Ext` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ClaimableBalanceEntryExtensionV1Ext.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ClaimableBalanceEntryExtensionV1ExtBase;
  }
}
class ClaimableBalanceEntryExtensionV1ExtV0 extends ClaimableBalanceEntryExtensionV1ExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
const ClaimableBalanceEntryExtensionV1Ext = ClaimableBalanceEntryExtensionV1ExtBase;


//# sourceMappingURL=claimable-balance-entry-extension-v1-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimable-balance-entry-extension-v1.js




class ClaimableBalanceEntryExtensionV1 extends xdr_value/* XdrValue */.SD {
  ext;
  flags;
  static schema = (0,js_xdr/* struct */.w3)("ClaimableBalanceEntryExtensionV1", {
    ext: ClaimableBalanceEntryExtensionV1Ext.schema,
    flags: (0,js_xdr/* uint32 */.S8)()
  });
  constructor(input) {
    super();
    this.ext = input.ext;
    this.flags = input.flags;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      flags: this.flags
    };
  }
  static fromXdrObject(wire) {
    return new ClaimableBalanceEntryExtensionV1({
      ext: ClaimableBalanceEntryExtensionV1Ext.fromXdrObject(wire.ext),
      flags: wire.flags
    });
  }
}


//# sourceMappingURL=claimable-balance-entry-extension-v1.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimable-balance-entry-ext.js




class ClaimableBalanceEntryExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ClaimableBalanceEntryExtBase) {
      throw new TypeError(
        "new xdr.ClaimableBalanceEntryExt(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ClaimableBalanceEntryExt.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ClaimableBalanceEntryExt",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [
        (0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("v1", 1, (0,js_xdr/* field */.ZZ)("v1", ClaimableBalanceEntryExtensionV1.schema))
      ],
      switchKey: "v"
    }
  );
  static v0() {
    return new ClaimableBalanceEntryExtV0();
  }
  static v1(v1) {
    return new ClaimableBalanceEntryExtV1(v1);
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new ClaimableBalanceEntryExtV0();
      case 1:
        return new ClaimableBalanceEntryExtV1(
          ClaimableBalanceEntryExtensionV1.fromXdrObject(wire.v1)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `ClaimableBalanceEntryExt: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ClaimableBalanceEntryExt variant.
   * Use this instead of `instanceof ClaimableBalanceEntryExt`: the exported `ClaimableBalanceEntryExt` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ClaimableBalanceEntryExt.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ClaimableBalanceEntryExtBase;
  }
}
class ClaimableBalanceEntryExtV0 extends ClaimableBalanceEntryExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
class ClaimableBalanceEntryExtV1 extends ClaimableBalanceEntryExtBase {
  type = "v1";
  v1;
  constructor(v1) {
    super();
    this.v1 = v1;
  }
  get value() {
    return this.v1;
  }
  toXdrObject() {
    return { v: 1, v1: this.v1.toXdrObject() };
  }
}
const ClaimableBalanceEntryExt = ClaimableBalanceEntryExtBase;


//# sourceMappingURL=claimable-balance-entry-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimable-balance-entry.js







class ClaimableBalanceEntry extends xdr_value/* XdrValue */.SD {
  balanceId;
  claimants;
  asset;
  amount;
  ext;
  static schema = (0,js_xdr/* struct */.w3)(
    "ClaimableBalanceEntry",
    {
      balanceId: claimable_balance_id/* ClaimableBalanceId */._.schema,
      claimants: (0,js_xdr/* array */.YO)(claimant/* Claimant */.u.schema, 10),
      asset: asset/* Asset */.Vd.schema,
      amount: (0,js_xdr/* int64 */.Gk)(),
      ext: ClaimableBalanceEntryExt.schema
    }
  );
  constructor(input) {
    super();
    this.balanceId = input.balanceId;
    this.claimants = input.claimants;
    this.asset = input.asset;
    this.amount = input.amount;
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      balanceId: this.balanceId.toXdrObject(),
      claimants: this.claimants.map((v) => v.toXdrObject()),
      asset: this.asset.toXdrObject(),
      amount: this.amount,
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new ClaimableBalanceEntry({
      balanceId: claimable_balance_id/* ClaimableBalanceId */._.fromXdrObject(wire.balanceId),
      claimants: wire.claimants.map((w) => claimant/* Claimant */.u.fromXdrObject(w)),
      asset: asset/* Asset */.Vd.fromXdrObject(wire.asset),
      amount: wire.amount,
      ext: ClaimableBalanceEntryExt.fromXdrObject(wire.ext)
    });
  }
}


//# sourceMappingURL=claimable-balance-entry.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/pool-id.js
var pool_id = __webpack_require__(6634);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/liquidity-pool-type.js
var liquidity_pool_type = __webpack_require__(5826);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/liquidity-pool-constant-product-parameters.js
var liquidity_pool_constant_product_parameters = __webpack_require__(7949);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/liquidity-pool-entry-constant-product.js




class LiquidityPoolEntryConstantProduct extends xdr_value/* XdrValue */.SD {
  params;
  reserveA;
  reserveB;
  totalPoolShares;
  poolSharesTrustLineCount;
  static schema = (0,js_xdr/* struct */.w3)("LiquidityPoolEntryConstantProduct", {
    params: liquidity_pool_constant_product_parameters/* LiquidityPoolConstantProductParameters */.u.schema,
    reserveA: (0,js_xdr/* int64 */.Gk)(),
    reserveB: (0,js_xdr/* int64 */.Gk)(),
    totalPoolShares: (0,js_xdr/* int64 */.Gk)(),
    poolSharesTrustLineCount: (0,js_xdr/* int64 */.Gk)()
  });
  constructor(input) {
    super();
    this.params = input.params;
    this.reserveA = input.reserveA;
    this.reserveB = input.reserveB;
    this.totalPoolShares = input.totalPoolShares;
    this.poolSharesTrustLineCount = input.poolSharesTrustLineCount;
  }
  toXdrObject() {
    return {
      params: this.params.toXdrObject(),
      reserveA: this.reserveA,
      reserveB: this.reserveB,
      totalPoolShares: this.totalPoolShares,
      poolSharesTrustLineCount: this.poolSharesTrustLineCount
    };
  }
  static fromXdrObject(wire) {
    return new LiquidityPoolEntryConstantProduct({
      params: liquidity_pool_constant_product_parameters/* LiquidityPoolConstantProductParameters */.u.fromXdrObject(wire.params),
      reserveA: wire.reserveA,
      reserveB: wire.reserveB,
      totalPoolShares: wire.totalPoolShares,
      poolSharesTrustLineCount: wire.poolSharesTrustLineCount
    });
  }
}


//# sourceMappingURL=liquidity-pool-entry-constant-product.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/liquidity-pool-entry-body.js





class LiquidityPoolEntryBodyBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === LiquidityPoolEntryBodyBase) {
      throw new TypeError(
        "new xdr.LiquidityPoolEntryBody(...) is not supported: XDR unions are built from per-variant factories. Call xdr.LiquidityPoolEntryBody.liquidityPoolConstantProduct(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "LiquidityPoolEntryBody",
    {
      switchOn: liquidity_pool_type/* LiquidityPoolType */.r.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "liquidityPoolConstantProduct",
          0,
          (0,js_xdr/* field */.ZZ)("constantProduct", LiquidityPoolEntryConstantProduct.schema)
        )
      ]
    }
  );
  static liquidityPoolConstantProduct(constantProduct) {
    return new LiquidityPoolEntryBodyLiquidityPoolConstantProduct(
      constantProduct
    );
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new LiquidityPoolEntryBodyLiquidityPoolConstantProduct(
          LiquidityPoolEntryConstantProduct.fromXdrObject(wire.constantProduct)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `LiquidityPoolEntryBody: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete LiquidityPoolEntryBody variant.
   * Use this instead of `instanceof LiquidityPoolEntryBody`: the exported `LiquidityPoolEntryBody` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `LiquidityPoolEntryBody.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof LiquidityPoolEntryBodyBase;
  }
}
class LiquidityPoolEntryBodyLiquidityPoolConstantProduct extends LiquidityPoolEntryBodyBase {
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
const LiquidityPoolEntryBody = LiquidityPoolEntryBodyBase;


//# sourceMappingURL=liquidity-pool-entry-body.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/liquidity-pool-entry.js





class LiquidityPoolEntry extends xdr_value/* XdrValue */.SD {
  liquidityPoolId;
  body;
  static schema = (0,js_xdr/* struct */.w3)(
    "LiquidityPoolEntry",
    {
      liquidityPoolId: pool_id/* PoolId */.e.schema,
      body: LiquidityPoolEntryBody.schema
    }
  );
  constructor(input) {
    super();
    this.liquidityPoolId = input.liquidityPoolId;
    this.body = input.body;
  }
  toXdrObject() {
    return {
      liquidityPoolId: this.liquidityPoolId.toXdrObject(),
      body: this.body.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new LiquidityPoolEntry({
      liquidityPoolId: pool_id/* PoolId */.e.fromXdrObject(wire.liquidityPoolId),
      body: LiquidityPoolEntryBody.fromXdrObject(wire.body)
    });
  }
}


//# sourceMappingURL=liquidity-pool-entry.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-address.js + 2 modules
var sc_address = __webpack_require__(6231);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-val.js + 10 modules
var sc_val = __webpack_require__(1143);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-data-durability.js
var contract_data_durability = __webpack_require__(3079);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-data-entry.js







class ContractDataEntry extends xdr_value/* XdrValue */.SD {
  ext;
  contract;
  key;
  durability;
  val;
  static schema = (0,js_xdr/* struct */.w3)(
    "ContractDataEntry",
    {
      ext: extension_point/* ExtensionPoint */.c.schema,
      contract: sc_address/* ScAddress */.lu.schema,
      key: sc_val/* ScVal */.wq.schema,
      durability: contract_data_durability/* ContractDataDurability */.A.schema,
      val: sc_val/* ScVal */.wq.schema
    }
  );
  constructor(input) {
    super();
    this.ext = input.ext;
    this.contract = input.contract;
    this.key = input.key;
    this.durability = input.durability;
    this.val = input.val;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      contract: this.contract.toXdrObject(),
      key: this.key.toXdrObject(),
      durability: this.durability.toXdrObject(),
      val: this.val.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new ContractDataEntry({
      ext: extension_point/* ExtensionPoint */.c.fromXdrObject(wire.ext),
      contract: sc_address/* ScAddress */.lu.fromXdrObject(wire.contract),
      key: sc_val/* ScVal */.wq.fromXdrObject(wire.key),
      durability: contract_data_durability/* ContractDataDurability */.A.fromXdrObject(wire.durability),
      val: sc_val/* ScVal */.wq.fromXdrObject(wire.val)
    });
  }
}


//# sourceMappingURL=contract-data-entry.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-code-cost-inputs.js




class ContractCodeCostInputs extends xdr_value/* XdrValue */.SD {
  ext;
  nInstructions;
  nFunctions;
  nGlobals;
  nTableEntries;
  nTypes;
  nDataSegments;
  nElemSegments;
  nImports;
  nExports;
  nDataSegmentBytes;
  static schema = (0,js_xdr/* struct */.w3)(
    "ContractCodeCostInputs",
    {
      ext: extension_point/* ExtensionPoint */.c.schema,
      nInstructions: (0,js_xdr/* uint32 */.S8)(),
      nFunctions: (0,js_xdr/* uint32 */.S8)(),
      nGlobals: (0,js_xdr/* uint32 */.S8)(),
      nTableEntries: (0,js_xdr/* uint32 */.S8)(),
      nTypes: (0,js_xdr/* uint32 */.S8)(),
      nDataSegments: (0,js_xdr/* uint32 */.S8)(),
      nElemSegments: (0,js_xdr/* uint32 */.S8)(),
      nImports: (0,js_xdr/* uint32 */.S8)(),
      nExports: (0,js_xdr/* uint32 */.S8)(),
      nDataSegmentBytes: (0,js_xdr/* uint32 */.S8)()
    }
  );
  constructor(input) {
    super();
    this.ext = input.ext;
    this.nInstructions = input.nInstructions;
    this.nFunctions = input.nFunctions;
    this.nGlobals = input.nGlobals;
    this.nTableEntries = input.nTableEntries;
    this.nTypes = input.nTypes;
    this.nDataSegments = input.nDataSegments;
    this.nElemSegments = input.nElemSegments;
    this.nImports = input.nImports;
    this.nExports = input.nExports;
    this.nDataSegmentBytes = input.nDataSegmentBytes;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      nInstructions: this.nInstructions,
      nFunctions: this.nFunctions,
      nGlobals: this.nGlobals,
      nTableEntries: this.nTableEntries,
      nTypes: this.nTypes,
      nDataSegments: this.nDataSegments,
      nElemSegments: this.nElemSegments,
      nImports: this.nImports,
      nExports: this.nExports,
      nDataSegmentBytes: this.nDataSegmentBytes
    };
  }
  static fromXdrObject(wire) {
    return new ContractCodeCostInputs({
      ext: extension_point/* ExtensionPoint */.c.fromXdrObject(wire.ext),
      nInstructions: wire.nInstructions,
      nFunctions: wire.nFunctions,
      nGlobals: wire.nGlobals,
      nTableEntries: wire.nTableEntries,
      nTypes: wire.nTypes,
      nDataSegments: wire.nDataSegments,
      nElemSegments: wire.nElemSegments,
      nImports: wire.nImports,
      nExports: wire.nExports,
      nDataSegmentBytes: wire.nDataSegmentBytes
    });
  }
}


//# sourceMappingURL=contract-code-cost-inputs.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-code-entry-v1.js





class ContractCodeEntryV1 extends xdr_value/* XdrValue */.SD {
  ext;
  costInputs;
  static schema = (0,js_xdr/* struct */.w3)(
    "ContractCodeEntryV1",
    {
      ext: extension_point/* ExtensionPoint */.c.schema,
      costInputs: ContractCodeCostInputs.schema
    }
  );
  constructor(input) {
    super();
    this.ext = input.ext;
    this.costInputs = input.costInputs;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      costInputs: this.costInputs.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new ContractCodeEntryV1({
      ext: extension_point/* ExtensionPoint */.c.fromXdrObject(wire.ext),
      costInputs: ContractCodeCostInputs.fromXdrObject(wire.costInputs)
    });
  }
}


//# sourceMappingURL=contract-code-entry-v1.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-code-entry-ext.js




class ContractCodeEntryExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ContractCodeEntryExtBase) {
      throw new TypeError(
        "new xdr.ContractCodeEntryExt(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ContractCodeEntryExt.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ContractCodeEntryExt",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [
        (0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("v1", 1, (0,js_xdr/* field */.ZZ)("v1", ContractCodeEntryV1.schema))
      ],
      switchKey: "v"
    }
  );
  static v0() {
    return new ContractCodeEntryExtV0();
  }
  static v1(v1) {
    return new ContractCodeEntryExtV1(v1);
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new ContractCodeEntryExtV0();
      case 1:
        return new ContractCodeEntryExtV1(
          ContractCodeEntryV1.fromXdrObject(wire.v1)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `ContractCodeEntryExt: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ContractCodeEntryExt variant.
   * Use this instead of `instanceof ContractCodeEntryExt`: the exported `ContractCodeEntryExt` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ContractCodeEntryExt.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ContractCodeEntryExtBase;
  }
}
class ContractCodeEntryExtV0 extends ContractCodeEntryExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
class ContractCodeEntryExtV1 extends ContractCodeEntryExtBase {
  type = "v1";
  v1;
  constructor(v1) {
    super();
    this.v1 = v1;
  }
  get value() {
    return this.v1;
  }
  toXdrObject() {
    return { v: 1, v1: this.v1.toXdrObject() };
  }
}
const ContractCodeEntryExt = ContractCodeEntryExtBase;


//# sourceMappingURL=contract-code-entry-ext.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/hash.js
var hash = __webpack_require__(4448);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-code-entry.js





class ContractCodeEntry extends xdr_value/* XdrValue */.SD {
  ext;
  hash;
  code;
  static schema = (0,js_xdr/* struct */.w3)(
    "ContractCodeEntry",
    {
      ext: ContractCodeEntryExt.schema,
      hash: hash/* Hash */.V.schema,
      code: (0,js_xdr/* varOpaque */.bj)(js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
    }
  );
  constructor(input) {
    super();
    this.ext = input.ext;
    this.hash = input.hash instanceof hash/* Hash */.V ? input.hash : new hash/* Hash */.V(input.hash);
    this.code = input.code;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      hash: this.hash.toXdrObject(),
      code: this.code
    };
  }
  static fromXdrObject(wire) {
    return new ContractCodeEntry({
      ext: ContractCodeEntryExt.fromXdrObject(wire.ext),
      hash: hash/* Hash */.V.fromXdrObject(wire.hash),
      code: wire.code
    });
  }
}


//# sourceMappingURL=contract-code-entry.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/config-setting-id.js
var config_setting_id = __webpack_require__(4157);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/config-setting-contract-compute-v0.js



class ConfigSettingContractComputeV0 extends xdr_value/* XdrValue */.SD {
  ledgerMaxInstructions;
  txMaxInstructions;
  feeRatePerInstructionsIncrement;
  txMemoryLimit;
  static schema = (0,js_xdr/* struct */.w3)(
    "ConfigSettingContractComputeV0",
    {
      ledgerMaxInstructions: (0,js_xdr/* int64 */.Gk)(),
      txMaxInstructions: (0,js_xdr/* int64 */.Gk)(),
      feeRatePerInstructionsIncrement: (0,js_xdr/* int64 */.Gk)(),
      txMemoryLimit: (0,js_xdr/* uint32 */.S8)()
    }
  );
  constructor(input) {
    super();
    this.ledgerMaxInstructions = input.ledgerMaxInstructions;
    this.txMaxInstructions = input.txMaxInstructions;
    this.feeRatePerInstructionsIncrement = input.feeRatePerInstructionsIncrement;
    this.txMemoryLimit = input.txMemoryLimit;
  }
  toXdrObject() {
    return {
      ledgerMaxInstructions: this.ledgerMaxInstructions,
      txMaxInstructions: this.txMaxInstructions,
      feeRatePerInstructionsIncrement: this.feeRatePerInstructionsIncrement,
      txMemoryLimit: this.txMemoryLimit
    };
  }
  static fromXdrObject(wire) {
    return new ConfigSettingContractComputeV0({
      ledgerMaxInstructions: wire.ledgerMaxInstructions,
      txMaxInstructions: wire.txMaxInstructions,
      feeRatePerInstructionsIncrement: wire.feeRatePerInstructionsIncrement,
      txMemoryLimit: wire.txMemoryLimit
    });
  }
}


//# sourceMappingURL=config-setting-contract-compute-v0.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/config-setting-contract-ledger-cost-v0.js



class ConfigSettingContractLedgerCostV0 extends xdr_value/* XdrValue */.SD {
  ledgerMaxDiskReadEntries;
  ledgerMaxDiskReadBytes;
  ledgerMaxWriteLedgerEntries;
  ledgerMaxWriteBytes;
  txMaxDiskReadEntries;
  txMaxDiskReadBytes;
  txMaxWriteLedgerEntries;
  txMaxWriteBytes;
  feeDiskReadLedgerEntry;
  feeWriteLedgerEntry;
  feeDiskRead1Kb;
  sorobanStateTargetSizeBytes;
  rentFee1KbSorobanStateSizeLow;
  rentFee1KbSorobanStateSizeHigh;
  sorobanStateRentFeeGrowthFactor;
  static schema = (0,js_xdr/* struct */.w3)("ConfigSettingContractLedgerCostV0", {
    ledgerMaxDiskReadEntries: (0,js_xdr/* uint32 */.S8)(),
    ledgerMaxDiskReadBytes: (0,js_xdr/* uint32 */.S8)(),
    ledgerMaxWriteLedgerEntries: (0,js_xdr/* uint32 */.S8)(),
    ledgerMaxWriteBytes: (0,js_xdr/* uint32 */.S8)(),
    txMaxDiskReadEntries: (0,js_xdr/* uint32 */.S8)(),
    txMaxDiskReadBytes: (0,js_xdr/* uint32 */.S8)(),
    txMaxWriteLedgerEntries: (0,js_xdr/* uint32 */.S8)(),
    txMaxWriteBytes: (0,js_xdr/* uint32 */.S8)(),
    feeDiskReadLedgerEntry: (0,js_xdr/* int64 */.Gk)(),
    feeWriteLedgerEntry: (0,js_xdr/* int64 */.Gk)(),
    feeDiskRead1Kb: (0,js_xdr/* int64 */.Gk)(),
    sorobanStateTargetSizeBytes: (0,js_xdr/* int64 */.Gk)(),
    rentFee1KbSorobanStateSizeLow: (0,js_xdr/* int64 */.Gk)(),
    rentFee1KbSorobanStateSizeHigh: (0,js_xdr/* int64 */.Gk)(),
    sorobanStateRentFeeGrowthFactor: (0,js_xdr/* uint32 */.S8)()
  });
  constructor(input) {
    super();
    this.ledgerMaxDiskReadEntries = input.ledgerMaxDiskReadEntries;
    this.ledgerMaxDiskReadBytes = input.ledgerMaxDiskReadBytes;
    this.ledgerMaxWriteLedgerEntries = input.ledgerMaxWriteLedgerEntries;
    this.ledgerMaxWriteBytes = input.ledgerMaxWriteBytes;
    this.txMaxDiskReadEntries = input.txMaxDiskReadEntries;
    this.txMaxDiskReadBytes = input.txMaxDiskReadBytes;
    this.txMaxWriteLedgerEntries = input.txMaxWriteLedgerEntries;
    this.txMaxWriteBytes = input.txMaxWriteBytes;
    this.feeDiskReadLedgerEntry = input.feeDiskReadLedgerEntry;
    this.feeWriteLedgerEntry = input.feeWriteLedgerEntry;
    this.feeDiskRead1Kb = input.feeDiskRead1Kb;
    this.sorobanStateTargetSizeBytes = input.sorobanStateTargetSizeBytes;
    this.rentFee1KbSorobanStateSizeLow = input.rentFee1KbSorobanStateSizeLow;
    this.rentFee1KbSorobanStateSizeHigh = input.rentFee1KbSorobanStateSizeHigh;
    this.sorobanStateRentFeeGrowthFactor = input.sorobanStateRentFeeGrowthFactor;
  }
  toXdrObject() {
    return {
      ledgerMaxDiskReadEntries: this.ledgerMaxDiskReadEntries,
      ledgerMaxDiskReadBytes: this.ledgerMaxDiskReadBytes,
      ledgerMaxWriteLedgerEntries: this.ledgerMaxWriteLedgerEntries,
      ledgerMaxWriteBytes: this.ledgerMaxWriteBytes,
      txMaxDiskReadEntries: this.txMaxDiskReadEntries,
      txMaxDiskReadBytes: this.txMaxDiskReadBytes,
      txMaxWriteLedgerEntries: this.txMaxWriteLedgerEntries,
      txMaxWriteBytes: this.txMaxWriteBytes,
      feeDiskReadLedgerEntry: this.feeDiskReadLedgerEntry,
      feeWriteLedgerEntry: this.feeWriteLedgerEntry,
      feeDiskRead1Kb: this.feeDiskRead1Kb,
      sorobanStateTargetSizeBytes: this.sorobanStateTargetSizeBytes,
      rentFee1KbSorobanStateSizeLow: this.rentFee1KbSorobanStateSizeLow,
      rentFee1KbSorobanStateSizeHigh: this.rentFee1KbSorobanStateSizeHigh,
      sorobanStateRentFeeGrowthFactor: this.sorobanStateRentFeeGrowthFactor
    };
  }
  static fromXdrObject(wire) {
    return new ConfigSettingContractLedgerCostV0({
      ledgerMaxDiskReadEntries: wire.ledgerMaxDiskReadEntries,
      ledgerMaxDiskReadBytes: wire.ledgerMaxDiskReadBytes,
      ledgerMaxWriteLedgerEntries: wire.ledgerMaxWriteLedgerEntries,
      ledgerMaxWriteBytes: wire.ledgerMaxWriteBytes,
      txMaxDiskReadEntries: wire.txMaxDiskReadEntries,
      txMaxDiskReadBytes: wire.txMaxDiskReadBytes,
      txMaxWriteLedgerEntries: wire.txMaxWriteLedgerEntries,
      txMaxWriteBytes: wire.txMaxWriteBytes,
      feeDiskReadLedgerEntry: wire.feeDiskReadLedgerEntry,
      feeWriteLedgerEntry: wire.feeWriteLedgerEntry,
      feeDiskRead1Kb: wire.feeDiskRead1Kb,
      sorobanStateTargetSizeBytes: wire.sorobanStateTargetSizeBytes,
      rentFee1KbSorobanStateSizeLow: wire.rentFee1KbSorobanStateSizeLow,
      rentFee1KbSorobanStateSizeHigh: wire.rentFee1KbSorobanStateSizeHigh,
      sorobanStateRentFeeGrowthFactor: wire.sorobanStateRentFeeGrowthFactor
    });
  }
}


//# sourceMappingURL=config-setting-contract-ledger-cost-v0.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/config-setting-contract-historical-data-v0.js



class ConfigSettingContractHistoricalDataV0 extends xdr_value/* XdrValue */.SD {
  feeHistorical1Kb;
  static schema = (0,js_xdr/* struct */.w3)("ConfigSettingContractHistoricalDataV0", {
    feeHistorical1Kb: (0,js_xdr/* int64 */.Gk)()
  });
  constructor(input) {
    super();
    this.feeHistorical1Kb = input.feeHistorical1Kb;
  }
  toXdrObject() {
    return {
      feeHistorical1Kb: this.feeHistorical1Kb
    };
  }
  static fromXdrObject(wire) {
    return new ConfigSettingContractHistoricalDataV0({
      feeHistorical1Kb: wire.feeHistorical1Kb
    });
  }
}


//# sourceMappingURL=config-setting-contract-historical-data-v0.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/config-setting-contract-events-v0.js



class ConfigSettingContractEventsV0 extends xdr_value/* XdrValue */.SD {
  txMaxContractEventsSizeBytes;
  feeContractEvents1Kb;
  static schema = (0,js_xdr/* struct */.w3)(
    "ConfigSettingContractEventsV0",
    {
      txMaxContractEventsSizeBytes: (0,js_xdr/* uint32 */.S8)(),
      feeContractEvents1Kb: (0,js_xdr/* int64 */.Gk)()
    }
  );
  constructor(input) {
    super();
    this.txMaxContractEventsSizeBytes = input.txMaxContractEventsSizeBytes;
    this.feeContractEvents1Kb = input.feeContractEvents1Kb;
  }
  toXdrObject() {
    return {
      txMaxContractEventsSizeBytes: this.txMaxContractEventsSizeBytes,
      feeContractEvents1Kb: this.feeContractEvents1Kb
    };
  }
  static fromXdrObject(wire) {
    return new ConfigSettingContractEventsV0({
      txMaxContractEventsSizeBytes: wire.txMaxContractEventsSizeBytes,
      feeContractEvents1Kb: wire.feeContractEvents1Kb
    });
  }
}


//# sourceMappingURL=config-setting-contract-events-v0.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/config-setting-contract-bandwidth-v0.js



class ConfigSettingContractBandwidthV0 extends xdr_value/* XdrValue */.SD {
  ledgerMaxTxsSizeBytes;
  txMaxSizeBytes;
  feeTxSize1Kb;
  static schema = (0,js_xdr/* struct */.w3)("ConfigSettingContractBandwidthV0", {
    ledgerMaxTxsSizeBytes: (0,js_xdr/* uint32 */.S8)(),
    txMaxSizeBytes: (0,js_xdr/* uint32 */.S8)(),
    feeTxSize1Kb: (0,js_xdr/* int64 */.Gk)()
  });
  constructor(input) {
    super();
    this.ledgerMaxTxsSizeBytes = input.ledgerMaxTxsSizeBytes;
    this.txMaxSizeBytes = input.txMaxSizeBytes;
    this.feeTxSize1Kb = input.feeTxSize1Kb;
  }
  toXdrObject() {
    return {
      ledgerMaxTxsSizeBytes: this.ledgerMaxTxsSizeBytes,
      txMaxSizeBytes: this.txMaxSizeBytes,
      feeTxSize1Kb: this.feeTxSize1Kb
    };
  }
  static fromXdrObject(wire) {
    return new ConfigSettingContractBandwidthV0({
      ledgerMaxTxsSizeBytes: wire.ledgerMaxTxsSizeBytes,
      txMaxSizeBytes: wire.txMaxSizeBytes,
      feeTxSize1Kb: wire.feeTxSize1Kb
    });
  }
}


//# sourceMappingURL=config-setting-contract-bandwidth-v0.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-cost-param-entry.js




class ContractCostParamEntry extends xdr_value/* XdrValue */.SD {
  ext;
  constTerm;
  linearTerm;
  static schema = (0,js_xdr/* struct */.w3)(
    "ContractCostParamEntry",
    {
      ext: extension_point/* ExtensionPoint */.c.schema,
      constTerm: (0,js_xdr/* int64 */.Gk)(),
      linearTerm: (0,js_xdr/* int64 */.Gk)()
    }
  );
  constructor(input) {
    super();
    this.ext = input.ext;
    this.constTerm = input.constTerm;
    this.linearTerm = input.linearTerm;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      constTerm: this.constTerm,
      linearTerm: this.linearTerm
    };
  }
  static fromXdrObject(wire) {
    return new ContractCostParamEntry({
      ext: extension_point/* ExtensionPoint */.c.fromXdrObject(wire.ext),
      constTerm: wire.constTerm,
      linearTerm: wire.linearTerm
    });
  }
}


//# sourceMappingURL=contract-cost-param-entry.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/state-archival-settings.js



class StateArchivalSettings extends xdr_value/* XdrValue */.SD {
  maxEntryTtl;
  minTemporaryTtl;
  minPersistentTtl;
  persistentRentRateDenominator;
  tempRentRateDenominator;
  maxEntriesToArchive;
  liveSorobanStateSizeWindowSampleSize;
  liveSorobanStateSizeWindowSamplePeriod;
  evictionScanSize;
  startingEvictionScanLevel;
  static schema = (0,js_xdr/* struct */.w3)(
    "StateArchivalSettings",
    {
      maxEntryTtl: (0,js_xdr/* uint32 */.S8)(),
      minTemporaryTtl: (0,js_xdr/* uint32 */.S8)(),
      minPersistentTtl: (0,js_xdr/* uint32 */.S8)(),
      persistentRentRateDenominator: (0,js_xdr/* int64 */.Gk)(),
      tempRentRateDenominator: (0,js_xdr/* int64 */.Gk)(),
      maxEntriesToArchive: (0,js_xdr/* uint32 */.S8)(),
      liveSorobanStateSizeWindowSampleSize: (0,js_xdr/* uint32 */.S8)(),
      liveSorobanStateSizeWindowSamplePeriod: (0,js_xdr/* uint32 */.S8)(),
      evictionScanSize: (0,js_xdr/* uint32 */.S8)(),
      startingEvictionScanLevel: (0,js_xdr/* uint32 */.S8)()
    }
  );
  constructor(input) {
    super();
    this.maxEntryTtl = input.maxEntryTtl;
    this.minTemporaryTtl = input.minTemporaryTtl;
    this.minPersistentTtl = input.minPersistentTtl;
    this.persistentRentRateDenominator = input.persistentRentRateDenominator;
    this.tempRentRateDenominator = input.tempRentRateDenominator;
    this.maxEntriesToArchive = input.maxEntriesToArchive;
    this.liveSorobanStateSizeWindowSampleSize = input.liveSorobanStateSizeWindowSampleSize;
    this.liveSorobanStateSizeWindowSamplePeriod = input.liveSorobanStateSizeWindowSamplePeriod;
    this.evictionScanSize = input.evictionScanSize;
    this.startingEvictionScanLevel = input.startingEvictionScanLevel;
  }
  toXdrObject() {
    return {
      maxEntryTtl: this.maxEntryTtl,
      minTemporaryTtl: this.minTemporaryTtl,
      minPersistentTtl: this.minPersistentTtl,
      persistentRentRateDenominator: this.persistentRentRateDenominator,
      tempRentRateDenominator: this.tempRentRateDenominator,
      maxEntriesToArchive: this.maxEntriesToArchive,
      liveSorobanStateSizeWindowSampleSize: this.liveSorobanStateSizeWindowSampleSize,
      liveSorobanStateSizeWindowSamplePeriod: this.liveSorobanStateSizeWindowSamplePeriod,
      evictionScanSize: this.evictionScanSize,
      startingEvictionScanLevel: this.startingEvictionScanLevel
    };
  }
  static fromXdrObject(wire) {
    return new StateArchivalSettings({
      maxEntryTtl: wire.maxEntryTtl,
      minTemporaryTtl: wire.minTemporaryTtl,
      minPersistentTtl: wire.minPersistentTtl,
      persistentRentRateDenominator: wire.persistentRentRateDenominator,
      tempRentRateDenominator: wire.tempRentRateDenominator,
      maxEntriesToArchive: wire.maxEntriesToArchive,
      liveSorobanStateSizeWindowSampleSize: wire.liveSorobanStateSizeWindowSampleSize,
      liveSorobanStateSizeWindowSamplePeriod: wire.liveSorobanStateSizeWindowSamplePeriod,
      evictionScanSize: wire.evictionScanSize,
      startingEvictionScanLevel: wire.startingEvictionScanLevel
    });
  }
}


//# sourceMappingURL=state-archival-settings.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/config-setting-contract-execution-lanes-v0.js



class ConfigSettingContractExecutionLanesV0 extends xdr_value/* XdrValue */.SD {
  ledgerMaxTxCount;
  static schema = (0,js_xdr/* struct */.w3)("ConfigSettingContractExecutionLanesV0", {
    ledgerMaxTxCount: (0,js_xdr/* uint32 */.S8)()
  });
  constructor(input) {
    super();
    this.ledgerMaxTxCount = input.ledgerMaxTxCount;
  }
  toXdrObject() {
    return {
      ledgerMaxTxCount: this.ledgerMaxTxCount
    };
  }
  static fromXdrObject(wire) {
    return new ConfigSettingContractExecutionLanesV0({
      ledgerMaxTxCount: wire.ledgerMaxTxCount
    });
  }
}


//# sourceMappingURL=config-setting-contract-execution-lanes-v0.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/eviction-iterator.js



class EvictionIterator extends xdr_value/* XdrValue */.SD {
  bucketListLevel;
  isCurrBucket;
  bucketFileOffset;
  static schema = (0,js_xdr/* struct */.w3)(
    "EvictionIterator",
    {
      bucketListLevel: (0,js_xdr/* uint32 */.S8)(),
      isCurrBucket: (0,js_xdr/* bool */.lc)(),
      bucketFileOffset: (0,js_xdr/* uint64 */.VV)()
    }
  );
  constructor(input) {
    super();
    this.bucketListLevel = input.bucketListLevel;
    this.isCurrBucket = input.isCurrBucket;
    this.bucketFileOffset = input.bucketFileOffset;
  }
  toXdrObject() {
    return {
      bucketListLevel: this.bucketListLevel,
      isCurrBucket: this.isCurrBucket,
      bucketFileOffset: this.bucketFileOffset
    };
  }
  static fromXdrObject(wire) {
    return new EvictionIterator({
      bucketListLevel: wire.bucketListLevel,
      isCurrBucket: wire.isCurrBucket,
      bucketFileOffset: wire.bucketFileOffset
    });
  }
}


//# sourceMappingURL=eviction-iterator.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/config-setting-contract-parallel-compute-v0.js



class ConfigSettingContractParallelComputeV0 extends xdr_value/* XdrValue */.SD {
  ledgerMaxDependentTxClusters;
  static schema = (0,js_xdr/* struct */.w3)("ConfigSettingContractParallelComputeV0", {
    ledgerMaxDependentTxClusters: (0,js_xdr/* uint32 */.S8)()
  });
  constructor(input) {
    super();
    this.ledgerMaxDependentTxClusters = input.ledgerMaxDependentTxClusters;
  }
  toXdrObject() {
    return {
      ledgerMaxDependentTxClusters: this.ledgerMaxDependentTxClusters
    };
  }
  static fromXdrObject(wire) {
    return new ConfigSettingContractParallelComputeV0({
      ledgerMaxDependentTxClusters: wire.ledgerMaxDependentTxClusters
    });
  }
}


//# sourceMappingURL=config-setting-contract-parallel-compute-v0.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/config-setting-contract-ledger-cost-ext-v0.js



class ConfigSettingContractLedgerCostExtV0 extends xdr_value/* XdrValue */.SD {
  txMaxFootprintEntries;
  feeWrite1Kb;
  static schema = (0,js_xdr/* struct */.w3)("ConfigSettingContractLedgerCostExtV0", {
    txMaxFootprintEntries: (0,js_xdr/* uint32 */.S8)(),
    feeWrite1Kb: (0,js_xdr/* int64 */.Gk)()
  });
  constructor(input) {
    super();
    this.txMaxFootprintEntries = input.txMaxFootprintEntries;
    this.feeWrite1Kb = input.feeWrite1Kb;
  }
  toXdrObject() {
    return {
      txMaxFootprintEntries: this.txMaxFootprintEntries,
      feeWrite1Kb: this.feeWrite1Kb
    };
  }
  static fromXdrObject(wire) {
    return new ConfigSettingContractLedgerCostExtV0({
      txMaxFootprintEntries: wire.txMaxFootprintEntries,
      feeWrite1Kb: wire.feeWrite1Kb
    });
  }
}


//# sourceMappingURL=config-setting-contract-ledger-cost-ext-v0.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/config-setting-scp-timing.js



class ConfigSettingScpTiming extends xdr_value/* XdrValue */.SD {
  ledgerTargetCloseTimeMilliseconds;
  nominationTimeoutInitialMilliseconds;
  nominationTimeoutIncrementMilliseconds;
  ballotTimeoutInitialMilliseconds;
  ballotTimeoutIncrementMilliseconds;
  static schema = (0,js_xdr/* struct */.w3)(
    "ConfigSettingScpTiming",
    {
      ledgerTargetCloseTimeMilliseconds: (0,js_xdr/* uint32 */.S8)(),
      nominationTimeoutInitialMilliseconds: (0,js_xdr/* uint32 */.S8)(),
      nominationTimeoutIncrementMilliseconds: (0,js_xdr/* uint32 */.S8)(),
      ballotTimeoutInitialMilliseconds: (0,js_xdr/* uint32 */.S8)(),
      ballotTimeoutIncrementMilliseconds: (0,js_xdr/* uint32 */.S8)()
    }
  );
  constructor(input) {
    super();
    this.ledgerTargetCloseTimeMilliseconds = input.ledgerTargetCloseTimeMilliseconds;
    this.nominationTimeoutInitialMilliseconds = input.nominationTimeoutInitialMilliseconds;
    this.nominationTimeoutIncrementMilliseconds = input.nominationTimeoutIncrementMilliseconds;
    this.ballotTimeoutInitialMilliseconds = input.ballotTimeoutInitialMilliseconds;
    this.ballotTimeoutIncrementMilliseconds = input.ballotTimeoutIncrementMilliseconds;
  }
  toXdrObject() {
    return {
      ledgerTargetCloseTimeMilliseconds: this.ledgerTargetCloseTimeMilliseconds,
      nominationTimeoutInitialMilliseconds: this.nominationTimeoutInitialMilliseconds,
      nominationTimeoutIncrementMilliseconds: this.nominationTimeoutIncrementMilliseconds,
      ballotTimeoutInitialMilliseconds: this.ballotTimeoutInitialMilliseconds,
      ballotTimeoutIncrementMilliseconds: this.ballotTimeoutIncrementMilliseconds
    };
  }
  static fromXdrObject(wire) {
    return new ConfigSettingScpTiming({
      ledgerTargetCloseTimeMilliseconds: wire.ledgerTargetCloseTimeMilliseconds,
      nominationTimeoutInitialMilliseconds: wire.nominationTimeoutInitialMilliseconds,
      nominationTimeoutIncrementMilliseconds: wire.nominationTimeoutIncrementMilliseconds,
      ballotTimeoutInitialMilliseconds: wire.ballotTimeoutInitialMilliseconds,
      ballotTimeoutIncrementMilliseconds: wire.ballotTimeoutIncrementMilliseconds
    });
  }
}


//# sourceMappingURL=config-setting-scp-timing.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/encoded-ledger-key.js



class EncodedLedgerKey extends bytes_value/* BytesValue */.v {
  static encoding = "hex";
  static schema = (0,js_xdr/* varOpaque */.bj)(js_xdr/* UNBOUNDED_MAX_LENGTH */.dp, "EncodedLedgerKey");
  static fromXdrObject(wire) {
    return new EncodedLedgerKey(wire);
  }
}


//# sourceMappingURL=encoded-ledger-key.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/frozen-ledger-keys.js




class FrozenLedgerKeys extends xdr_value/* XdrValue */.SD {
  keys;
  static schema = (0,js_xdr/* struct */.w3)(
    "FrozenLedgerKeys",
    {
      keys: (0,js_xdr/* array */.YO)(EncodedLedgerKey.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
    }
  );
  constructor(input) {
    super();
    this.keys = input.keys.map(
      (v) => v instanceof EncodedLedgerKey ? v : new EncodedLedgerKey(v)
    );
  }
  toXdrObject() {
    return {
      keys: this.keys.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new FrozenLedgerKeys({
      keys: wire.keys.map((w) => EncodedLedgerKey.fromXdrObject(w))
    });
  }
}


//# sourceMappingURL=frozen-ledger-keys.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/frozen-ledger-keys-delta.js




class FrozenLedgerKeysDelta extends xdr_value/* XdrValue */.SD {
  keysToFreeze;
  keysToUnfreeze;
  static schema = (0,js_xdr/* struct */.w3)(
    "FrozenLedgerKeysDelta",
    {
      keysToFreeze: (0,js_xdr/* array */.YO)(EncodedLedgerKey.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      keysToUnfreeze: (0,js_xdr/* array */.YO)(EncodedLedgerKey.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
    }
  );
  constructor(input) {
    super();
    this.keysToFreeze = input.keysToFreeze.map(
      (v) => v instanceof EncodedLedgerKey ? v : new EncodedLedgerKey(v)
    );
    this.keysToUnfreeze = input.keysToUnfreeze.map(
      (v) => v instanceof EncodedLedgerKey ? v : new EncodedLedgerKey(v)
    );
  }
  toXdrObject() {
    return {
      keysToFreeze: this.keysToFreeze.map((v) => v.toXdrObject()),
      keysToUnfreeze: this.keysToUnfreeze.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new FrozenLedgerKeysDelta({
      keysToFreeze: wire.keysToFreeze.map(
        (w) => EncodedLedgerKey.fromXdrObject(w)
      ),
      keysToUnfreeze: wire.keysToUnfreeze.map(
        (w) => EncodedLedgerKey.fromXdrObject(w)
      )
    });
  }
}


//# sourceMappingURL=frozen-ledger-keys-delta.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/freeze-bypass-txs.js




class FreezeBypassTxs extends xdr_value/* XdrValue */.SD {
  txHashes;
  static schema = (0,js_xdr/* struct */.w3)(
    "FreezeBypassTxs",
    {
      txHashes: (0,js_xdr/* array */.YO)(hash/* Hash */.V.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
    }
  );
  constructor(input) {
    super();
    this.txHashes = input.txHashes.map(
      (v) => v instanceof hash/* Hash */.V ? v : new hash/* Hash */.V(v)
    );
  }
  toXdrObject() {
    return {
      txHashes: this.txHashes.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new FreezeBypassTxs({
      txHashes: wire.txHashes.map((w) => hash/* Hash */.V.fromXdrObject(w))
    });
  }
}


//# sourceMappingURL=freeze-bypass-txs.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/freeze-bypass-txs-delta.js




class FreezeBypassTxsDelta extends xdr_value/* XdrValue */.SD {
  addTxs;
  removeTxs;
  static schema = (0,js_xdr/* struct */.w3)(
    "FreezeBypassTxsDelta",
    {
      addTxs: (0,js_xdr/* array */.YO)(hash/* Hash */.V.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      removeTxs: (0,js_xdr/* array */.YO)(hash/* Hash */.V.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
    }
  );
  constructor(input) {
    super();
    this.addTxs = input.addTxs.map(
      (v) => v instanceof hash/* Hash */.V ? v : new hash/* Hash */.V(v)
    );
    this.removeTxs = input.removeTxs.map(
      (v) => v instanceof hash/* Hash */.V ? v : new hash/* Hash */.V(v)
    );
  }
  toXdrObject() {
    return {
      addTxs: this.addTxs.map((v) => v.toXdrObject()),
      removeTxs: this.removeTxs.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new FreezeBypassTxsDelta({
      addTxs: wire.addTxs.map((w) => hash/* Hash */.V.fromXdrObject(w)),
      removeTxs: wire.removeTxs.map((w) => hash/* Hash */.V.fromXdrObject(w))
    });
  }
}


//# sourceMappingURL=freeze-bypass-txs-delta.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/config-setting-entry.js




















class ConfigSettingEntryBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ConfigSettingEntryBase) {
      throw new TypeError(
        "new xdr.ConfigSettingEntry(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ConfigSettingEntry.configSettingContractMaxSizeBytes(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ConfigSettingEntry",
    {
      switchOn: config_setting_id/* ConfigSettingId */.m.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "configSettingContractMaxSizeBytes",
          0,
          (0,js_xdr/* field */.ZZ)("contractMaxSizeBytes", (0,js_xdr/* uint32 */.S8)())
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingContractComputeV0",
          1,
          (0,js_xdr/* field */.ZZ)("contractCompute", ConfigSettingContractComputeV0.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingContractLedgerCostV0",
          2,
          (0,js_xdr/* field */.ZZ)("contractLedgerCost", ConfigSettingContractLedgerCostV0.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingContractHistoricalDataV0",
          3,
          (0,js_xdr/* field */.ZZ)(
            "contractHistoricalData",
            ConfigSettingContractHistoricalDataV0.schema
          )
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingContractEventsV0",
          4,
          (0,js_xdr/* field */.ZZ)("contractEvents", ConfigSettingContractEventsV0.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingContractBandwidthV0",
          5,
          (0,js_xdr/* field */.ZZ)("contractBandwidth", ConfigSettingContractBandwidthV0.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingContractCostParamsCpuInstructions",
          6,
          (0,js_xdr/* field */.ZZ)(
            "contractCostParamsCpuInsns",
            (0,js_xdr/* array */.YO)(ContractCostParamEntry.schema, 1024)
          )
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingContractCostParamsMemoryBytes",
          7,
          (0,js_xdr/* field */.ZZ)(
            "contractCostParamsMemBytes",
            (0,js_xdr/* array */.YO)(ContractCostParamEntry.schema, 1024)
          )
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingContractDataKeySizeBytes",
          8,
          (0,js_xdr/* field */.ZZ)("contractDataKeySizeBytes", (0,js_xdr/* uint32 */.S8)())
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingContractDataEntrySizeBytes",
          9,
          (0,js_xdr/* field */.ZZ)("contractDataEntrySizeBytes", (0,js_xdr/* uint32 */.S8)())
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingStateArchival",
          10,
          (0,js_xdr/* field */.ZZ)("stateArchivalSettings", StateArchivalSettings.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingContractExecutionLanes",
          11,
          (0,js_xdr/* field */.ZZ)(
            "contractExecutionLanes",
            ConfigSettingContractExecutionLanesV0.schema
          )
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingLiveSorobanStateSizeWindow",
          12,
          (0,js_xdr/* field */.ZZ)(
            "liveSorobanStateSizeWindow",
            (0,js_xdr/* array */.YO)((0,js_xdr/* uint64 */.VV)(), js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
          )
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingEvictionIterator",
          13,
          (0,js_xdr/* field */.ZZ)("evictionIterator", EvictionIterator.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingContractParallelComputeV0",
          14,
          (0,js_xdr/* field */.ZZ)(
            "contractParallelCompute",
            ConfigSettingContractParallelComputeV0.schema
          )
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingContractLedgerCostExtV0",
          15,
          (0,js_xdr/* field */.ZZ)(
            "contractLedgerCostExt",
            ConfigSettingContractLedgerCostExtV0.schema
          )
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingScpTiming",
          16,
          (0,js_xdr/* field */.ZZ)("contractScpTiming", ConfigSettingScpTiming.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingFrozenLedgerKeys",
          17,
          (0,js_xdr/* field */.ZZ)("frozenLedgerKeys", FrozenLedgerKeys.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingFrozenLedgerKeysDelta",
          18,
          (0,js_xdr/* field */.ZZ)("frozenLedgerKeysDelta", FrozenLedgerKeysDelta.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingFreezeBypassTxs",
          19,
          (0,js_xdr/* field */.ZZ)("freezeBypassTxs", FreezeBypassTxs.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "configSettingFreezeBypassTxsDelta",
          20,
          (0,js_xdr/* field */.ZZ)("freezeBypassTxsDelta", FreezeBypassTxsDelta.schema)
        )
      ],
      switchKey: "configSettingID"
    }
  );
  static configSettingContractMaxSizeBytes(contractMaxSizeBytes) {
    return new ConfigSettingEntryContractMaxSizeBytes(contractMaxSizeBytes);
  }
  static configSettingContractComputeV0(contractCompute) {
    return new ConfigSettingEntryContractComputeV0(contractCompute);
  }
  static configSettingContractLedgerCostV0(contractLedgerCost) {
    return new ConfigSettingEntryContractLedgerCostV0(contractLedgerCost);
  }
  static configSettingContractHistoricalDataV0(contractHistoricalData) {
    return new ConfigSettingEntryContractHistoricalDataV0(
      contractHistoricalData
    );
  }
  static configSettingContractEventsV0(contractEvents) {
    return new ConfigSettingEntryContractEventsV0(contractEvents);
  }
  static configSettingContractBandwidthV0(contractBandwidth) {
    return new ConfigSettingEntryContractBandwidthV0(contractBandwidth);
  }
  static configSettingContractCostParamsCpuInstructions(contractCostParamsCpuInsns) {
    return new ConfigSettingEntryContractCostParamsCpuInstructions(
      contractCostParamsCpuInsns
    );
  }
  static configSettingContractCostParamsMemoryBytes(contractCostParamsMemBytes) {
    return new ConfigSettingEntryContractCostParamsMemoryBytes(
      contractCostParamsMemBytes
    );
  }
  static configSettingContractDataKeySizeBytes(contractDataKeySizeBytes) {
    return new ConfigSettingEntryContractDataKeySizeBytes(
      contractDataKeySizeBytes
    );
  }
  static configSettingContractDataEntrySizeBytes(contractDataEntrySizeBytes) {
    return new ConfigSettingEntryContractDataEntrySizeBytes(
      contractDataEntrySizeBytes
    );
  }
  static configSettingStateArchival(stateArchivalSettings) {
    return new ConfigSettingEntryStateArchival(stateArchivalSettings);
  }
  static configSettingContractExecutionLanes(contractExecutionLanes) {
    return new ConfigSettingEntryContractExecutionLanes(contractExecutionLanes);
  }
  static configSettingLiveSorobanStateSizeWindow(liveSorobanStateSizeWindow) {
    return new ConfigSettingEntryLiveSorobanStateSizeWindow(
      liveSorobanStateSizeWindow
    );
  }
  static configSettingEvictionIterator(evictionIterator) {
    return new ConfigSettingEntryEvictionIterator(evictionIterator);
  }
  static configSettingContractParallelComputeV0(contractParallelCompute) {
    return new ConfigSettingEntryContractParallelComputeV0(
      contractParallelCompute
    );
  }
  static configSettingContractLedgerCostExtV0(contractLedgerCostExt) {
    return new ConfigSettingEntryContractLedgerCostExtV0(contractLedgerCostExt);
  }
  static configSettingScpTiming(contractScpTiming) {
    return new ConfigSettingEntryScpTiming(contractScpTiming);
  }
  static configSettingFrozenLedgerKeys(frozenLedgerKeys) {
    return new ConfigSettingEntryFrozenLedgerKeys(frozenLedgerKeys);
  }
  static configSettingFrozenLedgerKeysDelta(frozenLedgerKeysDelta) {
    return new ConfigSettingEntryFrozenLedgerKeysDelta(frozenLedgerKeysDelta);
  }
  static configSettingFreezeBypassTxs(freezeBypassTxs) {
    return new ConfigSettingEntryFreezeBypassTxs(freezeBypassTxs);
  }
  static configSettingFreezeBypassTxsDelta(freezeBypassTxsDelta) {
    return new ConfigSettingEntryFreezeBypassTxsDelta(freezeBypassTxsDelta);
  }
  static fromXdrObject(wire) {
    switch (wire.configSettingID) {
      case 0:
        return new ConfigSettingEntryContractMaxSizeBytes(
          wire.contractMaxSizeBytes
        );
      case 1:
        return new ConfigSettingEntryContractComputeV0(
          ConfigSettingContractComputeV0.fromXdrObject(wire.contractCompute)
        );
      case 2:
        return new ConfigSettingEntryContractLedgerCostV0(
          ConfigSettingContractLedgerCostV0.fromXdrObject(
            wire.contractLedgerCost
          )
        );
      case 3:
        return new ConfigSettingEntryContractHistoricalDataV0(
          ConfigSettingContractHistoricalDataV0.fromXdrObject(
            wire.contractHistoricalData
          )
        );
      case 4:
        return new ConfigSettingEntryContractEventsV0(
          ConfigSettingContractEventsV0.fromXdrObject(wire.contractEvents)
        );
      case 5:
        return new ConfigSettingEntryContractBandwidthV0(
          ConfigSettingContractBandwidthV0.fromXdrObject(
            wire.contractBandwidth
          )
        );
      case 6:
        return new ConfigSettingEntryContractCostParamsCpuInstructions(
          wire.contractCostParamsCpuInsns.map(
            (w) => ContractCostParamEntry.fromXdrObject(w)
          )
        );
      case 7:
        return new ConfigSettingEntryContractCostParamsMemoryBytes(
          wire.contractCostParamsMemBytes.map(
            (w) => ContractCostParamEntry.fromXdrObject(w)
          )
        );
      case 8:
        return new ConfigSettingEntryContractDataKeySizeBytes(
          wire.contractDataKeySizeBytes
        );
      case 9:
        return new ConfigSettingEntryContractDataEntrySizeBytes(
          wire.contractDataEntrySizeBytes
        );
      case 10:
        return new ConfigSettingEntryStateArchival(
          StateArchivalSettings.fromXdrObject(wire.stateArchivalSettings)
        );
      case 11:
        return new ConfigSettingEntryContractExecutionLanes(
          ConfigSettingContractExecutionLanesV0.fromXdrObject(
            wire.contractExecutionLanes
          )
        );
      case 12:
        return new ConfigSettingEntryLiveSorobanStateSizeWindow(
          wire.liveSorobanStateSizeWindow
        );
      case 13:
        return new ConfigSettingEntryEvictionIterator(
          EvictionIterator.fromXdrObject(wire.evictionIterator)
        );
      case 14:
        return new ConfigSettingEntryContractParallelComputeV0(
          ConfigSettingContractParallelComputeV0.fromXdrObject(
            wire.contractParallelCompute
          )
        );
      case 15:
        return new ConfigSettingEntryContractLedgerCostExtV0(
          ConfigSettingContractLedgerCostExtV0.fromXdrObject(
            wire.contractLedgerCostExt
          )
        );
      case 16:
        return new ConfigSettingEntryScpTiming(
          ConfigSettingScpTiming.fromXdrObject(wire.contractScpTiming)
        );
      case 17:
        return new ConfigSettingEntryFrozenLedgerKeys(
          FrozenLedgerKeys.fromXdrObject(wire.frozenLedgerKeys)
        );
      case 18:
        return new ConfigSettingEntryFrozenLedgerKeysDelta(
          FrozenLedgerKeysDelta.fromXdrObject(wire.frozenLedgerKeysDelta)
        );
      case 19:
        return new ConfigSettingEntryFreezeBypassTxs(
          FreezeBypassTxs.fromXdrObject(wire.freezeBypassTxs)
        );
      case 20:
        return new ConfigSettingEntryFreezeBypassTxsDelta(
          FreezeBypassTxsDelta.fromXdrObject(wire.freezeBypassTxsDelta)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `ConfigSettingEntry: unknown configSettingID ${wire.configSettingID}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ConfigSettingEntry variant.
   * Use this instead of `instanceof ConfigSettingEntry`: the exported `ConfigSettingEntry` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ConfigSettingEntry.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ConfigSettingEntryBase;
  }
}
class ConfigSettingEntryContractMaxSizeBytes extends ConfigSettingEntryBase {
  type = "configSettingContractMaxSizeBytes";
  contractMaxSizeBytes;
  constructor(contractMaxSizeBytes) {
    super();
    this.contractMaxSizeBytes = contractMaxSizeBytes;
  }
  get value() {
    return this.contractMaxSizeBytes;
  }
  toXdrObject() {
    return {
      configSettingID: 0,
      contractMaxSizeBytes: this.contractMaxSizeBytes
    };
  }
}
class ConfigSettingEntryContractComputeV0 extends ConfigSettingEntryBase {
  type = "configSettingContractComputeV0";
  contractCompute;
  constructor(contractCompute) {
    super();
    this.contractCompute = contractCompute;
  }
  get value() {
    return this.contractCompute;
  }
  toXdrObject() {
    return {
      configSettingID: 1,
      contractCompute: this.contractCompute.toXdrObject()
    };
  }
}
class ConfigSettingEntryContractLedgerCostV0 extends ConfigSettingEntryBase {
  type = "configSettingContractLedgerCostV0";
  contractLedgerCost;
  constructor(contractLedgerCost) {
    super();
    this.contractLedgerCost = contractLedgerCost;
  }
  get value() {
    return this.contractLedgerCost;
  }
  toXdrObject() {
    return {
      configSettingID: 2,
      contractLedgerCost: this.contractLedgerCost.toXdrObject()
    };
  }
}
class ConfigSettingEntryContractHistoricalDataV0 extends ConfigSettingEntryBase {
  type = "configSettingContractHistoricalDataV0";
  contractHistoricalData;
  constructor(contractHistoricalData) {
    super();
    this.contractHistoricalData = contractHistoricalData;
  }
  get value() {
    return this.contractHistoricalData;
  }
  toXdrObject() {
    return {
      configSettingID: 3,
      contractHistoricalData: this.contractHistoricalData.toXdrObject()
    };
  }
}
class ConfigSettingEntryContractEventsV0 extends ConfigSettingEntryBase {
  type = "configSettingContractEventsV0";
  contractEvents;
  constructor(contractEvents) {
    super();
    this.contractEvents = contractEvents;
  }
  get value() {
    return this.contractEvents;
  }
  toXdrObject() {
    return {
      configSettingID: 4,
      contractEvents: this.contractEvents.toXdrObject()
    };
  }
}
class ConfigSettingEntryContractBandwidthV0 extends ConfigSettingEntryBase {
  type = "configSettingContractBandwidthV0";
  contractBandwidth;
  constructor(contractBandwidth) {
    super();
    this.contractBandwidth = contractBandwidth;
  }
  get value() {
    return this.contractBandwidth;
  }
  toXdrObject() {
    return {
      configSettingID: 5,
      contractBandwidth: this.contractBandwidth.toXdrObject()
    };
  }
}
class ConfigSettingEntryContractCostParamsCpuInstructions extends ConfigSettingEntryBase {
  type = "configSettingContractCostParamsCpuInstructions";
  contractCostParamsCpuInsns;
  constructor(contractCostParamsCpuInsns) {
    super();
    this.contractCostParamsCpuInsns = contractCostParamsCpuInsns;
  }
  get value() {
    return this.contractCostParamsCpuInsns;
  }
  toXdrObject() {
    return {
      configSettingID: 6,
      contractCostParamsCpuInsns: this.contractCostParamsCpuInsns.map(
        (v) => v.toXdrObject()
      )
    };
  }
}
class ConfigSettingEntryContractCostParamsMemoryBytes extends ConfigSettingEntryBase {
  type = "configSettingContractCostParamsMemoryBytes";
  contractCostParamsMemBytes;
  constructor(contractCostParamsMemBytes) {
    super();
    this.contractCostParamsMemBytes = contractCostParamsMemBytes;
  }
  get value() {
    return this.contractCostParamsMemBytes;
  }
  toXdrObject() {
    return {
      configSettingID: 7,
      contractCostParamsMemBytes: this.contractCostParamsMemBytes.map(
        (v) => v.toXdrObject()
      )
    };
  }
}
class ConfigSettingEntryContractDataKeySizeBytes extends ConfigSettingEntryBase {
  type = "configSettingContractDataKeySizeBytes";
  contractDataKeySizeBytes;
  constructor(contractDataKeySizeBytes) {
    super();
    this.contractDataKeySizeBytes = contractDataKeySizeBytes;
  }
  get value() {
    return this.contractDataKeySizeBytes;
  }
  toXdrObject() {
    return {
      configSettingID: 8,
      contractDataKeySizeBytes: this.contractDataKeySizeBytes
    };
  }
}
class ConfigSettingEntryContractDataEntrySizeBytes extends ConfigSettingEntryBase {
  type = "configSettingContractDataEntrySizeBytes";
  contractDataEntrySizeBytes;
  constructor(contractDataEntrySizeBytes) {
    super();
    this.contractDataEntrySizeBytes = contractDataEntrySizeBytes;
  }
  get value() {
    return this.contractDataEntrySizeBytes;
  }
  toXdrObject() {
    return {
      configSettingID: 9,
      contractDataEntrySizeBytes: this.contractDataEntrySizeBytes
    };
  }
}
class ConfigSettingEntryStateArchival extends ConfigSettingEntryBase {
  type = "configSettingStateArchival";
  stateArchivalSettings;
  constructor(stateArchivalSettings) {
    super();
    this.stateArchivalSettings = stateArchivalSettings;
  }
  get value() {
    return this.stateArchivalSettings;
  }
  toXdrObject() {
    return {
      configSettingID: 10,
      stateArchivalSettings: this.stateArchivalSettings.toXdrObject()
    };
  }
}
class ConfigSettingEntryContractExecutionLanes extends ConfigSettingEntryBase {
  type = "configSettingContractExecutionLanes";
  contractExecutionLanes;
  constructor(contractExecutionLanes) {
    super();
    this.contractExecutionLanes = contractExecutionLanes;
  }
  get value() {
    return this.contractExecutionLanes;
  }
  toXdrObject() {
    return {
      configSettingID: 11,
      contractExecutionLanes: this.contractExecutionLanes.toXdrObject()
    };
  }
}
class ConfigSettingEntryLiveSorobanStateSizeWindow extends ConfigSettingEntryBase {
  type = "configSettingLiveSorobanStateSizeWindow";
  liveSorobanStateSizeWindow;
  constructor(liveSorobanStateSizeWindow) {
    super();
    this.liveSorobanStateSizeWindow = liveSorobanStateSizeWindow;
  }
  get value() {
    return this.liveSorobanStateSizeWindow;
  }
  toXdrObject() {
    return {
      configSettingID: 12,
      liveSorobanStateSizeWindow: this.liveSorobanStateSizeWindow
    };
  }
}
class ConfigSettingEntryEvictionIterator extends ConfigSettingEntryBase {
  type = "configSettingEvictionIterator";
  evictionIterator;
  constructor(evictionIterator) {
    super();
    this.evictionIterator = evictionIterator;
  }
  get value() {
    return this.evictionIterator;
  }
  toXdrObject() {
    return {
      configSettingID: 13,
      evictionIterator: this.evictionIterator.toXdrObject()
    };
  }
}
class ConfigSettingEntryContractParallelComputeV0 extends ConfigSettingEntryBase {
  type = "configSettingContractParallelComputeV0";
  contractParallelCompute;
  constructor(contractParallelCompute) {
    super();
    this.contractParallelCompute = contractParallelCompute;
  }
  get value() {
    return this.contractParallelCompute;
  }
  toXdrObject() {
    return {
      configSettingID: 14,
      contractParallelCompute: this.contractParallelCompute.toXdrObject()
    };
  }
}
class ConfigSettingEntryContractLedgerCostExtV0 extends ConfigSettingEntryBase {
  type = "configSettingContractLedgerCostExtV0";
  contractLedgerCostExt;
  constructor(contractLedgerCostExt) {
    super();
    this.contractLedgerCostExt = contractLedgerCostExt;
  }
  get value() {
    return this.contractLedgerCostExt;
  }
  toXdrObject() {
    return {
      configSettingID: 15,
      contractLedgerCostExt: this.contractLedgerCostExt.toXdrObject()
    };
  }
}
class ConfigSettingEntryScpTiming extends ConfigSettingEntryBase {
  type = "configSettingScpTiming";
  contractScpTiming;
  constructor(contractScpTiming) {
    super();
    this.contractScpTiming = contractScpTiming;
  }
  get value() {
    return this.contractScpTiming;
  }
  toXdrObject() {
    return {
      configSettingID: 16,
      contractScpTiming: this.contractScpTiming.toXdrObject()
    };
  }
}
class ConfigSettingEntryFrozenLedgerKeys extends ConfigSettingEntryBase {
  type = "configSettingFrozenLedgerKeys";
  frozenLedgerKeys;
  constructor(frozenLedgerKeys) {
    super();
    this.frozenLedgerKeys = frozenLedgerKeys;
  }
  get value() {
    return this.frozenLedgerKeys;
  }
  toXdrObject() {
    return {
      configSettingID: 17,
      frozenLedgerKeys: this.frozenLedgerKeys.toXdrObject()
    };
  }
}
class ConfigSettingEntryFrozenLedgerKeysDelta extends ConfigSettingEntryBase {
  type = "configSettingFrozenLedgerKeysDelta";
  frozenLedgerKeysDelta;
  constructor(frozenLedgerKeysDelta) {
    super();
    this.frozenLedgerKeysDelta = frozenLedgerKeysDelta;
  }
  get value() {
    return this.frozenLedgerKeysDelta;
  }
  toXdrObject() {
    return {
      configSettingID: 18,
      frozenLedgerKeysDelta: this.frozenLedgerKeysDelta.toXdrObject()
    };
  }
}
class ConfigSettingEntryFreezeBypassTxs extends ConfigSettingEntryBase {
  type = "configSettingFreezeBypassTxs";
  freezeBypassTxs;
  constructor(freezeBypassTxs) {
    super();
    this.freezeBypassTxs = freezeBypassTxs;
  }
  get value() {
    return this.freezeBypassTxs;
  }
  toXdrObject() {
    return {
      configSettingID: 19,
      freezeBypassTxs: this.freezeBypassTxs.toXdrObject()
    };
  }
}
class ConfigSettingEntryFreezeBypassTxsDelta extends ConfigSettingEntryBase {
  type = "configSettingFreezeBypassTxsDelta";
  freezeBypassTxsDelta;
  constructor(freezeBypassTxsDelta) {
    super();
    this.freezeBypassTxsDelta = freezeBypassTxsDelta;
  }
  get value() {
    return this.freezeBypassTxsDelta;
  }
  toXdrObject() {
    return {
      configSettingID: 20,
      freezeBypassTxsDelta: this.freezeBypassTxsDelta.toXdrObject()
    };
  }
}
const ConfigSettingEntry = ConfigSettingEntryBase;


//# sourceMappingURL=config-setting-entry.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ttl-entry.js




class TtlEntry extends xdr_value/* XdrValue */.SD {
  keyHash;
  liveUntilLedgerSeq;
  static schema = (0,js_xdr/* struct */.w3)("TtlEntry", {
    keyHash: hash/* Hash */.V.schema,
    liveUntilLedgerSeq: (0,js_xdr/* uint32 */.S8)()
  });
  constructor(input) {
    super();
    this.keyHash = input.keyHash instanceof hash/* Hash */.V ? input.keyHash : new hash/* Hash */.V(input.keyHash);
    this.liveUntilLedgerSeq = input.liveUntilLedgerSeq;
  }
  toXdrObject() {
    return {
      keyHash: this.keyHash.toXdrObject(),
      liveUntilLedgerSeq: this.liveUntilLedgerSeq
    };
  }
  static fromXdrObject(wire) {
    return new TtlEntry({
      keyHash: hash/* Hash */.V.fromXdrObject(wire.keyHash),
      liveUntilLedgerSeq: wire.liveUntilLedgerSeq
    });
  }
}


//# sourceMappingURL=ttl-entry.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-entry-data.js














class LedgerEntryDataBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === LedgerEntryDataBase) {
      throw new TypeError(
        "new xdr.LedgerEntryData(...) is not supported: XDR unions are built from per-variant factories. Call xdr.LedgerEntryData.account(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "LedgerEntryData",
    {
      switchOn: ledger_entry_type/* LedgerEntryType */.K.schema,
      cases: [
        (0,js_xdr/* case */.DH)("account", 0, (0,js_xdr/* field */.ZZ)("account", AccountEntry.schema)),
        (0,js_xdr/* case */.DH)("trustline", 1, (0,js_xdr/* field */.ZZ)("trustLine", TrustLineEntry.schema)),
        (0,js_xdr/* case */.DH)("offer", 2, (0,js_xdr/* field */.ZZ)("offer", offer_entry/* OfferEntry */.r.schema)),
        (0,js_xdr/* case */.DH)("data", 3, (0,js_xdr/* field */.ZZ)("data", DataEntry.schema)),
        (0,js_xdr/* case */.DH)(
          "claimableBalance",
          4,
          (0,js_xdr/* field */.ZZ)("claimableBalance", ClaimableBalanceEntry.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "liquidityPool",
          5,
          (0,js_xdr/* field */.ZZ)("liquidityPool", LiquidityPoolEntry.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "contractData",
          6,
          (0,js_xdr/* field */.ZZ)("contractData", ContractDataEntry.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "contractCode",
          7,
          (0,js_xdr/* field */.ZZ)("contractCode", ContractCodeEntry.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "configSetting",
          8,
          (0,js_xdr/* field */.ZZ)("configSetting", ConfigSettingEntry.schema)
        ),
        (0,js_xdr/* case */.DH)("ttl", 9, (0,js_xdr/* field */.ZZ)("ttl", TtlEntry.schema))
      ]
    }
  );
  static account(account) {
    return new LedgerEntryDataAccount(account);
  }
  static trustline(trustLine) {
    return new LedgerEntryDataTrustline(trustLine);
  }
  static offer(offer) {
    return new LedgerEntryDataOffer(offer);
  }
  static data(data) {
    return new LedgerEntryDataData(data);
  }
  static claimableBalance(claimableBalance) {
    return new LedgerEntryDataClaimableBalance(claimableBalance);
  }
  static liquidityPool(liquidityPool) {
    return new LedgerEntryDataLiquidityPool(liquidityPool);
  }
  static contractData(contractData) {
    return new LedgerEntryDataContractData(contractData);
  }
  static contractCode(contractCode) {
    return new LedgerEntryDataContractCode(contractCode);
  }
  static configSetting(configSetting) {
    return new LedgerEntryDataConfigSetting(configSetting);
  }
  static ttl(ttl) {
    return new LedgerEntryDataTtl(ttl);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new LedgerEntryDataAccount(
          AccountEntry.fromXdrObject(wire.account)
        );
      case 1:
        return new LedgerEntryDataTrustline(
          TrustLineEntry.fromXdrObject(wire.trustLine)
        );
      case 2:
        return new LedgerEntryDataOffer(offer_entry/* OfferEntry */.r.fromXdrObject(wire.offer));
      case 3:
        return new LedgerEntryDataData(DataEntry.fromXdrObject(wire.data));
      case 4:
        return new LedgerEntryDataClaimableBalance(
          ClaimableBalanceEntry.fromXdrObject(wire.claimableBalance)
        );
      case 5:
        return new LedgerEntryDataLiquidityPool(
          LiquidityPoolEntry.fromXdrObject(wire.liquidityPool)
        );
      case 6:
        return new LedgerEntryDataContractData(
          ContractDataEntry.fromXdrObject(wire.contractData)
        );
      case 7:
        return new LedgerEntryDataContractCode(
          ContractCodeEntry.fromXdrObject(wire.contractCode)
        );
      case 8:
        return new LedgerEntryDataConfigSetting(
          ConfigSettingEntry.fromXdrObject(wire.configSetting)
        );
      case 9:
        return new LedgerEntryDataTtl(TtlEntry.fromXdrObject(wire.ttl));
    }
    throw new js_xdr/* XdrError */.zj(
      `LedgerEntryData: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete LedgerEntryData variant.
   * Use this instead of `instanceof LedgerEntryData`: the exported `LedgerEntryData` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `LedgerEntryData.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof LedgerEntryDataBase;
  }
}
class LedgerEntryDataAccount extends LedgerEntryDataBase {
  type = "account";
  account;
  constructor(account) {
    super();
    this.account = account;
  }
  get value() {
    return this.account;
  }
  toXdrObject() {
    return { type: 0, account: this.account.toXdrObject() };
  }
}
class LedgerEntryDataTrustline extends LedgerEntryDataBase {
  type = "trustline";
  trustLine;
  constructor(trustLine) {
    super();
    this.trustLine = trustLine;
  }
  get value() {
    return this.trustLine;
  }
  toXdrObject() {
    return { type: 1, trustLine: this.trustLine.toXdrObject() };
  }
}
class LedgerEntryDataOffer extends LedgerEntryDataBase {
  type = "offer";
  offer;
  constructor(offer) {
    super();
    this.offer = offer;
  }
  get value() {
    return this.offer;
  }
  toXdrObject() {
    return { type: 2, offer: this.offer.toXdrObject() };
  }
}
class LedgerEntryDataData extends LedgerEntryDataBase {
  type = "data";
  data;
  constructor(data) {
    super();
    this.data = data;
  }
  get value() {
    return this.data;
  }
  toXdrObject() {
    return { type: 3, data: this.data.toXdrObject() };
  }
}
class LedgerEntryDataClaimableBalance extends LedgerEntryDataBase {
  type = "claimableBalance";
  claimableBalance;
  constructor(claimableBalance) {
    super();
    this.claimableBalance = claimableBalance;
  }
  get value() {
    return this.claimableBalance;
  }
  toXdrObject() {
    return { type: 4, claimableBalance: this.claimableBalance.toXdrObject() };
  }
}
class LedgerEntryDataLiquidityPool extends LedgerEntryDataBase {
  type = "liquidityPool";
  liquidityPool;
  constructor(liquidityPool) {
    super();
    this.liquidityPool = liquidityPool;
  }
  get value() {
    return this.liquidityPool;
  }
  toXdrObject() {
    return { type: 5, liquidityPool: this.liquidityPool.toXdrObject() };
  }
}
class LedgerEntryDataContractData extends LedgerEntryDataBase {
  type = "contractData";
  contractData;
  constructor(contractData) {
    super();
    this.contractData = contractData;
  }
  get value() {
    return this.contractData;
  }
  toXdrObject() {
    return { type: 6, contractData: this.contractData.toXdrObject() };
  }
}
class LedgerEntryDataContractCode extends LedgerEntryDataBase {
  type = "contractCode";
  contractCode;
  constructor(contractCode) {
    super();
    this.contractCode = contractCode;
  }
  get value() {
    return this.contractCode;
  }
  toXdrObject() {
    return { type: 7, contractCode: this.contractCode.toXdrObject() };
  }
}
class LedgerEntryDataConfigSetting extends LedgerEntryDataBase {
  type = "configSetting";
  configSetting;
  constructor(configSetting) {
    super();
    this.configSetting = configSetting;
  }
  get value() {
    return this.configSetting;
  }
  toXdrObject() {
    return { type: 8, configSetting: this.configSetting.toXdrObject() };
  }
}
class LedgerEntryDataTtl extends LedgerEntryDataBase {
  type = "ttl";
  ttl;
  constructor(ttl) {
    super();
    this.ttl = ttl;
  }
  get value() {
    return this.ttl;
  }
  toXdrObject() {
    return { type: 9, ttl: this.ttl.toXdrObject() };
  }
}
const LedgerEntryData = LedgerEntryDataBase;


//# sourceMappingURL=ledger-entry-data.js.map


/***/ }),

/***/ 4485:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ LedgerEntryType)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(882);



class LedgerEntryType extends _values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .EnumValue */ .RS {
  static account = new LedgerEntryType("account", 0);
  static trustline = new LedgerEntryType("trustline", 1);
  static offer = new LedgerEntryType("offer", 2);
  static data = new LedgerEntryType("data", 3);
  static claimableBalance = new LedgerEntryType("claimableBalance", 4);
  static liquidityPool = new LedgerEntryType("liquidityPool", 5);
  static contractData = new LedgerEntryType("contractData", 6);
  static contractCode = new LedgerEntryType("contractCode", 7);
  static configSetting = new LedgerEntryType("configSetting", 8);
  static ttl = new LedgerEntryType("ttl", 9);
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .enumType */ .QT)("LedgerEntryType", {
    account: 0,
    trustline: 1,
    offer: 2,
    data: 3,
    claimableBalance: 4,
    liquidityPool: 5,
    contractData: 6,
    contractCode: 7,
    configSetting: 8,
    ttl: 9
  });
  static fromValue(value) {
    return (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .enumFromValue */ .t4)(
      "LedgerEntryType",
      LedgerEntryType.schema,
      LedgerEntryType,
      value
    );
  }
  static fromName(name) {
    return (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .enumFromName */ .$2)("LedgerEntryType", LedgerEntryType, name);
  }
  static fromXdrObject(wire) {
    return LedgerEntryType.fromValue(wire);
  }
}


//# sourceMappingURL=ledger-entry-type.js.map


/***/ }),

/***/ 8393:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ LedgerEntry)
});

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-entry-data.js + 48 modules
var ledger_entry_data = __webpack_require__(9998);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/public-key.js + 1 modules
var public_key = __webpack_require__(2959);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-entry-extension-v1-ext.js



class LedgerEntryExtensionV1ExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === LedgerEntryExtensionV1ExtBase) {
      throw new TypeError(
        "new xdr.LedgerEntryExtensionV1Ext(...) is not supported: XDR unions are built from per-variant factories. Call xdr.LedgerEntryExtensionV1Ext.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "LedgerEntryExtensionV1Ext",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [(0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)())],
      switchKey: "v"
    }
  );
  static v0() {
    return new LedgerEntryExtensionV1ExtV0();
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new LedgerEntryExtensionV1ExtV0();
    }
    throw new js_xdr/* XdrError */.zj(
      `LedgerEntryExtensionV1Ext: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete LedgerEntryExtensionV1Ext variant.
   * Use this instead of `instanceof LedgerEntryExtensionV1Ext`: the exported `LedgerEntryExtensionV1Ext` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `LedgerEntryExtensionV1Ext.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof LedgerEntryExtensionV1ExtBase;
  }
}
class LedgerEntryExtensionV1ExtV0 extends LedgerEntryExtensionV1ExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
const LedgerEntryExtensionV1Ext = LedgerEntryExtensionV1ExtBase;


//# sourceMappingURL=ledger-entry-extension-v1-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-entry-extension-v1.js





class LedgerEntryExtensionV1 extends xdr_value/* XdrValue */.SD {
  sponsoringId;
  ext;
  static schema = (0,js_xdr/* struct */.w3)(
    "LedgerEntryExtensionV1",
    {
      sponsoringId: (0,js_xdr/* option */.uK)(public_key/* PublicKey */.J.schema),
      ext: LedgerEntryExtensionV1Ext.schema
    }
  );
  constructor(input) {
    super();
    this.sponsoringId = input.sponsoringId;
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      sponsoringId: this.sponsoringId === null ? null : this.sponsoringId.toXdrObject(),
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new LedgerEntryExtensionV1({
      sponsoringId: wire.sponsoringId === null ? null : public_key/* PublicKey */.J.fromXdrObject(wire.sponsoringId),
      ext: LedgerEntryExtensionV1Ext.fromXdrObject(wire.ext)
    });
  }
}


//# sourceMappingURL=ledger-entry-extension-v1.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-entry-ext.js




class LedgerEntryExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === LedgerEntryExtBase) {
      throw new TypeError(
        "new xdr.LedgerEntryExt(...) is not supported: XDR unions are built from per-variant factories. Call xdr.LedgerEntryExt.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "LedgerEntryExt",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [
        (0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("v1", 1, (0,js_xdr/* field */.ZZ)("v1", LedgerEntryExtensionV1.schema))
      ],
      switchKey: "v"
    }
  );
  static v0() {
    return new LedgerEntryExtV0();
  }
  static v1(v1) {
    return new LedgerEntryExtV1(v1);
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new LedgerEntryExtV0();
      case 1:
        return new LedgerEntryExtV1(
          LedgerEntryExtensionV1.fromXdrObject(wire.v1)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `LedgerEntryExt: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete LedgerEntryExt variant.
   * Use this instead of `instanceof LedgerEntryExt`: the exported `LedgerEntryExt` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `LedgerEntryExt.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof LedgerEntryExtBase;
  }
}
class LedgerEntryExtV0 extends LedgerEntryExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
class LedgerEntryExtV1 extends LedgerEntryExtBase {
  type = "v1";
  v1;
  constructor(v1) {
    super();
    this.v1 = v1;
  }
  get value() {
    return this.v1;
  }
  toXdrObject() {
    return { v: 1, v1: this.v1.toXdrObject() };
  }
}
const LedgerEntryExt = LedgerEntryExtBase;


//# sourceMappingURL=ledger-entry-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-entry.js





class LedgerEntry extends xdr_value/* XdrValue */.SD {
  lastModifiedLedgerSeq;
  data;
  ext;
  static schema = (0,js_xdr/* struct */.w3)("LedgerEntry", {
    lastModifiedLedgerSeq: (0,js_xdr/* uint32 */.S8)(),
    data: ledger_entry_data/* LedgerEntryData */.sX.schema,
    ext: LedgerEntryExt.schema
  });
  constructor(input) {
    super();
    this.lastModifiedLedgerSeq = input.lastModifiedLedgerSeq;
    this.data = input.data;
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      lastModifiedLedgerSeq: this.lastModifiedLedgerSeq,
      data: this.data.toXdrObject(),
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new LedgerEntry({
      lastModifiedLedgerSeq: wire.lastModifiedLedgerSeq,
      data: ledger_entry_data/* LedgerEntryData */.sX.fromXdrObject(wire.data),
      ext: LedgerEntryExt.fromXdrObject(wire.ext)
    });
  }
}


//# sourceMappingURL=ledger-entry.js.map


/***/ }),

/***/ 9663:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DU: () => (/* binding */ LedgerKey)
});

// UNUSED EXPORTS: LedgerKeyAccountArm, LedgerKeyClaimableBalanceArm, LedgerKeyConfigSettingArm, LedgerKeyContractCodeArm, LedgerKeyContractDataArm, LedgerKeyDataArm, LedgerKeyLiquidityPoolArm, LedgerKeyOfferArm, LedgerKeyTrustline, LedgerKeyTtlArm

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-entry-type.js
var ledger_entry_type = __webpack_require__(4485);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/public-key.js + 1 modules
var public_key = __webpack_require__(2959);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key-account.js




class LedgerKeyAccount extends xdr_value/* XdrValue */.SD {
  accountId;
  static schema = (0,js_xdr/* struct */.w3)(
    "LedgerKeyAccount",
    {
      accountId: public_key/* PublicKey */.J.schema
    }
  );
  constructor(input) {
    super();
    this.accountId = input.accountId;
  }
  toXdrObject() {
    return {
      accountId: this.accountId.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new LedgerKeyAccount({
      accountId: public_key/* PublicKey */.J.fromXdrObject(wire.accountId)
    });
  }
}


//# sourceMappingURL=ledger-key-account.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/trust-line-asset.js
var trust_line_asset = __webpack_require__(7846);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key-trust-line.js





class LedgerKeyTrustLine extends xdr_value/* XdrValue */.SD {
  accountId;
  asset;
  static schema = (0,js_xdr/* struct */.w3)(
    "LedgerKeyTrustLine",
    {
      accountId: public_key/* PublicKey */.J.schema,
      asset: trust_line_asset/* TrustLineAsset */.Ht.schema
    }
  );
  constructor(input) {
    super();
    this.accountId = input.accountId;
    this.asset = input.asset;
  }
  toXdrObject() {
    return {
      accountId: this.accountId.toXdrObject(),
      asset: this.asset.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new LedgerKeyTrustLine({
      accountId: public_key/* PublicKey */.J.fromXdrObject(wire.accountId),
      asset: trust_line_asset/* TrustLineAsset */.Ht.fromXdrObject(wire.asset)
    });
  }
}


//# sourceMappingURL=ledger-key-trust-line.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key-offer.js




class LedgerKeyOffer extends xdr_value/* XdrValue */.SD {
  sellerId;
  offerId;
  static schema = (0,js_xdr/* struct */.w3)(
    "LedgerKeyOffer",
    {
      sellerId: public_key/* PublicKey */.J.schema,
      offerId: (0,js_xdr/* int64 */.Gk)()
    }
  );
  constructor(input) {
    super();
    this.sellerId = input.sellerId;
    this.offerId = input.offerId;
  }
  toXdrObject() {
    return {
      sellerId: this.sellerId.toXdrObject(),
      offerId: this.offerId
    };
  }
  static fromXdrObject(wire) {
    return new LedgerKeyOffer({
      sellerId: public_key/* PublicKey */.J.fromXdrObject(wire.sellerId),
      offerId: wire.offerId
    });
  }
}


//# sourceMappingURL=ledger-key-offer.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-string.js
var xdr_string = __webpack_require__(4503);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key-data.js





class LedgerKeyData extends xdr_value/* XdrValue */.SD {
  accountId;
  dataName;
  static schema = (0,js_xdr/* struct */.w3)("LedgerKeyData", {
    accountId: public_key/* PublicKey */.J.schema,
    dataName: (0,xdr_string/* xdrString */.G)(64)
  });
  constructor(input) {
    super();
    this.accountId = input.accountId;
    this.dataName = input.dataName instanceof xdr_string/* XdrString */.u ? input.dataName : new xdr_string/* XdrString */.u(input.dataName);
  }
  toXdrObject() {
    return {
      accountId: this.accountId.toXdrObject(),
      dataName: this.dataName
    };
  }
  static fromXdrObject(wire) {
    return new LedgerKeyData({
      accountId: public_key/* PublicKey */.J.fromXdrObject(wire.accountId),
      dataName: wire.dataName
    });
  }
}


//# sourceMappingURL=ledger-key-data.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimable-balance-id.js + 1 modules
var claimable_balance_id = __webpack_require__(7817);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key-claimable-balance.js




class LedgerKeyClaimableBalance extends xdr_value/* XdrValue */.SD {
  balanceId;
  static schema = (0,js_xdr/* struct */.w3)(
    "LedgerKeyClaimableBalance",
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
    return new LedgerKeyClaimableBalance({
      balanceId: claimable_balance_id/* ClaimableBalanceId */._.fromXdrObject(wire.balanceId)
    });
  }
}


//# sourceMappingURL=ledger-key-claimable-balance.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/pool-id.js
var pool_id = __webpack_require__(6634);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key-liquidity-pool.js




class LedgerKeyLiquidityPool extends xdr_value/* XdrValue */.SD {
  liquidityPoolId;
  static schema = (0,js_xdr/* struct */.w3)(
    "LedgerKeyLiquidityPool",
    {
      liquidityPoolId: pool_id/* PoolId */.e.schema
    }
  );
  constructor(input) {
    super();
    this.liquidityPoolId = input.liquidityPoolId;
  }
  toXdrObject() {
    return {
      liquidityPoolId: this.liquidityPoolId.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new LedgerKeyLiquidityPool({
      liquidityPoolId: pool_id/* PoolId */.e.fromXdrObject(wire.liquidityPoolId)
    });
  }
}


//# sourceMappingURL=ledger-key-liquidity-pool.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-address.js + 2 modules
var sc_address = __webpack_require__(6231);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-val.js + 10 modules
var sc_val = __webpack_require__(1143);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-data-durability.js
var contract_data_durability = __webpack_require__(3079);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key-contract-data.js






class LedgerKeyContractData extends xdr_value/* XdrValue */.SD {
  contract;
  key;
  durability;
  static schema = (0,js_xdr/* struct */.w3)(
    "LedgerKeyContractData",
    {
      contract: sc_address/* ScAddress */.lu.schema,
      key: sc_val/* ScVal */.wq.schema,
      durability: contract_data_durability/* ContractDataDurability */.A.schema
    }
  );
  constructor(input) {
    super();
    this.contract = input.contract;
    this.key = input.key;
    this.durability = input.durability;
  }
  toXdrObject() {
    return {
      contract: this.contract.toXdrObject(),
      key: this.key.toXdrObject(),
      durability: this.durability.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new LedgerKeyContractData({
      contract: sc_address/* ScAddress */.lu.fromXdrObject(wire.contract),
      key: sc_val/* ScVal */.wq.fromXdrObject(wire.key),
      durability: contract_data_durability/* ContractDataDurability */.A.fromXdrObject(wire.durability)
    });
  }
}


//# sourceMappingURL=ledger-key-contract-data.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/hash.js
var hash = __webpack_require__(4448);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key-contract-code.js




class LedgerKeyContractCode extends xdr_value/* XdrValue */.SD {
  hash;
  static schema = (0,js_xdr/* struct */.w3)(
    "LedgerKeyContractCode",
    {
      hash: hash/* Hash */.V.schema
    }
  );
  constructor(input) {
    super();
    this.hash = input.hash instanceof hash/* Hash */.V ? input.hash : new hash/* Hash */.V(input.hash);
  }
  toXdrObject() {
    return {
      hash: this.hash.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new LedgerKeyContractCode({
      hash: hash/* Hash */.V.fromXdrObject(wire.hash)
    });
  }
}


//# sourceMappingURL=ledger-key-contract-code.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/config-setting-id.js
var config_setting_id = __webpack_require__(4157);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key-config-setting.js




class LedgerKeyConfigSetting extends xdr_value/* XdrValue */.SD {
  configSettingId;
  static schema = (0,js_xdr/* struct */.w3)(
    "LedgerKeyConfigSetting",
    {
      configSettingId: config_setting_id/* ConfigSettingId */.m.schema
    }
  );
  constructor(input) {
    super();
    this.configSettingId = input.configSettingId;
  }
  toXdrObject() {
    return {
      configSettingId: this.configSettingId.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new LedgerKeyConfigSetting({
      configSettingId: config_setting_id/* ConfigSettingId */.m.fromXdrObject(wire.configSettingId)
    });
  }
}


//# sourceMappingURL=ledger-key-config-setting.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key-ttl.js




class LedgerKeyTtl extends xdr_value/* XdrValue */.SD {
  keyHash;
  static schema = (0,js_xdr/* struct */.w3)("LedgerKeyTtl", {
    keyHash: hash/* Hash */.V.schema
  });
  constructor(input) {
    super();
    this.keyHash = input.keyHash instanceof hash/* Hash */.V ? input.keyHash : new hash/* Hash */.V(input.keyHash);
  }
  toXdrObject() {
    return {
      keyHash: this.keyHash.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new LedgerKeyTtl({
      keyHash: hash/* Hash */.V.fromXdrObject(wire.keyHash)
    });
  }
}


//# sourceMappingURL=ledger-key-ttl.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key.js














class LedgerKeyBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === LedgerKeyBase) {
      throw new TypeError(
        "new xdr.LedgerKey(...) is not supported: XDR unions are built from per-variant factories. Call xdr.LedgerKey.account(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("LedgerKey", {
    switchOn: ledger_entry_type/* LedgerEntryType */.K.schema,
    cases: [
      (0,js_xdr/* case */.DH)("account", 0, (0,js_xdr/* field */.ZZ)("account", LedgerKeyAccount.schema)),
      (0,js_xdr/* case */.DH)("trustline", 1, (0,js_xdr/* field */.ZZ)("trustLine", LedgerKeyTrustLine.schema)),
      (0,js_xdr/* case */.DH)("offer", 2, (0,js_xdr/* field */.ZZ)("offer", LedgerKeyOffer.schema)),
      (0,js_xdr/* case */.DH)("data", 3, (0,js_xdr/* field */.ZZ)("data", LedgerKeyData.schema)),
      (0,js_xdr/* case */.DH)(
        "claimableBalance",
        4,
        (0,js_xdr/* field */.ZZ)("claimableBalance", LedgerKeyClaimableBalance.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "liquidityPool",
        5,
        (0,js_xdr/* field */.ZZ)("liquidityPool", LedgerKeyLiquidityPool.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "contractData",
        6,
        (0,js_xdr/* field */.ZZ)("contractData", LedgerKeyContractData.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "contractCode",
        7,
        (0,js_xdr/* field */.ZZ)("contractCode", LedgerKeyContractCode.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "configSetting",
        8,
        (0,js_xdr/* field */.ZZ)("configSetting", LedgerKeyConfigSetting.schema)
      ),
      (0,js_xdr/* case */.DH)("ttl", 9, (0,js_xdr/* field */.ZZ)("ttl", LedgerKeyTtl.schema))
    ]
  });
  static account(account) {
    return new LedgerKeyAccountArm(account);
  }
  static trustline(trustLine) {
    return new LedgerKeyTrustline(trustLine);
  }
  static offer(offer) {
    return new LedgerKeyOfferArm(offer);
  }
  static data(data) {
    return new LedgerKeyDataArm(data);
  }
  static claimableBalance(claimableBalance) {
    return new LedgerKeyClaimableBalanceArm(claimableBalance);
  }
  static liquidityPool(liquidityPool) {
    return new LedgerKeyLiquidityPoolArm(liquidityPool);
  }
  static contractData(contractData) {
    return new LedgerKeyContractDataArm(contractData);
  }
  static contractCode(contractCode) {
    return new LedgerKeyContractCodeArm(contractCode);
  }
  static configSetting(configSetting) {
    return new LedgerKeyConfigSettingArm(configSetting);
  }
  static ttl(ttl) {
    return new LedgerKeyTtlArm(ttl);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new LedgerKeyAccountArm(
          LedgerKeyAccount.fromXdrObject(wire.account)
        );
      case 1:
        return new LedgerKeyTrustline(
          LedgerKeyTrustLine.fromXdrObject(wire.trustLine)
        );
      case 2:
        return new LedgerKeyOfferArm(LedgerKeyOffer.fromXdrObject(wire.offer));
      case 3:
        return new LedgerKeyDataArm(LedgerKeyData.fromXdrObject(wire.data));
      case 4:
        return new LedgerKeyClaimableBalanceArm(
          LedgerKeyClaimableBalance.fromXdrObject(wire.claimableBalance)
        );
      case 5:
        return new LedgerKeyLiquidityPoolArm(
          LedgerKeyLiquidityPool.fromXdrObject(wire.liquidityPool)
        );
      case 6:
        return new LedgerKeyContractDataArm(
          LedgerKeyContractData.fromXdrObject(wire.contractData)
        );
      case 7:
        return new LedgerKeyContractCodeArm(
          LedgerKeyContractCode.fromXdrObject(wire.contractCode)
        );
      case 8:
        return new LedgerKeyConfigSettingArm(
          LedgerKeyConfigSetting.fromXdrObject(wire.configSetting)
        );
      case 9:
        return new LedgerKeyTtlArm(LedgerKeyTtl.fromXdrObject(wire.ttl));
    }
    throw new js_xdr/* XdrError */.zj(
      `LedgerKey: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete LedgerKey variant.
   * Use this instead of `instanceof LedgerKey`: the exported `LedgerKey` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `LedgerKey.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof LedgerKeyBase;
  }
}
class LedgerKeyAccountArm extends LedgerKeyBase {
  type = "account";
  account;
  constructor(account) {
    super();
    this.account = account;
  }
  get value() {
    return this.account;
  }
  toXdrObject() {
    return { type: 0, account: this.account.toXdrObject() };
  }
}
class LedgerKeyTrustline extends LedgerKeyBase {
  type = "trustline";
  trustLine;
  constructor(trustLine) {
    super();
    this.trustLine = trustLine;
  }
  get value() {
    return this.trustLine;
  }
  toXdrObject() {
    return { type: 1, trustLine: this.trustLine.toXdrObject() };
  }
}
class LedgerKeyOfferArm extends LedgerKeyBase {
  type = "offer";
  offer;
  constructor(offer) {
    super();
    this.offer = offer;
  }
  get value() {
    return this.offer;
  }
  toXdrObject() {
    return { type: 2, offer: this.offer.toXdrObject() };
  }
}
class LedgerKeyDataArm extends LedgerKeyBase {
  type = "data";
  data;
  constructor(data) {
    super();
    this.data = data;
  }
  get value() {
    return this.data;
  }
  toXdrObject() {
    return { type: 3, data: this.data.toXdrObject() };
  }
}
class LedgerKeyClaimableBalanceArm extends LedgerKeyBase {
  type = "claimableBalance";
  claimableBalance;
  constructor(claimableBalance) {
    super();
    this.claimableBalance = claimableBalance;
  }
  get value() {
    return this.claimableBalance;
  }
  toXdrObject() {
    return { type: 4, claimableBalance: this.claimableBalance.toXdrObject() };
  }
}
class LedgerKeyLiquidityPoolArm extends LedgerKeyBase {
  type = "liquidityPool";
  liquidityPool;
  constructor(liquidityPool) {
    super();
    this.liquidityPool = liquidityPool;
  }
  get value() {
    return this.liquidityPool;
  }
  toXdrObject() {
    return { type: 5, liquidityPool: this.liquidityPool.toXdrObject() };
  }
}
class LedgerKeyContractDataArm extends LedgerKeyBase {
  type = "contractData";
  contractData;
  constructor(contractData) {
    super();
    this.contractData = contractData;
  }
  get value() {
    return this.contractData;
  }
  toXdrObject() {
    return { type: 6, contractData: this.contractData.toXdrObject() };
  }
}
class LedgerKeyContractCodeArm extends LedgerKeyBase {
  type = "contractCode";
  contractCode;
  constructor(contractCode) {
    super();
    this.contractCode = contractCode;
  }
  get value() {
    return this.contractCode;
  }
  toXdrObject() {
    return { type: 7, contractCode: this.contractCode.toXdrObject() };
  }
}
class LedgerKeyConfigSettingArm extends LedgerKeyBase {
  type = "configSetting";
  configSetting;
  constructor(configSetting) {
    super();
    this.configSetting = configSetting;
  }
  get value() {
    return this.configSetting;
  }
  toXdrObject() {
    return { type: 8, configSetting: this.configSetting.toXdrObject() };
  }
}
class LedgerKeyTtlArm extends LedgerKeyBase {
  type = "ttl";
  ttl;
  constructor(ttl) {
    super();
    this.ttl = ttl;
  }
  get value() {
    return this.ttl;
  }
  toXdrObject() {
    return { type: 9, ttl: this.ttl.toXdrObject() };
  }
}
const LedgerKey = LedgerKeyBase;


//# sourceMappingURL=ledger-key.js.map


/***/ }),

/***/ 7949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ LiquidityPoolConstantProductParameters)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _asset_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4566);




class LiquidityPoolConstantProductParameters extends _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__/* .XdrValue */ .SD {
  assetA;
  assetB;
  fee;
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .struct */ .w3)("LiquidityPoolConstantProductParameters", {
    assetA: _asset_js__WEBPACK_IMPORTED_MODULE_2__/* .Asset */ .Vd.schema,
    assetB: _asset_js__WEBPACK_IMPORTED_MODULE_2__/* .Asset */ .Vd.schema,
    fee: (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .int32 */ .HA)()
  });
  constructor(input) {
    super();
    this.assetA = input.assetA;
    this.assetB = input.assetB;
    this.fee = input.fee;
  }
  toXdrObject() {
    return {
      assetA: this.assetA.toXdrObject(),
      assetB: this.assetB.toXdrObject(),
      fee: this.fee
    };
  }
  static fromXdrObject(wire) {
    return new LiquidityPoolConstantProductParameters({
      assetA: _asset_js__WEBPACK_IMPORTED_MODULE_2__/* .Asset */ .Vd.fromXdrObject(wire.assetA),
      assetB: _asset_js__WEBPACK_IMPORTED_MODULE_2__/* .Asset */ .Vd.fromXdrObject(wire.assetB),
      fee: wire.fee
    });
  }
}


//# sourceMappingURL=liquidity-pool-constant-product-parameters.js.map


/***/ }),

/***/ 5826:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ LiquidityPoolType)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(882);



class LiquidityPoolType extends _values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .EnumValue */ .RS {
  static liquidityPoolConstantProduct = new LiquidityPoolType(
    "liquidityPoolConstantProduct",
    0
  );
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .enumType */ .QT)("LiquidityPoolType", {
    liquidityPoolConstantProduct: 0
  });
  static fromValue(value) {
    return (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .enumFromValue */ .t4)(
      "LiquidityPoolType",
      LiquidityPoolType.schema,
      LiquidityPoolType,
      value
    );
  }
  static fromName(name) {
    return (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .enumFromName */ .$2)("LiquidityPoolType", LiquidityPoolType, name);
  }
  static fromXdrObject(wire) {
    return LiquidityPoolType.fromValue(wire);
  }
}


//# sourceMappingURL=liquidity-pool-type.js.map


/***/ }),

/***/ 9216:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ OfferEntry)
});

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/public-key.js + 1 modules
var public_key = __webpack_require__(2959);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/asset.js
var asset = __webpack_require__(4566);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/price.js
var price = __webpack_require__(3899);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/offer-entry-ext.js



class OfferEntryExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === OfferEntryExtBase) {
      throw new TypeError(
        "new xdr.OfferEntryExt(...) is not supported: XDR unions are built from per-variant factories. Call xdr.OfferEntryExt.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("OfferEntryExt", {
    switchOn: (0,js_xdr/* int32 */.HA)(),
    cases: [(0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)())],
    switchKey: "v"
  });
  static v0() {
    return new OfferEntryExtV0();
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new OfferEntryExtV0();
    }
    throw new js_xdr/* XdrError */.zj(
      `OfferEntryExt: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete OfferEntryExt variant.
   * Use this instead of `instanceof OfferEntryExt`: the exported `OfferEntryExt` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `OfferEntryExt.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof OfferEntryExtBase;
  }
}
class OfferEntryExtV0 extends OfferEntryExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
const OfferEntryExt = OfferEntryExtBase;


//# sourceMappingURL=offer-entry-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/offer-entry.js







class OfferEntry extends xdr_value/* XdrValue */.SD {
  sellerId;
  offerId;
  selling;
  buying;
  amount;
  price;
  flags;
  ext;
  static schema = (0,js_xdr/* struct */.w3)("OfferEntry", {
    sellerId: public_key/* PublicKey */.J.schema,
    offerId: (0,js_xdr/* int64 */.Gk)(),
    selling: asset/* Asset */.Vd.schema,
    buying: asset/* Asset */.Vd.schema,
    amount: (0,js_xdr/* int64 */.Gk)(),
    price: price/* Price */.g.schema,
    flags: (0,js_xdr/* uint32 */.S8)(),
    ext: OfferEntryExt.schema
  });
  constructor(input) {
    super();
    this.sellerId = input.sellerId;
    this.offerId = input.offerId;
    this.selling = input.selling;
    this.buying = input.buying;
    this.amount = input.amount;
    this.price = input.price;
    this.flags = input.flags;
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      sellerId: this.sellerId.toXdrObject(),
      offerId: this.offerId,
      selling: this.selling.toXdrObject(),
      buying: this.buying.toXdrObject(),
      amount: this.amount,
      price: this.price.toXdrObject(),
      flags: this.flags,
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new OfferEntry({
      sellerId: public_key/* PublicKey */.J.fromXdrObject(wire.sellerId),
      offerId: wire.offerId,
      selling: asset/* Asset */.Vd.fromXdrObject(wire.selling),
      buying: asset/* Asset */.Vd.fromXdrObject(wire.buying),
      amount: wire.amount,
      price: price/* Price */.g.fromXdrObject(wire.price),
      flags: wire.flags,
      ext: OfferEntryExt.fromXdrObject(wire.ext)
    });
  }
}


//# sourceMappingURL=offer-entry.js.map


/***/ }),

/***/ 3899:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ Price)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);



class Price extends _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__/* .XdrValue */ .SD {
  n;
  d;
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .struct */ .w3)("Price", {
    n: (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .int32 */ .HA)(),
    d: (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .int32 */ .HA)()
  });
  constructor(input) {
    super();
    this.n = input.n;
    this.d = input.d;
  }
  toXdrObject() {
    return {
      n: this.n,
      d: this.d
    };
  }
  static fromXdrObject(wire) {
    return new Price({
      n: wire.n,
      d: wire.d
    });
  }
}


//# sourceMappingURL=price.js.map


/***/ }),

/***/ 2618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k2: () => (/* binding */ SignerKey$1)
});

// UNUSED EXPORTS: SignerKeyEd25519, SignerKeyEd25519SignedPayloadArm, SignerKeyHashX, SignerKeyPreAuthTx

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/signer-key-type.js



class SignerKeyType extends enum_value/* EnumValue */.RS {
  static signerKeyTypeEd25519 = new SignerKeyType(
    "signerKeyTypeEd25519",
    0
  );
  static signerKeyTypePreAuthTx = new SignerKeyType(
    "signerKeyTypePreAuthTx",
    1
  );
  static signerKeyTypeHashX = new SignerKeyType(
    "signerKeyTypeHashX",
    2
  );
  static signerKeyTypeEd25519SignedPayload = new SignerKeyType(
    "signerKeyTypeEd25519SignedPayload",
    3
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("SignerKeyType", {
      signerKeyTypeEd25519: 0,
      signerKeyTypePreAuthTx: 1,
      signerKeyTypeHashX: 2,
      signerKeyTypeEd25519SignedPayload: 3
    }),
    "signerKeyType"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "SignerKeyType",
      SignerKeyType.schema,
      SignerKeyType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("SignerKeyType", SignerKeyType, name);
  }
  static fromXdrObject(wire) {
    return SignerKeyType.fromValue(wire);
  }
}


//# sourceMappingURL=signer-key-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/uint256-bytes.js
var uint256_bytes = __webpack_require__(1529);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/signer-key-ed25519-signed-payload.js




class SignerKeyEd25519SignedPayload extends xdr_value/* XdrValue */.SD {
  ed25519;
  payload;
  static schema = (0,js_xdr/* struct */.w3)(
    "SignerKeyEd25519SignedPayload",
    {
      ed25519: uint256_bytes/* Uint256Bytes */.l.schema,
      payload: (0,js_xdr/* varOpaque */.bj)(64)
    }
  );
  constructor(input) {
    super();
    this.ed25519 = input.ed25519 instanceof uint256_bytes/* Uint256Bytes */.l ? input.ed25519 : new uint256_bytes/* Uint256Bytes */.l(input.ed25519);
    this.payload = input.payload;
  }
  toXdrObject() {
    return {
      ed25519: this.ed25519.toXdrObject(),
      payload: this.payload
    };
  }
  static fromXdrObject(wire) {
    return new SignerKeyEd25519SignedPayload({
      ed25519: uint256_bytes/* Uint256Bytes */.l.fromXdrObject(wire.ed25519),
      payload: wire.payload
    });
  }
}


//# sourceMappingURL=signer-key-ed25519-signed-payload.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/signer-key.js






class SignerKeyBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === SignerKeyBase) {
      throw new TypeError(
        "new xdr.SignerKey(...) is not supported: XDR unions are built from per-variant factories. Call xdr.SignerKey.signerKeyTypeEd25519(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("SignerKey", {
    switchOn: SignerKeyType.schema,
    cases: [
      (0,js_xdr/* case */.DH)("signerKeyTypeEd25519", 0, (0,js_xdr/* field */.ZZ)("ed25519", uint256_bytes/* Uint256Bytes */.l.schema)),
      (0,js_xdr/* case */.DH)(
        "signerKeyTypePreAuthTx",
        1,
        (0,js_xdr/* field */.ZZ)("preAuthTx", uint256_bytes/* Uint256Bytes */.l.schema)
      ),
      (0,js_xdr/* case */.DH)("signerKeyTypeHashX", 2, (0,js_xdr/* field */.ZZ)("hashX", uint256_bytes/* Uint256Bytes */.l.schema)),
      (0,js_xdr/* case */.DH)(
        "signerKeyTypeEd25519SignedPayload",
        3,
        (0,js_xdr/* field */.ZZ)("ed25519SignedPayload", SignerKeyEd25519SignedPayload.schema)
      )
    ]
  });
  static signerKeyTypeEd25519(ed25519) {
    return new SignerKeyEd25519(ed25519);
  }
  static signerKeyTypePreAuthTx(preAuthTx) {
    return new SignerKeyPreAuthTx(preAuthTx);
  }
  static signerKeyTypeHashX(hashX) {
    return new SignerKeyHashX(hashX);
  }
  static signerKeyTypeEd25519SignedPayload(ed25519SignedPayload) {
    return new SignerKeyEd25519SignedPayloadArm(ed25519SignedPayload);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new SignerKeyEd25519(uint256_bytes/* Uint256Bytes */.l.fromXdrObject(wire.ed25519));
      case 1:
        return new SignerKeyPreAuthTx(
          uint256_bytes/* Uint256Bytes */.l.fromXdrObject(wire.preAuthTx)
        );
      case 2:
        return new SignerKeyHashX(uint256_bytes/* Uint256Bytes */.l.fromXdrObject(wire.hashX));
      case 3:
        return new SignerKeyEd25519SignedPayloadArm(
          SignerKeyEd25519SignedPayload.fromXdrObject(
            wire.ed25519SignedPayload
          )
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `SignerKey: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete SignerKey variant.
   * Use this instead of `instanceof SignerKey`: the exported `SignerKey` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `SignerKey.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof SignerKeyBase;
  }
}
class SignerKeyEd25519 extends SignerKeyBase {
  type = "signerKeyTypeEd25519";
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
class SignerKeyPreAuthTx extends SignerKeyBase {
  type = "signerKeyTypePreAuthTx";
  preAuthTx;
  constructor(preAuthTx) {
    super();
    this.preAuthTx = preAuthTx instanceof uint256_bytes/* Uint256Bytes */.l ? preAuthTx : new uint256_bytes/* Uint256Bytes */.l(preAuthTx);
  }
  get value() {
    return this.preAuthTx;
  }
  toXdrObject() {
    return { type: 1, preAuthTx: this.preAuthTx.toXdrObject() };
  }
}
class SignerKeyHashX extends SignerKeyBase {
  type = "signerKeyTypeHashX";
  hashX;
  constructor(hashX) {
    super();
    this.hashX = hashX instanceof uint256_bytes/* Uint256Bytes */.l ? hashX : new uint256_bytes/* Uint256Bytes */.l(hashX);
  }
  get value() {
    return this.hashX;
  }
  toXdrObject() {
    return { type: 2, hashX: this.hashX.toXdrObject() };
  }
}
class SignerKeyEd25519SignedPayloadArm extends SignerKeyBase {
  type = "signerKeyTypeEd25519SignedPayload";
  ed25519SignedPayload;
  constructor(ed25519SignedPayload) {
    super();
    this.ed25519SignedPayload = ed25519SignedPayload;
  }
  get value() {
    return this.ed25519SignedPayload;
  }
  toXdrObject() {
    return {
      type: 3,
      ed25519SignedPayload: this.ed25519SignedPayload.toXdrObject()
    };
  }
}
const SignerKey$1 = SignerKeyBase;


//# sourceMappingURL=signer-key.js.map


/***/ }),

/***/ 5314:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ Signer)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _signer_key_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2618);




class Signer extends _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__/* .XdrValue */ .SD {
  key;
  weight;
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .struct */ .w3)("Signer", {
    key: _signer_key_js__WEBPACK_IMPORTED_MODULE_2__/* .SignerKey */ .k2.schema,
    weight: (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .uint32 */ .S8)()
  });
  constructor(input) {
    super();
    this.key = input.key;
    this.weight = input.weight;
  }
  toXdrObject() {
    return {
      key: this.key.toXdrObject(),
      weight: this.weight
    };
  }
  static fromXdrObject(wire) {
    return new Signer({
      key: _signer_key_js__WEBPACK_IMPORTED_MODULE_2__/* .SignerKey */ .k2.fromXdrObject(wire.key),
      weight: wire.weight
    });
  }
}


//# sourceMappingURL=signer.js.map


/***/ }),

/***/ 2472:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ SorobanAuthorizedInvocation)
});

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-authorized-function-type.js



class SorobanAuthorizedFunctionType extends enum_value/* EnumValue */.RS {
  static sorobanAuthorizedFunctionTypeContractFn = new SorobanAuthorizedFunctionType(
    "sorobanAuthorizedFunctionTypeContractFn",
    0
  );
  static sorobanAuthorizedFunctionTypeCreateContractHostFn = new SorobanAuthorizedFunctionType(
    "sorobanAuthorizedFunctionTypeCreateContractHostFn",
    1
  );
  static sorobanAuthorizedFunctionTypeCreateContractV2HostFn = new SorobanAuthorizedFunctionType(
    "sorobanAuthorizedFunctionTypeCreateContractV2HostFn",
    2
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("SorobanAuthorizedFunctionType", {
      sorobanAuthorizedFunctionTypeContractFn: 0,
      sorobanAuthorizedFunctionTypeCreateContractHostFn: 1,
      sorobanAuthorizedFunctionTypeCreateContractV2HostFn: 2
    }),
    "sorobanAuthorizedFunctionType"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "SorobanAuthorizedFunctionType",
      SorobanAuthorizedFunctionType.schema,
      SorobanAuthorizedFunctionType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "SorobanAuthorizedFunctionType",
      SorobanAuthorizedFunctionType,
      name
    );
  }
  static fromXdrObject(wire) {
    return SorobanAuthorizedFunctionType.fromValue(wire);
  }
}


//# sourceMappingURL=soroban-authorized-function-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/invoke-contract-args.js
var invoke_contract_args = __webpack_require__(6893);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/create-contract-args.js
var create_contract_args = __webpack_require__(6869);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/create-contract-args-v2.js
var create_contract_args_v2 = __webpack_require__(6186);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-authorized-function.js







class SorobanAuthorizedFunctionBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === SorobanAuthorizedFunctionBase) {
      throw new TypeError(
        "new xdr.SorobanAuthorizedFunction(...) is not supported: XDR unions are built from per-variant factories. Call xdr.SorobanAuthorizedFunction.sorobanAuthorizedFunctionTypeContractFn(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "SorobanAuthorizedFunction",
    {
      switchOn: SorobanAuthorizedFunctionType.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "sorobanAuthorizedFunctionTypeContractFn",
          0,
          (0,js_xdr/* field */.ZZ)("contractFn", invoke_contract_args/* InvokeContractArgs */.M.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "sorobanAuthorizedFunctionTypeCreateContractHostFn",
          1,
          (0,js_xdr/* field */.ZZ)("createContractHostFn", create_contract_args/* CreateContractArgs */.W.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "sorobanAuthorizedFunctionTypeCreateContractV2HostFn",
          2,
          (0,js_xdr/* field */.ZZ)("createContractV2HostFn", create_contract_args_v2/* CreateContractArgsV2 */.m.schema)
        )
      ]
    }
  );
  static sorobanAuthorizedFunctionTypeContractFn(contractFn) {
    return new SorobanAuthorizedFunctionContractFn(contractFn);
  }
  static sorobanAuthorizedFunctionTypeCreateContractHostFn(createContractHostFn) {
    return new SorobanAuthorizedFunctionCreateContractHostFn(
      createContractHostFn
    );
  }
  static sorobanAuthorizedFunctionTypeCreateContractV2HostFn(createContractV2HostFn) {
    return new SorobanAuthorizedFunctionCreateContractV2HostFn(
      createContractV2HostFn
    );
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new SorobanAuthorizedFunctionContractFn(
          invoke_contract_args/* InvokeContractArgs */.M.fromXdrObject(wire.contractFn)
        );
      case 1:
        return new SorobanAuthorizedFunctionCreateContractHostFn(
          create_contract_args/* CreateContractArgs */.W.fromXdrObject(wire.createContractHostFn)
        );
      case 2:
        return new SorobanAuthorizedFunctionCreateContractV2HostFn(
          create_contract_args_v2/* CreateContractArgsV2 */.m.fromXdrObject(wire.createContractV2HostFn)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `SorobanAuthorizedFunction: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete SorobanAuthorizedFunction variant.
   * Use this instead of `instanceof SorobanAuthorizedFunction`: the exported `SorobanAuthorizedFunction` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `SorobanAuthorizedFunction.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof SorobanAuthorizedFunctionBase;
  }
}
class SorobanAuthorizedFunctionContractFn extends SorobanAuthorizedFunctionBase {
  type = "sorobanAuthorizedFunctionTypeContractFn";
  contractFn;
  constructor(contractFn) {
    super();
    this.contractFn = contractFn;
  }
  get value() {
    return this.contractFn;
  }
  toXdrObject() {
    return { type: 0, contractFn: this.contractFn.toXdrObject() };
  }
}
class SorobanAuthorizedFunctionCreateContractHostFn extends SorobanAuthorizedFunctionBase {
  type = "sorobanAuthorizedFunctionTypeCreateContractHostFn";
  createContractHostFn;
  constructor(createContractHostFn) {
    super();
    this.createContractHostFn = createContractHostFn;
  }
  get value() {
    return this.createContractHostFn;
  }
  toXdrObject() {
    return {
      type: 1,
      createContractHostFn: this.createContractHostFn.toXdrObject()
    };
  }
}
class SorobanAuthorizedFunctionCreateContractV2HostFn extends SorobanAuthorizedFunctionBase {
  type = "sorobanAuthorizedFunctionTypeCreateContractV2HostFn";
  createContractV2HostFn;
  constructor(createContractV2HostFn) {
    super();
    this.createContractV2HostFn = createContractV2HostFn;
  }
  get value() {
    return this.createContractV2HostFn;
  }
  toXdrObject() {
    return {
      type: 2,
      createContractV2HostFn: this.createContractV2HostFn.toXdrObject()
    };
  }
}
const SorobanAuthorizedFunction = SorobanAuthorizedFunctionBase;


//# sourceMappingURL=soroban-authorized-function.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-authorized-invocation.js




class SorobanAuthorizedInvocation extends xdr_value/* XdrValue */.SD {
  function;
  subInvocations;
  static schema = (0,js_xdr/* struct */.w3)(
    "SorobanAuthorizedInvocation",
    {
      function: SorobanAuthorizedFunction.schema,
      subInvocations: (0,js_xdr/* array */.YO)(
        (0,js_xdr/* lazy */.RZ)(() => SorobanAuthorizedInvocation.schema),
        js_xdr/* UNBOUNDED_MAX_LENGTH */.dp
      )
    }
  );
  constructor(input) {
    super();
    this.function = input.function;
    this.subInvocations = input.subInvocations;
  }
  toXdrObject() {
    return {
      function: this.function.toXdrObject(),
      subInvocations: this.subInvocations.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new SorobanAuthorizedInvocation({
      function: SorobanAuthorizedFunction.fromXdrObject(wire.function),
      subInvocations: wire.subInvocations.map(
        (w) => SorobanAuthorizedInvocation.fromXdrObject(w)
      )
    });
  }
}


//# sourceMappingURL=soroban-authorized-invocation.js.map


/***/ }),

/***/ 7846:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ht: () => (/* binding */ TrustLineAsset)
/* harmony export */ });
/* unused harmony exports TrustLineAssetCreditAlphanum12, TrustLineAssetCreditAlphanum4, TrustLineAssetNative, TrustLineAssetPoolShare */
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _asset_type_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2143);
/* harmony import */ var _alpha_num4_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5203);
/* harmony import */ var _alpha_num12_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4712);
/* harmony import */ var _pool_id_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6634);







class TrustLineAssetBase extends _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__/* .XdrValue */ .SD {
  constructor() {
    super();
    if (new.target === TrustLineAssetBase) {
      throw new TypeError(
        "new xdr.TrustLineAsset(...) is not supported: XDR unions are built from per-variant factories. Call xdr.TrustLineAsset.assetTypeNative() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(
    "TrustLineAsset",
    {
      switchOn: _asset_type_js__WEBPACK_IMPORTED_MODULE_2__/* .AssetType */ .P.schema,
      cases: [
        (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* ["case"] */ .DH)("assetTypeNative", 0, (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* ["void"] */ .rI)()),
        (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* ["case"] */ .DH)(
          "assetTypeCreditAlphanum4",
          1,
          (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)("alphaNum4", _alpha_num4_js__WEBPACK_IMPORTED_MODULE_3__/* .AlphaNum4 */ .B.schema)
        ),
        (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* ["case"] */ .DH)(
          "assetTypeCreditAlphanum12",
          2,
          (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)("alphaNum12", _alpha_num12_js__WEBPACK_IMPORTED_MODULE_4__/* .AlphaNum12 */ .S.schema)
        ),
        (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* ["case"] */ .DH)("assetTypePoolShare", 3, (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)("liquidityPoolId", _pool_id_js__WEBPACK_IMPORTED_MODULE_5__/* .PoolId */ .e.schema))
      ]
    }
  );
  static assetTypeNative() {
    return new TrustLineAssetNative();
  }
  static assetTypeCreditAlphanum4(alphaNum4) {
    return new TrustLineAssetCreditAlphanum4(alphaNum4);
  }
  static assetTypeCreditAlphanum12(alphaNum12) {
    return new TrustLineAssetCreditAlphanum12(alphaNum12);
  }
  static assetTypePoolShare(liquidityPoolId) {
    return new TrustLineAssetPoolShare(liquidityPoolId);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new TrustLineAssetNative();
      case 1:
        return new TrustLineAssetCreditAlphanum4(
          _alpha_num4_js__WEBPACK_IMPORTED_MODULE_3__/* .AlphaNum4 */ .B.fromXdrObject(wire.alphaNum4)
        );
      case 2:
        return new TrustLineAssetCreditAlphanum12(
          _alpha_num12_js__WEBPACK_IMPORTED_MODULE_4__/* .AlphaNum12 */ .S.fromXdrObject(wire.alphaNum12)
        );
      case 3:
        return new TrustLineAssetPoolShare(
          _pool_id_js__WEBPACK_IMPORTED_MODULE_5__/* .PoolId */ .e.fromXdrObject(wire.liquidityPoolId)
        );
    }
    throw new _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .XdrError */ .zj(
      `TrustLineAsset: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete TrustLineAsset variant.
   * Use this instead of `instanceof TrustLineAsset`: the exported `TrustLineAsset` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `TrustLineAsset.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof TrustLineAssetBase;
  }
}
class TrustLineAssetNative extends TrustLineAssetBase {
  type = "assetTypeNative";
  get value() {
    return null;
  }
  toXdrObject() {
    return { type: 0 };
  }
}
class TrustLineAssetCreditAlphanum4 extends TrustLineAssetBase {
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
class TrustLineAssetCreditAlphanum12 extends TrustLineAssetBase {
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
class TrustLineAssetPoolShare extends TrustLineAssetBase {
  type = "assetTypePoolShare";
  liquidityPoolId;
  constructor(liquidityPoolId) {
    super();
    this.liquidityPoolId = liquidityPoolId;
  }
  get value() {
    return this.liquidityPoolId;
  }
  toXdrObject() {
    return { type: 3, liquidityPoolId: this.liquidityPoolId.toXdrObject() };
  }
}
const TrustLineAsset = TrustLineAssetBase;


//# sourceMappingURL=trust-line-asset.js.map


/***/ })

};
