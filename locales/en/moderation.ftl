### /mod, /block and /unblock

mod-reason = Reason: { $reason }

refusal-banned = You're banned from playing Tallgrass on this server. Ask its moderators about it. You can still play in a DM with me.
refusal-banned-until = You're banned from playing Tallgrass on this server. The ban ends { $when }, and you can still play in a DM with me.
refusal-account-too-new = Rated games and tournaments on this server need a Discord account at least { $days ->
    [one] { $days } day
   *[other] { $days } days
  } old. Yours will be { $when }. Until then, try an unranked `/challenge`.
