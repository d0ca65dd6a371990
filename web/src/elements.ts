// The fixed elements that index.html and player.html both have.
import { reasonOf } from './core.ts';

export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

export function showNotice(text: string): void {
  Object.assign(element('notice', HTMLElement), { textContent: text, hidden: text === '' });
}

export function showFailure(error: unknown): void {
  showNotice(`Tickscope has stopped: ${reasonOf(error)}. Reload the page to start it again.`);
}
