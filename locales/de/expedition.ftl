expedition-command = Die 12 Etappen dieser Woche, für alle gleich
help-expedition = `/expedition` ein harter Lauf pro Woche

expedition-title = 🧭 Expedition { $week }
expedition-goal = Schaffe { $stages } Etappen mit { $lives } Leben.
expedition-pick = Wähle { $count } Starter
expedition-attempt = Versuch { $attempt } von { $attempts }
expedition-practice = Training
expedition-late = Nicht gewertet: Die Woche ist vorbei
expedition-best = Rekord { expedition-score }
expedition-ends = endet { $when }
expedition-spends = Deine Wahl startet den Versuch. Der beste zählt.
expedition-practice-note = Deine gewerteten Versuche sind verbraucht, dieser bringt also nichts ein.
expedition-left-over = Eine neue Expedition ist offen, aber dein Lauf aus { $week } steht noch bei Etappe { $stage }. Er wird nicht mehr gewertet. Setz ihn fort, oder beende ihn und sieh dir die neue an.
expedition-button-this-week = Beenden und zur neuen

expedition-twist-inverse = Verkehrte Welt
expedition-rule-inverse = Stärken und Schwächen sind vertauscht.
expedition-twist-small-team = Leichtes Gepäck
expedition-rule-small-team = Nur vier Pokémon pro Team.
expedition-twist-sharp = Scharfe Kanten
expedition-rule-sharp = Stärken und Schwächen zählen doppelt.
expedition-twist-set = Standhaft
expedition-rule-set = Im Modus Fest kämpft ein Pokémon, bis es besiegt ist.
expedition-twist-few-types = Kleine Welt
expedition-rule-few-types = Hier leben nur vier Typen.
expedition-twist-growth = Wachstumsschub
expedition-rule-growth = Ein Level ohne Entwicklung bringt dreimal so viel.
expedition-twist-full-pokedex = Alte Hasen
expedition-rule-full-pokedex = Alle starten mit vollem Pokédex.

expedition-stage = 🧭 Etappe { $stage }/{ $stages }
expedition-attacks = greift immer an
expedition-specials = Spezial alle { $turns } Runden
expedition-your-line = **Deine Reihe**
expedition-your-line-meets = { expedition-your-line } → erster Gegner
expedition-evolves = entwickelbar
expedition-stats-key = Werte: KP/Ang/Vert/Init
expedition-order-rotate = Jedes kämpft eine Runde und geht nach hinten.
expedition-order-set = Jedes kämpft, bis es besiegt ist.
expedition-button-fight = Kämpfen
expedition-button-by-turns = Rundenweise
expedition-button-give-up = Aufgeben
expedition-button-back = Zurück
expedition-give-up-question = Diesen Lauf aufgeben? Er endet bei **{ expedition-score }** ohne Leben, und der Versuch bleibt verbraucht.

expedition-battle-title = { $practice ->
    [yes] Expeditionstraining { $stage }/{ $stages }
   *[no] Expedition { $stage }/{ $stages }
  }
expedition-forfeit-cost = Das kostet ein Leben, wie eine Niederlage.
expedition-stage-won = Etappe **{ expedition-score }** geschafft.
expedition-stage-lost = Das hat ein Leben gekostet: noch { $lives }. Du spielst die Etappe noch mal, mit deinem Team von vorher.
expedition-last-life = Das war dein letztes Leben. Der Lauf endet bei **{ expedition-score }**.
expedition-button-continue = Weiter

expedition-choose = 🎁 Wähle eine Belohnung
expedition-make-room = 🎁 Wer macht Platz?
expedition-your-team = 🔴 **Dein Team** · { $size } von { $limit }
expedition-training = Sonderbonbons
expedition-training-offer = **Sonderbonbons** · +{ $levels } Level für alle
expedition-life = Extraleben
expedition-life-offer = **Extraleben** · ein ♥ mehr
expedition-button-pass = Team behalten

expedition-score = { $cleared }/{ $stages }
expedition-lives-and-turns = { $lives } Leben übrig · { $turns ->
    [one] { $turns } Runde
   *[other] { $turns } Runden
  }
expedition-cleared = 🏆 Du hast die Expedition geschafft!
expedition-over = Dieser Lauf ist vorbei.
expedition-best-counts = Dein Rekord, **{ expedition-score }**, steht in `/ladder game:expedition`.
expedition-best-this-week = Dein Rekord diese Woche ist **{ expedition-score }**.
expedition-attempts-left = { $left ->
    [0] Du hast diese Woche keinen gewerteten Versuch mehr.
    [one] Du hast diese Woche noch { $left } gewerteten Versuch.
   *[other] Du hast diese Woche noch { $left } gewertete Versuche.
  }
expedition-next = Die nächste Expedition startet { $when }
expedition-invitation = Probier es selbst mit `/expedition`
expedition-button-share = Teilen
expedition-button-again = Neuer Versuch
expedition-button-practise = Trainieren
expedition-alt = Die Route, { $cleared } von { $stages } Etappen geschafft. Leben: { $lives }. Das Team: { $team }.

expedition-button-last-week = Lösung der Vorwoche
expedition-line-title = 🧭 Eine Lösung für { $week }
expedition-line-note = { $twist }. Mit diesen Reihen gewinnt „Kämpfen“ jede Etappe.
expedition-line-order = **{ $stage }** · { $team }
expedition-line-take = Nimm dann: { $reward }.
expedition-line-swap = Nimm dann { $reward } statt { $pokemon }.

ladder-option-game-expedition = Expedition
ladder-expedition = Expedition der Woche
ladder-expedition-way-in = Beende diese Woche eine gewertete `/expedition`, um dabei zu sein.
ladder-expedition-note = Es zählen Etappen, dann übrige Leben, dann die wenigsten Runden in gewonnenen Kämpfen.
ladder-expedition-score = { $cleared ->
    [one] { $cleared } Etappe
   *[other] { $cleared } Etappen
  } · ♥{ $lives } · { $turns ->
    [one] { $turns } Runde
   *[other] { $turns } Runden
  }
ladder-expedition-last-week = Die Besten der Vorwoche

refusal-no-expedition = Das Datenpaket dieses Bots gibt diese Woche keine Expedition her: Keine, die Nachdenken verlangt, war zu schaffen. Probier `/daily` oder `/tower climb`.
refusal-expedition-is-secret = Das würde die Expedition dieser Woche verraten. Du siehst es, wenn die Woche endet: Sonntag um Mitternacht UTC.
refusal-expedition-gone = Die Expedition jener Woche ist nicht mehr gespeichert. Die aktuelle startest du mit `/expedition`.
refusal-expedition-moved-on = Deine Expedition war schon weiter, also wurde nichts geändert. Die Nachricht zeigt jetzt, wo du stehst.
refusal-expedition-not-latest = Das ist nicht mehr dein neuester Lauf. `/expedition` zeigt, wo du stehst.

expedition-digest = 🧭 **Expedition:** { $twist }
expedition-digest-ending = { expedition-digest }, endet { $when }
expedition-digest-leaders = { $podium } · Bestwert: { $cleared }/{ $stages }
expedition-digest-winners = 🏆 **Expedition der letzten Woche:** { $podium }
expedition-button-open = Expedition
