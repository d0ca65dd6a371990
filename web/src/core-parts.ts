// The form in which the core is downloaded. A part holds some of a WebAssembly module's functions and data, and
// unpacking every part gives the module back, byte for byte. Within a part, each kind of operand has a stream of its
// own, which compresses an eighth better than code as it stands. tools/split/ does the packing.

export const stream = { plain: 0, sizes: 1, opcodes: 2, locals: 3, labels: 4, calls: 5, offsets: 6, numbers: 7, addresses: 8, wide: 9, holds: 10 } as const;
export const streamCount = Object.keys(stream).length;
export const blockBytes = 256;
export const section = { memory: 5, exports: 7, code: 10, data: 11 } as const;
export const preambleBytes = 8;
export const endOpcode = 0x0B;

/** A function's body, or a block of the data section. */
export interface Piece { isCode: boolean; start: number; end: number }

/** Carries a module's bytes, in order, to or from the streams. */
export interface Carrier {
  /** Carries the byte at that place, and gives it. */
  carry(stream: number, at: number): number;
  holds(piece: Piece): boolean;
}

/** An instruction that is unknown here only compresses less well, because both directions misread it alike. */
export function walk(size: number, carrier: Carrier): void {
  let [at, end] = [0, size];
  const byte = (kind: number): number => at < end ? carrier.carry(kind, at++) : 0;
  const bytes = (kind: number, count: number): void => {
    for (let left = count; left > 0; left--) byte(kind);
  };
  const number = (kind: number, kindFromThirdByte = kind): number => {
    for (let value = 0, place = 0; ; place++) {
      const next = byte(place < 2 ? kind : kindFromThirdByte);
      value |= (next & 0x7F) << 7 * place;
      if (next < 0x80) return value;
    }
  };

  function instruction(): void {
    const opcode = byte(stream.opcodes);
    if (opcode >= 0x20 && opcode <= 0x22) { // local.get, set, tee
      number(stream.locals);
    } else if (opcode === 0x41) { // i32.const
      number(stream.numbers, stream.addresses);
    } else if (opcode >= 0x28 && opcode <= 0x3E) { // loads and stores
      byte(stream.opcodes);
      number(stream.offsets);
    } else if (opcode === 0x10) { // call
      number(stream.calls);
    } else if (opcode === 0x0C || opcode === 0x0D) { // br, br_if
      number(stream.labels);
    } else if (opcode === 0x0E) { // br_table
      for (let left = number(stream.labels); left >= 0 && at < end; left--) number(stream.labels);
    } else if (opcode === 0x42) { // i64.const
      number(stream.wide);
    } else if (opcode === 0x43 || opcode === 0x44) { // f32.const, f64.const
      bytes(stream.wide, opcode === 0x43 ? 4 : 8);
    } else if (opcode <= 0x04 ? opcode >= 0x02 : opcode === 0x11 || opcode === 0x23 || opcode === 0x24 || opcode >= 0xFC) { // blocks, call_indirect, globals, prefixes
      number(stream.opcodes);
    }
  }

  function piece(isCode: boolean, length: number): void {
    end = at + length;
    if (carrier.holds({ isCode, start: at, end })) {
      if (!isCode) bytes(stream.plain, length);
      else for (let groups = number(stream.opcodes); groups > 0; groups--) bytes(stream.opcodes, 2);
      while (at < end) instruction();
    }
    [at, end] = [end, size];
  }

  bytes(stream.plain, preambleBytes);
  while (at < size) {
    const id = byte(stream.plain);
    const length = number(stream.plain);
    const stop = at + length;
    if (id === section.code) for (let left = number(stream.sizes); left > 0; left--) piece(true, number(stream.sizes));
    else if (id === section.data) while (at < stop) piece(false, Math.min(blockBytes, stop - at));
    else bytes(stream.plain, length);
  }
}

/** A part is itself a module, of one custom section, because hosts compress what is served as WebAssembly. */
export const partLayout = { name: 15, nameBytes: 16, sizes: 31 } as const;

/** The same for all the parts of one core. */
export const nameOfPart = (part: Uint8Array): string => String.fromCharCode(...part.subarray(partLayout.name, partLayout.name + partLayout.nameBytes));

/** Where the parts lack a function, the module has one that traps, and where they lack data, zeros. */
export function unpackParts(...parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  let module = new Uint8Array();
  for (const part of parts) {
    // The module's size, then where each stream starts.
    const [size = 0, ...starts] = new Uint32Array(new Uint8Array(part.subarray(partLayout.sizes, partLayout.sizes + 4 * (1 + streamCount))).buffer);
    const next = Int32Array.from(starts);
    const take = (kind: number): number => {
      const from = next[kind] ?? 0;
      next[kind] = from + 1;
      return part[from] ?? 0;
    };
    const target = module = module.length > 0 ? module : new Uint8Array(size);
    walk(size, {
      carry: (kind, at) => target[at] = take(kind),
      holds({ isCode, end }) {
        // Zeros read as no locals, and then `unreachable`.
        if (isCode) target[end - 1] = endOpcode;
        return take(stream.holds) === 1;
      },
    });
  }
  return module;
}
