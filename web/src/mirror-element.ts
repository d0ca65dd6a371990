// One element of the accessible mirror. Everything is set as text or as an attribute, never as markup.
import type { MirrorNode } from './protocol.ts';

const tags: Record<string, string> = {
  button: 'button',
  menubutton: 'button',
  disclosure: 'button',
  link: 'a',
  textbox: 'input',
  searchbox: 'input',
  heading: 'h2',
  paragraph: 'p',
  region: 'section',
};
const namedByContent = new Set(['button', 'menubutton', 'disclosure', 'listitem', 'link', 'heading', 'paragraph', 'presentation', 'alert', 'status', 'option', 'tab', 'radio', 'menuitem', 'menuitemradio']);
const focusable = new Set(['link', 'switch', 'slider', 'separator', 'img', 'menuitem', 'menuitemradio']);
const stateAttributes: Record<string, string> = { button: 'aria-pressed', disclosure: 'aria-expanded', option: 'aria-selected', tab: 'aria-selected' };

/** Of a set of these, only the chosen one is a tab stop, and the arrow keys choose another. */
export const oneOfASet = new Set(['radio', 'tab', 'option']);

export function createElement(role: string): HTMLElement {
  const element = document.createElement(tags[role] ?? 'div');
  if (!(role in tags) || role === 'link') element.role = role;
  if (role === 'menubutton') element.ariaHasPopup = 'menu';
  // It repeats for the eye what a neighbour says already.
  if (role === 'presentation') element.ariaHidden = 'true';
  if (focusable.has(role) || oneOfASet.has(role)) element.tabIndex = focusable.has(role) ? 0 : -1;
  // A lesson starts the keyboard at its heading.
  if (role === 'heading') element.tabIndex = -1;
  if (element instanceof HTMLInputElement) {
    element.type = role === 'searchbox' ? 'search' : 'text';
    element.autocomplete = 'off';
    element.spellcheck = false;
  }
  return element;
}

function setAttribute(element: HTMLElement, name: string, value: string | number | boolean | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

export function updateElement(element: HTMLElement, node: MirrorNode, before?: MirrorNode): void {
  const [x, y, width, height] = node.box;
  if (before?.box.join() !== node.box.join()) element.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  if (before?.name !== node.name) {
    if (namedByContent.has(node.role)) element.textContent = node.name;
    else element.ariaLabel = node.name;
  }
  setAttribute(element, stateAttributes[node.role] ?? 'aria-checked', node.on);
  setAttribute(element, 'aria-disabled', node.role === 'progressbar' || node.role === 'listitem' ? undefined : node.disabled);
  setAttribute(element, 'data-detail', node.detail);
  if (node.role === 'option') setAttribute(element, 'aria-description', node.detail);
  ['aria-valuemin', 'aria-valuenow', 'aria-valuemax'].forEach((name, index) => setAttribute(element, name, node.range?.[index]));
  if (node.role === 'slider') setAttribute(element, 'aria-valuetext', node.value);
  if (node.role === 'link') setAttribute(element, 'href', node.value);
  // What is being typed is left alone.
  if (element instanceof HTMLInputElement && element !== document.activeElement) element.value = node.value ?? '';
}
