battle-command = Deine laufenden und letzten Spiele
battle-command-resume = Zeigt deinen laufenden Kampf erneut
battle-command-history = Deine letzten Spiele, mit Protokoll und Analyse

history-title = 📚 Deine letzten Spiele
history-empty = Du hast in letzter Zeit kein Spiel beendet. Starte eins mit `/practice`, `/tower climb` oder `/risk`.
history-entry = { $outcome ->
   *[won] Sieg gegen { $opponent }
    [lost] Niederlage gegen { $opponent }
    [drew] Unentschieden gegen { $opponent }
  }
history-entry-borrowed = { $outcome ->
   *[won] Sieg gegen das Team von { $opponent }
    [lost] Niederlage gegen das Team von { $opponent }
    [drew] Unentschieden gegen das Team von { $opponent }
  }
history-footer = Die Buttons öffnen das mit ▶ markierte Spiel. Ein anderes wählst du im Menü.
history-menu = Wähle ein Spiel
history-entry-void = Annulliert gegen { $opponent }

refusal-nothing-to-resume = Du bist in keinem Kampf. Starte einen mit `/practice`, `/challenge` oder `/tower climb`.
refusal-still-playing = Dieses Spiel läuft noch. Protokoll und Analyse gibt es, sobald es endet.
refusal-no-advice-now = Während du gegen ein Mitglied kämpfst, gibt es keine Analysen. Beende den Kampf und versuch es dann noch mal.
