settings-command = Configure Tallgrass pour ce serveur
settings-command-show = Affiche les paramètres de ce serveur
settings-command-channels = Choisis les salons où l’on peut jouer
settings-command-turn-time = Règle le temps accordé pour chaque tour
settings-option-seconds = Laisse vide pour revenir à la valeur par défaut

settings-title = ⚙️ Paramètres de Tallgrass
settings-channels = Salons
settings-every-channel = Tous les salons
settings-channels-dropped = { $count ->
    [one] ⚠️ Un salon autorisé a été supprimé, et donc retiré de cette liste.
   *[other] ⚠️ { $count } salons autorisés ont été supprimés, et donc retirés de cette liste.
  }
settings-channels-hint = Choisis-les ci-dessous. Leurs fils comptent aussi.
settings-channels-menu = N’autoriser que ces salons
settings-button-every-channel = Autoriser tous les salons
settings-turn-time = Temps par tour
settings-seconds = { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
  }
settings-default-seconds = { settings-seconds } (par défaut)
settings-turn-time-hint = Change-le pour les prochaines parties avec `/settings turn-time`.

refusal-needs-manage-server = Il faut la permission Gérer le serveur pour changer ces paramètres. Demande à un membre qui l’a.
refusal-wrong-channel = On ne joue pas à Tallgrass dans ce salon. Rendez-vous dans { $channels }.

settings-command-timezone = Choisir le fuseau horaire du serveur, pour son message du jour et ses tournois hebdomadaires
settings-option-zone = Tape une grande ville proche, en anglais. Laisse vide pour UTC
settings-time-zone = Fuseau horaire
settings-time-zone-hint = Change-le avec `/settings timezone`. Énigmes, semaines et saisons restent en UTC.
refusal-unknown-time-zone = Je ne connais pas ce fuseau horaire. Tape une grande ville proche, en anglais, et choisis une suggestion, comme { $example }.
