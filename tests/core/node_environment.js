// Under node, getenv sees only what is put here.
/* global Module, ENV */
Module.preRun = [() => {
  ENV.TICKSCOPE_CORPUS = process.env.TICKSCOPE_CORPUS ?? '';
}];
