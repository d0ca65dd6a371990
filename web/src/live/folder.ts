// A folder that can be looked at again and perhaps written to: one that was dropped, or one that is served.
import type { Bytes } from '../core.ts';
import type { Sliceable, UserFile } from '../user-files.ts';

/** The stamp differs whenever the file does. */
export type Listing = Map<string, UserFile<Sliceable> & { stamp: string }>;

export interface Folder {
  /** Saved work remembers its folders by this. A dropped folder's is its name, a slash, and a number for the drop. */
  key: string;
  readonly name: string;
  /** The first call answers at once. Later ones take a moment, or until something has changed. A failure says why. */
  look(): Promise<Listing>;
  /**
   * False, with nothing written, if the file no longer holds `expected`. A failure says why.
   * The browser's question for leave to write blocks the page, so a button that also serves to download does not raise it.
   */
  write(path: string, expected: Bytes, bytes: Bytes, mayAsk: boolean): Promise<boolean>;
}

export const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));
