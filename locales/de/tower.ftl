tower-command = Erklimme den Duellturm
tower-command-climb = Bestreite deinen nächsten Turmkampf; startet bei Bedarf einen Lauf
tower-command-start = Starte einen neuen Lauf
tower-option-enemies = Wie viele Gegner (Standard: { $usual })
tower-option-floor = Welche Etage (Standard: deine höchste offene)
tower-command-progress = Zeigt deine Etage, die übrigen Leben und wer als Nächstes kommt
tower-command-quit = Gib deinen Lauf auf; er zählt als verloren

tower-title = 🗼 Duellturm · Etage { $floor }
tower-battle-title = Turmetage { $floor } · Kampf { $number }
tower-lives = { $lives ->
    [0] keine Leben
   *[other] { $hearts } { $lives } Leben
  }
tower-your-lives = Du hast { tower-lives }.
tower-defeated = Besiegte Gegner: **{ $count }**
tower-enemy-lives = Leben der Gegner: { $enemies }
tower-best-floor = Beste Etage: **{ $floor ->
    [0] noch keine
   *[other] { $floor }
  }**
tower-next-up = Als Nächstes: **{ $enemy }**. Nimm den Gegnern alle Leben, bevor du deine verlierst.
tower-beaten = Besiegt
tower-footer = Beide Teams werden vor jedem Kampf geheilt und behalten ihre Level.
tower-button-next-battle = Nächster Kampf
tower-button-next-floor = Nächste Etage
tower-button-by-turns = Rundenweise

tower-run-over = 💀 **Der Lauf endet** auf Etage { $floor }. Deine Pokémon behalten ihre Level.
tower-cleared = 🎉 **Etage { $floor } geschafft!**
tower-floor-open = Etage { $floor } ist offen.
tower-too-few = Besiege mindestens { $enemies } Gegner, damit sie zählt.

tower-top = 👑 **Du hast den Duellturm bezwungen!**
tower-summit-story = Hinter der letzten Tür wartet der Himmel. Die Sonne geht auf, und alle { $floors } Etagen liegen unter dir.
tower-hall-of-fame = Ruhmeshalle: { $team }
tower-summit-score = { $battles ->
    [one] Dein Aufstieg steht mit **{ $battles }** Kampf in der Rangliste.
   *[other] Dein Aufstieg steht mit **{ $battles }** Kämpfen in der Rangliste.
  }
tower-summit-next = Die Spitze bringt einen Orden und ein Shiny, siehe `/badges`. Einen Lauf, bei dem Level nicht helfen, bietet `/expedition`.
picture-summit = RUHMESHALLE
alt-summit = Sonnenaufgang auf dem Dach des Duellturms, { $floors } Etagen hoch. Darauf: { $team }.

tower-forfeit-cost = Das kostet dich ein Leben.
tower-forfeit-last-life = Das ist dein letztes Leben, also endet dein Lauf auf Etage { $floor }.
tower-giving-up-cost = { $left ->
    [one] Der Lauf zählt als verloren, und **{ $left }** übriges Gegnerleben kommt bei deiner nächsten Rekordetage in der Rangliste zu deinen Kämpfen hinzu.
   *[other] Der Lauf zählt als verloren, und die **{ $left }** übrigen Gegnerleben kommen bei deiner nächsten Rekordetage in der Rangliste zu deinen Kämpfen hinzu.
  } Deine Pokémon behalten ihre Level.
tower-ladder-count = Kämpfe bisher: **{ $total }**, davon **{ $unfought }** fürs Aufgeben. Die Rangliste übernimmt das bei deiner nächsten Rekordetage.
tower-quit-question = Deinen Lauf auf Etage { $floor } aufgeben?
tower-quit-yes = Ja, aufgeben
tower-restart-question = Du bist mitten in Etage { $floor }. Diesen Lauf aufgeben und neu starten?
tower-restart-yes = Ja, neu starten
tower-keep-run = Lauf behalten
tower-restarted = Dieser Lauf ist vorbei, und ein neuer hat begonnen.

refusal-no-run = Du hast keinen Turmlauf. Starte einen mit `/tower climb`.
refusal-not-your-run = Das ist nicht dein Turmlauf. Starte deinen eigenen mit `/tower climb`.
refusal-run-moved-on = Dein Turmlauf ist schon weiter als dieser Button, also ist nichts passiert. `/tower climb` macht dort weiter, wo du stehst.
refusal-floor-locked = Diese Etage ist noch nicht offen. Deine höchste ist Etage { $highest }: Schaffe sie, um die nächste zu öffnen.
