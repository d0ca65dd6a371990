// Exporting: downloads, the clipboard and links to other pages.
import { type Bytes, type Core, textOf } from './core.ts';

export function download(name: string, bytes: Bytes): void {
  const url = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

const aboutSharing = 'It holds only the lines that this type needs. Art travels as picture counts, so others see numbered stand-ins until they drop the art in.';

async function copy(core: Core, text: string, what: string, about = aboutSharing): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    core.showMessage(`Copied ${what} of ${text.length} characters. ${about}`);
  } catch {
    prompt(`The browser would not let Tickscope copy ${what}, so copy it from here. ${about}`, text);
  }
}

// Without the query, which may hold the token of `tickscope serve`.
const addressOf = (path: string): string => new URL(path, location.href.replace(/[?#].*/, '')).href;

const escaped = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

// The link inside is what a reader without scripts gets.
async function copyEmbedCode(core: Core, fragment: string, subject: string): Promise<void> {
  if (!location.protocol.startsWith('http')) {
    core.showError('', 'Embed code loads the player from a web server, and this copy of Tickscope was opened from a file. Copy the code from a hosted one.');
    return;
  }
  const address = (path: string): string => escaped(addressOf(path));
  await copy(core, `<script src="${address('embed.js')}" defer></script>\n`
  + `<tick-scope src="${fragment}"><a href="${address(fragment)}">${escaped(subject)} in Tickscope</a></tick-scope>`, 'embed code');
}

export function handleExports(core: Core): void {
  core.on('copy-link', ({ name }) => void copy(core, addressOf(name), 'a link'));
  core.on('copy-lesson-link', ({ name }) => void copy(core, addressOf(name), 'a link', 'It holds the whole lesson.'));
  core.on('copy-lines', ({ name }) => void copy(core, name, 'the lines', 'A line under a header that the file already has goes into that section.'));
  core.on('copy-embed', ({ name }, subject) => void copyEmbedCode(core, name, textOf(subject)));
  core.on('download', ({ name }, bytes) => download(name, bytes));
  core.on('open-link', ({ name }) => open(name, '_blank', 'noopener'));
}
