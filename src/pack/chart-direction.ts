import type { Grid } from './chart-layout.js';
import { PackError, type PackFile } from './error.js';
import { quote } from './text.js';

// In the bot's five languages, with the usual short forms.
const ATTACKER = String.raw`\b(?:att?a[cq]\p{L}*|atk|att|offen\p{L}*|angr\p{L}*|moves?)(?!\p{L})`;
const DEFENDER = String.raw`\b(?:d[eé]f(?:en|es)\p{L}*|d[eé]f|verteid\p{L}*|targets?|cibles?|ziel|alvo)(?!\p{L})`;
const OF_ROWS = String.raw`[ (:]*(?:↓|⬇|▼|rows?\b|down\b)`;
const OF_COLUMNS = String.raw`[ (:]*(?:→|➡|▶|->|col(?:umn)?s?\b|across\b)`;

const pattern = (source: string): RegExp => new RegExp(source, 'iu');
const named = (role: string): string => `${role}(?: types?)?`;

const SAYS_USUAL = pattern(`${named(ATTACKER)}${OF_ROWS}|${named(DEFENDER)}${OF_COLUMNS}(?!\\W*${ATTACKER}\\W*$)`);
const SAYS_TURNED = pattern(
  `${named(DEFENDER)}${OF_ROWS}|${named(ATTACKER)}${OF_COLUMNS}(?!\\W*${DEFENDER}\\W*$)|\\brows?(?: are| is)?(?: the)?[ :=]+${DEFENDER}`,
);
const FIRST_ROLE = pattern(`(${DEFENDER})|${ATTACKER}`);
const ONLY_ATTACKER = pattern(`^${named(ATTACKER)}$`);
const ONLY_DEFENDER = pattern(`^${named(DEFENDER)}$`);

/**
 * Refuses a chart whose captions give its rows to the defenders. It is not turned, because a lone `Defending` in the
 * corner is also written by those who mean the columns. `labels` is the column of row labels.
 */
export function checkDirection(file: PackFile, grid: Grid, labels: number | undefined, corner: string): void {
  const { titles, header, body } = grid;
  const refuseIf = (line: number, caption: string | undefined): void => {
    if (!caption) return;
    const problem = `${quote(caption)} says that the rows are the defending types, and they must be the attacking ones. Swap rows and columns (Paste Special, Transpose), unless the rows do attack. Then change that cell to "attacker", or clear it.`;
    throw new PackError(file.path, line, problem);
  };
  const spaced = corner.replaceAll('_', ' ');
  if (SAYS_USUAL.test(spaced)) return;
  if (SAYS_TURNED.test(spaced) || FIRST_ROLE.exec(spaced)?.[1]) refuseIf(header.line, corner);
  if (FIRST_ROLE.test(spaced)) return;
  for (const { line, cells } of titles) {
    const aboveTypes = (column: number): boolean => column > (labels ?? -1);
    refuseIf(
      line,
      cells.find((cell, column) => SAYS_TURNED.test(cell) || (aboveTypes(column) && ONLY_ATTACKER.test(cell))),
    );
  }
  for (const { line, cells } of body) {
    refuseIf(
      line,
      cells.slice(0, labels ?? 0).find((cell) => ONLY_DEFENDER.test(cell)),
    );
  }
}
