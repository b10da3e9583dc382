ladder-command = Les classements de ce serveur
ladder-option-game = Quel classement (par défaut : pokemon)
ladder-option-game-pokemon = pokemon
ladder-option-game-risk = risk
ladder-option-game-tower = Tour de Combat (tower)
ladder-option-game-daily = énigme du jour (daily)
ladder-option-season = Un mois du classement pokemon, risk ou gyms : current, last ou par ex. 2026-03
ladder-option-season-current = Ce mois-ci
ladder-option-season-last = Le mois dernier
ladder-option-season-all-time = Toutes les parties

ladder-title = 🏆 Classement · { $ladder }
ladder-empty = Personne ne figure encore dans ce classement.
ladder-your-place = Ta place
ladder-your-place-of = Ta place : { $place } sur { $total }
ladder-button-mine = Ma place
ladder-not-played-here = Tu as un score, mais tu n’as pas encore joué sur ce serveur. Utilise `/daily` ou lance une partie ici pour y figurer.
ladder-hidden = La modération a retiré ton nom des classements de ce serveur. Il y reviendra à ta prochaine partie ici.
ladder-banned = Tu ne figures pas dans les classements de ce serveur pour le moment.

ladder-button-this-season = Cette saison
ladder-button-all-time = Général
ladder-season-ends = La saison se termine { $when }.
ladder-rated-season-ends = La saison se termine { $when }, et tout le monde repart à 1000.
ladder-season-empty = Personne ne figure dans cette saison.
ladder-podiums = Podiums de saison ici
ladder-podiums-earlier = Et avant : { $medals }
refusal-no-seasons = Seuls les classements `pokemon`, `risk` et `gyms` ont des saisons. Retire `season` pour voir celui-ci.
refusal-unknown-season = Cette saison n’existe pas. Indique `current`, `last` ou un mois des trois dernières années, sous la forme { $example }.

ladder-pokemon = Combats classés
ladder-pokemon-way-in = Joue un `/challenge ranked:true` jusqu’au bout pour y entrer.
ladder-risk-way-in = Termine un `/risk` à { $budget } pièces contre un membre pour y entrer.
ladder-rating = { $settled ->
   *[yes] { $points }
    [no] { $points } (provisoire)
  } · { $games ->
    [one] { $games } partie
   *[other] { $games } parties
  }
ladder-rating-note = Une cote provisoire passe en dernier, sans médaille. Elle est confirmée après { $games } parties contre { $opponents } adversaires, hors victoires et matchs nuls contre quelqu’un qui n’a affronté personne d’autre.

ladder-tower = Tour de Combat
ladder-tower-way-in = Termine un étage d’au moins { $enemies } adversaires avec `/tower climb` pour y entrer.
ladder-tower-note = À étage égal, le moins de combats l’emporte.
ladder-tower-score = étage { $floor } en { $battles ->
    [one] { $battles } combat
   *[other] { $battles } combats
  }

ladder-daily = Séries d’énigmes
ladder-daily-way-in = Résous l’énigme de `/daily` pour y entrer.
ladder-daily-note = Une série s’arrête dès qu’un jour (UTC) passe sans énigme résolue.

ladder-digest-season = 🏆 **{ $ladder }, { $month } :** { $podium }
