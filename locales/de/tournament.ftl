tournament-command = Veranstalte ein Turnier, das von selbst läuft, oder sieh dir den Stand an
tournament-command-create = Eröffne ein Turnier in diesem Kanal (braucht „Events verwalten“)
tournament-command-start = Schließ die Anmeldung und starte die erste Runde (braucht „Events verwalten“)
tournament-command-cancel = Sag das Turnier ab oder beende ein wöchentliches (braucht „Events verwalten“)
tournament-command-disqualify = Nimm jemanden aus dem Turnier (braucht „Events verwalten“)
tournament-command-status = Sieh dir Runde, Paarungen und Tabelle an
tournament-command-history = Sieh dir die bisherigen Champs dieses Servers an
tournament-option-name = Wie es heißen soll
tournament-option-format = Schweizer System: Alle spielen jede Runde. K.-o.-System: Wer verliert, ist raus
tournament-option-format-swiss = Schweizer System (swiss)
tournament-option-format-knockout = K.-o.-System (knockout)
tournament-option-play = Zug um Zug oder verdeckt (Standard: verdeckt bei zugeteilten Teams und Runden über einer Stunde)
tournament-option-play-turns = rundenweise (turns)
tournament-option-play-sealed = verdeckt (sealed)
tournament-option-teams = Gleich starke Teams für jeden Kampf oder die eigenen Rangteams (Standard: zugeteilt)
tournament-option-teams-dealt = zugeteilt (dealt)
tournament-option-teams-ranked = Rangteams (ranked)
tournament-option-mode = Wie die Teams antreten (Standard: Rotation)
tournament-option-round-minutes = Minuten, um jeden Kampf zu beginnen; 1440 sind ein Tag (Standard: { $minutes })
tournament-option-starts-in = Minuten, bis es von selbst startet (Standard: wenn du /tournament start nutzt)
tournament-option-weekly = Eröffnet alle sieben Tage ein gleiches. Braucht starts-in
tournament-option-computers = Wie viele Computer mitspielen (Standard: keine)
tournament-option-prize-role = Eine Rolle, die an den Champ weitergeht
tournament-option-member = Wer ausscheiden soll
help-tournament = `/tournament` Schweizer oder K.-o.-System

tournament-button-join = Mitmachen
tournament-button-leave = Aussteigen
tournament-button-play = Spielen
tournament-button-standings = Tabelle
tournament-button-cancel = Turnier absagen
tournament-button-stay = Weiterspielen

tournament-format-swiss = Schweizer System
tournament-format-knockout = K.-o.-System
tournament-sealed = Versiegelte Reihen
tournament-round-minutes = { $count } Min. pro Runde
tournament-round-hours = { $count } Std. pro Runde
tournament-round-days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
  } pro Runde
tournament-weekly = Wöchentlich
tournament-starts = Startet { $when }.
tournament-starts-by-hand = Startet, wenn die Turnierleitung `/tournament start` nutzt.
tournament-prize = Wer gewinnt, erhält { $role }.
tournament-entrants = **{ $count } von { $limit } angemeldet**
tournament-computers = { $count ->
    [one] { $count } Computer kommt dazu
   *[other] { $count } Computer kommen dazu
  }
tournament-others = { $count ->
    [one] { $count } weitere Person
   *[other] { $count } weitere
  }
tournament-rules-swiss = Alle spielen jede Runde: 1 Punkt für einen Sieg, ½ für ein Unentschieden. Wer zwei Runden verpasst, ist raus.
tournament-rules-knockout = Wer verliert, ist raus. Gesetzt wird nach Wertung, und bei Unentschieden kommt weiter, wer höher gesetzt ist.
tournament-rules-dealt = Für jeden Kampf werden gleich starke Teams zugeteilt.
tournament-rules-ranked = Du spielst mit deinem Rangteam.
tournament-rules-sealed = In jeder Runde wählst du geheim eine Reihe aus denselben zehn Pokémon wie dein Gegenüber. Ihr müsst nicht gleichzeitig online sein.
tournament-rules = Du wirst zu jeder Runde gepingt. Deine Wertung bleibt gleich.

tournament-round = Runde { $round } von { $rounds }
tournament-semi-finals = Halbfinale
tournament-final = Finale
tournament-round-ends = **{ $round }** · Frist: { $when }
tournament-round-over = **{ $round }** · beendet
tournament-overtime = **{ $round }** · die letzten Kämpfe laufen noch
tournament-how-to-play = Drück **Spielen** zum Einchecken. Läuft die Zeit ab, gewinnt, wer schon einen Zug gemacht hat, sonst zählt der frühere Check-in.
tournament-how-to-seal = Drück **Spielen**, wähle deine Reihe und versiegle sie. Läuft die Zeit ab, gewinnt, wer allein versiegelt hat.
tournament-pairing-waiting = ⏳ { $one } vs. { $other }
tournament-pairing-playing = ⚔️ { $one } vs. { $other }
tournament-pairing-won = { $played ->
    [yes] ✅ { $winner } schlägt { $loser }
   *[no] ✅ { $winner } gewinnt kampflos gegen { $loser }
  }
tournament-pairing-awarded = ✅ Das Spiel geht an { $winner }
tournament-withdrawn = { $reason ->
    [left] { $player } ist ausgestiegen
    [disqualified] { $player } ist disqualifiziert
   *[unrecorded] { $player } ist raus
  }
tournament-pairing-drawn = 🤝 { $one } und { $other }: unentschieden
tournament-pairing-through = 🤝 { $winner } spielt gegen { $loser } unentschieden und kommt dank Setzplatz weiter
tournament-pairing-missed = 💤 Weder { $one } noch { $other } war da
tournament-pairing-bye = ☕ { $player } hat ein Freilos
tournament-still-in = Noch dabei: { $left } von { $size }. Bei Unentschieden kommt weiter, wer höher gesetzt ist.
tournament-standings = Punkte (und Buchholz bei Gleichstand: die Punkte der Gegner)
tournament-standing = { $state ->
    [unplaced] `{ $place }` { $player } · { $points } · raus
    [out] `{ $place }` { $player } · **{ $points }** ({ $buchholz }) · raus
   *[in] `{ $place }` { $player } · **{ $points }** ({ $buchholz })
  }
tournament-you-are-disqualified = Du bist für dieses Turnier disqualifiziert.
tournament-you-meet = Du triffst auf { $opponent }. Drück **Spielen**.
tournament-checked-in = Du bist eingecheckt und wirst gepingt, sobald { $opponent } es auch ist. Passiert das nicht rechtzeitig, gewinnst du. Sonst komm zurück und mach deinen Zug.
tournament-battle-coming = Ihr seid beide da, also erscheint euer Kampf in { $channel }. **Spielen** zeigt ihn jederzeit wieder.
tournament-opponent-here = { $player }, dein Gegenüber ist da.
tournament-pick-swiss = Gegen { $opponent }.
tournament-pick-knockout = { $higher ->
    [yes] Gegen { $opponent }. Bei Unentschieden kommst du weiter.
   *[no] Gegen { $opponent }. Bei Unentschieden bist du raus.
  }
tournament-you-have-sealed = Du wirst mit dem Ergebnis gepingt, sobald auch { $opponent } versiegelt hat. Passiert das nicht rechtzeitig, gewinnst du.
tournament-result-coming = Das Ergebnis erscheint in { $channel }.
tournament-result-is-in = { $player }, dein Gegenüber hat auch versiegelt. Hier ist das Ergebnis.
tournament-clock-started = { $player }, dein Gegenüber hat gezogen, und die Zuguhr läuft. Deine Frist: { $when }.

tournament-battle-title = Turnierspiel { $round }
tournament-battle-brief = { $name }: Die Uhr läuft, sobald beide gezogen haben.
tournament-battle-draw-rule = Bei Unentschieden kommt { $player } weiter.
tournament-battle-through = { $player } ist höher gesetzt und kommt weiter.
tournament-battle-walkover = 🏆 { $winner } gewinnt kampflos: Die Turnierrunde war vorbei, bevor beide gezogen hatten.
tournament-battle-disqualified = 🏆 { $winner } gewinnt: { $loser } wurde disqualifiziert.
tournament-battle-cancelled = Das Turnier wurde abgesagt, also zählt dieser Kampf nicht.
tournament-forfeit-cost = Das zählt im Turnier als Niederlage.

tournament-champion = 👑 { $player } ist Champ!
tournament-no-champion = Es ist vorbei, ohne Champ: Kein Mitglied hat ein Spiel gewonnen.
tournament-no-champion-left = Es ist vorbei, ohne Champ: Niemand, der ein Spiel gewonnen hat, steht auf dem ersten Platz.
tournament-no-champion-disqualified = Es ist vorbei, ohne Champ: { $player } hat das Finale gewonnen, wurde aber währenddessen disqualifiziert.
tournament-congratulations = Glückwunsch, { $player }! Den Champ-Orden findest du unter `/badges`.
tournament-prize-outcome = { $outcome ->
    [passed] Dazu gibt es { $role }.
    [champion-left] Die Person hat den Server verlassen, also hat niemand { $role }.
    [role-gone] ⚠️ Die Preisrolle wurde gelöscht.
    [role-reserved] ⚠️ { $role } lässt sich nicht mehr vergeben.
    [role-above-organiser] ⚠️ { $role } wurde nicht vergeben: Die Turnierleitung ist nicht mehr da oder darf diese Rolle nicht mehr anbieten. Die Moderation kann sie vergeben.
    [role-above-bot] ⚠️ { $role } steht über meiner Rolle, also muss die Moderation sie vergeben.
    [needs-manage-roles] ⚠️ Mir fehlt „Rollen verwalten“, also muss die Moderation { $role } vergeben.
   *[failed] ⚠️ Discord hat die Änderung abgelehnt, also muss die Moderation { $role } vergeben.
  }
tournament-cancelled = Dieses Turnier wurde abgesagt.
tournament-too-few = Dieses Turnier wurde abgesagt: zu wenige Anmeldungen.
tournament-next = Die nächste Anmeldung für { $name } beginnt { $when }.
tournament-history-title = 🏆 Bisherige Turniere
tournament-history-empty = Hier ist noch kein Turnier zu Ende gegangen. Wer „Events verwalten“ hat, kann mit `/tournament create` eins eröffnen.
tournament-past = 👑 { $player } hat { $name } gewonnen
tournament-past-unwon = { $name } blieb ohne Champ
tournament-size = { $size } Teilnehmende

tournament-created = { $name } ist eröffnet, und die Ankündigung kommt gleich. Drück dort **Mitmachen**, um selbst mitzuspielen.
tournament-begun = { $name } hat begonnen, mit { $size } Teilnehmenden.
tournament-cancel-question = { $name } absagen? Es gibt dann keinen Champ, und das Turnier lässt sich nicht fortsetzen.
tournament-cancel-done = { $weekly ->
    [yes] { $name } ist abgesagt und findet auch nächste Woche nicht statt.
   *[no] { $name } ist abgesagt.
  }
tournament-series-stopped = { $name } findet nicht mehr statt.
tournament-disqualified = { $player } ist bei { $name } nicht mehr dabei.
tournament-leave-question = Bei { $name } aussteigen? Ein offenes Spiel verlierst du, und du kannst nicht zurück.
tournament-points-stand = Deine bisherigen Punkte bleiben.
tournament-left = Du bist bei { $name } ausgestiegen.
tournament-lacking = ⚠️ In diesem Kanal darf ich nicht: { $permissions }. Ankündigungen und Pings können daher unformatiert sein oder fehlen. Wer den Server verwaltet, kann das meiner Rolle erlauben oder meinen Einladungslink erneut öffnen. `/tournament status` geht immer.
tournament-silenced = ⚠️ Ich kann in { $channel } nicht schreiben, also wird niemand gepingt: Schau zu jeder Runde hier nach. Wer den Server verwaltet, kann mir dort „Kanal anzeigen“ und „Nachrichten senden“ erlauben.
tournament-private-thread = ⚠️ Ich bin nicht in diesem privaten Thread, also wird zu den Runden niemand gepingt. Erwähne mich hier, um mich hinzuzufügen.
tournament-permission = { $permission ->
    [ViewChannel] „Kanal anzeigen“
   *[SendMessages] „Nachrichten senden“
    [SendMessagesInThreads] „Nachrichten in Threads senden“
    [EmbedLinks] „Links einbetten“
    [AttachFiles] „Dateien anhängen“
  }

tournament-picture-seed = Nr. { $seed }
tournament-picture-points = Punkte
tournament-picture-outcome = { $outcome ->
   *[win] S
    [draw] U
    [loss] N
    [bye] F
  }
tournament-alt-bracket = Ein Turnierbaum: { $rounds }.
tournament-alt-table = Die Tabelle von Platz { $first } bis Platz { $last }, mit dem Ergebnis jeder Runde.

refusal-needs-manage-events = Das können nur Mitglieder mit „Events verwalten“ oder „Server verwalten“. Frag eins von ihnen.
refusal-no-tournament = Hier läuft kein Turnier. Wer „Events verwalten“ hat, kann mit `/tournament create` eins eröffnen.
refusal-tournament-exists = { $name } läuft noch, und ein Server hat nur ein Turnier auf einmal. Warte das Ende ab oder nutze `/tournament cancel`.
refusal-tournament-over = Dieses Turnier ist vorbei. Das neueste zeigt `/tournament status`, frühere `/tournament history`.
refusal-tournament-started = Das Turnier hat schon begonnen. Verfolge es mit `/tournament status`.
refusal-tournament-full = Alle { $limit } Plätze sind belegt. Versuch es noch mal, falls jemand aussteigt.
refusal-tournament-unnamed = Ein Turnier braucht einen sichtbaren Namen. Gib einen bei `name` ein.
refusal-tournament-no-deal = Die Pokémon-Liste dieses Bots gibt in diesem Modus keine gleich starken Teams her. Nimm `teams:ranked` oder probier einen anderen `mode`.
refusal-tournament-sealed-options = Ein verdecktes Turnier läuft immer als Rotation, mit Reihen aus zehn Pokémon pro Runde. Lass `mode` und `teams` weg oder nimm `play:turns`.
refusal-weekly-needs-start = Ein wöchentliches Turnier muss von selbst starten. Ergänze `starts-in`, etwa `starts-in:60` für eine Stunde.
refusal-too-few-entrants = Es braucht zwei Teilnehmende, darunter mindestens ein Mitglied. Warte, bis mehr Leute **Mitmachen** drücken, oder erstelle es neu mit `computers`.
refusal-already-entered = Du bist schon angemeldet und wirst gepingt, wenn deine erste Runde beginnt.
refusal-not-entered = Du spielst in diesem Turnier nicht mit. Verfolgen kannst du es mit `/tournament status`.
refusal-not-a-player = { $who } spielt im Turnier nicht mit. Wer dabei ist, zeigt `/tournament status`.
refusal-disqualified = Die Turnierleitung hat dich aus diesem Turnier genommen, also kannst du nicht wieder mitmachen.
refusal-out-of-tournament = Du bist aus diesem Turnier ausgeschieden. Den Rest kannst du mit `/tournament status` verfolgen.
refusal-has-bye = Du hast in dieser Runde ein Freilos und wirst zu deinem nächsten Spiel gepingt.
refusal-already-sealed = Du hast deine Reihe für diese Runde schon versiegelt und kannst sie nicht mehr ändern. **Spielen** zeigt sie dir.
refusal-round-over = Diese Runde ist vorbei. Sieh dir mit `/tournament status` die aktuelle an und drück dort **Spielen**.
refusal-round-played = Dein Spiel in dieser Runde ist vorbei. Du wirst gepingt, falls du noch eins hast.
refusal-role-gone = Diese Rolle gibt es nicht mehr. Wähle eine andere als `prize-role`.
refusal-role-reserved = Diese Rolle kann auf Discord niemand vergeben. Wähle eine gewöhnliche als `prize-role`.
refusal-role-above-organiser = Du kannst nur eine Rolle anbieten, die unter deiner höchsten steht. Außerdem brauchst du „Rollen verwalten“ oder aber „Server verwalten“ und jede Berechtigung dieser Rolle. Wähle eine andere als `prize-role`.
refusal-role-above-bot = Diese Rolle steht nicht unter meiner, also könnte ich sie nicht vergeben. Zieh meine in den Servereinstellungen unter „Rollen“ darüber.
refusal-needs-manage-roles = Für einen Preis brauche ich „Rollen verwalten“. Erlaube das meiner Rolle in den Servereinstellungen unter „Rollen“ oder lass `prize-role` weg.

tournament-digest-next = 🏅 { $name }: Die nächste Anmeldung beginnt { $when }.
tournament-digest-open = 🏅 { $name }: Die Anmeldung läuft. [Anmelden]({ $link })
tournament-digest-starts = 🏅 { $name } beginnt { $when }. [Anmelden]({ $link })
tournament-digest-running = 🏅 { $name } ist in Runde { $round } von { $rounds }. [Ansehen]({ $link })
