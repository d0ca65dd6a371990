// Compresses with liblzma, through the Python that Emscripten needs in any case.
import { execFileSync } from 'node:child_process';
import { literalContextBits } from '../src/single-file/lzma.ts';

const program = `import lzma, sys
settings = dict(id=lzma.FILTER_LZMA1, preset=6 | lzma.PRESET_EXTREME, lc=${literalContextBits}, lp=0, pb=0)
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), lzma.FORMAT_RAW, filters=[settings]))`;

export const encodeLzma = (input: Uint8Array): Buffer => execFileSync(process.env.PYTHON ?? 'python3', ['-c', program], { input, maxBuffer: Infinity });
