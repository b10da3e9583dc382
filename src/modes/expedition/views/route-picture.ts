import type { Translator } from '../../../i18n/translator.js';
import { fightersOf, figureOf, pokemonName } from '../../../views/figures.js';
import { GOLD, INK, MUTED, PANEL, PAPER, SIDE_COLOURS, SLATE, typeColour } from '../../../views/pictures/colours.js';
import type { Figure } from '../../../views/pictures/figure.js';
import { drawFigure } from '../../../views/pictures/parts.js';
import { type Box, inset, type Pen, WIDTH } from '../../../views/pictures/pen.js';
import { defineScene, type Scene } from '../../../views/pictures/scene.js';
import type { Party } from '../model/rules.js';
import type { Underway } from '../model/run.js';

interface RouteFacts {
  stages: number;
  cleared: number;
  lives: number;
  falls: number[];
  team: Figure[];
}

const HEIGHT = 176;
const MARGIN = 12;
const STOP = 48;
const MEMBER = 104;
const GREEN = 0x4cd964;
const RED = SIDE_COLOURS[0];

export const routePicture = defineScene<RouteFacts>(
  'route',
  (t, facts) => ({
    height: HEIGHT,
    draw(pen) {
      drawTrail(pen, facts);
      drawParty(t, pen, facts);
    },
  }),
  (t, { stages, cleared, lives, team }) => [
    t('expedition-alt', {
      cleared,
      stages,
      lives,
      team: t.list(team.map(({ name, shiny }) => pokemonName(t, name, shiny))),
    }),
  ],
);

/** `party` is in the order to draw. */
export function routeScene(t: Translator, { route, run: { falls } }: Underway, party: Party): Scene {
  const { cleared, lives } = party;
  const team = fightersOf(party, route.rules).map(figureOf);
  return routePicture(t, { stages: route.stages.length, cleared, lives, falls, team });
}

function drawTrail(pen: Pen, { stages, cleared, lives, falls }: RouteFacts): void {
  const stride = (WIDTH - 2 * MARGIN - STOP) / Math.max(1, stages - 1);
  for (let stage = 0; stage < stages; stage++) {
    const left = Math.round(MARGIN + stage * stride);
    const isBehind = stage < cleared;
    if (stage < stages - 1)
      pen.fill([left + STOP, MARGIN + STOP / 2 - 4, stride - STOP + 1, 8], isBehind ? GREEN : SLATE);
    const box: Box = [left, MARGIN, STOP, STOP];
    if (isBehind) pen.panel(box, falls.includes(stage) ? GOLD : GREEN);
    else if (stage === cleared) pen.panel(box, lives > 0 ? PAPER : RED);
    else pen.panel(box, PANEL, SLATE);
    const label = isBehind ? '✓' : stage === stages - 1 ? '★' : String(stage + 1);
    pen.text(label, inset(box, 4), { scale: 3, colour: stage > cleared ? MUTED : INK, align: 'centre' });
  }
}

function drawParty(t: Translator, pen: Pen, { team, lives }: RouteFacts): void {
  const top = 2 * MARGIN + STOP;
  const height = HEIGHT - MARGIN - top;
  for (const [place, figure] of team.entries()) {
    const box: Box = [MARGIN + place * (MEMBER + 6), top, MEMBER, height];
    pen.panel(box, PANEL, typeColour(figure.type));
    drawFigure(pen, figure, inset(box, 6), { size: 'icon', scale: 3, faceRight: true, dim: lives === 0 });
  }
  const box: Box = [WIDTH - MARGIN - MEMBER, top, MEMBER, height];
  pen.text(`♥${t.number(lives)}`, box, { scale: 5, colour: lives > 0 ? RED : MUTED, align: 'right' });
}
