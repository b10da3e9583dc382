import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { z } from 'zod';
import { MAX_BUDGET } from '../engine/risk.js';
import { DEFAULT_RULES, type Rules } from '../engine/rules.js';
import { PackError, type PackFile } from './error.js';
import { LIMITS, nameProblem } from './limits.js';
import { firstFault, listOf, objectOf, oneOf, unquoted, wholeNumber } from './schema.js';
import { nameKey } from './spelling.js';
import { tidy } from './table.js';
import { quote } from './text.js';

const MAX_BRACKETS = 500;

const unitName = z
  .string({ error: 'must be a name, in quotes.' })
  .overwrite(tidy)
  .refine((name) => !nameProblem(name), { error: ({ input }) => nameProblem(String(input)) });

const riskUnit = objectOf({
  name: unitName,
  cost: wholeNumber(1, MAX_BUDGET),
  health: wholeNumber(1, LIMITS.unitHealth),
  hitsOn: wholeNumber(1, 6),
  dice: wholeNumber(1, LIMITS.unitDice),
  limit: wholeNumber(1, MAX_BUDGET).optional(),
});

const bonusError = `must be a number from 0 to ${LIMITS.stat}.`;

/** The keys of `rules.json`, each of which may be left out. */
export const ruleOverrides = objectOf({
  evolutionHp: oneOf(['keep-damage', 'scale']),
  healTo: oneOf(['max', 'base']),
  levelBonus: z
    .number({ error: unquoted(bonusError) })
    .min(0, bonusError)
    .max(LIMITS.stat, bonusError),
  maxLevel: wholeNumber(1, LIMITS.level),
  teamLimit: wholeNumber(1, LIMITS.team),
  minLives: wholeNumber(1, LIMITS.lives),
  maxLives: wholeNumber(1, LIMITS.lives),
  riskUnits: listOf(riskUnit, 1, LIMITS.unitTypes, 'unit types')
    .refine(
      (units) => units.some(({ cost, limit }) => cost === 1 && limit === undefined),
      'needs a unit with a cost of 1 and no limit, so that any budget can be spent. Add one.',
    )
    .refine(
      (units) => new Set(units.map(({ name }) => nameKey(name))).size === units.length,
      'has two units with one name. Rename one.',
    ),
}).partial();

export function readRules(file: PackFile): Rules {
  const tree = readTree(file);
  const refuse = (path: (string | number)[], problem: string): never => {
    const places = path.map((_, dropped) => tree && findNodeAtLocation(tree, path.slice(0, path.length - dropped)));
    throw new PackError(file.path, lineAt(file, (places.find(Boolean) ?? tree)?.offset ?? 0), problem);
  };
  const parsed = ruleOverrides.safeParse(tree ? getNodeValue(tree) : {});
  if (!parsed.success) {
    const { path, message } = firstFault(parsed.error, 'the file');
    return refuse(path, message);
  }
  const rules = { ...structuredClone(DEFAULT_RULES), ...parsed.data };
  if (rules.minLives > rules.maxLives) {
    refuse(['minLives'], `minLives is above maxLives (${rules.maxLives}). Lower the one or raise the other.`);
  }
  return rules;
}

/** Comments and trailing commas are allowed. Undefined for an empty file. */
function readTree(file: PackFile): Node | undefined {
  // The parser recurses, so thousands of nested brackets would overflow the stack.
  if (file.text.split(/[[{]/).length > MAX_BRACKETS) {
    throw new PackError(file.path, undefined, `it has over ${MAX_BRACKETS} brackets. Check that it is the right file.`);
  }
  const errors: ParseError[] = [];
  const tree = parseTree(file.text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const near = file.text.slice(errors[0].offset).split('\n', 1)[0];
    const problem = `this is not valid JSON ${near ? `at ${quote(near)}` : 'at its end'}. Check the commas, brackets and straight double quotes.`;
    throw new PackError(file.path, lineAt(file, errors[0].offset), problem);
  }
  if (tree) refuseRepeatedKeys(file, tree);
  return tree;
}

function refuseRepeatedKeys(file: PackFile, { type, children = [] }: Node): void {
  const keys = new Set<string>();
  for (const child of children) {
    const key = type === 'object' ? String(child.children?.[0]?.value) : undefined;
    if (key !== undefined && keys.size === keys.add(key).size) {
      throw new PackError(file.path, lineAt(file, child.offset), `the key ${quote(key)} appears twice. Remove one.`);
    }
    refuseRepeatedKeys(file, child);
  }
}

function lineAt({ text }: PackFile, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
