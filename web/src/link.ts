// The share link in the page's address. The core unpacks it (src/scenario/link.h).
import type { Core } from './core.ts';

export const hasLink = (): boolean => location.hash.startsWith('#s=');
export const openLink = (core: Core, fragment = location.hash): void => core.send({ type: 'scenario', name: 'the link' }, fragment);
