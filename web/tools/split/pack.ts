// The inverse of unpackParts.
import { createHash } from 'node:crypto';
import { partLayout, type Piece, preambleBytes, stream, streamCount, walk } from '../../src/core-parts.ts';

/** As LEB128, padded to five bytes so that a place can be reserved for it. */
export const padded = (value: number): number[] => [0, 1, 2, 3, 4].map((place) => (value >>> 7 * place & 0x7F) | (place < 4 ? 0x80 : 0));

export function packPart(module: Uint8Array, holds: (piece: Piece) => boolean): Buffer {
  const streams = Array.from({ length: streamCount }, (): number[] => []);
  walk(module.length, {
    carry(kind, at) {
      streams[kind]?.push(module[at] ?? 0);
      return module[at] ?? 0;
    },
    carryPlain: (start, end) => module.subarray(start, end).forEach((byte) => streams[stream.plain]?.push(byte)),
    holds(piece) {
      const isHeld = holds(piece);
      streams[stream.holds]?.push(Number(isHeld));
      return isHeld;
    },
  });
  const sizes = new Uint32Array(1 + streamCount).fill(module.length);
  let start = partLayout.sizes + sizes.byteLength;
  for (const [kind, bytes] of streams.entries()) {
    sizes[1 + kind] = start;
    start += bytes.length;
  }
  const name = createHash('sha256').update(module).digest('hex').slice(0, partLayout.nameBytes);
  const customSection = [0, ...padded(start - partLayout.name + 1), name.length];
  return Buffer.concat([module.subarray(0, preambleBytes), Buffer.from(customSection), Buffer.from(name), Buffer.from(sizes.buffer), ...streams.map((bytes) => Buffer.from(bytes))]);
}

export function piecesOf(module: Uint8Array): Piece[] {
  const pieces: Piece[] = [];
  walk(module.length, {
    carry: (_kind, at) => module[at] ?? 0,
    carryPlain: () => undefined,
    holds(piece) {
      pieces.push(piece);
      return false;
    },
  });
  return pieces;
}
