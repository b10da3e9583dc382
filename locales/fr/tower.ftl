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
tower-top = C’est le sommet de la Tour.
tower-too-few = Bats au moins { $enemies ->
    [one] { $enemies } adversaire
   *[other] { $enemies } adversaires
  } pour ouvrir le suivant.

tower-forfeit-cost = Ça te coûte une vie.
tower-restart-question = Tu n’as pas fini l’étage { $floor }. Renoncer à cette ascension et en lancer une autre ? Elle comptera comme perdue.
tower-restart-yes = Oui, recommencer
tower-keep-run = Garder mon ascension
tower-restarted = Cette ascension est terminée, et une nouvelle commence.

refusal-no-run = Tu n’as aucune ascension en cours. Lances-en une avec `/tower climb`.
refusal-not-your-run = Ce n’est pas ton ascension. Lance la tienne avec `/tower climb`.
refusal-run-moved-on = Ton ascension a avancé depuis l’envoi de ce bouton : rien ne s’est passé. Consulte `/tower progress`.
refusal-floor-locked = Cet étage n’est pas encore ouvert. Tu en es à l’étage { $highest } : termine-le pour ouvrir le suivant.
