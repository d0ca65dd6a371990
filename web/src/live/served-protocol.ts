// What the page and `tickscope serve PATH` say to each other. Every request has the token in its query.
//
//   GET  mod/files?seen=REVISION   a ServedListing, once its revision is another, or after a few seconds
//   POST mod/slices                takes ServedSlice[]; gives for each a byte 1 and its bytes, or a byte 0
//   PUT  mod/file?path=PATH        with If-Match, the SHA-256 of what the file must still hold; 412 if it does not

export interface ServedFile { path: string; size: number; stamp: string }
export interface ServedListing { key: string; name: string; revision: string; files: ServedFile[] }
export interface ServedSlice { path: string; stamp: string; offset: number; size: number }
