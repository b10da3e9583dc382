tower-command = Grimpe la Tour de Combat
tower-command-climb = Livre ton prochain combat dans la Tour, en lançant une ascension au besoin
tower-command-start = Lance une nouvelle ascension
tower-option-enemies = Combien d’adversaires (par défaut : { $usual })
tower-option-floor = Quel étage (par défaut : ton plus haut étage ouvert)
tower-command-progress = Affiche ton étage, les vies restantes et le prochain adversaire
tower-command-quit = Renonce à ton ascension, qui compte comme perdue

tower-title = 🗼 Tour de Combat · Étage { $floor }
tower-battle-title = Étage { $floor } · Combat { $number }
tower-lives = { $lives ->
    [0] 0 vie
    [one] { $hearts } { $lives } vie
   *[other] { $hearts } { $lives } vies
  }
tower-your-lives = Tu as { tower-lives }.
tower-defeated = Adversaires battus : **{ $count }**
tower-enemy-lives = Vies adverses : { $enemies }
tower-best-floor = Meilleur étage : **{ $floor ->
    [0] aucun
   *[other] { $floor }
  }**
tower-next-up = À suivre : **{ $enemy }**. Prends toutes les vies adverses avant de perdre les tiennes.
tower-beaten = Hors combat
tower-footer = Les deux équipes sont soignées avant chaque combat, et gardent leurs niveaux.
tower-button-next-battle = Combat suivant
tower-button-next-floor = Étage suivant
tower-button-by-turns = Tour par tour

tower-run-over = 💀 **L’ascension s’arrête** à l’étage { $floor }. Tes Pokémon gardent leurs niveaux.
tower-cleared = 🎉 **Étage { $floor } terminé !**
tower-floor-open = L’étage { $floor } est ouvert.
tower-too-few = Bats au moins { $enemies ->
    [one] { $enemies } adversaire
   *[other] { $enemies } adversaires
  } pour qu’il compte.

tower-top = 👑 **Tu as conquis la Tour de Combat !**
tower-summit-story = La dernière porte s’ouvre sur le ciel. Le soleil se lève, et les { $floors } étages sont à tes pieds.
tower-hall-of-fame = Panthéon : { $team }
tower-summit-score = { $battles ->
    [one] Ton ascension figure au classement en **{ $battles }** combat.
   *[other] Ton ascension figure au classement en **{ $battles }** combats.
  }
tower-summit-next = Le sommet rapporte un badge et un chromatique : regarde `/badges`. Pour un défi où tes niveaux n’aident pas, essaie `/expedition`.
picture-summit = PANTHÉON
alt-summit = Lever de soleil sur le toit de la Tour de Combat, à { $floors } étages du sol. Sur le toit : { $team }.

tower-forfeit-cost = Ça te coûte une vie.
tower-forfeit-last-life = C’est ta dernière vie : ton ascension s’arrêtera à l’étage { $floor }.
tower-giving-up-cost = { $left ->
    [one] L’ascension compte comme perdue, et **{ $left }** vie adverse restante s’ajoute à ton nombre de combats, repris au classement à ton prochain record d’étage.
   *[other] L’ascension compte comme perdue, et les **{ $left }** vies adverses restantes s’ajoutent à ton nombre de combats, repris au classement à ton prochain record d’étage.
  } Tes Pokémon gardent leurs niveaux.
tower-ladder-count = Combats jusqu’ici : **{ $total }**, dont **{ $unfought }** pour abandon. Le classement les reprend à ton prochain record d’étage.
tower-quit-question = Renoncer à ton ascension à l’étage { $floor } ?
tower-quit-yes = Oui, renoncer
tower-restart-question = Tu n’as pas fini l’étage { $floor }. Renoncer à cette ascension et en lancer une autre ?
tower-restart-yes = Oui, recommencer
tower-keep-run = Garder mon ascension
tower-restarted = Cette ascension est terminée, et une nouvelle commence.

refusal-no-run = Tu n’as aucune ascension en cours. Lances-en une avec `/tower climb`.
refusal-not-your-run = Ce n’est pas ton ascension. Lance la tienne avec `/tower climb`.
refusal-run-moved-on = Ton ascension a avancé depuis l’envoi de ce bouton : rien ne s’est passé. `/tower climb` reprend là où tu en es.
refusal-floor-locked = Cet étage n’est pas encore ouvert. Tu en es à l’étage { $highest } : termine-le pour ouvrir le suivant.
