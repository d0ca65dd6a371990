// An address with a token is that of `tickscope serve PATH`.
import { whileBusy } from '../busy.ts';
import { type Core, reasonOf } from '../core.ts';
import type { UserFiles } from '../user-files.ts';
import type { Following } from './following.ts';

export interface ServedMod {
  key?: string;
  /** Afresh, or else it says why not. */
  open(): void;
}

export async function servedMod(core: Core, userFiles: UserFiles, following: Following): Promise<ServedMod | undefined> {
  const token = new URLSearchParams(location.search).get('token');
  if (token === null || !['127.0.0.1', 'localhost'].includes(location.hostname)) return undefined;
  try {
    const folder = new (await whileBusy(import('./served-folder.ts'))).ServedFolder(token);
    const files = await whileBusy(following.add(folder));
    const { key, name } = folder;
    return { key, open: () => core.send({ type: 'files', files: userFiles.register(files), folder: { key, name } }) };
  } catch (error) {
    return { open: () => core.showError('', `The mod's folder is not followed: ${reasonOf(error)}.`) };
  }
}
