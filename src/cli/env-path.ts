import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { UNDECODED } from '../pack/text.js';
import type { SettingName, SettingSource } from './env-file.js';

/** What a shell or a URL would give a meaning to, and a file system takes as part of the name. */
const NOT_A_NAME: [found: RegExp, problem: string][] = [
  [/\$[\w{(]|%[a-z_]\w{2,}%/i, 'holds a variable, and none is expanded here. Write the path in full.'],
  [/^~/, 'starts with ~, which only a shell expands. Write the path in full.'],
  [/(^|\s)(#|;|\/\/)/, 'seems to end in a comment. Give the comment its own line.'],
  [/["`“”<>]|^['‘\s]|['’,;]$/, 'has quotes, spaces or punctuation around its path. Remove them.'],
  [/\?|;\w+=|%[\da-f]{2}/i, 'takes a plain path. Remove any options, and write a code such as %20 as its character.'],
  [new RegExp(UNDECODED), 'is not in UTF-8. Save the file that sets it as UTF-8.'],
];

/** An absolute path. An odd name that exists is meant; one that does not would become a new, empty database. */
export function readPath(source: SettingSource, name: SettingName, written: string, cwd: string): string {
  const path = resolve(cwd, written);
  if (existsSync(path)) return path;
  const problem = NOT_A_NAME.find(([found]) => found.test(written))?.[1];
  if (problem) source.refuse(name, problem);
  if (sep === '/' && /\\|^\/?[a-z]:\//i.test(written)) {
    source.refuse(name, 'is a Windows path, and this is not Windows. Write it with / and no drive letter.');
  }
  return path;
}
