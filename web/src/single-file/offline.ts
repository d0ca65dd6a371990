// In the single file, this takes the place of ../offline.ts.

export function keepOffline(): void {
  // It needs no network as it is.
}
