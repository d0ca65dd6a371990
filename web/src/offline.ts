import type { Core } from './core.ts';
export function keepOffline(_core: Core): void {}
