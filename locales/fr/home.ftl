### /settings home, and the daily post

home-command = Publier les nouvelles du jour dans ce salon, une fois par jour
home-option-hour = L’heure du message, de 0 à 23 dans le fuseau du serveur. Au départ, c’est { $hour }
home-option-off = Ne plus rien publier
home-mention = 💡 Utilise `/settings home` dans un salon, et j’y publierai chaque jour l’énigme et les nouvelles du serveur.

home-set = 🏡 Ce salon est maintenant mon salon d’accueil. Le message du jour arrive, et les suivants se rempliront au fil des parties.
home-set-hint = Change l’heure avec `hour` et `/settings timezone`, ou arrête tout avec `off`.
home-turned-off = Le message du jour est désactivé. `/settings home` le relance.

home-setting = Salon d’accueil
home-hint = Utilise `/settings home` dans un salon pour y recevoir un message par jour.
home-state-off = Aucun
home-state-daily = { $channel }, chaque jour à partir de { $time } ({ $zone }). Prochain message { $when }.
home-state-weekly = { $channel }, à partir de { $time } ({ $zone }), une fois par semaine tant que personne ne joue. Prochain message { $when }.
home-state-until-play = 💤 Personne n’a joué depuis des semaines : { $channel } ne recevra rien avant la prochaine partie.
home-state-channel-deleted = ⚠️ En pause : le salon a été supprimé. Utilise `/settings home` dans un autre.
home-state-lacks-permission = ⚠️ En pause : je n’ai pas pu écrire dans { $channel }. Donne-moi Voir le salon et Envoyer des messages, et le prochain message arrivera comme d’habitude.
home-state-not-allowed = ⚠️ En pause : les parties ne sont pas autorisées dans { $channel }. Autorise-le ci-dessous, ou utilise `/settings home` dans un autre salon.

home-title = 🌿 Tallgrass · { $date }
home-quiet-weekly = C’est calme : je publierai une fois par semaine tant que personne ne joue.
home-quiet-last = C’est mon dernier message tant que personne ne joue.
home-button-ping = Me notifier
home-ping-on = 🔔 Chaque message te mentionnera, sauf si tu passes { $days } jours sans jouer ici. Appuie encore sur **Me notifier** pour arrêter.
home-ping-off = 🔕 Les messages ne te mentionneront plus.

refusal-home-cannot-post = Je ne peux pas écrire dans ce salon. Donne-moi Voir le salon et Envoyer des messages ici, ou utilise `/settings home` dans un autre.
refusal-home-private-thread = Je ne fais pas partie de ce fil privé. Mentionne-moi ici, puis réessaie.
refusal-home-off = Le message du jour est désactivé sur ce serveur. Une personne qui le gère peut le lancer avec `/settings home`.
refusal-pings-full = Un message ne peut mentionner que { $limit } membres, et toutes les places sont prises. Réessaie dans quelques jours.
