language-command = Wähle die Sprache, in der Tallgrass mit dir spricht
language-option = Lass es leer, um deine aktuelle Sprache zu sehen
language-option-auto = Automatisch: die Sprache meines Discords
language-yours = { $chosen ->
    [yes] 🌐 Deine Sprache ist { $language }, auf allen Servern.
   *[no] 🌐 Deine Sprache ist { $language }, nach deiner Discord-Einstellung. Mit `/language` wählst du eine andere.
  }
language-scope = Laufende Spiele behalten ihre Sprache, und ein Server kann für öffentliche Nachrichten eine eigene festlegen.
language-model-translated = Diese Sprache wurde von einem KI-Modell aus dem Englischen übersetzt und kann Fehler enthalten.
