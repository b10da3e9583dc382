expedition-command = Les 12 étapes de la semaine, les mêmes pour tout le monde
help-expedition = `/expedition` un parcours corsé par semaine

expedition-title = 🧭 Expédition { $week }
expedition-goal = Franchis { $stages } étapes avec { $lives } vies.
expedition-pick = Choisis { $count ->
    [one] { $count } starter
   *[other] { $count } starters
  }
expedition-attempt = Tentative { $attempt } sur { $attempts }
expedition-practice = Entraînement
expedition-late = Hors classement : la semaine est finie
expedition-best = record { expedition-score }
expedition-ends = fin { $when }
expedition-spends = Ton choix lance la tentative. La meilleure compte.
expedition-practice-note = Tu n’as plus de tentative officielle : celle-ci ne rapporte rien.
expedition-left-over = Une nouvelle expédition est ouverte, mais ta tentative de { $week } en est restée à l’étape { $stage }. Elle est hors classement. Reprends-la, ou mets-y fin pour voir celle de cette semaine.
expedition-button-this-week = Y mettre fin et voir la nouvelle

expedition-twist-inverse = Monde à l’envers
expedition-rule-inverse = la table des types est inversée.
expedition-twist-small-team = Voyage léger
expedition-rule-small-team = quatre Pokémon par équipe, pas plus.
expedition-twist-sharp = Double tranchant
expedition-rule-sharp = les affinités de type comptent double.
expedition-twist-set = De pied ferme
expedition-rule-set = en mode Fixe, un Pokémon reste jusqu’à son K.O.
expedition-twist-few-types = Petit monde
expedition-rule-few-types = seuls quatre types vivent ici.
expedition-twist-growth = Poussée de croissance
expedition-rule-growth = un niveau sans évolution rapporte trois fois plus.
expedition-twist-full-pokedex = Vieux routiers
expedition-rule-full-pokedex = tout le monde part avec un Pokédex complet.

expedition-stage = 🧭 Étape { $stage }/{ $stages }
expedition-attacks = attaque toujours
expedition-specials = Spécial tous les { $turns } tours
expedition-your-line = **Ta file**
expedition-your-line-meets = { expedition-your-line } → premier adversaire
expedition-evolves = peut évoluer
expedition-stats-key = Stats : PV/Atq/Déf/Vit
expedition-order-rotate = Chacun combat un tour, puis passe derrière.
expedition-order-set = Chacun reste jusqu’à son K.O.
expedition-button-fight = Combattre
expedition-button-by-turns = Tour par tour
expedition-button-give-up = Renoncer
expedition-button-back = Retour
expedition-give-up-question = Renoncer à cette tentative ? Elle s’arrête à **{ expedition-score }**, sans vie restante, et reste décomptée.

expedition-battle-title = { $practice ->
    [yes] Expédition d’essai { $stage }/{ $stages }
   *[no] Expédition { $stage }/{ $stages }
  }
expedition-forfeit-cost = Ça coûte une vie, comme une défaite.
expedition-stage-won = Étape **{ expedition-score }** franchie.
expedition-stage-lost = Tu perds une vie : il t’en reste { $lives }. Tu rejoues cette étape, avec ton équipe d’avant.
expedition-last-life = C’était ta dernière vie. La tentative s’arrête à **{ expedition-score }**.
expedition-button-continue = Continuer

expedition-choose = 🎁 Choisis une récompense
expedition-make-room = 🎁 Qui cède sa place ?
expedition-your-team = 🔴 **Ton équipe** · { $size } sur { $limit }
expedition-training = Super Bonbons
expedition-training-offer = **Super Bonbons** · +{ $levels } niveaux pour tous
expedition-life = Une vie
expedition-life-offer = **Une vie** · un ♥ de plus
expedition-button-pass = Garder mon équipe

expedition-score = { $cleared }/{ $stages }
expedition-lives-and-turns = { $lives ->
    [one] { $lives } vie restante
   *[other] { $lives } vies restantes
  } · { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
  }
expedition-cleared = 🏆 Tu as réussi l’expédition !
expedition-over = Cette tentative est terminée.
expedition-best-counts = Ton record, **{ expedition-score }**, figure dans `/ladder game:expedition`.
expedition-best-this-week = Ton record de la semaine est de **{ expedition-score }**.
expedition-attempts-left = { $left ->
    [0] Tu n’as plus de tentative officielle cette semaine.
    [one] Il te reste { $left } tentative officielle cette semaine.
   *[other] Il te reste { $left } tentatives officielles cette semaine.
  }
expedition-next = Prochaine expédition { $when }
expedition-invitation = À ton tour, avec `/expedition`
expedition-button-share = Partager
expedition-button-again = Nouvelle tentative
expedition-button-practise = S’entraîner
expedition-alt = Le parcours. Étapes franchies : { $cleared } sur { $stages }. Vies : { $lives }. L’équipe : { $team }.

expedition-button-last-week = Solution précédente
expedition-line-title = 🧭 Une solution pour { $week }
expedition-line-note = { $twist }. Avec ces files, « Combattre » gagne chaque étape.
expedition-line-order = **{ $stage }** · { $team }
expedition-line-take = Puis prends : { $reward }.
expedition-line-swap = Puis remplace { $pokemon } par { $reward }.

ladder-option-game-expedition = expédition (expedition)
ladder-expedition = Expédition de la semaine
ladder-expedition-way-in = Termine une `/expedition` officielle cette semaine pour y entrer.
ladder-expedition-note = Par étapes, puis par vies restantes, puis au plus petit nombre de tours dans les combats gagnés.
ladder-expedition-score = { $cleared ->
    [one] { $cleared } étape
   *[other] { $cleared } étapes
  } · ♥{ $lives } · { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
  }
ladder-expedition-last-week = En tête la semaine dernière

refusal-no-expedition = Le pack de données de ce bot ne permet pas d’expédition cette semaine : aucun parcours qui demande réflexion n’était faisable. Essaie `/daily` ou `/tower climb`.
refusal-expedition-is-secret = Ça dévoilerait l’expédition de la semaine. Ce sera visible à la fin de la semaine, dimanche à minuit UTC.
refusal-expedition-gone = L’expédition de cette semaine-là n’est plus conservée. Lance `/expedition` pour celle en cours.
refusal-expedition-moved-on = Ton expédition avait déjà avancé : rien n’a changé. Le message montre maintenant où tu en es.
refusal-expedition-not-latest = Cette tentative n’est plus ta dernière. Lance `/expedition` pour voir où tu en es.

expedition-digest = 🧭 **Expédition :** { $twist }
expedition-digest-ending = { expedition-digest }, fin { $when }
expedition-digest-leaders = { $podium } · record : { $cleared }/{ $stages }
expedition-digest-winners = 🏆 **Expédition de la semaine dernière :** { $podium }
expedition-button-open = Expédition
