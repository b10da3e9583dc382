import type { Translator } from '../../../i18n/translator.js';
import type { Scene } from '../../../views/pictures/scene.js';
import type { Seed } from '../model/draw.js';
import type { Pairing, Tournament } from '../model/tournament.js';

/** Eight players are what one screen of a phone holds. */
export const PAIRINGS_A_PAGE = 4;

/** What differs between the formats, once a tournament has started. Pages are counted from 0. */
export interface FormatView {
  pages(tournament: Tournament): number;
  pageOf(tournament: Tournament, seed: Seed): number;
  pairings(tournament: Tournament, page: number): Pairing[];
  standings(t: Translator, tournament: Tournament, page: number): string[];
  scene(t: Translator, tournament: Tournament, page: number): Scene;
}
