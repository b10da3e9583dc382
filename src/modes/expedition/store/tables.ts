import { z } from 'zod';
import type { Pokemon } from '../../../engine/pokemon.js';
import { chartText, contenderText } from '../../../model/compact.js';
import type { Table } from '../../../store/store.js';
import { expedition, expeditionRun, type Run } from '../model/records.js';
import type { Expedition, Reward } from '../model/rules.js';

/** By ISO week. A week is written once, and never changed. */
export const expeditionWeeks: Table<Expedition> = {
  name: 'expedition-week',
  version: 1,
  schema: expedition,
  toStored: ({ route, ...rest }) => ({
    ...rest,
    route: {
      ...route,
      chart: chartText(route.chart),
      starters: teamText(route.starters),
      stages: route.stages.map(({ foe, pattern, rewards }) => ({
        foe: contenderText(foe),
        pattern,
        rewards: rewards.map(storedReward),
      })),
    },
  }),
};

/** By user id. */
export const expeditionRuns: Table<Run> = {
  name: 'expedition-run',
  version: 2,
  schema: expeditionRun,
  migrations: { 1: withListOfShares },
  toStored: ({ party: { team, pokedex, ...score }, ...rest }) => ({
    ...rest,
    party: { ...score, members: contenderText({ team, pokedex }) },
  }),
};

/** Version 1 kept only the last channel. */
function withListOfShares(stored: unknown): unknown {
  const { sharedIn, ...run } = z.looseObject({ sharedIn: z.string().optional() }).parse(stored);
  return { ...run, sharedIn: sharedIn === undefined ? [] : [sharedIn] };
}

function teamText(team: Pokemon[]): string {
  return contenderText({ team, pokedex: [] });
}

function storedReward(reward: Reward): object {
  return reward.kind === 'recruit' ? { ...reward, pokemon: teamText([reward.pokemon]) } : reward;
}
