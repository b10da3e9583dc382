mod-command = Maintiens l’ordre dans les parties de ce serveur
mod-command-ban = Interdis à un membre de jouer ici, et retire-le des classements
mod-command-unban = Autorise un membre banni à rejouer ici
mod-command-remove = Masque quelqu’un dans les classements jusqu’à sa prochaine partie ici
mod-command-reset-ladder = Remets à zéro un classement par cote et sa saison en cours
mod-command-log = Affiche les dernières actions, et qui les a faites
mod-option-member = Qui. Pour quelqu’un qui a quitté le serveur, colle son identifiant
mod-option-ban-reason = Le motif. Il est consigné, et le membre le verra
mod-option-unban-reason = Le motif, pour le journal
mod-option-length = La durée (par défaut : jusqu’à nouvel ordre)
mod-option-game = Quel classement
mod-length-hour = une heure
mod-length-day = un jour
mod-length-week = une semaine
mod-length-month = 30 jours
mod-length-forever = jusqu’à nouvel ordre

mod-did-ban = 🚫 Bannissement : { $member }.
mod-did-ban-until = 🚫 Bannissement : { $member }, jusqu’au { $until }.
mod-did-unban = ✅ Bannissement levé : { $member }.
mod-did-remove = 🧹 Retrait des classements : { $member }.
mod-did-reset = 🔄 Classement **{ $ladder }** remis à zéro.
mod-erased-member = un ancien Dresseur
mod-reason = Motif : { $reason }
mod-effect-ban = Ce membre peut finir une partie en cours, mais plus en lancer ici, et sort des classements du serveur. `/mod unban` lève la sanction.
mod-effect-unban = Ce membre peut rejouer ici, avec ses anciennes cotes.
mod-effect-remove = Ce membre garde ses cotes, et reviendra à sa prochaine partie ici. `/mod ban` l’écarte durablement.
mod-effect-reset-ladder = Tout le monde repart à 1000, au général et pour cette saison. Les saisons passées restent.
mod-reset-question = Remettre à zéro le classement **{ $ladder }** de ce serveur ? Tout le monde perd sa cote générale et celle de la saison, et c’est définitif. Les saisons passées restent.
mod-reset-yes = Oui, remettre à zéro
mod-reset-no = Garder le classement
mod-log-title = 🛡️ Journal de modération
mod-log-by = Par { $moderator }
mod-log-empty = La modération n’a encore rien eu à faire ici.
mod-log-footer = Les { $kept } dernières actions sont conservées.

block-command = Empêche quelqu’un de te défier, sur tous les serveurs
block-option-member = Qui. Cette personne n’en saura rien
block-done = Tu as bloqué { $who }. Cette personne ne peut plus te défier ni accepter tes défis, et ne saura pas pourquoi. Un tournoi peut encore vous opposer. `/unblock` annule le blocage.
block-list-title = Membres que tu as bloqués
block-list-hint = Nommes-en un dans `/unblock` pour qu’il puisse à nouveau te défier.
block-list-empty = Personne. `/block` empêche quelqu’un de te défier.
unblock-command = Permets à une personne bloquée de te défier à nouveau
unblock-option-member = Qui. Laisse vide pour voir tous les membres que tu as bloqués
unblock-done = Tu as débloqué { $who }.

settings-command-account-age = Écarte les comptes récents des parties classées et des tournois
settings-option-days = L’ancienneté exigée d’un compte. Laisse vide pour tous les accepter
settings-account-age = Ancienneté du compte pour les parties classées et les tournois
settings-account-days = { $days ->
    [0] Aucun minimum
    [one] Au moins { $days } jour
   *[other] Au moins { $days } jours
  }
settings-account-age-hint = Change-la avec `/settings account-age`.

help-block = `/block` et `/unblock` pour filtrer les défis
help-mod = `/mod` pour la modération

refusal-banned = Tu n’as plus le droit de jouer à Tallgrass sur ce serveur. Parles-en à sa modération. Tu peux toujours jouer en MP avec moi.
refusal-banned-until = Tu n’as plus le droit de jouer à Tallgrass sur ce serveur. L’interdiction prend fin { $when }, et tu peux toujours jouer en MP avec moi.
refusal-account-too-new = Sur ce serveur, les parties classées et les tournois exigent un compte Discord d’au moins { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  }. Ce sera ton cas { $when }. D’ici là, essaie un `/challenge` non classé.
refusal-their-account-too-new = { $who } a un compte trop récent pour les parties classées de ce serveur. Un `/challenge` non classé reste possible.
refusal-unavailable = { $who } n’est pas disponible pour cette partie. Essaie quelqu’un d’autre, ou `/practice`.
refusal-you-blocked = Tu as bloqué { $who }. Utilise d’abord `/unblock` pour l’affronter.
refusal-lately-declined = { $who } n’a pas accepté ton dernier défi. Tu pourras redemander { $when }.
refusal-too-many-unaccepted = { $who } n’a pas accepté tes { $limit } derniers défis. Tu pourras redemander { $when }.
refusal-block-self = Tu ne peux pas te bloquer toi-même. Choisis le membre qui te dérange.
refusal-blocks-full = Tu peux bloquer { $limit } membres au plus. Fais de la place avec `/unblock`.
refusal-not-blocked = Tu n’as pas bloqué { $who }. `/unblock` sans option liste tes blocages.
refusal-bots-never-play = C’est un bot : les bots ne défient personne et ne sont pas classés. Choisis un membre.
refusal-not-banned = Aucun bannissement ne vise { $who } ici. `/mod log` montre les derniers.
refusal-not-listed = { $who } ne figure pas dans les classements de ce serveur : il n’y a rien à retirer.
refusal-already-reset = Ce classement a été remis à zéro entre-temps. `/mod log` montre par qui.
refusal-reset-lapsed = Cette question est trop ancienne : rien n’a été remis à zéro. Relance `/mod reset-ladder`.
refusal-needs-moderate-members = Il faut pour ça la permission Exclure temporairement des membres, que tu n’as plus. Demande à la modération.
