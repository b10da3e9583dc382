team-command = Choisis tes Pokémon : par leur nom, au hasard ou dans un éditeur privé
team-option-method = Une équipe au hasard, ou de ton choix
team-option-method-random = au hasard
team-option-method-manual = au choix
team-option-slot = Pokémon { $slot }
team-option-ranked = Compose ton équipe classée secrète : sans doublon, dans un budget de points

team-gift = { $ranked ->
    [yes] 🎲 Faute d’équipe classée, { $player } en reçoit une au hasard. Pour en changer : `/pick-team ranked:true`.
   *[no] 🎲 Faute d’équipe, { $player } en reçoit une au hasard. Pour en changer : `/pick-team`.
  }
team-caption = { $player } · Pokédex complété à { $percent } %
team-within-budget = Points dépensés : **{ $spent }** sur { $budget }, reste **{ $left }**.
team-over-budget = Points dépensés : **{ $spent }** sur { $budget }, **{ $over } de trop**.
team-saved = ✅ Équipe enregistrée
team-saved-next = Essaie maintenant `/practice`, `/challenge` ou `/tower climb`.
team-ranked-saved = ✅ Équipe classée enregistrée
team-ranked-is-secret = Personne d’autre ne la voit avant ton combat avec `/challenge ranked:true`.
team-order = En Fixe, ton dernier choix combat d’abord ; en Rotation, c’est le premier.

editor-title = ✏️ { $ranked ->
    [yes] Éditeur d’équipe classée
   *[no] Éditeur d’équipe
  } · { $size } sur { $limit }
editor-no-repeats = Pas de doublon.
editor-has-room = Choisis un type, puis un Pokémon à ajouter. Ou appuie sur **Au hasard**.
editor-full = Ton équipe est complète. Retire un Pokémon pour en ajouter un autre.
editor-repeats = Les doublons gardent leur ordre : le dernier est retiré d’abord, et aucun ne passe devant un plus ancien.
editor-footer = Rien ne change tant que tu n’appuies pas sur Enregistrer. Les Pokémon écartés gardent leurs niveaux.
editor-menu-type = Ajouter un Pokémon : choisis son type
editor-menu-add = Quel Pokémon { $type } ajouter ?
editor-menu-remove = Retirer un Pokémon
editor-menu-first = Mettre un Pokémon en tête
editor-more = Suite…
editor-button-save = Enregistrer
editor-button-random = Au hasard
editor-button-clear = Vider

refusal-random-with-names = Une équipe au hasard ne peut pas inclure de Pokémon nommés. Retire `method` pour garder les noms, ou retire les noms.
refusal-editor-outdated = La liste des Pokémon a changé depuis l’ouverture de cet éditeur. Relance `/pick-team` ; ton équipe enregistrée est intacte.
refusal-team-size = Une équipe compte de 1 à { $limit } Pokémon. Nomme-les avec `pokemon1` et les suivants, ou utilise l’éditeur : `/pick-team`.
refusal-ranked-repeat = Une équipe classée ne peut pas contenir deux fois { $pokemon }. Remplaces-en un par un autre Pokémon.
refusal-over-budget = Cette équipe classée coûte { $price } points, soit { $over } de plus que le budget de { $budget }. Prends un Pokémon moins cher.
refusal-team-outdated = { $ranked ->
    [yes] La liste ou la taille des équipes a changé, et ton équipe classée a perdu { $pokemon }. Corrige-la et enregistre-la avec `/pick-team ranked:true`, puis réessaie.
   *[no] La liste ou la taille des équipes a changé, et ton équipe a perdu { $pokemon }. Corrige-la et enregistre-la avec `/pick-team`, puis réessaie.
  }
refusal-team-repriced = Les prix ont changé, et ton équipe classée dépasse maintenant le budget. Corrige-la avec `/pick-team ranked:true`, puis réessaie.
refusal-their-team-outdated = La liste a changé : { $who } doit corriger son équipe avec `/pick-team` avant que ce combat puisse commencer.
team-recalled = { $player }, ton adversaire est là, mais la liste a changé depuis ton arrivée. Corrige ton équipe avec `/pick-team ranked:true`, puis appuie de nouveau sur **Jouer**.
