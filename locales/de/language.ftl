language-command = Wähle die Sprache, in der Tallgrass mit dir spricht
language-option = Lass es leer, um deine aktuelle Sprache zu sehen
language-option-auto = Automatisch: meine Discord-Sprache
language-yours = { $chosen ->
    [yes] 🌐 Deine Sprache ist { $language }, auf allen Servern.
   *[no] 🌐 Deine Sprache ist { $language }, nach deiner Discord-Einstellung. Mit `/language` wählst du eine andere.
  }
language-scope = Laufende Spiele behalten ihre Sprache, und ein Server kann für öffentliche Nachrichten eine eigene festlegen.
language-model-translated = Die Texte wurden von einem KI-Modell aus dem Englischen übersetzt und können Fehler enthalten.
help-language = `/language` deine Spielsprache

settings-command-language = Lege die Sprache öffentlicher Nachrichten fest
settings-option-language = Laufende Spiele behalten ihre
settings-option-language-auto = Automatisch: die Sprache der Community, sonst die des jeweiligen Mitglieds
settings-language = Sprache
settings-language-auto = Automatisch: die Community-Sprache des Servers, falls gewählt, sonst die der Person, die das Spiel startet
settings-language-hint = Für öffentliche Nachrichten änderst du sie mit `/settings language`.
