import type { Named, Newcomer } from './protocol.js';
import type { Resident } from './saved-chat.js';
import type { RoleOptions } from './stand-in/guild.js';
import { snowflakeAt } from './stand-in/ids.js';
import { type Channel, type Guild, type Member, type StandIn, Unsendable } from './stand-in/stand-in.js';

// Ids are fixed, so that what the bot has stored about them is still theirs after a restart.
export const HOME = { id: '1200000000000000001', name: 'Pallet Town' };
const ARENA = { id: '1200000000000000002', name: 'arena' };
const CHAMPION = { id: '1200000000000000003', name: 'Champion' };
const STAFF = {
  id: '1200000000000000004',
  name: 'Gym Leader',
  permissions: ['ManageGuild', 'ManageEvents', 'ModerateMembers'],
} satisfies RoleOptions;
const GROUP_DM = { id: '1200000000000000005', name: 'Friends' };
const AWAY = [
  {
    guild: { id: '1200000000000000006', name: 'Viridian City', install: 'none' },
    channel: { id: '1200000000000000007', name: 'no-bot' },
    about: 'Another server, which has not added the app.',
  },
  {
    guild: { id: '1200000000000000008', name: 'Pewter City', install: 'commands' },
    channel: { id: '1200000000000000009', name: 'commands-only' },
    about: 'Another server, which has added the commands without the bot.',
  },
] as const;
export const ROLES: Named[] = [CHAMPION, STAFF].map(({ id, name }) => ({ id, name }));

/** Ids from here on tell of an account made in 2024. */
const FIRST_OLD_ID = 1300000000000000001n;
const FOUNDERS: Resident[] = [
  { id: String(FIRST_OLD_ID), name: 'Ash', roleIds: [STAFF.id], hasApp: true },
  { id: String(FIRST_OLD_ID + 1n), name: 'Misty', roleIds: [], hasApp: false },
];
/** As many as a group DM holds. */
const MOST_PEOPLE = 10;

/** The playground's servers and DMs on the stand-in, with a seat for each local person in each channel. */
export class Places {
  readonly seats: Member[] = [];
  /** A sentence on each channel where the bot is not. */
  readonly about = new Map([[GROUP_DM.id, 'A group DM, where the bot is not.']]);
  private readonly people: Omit<Resident, 'roleIds'>[] = [];
  private readonly home: Guild;
  private readonly arena: Channel;
  private readonly groupDm: Channel;
  private readonly away: { guild: Guild; channel: Channel }[];

  constructor(
    private readonly standIn: StandIn,
    residents = FOUNDERS,
  ) {
    this.home = standIn.addGuild(HOME);
    for (const role of [CHAMPION, STAFF]) this.home.addRole(role);
    this.arena = this.home.addChannel(ARENA);
    this.groupDm = standIn.addGroupDm([], GROUP_DM);
    this.away = AWAY.map((place) => {
      const guild = standIn.addGuild(place.guild);
      this.about.set(place.channel.id, place.about);
      return { guild, channel: guild.addChannel(place.channel) };
    });
    for (const resident of residents) this.seat(resident);
  }

  /** Everyone, with the roles that they hold now. */
  residents(): Resident[] {
    return this.people.map((person) => ({
      ...person,
      roleIds: ROLES.filter((role) => this.home.holdersOf(role).includes(person.id)).map(({ id }) => id),
    }));
  }

  add({ name, isNewAccount, isStaff, hasApp }: Newcomer): void {
    if (this.people.length >= MOST_PEOPLE) throw new Unsendable(`The playground holds at most ${MOST_PEOPLE} members.`);
    const taken = [this.standIn.bot.username, ...this.people.map((person) => person.name)];
    if (taken.some((each) => each.toLowerCase() === name.toLowerCase())) {
      throw new Unsendable(`${name} is already here. Choose another name.`);
    }
    const id = isNewAccount ? snowflakeAt(this.standIn.now()) : String(FIRST_OLD_ID + BigInt(this.people.length));
    this.seat({ id, name, hasApp, roleIds: isStaff ? [STAFF.id] : [] });
  }

  private seat({ roleIds, ...person }: Resident): void {
    const { id, name, hasApp } = person;
    const member = this.home.addMember({ id, name, roles: roleIds.map((roleId) => ({ id: roleId })) });
    if (hasApp) member.installApp();
    this.groupDm.recipients.push(member.user);
    const manageServer = roleIds.includes(STAFF.id);
    const away = this.away.map(({ guild, channel }) => guild.addMember({ id, name, manageServer }).in(channel));
    this.seats.push(member, member.in(this.arena), member.inDm(), member.in(this.groupDm), ...away);
    this.people.push(person);
  }
}
