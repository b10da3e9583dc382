trainer-command = L’équipe, le Pokédex et le bilan d’un Dresseur
trainer-option-member = De qui (par défaut : toi)

trainer-record = Contre les membres : **{ $wins } V { $losses } D { $draws } N**
trainer-rated = { $provisional ->
    [yes] cote ici : { $points } (provisoire)
   *[no] cote ici : { $points }
  }
trainer-no-team = Pas encore d’équipe. `/pick-team` permet d’en choisir une, et tout combat en donne une au hasard.
trainer-pokedex = Pokédex · Types : { $seen } sur { $all }
trainer-none-seen = Aucun pour l’instant
trainer-unseen = Encore à voir : { $types }
trainer-tower = Tour de Combat
trainer-best-floor = Meilleur étage : { $floor ->
    [0] aucun
   *[other] { $floor }
  }
trainer-runs = { $cleared ->
    [one] { $cleared } réussite
   *[other] { $cleared } réussites
  }, { $lost ->
    [one] { $lost } échec
   *[other] { $lost } échecs
  }
trainer-risk-record = { $wins } V { $losses } D
trainer-daily = Énigme du jour
trainer-best-streak = Record : { daily-days }
trainer-no-score = Pas encore de score

refusal-trainer-bot = Les bots n’ont pas de carte Dresseur. Choisis un membre, ou retire `member` pour voir la tienne.
