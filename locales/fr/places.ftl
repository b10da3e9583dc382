### Playing in DMs, and on servers without the bot.

refusal-server-only = Classements, parties classées, tournois et paramètres demandent un serveur où se trouve le bot. Toutes les parties non classées marchent ici : vois `/help`.
refusal-needs-bot = Il faut le bot sur ce serveur pour ça, et il n’y a pas été ajouté. Demande à quelqu’un qui a **Gérer le serveur** de lancer `/help`, où se trouve le lien. Toutes les parties non classées marchent ici.
refusal-add-the-bot = Il faut le bot sur ce serveur pour ça, et il n’y a pas été ajouté. [Ajoute le bot]({ $link }) pour avoir classements, tournois et paramètres.
refusal-needs-company = Personne d’autre ne voit ce MP. Défie quelqu’un sur un serveur ou dans vos MP, ou affronte l’ordinateur avec `/practice` ou `/risk`.
refusal-forced-private = Ici, Discord ne montre mes réponses qu’à toi, donc rien n’a été envoyé. Il te faut **Envoyer des messages** et **Utiliser des applications externes** dans ce salon, et AutoMod doit laisser passer le message. Essaie ailleurs, ou en MP avec la personne.

place-risk-unrated = Cette partie n’est pas classée : il n’y a pas de classement ici.
place-without-bot = Le bot n’est pas ici, donc il n’y a ni classements, ni tournois, ni paramètres.
place-add-to-server = [Ajoute le bot à ce serveur]({ $link }) pour avoir classements, tournois et paramètres.
place-add-to-account = [Ajoute-moi à ton compte]({ $link }) pour jouer en MP de groupe et sur n’importe quel serveur.
