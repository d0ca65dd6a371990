// Keeps the player from taking the scrolling, the keyboard or the processor time of the page that embeds it.
import type { Core } from '../../core.ts';

export function leaveScrollAndFocusToHost(core: Core): void {
  // GLFW would cancel these. Kept from it, they scroll the host, and a tap still arrives as a click of the mouse.
  for (const type of ['wheel', 'mousewheel', 'touchstart', 'touchmove', 'touchend', 'touchcancel']) {
    addEventListener(type, (event) => event.stopPropagation(), { capture: true, passive: true });
  }

  // A click would otherwise move the focus into this frame.
  addEventListener('mousedown', (event) => {
    if (event.target instanceof HTMLCanvasElement) event.preventDefault();
  }, true);

  // A menu or a text box borrows the keyboard. Someone who came by pointer gets it back in the host afterwards;
  // someone who came by Tab must keep their place.
  let cameByPointer = false;
  addEventListener('pointerdown', () => cameByPointer = true, true);
  addEventListener('keyup', (event) => cameByPointer &&= event.key !== 'Tab', true);
  core.on('redrawn', () => {
    // The mirror moves the focus in its own listener.
    queueMicrotask(() => {
      if (cameByPointer && document.hasFocus() && document.activeElement === document.body) parent.focus();
    });
  });
}

/** Within a frame, the observer's root is the top page's viewport, whatever its origin. */
export function suspendWhenHidden(core: Core): void {
  new IntersectionObserver((entries) => {
    core.send({ type: 'suspend', suspended: entries.at(-1)?.isIntersecting === false });
  }).observe(document.documentElement);
}
