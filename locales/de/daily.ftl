daily-command = Das heutige Kampfrätsel, für alle gleich
daily-option-date = Ein früheres Rätsel, das nicht für die Serie zählt, z. B. 2026-03-01

daily-title = Tagesrätsel { $date }
daily-goal = Wer immer angreift, verliert. Finde die Lösung!
daily-pattern = Dein Gegner wiederholt ab Runde 1 **{ $moves }**.
daily-always-attacks = Dein Gegner **greift immer an**.
daily-no-clock = Kein Zeitlimit, beliebig viele Versuche.
daily-earlier = Ein früheres Rätsel, also keine Serie.
daily-earlier-solved = 🟩 Gelöst! Für deine Serie zählt nur das heutige Rätsel.
daily-unfinished = Dein Versuch am gestrigen Rätsel ist noch offen und endet { $when }. Beende ihn vor dem heutigen, damit beide zählen.
daily-button-restart = Neustart
daily-button-share = Teilen
daily-button-today = Heutiges Rätsel
daily-button-again = Noch mal

daily-lost = Diesmal nicht, aber es gibt eine Lösung.
daily-not-counted = Das zählt nicht für deine Serie: Du hattest das Rätsel schon gelöst, oder sein Tag ist vorbei.
daily-solved-in = Gelöst in { $attempts ->
    [one] { $attempts } Versuch
   *[other] { $attempts } Versuchen
  }
daily-days = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  }
daily-streak = Serie: { daily-days }
daily-next = Das nächste Rätsel kommt { $when }
daily-shared = { $player } hat es gelöst!
daily-invitation = Probier es selbst mit `/daily`

refusal-puzzle-is-secret = Protokoll und Analyse zum heutigen Rätsel gibt es erst morgen. Spiel es mit `/daily`.
refusal-no-puzzle = Das Datenpaket dieses Bots gibt für diesen Tag kein faires Rätsel her. Probier `/practice` und komm morgen wieder.
refusal-nothing-to-share = Das ist nicht mehr dein neuestes Ergebnis. Das heutige bekommst du mit `/daily`.
refusal-already-shared = Du hast dieses Ergebnis in diesem Kanal schon geteilt.
refusal-shared-enough = Du hast dieses Ergebnis in { $limit } Kanälen geteilt, mehr geht nicht.
refusal-unknown-date = Das kann ich nicht als Datum lesen. Wähle einen Vorschlag oder schreib Jahr, Monat und Tag, etwa { $example }.
refusal-puzzle-in-future = Dieses Rätsel gibt es noch nicht. Gewechselt wird um Mitternacht UTC: `/daily` öffnet das heutige.
refusal-puzzle-still-open = Das gestrige Rätsel zählt noch für alle, die es gerade beenden. Es öffnet { $when } wieder; `/daily` öffnet das heutige.

daily-digest = 🧩 **Gestern gelöst:** { $solvers }
daily-button-open = Rätsel
