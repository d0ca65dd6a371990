// In the single file, this takes the place of ../offline.ts.

export function installServiceWorker(): void {
  // It needs no network as it is.
}
