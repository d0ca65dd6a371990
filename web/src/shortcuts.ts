// Hands keys that no control took to the core. The help sheet lists what they do.
import type { Core } from './core.ts';

const plainKeys = new Set([' ', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'PageUp', 'PageDown', 'Home', 'Escape', 'Delete', '[', ']', '+', '-', '?', 'f', 'o', 'p', 's', '0', '1', '2', '3', '4', '5', '6']);

export function isTextEntry(target: EventTarget | null): boolean {
  return target instanceof HTMLElement && (target.isContentEditable || target.matches('input:not([type=file]), select, textarea'));
}

function shortcutFor(event: KeyboardEvent): string | undefined {
  const key = event.key.length === 1 ? event.key.toLowerCase().replace('=', '+') : event.key;
  if (event.ctrlKey || event.metaKey) {
    if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
    return key === 'y' ? 'redo' : undefined;
  }
  const pressesButton = key === ' ' && event.target instanceof HTMLButtonElement;
  return plainKeys.has(key) && !event.altKey && !pressesButton ? key : undefined;
}

export function handleShortcuts(core: Core): void {
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || isTextEntry(event.target) || document.querySelector('dialog[open]')) return;
    const key = shortcutFor(event);
    if (key !== undefined) core.send({ type: 'shortcut', key });
    else if (event.key === '/') document.querySelector<HTMLElement>('#mirror [type=search]')?.focus();
    else return;
    event.preventDefault();
  });
}
