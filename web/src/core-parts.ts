// The form in which the core is downloaded. A part holds some of a WebAssembly module's functions and data, and
// unpacking every part gives the module back, byte for byte. Within a part, each kind of operand has a stream of its
// own, which compresses better than code as it stands. tools/split/ does the packing.

export const stream = { plain: 0, sizes: 1, opcodes: 2, locals: 3, labels: 4, calls: 5, offsets: 6, numbers: 7, wide: 8, holds: 9 } as const;
export const streamCount = Object.keys(stream).length;
export const blockBytes = 256;
export const section = { memory: 5, exports: 7, code: 10, data: 11 } as const;
export const preambleBytes = 8;
const endOpcode = 0x0B;

/** A function's body, or a block of the data section. */
export interface Piece { isCode: boolean; start: number; end: number }

/** Carries a module's bytes, in order, to or from the streams. */
export interface Carrier {
  /** Carries the byte at that place, and gives it. */
  carry(stream: number, at: number): number;
  /** The same for a run of the plain stream. */
  carryPlain(start: number, end: number): void;
  holds(piece: Piece): boolean;
}

// The stream of each opcode's first operand. A load or store has its alignment before that.
const noOperand = stream.plain;
const operandStreams = new Uint8Array(256)
  .fill(stream.opcodes, 0x02, 0x05) // block, loop, if
  .fill(stream.labels, 0x0C, 0x0F) // br, br_if, br_table
  .fill(stream.calls, 0x10, 0x11)
  .fill(stream.opcodes, 0x11, 0x12) // call_indirect
  .fill(stream.locals, 0x20, 0x23)
  .fill(stream.opcodes, 0x23, 0x25) // globals
  .fill(stream.offsets, 0x28, 0x3F) // loads and stores
  .fill(stream.numbers, 0x41, 0x42) // i32.const
  .fill(stream.wide, 0x42, 0x45) // i64.const, f32.const, f64.const
  .fill(stream.opcodes, 0xFC); // prefixes
const [branchTable, floatConstant, doubleConstant] = [0x0E, 0x43, 0x44];

/** An instruction that is unknown here only compresses less well, because both directions misread it alike. */
function walkFunction(carrier: Carrier, start: number, end: number): void {
  // The declarations of its locals pass for instructions.
  for (let at = start; at < end;) {
    const opcode = carrier.carry(stream.opcodes, at++);
    const kind = operandStreams[opcode] ?? noOperand;
    if (kind === noOperand) continue;
    if (opcode === floatConstant || opcode === doubleConstant) {
      for (let left = opcode === floatConstant ? 4 : 8; left > 0 && at < end; left--) carrier.carry(kind, at++);
      continue;
    }
    if (kind === stream.offsets && at < end) carrier.carry(stream.opcodes, at++);
    for (let left = opcode === branchTable && at < end ? carrier.carry(kind, at++) + 1 : 1; left > 0 && at < end;) {
      if (carrier.carry(kind, at++) < 0x80) left--;
    }
  }
}

export function walk(size: number, carrier: Carrier): void {
  let at = 0;
  const plain = (length: number): void => carrier.carryPlain(at, at += length);

  function number(kind: number): number {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = carrier.carry(kind, at++);
      value |= (byte & 0x7F) << shift;
      if (byte < 0x80) return value;
    }
  }

  function piece(isCode: boolean, length: number): void {
    if (!carrier.holds({ isCode, start: at, end: at + length })) at += length;
    else if (isCode) walkFunction(carrier, at, at += length);
    else plain(length);
  }

  plain(preambleBytes);
  while (at < size) {
    const id = number(stream.plain);
    const length = number(stream.plain);
    const stop = at + length;
    if (id === section.code) for (let left = number(stream.sizes); left > 0; left--) piece(true, number(stream.sizes));
    else if (id === section.data) while (at < stop) piece(false, Math.min(blockBytes, stop - at));
    else plain(length);
  }
}

/** A part is itself a module, of one custom section, because hosts compress what is served as WebAssembly. */
export const partLayout = { name: 15, nameBytes: 16, sizes: 31 } as const;

/** The same for all the parts of one core. */
export const nameOfPart = (part: Uint8Array): string => String.fromCharCode(...part.subarray(partLayout.name, partLayout.name + partLayout.nameBytes));

/** The module's size, then where each stream starts. */
const sizesIn = (part: Uint8Array): Int32Array => new Int32Array(new Uint8Array(part.subarray(partLayout.sizes, partLayout.sizes + 4 * (1 + streamCount))).buffer);

class Unpacker implements Carrier {
  private readonly part: Uint8Array;
  private readonly module: Uint8Array;
  /** Where in the part each stream has got to. */
  private readonly places: Int32Array;

  constructor(part: Uint8Array, module: Uint8Array) {
    this.part = part;
    this.module = module;
    this.places = sizesIn(part).subarray(1);
  }

  private advance(kind: number, count: number): number {
    const place = this.places[kind] ?? 0;
    this.places[kind] = place + count;
    return place;
  }

  carry(kind: number, at: number): number {
    return this.module[at] = this.part[this.advance(kind, 1)] ?? 0;
  }

  carryPlain(start: number, end: number): void {
    const place = this.advance(stream.plain, end - start);
    this.module.set(this.part.subarray(place, place + end - start), start);
  }

  holds({ isCode, end }: Piece): boolean {
    // Zeros read as no locals, and then `unreachable`.
    if (isCode) this.module[end - 1] = endOpcode;
    return this.part[this.advance(stream.holds, 1)] === 1;
  }
}

/** Where the parts lack a function, the module has one that traps, and where they lack data, zeros. */
export function unpackParts(first: Uint8Array, ...others: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const module = new Uint8Array(sizesIn(first)[0] ?? 0);
  for (const part of [first, ...others]) walk(module.length, new Unpacker(part, module));
  return module;
}
