daily-command = Das heutige Kampfrätsel, für alle gleich

daily-title = Tagesrätsel { $date }
daily-goal = Wer immer angreift, verliert. Finde die Lösung!
daily-pattern = Dein Gegner wiederholt ab Runde 1 **{ $moves }**.
daily-always-attacks = Dein Gegner **greift immer an**.
daily-no-clock = Kein Zeitlimit, beliebig viele Versuche.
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
refusal-no-puzzle = Das Datenpaket dieses Bots gibt heute kein faires Rätsel her. Probier `/practice` und komm morgen wieder.
refusal-nothing-to-share = Das ist nicht mehr dein neuestes Ergebnis. Das heutige bekommst du mit `/daily`.
refusal-already-shared = Du hast dieses Ergebnis in diesem Kanal schon geteilt.
