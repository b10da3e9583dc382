review-title = 🔍 Analyse · { $battle }
review-turning-point = Le **tour { $turn }** a été décisif.
review-footer = « Rejouer d’ici » te ramène au tour { $turn }, sans récompense.
review-assumption = En supposant que ton adversaire refait ses choix tour par tour, puis attaque.

review-change-attack = **Tour { $turn } :** avec Attaque, { $pokemon } serait resté pour frapper.
review-change-reorder = **Tour { $turn } :** Spécial aurait réordonné la file derrière { $pokemon }.
review-change-switch = **Tour { $turn } :** Spécial aurait envoyé { $pokemon }.
review-would-win = À partir de là, tu **aurais gagné**.
review-would-draw = Tu aurais arraché le nul, mais aucune solution gagnante n’a été trouvée.
review-would-score = Tu aurais infligé { $knockouts } K.O. de plus, mais aucune solution gagnante n’a été trouvée.
review-hopeless = Aucun choix n’aurait gagné ce combat.
review-none-found = La recherche n’a trouvé aucun choix qui aurait gagné ce combat.
review-their-key = { $hasEdge ->
    [yes] Tout s’est joué entre son { $theirs } et ton { $mine }, avec un avantage de type ×{ $factor }.
   *[no] Tout s’est joué entre son { $theirs } et ton { $mine }.
  }
review-won = Tu as gagné : rien à corriger.
review-your-key = { $hasEdge ->
    [yes] La clé : ton { $mine } contre son { $theirs }, avec un avantage de type ×{ $factor }.
   *[no] La clé : ton { $mine } contre son { $theirs }.
  }
review-score = { $pokemon } a infligé { $knockouts } K.O. en tout.
review-stopped-early = **Tour { $turn } :** Tu as arrêté trop tôt. Encore { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
  } d’Attaque et tu **aurais gagné**.
review-too-short = Ce combat s’est terminé trop tôt pour être analysé.
review-withheld = Pas de conseil tant que tu peux améliorer ton score.

review-chart-key = Tu jouais { $mark }, et tu as mené face à { $opponent } pendant { $ahead ->
    [one] { $ahead } tour
   *[other] { $ahead } tours
  } sur { $turns }.
alt-chart-star = L’étoile marque le tour { $turn }.

line-with-specials = { $count ->
    [one] Solution, tours { $from } à { $last } : **Spécial** au tour { $turns }, Attaque aux autres.
   *[other] Solution, tours { $from } à { $last } : **Spécial** aux tours { $turns }, Attaque aux autres.
  }
line-of-attacks = Solution : **Attaque** à chaque tour, de { $from } à { $last }.

retry-next-choice = 💡 La solution dit : **{ $choice }**.
retry-off-the-line = Tu ne suis plus la solution : elle ne gagne peut-être plus.
retry-title = Reprise au tour { $turn } · { $format }
retry-brief = L’ordinateur refait les choix adverses, puis attaque. Rien à gagner ni à perdre.
refusal-never-retried = Un combat rejoué est public : une leçon ne se rejoue donc pas ainsi. Lance `/learn` pour la refaire.
