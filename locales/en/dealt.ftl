### Dealt teams, in /challenge and /practice

dealt-option = Your own teams, or two even ones dealt for this battle (default: own)
dealt-option-unavailable = Whose teams to play. This bot's roster allows only your own
dealt-option-own = own
dealt-option-dealt = dealt

dealt-brief = Either dealt team can win. **Details** shows both.
dealt-rematch-swaps = **Rematch** swaps the teams.
dealt-rematch-deals = **Rematch** deals new teams.

refusal-no-deal = This bot's roster allows no even deal in that mode. Play with `teams:own`, or try another `mode`.
