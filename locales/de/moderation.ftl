mod-reason = Grund: { $reason }

refusal-banned = Du bist auf diesem Server für Tallgrass gesperrt. Wende dich an die Moderation. Per DM kannst du weiter mit mir spielen.
refusal-banned-until = Du bist auf diesem Server für Tallgrass gesperrt. Die Sperre endet { $when }, und per DM kannst du weiter mit mir spielen.
refusal-account-too-new = Für gewertete Spiele und Turniere auf diesem Server muss dein Discord-Account mindestens { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  } alt sein. Das ist er { $when }. Probier bis dahin eine ungewertete `/challenge`.
