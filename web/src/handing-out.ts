// The ways out: downloads and links to other pages.
import type { Bytes, Core } from './core.ts';

function download(name: string, bytes: Bytes): void {
  const url = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function handleHandingOut(core: Core): void {
  core.on('download', ({ name }, bytes) => download(name, bytes));
  core.on('open-link', ({ name }) => open(name, '_blank', 'noopener'));
}
