// Which of a folder's files could be part of a mod. The page and `tickscope serve` share this.

/** Spares the core the thousands of other files in a game's folder. It has the last word (src/project/intake.cpp). */
export const mayBelongToMod = (path: string): boolean => /\.(ini|txt|mix|shp|pal|tem|sno)$|(^|[/\\])(vinifera\.dll|launchvinifera\.[^/\\]*)$/i.test(path);
