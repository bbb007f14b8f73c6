export const id = 972;
export const ids = [972];
export const modules = {

/***/ 5133:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DH: () => (/* binding */ case_),
/* harmony export */   Gk: () => (/* binding */ int64),
/* harmony export */   HA: () => (/* binding */ int32),
/* harmony export */   KC: () => (/* binding */ union),
/* harmony export */   OZ: () => (/* binding */ opaque),
/* harmony export */   QT: () => (/* binding */ enumType),
/* harmony export */   Qb: () => (/* binding */ BaseType),
/* harmony export */   RZ: () => (/* binding */ lazy),
/* harmony export */   S8: () => (/* binding */ uint32),
/* harmony export */   VV: () => (/* binding */ uint64),
/* harmony export */   YO: () => (/* binding */ array),
/* harmony export */   Yj: () => (/* binding */ string_),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   bj: () => (/* binding */ varOpaque),
/* harmony export */   dp: () => (/* binding */ UNBOUNDED_MAX_LENGTH),
/* harmony export */   lc: () => (/* binding */ bool),
/* harmony export */   rI: () => (/* binding */ void_),
/* harmony export */   uK: () => (/* binding */ option),
/* harmony export */   w3: () => (/* binding */ struct),
/* harmony export */   zj: () => (/* binding */ XdrError)
/* harmony export */ });
/* unused harmony exports Reader, Writer, double, fixedArray, float, unionCase, voidType */
const BRAND = "XdrError";
class XdrError extends Error {
  constructor(message) {
    super(message);
    this.name = BRAND;
  }
  /**
   * Brand-based `instanceof` so the check keeps working when the ESM and CJS
   * builds of this package coexist in one dependency graph (each build has its
   * own class identity, so a reference-equality `instanceof` would fail).
   */
  static [Symbol.hasInstance](value) {
    return value instanceof Error && value.name === BRAND;
  }
}

function paddingLength(length) {
  return (4 - length % 4) % 4;
}
function isPlainObject(value) {
  if (typeof value !== "object" || value === null) {
    return false;
  }
  const proto = Object.getPrototypeOf(value);
  return proto === Object.prototype || proto === null;
}
function assertLength(value, name) {
  if (!Number.isInteger(value) || value < 0 || value > 4294967295) {
    throw new XdrError(`${name}: expected uint32 length`);
  }
}
function assertIntRange(value, min, max, path) {
  if (typeof value !== "number" || !Number.isInteger(value) || value < min || value > max) {
    throw new XdrError(`${path}: expected integer in range ${min}..${max}`);
  }
}
function assertBigIntRange(value, min, max, path) {
  if (typeof value !== "bigint" || value < min || value > max) {
    throw new XdrError(`${path}: expected bigint in range ${min}..${max}`);
  }
}
function assertNumber(value, path) {
  if (typeof value !== "number") {
    throw new XdrError(`${path}: expected number`);
  }
}
function assertUint8Array(value, path) {
  if (!(value instanceof Uint8Array)) {
    throw new XdrError(`${path}: expected Uint8Array`);
  }
  try {
    Uint8Array.prototype.at.call(value, 0);
  } catch {
    throw new XdrError(`${path}: Uint8Array is detached or out of bounds`);
  }
}
function assertArray(value, path) {
  if (!Array.isArray(value)) {
    throw new XdrError(`${path}: expected array`);
  }
}

const DEFAULT_MAX_DEPTH = 1500;
class Reader {
  #offset = 0;
  #depth = 0;
  #maxDepth;
  /**
   * One view over the whole input, reused by every scalar read. Building a
   * fresh `DataView` per read (over a fresh `slice()` of the bytes) costs two
   * allocations per integer, which dominates decoding for union- and
   * struct-heavy schemas like Stellar's.
   */
  #view;
  /**
   * Input length, snapshot from the view. Bounds checks must use this rather
   * than the live `bytes.length`: over a resizable ArrayBuffer the two can
   * disagree after a resize, and a check that passes against bytes the view
   * cannot see turns into a raw RangeError from the scalar read.
   */
  #length;
  bytes;
  constructor(bytes, maxDepth = DEFAULT_MAX_DEPTH) {
    if (maxDepth < 0 || !Number.isInteger(maxDepth)) {
      throw new XdrError(`invalid maxDepth ${maxDepth}`);
    }
    this.#maxDepth = maxDepth;
    if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
      throw new TypeError("Reader expects a Uint8Array");
    }
    this.bytes = Object.getPrototypeOf(bytes) === Uint8Array.prototype ? bytes : bytes.byteLength === 0 ? new Uint8Array(0) : new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.#view = this.bytes.buffer?.detached ? new DataView(new ArrayBuffer(0)) : new DataView(
      this.bytes.buffer,
      this.bytes.byteOffset,
      this.bytes.byteLength
    );
    this.#length = this.#view.byteLength;
  }
  /**
   * Reserve `size` bytes for an in-place scalar read and return the offset to
   * read them from.
   */
  #takeScalar(size, path) {
    if (this.remaining < size) {
      throw new XdrError(
        `${path}: incomplete XDR data at offset ${this.#offset}, expected ${size} byte(s)`
      );
    }
    const at = this.#offset;
    this.#offset += size;
    return at;
  }
  get offset() {
    return this.#offset;
  }
  get remaining() {
    return this.#length - this.#offset;
  }
  enter(path) {
    this.#depth += 1;
    if (this.#depth > this.#maxDepth) {
      this.#depth -= 1;
      throw new XdrError(
        `${path}: max recursion depth ${this.#maxDepth} exceeded`
      );
    }
  }
  exit() {
    this.#depth -= 1;
  }
  done(path) {
    if (this.remaining !== 0) {
      throw new XdrError(
        `${path}: trailing ${this.remaining} byte(s) after XDR value`
      );
    }
  }
  readBytes(length, path) {
    if (length < 0 || !Number.isInteger(length)) {
      throw new XdrError(`${path}: invalid byte length ${length}`);
    }
    if (this.remaining < length) {
      throw new XdrError(
        `${path}: incomplete XDR data at offset ${this.#offset}, expected ${length} byte(s)`
      );
    }
    const result = this.bytes.slice(this.#offset, this.#offset + length);
    if (result.length !== length) {
      throw new XdrError(`${path}: input shrank during decode`);
    }
    this.#offset += length;
    return result;
  }
  skipPadding(length, path) {
    if (length < 0 || !Number.isInteger(length)) {
      throw new XdrError(`${path}: invalid byte length ${length}`);
    }
    const padding = paddingLength(length);
    if (padding === 0) {
      return;
    }
    const at = this.#takeScalar(padding, path);
    for (let i = 0; i < padding; i++) {
      if (this.bytes[at + i] !== 0) {
        this.#offset = at;
        throw new XdrError(`${path}: non-zero XDR padding`);
      }
    }
  }
  readInt32(path) {
    return this.#view.getInt32(this.#takeScalar(4, path), false);
  }
  readUint32(path) {
    return this.#view.getUint32(this.#takeScalar(4, path), false);
  }
  readBigInt64(path) {
    return this.#view.getBigInt64(this.#takeScalar(8, path), false);
  }
  readBigUint64(path) {
    return this.#view.getBigUint64(this.#takeScalar(8, path), false);
  }
  readFloat32(path) {
    return this.#view.getFloat32(this.#takeScalar(4, path), false);
  }
  readFloat64(path) {
    return this.#view.getFloat64(this.#takeScalar(8, path), false);
  }
}

const INITIAL_BUFFER_SIZE = 8192;
class Writer {
  #buffer = new Uint8Array(INITIAL_BUFFER_SIZE);
  /**
   * View over `#buffer`, reused by every scalar write and rebuilt only when
   * the buffer grows. Writing through a per-call `Uint8Array` + `DataView`
   * pair costs two allocations and a copy per integer.
   */
  #view = new DataView(this.#buffer.buffer);
  #offset = 0;
  #depth = 0;
  #maxDepth;
  constructor(maxDepth = DEFAULT_MAX_DEPTH) {
    if (maxDepth < 0 || !Number.isInteger(maxDepth)) {
      throw new XdrError(`invalid maxDepth ${maxDepth}`);
    }
    this.#maxDepth = maxDepth;
  }
  get offset() {
    return this.#offset;
  }
  enter(path) {
    this.#depth += 1;
    if (this.#depth > this.#maxDepth) {
      this.#depth -= 1;
      throw new XdrError(
        `${path}: max recursion depth ${this.#maxDepth} exceeded`
      );
    }
  }
  exit() {
    this.#depth -= 1;
  }
  writeBytes(bytes) {
    this.#ensureCapacity(bytes.length);
    this.#buffer.set(bytes, this.#offset);
    this.#offset += bytes.length;
  }
  writePadding(length) {
    const padding = paddingLength(length);
    if (padding > 0) {
      this.#ensureCapacity(padding);
      this.#buffer.fill(0, this.#offset, this.#offset + padding);
      this.#offset += padding;
    }
  }
  writeInt32(value) {
    const offset = this.#prepareScalar(4);
    this.#view.setInt32(offset, value, false);
    this.#offset += 4;
  }
  writeUint32(value) {
    const offset = this.#prepareScalar(4);
    this.#view.setUint32(offset, value, false);
    this.#offset += 4;
  }
  writeBigInt64(value) {
    const offset = this.#prepareScalar(8);
    this.#view.setBigInt64(offset, value, false);
    this.#offset += 8;
  }
  writeBigUint64(value) {
    const offset = this.#prepareScalar(8);
    this.#view.setBigUint64(offset, value, false);
    this.#offset += 8;
  }
  writeFloat32(value) {
    const offset = this.#prepareScalar(4);
    this.#view.setFloat32(offset, value, false);
    this.#offset += 4;
  }
  writeFloat64(value) {
    const offset = this.#prepareScalar(8);
    this.#view.setFloat64(offset, value, false);
    this.#offset += 8;
  }
  /**
   * Ensure a scalar fits and return its starting offset without advancing.
   * Callers commit the offset only after the DataView write succeeds.
   */
  #prepareScalar(size) {
    this.#ensureCapacity(size);
    return this.#offset;
  }
  toUint8Array() {
    return this.#buffer.slice(0, this.#offset);
  }
  #ensureCapacity(additionalBytes) {
    const requiredLength = this.#offset + additionalBytes;
    if (requiredLength <= this.#buffer.length) {
      return;
    }
    let nextLength = this.#buffer.length;
    while (nextLength < requiredLength) {
      nextLength *= 2;
    }
    const nextBuffer = new Uint8Array(nextLength);
    nextBuffer.set(this.#buffer);
    this.#buffer = nextBuffer;
    this.#view = new DataView(nextBuffer.buffer);
  }
}

const UNBOUNDED_MAX_LENGTH = 4294967295;
class BaseType {
  name;
  constructor(name = void 0) {
    this.name = name;
  }
  encode(value, options) {
    const writer = new Writer(options?.maxDepth);
    this._write(value, writer, this.name ?? this.kind);
    return writer.toUint8Array();
  }
  decode(input, options) {
    const reader = new Reader(input, options?.maxDepth);
    const value = this._read(reader, this.name ?? this.kind);
    reader.done(this.name ?? this.kind);
    return value;
  }
  validateXdr(input, options) {
    try {
      this.decode(input, options);
      return true;
    } catch (error) {
      if (error instanceof XdrError) {
        return false;
      }
      throw error;
    }
  }
  validate(value) {
    try {
      const writer = new Writer();
      this._write(value, writer, this.name ?? this.kind);
      return true;
    } catch (error) {
      if (error instanceof XdrError) {
        return false;
      }
      throw error;
    }
  }
}

class ArrayType extends BaseType {
  kind = "array";
  element;
  maxLength;
  constructor(element, maxLength) {
    super();
    assertLength(maxLength, "array maxLength");
    this.element = element;
    this.maxLength = maxLength;
  }
  _read(reader, path) {
    reader.enter(path);
    try {
      const length = reader.readUint32(path);
      if (length > this.maxLength) {
        throw new XdrError(
          `${path}: array length ${length} exceeds maximum ${this.maxLength}`
        );
      }
      if (length > reader.remaining) {
        throw new XdrError(
          `${path}: array length ${length} exceeds remaining ${reader.remaining} byte(s)`
        );
      }
      return readArray(reader, length, this.element, path);
    } finally {
      reader.exit();
    }
  }
  _write(value, writer, path) {
    writer.enter(path);
    try {
      assertArray(value, path);
      if (value.length > this.maxLength) {
        throw new XdrError(
          `${path}: array length ${value.length} exceeds maximum ${this.maxLength}`
        );
      }
      writer.writeUint32(value.length);
      writeArray(value, writer, this.element, path);
    } finally {
      writer.exit();
    }
  }
}
function array(element, maxLength) {
  return new ArrayType(element, maxLength);
}
function readArray(reader, length, element, path) {
  const values = [];
  for (let i = 0; i < length; i += 1) {
    const before = reader.offset;
    const value = element._read(reader, `${path}[${i}]`);
    if (reader.offset === before) {
      throw new XdrError(
        `${path}[${i}]: element type '${element.name ?? element.kind}' consumed no input; an array element must encode to at least one byte`
      );
    }
    values.push(value);
  }
  return values;
}
function writeArray(values, writer, element, path) {
  let i = 0;
  for (const value of values) {
    const before = writer.offset;
    element._write(value, writer, `${path}[${i}]`);
    if (writer.offset === before) {
      throw new XdrError(
        `${path}[${i}]: element type '${element.name ?? element.kind}' encoded to zero bytes; an array element must encode to at least one byte`
      );
    }
    i += 1;
  }
}

class BoolType extends BaseType {
  kind = "bool";
  _read(reader, path) {
    const value = reader.readUint32(path);
    if (value === 0) return false;
    if (value === 1) return true;
    throw new XdrError(`${path}: invalid bool discriminant ${value}`);
  }
  _write(value, writer, path) {
    if (typeof value !== "boolean") {
      throw new XdrError(`${path}: expected boolean`);
    }
    writer.writeUint32(value ? 1 : 0);
  }
}
const BOOL_TYPE = new BoolType();
function bool() {
  return BOOL_TYPE;
}

class DoubleType extends (/* unused pure expression or super */ null && (BaseType)) {
  kind = "double";
  _read(reader, path) {
    return reader.readFloat64(path);
  }
  _write(value, writer, path) {
    assertNumber(value, path);
    writer.writeFloat64(value);
  }
}
function double() {
  return new DoubleType();
}

const RESERVED_ENUM_MEMBER_NAMES = /* @__PURE__ */ new Set([
  // Assigning '__proto__' onto the schema would invoke the inherited prototype
  // setter instead of defining a member constant.
  "__proto__",
  "name",
  "kind",
  "encode",
  "decode",
  "validate",
  "_read",
  "_write",
  "nameByValue"
]);
class EnumType extends BaseType {
  kind = "enum";
  // Maps wire value → declared member name. Public so the generic toJson
  // walker can render numeric enums as their string names.
  nameByValue;
  #valuesSet = /* @__PURE__ */ new Set();
  constructor(name, values) {
    super(name);
    const nameByValue = /* @__PURE__ */ new Map();
    for (const [memberName, memberValue] of Object.entries(values)) {
      assertIntRange(
        memberValue,
        -2147483648,
        2147483647,
        `${name}.${memberName}`
      );
      if (this.#valuesSet.has(memberValue)) {
        throw new XdrError(`${name}: duplicate enum value ${memberValue}`);
      }
      this.#valuesSet.add(memberValue);
      nameByValue.set(memberValue, memberName);
    }
    this.nameByValue = nameByValue;
  }
  _read(reader, path) {
    const value = reader.readInt32(path);
    if (!this.#valuesSet.has(value)) {
      throw new XdrError(`${path}: unknown enum value ${value}`);
    }
    return value;
  }
  _write(value, writer, path) {
    if (typeof value !== "number" || !this.#valuesSet.has(value)) {
      throw new XdrError(`${path}: unknown enum value ${String(value)}`);
    }
    writer.writeInt32(value);
  }
}
function enumType(name, values) {
  for (const memberName of Object.getOwnPropertyNames(values)) {
    if (RESERVED_ENUM_MEMBER_NAMES.has(memberName)) {
      throw new XdrError(
        `${name}: enum member name ${memberName} collides with reserved property`
      );
    }
  }
  const schema = new EnumType(name, values);
  return Object.assign(schema, values);
}

class FixedArrayType extends BaseType {
  kind = "fixedArray";
  element;
  length;
  constructor(element, length) {
    super();
    assertLength(length, "fixedArray length");
    this.element = element;
    this.length = length;
  }
  _read(reader, path) {
    reader.enter(path);
    try {
      if (this.length > reader.remaining) {
        throw new XdrError(
          `${path}: array length ${this.length} exceeds remaining ${reader.remaining} byte(s)`
        );
      }
      return readArray(reader, this.length, this.element, path);
    } finally {
      reader.exit();
    }
  }
  _write(value, writer, path) {
    writer.enter(path);
    try {
      assertArray(value, path);
      if (value.length !== this.length) {
        throw new XdrError(
          `${path}: expected array length ${this.length}, got ${value.length}`
        );
      }
      writeArray(value, writer, this.element, path);
    } finally {
      writer.exit();
    }
  }
}
function fixedArray(element, length) {
  return new FixedArrayType(element, length);
}

class FloatType extends (/* unused pure expression or super */ null && (BaseType)) {
  kind = "float";
  _read(reader, path) {
    return reader.readFloat32(path);
  }
  _write(value, writer, path) {
    assertNumber(value, path);
    writer.writeFloat32(value);
  }
}
function float() {
  return new FloatType();
}

class IntType extends BaseType {
  kind = "int32";
  _read(reader, path) {
    return reader.readInt32(path);
  }
  _write(value, writer, path) {
    assertIntRange(value, -2147483648, 2147483647, path);
    writer.writeInt32(value);
  }
}
function int32() {
  return new IntType();
}

class HyperType extends BaseType {
  kind = "int64";
  _read(reader, path) {
    return reader.readBigInt64(path);
  }
  _write(value, writer, path) {
    assertBigIntRange(value, -(1n << 63n), (1n << 63n) - 1n, path);
    writer.writeBigInt64(value);
  }
}
function int64() {
  return new HyperType();
}

class LazyType extends BaseType {
  kind = "lazy";
  getSchema;
  constructor(getSchema) {
    super();
    this.getSchema = getSchema;
  }
  _read(reader, path) {
    reader.enter(path);
    try {
      return this.getSchema()._read(reader, path);
    } finally {
      reader.exit();
    }
  }
  _write(value, writer, path) {
    writer.enter(path);
    try {
      this.getSchema()._write(value, writer, path);
    } finally {
      writer.exit();
    }
  }
}
function lazy(getSchema) {
  return new LazyType(() => getSchema());
}

class OpaqueType extends BaseType {
  constructor(length, name) {
    super(name);
    this.length = length;
    assertLength(length, "opaque length");
  }
  length;
  kind = "opaque";
  _read(reader, path) {
    const bytes = reader.readBytes(this.length, path);
    reader.skipPadding(this.length, path);
    return bytes;
  }
  _write(value, writer, path) {
    assertUint8Array(value, path);
    if (value.length !== this.length) {
      throw new XdrError(
        `${path}: expected ${this.length} byte(s), got ${value.length}`
      );
    }
    writer.writeBytes(value);
    writer.writePadding(value.length);
  }
}
function opaque(length, name) {
  return new OpaqueType(length, name);
}

class OptionType extends BaseType {
  kind = "option";
  element;
  constructor(element) {
    super();
    this.element = element;
  }
  _read(reader, path) {
    reader.enter(path);
    try {
      const present = BOOL_TYPE._read(reader, `${path}.present`);
      if (!present) {
        return null;
      }
      const value = this.element._read(reader, `${path}.value`);
      if (value === null) {
        throw new XdrError(
          `${path}: present option decoded to null, which is how an absent option is represented; wrap the element in a single-field struct to distinguish the two`
        );
      }
      return value;
    } finally {
      reader.exit();
    }
  }
  _write(value, writer, path) {
    writer.enter(path);
    try {
      BOOL_TYPE._write(value !== null, writer, `${path}.present`);
      if (value !== null) {
        this.element._write(value, writer, `${path}.value`);
      }
    } finally {
      writer.exit();
    }
  }
}
function option(element) {
  if (element.kind === "option") {
    throw new XdrError(
      "option: cannot nest option directly inside option, since an absent outer option and a present-but-absent inner one are both `null`; wrap the inner option in a single-field struct instead"
    );
  }
  return new OptionType(element);
}

class StringType extends BaseType {
  constructor(maxLength) {
    super();
    this.maxLength = maxLength;
    assertLength(maxLength, "string maxLength");
  }
  maxLength;
  kind = "string";
  _read(reader, path) {
    const length = reader.readUint32(path);
    if (length > this.maxLength) {
      throw new XdrError(
        `${path}: string byte length ${length} exceeds maximum ${this.maxLength}`
      );
    }
    const bytes = reader.readBytes(length, path);
    reader.skipPadding(length, path);
    return bytes;
  }
  _write(value, writer, path) {
    assertUint8Array(value, path);
    if (value.length > this.maxLength) {
      throw new XdrError(
        `${path}: string byte length ${value.length} exceeds maximum ${this.maxLength}`
      );
    }
    writer.writeUint32(value.length);
    writer.writeBytes(value);
    writer.writePadding(value.length);
  }
}
function string_(maxLength) {
  return new StringType(maxLength);
}

class StructType extends BaseType {
  kind = "struct";
  // Ordered [fieldName, schema] pairs. Public so the generic toJson/fromJson
  // walker can introspect struct shape without going through internals.
  entries;
  constructor(name, fields) {
    super(name);
    if (Object.getOwnPropertyNames(fields).includes("__proto__")) {
      throw new XdrError(
        `${name}: struct field name '__proto__' is not allowed`
      );
    }
    this.entries = Object.entries(fields);
  }
  _read(reader, path) {
    reader.enter(path);
    try {
      const value = {};
      for (const [key, schema] of this.entries) {
        value[key] = schema._read(reader, `${path}.${key}`);
      }
      return value;
    } finally {
      reader.exit();
    }
  }
  _write(value, writer, path) {
    writer.enter(path);
    try {
      if (!isPlainObject(value)) {
        throw new XdrError(`${path}: expected plain object`);
      }
      const record = value;
      for (const [key, schema] of this.entries) {
        if (!Object.prototype.hasOwnProperty.call(record, key)) {
          throw new XdrError(`${path}.${key}: missing struct field`);
        }
        schema._write(record[key], writer, `${path}.${key}`);
      }
    } finally {
      writer.exit();
    }
  }
}
function struct(name, fields) {
  return new StructType(name, fields);
}

class UIntType extends BaseType {
  kind = "uint32";
  _read(reader, path) {
    return reader.readUint32(path);
  }
  _write(value, writer, path) {
    assertIntRange(value, 0, 4294967295, path);
    writer.writeUint32(value);
  }
}
function uint32() {
  return new UIntType();
}

class UHyperType extends BaseType {
  kind = "uint64";
  _read(reader, path) {
    return reader.readBigUint64(path);
  }
  _write(value, writer, path) {
    assertBigIntRange(value, 0n, (1n << 64n) - 1n, path);
    writer.writeBigUint64(value);
  }
}
function uint64() {
  return new UHyperType();
}

const DEFAULT_CASE_NAME = "default";
class UnionType extends BaseType {
  kind = "union";
  // Exposed publicly so the generic toJson/fromJson walker can introspect
  // union shape (discriminator schema, case list, default arm, switch field).
  switchOn;
  cases;
  defaultArm;
  switchKey;
  #casesByDiscriminant = /* @__PURE__ */ new Map();
  constructor(name, switchOn, cases, defaultArm, switchKey) {
    super(name);
    if (switchKey === "__proto__") {
      throw new XdrError(`${name}: switchKey '__proto__' is not allowed`);
    }
    this.switchOn = switchOn;
    this.cases = cases;
    this.defaultArm = defaultArm;
    this.switchKey = switchKey;
    if (cases.length === 0 && defaultArm === void 0) {
      throw new XdrError(
        `${name}: union needs at least one case or a default arm`
      );
    }
    const names = /* @__PURE__ */ new Set();
    for (const unionCase of cases) {
      if (!switchOn.validate(unionCase.discriminant)) {
        throw new XdrError(
          `${name}.${unionCase.name}: case discriminator ${String(
            unionCase.discriminant
          )} is not a valid ${switchOn.name ?? switchOn.kind} value`
        );
      }
      if (names.has(unionCase.name)) {
        throw new XdrError(
          `${name}: duplicate union case name ${unionCase.name}`
        );
      }
      names.add(unionCase.name);
      if (this.#casesByDiscriminant.has(unionCase.discriminant)) {
        throw new XdrError(
          `${name}: duplicate union discriminator ${String(
            unionCase.discriminant
          )}`
        );
      }
      assertArmPayloadName(name, unionCase.name, unionCase.arm, switchKey);
      this.#casesByDiscriminant.set(unionCase.discriminant, unionCase);
    }
    if (defaultArm !== void 0) {
      assertArmPayloadName(name, DEFAULT_CASE_NAME, defaultArm, switchKey);
    }
  }
  _read(reader, path) {
    reader.enter(path);
    try {
      const discriminant = this.switchOn._read(
        reader,
        `${path}.${this.switchKey}`
      );
      const unionCase = this.#casesByDiscriminant.get(discriminant);
      const arm = unionCase?.arm ?? this.defaultArm;
      if (arm === void 0) {
        throw new XdrError(
          `${path}: no case for union discriminator ${String(discriminant)}`
        );
      }
      return readUnionArm(
        discriminant,
        arm,
        this.switchKey,
        reader,
        `${path}.${unionCase?.name ?? DEFAULT_CASE_NAME}`
      );
    } finally {
      reader.exit();
    }
  }
  _write(value, writer, path) {
    writer.enter(path);
    try {
      if (!isPlainObject(value) || !Object.prototype.hasOwnProperty.call(value, this.switchKey)) {
        throw new XdrError(
          `${path}: expected union object with ${this.switchKey} discriminator`
        );
      }
      const unionValue = value;
      const switchValue = unionValue[this.switchKey];
      const unionCase = this.#casesByDiscriminant.get(switchValue);
      const arm = unionCase?.arm ?? this.defaultArm;
      if (arm === void 0) {
        throw new XdrError(
          `${path}: no case for union discriminator ${String(switchValue)}`
        );
      }
      this.switchOn._write(switchValue, writer, `${path}.${this.switchKey}`);
      writeUnionArm(
        unionValue,
        arm,
        writer,
        `${path}.${unionCase?.name ?? DEFAULT_CASE_NAME}`
      );
    } finally {
      writer.exit();
    }
  }
}
function field(name, schema) {
  return { kind: "field", name, schema };
}
function case_(name, discriminant, arm) {
  return { name, discriminant, arm };
}
function union(name, options) {
  const switchKey = options.switchKey ?? "type";
  return new UnionType(
    name,
    options.switchOn,
    options.cases,
    options.defaultArm,
    switchKey
  );
}
function readUnionArm(discriminant, arm, switchKey, reader, path) {
  const result = {};
  result[switchKey] = discriminant;
  if (isFieldArm(arm)) {
    result[arm.name] = arm.schema._read(reader, `${path}.${arm.name}`);
    return result;
  }
  arm._read(reader, path);
  return result;
}
function writeUnionArm(value, arm, writer, path) {
  if (isFieldArm(arm)) {
    if (!Object.prototype.hasOwnProperty.call(value, arm.name)) {
      throw new XdrError(`${path}.${arm.name}: missing union arm payload`);
    }
    arm.schema._write(value[arm.name], writer, `${path}.${arm.name}`);
    return;
  }
  arm._write(void 0, writer, path);
}
function assertArmPayloadName(unionName, caseName, arm, switchKey) {
  if (isFieldArm(arm) && arm.name === switchKey) {
    throw new XdrError(
      `${unionName}.${caseName}: union arm payload field must not be named ${switchKey}`
    );
  }
  if (isFieldArm(arm) && arm.name === "__proto__") {
    throw new XdrError(
      `${unionName}.${caseName}: union arm payload field name '__proto__' is not allowed`
    );
  }
}
function isFieldArm(arm) {
  return "schema" in arm;
}

class VarOpaqueType extends BaseType {
  constructor(maxLength, name) {
    super(name);
    this.maxLength = maxLength;
    assertLength(maxLength, "varOpaque maxLength");
  }
  maxLength;
  kind = "varOpaque";
  _read(reader, path) {
    const length = reader.readUint32(path);
    if (length > this.maxLength) {
      throw new XdrError(
        `${path}: opaque length ${length} exceeds maximum ${this.maxLength}`
      );
    }
    const bytes = reader.readBytes(length, path);
    reader.skipPadding(length, path);
    return bytes;
  }
  _write(value, writer, path) {
    assertUint8Array(value, path);
    if (value.length > this.maxLength) {
      throw new XdrError(
        `${path}: opaque length ${value.length} exceeds maximum ${this.maxLength}`
      );
    }
    writer.writeUint32(value.length);
    writer.writeBytes(value);
    writer.writePadding(value.length);
  }
}
function varOpaque(maxLength, name) {
  return new VarOpaqueType(maxLength, name);
}

class VoidType extends BaseType {
  kind = "void";
  _read() {
    return void 0;
  }
  _write(value, _writer, path) {
    if (value !== void 0) {
      throw new XdrError(`${path}: expected void`);
    }
  }
}
function void_() {
  return new VoidType();
}


//# sourceMappingURL=js-xdr.mjs.map


/***/ }),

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

/***/ 7817:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ ClaimableBalanceId)
});

// UNUSED EXPORTS: ClaimableBalanceIdV0

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimable-balance-id-type.js



class ClaimableBalanceIdType extends enum_value/* EnumValue */.RS {
  static claimableBalanceIdTypeV0 = new ClaimableBalanceIdType(
    "claimableBalanceIdTypeV0",
    0
  );
  static schema = (0,js_xdr/* enumType */.QT)("ClaimableBalanceIdType", {
    claimableBalanceIdTypeV0: 0
  });
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ClaimableBalanceIdType",
      ClaimableBalanceIdType.schema,
      ClaimableBalanceIdType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("ClaimableBalanceIdType", ClaimableBalanceIdType, name);
  }
  static fromXdrObject(wire) {
    return ClaimableBalanceIdType.fromValue(wire);
  }
}


//# sourceMappingURL=claimable-balance-id-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/hash.js
var hash = __webpack_require__(4448);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimable-balance-id.js





class ClaimableBalanceIdBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ClaimableBalanceIdBase) {
      throw new TypeError(
        "new xdr.ClaimableBalanceId(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ClaimableBalanceId.claimableBalanceIdTypeV0(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ClaimableBalanceId",
    {
      switchOn: ClaimableBalanceIdType.schema,
      cases: [(0,js_xdr/* case */.DH)("claimableBalanceIdTypeV0", 0, (0,js_xdr/* field */.ZZ)("v0", hash/* Hash */.V.schema))]
    }
  );
  static claimableBalanceIdTypeV0(v0) {
    return new ClaimableBalanceIdV0(v0);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new ClaimableBalanceIdV0(hash/* Hash */.V.fromXdrObject(wire.v0));
    }
    throw new js_xdr/* XdrError */.zj(
      `ClaimableBalanceId: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ClaimableBalanceId variant.
   * Use this instead of `instanceof ClaimableBalanceId`: the exported `ClaimableBalanceId` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ClaimableBalanceId.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ClaimableBalanceIdBase;
  }
}
class ClaimableBalanceIdV0 extends ClaimableBalanceIdBase {
  type = "claimableBalanceIdTypeV0";
  v0;
  constructor(v0) {
    super();
    this.v0 = v0 instanceof hash/* Hash */.V ? v0 : new hash/* Hash */.V(v0);
  }
  get value() {
    return this.v0;
  }
  toXdrObject() {
    return { type: 0, v0: this.v0.toXdrObject() };
  }
}
const ClaimableBalanceId = ClaimableBalanceIdBase;


//# sourceMappingURL=claimable-balance-id.js.map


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

/***/ 9880:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bC: () => (/* binding */ ContractExecutable)
});

// UNUSED EXPORTS: ContractExecutableExternalRefArm, ContractExecutableStellarAsset, ContractExecutableWasm

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-executable-type.js



class ContractExecutableType extends enum_value/* EnumValue */.RS {
  static contractExecutableWasm = new ContractExecutableType(
    "contractExecutableWasm",
    0
  );
  static contractExecutableStellarAsset = new ContractExecutableType(
    "contractExecutableStellarAsset",
    1
  );
  static contractExecutableExternalRef = new ContractExecutableType(
    "contractExecutableExternalRef",
    2
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ContractExecutableType", {
      contractExecutableWasm: 0,
      contractExecutableStellarAsset: 1,
      contractExecutableExternalRef: 2
    }),
    "contractExecutable"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ContractExecutableType",
      ContractExecutableType.schema,
      ContractExecutableType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("ContractExecutableType", ContractExecutableType, name);
  }
  static fromXdrObject(wire) {
    return ContractExecutableType.fromValue(wire);
  }
}


//# sourceMappingURL=contract-executable-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/hash.js
var hash = __webpack_require__(4448);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-string.js
var xdr_string = __webpack_require__(4503);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-address.js + 2 modules
var sc_address = __webpack_require__(6231);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-executable-external-ref.js





class ContractExecutableExternalRef extends xdr_value/* XdrValue */.SD {
  executableOwner;
  tag;
  static schema = (0,js_xdr/* struct */.w3)(
    "ContractExecutableExternalRef",
    {
      executableOwner: sc_address/* ScAddress */.lu.schema,
      tag: (0,xdr_string/* xdrString */.G)(js_xdr/* UNBOUNDED_MAX_LENGTH */.dp)
    }
  );
  constructor(input) {
    super();
    this.executableOwner = input.executableOwner;
    this.tag = input.tag instanceof xdr_string/* XdrString */.u ? input.tag : new xdr_string/* XdrString */.u(input.tag);
  }
  toXdrObject() {
    return {
      executableOwner: this.executableOwner.toXdrObject(),
      tag: this.tag
    };
  }
  static fromXdrObject(wire) {
    return new ContractExecutableExternalRef({
      executableOwner: sc_address/* ScAddress */.lu.fromXdrObject(wire.executableOwner),
      tag: wire.tag
    });
  }
}


//# sourceMappingURL=contract-executable-external-ref.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-executable.js






class ContractExecutableBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ContractExecutableBase) {
      throw new TypeError(
        "new xdr.ContractExecutable(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ContractExecutable.contractExecutableWasm(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)(
    "ContractExecutable",
    {
      switchOn: ContractExecutableType.schema,
      cases: [
        (0,js_xdr/* case */.DH)("contractExecutableWasm", 0, (0,js_xdr/* field */.ZZ)("wasmHash", hash/* Hash */.V.schema)),
        (0,js_xdr/* case */.DH)("contractExecutableStellarAsset", 1, (0,js_xdr/* void */.rI)()),
        (0,js_xdr/* case */.DH)(
          "contractExecutableExternalRef",
          2,
          (0,js_xdr/* field */.ZZ)("externalRef", ContractExecutableExternalRef.schema)
        )
      ]
    }
  );
  static contractExecutableWasm(wasmHash) {
    return new ContractExecutableWasm(wasmHash);
  }
  static contractExecutableStellarAsset() {
    return new ContractExecutableStellarAsset();
  }
  static contractExecutableExternalRef(externalRef) {
    return new ContractExecutableExternalRefArm(externalRef);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new ContractExecutableWasm(hash/* Hash */.V.fromXdrObject(wire.wasmHash));
      case 1:
        return new ContractExecutableStellarAsset();
      case 2:
        return new ContractExecutableExternalRefArm(
          ContractExecutableExternalRef.fromXdrObject(wire.externalRef)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `ContractExecutable: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ContractExecutable variant.
   * Use this instead of `instanceof ContractExecutable`: the exported `ContractExecutable` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ContractExecutable.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ContractExecutableBase;
  }
}
class ContractExecutableWasm extends ContractExecutableBase {
  type = "contractExecutableWasm";
  wasmHash;
  constructor(wasmHash) {
    super();
    this.wasmHash = wasmHash instanceof hash/* Hash */.V ? wasmHash : new hash/* Hash */.V(wasmHash);
  }
  get value() {
    return this.wasmHash;
  }
  toXdrObject() {
    return { type: 0, wasmHash: this.wasmHash.toXdrObject() };
  }
}
class ContractExecutableStellarAsset extends ContractExecutableBase {
  type = "contractExecutableStellarAsset";
  get value() {
    return null;
  }
  toXdrObject() {
    return { type: 1 };
  }
}
class ContractExecutableExternalRefArm extends ContractExecutableBase {
  type = "contractExecutableExternalRef";
  externalRef;
  constructor(externalRef) {
    super();
    this.externalRef = externalRef;
  }
  get value() {
    return this.externalRef;
  }
  toXdrObject() {
    return { type: 2, externalRef: this.externalRef.toXdrObject() };
  }
}
const ContractExecutable = ContractExecutableBase;


//# sourceMappingURL=contract-executable.js.map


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

/***/ 7662:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ ContractId)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_bytes_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5632);



class ContractId extends _values_bytes_value_js__WEBPACK_IMPORTED_MODULE_0__/* .BytesValue */ .v {
  static byteLength = 32;
  static encoding = "hex";
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(32, "ContractId");
  static fromXdrObject(wire) {
    return new ContractId(wire);
  }
}


//# sourceMappingURL=contract-id.js.map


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

/***/ 4448:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ Hash)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_bytes_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5632);



class Hash extends _values_bytes_value_js__WEBPACK_IMPORTED_MODULE_0__/* .BytesValue */ .v {
  static byteLength = 32;
  static encoding = "hex";
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(32, "Hash");
  static fromXdrObject(wire) {
    return new Hash(wire);
  }
}


//# sourceMappingURL=hash.js.map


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

/***/ 6634:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ PoolId)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_bytes_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5632);



class PoolId extends _values_bytes_value_js__WEBPACK_IMPORTED_MODULE_0__/* .BytesValue */ .v {
  static byteLength = 32;
  static encoding = "hex";
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(32, "PoolId");
  static fromXdrObject(wire) {
    return new PoolId(wire);
  }
}


//# sourceMappingURL=pool-id.js.map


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

/***/ 2959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ PublicKey)
});

// UNUSED EXPORTS: PublicKeyEd25519

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/public-key-type.js



class PublicKeyType extends enum_value/* EnumValue */.RS {
  static publicKeyTypeEd25519 = new PublicKeyType(
    "publicKeyTypeEd25519",
    0
  );
  static schema = (0,js_xdr/* enumType */.QT)("PublicKeyType", {
    publicKeyTypeEd25519: 0
  });
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "PublicKeyType",
      PublicKeyType.schema,
      PublicKeyType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("PublicKeyType", PublicKeyType, name);
  }
  static fromXdrObject(wire) {
    return PublicKeyType.fromValue(wire);
  }
}


//# sourceMappingURL=public-key-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/uint256-bytes.js
var uint256_bytes = __webpack_require__(1529);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/public-key.js





class PublicKeyBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === PublicKeyBase) {
      throw new TypeError(
        "new xdr.PublicKey(...) is not supported: XDR unions are built from per-variant factories. Call xdr.PublicKey.publicKeyTypeEd25519(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("PublicKey", {
    switchOn: PublicKeyType.schema,
    cases: [
      (0,js_xdr/* case */.DH)("publicKeyTypeEd25519", 0, (0,js_xdr/* field */.ZZ)("ed25519", uint256_bytes/* Uint256Bytes */.l.schema))
    ]
  });
  static publicKeyTypeEd25519(ed25519) {
    return new PublicKeyEd25519(ed25519);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new PublicKeyEd25519(uint256_bytes/* Uint256Bytes */.l.fromXdrObject(wire.ed25519));
    }
    throw new js_xdr/* XdrError */.zj(
      `PublicKey: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete PublicKey variant.
   * Use this instead of `instanceof PublicKey`: the exported `PublicKey` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `PublicKey.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof PublicKeyBase;
  }
}
class PublicKeyEd25519 extends PublicKeyBase {
  type = "publicKeyTypeEd25519";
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
const PublicKey = PublicKeyBase;


//# sourceMappingURL=public-key.js.map


/***/ }),

/***/ 6231:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lu: () => (/* binding */ ScAddress)
});

// UNUSED EXPORTS: ScAddressAccount, ScAddressClaimableBalance, ScAddressContract, ScAddressLiquidityPool, ScAddressMuxedAccount

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-address-type.js



class ScAddressType extends enum_value/* EnumValue */.RS {
  static scAddressTypeAccount = new ScAddressType(
    "scAddressTypeAccount",
    0
  );
  static scAddressTypeContract = new ScAddressType(
    "scAddressTypeContract",
    1
  );
  static scAddressTypeMuxedAccount = new ScAddressType(
    "scAddressTypeMuxedAccount",
    2
  );
  static scAddressTypeClaimableBalance = new ScAddressType(
    "scAddressTypeClaimableBalance",
    3
  );
  static scAddressTypeLiquidityPool = new ScAddressType(
    "scAddressTypeLiquidityPool",
    4
  );
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ScAddressType", {
      scAddressTypeAccount: 0,
      scAddressTypeContract: 1,
      scAddressTypeMuxedAccount: 2,
      scAddressTypeClaimableBalance: 3,
      scAddressTypeLiquidityPool: 4
    }),
    "scAddressType"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)(
      "ScAddressType",
      ScAddressType.schema,
      ScAddressType,
      value
    );
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("ScAddressType", ScAddressType, name);
  }
  static fromXdrObject(wire) {
    return ScAddressType.fromValue(wire);
  }
}


//# sourceMappingURL=sc-address-type.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/public-key.js + 1 modules
var public_key = __webpack_require__(2959);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-id.js
var contract_id = __webpack_require__(7662);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/uint256-bytes.js
var uint256_bytes = __webpack_require__(1529);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/muxed-ed25519-account.js




class MuxedEd25519Account extends xdr_value/* XdrValue */.SD {
  id;
  ed25519;
  static schema = (0,js_xdr/* struct */.w3)(
    "MuxedEd25519Account",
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
    return new MuxedEd25519Account({
      id: wire.id,
      ed25519: uint256_bytes/* Uint256Bytes */.l.fromXdrObject(wire.ed25519)
    });
  }
}


//# sourceMappingURL=muxed-ed25519-account.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/claimable-balance-id.js + 1 modules
var claimable_balance_id = __webpack_require__(7817);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/pool-id.js
var pool_id = __webpack_require__(6634);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-address.js









class ScAddressBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ScAddressBase) {
      throw new TypeError(
        "new xdr.ScAddress(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ScAddress.scAddressTypeAccount(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("ScAddress", {
    switchOn: ScAddressType.schema,
    cases: [
      (0,js_xdr/* case */.DH)("scAddressTypeAccount", 0, (0,js_xdr/* field */.ZZ)("accountId", public_key/* PublicKey */.J.schema)),
      (0,js_xdr/* case */.DH)("scAddressTypeContract", 1, (0,js_xdr/* field */.ZZ)("contractId", contract_id/* ContractId */.K.schema)),
      (0,js_xdr/* case */.DH)(
        "scAddressTypeMuxedAccount",
        2,
        (0,js_xdr/* field */.ZZ)("muxedAccount", MuxedEd25519Account.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "scAddressTypeClaimableBalance",
        3,
        (0,js_xdr/* field */.ZZ)("claimableBalanceId", claimable_balance_id/* ClaimableBalanceId */._.schema)
      ),
      (0,js_xdr/* case */.DH)(
        "scAddressTypeLiquidityPool",
        4,
        (0,js_xdr/* field */.ZZ)("liquidityPoolId", pool_id/* PoolId */.e.schema)
      )
    ]
  });
  static scAddressTypeAccount(accountId) {
    return new ScAddressAccount(accountId);
  }
  static scAddressTypeContract(contractId) {
    return new ScAddressContract(contractId);
  }
  static scAddressTypeMuxedAccount(muxedAccount) {
    return new ScAddressMuxedAccount(muxedAccount);
  }
  static scAddressTypeClaimableBalance(claimableBalanceId) {
    return new ScAddressClaimableBalance(claimableBalanceId);
  }
  static scAddressTypeLiquidityPool(liquidityPoolId) {
    return new ScAddressLiquidityPool(liquidityPoolId);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new ScAddressAccount(public_key/* PublicKey */.J.fromXdrObject(wire.accountId));
      case 1:
        return new ScAddressContract(contract_id/* ContractId */.K.fromXdrObject(wire.contractId));
      case 2:
        return new ScAddressMuxedAccount(
          MuxedEd25519Account.fromXdrObject(wire.muxedAccount)
        );
      case 3:
        return new ScAddressClaimableBalance(
          claimable_balance_id/* ClaimableBalanceId */._.fromXdrObject(wire.claimableBalanceId)
        );
      case 4:
        return new ScAddressLiquidityPool(
          pool_id/* PoolId */.e.fromXdrObject(wire.liquidityPoolId)
        );
    }
    throw new js_xdr/* XdrError */.zj(
      `ScAddress: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ScAddress variant.
   * Use this instead of `instanceof ScAddress`: the exported `ScAddress` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ScAddress.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ScAddressBase;
  }
}
class ScAddressAccount extends ScAddressBase {
  type = "scAddressTypeAccount";
  accountId;
  constructor(accountId) {
    super();
    this.accountId = accountId;
  }
  get value() {
    return this.accountId;
  }
  toXdrObject() {
    return { type: 0, accountId: this.accountId.toXdrObject() };
  }
}
class ScAddressContract extends ScAddressBase {
  type = "scAddressTypeContract";
  contractId;
  constructor(contractId) {
    super();
    this.contractId = contractId;
  }
  get value() {
    return this.contractId;
  }
  toXdrObject() {
    return { type: 1, contractId: this.contractId.toXdrObject() };
  }
}
class ScAddressMuxedAccount extends ScAddressBase {
  type = "scAddressTypeMuxedAccount";
  muxedAccount;
  constructor(muxedAccount) {
    super();
    this.muxedAccount = muxedAccount;
  }
  get value() {
    return this.muxedAccount;
  }
  toXdrObject() {
    return { type: 2, muxedAccount: this.muxedAccount.toXdrObject() };
  }
}
class ScAddressClaimableBalance extends ScAddressBase {
  type = "scAddressTypeClaimableBalance";
  claimableBalanceId;
  constructor(claimableBalanceId) {
    super();
    this.claimableBalanceId = claimableBalanceId;
  }
  get value() {
    return this.claimableBalanceId;
  }
  toXdrObject() {
    return {
      type: 3,
      claimableBalanceId: this.claimableBalanceId.toXdrObject()
    };
  }
}
class ScAddressLiquidityPool extends ScAddressBase {
  type = "scAddressTypeLiquidityPool";
  liquidityPoolId;
  constructor(liquidityPoolId) {
    super();
    this.liquidityPoolId = liquidityPoolId;
  }
  get value() {
    return this.liquidityPoolId;
  }
  toXdrObject() {
    return { type: 4, liquidityPoolId: this.liquidityPoolId.toXdrObject() };
  }
}
const ScAddress = ScAddressBase;


//# sourceMappingURL=sc-address.js.map


/***/ }),

/***/ 1143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wq: () => (/* binding */ ScVal)
});

// UNUSED EXPORTS: ScContractInstance, ScMapEntry, ScValAddress, ScValBool, ScValBytes, ScValContractInstance, ScValDuration, ScValError, ScValExecutableTag, ScValI128, ScValI256, ScValI32, ScValI64, ScValLedgerKeyContractInstance, ScValLedgerKeyNonce, ScValMap, ScValString, ScValSymbol, ScValTimepoint, ScValU128, ScValU256, ScValU32, ScValU64, ScValVec, ScValVoid

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js + 4 modules
var xdr_value = __webpack_require__(8883);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-string.js
var xdr_string = __webpack_require__(4503);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/contract-executable.js + 2 modules
var contract_executable = __webpack_require__(9880);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/enum-value.js
var enum_value = __webpack_require__(882);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-val-type.js



class ScValType extends enum_value/* EnumValue */.RS {
  static scvBool = new ScValType("scvBool", 0);
  static scvVoid = new ScValType("scvVoid", 1);
  static scvError = new ScValType("scvError", 2);
  static scvU32 = new ScValType("scvU32", 3);
  static scvI32 = new ScValType("scvI32", 4);
  static scvU64 = new ScValType("scvU64", 5);
  static scvI64 = new ScValType("scvI64", 6);
  static scvTimepoint = new ScValType("scvTimepoint", 7);
  static scvDuration = new ScValType("scvDuration", 8);
  static scvU128 = new ScValType("scvU128", 9);
  static scvI128 = new ScValType("scvI128", 10);
  static scvU256 = new ScValType("scvU256", 11);
  static scvI256 = new ScValType("scvI256", 12);
  static scvBytes = new ScValType("scvBytes", 13);
  static scvString = new ScValType("scvString", 14);
  static scvSymbol = new ScValType("scvSymbol", 15);
  static scvVec = new ScValType("scvVec", 16);
  static scvMap = new ScValType("scvMap", 17);
  static scvAddress = new ScValType("scvAddress", 18);
  static scvContractInstance = new ScValType(
    "scvContractInstance",
    19
  );
  static scvLedgerKeyContractInstance = new ScValType(
    "scvLedgerKeyContractInstance",
    20
  );
  static scvLedgerKeyNonce = new ScValType("scvLedgerKeyNonce", 21);
  static scvExecutableTag = new ScValType("scvExecutableTag", 22);
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ScValType", {
      scvBool: 0,
      scvVoid: 1,
      scvError: 2,
      scvU32: 3,
      scvI32: 4,
      scvU64: 5,
      scvI64: 6,
      scvTimepoint: 7,
      scvDuration: 8,
      scvU128: 9,
      scvI128: 10,
      scvU256: 11,
      scvI256: 12,
      scvBytes: 13,
      scvString: 14,
      scvSymbol: 15,
      scvVec: 16,
      scvMap: 17,
      scvAddress: 18,
      scvContractInstance: 19,
      scvLedgerKeyContractInstance: 20,
      scvLedgerKeyNonce: 21,
      scvExecutableTag: 22
    }),
    "scv"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)("ScValType", ScValType.schema, ScValType, value);
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("ScValType", ScValType, name);
  }
  static fromXdrObject(wire) {
    return ScValType.fromValue(wire);
  }
}


//# sourceMappingURL=sc-val-type.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-error-type.js



class ScErrorType extends enum_value/* EnumValue */.RS {
  static sceContract = new ScErrorType("sceContract", 0);
  static sceWasmVm = new ScErrorType("sceWasmVm", 1);
  static sceContext = new ScErrorType("sceContext", 2);
  static sceStorage = new ScErrorType("sceStorage", 3);
  static sceObject = new ScErrorType("sceObject", 4);
  static sceCrypto = new ScErrorType("sceCrypto", 5);
  static sceEvents = new ScErrorType("sceEvents", 6);
  static sceBudget = new ScErrorType("sceBudget", 7);
  static sceValue = new ScErrorType("sceValue", 8);
  static sceAuth = new ScErrorType("sceAuth", 9);
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ScErrorType", {
      sceContract: 0,
      sceWasmVm: 1,
      sceContext: 2,
      sceStorage: 3,
      sceObject: 4,
      sceCrypto: 5,
      sceEvents: 6,
      sceBudget: 7,
      sceValue: 8,
      sceAuth: 9
    }),
    "sce"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)("ScErrorType", ScErrorType.schema, ScErrorType, value);
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("ScErrorType", ScErrorType, name);
  }
  static fromXdrObject(wire) {
    return ScErrorType.fromValue(wire);
  }
}


//# sourceMappingURL=sc-error-type.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-error-code.js



class ScErrorCode extends enum_value/* EnumValue */.RS {
  static scecArithDomain = new ScErrorCode("scecArithDomain", 0);
  static scecIndexBounds = new ScErrorCode("scecIndexBounds", 1);
  static scecInvalidInput = new ScErrorCode("scecInvalidInput", 2);
  static scecMissingValue = new ScErrorCode("scecMissingValue", 3);
  static scecExistingValue = new ScErrorCode("scecExistingValue", 4);
  static scecExceededLimit = new ScErrorCode("scecExceededLimit", 5);
  static scecInvalidAction = new ScErrorCode("scecInvalidAction", 6);
  static scecInternalError = new ScErrorCode("scecInternalError", 7);
  static scecUnexpectedType = new ScErrorCode("scecUnexpectedType", 8);
  static scecUnexpectedSize = new ScErrorCode("scecUnexpectedSize", 9);
  static schema = (0,enum_value/* withMemberPrefix */.P8)(
    (0,js_xdr/* enumType */.QT)("ScErrorCode", {
      scecArithDomain: 0,
      scecIndexBounds: 1,
      scecInvalidInput: 2,
      scecMissingValue: 3,
      scecExistingValue: 4,
      scecExceededLimit: 5,
      scecInvalidAction: 6,
      scecInternalError: 7,
      scecUnexpectedType: 8,
      scecUnexpectedSize: 9
    }),
    "scec"
  );
  static fromValue(value) {
    return (0,enum_value/* enumFromValue */.t4)("ScErrorCode", ScErrorCode.schema, ScErrorCode, value);
  }
  static fromName(name) {
    return (0,enum_value/* enumFromName */.$2)("ScErrorCode", ScErrorCode, name);
  }
  static fromXdrObject(wire) {
    return ScErrorCode.fromValue(wire);
  }
}


//# sourceMappingURL=sc-error-code.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-error.js





class ScErrorBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ScErrorBase) {
      throw new TypeError(
        "new xdr.ScError(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ScError.sceContract(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("ScError", {
    switchOn: ScErrorType.schema,
    cases: [
      (0,js_xdr/* case */.DH)("sceContract", 0, (0,js_xdr/* field */.ZZ)("contractCode", (0,js_xdr/* uint32 */.S8)())),
      (0,js_xdr/* case */.DH)("sceWasmVm", 1, (0,js_xdr/* field */.ZZ)("code", ScErrorCode.schema)),
      (0,js_xdr/* case */.DH)("sceContext", 2, (0,js_xdr/* field */.ZZ)("code", ScErrorCode.schema)),
      (0,js_xdr/* case */.DH)("sceStorage", 3, (0,js_xdr/* field */.ZZ)("code", ScErrorCode.schema)),
      (0,js_xdr/* case */.DH)("sceObject", 4, (0,js_xdr/* field */.ZZ)("code", ScErrorCode.schema)),
      (0,js_xdr/* case */.DH)("sceCrypto", 5, (0,js_xdr/* field */.ZZ)("code", ScErrorCode.schema)),
      (0,js_xdr/* case */.DH)("sceEvents", 6, (0,js_xdr/* field */.ZZ)("code", ScErrorCode.schema)),
      (0,js_xdr/* case */.DH)("sceBudget", 7, (0,js_xdr/* field */.ZZ)("code", ScErrorCode.schema)),
      (0,js_xdr/* case */.DH)("sceValue", 8, (0,js_xdr/* field */.ZZ)("code", ScErrorCode.schema)),
      (0,js_xdr/* case */.DH)("sceAuth", 9, (0,js_xdr/* field */.ZZ)("code", ScErrorCode.schema))
    ]
  });
  static sceContract(contractCode) {
    return new ScErrorContract(contractCode);
  }
  static sceWasmVm(code) {
    return new ScErrorWasmVm(code);
  }
  static sceContext(code) {
    return new ScErrorContext(code);
  }
  static sceStorage(code) {
    return new ScErrorStorage(code);
  }
  static sceObject(code) {
    return new ScErrorObject(code);
  }
  static sceCrypto(code) {
    return new ScErrorCrypto(code);
  }
  static sceEvents(code) {
    return new ScErrorEvents(code);
  }
  static sceBudget(code) {
    return new ScErrorBudget(code);
  }
  static sceValue(code) {
    return new ScErrorValue(code);
  }
  static sceAuth(code) {
    return new ScErrorAuth(code);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new ScErrorContract(wire.contractCode);
      case 1:
        return new ScErrorWasmVm(ScErrorCode.fromXdrObject(wire.code));
      case 2:
        return new ScErrorContext(ScErrorCode.fromXdrObject(wire.code));
      case 3:
        return new ScErrorStorage(ScErrorCode.fromXdrObject(wire.code));
      case 4:
        return new ScErrorObject(ScErrorCode.fromXdrObject(wire.code));
      case 5:
        return new ScErrorCrypto(ScErrorCode.fromXdrObject(wire.code));
      case 6:
        return new ScErrorEvents(ScErrorCode.fromXdrObject(wire.code));
      case 7:
        return new ScErrorBudget(ScErrorCode.fromXdrObject(wire.code));
      case 8:
        return new ScErrorValue(ScErrorCode.fromXdrObject(wire.code));
      case 9:
        return new ScErrorAuth(ScErrorCode.fromXdrObject(wire.code));
    }
    throw new js_xdr/* XdrError */.zj(
      `ScError: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ScError variant.
   * Use this instead of `instanceof ScError`: the exported `ScError` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ScError.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ScErrorBase;
  }
}
class ScErrorContract extends ScErrorBase {
  type = "sceContract";
  contractCode;
  constructor(contractCode) {
    super();
    this.contractCode = contractCode;
  }
  get value() {
    return this.contractCode;
  }
  toXdrObject() {
    return { type: 0, contractCode: this.contractCode };
  }
}
class ScErrorWasmVm extends ScErrorBase {
  type = "sceWasmVm";
  code;
  constructor(code) {
    super();
    this.code = code;
  }
  get value() {
    return this.code;
  }
  toXdrObject() {
    return { type: 1, code: this.code.toXdrObject() };
  }
}
class ScErrorContext extends ScErrorBase {
  type = "sceContext";
  code;
  constructor(code) {
    super();
    this.code = code;
  }
  get value() {
    return this.code;
  }
  toXdrObject() {
    return { type: 2, code: this.code.toXdrObject() };
  }
}
class ScErrorStorage extends ScErrorBase {
  type = "sceStorage";
  code;
  constructor(code) {
    super();
    this.code = code;
  }
  get value() {
    return this.code;
  }
  toXdrObject() {
    return { type: 3, code: this.code.toXdrObject() };
  }
}
class ScErrorObject extends ScErrorBase {
  type = "sceObject";
  code;
  constructor(code) {
    super();
    this.code = code;
  }
  get value() {
    return this.code;
  }
  toXdrObject() {
    return { type: 4, code: this.code.toXdrObject() };
  }
}
class ScErrorCrypto extends ScErrorBase {
  type = "sceCrypto";
  code;
  constructor(code) {
    super();
    this.code = code;
  }
  get value() {
    return this.code;
  }
  toXdrObject() {
    return { type: 5, code: this.code.toXdrObject() };
  }
}
class ScErrorEvents extends ScErrorBase {
  type = "sceEvents";
  code;
  constructor(code) {
    super();
    this.code = code;
  }
  get value() {
    return this.code;
  }
  toXdrObject() {
    return { type: 6, code: this.code.toXdrObject() };
  }
}
class ScErrorBudget extends ScErrorBase {
  type = "sceBudget";
  code;
  constructor(code) {
    super();
    this.code = code;
  }
  get value() {
    return this.code;
  }
  toXdrObject() {
    return { type: 7, code: this.code.toXdrObject() };
  }
}
class ScErrorValue extends ScErrorBase {
  type = "sceValue";
  code;
  constructor(code) {
    super();
    this.code = code;
  }
  get value() {
    return this.code;
  }
  toXdrObject() {
    return { type: 8, code: this.code.toXdrObject() };
  }
}
class ScErrorAuth extends ScErrorBase {
  type = "sceAuth";
  code;
  constructor(code) {
    super();
    this.code = code;
  }
  get value() {
    return this.code;
  }
  toXdrObject() {
    return { type: 9, code: this.code.toXdrObject() };
  }
}
const ScError = ScErrorBase;


//# sourceMappingURL=sc-error.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/uint128-parts.js



class Uint128Parts extends xdr_value/* XdrValue */.SD {
  hi;
  lo;
  static schema = (0,js_xdr/* struct */.w3)("Uint128Parts", {
    hi: (0,js_xdr/* uint64 */.VV)(),
    lo: (0,js_xdr/* uint64 */.VV)()
  });
  constructor(input) {
    super();
    this.hi = input.hi;
    this.lo = input.lo;
  }
  toXdrObject() {
    return {
      hi: this.hi,
      lo: this.lo
    };
  }
  static fromXdrObject(wire) {
    return new Uint128Parts({
      hi: wire.hi,
      lo: wire.lo
    });
  }
}


//# sourceMappingURL=uint128-parts.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/int128-parts.js



class Int128Parts extends xdr_value/* XdrValue */.SD {
  hi;
  lo;
  static schema = (0,js_xdr/* struct */.w3)("Int128Parts", {
    hi: (0,js_xdr/* int64 */.Gk)(),
    lo: (0,js_xdr/* uint64 */.VV)()
  });
  constructor(input) {
    super();
    this.hi = input.hi;
    this.lo = input.lo;
  }
  toXdrObject() {
    return {
      hi: this.hi,
      lo: this.lo
    };
  }
  static fromXdrObject(wire) {
    return new Int128Parts({
      hi: wire.hi,
      lo: wire.lo
    });
  }
}


//# sourceMappingURL=int128-parts.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/uint256-parts.js



class Uint256Parts extends xdr_value/* XdrValue */.SD {
  hiHi;
  hiLo;
  loHi;
  loLo;
  static schema = (0,js_xdr/* struct */.w3)("Uint256Parts", {
    hiHi: (0,js_xdr/* uint64 */.VV)(),
    hiLo: (0,js_xdr/* uint64 */.VV)(),
    loHi: (0,js_xdr/* uint64 */.VV)(),
    loLo: (0,js_xdr/* uint64 */.VV)()
  });
  constructor(input) {
    super();
    this.hiHi = input.hiHi;
    this.hiLo = input.hiLo;
    this.loHi = input.loHi;
    this.loLo = input.loLo;
  }
  toXdrObject() {
    return {
      hiHi: this.hiHi,
      hiLo: this.hiLo,
      loHi: this.loHi,
      loLo: this.loLo
    };
  }
  static fromXdrObject(wire) {
    return new Uint256Parts({
      hiHi: wire.hiHi,
      hiLo: wire.hiLo,
      loHi: wire.loHi,
      loLo: wire.loLo
    });
  }
}


//# sourceMappingURL=uint256-parts.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/int256-parts.js



class Int256Parts extends xdr_value/* XdrValue */.SD {
  hiHi;
  hiLo;
  loHi;
  loLo;
  static schema = (0,js_xdr/* struct */.w3)("Int256Parts", {
    hiHi: (0,js_xdr/* int64 */.Gk)(),
    hiLo: (0,js_xdr/* uint64 */.VV)(),
    loHi: (0,js_xdr/* uint64 */.VV)(),
    loLo: (0,js_xdr/* uint64 */.VV)()
  });
  constructor(input) {
    super();
    this.hiHi = input.hiHi;
    this.hiLo = input.hiLo;
    this.loHi = input.loHi;
    this.loLo = input.loLo;
  }
  toXdrObject() {
    return {
      hiHi: this.hiHi,
      hiLo: this.hiLo,
      loHi: this.loHi,
      loLo: this.loLo
    };
  }
  static fromXdrObject(wire) {
    return new Int256Parts({
      hiHi: wire.hiHi,
      hiLo: wire.hiLo,
      loHi: wire.loHi,
      loLo: wire.loLo
    });
  }
}


//# sourceMappingURL=int256-parts.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/bytes-value.js
var bytes_value = __webpack_require__(5632);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-bytes.js



class ScBytes extends bytes_value/* BytesValue */.v {
  static encoding = "hex";
  static schema = (0,js_xdr/* varOpaque */.bj)(js_xdr/* UNBOUNDED_MAX_LENGTH */.dp, "ScBytes");
  static fromXdrObject(wire) {
    return new ScBytes(wire);
  }
}


//# sourceMappingURL=sc-bytes.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-address.js + 2 modules
var sc_address = __webpack_require__(6231);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-nonce-key.js



class ScNonceKey extends xdr_value/* XdrValue */.SD {
  nonce;
  static schema = (0,js_xdr/* struct */.w3)("ScNonceKey", {
    nonce: (0,js_xdr/* int64 */.Gk)()
  });
  constructor(input) {
    super();
    this.nonce = input.nonce;
  }
  toXdrObject() {
    return {
      nonce: this.nonce
    };
  }
  static fromXdrObject(wire) {
    return new ScNonceKey({
      nonce: wire.nonce
    });
  }
}


//# sourceMappingURL=sc-nonce-key.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-val.js














class ScContractInstance extends xdr_value/* XdrValue */.SD {
  executable;
  storage;
  static schema = (0,js_xdr/* struct */.w3)(
    "ScContractInstance",
    {
      executable: contract_executable/* ContractExecutable */.bC.schema,
      storage: (0,js_xdr/* option */.uK)(
        (0,js_xdr/* array */.YO)(
          (0,js_xdr/* lazy */.RZ)(() => ScMapEntry.schema),
          js_xdr/* UNBOUNDED_MAX_LENGTH */.dp
        )
      )
    }
  );
  constructor(input) {
    super();
    this.executable = input.executable;
    this.storage = input.storage;
  }
  toXdrObject() {
    return {
      executable: this.executable.toXdrObject(),
      storage: this.storage === null ? null : this.storage.map((v) => v.toXdrObject())
    };
  }
  static fromXdrObject(wire) {
    return new ScContractInstance({
      executable: contract_executable/* ContractExecutable */.bC.fromXdrObject(wire.executable),
      storage: wire.storage === null ? null : wire.storage.map((w) => ScMapEntry.fromXdrObject(w))
    });
  }
}
class ScMapEntry extends xdr_value/* XdrValue */.SD {
  key;
  val;
  static schema = (0,js_xdr/* struct */.w3)("ScMapEntry", {
    key: (0,js_xdr/* lazy */.RZ)(() => ScVal.schema),
    val: (0,js_xdr/* lazy */.RZ)(() => ScVal.schema)
  });
  constructor(input) {
    super();
    this.key = input.key;
    this.val = input.val;
  }
  toXdrObject() {
    return {
      key: this.key.toXdrObject(),
      val: this.val.toXdrObject()
    };
  }
  static fromXdrObject(wire) {
    return new ScMapEntry({
      key: ScVal.fromXdrObject(wire.key),
      val: ScVal.fromXdrObject(wire.val)
    });
  }
}
class ScValBase extends xdr_value/* XdrValue */.SD {
  constructor() {
    super();
    if (new.target === ScValBase) {
      throw new TypeError(
        "new xdr.ScVal(...) is not supported: XDR unions are built from per-variant factories. Call xdr.ScVal.scvBool(...) (or another arm factory) instead."
      );
    }
  }
  static schema = (0,js_xdr/* union */.KC)("ScVal", {
    switchOn: ScValType.schema,
    cases: [
      (0,js_xdr/* case */.DH)("scvBool", 0, (0,js_xdr/* field */.ZZ)("b", (0,js_xdr/* bool */.lc)())),
      (0,js_xdr/* case */.DH)("scvVoid", 1, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("scvError", 2, (0,js_xdr/* field */.ZZ)("error", ScError.schema)),
      (0,js_xdr/* case */.DH)("scvU32", 3, (0,js_xdr/* field */.ZZ)("u32", (0,js_xdr/* uint32 */.S8)())),
      (0,js_xdr/* case */.DH)("scvI32", 4, (0,js_xdr/* field */.ZZ)("i32", (0,js_xdr/* int32 */.HA)())),
      (0,js_xdr/* case */.DH)("scvU64", 5, (0,js_xdr/* field */.ZZ)("u64", (0,js_xdr/* uint64 */.VV)())),
      (0,js_xdr/* case */.DH)("scvI64", 6, (0,js_xdr/* field */.ZZ)("i64", (0,js_xdr/* int64 */.Gk)())),
      (0,js_xdr/* case */.DH)("scvTimepoint", 7, (0,js_xdr/* field */.ZZ)("timepoint", (0,js_xdr/* uint64 */.VV)())),
      (0,js_xdr/* case */.DH)("scvDuration", 8, (0,js_xdr/* field */.ZZ)("duration", (0,js_xdr/* uint64 */.VV)())),
      (0,js_xdr/* case */.DH)("scvU128", 9, (0,js_xdr/* field */.ZZ)("u128", Uint128Parts.schema)),
      (0,js_xdr/* case */.DH)("scvI128", 10, (0,js_xdr/* field */.ZZ)("i128", Int128Parts.schema)),
      (0,js_xdr/* case */.DH)("scvU256", 11, (0,js_xdr/* field */.ZZ)("u256", Uint256Parts.schema)),
      (0,js_xdr/* case */.DH)("scvI256", 12, (0,js_xdr/* field */.ZZ)("i256", Int256Parts.schema)),
      (0,js_xdr/* case */.DH)("scvBytes", 13, (0,js_xdr/* field */.ZZ)("bytes", ScBytes.schema)),
      (0,js_xdr/* case */.DH)("scvString", 14, (0,js_xdr/* field */.ZZ)("str", (0,xdr_string/* xdrString */.G)(js_xdr/* UNBOUNDED_MAX_LENGTH */.dp))),
      (0,js_xdr/* case */.DH)("scvSymbol", 15, (0,js_xdr/* field */.ZZ)("sym", (0,xdr_string/* xdrString */.G)(32))),
      (0,js_xdr/* case */.DH)(
        "scvVec",
        16,
        (0,js_xdr/* field */.ZZ)(
          "vec",
          (0,js_xdr/* option */.uK)(
            (0,js_xdr/* array */.YO)(
              (0,js_xdr/* lazy */.RZ)(() => ScVal.schema),
              js_xdr/* UNBOUNDED_MAX_LENGTH */.dp
            )
          )
        )
      ),
      (0,js_xdr/* case */.DH)(
        "scvMap",
        17,
        (0,js_xdr/* field */.ZZ)(
          "map",
          (0,js_xdr/* option */.uK)(
            (0,js_xdr/* array */.YO)(
              (0,js_xdr/* lazy */.RZ)(() => ScMapEntry.schema),
              js_xdr/* UNBOUNDED_MAX_LENGTH */.dp
            )
          )
        )
      ),
      (0,js_xdr/* case */.DH)("scvAddress", 18, (0,js_xdr/* field */.ZZ)("address", sc_address/* ScAddress */.lu.schema)),
      (0,js_xdr/* case */.DH)(
        "scvContractInstance",
        19,
        (0,js_xdr/* field */.ZZ)(
          "instance",
          (0,js_xdr/* lazy */.RZ)(() => ScContractInstance.schema)
        )
      ),
      (0,js_xdr/* case */.DH)("scvLedgerKeyContractInstance", 20, (0,js_xdr/* void */.rI)()),
      (0,js_xdr/* case */.DH)("scvLedgerKeyNonce", 21, (0,js_xdr/* field */.ZZ)("nonceKey", ScNonceKey.schema)),
      (0,js_xdr/* case */.DH)(
        "scvExecutableTag",
        22,
        (0,js_xdr/* field */.ZZ)("executableTag", (0,xdr_string/* xdrString */.G)(js_xdr/* UNBOUNDED_MAX_LENGTH */.dp))
      )
    ]
  });
  static scvBool(b) {
    return new ScValBool(b);
  }
  static scvVoid() {
    return new ScValVoid();
  }
  static scvError(error) {
    return new ScValError(error);
  }
  static scvU32(u32) {
    return new ScValU32(u32);
  }
  static scvI32(i32) {
    return new ScValI32(i32);
  }
  static scvU64(u64) {
    return new ScValU64(u64);
  }
  static scvI64(i64) {
    return new ScValI64(i64);
  }
  static scvTimepoint(timepoint) {
    return new ScValTimepoint(timepoint);
  }
  static scvDuration(duration) {
    return new ScValDuration(duration);
  }
  static scvU128(u128) {
    return new ScValU128(u128);
  }
  static scvI128(i128) {
    return new ScValI128(i128);
  }
  static scvU256(u256) {
    return new ScValU256(u256);
  }
  static scvI256(i256) {
    return new ScValI256(i256);
  }
  static scvBytes(bytes) {
    return new ScValBytes(bytes);
  }
  static scvString(str) {
    return new ScValString(str);
  }
  static scvSymbol(sym) {
    return new ScValSymbol(sym);
  }
  static scvVec(vec) {
    return new ScValVec(vec);
  }
  static scvMap(map) {
    return new ScValMap(map);
  }
  static scvAddress(address) {
    return new ScValAddress(address);
  }
  static scvContractInstance(instance) {
    return new ScValContractInstance(instance);
  }
  static scvLedgerKeyContractInstance() {
    return new ScValLedgerKeyContractInstance();
  }
  static scvLedgerKeyNonce(nonceKey) {
    return new ScValLedgerKeyNonce(nonceKey);
  }
  static scvExecutableTag(executableTag) {
    return new ScValExecutableTag(executableTag);
  }
  static fromXdrObject(wire) {
    switch (wire.type) {
      case 0:
        return new ScValBool(wire.b);
      case 1:
        return new ScValVoid();
      case 2:
        return new ScValError(ScError.fromXdrObject(wire.error));
      case 3:
        return new ScValU32(wire.u32);
      case 4:
        return new ScValI32(wire.i32);
      case 5:
        return new ScValU64(wire.u64);
      case 6:
        return new ScValI64(wire.i64);
      case 7:
        return new ScValTimepoint(wire.timepoint);
      case 8:
        return new ScValDuration(wire.duration);
      case 9:
        return new ScValU128(Uint128Parts.fromXdrObject(wire.u128));
      case 10:
        return new ScValI128(Int128Parts.fromXdrObject(wire.i128));
      case 11:
        return new ScValU256(Uint256Parts.fromXdrObject(wire.u256));
      case 12:
        return new ScValI256(Int256Parts.fromXdrObject(wire.i256));
      case 13:
        return new ScValBytes(ScBytes.fromXdrObject(wire.bytes));
      case 14:
        return new ScValString(wire.str);
      case 15:
        return new ScValSymbol(wire.sym);
      case 16:
        return new ScValVec(
          wire.vec === null ? null : wire.vec.map((w) => ScVal.fromXdrObject(w))
        );
      case 17:
        return new ScValMap(
          wire.map === null ? null : wire.map.map((w) => ScMapEntry.fromXdrObject(w))
        );
      case 18:
        return new ScValAddress(sc_address/* ScAddress */.lu.fromXdrObject(wire.address));
      case 19:
        return new ScValContractInstance(
          ScContractInstance.fromXdrObject(wire.instance)
        );
      case 20:
        return new ScValLedgerKeyContractInstance();
      case 21:
        return new ScValLedgerKeyNonce(ScNonceKey.fromXdrObject(wire.nonceKey));
      case 22:
        return new ScValExecutableTag(wire.executableTag);
    }
    throw new js_xdr/* XdrError */.zj(
      `ScVal: unknown type ${wire.type}`
    );
  }
  /**
   * Type guard narrowing an unknown value to a concrete ScVal variant.
   * Use this instead of `instanceof ScVal`: the exported `ScVal` value
   * is the abstract base, so `instanceof` narrows to the base (not the
   * variant union) and forces a cast. `ScVal.is(x)` narrows to the union.
   */
  static is(value) {
    return value instanceof ScValBase;
  }
}
class ScValBool extends ScValBase {
  type = "scvBool";
  b;
  constructor(b) {
    super();
    this.b = b;
  }
  get value() {
    return this.b;
  }
  toXdrObject() {
    return { type: 0, b: this.b };
  }
}
class ScValVoid extends ScValBase {
  type = "scvVoid";
  get value() {
    return null;
  }
  toXdrObject() {
    return { type: 1 };
  }
}
class ScValError extends ScValBase {
  type = "scvError";
  error;
  constructor(error) {
    super();
    this.error = error;
  }
  get value() {
    return this.error;
  }
  toXdrObject() {
    return { type: 2, error: this.error.toXdrObject() };
  }
}
class ScValU32 extends ScValBase {
  type = "scvU32";
  u32;
  constructor(u32) {
    super();
    this.u32 = u32;
  }
  get value() {
    return this.u32;
  }
  toXdrObject() {
    return { type: 3, u32: this.u32 };
  }
}
class ScValI32 extends ScValBase {
  type = "scvI32";
  i32;
  constructor(i32) {
    super();
    this.i32 = i32;
  }
  get value() {
    return this.i32;
  }
  toXdrObject() {
    return { type: 4, i32: this.i32 };
  }
}
class ScValU64 extends ScValBase {
  type = "scvU64";
  u64;
  constructor(u64) {
    super();
    this.u64 = u64;
  }
  get value() {
    return this.u64;
  }
  toXdrObject() {
    return { type: 5, u64: this.u64 };
  }
}
class ScValI64 extends ScValBase {
  type = "scvI64";
  i64;
  constructor(i64) {
    super();
    this.i64 = i64;
  }
  get value() {
    return this.i64;
  }
  toXdrObject() {
    return { type: 6, i64: this.i64 };
  }
}
class ScValTimepoint extends ScValBase {
  type = "scvTimepoint";
  timepoint;
  constructor(timepoint) {
    super();
    this.timepoint = timepoint;
  }
  get value() {
    return this.timepoint;
  }
  toXdrObject() {
    return { type: 7, timepoint: this.timepoint };
  }
}
class ScValDuration extends ScValBase {
  type = "scvDuration";
  duration;
  constructor(duration) {
    super();
    this.duration = duration;
  }
  get value() {
    return this.duration;
  }
  toXdrObject() {
    return { type: 8, duration: this.duration };
  }
}
class ScValU128 extends ScValBase {
  type = "scvU128";
  u128;
  constructor(u128) {
    super();
    this.u128 = u128;
  }
  get value() {
    return this.u128;
  }
  toXdrObject() {
    return { type: 9, u128: this.u128.toXdrObject() };
  }
}
class ScValI128 extends ScValBase {
  type = "scvI128";
  i128;
  constructor(i128) {
    super();
    this.i128 = i128;
  }
  get value() {
    return this.i128;
  }
  toXdrObject() {
    return { type: 10, i128: this.i128.toXdrObject() };
  }
}
class ScValU256 extends ScValBase {
  type = "scvU256";
  u256;
  constructor(u256) {
    super();
    this.u256 = u256;
  }
  get value() {
    return this.u256;
  }
  toXdrObject() {
    return { type: 11, u256: this.u256.toXdrObject() };
  }
}
class ScValI256 extends ScValBase {
  type = "scvI256";
  i256;
  constructor(i256) {
    super();
    this.i256 = i256;
  }
  get value() {
    return this.i256;
  }
  toXdrObject() {
    return { type: 12, i256: this.i256.toXdrObject() };
  }
}
class ScValBytes extends ScValBase {
  type = "scvBytes";
  bytes;
  constructor(bytes) {
    super();
    this.bytes = bytes instanceof ScBytes ? bytes : new ScBytes(bytes);
  }
  get value() {
    return this.bytes;
  }
  toXdrObject() {
    return { type: 13, bytes: this.bytes.toXdrObject() };
  }
}
class ScValString extends ScValBase {
  type = "scvString";
  str;
  constructor(str) {
    super();
    this.str = str instanceof xdr_string/* XdrString */.u ? str : new xdr_string/* XdrString */.u(str);
  }
  get value() {
    return this.str.toString();
  }
  toXdrObject() {
    return { type: 14, str: this.str };
  }
}
class ScValSymbol extends ScValBase {
  type = "scvSymbol";
  sym;
  constructor(sym) {
    super();
    this.sym = sym instanceof xdr_string/* XdrString */.u ? sym : new xdr_string/* XdrString */.u(sym);
  }
  get value() {
    return this.sym.toString();
  }
  toXdrObject() {
    return { type: 15, sym: this.sym };
  }
}
class ScValVec extends ScValBase {
  type = "scvVec";
  vec;
  constructor(vec) {
    super();
    this.vec = vec;
  }
  get value() {
    return this.vec;
  }
  toXdrObject() {
    return {
      type: 16,
      vec: this.vec === null ? null : this.vec.map((v) => v.toXdrObject())
    };
  }
}
class ScValMap extends ScValBase {
  type = "scvMap";
  map;
  constructor(map) {
    super();
    this.map = map;
  }
  get value() {
    return this.map;
  }
  toXdrObject() {
    return {
      type: 17,
      map: this.map === null ? null : this.map.map((v) => v.toXdrObject())
    };
  }
}
class ScValAddress extends ScValBase {
  type = "scvAddress";
  address;
  constructor(address) {
    super();
    this.address = address;
  }
  get value() {
    return this.address;
  }
  toXdrObject() {
    return { type: 18, address: this.address.toXdrObject() };
  }
}
class ScValContractInstance extends ScValBase {
  type = "scvContractInstance";
  instance;
  constructor(instance) {
    super();
    this.instance = instance;
  }
  get value() {
    return this.instance;
  }
  toXdrObject() {
    return { type: 19, instance: this.instance.toXdrObject() };
  }
}
class ScValLedgerKeyContractInstance extends ScValBase {
  type = "scvLedgerKeyContractInstance";
  get value() {
    return null;
  }
  toXdrObject() {
    return { type: 20 };
  }
}
class ScValLedgerKeyNonce extends ScValBase {
  type = "scvLedgerKeyNonce";
  nonceKey;
  constructor(nonceKey) {
    super();
    this.nonceKey = nonceKey;
  }
  get value() {
    return this.nonceKey;
  }
  toXdrObject() {
    return { type: 21, nonceKey: this.nonceKey.toXdrObject() };
  }
}
class ScValExecutableTag extends ScValBase {
  type = "scvExecutableTag";
  executableTag;
  constructor(executableTag) {
    super();
    this.executableTag = executableTag instanceof xdr_string/* XdrString */.u ? executableTag : new xdr_string/* XdrString */.u(executableTag);
  }
  get value() {
    return this.executableTag.toString();
  }
  toXdrObject() {
    return { type: 22, executableTag: this.executableTag };
  }
}
const ScVal = ScValBase;


//# sourceMappingURL=sc-val.js.map


/***/ }),

/***/ 237:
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
/* harmony import */ var _signer_key_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(237);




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


/***/ }),

/***/ 1529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ Uint256Bytes)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _values_bytes_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5632);



class Uint256Bytes extends _values_bytes_value_js__WEBPACK_IMPORTED_MODULE_0__/* .BytesValue */ .v {
  static byteLength = 32;
  static encoding = "hex";
  static schema = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(32, "Uint256Bytes");
  static fromXdrObject(wire) {
    return new Uint256Bytes(wire);
  }
}


//# sourceMappingURL=uint256-bytes.js.map


/***/ }),

/***/ 5632:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ BytesValue)
/* harmony export */ });
/* harmony import */ var uint8array_extras__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5770);
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5133);
/* harmony import */ var _xdr_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8883);




function decodeBytesInput(input, encoding) {
  if (input instanceof Uint8Array) return input;
  if (encoding === "ascii") return (0,uint8array_extras__WEBPACK_IMPORTED_MODULE_0__/* .stringToUint8Array */ .Al)(input);
  return (0,_xdr_value_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeBytes */ .yj)(input, encoding);
}
function encodeBytesOutput(bytes, encoding) {
  if (encoding === "ascii") return (0,uint8array_extras__WEBPACK_IMPORTED_MODULE_0__/* .uint8ArrayToString */ .SW)(bytes);
  return (0,_xdr_value_js__WEBPACK_IMPORTED_MODULE_1__/* .encodeBytes */ .MW)(bytes, encoding);
}
class BytesValue extends _xdr_value_js__WEBPACK_IMPORTED_MODULE_1__/* .XdrValue */ .SD {
  value;
  constructor(value) {
    super();
    const ctor = this.constructor;
    let bytes = decodeBytesInput(value, ctor.encoding);
    if (typeof value === "string" && ctor.padTo !== void 0 && bytes.length < ctor.padTo) {
      const padded = new Uint8Array(ctor.padTo);
      padded.set(bytes);
      bytes = padded;
    }
    if (ctor.byteLength !== void 0 && bytes.length !== ctor.byteLength) {
      throw new _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_2__/* .XdrError */ .zj(
        `${ctor.name}: expected ${ctor.byteLength} byte(s), got ${bytes.length}`
      );
    }
    this.value = bytes;
  }
  /**
   * Render the bytes in the class's declared `encoding`.
   *
   * For the XDR wire form regardless of the declared encoding, use
   * {@link XdrValue.toXdr | `toXdr("base64")`}.
   */
  toString() {
    const ctor = this.constructor;
    return encodeBytesOutput(this.value, ctor.encoding);
  }
  toXdrObject() {
    return this.value;
  }
  // `toJson()` is inherited from `XdrValue` — the JSON walker dispatches
  // on schema name. With named-schema codegen for typedef-opaque aliases
  // (Hash, AssetCode4, PoolId, ContractId, …), the walker fires the
  // appropriate override; without one, falls through to the kind-based
  // default (`opaque`/`varOpaque` → hex per SEP-0051).
  toBytes() {
    return this.value;
  }
}


//# sourceMappingURL=bytes-value.js.map


/***/ }),

/***/ 882:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ enumFromName),
/* harmony export */   P8: () => (/* binding */ withMemberPrefix),
/* harmony export */   RS: () => (/* binding */ EnumValue),
/* harmony export */   t4: () => (/* binding */ enumFromValue)
/* harmony export */ });
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5133);
/* harmony import */ var _xdr_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);



class EnumValue extends _xdr_value_js__WEBPACK_IMPORTED_MODULE_0__/* .XdrValue */ .SD {
  name;
  value;
  constructor(name, value) {
    super();
    this.name = name;
    this.value = value;
  }
  toXdrObject() {
    return this.value;
  }
}
function withMemberPrefix(schema, memberPrefix) {
  return Object.assign(schema, { memberPrefix });
}
function enumFromValue(className, schema, instances, value) {
  const name = schema.nameByValue.get(value);
  if (name === void 0) {
    throw new _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .XdrError */ .zj(`${className}: unknown enum value ${value}`);
  }
  return enumFromName(className, instances, name);
}
function enumFromName(className, instances, name) {
  const instance = instances[name];
  if (!(instance instanceof EnumValue)) {
    throw new _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_1__/* .XdrError */ .zj(`${className}: unknown name ${name}`);
  }
  return instance;
}


//# sourceMappingURL=enum-value.js.map


/***/ }),

/***/ 4503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ xdrString),
/* harmony export */   u: () => (/* binding */ XdrString)
/* harmony export */ });
/* harmony import */ var uint8array_extras__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5770);
/* harmony import */ var _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5133);



const HEX = "0123456789abcdef";
class XdrString {
  bytes;
  constructor(input) {
    if (input instanceof XdrString) {
      this.bytes = input.bytes.slice();
    } else if (typeof input === "string") {
      this.bytes = new TextEncoder().encode(input);
    } else if (input instanceof Uint8Array) {
      this.bytes = input;
    } else {
      throw new TypeError(
        "XdrString: expected string, Uint8Array, or XdrString"
      );
    }
  }
  get length() {
    return this.bytes.length;
  }
  /**
   * Strict UTF-8 decode. Throws if the bytes aren't valid UTF-8.
   * Use this when you know the content is text and want to fail loudly
   * if a binary payload sneaks in. Note that implicit JS string coercion
   * (e.g. template literals) calls the lenient `toString()` instead.
   */
  toStringStrict() {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(
      this.bytes
    );
  }
  /**
   * Lenient UTF-8 decode. Invalid sequences are replaced with U+FFFD, but no error is thrown. Use this when you want to be resilient to binary payloads
   * and just want something readable out of the bytes, even if it's not the
   * original intended string.
   */
  toString() {
    return new TextDecoder("utf-8", { fatal: false, ignoreBOM: true }).decode(
      this.bytes
    );
  }
  /**
   * Best-effort decode. Returns a JS string if the bytes are valid UTF-8,
   * otherwise returns the raw bytes. Lets callers pattern-match on what
   * came back without try/catch.
   */
  asStringOrBytes() {
    try {
      return this.toStringStrict();
    } catch {
      return this.bytes;
    }
  }
  /**
   * SEP-0051 escape form — printable ASCII passes through, control bytes
   * and high bytes are escaped (`\0` `\t` `\n` `\r` `\\` `\xNN`). Suitable
   * for log lines and JSON embedding; reversible via `XdrString.fromJson`.
   */
  toJson() {
    let out = "";
    for (let i = 0; i < this.bytes.length; i += 1) {
      const b = this.bytes[i];
      switch (b) {
        case 0:
          out += "\\0";
          break;
        case 9:
          out += "\\t";
          break;
        case 10:
          out += "\\n";
          break;
        case 13:
          out += "\\r";
          break;
        case 92:
          out += "\\\\";
          break;
        default:
          if (b >= 32 && b <= 126) {
            out += String.fromCharCode(b);
          } else {
            out += "\\x" + HEX[b >> 4 & 15] + HEX[b & 15];
          }
      }
    }
    return out;
  }
  /**
   * JavaScript-standard `JSON.stringify` hook — delegates to {@link toJson};
   * call that instead. (Duplicated from `XdrValue` because `XdrString` does
   * not extend it.)
   */
  toJSON() {
    return this.toJson();
  }
  /** Inverse of `toJson` — parse a SEP-0051 escape string to an XdrString. */
  static fromJson(escaped) {
    const out = [];
    for (let i = 0; i < escaped.length; i += 1) {
      const ch = escaped.charCodeAt(i);
      if (ch === 92) {
        const next = escaped.charCodeAt(i + 1);
        switch (next) {
          case 92:
            out.push(92);
            i += 1;
            break;
          case 48:
            out.push(0);
            i += 1;
            break;
          case 116:
            out.push(9);
            i += 1;
            break;
          case 110:
            out.push(10);
            i += 1;
            break;
          case 114:
            out.push(13);
            i += 1;
            break;
          case 120:
          case 88: {
            if (i + 3 >= escaped.length) {
              throw new _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_0__/* .XdrError */ .zj(
                `XdrString: truncated \\x escape at index ${i}`
              );
            }
            const hi = hexDigit(escaped.charCodeAt(i + 2));
            const lo = hexDigit(escaped.charCodeAt(i + 3));
            if (hi < 0 || lo < 0) {
              throw new _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_0__/* .XdrError */ .zj(
                `XdrString: invalid \\x escape "${escaped.slice(i, i + 4)}"`
              );
            }
            out.push(hi << 4 | lo);
            i += 3;
            break;
          }
          default:
            throw new _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_0__/* .XdrError */ .zj(
              `XdrString: unsupported escape \\${escaped[i + 1] ?? ""}`
            );
        }
      } else if (ch >= 32 && ch <= 126) {
        out.push(ch);
      } else {
        throw new _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_0__/* .XdrError */ .zj(
          `XdrString: non-ASCII char (code 0x${ch.toString(16)}) at index ${i}`
        );
      }
    }
    return new XdrString(Uint8Array.from(out));
  }
  equals(other) {
    if (this === other) return true;
    if (!(other instanceof XdrString)) return false;
    return (0,uint8array_extras__WEBPACK_IMPORTED_MODULE_1__/* .areUint8ArraysEqual */ .tv)(this.bytes, other.bytes);
  }
}
function hexDigit(code) {
  if (code >= 48 && code <= 57) return code - 48;
  if (code >= 65 && code <= 70) return code - 65 + 10;
  if (code >= 97 && code <= 102) return code - 97 + 10;
  return -1;
}
class XdrStringType extends _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_0__/* .BaseType */ .Qb {
  kind = "string";
  maxLength;
  #inner;
  constructor(maxLength) {
    super();
    this.maxLength = maxLength;
    this.#inner = (0,_stellar_js_xdr__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(maxLength);
  }
  _read(reader, path) {
    return new XdrString(this.#inner._read(reader, path));
  }
  _write(value, writer, path) {
    if (!(value instanceof XdrString) && typeof value !== "string" && !(value instanceof Uint8Array)) {
      throw new _stellar_js_xdr__WEBPACK_IMPORTED_MODULE_0__/* .XdrError */ .zj(`${path}: expected string, Uint8Array, or XdrString`);
    }
    const xs = value instanceof XdrString ? value : new XdrString(value);
    this.#inner._write(xs.bytes, writer, path);
  }
}
function xdrString(maxLength) {
  return new XdrStringType(maxLength);
}


//# sourceMappingURL=xdr-string.js.map


/***/ }),

/***/ 8883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SD: () => (/* binding */ XdrValue),
  yj: () => (/* binding */ decodeBytes),
  MW: () => (/* binding */ encodeBytes)
});

// UNUSED EXPORTS: decodeArray, decodeStream, encodeArray

// EXTERNAL MODULE: ./node_modules/uint8array-extras/index.js
var uint8array_extras = __webpack_require__(5770);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/base/util/base64.js
function base64ToUint8Array(base64) {
  if (typeof base64 !== "string") {
    throw new TypeError(`Expected \`string\`, got \`${typeof base64}\``);
  }
  const normalized = base64.includes("-") || base64.includes("_") ? base64.replace(/-/g, "+").replace(/_/g, "/") : base64;
  const binary = atob(normalized);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i += 1) {
    bytes[i] = binary.charCodeAt(i);
  }
  return bytes;
}
const ENCODE_CHUNK_SIZE = 65535;
function uint8ArrayToBase64(bytes) {
  if (!(bytes instanceof Uint8Array)) {
    throw new TypeError(`Expected \`Uint8Array\`, got \`${typeof bytes}\``);
  }
  let base64 = "";
  for (let i = 0; i < bytes.length; i += ENCODE_CHUNK_SIZE) {
    const chunk = bytes.subarray(i, i + ENCODE_CHUNK_SIZE);
    base64 += btoa(
      String.fromCharCode.apply(null, chunk)
    );
  }
  return base64;
}


//# sourceMappingURL=base64.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/js-xdr/dist/js-xdr.mjs
var js_xdr = __webpack_require__(5133);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-string.js
var xdr_string = __webpack_require__(4503);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/json-names.js
function snakeCase(input) {
  let out = "";
  for (let i = 0; i < input.length; i += 1) {
    const ch = input[i];
    const prev = i > 0 ? input[i - 1] : "";
    const next = i + 1 < input.length ? input[i + 1] : "";
    const isCamelBoundary = isUpperAscii(ch) && (isLowerAscii(prev) || isDigitAscii(prev));
    const isAcronymBoundary = isUpperAscii(ch) && isUpperAscii(prev) && isLowerAscii(next);
    if (i > 0 && (isCamelBoundary || isAcronymBoundary)) out += "_";
    out += ch.toLowerCase();
  }
  return out;
}
const RUST_KEYWORD_FIELDS = /* @__PURE__ */ new Set([
  "type",
  "ref",
  "move",
  "box",
  "self",
  "match",
  "loop",
  "fn",
  "mod",
  "in",
  "as"
]);
function structFieldJsonName(field) {
  return snakeCase(field);
}
function legacyStructFieldJsonName(field) {
  const name = snakeCase(field);
  return RUST_KEYWORD_FIELDS.has(name) ? `${name}_` : void 0;
}
const ENUM_NAME_CACHE = /* @__PURE__ */ new WeakMap();
const UNION_NAME_CACHE = /* @__PURE__ */ new WeakMap();
const ACCEPTED_KEY_CACHE = /* @__PURE__ */ new WeakMap();
function acceptedStructJsonKeys(entries) {
  const cached = ACCEPTED_KEY_CACHE.get(entries);
  if (cached) return cached;
  const accepted = /* @__PURE__ */ new Set();
  for (const [k] of entries) {
    accepted.add(structFieldJsonName(k));
    const legacy = legacyStructFieldJsonName(k);
    if (legacy !== void 0) accepted.add(legacy);
  }
  ACCEPTED_KEY_CACHE.set(entries, accepted);
  return accepted;
}
function enumJsonNames(memberPrefix, nameByValue) {
  const cached = ENUM_NAME_CACHE.get(nameByValue);
  if (cached) return cached;
  const bySource = /* @__PURE__ */ new Map();
  const byJson = /* @__PURE__ */ new Map();
  for (const member of nameByValue.values()) {
    const stripped = memberPrefix && member.startsWith(memberPrefix) ? member.slice(memberPrefix.length) : member;
    const jsonName = snakeCase(stripped);
    bySource.set(member, jsonName);
    byJson.set(jsonName, member);
  }
  const result = { bySource, byJson };
  ENUM_NAME_CACHE.set(nameByValue, result);
  return result;
}
function unionCaseNames(schema) {
  const cached = UNION_NAME_CACHE.get(schema);
  if (cached) return cached;
  const result = buildUnionCaseNames(schema);
  UNION_NAME_CACHE.set(schema, result);
  return result;
}
function buildUnionCaseNames(schema) {
  const switchOn = schema.switchOn;
  const bySource = /* @__PURE__ */ new Map();
  const byJson = /* @__PURE__ */ new Map();
  if (switchOn.kind === "enum" && switchOn.nameByValue) {
    const enumNames = enumJsonNames(
      switchOn.memberPrefix,
      switchOn.nameByValue
    );
    for (const c of schema.cases) {
      const member = switchOn.nameByValue.get(c.discriminant);
      const jsonName = (member && enumNames.bySource.get(member)) ?? snakeCase(c.name);
      bySource.set(c.name, jsonName);
      byJson.set(jsonName, c.name);
    }
    return { bySource, byJson };
  }
  if (switchOn.kind === "int32" || switchOn.kind === "uint32") {
    for (const c of schema.cases) {
      const jsonName = typeof c.discriminant === "number" ? `v${c.discriminant}` : snakeCase(c.name);
      bySource.set(c.name, jsonName);
      byJson.set(jsonName, c.name);
    }
    return { bySource, byJson };
  }
  for (const c of schema.cases) {
    const jsonName = snakeCase(c.name);
    bySource.set(c.name, jsonName);
    byJson.set(jsonName, c.name);
  }
  return { bySource, byJson };
}
function isLowerAscii(ch) {
  return ch >= "a" && ch <= "z";
}
function isUpperAscii(ch) {
  return ch >= "A" && ch <= "Z";
}
function isDigitAscii(ch) {
  return ch >= "0" && ch <= "9";
}


//# sourceMappingURL=json-names.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/bigint-parts.js


const MASK_64 = (1n << 64n) - 1n;
const LOG10_OF_2 = 0.30103;
const DIGIT_BUDGET_SLACK = 2;
const MASK_HI_SIGNED_128 = 1n << 127n;
const MASK_HI_SIGNED_256 = 1n << 255n;
function intRange(signed, bits) {
  const width = BigInt(bits);
  if (signed) {
    const limit = 1n << width - 1n;
    return [-limit, limit - 1n];
  }
  return [0n, (1n << width) - 1n];
}
function assertBigIntFits(value, signed, bits, name) {
  const [min, max] = intRange(signed, bits);
  if (value < min || value > max) {
    throw new js_xdr/* XdrError */.zj(`${name}: value ${value} out of range [${min}, ${max}]`);
  }
}
function assertDecimalDigitBudget(s, bits, name) {
  const maxDigits = Math.ceil(bits * LOG10_OF_2) + DIGIT_BUDGET_SLACK;
  if (s.length > maxDigits) {
    throw new js_xdr/* XdrError */.zj(
      `${name}: decimal string length ${s.length} exceeds the ${maxDigits}-character budget for a ${bits}-bit integer`
    );
  }
}
const DECIMAL_INTEGER = /^[+-]?[0-9]+$/;
function assertDecimalString(s, name) {
  if (!DECIMAL_INTEGER.test(s)) {
    throw new js_xdr/* XdrError */.zj(`${name}: "${s}" is not a decimal integer string`);
  }
}
function assertIntFits(value, signed, bits, name) {
  if (!Number.isInteger(value)) {
    throw new XdrError(`${name}: value ${value} is not an integer`);
  }
  const max = signed ? 2 ** (bits - 1) - 1 : 2 ** bits - 1;
  const min = signed ? -2147483648 : 0;
  if (value < min || value > max) {
    throw new XdrError(`${name}: value ${value} out of range [${min}, ${max}]`);
  }
}
function bigIntTo128Parts(value, signed) {
  const unsigned = signed && value < 0n ? value + MASK_HI_SIGNED_128 * 2n : value;
  const lo = unsigned & MASK_64;
  const hiBits = unsigned >> 64n & MASK_64;
  const hi = signed ? toSigned64(hiBits) : hiBits;
  return { hi, lo };
}
function partsTo128BigInt(parts, signed) {
  const hi = signed ? to64Bits(parts.hi) : parts.hi;
  const combined = hi << 64n | parts.lo & MASK_64;
  return signed && combined >= MASK_HI_SIGNED_128 ? combined - MASK_HI_SIGNED_128 * 2n : combined;
}
function bigIntTo256Parts(value, signed) {
  const unsigned = signed && value < 0n ? value + MASK_HI_SIGNED_256 * 2n : value;
  const loLo = unsigned & MASK_64;
  const loHi = unsigned >> 64n & MASK_64;
  const hiLo = unsigned >> 128n & MASK_64;
  const hiHiBits = unsigned >> 192n & MASK_64;
  const hiHi = signed ? toSigned64(hiHiBits) : hiHiBits;
  return { hiHi, hiLo, loHi, loLo };
}
function partsTo256BigInt(parts, signed) {
  const hiHi = signed ? to64Bits(parts.hiHi) : parts.hiHi;
  const combined = hiHi << 192n | (parts.hiLo & MASK_64) << 128n | (parts.loHi & MASK_64) << 64n | parts.loLo & MASK_64;
  return signed && combined >= MASK_HI_SIGNED_256 ? combined - MASK_HI_SIGNED_256 * 2n : combined;
}
function toSigned64(bits) {
  return bits >= 1n << 63n ? bits - (1n << 64n) : bits;
}
function to64Bits(value) {
  return value < 0n ? value + (1n << 64n) : value;
}


//# sourceMappingURL=bigint-parts.js.map

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/base/strkey.js + 7 modules
var strkey = __webpack_require__(3697);
;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/to-json.js







const OVERRIDES = /* @__PURE__ */ new Map();
function walkToJson(wire, schema) {
  const override = schema.name ? OVERRIDES.get(schema.name) : void 0;
  if (override) return override.toJson(wire);
  const s = schema;
  switch (s.kind) {
    case "bool":
      return wire;
    case "void":
      return null;
    case "int32":
    case "uint32":
      return wire;
    case "float":
    case "double":
      return wire;
    case "int64":
    case "uint64":
      return wire.toString();
    case "string":
      return wire.toJson();
    case "opaque":
    case "varOpaque":
      return (0,uint8array_extras/* uint8ArrayToHex */.EY)(wire);
    case "enum": {
      const e = s;
      const name = e.nameByValue.get(wire);
      if (name === void 0) {
        throw new js_xdr/* XdrError */.zj(
          `${schema.name ?? "enum"}: unknown enum value ${String(wire)}`
        );
      }
      return enumJsonNames(e.memberPrefix, e.nameByValue).bySource.get(name) ?? name;
    }
    case "option":
      return wire === null ? null : walkToJson(wire, s.element);
    case "array":
    case "fixedArray":
      return wire.map((v) => walkToJson(v, s.element));
    case "struct": {
      const rec = wire;
      const out = {};
      for (const [k, fieldSchema] of s.entries) {
        out[structFieldJsonName(k)] = walkToJson(rec[k], fieldSchema);
      }
      return out;
    }
    case "union": {
      const rec = wire;
      const disc = rec[s.switchKey];
      const matched = s.cases.find((c) => c.discriminant === disc);
      if (matched === void 0) {
        if (s.defaultArm !== void 0) {
          throw new js_xdr/* XdrError */.zj(
            `${schema.name ?? "union"}: default arms are not supported in JSON`
          );
        }
        throw new js_xdr/* XdrError */.zj(
          `${schema.name ?? "union"}: no case for discriminator ${String(disc)}`
        );
      }
      const arm = matched.arm;
      const names = unionCaseNames(s);
      const jsonKey = names.bySource.get(matched.name) ?? matched.name;
      if (isFieldArm(arm)) {
        return {
          [jsonKey]: walkToJson(rec[arm.name], arm.schema)
        };
      }
      return jsonKey;
    }
    case "lazy":
      return walkToJson(wire, s.getSchema());
    default:
      throw new js_xdr/* XdrError */.zj(
        `${schema.name ?? schema.kind}: toJson unsupported for kind ${schema.kind}`
      );
  }
}
function walkFromJson(json, schema) {
  const override = schema.name ? OVERRIDES.get(schema.name) : void 0;
  if (override) return override.fromJson(json);
  const s = schema;
  switch (s.kind) {
    case "bool":
      assertJsonType(json, "boolean", schema);
      return json;
    case "void":
      return void 0;
    case "int32":
    case "uint32": {
      assertJsonType(json, "number", schema);
      const value = json;
      const signed = s.kind === "int32";
      const min = signed ? -2147483648 : 0;
      const max = signed ? 2 ** 31 - 1 : 2 ** 32 - 1;
      if (!Number.isInteger(value) || value < min || value > max) {
        throw new js_xdr/* XdrError */.zj(
          `${schema.name ?? s.kind}: value ${value} is not a valid ${s.kind}`
        );
      }
      return value;
    }
    case "float":
    case "double":
      assertJsonType(json, "number", schema);
      return json;
    case "int64":
    case "uint64": {
      assertJsonType(json, "string", schema);
      assertDecimalDigitBudget(json, 64, schema.name ?? s.kind);
      assertDecimalString(json, schema.name ?? s.kind);
      let value;
      try {
        value = BigInt(json);
      } catch {
        throw new js_xdr/* XdrError */.zj(
          `${schema.name ?? s.kind}: "${json}" is not a valid ${s.kind}`
        );
      }
      assertBigIntFits(value, s.kind === "int64", 64, schema.name ?? s.kind);
      return value;
    }
    case "string": {
      assertJsonType(json, "string", schema);
      const str = xdr_string/* XdrString */.u.fromJson(json);
      if (str.length > s.maxLength) {
        throw new js_xdr/* XdrError */.zj(
          `${schema.name ?? "string"}: length ${str.length} exceeds max ${s.maxLength}`
        );
      }
      return str;
    }
    case "opaque":
    case "varOpaque": {
      assertJsonType(json, "string", schema);
      let bytes;
      try {
        bytes = (0,uint8array_extras/* hexToUint8Array */.AS)(json);
      } catch {
        throw new js_xdr/* XdrError */.zj(`${schema.name ?? s.kind}: expected a hex string`);
      }
      if (s.kind === "opaque" && bytes.length !== s.length) {
        throw new js_xdr/* XdrError */.zj(
          `${schema.name ?? "opaque"}: expected ${s.length} byte(s), got ${bytes.length}`
        );
      }
      if (s.kind === "varOpaque" && bytes.length > s.maxLength) {
        throw new js_xdr/* XdrError */.zj(
          `${schema.name ?? "varOpaque"}: length ${bytes.length} exceeds max ${s.maxLength}`
        );
      }
      return bytes;
    }
    case "enum": {
      const e = s;
      assertJsonType(json, "string", schema);
      const target = json;
      const names = enumJsonNames(e.memberPrefix, e.nameByValue);
      const sourceName = names.byJson.get(target);
      if (sourceName !== void 0) {
        for (const [value, name] of e.nameByValue) {
          if (name === sourceName) return value;
        }
      }
      throw new js_xdr/* XdrError */.zj(
        `${schema.name ?? "enum"}: unknown enum name ${target}`
      );
    }
    case "option":
      return json === null ? null : walkFromJson(json, s.element);
    case "array": {
      if (!Array.isArray(json)) {
        throw new js_xdr/* XdrError */.zj(
          `${schema.name ?? "array"}: expected JSON array, got ${typeof json}`
        );
      }
      if (json.length > s.maxLength) {
        throw new js_xdr/* XdrError */.zj(
          `${schema.name ?? "array"}: length ${json.length} exceeds max ${s.maxLength}`
        );
      }
      return json.map((v) => walkFromJson(v, s.element));
    }
    case "fixedArray": {
      if (!Array.isArray(json)) {
        throw new js_xdr/* XdrError */.zj(
          `${schema.name ?? "fixedArray"}: expected JSON array, got ${typeof json}`
        );
      }
      if (json.length !== s.length) {
        throw new js_xdr/* XdrError */.zj(
          `${schema.name ?? "fixedArray"}: expected length ${s.length}, got ${json.length}`
        );
      }
      return json.map((v) => walkFromJson(v, s.element));
    }
    case "struct": {
      if (!isPlainObject(json)) {
        throw new js_xdr/* XdrError */.zj(`${schema.name ?? "struct"}: expected JSON object`);
      }
      const rec = json;
      const out = {};
      const accepted = acceptedStructJsonKeys(s.entries);
      for (const key of Object.keys(rec)) {
        if (!accepted.has(key)) {
          throw new js_xdr/* XdrError */.zj(
            `${schema.name ?? "struct"}: unknown field ${key}`
          );
        }
      }
      for (const [k, fieldSchema] of s.entries) {
        const snake = structFieldJsonName(k);
        const legacy = legacyStructFieldJsonName(k);
        if (legacy !== void 0 && Object.hasOwn(rec, snake) && Object.hasOwn(rec, legacy)) {
          throw new js_xdr/* XdrError */.zj(
            `${schema.name ?? "struct"}: field ${k} given as both ${snake} and ${legacy}`
          );
        }
        const lookupKey = Object.hasOwn(rec, snake) ? snake : legacy !== void 0 && Object.hasOwn(rec, legacy) ? legacy : void 0;
        if (lookupKey === void 0) {
          if (unwrapLazy(fieldSchema).kind === "option") {
            out[k] = null;
            continue;
          }
          throw new js_xdr/* XdrError */.zj(
            `${schema.name ?? "struct"}: missing field ${snake}`
          );
        }
        out[k] = walkFromJson(rec[lookupKey], fieldSchema);
      }
      return out;
    }
    case "union":
      return unionFromJson(json, s);
    case "lazy":
      return walkFromJson(json, s.getSchema());
    default:
      throw new js_xdr/* XdrError */.zj(
        `${schema.name ?? schema.kind}: fromJson unsupported for kind ${schema.kind}`
      );
  }
}
function unionFromJson(json, schema) {
  let jsonKey;
  let payload;
  if (typeof json === "string") {
    jsonKey = json;
  } else if (isPlainObject(json)) {
    const keys = Object.keys(json);
    if (keys.length !== 1) {
      throw new js_xdr/* XdrError */.zj(
        `${schema.name ?? "union"}: expected single-key object, got ${keys.length}`
      );
    }
    jsonKey = keys[0];
    payload = json[jsonKey];
  } else {
    throw new js_xdr/* XdrError */.zj(
      `${schema.name ?? "union"}: expected string or single-key object`
    );
  }
  const names = unionCaseNames(schema);
  const sourceName = names.byJson.get(jsonKey);
  const matched = sourceName === void 0 ? void 0 : schema.cases.find((c) => c.name === sourceName);
  if (matched === void 0) {
    if (schema.defaultArm !== void 0) {
      throw new js_xdr/* XdrError */.zj(
        `${schema.name ?? "union"}: default arms are not supported in JSON`
      );
    }
    throw new js_xdr/* XdrError */.zj(`${schema.name ?? "union"}: unknown case ${jsonKey}`);
  }
  const arm = matched.arm;
  const discriminant = matched.discriminant;
  const out = { [schema.switchKey]: discriminant };
  if (isFieldArm(arm)) {
    if (payload === void 0) {
      throw new js_xdr/* XdrError */.zj(
        `${schema.name ?? "union"}.${jsonKey}: missing arm payload`
      );
    }
    out[arm.name] = walkFromJson(payload, arm.schema);
  } else if (payload !== void 0 && payload !== null) {
    throw new js_xdr/* XdrError */.zj(
      `${schema.name ?? "union"}.${jsonKey}: unexpected payload for void arm`
    );
  }
  return out;
}
function isFieldArm(arm) {
  return typeof arm === "object" && arm !== null && "schema" in arm;
}
function unwrapLazy(schema) {
  let s = schema;
  while (s.kind === "lazy") {
    s = s.getSchema();
  }
  return s;
}
function assertJsonType(json, expected, schema) {
  if (typeof json !== expected) {
    throw new js_xdr/* XdrError */.zj(
      `${schema.name ?? schema.kind}: expected JSON ${expected}, got ${typeof json}`
    );
  }
}
function isPlainObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Uint8Array);
}
function asDataView(bytes) {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
function med25519ToStrkey(w) {
  const payload = new Uint8Array(40);
  payload.set(w.ed25519, 0);
  asDataView(payload).setBigUint64(32, w.id);
  return strkey/* StrKey */.L8.encodeMed25519PublicKey(payload);
}
function med25519FromStrkey(json) {
  const raw = strkey/* StrKey */.L8.decodeMed25519PublicKey(json);
  return {
    id: asDataView(raw).getBigUint64(32),
    ed25519: raw.subarray(0, 32)
  };
}
function signedPayloadToStrkey(w) {
  const buf = new Uint8Array(32 + 4 + roundUp4(w.payload.length));
  buf.set(w.ed25519, 0);
  asDataView(buf).setUint32(32, w.payload.length);
  buf.set(w.payload, 36);
  return strkey/* StrKey */.L8.encodeSignedPayload(buf);
}
function signedPayloadFromStrkey(json) {
  const raw = strkey/* StrKey */.L8.decodeSignedPayload(json);
  return {
    ed25519: raw.subarray(0, 32),
    payload: raw.subarray(36, 36 + asDataView(raw).getUint32(32))
  };
}
OVERRIDES.set("PublicKey", {
  toJson(wire) {
    const w = wire;
    if (w.type !== 0) {
      throw new js_xdr/* XdrError */.zj(
        `PublicKey: unsupported variant ${w.type} for JSON output`
      );
    }
    return strkey/* StrKey */.L8.encodeEd25519PublicKey(w.ed25519);
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj("PublicKey: expected G-strkey string");
    }
    return {
      type: 0,
      ed25519: strkey/* StrKey */.L8.decodeEd25519PublicKey(json)
    };
  }
});
OVERRIDES.set("MuxedAccount", {
  toJson(wire) {
    const w = wire;
    if (w.type === 0) {
      return strkey/* StrKey */.L8.encodeEd25519PublicKey(w.ed25519);
    }
    return med25519ToStrkey(w.med25519);
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj("MuxedAccount: expected strkey string");
    }
    if (json.startsWith("G")) {
      return {
        type: 0,
        ed25519: strkey/* StrKey */.L8.decodeEd25519PublicKey(json)
      };
    }
    if (json.startsWith("M")) {
      return { type: 256, med25519: med25519FromStrkey(json) };
    }
    throw new js_xdr/* XdrError */.zj(`MuxedAccount: unsupported strkey prefix in ${json}`);
  }
});
const MED25519_OVERRIDE = {
  toJson(wire) {
    return med25519ToStrkey(wire);
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj("med25519 account: expected M-strkey string");
    }
    return med25519FromStrkey(json);
  }
};
OVERRIDES.set("MuxedEd25519Account", MED25519_OVERRIDE);
OVERRIDES.set("MuxedAccountMed25519", MED25519_OVERRIDE);
OVERRIDES.set("SignerKey", {
  toJson(wire) {
    const w = wire;
    switch (w.type) {
      case 0:
        return strkey/* StrKey */.L8.encodeEd25519PublicKey(w.ed25519);
      case 1:
        return strkey/* StrKey */.L8.encodePreAuthTx(w.preAuthTx);
      case 2:
        return strkey/* StrKey */.L8.encodeSha256Hash(w.hashX);
      case 3:
        return signedPayloadToStrkey(w.ed25519SignedPayload);
    }
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj("SignerKey: expected strkey string");
    }
    if (json.startsWith("G")) {
      return {
        type: 0,
        ed25519: strkey/* StrKey */.L8.decodeEd25519PublicKey(json)
      };
    }
    if (json.startsWith("T")) {
      return {
        type: 1,
        preAuthTx: strkey/* StrKey */.L8.decodePreAuthTx(json)
      };
    }
    if (json.startsWith("X")) {
      return { type: 2, hashX: strkey/* StrKey */.L8.decodeSha256Hash(json) };
    }
    if (json.startsWith("P")) {
      return { type: 3, ed25519SignedPayload: signedPayloadFromStrkey(json) };
    }
    throw new js_xdr/* XdrError */.zj(`SignerKey: unsupported strkey prefix in ${json}`);
  }
});
OVERRIDES.set("SignerKeyEd25519SignedPayload", {
  toJson(wire) {
    return signedPayloadToStrkey(wire);
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj(
        "SignerKeyEd25519SignedPayload: expected P-strkey string"
      );
    }
    return signedPayloadFromStrkey(json);
  }
});
OVERRIDES.set("ScAddress", {
  toJson(wire) {
    const w = wire;
    switch (w.type) {
      case 0:
        return strkey/* StrKey */.L8.encodeEd25519PublicKey(w.accountId.ed25519);
      case 1:
        return strkey/* StrKey */.L8.encodeContract(w.contractId);
      case 2:
        return med25519ToStrkey(w.muxedAccount);
      case 3: {
        const cb = w.claimableBalanceId;
        const raw = new Uint8Array(1 + 32);
        raw.set(cb.v0, 1);
        return strkey/* StrKey */.L8.encodeClaimableBalance(raw);
      }
      case 4:
        return strkey/* StrKey */.L8.encodeLiquidityPool(w.liquidityPoolId);
    }
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj("ScAddress: expected strkey string");
    }
    if (json.startsWith("G")) {
      return {
        type: 0,
        accountId: {
          type: 0,
          ed25519: strkey/* StrKey */.L8.decodeEd25519PublicKey(json)
        }
      };
    }
    if (json.startsWith("C")) {
      return { type: 1, contractId: strkey/* StrKey */.L8.decodeContract(json) };
    }
    if (json.startsWith("M")) {
      return { type: 2, muxedAccount: med25519FromStrkey(json) };
    }
    if (json.startsWith("B")) {
      const raw = strkey/* StrKey */.L8.decodeClaimableBalance(json);
      return {
        type: 3,
        claimableBalanceId: {
          type: raw[0],
          v0: raw.subarray(1)
        }
      };
    }
    if (json.startsWith("L")) {
      return {
        type: 4,
        liquidityPoolId: strkey/* StrKey */.L8.decodeLiquidityPool(json)
      };
    }
    throw new js_xdr/* XdrError */.zj(`ScAddress: unsupported strkey prefix in ${json}`);
  }
});
OVERRIDES.set("ClaimableBalanceId", {
  toJson(wire) {
    const w = wire;
    const raw = new Uint8Array(1 + 32);
    raw.set(w.v0, 1);
    return strkey/* StrKey */.L8.encodeClaimableBalance(raw);
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj("ClaimableBalanceId: expected B-strkey string");
    }
    const raw = strkey/* StrKey */.L8.decodeClaimableBalance(json);
    return { type: raw[0], v0: raw.subarray(1) };
  }
});
OVERRIDES.set("PoolId", {
  toJson(wire) {
    return strkey/* StrKey */.L8.encodeLiquidityPool(wire);
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj("PoolId: expected L-strkey string");
    }
    return strkey/* StrKey */.L8.decodeLiquidityPool(json);
  }
});
OVERRIDES.set("ContractId", {
  toJson(wire) {
    return strkey/* StrKey */.L8.encodeContract(wire);
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj("ContractId: expected C-strkey string");
    }
    return strkey/* StrKey */.L8.decodeContract(json);
  }
});
OVERRIDES.set("AssetCode4", {
  toJson(wire) {
    return new xdr_string/* XdrString */.u(trimTrailingZeros(wire, 0)).toJson();
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj("AssetCode4: expected escaped-string JSON");
    }
    return padRightZeros(xdr_string/* XdrString */.u.fromJson(json).bytes, 4);
  }
});
OVERRIDES.set("AssetCode12", {
  toJson(wire) {
    return new xdr_string/* XdrString */.u(trimTrailingZeros(wire, 5)).toJson();
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj("AssetCode12: expected escaped-string JSON");
    }
    const bytes = xdr_string/* XdrString */.u.fromJson(json).bytes;
    if (bytes.length < 5) {
      throw new js_xdr/* XdrError */.zj(
        "AssetCode12: code must be at least 5 bytes; use AssetCode4 for shorter codes"
      );
    }
    return padRightZeros(bytes, 12);
  }
});
OVERRIDES.set("AssetCode", {
  toJson(wire) {
    const w = wire;
    return w.assetCode4 !== void 0 ? new xdr_string/* XdrString */.u(trimTrailingZeros(w.assetCode4, 0)).toJson() : new xdr_string/* XdrString */.u(
      trimTrailingZeros(w.assetCode12, 5)
    ).toJson();
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj("AssetCode: expected escaped-string JSON");
    }
    const bytes = xdr_string/* XdrString */.u.fromJson(json).bytes;
    return bytes.length <= 4 ? { type: 1, assetCode4: padRightZeros(bytes, 4) } : { type: 2, assetCode12: padRightZeros(bytes, 12) };
  }
});
function trimTrailingZeros(bytes, minLen) {
  let end = bytes.length;
  while (end > minLen && bytes[end - 1] === 0) end -= 1;
  return end === bytes.length ? bytes : bytes.slice(0, end);
}
function padRightZeros(bytes, length) {
  if (bytes.length >= length) return bytes;
  const out = new Uint8Array(length);
  out.set(bytes);
  return out;
}
OVERRIDES.set("Int128Parts", {
  toJson(wire) {
    return partsTo128BigInt(wire, true).toString();
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj("Int128Parts: expected decimal string");
    }
    assertDecimalDigitBudget(json, 128, "Int128Parts");
    assertDecimalString(json, "Int128Parts");
    const value = BigInt(json);
    assertBigIntFits(value, true, 128, "Int128Parts");
    return bigIntTo128Parts(value, true);
  }
});
OVERRIDES.set("Uint128Parts", {
  toJson(wire) {
    return partsTo128BigInt(wire, false).toString();
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj("Uint128Parts: expected decimal string");
    }
    assertDecimalDigitBudget(json, 128, "Uint128Parts");
    assertDecimalString(json, "Uint128Parts");
    const value = BigInt(json);
    assertBigIntFits(value, false, 128, "Uint128Parts");
    return bigIntTo128Parts(value, false);
  }
});
OVERRIDES.set("Int256Parts", {
  toJson(wire) {
    return partsTo256BigInt(wire, true).toString();
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj("Int256Parts: expected decimal string");
    }
    assertDecimalDigitBudget(json, 256, "Int256Parts");
    assertDecimalString(json, "Int256Parts");
    const value = BigInt(json);
    assertBigIntFits(value, true, 256, "Int256Parts");
    return bigIntTo256Parts(value, true);
  }
});
OVERRIDES.set("Uint256Parts", {
  toJson(wire) {
    return partsTo256BigInt(wire, false).toString();
  },
  fromJson(json) {
    if (typeof json !== "string") {
      throw new js_xdr/* XdrError */.zj("Uint256Parts: expected decimal string");
    }
    assertDecimalDigitBudget(json, 256, "Uint256Parts");
    assertDecimalString(json, "Uint256Parts");
    const value = BigInt(json);
    assertBigIntFits(value, false, 256, "Uint256Parts");
    return bigIntTo256Parts(value, false);
  }
});
function roundUp4(n) {
  return n + (4 - n % 4) % 4;
}


//# sourceMappingURL=to-json.js.map

;// CONCATENATED MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/values/xdr-value.js





class XdrValue {
  toXdr(format = "raw") {
    const ctor = this.constructor;
    if (!ctor.schema) {
      throw new js_xdr/* XdrError */.zj(`${ctor.name}: missing static schema`);
    }
    const bytes = ctor.schema.encode(this.toXdrObject());
    return encodeBytes(bytes, format);
  }
  toXDR(format = "raw") {
    return encodeBytes(this.toXdr(), format);
  }
  toString() {
    return uint8ArrayToBase64(this.toXdr());
  }
  toJson() {
    const ctor = this.constructor;
    if (!ctor.schema) {
      throw new js_xdr/* XdrError */.zj(`${ctor.name}: missing static schema`);
    }
    return walkToJson(this.toXdrObject(), ctor.schema);
  }
  /**
   * JavaScript-standard `JSON.stringify` hook — delegates to {@link toJson};
   * call that instead. Without this hook, stringify would throw on bigint
   * fields (`int64`/`uint64`) and dump raw byte internals. To substitute a
   * custom encoding, pass a replacer to `JSON.stringify` (its `this[key]` is
   * the original instance).
   */
  toJSON() {
    return this.toJson();
  }
  // Widened to `XdrValue` (not `this`): polymorphic `this` in parameter
  // position intersects a union's arms to `never`, making equals uncallable
  // on union-typed values (ScVal, Memo, ...). Cross-type calls return false.
  equals(other) {
    if (this === other) return true;
    if (other == null || !(other instanceof XdrValue)) return false;
    if (this.constructor !== other.constructor) return false;
    return (0,uint8array_extras/* areUint8ArraysEqual */.tv)(this.toXdr(), other.toXdr());
  }
  static fromXdr(input, format) {
    assertXdrType(this, "fromXdr", true);
    const bytes = decodeBytes(input, format);
    return this.fromXdrObject(this.schema.decode(bytes));
  }
  /**
   * @deprecated Use {@link XdrValue.fromXdr} instead.
   * Deprecated in version v17.0.0
   */
  static fromXDR(input, format) {
    const bytes = decodeBytes(input, format);
    return this.fromXdrObject(this.schema.decode(bytes));
  }
  static validateXdr(input, format) {
    assertXdrType(this, "validateXdr");
    let bytes;
    try {
      bytes = decodeBytes(input, format);
    } catch {
      return false;
    }
    return this.schema.validateXdr(bytes);
  }
  /**
   * @deprecated Use {@link XdrValue.validateXdr} instead.
   * Deprecated in version v17.0.0
   */
  static validateXDR(input, format) {
    let bytes;
    try {
      bytes = decodeBytes(input, format);
    } catch {
      return false;
    }
    return this.schema.validateXdr(bytes);
  }
  static fromJson(json) {
    assertXdrType(this, "fromJson", true);
    return this.fromXdrObject(walkFromJson(json, this.schema));
  }
}
function decodeStream(type, input, format) {
  assertXdrType(type, "decodeStream", true);
  const reader = new Reader(decodeBytes(input, format));
  const path = type.schema.name ?? type.name;
  const out = [];
  while (reader.remaining > 0) {
    out.push(type.fromXdrObject(type.schema._read(reader, path)));
  }
  return out;
}
function encodeArray(type, values, formatOrOptions, maybeOptions) {
  const [format, options] = splitArrayArgs(formatOrOptions, maybeOptions);
  assertXdrType(type, "encodeArray");
  const codec = array(type.schema, options.maxLength ?? UNBOUNDED_MAX_LENGTH);
  const bytes = codec.encode(
    values.map((v) => v.toXdrObject()),
    { maxDepth: options.maxDepth }
  );
  return encodeBytes(bytes, format ?? "raw");
}
function decodeArray(type, input, formatOrOptions, maybeOptions) {
  const [format, options] = splitArrayArgs(formatOrOptions, maybeOptions);
  assertXdrType(type, "decodeArray", true);
  const codec = array(type.schema, options.maxLength ?? UNBOUNDED_MAX_LENGTH);
  const wires = codec.decode(
    decodeBytes(input, format),
    { maxDepth: options.maxDepth }
  );
  return wires.map((w) => type.fromXdrObject(w));
}
function describeType(type) {
  if (typeof type === "function") {
    return type.name || "an anonymous function or class";
  }
  if (type === null || type === void 0) return String(type);
  if (typeof type === "object") {
    return `an instance of ${type.constructor?.name || "an anonymous object"}`;
  }
  return typeof type === "string" ? `the string "${type}"` : `the ${typeof type} ${String(type)}`;
}
function assertXdrType(type, fn, needsFromXdrObject = false) {
  if (!type?.schema) {
    throw new TypeError(
      `${fn}: ${describeType(type)} has no static schema, so it is not a usable XDR type. Pass a generated class such as xdr.ScVal, or declare \`static readonly schema\` on a class of your own.`
    );
  }
  if (needsFromXdrObject && typeof type.fromXdrObject !== "function") {
    throw new TypeError(
      `${fn}: ${describeType(type)} has a static schema but no static fromXdrObject, so it can encode but not decode. Declare \`static fromXdrObject(wire)\` on it.`
    );
  }
}
function splitArrayArgs(formatOrOptions, maybeOptions) {
  return typeof formatOrOptions === "string" ? [formatOrOptions, maybeOptions ?? {}] : [void 0, formatOrOptions ?? maybeOptions ?? {}];
}
function encodeBytes(bytes, format) {
  switch (format) {
    case "raw":
      return bytes;
    case "hex":
      return (0,uint8array_extras/* uint8ArrayToHex */.EY)(bytes);
    case "base64":
      return uint8ArrayToBase64(bytes);
    default:
      throw new js_xdr/* XdrError */.zj(`toXdr: unknown format "${String(format)}"`);
  }
}
function decodeBytes(input, format) {
  if (input instanceof Uint8Array) return input;
  if (typeof input !== "string") {
    throw new TypeError(
      `fromXdr: expected a string or Uint8Array, got ${typeof input}`
    );
  }
  if (format === void 0 || format === "raw") {
    throw new js_xdr/* XdrError */.zj(
      "fromXdr: string input requires format ('hex' | 'base64')"
    );
  }
  if (format === "hex" || format === "base64") {
    try {
      return format === "hex" ? (0,uint8array_extras/* hexToUint8Array */.AS)(input) : base64ToUint8Array(input);
    } catch {
      throw new js_xdr/* XdrError */.zj(`invalid ${format} input`);
    }
  }
  throw new js_xdr/* XdrError */.zj(`fromXdr: unknown format "${String(format)}"`);
}


//# sourceMappingURL=xdr-value.js.map


/***/ })

};
