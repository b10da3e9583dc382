import type { Answer } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { inAllowedChannel, MAY_PLAY } from '../src/discord/routing/guards.js';
import type { ControlRequest, Request } from '../src/discord/routing/request.js';
import { LINE_MODES, type LineMode, type Species } from '../src/engine/rules.js';
import { Refusal } from '../src/game/core/refusal.js';
import { readTaps, TAPS } from '../src/model/taps.js';
import { gymDigest } from '../src/modes/gym/digest.js';
import { type Draft, enterGym, fightGym, pickAgainst } from '../src/modes/gym/game/fights.js';
import { listGyms, ownGym, saveOrder } from '../src/modes/gym/game/visits.js';
import type { Picking } from '../src/modes/gym/model/rules.js';
import { gymsView } from '../src/modes/gym/views/gyms.js';
import { ownGymView } from '../src/modes/gym/views/own-gym.js';
import { draftOrderView, MORE, pickerView } from '../src/modes/gym/views/picker.js';
import { foughtView, resultPost } from '../src/modes/gym/views/results.js';
import { rosterFingerprint, unpackLineUp } from '../src/views/players/team-draft.js';
import { slashCommand } from './options.js';

const STEPS = ['show', 'add', 'remove', 'random', 'order', 'fight'] as const;

const controls = {
  gyms: control({
    args: [],
    guards: [],
    run: (request) => showGyms(request, 'private'),
  }),

  gym: control({
    args: [arg.oneOf(LINE_MODES)],
    guards: MAY_PLAY,
    async run({ act, pack }, mode) {
      const entered = await act(enterGym, mode);
      return {
        to: 'private',
        view: (t) => (entered.kind === 'own' ? ownGymView(t, entered, []) : pickerView(t, pack, entered)),
        keepsToken: true,
      };
    },
  }),

  'gym-pick': control({
    /** Step, gym, reign, roster fingerprint, packed team, and the menu's page or the taps of an order. */
    args: [
      arg.oneOf(STEPS),
      arg.oneOf(LINE_MODES),
      arg.number,
      arg.id,
      arg.matching(/^([0-9a-z]{2}){0,12}$/),
      arg.matching(TAPS),
    ],
    guards: MAY_PLAY,
    run: pick,
  }),

  'gym-order': control({
    args: [arg.oneOf(['tap', 'save']), arg.oneOf(LINE_MODES), arg.number, arg.matching(TAPS)],
    guards: [],
    async run({ act, pack, isInPrivate }, step, mode, reign, text) {
      if (!isInPrivate) throw new Refusal('unknown-control');
      const taps = readTaps(text, pack.rules.teamLimit);
      const own = await (step === 'save' ? act(saveOrder, mode, reign, taps) : act(ownGym, mode, reign));
      return { to: 'here', view: (t) => ownGymView(t, own, step === 'save' ? [] : readTaps(text, own.order.length)) };
    },
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const gymCommand: Command = {
  define: (t) => slashCommand('gym', t('gym-command'), 'servers'),
  help: (t) => ({ friends: t('help-gym') }),
  guards: [inAllowedChannel],
  run: (request) => showGyms(request, 'public'),
  controls,
  digest: gymDigest,
};

async function showGyms({ act }: Request, to: 'public' | 'private'): Promise<Answer> {
  const gyms = await act(listGyms);
  return { to, view: (t) => gymsView(t, gyms) };
}

async function pick(
  request: ControlRequest,
  step: (typeof STEPS)[number],
  mode: LineMode,
  reign: number,
  fingerprint: string,
  packed: string,
  detail: string,
): Promise<Answer> {
  const {
    act,
    pack,
    isInPrivate,
    selected: [value = ''],
  } = request;
  if (!isInPrivate) throw new Refusal('unknown-control');
  if (fingerprint !== rosterFingerprint(pack)) throw new Refusal('gym-outdated');
  const team = [...new Set(unpackLineUp(pack, packed))];
  if (step === 'fight') return fight(request, mode, reign, team);

  const [chosen] = value === MORE ? [] : unpackLineUp(pack, value);
  const others = team.filter((species) => species !== chosen);
  const drafts: Record<typeof step, Draft> = {
    show: team,
    order: team,
    add: chosen ? [...others, chosen].slice(0, pack.rules.teamLimit) : team,
    remove: others,
    random: 'random',
  };
  const picking = await act(pickAgainst, mode, drafts[step]);
  if (picking.gym.reign !== reign) return showNewHolder(request, picking);
  const page = value === MORE ? (Number(detail) || 0) + 1 : 0;
  return {
    to: 'here',
    view: (t) =>
      step === 'order'
        ? draftOrderView(t, pack, picking, readTaps(detail, team.length))
        : pickerView(t, pack, picking, page),
    keepsToken: true,
  };
}

async function fight(request: Request, mode: LineMode, reign: number, team: Species[]): Promise<Answer> {
  const fought = await request.act(fightGym, mode, reign, team);
  if (fought.kind === 'holder-changed') return showNewHolder(request, fought.picking);
  const { battle, ousted } = fought;
  return {
    to: 'public',
    view: (t) => resultPost(t, battle, ousted),
    game: battle,
    leaves: (t) => foughtView(t, battle),
  };
}

function showNewHolder({ pack }: Request, picking: Picking): Answer {
  return { to: 'here', view: (t) => pickerView(t, pack, picking), notice: { code: 'gym-changed' }, keepsToken: true };
}
