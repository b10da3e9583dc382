teams-command = Speichere bis zu { $limit } Teams mit Namen und wechsle zwischen ihnen
teams-command-save = Speichere dein aktuelles Team unter einem Namen
teams-command-load = Mach ein gespeichertes Team zu deinem aktuellen
teams-command-delete = Lösche ein gespeichertes Team. Die Pokémon behalten ihre Level
teams-command-list = Deine gespeicherten Teams
teams-option-name = Der Name des Teams
teams-option-ranked-save = Speichere stattdessen dein Rangteam
teams-option-ranked-load = Ob es dein Rangteam wird (Standard: wie gespeichert)

teams-title = 📋 Gespeicherte Teams · { $count } von { $limit }
teams-none = Du hast noch keine. Wähle ein Team mit `/pick-team` und speichere es mit `/team save`.
teams-how-to-load = Wechsle mit `/team load` zu einem davon.
teams-ranked = Rangteam
teams-kept = 💾 { $name } gespeichert: { $pokemon }.
teams-replace-question = { $name } besteht aus { $before }. Durch { $after } ersetzen?
teams-replace-yes = Ja, ersetzen
teams-delete-question = { $name } mit { $pokemon } löschen? Deine Pokémon behalten ihre Level.
teams-delete-yes = Ja, löschen
teams-keep = Behalten
teams-changed = Deine Teams haben sich seit meiner Frage geändert, also ist nichts passiert. Führ den Befehl noch mal aus.
teams-count = { $count } von { $limit } gespeichert. Wechsle mit `/team load`.
teams-deleted = 🗑️ { $name } gelöscht.
teams-loaded = { $ranked ->
    [yes] ✅ { $name } ist jetzt dein Rangteam
   *[no] ✅ { $name } ist jetzt dein Team
  }
teams-left-out = ⚠️ Die Pokémon-Liste oder die Teamgröße hat sich geändert. Nicht dabei: { $pokemon }.
teams-mend-first = Pass es mit `/pick-team ranked:true` an und speichere es, bevor es spielt.

help-team = `/team` Teams speichern und wechseln

refusal-team-name = Ein Teamname hat 1 bis { $limit } Zeichen, also wurde nichts gespeichert. Probier einen anderen.
refusal-teams-full = Du hast { $limit } gespeicherte Teams, mehr geht nicht. Überschreib eins oder schaff mit `/team delete` Platz.
refusal-no-team-to-save = { $ranked ->
    [yes] Du hast noch kein Rangteam zum Speichern. Wähle eins mit `/pick-team ranked:true`.
   *[no] Du hast noch kein Team zum Speichern. Wähle eins mit `/pick-team`.
  }
refusal-no-saved-teams = Du hast noch keine gespeicherten Teams. Speichere dein aktuelles mit `/team save`.
refusal-unknown-team = Du hast kein Team mit diesem Namen, also wurde nichts geändert. Probier { $names }.
refusal-team-off-roster = Kein Pokémon aus { $name } steht noch auf der Liste, also wurde nichts geändert. Wähle ein Team mit `/pick-team`.
