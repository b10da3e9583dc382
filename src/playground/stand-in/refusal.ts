import type { ZodType } from 'zod';

const REASONS = {
  unauthorised: [401, 0, '401: Unauthorized'],
  unknownRoute: [404, 0, '404: Not Found'],
  unknownApplication: [404, 10002, 'Unknown Application'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownRole: [404, 10011, 'Unknown Role'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooManyCreates: [400, 30034, 'Max number of daily application command creates has been reached (200)'],
  tooManyOldEdits: [429, 30046, 'Maximum number of edits to messages older than 1 hour reached.'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  missingAccess: [403, 50001, 'Missing Access'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidForm: [400, 50035, 'Invalid Form Body'],
  archivedThread: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  entryPointLeftOut: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation."],
  lockedThread: [403, 160005, 'Thread is locked'],
  blockedByAutoMod: [400, 200000, 'Message was blocked by automatic moderation'],
} as const;

/** A request of the bot's that Discord would turn down, with the status and code it would give. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;

  constructor(
    reason: keyof typeof REASONS,
    readonly detail?: string,
    readonly retryAfterMs?: number,
  ) {
    const [status, code, message] = REASONS[reason];
    super(message);
    this.status = status;
    this.code = code;
  }

  toJSON(): object {
    const errors = this.detail && { _errors: [{ code: 'INVALID', message: this.detail }] };
    return { code: this.code, message: this.message, errors };
  }
}

/** Something asked of a member that Discord's own client would not let them do. */
export class Unsendable extends Error {}

export function parseForm<T>(schema: ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  throw new Refusal('invalidForm', problems.join('; '));
}
