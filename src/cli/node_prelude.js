#!/usr/bin/env node
// The Tickscope command line, compiled to WebAssembly. It needs Node.js 20 or later and nothing else.
