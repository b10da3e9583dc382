### /settings home, and the daily post

home-command = Einmal am Tag die Neuigkeiten in diesem Kanal posten
home-option-hour = Die Stunde des Beitrags, von 0 bis 23 in der Zeitzone des Servers. Anfangs { $hour }
home-option-off = Nichts mehr posten
home-mention = 💡 Nutze `/settings home` in einem Kanal, dann poste ich dort einmal am Tag das Rätsel und die Neuigkeiten des Servers.

home-set = 🏡 Dieser Kanal ist jetzt mein Stammkanal. Der heutige Beitrag kommt gleich, und die nächsten füllen sich, wenn gespielt wird.
home-set-hint = Ändere die Uhrzeit mit `hour` und `/settings timezone`, oder beende es mit `off`.
home-turned-off = Der tägliche Beitrag ist aus. `/settings home` startet ihn wieder.

home-setting = Stammkanal
home-hint = Nutze `/settings home` in einem Kanal, um dort einen Beitrag pro Tag zu bekommen.
home-state-off = Keiner
home-state-daily = { $channel }, täglich ab { $time } ({ $zone }). Der nächste Beitrag kommt { $when }.
home-state-weekly = { $channel }, ab { $time } ({ $zone }), wöchentlich, bis jemand spielt. Der nächste Beitrag kommt { $when }.
home-state-until-play = 💤 Seit Wochen hat niemand gespielt, also bekommt { $channel } bis zum nächsten Spiel keine Beiträge.
home-state-channel-deleted = ⚠️ Pausiert: Der Kanal wurde gelöscht. Nutze `/settings home` in einem anderen.
home-state-lacks-permission = ⚠️ Pausiert: Ich konnte in { $channel } nicht posten. Gib mir dort „Kanal anzeigen“ und „Nachrichten senden“, dann kommt der nächste Beitrag wie gewohnt.
home-state-not-allowed = ⚠️ Pausiert: In { $channel } sind keine Spiele erlaubt. Erlaube den Kanal unten, oder nutze `/settings home` in einem anderen.

home-title = 🌿 Tallgrass · { $date }
home-quiet-weekly = Es ist ruhig, also poste ich wöchentlich, bis jemand spielt.
home-quiet-last = Das ist mein letzter Beitrag, bis jemand spielt.
home-button-ping = Ping mich
home-ping-on = 🔔 Jeder Beitrag pingt dich, bis du { $days } Tage lang nicht hier spielst. Drücke noch einmal **Ping mich**, um das zu beenden.
home-ping-off = 🔕 Die Beiträge pingen dich nicht mehr.

refusal-home-cannot-post = In diesem Kanal kann ich nicht posten. Gib mir hier „Kanal anzeigen“ und „Nachrichten senden“, oder nutze `/settings home` in einem anderen.
refusal-home-private-thread = Ich wurde diesem privaten Thread nicht hinzugefügt. Erwähne mich hier und versuche es dann noch einmal.
refusal-home-off = Der tägliche Beitrag ist auf diesem Server aus. Wer den Server verwaltet, kann ihn mit `/settings home` starten.
refusal-pings-full = Ein Beitrag kann nur { $limit } Mitglieder pingen, und alle Plätze sind belegt. Versuche es in ein paar Tagen wieder.
