// Installs service-worker.ts, so that the site works offline after a first visit. Only the full page does this.
import type { Core } from './core.ts';

async function install(): Promise<void> {
  const script = new URL('service-worker.js', document.baseURI);
  // A folder has room for one worker, and a host that put its own there keeps it.
  const present = await navigator.serviceWorker.getRegistration();
  if (present?.scope === new URL('.', script).href && (present.active?.scriptURL ?? script.href) !== script.href) return;

  const registration = await navigator.serviceWorker.register(script, { updateViaCache: 'none' });
  const takeOver = (): void => registration.waiting?.postMessage('take over');
  const watch = (): void => registration.installing?.addEventListener('statechange', takeOver);
  registration.addEventListener('updatefound', watch);
  watch();
  takeOver();
  await registration.update();
}

/** Call it once the core has started. Where there is no network, or a browser refuses, the page works as it is. */
export function installServiceWorker(core: Core): void {
  // In a frame, the page is a guest on someone else's site.
  if (!('serviceWorker' in navigator) || window.top !== window) return;
  // A release that cannot draw must not replace one that can.
  let installing: Promise<void> | undefined;
  core.on('redrawn', () => void (installing ??= install().catch(() => undefined)));
}
