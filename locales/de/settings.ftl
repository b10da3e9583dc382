settings-command = Richte Tallgrass für diesen Server ein
settings-command-show = Zeigt die Einstellungen dieses Servers
settings-command-channels = Wähle die Kanäle, in denen gespielt werden darf
settings-command-turn-time = Lege die Bedenkzeit pro Runde fest
settings-option-seconds = Lass es leer, um zum Standard zurückzukehren

settings-title = ⚙️ Tallgrass-Einstellungen
settings-channels = Kanäle
settings-every-channel = Alle Kanäle
settings-channels-dropped = { $count ->
    [one] ⚠️ Ein erlaubter Kanal wurde gelöscht und daher aus dieser Liste entfernt.
   *[other] ⚠️ { $count } erlaubte Kanäle wurden gelöscht und daher aus dieser Liste entfernt.
  }
settings-channels-hint = Wähle sie unten aus. Ihre Threads zählen mit.
settings-channels-menu = Nur diese Kanäle erlauben
settings-button-every-channel = Alle Kanäle erlauben
settings-turn-time = Bedenkzeit
settings-seconds = { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
  }
settings-default-seconds = { settings-seconds } (Standard)
settings-turn-time-hint = Für neue Spiele änderst du sie mit `/settings turn-time`.

refusal-needs-manage-server = Nur Mitglieder mit der Berechtigung „Server verwalten“ können diese Einstellungen ändern. Frag eins von ihnen.
refusal-wrong-channel = In diesem Kanal wird Tallgrass nicht gespielt. Geh zu { $channels }.

settings-command-timezone = Die Zeitzone des Servers festlegen, für den täglichen Beitrag und wöchentliche Turniere
settings-option-zone = Tippe eine Großstadt in deiner Nähe ein, auf Englisch. Ohne Angabe gilt UTC
settings-time-zone = Zeitzone
settings-time-zone-hint = Ändere sie mit `/settings timezone`. Rätsel, Wochen und Saisons bleiben bei UTC.
refusal-unknown-time-zone = Diese Zeitzone kenne ich nicht. Tippe eine Großstadt in deiner Nähe auf Englisch ein und wähle einen Vorschlag, etwa { $example }.
