import { z } from 'zod';

export const MAX_SAVED_TEAMS = 10;
export const MAX_TEAM_NAME = 32;

const savedTeam = z.object({
  /** The player's own text. */
  name: z.string().min(1),
  /** Species names in pick order. Levels stay with the trainer. */
  lineUp: z.array(z.string()),
  /** It was saved from the ranked team, which is then where it loads. */
  ranked: z.boolean(),
});

export const savedTeams = z.array(savedTeam).max(MAX_SAVED_TEAMS);

export type SavedTeam = z.infer<typeof savedTeam>;

/** On one line, without what cannot be seen. Joiners stay, since emoji and some scripts need them. */
export function tidyTeamName(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .replace(/(?![\u200c\u200d])\p{Cf}/gu, '')
    .trim();
}

/** Case and width do not tell two teams apart. Emoji and punctuation do, unlike in a species' name. */
export function teamKey(name: string): string {
  return tidyTeamName(name)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim();
}
