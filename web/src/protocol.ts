// The messages between this code and the C++ core (src/platform). Each may carry bytes as well.

export interface Slice { id: number; offset: number; size: number }
export interface FileInfo { id: number; path: string; size: number; inFolder: boolean }

export interface FolderInfo { key: string; name: string }
/** The keys of the folders that work follows, and its INI files as the page and the disk last agreed on them. */
export interface DiskOutline { folders?: string[]; agreed?: { path: string; fingerprint: string }[] }

export interface WorkOutline extends DiskOutline {
  scenario: string;
  inis: { name: string; size: number }[];
  art: { path: string; on: boolean }[];
  sampleArt: boolean;
}
export interface SourceMark { line: number; column: number; endColumn: number; severity: 'error' | 'warning'; message: string; rule: string }
export interface KeyHelp { name: string; kinds: string[]; file: string; section: string; default: string; help: string; manual: string }

export type ToCore =
  | { type: 'action'; id: number; kind: 'activate' | 'focus' | 'key' | 'text' } // bytes: the key or the text
  | { type: 'shortcut'; key: string }
  | { type: 'press'; x: number; y: number; touch: boolean; shift: boolean }
  | { type: 'wheel'; x: number; y: number }
  | { type: 'files'; files: FileInfo[]; folder: FolderInfo | null }
  | { type: 'files-changed'; files: FileInfo[]; gone: string[] }
  | { type: 'resume-following'; folders: FolderInfo[]; agreed: Required<DiskOutline>['agreed']; files: FileInfo[] }
  | { type: 'folder-trouble'; key: string; trouble: string }
  | { type: 'written'; path: string; written: boolean }
  | { type: 'slice' } & Slice // bytes: the slice, or none if it could not be read
  | { type: 'paste' } // bytes: the text
  | { type: 'scenario'; name: string } // bytes: a scenario or a lesson, as JSON or as a link
  | { type: 'show-message'; error: boolean; file: string; message: string }
  | { type: 'theme'; dark: boolean }
  | { type: 'context-restored' }
  | { type: 'edit'; name: string; burst: number; firstLine: number; lastLine: number } // bytes: what replaces those lines
  | { type: 'want-source'; name: string }
  | { type: 'save'; name: string; allEdited: boolean } // With no name, or `allEdited`, every edited file that is followed.
  | { type: 'restore'; files: FileInfo[] } & WorkOutline // bytes: the INI files, one after another
  | { type: 'recent-work'; list: { title: string; when: string }[] }
  | { type: 'save-status'; status: 'saved' | 'saving' | 'not-saved' }
  | { type: 'dismiss-messages' }
  | { type: 'page-closing' }
  | { type: 'reduced-motion'; on: boolean }
  | { type: 'lessons'; list: { title: string; about: string }[] }
  | { type: 'want-worksheet' }
  | { type: 'resume-lesson'; exploring: boolean } // bytes: those of a 'lesson-progress'
  | { type: 'maker'; want: 'stage' | 'questions' | 'preview' | 'link' | 'file' | 'worksheet'; number: number } // bytes: a step's scenario, or the lesson
  | { type: 'start-as-player' }
  | { type: 'suspend'; suspended: boolean }
  | { type: 'player-command' }; // bytes: a command of embed/messages.ts. 'open' waits for the next 'scenario'.

export type FromCore =
  | { type: 'redrawn'; cursor: number; dark: boolean; scale: number; busy: boolean } // bytes: the mirror's nodes, if they changed
  | { type: 'no-webgl' }
  | { type: 'font'; name: string } // bytes: the font
  | { type: 'read' } & Slice
  | { type: 'release'; id: number }
  | { type: 'following'; keys: string[] }
  | { type: 'ask-to-save'; name: string }
  | { type: 'write'; path: string; expectedSize: number; mayAsk: boolean } // bytes: what the file should hold now, then what it is to hold
  | { type: 'pick-files' }
  | { type: 'pick-folder' }
  | { type: 'open-link'; name: string }
  | { type: 'copy-link'; name: string }
  | { type: 'copy-lines'; name: string }
  | { type: 'copy-embed'; name: string } // bytes: the subject's ID
  | { type: 'player-report' } // bytes: a report of embed/messages.ts
  | { type: 'reset-player' }
  | { type: 'source-open'; open: boolean } // bytes: KeyHelp[]
  | { type: 'source'; name: string; names: string[]; line: number } // bytes: the text
  | { type: 'source-marks'; marks: SourceMark[] }
  | { type: 'show-source'; name: string; number: number }
  | { type: 'work'; workspace: number; subject: string; edited: boolean; displaced?: { what: string; hadEdits: boolean } } & WorkOutline // bytes: as for 'restore'
  | { type: 'restored'; workspace: number }
  | { type: 'open-recent'; number: number }
  | { type: 'forget-work' }
  | { type: 'explain-saving' }
  | { type: 'ask-for-text' }
  | { type: 'open-lesson'; number: number }
  | { type: 'copy-lesson-link'; name: string }
  | { type: 'lesson-opened'; name: string; key: number } // bytes: the lesson
  | { type: 'lesson-progress'; exploring: boolean } // bytes: what to resume from
  | { type: 'lesson-shown'; on: boolean }
  | { type: 'lesson-closed' }
  | { type: 'make-lesson' } // bytes: a lesson to copy, or none
  | { type: 'maker-answer'; refused: boolean } // bytes: JSON, or the reason
  | { type: 'focus'; name: '' | 'if-lost'; number: number } // An element of the next 'redrawn'
  | { type: 'presenting'; on: boolean }
  | { type: 'print' }
  | { type: 'worksheet' } // bytes: the HTML
  | { type: 'download'; name: string }; // bytes: the file

export interface MirrorNode {
  id: number;
  parent: number;
  role: string;
  name: string;
  box: [x: number, y: number, width: number, height: number];
  value?: string;
  detail?: string;
  on?: boolean;
  disabled?: boolean;
  focus?: boolean;
  range?: [least: number, now: number, most: number];
}
