// Makes a module note which of its functions run: each sets its own byte in a second memory, exported as `called`.
import { preambleBytes, section } from '../../src/core-parts.ts';
import { padded } from './pack.ts';

class Reader {
  private readonly bytes: Buffer;
  at = 0;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
  }

  number(): number {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.bytes.readUInt8(this.at++);
      value |= (byte & 0x7F) << shift;
      if (byte < 0x80) return value;
    }
  }

  take(count = this.bytes.length - this.at): Buffer {
    return this.bytes.subarray(this.at, this.at += count);
  }
}

const joined = (...parts: (Buffer | number[])[]): Buffer => Buffer.concat(parts.map((part) => Buffer.from(part)));
const sized = (bytes: Buffer): Buffer => joined(padded(bytes.length), bytes);

function noting(body: Buffer, index: number): Buffer {
  const reader = new Reader(body);
  for (let fields = 2 * reader.number(); fields > 0; fields--) reader.number();
  const [constant, storeByte, inMemory] = [0x41, 0x3A, 0x40];
  return joined(body.subarray(0, reader.at), [constant, ...padded(index), constant, 1, storeByte, inMemory, 1, 0], reader.take());
}

function instrumentSection(id: number, content: Buffer): Buffer {
  const reader = new Reader(content);
  const count = reader.number();
  const pagesOf64k = 4;
  if (id === section.memory) return joined(padded(count + 1), reader.take(), [0, pagesOf64k]);
  if (id === section.exports) return joined(padded(count + 1), reader.take(), sized(Buffer.from('called')), [2, 1]);
  if (id !== section.code) return content;
  return joined(padded(count), Buffer.concat(Array.from({ length: count }, (_, index) => sized(noting(reader.take(reader.number()), index)))));
}

export function instrument(module: Buffer): Buffer {
  const reader = new Reader(module);
  const parts = [reader.take(preambleBytes)];
  while (reader.at < module.length) {
    const id = reader.number();
    parts.push(joined([id], sized(instrumentSection(id, reader.take(reader.number())))));
  }
  return Buffer.concat(parts);
}
