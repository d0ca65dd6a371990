// Writes the command line's notices, as comments if the file is a script: node command_notices.ts FILE LIBRARY_FOLDERS...
import { writeFile } from 'node:fs/promises';
import { commandParts, noticesOf, readArguments } from './notices.ts';

const { folders, positionals: [file = ''] } = readArguments();
const text = await noticesOf(commandParts(folders));
await writeFile(file, file.endsWith('.js') ? `\n${text.replace(/^/gm, '// ')}\n` : text);
