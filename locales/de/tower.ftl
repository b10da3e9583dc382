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
tower-top = Das ist die Spitze des Turms.
tower-too-few = Besiege mindestens { $enemies } Gegner, um die nächste zu öffnen.

tower-forfeit-cost = Das kostet dich ein Leben.
tower-restart-question = Du bist mitten in Etage { $floor }. Diesen Lauf aufgeben und neu starten? Er zählt als verloren.
tower-restart-yes = Ja, neu starten
tower-keep-run = Lauf behalten
tower-restarted = Dieser Lauf ist vorbei, und ein neuer hat begonnen.

refusal-no-run = Du hast keinen Turmlauf. Starte einen mit `/tower climb`.
refusal-not-your-run = Das ist nicht dein Turmlauf. Starte deinen eigenen mit `/tower climb`.
refusal-run-moved-on = Dein Turmlauf ist schon weiter als dieser Button, also ist nichts passiert. Schau in `/tower progress`.
refusal-floor-locked = Diese Etage ist noch nicht offen. Deine höchste ist Etage { $highest }: Schaffe sie, um die nächste zu öffnen.
