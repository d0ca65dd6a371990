// Keeps a transparent element for each control that the canvas draws, and hands on what the keyboard or a screen
// reader does to it.
import { type Core, textOf } from './core.ts';
import { createElement, oneOfASet, updateElement } from './mirror-element.ts';
import type { MirrorNode } from './protocol.ts';

interface Mirrored { element: HTMLElement; node: MirrorNode }

const arrows = new Set(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']);
const movedByArrows = new Set([...oneOfASet, 'slider', 'separator', 'img']);
const pressedByKeys = new Set([...oneOfASet, 'link', 'switch', 'menuitem', 'menuitemradio']);

export class Mirror {
  private readonly mirrored = new Map<number, Mirrored>();
  private readonly ids = new WeakMap<EventTarget, number>();
  private readonly core: Core;
  private readonly root: HTMLElement;
  private readonly focusRequests: { name: string; number: number }[] = [];
  private menuOpener?: HTMLElement;
  private byPointer = false;

  constructor(core: Core, root: HTMLElement) {
    this.core = core;
    this.root = root;
    core.on('focus', (request) => this.focusRequests.push(request));
    core.on('redrawn', (_message, nodes) => {
      if (nodes.length > 0) this.update(JSON.parse(textOf(nodes)) as MirrorNode[]);
      this.moveFocus();
    });
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (this.byPointer = type === 'pointerdown'), true);
    this.listen('click', (event, { element, node }) => {
      event.preventDefault();
      if (!(element instanceof HTMLInputElement)) this.act(node, 'activate');
    });
    this.listen('focusin', (_event, { element, node }) => {
      if (element instanceof HTMLInputElement) element.select();
      this.act(node, 'focus');
    });
    this.listen('input', (_event, { element, node }) => {
      if (node.role === 'searchbox') this.act(node, 'text', (element as HTMLInputElement).value);
    });
    this.listen('change', (_event, { element, node }) => this.act(node, 'text', (element as HTMLInputElement).value));
    this.listen('focusout', (_event, { element, node }) => {
      if (node.role === 'textbox') (element as HTMLInputElement).value = node.value ?? '';
    });
    this.listen('keydown', (event, target) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.takeKey(event.key, target)) event.preventDefault();
    });
  }

  private listen<Type extends keyof HTMLElementEventMap>(type: Type, handle: (event: HTMLElementEventMap[Type], target: Mirrored) => void): void {
    this.root.addEventListener(type, (event) => {
      const target = event.target && this.mirrored.get(this.ids.get(event.target) ?? 0);
      if (target) handle(event, target);
    });
  }

  private act(node: MirrorNode, kind: 'activate' | 'focus' | 'key' | 'text', text = ''): void {
    this.core.send({ type: 'action', id: node.id, kind }, text);
  }

  /** False if the key means nothing here. */
  private takeKey(key: string, { element, node }: Mirrored): boolean {
    if (element instanceof HTMLInputElement) return this.takeKeyInText(key, element, node);
    const menu = this.mirrored.get(node.parent);
    if (menu?.node.role === 'menu' && (key === 'Escape' || key === 'Tab')) {
      this.act(menu.node, 'key', key);
    } else if (menu?.node.role === 'menu' && arrows.has(key)) {
      const items = [...menu.element.querySelectorAll<HTMLElement>('[role^=menuitem]')];
      if (menu.element.previousElementSibling instanceof HTMLInputElement) items.unshift(menu.element.previousElementSibling);
      items.at((items.indexOf(element) + (key === 'ArrowUp' || key === 'ArrowLeft' ? -1 : 1)) % items.length)?.focus();
    } else if (movedByArrows.has(node.role) && (arrows.has(key) || key === 'Delete')) {
      this.act(node, 'key', key);
    } else if (pressedByKeys.has(node.role) && (key === 'Enter' || key === ' ')) {
      this.act(node, 'activate');
    } else {
      return false;
    }
    return true;
  }

  private takeKeyInText(key: string, input: HTMLInputElement, node: MirrorNode): boolean {
    // A text box that heads a menu hands the keyboard on to the menu's items.
    const firstItem = input.nextElementSibling?.role === 'menu' ? input.nextElementSibling.querySelector<HTMLElement>('[role^=menuitem]') : null;
    if (key !== 'Enter' && key !== 'Escape' && !(firstItem && key === 'ArrowDown')) return false;
    if (key === 'Escape') input.value = node.role === 'textbox' ? node.value ?? '' : input.value;
    if (key === 'Enter' && node.role === 'textbox') this.act(node, 'text', input.value);
    if (key === 'Enter') this.act(node, 'key', key);
    // Leaving the box gives the keyboard back to the shortcuts.
    input.blur();
    firstItem?.focus();
    return true;
  }

  private update(nodes: MirrorNode[]): void {
    const focused = this.mirrored.get(this.ids.get(document.activeElement ?? document) ?? 0);
    const hadMenu = this.root.querySelector('[role=menu]') !== null;
    const roles = new Map(nodes.map((node) => [node.id, node.role]));
    for (const [id, { element, node }] of this.mirrored) {
      if (roles.get(id) === node.role) continue;
      this.mirrored.delete(id);
      element.remove();
    }

    const lastChildren = new Map<HTMLElement, HTMLElement>();
    const placed = new Set<number>();
    for (const node of nodes) {
      if (placed.has(node.id)) continue;
      placed.add(node.id);
      const known = this.mirrored.get(node.id);
      const element = known?.element ?? createElement(node.role);
      updateElement(element, node, known?.node);
      this.mirrored.set(node.id, { element, node });
      this.ids.set(element, node.id);
      // Moving an element would take the focus from it, so one that is in order stays put.
      const parent = this.mirrored.get(node.parent)?.element ?? this.root;
      const expected = lastChildren.has(parent) ? lastChildren.get(parent)?.nextElementSibling : parent.firstElementChild;
      if (expected !== element) parent.insertBefore(element, expected ?? null);
      lastChildren.set(parent, element);
      if (node.focus && !known) element.focus();
    }
    this.keepFocusInSets(focused);
    this.keepFocusInMenus(hadMenu);
  }

  private moveFocus(): void {
    for (const { name, number } of this.focusRequests.splice(0)) {
      const element = this.mirrored.get(number >>> 0)?.element;
      // A button would take Space from someone who did not know that it had the keyboard.
      if (this.byPointer && element instanceof HTMLButtonElement) continue;
      if (name !== 'if-lost' || document.activeElement === document.body) element?.focus();
    }
  }

  private keepFocusInSets(focused?: Mirrored): void {
    for (const set of this.root.querySelectorAll('[role=radiogroup], [role=tablist], [role=listbox]')) {
      const options = [...set.querySelectorAll<HTMLElement>('[role=radio], [role=tab], [role=option]')];
      const stop = options.find((option) => option.ariaChecked === 'true' || option.ariaSelected === 'true') ?? options[0];
      for (const option of options) {
        if ((option.tabIndex === 0) !== (option === stop)) option.tabIndex = option === stop ? 0 : -1;
      }
      const wasInside = focused && this.mirrored.get(focused.node.parent)?.element === set;
      if (wasInside && document.hasFocus() && stop !== document.activeElement) stop?.focus();
    }
  }

  private keepFocusInMenus(hadMenu: boolean): void {
    const menu = this.root.querySelector('[role=menu]');
    if (menu && !hadMenu) {
      this.menuOpener = this.root.querySelector<HTMLElement>('[aria-haspopup]:focus') ?? undefined;
      const item = menu.querySelector<HTMLElement>('[aria-checked=true]') ?? menu.querySelector<HTMLElement>('[role^=menuitem]');
      // The ring is for those who opened the menu with the keyboard.
      item?.focus({ focusVisible: this.menuOpener !== undefined });
    } else if (!menu && hadMenu) {
      this.menuOpener?.focus();
    }
  }
}
