ladder-command = Die Ranglisten dieses Servers
ladder-option-game = Welche Rangliste (Standard: Pokémon)
ladder-option-game-pokemon = Pokémon (pokemon)
ladder-option-game-risk = Risiko (risk)
ladder-option-game-tower = Duellturm (tower)
ladder-option-game-daily = Tagesrätsel (daily)
ladder-option-season = Ein Monat für Pokémon, Risiko oder Arenen: current, last oder z. B. 2026-03
ladder-option-season-current = Dieser Monat
ladder-option-season-last = Letzter Monat
ladder-option-season-all-time = Alle bisherigen Spiele

ladder-title = 🏆 Rangliste · { $ladder }
ladder-empty = Auf dieser Rangliste steht noch niemand.
ladder-your-place = Dein Platz
ladder-your-place-of = Dein Platz: { $place } von { $total }
ladder-button-mine = Mein Platz
ladder-not-played-here = Du hast ein Ergebnis, aber noch nicht auf diesem Server gespielt. Nutze hier `/daily` oder starte ein Spiel, dann stehst du auf der Liste.
ladder-hidden = Die Moderation hat dich aus den Ranglisten dieses Servers genommen. Mit deinem nächsten Spiel hier bist du wieder dabei.
ladder-banned = Du stehst zurzeit nicht in den Ranglisten dieses Servers.

ladder-button-this-season = Diese Saison
ladder-button-all-time = Gesamt
ladder-season-ends = Diese Saison endet { $when }.
ladder-rated-season-ends = Diese Saison endet { $when }, dann starten alle wieder bei 1000.
ladder-season-empty = Für diese Saison ist niemand eingetragen.
ladder-podiums = Podestplätze auf diesem Server
ladder-podiums-earlier = Und davor: { $medals }
refusal-no-seasons = Nur die Ranglisten `pokemon`, `risk` und `gyms` haben Saisons. Lass `season` weg, um diese zu sehen.
refusal-unknown-season = Diese Saison gibt es nicht. Gib `current`, `last` oder einen Monat der letzten drei Jahre an, in der Form { $example }.

ladder-pokemon = Rangkämpfe
ladder-pokemon-way-in = Spiel eine `/challenge ranked:true` zu Ende, um dabei zu sein.
ladder-risk-way-in = Beende ein `/risk` mit { $budget } Münzen gegen ein Mitglied, um dabei zu sein.
ladder-rating = { $settled ->
   *[yes] { $points }
    [no] { $points } (vorläufig)
  } · { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
  }
ladder-rating-note = Eine vorläufige Wertung steht hinten und bekommt keine Medaille. Bestätigt wird sie nach { $games } Spielen gegen { $opponents } Gegner; Siege und Unentschieden gegen jemanden ohne andere Gegner zählen dafür nicht.

ladder-tower = Duellturm
ladder-tower-way-in = Schaffe mit `/tower climb` eine Etage mit mindestens { $enemies } Gegnern, um dabei zu sein.
ladder-tower-note = Bei gleicher Etage führt, wer weniger Kämpfe brauchte.
ladder-tower-score = Etage { $floor } in { $battles ->
    [one] { $battles } Kampf
   *[other] { $battles } Kämpfen
  }

ladder-daily = Rätselserien
ladder-daily-way-in = Löse das Rätsel in `/daily`, um dabei zu sein.
ladder-daily-note = Eine Serie endet, wenn ein Tag (UTC) ohne Lösung vergeht.

ladder-digest-season = 🏆 **{ $ladder }, { $month }:** { $podium }
