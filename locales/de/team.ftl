team-command = Wähle deine Pokémon: per Name, zufällig oder in einem privaten Editor
team-option-method = Ein zufälliges Team oder eins deiner Wahl
team-option-method-random = zufällig
team-option-method-manual = selbst wählen
team-option-slot = Pokémon { $slot }
team-option-ranked = Stell dein geheimes Rangteam auf: keine Doppelten, mit Punktebudget

team-gift = { $ranked ->
    [yes] 🎲 { $player } hatte kein Rangteam und bekommt ein zufälliges. Ändern: `/pick-team ranked:true`.
   *[no] 🎲 { $player } hatte kein Team und bekommt ein zufälliges. Ändern: `/pick-team`.
  }
team-caption = { $player } · Pokédex zu { $percent } % vollständig
team-within-budget = **{ $spent }** von { $budget } Punkten ausgegeben, **{ $left }** übrig.
team-over-budget = **{ $spent }** von { $budget } Punkten ausgegeben, **{ $over } zu viel**.
team-saved = ✅ Team gespeichert
team-saved-next = Probier jetzt `/practice`, `/challenge` oder `/tower climb`.
team-ranked-saved = ✅ Rangteam gespeichert
team-ranked-is-secret = Niemand sonst sieht es, bis du mit `/challenge ranked:true` kämpfst.
team-order = Im Modus Fest beginnt dein letztes Pokémon, in Rotation dein erstes.

editor-title = ✏️ { $ranked ->
    [yes] Rangteam-Editor
   *[no] Team-Editor
  } · { $size } von { $limit }
editor-no-repeats = Keine Doppelten.
editor-has-room = Wähle einen Typ und dann ein Pokémon. Oder drück **Zufall**.
editor-full = Dein Team ist voll. Entferne ein Pokémon, um ein anderes aufzunehmen.
editor-repeats = Doppelte behalten ihre Reihenfolge: Das letzte wird zuerst entfernt, und keins überholt ein früheres.
editor-footer = Erst mit Speichern ändert sich etwas. Pokémon, die du weglässt, behalten ihre Level.
editor-menu-type = Pokémon aufnehmen: Wähle den Typ
editor-menu-add = Welches { $type }-Pokémon?
editor-menu-remove = Pokémon entfernen
editor-menu-first = Pokémon an die Spitze setzen
editor-more = Mehr…
editor-button-save = Speichern
editor-button-random = Zufall
editor-button-clear = Leeren

refusal-random-with-names = Ein zufälliges Team kann keine genannten Pokémon enthalten. Lass `method` weg, um die Namen zu nutzen, oder lass die Namen weg.
refusal-editor-outdated = Die Pokémon-Liste hat sich geändert, seit dieser Editor offen ist. Führ `/pick-team` noch mal aus; dein gespeichertes Team bleibt unberührt.
refusal-team-size = Ein Team hat 1 bis { $limit } Pokémon. Nenne sie mit `pokemon1` und so weiter oder nutze den Editor: `/pick-team`.
refusal-ranked-repeat = Ein Rangteam darf { $pokemon } nicht zweimal enthalten. Tausch eins gegen ein anderes Pokémon.
refusal-over-budget = Dieses Rangteam kostet { $price } Punkte, { $over } mehr als das Budget von { $budget }. Nimm ein günstigeres Pokémon.
refusal-team-outdated = { $ranked ->
    [yes] Die Liste oder die Teamgröße hat sich geändert, und dein Rangteam hat { $pokemon } verloren. Pass es mit `/pick-team ranked:true` an, speichere es und versuch es noch mal.
   *[no] Die Liste oder die Teamgröße hat sich geändert, und dein Team hat { $pokemon } verloren. Pass es mit `/pick-team` an, speichere es und versuch es noch mal.
  }
refusal-team-repriced = Die Preise haben sich geändert, und dein Rangteam liegt jetzt über dem Budget. Pass es mit `/pick-team ranked:true` an und versuch es noch mal.
refusal-their-team-outdated = Die Liste hat sich geändert. { $who } muss das eigene Team mit `/pick-team` anpassen, bevor dieser Kampf beginnen kann.
team-recalled = { $player }, dein Gegenüber ist da, aber die Liste hat sich inzwischen geändert. Pass dein Team mit `/pick-team ranked:true` an und drück dann noch mal **Spielen**.
