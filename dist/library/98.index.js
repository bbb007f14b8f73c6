export const id = 98;
export const ids = [98];
export const modules = {

/***/ 3322:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ ContractEvent)
});

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/extension-point.js
var extension_point = __webpack_require__(3240);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-id.js
var contract_id = __webpack_require__(7662);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-event-type.js



class ContractEventType extends enum_value/* EnumValue */.RS {
  static system = new ContractEventType("system", 0);
  static contract = new ContractEventType("contract", 1);
  static diagnostic = new ContractEventType("diagnostic", 2);
  static schema = (0,js_xdr/* enumType */.QT)("ContractEventType", {
    system: 0,
    contract: 1,
    diagnostic: 2
  });
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ContractEventType",
      ContractEventType.schema,
      ContractEventType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("ContractEventType", ContractEventType, name);
  }
  static fromXdrObject(wire) {
    return ContractEventType.fromValue(wire);
  }
}


//# sourceMappingURL=contract-event-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-val.js + 10 modules
var sc_val = __webpack_require__(1143);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-event-v0.js




class ContractEventV0 extends xdr_value/* XdrValue */.SD {
  topics;
  data;
  static schema = (0,js_xdr/* struct */.w3)(
    "ContractEventV0",
    {
      topics: (0,js_xdr/* array */.YO)(sc_val/* ScVal */.wq.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      data: sc_val/* ScVal */.wq.schema
    }
  );
  constructor(input) {
    super();
    this.topics = input.topics;
    this.data = input.data;
  }
  toXdrObject() {
    return {
      topics: this.topics.map((v) => v.toXdrObject()),
      data: this.data.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new ContractEventV0({
      topics: wire.topics.map((w) => sc_val/* ScVal */.wq.fromXdrObject(w)),
      data: sc_val/* ScVal */.wq.fromXdrObject(wire.data)
    });
  }
}


//# sourceMappingURL=contract-event-v0.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-event-body.js




class ContractEventBodyBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ContractEventBodyBase) {
      throw new TypeError(
        "new xdr.ContractEventBody(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ContractEventBody.v0(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ContractEventBody",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [(0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* field */.ZZ)("v0", ContractEventV0.schema))],
      switchKey: "v"
    }
  );
  static v0(v0) {
    return new ContractEventBodyV0(v0);
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new ContractEventBodyV0(ContractEventV0.fromXdrObject(wire.v0));
    }
    throw new js_xdr/* XdrError */.zj(
      `ContractEventBody: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ContractEventBody variant.
   * Use this instead of `instanceof ContractEventBody`: the exported `ContractEventBody` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ContractEventBody.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ContractEventBodyBase;
  }
}
class ContractEventBodyV0 extends ContractEventBodyBase {
  type = "v0";
  v0;
  constructor(v0) {
    super();
    this.v0 = v0;
  }
  get value() {
    return this.v0;
  }
  toXdrObject() {
    return { v: 0, v0: this.v0.toXdrObject() };
  }
}
const ContractEventBody = ContractEventBodyBase;


//# sourceMappingURL=contract-event-body.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-event.js







class ContractEvent extends xdr_value/* XdrValue */.SD {
  ext;
  contractId;
  type;
  body;
  static schema = (0,js_xdr/* struct */.w3)("ContractEvent", {
    ext: extension_point/* ExtensionPoint */.c.schema,
    contractId: (0,js_xdr/* option */.uK)(contract_id/* ContractId */.K.schema),
    type: ContractEventType.schema,
    body: ContractEventBody.schema
  });
  constructor(input) {
    super();
    this.ext = input.ext;
    this.contractId = input.contractId;
    this.type = input.type;
    this.body = input.body;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      contractId: this.contractId === null ? null : this.contractId.toXdrObject(),
      type: this.type.toXdrObject(),
      body: this.body.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new ContractEvent({
      ext: extension_point/* ExtensionPoint */.c.fromXdrObject(wire.ext),
      contractId: wire.contractId === null ? null : contract_id/* ContractId */.K.fromXdrObject(wire.contractId),
      type: ContractEventType.fromXdrObject(wire.type),
      body: ContractEventBody.fromXdrObject(wire.body)
    });
  }
}


//# sourceMappingURL=contract-event.js.map


/***/ }),

/***/ 4390:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ DiagnosticEvent)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _contract_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3322);




class DiagnosticEvent extends _values_xdr_value_js__WEBPACK_IMPORTED_MODULE_0__/* .XdrValue */ .SD {
  inSuccessfulContractCall;
  event;
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .struct */ .w3)(
    "DiagnosticEvent",
    {
      inSuccessfulContractCall: (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .bool */ .lc)(),
      event: _contract_event_js__WEBPACK_IMPORTED_MODULE_2__/* .ContractEvent */ .L.schema
    }
  );
  constructor(input) {
    super();
    this.inSuccessfulContractCall = input.inSuccessfulContractCall;
    this.event = input.event;
  }
  toXdrObject() {
    return {
      inSuccessfulContractCall: this.inSuccessfulContractCall,
      event: this.event.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new DiagnosticEvent({
      inSuccessfulContractCall: wire.inSuccessfulContractCall,
      event: _contract_event_js__WEBPACK_IMPORTED_MODULE_2__/* .ContractEvent */ .L.fromXdrObject(wire.event)
    });
  }
}


//# sourceMappingURL=diagnostic-event.js.map


/***/ }),

/***/ 3188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ OperationType)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(882);



class OperationType extends _values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .EnumValue */ .RS {
  static createAccount = new OperationType("createAccount", 0);
  static payment = new OperationType("payment", 1);
  static pathPaymentStrictReceive = new OperationType(
    "pathPaymentStrictReceive",
    2
  );
  static manageSellOffer = new OperationType("manageSellOffer", 3);
  static createPassiveSellOffer = new OperationType(
    "createPassiveSellOffer",
    4
  );
  static setOptions = new OperationType("setOptions", 5);
  static changeTrust = new OperationType("changeTrust", 6);
  static allowTrust = new OperationType("allowTrust", 7);
  static accountMerge = new OperationType("accountMerge", 8);
  static inflation = new OperationType("inflation", 9);
  static manageData = new OperationType("manageData", 10);
  static bumpSequence = new OperationType("bumpSequence", 11);
  static manageBuyOffer = new OperationType("manageBuyOffer", 12);
  static pathPaymentStrictSend = new OperationType(
    "pathPaymentStrictSend",
    13
  );
  static createClaimableBalance = new OperationType(
    "createClaimableBalance",
    14
  );
  static claimClaimableBalance = new OperationType(
    "claimClaimableBalance",
    15
  );
  static beginSponsoringFutureReserves = new OperationType(
    "beginSponsoringFutureReserves",
    16
  );
  static endSponsoringFutureReserves = new OperationType(
    "endSponsoringFutureReserves",
    17
  );
  static revokeSponsorship = new OperationType(
    "revokeSponsorship",
    18
  );
  static clawback = new OperationType("clawback", 19);
  static clawbackClaimableBalance = new OperationType(
    "clawbackClaimableBalance",
    20
  );
  static setTrustLineFlags = new OperationType(
    "setTrustLineFlags",
    21
  );
  static liquidityPoolDeposit = new OperationType(
    "liquidityPoolDeposit",
    22
  );
  static liquidityPoolWithdraw = new OperationType(
    "liquidityPoolWithdraw",
    23
  );
  static invokeHostFunction = new OperationType(
    "invokeHostFunction",
    24
  );
  static extendFootprintTtl = new OperationType(
    "extendFootprintTtl",
    25
  );
  static restoreFootprint = new OperationType("restoreFootprint", 26);
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .enumType */ .QT)("OperationType", {
    createAccount: 0,
    payment: 1,
    pathPaymentStrictReceive: 2,
    manageSellOffer: 3,
    createPassiveSellOffer: 4,
    setOptions: 5,
    changeTrust: 6,
    allowTrust: 7,
    accountMerge: 8,
    inflation: 9,
    manageData: 10,
    bumpSequence: 11,
    manageBuyOffer: 12,
    pathPaymentStrictSend: 13,
    createClaimableBalance: 14,
    claimClaimableBalance: 15,
    beginSponsoringFutureReserves: 16,
    endSponsoringFutureReserves: 17,
    revokeSponsorship: 18,
    clawback: 19,
    clawbackClaimableBalance: 20,
    setTrustLineFlags: 21,
    liquidityPoolDeposit: 22,
    liquidityPoolWithdraw: 23,
    invokeHostFunction: 24,
    extendFootprintTtl: 25,
    restoreFootprint: 26
  });
  static fromValue(value) {
    return (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .enumFromValue */ .t4)(
      "OperationType",
      OperationType.schema,
      OperationType,
      value
    );
  }
  static fromName(name) {
    return (0,_values_enum_value_js__WEBPACK_IMPORTED_MODULE_0__/* .enumFromName */ .$2)("OperationType", OperationType, name);
  }
  static fromXdrObject(wire) {
    return OperationType.fromValue(wire);
  }
}


//# sourceMappingURL=operation-type.js.map


/***/ }),

/***/ 5955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ SorobanAuthorizationEntry)
});

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-credentials-type.js



class SorobanCredentialsType extends enum_value/* EnumValue */.RS {
  static sorobanCredentialsSourceAccount = new SorobanCredentialsType(
    "sorobanCredentialsSourceAccount",
    0
  );
  static sorobanCredentialsAddress = new SorobanCredentialsType(
    "sorobanCredentialsAddress",
    1
  );
  static sorobanCredentialsAddressV2 = new SorobanCredentialsType(
    "sorobanCredentialsAddressV2",
    2
  );
  static sorobanCredentialsAddressWithDelegates = new SorobanCredentialsType("sorobanCredentialsAddressWithDelegates", 3);
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("SorobanCredentialsType", {
      sorobanCredentialsSourceAccount: 0,
      sorobanCredentialsAddress: 1,
      sorobanCredentialsAddressV2: 2,
      sorobanCredentialsAddressWithDelegates: 3
    }),
    "sorobanCredentials"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "SorobanCredentialsType",
      SorobanCredentialsType.schema,
      SorobanCredentialsType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("SorobanCredentialsType", SorobanCredentialsType, name);
  }
  static fromXdrObject(wire) {
    return SorobanCredentialsType.fromValue(wire);
  }
}


//# sourceMappingURL=soroban-credentials-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-address.js + 2 modules
var sc_address = __webpack_require__(6231);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-val.js + 10 modules
var sc_val = __webpack_require__(1143);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-address-credentials.js





class SorobanAddressCredentials extends xdr_value/* XdrValue */.SD {
  address;
  nonce;
  signatureExpirationLedger;
  signature;
  static schema = (0,js_xdr/* struct */.w3)(
    "SorobanAddressCredentials",
    {
      address: sc_address/* ScAddress */.lu.schema,
      nonce: (0,js_xdr/* int64 */.Gk)(),
      signatureExpirationLedger: (0,js_xdr/* uint32 */.S8)(),
      signature: sc_val/* ScVal */.wq.schema
    }
  );
  constructor(input) {
    super();
    this.address = input.address;
    this.nonce = input.nonce;
    this.signatureExpirationLedger = input.signatureExpirationLedger;
    this.signature = input.signature;
  }
  toXdrObject() {
    return {
      address: this.address.toXdrObject(),
      nonce: this.nonce,
      signatureExpirationLedger: this.signatureExpirationLedger,
      signature: this.signature.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new SorobanAddressCredentials({
      address: sc_address/* ScAddress */.lu.fromXdrObject(wire.address),
      nonce: wire.nonce,
      signatureExpirationLedger: wire.signatureExpirationLedger,
      signature: sc_val/* ScVal */.wq.fromXdrObject(wire.signature)
    });
  }
}


//# sourceMappingURL=soroban-address-credentials.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-delegate-signature.js





class SorobanDelegateSignature extends xdr_value/* XdrValue */.SD {
  address;
  signature;
  nestedDelegates;
  static schema = (0,js_xdr/* struct */.w3)(
    "SorobanDelegateSignature",
    {
      address: sc_address/* ScAddress */.lu.schema,
      signature: sc_val/* ScVal */.wq.schema,
      nestedDelegates: (0,js_xdr/* array */.YO)(
        (0,js_xdr/* lazy */.RZ)(() => SorobanDelegateSignature.schema),
        js_xdr/* UNBOUNDED_MAX_LENGTH */.dp
      )
    }
  );
  constructor(input) {
    super();
    this.address = input.address;
    this.signature = input.signature;
    this.nestedDelegates = input.nestedDelegates;
  }
  toXdrObject() {
    return {
      address: this.address.toXdrObject(),
      signature: this.signature.toXdrObject(),
      nestedDelegates: this.nestedDelegates.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new SorobanDelegateSignature({
      address: sc_address/* ScAddress */.lu.fromXdrObject(wire.address),
      signature: sc_val/* ScVal */.wq.fromXdrObject(wire.signature),
      nestedDelegates: wire.nestedDelegates.map(
        (w) => SorobanDelegateSignature.fromXdrObject(w)
      )
    });
  }
}


//# sourceMappingURL=soroban-delegate-signature.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-address-credentials-with-delegates.js





class SorobanAddressCredentialsWithDelegates extends xdr_value/* XdrValue */.SD {
  addressCredentials;
  delegates;
  static schema = (0,js_xdr/* struct */.w3)("SorobanAddressCredentialsWithDelegates", {
    addressCredentials: SorobanAddressCredentials.schema,
    delegates: (0,js_xdr/* array */.YO)(SorobanDelegateSignature.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
  });
  constructor(input) {
    super();
    this.addressCredentials = input.addressCredentials;
    this.delegates = input.delegates;
  }
  toXdrObject() {
    return {
      addressCredentials: this.addressCredentials.toXdrObject(),
      delegates: this.delegates.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new SorobanAddressCredentialsWithDelegates({
      addressCredentials: SorobanAddressCredentials.fromXdrObject(
        wire.addressCredentials
      ),
      delegates: wire.delegates.map(
        (w) => SorobanDelegateSignature.fromXdrObject(w)
      )
    });
  }
}


//# sourceMappingURL=soroban-address-credentials-with-delegates.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-credentials.js






class SorobanCredentialsBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === SorobanCredentialsBase) {
      throw new TypeError(
        "new xdr.SorobanCredentials(...) is not supported: XDR unions are built from per-variant factories. Call xdr.SorobanCredentials.sorobanCredentialsSourceAccount() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "SorobanCredentials",
    {
      switchOn: SorobanCredentialsType.schema,
      cases: [
        (0,js_xdr/* case */.DH)("sorobanCredentialsSourceAccount", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)(
          "sorobanCredentialsAddress",
          1,
          (0,js_xdr/* field */.ZZ)("address", SorobanAddressCredentials.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "sorobanCredentialsAddressV2",
          2,
          (0,js_xdr/* field */.ZZ)("addressV2", SorobanAddressCredentials.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "sorobanCredentialsAddressWithDelegates",
          3,
          (0,js_xdr/* field */.ZZ)(
            "addressWithDelegates",
            SorobanAddressCredentialsWithDelegates.schema
          )
        )
      ]
    }
  );
  static sorobanCredentialsSourceAccount() {
    return new SorobanCredentialsSourceAccount();
  }
  static sorobanCredentialsAddress(address) {
    return new SorobanCredentialsAddress(address);
  }
  static sorobanCredentialsAddressV2(addressV2) {
    return new SorobanCredentialsAddressV2(addressV2);
  }
  static sorobanCredentialsAddressWithDelegates(addressWithDelegates) {
    return new SorobanCredentialsAddressWithDelegates(addressWithDelegates);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new SorobanCredentialsSourceAccount();
      case 1:
        return new SorobanCredentialsAddress(
          SorobanAddressCredentials.fromXdrObject(wire.address)
        );
      case 2:
        return new SorobanCredentialsAddressV2(
          SorobanAddressCredentials.fromXdrObject(wire.addressV2)
        );
      case 3:
        return new SorobanCredentialsAddressWithDelegates(
          SorobanAddressCredentialsWithDelegates.fromXdrObject(
            wire.addressWithDelegates
          )
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `SorobanCredentials: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete SorobanCredentials variant.
   * Use this instead of `instanceof SorobanCredentials`: the exported `SorobanCredentials` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `SorobanCredentials.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof SorobanCredentialsBase;
  }
}
class SorobanCredentialsSourceAccount extends SorobanCredentialsBase {
  type = "sorobanCredentialsSourceAccount";
  get value() {
    return null;
  }
  toXdrObject() {
    return { type: 0 };
  }
}
class SorobanCredentialsAddress extends SorobanCredentialsBase {
  type = "sorobanCredentialsAddress";
  address;
  constructor(address) {
    super();
    this.address = address;
  }
  get value() {
    return this.address;
  }
  toXdrObject() {
    return { type: 1, address: this.address.toXdrObject() };
  }
}
class SorobanCredentialsAddressV2 extends SorobanCredentialsBase {
  type = "sorobanCredentialsAddressV2";
  addressV2;
  constructor(addressV2) {
    super();
    this.addressV2 = addressV2;
  }
  get value() {
    return this.addressV2;
  }
  toXdrObject() {
    return { type: 2, addressV2: this.addressV2.toXdrObject() };
  }
}
class SorobanCredentialsAddressWithDelegates extends SorobanCredentialsBase {
  type = "sorobanCredentialsAddressWithDelegates";
  addressWithDelegates;
  constructor(addressWithDelegates) {
    super();
    this.addressWithDelegates = addressWithDelegates;
  }
  get value() {
    return this.addressWithDelegates;
  }
  toXdrObject() {
    return {
      type: 3,
      addressWithDelegates: this.addressWithDelegates.toXdrObject()
    };
  }
}
const SorobanCredentials = SorobanCredentialsBase;


//# sourceMappingURL=soroban-credentials.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-authorized-invocation.js + 2 modules
var soroban_authorized_invocation = __webpack_require__(2472);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-authorization-entry.js





class SorobanAuthorizationEntry extends xdr_value/* XdrValue */.SD {
  credentials;
  rootInvocation;
  static schema = (0,js_xdr/* struct */.w3)(
    "SorobanAuthorizationEntry",
    {
      credentials: SorobanCredentials.schema,
      rootInvocation: soroban_authorized_invocation/* SorobanAuthorizedInvocation */.y.schema
    }
  );
  constructor(input) {
    super();
    this.credentials = input.credentials;
    this.rootInvocation = input.rootInvocation;
  }
  toXdrObject() {
    return {
      credentials: this.credentials.toXdrObject(),
      rootInvocation: this.rootInvocation.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new SorobanAuthorizationEntry({
      credentials: SorobanCredentials.fromXdrObject(wire.credentials),
      rootInvocation: soroban_authorized_invocation/* SorobanAuthorizedInvocation */.y.fromXdrObject(
        wire.rootInvocation
      )
    });
  }
}


//# sourceMappingURL=soroban-authorization-entry.js.map


/***/ }),

/***/ 3342:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ SorobanTransactionData)
});

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-resources-ext-v0.js



class SorobanResourcesExtV0 extends xdr_value/* XdrValue */.SD {
  archivedSorobanEntries;
  static schema = (0,js_xdr/* struct */.w3)(
    "SorobanResourcesExtV0",
    {
      archivedSorobanEntries: (0,js_xdr/* array */.YO)((0,js_xdr/* uint32 */.S8)(), js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
    }
  );
  constructor(input) {
    super();
    this.archivedSorobanEntries = input.archivedSorobanEntries;
  }
  toXdrObject() {
    return {
      archivedSorobanEntries: this.archivedSorobanEntries
    };
  }
  static fromXdrObject(wire) {
    return new SorobanResourcesExtV0({
      archivedSorobanEntries: wire.archivedSorobanEntries
    });
  }
}


//# sourceMappingURL=soroban-resources-ext-v0.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-transaction-data-ext.js




class SorobanTransactionDataExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === SorobanTransactionDataExtBase) {
      throw new TypeError(
        "new xdr.SorobanTransactionDataExt(...) is not supported: XDR unions are built from per-variant factories. Call xdr.SorobanTransactionDataExt.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "SorobanTransactionDataExt",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [
        (0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)(
          "resourceExt",
          1,
          (0,js_xdr/* field */.ZZ)("resourceExt", SorobanResourcesExtV0.schema)
        )
      ],
      switchKey: "v"
    }
  );
  static v0() {
    return new SorobanTransactionDataExtV0();
  }
  static resourceExt(resourceExt) {
    return new SorobanTransactionDataExtResourceExt(resourceExt);
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new SorobanTransactionDataExtV0();
      case 1:
        return new SorobanTransactionDataExtResourceExt(
          SorobanResourcesExtV0.fromXdrObject(wire.resourceExt)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `SorobanTransactionDataExt: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete SorobanTransactionDataExt variant.
   * Use this instead of `instanceof SorobanTransactionDataExt`: the exported `SorobanTransactionDataExt` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `SorobanTransactionDataExt.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof SorobanTransactionDataExtBase;
  }
}
class SorobanTransactionDataExtV0 extends SorobanTransactionDataExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
class SorobanTransactionDataExtResourceExt extends SorobanTransactionDataExtBase {
  type = "resourceExt";
  resourceExt;
  constructor(resourceExt) {
    super();
    this.resourceExt = resourceExt;
  }
  get value() {
    return this.resourceExt;
  }
  toXdrObject() {
    return { v: 1, resourceExt: this.resourceExt.toXdrObject() };
  }
}
const SorobanTransactionDataExt = SorobanTransactionDataExtBase;


//# sourceMappingURL=soroban-transaction-data-ext.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key.js + 10 modules
var ledger_key = __webpack_require__(9663);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-footprint.js




class LedgerFootprint extends xdr_value/* XdrValue */.SD {
  readOnly;
  readWrite;
  static schema = (0,js_xdr/* struct */.w3)(
    "LedgerFootprint",
    {
      readOnly: (0,js_xdr/* array */.YO)(ledger_key/* LedgerKey */.DU.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      readWrite: (0,js_xdr/* array */.YO)(ledger_key/* LedgerKey */.DU.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
    }
  );
  constructor(input) {
    super();
    this.readOnly = input.readOnly;
    this.readWrite = input.readWrite;
  }
  toXdrObject() {
    return {
      readOnly: this.readOnly.map((v) => v.toXdrObject()),
      readWrite: this.readWrite.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new LedgerFootprint({
      readOnly: wire.readOnly.map((w) => ledger_key/* LedgerKey */.DU.fromXdrObject(w)),
      readWrite: wire.readWrite.map((w) => ledger_key/* LedgerKey */.DU.fromXdrObject(w))
    });
  }
}


//# sourceMappingURL=ledger-footprint.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-resources.js




class SorobanResources extends xdr_value/* XdrValue */.SD {
  footprint;
  instructions;
  diskReadBytes;
  writeBytes;
  static schema = (0,js_xdr/* struct */.w3)(
    "SorobanResources",
    {
      footprint: LedgerFootprint.schema,
      instructions: (0,js_xdr/* uint32 */.S8)(),
      diskReadBytes: (0,js_xdr/* uint32 */.S8)(),
      writeBytes: (0,js_xdr/* uint32 */.S8)()
    }
  );
  constructor(input) {
    super();
    this.footprint = input.footprint;
    this.instructions = input.instructions;
    this.diskReadBytes = input.diskReadBytes;
    this.writeBytes = input.writeBytes;
  }
  toXdrObject() {
    return {
      footprint: this.footprint.toXdrObject(),
      instructions: this.instructions,
      diskReadBytes: this.diskReadBytes,
      writeBytes: this.writeBytes
    };
  }
  static fromXdrObject(wire) {
    return new SorobanResources({
      footprint: LedgerFootprint.fromXdrObject(wire.footprint),
      instructions: wire.instructions,
      diskReadBytes: wire.diskReadBytes,
      writeBytes: wire.writeBytes
    });
  }
}


//# sourceMappingURL=soroban-resources.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-transaction-data.js





class SorobanTransactionData extends xdr_value/* XdrValue */.SD {
  ext;
  resources;
  resourceFee;
  static schema = (0,js_xdr/* struct */.w3)(
    "SorobanTransactionData",
    {
      ext: SorobanTransactionDataExt.schema,
      resources: SorobanResources.schema,
      resourceFee: (0,js_xdr/* int64 */.Gk)()
    }
  );
  constructor(input) {
    super();
    this.ext = input.ext;
    this.resources = input.resources;
    this.resourceFee = input.resourceFee;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      resources: this.resources.toXdrObject(),
      resourceFee: this.resourceFee
    };
  }
  static fromXdrObject(wire) {
    return new SorobanTransactionData({
      ext: SorobanTransactionDataExt.fromXdrObject(wire.ext),
      resources: SorobanResources.fromXdrObject(wire.resources),
      resourceFee: wire.resourceFee
    });
  }
}


//# sourceMappingURL=soroban-transaction-data.js.map


/***/ }),

/***/ 377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Kj: () => (/* binding */ TransactionMeta)
});

// UNUSED EXPORTS: TransactionMetaOperations, TransactionMetaV1Arm, TransactionMetaV2Arm, TransactionMetaV3Arm, TransactionMetaV4Arm

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-entry-change-type.js



class LedgerEntryChangeType extends enum_value/* EnumValue */.RS {
  static ledgerEntryCreated = new LedgerEntryChangeType(
    "ledgerEntryCreated",
    0
  );
  static ledgerEntryUpdated = new LedgerEntryChangeType(
    "ledgerEntryUpdated",
    1
  );
  static ledgerEntryRemoved = new LedgerEntryChangeType(
    "ledgerEntryRemoved",
    2
  );
  static ledgerEntryState = new LedgerEntryChangeType(
    "ledgerEntryState",
    3
  );
  static ledgerEntryRestored = new LedgerEntryChangeType(
    "ledgerEntryRestored",
    4
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("LedgerEntryChangeType", {
      ledgerEntryCreated: 0,
      ledgerEntryUpdated: 1,
      ledgerEntryRemoved: 2,
      ledgerEntryState: 3,
      ledgerEntryRestored: 4
    }),
    "ledgerEntry"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "LedgerEntryChangeType",
      LedgerEntryChangeType.schema,
      LedgerEntryChangeType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("LedgerEntryChangeType", LedgerEntryChangeType, name);
  }
  static fromXdrObject(wire) {
    return LedgerEntryChangeType.fromValue(wire);
  }
}


//# sourceMappingURL=ledger-entry-change-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-entry.js + 3 modules
var ledger_entry = __webpack_require__(8393);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key.js + 10 modules
var ledger_key = __webpack_require__(9663);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-entry-change.js






class LedgerEntryChangeBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === LedgerEntryChangeBase) {
      throw new TypeError(
        "new xdr.LedgerEntryChange(...) is not supported: XDR unions are built from per-variant factories. Call xdr.LedgerEntryChange.ledgerEntryCreated(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "LedgerEntryChange",
    {
      switchOn: LedgerEntryChangeType.schema,
      cases: [
        (0,js_xdr/* case */.DH)("ledgerEntryCreated", 0, (0,js_xdr/* field */.ZZ)("created", ledger_entry/* LedgerEntry */.W.schema)),
        (0,js_xdr/* case */.DH)("ledgerEntryUpdated", 1, (0,js_xdr/* field */.ZZ)("updated", ledger_entry/* LedgerEntry */.W.schema)),
        (0,js_xdr/* case */.DH)("ledgerEntryRemoved", 2, (0,js_xdr/* field */.ZZ)("removed", ledger_key/* LedgerKey */.DU.schema)),
        (0,js_xdr/* case */.DH)("ledgerEntryState", 3, (0,js_xdr/* field */.ZZ)("state", ledger_entry/* LedgerEntry */.W.schema)),
        (0,js_xdr/* case */.DH)("ledgerEntryRestored", 4, (0,js_xdr/* field */.ZZ)("restored", ledger_entry/* LedgerEntry */.W.schema))
      ]
    }
  );
  static ledgerEntryCreated(created) {
    return new LedgerEntryChangeCreated(created);
  }
  static ledgerEntryUpdated(updated) {
    return new LedgerEntryChangeUpdated(updated);
  }
  static ledgerEntryRemoved(removed) {
    return new LedgerEntryChangeRemoved(removed);
  }
  static ledgerEntryState(state) {
    return new LedgerEntryChangeState(state);
  }
  static ledgerEntryRestored(restored) {
    return new LedgerEntryChangeRestored(restored);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new LedgerEntryChangeCreated(
          ledger_entry/* LedgerEntry */.W.fromXdrObject(wire.created)
        );
      case 1:
        return new LedgerEntryChangeUpdated(
          ledger_entry/* LedgerEntry */.W.fromXdrObject(wire.updated)
        );
      case 2:
        return new LedgerEntryChangeRemoved(
          ledger_key/* LedgerKey */.DU.fromXdrObject(wire.removed)
        );
      case 3:
        return new LedgerEntryChangeState(
          ledger_entry/* LedgerEntry */.W.fromXdrObject(wire.state)
        );
      case 4:
        return new LedgerEntryChangeRestored(
          ledger_entry/* LedgerEntry */.W.fromXdrObject(wire.restored)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `LedgerEntryChange: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete LedgerEntryChange variant.
   * Use this instead of `instanceof LedgerEntryChange`: the exported `LedgerEntryChange` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `LedgerEntryChange.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof LedgerEntryChangeBase;
  }
}
class LedgerEntryChangeCreated extends LedgerEntryChangeBase {
  type = "ledgerEntryCreated";
  created;
  constructor(created) {
    super();
    this.created = created;
  }
  get value() {
    return this.created;
  }
  toXdrObject() {
    return { type: 0, created: this.created.toXdrObject() };
  }
}
class LedgerEntryChangeUpdated extends LedgerEntryChangeBase {
  type = "ledgerEntryUpdated";
  updated;
  constructor(updated) {
    super();
    this.updated = updated;
  }
  get value() {
    return this.updated;
  }
  toXdrObject() {
    return { type: 1, updated: this.updated.toXdrObject() };
  }
}
class LedgerEntryChangeRemoved extends LedgerEntryChangeBase {
  type = "ledgerEntryRemoved";
  removed;
  constructor(removed) {
    super();
    this.removed = removed;
  }
  get value() {
    return this.removed;
  }
  toXdrObject() {
    return { type: 2, removed: this.removed.toXdrObject() };
  }
}
class LedgerEntryChangeState extends LedgerEntryChangeBase {
  type = "ledgerEntryState";
  state;
  constructor(state) {
    super();
    this.state = state;
  }
  get value() {
    return this.state;
  }
  toXdrObject() {
    return { type: 3, state: this.state.toXdrObject() };
  }
}
class LedgerEntryChangeRestored extends LedgerEntryChangeBase {
  type = "ledgerEntryRestored";
  restored;
  constructor(restored) {
    super();
    this.restored = restored;
  }
  get value() {
    return this.restored;
  }
  toXdrObject() {
    return { type: 4, restored: this.restored.toXdrObject() };
  }
}
const LedgerEntryChange = LedgerEntryChangeBase;


//# sourceMappingURL=ledger-entry-change.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/operation-meta.js




class OperationMeta extends xdr_value/* XdrValue */.SD {
  changes;
  static schema = (0,js_xdr/* struct */.w3)("OperationMeta", {
    changes: (0,js_xdr/* array */.YO)(LedgerEntryChange.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
  });
  constructor(input) {
    super();
    this.changes = input.changes;
  }
  toXdrObject() {
    return {
      changes: this.changes.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new OperationMeta({
      changes: wire.changes.map((w) => LedgerEntryChange.fromXdrObject(w))
    });
  }
}


//# sourceMappingURL=operation-meta.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-meta-v1.js





class TransactionMetaV1 extends xdr_value/* XdrValue */.SD {
  txChanges;
  operations;
  static schema = (0,js_xdr/* struct */.w3)(
    "TransactionMetaV1",
    {
      txChanges: (0,js_xdr/* array */.YO)(LedgerEntryChange.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      operations: (0,js_xdr/* array */.YO)(OperationMeta.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
    }
  );
  constructor(input) {
    super();
    this.txChanges = input.txChanges;
    this.operations = input.operations;
  }
  toXdrObject() {
    return {
      txChanges: this.txChanges.map((v) => v.toXdrObject()),
      operations: this.operations.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new TransactionMetaV1({
      txChanges: wire.txChanges.map((w) => LedgerEntryChange.fromXdrObject(w)),
      operations: wire.operations.map((w) => OperationMeta.fromXdrObject(w))
    });
  }
}


//# sourceMappingURL=transaction-meta-v1.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-meta-v2.js





class TransactionMetaV2 extends xdr_value/* XdrValue */.SD {
  txChangesBefore;
  operations;
  txChangesAfter;
  static schema = (0,js_xdr/* struct */.w3)(
    "TransactionMetaV2",
    {
      txChangesBefore: (0,js_xdr/* array */.YO)(LedgerEntryChange.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      operations: (0,js_xdr/* array */.YO)(OperationMeta.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      txChangesAfter: (0,js_xdr/* array */.YO)(LedgerEntryChange.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
    }
  );
  constructor(input) {
    super();
    this.txChangesBefore = input.txChangesBefore;
    this.operations = input.operations;
    this.txChangesAfter = input.txChangesAfter;
  }
  toXdrObject() {
    return {
      txChangesBefore: this.txChangesBefore.map((v) => v.toXdrObject()),
      operations: this.operations.map((v) => v.toXdrObject()),
      txChangesAfter: this.txChangesAfter.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new TransactionMetaV2({
      txChangesBefore: wire.txChangesBefore.map(
        (w) => LedgerEntryChange.fromXdrObject(w)
      ),
      operations: wire.operations.map((w) => OperationMeta.fromXdrObject(w)),
      txChangesAfter: wire.txChangesAfter.map(
        (w) => LedgerEntryChange.fromXdrObject(w)
      )
    });
  }
}


//# sourceMappingURL=transaction-meta-v2.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/extension-point.js
var extension_point = __webpack_require__(3240);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-transaction-meta-ext-v1.js




class SorobanTransactionMetaExtV1 extends xdr_value/* XdrValue */.SD {
  ext;
  totalNonRefundableResourceFeeCharged;
  totalRefundableResourceFeeCharged;
  rentFeeCharged;
  static schema = (0,js_xdr/* struct */.w3)(
    "SorobanTransactionMetaExtV1",
    {
      ext: extension_point/* ExtensionPoint */.c.schema,
      totalNonRefundableResourceFeeCharged: (0,js_xdr/* int64 */.Gk)(),
      totalRefundableResourceFeeCharged: (0,js_xdr/* int64 */.Gk)(),
      rentFeeCharged: (0,js_xdr/* int64 */.Gk)()
    }
  );
  constructor(input) {
    super();
    this.ext = input.ext;
    this.totalNonRefundableResourceFeeCharged = input.totalNonRefundableResourceFeeCharged;
    this.totalRefundableResourceFeeCharged = input.totalRefundableResourceFeeCharged;
    this.rentFeeCharged = input.rentFeeCharged;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      totalNonRefundableResourceFeeCharged: this.totalNonRefundableResourceFeeCharged,
      totalRefundableResourceFeeCharged: this.totalRefundableResourceFeeCharged,
      rentFeeCharged: this.rentFeeCharged
    };
  }
  static fromXdrObject(wire) {
    return new SorobanTransactionMetaExtV1({
      ext: extension_point/* ExtensionPoint */.c.fromXdrObject(wire.ext),
      totalNonRefundableResourceFeeCharged: wire.totalNonRefundableResourceFeeCharged,
      totalRefundableResourceFeeCharged: wire.totalRefundableResourceFeeCharged,
      rentFeeCharged: wire.rentFeeCharged
    });
  }
}


//# sourceMappingURL=soroban-transaction-meta-ext-v1.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-transaction-meta-ext.js




class SorobanTransactionMetaExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === SorobanTransactionMetaExtBase) {
      throw new TypeError(
        "new xdr.SorobanTransactionMetaExt(...) is not supported: XDR unions are built from per-variant factories. Call xdr.SorobanTransactionMetaExt.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "SorobanTransactionMetaExt",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [
        (0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("v1", 1, (0,js_xdr/* field */.ZZ)("v1", SorobanTransactionMetaExtV1.schema))
      ],
      switchKey: "v"
    }
  );
  static v0() {
    return new SorobanTransactionMetaExtV0();
  }
  static v1(v1) {
    return new SorobanTransactionMetaExtV1Arm(v1);
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new SorobanTransactionMetaExtV0();
      case 1:
        return new SorobanTransactionMetaExtV1Arm(
          SorobanTransactionMetaExtV1.fromXdrObject(wire.v1)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `SorobanTransactionMetaExt: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete SorobanTransactionMetaExt variant.
   * Use this instead of `instanceof SorobanTransactionMetaExt`: the exported `SorobanTransactionMetaExt` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `SorobanTransactionMetaExt.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof SorobanTransactionMetaExtBase;
  }
}
class SorobanTransactionMetaExtV0 extends SorobanTransactionMetaExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
class SorobanTransactionMetaExtV1Arm extends SorobanTransactionMetaExtBase {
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
const SorobanTransactionMetaExt = SorobanTransactionMetaExtBase;


//# sourceMappingURL=soroban-transaction-meta-ext.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-event.js + 3 modules
var contract_event = __webpack_require__(3322);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-val.js + 10 modules
var sc_val = __webpack_require__(1143);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/diagnostic-event.js
var diagnostic_event = __webpack_require__(4390);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-transaction-meta.js







class SorobanTransactionMeta extends xdr_value/* XdrValue */.SD {
  ext;
  events;
  returnValue;
  diagnosticEvents;
  static schema = (0,js_xdr/* struct */.w3)(
    "SorobanTransactionMeta",
    {
      ext: SorobanTransactionMetaExt.schema,
      events: (0,js_xdr/* array */.YO)(contract_event/* ContractEvent */.L.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      returnValue: sc_val/* ScVal */.wq.schema,
      diagnosticEvents: (0,js_xdr/* array */.YO)(diagnostic_event/* DiagnosticEvent */.E.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
    }
  );
  constructor(input) {
    super();
    this.ext = input.ext;
    this.events = input.events;
    this.returnValue = input.returnValue;
    this.diagnosticEvents = input.diagnosticEvents;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      events: this.events.map((v) => v.toXdrObject()),
      returnValue: this.returnValue.toXdrObject(),
      diagnosticEvents: this.diagnosticEvents.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new SorobanTransactionMeta({
      ext: SorobanTransactionMetaExt.fromXdrObject(wire.ext),
      events: wire.events.map((w) => contract_event/* ContractEvent */.L.fromXdrObject(w)),
      returnValue: sc_val/* ScVal */.wq.fromXdrObject(wire.returnValue),
      diagnosticEvents: wire.diagnosticEvents.map(
        (w) => diagnostic_event/* DiagnosticEvent */.E.fromXdrObject(w)
      )
    });
  }
}


//# sourceMappingURL=soroban-transaction-meta.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-meta-v3.js







class TransactionMetaV3 extends xdr_value/* XdrValue */.SD {
  ext;
  txChangesBefore;
  operations;
  txChangesAfter;
  sorobanMeta;
  static schema = (0,js_xdr/* struct */.w3)(
    "TransactionMetaV3",
    {
      ext: extension_point/* ExtensionPoint */.c.schema,
      txChangesBefore: (0,js_xdr/* array */.YO)(LedgerEntryChange.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      operations: (0,js_xdr/* array */.YO)(OperationMeta.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      txChangesAfter: (0,js_xdr/* array */.YO)(LedgerEntryChange.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      sorobanMeta: (0,js_xdr/* option */.uK)(SorobanTransactionMeta.schema)
    }
  );
  constructor(input) {
    super();
    this.ext = input.ext;
    this.txChangesBefore = input.txChangesBefore;
    this.operations = input.operations;
    this.txChangesAfter = input.txChangesAfter;
    this.sorobanMeta = input.sorobanMeta;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      txChangesBefore: this.txChangesBefore.map((v) => v.toXdrObject()),
      operations: this.operations.map((v) => v.toXdrObject()),
      txChangesAfter: this.txChangesAfter.map((v) => v.toXdrObject()),
      sorobanMeta: this.sorobanMeta === null ? null : this.sorobanMeta.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new TransactionMetaV3({
      ext: extension_point/* ExtensionPoint */.c.fromXdrObject(wire.ext),
      txChangesBefore: wire.txChangesBefore.map(
        (w) => LedgerEntryChange.fromXdrObject(w)
      ),
      operations: wire.operations.map((w) => OperationMeta.fromXdrObject(w)),
      txChangesAfter: wire.txChangesAfter.map(
        (w) => LedgerEntryChange.fromXdrObject(w)
      ),
      sorobanMeta: wire.sorobanMeta === null ? null : SorobanTransactionMeta.fromXdrObject(wire.sorobanMeta)
    });
  }
}


//# sourceMappingURL=transaction-meta-v3.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/operation-meta-v2.js






class OperationMetaV2 extends xdr_value/* XdrValue */.SD {
  ext;
  changes;
  events;
  static schema = (0,js_xdr/* struct */.w3)(
    "OperationMetaV2",
    {
      ext: extension_point/* ExtensionPoint */.c.schema,
      changes: (0,js_xdr/* array */.YO)(LedgerEntryChange.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      events: (0,js_xdr/* array */.YO)(contract_event/* ContractEvent */.L.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
    }
  );
  constructor(input) {
    super();
    this.ext = input.ext;
    this.changes = input.changes;
    this.events = input.events;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      changes: this.changes.map((v) => v.toXdrObject()),
      events: this.events.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new OperationMetaV2({
      ext: extension_point/* ExtensionPoint */.c.fromXdrObject(wire.ext),
      changes: wire.changes.map((w) => LedgerEntryChange.fromXdrObject(w)),
      events: wire.events.map((w) => contract_event/* ContractEvent */.L.fromXdrObject(w))
    });
  }
}


//# sourceMappingURL=operation-meta-v2.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-transaction-meta-v2.js





class SorobanTransactionMetaV2 extends xdr_value/* XdrValue */.SD {
  ext;
  returnValue;
  static schema = (0,js_xdr/* struct */.w3)(
    "SorobanTransactionMetaV2",
    {
      ext: SorobanTransactionMetaExt.schema,
      returnValue: (0,js_xdr/* option */.uK)(sc_val/* ScVal */.wq.schema)
    }
  );
  constructor(input) {
    super();
    this.ext = input.ext;
    this.returnValue = input.returnValue;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      returnValue: this.returnValue === null ? null : this.returnValue.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new SorobanTransactionMetaV2({
      ext: SorobanTransactionMetaExt.fromXdrObject(wire.ext),
      returnValue: wire.returnValue === null ? null : sc_val/* ScVal */.wq.fromXdrObject(wire.returnValue)
    });
  }
}


//# sourceMappingURL=soroban-transaction-meta-v2.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-event-stage.js



class TransactionEventStage extends enum_value/* EnumValue */.RS {
  static transactionEventStageBeforeAllTxs = new TransactionEventStage(
    "transactionEventStageBeforeAllTxs",
    0
  );
  static transactionEventStageAfterTx = new TransactionEventStage(
    "transactionEventStageAfterTx",
    1
  );
  static transactionEventStageAfterAllTxs = new TransactionEventStage(
    "transactionEventStageAfterAllTxs",
    2
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("TransactionEventStage", {
      transactionEventStageBeforeAllTxs: 0,
      transactionEventStageAfterTx: 1,
      transactionEventStageAfterAllTxs: 2
    }),
    "transactionEventStage"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "TransactionEventStage",
      TransactionEventStage.schema,
      TransactionEventStage,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("TransactionEventStage", TransactionEventStage, name);
  }
  static fromXdrObject(wire) {
    return TransactionEventStage.fromValue(wire);
  }
}


//# sourceMappingURL=transaction-event-stage.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-event.js





class TransactionEvent extends xdr_value/* XdrValue */.SD {
  stage;
  event;
  static schema = (0,js_xdr/* struct */.w3)(
    "TransactionEvent",
    {
      stage: TransactionEventStage.schema,
      event: contract_event/* ContractEvent */.L.schema
    }
  );
  constructor(input) {
    super();
    this.stage = input.stage;
    this.event = input.event;
  }
  toXdrObject() {
    return {
      stage: this.stage.toXdrObject(),
      event: this.event.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new TransactionEvent({
      stage: TransactionEventStage.fromXdrObject(wire.stage),
      event: contract_event/* ContractEvent */.L.fromXdrObject(wire.event)
    });
  }
}


//# sourceMappingURL=transaction-event.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-meta-v4.js









class TransactionMetaV4 extends xdr_value/* XdrValue */.SD {
  ext;
  txChangesBefore;
  operations;
  txChangesAfter;
  sorobanMeta;
  events;
  diagnosticEvents;
  static schema = (0,js_xdr/* struct */.w3)(
    "TransactionMetaV4",
    {
      ext: extension_point/* ExtensionPoint */.c.schema,
      txChangesBefore: (0,js_xdr/* array */.YO)(LedgerEntryChange.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      operations: (0,js_xdr/* array */.YO)(OperationMetaV2.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      txChangesAfter: (0,js_xdr/* array */.YO)(LedgerEntryChange.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      sorobanMeta: (0,js_xdr/* option */.uK)(SorobanTransactionMetaV2.schema),
      events: (0,js_xdr/* array */.YO)(TransactionEvent.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      diagnosticEvents: (0,js_xdr/* array */.YO)(diagnostic_event/* DiagnosticEvent */.E.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
    }
  );
  constructor(input) {
    super();
    this.ext = input.ext;
    this.txChangesBefore = input.txChangesBefore;
    this.operations = input.operations;
    this.txChangesAfter = input.txChangesAfter;
    this.sorobanMeta = input.sorobanMeta;
    this.events = input.events;
    this.diagnosticEvents = input.diagnosticEvents;
  }
  toXdrObject() {
    return {
      ext: this.ext.toXdrObject(),
      txChangesBefore: this.txChangesBefore.map((v) => v.toXdrObject()),
      operations: this.operations.map((v) => v.toXdrObject()),
      txChangesAfter: this.txChangesAfter.map((v) => v.toXdrObject()),
      sorobanMeta: this.sorobanMeta === null ? null : this.sorobanMeta.toXdrObject(),
      events: this.events.map((v) => v.toXdrObject()),
      diagnosticEvents: this.diagnosticEvents.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new TransactionMetaV4({
      ext: extension_point/* ExtensionPoint */.c.fromXdrObject(wire.ext),
      txChangesBefore: wire.txChangesBefore.map(
        (w) => LedgerEntryChange.fromXdrObject(w)
      ),
      operations: wire.operations.map((w) => OperationMetaV2.fromXdrObject(w)),
      txChangesAfter: wire.txChangesAfter.map(
        (w) => LedgerEntryChange.fromXdrObject(w)
      ),
      sorobanMeta: wire.sorobanMeta === null ? null : SorobanTransactionMetaV2.fromXdrObject(wire.sorobanMeta),
      events: wire.events.map((w) => TransactionEvent.fromXdrObject(w)),
      diagnosticEvents: wire.diagnosticEvents.map(
        (w) => diagnostic_event/* DiagnosticEvent */.E.fromXdrObject(w)
      )
    });
  }
}


//# sourceMappingURL=transaction-meta-v4.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-meta.js








class TransactionMetaBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === TransactionMetaBase) {
      throw new TypeError(
        "new xdr.TransactionMeta(...) is not supported: XDR unions are built from per-variant factories. Call xdr.TransactionMeta.operations(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "TransactionMeta",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [
        (0,js_xdr/* case */.DH)(
          "operations",
          0,
          (0,js_xdr/* field */.ZZ)(
            "operations",
            (0,js_xdr/* array */.YO)(OperationMeta.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
          )
        ),
        (0,js_xdr/* case */.DH)("v1", 1, (0,js_xdr/* field */.ZZ)("v1", TransactionMetaV1.schema)),
        (0,js_xdr/* case */.DH)("v2", 2, (0,js_xdr/* field */.ZZ)("v2", TransactionMetaV2.schema)),
        (0,js_xdr/* case */.DH)("v3", 3, (0,js_xdr/* field */.ZZ)("v3", TransactionMetaV3.schema)),
        (0,js_xdr/* case */.DH)("v4", 4, (0,js_xdr/* field */.ZZ)("v4", TransactionMetaV4.schema))
      ],
      switchKey: "v"
    }
  );
  static operations(operations) {
    return new TransactionMetaOperations(operations);
  }
  static v1(v1) {
    return new TransactionMetaV1Arm(v1);
  }
  static v2(v2) {
    return new TransactionMetaV2Arm(v2);
  }
  static v3(v3) {
    return new TransactionMetaV3Arm(v3);
  }
  static v4(v4) {
    return new TransactionMetaV4Arm(v4);
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new TransactionMetaOperations(
          wire.operations.map((w) => OperationMeta.fromXdrObject(w))
        );
      case 1:
        return new TransactionMetaV1Arm(
          TransactionMetaV1.fromXdrObject(wire.v1)
        );
      case 2:
        return new TransactionMetaV2Arm(
          TransactionMetaV2.fromXdrObject(wire.v2)
        );
      case 3:
        return new TransactionMetaV3Arm(
          TransactionMetaV3.fromXdrObject(wire.v3)
        );
      case 4:
        return new TransactionMetaV4Arm(
          TransactionMetaV4.fromXdrObject(wire.v4)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `TransactionMeta: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete TransactionMeta variant.
   * Use this instead of `instanceof TransactionMeta`: the exported `TransactionMeta` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `TransactionMeta.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof TransactionMetaBase;
  }
}
class TransactionMetaOperations extends TransactionMetaBase {
  type = "operations";
  operations;
  constructor(operations) {
    super();
    this.operations = operations;
  }
  get value() {
    return this.operations;
  }
  toXdrObject() {
    return { v: 0, operations: this.operations.map((v) => v.toXdrObject()) };
  }
}
class TransactionMetaV1Arm extends TransactionMetaBase {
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
class TransactionMetaV2Arm extends TransactionMetaBase {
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
class TransactionMetaV3Arm extends TransactionMetaBase {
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
class TransactionMetaV4Arm extends TransactionMetaBase {
  type = "v4";
  v4;
  constructor(v4) {
    super();
    this.v4 = v4;
  }
  get value() {
    return this.v4;
  }
  toXdrObject() {
    return { v: 4, v4: this.v4.toXdrObject() };
  }
}
const TransactionMeta = TransactionMetaBase;


//# sourceMappingURL=transaction-meta.js.map


/***/ }),

/***/ 3111:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ TransactionResult)
});

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-result-code.js



class TransactionResultCode extends enum_value/* EnumValue */.RS {
  static txFeeBumpInnerSuccess = new TransactionResultCode(
    "txFeeBumpInnerSuccess",
    1
  );
  static txSuccess = new TransactionResultCode("txSuccess", 0);
  static txFailed = new TransactionResultCode("txFailed", -1);
  static txTooEarly = new TransactionResultCode("txTooEarly", -2);
  static txTooLate = new TransactionResultCode("txTooLate", -3);
  static txMissingOperation = new TransactionResultCode(
    "txMissingOperation",
    -4
  );
  static txBadSeq = new TransactionResultCode("txBadSeq", -5);
  static txBadAuth = new TransactionResultCode("txBadAuth", -6);
  static txInsufficientBalance = new TransactionResultCode(
    "txInsufficientBalance",
    -7
  );
  static txNoAccount = new TransactionResultCode("txNoAccount", -8);
  static txInsufficientFee = new TransactionResultCode(
    "txInsufficientFee",
    -9
  );
  static txBadAuthExtra = new TransactionResultCode(
    "txBadAuthExtra",
    -10
  );
  static txInternalError = new TransactionResultCode(
    "txInternalError",
    -11
  );
  static txNotSupported = new TransactionResultCode(
    "txNotSupported",
    -12
  );
  static txFeeBumpInnerFailed = new TransactionResultCode(
    "txFeeBumpInnerFailed",
    -13
  );
  static txBadSponsorship = new TransactionResultCode(
    "txBadSponsorship",
    -14
  );
  static txBadMinSeqAgeOrGap = new TransactionResultCode(
    "txBadMinSeqAgeOrGap",
    -15
  );
  static txMalformed = new TransactionResultCode("txMalformed", -16);
  static txSorobanInvalid = new TransactionResultCode(
    "txSorobanInvalid",
    -17
  );
  static txFrozenKeyAccessed = new TransactionResultCode(
    "txFrozenKeyAccessed",
    -18
  );
  static schema = (0,js_xdr/* enumType */.QT)("TransactionResultCode", {
    txFeeBumpInnerSuccess: 1,
    txSuccess: 0,
    txFailed: -1,
    txTooEarly: -2,
    txTooLate: -3,
    txMissingOperation: -4,
    txBadSeq: -5,
    txBadAuth: -6,
    txInsufficientBalance: -7,
    txNoAccount: -8,
    txInsufficientFee: -9,
    txBadAuthExtra: -10,
    txInternalError: -11,
    txNotSupported: -12,
    txFeeBumpInnerFailed: -13,
    txBadSponsorship: -14,
    txBadMinSeqAgeOrGap: -15,
    txMalformed: -16,
    txSorobanInvalid: -17,
    txFrozenKeyAccessed: -18
  });
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "TransactionResultCode",
      TransactionResultCode.schema,
      TransactionResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("TransactionResultCode", TransactionResultCode, name);
  }
  static fromXdrObject(wire) {
    return TransactionResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=transaction-result-code.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/hash.js
var hash = __webpack_require__(4448);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/operation-result-code.js



class OperationResultCode extends enum_value/* EnumValue */.RS {
  static opInner = new OperationResultCode("opInner", 0);
  static opBadAuth = new OperationResultCode("opBadAuth", -1);
  static opNoAccount = new OperationResultCode("opNoAccount", -2);
  static opNotSupported = new OperationResultCode(
    "opNotSupported",
    -3
  );
  static opTooManySubentries = new OperationResultCode(
    "opTooManySubentries",
    -4
  );
  static opExceededWorkLimit = new OperationResultCode(
    "opExceededWorkLimit",
    -5
  );
  static opTooManySponsoring = new OperationResultCode(
    "opTooManySponsoring",
    -6
  );
  static schema = (0,js_xdr/* enumType */.QT)("OperationResultCode", {
    opInner: 0,
    opBadAuth: -1,
    opNoAccount: -2,
    opNotSupported: -3,
    opTooManySubentries: -4,
    opExceededWorkLimit: -5,
    opTooManySponsoring: -6
  });
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "OperationResultCode",
      OperationResultCode.schema,
      OperationResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("OperationResultCode", OperationResultCode, name);
  }
  static fromXdrObject(wire) {
    return OperationResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=operation-result-code.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/operation-type.js
var operation_type = __webpack_require__(3188);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/create-account-result-code.js



class CreateAccountResultCode extends enum_value/* EnumValue */.RS {
  static createAccountSuccess = new CreateAccountResultCode(
    "createAccountSuccess",
    0
  );
  static createAccountMalformed = new CreateAccountResultCode(
    "createAccountMalformed",
    -1
  );
  static createAccountUnderfunded = new CreateAccountResultCode(
    "createAccountUnderfunded",
    -2
  );
  static createAccountLowReserve = new CreateAccountResultCode(
    "createAccountLowReserve",
    -3
  );
  static createAccountAlreadyExist = new CreateAccountResultCode(
    "createAccountAlreadyExist",
    -4
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("CreateAccountResultCode", {
      createAccountSuccess: 0,
      createAccountMalformed: -1,
      createAccountUnderfunded: -2,
      createAccountLowReserve: -3,
      createAccountAlreadyExist: -4
    }),
    "createAccount"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "CreateAccountResultCode",
      CreateAccountResultCode.schema,
      CreateAccountResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "CreateAccountResultCode",
      CreateAccountResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return CreateAccountResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=create-account-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/create-account-result.js




class CreateAccountResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === CreateAccountResultBase) {
      throw new TypeError(
        "new xdr.CreateAccountResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.CreateAccountResult.createAccountSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "CreateAccountResult",
    {
      switchOn: CreateAccountResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("createAccountSuccess", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("createAccountMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("createAccountUnderfunded", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("createAccountLowReserve", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("createAccountAlreadyExist", -4, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static createAccountSuccess() {
    return new CreateAccountResultSuccess();
  }
  static createAccountMalformed() {
    return new CreateAccountResultMalformed();
  }
  static createAccountUnderfunded() {
    return new CreateAccountResultUnderfunded();
  }
  static createAccountLowReserve() {
    return new CreateAccountResultLowReserve();
  }
  static createAccountAlreadyExist() {
    return new CreateAccountResultAlreadyExist();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new CreateAccountResultSuccess();
      case -1:
        return new CreateAccountResultMalformed();
      case -2:
        return new CreateAccountResultUnderfunded();
      case -3:
        return new CreateAccountResultLowReserve();
      case -4:
        return new CreateAccountResultAlreadyExist();
    }
    throw new js_xdr/* XdrError */.zj(
      `CreateAccountResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete CreateAccountResult variant.
   * Use this instead of `instanceof CreateAccountResult`: the exported `CreateAccountResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `CreateAccountResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof CreateAccountResultBase;
  }
}
class CreateAccountResultSuccess extends CreateAccountResultBase {
  type = "createAccountSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class CreateAccountResultMalformed extends CreateAccountResultBase {
  type = "createAccountMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class CreateAccountResultUnderfunded extends CreateAccountResultBase {
  type = "createAccountUnderfunded";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class CreateAccountResultLowReserve extends CreateAccountResultBase {
  type = "createAccountLowReserve";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class CreateAccountResultAlreadyExist extends CreateAccountResultBase {
  type = "createAccountAlreadyExist";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
const CreateAccountResult = CreateAccountResultBase;


//# sourceMappingURL=create-account-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/payment-result-code.js



class PaymentResultCode extends enum_value/* EnumValue */.RS {
  static paymentSuccess = new PaymentResultCode("paymentSuccess", 0);
  static paymentMalformed = new PaymentResultCode(
    "paymentMalformed",
    -1
  );
  static paymentUnderfunded = new PaymentResultCode(
    "paymentUnderfunded",
    -2
  );
  static paymentSrcNoTrust = new PaymentResultCode(
    "paymentSrcNoTrust",
    -3
  );
  static paymentSrcNotAuthorized = new PaymentResultCode(
    "paymentSrcNotAuthorized",
    -4
  );
  static paymentNoDestination = new PaymentResultCode(
    "paymentNoDestination",
    -5
  );
  static paymentNoTrust = new PaymentResultCode("paymentNoTrust", -6);
  static paymentNotAuthorized = new PaymentResultCode(
    "paymentNotAuthorized",
    -7
  );
  static paymentLineFull = new PaymentResultCode(
    "paymentLineFull",
    -8
  );
  static paymentNoIssuer = new PaymentResultCode(
    "paymentNoIssuer",
    -9
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("PaymentResultCode", {
      paymentSuccess: 0,
      paymentMalformed: -1,
      paymentUnderfunded: -2,
      paymentSrcNoTrust: -3,
      paymentSrcNotAuthorized: -4,
      paymentNoDestination: -5,
      paymentNoTrust: -6,
      paymentNotAuthorized: -7,
      paymentLineFull: -8,
      paymentNoIssuer: -9
    }),
    "payment"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "PaymentResultCode",
      PaymentResultCode.schema,
      PaymentResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("PaymentResultCode", PaymentResultCode, name);
  }
  static fromXdrObject(wire) {
    return PaymentResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=payment-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/payment-result.js




class PaymentResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === PaymentResultBase) {
      throw new TypeError(
        "new xdr.PaymentResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.PaymentResult.paymentSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("PaymentResult", {
    switchOn: PaymentResultCode.schema,
    cases: [
      (0,js_xdr/* case */.DH)("paymentSuccess", 0, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("paymentMalformed", -1, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("paymentUnderfunded", -2, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("paymentSrcNoTrust", -3, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("paymentSrcNotAuthorized", -4, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("paymentNoDestination", -5, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("paymentNoTrust", -6, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("paymentNotAuthorized", -7, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("paymentLineFull", -8, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("paymentNoIssuer", -9, (0,js_xdr/* void */.rI)())
    ],
    switchKey: "code"
  });
  static paymentSuccess() {
    return new PaymentResultSuccess();
  }
  static paymentMalformed() {
    return new PaymentResultMalformed();
  }
  static paymentUnderfunded() {
    return new PaymentResultUnderfunded();
  }
  static paymentSrcNoTrust() {
    return new PaymentResultSrcNoTrust();
  }
  static paymentSrcNotAuthorized() {
    return new PaymentResultSrcNotAuthorized();
  }
  static paymentNoDestination() {
    return new PaymentResultNoDestination();
  }
  static paymentNoTrust() {
    return new PaymentResultNoTrust();
  }
  static paymentNotAuthorized() {
    return new PaymentResultNotAuthorized();
  }
  static paymentLineFull() {
    return new PaymentResultLineFull();
  }
  static paymentNoIssuer() {
    return new PaymentResultNoIssuer();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new PaymentResultSuccess();
      case -1:
        return new PaymentResultMalformed();
      case -2:
        return new PaymentResultUnderfunded();
      case -3:
        return new PaymentResultSrcNoTrust();
      case -4:
        return new PaymentResultSrcNotAuthorized();
      case -5:
        return new PaymentResultNoDestination();
      case -6:
        return new PaymentResultNoTrust();
      case -7:
        return new PaymentResultNotAuthorized();
      case -8:
        return new PaymentResultLineFull();
      case -9:
        return new PaymentResultNoIssuer();
    }
    throw new js_xdr/* XdrError */.zj(
      `PaymentResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete PaymentResult variant.
   * Use this instead of `instanceof PaymentResult`: the exported `PaymentResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `PaymentResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof PaymentResultBase;
  }
}
class PaymentResultSuccess extends PaymentResultBase {
  type = "paymentSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class PaymentResultMalformed extends PaymentResultBase {
  type = "paymentMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class PaymentResultUnderfunded extends PaymentResultBase {
  type = "paymentUnderfunded";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class PaymentResultSrcNoTrust extends PaymentResultBase {
  type = "paymentSrcNoTrust";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class PaymentResultSrcNotAuthorized extends PaymentResultBase {
  type = "paymentSrcNotAuthorized";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class PaymentResultNoDestination extends PaymentResultBase {
  type = "paymentNoDestination";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
class PaymentResultNoTrust extends PaymentResultBase {
  type = "paymentNoTrust";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -6 };
  }
}
class PaymentResultNotAuthorized extends PaymentResultBase {
  type = "paymentNotAuthorized";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -7 };
  }
}
class PaymentResultLineFull extends PaymentResultBase {
  type = "paymentLineFull";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -8 };
  }
}
class PaymentResultNoIssuer extends PaymentResultBase {
  type = "paymentNoIssuer";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -9 };
  }
}
const PaymentResult = PaymentResultBase;


//# sourceMappingURL=payment-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/path-payment-strict-receive-result-code.js



class PathPaymentStrictReceiveResultCode extends enum_value/* EnumValue */.RS {
  static pathPaymentStrictReceiveSuccess = new PathPaymentStrictReceiveResultCode(
    "pathPaymentStrictReceiveSuccess",
    0
  );
  static pathPaymentStrictReceiveMalformed = new PathPaymentStrictReceiveResultCode(
    "pathPaymentStrictReceiveMalformed",
    -1
  );
  static pathPaymentStrictReceiveUnderfunded = new PathPaymentStrictReceiveResultCode(
    "pathPaymentStrictReceiveUnderfunded",
    -2
  );
  static pathPaymentStrictReceiveSrcNoTrust = new PathPaymentStrictReceiveResultCode(
    "pathPaymentStrictReceiveSrcNoTrust",
    -3
  );
  static pathPaymentStrictReceiveSrcNotAuthorized = new PathPaymentStrictReceiveResultCode(
    "pathPaymentStrictReceiveSrcNotAuthorized",
    -4
  );
  static pathPaymentStrictReceiveNoDestination = new PathPaymentStrictReceiveResultCode(
    "pathPaymentStrictReceiveNoDestination",
    -5
  );
  static pathPaymentStrictReceiveNoTrust = new PathPaymentStrictReceiveResultCode(
    "pathPaymentStrictReceiveNoTrust",
    -6
  );
  static pathPaymentStrictReceiveNotAuthorized = new PathPaymentStrictReceiveResultCode(
    "pathPaymentStrictReceiveNotAuthorized",
    -7
  );
  static pathPaymentStrictReceiveLineFull = new PathPaymentStrictReceiveResultCode(
    "pathPaymentStrictReceiveLineFull",
    -8
  );
  static pathPaymentStrictReceiveNoIssuer = new PathPaymentStrictReceiveResultCode(
    "pathPaymentStrictReceiveNoIssuer",
    -9
  );
  static pathPaymentStrictReceiveTooFewOffers = new PathPaymentStrictReceiveResultCode(
    "pathPaymentStrictReceiveTooFewOffers",
    -10
  );
  static pathPaymentStrictReceiveOfferCrossSelf = new PathPaymentStrictReceiveResultCode(
    "pathPaymentStrictReceiveOfferCrossSelf",
    -11
  );
  static pathPaymentStrictReceiveOverSendmax = new PathPaymentStrictReceiveResultCode(
    "pathPaymentStrictReceiveOverSendmax",
    -12
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("PathPaymentStrictReceiveResultCode", {
      pathPaymentStrictReceiveSuccess: 0,
      pathPaymentStrictReceiveMalformed: -1,
      pathPaymentStrictReceiveUnderfunded: -2,
      pathPaymentStrictReceiveSrcNoTrust: -3,
      pathPaymentStrictReceiveSrcNotAuthorized: -4,
      pathPaymentStrictReceiveNoDestination: -5,
      pathPaymentStrictReceiveNoTrust: -6,
      pathPaymentStrictReceiveNotAuthorized: -7,
      pathPaymentStrictReceiveLineFull: -8,
      pathPaymentStrictReceiveNoIssuer: -9,
      pathPaymentStrictReceiveTooFewOffers: -10,
      pathPaymentStrictReceiveOfferCrossSelf: -11,
      pathPaymentStrictReceiveOverSendmax: -12
    }),
    "pathPaymentStrictReceive"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "PathPaymentStrictReceiveResultCode",
      PathPaymentStrictReceiveResultCode.schema,
      PathPaymentStrictReceiveResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "PathPaymentStrictReceiveResultCode",
      PathPaymentStrictReceiveResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return PathPaymentStrictReceiveResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=path-payment-strict-receive-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claim-atom-type.js



class ClaimAtomType extends enum_value/* EnumValue */.RS {
  static claimAtomTypeV0 = new ClaimAtomType("claimAtomTypeV0", 0);
  static claimAtomTypeOrderBook = new ClaimAtomType(
    "claimAtomTypeOrderBook",
    1
  );
  static claimAtomTypeLiquidityPool = new ClaimAtomType(
    "claimAtomTypeLiquidityPool",
    2
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ClaimAtomType", {
      claimAtomTypeV0: 0,
      claimAtomTypeOrderBook: 1,
      claimAtomTypeLiquidityPool: 2
    }),
    "claimAtomType"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ClaimAtomType",
      ClaimAtomType.schema,
      ClaimAtomType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("ClaimAtomType", ClaimAtomType, name);
  }
  static fromXdrObject(wire) {
    return ClaimAtomType.fromValue(wire);
  }
}


//# sourceMappingURL=claim-atom-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/uint256-bytes.js
var uint256_bytes = __webpack_require__(1529);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/asset.js
var asset = __webpack_require__(4566);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claim-offer-atom-v0.js





class ClaimOfferAtomV0 extends xdr_value/* XdrValue */.SD {
  sellerEd25519;
  offerId;
  assetSold;
  amountSold;
  assetBought;
  amountBought;
  static schema = (0,js_xdr/* struct */.w3)(
    "ClaimOfferAtomV0",
    {
      sellerEd25519: uint256_bytes/* Uint256Bytes */.l.schema,
      offerId: (0,js_xdr/* int64 */.Gk)(),
      assetSold: asset/* Asset */.Vd.schema,
      amountSold: (0,js_xdr/* int64 */.Gk)(),
      assetBought: asset/* Asset */.Vd.schema,
      amountBought: (0,js_xdr/* int64 */.Gk)()
    }
  );
  constructor(input) {
    super();
    this.sellerEd25519 = input.sellerEd25519 instanceof uint256_bytes/* Uint256Bytes */.l ? input.sellerEd25519 : new uint256_bytes/* Uint256Bytes */.l(input.sellerEd25519);
    this.offerId = input.offerId;
    this.assetSold = input.assetSold;
    this.amountSold = input.amountSold;
    this.assetBought = input.assetBought;
    this.amountBought = input.amountBought;
  }
  toXdrObject() {
    return {
      sellerEd25519: this.sellerEd25519.toXdrObject(),
      offerId: this.offerId,
      assetSold: this.assetSold.toXdrObject(),
      amountSold: this.amountSold,
      assetBought: this.assetBought.toXdrObject(),
      amountBought: this.amountBought
    };
  }
  static fromXdrObject(wire) {
    return new ClaimOfferAtomV0({
      sellerEd25519: uint256_bytes/* Uint256Bytes */.l.fromXdrObject(wire.sellerEd25519),
      offerId: wire.offerId,
      assetSold: asset/* Asset */.Vd.fromXdrObject(wire.assetSold),
      amountSold: wire.amountSold,
      assetBought: asset/* Asset */.Vd.fromXdrObject(wire.assetBought),
      amountBought: wire.amountBought
    });
  }
}


//# sourceMappingURL=claim-offer-atom-v0.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/public-key.js + 1 modules
var public_key = __webpack_require__(2959);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claim-offer-atom.js





class ClaimOfferAtom extends xdr_value/* XdrValue */.SD {
  sellerId;
  offerId;
  assetSold;
  amountSold;
  assetBought;
  amountBought;
  static schema = (0,js_xdr/* struct */.w3)(
    "ClaimOfferAtom",
    {
      sellerId: public_key/* PublicKey */.J.schema,
      offerId: (0,js_xdr/* int64 */.Gk)(),
      assetSold: asset/* Asset */.Vd.schema,
      amountSold: (0,js_xdr/* int64 */.Gk)(),
      assetBought: asset/* Asset */.Vd.schema,
      amountBought: (0,js_xdr/* int64 */.Gk)()
    }
  );
  constructor(input) {
    super();
    this.sellerId = input.sellerId;
    this.offerId = input.offerId;
    this.assetSold = input.assetSold;
    this.amountSold = input.amountSold;
    this.assetBought = input.assetBought;
    this.amountBought = input.amountBought;
  }
  toXdrObject() {
    return {
      sellerId: this.sellerId.toXdrObject(),
      offerId: this.offerId,
      assetSold: this.assetSold.toXdrObject(),
      amountSold: this.amountSold,
      assetBought: this.assetBought.toXdrObject(),
      amountBought: this.amountBought
    };
  }
  static fromXdrObject(wire) {
    return new ClaimOfferAtom({
      sellerId: public_key/* PublicKey */.J.fromXdrObject(wire.sellerId),
      offerId: wire.offerId,
      assetSold: asset/* Asset */.Vd.fromXdrObject(wire.assetSold),
      amountSold: wire.amountSold,
      assetBought: asset/* Asset */.Vd.fromXdrObject(wire.assetBought),
      amountBought: wire.amountBought
    });
  }
}


//# sourceMappingURL=claim-offer-atom.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/pool-id.js
var pool_id = __webpack_require__(6634);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claim-liquidity-atom.js





class ClaimLiquidityAtom extends xdr_value/* XdrValue */.SD {
  liquidityPoolId;
  assetSold;
  amountSold;
  assetBought;
  amountBought;
  static schema = (0,js_xdr/* struct */.w3)(
    "ClaimLiquidityAtom",
    {
      liquidityPoolId: pool_id/* PoolId */.e.schema,
      assetSold: asset/* Asset */.Vd.schema,
      amountSold: (0,js_xdr/* int64 */.Gk)(),
      assetBought: asset/* Asset */.Vd.schema,
      amountBought: (0,js_xdr/* int64 */.Gk)()
    }
  );
  constructor(input) {
    super();
    this.liquidityPoolId = input.liquidityPoolId;
    this.assetSold = input.assetSold;
    this.amountSold = input.amountSold;
    this.assetBought = input.assetBought;
    this.amountBought = input.amountBought;
  }
  toXdrObject() {
    return {
      liquidityPoolId: this.liquidityPoolId.toXdrObject(),
      assetSold: this.assetSold.toXdrObject(),
      amountSold: this.amountSold,
      assetBought: this.assetBought.toXdrObject(),
      amountBought: this.amountBought
    };
  }
  static fromXdrObject(wire) {
    return new ClaimLiquidityAtom({
      liquidityPoolId: pool_id/* PoolId */.e.fromXdrObject(wire.liquidityPoolId),
      assetSold: asset/* Asset */.Vd.fromXdrObject(wire.assetSold),
      amountSold: wire.amountSold,
      assetBought: asset/* Asset */.Vd.fromXdrObject(wire.assetBought),
      amountBought: wire.amountBought
    });
  }
}


//# sourceMappingURL=claim-liquidity-atom.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claim-atom.js







class ClaimAtomBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ClaimAtomBase) {
      throw new TypeError(
        "new xdr.ClaimAtom(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ClaimAtom.claimAtomTypeV0(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("ClaimAtom", {
    switchOn: ClaimAtomType.schema,
    cases: [
      (0,js_xdr/* case */.DH)("claimAtomTypeV0", 0, (0,js_xdr/* field */.ZZ)("v0", ClaimOfferAtomV0.schema)),
      (0,js_xdr/* case */.DH)(
        "claimAtomTypeOrderBook",
        1,
        (0,js_xdr/* field */.ZZ)("orderBook", ClaimOfferAtom.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "claimAtomTypeLiquidityPool",
        2,
        (0,js_xdr/* field */.ZZ)("liquidityPool", ClaimLiquidityAtom.schema)
      )
    ]
  });
  static claimAtomTypeV0(v0) {
    return new ClaimAtomV0(v0);
  }
  static claimAtomTypeOrderBook(orderBook) {
    return new ClaimAtomOrderBook(orderBook);
  }
  static claimAtomTypeLiquidityPool(liquidityPool) {
    return new ClaimAtomLiquidityPool(liquidityPool);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new ClaimAtomV0(ClaimOfferAtomV0.fromXdrObject(wire.v0));
      case 1:
        return new ClaimAtomOrderBook(
          ClaimOfferAtom.fromXdrObject(wire.orderBook)
        );
      case 2:
        return new ClaimAtomLiquidityPool(
          ClaimLiquidityAtom.fromXdrObject(wire.liquidityPool)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `ClaimAtom: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ClaimAtom variant.
   * Use this instead of `instanceof ClaimAtom`: the exported `ClaimAtom` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ClaimAtom.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ClaimAtomBase;
  }
}
class ClaimAtomV0 extends ClaimAtomBase {
  type = "claimAtomTypeV0";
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
class ClaimAtomOrderBook extends ClaimAtomBase {
  type = "claimAtomTypeOrderBook";
  orderBook;
  constructor(orderBook) {
    super();
    this.orderBook = orderBook;
  }
  get value() {
    return this.orderBook;
  }
  toXdrObject() {
    return { type: 1, orderBook: this.orderBook.toXdrObject() };
  }
}
class ClaimAtomLiquidityPool extends ClaimAtomBase {
  type = "claimAtomTypeLiquidityPool";
  liquidityPool;
  constructor(liquidityPool) {
    super();
    this.liquidityPool = liquidityPool;
  }
  get value() {
    return this.liquidityPool;
  }
  toXdrObject() {
    return { type: 2, liquidityPool: this.liquidityPool.toXdrObject() };
  }
}
const ClaimAtom = ClaimAtomBase;


//# sourceMappingURL=claim-atom.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/simple-payment-result.js





class SimplePaymentResult extends xdr_value/* XdrValue */.SD {
  destination;
  asset;
  amount;
  static schema = (0,js_xdr/* struct */.w3)(
    "SimplePaymentResult",
    {
      destination: public_key/* PublicKey */.J.schema,
      asset: asset/* Asset */.Vd.schema,
      amount: (0,js_xdr/* int64 */.Gk)()
    }
  );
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
    return new SimplePaymentResult({
      destination: public_key/* PublicKey */.J.fromXdrObject(wire.destination),
      asset: asset/* Asset */.Vd.fromXdrObject(wire.asset),
      amount: wire.amount
    });
  }
}


//# sourceMappingURL=simple-payment-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/path-payment-strict-receive-result-success.js





class PathPaymentStrictReceiveResultSuccess extends xdr_value/* XdrValue */.SD {
  offers;
  last;
  static schema = (0,js_xdr/* struct */.w3)("PathPaymentStrictReceiveResultSuccess", {
    offers: (0,js_xdr/* array */.YO)(ClaimAtom.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
    last: SimplePaymentResult.schema
  });
  constructor(input) {
    super();
    this.offers = input.offers;
    this.last = input.last;
  }
  toXdrObject() {
    return {
      offers: this.offers.map((v) => v.toXdrObject()),
      last: this.last.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new PathPaymentStrictReceiveResultSuccess({
      offers: wire.offers.map((w) => ClaimAtom.fromXdrObject(w)),
      last: SimplePaymentResult.fromXdrObject(wire.last)
    });
  }
}


//# sourceMappingURL=path-payment-strict-receive-result-success.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/path-payment-strict-receive-result.js






class PathPaymentStrictReceiveResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === PathPaymentStrictReceiveResultBase) {
      throw new TypeError(
        "new xdr.PathPaymentStrictReceiveResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.PathPaymentStrictReceiveResult.pathPaymentStrictReceiveSuccess(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "PathPaymentStrictReceiveResult",
    {
      switchOn: PathPaymentStrictReceiveResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "pathPaymentStrictReceiveSuccess",
          0,
          (0,js_xdr/* field */.ZZ)("success", PathPaymentStrictReceiveResultSuccess.schema)
        ),
        (0,js_xdr/* case */.DH)("pathPaymentStrictReceiveMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictReceiveUnderfunded", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictReceiveSrcNoTrust", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictReceiveSrcNotAuthorized", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictReceiveNoDestination", -5, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictReceiveNoTrust", -6, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictReceiveNotAuthorized", -7, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictReceiveLineFull", -8, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)(
          "pathPaymentStrictReceiveNoIssuer",
          -9,
          (0,js_xdr/* field */.ZZ)("noIssuer", asset/* Asset */.Vd.schema)
        ),
        (0,js_xdr/* case */.DH)("pathPaymentStrictReceiveTooFewOffers", -10, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictReceiveOfferCrossSelf", -11, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictReceiveOverSendmax", -12, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static pathPaymentStrictReceiveSuccess(success) {
    return new PathPaymentStrictReceiveResultSuccessArm(success);
  }
  static pathPaymentStrictReceiveMalformed() {
    return new PathPaymentStrictReceiveResultMalformed();
  }
  static pathPaymentStrictReceiveUnderfunded() {
    return new PathPaymentStrictReceiveResultUnderfunded();
  }
  static pathPaymentStrictReceiveSrcNoTrust() {
    return new PathPaymentStrictReceiveResultSrcNoTrust();
  }
  static pathPaymentStrictReceiveSrcNotAuthorized() {
    return new PathPaymentStrictReceiveResultSrcNotAuthorized();
  }
  static pathPaymentStrictReceiveNoDestination() {
    return new PathPaymentStrictReceiveResultNoDestination();
  }
  static pathPaymentStrictReceiveNoTrust() {
    return new PathPaymentStrictReceiveResultNoTrust();
  }
  static pathPaymentStrictReceiveNotAuthorized() {
    return new PathPaymentStrictReceiveResultNotAuthorized();
  }
  static pathPaymentStrictReceiveLineFull() {
    return new PathPaymentStrictReceiveResultLineFull();
  }
  static pathPaymentStrictReceiveNoIssuer(noIssuer) {
    return new PathPaymentStrictReceiveResultNoIssuer(noIssuer);
  }
  static pathPaymentStrictReceiveTooFewOffers() {
    return new PathPaymentStrictReceiveResultTooFewOffers();
  }
  static pathPaymentStrictReceiveOfferCrossSelf() {
    return new PathPaymentStrictReceiveResultOfferCrossSelf();
  }
  static pathPaymentStrictReceiveOverSendmax() {
    return new PathPaymentStrictReceiveResultOverSendmax();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new PathPaymentStrictReceiveResultSuccessArm(
          PathPaymentStrictReceiveResultSuccess.fromXdrObject(wire.success)
        );
      case -1:
        return new PathPaymentStrictReceiveResultMalformed();
      case -2:
        return new PathPaymentStrictReceiveResultUnderfunded();
      case -3:
        return new PathPaymentStrictReceiveResultSrcNoTrust();
      case -4:
        return new PathPaymentStrictReceiveResultSrcNotAuthorized();
      case -5:
        return new PathPaymentStrictReceiveResultNoDestination();
      case -6:
        return new PathPaymentStrictReceiveResultNoTrust();
      case -7:
        return new PathPaymentStrictReceiveResultNotAuthorized();
      case -8:
        return new PathPaymentStrictReceiveResultLineFull();
      case -9:
        return new PathPaymentStrictReceiveResultNoIssuer(
          asset/* Asset */.Vd.fromXdrObject(wire.noIssuer)
        );
      case -10:
        return new PathPaymentStrictReceiveResultTooFewOffers();
      case -11:
        return new PathPaymentStrictReceiveResultOfferCrossSelf();
      case -12:
        return new PathPaymentStrictReceiveResultOverSendmax();
    }
    throw new js_xdr/* XdrError */.zj(
      `PathPaymentStrictReceiveResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete PathPaymentStrictReceiveResult variant.
   * Use this instead of `instanceof PathPaymentStrictReceiveResult`: the exported `PathPaymentStrictReceiveResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `PathPaymentStrictReceiveResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof PathPaymentStrictReceiveResultBase;
  }
}
class PathPaymentStrictReceiveResultSuccessArm extends PathPaymentStrictReceiveResultBase {
  type = "pathPaymentStrictReceiveSuccess";
  success;
  constructor(success) {
    super();
    this.success = success;
  }
  get value() {
    return this.success;
  }
  toXdrObject() {
    return { code: 0, success: this.success.toXdrObject() };
  }
}
class PathPaymentStrictReceiveResultMalformed extends PathPaymentStrictReceiveResultBase {
  type = "pathPaymentStrictReceiveMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class PathPaymentStrictReceiveResultUnderfunded extends PathPaymentStrictReceiveResultBase {
  type = "pathPaymentStrictReceiveUnderfunded";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class PathPaymentStrictReceiveResultSrcNoTrust extends PathPaymentStrictReceiveResultBase {
  type = "pathPaymentStrictReceiveSrcNoTrust";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class PathPaymentStrictReceiveResultSrcNotAuthorized extends PathPaymentStrictReceiveResultBase {
  type = "pathPaymentStrictReceiveSrcNotAuthorized";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class PathPaymentStrictReceiveResultNoDestination extends PathPaymentStrictReceiveResultBase {
  type = "pathPaymentStrictReceiveNoDestination";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
class PathPaymentStrictReceiveResultNoTrust extends PathPaymentStrictReceiveResultBase {
  type = "pathPaymentStrictReceiveNoTrust";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -6 };
  }
}
class PathPaymentStrictReceiveResultNotAuthorized extends PathPaymentStrictReceiveResultBase {
  type = "pathPaymentStrictReceiveNotAuthorized";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -7 };
  }
}
class PathPaymentStrictReceiveResultLineFull extends PathPaymentStrictReceiveResultBase {
  type = "pathPaymentStrictReceiveLineFull";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -8 };
  }
}
class PathPaymentStrictReceiveResultNoIssuer extends PathPaymentStrictReceiveResultBase {
  type = "pathPaymentStrictReceiveNoIssuer";
  noIssuer;
  constructor(noIssuer) {
    super();
    this.noIssuer = noIssuer;
  }
  get value() {
    return this.noIssuer;
  }
  toXdrObject() {
    return { code: -9, noIssuer: this.noIssuer.toXdrObject() };
  }
}
class PathPaymentStrictReceiveResultTooFewOffers extends PathPaymentStrictReceiveResultBase {
  type = "pathPaymentStrictReceiveTooFewOffers";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -10 };
  }
}
class PathPaymentStrictReceiveResultOfferCrossSelf extends PathPaymentStrictReceiveResultBase {
  type = "pathPaymentStrictReceiveOfferCrossSelf";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -11 };
  }
}
class PathPaymentStrictReceiveResultOverSendmax extends PathPaymentStrictReceiveResultBase {
  type = "pathPaymentStrictReceiveOverSendmax";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -12 };
  }
}
const PathPaymentStrictReceiveResult = PathPaymentStrictReceiveResultBase;


//# sourceMappingURL=path-payment-strict-receive-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/manage-sell-offer-result-code.js



class ManageSellOfferResultCode extends enum_value/* EnumValue */.RS {
  static manageSellOfferSuccess = new ManageSellOfferResultCode(
    "manageSellOfferSuccess",
    0
  );
  static manageSellOfferMalformed = new ManageSellOfferResultCode(
    "manageSellOfferMalformed",
    -1
  );
  static manageSellOfferSellNoTrust = new ManageSellOfferResultCode(
    "manageSellOfferSellNoTrust",
    -2
  );
  static manageSellOfferBuyNoTrust = new ManageSellOfferResultCode(
    "manageSellOfferBuyNoTrust",
    -3
  );
  static manageSellOfferSellNotAuthorized = new ManageSellOfferResultCode("manageSellOfferSellNotAuthorized", -4);
  static manageSellOfferBuyNotAuthorized = new ManageSellOfferResultCode("manageSellOfferBuyNotAuthorized", -5);
  static manageSellOfferLineFull = new ManageSellOfferResultCode(
    "manageSellOfferLineFull",
    -6
  );
  static manageSellOfferUnderfunded = new ManageSellOfferResultCode(
    "manageSellOfferUnderfunded",
    -7
  );
  static manageSellOfferCrossSelf = new ManageSellOfferResultCode(
    "manageSellOfferCrossSelf",
    -8
  );
  static manageSellOfferSellNoIssuer = new ManageSellOfferResultCode(
    "manageSellOfferSellNoIssuer",
    -9
  );
  static manageSellOfferBuyNoIssuer = new ManageSellOfferResultCode(
    "manageSellOfferBuyNoIssuer",
    -10
  );
  static manageSellOfferNotFound = new ManageSellOfferResultCode(
    "manageSellOfferNotFound",
    -11
  );
  static manageSellOfferLowReserve = new ManageSellOfferResultCode(
    "manageSellOfferLowReserve",
    -12
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ManageSellOfferResultCode", {
      manageSellOfferSuccess: 0,
      manageSellOfferMalformed: -1,
      manageSellOfferSellNoTrust: -2,
      manageSellOfferBuyNoTrust: -3,
      manageSellOfferSellNotAuthorized: -4,
      manageSellOfferBuyNotAuthorized: -5,
      manageSellOfferLineFull: -6,
      manageSellOfferUnderfunded: -7,
      manageSellOfferCrossSelf: -8,
      manageSellOfferSellNoIssuer: -9,
      manageSellOfferBuyNoIssuer: -10,
      manageSellOfferNotFound: -11,
      manageSellOfferLowReserve: -12
    }),
    "manageSellOffer"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ManageSellOfferResultCode",
      ManageSellOfferResultCode.schema,
      ManageSellOfferResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "ManageSellOfferResultCode",
      ManageSellOfferResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return ManageSellOfferResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=manage-sell-offer-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/manage-offer-effect.js



class ManageOfferEffect extends enum_value/* EnumValue */.RS {
  static manageOfferCreated = new ManageOfferEffect(
    "manageOfferCreated",
    0
  );
  static manageOfferUpdated = new ManageOfferEffect(
    "manageOfferUpdated",
    1
  );
  static manageOfferDeleted = new ManageOfferEffect(
    "manageOfferDeleted",
    2
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ManageOfferEffect", {
      manageOfferCreated: 0,
      manageOfferUpdated: 1,
      manageOfferDeleted: 2
    }),
    "manageOffer"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ManageOfferEffect",
      ManageOfferEffect.schema,
      ManageOfferEffect,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("ManageOfferEffect", ManageOfferEffect, name);
  }
  static fromXdrObject(wire) {
    return ManageOfferEffect.fromValue(wire);
  }
}


//# sourceMappingURL=manage-offer-effect.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/offer-entry.js + 1 modules
var offer_entry = __webpack_require__(9216);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/manage-offer-success-result-offer.js





class ManageOfferSuccessResultOfferBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ManageOfferSuccessResultOfferBase) {
      throw new TypeError(
        "new xdr.ManageOfferSuccessResultOffer(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ManageOfferSuccessResultOffer.manageOfferCreated(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ManageOfferSuccessResultOffer",
    {
      switchOn: ManageOfferEffect.schema,
      cases: [
        (0,js_xdr/* case */.DH)("manageOfferCreated", 0, (0,js_xdr/* field */.ZZ)("offer", offer_entry/* OfferEntry */.r.schema)),
        (0,js_xdr/* case */.DH)("manageOfferUpdated", 1, (0,js_xdr/* field */.ZZ)("offer", offer_entry/* OfferEntry */.r.schema)),
        (0,js_xdr/* case */.DH)("manageOfferDeleted", 2, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "effect"
    }
  );
  static manageOfferCreated(offer) {
    return new ManageOfferSuccessResultOfferCreated(offer);
  }
  static manageOfferUpdated(offer) {
    return new ManageOfferSuccessResultOfferUpdated(offer);
  }
  static manageOfferDeleted() {
    return new ManageOfferSuccessResultOfferDeleted();
  }
  static fromXdrObject(wire) {
    switch (wire.effect) {
      case 0:
        return new ManageOfferSuccessResultOfferCreated(
          offer_entry/* OfferEntry */.r.fromXdrObject(wire.offer)
        );
      case 1:
        return new ManageOfferSuccessResultOfferUpdated(
          offer_entry/* OfferEntry */.r.fromXdrObject(wire.offer)
        );
      case 2:
        return new ManageOfferSuccessResultOfferDeleted();
    }
    throw new js_xdr/* XdrError */.zj(
      `ManageOfferSuccessResultOffer: unknown effect ${wire.effect}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ManageOfferSuccessResultOffer variant.
   * Use this instead of `instanceof ManageOfferSuccessResultOffer`: the exported `ManageOfferSuccessResultOffer` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ManageOfferSuccessResultOffer.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ManageOfferSuccessResultOfferBase;
  }
}
class ManageOfferSuccessResultOfferCreated extends ManageOfferSuccessResultOfferBase {
  type = "manageOfferCreated";
  offer;
  constructor(offer) {
    super();
    this.offer = offer;
  }
  get value() {
    return this.offer;
  }
  toXdrObject() {
    return { effect: 0, offer: this.offer.toXdrObject() };
  }
}
class ManageOfferSuccessResultOfferUpdated extends ManageOfferSuccessResultOfferBase {
  type = "manageOfferUpdated";
  offer;
  constructor(offer) {
    super();
    this.offer = offer;
  }
  get value() {
    return this.offer;
  }
  toXdrObject() {
    return { effect: 1, offer: this.offer.toXdrObject() };
  }
}
class ManageOfferSuccessResultOfferDeleted extends ManageOfferSuccessResultOfferBase {
  type = "manageOfferDeleted";
  get value() {
    return null;
  }
  toXdrObject() {
    return { effect: 2 };
  }
}
const ManageOfferSuccessResultOffer = ManageOfferSuccessResultOfferBase;


//# sourceMappingURL=manage-offer-success-result-offer.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/manage-offer-success-result.js





class ManageOfferSuccessResult extends xdr_value/* XdrValue */.SD {
  offersClaimed;
  offer;
  static schema = (0,js_xdr/* struct */.w3)(
    "ManageOfferSuccessResult",
    {
      offersClaimed: (0,js_xdr/* array */.YO)(ClaimAtom.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
      offer: ManageOfferSuccessResultOffer.schema
    }
  );
  constructor(input) {
    super();
    this.offersClaimed = input.offersClaimed;
    this.offer = input.offer;
  }
  toXdrObject() {
    return {
      offersClaimed: this.offersClaimed.map((v) => v.toXdrObject()),
      offer: this.offer.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new ManageOfferSuccessResult({
      offersClaimed: wire.offersClaimed.map((w) => ClaimAtom.fromXdrObject(w)),
      offer: ManageOfferSuccessResultOffer.fromXdrObject(wire.offer)
    });
  }
}


//# sourceMappingURL=manage-offer-success-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/manage-sell-offer-result.js





class ManageSellOfferResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ManageSellOfferResultBase) {
      throw new TypeError(
        "new xdr.ManageSellOfferResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ManageSellOfferResult.manageSellOfferSuccess(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ManageSellOfferResult",
    {
      switchOn: ManageSellOfferResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "manageSellOfferSuccess",
          0,
          (0,js_xdr/* field */.ZZ)("success", ManageOfferSuccessResult.schema)
        ),
        (0,js_xdr/* case */.DH)("manageSellOfferMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageSellOfferSellNoTrust", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageSellOfferBuyNoTrust", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageSellOfferSellNotAuthorized", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageSellOfferBuyNotAuthorized", -5, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageSellOfferLineFull", -6, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageSellOfferUnderfunded", -7, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageSellOfferCrossSelf", -8, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageSellOfferSellNoIssuer", -9, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageSellOfferBuyNoIssuer", -10, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageSellOfferNotFound", -11, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageSellOfferLowReserve", -12, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static manageSellOfferSuccess(success) {
    return new ManageSellOfferResultSuccess(success);
  }
  static manageSellOfferMalformed() {
    return new ManageSellOfferResultMalformed();
  }
  static manageSellOfferSellNoTrust() {
    return new ManageSellOfferResultSellNoTrust();
  }
  static manageSellOfferBuyNoTrust() {
    return new ManageSellOfferResultBuyNoTrust();
  }
  static manageSellOfferSellNotAuthorized() {
    return new ManageSellOfferResultSellNotAuthorized();
  }
  static manageSellOfferBuyNotAuthorized() {
    return new ManageSellOfferResultBuyNotAuthorized();
  }
  static manageSellOfferLineFull() {
    return new ManageSellOfferResultLineFull();
  }
  static manageSellOfferUnderfunded() {
    return new ManageSellOfferResultUnderfunded();
  }
  static manageSellOfferCrossSelf() {
    return new ManageSellOfferResultCrossSelf();
  }
  static manageSellOfferSellNoIssuer() {
    return new ManageSellOfferResultSellNoIssuer();
  }
  static manageSellOfferBuyNoIssuer() {
    return new ManageSellOfferResultBuyNoIssuer();
  }
  static manageSellOfferNotFound() {
    return new ManageSellOfferResultNotFound();
  }
  static manageSellOfferLowReserve() {
    return new ManageSellOfferResultLowReserve();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new ManageSellOfferResultSuccess(
          ManageOfferSuccessResult.fromXdrObject(wire.success)
        );
      case -1:
        return new ManageSellOfferResultMalformed();
      case -2:
        return new ManageSellOfferResultSellNoTrust();
      case -3:
        return new ManageSellOfferResultBuyNoTrust();
      case -4:
        return new ManageSellOfferResultSellNotAuthorized();
      case -5:
        return new ManageSellOfferResultBuyNotAuthorized();
      case -6:
        return new ManageSellOfferResultLineFull();
      case -7:
        return new ManageSellOfferResultUnderfunded();
      case -8:
        return new ManageSellOfferResultCrossSelf();
      case -9:
        return new ManageSellOfferResultSellNoIssuer();
      case -10:
        return new ManageSellOfferResultBuyNoIssuer();
      case -11:
        return new ManageSellOfferResultNotFound();
      case -12:
        return new ManageSellOfferResultLowReserve();
    }
    throw new js_xdr/* XdrError */.zj(
      `ManageSellOfferResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ManageSellOfferResult variant.
   * Use this instead of `instanceof ManageSellOfferResult`: the exported `ManageSellOfferResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ManageSellOfferResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ManageSellOfferResultBase;
  }
}
class ManageSellOfferResultSuccess extends ManageSellOfferResultBase {
  type = "manageSellOfferSuccess";
  success;
  constructor(success) {
    super();
    this.success = success;
  }
  get value() {
    return this.success;
  }
  toXdrObject() {
    return { code: 0, success: this.success.toXdrObject() };
  }
}
class ManageSellOfferResultMalformed extends ManageSellOfferResultBase {
  type = "manageSellOfferMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class ManageSellOfferResultSellNoTrust extends ManageSellOfferResultBase {
  type = "manageSellOfferSellNoTrust";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class ManageSellOfferResultBuyNoTrust extends ManageSellOfferResultBase {
  type = "manageSellOfferBuyNoTrust";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class ManageSellOfferResultSellNotAuthorized extends ManageSellOfferResultBase {
  type = "manageSellOfferSellNotAuthorized";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class ManageSellOfferResultBuyNotAuthorized extends ManageSellOfferResultBase {
  type = "manageSellOfferBuyNotAuthorized";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
class ManageSellOfferResultLineFull extends ManageSellOfferResultBase {
  type = "manageSellOfferLineFull";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -6 };
  }
}
class ManageSellOfferResultUnderfunded extends ManageSellOfferResultBase {
  type = "manageSellOfferUnderfunded";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -7 };
  }
}
class ManageSellOfferResultCrossSelf extends ManageSellOfferResultBase {
  type = "manageSellOfferCrossSelf";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -8 };
  }
}
class ManageSellOfferResultSellNoIssuer extends ManageSellOfferResultBase {
  type = "manageSellOfferSellNoIssuer";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -9 };
  }
}
class ManageSellOfferResultBuyNoIssuer extends ManageSellOfferResultBase {
  type = "manageSellOfferBuyNoIssuer";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -10 };
  }
}
class ManageSellOfferResultNotFound extends ManageSellOfferResultBase {
  type = "manageSellOfferNotFound";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -11 };
  }
}
class ManageSellOfferResultLowReserve extends ManageSellOfferResultBase {
  type = "manageSellOfferLowReserve";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -12 };
  }
}
const ManageSellOfferResult = ManageSellOfferResultBase;


//# sourceMappingURL=manage-sell-offer-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/set-options-result-code.js



class SetOptionsResultCode extends enum_value/* EnumValue */.RS {
  static setOptionsSuccess = new SetOptionsResultCode(
    "setOptionsSuccess",
    0
  );
  static setOptionsLowReserve = new SetOptionsResultCode(
    "setOptionsLowReserve",
    -1
  );
  static setOptionsTooManySigners = new SetOptionsResultCode(
    "setOptionsTooManySigners",
    -2
  );
  static setOptionsBadFlags = new SetOptionsResultCode(
    "setOptionsBadFlags",
    -3
  );
  static setOptionsInvalidInflation = new SetOptionsResultCode(
    "setOptionsInvalidInflation",
    -4
  );
  static setOptionsCantChange = new SetOptionsResultCode(
    "setOptionsCantChange",
    -5
  );
  static setOptionsUnknownFlag = new SetOptionsResultCode(
    "setOptionsUnknownFlag",
    -6
  );
  static setOptionsThresholdOutOfRange = new SetOptionsResultCode(
    "setOptionsThresholdOutOfRange",
    -7
  );
  static setOptionsBadSigner = new SetOptionsResultCode(
    "setOptionsBadSigner",
    -8
  );
  static setOptionsInvalidHomeDomain = new SetOptionsResultCode(
    "setOptionsInvalidHomeDomain",
    -9
  );
  static setOptionsAuthRevocableRequired = new SetOptionsResultCode(
    "setOptionsAuthRevocableRequired",
    -10
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("SetOptionsResultCode", {
      setOptionsSuccess: 0,
      setOptionsLowReserve: -1,
      setOptionsTooManySigners: -2,
      setOptionsBadFlags: -3,
      setOptionsInvalidInflation: -4,
      setOptionsCantChange: -5,
      setOptionsUnknownFlag: -6,
      setOptionsThresholdOutOfRange: -7,
      setOptionsBadSigner: -8,
      setOptionsInvalidHomeDomain: -9,
      setOptionsAuthRevocableRequired: -10
    }),
    "setOptions"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "SetOptionsResultCode",
      SetOptionsResultCode.schema,
      SetOptionsResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("SetOptionsResultCode", SetOptionsResultCode, name);
  }
  static fromXdrObject(wire) {
    return SetOptionsResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=set-options-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/set-options-result.js




class SetOptionsResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === SetOptionsResultBase) {
      throw new TypeError(
        "new xdr.SetOptionsResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.SetOptionsResult.setOptionsSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "SetOptionsResult",
    {
      switchOn: SetOptionsResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("setOptionsSuccess", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("setOptionsLowReserve", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("setOptionsTooManySigners", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("setOptionsBadFlags", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("setOptionsInvalidInflation", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("setOptionsCantChange", -5, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("setOptionsUnknownFlag", -6, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("setOptionsThresholdOutOfRange", -7, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("setOptionsBadSigner", -8, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("setOptionsInvalidHomeDomain", -9, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("setOptionsAuthRevocableRequired", -10, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static setOptionsSuccess() {
    return new SetOptionsResultSuccess();
  }
  static setOptionsLowReserve() {
    return new SetOptionsResultLowReserve();
  }
  static setOptionsTooManySigners() {
    return new SetOptionsResultTooManySigners();
  }
  static setOptionsBadFlags() {
    return new SetOptionsResultBadFlags();
  }
  static setOptionsInvalidInflation() {
    return new SetOptionsResultInvalidInflation();
  }
  static setOptionsCantChange() {
    return new SetOptionsResultCantChange();
  }
  static setOptionsUnknownFlag() {
    return new SetOptionsResultUnknownFlag();
  }
  static setOptionsThresholdOutOfRange() {
    return new SetOptionsResultThresholdOutOfRange();
  }
  static setOptionsBadSigner() {
    return new SetOptionsResultBadSigner();
  }
  static setOptionsInvalidHomeDomain() {
    return new SetOptionsResultInvalidHomeDomain();
  }
  static setOptionsAuthRevocableRequired() {
    return new SetOptionsResultAuthRevocableRequired();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new SetOptionsResultSuccess();
      case -1:
        return new SetOptionsResultLowReserve();
      case -2:
        return new SetOptionsResultTooManySigners();
      case -3:
        return new SetOptionsResultBadFlags();
      case -4:
        return new SetOptionsResultInvalidInflation();
      case -5:
        return new SetOptionsResultCantChange();
      case -6:
        return new SetOptionsResultUnknownFlag();
      case -7:
        return new SetOptionsResultThresholdOutOfRange();
      case -8:
        return new SetOptionsResultBadSigner();
      case -9:
        return new SetOptionsResultInvalidHomeDomain();
      case -10:
        return new SetOptionsResultAuthRevocableRequired();
    }
    throw new js_xdr/* XdrError */.zj(
      `SetOptionsResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete SetOptionsResult variant.
   * Use this instead of `instanceof SetOptionsResult`: the exported `SetOptionsResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `SetOptionsResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof SetOptionsResultBase;
  }
}
class SetOptionsResultSuccess extends SetOptionsResultBase {
  type = "setOptionsSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class SetOptionsResultLowReserve extends SetOptionsResultBase {
  type = "setOptionsLowReserve";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class SetOptionsResultTooManySigners extends SetOptionsResultBase {
  type = "setOptionsTooManySigners";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class SetOptionsResultBadFlags extends SetOptionsResultBase {
  type = "setOptionsBadFlags";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class SetOptionsResultInvalidInflation extends SetOptionsResultBase {
  type = "setOptionsInvalidInflation";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class SetOptionsResultCantChange extends SetOptionsResultBase {
  type = "setOptionsCantChange";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
class SetOptionsResultUnknownFlag extends SetOptionsResultBase {
  type = "setOptionsUnknownFlag";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -6 };
  }
}
class SetOptionsResultThresholdOutOfRange extends SetOptionsResultBase {
  type = "setOptionsThresholdOutOfRange";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -7 };
  }
}
class SetOptionsResultBadSigner extends SetOptionsResultBase {
  type = "setOptionsBadSigner";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -8 };
  }
}
class SetOptionsResultInvalidHomeDomain extends SetOptionsResultBase {
  type = "setOptionsInvalidHomeDomain";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -9 };
  }
}
class SetOptionsResultAuthRevocableRequired extends SetOptionsResultBase {
  type = "setOptionsAuthRevocableRequired";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -10 };
  }
}
const SetOptionsResult = SetOptionsResultBase;


//# sourceMappingURL=set-options-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/change-trust-result-code.js



class ChangeTrustResultCode extends enum_value/* EnumValue */.RS {
  static changeTrustSuccess = new ChangeTrustResultCode(
    "changeTrustSuccess",
    0
  );
  static changeTrustMalformed = new ChangeTrustResultCode(
    "changeTrustMalformed",
    -1
  );
  static changeTrustNoIssuer = new ChangeTrustResultCode(
    "changeTrustNoIssuer",
    -2
  );
  static changeTrustInvalidLimit = new ChangeTrustResultCode(
    "changeTrustInvalidLimit",
    -3
  );
  static changeTrustLowReserve = new ChangeTrustResultCode(
    "changeTrustLowReserve",
    -4
  );
  static changeTrustSelfNotAllowed = new ChangeTrustResultCode(
    "changeTrustSelfNotAllowed",
    -5
  );
  static changeTrustTrustLineMissing = new ChangeTrustResultCode(
    "changeTrustTrustLineMissing",
    -6
  );
  static changeTrustCannotDelete = new ChangeTrustResultCode(
    "changeTrustCannotDelete",
    -7
  );
  static changeTrustNotAuthMaintainLiabilities = new ChangeTrustResultCode("changeTrustNotAuthMaintainLiabilities", -8);
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ChangeTrustResultCode", {
      changeTrustSuccess: 0,
      changeTrustMalformed: -1,
      changeTrustNoIssuer: -2,
      changeTrustInvalidLimit: -3,
      changeTrustLowReserve: -4,
      changeTrustSelfNotAllowed: -5,
      changeTrustTrustLineMissing: -6,
      changeTrustCannotDelete: -7,
      changeTrustNotAuthMaintainLiabilities: -8
    }),
    "changeTrust"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ChangeTrustResultCode",
      ChangeTrustResultCode.schema,
      ChangeTrustResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("ChangeTrustResultCode", ChangeTrustResultCode, name);
  }
  static fromXdrObject(wire) {
    return ChangeTrustResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=change-trust-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/change-trust-result.js




class ChangeTrustResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ChangeTrustResultBase) {
      throw new TypeError(
        "new xdr.ChangeTrustResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ChangeTrustResult.changeTrustSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ChangeTrustResult",
    {
      switchOn: ChangeTrustResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("changeTrustSuccess", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("changeTrustMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("changeTrustNoIssuer", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("changeTrustInvalidLimit", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("changeTrustLowReserve", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("changeTrustSelfNotAllowed", -5, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("changeTrustTrustLineMissing", -6, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("changeTrustCannotDelete", -7, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("changeTrustNotAuthMaintainLiabilities", -8, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static changeTrustSuccess() {
    return new ChangeTrustResultSuccess();
  }
  static changeTrustMalformed() {
    return new ChangeTrustResultMalformed();
  }
  static changeTrustNoIssuer() {
    return new ChangeTrustResultNoIssuer();
  }
  static changeTrustInvalidLimit() {
    return new ChangeTrustResultInvalidLimit();
  }
  static changeTrustLowReserve() {
    return new ChangeTrustResultLowReserve();
  }
  static changeTrustSelfNotAllowed() {
    return new ChangeTrustResultSelfNotAllowed();
  }
  static changeTrustTrustLineMissing() {
    return new ChangeTrustResultTrustLineMissing();
  }
  static changeTrustCannotDelete() {
    return new ChangeTrustResultCannotDelete();
  }
  static changeTrustNotAuthMaintainLiabilities() {
    return new ChangeTrustResultNotAuthMaintainLiabilities();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new ChangeTrustResultSuccess();
      case -1:
        return new ChangeTrustResultMalformed();
      case -2:
        return new ChangeTrustResultNoIssuer();
      case -3:
        return new ChangeTrustResultInvalidLimit();
      case -4:
        return new ChangeTrustResultLowReserve();
      case -5:
        return new ChangeTrustResultSelfNotAllowed();
      case -6:
        return new ChangeTrustResultTrustLineMissing();
      case -7:
        return new ChangeTrustResultCannotDelete();
      case -8:
        return new ChangeTrustResultNotAuthMaintainLiabilities();
    }
    throw new js_xdr/* XdrError */.zj(
      `ChangeTrustResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ChangeTrustResult variant.
   * Use this instead of `instanceof ChangeTrustResult`: the exported `ChangeTrustResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ChangeTrustResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ChangeTrustResultBase;
  }
}
class ChangeTrustResultSuccess extends ChangeTrustResultBase {
  type = "changeTrustSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class ChangeTrustResultMalformed extends ChangeTrustResultBase {
  type = "changeTrustMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class ChangeTrustResultNoIssuer extends ChangeTrustResultBase {
  type = "changeTrustNoIssuer";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class ChangeTrustResultInvalidLimit extends ChangeTrustResultBase {
  type = "changeTrustInvalidLimit";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class ChangeTrustResultLowReserve extends ChangeTrustResultBase {
  type = "changeTrustLowReserve";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class ChangeTrustResultSelfNotAllowed extends ChangeTrustResultBase {
  type = "changeTrustSelfNotAllowed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
class ChangeTrustResultTrustLineMissing extends ChangeTrustResultBase {
  type = "changeTrustTrustLineMissing";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -6 };
  }
}
class ChangeTrustResultCannotDelete extends ChangeTrustResultBase {
  type = "changeTrustCannotDelete";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -7 };
  }
}
class ChangeTrustResultNotAuthMaintainLiabilities extends ChangeTrustResultBase {
  type = "changeTrustNotAuthMaintainLiabilities";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -8 };
  }
}
const ChangeTrustResult = ChangeTrustResultBase;


//# sourceMappingURL=change-trust-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/allow-trust-result-code.js



class AllowTrustResultCode extends enum_value/* EnumValue */.RS {
  static allowTrustSuccess = new AllowTrustResultCode(
    "allowTrustSuccess",
    0
  );
  static allowTrustMalformed = new AllowTrustResultCode(
    "allowTrustMalformed",
    -1
  );
  static allowTrustNoTrustLine = new AllowTrustResultCode(
    "allowTrustNoTrustLine",
    -2
  );
  static allowTrustTrustNotRequired = new AllowTrustResultCode(
    "allowTrustTrustNotRequired",
    -3
  );
  static allowTrustCantRevoke = new AllowTrustResultCode(
    "allowTrustCantRevoke",
    -4
  );
  static allowTrustSelfNotAllowed = new AllowTrustResultCode(
    "allowTrustSelfNotAllowed",
    -5
  );
  static allowTrustLowReserve = new AllowTrustResultCode(
    "allowTrustLowReserve",
    -6
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("AllowTrustResultCode", {
      allowTrustSuccess: 0,
      allowTrustMalformed: -1,
      allowTrustNoTrustLine: -2,
      allowTrustTrustNotRequired: -3,
      allowTrustCantRevoke: -4,
      allowTrustSelfNotAllowed: -5,
      allowTrustLowReserve: -6
    }),
    "allowTrust"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "AllowTrustResultCode",
      AllowTrustResultCode.schema,
      AllowTrustResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("AllowTrustResultCode", AllowTrustResultCode, name);
  }
  static fromXdrObject(wire) {
    return AllowTrustResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=allow-trust-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/allow-trust-result.js




class AllowTrustResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === AllowTrustResultBase) {
      throw new TypeError(
        "new xdr.AllowTrustResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.AllowTrustResult.allowTrustSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "AllowTrustResult",
    {
      switchOn: AllowTrustResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("allowTrustSuccess", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("allowTrustMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("allowTrustNoTrustLine", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("allowTrustTrustNotRequired", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("allowTrustCantRevoke", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("allowTrustSelfNotAllowed", -5, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("allowTrustLowReserve", -6, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static allowTrustSuccess() {
    return new AllowTrustResultSuccess();
  }
  static allowTrustMalformed() {
    return new AllowTrustResultMalformed();
  }
  static allowTrustNoTrustLine() {
    return new AllowTrustResultNoTrustLine();
  }
  static allowTrustTrustNotRequired() {
    return new AllowTrustResultTrustNotRequired();
  }
  static allowTrustCantRevoke() {
    return new AllowTrustResultCantRevoke();
  }
  static allowTrustSelfNotAllowed() {
    return new AllowTrustResultSelfNotAllowed();
  }
  static allowTrustLowReserve() {
    return new AllowTrustResultLowReserve();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new AllowTrustResultSuccess();
      case -1:
        return new AllowTrustResultMalformed();
      case -2:
        return new AllowTrustResultNoTrustLine();
      case -3:
        return new AllowTrustResultTrustNotRequired();
      case -4:
        return new AllowTrustResultCantRevoke();
      case -5:
        return new AllowTrustResultSelfNotAllowed();
      case -6:
        return new AllowTrustResultLowReserve();
    }
    throw new js_xdr/* XdrError */.zj(
      `AllowTrustResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete AllowTrustResult variant.
   * Use this instead of `instanceof AllowTrustResult`: the exported `AllowTrustResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `AllowTrustResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof AllowTrustResultBase;
  }
}
class AllowTrustResultSuccess extends AllowTrustResultBase {
  type = "allowTrustSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class AllowTrustResultMalformed extends AllowTrustResultBase {
  type = "allowTrustMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class AllowTrustResultNoTrustLine extends AllowTrustResultBase {
  type = "allowTrustNoTrustLine";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class AllowTrustResultTrustNotRequired extends AllowTrustResultBase {
  type = "allowTrustTrustNotRequired";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class AllowTrustResultCantRevoke extends AllowTrustResultBase {
  type = "allowTrustCantRevoke";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class AllowTrustResultSelfNotAllowed extends AllowTrustResultBase {
  type = "allowTrustSelfNotAllowed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
class AllowTrustResultLowReserve extends AllowTrustResultBase {
  type = "allowTrustLowReserve";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -6 };
  }
}
const AllowTrustResult = AllowTrustResultBase;


//# sourceMappingURL=allow-trust-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/account-merge-result-code.js



class AccountMergeResultCode extends enum_value/* EnumValue */.RS {
  static accountMergeSuccess = new AccountMergeResultCode(
    "accountMergeSuccess",
    0
  );
  static accountMergeMalformed = new AccountMergeResultCode(
    "accountMergeMalformed",
    -1
  );
  static accountMergeNoAccount = new AccountMergeResultCode(
    "accountMergeNoAccount",
    -2
  );
  static accountMergeImmutableSet = new AccountMergeResultCode(
    "accountMergeImmutableSet",
    -3
  );
  static accountMergeHasSubEntries = new AccountMergeResultCode(
    "accountMergeHasSubEntries",
    -4
  );
  static accountMergeSeqnumTooFar = new AccountMergeResultCode(
    "accountMergeSeqnumTooFar",
    -5
  );
  static accountMergeDestFull = new AccountMergeResultCode(
    "accountMergeDestFull",
    -6
  );
  static accountMergeIsSponsor = new AccountMergeResultCode(
    "accountMergeIsSponsor",
    -7
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("AccountMergeResultCode", {
      accountMergeSuccess: 0,
      accountMergeMalformed: -1,
      accountMergeNoAccount: -2,
      accountMergeImmutableSet: -3,
      accountMergeHasSubEntries: -4,
      accountMergeSeqnumTooFar: -5,
      accountMergeDestFull: -6,
      accountMergeIsSponsor: -7
    }),
    "accountMerge"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "AccountMergeResultCode",
      AccountMergeResultCode.schema,
      AccountMergeResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("AccountMergeResultCode", AccountMergeResultCode, name);
  }
  static fromXdrObject(wire) {
    return AccountMergeResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=account-merge-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/account-merge-result.js




class AccountMergeResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === AccountMergeResultBase) {
      throw new TypeError(
        "new xdr.AccountMergeResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.AccountMergeResult.accountMergeSuccess(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "AccountMergeResult",
    {
      switchOn: AccountMergeResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("accountMergeSuccess", 0, (0,js_xdr/* field */.ZZ)("sourceAccountBalance", (0,js_xdr/* int64 */.Gk)())),
        (0,js_xdr/* case */.DH)("accountMergeMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("accountMergeNoAccount", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("accountMergeImmutableSet", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("accountMergeHasSubEntries", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("accountMergeSeqnumTooFar", -5, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("accountMergeDestFull", -6, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("accountMergeIsSponsor", -7, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static accountMergeSuccess(sourceAccountBalance) {
    return new AccountMergeResultSuccess(sourceAccountBalance);
  }
  static accountMergeMalformed() {
    return new AccountMergeResultMalformed();
  }
  static accountMergeNoAccount() {
    return new AccountMergeResultNoAccount();
  }
  static accountMergeImmutableSet() {
    return new AccountMergeResultImmutableSet();
  }
  static accountMergeHasSubEntries() {
    return new AccountMergeResultHasSubEntries();
  }
  static accountMergeSeqnumTooFar() {
    return new AccountMergeResultSeqnumTooFar();
  }
  static accountMergeDestFull() {
    return new AccountMergeResultDestFull();
  }
  static accountMergeIsSponsor() {
    return new AccountMergeResultIsSponsor();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new AccountMergeResultSuccess(wire.sourceAccountBalance);
      case -1:
        return new AccountMergeResultMalformed();
      case -2:
        return new AccountMergeResultNoAccount();
      case -3:
        return new AccountMergeResultImmutableSet();
      case -4:
        return new AccountMergeResultHasSubEntries();
      case -5:
        return new AccountMergeResultSeqnumTooFar();
      case -6:
        return new AccountMergeResultDestFull();
      case -7:
        return new AccountMergeResultIsSponsor();
    }
    throw new js_xdr/* XdrError */.zj(
      `AccountMergeResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete AccountMergeResult variant.
   * Use this instead of `instanceof AccountMergeResult`: the exported `AccountMergeResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `AccountMergeResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof AccountMergeResultBase;
  }
}
class AccountMergeResultSuccess extends AccountMergeResultBase {
  type = "accountMergeSuccess";
  sourceAccountBalance;
  constructor(sourceAccountBalance) {
    super();
    this.sourceAccountBalance = sourceAccountBalance;
  }
  get value() {
    return this.sourceAccountBalance;
  }
  toXdrObject() {
    return { code: 0, sourceAccountBalance: this.sourceAccountBalance };
  }
}
class AccountMergeResultMalformed extends AccountMergeResultBase {
  type = "accountMergeMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class AccountMergeResultNoAccount extends AccountMergeResultBase {
  type = "accountMergeNoAccount";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class AccountMergeResultImmutableSet extends AccountMergeResultBase {
  type = "accountMergeImmutableSet";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class AccountMergeResultHasSubEntries extends AccountMergeResultBase {
  type = "accountMergeHasSubEntries";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class AccountMergeResultSeqnumTooFar extends AccountMergeResultBase {
  type = "accountMergeSeqnumTooFar";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
class AccountMergeResultDestFull extends AccountMergeResultBase {
  type = "accountMergeDestFull";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -6 };
  }
}
class AccountMergeResultIsSponsor extends AccountMergeResultBase {
  type = "accountMergeIsSponsor";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -7 };
  }
}
const AccountMergeResult = AccountMergeResultBase;


//# sourceMappingURL=account-merge-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/inflation-result-code.js



class InflationResultCode extends enum_value/* EnumValue */.RS {
  static inflationSuccess = new InflationResultCode(
    "inflationSuccess",
    0
  );
  static inflationNotTime = new InflationResultCode(
    "inflationNotTime",
    -1
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("InflationResultCode", {
      inflationSuccess: 0,
      inflationNotTime: -1
    }),
    "inflation"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "InflationResultCode",
      InflationResultCode.schema,
      InflationResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("InflationResultCode", InflationResultCode, name);
  }
  static fromXdrObject(wire) {
    return InflationResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=inflation-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/inflation-payout.js




class InflationPayout extends xdr_value/* XdrValue */.SD {
  destination;
  amount;
  static schema = (0,js_xdr/* struct */.w3)(
    "InflationPayout",
    {
      destination: public_key/* PublicKey */.J.schema,
      amount: (0,js_xdr/* int64 */.Gk)()
    }
  );
  constructor(input) {
    super();
    this.destination = input.destination;
    this.amount = input.amount;
  }
  toXdrObject() {
    return {
      destination: this.destination.toXdrObject(),
      amount: this.amount
    };
  }
  static fromXdrObject(wire) {
    return new InflationPayout({
      destination: public_key/* PublicKey */.J.fromXdrObject(wire.destination),
      amount: wire.amount
    });
  }
}


//# sourceMappingURL=inflation-payout.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/inflation-result.js





class InflationResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === InflationResultBase) {
      throw new TypeError(
        "new xdr.InflationResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.InflationResult.inflationSuccess(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "InflationResult",
    {
      switchOn: InflationResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "inflationSuccess",
          0,
          (0,js_xdr/* field */.ZZ)("payouts", (0,js_xdr/* array */.YO)(InflationPayout.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp))
        ),
        (0,js_xdr/* case */.DH)("inflationNotTime", -1, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static inflationSuccess(payouts) {
    return new InflationResultSuccess(payouts);
  }
  static inflationNotTime() {
    return new InflationResultNotTime();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new InflationResultSuccess(
          wire.payouts.map((w) => InflationPayout.fromXdrObject(w))
        );
      case -1:
        return new InflationResultNotTime();
    }
    throw new js_xdr/* XdrError */.zj(
      `InflationResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete InflationResult variant.
   * Use this instead of `instanceof InflationResult`: the exported `InflationResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `InflationResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof InflationResultBase;
  }
}
class InflationResultSuccess extends InflationResultBase {
  type = "inflationSuccess";
  payouts;
  constructor(payouts) {
    super();
    this.payouts = payouts;
  }
  get value() {
    return this.payouts;
  }
  toXdrObject() {
    return { code: 0, payouts: this.payouts.map((v) => v.toXdrObject()) };
  }
}
class InflationResultNotTime extends InflationResultBase {
  type = "inflationNotTime";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
const InflationResult = InflationResultBase;


//# sourceMappingURL=inflation-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/manage-data-result-code.js



class ManageDataResultCode extends enum_value/* EnumValue */.RS {
  static manageDataSuccess = new ManageDataResultCode(
    "manageDataSuccess",
    0
  );
  static manageDataNotSupportedYet = new ManageDataResultCode(
    "manageDataNotSupportedYet",
    -1
  );
  static manageDataNameNotFound = new ManageDataResultCode(
    "manageDataNameNotFound",
    -2
  );
  static manageDataLowReserve = new ManageDataResultCode(
    "manageDataLowReserve",
    -3
  );
  static manageDataInvalidName = new ManageDataResultCode(
    "manageDataInvalidName",
    -4
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ManageDataResultCode", {
      manageDataSuccess: 0,
      manageDataNotSupportedYet: -1,
      manageDataNameNotFound: -2,
      manageDataLowReserve: -3,
      manageDataInvalidName: -4
    }),
    "manageData"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ManageDataResultCode",
      ManageDataResultCode.schema,
      ManageDataResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("ManageDataResultCode", ManageDataResultCode, name);
  }
  static fromXdrObject(wire) {
    return ManageDataResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=manage-data-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/manage-data-result.js




class ManageDataResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ManageDataResultBase) {
      throw new TypeError(
        "new xdr.ManageDataResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ManageDataResult.manageDataSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ManageDataResult",
    {
      switchOn: ManageDataResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("manageDataSuccess", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageDataNotSupportedYet", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageDataNameNotFound", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageDataLowReserve", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageDataInvalidName", -4, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static manageDataSuccess() {
    return new ManageDataResultSuccess();
  }
  static manageDataNotSupportedYet() {
    return new ManageDataResultNotSupportedYet();
  }
  static manageDataNameNotFound() {
    return new ManageDataResultNameNotFound();
  }
  static manageDataLowReserve() {
    return new ManageDataResultLowReserve();
  }
  static manageDataInvalidName() {
    return new ManageDataResultInvalidName();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new ManageDataResultSuccess();
      case -1:
        return new ManageDataResultNotSupportedYet();
      case -2:
        return new ManageDataResultNameNotFound();
      case -3:
        return new ManageDataResultLowReserve();
      case -4:
        return new ManageDataResultInvalidName();
    }
    throw new js_xdr/* XdrError */.zj(
      `ManageDataResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ManageDataResult variant.
   * Use this instead of `instanceof ManageDataResult`: the exported `ManageDataResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ManageDataResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ManageDataResultBase;
  }
}
class ManageDataResultSuccess extends ManageDataResultBase {
  type = "manageDataSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class ManageDataResultNotSupportedYet extends ManageDataResultBase {
  type = "manageDataNotSupportedYet";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class ManageDataResultNameNotFound extends ManageDataResultBase {
  type = "manageDataNameNotFound";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class ManageDataResultLowReserve extends ManageDataResultBase {
  type = "manageDataLowReserve";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class ManageDataResultInvalidName extends ManageDataResultBase {
  type = "manageDataInvalidName";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
const ManageDataResult = ManageDataResultBase;


//# sourceMappingURL=manage-data-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/bump-sequence-result-code.js



class BumpSequenceResultCode extends enum_value/* EnumValue */.RS {
  static bumpSequenceSuccess = new BumpSequenceResultCode(
    "bumpSequenceSuccess",
    0
  );
  static bumpSequenceBadSeq = new BumpSequenceResultCode(
    "bumpSequenceBadSeq",
    -1
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("BumpSequenceResultCode", {
      bumpSequenceSuccess: 0,
      bumpSequenceBadSeq: -1
    }),
    "bumpSequence"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "BumpSequenceResultCode",
      BumpSequenceResultCode.schema,
      BumpSequenceResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("BumpSequenceResultCode", BumpSequenceResultCode, name);
  }
  static fromXdrObject(wire) {
    return BumpSequenceResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=bump-sequence-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/bump-sequence-result.js




class BumpSequenceResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === BumpSequenceResultBase) {
      throw new TypeError(
        "new xdr.BumpSequenceResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.BumpSequenceResult.bumpSequenceSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "BumpSequenceResult",
    {
      switchOn: BumpSequenceResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("bumpSequenceSuccess", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("bumpSequenceBadSeq", -1, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static bumpSequenceSuccess() {
    return new BumpSequenceResultSuccess();
  }
  static bumpSequenceBadSeq() {
    return new BumpSequenceResultBadSeq();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new BumpSequenceResultSuccess();
      case -1:
        return new BumpSequenceResultBadSeq();
    }
    throw new js_xdr/* XdrError */.zj(
      `BumpSequenceResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete BumpSequenceResult variant.
   * Use this instead of `instanceof BumpSequenceResult`: the exported `BumpSequenceResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `BumpSequenceResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof BumpSequenceResultBase;
  }
}
class BumpSequenceResultSuccess extends BumpSequenceResultBase {
  type = "bumpSequenceSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class BumpSequenceResultBadSeq extends BumpSequenceResultBase {
  type = "bumpSequenceBadSeq";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
const BumpSequenceResult = BumpSequenceResultBase;


//# sourceMappingURL=bump-sequence-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/manage-buy-offer-result-code.js



class ManageBuyOfferResultCode extends enum_value/* EnumValue */.RS {
  static manageBuyOfferSuccess = new ManageBuyOfferResultCode(
    "manageBuyOfferSuccess",
    0
  );
  static manageBuyOfferMalformed = new ManageBuyOfferResultCode(
    "manageBuyOfferMalformed",
    -1
  );
  static manageBuyOfferSellNoTrust = new ManageBuyOfferResultCode(
    "manageBuyOfferSellNoTrust",
    -2
  );
  static manageBuyOfferBuyNoTrust = new ManageBuyOfferResultCode(
    "manageBuyOfferBuyNoTrust",
    -3
  );
  static manageBuyOfferSellNotAuthorized = new ManageBuyOfferResultCode("manageBuyOfferSellNotAuthorized", -4);
  static manageBuyOfferBuyNotAuthorized = new ManageBuyOfferResultCode(
    "manageBuyOfferBuyNotAuthorized",
    -5
  );
  static manageBuyOfferLineFull = new ManageBuyOfferResultCode(
    "manageBuyOfferLineFull",
    -6
  );
  static manageBuyOfferUnderfunded = new ManageBuyOfferResultCode(
    "manageBuyOfferUnderfunded",
    -7
  );
  static manageBuyOfferCrossSelf = new ManageBuyOfferResultCode(
    "manageBuyOfferCrossSelf",
    -8
  );
  static manageBuyOfferSellNoIssuer = new ManageBuyOfferResultCode(
    "manageBuyOfferSellNoIssuer",
    -9
  );
  static manageBuyOfferBuyNoIssuer = new ManageBuyOfferResultCode(
    "manageBuyOfferBuyNoIssuer",
    -10
  );
  static manageBuyOfferNotFound = new ManageBuyOfferResultCode(
    "manageBuyOfferNotFound",
    -11
  );
  static manageBuyOfferLowReserve = new ManageBuyOfferResultCode(
    "manageBuyOfferLowReserve",
    -12
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ManageBuyOfferResultCode", {
      manageBuyOfferSuccess: 0,
      manageBuyOfferMalformed: -1,
      manageBuyOfferSellNoTrust: -2,
      manageBuyOfferBuyNoTrust: -3,
      manageBuyOfferSellNotAuthorized: -4,
      manageBuyOfferBuyNotAuthorized: -5,
      manageBuyOfferLineFull: -6,
      manageBuyOfferUnderfunded: -7,
      manageBuyOfferCrossSelf: -8,
      manageBuyOfferSellNoIssuer: -9,
      manageBuyOfferBuyNoIssuer: -10,
      manageBuyOfferNotFound: -11,
      manageBuyOfferLowReserve: -12
    }),
    "manageBuyOffer"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ManageBuyOfferResultCode",
      ManageBuyOfferResultCode.schema,
      ManageBuyOfferResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "ManageBuyOfferResultCode",
      ManageBuyOfferResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return ManageBuyOfferResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=manage-buy-offer-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/manage-buy-offer-result.js





class ManageBuyOfferResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ManageBuyOfferResultBase) {
      throw new TypeError(
        "new xdr.ManageBuyOfferResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ManageBuyOfferResult.manageBuyOfferSuccess(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ManageBuyOfferResult",
    {
      switchOn: ManageBuyOfferResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "manageBuyOfferSuccess",
          0,
          (0,js_xdr/* field */.ZZ)("success", ManageOfferSuccessResult.schema)
        ),
        (0,js_xdr/* case */.DH)("manageBuyOfferMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageBuyOfferSellNoTrust", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageBuyOfferBuyNoTrust", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageBuyOfferSellNotAuthorized", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageBuyOfferBuyNotAuthorized", -5, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageBuyOfferLineFull", -6, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageBuyOfferUnderfunded", -7, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageBuyOfferCrossSelf", -8, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageBuyOfferSellNoIssuer", -9, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageBuyOfferBuyNoIssuer", -10, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageBuyOfferNotFound", -11, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("manageBuyOfferLowReserve", -12, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static manageBuyOfferSuccess(success) {
    return new ManageBuyOfferResultSuccess(success);
  }
  static manageBuyOfferMalformed() {
    return new ManageBuyOfferResultMalformed();
  }
  static manageBuyOfferSellNoTrust() {
    return new ManageBuyOfferResultSellNoTrust();
  }
  static manageBuyOfferBuyNoTrust() {
    return new ManageBuyOfferResultBuyNoTrust();
  }
  static manageBuyOfferSellNotAuthorized() {
    return new ManageBuyOfferResultSellNotAuthorized();
  }
  static manageBuyOfferBuyNotAuthorized() {
    return new ManageBuyOfferResultBuyNotAuthorized();
  }
  static manageBuyOfferLineFull() {
    return new ManageBuyOfferResultLineFull();
  }
  static manageBuyOfferUnderfunded() {
    return new ManageBuyOfferResultUnderfunded();
  }
  static manageBuyOfferCrossSelf() {
    return new ManageBuyOfferResultCrossSelf();
  }
  static manageBuyOfferSellNoIssuer() {
    return new ManageBuyOfferResultSellNoIssuer();
  }
  static manageBuyOfferBuyNoIssuer() {
    return new ManageBuyOfferResultBuyNoIssuer();
  }
  static manageBuyOfferNotFound() {
    return new ManageBuyOfferResultNotFound();
  }
  static manageBuyOfferLowReserve() {
    return new ManageBuyOfferResultLowReserve();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new ManageBuyOfferResultSuccess(
          ManageOfferSuccessResult.fromXdrObject(wire.success)
        );
      case -1:
        return new ManageBuyOfferResultMalformed();
      case -2:
        return new ManageBuyOfferResultSellNoTrust();
      case -3:
        return new ManageBuyOfferResultBuyNoTrust();
      case -4:
        return new ManageBuyOfferResultSellNotAuthorized();
      case -5:
        return new ManageBuyOfferResultBuyNotAuthorized();
      case -6:
        return new ManageBuyOfferResultLineFull();
      case -7:
        return new ManageBuyOfferResultUnderfunded();
      case -8:
        return new ManageBuyOfferResultCrossSelf();
      case -9:
        return new ManageBuyOfferResultSellNoIssuer();
      case -10:
        return new ManageBuyOfferResultBuyNoIssuer();
      case -11:
        return new ManageBuyOfferResultNotFound();
      case -12:
        return new ManageBuyOfferResultLowReserve();
    }
    throw new js_xdr/* XdrError */.zj(
      `ManageBuyOfferResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ManageBuyOfferResult variant.
   * Use this instead of `instanceof ManageBuyOfferResult`: the exported `ManageBuyOfferResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ManageBuyOfferResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ManageBuyOfferResultBase;
  }
}
class ManageBuyOfferResultSuccess extends ManageBuyOfferResultBase {
  type = "manageBuyOfferSuccess";
  success;
  constructor(success) {
    super();
    this.success = success;
  }
  get value() {
    return this.success;
  }
  toXdrObject() {
    return { code: 0, success: this.success.toXdrObject() };
  }
}
class ManageBuyOfferResultMalformed extends ManageBuyOfferResultBase {
  type = "manageBuyOfferMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class ManageBuyOfferResultSellNoTrust extends ManageBuyOfferResultBase {
  type = "manageBuyOfferSellNoTrust";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class ManageBuyOfferResultBuyNoTrust extends ManageBuyOfferResultBase {
  type = "manageBuyOfferBuyNoTrust";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class ManageBuyOfferResultSellNotAuthorized extends ManageBuyOfferResultBase {
  type = "manageBuyOfferSellNotAuthorized";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class ManageBuyOfferResultBuyNotAuthorized extends ManageBuyOfferResultBase {
  type = "manageBuyOfferBuyNotAuthorized";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
class ManageBuyOfferResultLineFull extends ManageBuyOfferResultBase {
  type = "manageBuyOfferLineFull";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -6 };
  }
}
class ManageBuyOfferResultUnderfunded extends ManageBuyOfferResultBase {
  type = "manageBuyOfferUnderfunded";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -7 };
  }
}
class ManageBuyOfferResultCrossSelf extends ManageBuyOfferResultBase {
  type = "manageBuyOfferCrossSelf";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -8 };
  }
}
class ManageBuyOfferResultSellNoIssuer extends ManageBuyOfferResultBase {
  type = "manageBuyOfferSellNoIssuer";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -9 };
  }
}
class ManageBuyOfferResultBuyNoIssuer extends ManageBuyOfferResultBase {
  type = "manageBuyOfferBuyNoIssuer";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -10 };
  }
}
class ManageBuyOfferResultNotFound extends ManageBuyOfferResultBase {
  type = "manageBuyOfferNotFound";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -11 };
  }
}
class ManageBuyOfferResultLowReserve extends ManageBuyOfferResultBase {
  type = "manageBuyOfferLowReserve";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -12 };
  }
}
const ManageBuyOfferResult = ManageBuyOfferResultBase;


//# sourceMappingURL=manage-buy-offer-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/path-payment-strict-send-result-code.js



class PathPaymentStrictSendResultCode extends enum_value/* EnumValue */.RS {
  static pathPaymentStrictSendSuccess = new PathPaymentStrictSendResultCode("pathPaymentStrictSendSuccess", 0);
  static pathPaymentStrictSendMalformed = new PathPaymentStrictSendResultCode("pathPaymentStrictSendMalformed", -1);
  static pathPaymentStrictSendUnderfunded = new PathPaymentStrictSendResultCode("pathPaymentStrictSendUnderfunded", -2);
  static pathPaymentStrictSendSrcNoTrust = new PathPaymentStrictSendResultCode("pathPaymentStrictSendSrcNoTrust", -3);
  static pathPaymentStrictSendSrcNotAuthorized = new PathPaymentStrictSendResultCode(
    "pathPaymentStrictSendSrcNotAuthorized",
    -4
  );
  static pathPaymentStrictSendNoDestination = new PathPaymentStrictSendResultCode(
    "pathPaymentStrictSendNoDestination",
    -5
  );
  static pathPaymentStrictSendNoTrust = new PathPaymentStrictSendResultCode("pathPaymentStrictSendNoTrust", -6);
  static pathPaymentStrictSendNotAuthorized = new PathPaymentStrictSendResultCode(
    "pathPaymentStrictSendNotAuthorized",
    -7
  );
  static pathPaymentStrictSendLineFull = new PathPaymentStrictSendResultCode("pathPaymentStrictSendLineFull", -8);
  static pathPaymentStrictSendNoIssuer = new PathPaymentStrictSendResultCode("pathPaymentStrictSendNoIssuer", -9);
  static pathPaymentStrictSendTooFewOffers = new PathPaymentStrictSendResultCode(
    "pathPaymentStrictSendTooFewOffers",
    -10
  );
  static pathPaymentStrictSendOfferCrossSelf = new PathPaymentStrictSendResultCode(
    "pathPaymentStrictSendOfferCrossSelf",
    -11
  );
  static pathPaymentStrictSendUnderDestmin = new PathPaymentStrictSendResultCode(
    "pathPaymentStrictSendUnderDestmin",
    -12
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("PathPaymentStrictSendResultCode", {
      pathPaymentStrictSendSuccess: 0,
      pathPaymentStrictSendMalformed: -1,
      pathPaymentStrictSendUnderfunded: -2,
      pathPaymentStrictSendSrcNoTrust: -3,
      pathPaymentStrictSendSrcNotAuthorized: -4,
      pathPaymentStrictSendNoDestination: -5,
      pathPaymentStrictSendNoTrust: -6,
      pathPaymentStrictSendNotAuthorized: -7,
      pathPaymentStrictSendLineFull: -8,
      pathPaymentStrictSendNoIssuer: -9,
      pathPaymentStrictSendTooFewOffers: -10,
      pathPaymentStrictSendOfferCrossSelf: -11,
      pathPaymentStrictSendUnderDestmin: -12
    }),
    "pathPaymentStrictSend"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "PathPaymentStrictSendResultCode",
      PathPaymentStrictSendResultCode.schema,
      PathPaymentStrictSendResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "PathPaymentStrictSendResultCode",
      PathPaymentStrictSendResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return PathPaymentStrictSendResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=path-payment-strict-send-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/path-payment-strict-send-result-success.js





class PathPaymentStrictSendResultSuccess extends xdr_value/* XdrValue */.SD {
  offers;
  last;
  static schema = (0,js_xdr/* struct */.w3)("PathPaymentStrictSendResultSuccess", {
    offers: (0,js_xdr/* array */.YO)(ClaimAtom.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp),
    last: SimplePaymentResult.schema
  });
  constructor(input) {
    super();
    this.offers = input.offers;
    this.last = input.last;
  }
  toXdrObject() {
    return {
      offers: this.offers.map((v) => v.toXdrObject()),
      last: this.last.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new PathPaymentStrictSendResultSuccess({
      offers: wire.offers.map((w) => ClaimAtom.fromXdrObject(w)),
      last: SimplePaymentResult.fromXdrObject(wire.last)
    });
  }
}


//# sourceMappingURL=path-payment-strict-send-result-success.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/path-payment-strict-send-result.js






class PathPaymentStrictSendResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === PathPaymentStrictSendResultBase) {
      throw new TypeError(
        "new xdr.PathPaymentStrictSendResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.PathPaymentStrictSendResult.pathPaymentStrictSendSuccess(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "PathPaymentStrictSendResult",
    {
      switchOn: PathPaymentStrictSendResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "pathPaymentStrictSendSuccess",
          0,
          (0,js_xdr/* field */.ZZ)("success", PathPaymentStrictSendResultSuccess.schema)
        ),
        (0,js_xdr/* case */.DH)("pathPaymentStrictSendMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictSendUnderfunded", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictSendSrcNoTrust", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictSendSrcNotAuthorized", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictSendNoDestination", -5, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictSendNoTrust", -6, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictSendNotAuthorized", -7, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictSendLineFull", -8, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)(
          "pathPaymentStrictSendNoIssuer",
          -9,
          (0,js_xdr/* field */.ZZ)("noIssuer", asset/* Asset */.Vd.schema)
        ),
        (0,js_xdr/* case */.DH)("pathPaymentStrictSendTooFewOffers", -10, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictSendOfferCrossSelf", -11, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("pathPaymentStrictSendUnderDestmin", -12, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static pathPaymentStrictSendSuccess(success) {
    return new PathPaymentStrictSendResultSuccessArm(success);
  }
  static pathPaymentStrictSendMalformed() {
    return new PathPaymentStrictSendResultMalformed();
  }
  static pathPaymentStrictSendUnderfunded() {
    return new PathPaymentStrictSendResultUnderfunded();
  }
  static pathPaymentStrictSendSrcNoTrust() {
    return new PathPaymentStrictSendResultSrcNoTrust();
  }
  static pathPaymentStrictSendSrcNotAuthorized() {
    return new PathPaymentStrictSendResultSrcNotAuthorized();
  }
  static pathPaymentStrictSendNoDestination() {
    return new PathPaymentStrictSendResultNoDestination();
  }
  static pathPaymentStrictSendNoTrust() {
    return new PathPaymentStrictSendResultNoTrust();
  }
  static pathPaymentStrictSendNotAuthorized() {
    return new PathPaymentStrictSendResultNotAuthorized();
  }
  static pathPaymentStrictSendLineFull() {
    return new PathPaymentStrictSendResultLineFull();
  }
  static pathPaymentStrictSendNoIssuer(noIssuer) {
    return new PathPaymentStrictSendResultNoIssuer(noIssuer);
  }
  static pathPaymentStrictSendTooFewOffers() {
    return new PathPaymentStrictSendResultTooFewOffers();
  }
  static pathPaymentStrictSendOfferCrossSelf() {
    return new PathPaymentStrictSendResultOfferCrossSelf();
  }
  static pathPaymentStrictSendUnderDestmin() {
    return new PathPaymentStrictSendResultUnderDestmin();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new PathPaymentStrictSendResultSuccessArm(
          PathPaymentStrictSendResultSuccess.fromXdrObject(wire.success)
        );
      case -1:
        return new PathPaymentStrictSendResultMalformed();
      case -2:
        return new PathPaymentStrictSendResultUnderfunded();
      case -3:
        return new PathPaymentStrictSendResultSrcNoTrust();
      case -4:
        return new PathPaymentStrictSendResultSrcNotAuthorized();
      case -5:
        return new PathPaymentStrictSendResultNoDestination();
      case -6:
        return new PathPaymentStrictSendResultNoTrust();
      case -7:
        return new PathPaymentStrictSendResultNotAuthorized();
      case -8:
        return new PathPaymentStrictSendResultLineFull();
      case -9:
        return new PathPaymentStrictSendResultNoIssuer(
          asset/* Asset */.Vd.fromXdrObject(wire.noIssuer)
        );
      case -10:
        return new PathPaymentStrictSendResultTooFewOffers();
      case -11:
        return new PathPaymentStrictSendResultOfferCrossSelf();
      case -12:
        return new PathPaymentStrictSendResultUnderDestmin();
    }
    throw new js_xdr/* XdrError */.zj(
      `PathPaymentStrictSendResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete PathPaymentStrictSendResult variant.
   * Use this instead of `instanceof PathPaymentStrictSendResult`: the exported `PathPaymentStrictSendResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `PathPaymentStrictSendResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof PathPaymentStrictSendResultBase;
  }
}
class PathPaymentStrictSendResultSuccessArm extends PathPaymentStrictSendResultBase {
  type = "pathPaymentStrictSendSuccess";
  success;
  constructor(success) {
    super();
    this.success = success;
  }
  get value() {
    return this.success;
  }
  toXdrObject() {
    return { code: 0, success: this.success.toXdrObject() };
  }
}
class PathPaymentStrictSendResultMalformed extends PathPaymentStrictSendResultBase {
  type = "pathPaymentStrictSendMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class PathPaymentStrictSendResultUnderfunded extends PathPaymentStrictSendResultBase {
  type = "pathPaymentStrictSendUnderfunded";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class PathPaymentStrictSendResultSrcNoTrust extends PathPaymentStrictSendResultBase {
  type = "pathPaymentStrictSendSrcNoTrust";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class PathPaymentStrictSendResultSrcNotAuthorized extends PathPaymentStrictSendResultBase {
  type = "pathPaymentStrictSendSrcNotAuthorized";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class PathPaymentStrictSendResultNoDestination extends PathPaymentStrictSendResultBase {
  type = "pathPaymentStrictSendNoDestination";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
class PathPaymentStrictSendResultNoTrust extends PathPaymentStrictSendResultBase {
  type = "pathPaymentStrictSendNoTrust";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -6 };
  }
}
class PathPaymentStrictSendResultNotAuthorized extends PathPaymentStrictSendResultBase {
  type = "pathPaymentStrictSendNotAuthorized";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -7 };
  }
}
class PathPaymentStrictSendResultLineFull extends PathPaymentStrictSendResultBase {
  type = "pathPaymentStrictSendLineFull";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -8 };
  }
}
class PathPaymentStrictSendResultNoIssuer extends PathPaymentStrictSendResultBase {
  type = "pathPaymentStrictSendNoIssuer";
  noIssuer;
  constructor(noIssuer) {
    super();
    this.noIssuer = noIssuer;
  }
  get value() {
    return this.noIssuer;
  }
  toXdrObject() {
    return { code: -9, noIssuer: this.noIssuer.toXdrObject() };
  }
}
class PathPaymentStrictSendResultTooFewOffers extends PathPaymentStrictSendResultBase {
  type = "pathPaymentStrictSendTooFewOffers";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -10 };
  }
}
class PathPaymentStrictSendResultOfferCrossSelf extends PathPaymentStrictSendResultBase {
  type = "pathPaymentStrictSendOfferCrossSelf";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -11 };
  }
}
class PathPaymentStrictSendResultUnderDestmin extends PathPaymentStrictSendResultBase {
  type = "pathPaymentStrictSendUnderDestmin";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -12 };
  }
}
const PathPaymentStrictSendResult = PathPaymentStrictSendResultBase;


//# sourceMappingURL=path-payment-strict-send-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/create-claimable-balance-result-code.js



class CreateClaimableBalanceResultCode extends enum_value/* EnumValue */.RS {
  static createClaimableBalanceSuccess = new CreateClaimableBalanceResultCode("createClaimableBalanceSuccess", 0);
  static createClaimableBalanceMalformed = new CreateClaimableBalanceResultCode("createClaimableBalanceMalformed", -1);
  static createClaimableBalanceLowReserve = new CreateClaimableBalanceResultCode(
    "createClaimableBalanceLowReserve",
    -2
  );
  static createClaimableBalanceNoTrust = new CreateClaimableBalanceResultCode("createClaimableBalanceNoTrust", -3);
  static createClaimableBalanceNotAuthorized = new CreateClaimableBalanceResultCode(
    "createClaimableBalanceNotAuthorized",
    -4
  );
  static createClaimableBalanceUnderfunded = new CreateClaimableBalanceResultCode(
    "createClaimableBalanceUnderfunded",
    -5
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("CreateClaimableBalanceResultCode", {
      createClaimableBalanceSuccess: 0,
      createClaimableBalanceMalformed: -1,
      createClaimableBalanceLowReserve: -2,
      createClaimableBalanceNoTrust: -3,
      createClaimableBalanceNotAuthorized: -4,
      createClaimableBalanceUnderfunded: -5
    }),
    "createClaimableBalance"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "CreateClaimableBalanceResultCode",
      CreateClaimableBalanceResultCode.schema,
      CreateClaimableBalanceResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "CreateClaimableBalanceResultCode",
      CreateClaimableBalanceResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return CreateClaimableBalanceResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=create-claimable-balance-result-code.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimable-balance-id.js + 1 modules
var claimable_balance_id = __webpack_require__(7817);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/create-claimable-balance-result.js





class CreateClaimableBalanceResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === CreateClaimableBalanceResultBase) {
      throw new TypeError(
        "new xdr.CreateClaimableBalanceResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.CreateClaimableBalanceResult.createClaimableBalanceSuccess(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "CreateClaimableBalanceResult",
    {
      switchOn: CreateClaimableBalanceResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "createClaimableBalanceSuccess",
          0,
          (0,js_xdr/* field */.ZZ)("balanceId", claimable_balance_id/* ClaimableBalanceId */._.schema)
        ),
        (0,js_xdr/* case */.DH)("createClaimableBalanceMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("createClaimableBalanceLowReserve", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("createClaimableBalanceNoTrust", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("createClaimableBalanceNotAuthorized", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("createClaimableBalanceUnderfunded", -5, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static createClaimableBalanceSuccess(balanceId) {
    return new CreateClaimableBalanceResultSuccess(balanceId);
  }
  static createClaimableBalanceMalformed() {
    return new CreateClaimableBalanceResultMalformed();
  }
  static createClaimableBalanceLowReserve() {
    return new CreateClaimableBalanceResultLowReserve();
  }
  static createClaimableBalanceNoTrust() {
    return new CreateClaimableBalanceResultNoTrust();
  }
  static createClaimableBalanceNotAuthorized() {
    return new CreateClaimableBalanceResultNotAuthorized();
  }
  static createClaimableBalanceUnderfunded() {
    return new CreateClaimableBalanceResultUnderfunded();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new CreateClaimableBalanceResultSuccess(
          claimable_balance_id/* ClaimableBalanceId */._.fromXdrObject(wire.balanceId)
        );
      case -1:
        return new CreateClaimableBalanceResultMalformed();
      case -2:
        return new CreateClaimableBalanceResultLowReserve();
      case -3:
        return new CreateClaimableBalanceResultNoTrust();
      case -4:
        return new CreateClaimableBalanceResultNotAuthorized();
      case -5:
        return new CreateClaimableBalanceResultUnderfunded();
    }
    throw new js_xdr/* XdrError */.zj(
      `CreateClaimableBalanceResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete CreateClaimableBalanceResult variant.
   * Use this instead of `instanceof CreateClaimableBalanceResult`: the exported `CreateClaimableBalanceResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `CreateClaimableBalanceResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof CreateClaimableBalanceResultBase;
  }
}
class CreateClaimableBalanceResultSuccess extends CreateClaimableBalanceResultBase {
  type = "createClaimableBalanceSuccess";
  balanceId;
  constructor(balanceId) {
    super();
    this.balanceId = balanceId;
  }
  get value() {
    return this.balanceId;
  }
  toXdrObject() {
    return { code: 0, balanceId: this.balanceId.toXdrObject() };
  }
}
class CreateClaimableBalanceResultMalformed extends CreateClaimableBalanceResultBase {
  type = "createClaimableBalanceMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class CreateClaimableBalanceResultLowReserve extends CreateClaimableBalanceResultBase {
  type = "createClaimableBalanceLowReserve";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class CreateClaimableBalanceResultNoTrust extends CreateClaimableBalanceResultBase {
  type = "createClaimableBalanceNoTrust";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class CreateClaimableBalanceResultNotAuthorized extends CreateClaimableBalanceResultBase {
  type = "createClaimableBalanceNotAuthorized";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class CreateClaimableBalanceResultUnderfunded extends CreateClaimableBalanceResultBase {
  type = "createClaimableBalanceUnderfunded";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
const CreateClaimableBalanceResult = CreateClaimableBalanceResultBase;


//# sourceMappingURL=create-claimable-balance-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claim-claimable-balance-result-code.js



class ClaimClaimableBalanceResultCode extends enum_value/* EnumValue */.RS {
  static claimClaimableBalanceSuccess = new ClaimClaimableBalanceResultCode("claimClaimableBalanceSuccess", 0);
  static claimClaimableBalanceDoesNotExist = new ClaimClaimableBalanceResultCode(
    "claimClaimableBalanceDoesNotExist",
    -1
  );
  static claimClaimableBalanceCannotClaim = new ClaimClaimableBalanceResultCode("claimClaimableBalanceCannotClaim", -2);
  static claimClaimableBalanceLineFull = new ClaimClaimableBalanceResultCode("claimClaimableBalanceLineFull", -3);
  static claimClaimableBalanceNoTrust = new ClaimClaimableBalanceResultCode("claimClaimableBalanceNoTrust", -4);
  static claimClaimableBalanceNotAuthorized = new ClaimClaimableBalanceResultCode(
    "claimClaimableBalanceNotAuthorized",
    -5
  );
  static claimClaimableBalanceTrustlineFrozen = new ClaimClaimableBalanceResultCode(
    "claimClaimableBalanceTrustlineFrozen",
    -6
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ClaimClaimableBalanceResultCode", {
      claimClaimableBalanceSuccess: 0,
      claimClaimableBalanceDoesNotExist: -1,
      claimClaimableBalanceCannotClaim: -2,
      claimClaimableBalanceLineFull: -3,
      claimClaimableBalanceNoTrust: -4,
      claimClaimableBalanceNotAuthorized: -5,
      claimClaimableBalanceTrustlineFrozen: -6
    }),
    "claimClaimableBalance"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ClaimClaimableBalanceResultCode",
      ClaimClaimableBalanceResultCode.schema,
      ClaimClaimableBalanceResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "ClaimClaimableBalanceResultCode",
      ClaimClaimableBalanceResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return ClaimClaimableBalanceResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=claim-claimable-balance-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claim-claimable-balance-result.js




class ClaimClaimableBalanceResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ClaimClaimableBalanceResultBase) {
      throw new TypeError(
        "new xdr.ClaimClaimableBalanceResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ClaimClaimableBalanceResult.claimClaimableBalanceSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ClaimClaimableBalanceResult",
    {
      switchOn: ClaimClaimableBalanceResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("claimClaimableBalanceSuccess", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("claimClaimableBalanceDoesNotExist", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("claimClaimableBalanceCannotClaim", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("claimClaimableBalanceLineFull", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("claimClaimableBalanceNoTrust", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("claimClaimableBalanceNotAuthorized", -5, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("claimClaimableBalanceTrustlineFrozen", -6, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static claimClaimableBalanceSuccess() {
    return new ClaimClaimableBalanceResultSuccess();
  }
  static claimClaimableBalanceDoesNotExist() {
    return new ClaimClaimableBalanceResultDoesNotExist();
  }
  static claimClaimableBalanceCannotClaim() {
    return new ClaimClaimableBalanceResultCannotClaim();
  }
  static claimClaimableBalanceLineFull() {
    return new ClaimClaimableBalanceResultLineFull();
  }
  static claimClaimableBalanceNoTrust() {
    return new ClaimClaimableBalanceResultNoTrust();
  }
  static claimClaimableBalanceNotAuthorized() {
    return new ClaimClaimableBalanceResultNotAuthorized();
  }
  static claimClaimableBalanceTrustlineFrozen() {
    return new ClaimClaimableBalanceResultTrustlineFrozen();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new ClaimClaimableBalanceResultSuccess();
      case -1:
        return new ClaimClaimableBalanceResultDoesNotExist();
      case -2:
        return new ClaimClaimableBalanceResultCannotClaim();
      case -3:
        return new ClaimClaimableBalanceResultLineFull();
      case -4:
        return new ClaimClaimableBalanceResultNoTrust();
      case -5:
        return new ClaimClaimableBalanceResultNotAuthorized();
      case -6:
        return new ClaimClaimableBalanceResultTrustlineFrozen();
    }
    throw new js_xdr/* XdrError */.zj(
      `ClaimClaimableBalanceResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ClaimClaimableBalanceResult variant.
   * Use this instead of `instanceof ClaimClaimableBalanceResult`: the exported `ClaimClaimableBalanceResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ClaimClaimableBalanceResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ClaimClaimableBalanceResultBase;
  }
}
class ClaimClaimableBalanceResultSuccess extends ClaimClaimableBalanceResultBase {
  type = "claimClaimableBalanceSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class ClaimClaimableBalanceResultDoesNotExist extends ClaimClaimableBalanceResultBase {
  type = "claimClaimableBalanceDoesNotExist";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class ClaimClaimableBalanceResultCannotClaim extends ClaimClaimableBalanceResultBase {
  type = "claimClaimableBalanceCannotClaim";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class ClaimClaimableBalanceResultLineFull extends ClaimClaimableBalanceResultBase {
  type = "claimClaimableBalanceLineFull";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class ClaimClaimableBalanceResultNoTrust extends ClaimClaimableBalanceResultBase {
  type = "claimClaimableBalanceNoTrust";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class ClaimClaimableBalanceResultNotAuthorized extends ClaimClaimableBalanceResultBase {
  type = "claimClaimableBalanceNotAuthorized";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
class ClaimClaimableBalanceResultTrustlineFrozen extends ClaimClaimableBalanceResultBase {
  type = "claimClaimableBalanceTrustlineFrozen";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -6 };
  }
}
const ClaimClaimableBalanceResult = ClaimClaimableBalanceResultBase;


//# sourceMappingURL=claim-claimable-balance-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/begin-sponsoring-future-reserves-result-code.js



class BeginSponsoringFutureReservesResultCode extends enum_value/* EnumValue */.RS {
  static beginSponsoringFutureReservesSuccess = new BeginSponsoringFutureReservesResultCode(
    "beginSponsoringFutureReservesSuccess",
    0
  );
  static beginSponsoringFutureReservesMalformed = new BeginSponsoringFutureReservesResultCode(
    "beginSponsoringFutureReservesMalformed",
    -1
  );
  static beginSponsoringFutureReservesAlreadySponsored = new BeginSponsoringFutureReservesResultCode(
    "beginSponsoringFutureReservesAlreadySponsored",
    -2
  );
  static beginSponsoringFutureReservesRecursive = new BeginSponsoringFutureReservesResultCode(
    "beginSponsoringFutureReservesRecursive",
    -3
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("BeginSponsoringFutureReservesResultCode", {
      beginSponsoringFutureReservesSuccess: 0,
      beginSponsoringFutureReservesMalformed: -1,
      beginSponsoringFutureReservesAlreadySponsored: -2,
      beginSponsoringFutureReservesRecursive: -3
    }),
    "beginSponsoringFutureReserves"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "BeginSponsoringFutureReservesResultCode",
      BeginSponsoringFutureReservesResultCode.schema,
      BeginSponsoringFutureReservesResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "BeginSponsoringFutureReservesResultCode",
      BeginSponsoringFutureReservesResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return BeginSponsoringFutureReservesResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=begin-sponsoring-future-reserves-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/begin-sponsoring-future-reserves-result.js




class BeginSponsoringFutureReservesResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === BeginSponsoringFutureReservesResultBase) {
      throw new TypeError(
        "new xdr.BeginSponsoringFutureReservesResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.BeginSponsoringFutureReservesResult.beginSponsoringFutureReservesSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("BeginSponsoringFutureReservesResult", {
    switchOn: BeginSponsoringFutureReservesResultCode.schema,
    cases: [
      (0,js_xdr/* case */.DH)("beginSponsoringFutureReservesSuccess", 0, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("beginSponsoringFutureReservesMalformed", -1, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("beginSponsoringFutureReservesAlreadySponsored", -2, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("beginSponsoringFutureReservesRecursive", -3, (0,js_xdr/* void */.rI)())
    ],
    switchKey: "code"
  });
  static beginSponsoringFutureReservesSuccess() {
    return new BeginSponsoringFutureReservesResultSuccess();
  }
  static beginSponsoringFutureReservesMalformed() {
    return new BeginSponsoringFutureReservesResultMalformed();
  }
  static beginSponsoringFutureReservesAlreadySponsored() {
    return new BeginSponsoringFutureReservesResultAlreadySponsored();
  }
  static beginSponsoringFutureReservesRecursive() {
    return new BeginSponsoringFutureReservesResultRecursive();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new BeginSponsoringFutureReservesResultSuccess();
      case -1:
        return new BeginSponsoringFutureReservesResultMalformed();
      case -2:
        return new BeginSponsoringFutureReservesResultAlreadySponsored();
      case -3:
        return new BeginSponsoringFutureReservesResultRecursive();
    }
    throw new js_xdr/* XdrError */.zj(
      `BeginSponsoringFutureReservesResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete BeginSponsoringFutureReservesResult variant.
   * Use this instead of `instanceof BeginSponsoringFutureReservesResult`: the exported `BeginSponsoringFutureReservesResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `BeginSponsoringFutureReservesResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof BeginSponsoringFutureReservesResultBase;
  }
}
class BeginSponsoringFutureReservesResultSuccess extends BeginSponsoringFutureReservesResultBase {
  type = "beginSponsoringFutureReservesSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class BeginSponsoringFutureReservesResultMalformed extends BeginSponsoringFutureReservesResultBase {
  type = "beginSponsoringFutureReservesMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class BeginSponsoringFutureReservesResultAlreadySponsored extends BeginSponsoringFutureReservesResultBase {
  type = "beginSponsoringFutureReservesAlreadySponsored";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class BeginSponsoringFutureReservesResultRecursive extends BeginSponsoringFutureReservesResultBase {
  type = "beginSponsoringFutureReservesRecursive";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
const BeginSponsoringFutureReservesResult = BeginSponsoringFutureReservesResultBase;


//# sourceMappingURL=begin-sponsoring-future-reserves-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/end-sponsoring-future-reserves-result-code.js



class EndSponsoringFutureReservesResultCode extends enum_value/* EnumValue */.RS {
  static endSponsoringFutureReservesSuccess = new EndSponsoringFutureReservesResultCode(
    "endSponsoringFutureReservesSuccess",
    0
  );
  static endSponsoringFutureReservesNotSponsored = new EndSponsoringFutureReservesResultCode(
    "endSponsoringFutureReservesNotSponsored",
    -1
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("EndSponsoringFutureReservesResultCode", {
      endSponsoringFutureReservesSuccess: 0,
      endSponsoringFutureReservesNotSponsored: -1
    }),
    "endSponsoringFutureReserves"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "EndSponsoringFutureReservesResultCode",
      EndSponsoringFutureReservesResultCode.schema,
      EndSponsoringFutureReservesResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "EndSponsoringFutureReservesResultCode",
      EndSponsoringFutureReservesResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return EndSponsoringFutureReservesResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=end-sponsoring-future-reserves-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/end-sponsoring-future-reserves-result.js




class EndSponsoringFutureReservesResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === EndSponsoringFutureReservesResultBase) {
      throw new TypeError(
        "new xdr.EndSponsoringFutureReservesResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.EndSponsoringFutureReservesResult.endSponsoringFutureReservesSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("EndSponsoringFutureReservesResult", {
    switchOn: EndSponsoringFutureReservesResultCode.schema,
    cases: [
      (0,js_xdr/* case */.DH)("endSponsoringFutureReservesSuccess", 0, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("endSponsoringFutureReservesNotSponsored", -1, (0,js_xdr/* void */.rI)())
    ],
    switchKey: "code"
  });
  static endSponsoringFutureReservesSuccess() {
    return new EndSponsoringFutureReservesResultSuccess();
  }
  static endSponsoringFutureReservesNotSponsored() {
    return new EndSponsoringFutureReservesResultNotSponsored();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new EndSponsoringFutureReservesResultSuccess();
      case -1:
        return new EndSponsoringFutureReservesResultNotSponsored();
    }
    throw new js_xdr/* XdrError */.zj(
      `EndSponsoringFutureReservesResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete EndSponsoringFutureReservesResult variant.
   * Use this instead of `instanceof EndSponsoringFutureReservesResult`: the exported `EndSponsoringFutureReservesResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `EndSponsoringFutureReservesResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof EndSponsoringFutureReservesResultBase;
  }
}
class EndSponsoringFutureReservesResultSuccess extends EndSponsoringFutureReservesResultBase {
  type = "endSponsoringFutureReservesSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class EndSponsoringFutureReservesResultNotSponsored extends EndSponsoringFutureReservesResultBase {
  type = "endSponsoringFutureReservesNotSponsored";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
const EndSponsoringFutureReservesResult = EndSponsoringFutureReservesResultBase;


//# sourceMappingURL=end-sponsoring-future-reserves-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/revoke-sponsorship-result-code.js



class RevokeSponsorshipResultCode extends enum_value/* EnumValue */.RS {
  static revokeSponsorshipSuccess = new RevokeSponsorshipResultCode(
    "revokeSponsorshipSuccess",
    0
  );
  static revokeSponsorshipDoesNotExist = new RevokeSponsorshipResultCode("revokeSponsorshipDoesNotExist", -1);
  static revokeSponsorshipNotSponsor = new RevokeSponsorshipResultCode(
    "revokeSponsorshipNotSponsor",
    -2
  );
  static revokeSponsorshipLowReserve = new RevokeSponsorshipResultCode(
    "revokeSponsorshipLowReserve",
    -3
  );
  static revokeSponsorshipOnlyTransferable = new RevokeSponsorshipResultCode("revokeSponsorshipOnlyTransferable", -4);
  static revokeSponsorshipMalformed = new RevokeSponsorshipResultCode(
    "revokeSponsorshipMalformed",
    -5
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("RevokeSponsorshipResultCode", {
      revokeSponsorshipSuccess: 0,
      revokeSponsorshipDoesNotExist: -1,
      revokeSponsorshipNotSponsor: -2,
      revokeSponsorshipLowReserve: -3,
      revokeSponsorshipOnlyTransferable: -4,
      revokeSponsorshipMalformed: -5
    }),
    "revokeSponsorship"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "RevokeSponsorshipResultCode",
      RevokeSponsorshipResultCode.schema,
      RevokeSponsorshipResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "RevokeSponsorshipResultCode",
      RevokeSponsorshipResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return RevokeSponsorshipResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=revoke-sponsorship-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/revoke-sponsorship-result.js




class RevokeSponsorshipResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === RevokeSponsorshipResultBase) {
      throw new TypeError(
        "new xdr.RevokeSponsorshipResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.RevokeSponsorshipResult.revokeSponsorshipSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "RevokeSponsorshipResult",
    {
      switchOn: RevokeSponsorshipResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("revokeSponsorshipSuccess", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("revokeSponsorshipDoesNotExist", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("revokeSponsorshipNotSponsor", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("revokeSponsorshipLowReserve", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("revokeSponsorshipOnlyTransferable", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("revokeSponsorshipMalformed", -5, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static revokeSponsorshipSuccess() {
    return new RevokeSponsorshipResultSuccess();
  }
  static revokeSponsorshipDoesNotExist() {
    return new RevokeSponsorshipResultDoesNotExist();
  }
  static revokeSponsorshipNotSponsor() {
    return new RevokeSponsorshipResultNotSponsor();
  }
  static revokeSponsorshipLowReserve() {
    return new RevokeSponsorshipResultLowReserve();
  }
  static revokeSponsorshipOnlyTransferable() {
    return new RevokeSponsorshipResultOnlyTransferable();
  }
  static revokeSponsorshipMalformed() {
    return new RevokeSponsorshipResultMalformed();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new RevokeSponsorshipResultSuccess();
      case -1:
        return new RevokeSponsorshipResultDoesNotExist();
      case -2:
        return new RevokeSponsorshipResultNotSponsor();
      case -3:
        return new RevokeSponsorshipResultLowReserve();
      case -4:
        return new RevokeSponsorshipResultOnlyTransferable();
      case -5:
        return new RevokeSponsorshipResultMalformed();
    }
    throw new js_xdr/* XdrError */.zj(
      `RevokeSponsorshipResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete RevokeSponsorshipResult variant.
   * Use this instead of `instanceof RevokeSponsorshipResult`: the exported `RevokeSponsorshipResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `RevokeSponsorshipResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof RevokeSponsorshipResultBase;
  }
}
class RevokeSponsorshipResultSuccess extends RevokeSponsorshipResultBase {
  type = "revokeSponsorshipSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class RevokeSponsorshipResultDoesNotExist extends RevokeSponsorshipResultBase {
  type = "revokeSponsorshipDoesNotExist";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class RevokeSponsorshipResultNotSponsor extends RevokeSponsorshipResultBase {
  type = "revokeSponsorshipNotSponsor";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class RevokeSponsorshipResultLowReserve extends RevokeSponsorshipResultBase {
  type = "revokeSponsorshipLowReserve";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class RevokeSponsorshipResultOnlyTransferable extends RevokeSponsorshipResultBase {
  type = "revokeSponsorshipOnlyTransferable";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class RevokeSponsorshipResultMalformed extends RevokeSponsorshipResultBase {
  type = "revokeSponsorshipMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
const RevokeSponsorshipResult = RevokeSponsorshipResultBase;


//# sourceMappingURL=revoke-sponsorship-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/clawback-result-code.js



class ClawbackResultCode extends enum_value/* EnumValue */.RS {
  static clawbackSuccess = new ClawbackResultCode(
    "clawbackSuccess",
    0
  );
  static clawbackMalformed = new ClawbackResultCode(
    "clawbackMalformed",
    -1
  );
  static clawbackNotClawbackEnabled = new ClawbackResultCode(
    "clawbackNotClawbackEnabled",
    -2
  );
  static clawbackNoTrust = new ClawbackResultCode(
    "clawbackNoTrust",
    -3
  );
  static clawbackUnderfunded = new ClawbackResultCode(
    "clawbackUnderfunded",
    -4
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ClawbackResultCode", {
      clawbackSuccess: 0,
      clawbackMalformed: -1,
      clawbackNotClawbackEnabled: -2,
      clawbackNoTrust: -3,
      clawbackUnderfunded: -4
    }),
    "clawback"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ClawbackResultCode",
      ClawbackResultCode.schema,
      ClawbackResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("ClawbackResultCode", ClawbackResultCode, name);
  }
  static fromXdrObject(wire) {
    return ClawbackResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=clawback-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/clawback-result.js




class ClawbackResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ClawbackResultBase) {
      throw new TypeError(
        "new xdr.ClawbackResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ClawbackResult.clawbackSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ClawbackResult",
    {
      switchOn: ClawbackResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("clawbackSuccess", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("clawbackMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("clawbackNotClawbackEnabled", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("clawbackNoTrust", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("clawbackUnderfunded", -4, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static clawbackSuccess() {
    return new ClawbackResultSuccess();
  }
  static clawbackMalformed() {
    return new ClawbackResultMalformed();
  }
  static clawbackNotClawbackEnabled() {
    return new ClawbackResultNotClawbackEnabled();
  }
  static clawbackNoTrust() {
    return new ClawbackResultNoTrust();
  }
  static clawbackUnderfunded() {
    return new ClawbackResultUnderfunded();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new ClawbackResultSuccess();
      case -1:
        return new ClawbackResultMalformed();
      case -2:
        return new ClawbackResultNotClawbackEnabled();
      case -3:
        return new ClawbackResultNoTrust();
      case -4:
        return new ClawbackResultUnderfunded();
    }
    throw new js_xdr/* XdrError */.zj(
      `ClawbackResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ClawbackResult variant.
   * Use this instead of `instanceof ClawbackResult`: the exported `ClawbackResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ClawbackResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ClawbackResultBase;
  }
}
class ClawbackResultSuccess extends ClawbackResultBase {
  type = "clawbackSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class ClawbackResultMalformed extends ClawbackResultBase {
  type = "clawbackMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class ClawbackResultNotClawbackEnabled extends ClawbackResultBase {
  type = "clawbackNotClawbackEnabled";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class ClawbackResultNoTrust extends ClawbackResultBase {
  type = "clawbackNoTrust";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class ClawbackResultUnderfunded extends ClawbackResultBase {
  type = "clawbackUnderfunded";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
const ClawbackResult = ClawbackResultBase;


//# sourceMappingURL=clawback-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/clawback-claimable-balance-result-code.js



class ClawbackClaimableBalanceResultCode extends enum_value/* EnumValue */.RS {
  static clawbackClaimableBalanceSuccess = new ClawbackClaimableBalanceResultCode(
    "clawbackClaimableBalanceSuccess",
    0
  );
  static clawbackClaimableBalanceDoesNotExist = new ClawbackClaimableBalanceResultCode(
    "clawbackClaimableBalanceDoesNotExist",
    -1
  );
  static clawbackClaimableBalanceNotIssuer = new ClawbackClaimableBalanceResultCode(
    "clawbackClaimableBalanceNotIssuer",
    -2
  );
  static clawbackClaimableBalanceNotClawbackEnabled = new ClawbackClaimableBalanceResultCode(
    "clawbackClaimableBalanceNotClawbackEnabled",
    -3
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ClawbackClaimableBalanceResultCode", {
      clawbackClaimableBalanceSuccess: 0,
      clawbackClaimableBalanceDoesNotExist: -1,
      clawbackClaimableBalanceNotIssuer: -2,
      clawbackClaimableBalanceNotClawbackEnabled: -3
    }),
    "clawbackClaimableBalance"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ClawbackClaimableBalanceResultCode",
      ClawbackClaimableBalanceResultCode.schema,
      ClawbackClaimableBalanceResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "ClawbackClaimableBalanceResultCode",
      ClawbackClaimableBalanceResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return ClawbackClaimableBalanceResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=clawback-claimable-balance-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/clawback-claimable-balance-result.js




class ClawbackClaimableBalanceResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ClawbackClaimableBalanceResultBase) {
      throw new TypeError(
        "new xdr.ClawbackClaimableBalanceResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ClawbackClaimableBalanceResult.clawbackClaimableBalanceSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ClawbackClaimableBalanceResult",
    {
      switchOn: ClawbackClaimableBalanceResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("clawbackClaimableBalanceSuccess", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("clawbackClaimableBalanceDoesNotExist", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("clawbackClaimableBalanceNotIssuer", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("clawbackClaimableBalanceNotClawbackEnabled", -3, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static clawbackClaimableBalanceSuccess() {
    return new ClawbackClaimableBalanceResultSuccess();
  }
  static clawbackClaimableBalanceDoesNotExist() {
    return new ClawbackClaimableBalanceResultDoesNotExist();
  }
  static clawbackClaimableBalanceNotIssuer() {
    return new ClawbackClaimableBalanceResultNotIssuer();
  }
  static clawbackClaimableBalanceNotClawbackEnabled() {
    return new ClawbackClaimableBalanceResultNotClawbackEnabled();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new ClawbackClaimableBalanceResultSuccess();
      case -1:
        return new ClawbackClaimableBalanceResultDoesNotExist();
      case -2:
        return new ClawbackClaimableBalanceResultNotIssuer();
      case -3:
        return new ClawbackClaimableBalanceResultNotClawbackEnabled();
    }
    throw new js_xdr/* XdrError */.zj(
      `ClawbackClaimableBalanceResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ClawbackClaimableBalanceResult variant.
   * Use this instead of `instanceof ClawbackClaimableBalanceResult`: the exported `ClawbackClaimableBalanceResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ClawbackClaimableBalanceResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ClawbackClaimableBalanceResultBase;
  }
}
class ClawbackClaimableBalanceResultSuccess extends ClawbackClaimableBalanceResultBase {
  type = "clawbackClaimableBalanceSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class ClawbackClaimableBalanceResultDoesNotExist extends ClawbackClaimableBalanceResultBase {
  type = "clawbackClaimableBalanceDoesNotExist";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class ClawbackClaimableBalanceResultNotIssuer extends ClawbackClaimableBalanceResultBase {
  type = "clawbackClaimableBalanceNotIssuer";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class ClawbackClaimableBalanceResultNotClawbackEnabled extends ClawbackClaimableBalanceResultBase {
  type = "clawbackClaimableBalanceNotClawbackEnabled";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
const ClawbackClaimableBalanceResult = ClawbackClaimableBalanceResultBase;


//# sourceMappingURL=clawback-claimable-balance-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/set-trust-line-flags-result-code.js



class SetTrustLineFlagsResultCode extends enum_value/* EnumValue */.RS {
  static setTrustLineFlagsSuccess = new SetTrustLineFlagsResultCode(
    "setTrustLineFlagsSuccess",
    0
  );
  static setTrustLineFlagsMalformed = new SetTrustLineFlagsResultCode(
    "setTrustLineFlagsMalformed",
    -1
  );
  static setTrustLineFlagsNoTrustLine = new SetTrustLineFlagsResultCode("setTrustLineFlagsNoTrustLine", -2);
  static setTrustLineFlagsCantRevoke = new SetTrustLineFlagsResultCode(
    "setTrustLineFlagsCantRevoke",
    -3
  );
  static setTrustLineFlagsInvalidState = new SetTrustLineFlagsResultCode("setTrustLineFlagsInvalidState", -4);
  static setTrustLineFlagsLowReserve = new SetTrustLineFlagsResultCode(
    "setTrustLineFlagsLowReserve",
    -5
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("SetTrustLineFlagsResultCode", {
      setTrustLineFlagsSuccess: 0,
      setTrustLineFlagsMalformed: -1,
      setTrustLineFlagsNoTrustLine: -2,
      setTrustLineFlagsCantRevoke: -3,
      setTrustLineFlagsInvalidState: -4,
      setTrustLineFlagsLowReserve: -5
    }),
    "setTrustLineFlags"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "SetTrustLineFlagsResultCode",
      SetTrustLineFlagsResultCode.schema,
      SetTrustLineFlagsResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "SetTrustLineFlagsResultCode",
      SetTrustLineFlagsResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return SetTrustLineFlagsResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=set-trust-line-flags-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/set-trust-line-flags-result.js




class SetTrustLineFlagsResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === SetTrustLineFlagsResultBase) {
      throw new TypeError(
        "new xdr.SetTrustLineFlagsResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.SetTrustLineFlagsResult.setTrustLineFlagsSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "SetTrustLineFlagsResult",
    {
      switchOn: SetTrustLineFlagsResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("setTrustLineFlagsSuccess", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("setTrustLineFlagsMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("setTrustLineFlagsNoTrustLine", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("setTrustLineFlagsCantRevoke", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("setTrustLineFlagsInvalidState", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("setTrustLineFlagsLowReserve", -5, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static setTrustLineFlagsSuccess() {
    return new SetTrustLineFlagsResultSuccess();
  }
  static setTrustLineFlagsMalformed() {
    return new SetTrustLineFlagsResultMalformed();
  }
  static setTrustLineFlagsNoTrustLine() {
    return new SetTrustLineFlagsResultNoTrustLine();
  }
  static setTrustLineFlagsCantRevoke() {
    return new SetTrustLineFlagsResultCantRevoke();
  }
  static setTrustLineFlagsInvalidState() {
    return new SetTrustLineFlagsResultInvalidState();
  }
  static setTrustLineFlagsLowReserve() {
    return new SetTrustLineFlagsResultLowReserve();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new SetTrustLineFlagsResultSuccess();
      case -1:
        return new SetTrustLineFlagsResultMalformed();
      case -2:
        return new SetTrustLineFlagsResultNoTrustLine();
      case -3:
        return new SetTrustLineFlagsResultCantRevoke();
      case -4:
        return new SetTrustLineFlagsResultInvalidState();
      case -5:
        return new SetTrustLineFlagsResultLowReserve();
    }
    throw new js_xdr/* XdrError */.zj(
      `SetTrustLineFlagsResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete SetTrustLineFlagsResult variant.
   * Use this instead of `instanceof SetTrustLineFlagsResult`: the exported `SetTrustLineFlagsResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `SetTrustLineFlagsResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof SetTrustLineFlagsResultBase;
  }
}
class SetTrustLineFlagsResultSuccess extends SetTrustLineFlagsResultBase {
  type = "setTrustLineFlagsSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class SetTrustLineFlagsResultMalformed extends SetTrustLineFlagsResultBase {
  type = "setTrustLineFlagsMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class SetTrustLineFlagsResultNoTrustLine extends SetTrustLineFlagsResultBase {
  type = "setTrustLineFlagsNoTrustLine";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class SetTrustLineFlagsResultCantRevoke extends SetTrustLineFlagsResultBase {
  type = "setTrustLineFlagsCantRevoke";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class SetTrustLineFlagsResultInvalidState extends SetTrustLineFlagsResultBase {
  type = "setTrustLineFlagsInvalidState";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class SetTrustLineFlagsResultLowReserve extends SetTrustLineFlagsResultBase {
  type = "setTrustLineFlagsLowReserve";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
const SetTrustLineFlagsResult = SetTrustLineFlagsResultBase;


//# sourceMappingURL=set-trust-line-flags-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/liquidity-pool-deposit-result-code.js



class LiquidityPoolDepositResultCode extends enum_value/* EnumValue */.RS {
  static liquidityPoolDepositSuccess = new LiquidityPoolDepositResultCode("liquidityPoolDepositSuccess", 0);
  static liquidityPoolDepositMalformed = new LiquidityPoolDepositResultCode("liquidityPoolDepositMalformed", -1);
  static liquidityPoolDepositNoTrust = new LiquidityPoolDepositResultCode("liquidityPoolDepositNoTrust", -2);
  static liquidityPoolDepositNotAuthorized = new LiquidityPoolDepositResultCode("liquidityPoolDepositNotAuthorized", -3);
  static liquidityPoolDepositUnderfunded = new LiquidityPoolDepositResultCode("liquidityPoolDepositUnderfunded", -4);
  static liquidityPoolDepositLineFull = new LiquidityPoolDepositResultCode("liquidityPoolDepositLineFull", -5);
  static liquidityPoolDepositBadPrice = new LiquidityPoolDepositResultCode("liquidityPoolDepositBadPrice", -6);
  static liquidityPoolDepositPoolFull = new LiquidityPoolDepositResultCode("liquidityPoolDepositPoolFull", -7);
  static liquidityPoolDepositTrustlineFrozen = new LiquidityPoolDepositResultCode(
    "liquidityPoolDepositTrustlineFrozen",
    -8
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("LiquidityPoolDepositResultCode", {
      liquidityPoolDepositSuccess: 0,
      liquidityPoolDepositMalformed: -1,
      liquidityPoolDepositNoTrust: -2,
      liquidityPoolDepositNotAuthorized: -3,
      liquidityPoolDepositUnderfunded: -4,
      liquidityPoolDepositLineFull: -5,
      liquidityPoolDepositBadPrice: -6,
      liquidityPoolDepositPoolFull: -7,
      liquidityPoolDepositTrustlineFrozen: -8
    }),
    "liquidityPoolDeposit"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "LiquidityPoolDepositResultCode",
      LiquidityPoolDepositResultCode.schema,
      LiquidityPoolDepositResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "LiquidityPoolDepositResultCode",
      LiquidityPoolDepositResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return LiquidityPoolDepositResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=liquidity-pool-deposit-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/liquidity-pool-deposit-result.js




class LiquidityPoolDepositResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === LiquidityPoolDepositResultBase) {
      throw new TypeError(
        "new xdr.LiquidityPoolDepositResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.LiquidityPoolDepositResult.liquidityPoolDepositSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "LiquidityPoolDepositResult",
    {
      switchOn: LiquidityPoolDepositResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("liquidityPoolDepositSuccess", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("liquidityPoolDepositMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("liquidityPoolDepositNoTrust", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("liquidityPoolDepositNotAuthorized", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("liquidityPoolDepositUnderfunded", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("liquidityPoolDepositLineFull", -5, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("liquidityPoolDepositBadPrice", -6, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("liquidityPoolDepositPoolFull", -7, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("liquidityPoolDepositTrustlineFrozen", -8, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static liquidityPoolDepositSuccess() {
    return new LiquidityPoolDepositResultSuccess();
  }
  static liquidityPoolDepositMalformed() {
    return new LiquidityPoolDepositResultMalformed();
  }
  static liquidityPoolDepositNoTrust() {
    return new LiquidityPoolDepositResultNoTrust();
  }
  static liquidityPoolDepositNotAuthorized() {
    return new LiquidityPoolDepositResultNotAuthorized();
  }
  static liquidityPoolDepositUnderfunded() {
    return new LiquidityPoolDepositResultUnderfunded();
  }
  static liquidityPoolDepositLineFull() {
    return new LiquidityPoolDepositResultLineFull();
  }
  static liquidityPoolDepositBadPrice() {
    return new LiquidityPoolDepositResultBadPrice();
  }
  static liquidityPoolDepositPoolFull() {
    return new LiquidityPoolDepositResultPoolFull();
  }
  static liquidityPoolDepositTrustlineFrozen() {
    return new LiquidityPoolDepositResultTrustlineFrozen();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new LiquidityPoolDepositResultSuccess();
      case -1:
        return new LiquidityPoolDepositResultMalformed();
      case -2:
        return new LiquidityPoolDepositResultNoTrust();
      case -3:
        return new LiquidityPoolDepositResultNotAuthorized();
      case -4:
        return new LiquidityPoolDepositResultUnderfunded();
      case -5:
        return new LiquidityPoolDepositResultLineFull();
      case -6:
        return new LiquidityPoolDepositResultBadPrice();
      case -7:
        return new LiquidityPoolDepositResultPoolFull();
      case -8:
        return new LiquidityPoolDepositResultTrustlineFrozen();
    }
    throw new js_xdr/* XdrError */.zj(
      `LiquidityPoolDepositResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete LiquidityPoolDepositResult variant.
   * Use this instead of `instanceof LiquidityPoolDepositResult`: the exported `LiquidityPoolDepositResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `LiquidityPoolDepositResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof LiquidityPoolDepositResultBase;
  }
}
class LiquidityPoolDepositResultSuccess extends LiquidityPoolDepositResultBase {
  type = "liquidityPoolDepositSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class LiquidityPoolDepositResultMalformed extends LiquidityPoolDepositResultBase {
  type = "liquidityPoolDepositMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class LiquidityPoolDepositResultNoTrust extends LiquidityPoolDepositResultBase {
  type = "liquidityPoolDepositNoTrust";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class LiquidityPoolDepositResultNotAuthorized extends LiquidityPoolDepositResultBase {
  type = "liquidityPoolDepositNotAuthorized";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class LiquidityPoolDepositResultUnderfunded extends LiquidityPoolDepositResultBase {
  type = "liquidityPoolDepositUnderfunded";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class LiquidityPoolDepositResultLineFull extends LiquidityPoolDepositResultBase {
  type = "liquidityPoolDepositLineFull";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
class LiquidityPoolDepositResultBadPrice extends LiquidityPoolDepositResultBase {
  type = "liquidityPoolDepositBadPrice";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -6 };
  }
}
class LiquidityPoolDepositResultPoolFull extends LiquidityPoolDepositResultBase {
  type = "liquidityPoolDepositPoolFull";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -7 };
  }
}
class LiquidityPoolDepositResultTrustlineFrozen extends LiquidityPoolDepositResultBase {
  type = "liquidityPoolDepositTrustlineFrozen";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -8 };
  }
}
const LiquidityPoolDepositResult = LiquidityPoolDepositResultBase;


//# sourceMappingURL=liquidity-pool-deposit-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/liquidity-pool-withdraw-result-code.js



class LiquidityPoolWithdrawResultCode extends enum_value/* EnumValue */.RS {
  static liquidityPoolWithdrawSuccess = new LiquidityPoolWithdrawResultCode("liquidityPoolWithdrawSuccess", 0);
  static liquidityPoolWithdrawMalformed = new LiquidityPoolWithdrawResultCode("liquidityPoolWithdrawMalformed", -1);
  static liquidityPoolWithdrawNoTrust = new LiquidityPoolWithdrawResultCode("liquidityPoolWithdrawNoTrust", -2);
  static liquidityPoolWithdrawUnderfunded = new LiquidityPoolWithdrawResultCode("liquidityPoolWithdrawUnderfunded", -3);
  static liquidityPoolWithdrawLineFull = new LiquidityPoolWithdrawResultCode("liquidityPoolWithdrawLineFull", -4);
  static liquidityPoolWithdrawUnderMinimum = new LiquidityPoolWithdrawResultCode(
    "liquidityPoolWithdrawUnderMinimum",
    -5
  );
  static liquidityPoolWithdrawTrustlineFrozen = new LiquidityPoolWithdrawResultCode(
    "liquidityPoolWithdrawTrustlineFrozen",
    -6
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("LiquidityPoolWithdrawResultCode", {
      liquidityPoolWithdrawSuccess: 0,
      liquidityPoolWithdrawMalformed: -1,
      liquidityPoolWithdrawNoTrust: -2,
      liquidityPoolWithdrawUnderfunded: -3,
      liquidityPoolWithdrawLineFull: -4,
      liquidityPoolWithdrawUnderMinimum: -5,
      liquidityPoolWithdrawTrustlineFrozen: -6
    }),
    "liquidityPoolWithdraw"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "LiquidityPoolWithdrawResultCode",
      LiquidityPoolWithdrawResultCode.schema,
      LiquidityPoolWithdrawResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "LiquidityPoolWithdrawResultCode",
      LiquidityPoolWithdrawResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return LiquidityPoolWithdrawResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=liquidity-pool-withdraw-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/liquidity-pool-withdraw-result.js




class LiquidityPoolWithdrawResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === LiquidityPoolWithdrawResultBase) {
      throw new TypeError(
        "new xdr.LiquidityPoolWithdrawResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.LiquidityPoolWithdrawResult.liquidityPoolWithdrawSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "LiquidityPoolWithdrawResult",
    {
      switchOn: LiquidityPoolWithdrawResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("liquidityPoolWithdrawSuccess", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("liquidityPoolWithdrawMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("liquidityPoolWithdrawNoTrust", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("liquidityPoolWithdrawUnderfunded", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("liquidityPoolWithdrawLineFull", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("liquidityPoolWithdrawUnderMinimum", -5, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("liquidityPoolWithdrawTrustlineFrozen", -6, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static liquidityPoolWithdrawSuccess() {
    return new LiquidityPoolWithdrawResultSuccess();
  }
  static liquidityPoolWithdrawMalformed() {
    return new LiquidityPoolWithdrawResultMalformed();
  }
  static liquidityPoolWithdrawNoTrust() {
    return new LiquidityPoolWithdrawResultNoTrust();
  }
  static liquidityPoolWithdrawUnderfunded() {
    return new LiquidityPoolWithdrawResultUnderfunded();
  }
  static liquidityPoolWithdrawLineFull() {
    return new LiquidityPoolWithdrawResultLineFull();
  }
  static liquidityPoolWithdrawUnderMinimum() {
    return new LiquidityPoolWithdrawResultUnderMinimum();
  }
  static liquidityPoolWithdrawTrustlineFrozen() {
    return new LiquidityPoolWithdrawResultTrustlineFrozen();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new LiquidityPoolWithdrawResultSuccess();
      case -1:
        return new LiquidityPoolWithdrawResultMalformed();
      case -2:
        return new LiquidityPoolWithdrawResultNoTrust();
      case -3:
        return new LiquidityPoolWithdrawResultUnderfunded();
      case -4:
        return new LiquidityPoolWithdrawResultLineFull();
      case -5:
        return new LiquidityPoolWithdrawResultUnderMinimum();
      case -6:
        return new LiquidityPoolWithdrawResultTrustlineFrozen();
    }
    throw new js_xdr/* XdrError */.zj(
      `LiquidityPoolWithdrawResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete LiquidityPoolWithdrawResult variant.
   * Use this instead of `instanceof LiquidityPoolWithdrawResult`: the exported `LiquidityPoolWithdrawResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `LiquidityPoolWithdrawResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof LiquidityPoolWithdrawResultBase;
  }
}
class LiquidityPoolWithdrawResultSuccess extends LiquidityPoolWithdrawResultBase {
  type = "liquidityPoolWithdrawSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class LiquidityPoolWithdrawResultMalformed extends LiquidityPoolWithdrawResultBase {
  type = "liquidityPoolWithdrawMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class LiquidityPoolWithdrawResultNoTrust extends LiquidityPoolWithdrawResultBase {
  type = "liquidityPoolWithdrawNoTrust";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class LiquidityPoolWithdrawResultUnderfunded extends LiquidityPoolWithdrawResultBase {
  type = "liquidityPoolWithdrawUnderfunded";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class LiquidityPoolWithdrawResultLineFull extends LiquidityPoolWithdrawResultBase {
  type = "liquidityPoolWithdrawLineFull";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class LiquidityPoolWithdrawResultUnderMinimum extends LiquidityPoolWithdrawResultBase {
  type = "liquidityPoolWithdrawUnderMinimum";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
class LiquidityPoolWithdrawResultTrustlineFrozen extends LiquidityPoolWithdrawResultBase {
  type = "liquidityPoolWithdrawTrustlineFrozen";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -6 };
  }
}
const LiquidityPoolWithdrawResult = LiquidityPoolWithdrawResultBase;


//# sourceMappingURL=liquidity-pool-withdraw-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/invoke-host-function-result-code.js



class InvokeHostFunctionResultCode extends enum_value/* EnumValue */.RS {
  static invokeHostFunctionSuccess = new InvokeHostFunctionResultCode(
    "invokeHostFunctionSuccess",
    0
  );
  static invokeHostFunctionMalformed = new InvokeHostFunctionResultCode("invokeHostFunctionMalformed", -1);
  static invokeHostFunctionTrapped = new InvokeHostFunctionResultCode(
    "invokeHostFunctionTrapped",
    -2
  );
  static invokeHostFunctionResourceLimitExceeded = new InvokeHostFunctionResultCode(
    "invokeHostFunctionResourceLimitExceeded",
    -3
  );
  static invokeHostFunctionEntryArchived = new InvokeHostFunctionResultCode("invokeHostFunctionEntryArchived", -4);
  static invokeHostFunctionInsufficientRefundableFee = new InvokeHostFunctionResultCode(
    "invokeHostFunctionInsufficientRefundableFee",
    -5
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("InvokeHostFunctionResultCode", {
      invokeHostFunctionSuccess: 0,
      invokeHostFunctionMalformed: -1,
      invokeHostFunctionTrapped: -2,
      invokeHostFunctionResourceLimitExceeded: -3,
      invokeHostFunctionEntryArchived: -4,
      invokeHostFunctionInsufficientRefundableFee: -5
    }),
    "invokeHostFunction"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "InvokeHostFunctionResultCode",
      InvokeHostFunctionResultCode.schema,
      InvokeHostFunctionResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "InvokeHostFunctionResultCode",
      InvokeHostFunctionResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return InvokeHostFunctionResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=invoke-host-function-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/invoke-host-function-result.js





class InvokeHostFunctionResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === InvokeHostFunctionResultBase) {
      throw new TypeError(
        "new xdr.InvokeHostFunctionResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.InvokeHostFunctionResult.invokeHostFunctionSuccess(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "InvokeHostFunctionResult",
    {
      switchOn: InvokeHostFunctionResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("invokeHostFunctionSuccess", 0, (0,js_xdr/* field */.ZZ)("success", hash/* Hash */.V.schema)),
        (0,js_xdr/* case */.DH)("invokeHostFunctionMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("invokeHostFunctionTrapped", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("invokeHostFunctionResourceLimitExceeded", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("invokeHostFunctionEntryArchived", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("invokeHostFunctionInsufficientRefundableFee", -5, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static invokeHostFunctionSuccess(success) {
    return new InvokeHostFunctionResultSuccess(success);
  }
  static invokeHostFunctionMalformed() {
    return new InvokeHostFunctionResultMalformed();
  }
  static invokeHostFunctionTrapped() {
    return new InvokeHostFunctionResultTrapped();
  }
  static invokeHostFunctionResourceLimitExceeded() {
    return new InvokeHostFunctionResultResourceLimitExceeded();
  }
  static invokeHostFunctionEntryArchived() {
    return new InvokeHostFunctionResultEntryArchived();
  }
  static invokeHostFunctionInsufficientRefundableFee() {
    return new InvokeHostFunctionResultInsufficientRefundableFee();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new InvokeHostFunctionResultSuccess(
          hash/* Hash */.V.fromXdrObject(wire.success)
        );
      case -1:
        return new InvokeHostFunctionResultMalformed();
      case -2:
        return new InvokeHostFunctionResultTrapped();
      case -3:
        return new InvokeHostFunctionResultResourceLimitExceeded();
      case -4:
        return new InvokeHostFunctionResultEntryArchived();
      case -5:
        return new InvokeHostFunctionResultInsufficientRefundableFee();
    }
    throw new js_xdr/* XdrError */.zj(
      `InvokeHostFunctionResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete InvokeHostFunctionResult variant.
   * Use this instead of `instanceof InvokeHostFunctionResult`: the exported `InvokeHostFunctionResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `InvokeHostFunctionResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof InvokeHostFunctionResultBase;
  }
}
class InvokeHostFunctionResultSuccess extends InvokeHostFunctionResultBase {
  type = "invokeHostFunctionSuccess";
  success;
  constructor(success) {
    super();
    this.success = success instanceof hash/* Hash */.V ? success : new hash/* Hash */.V(success);
  }
  get value() {
    return this.success;
  }
  toXdrObject() {
    return { code: 0, success: this.success.toXdrObject() };
  }
}
class InvokeHostFunctionResultMalformed extends InvokeHostFunctionResultBase {
  type = "invokeHostFunctionMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class InvokeHostFunctionResultTrapped extends InvokeHostFunctionResultBase {
  type = "invokeHostFunctionTrapped";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class InvokeHostFunctionResultResourceLimitExceeded extends InvokeHostFunctionResultBase {
  type = "invokeHostFunctionResourceLimitExceeded";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class InvokeHostFunctionResultEntryArchived extends InvokeHostFunctionResultBase {
  type = "invokeHostFunctionEntryArchived";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class InvokeHostFunctionResultInsufficientRefundableFee extends InvokeHostFunctionResultBase {
  type = "invokeHostFunctionInsufficientRefundableFee";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
const InvokeHostFunctionResult = InvokeHostFunctionResultBase;


//# sourceMappingURL=invoke-host-function-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/extend-footprint-ttl-result-code.js



class ExtendFootprintTtlResultCode extends enum_value/* EnumValue */.RS {
  static extendFootprintTtlSuccess = new ExtendFootprintTtlResultCode(
    "extendFootprintTtlSuccess",
    0
  );
  static extendFootprintTtlMalformed = new ExtendFootprintTtlResultCode("extendFootprintTtlMalformed", -1);
  static extendFootprintTtlResourceLimitExceeded = new ExtendFootprintTtlResultCode(
    "extendFootprintTtlResourceLimitExceeded",
    -2
  );
  static extendFootprintTtlInsufficientRefundableFee = new ExtendFootprintTtlResultCode(
    "extendFootprintTtlInsufficientRefundableFee",
    -3
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ExtendFootprintTtlResultCode", {
      extendFootprintTtlSuccess: 0,
      extendFootprintTtlMalformed: -1,
      extendFootprintTtlResourceLimitExceeded: -2,
      extendFootprintTtlInsufficientRefundableFee: -3
    }),
    "extendFootprintTtl"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ExtendFootprintTtlResultCode",
      ExtendFootprintTtlResultCode.schema,
      ExtendFootprintTtlResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "ExtendFootprintTtlResultCode",
      ExtendFootprintTtlResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return ExtendFootprintTtlResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=extend-footprint-ttl-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/extend-footprint-ttl-result.js




class ExtendFootprintTtlResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ExtendFootprintTtlResultBase) {
      throw new TypeError(
        "new xdr.ExtendFootprintTtlResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ExtendFootprintTtlResult.extendFootprintTtlSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ExtendFootprintTtlResult",
    {
      switchOn: ExtendFootprintTtlResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("extendFootprintTtlSuccess", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("extendFootprintTtlMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("extendFootprintTtlResourceLimitExceeded", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("extendFootprintTtlInsufficientRefundableFee", -3, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static extendFootprintTtlSuccess() {
    return new ExtendFootprintTtlResultSuccess();
  }
  static extendFootprintTtlMalformed() {
    return new ExtendFootprintTtlResultMalformed();
  }
  static extendFootprintTtlResourceLimitExceeded() {
    return new ExtendFootprintTtlResultResourceLimitExceeded();
  }
  static extendFootprintTtlInsufficientRefundableFee() {
    return new ExtendFootprintTtlResultInsufficientRefundableFee();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new ExtendFootprintTtlResultSuccess();
      case -1:
        return new ExtendFootprintTtlResultMalformed();
      case -2:
        return new ExtendFootprintTtlResultResourceLimitExceeded();
      case -3:
        return new ExtendFootprintTtlResultInsufficientRefundableFee();
    }
    throw new js_xdr/* XdrError */.zj(
      `ExtendFootprintTtlResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ExtendFootprintTtlResult variant.
   * Use this instead of `instanceof ExtendFootprintTtlResult`: the exported `ExtendFootprintTtlResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ExtendFootprintTtlResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ExtendFootprintTtlResultBase;
  }
}
class ExtendFootprintTtlResultSuccess extends ExtendFootprintTtlResultBase {
  type = "extendFootprintTtlSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class ExtendFootprintTtlResultMalformed extends ExtendFootprintTtlResultBase {
  type = "extendFootprintTtlMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class ExtendFootprintTtlResultResourceLimitExceeded extends ExtendFootprintTtlResultBase {
  type = "extendFootprintTtlResourceLimitExceeded";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class ExtendFootprintTtlResultInsufficientRefundableFee extends ExtendFootprintTtlResultBase {
  type = "extendFootprintTtlInsufficientRefundableFee";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
const ExtendFootprintTtlResult = ExtendFootprintTtlResultBase;


//# sourceMappingURL=extend-footprint-ttl-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/restore-footprint-result-code.js



class RestoreFootprintResultCode extends enum_value/* EnumValue */.RS {
  static restoreFootprintSuccess = new RestoreFootprintResultCode(
    "restoreFootprintSuccess",
    0
  );
  static restoreFootprintMalformed = new RestoreFootprintResultCode(
    "restoreFootprintMalformed",
    -1
  );
  static restoreFootprintResourceLimitExceeded = new RestoreFootprintResultCode("restoreFootprintResourceLimitExceeded", -2);
  static restoreFootprintInsufficientRefundableFee = new RestoreFootprintResultCode(
    "restoreFootprintInsufficientRefundableFee",
    -3
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("RestoreFootprintResultCode", {
      restoreFootprintSuccess: 0,
      restoreFootprintMalformed: -1,
      restoreFootprintResourceLimitExceeded: -2,
      restoreFootprintInsufficientRefundableFee: -3
    }),
    "restoreFootprint"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "RestoreFootprintResultCode",
      RestoreFootprintResultCode.schema,
      RestoreFootprintResultCode,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)(
      "RestoreFootprintResultCode",
      RestoreFootprintResultCode,
      name
    );
  }
  static fromXdrObject(wire) {
    return RestoreFootprintResultCode.fromValue(wire);
  }
}


//# sourceMappingURL=restore-footprint-result-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/restore-footprint-result.js




class RestoreFootprintResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === RestoreFootprintResultBase) {
      throw new TypeError(
        "new xdr.RestoreFootprintResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.RestoreFootprintResult.restoreFootprintSuccess() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "RestoreFootprintResult",
    {
      switchOn: RestoreFootprintResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("restoreFootprintSuccess", 0, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("restoreFootprintMalformed", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("restoreFootprintResourceLimitExceeded", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("restoreFootprintInsufficientRefundableFee", -3, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static restoreFootprintSuccess() {
    return new RestoreFootprintResultSuccess();
  }
  static restoreFootprintMalformed() {
    return new RestoreFootprintResultMalformed();
  }
  static restoreFootprintResourceLimitExceeded() {
    return new RestoreFootprintResultResourceLimitExceeded();
  }
  static restoreFootprintInsufficientRefundableFee() {
    return new RestoreFootprintResultInsufficientRefundableFee();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new RestoreFootprintResultSuccess();
      case -1:
        return new RestoreFootprintResultMalformed();
      case -2:
        return new RestoreFootprintResultResourceLimitExceeded();
      case -3:
        return new RestoreFootprintResultInsufficientRefundableFee();
    }
    throw new js_xdr/* XdrError */.zj(
      `RestoreFootprintResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete RestoreFootprintResult variant.
   * Use this instead of `instanceof RestoreFootprintResult`: the exported `RestoreFootprintResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `RestoreFootprintResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof RestoreFootprintResultBase;
  }
}
class RestoreFootprintResultSuccess extends RestoreFootprintResultBase {
  type = "restoreFootprintSuccess";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: 0 };
  }
}
class RestoreFootprintResultMalformed extends RestoreFootprintResultBase {
  type = "restoreFootprintMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class RestoreFootprintResultResourceLimitExceeded extends RestoreFootprintResultBase {
  type = "restoreFootprintResourceLimitExceeded";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class RestoreFootprintResultInsufficientRefundableFee extends RestoreFootprintResultBase {
  type = "restoreFootprintInsufficientRefundableFee";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
const RestoreFootprintResult = RestoreFootprintResultBase;


//# sourceMappingURL=restore-footprint-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/operation-result-tr.js






























class OperationResultTrBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === OperationResultTrBase) {
      throw new TypeError(
        "new xdr.OperationResultTr(...) is not supported: XDR unions are built from per-variant factories. Call xdr.OperationResultTr.createAccount(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "OperationResultTr",
    {
      switchOn: operation_type/* OperationType */.S.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "createAccount",
          0,
          (0,js_xdr/* field */.ZZ)("createAccountResult", CreateAccountResult.schema)
        ),
        (0,js_xdr/* case */.DH)("payment", 1, (0,js_xdr/* field */.ZZ)("paymentResult", PaymentResult.schema)),
        (0,js_xdr/* case */.DH)(
          "pathPaymentStrictReceive",
          2,
          (0,js_xdr/* field */.ZZ)(
            "pathPaymentStrictReceiveResult",
            PathPaymentStrictReceiveResult.schema
          )
        ),
        (0,js_xdr/* case */.DH)(
          "manageSellOffer",
          3,
          (0,js_xdr/* field */.ZZ)("manageSellOfferResult", ManageSellOfferResult.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "createPassiveSellOffer",
          4,
          (0,js_xdr/* field */.ZZ)("createPassiveSellOfferResult", ManageSellOfferResult.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "setOptions",
          5,
          (0,js_xdr/* field */.ZZ)("setOptionsResult", SetOptionsResult.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "changeTrust",
          6,
          (0,js_xdr/* field */.ZZ)("changeTrustResult", ChangeTrustResult.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "allowTrust",
          7,
          (0,js_xdr/* field */.ZZ)("allowTrustResult", AllowTrustResult.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "accountMerge",
          8,
          (0,js_xdr/* field */.ZZ)("accountMergeResult", AccountMergeResult.schema)
        ),
        (0,js_xdr/* case */.DH)("inflation", 9, (0,js_xdr/* field */.ZZ)("inflationResult", InflationResult.schema)),
        (0,js_xdr/* case */.DH)(
          "manageData",
          10,
          (0,js_xdr/* field */.ZZ)("manageDataResult", ManageDataResult.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "bumpSequence",
          11,
          (0,js_xdr/* field */.ZZ)("bumpSeqResult", BumpSequenceResult.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "manageBuyOffer",
          12,
          (0,js_xdr/* field */.ZZ)("manageBuyOfferResult", ManageBuyOfferResult.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "pathPaymentStrictSend",
          13,
          (0,js_xdr/* field */.ZZ)(
            "pathPaymentStrictSendResult",
            PathPaymentStrictSendResult.schema
          )
        ),
        (0,js_xdr/* case */.DH)(
          "createClaimableBalance",
          14,
          (0,js_xdr/* field */.ZZ)(
            "createClaimableBalanceResult",
            CreateClaimableBalanceResult.schema
          )
        ),
        (0,js_xdr/* case */.DH)(
          "claimClaimableBalance",
          15,
          (0,js_xdr/* field */.ZZ)(
            "claimClaimableBalanceResult",
            ClaimClaimableBalanceResult.schema
          )
        ),
        (0,js_xdr/* case */.DH)(
          "beginSponsoringFutureReserves",
          16,
          (0,js_xdr/* field */.ZZ)(
            "beginSponsoringFutureReservesResult",
            BeginSponsoringFutureReservesResult.schema
          )
        ),
        (0,js_xdr/* case */.DH)(
          "endSponsoringFutureReserves",
          17,
          (0,js_xdr/* field */.ZZ)(
            "endSponsoringFutureReservesResult",
            EndSponsoringFutureReservesResult.schema
          )
        ),
        (0,js_xdr/* case */.DH)(
          "revokeSponsorship",
          18,
          (0,js_xdr/* field */.ZZ)("revokeSponsorshipResult", RevokeSponsorshipResult.schema)
        ),
        (0,js_xdr/* case */.DH)("clawback", 19, (0,js_xdr/* field */.ZZ)("clawbackResult", ClawbackResult.schema)),
        (0,js_xdr/* case */.DH)(
          "clawbackClaimableBalance",
          20,
          (0,js_xdr/* field */.ZZ)(
            "clawbackClaimableBalanceResult",
            ClawbackClaimableBalanceResult.schema
          )
        ),
        (0,js_xdr/* case */.DH)(
          "setTrustLineFlags",
          21,
          (0,js_xdr/* field */.ZZ)("setTrustLineFlagsResult", SetTrustLineFlagsResult.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "liquidityPoolDeposit",
          22,
          (0,js_xdr/* field */.ZZ)(
            "liquidityPoolDepositResult",
            LiquidityPoolDepositResult.schema
          )
        ),
        (0,js_xdr/* case */.DH)(
          "liquidityPoolWithdraw",
          23,
          (0,js_xdr/* field */.ZZ)(
            "liquidityPoolWithdrawResult",
            LiquidityPoolWithdrawResult.schema
          )
        ),
        (0,js_xdr/* case */.DH)(
          "invokeHostFunction",
          24,
          (0,js_xdr/* field */.ZZ)("invokeHostFunctionResult", InvokeHostFunctionResult.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "extendFootprintTtl",
          25,
          (0,js_xdr/* field */.ZZ)("extendFootprintTtlResult", ExtendFootprintTtlResult.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "restoreFootprint",
          26,
          (0,js_xdr/* field */.ZZ)("restoreFootprintResult", RestoreFootprintResult.schema)
        )
      ]
    }
  );
  static createAccount(createAccountResult) {
    return new OperationResultTrCreateAccount(createAccountResult);
  }
  static payment(paymentResult) {
    return new OperationResultTrPayment(paymentResult);
  }
  static pathPaymentStrictReceive(pathPaymentStrictReceiveResult) {
    return new OperationResultTrPathPaymentStrictReceive(
      pathPaymentStrictReceiveResult
    );
  }
  static manageSellOffer(manageSellOfferResult) {
    return new OperationResultTrManageSellOffer(manageSellOfferResult);
  }
  static createPassiveSellOffer(createPassiveSellOfferResult) {
    return new OperationResultTrCreatePassiveSellOffer(
      createPassiveSellOfferResult
    );
  }
  static setOptions(setOptionsResult) {
    return new OperationResultTrSetOptions(setOptionsResult);
  }
  static changeTrust(changeTrustResult) {
    return new OperationResultTrChangeTrust(changeTrustResult);
  }
  static allowTrust(allowTrustResult) {
    return new OperationResultTrAllowTrust(allowTrustResult);
  }
  static accountMerge(accountMergeResult) {
    return new OperationResultTrAccountMerge(accountMergeResult);
  }
  static inflation(inflationResult) {
    return new OperationResultTrInflation(inflationResult);
  }
  static manageData(manageDataResult) {
    return new OperationResultTrManageData(manageDataResult);
  }
  static bumpSequence(bumpSeqResult) {
    return new OperationResultTrBumpSequence(bumpSeqResult);
  }
  static manageBuyOffer(manageBuyOfferResult) {
    return new OperationResultTrManageBuyOffer(manageBuyOfferResult);
  }
  static pathPaymentStrictSend(pathPaymentStrictSendResult) {
    return new OperationResultTrPathPaymentStrictSend(
      pathPaymentStrictSendResult
    );
  }
  static createClaimableBalance(createClaimableBalanceResult) {
    return new OperationResultTrCreateClaimableBalance(
      createClaimableBalanceResult
    );
  }
  static claimClaimableBalance(claimClaimableBalanceResult) {
    return new OperationResultTrClaimClaimableBalance(
      claimClaimableBalanceResult
    );
  }
  static beginSponsoringFutureReserves(beginSponsoringFutureReservesResult) {
    return new OperationResultTrBeginSponsoringFutureReserves(
      beginSponsoringFutureReservesResult
    );
  }
  static endSponsoringFutureReserves(endSponsoringFutureReservesResult) {
    return new OperationResultTrEndSponsoringFutureReserves(
      endSponsoringFutureReservesResult
    );
  }
  static revokeSponsorship(revokeSponsorshipResult) {
    return new OperationResultTrRevokeSponsorship(revokeSponsorshipResult);
  }
  static clawback(clawbackResult) {
    return new OperationResultTrClawback(clawbackResult);
  }
  static clawbackClaimableBalance(clawbackClaimableBalanceResult) {
    return new OperationResultTrClawbackClaimableBalance(
      clawbackClaimableBalanceResult
    );
  }
  static setTrustLineFlags(setTrustLineFlagsResult) {
    return new OperationResultTrSetTrustLineFlags(setTrustLineFlagsResult);
  }
  static liquidityPoolDeposit(liquidityPoolDepositResult) {
    return new OperationResultTrLiquidityPoolDeposit(
      liquidityPoolDepositResult
    );
  }
  static liquidityPoolWithdraw(liquidityPoolWithdrawResult) {
    return new OperationResultTrLiquidityPoolWithdraw(
      liquidityPoolWithdrawResult
    );
  }
  static invokeHostFunction(invokeHostFunctionResult) {
    return new OperationResultTrInvokeHostFunction(invokeHostFunctionResult);
  }
  static extendFootprintTtl(extendFootprintTtlResult) {
    return new OperationResultTrExtendFootprintTtl(extendFootprintTtlResult);
  }
  static restoreFootprint(restoreFootprintResult) {
    return new OperationResultTrRestoreFootprint(restoreFootprintResult);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new OperationResultTrCreateAccount(
          CreateAccountResult.fromXdrObject(wire.createAccountResult)
        );
      case 1:
        return new OperationResultTrPayment(
          PaymentResult.fromXdrObject(wire.paymentResult)
        );
      case 2:
        return new OperationResultTrPathPaymentStrictReceive(
          PathPaymentStrictReceiveResult.fromXdrObject(
            wire.pathPaymentStrictReceiveResult
          )
        );
      case 3:
        return new OperationResultTrManageSellOffer(
          ManageSellOfferResult.fromXdrObject(wire.manageSellOfferResult)
        );
      case 4:
        return new OperationResultTrCreatePassiveSellOffer(
          ManageSellOfferResult.fromXdrObject(
            wire.createPassiveSellOfferResult
          )
        );
      case 5:
        return new OperationResultTrSetOptions(
          SetOptionsResult.fromXdrObject(wire.setOptionsResult)
        );
      case 6:
        return new OperationResultTrChangeTrust(
          ChangeTrustResult.fromXdrObject(wire.changeTrustResult)
        );
      case 7:
        return new OperationResultTrAllowTrust(
          AllowTrustResult.fromXdrObject(wire.allowTrustResult)
        );
      case 8:
        return new OperationResultTrAccountMerge(
          AccountMergeResult.fromXdrObject(wire.accountMergeResult)
        );
      case 9:
        return new OperationResultTrInflation(
          InflationResult.fromXdrObject(wire.inflationResult)
        );
      case 10:
        return new OperationResultTrManageData(
          ManageDataResult.fromXdrObject(wire.manageDataResult)
        );
      case 11:
        return new OperationResultTrBumpSequence(
          BumpSequenceResult.fromXdrObject(wire.bumpSeqResult)
        );
      case 12:
        return new OperationResultTrManageBuyOffer(
          ManageBuyOfferResult.fromXdrObject(wire.manageBuyOfferResult)
        );
      case 13:
        return new OperationResultTrPathPaymentStrictSend(
          PathPaymentStrictSendResult.fromXdrObject(
            wire.pathPaymentStrictSendResult
          )
        );
      case 14:
        return new OperationResultTrCreateClaimableBalance(
          CreateClaimableBalanceResult.fromXdrObject(
            wire.createClaimableBalanceResult
          )
        );
      case 15:
        return new OperationResultTrClaimClaimableBalance(
          ClaimClaimableBalanceResult.fromXdrObject(
            wire.claimClaimableBalanceResult
          )
        );
      case 16:
        return new OperationResultTrBeginSponsoringFutureReserves(
          BeginSponsoringFutureReservesResult.fromXdrObject(
            wire.beginSponsoringFutureReservesResult
          )
        );
      case 17:
        return new OperationResultTrEndSponsoringFutureReserves(
          EndSponsoringFutureReservesResult.fromXdrObject(
            wire.endSponsoringFutureReservesResult
          )
        );
      case 18:
        return new OperationResultTrRevokeSponsorship(
          RevokeSponsorshipResult.fromXdrObject(wire.revokeSponsorshipResult)
        );
      case 19:
        return new OperationResultTrClawback(
          ClawbackResult.fromXdrObject(wire.clawbackResult)
        );
      case 20:
        return new OperationResultTrClawbackClaimableBalance(
          ClawbackClaimableBalanceResult.fromXdrObject(
            wire.clawbackClaimableBalanceResult
          )
        );
      case 21:
        return new OperationResultTrSetTrustLineFlags(
          SetTrustLineFlagsResult.fromXdrObject(wire.setTrustLineFlagsResult)
        );
      case 22:
        return new OperationResultTrLiquidityPoolDeposit(
          LiquidityPoolDepositResult.fromXdrObject(
            wire.liquidityPoolDepositResult
          )
        );
      case 23:
        return new OperationResultTrLiquidityPoolWithdraw(
          LiquidityPoolWithdrawResult.fromXdrObject(
            wire.liquidityPoolWithdrawResult
          )
        );
      case 24:
        return new OperationResultTrInvokeHostFunction(
          InvokeHostFunctionResult.fromXdrObject(wire.invokeHostFunctionResult)
        );
      case 25:
        return new OperationResultTrExtendFootprintTtl(
          ExtendFootprintTtlResult.fromXdrObject(wire.extendFootprintTtlResult)
        );
      case 26:
        return new OperationResultTrRestoreFootprint(
          RestoreFootprintResult.fromXdrObject(wire.restoreFootprintResult)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `OperationResultTr: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete OperationResultTr variant.
   * Use this instead of `instanceof OperationResultTr`: the exported `OperationResultTr` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `OperationResultTr.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof OperationResultTrBase;
  }
}
class OperationResultTrCreateAccount extends OperationResultTrBase {
  type = "createAccount";
  createAccountResult;
  constructor(createAccountResult) {
    super();
    this.createAccountResult = createAccountResult;
  }
  get value() {
    return this.createAccountResult;
  }
  toXdrObject() {
    return {
      type: 0,
      createAccountResult: this.createAccountResult.toXdrObject()
    };
  }
}
class OperationResultTrPayment extends OperationResultTrBase {
  type = "payment";
  paymentResult;
  constructor(paymentResult) {
    super();
    this.paymentResult = paymentResult;
  }
  get value() {
    return this.paymentResult;
  }
  toXdrObject() {
    return { type: 1, paymentResult: this.paymentResult.toXdrObject() };
  }
}
class OperationResultTrPathPaymentStrictReceive extends OperationResultTrBase {
  type = "pathPaymentStrictReceive";
  pathPaymentStrictReceiveResult;
  constructor(pathPaymentStrictReceiveResult) {
    super();
    this.pathPaymentStrictReceiveResult = pathPaymentStrictReceiveResult;
  }
  get value() {
    return this.pathPaymentStrictReceiveResult;
  }
  toXdrObject() {
    return {
      type: 2,
      pathPaymentStrictReceiveResult: this.pathPaymentStrictReceiveResult.toXdrObject()
    };
  }
}
class OperationResultTrManageSellOffer extends OperationResultTrBase {
  type = "manageSellOffer";
  manageSellOfferResult;
  constructor(manageSellOfferResult) {
    super();
    this.manageSellOfferResult = manageSellOfferResult;
  }
  get value() {
    return this.manageSellOfferResult;
  }
  toXdrObject() {
    return {
      type: 3,
      manageSellOfferResult: this.manageSellOfferResult.toXdrObject()
    };
  }
}
class OperationResultTrCreatePassiveSellOffer extends OperationResultTrBase {
  type = "createPassiveSellOffer";
  createPassiveSellOfferResult;
  constructor(createPassiveSellOfferResult) {
    super();
    this.createPassiveSellOfferResult = createPassiveSellOfferResult;
  }
  get value() {
    return this.createPassiveSellOfferResult;
  }
  toXdrObject() {
    return {
      type: 4,
      createPassiveSellOfferResult: this.createPassiveSellOfferResult.toXdrObject()
    };
  }
}
class OperationResultTrSetOptions extends OperationResultTrBase {
  type = "setOptions";
  setOptionsResult;
  constructor(setOptionsResult) {
    super();
    this.setOptionsResult = setOptionsResult;
  }
  get value() {
    return this.setOptionsResult;
  }
  toXdrObject() {
    return { type: 5, setOptionsResult: this.setOptionsResult.toXdrObject() };
  }
}
class OperationResultTrChangeTrust extends OperationResultTrBase {
  type = "changeTrust";
  changeTrustResult;
  constructor(changeTrustResult) {
    super();
    this.changeTrustResult = changeTrustResult;
  }
  get value() {
    return this.changeTrustResult;
  }
  toXdrObject() {
    return { type: 6, changeTrustResult: this.changeTrustResult.toXdrObject() };
  }
}
class OperationResultTrAllowTrust extends OperationResultTrBase {
  type = "allowTrust";
  allowTrustResult;
  constructor(allowTrustResult) {
    super();
    this.allowTrustResult = allowTrustResult;
  }
  get value() {
    return this.allowTrustResult;
  }
  toXdrObject() {
    return { type: 7, allowTrustResult: this.allowTrustResult.toXdrObject() };
  }
}
class OperationResultTrAccountMerge extends OperationResultTrBase {
  type = "accountMerge";
  accountMergeResult;
  constructor(accountMergeResult) {
    super();
    this.accountMergeResult = accountMergeResult;
  }
  get value() {
    return this.accountMergeResult;
  }
  toXdrObject() {
    return {
      type: 8,
      accountMergeResult: this.accountMergeResult.toXdrObject()
    };
  }
}
class OperationResultTrInflation extends OperationResultTrBase {
  type = "inflation";
  inflationResult;
  constructor(inflationResult) {
    super();
    this.inflationResult = inflationResult;
  }
  get value() {
    return this.inflationResult;
  }
  toXdrObject() {
    return { type: 9, inflationResult: this.inflationResult.toXdrObject() };
  }
}
class OperationResultTrManageData extends OperationResultTrBase {
  type = "manageData";
  manageDataResult;
  constructor(manageDataResult) {
    super();
    this.manageDataResult = manageDataResult;
  }
  get value() {
    return this.manageDataResult;
  }
  toXdrObject() {
    return { type: 10, manageDataResult: this.manageDataResult.toXdrObject() };
  }
}
class OperationResultTrBumpSequence extends OperationResultTrBase {
  type = "bumpSequence";
  bumpSeqResult;
  constructor(bumpSeqResult) {
    super();
    this.bumpSeqResult = bumpSeqResult;
  }
  get value() {
    return this.bumpSeqResult;
  }
  toXdrObject() {
    return { type: 11, bumpSeqResult: this.bumpSeqResult.toXdrObject() };
  }
}
class OperationResultTrManageBuyOffer extends OperationResultTrBase {
  type = "manageBuyOffer";
  manageBuyOfferResult;
  constructor(manageBuyOfferResult) {
    super();
    this.manageBuyOfferResult = manageBuyOfferResult;
  }
  get value() {
    return this.manageBuyOfferResult;
  }
  toXdrObject() {
    return {
      type: 12,
      manageBuyOfferResult: this.manageBuyOfferResult.toXdrObject()
    };
  }
}
class OperationResultTrPathPaymentStrictSend extends OperationResultTrBase {
  type = "pathPaymentStrictSend";
  pathPaymentStrictSendResult;
  constructor(pathPaymentStrictSendResult) {
    super();
    this.pathPaymentStrictSendResult = pathPaymentStrictSendResult;
  }
  get value() {
    return this.pathPaymentStrictSendResult;
  }
  toXdrObject() {
    return {
      type: 13,
      pathPaymentStrictSendResult: this.pathPaymentStrictSendResult.toXdrObject()
    };
  }
}
class OperationResultTrCreateClaimableBalance extends OperationResultTrBase {
  type = "createClaimableBalance";
  createClaimableBalanceResult;
  constructor(createClaimableBalanceResult) {
    super();
    this.createClaimableBalanceResult = createClaimableBalanceResult;
  }
  get value() {
    return this.createClaimableBalanceResult;
  }
  toXdrObject() {
    return {
      type: 14,
      createClaimableBalanceResult: this.createClaimableBalanceResult.toXdrObject()
    };
  }
}
class OperationResultTrClaimClaimableBalance extends OperationResultTrBase {
  type = "claimClaimableBalance";
  claimClaimableBalanceResult;
  constructor(claimClaimableBalanceResult) {
    super();
    this.claimClaimableBalanceResult = claimClaimableBalanceResult;
  }
  get value() {
    return this.claimClaimableBalanceResult;
  }
  toXdrObject() {
    return {
      type: 15,
      claimClaimableBalanceResult: this.claimClaimableBalanceResult.toXdrObject()
    };
  }
}
class OperationResultTrBeginSponsoringFutureReserves extends OperationResultTrBase {
  type = "beginSponsoringFutureReserves";
  beginSponsoringFutureReservesResult;
  constructor(beginSponsoringFutureReservesResult) {
    super();
    this.beginSponsoringFutureReservesResult = beginSponsoringFutureReservesResult;
  }
  get value() {
    return this.beginSponsoringFutureReservesResult;
  }
  toXdrObject() {
    return {
      type: 16,
      beginSponsoringFutureReservesResult: this.beginSponsoringFutureReservesResult.toXdrObject()
    };
  }
}
class OperationResultTrEndSponsoringFutureReserves extends OperationResultTrBase {
  type = "endSponsoringFutureReserves";
  endSponsoringFutureReservesResult;
  constructor(endSponsoringFutureReservesResult) {
    super();
    this.endSponsoringFutureReservesResult = endSponsoringFutureReservesResult;
  }
  get value() {
    return this.endSponsoringFutureReservesResult;
  }
  toXdrObject() {
    return {
      type: 17,
      endSponsoringFutureReservesResult: this.endSponsoringFutureReservesResult.toXdrObject()
    };
  }
}
class OperationResultTrRevokeSponsorship extends OperationResultTrBase {
  type = "revokeSponsorship";
  revokeSponsorshipResult;
  constructor(revokeSponsorshipResult) {
    super();
    this.revokeSponsorshipResult = revokeSponsorshipResult;
  }
  get value() {
    return this.revokeSponsorshipResult;
  }
  toXdrObject() {
    return {
      type: 18,
      revokeSponsorshipResult: this.revokeSponsorshipResult.toXdrObject()
    };
  }
}
class OperationResultTrClawback extends OperationResultTrBase {
  type = "clawback";
  clawbackResult;
  constructor(clawbackResult) {
    super();
    this.clawbackResult = clawbackResult;
  }
  get value() {
    return this.clawbackResult;
  }
  toXdrObject() {
    return { type: 19, clawbackResult: this.clawbackResult.toXdrObject() };
  }
}
class OperationResultTrClawbackClaimableBalance extends OperationResultTrBase {
  type = "clawbackClaimableBalance";
  clawbackClaimableBalanceResult;
  constructor(clawbackClaimableBalanceResult) {
    super();
    this.clawbackClaimableBalanceResult = clawbackClaimableBalanceResult;
  }
  get value() {
    return this.clawbackClaimableBalanceResult;
  }
  toXdrObject() {
    return {
      type: 20,
      clawbackClaimableBalanceResult: this.clawbackClaimableBalanceResult.toXdrObject()
    };
  }
}
class OperationResultTrSetTrustLineFlags extends OperationResultTrBase {
  type = "setTrustLineFlags";
  setTrustLineFlagsResult;
  constructor(setTrustLineFlagsResult) {
    super();
    this.setTrustLineFlagsResult = setTrustLineFlagsResult;
  }
  get value() {
    return this.setTrustLineFlagsResult;
  }
  toXdrObject() {
    return {
      type: 21,
      setTrustLineFlagsResult: this.setTrustLineFlagsResult.toXdrObject()
    };
  }
}
class OperationResultTrLiquidityPoolDeposit extends OperationResultTrBase {
  type = "liquidityPoolDeposit";
  liquidityPoolDepositResult;
  constructor(liquidityPoolDepositResult) {
    super();
    this.liquidityPoolDepositResult = liquidityPoolDepositResult;
  }
  get value() {
    return this.liquidityPoolDepositResult;
  }
  toXdrObject() {
    return {
      type: 22,
      liquidityPoolDepositResult: this.liquidityPoolDepositResult.toXdrObject()
    };
  }
}
class OperationResultTrLiquidityPoolWithdraw extends OperationResultTrBase {
  type = "liquidityPoolWithdraw";
  liquidityPoolWithdrawResult;
  constructor(liquidityPoolWithdrawResult) {
    super();
    this.liquidityPoolWithdrawResult = liquidityPoolWithdrawResult;
  }
  get value() {
    return this.liquidityPoolWithdrawResult;
  }
  toXdrObject() {
    return {
      type: 23,
      liquidityPoolWithdrawResult: this.liquidityPoolWithdrawResult.toXdrObject()
    };
  }
}
class OperationResultTrInvokeHostFunction extends OperationResultTrBase {
  type = "invokeHostFunction";
  invokeHostFunctionResult;
  constructor(invokeHostFunctionResult) {
    super();
    this.invokeHostFunctionResult = invokeHostFunctionResult;
  }
  get value() {
    return this.invokeHostFunctionResult;
  }
  toXdrObject() {
    return {
      type: 24,
      invokeHostFunctionResult: this.invokeHostFunctionResult.toXdrObject()
    };
  }
}
class OperationResultTrExtendFootprintTtl extends OperationResultTrBase {
  type = "extendFootprintTtl";
  extendFootprintTtlResult;
  constructor(extendFootprintTtlResult) {
    super();
    this.extendFootprintTtlResult = extendFootprintTtlResult;
  }
  get value() {
    return this.extendFootprintTtlResult;
  }
  toXdrObject() {
    return {
      type: 25,
      extendFootprintTtlResult: this.extendFootprintTtlResult.toXdrObject()
    };
  }
}
class OperationResultTrRestoreFootprint extends OperationResultTrBase {
  type = "restoreFootprint";
  restoreFootprintResult;
  constructor(restoreFootprintResult) {
    super();
    this.restoreFootprintResult = restoreFootprintResult;
  }
  get value() {
    return this.restoreFootprintResult;
  }
  toXdrObject() {
    return {
      type: 26,
      restoreFootprintResult: this.restoreFootprintResult.toXdrObject()
    };
  }
}
const OperationResultTr = OperationResultTrBase;


//# sourceMappingURL=operation-result-tr.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/operation-result.js





class OperationResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === OperationResultBase) {
      throw new TypeError(
        "new xdr.OperationResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.OperationResult.opInner(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "OperationResult",
    {
      switchOn: OperationResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)("opInner", 0, (0,js_xdr/* field */.ZZ)("tr", OperationResultTr.schema)),
        (0,js_xdr/* case */.DH)("opBadAuth", -1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("opNoAccount", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("opNotSupported", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("opTooManySubentries", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("opExceededWorkLimit", -5, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("opTooManySponsoring", -6, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static opInner(tr) {
    return new OperationResultOpInner(tr);
  }
  static opBadAuth() {
    return new OperationResultOpBadAuth();
  }
  static opNoAccount() {
    return new OperationResultOpNoAccount();
  }
  static opNotSupported() {
    return new OperationResultOpNotSupported();
  }
  static opTooManySubentries() {
    return new OperationResultOpTooManySubentries();
  }
  static opExceededWorkLimit() {
    return new OperationResultOpExceededWorkLimit();
  }
  static opTooManySponsoring() {
    return new OperationResultOpTooManySponsoring();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new OperationResultOpInner(
          OperationResultTr.fromXdrObject(wire.tr)
        );
      case -1:
        return new OperationResultOpBadAuth();
      case -2:
        return new OperationResultOpNoAccount();
      case -3:
        return new OperationResultOpNotSupported();
      case -4:
        return new OperationResultOpTooManySubentries();
      case -5:
        return new OperationResultOpExceededWorkLimit();
      case -6:
        return new OperationResultOpTooManySponsoring();
    }
    throw new js_xdr/* XdrError */.zj(
      `OperationResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete OperationResult variant.
   * Use this instead of `instanceof OperationResult`: the exported `OperationResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `OperationResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof OperationResultBase;
  }
}
class OperationResultOpInner extends OperationResultBase {
  type = "opInner";
  tr;
  constructor(tr) {
    super();
    this.tr = tr;
  }
  get value() {
    return this.tr;
  }
  toXdrObject() {
    return { code: 0, tr: this.tr.toXdrObject() };
  }
}
class OperationResultOpBadAuth extends OperationResultBase {
  type = "opBadAuth";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -1 };
  }
}
class OperationResultOpNoAccount extends OperationResultBase {
  type = "opNoAccount";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class OperationResultOpNotSupported extends OperationResultBase {
  type = "opNotSupported";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class OperationResultOpTooManySubentries extends OperationResultBase {
  type = "opTooManySubentries";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class OperationResultOpExceededWorkLimit extends OperationResultBase {
  type = "opExceededWorkLimit";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
class OperationResultOpTooManySponsoring extends OperationResultBase {
  type = "opTooManySponsoring";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -6 };
  }
}
const OperationResult = OperationResultBase;


//# sourceMappingURL=operation-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/inner-transaction-result-result.js





class InnerTransactionResultResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === InnerTransactionResultResultBase) {
      throw new TypeError(
        "new xdr.InnerTransactionResultResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.InnerTransactionResultResult.txSuccess(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "InnerTransactionResultResult",
    {
      switchOn: TransactionResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "txSuccess",
          0,
          (0,js_xdr/* field */.ZZ)("results", (0,js_xdr/* array */.YO)(OperationResult.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp))
        ),
        (0,js_xdr/* case */.DH)(
          "txFailed",
          -1,
          (0,js_xdr/* field */.ZZ)("results", (0,js_xdr/* array */.YO)(OperationResult.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp))
        ),
        (0,js_xdr/* case */.DH)("txTooEarly", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txTooLate", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txMissingOperation", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txBadSeq", -5, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txBadAuth", -6, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txInsufficientBalance", -7, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txNoAccount", -8, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txInsufficientFee", -9, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txBadAuthExtra", -10, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txInternalError", -11, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txNotSupported", -12, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txBadSponsorship", -14, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txBadMinSeqAgeOrGap", -15, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txMalformed", -16, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txSorobanInvalid", -17, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txFrozenKeyAccessed", -18, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static txSuccess(results) {
    return new InnerTransactionResultResultTxSuccess(results);
  }
  static txFailed(results) {
    return new InnerTransactionResultResultTxFailed(results);
  }
  static txTooEarly() {
    return new InnerTransactionResultResultTxTooEarly();
  }
  static txTooLate() {
    return new InnerTransactionResultResultTxTooLate();
  }
  static txMissingOperation() {
    return new InnerTransactionResultResultTxMissingOperation();
  }
  static txBadSeq() {
    return new InnerTransactionResultResultTxBadSeq();
  }
  static txBadAuth() {
    return new InnerTransactionResultResultTxBadAuth();
  }
  static txInsufficientBalance() {
    return new InnerTransactionResultResultTxInsufficientBalance();
  }
  static txNoAccount() {
    return new InnerTransactionResultResultTxNoAccount();
  }
  static txInsufficientFee() {
    return new InnerTransactionResultResultTxInsufficientFee();
  }
  static txBadAuthExtra() {
    return new InnerTransactionResultResultTxBadAuthExtra();
  }
  static txInternalError() {
    return new InnerTransactionResultResultTxInternalError();
  }
  static txNotSupported() {
    return new InnerTransactionResultResultTxNotSupported();
  }
  static txBadSponsorship() {
    return new InnerTransactionResultResultTxBadSponsorship();
  }
  static txBadMinSeqAgeOrGap() {
    return new InnerTransactionResultResultTxBadMinSeqAgeOrGap();
  }
  static txMalformed() {
    return new InnerTransactionResultResultTxMalformed();
  }
  static txSorobanInvalid() {
    return new InnerTransactionResultResultTxSorobanInvalid();
  }
  static txFrozenKeyAccessed() {
    return new InnerTransactionResultResultTxFrozenKeyAccessed();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 0:
        return new InnerTransactionResultResultTxSuccess(
          wire.results.map((w) => OperationResult.fromXdrObject(w))
        );
      case -1:
        return new InnerTransactionResultResultTxFailed(
          wire.results.map((w) => OperationResult.fromXdrObject(w))
        );
      case -2:
        return new InnerTransactionResultResultTxTooEarly();
      case -3:
        return new InnerTransactionResultResultTxTooLate();
      case -4:
        return new InnerTransactionResultResultTxMissingOperation();
      case -5:
        return new InnerTransactionResultResultTxBadSeq();
      case -6:
        return new InnerTransactionResultResultTxBadAuth();
      case -7:
        return new InnerTransactionResultResultTxInsufficientBalance();
      case -8:
        return new InnerTransactionResultResultTxNoAccount();
      case -9:
        return new InnerTransactionResultResultTxInsufficientFee();
      case -10:
        return new InnerTransactionResultResultTxBadAuthExtra();
      case -11:
        return new InnerTransactionResultResultTxInternalError();
      case -12:
        return new InnerTransactionResultResultTxNotSupported();
      case -14:
        return new InnerTransactionResultResultTxBadSponsorship();
      case -15:
        return new InnerTransactionResultResultTxBadMinSeqAgeOrGap();
      case -16:
        return new InnerTransactionResultResultTxMalformed();
      case -17:
        return new InnerTransactionResultResultTxSorobanInvalid();
      case -18:
        return new InnerTransactionResultResultTxFrozenKeyAccessed();
    }
    throw new js_xdr/* XdrError */.zj(
      `InnerTransactionResultResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete InnerTransactionResultResult variant.
   * Use this instead of `instanceof InnerTransactionResultResult`: the exported `InnerTransactionResultResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `InnerTransactionResultResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof InnerTransactionResultResultBase;
  }
}
class InnerTransactionResultResultTxSuccess extends InnerTransactionResultResultBase {
  type = "txSuccess";
  results;
  constructor(results) {
    super();
    this.results = results;
  }
  get value() {
    return this.results;
  }
  toXdrObject() {
    return { code: 0, results: this.results.map((v) => v.toXdrObject()) };
  }
}
class InnerTransactionResultResultTxFailed extends InnerTransactionResultResultBase {
  type = "txFailed";
  results;
  constructor(results) {
    super();
    this.results = results;
  }
  get value() {
    return this.results;
  }
  toXdrObject() {
    return { code: -1, results: this.results.map((v) => v.toXdrObject()) };
  }
}
class InnerTransactionResultResultTxTooEarly extends InnerTransactionResultResultBase {
  type = "txTooEarly";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class InnerTransactionResultResultTxTooLate extends InnerTransactionResultResultBase {
  type = "txTooLate";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class InnerTransactionResultResultTxMissingOperation extends InnerTransactionResultResultBase {
  type = "txMissingOperation";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class InnerTransactionResultResultTxBadSeq extends InnerTransactionResultResultBase {
  type = "txBadSeq";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
class InnerTransactionResultResultTxBadAuth extends InnerTransactionResultResultBase {
  type = "txBadAuth";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -6 };
  }
}
class InnerTransactionResultResultTxInsufficientBalance extends InnerTransactionResultResultBase {
  type = "txInsufficientBalance";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -7 };
  }
}
class InnerTransactionResultResultTxNoAccount extends InnerTransactionResultResultBase {
  type = "txNoAccount";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -8 };
  }
}
class InnerTransactionResultResultTxInsufficientFee extends InnerTransactionResultResultBase {
  type = "txInsufficientFee";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -9 };
  }
}
class InnerTransactionResultResultTxBadAuthExtra extends InnerTransactionResultResultBase {
  type = "txBadAuthExtra";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -10 };
  }
}
class InnerTransactionResultResultTxInternalError extends InnerTransactionResultResultBase {
  type = "txInternalError";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -11 };
  }
}
class InnerTransactionResultResultTxNotSupported extends InnerTransactionResultResultBase {
  type = "txNotSupported";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -12 };
  }
}
class InnerTransactionResultResultTxBadSponsorship extends InnerTransactionResultResultBase {
  type = "txBadSponsorship";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -14 };
  }
}
class InnerTransactionResultResultTxBadMinSeqAgeOrGap extends InnerTransactionResultResultBase {
  type = "txBadMinSeqAgeOrGap";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -15 };
  }
}
class InnerTransactionResultResultTxMalformed extends InnerTransactionResultResultBase {
  type = "txMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -16 };
  }
}
class InnerTransactionResultResultTxSorobanInvalid extends InnerTransactionResultResultBase {
  type = "txSorobanInvalid";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -17 };
  }
}
class InnerTransactionResultResultTxFrozenKeyAccessed extends InnerTransactionResultResultBase {
  type = "txFrozenKeyAccessed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -18 };
  }
}
const InnerTransactionResultResult = InnerTransactionResultResultBase;


//# sourceMappingURL=inner-transaction-result-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/inner-transaction-result-ext.js



class InnerTransactionResultExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === InnerTransactionResultExtBase) {
      throw new TypeError(
        "new xdr.InnerTransactionResultExt(...) is not supported: XDR unions are built from per-variant factories. Call xdr.InnerTransactionResultExt.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "InnerTransactionResultExt",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [(0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)())],
      switchKey: "v"
    }
  );
  static v0() {
    return new InnerTransactionResultExtV0();
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new InnerTransactionResultExtV0();
    }
    throw new js_xdr/* XdrError */.zj(
      `InnerTransactionResultExt: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete InnerTransactionResultExt variant.
   * Use this instead of `instanceof InnerTransactionResultExt`: the exported `InnerTransactionResultExt` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `InnerTransactionResultExt.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof InnerTransactionResultExtBase;
  }
}
class InnerTransactionResultExtV0 extends InnerTransactionResultExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
const InnerTransactionResultExt = InnerTransactionResultExtBase;


//# sourceMappingURL=inner-transaction-result-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/inner-transaction-result.js





class InnerTransactionResult extends xdr_value/* XdrValue */.SD {
  feeCharged;
  result;
  ext;
  static schema = (0,js_xdr/* struct */.w3)(
    "InnerTransactionResult",
    {
      feeCharged: (0,js_xdr/* int64 */.Gk)(),
      result: InnerTransactionResultResult.schema,
      ext: InnerTransactionResultExt.schema
    }
  );
  constructor(input) {
    super();
    this.feeCharged = input.feeCharged;
    this.result = input.result;
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      feeCharged: this.feeCharged,
      result: this.result.toXdrObject(),
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new InnerTransactionResult({
      feeCharged: wire.feeCharged,
      result: InnerTransactionResultResult.fromXdrObject(wire.result),
      ext: InnerTransactionResultExt.fromXdrObject(wire.ext)
    });
  }
}


//# sourceMappingURL=inner-transaction-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/inner-transaction-result-pair.js





class InnerTransactionResultPair extends xdr_value/* XdrValue */.SD {
  transactionHash;
  result;
  static schema = (0,js_xdr/* struct */.w3)(
    "InnerTransactionResultPair",
    {
      transactionHash: hash/* Hash */.V.schema,
      result: InnerTransactionResult.schema
    }
  );
  constructor(input) {
    super();
    this.transactionHash = input.transactionHash instanceof hash/* Hash */.V ? input.transactionHash : new hash/* Hash */.V(input.transactionHash);
    this.result = input.result;
  }
  toXdrObject() {
    return {
      transactionHash: this.transactionHash.toXdrObject(),
      result: this.result.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new InnerTransactionResultPair({
      transactionHash: hash/* Hash */.V.fromXdrObject(wire.transactionHash),
      result: InnerTransactionResult.fromXdrObject(wire.result)
    });
  }
}


//# sourceMappingURL=inner-transaction-result-pair.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-result-result.js






class TransactionResultResultBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === TransactionResultResultBase) {
      throw new TypeError(
        "new xdr.TransactionResultResult(...) is not supported: XDR unions are built from per-variant factories. Call xdr.TransactionResultResult.txFeeBumpInnerSuccess(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "TransactionResultResult",
    {
      switchOn: TransactionResultCode.schema,
      cases: [
        (0,js_xdr/* case */.DH)(
          "txFeeBumpInnerSuccess",
          1,
          (0,js_xdr/* field */.ZZ)("innerResultPair", InnerTransactionResultPair.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "txFeeBumpInnerFailed",
          -13,
          (0,js_xdr/* field */.ZZ)("innerResultPair", InnerTransactionResultPair.schema)
        ),
        (0,js_xdr/* case */.DH)(
          "txSuccess",
          0,
          (0,js_xdr/* field */.ZZ)("results", (0,js_xdr/* array */.YO)(OperationResult.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp))
        ),
        (0,js_xdr/* case */.DH)(
          "txFailed",
          -1,
          (0,js_xdr/* field */.ZZ)("results", (0,js_xdr/* array */.YO)(OperationResult.schema, js_xdr/* UNBOUNDED_MAX_LENGTH */.dp))
        ),
        (0,js_xdr/* case */.DH)("txTooEarly", -2, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txTooLate", -3, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txMissingOperation", -4, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txBadSeq", -5, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txBadAuth", -6, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txInsufficientBalance", -7, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txNoAccount", -8, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txInsufficientFee", -9, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txBadAuthExtra", -10, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txInternalError", -11, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txNotSupported", -12, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txBadSponsorship", -14, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txBadMinSeqAgeOrGap", -15, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txMalformed", -16, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txSorobanInvalid", -17, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)("txFrozenKeyAccessed", -18, (0,js_xdr/* void */.rI)())
      ],
      switchKey: "code"
    }
  );
  static txFeeBumpInnerSuccess(innerResultPair) {
    return new TransactionResultResultTxFeeBumpInnerSuccess(innerResultPair);
  }
  static txFeeBumpInnerFailed(innerResultPair) {
    return new TransactionResultResultTxFeeBumpInnerFailed(innerResultPair);
  }
  static txSuccess(results) {
    return new TransactionResultResultTxSuccess(results);
  }
  static txFailed(results) {
    return new TransactionResultResultTxFailed(results);
  }
  static txTooEarly() {
    return new TransactionResultResultTxTooEarly();
  }
  static txTooLate() {
    return new TransactionResultResultTxTooLate();
  }
  static txMissingOperation() {
    return new TransactionResultResultTxMissingOperation();
  }
  static txBadSeq() {
    return new TransactionResultResultTxBadSeq();
  }
  static txBadAuth() {
    return new TransactionResultResultTxBadAuth();
  }
  static txInsufficientBalance() {
    return new TransactionResultResultTxInsufficientBalance();
  }
  static txNoAccount() {
    return new TransactionResultResultTxNoAccount();
  }
  static txInsufficientFee() {
    return new TransactionResultResultTxInsufficientFee();
  }
  static txBadAuthExtra() {
    return new TransactionResultResultTxBadAuthExtra();
  }
  static txInternalError() {
    return new TransactionResultResultTxInternalError();
  }
  static txNotSupported() {
    return new TransactionResultResultTxNotSupported();
  }
  static txBadSponsorship() {
    return new TransactionResultResultTxBadSponsorship();
  }
  static txBadMinSeqAgeOrGap() {
    return new TransactionResultResultTxBadMinSeqAgeOrGap();
  }
  static txMalformed() {
    return new TransactionResultResultTxMalformed();
  }
  static txSorobanInvalid() {
    return new TransactionResultResultTxSorobanInvalid();
  }
  static txFrozenKeyAccessed() {
    return new TransactionResultResultTxFrozenKeyAccessed();
  }
  static fromXdrObject(wire) {
    switch (wire.code) {
      case 1:
        return new TransactionResultResultTxFeeBumpInnerSuccess(
          InnerTransactionResultPair.fromXdrObject(wire.innerResultPair)
        );
      case -13:
        return new TransactionResultResultTxFeeBumpInnerFailed(
          InnerTransactionResultPair.fromXdrObject(wire.innerResultPair)
        );
      case 0:
        return new TransactionResultResultTxSuccess(
          wire.results.map((w) => OperationResult.fromXdrObject(w))
        );
      case -1:
        return new TransactionResultResultTxFailed(
          wire.results.map((w) => OperationResult.fromXdrObject(w))
        );
      case -2:
        return new TransactionResultResultTxTooEarly();
      case -3:
        return new TransactionResultResultTxTooLate();
      case -4:
        return new TransactionResultResultTxMissingOperation();
      case -5:
        return new TransactionResultResultTxBadSeq();
      case -6:
        return new TransactionResultResultTxBadAuth();
      case -7:
        return new TransactionResultResultTxInsufficientBalance();
      case -8:
        return new TransactionResultResultTxNoAccount();
      case -9:
        return new TransactionResultResultTxInsufficientFee();
      case -10:
        return new TransactionResultResultTxBadAuthExtra();
      case -11:
        return new TransactionResultResultTxInternalError();
      case -12:
        return new TransactionResultResultTxNotSupported();
      case -14:
        return new TransactionResultResultTxBadSponsorship();
      case -15:
        return new TransactionResultResultTxBadMinSeqAgeOrGap();
      case -16:
        return new TransactionResultResultTxMalformed();
      case -17:
        return new TransactionResultResultTxSorobanInvalid();
      case -18:
        return new TransactionResultResultTxFrozenKeyAccessed();
    }
    throw new js_xdr/* XdrError */.zj(
      `TransactionResultResult: unknown code ${wire.code}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete TransactionResultResult variant.
   * Use this instead of `instanceof TransactionResultResult`: the exported `TransactionResultResult` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `TransactionResultResult.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof TransactionResultResultBase;
  }
}
class TransactionResultResultTxFeeBumpInnerSuccess extends TransactionResultResultBase {
  type = "txFeeBumpInnerSuccess";
  innerResultPair;
  constructor(innerResultPair) {
    super();
    this.innerResultPair = innerResultPair;
  }
  get value() {
    return this.innerResultPair;
  }
  toXdrObject() {
    return { code: 1, innerResultPair: this.innerResultPair.toXdrObject() };
  }
}
class TransactionResultResultTxFeeBumpInnerFailed extends TransactionResultResultBase {
  type = "txFeeBumpInnerFailed";
  innerResultPair;
  constructor(innerResultPair) {
    super();
    this.innerResultPair = innerResultPair;
  }
  get value() {
    return this.innerResultPair;
  }
  toXdrObject() {
    return { code: -13, innerResultPair: this.innerResultPair.toXdrObject() };
  }
}
class TransactionResultResultTxSuccess extends TransactionResultResultBase {
  type = "txSuccess";
  results;
  constructor(results) {
    super();
    this.results = results;
  }
  get value() {
    return this.results;
  }
  toXdrObject() {
    return { code: 0, results: this.results.map((v) => v.toXdrObject()) };
  }
}
class TransactionResultResultTxFailed extends TransactionResultResultBase {
  type = "txFailed";
  results;
  constructor(results) {
    super();
    this.results = results;
  }
  get value() {
    return this.results;
  }
  toXdrObject() {
    return { code: -1, results: this.results.map((v) => v.toXdrObject()) };
  }
}
class TransactionResultResultTxTooEarly extends TransactionResultResultBase {
  type = "txTooEarly";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -2 };
  }
}
class TransactionResultResultTxTooLate extends TransactionResultResultBase {
  type = "txTooLate";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -3 };
  }
}
class TransactionResultResultTxMissingOperation extends TransactionResultResultBase {
  type = "txMissingOperation";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -4 };
  }
}
class TransactionResultResultTxBadSeq extends TransactionResultResultBase {
  type = "txBadSeq";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -5 };
  }
}
class TransactionResultResultTxBadAuth extends TransactionResultResultBase {
  type = "txBadAuth";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -6 };
  }
}
class TransactionResultResultTxInsufficientBalance extends TransactionResultResultBase {
  type = "txInsufficientBalance";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -7 };
  }
}
class TransactionResultResultTxNoAccount extends TransactionResultResultBase {
  type = "txNoAccount";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -8 };
  }
}
class TransactionResultResultTxInsufficientFee extends TransactionResultResultBase {
  type = "txInsufficientFee";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -9 };
  }
}
class TransactionResultResultTxBadAuthExtra extends TransactionResultResultBase {
  type = "txBadAuthExtra";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -10 };
  }
}
class TransactionResultResultTxInternalError extends TransactionResultResultBase {
  type = "txInternalError";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -11 };
  }
}
class TransactionResultResultTxNotSupported extends TransactionResultResultBase {
  type = "txNotSupported";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -12 };
  }
}
class TransactionResultResultTxBadSponsorship extends TransactionResultResultBase {
  type = "txBadSponsorship";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -14 };
  }
}
class TransactionResultResultTxBadMinSeqAgeOrGap extends TransactionResultResultBase {
  type = "txBadMinSeqAgeOrGap";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -15 };
  }
}
class TransactionResultResultTxMalformed extends TransactionResultResultBase {
  type = "txMalformed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -16 };
  }
}
class TransactionResultResultTxSorobanInvalid extends TransactionResultResultBase {
  type = "txSorobanInvalid";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -17 };
  }
}
class TransactionResultResultTxFrozenKeyAccessed extends TransactionResultResultBase {
  type = "txFrozenKeyAccessed";
  get value() {
    return null;
  }
  toXdrObject() {
    return { code: -18 };
  }
}
const TransactionResultResult = TransactionResultResultBase;


//# sourceMappingURL=transaction-result-result.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-result-ext.js



class TransactionResultExtBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === TransactionResultExtBase) {
      throw new TypeError(
        "new xdr.TransactionResultExt(...) is not supported: XDR unions are built from per-variant factories. Call xdr.TransactionResultExt.v0() (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "TransactionResultExt",
    {
      switchOn: (0,js_xdr/* int32 */.HA)(),
      cases: [(0,js_xdr/* case */.DH)("v0", 0, (0,js_xdr/* void */.rI)())],
      switchKey: "v"
    }
  );
  static v0() {
    return new TransactionResultExtV0();
  }
  static fromXdrObject(wire) {
    switch (wire.v) {
      case 0:
        return new TransactionResultExtV0();
    }
    throw new js_xdr/* XdrError */.zj(
      `TransactionResultExt: unknown v ${wire.v}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete TransactionResultExt variant.
   * Use this instead of `instanceof TransactionResultExt`: the exported `TransactionResultExt` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `TransactionResultExt.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof TransactionResultExtBase;
  }
}
class TransactionResultExtV0 extends TransactionResultExtBase {
  type = "v0";
  get value() {
    return null;
  }
  toXdrObject() {
    return { v: 0 };
  }
}
const TransactionResultExt = TransactionResultExtBase;


//# sourceMappingURL=transaction-result-ext.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-result.js





class TransactionResult extends xdr_value/* XdrValue */.SD {
  feeCharged;
  result;
  ext;
  static schema = (0,js_xdr/* struct */.w3)(
    "TransactionResult",
    {
      feeCharged: (0,js_xdr/* int64 */.Gk)(),
      result: TransactionResultResult.schema,
      ext: TransactionResultExt.schema
    }
  );
  constructor(input) {
    super();
    this.feeCharged = input.feeCharged;
    this.result = input.result;
    this.ext = input.ext;
  }
  toXdrObject() {
    return {
      feeCharged: this.feeCharged,
      result: this.result.toXdrObject(),
      ext: this.ext.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new TransactionResult({
      feeCharged: wire.feeCharged,
      result: TransactionResultResult.fromXdrObject(wire.result),
      ext: TransactionResultExt.fromXdrObject(wire.ext)
    });
  }
}


//# sourceMappingURL=transaction-result.js.map


/***/ })

};
