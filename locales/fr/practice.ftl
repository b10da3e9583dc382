practice-command = Affronte l’ordinateur, tout de suite
practice-option-difficulty = Son niveau de jeu (par défaut : normal)
practice-option-difficulty-easy = facile
practice-option-difficulty-normal = normal
practice-option-difficulty-hard = difficile
practice-option-rival = L’ordinateur joue l’équipe de ce membre, sans le notifier

practice-offer = Défi relevé ! Contre moi, c’est de l’entraînement : tes Pokémon progressent, et ton bilan ne change pas. Quelle difficulté ?
practice-dealt-offer = Défi relevé ! Contre moi, c’est de l’entraînement : ton bilan ne change pas. Quelle difficulté ?
practice-title = { $difficulty ->
    [easy] Entraînement facile
   *[normal] Entraînement normal
    [hard] Entraînement difficile
  } · { $format }
practice-dealt-title = { $difficulty ->
    [easy] Match équitable facile
   *[normal] Match équitable normal
    [hard] Match équitable difficile
  } · { $format }

refusal-rival-with-dealt = Un `rival` prête son équipe à l’ordinateur, donc aucune n’est distribuée. Retire `rival` ou `teams`.
refusal-rival-bot = Les bots n’ont pas d’équipe. Choisis un membre comme `rival`, ou retire l’option pour une équipe au hasard.
refusal-rival-has-no-team = { $who } n’a pas encore d’équipe. Choisis quelqu’un d’autre, ou retire `rival` pour une équipe au hasard.
refusal-rival-team-outdated = Une partie de l’équipe de { $who } ne peut plus jouer, et l’équipe n’a pas encore été corrigée. Choisis quelqu’un d’autre, ou retire `rival` pour une équipe au hasard.
refusal-rival-gone = Le bot n’a plus trace de la personne à qui était cette équipe. `/practice` lance un autre combat.
