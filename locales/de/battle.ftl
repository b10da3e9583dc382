battle-turn = Runde { $turn }
battle-how-to-play = **Angriff** schlägt zu. **Spezial** stellt deine Reihe um.
battle-how-skip-plays = **Vorspulen** greift an, bis Spezial klar besser ist.
battle-how-auto-plays = { $alone ->
    [yes] **Auto** greift jede Runde an, bis zum Ende.
   *[no] **Auto** greift für dich an, bis du selbst wählst.
  }
battle-all-fainted = Alle Pokémon sind besiegt.
battle-waiting = { $count ->
    [0] das letzte
   *[other] noch { $count }
  }
battle-in-line = Danach: { $waiting }
battle-status = { $status ->
    [chosen] { $player } hat gewählt ✅
    [auto] { $player } spielt auf Auto
    [skipping] { $player } spult vor
    [late] { $player } war zu spät und spielt auf Auto
   *[choosing] { $player } wählt…
  }
battle-deadline = Auto übernimmt für dich { $when }
battle-void-deadline = Ohne Zug oder Auto wird { $when } annulliert
battle-borrowed-team = Der Computer spielt das Team von { $rival }.
battle-button-skip = Vorspulen
battle-button-auto = Auto
battle-button-forfeit = Aufgeben
battle-button-review = Analyse
battle-button-replay = Replay
battle-button-retry = Ab hier neu

battle-won = 🏆 { $winner } gewinnt in { $turns ->
    [one] { $turns } Runde
   *[other] { $turns } Runden
  }!
battle-drawn = 🤝 **Unentschieden** nach { $turns ->
    [one] { $turns } Runde
   *[other] { $turns } Runden
  }.
battle-timed-out = { $count ->
    [one] ⏰ Für { $players } lief die Zeit ab, also hat Auto angegriffen.
   *[other] ⏰ Für { $players } lief die Zeit ab, also hat Auto für beide angegriffen.
  }
battle-standing = { $count } von { $size } kampffähig

recap-deeds = Zuletzt: { $deeds }
recap-hit = { $pokemon } traf { $foe } für { $damage }
recap-switched = { $pokemon } kam für { $withdrew } (Spezial)
recap-stayed = { $pokemon } nutzte Spezial und blieb vorn
recap-tired = beide verloren 1 KP
recap-fainted = { $pokemon } wurde besiegt
recap-levelled = { $pokemon } erreichte Lv. { $level }
recap-evolved = { $pokemon } wurde zu { $form }
recap-skipped = ⏩ Runden { $from }–{ $to }: { $losses }
recap-lost = { $mark } verlor { $fallen }
recap-none-lost = niemand wurde besiegt

forecast-heading = **Wenn beide angreifen**
forecast-heading-known = { $choice ->
   *[attack] Gegner wählt **Angriff**. Greifst du an:
    [special] Gegner wählt **Spezial**. Greifst du an:
  }
forecast-free-blow = { $pokemon } trifft { $foe } für **{ $damage }**
forecast-blow = { $timing ->
   *[first] { $pokemon } trifft zuerst für **{ $damage }**
    [second] { $pokemon } kontert für **{ $damage }**
    [together] { $pokemon } trifft zugleich für **{ $damage }**
  }
forecast-knockout = 💥 K.O.
forecast-worn-out = 💥 zermürbt es
forecast-relief = **Spezial** bringt { $fighters }
forecast-no-relief = **Spezial** wechselt niemanden ein
outlook-heading = **Nächste { $turns } Runden**, wenn der Gegner angreift: 💥 seine Verluste, 💀 deine
outlook-ending = { $ending ->
    [win] siegt 🏆
    [draw] remis
   *[loss] verliert
  }
outlook-pairing = { $own } gegen { $foe }

details-button = Details
details-title = 🔎 Details · { $battle }
details-side = { $player } · Pokédex { $percent } %
details-last-turn = Runde { $turn }
details-coming-turn = Nächste Runde
details-outlook = { $mark } Nächste { $turns } Runden, wenn der Gegner angreift
details-knockouts = Besiegte Pokémon
details-blow = { $mark } Wenn beide angreifen, macht { $attacker } **{ $damage }** Schaden.
details-free-blow = { $mark } Wenn du angreifst, macht { $attacker } **{ $damage }** Schaden.
details-special = { $mark } Mit Spezial wäre die Reihe: { $line }.
details-special-idle = { $mark } Spezial würde nichts umstellen.
details-skip = Der ⭐ zeigt die bessere K.O.-Bilanz. Vorspulen greift an, bis Spezial ihn hat und auch eine Runde später vorn liegt oder deine Niederlage aufschiebt.
details-auto = Auto greift jede Runde für dich an, bis du Angriff oder Spezial drückst. Muss es auf niemanden warten, spielt es den Kampf sofort zu Ende.

forfeit-question = Diesen Kampf aufgeben?
forfeit-is-free = Deine Bilanz bleibt, wie sie ist.
forfeit-yes = Ja, aufgeben
forfeit-no = Weiterspielen
forfeit-done = Du hast den Kampf aufgegeben.

log-title = 📜 Protokoll · { $battle }
log-players = { $red } gegen { $blue }
replay-title = 🎞️ Replay · { $battle }
replay-line-up = Die Teams stellen sich auf.
replay-before = Vor Runde 1 von { $turns }
replay-after = Nach Runde { $turn } von { $turns }

refusal-already-skipping = Du spulst schon vor. Drück **Angriff** oder **Spezial**, um wieder zu übernehmen.
refusal-no-skip = In diesem Kampf gibt es kein **Vorspulen**. Drück **Angriff** oder **Spezial**.
