// Decodes a raw LZMA stream as tools/lzma.ts writes it, with no bits of position in its contexts.
// Browsers offer only deflate, and the libraries are ten times this size, which would undo half of the gain.

export const literalContextBits = 2;

const probabilities = (count: number): Uint16Array => new Uint16Array(count).fill(1024);

class RangeDecoder {
  private readonly bytes: Uint8Array;
  private at = 5;
  // Both are unsigned, and are held as signed so that they stay machine integers.
  private range = -1;
  private code: number;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.code = new DataView(bytes.buffer, bytes.byteOffset).getInt32(1);
  }

  private refill(): void {
    if (this.range >>> 24 !== 0) return;
    if (this.at >= this.bytes.length) throw new Error('this file is damaged or cut short');
    this.range <<= 8;
    this.code = this.code << 8 | (this.bytes[this.at++] ?? 0);
  }

  bit(model: Uint16Array, index: number): number {
    const chance = model[index] ?? 0;
    const bound = Math.imul(this.range >>> 11, chance);
    const isZero = this.code >>> 0 < bound >>> 0;
    model[index] = isZero ? chance + (2048 - chance >> 5) : chance - (chance >> 5);
    this.range = isZero ? bound : this.range - bound | 0;
    if (!isZero) this.code = this.code - bound | 0;
    this.refill();
    return isZero ? 0 : 1;
  }

  evenBits(count: number): number {
    let value = 0;
    for (let left = count; left > 0; left--) {
      this.range >>>= 1;
      const isOne = this.code >>> 0 >= this.range;
      if (isOne) this.code = this.code - this.range | 0;
      value = value << 1 | Number(isOne);
      this.refill();
    }
    return value;
  }

  highBitFirst(model: Uint16Array, root: number, count: number): number {
    let node = 1;
    while (node < 1 << count) node = node << 1 | this.bit(model, root + node);
    return node - (1 << count);
  }

  lowBitFirst(model: Uint16Array, root: number, count: number): number {
    const reversed = this.highBitFirst(model, root, count);
    let value = 0;
    for (let place = 0; place < count; place++) value = value << 1 | reversed >> place & 1;
    return value;
  }
}

export function decodeLzma(packed: Uint8Array, size: number): Uint8Array {
  const input = new RangeDecoder(packed);
  const output = new Uint8Array(size);
  const [states, firstStateAfterMatch] = [12, 7];
  const [isMatch, isRepeat, isOlder, isOlderThanSecond, isOldest, isLong] = [0, 1, 2, 3, 4, 5];
  const choices = probabilities(6 * states);
  const literals = probabilities(0x300 << literalContextBits);
  const [matchLengths, repeatLengths] = [probabilities(274), probabilities(274)];
  const [slots, nearDistances, lowestBits] = [probabilities(4 << 6), probabilities(115), probabilities(16)];
  // The last four, latest first. Each is one less than how far back it reaches.
  const distances = [0, 0, 0, 0];
  let [at, state] = [0, 0];
  const chooses = (choice: number): boolean => input.bit(choices, choice * states + state) === 1;
  const repeated = (): number => output[at - (distances[0] ?? 0) - 1] ?? 0;

  function literal(): number {
    const root = 0x300 * ((output[at - 1] ?? 0) >> 8 - literalContextBits);
    // After a match, the byte that would have come next is the context, for as long as this one agrees with it.
    let [node, expected, agrees] = [1, repeated(), state >= firstStateAfterMatch];
    while (node < 0x100) {
      const expectedBit = (expected <<= 1) >> 8 & 1;
      const bit = input.bit(literals, root + node + (agrees ? 1 + expectedBit << 8 : 0));
      agrees &&= bit === expectedBit;
      node = node << 1 | bit;
    }
    return node;
  }

  function length(model: Uint16Array): number {
    if (input.bit(model, 0) === 0) return 2 + input.highBitFirst(model, 2, 3);
    return input.bit(model, 1) === 0 ? 10 + input.highBitFirst(model, 10, 3) : 18 + input.highBitFirst(model, 18, 8);
  }

  function distance(count: number): number {
    const slot = input.highBitFirst(slots, Math.min(count - 2, 3) << 6, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const least = (2 | slot & 1) << bits;
    return least + (slot < 14 ? input.lowBitFirst(nearDistances, least - slot, bits) : (input.evenBits(bits - 4) << 4) + input.lowBitFirst(lowestBits, 0, 4));
  }

  while (at < size) {
    if (!chooses(isMatch)) {
      output[at] = literal();
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    const followsLiteral = state < firstStateAfterMatch;
    let count = 1;
    if (chooses(isRepeat)) {
      const age = chooses(isOlder) ? (chooses(isOlderThanSecond) ? 2 + Number(chooses(isOldest)) : 1) : 0;
      if (age > 0) distances.unshift(...distances.splice(age, 1));
      if (age > 0 || chooses(isLong)) count = length(repeatLengths);
      state = followsLiteral ? (count > 1 ? 8 : 9) : 11;
    } else {
      count = length(matchLengths);
      distances.pop();
      distances.unshift(distance(count));
      state = followsLiteral ? 7 : 10;
    }
    for (; count > 0; count--, at++) output[at] = repeated();
  }
  return output;
}
