risk-command = Une partie rapide, avec des armées au hasard et des dés
risk-option-budget = Les pièces de chaque armée (par défaut : { $usual })
risk-option-draft = Choisis ton armée parmi trois offres
risk-option-opponent = Défie un membre plutôt que l’ordinateur

risk-name = Risk
risk-title = 🎲 Risk · { $budget ->
    [one] { $budget } pièce
   *[other] { $budget } pièces
  } · { $stage }
risk-draft = Recrutement
risk-armies = Armées
risk-round = Manche { $round }
risk-round-odds = Manche { $round } · Chances : { $odds }
risk-percent = { $percent } %

risk-first-with = { $player } attaque en premier, avec { $army }.
risk-first-picks = { $player } attaque en premier, donc choisit d’abord, parmi moins d’offres.
risk-pick = { $player }, choisis ton armée :
risk-army = Armée { $number }
risk-pick-deadline = L’armée 1 sera choisie pour toi { $when }
risk-void-deadline = Sans choix, la partie sera annulée { $when }
risk-units = Unités
risk-unit = { $unit } : { $health } PV, { $dice ->
    [one] { $dice } dé
   *[other] { $dice } dés
  }, touche sur { $hitsOn }+
risk-troop = { $count } × { $unit }
risk-wounds = { $wounds ->
    [one] { $wounds } blessure
   *[other] { $wounds } blessures
  }
risk-troop-wounded = { $count } × { $unit } (🩹 { risk-wounds })
risk-troop-left = { $wounds ->
    [0] { $count } × { $unit } (reste { $left })
   *[other] { $count } × { $unit } (reste { $left }, 🩹 { risk-wounds })
  }
risk-nobody = Personne

risk-order = { $player } commence. Chaque type d’unité attaque une fois par manche.
risk-roll-deadline = Chaque camp peut lancer. La partie se finira seule { $when }
risk-opening-odds = Chances de victoire avant le premier lancer
risk-button-roll = Lancer
risk-dice-key = Les dés en gras touchent. Chaque touche retire 1 PV à une unité ennemie au hasard.
risk-idle = { $mark } { $unit } : aucune unité pour attaquer
risk-hits = { $hits ->
    [one] { $hits } touche
   *[other] { $hits } touches
  }
risk-attack = { $mark } { $unit } 🎲 { $dice } → { risk-hits }
risk-attack-losses = { risk-attack }, { $foeMark } perd { $losses }
risk-wounded = { $foeMark } { $unit } subit { risk-wounds }
risk-chance = { $percent } % de chances
risk-last-round = Manche passée :
risk-scored = { $mark } { risk-hits }
risk-felled = { $mark } { risk-hits }, élimine { $losses }
risk-opening-chance = { $percent } % au départ
risk-round-hits = Touches, manche { $round } : 🔴 { $red } · 🔵 { $blue }

risk-won = 🏆 { $winner } gagne en { $rounds ->
    [one] { $rounds } manche
   *[other] { $rounds } manches
  } !
risk-survivors = Survivants : { $army }
risk-upset = { $round ->
    [0] 😮 **Quel exploit !** Ses chances n’étaient que de { $percent } % avant le premier lancer.
   *[other] 😮 **Quel exploit !** Ses chances n’étaient que de { $percent } % après la manche { $round }.
  }
risk-log-title = 📜 Journal du Risk
risk-no-dice = Aucun dé n’a été lancé.

refusal-opponent-needs-draft = Contre un membre, on choisit toujours son armée, ce qui compense l’avantage de commencer. Retire `draft`.
refusal-rematch-played = Cette revanche a déjà été jouée. Appuie sur **Revanche** dans la partie plus récente, ou utilise `/risk`.
refusal-not-your-pick = C’est à { $who } de choisir une armée. Attends son choix.
