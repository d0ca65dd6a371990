// Serves a folder on loopback.
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, posix } from 'node:path';

const mediaTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

async function load(folder: string, address: string): Promise<{ type: string; body: Buffer }> {
  const asked = decodeURIComponent(new URL(address, 'http://localhost').pathname).replaceAll('\\', '/');
  // Normalising an absolute path removes every "..", so the result stays inside the folder.
  const path = posix.normalize(asked.endsWith('/') ? `${asked}index.html` : asked);
  return { type: mediaTypes[extname(path)] ?? 'application/octet-stream', body: await readFile(join(folder, path)) };
}

export const siteFiles = (folder: string): RequestListener => (request, response) => {
  load(folder, request.url ?? '/').then(
    ({ type, body }) => response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(body),
    () => response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found'),
  );
};

/** Port 0 takes any free port. */
export function listen(port: number, answer: RequestListener): Promise<{ server: Server; url: string }> {
  const server = createServer(answer);
  return new Promise((resolve, reject) => {
    server.once('error', reject);
    server.listen(port, '127.0.0.1', () => {
      resolve({ server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` });
    });
  });
}

export const serve = (folder: string, port: number): ReturnType<typeof listen> => listen(port, siteFiles(folder));
