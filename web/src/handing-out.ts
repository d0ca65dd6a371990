// The ways out: downloads, the clipboard and links to other pages.
import type { Bytes, Core } from './core.ts';

function download(name: string, bytes: Bytes): void {
  const url = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

async function copyLink(core: Core, fragment: string): Promise<void> {
  const link = new URL(fragment, location.href).href;
  const about = 'It holds only the lines that this type needs. Art travels as frame counts, so others see numbered stand-ins until they drop the art in.';
  try {
    await navigator.clipboard.writeText(link);
    core.inform(`Copied a link of ${link.length} characters. ${about}`);
  } catch {
    prompt(`The browser would not let Tickscope copy the link, so copy it from here. ${about}`, link);
  }
}

export function handleHandingOut(core: Core): void {
  core.on('copy-link', ({ name }) => void copyLink(core, name));
  core.on('download', ({ name }, bytes) => download(name, bytes));
  core.on('open-link', ({ name }) => open(name, '_blank', 'noopener'));
}
