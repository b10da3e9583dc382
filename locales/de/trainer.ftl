trainer-command = Team, Pokédex und Bilanz eines Mitglieds
trainer-option-member = Von wem (Standard: von dir)

trainer-record = Gegen Mitglieder: **{ $wins } S { $losses } N { $draws } U**
trainer-rated = { $provisional ->
    [yes] Wertung hier: { $points } (vorläufig)
   *[no] Wertung hier: { $points }
  }
trainer-no-team = Noch kein Team. Mit `/pick-team` wählst du eins, und jeder Kampf gibt dir ein zufälliges.
trainer-pokedex = Pokédex · { $seen } von { $all } Typen
trainer-none-seen = Noch keine
trainer-unseen = Noch nicht gesehen: { $types }
trainer-tower = Duellturm
trainer-best-floor = Beste Etage: { $floor ->
    [0] noch keine
   *[other] { $floor }
  }
trainer-runs = { $cleared } geschafft, { $lost } verloren
trainer-risk-record = { $wins } S { $losses } N
trainer-daily = Tagesrätsel
trainer-best-streak = Rekord: { daily-days }
trainer-no-score = Noch kein Ergebnis

refusal-trainer-bot = Bots haben keinen Trainerpass. Wähle ein Mitglied oder lass `member` weg, um deinen zu sehen.
