import { LINE_MODES, type LineMode, type Pack, type Species } from '../../../engine/rules.js';
import type { Action, PlayerAction } from '../../../game/core/action.js';
import { Refusal } from '../../../game/core/refusal.js';
import { speciesNamed } from '../../../game/players/trainers.js';
import { requireServer } from '../../../game/servers/settings.js';
import { fullOrder, type Taps } from '../../../model/taps.js';
import { wholeDays } from '../model/careers.js';
import type { Gym } from '../model/records.js';
import { holderSeat, type OwnGym, type ShownGym } from '../model/rules.js';
import { gymHeldBy, type Gyms, openGyms, saveGyms } from './reigns.js';

/** The caller's server's gyms. A holder's name is brought up to date as they pass. */
export async function visitGyms(action: PlayerAction): Promise<Gyms & { own: LineMode | undefined }> {
  const { id, name } = action.member;
  const here = await openGyms(action, requireServer(action));
  const own = gymHeldBy(here.gyms, id);
  const holder = own && here.gyms[own].holder;
  if (holder?.kind === 'member' && holder.name !== name) {
    holder.name = name;
    saveGyms(action, here);
  }
  return { ...here, own };
}

export async function listGyms(action: PlayerAction): Promise<ShownGym[]> {
  const { gyms } = await visitGyms(action);
  return LINE_MODES.map((mode) => showGym(action, mode, gyms[mode]));
}

/** The one way from a stored gym to a view for anyone but its holder. */
export function showGym({ pack, now }: Action, mode: LineMode, gym: Gym): ShownGym {
  const { reign, defences, since } = gym;
  const team = inRosterOrder(pack, gym);
  return { mode, reign, defences, holder: holderSeat(mode, gym), team, daysHeld: wholeDays(now - since) };
}

export async function ownGym(action: PlayerAction, mode: LineMode, reign: number): Promise<OwnGym> {
  const { gyms } = await requireHeld(action, mode, reign);
  return { gym: showGym(action, mode, gyms[mode]), order: speciesNamed(action.pack, gyms[mode].team) };
}

/** `taps` are places in the team as it is shown, so saving twice gives the same order. */
export async function saveOrder(action: PlayerAction, mode: LineMode, reign: number, taps: Taps): Promise<OwnGym> {
  const here = await requireHeld(action, mode, reign);
  const team = inRosterOrder(action.pack, here.gyms[mode]);
  here.gyms[mode].team = fullOrder(taps, team.length).flatMap((place) => team[place]?.name ?? []);
  saveGyms(action, here);
  return ownGym(action, mode, reign);
}

async function requireHeld(action: PlayerAction, mode: LineMode, reign: number): Promise<Gyms> {
  const here = await visitGyms(action);
  if (here.own !== mode || here.gyms[mode].reign !== reign) throw new Refusal('gym-not-yours');
  return here;
}

function inRosterOrder({ species }: Pack, { team }: Gym): Species[] {
  return species.filter(({ name }) => team.includes(name));
}
