tournament-command = Organise un tournoi qui se gère tout seul, ou regarde où il en est
tournament-command-create = Ouvre un tournoi dans ce salon (requiert Gérer les événements)
tournament-command-start = Ferme les inscriptions et lance la première ronde (requiert Gérer les événements)
tournament-command-cancel = Annule le tournoi, ou arrête un tournoi hebdomadaire (requiert Gérer les événements)
tournament-command-disqualify = Retire quelqu’un du tournoi (requiert Gérer les événements)
tournament-command-status = Affiche la ronde, les matchs et le classement
tournament-command-history = Affiche le palmarès de ce serveur
tournament-option-name = Le nom du tournoi
tournament-option-format = Suisse : tout le monde joue chaque ronde. Élimination directe : qui perd sort
tournament-option-format-swiss = suisse (swiss)
tournament-option-format-knockout = élimination directe (knockout)
tournament-option-play = Tour par tour, ou files scellées (par défaut : scellé si distribuées et rondes de plus d’une heure)
tournament-option-play-turns = tour par tour (turns)
tournament-option-play-sealed = scellé (sealed)
tournament-option-teams = Des équipes égales à chaque combat, ou l’équipe classée de chacun (par défaut : distribuées)
tournament-option-teams-dealt = distribuées (dealt)
tournament-option-teams-ranked = classées (ranked)
tournament-option-mode = L’ordre de combat des équipes (par défaut : Rotation)
tournament-option-round-minutes = Les minutes pour commencer chaque combat ; 1440 font un jour (par défaut : { $minutes })
tournament-option-starts-in = Les minutes avant qu’il démarre seul (par défaut : quand tu utilises /tournament start)
tournament-option-weekly = Le relance tous les sept jours. Requiert starts-in
tournament-option-computers = Combien d’ordinateurs participent (par défaut : aucun)
tournament-option-prize-role = Un rôle qui revient à qui gagne
tournament-option-member = Qui retirer
help-tournament = `/tournament` suisse ou élimination directe

tournament-button-join = Rejoindre
tournament-button-leave = Quitter
tournament-button-play = Jouer
tournament-button-standings = Classement
tournament-button-cancel = Annuler le tournoi
tournament-button-stay = Continuer

tournament-format-swiss = Suisse
tournament-format-knockout = Élimination directe
tournament-sealed = Files scellées
tournament-round-minutes = Rondes de { $count } min
tournament-round-hours = Rondes de { $count } h
tournament-round-days = Rondes de { $count ->
    [one] { $count } jour
   *[other] { $count } jours
  }
tournament-weekly = Hebdomadaire
tournament-starts = Début { $when }.
tournament-starts-by-hand = Commence quand l’organisation utilise `/tournament start`.
tournament-prize = Qui gagne reçoit { $role }.
tournament-entrants = **Inscriptions : { $count } sur { $limit }**
tournament-computers = { $count ->
    [one] { $count } ordinateur jouera
   *[other] { $count } ordinateurs joueront
  }
tournament-others = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
  }
tournament-rules-swiss = Tout le monde joue chaque ronde : 1 point par victoire, ½ par match nul. Deux rondes manquées, et tu sors.
tournament-rules-knockout = Qui perd sort. Les têtes de série suivent la cote, et un match nul qualifie la meilleure.
tournament-rules-dealt = Des équipes de même force sont distribuées à chaque combat.
tournament-rules-ranked = Tu joues avec ton équipe classée.
tournament-rules-sealed = À chaque ronde, tu choisis en secret une file parmi les dix mêmes Pokémon que ton adversaire. Pas besoin d’être en ligne ensemble.
tournament-rules = Je te mentionne à chaque ronde. Ta cote n’est pas en jeu.

tournament-round = Ronde { $round } sur { $rounds }
tournament-semi-finals = Demi-finales
tournament-final = Finale
tournament-round-ends = **{ $round }** · échéance : { $when }
tournament-round-over = **{ $round }** · c’est terminé
tournament-overtime = **{ $round }** · en attente des derniers combats
tournament-how-to-play = Appuie sur **Jouer** pour te présenter. À la fin du délai, la victoire va à la seule personne à avoir joué un coup, sinon à la première arrivée.
tournament-how-to-seal = Appuie sur **Jouer** pour choisir ta file et la sceller. À la fin du délai, la seule personne à avoir scellé gagne.
tournament-pairing-waiting = ⏳ { $one } vs { $other }
tournament-pairing-playing = ⚔️ { $one } vs { $other }
tournament-pairing-won = { $played ->
    [yes] ✅ { $winner } a battu { $loser }
   *[no] ✅ { $winner } a battu { $loser } par forfait
  }
tournament-pairing-awarded = ✅ La partie revient à { $winner }
tournament-withdrawn = { $reason ->
    [left] { $player } a quitté le tournoi
    [disqualified] disqualification de { $player }
   *[unrecorded] { $player } n’est plus en lice
  }
tournament-pairing-drawn = 🤝 { $one } a fait match nul avec { $other }
tournament-pairing-through = 🤝 { $winner } a fait match nul avec { $loser }, et passe comme meilleure tête de série
tournament-pairing-missed = 💤 Ni { $one } ni { $other } n’ont répondu à l’appel
tournament-pairing-bye = ☕ { $player } passe cette ronde sans jouer
tournament-still-in = Encore en lice : { $left } sur { $size }. Un match nul qualifie la meilleure tête de série.
tournament-standings = Points (et départage Buchholz : les points des adversaires)
tournament-standing = { $state ->
    [unplaced] `{ $place }` { $player } · { $points } · hors course
    [out] `{ $place }` { $player } · **{ $points }** ({ $buchholz }) · hors course
   *[in] `{ $place }` { $player } · **{ $points }** ({ $buchholz })
  }
tournament-you-are-disqualified = Ta participation a pris fin par disqualification.
tournament-you-meet = Tu affrontes { $opponent }. Appuie sur **Jouer**.
tournament-checked-in = Ta présence est notée, et je te mentionne quand { $opponent } arrive. Si ton adversaire ne vient pas à temps, tu gagnes. Sinon, reviens jouer ton coup.
tournament-battle-coming = Vous êtes là tous les deux : votre combat arrive dans { $channel }. **Jouer** le réaffiche à tout moment.
tournament-opponent-here = { $player }, ton adversaire est là.
tournament-pick-swiss = Contre { $opponent }.
tournament-pick-knockout = { $higher ->
    [yes] Contre { $opponent }. Un match nul te qualifie.
   *[no] Contre { $opponent }. Un match nul t’élimine.
  }
tournament-you-have-sealed = Je te mentionne avec le résultat quand { $opponent } aura aussi scellé. Si ton adversaire ne scelle pas à temps, tu gagnes.
tournament-result-coming = Le résultat arrive dans { $channel }.
tournament-result-is-in = { $player }, ton adversaire a aussi scellé. Voici le résultat.
tournament-clock-started = { $player }, ton adversaire a joué, et le chrono tourne. Fin du délai : { $when }.

tournament-battle-title = Tournoi, ronde { $round }
tournament-battle-brief = { $name } : le chrono part quand les deux ont joué.
tournament-battle-draw-rule = Un match nul qualifie { $player }.
tournament-battle-through = { $player } passe comme meilleure tête de série.
tournament-battle-walkover = 🏆 { $winner } gagne par forfait : la ronde a pris fin avant que les deux aient joué.
tournament-battle-disqualified = 🏆 { $winner } gagne par disqualification de { $loser }.
tournament-battle-cancelled = Le tournoi a été annulé, donc ce combat ne compte pas.
tournament-forfeit-cost = Ça compte comme une défaite dans le tournoi.

tournament-champion = 👑 { $player } remporte le tournoi !
tournament-no-champion = C’est fini, sans vainqueur : aucun membre n’a gagné de partie.
tournament-no-champion-left = C’est fini, sans vainqueur : personne n’a fini en tête en ayant gagné une partie.
tournament-no-champion-disqualified = C’est fini, sans vainqueur : { $player } a gagné la finale, mais sa disqualification est tombée pendant la partie.
tournament-congratulations = Bravo, { $player } ! Le badge du tournoi est dans ton `/badges`.
tournament-prize-outcome = { $outcome ->
    [passed] { $role } lui revient.
    [champion-left] Cette personne a quitté le serveur : { $role } reste sans titulaire.
    [role-gone] ⚠️ Le rôle mis en jeu a été supprimé.
    [role-reserved] ⚠️ { $role } n’est plus un rôle que l’on peut attribuer.
    [role-above-organiser] ⚠️ Le rôle { $role } n’a pas été attribué : la personne qui organise n’est plus là, ou ne peut plus l’offrir. La modération peut l’attribuer.
    [role-above-bot] ⚠️ { $role } est au-dessus de mon rôle : la modération devra l’attribuer.
    [needs-manage-roles] ⚠️ Il me manque la permission Gérer les rôles : la modération devra attribuer { $role }.
   *[failed] ⚠️ Discord a refusé le changement : la modération devra attribuer { $role }.
  }
tournament-cancelled = Ce tournoi a été annulé.
tournament-too-few = Ce tournoi a été annulé, faute de participants.
tournament-next = { $name } rouvre { $when }.
tournament-history-title = 🏆 Tournois passés
tournament-history-empty = Aucun tournoi ne s’est encore terminé ici. La permission Gérer les événements permet d’en ouvrir un avec `/tournament create`.
tournament-past = 👑 { $player } a remporté { $name }
tournament-past-unwon = { $name } n’a pas eu de vainqueur
tournament-size = { $size } joueurs

tournament-created = Le tournoi { $name } est ouvert, et son annonce arrive. Appuie sur son bouton **Rejoindre** pour y jouer toi aussi.
tournament-begun = { $name } a commencé, avec { $size } joueurs.
tournament-cancel-question = Annuler { $name } ? Il n’y aura ni vainqueur ni reprise possible.
tournament-cancel-done = { $weekly ->
    [yes] Le tournoi { $name } est annulé, et ne rouvrira pas la semaine prochaine.
   *[no] Le tournoi { $name } est annulé.
  }
tournament-series-stopped = { $name } ne rouvrira plus.
tournament-disqualified = { $player } ne participe plus à { $name }.
tournament-leave-question = Quitter { $name } ? Tu perds ta partie en cours, s’il y en a une, et tu ne pourras pas revenir.
tournament-points-stand = Tu gardes les points déjà gagnés.
tournament-left = Tu as quitté { $name }.
tournament-lacking = ⚠️ Il me manque { $permissions } dans ce salon : les annonces et les mentions peuvent être réduites ou absentes. Qui gère le serveur peut l’ajouter à mon rôle, ou rouvrir mon lien d’invitation. `/tournament status` marche toujours.
tournament-silenced = ⚠️ Je ne peux pas écrire dans { $channel }, donc je ne mentionne personne : regarde ici à chaque ronde. Qui gère le serveur peut m’y donner les permissions Voir le salon et Envoyer des messages.
tournament-private-thread = ⚠️ Je ne suis pas dans ce fil privé, donc je ne mentionnerai personne à chaque ronde. Mentionne-moi ici pour m’y ajouter.
tournament-permission = { $permission ->
    [ViewChannel] Voir le salon
   *[SendMessages] Envoyer des messages
    [SendMessagesInThreads] Envoyer des messages dans les fils
    [EmbedLinks] Intégrer des liens
    [AttachFiles] Joindre des fichiers
  }

tournament-picture-seed = N° { $seed }
tournament-picture-points = Points
tournament-picture-outcome = { $outcome ->
   *[win] V
    [draw] N
    [loss] D
    [bye] E
  }
tournament-alt-bracket = Un tableau à élimination directe : { $rounds }.
tournament-alt-table = Le classement, de la place { $first } à la place { $last }, avec le résultat de chaque ronde.

refusal-needs-manage-events = Il faut pour ça la permission Gérer les événements ou Gérer le serveur. Demande à un membre qui l’a.
refusal-no-tournament = Aucun tournoi n’est en cours ici. La permission Gérer les événements permet d’en ouvrir un avec `/tournament create`.
refusal-tournament-exists = { $name } est toujours en cours, et un serveur n’a qu’un tournoi à la fois. Attends la fin, ou utilise `/tournament cancel`.
refusal-tournament-over = Ce tournoi est terminé. Retrouve le dernier avec `/tournament status`, ou utilise `/tournament history`.
refusal-tournament-started = Le tournoi a déjà commencé. Suis-le avec `/tournament status`.
refusal-tournament-full = Les { $limit } places sont prises. Réessaie si quelqu’un s’en va.
refusal-tournament-unnamed = Un tournoi a besoin d’un nom visible. Écris-en un dans `name`.
refusal-tournament-no-deal = La liste des Pokémon de ce bot ne permet pas d’équipes de même force dans ce mode. Utilise `teams:ranked`, ou essaie un autre `mode`.
refusal-tournament-sealed-options = Un tournoi scellé se joue toujours en Rotation, avec des files choisies parmi dix Pokémon à chaque ronde. Retire `mode` et `teams`, ou utilise `play:turns`.
refusal-weekly-needs-start = Un tournoi hebdomadaire doit démarrer seul. Ajoute `starts-in`, par exemple `starts-in:60` pour une heure.
refusal-too-few-entrants = Il faut deux joueurs, dont au moins un membre. Attends que d’autres appuient sur **Rejoindre**, ou recrée-le avec `computers`.
refusal-already-entered = Tu as déjà rejoint le tournoi. Je te mentionne au début de ta première ronde.
refusal-not-entered = Tu ne participes pas à ce tournoi. Tu peux le suivre avec `/tournament status`.
refusal-not-a-player = { $who } ne joue pas dans ce tournoi. Regarde qui y joue avec `/tournament status`.
refusal-disqualified = L’organisation a mis fin à ta participation : tu ne peux plus rejoindre ce tournoi.
refusal-out-of-tournament = Tu n’es plus en lice. Tu peux suivre la fin du tournoi avec `/tournament status`.
refusal-has-bye = Tu passes cette ronde sans jouer (exemption). Je te mentionne pour ta prochaine partie.
refusal-already-sealed = Tu as déjà scellé ta file pour cette ronde, et elle ne peut plus changer. **Jouer** te la montre.
refusal-round-over = Cette ronde est terminée. Utilise `/tournament status` pour voir la nouvelle, puis appuie sur **Jouer**.
refusal-round-played = Ta partie de cette ronde est terminée. Je te mentionne si tu en as une autre.
refusal-role-gone = Ce rôle n’existe plus. Choisis un autre `prize-role`.
refusal-role-reserved = Discord ne laisse personne attribuer ce rôle. Choisis un rôle ordinaire comme `prize-role`.
refusal-role-above-organiser = Tu ne peux offrir qu’un rôle situé sous ton rôle le plus élevé. Il te faut aussi Gérer les rôles, ou bien Gérer le serveur et toutes les permissions de ce rôle. Choisis un autre `prize-role`.
refusal-role-above-bot = Ce rôle n’est pas sous le mien : je ne pourrais pas l’attribuer. Fais glisser le mien au-dessus dans Paramètres du serveur, Rôles.
refusal-needs-manage-roles = Il me faut la permission Gérer les rôles pour remettre un prix. Ajoute-la à mon rôle dans Paramètres du serveur, Rôles, ou retire `prize-role`.

tournament-digest-next = 🏅 { $name } : prochaines inscriptions { $when }.
tournament-digest-open = 🏅 { $name } : inscriptions ouvertes. [S’inscrire]({ $link })
tournament-digest-starts = 🏅 { $name } commence { $when }. [S’inscrire]({ $link })
tournament-digest-running = 🏅 { $name } : ronde { $round } sur { $rounds }. [Suivre]({ $link })
