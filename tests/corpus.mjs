// Where the real mods are, for every suite that runs under node.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const folder = resolve(import.meta.dirname, '..', process.env.TICKSCOPE_CORPUS || '../shared/corpus');

export const corpus = (path = '') => join(folder, path);
export const hasCorpus = existsSync(corpus('expected.json'));

/** Test options. Whatever such a test shows must have a test on made-up data too. */
export const needsCorpus = { skip: !hasCorpus && 'the corpus of real mods is absent; TICKSCOPE_CORPUS names its folder' };
