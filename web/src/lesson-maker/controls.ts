// The lesson maker's elements. A teacher's words are set as text, never as markup.

export function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]> = {}, ...children: (Node | string)[]): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(label: string, onclick: () => void, properties: Partial<HTMLButtonElement> = {}): HTMLButtonElement {
  return make('button', { type: 'button', name: label, onclick, ...properties }, label);
}

export const row = (...children: (Node | string)[]): HTMLElement => make('div', { className: 'row' }, ...children);

/** It reports each keystroke. With `rows`, it holds several lines. */
export function textBox(label: string, value: string, change: (text: string) => void, { rows = 0, placeholder = '' } = {}): HTMLElement {
  const box = rows > 0 ? make('textarea', { rows }) : make('input');
  Object.assign(box, { name: label, value, placeholder, oninput: () => change(box.value) });
  return make('label', {}, label, box);
}

export const style = `
#maker { display: flex; flex-direction: column; gap: 8px; flex: none; width: 400px; margin: 6px 6px 6px 0; padding: 10px 12px; border-radius: 8px; background: var(--panel); overflow-wrap: anywhere; }
.in-lesson #maker { display: none; }
#maker h2 { flex: 1; margin: 0; font-size: 15px; }
#maker p { margin: 0; color: var(--dim); line-height: 1.4; white-space: pre-line; }
#maker [role=alert], #maker .fault { color: var(--warning); }
#maker [role=alert]:empty { margin-top: -8px; }
#maker .draft { flex: 1; min-height: 0; margin: 0 -4px; padding: 4px; overflow-y: auto; }
#maker :is(.draft, .step, .question) { display: flex; flex-direction: column; gap: 8px; }
#maker .row { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
#maker label { display: grid; gap: 3px; color: var(--dim); }
#maker :is(button, input, textarea, select) { min-width: 0; min-height: 28px; padding: 4px 10px; border: 0; border-radius: 6px; background: var(--raised); color: var(--text); font: inherit; }
#maker :is(input, textarea) { width: 100%; border: 1px solid var(--faint); resize: vertical; }
#maker ::placeholder { color: var(--faint); }
#maker select { flex: 1; width: 0; }
#maker button:enabled:hover { background: var(--hovered); }
#maker button:disabled { color: var(--faint); }
#maker :is(button.main, button[aria-pressed=true]):enabled { background: var(--accent); color: var(--panel); }
#maker :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
#maker .step { padding: 8px; border: 1px solid var(--hovered); border-radius: 8px; }
#maker .step > .row > [aria-expanded] { flex: 1; background: none; font-weight: 600; text-align: left; }
#maker .results { display: grid; grid-auto-rows: min-content; gap: 3px; max-height: 230px; margin: 1px -3px 0; padding: 3px; overflow-y: auto; }
#maker .results button { display: flex; justify-content: space-between; gap: 10px; text-align: left; }
#maker .results b { flex: none; max-width: 50%; }
@media (max-width: 900px) {
  #maker { width: auto; height: 45%; margin-left: 6px; overflow-y: auto; }
  #maker .draft { flex: none; }
  /* A phone zooms in on a text box with letters under 16px. */
  #maker :is(input, textarea) { font-size: 16px; }
}`;
