export const PRIZE_PROBLEMS = [
  'role-gone',
  'role-reserved',
  'role-above-organiser',
  'needs-manage-roles',
  'role-above-bot',
] as const;
