### /gym

gym-command = Die drei Arenen des Servers: Sieh, wer sie hält, und erobere eine
help-gym = `/gym` eine Arena erobern und halten
gym-gyms = Arenen
gym-mode = { $mode ->
    [set] Fest
    [rotate] Rotation
   *[optimise] Sortiert
  }
gym-name = { $mode ->
    [set] Fest-Arena
    [rotate] Rotations-Arena
   *[optimise] Sortiert-Arena
  }
gym-held = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  } · { $defences ->
    [one] { $defences } Verteidigung
   *[other] { $defences } Verteidigungen
  }
gym-footer = Besiege das Team einer Arena, um sie zu erobern. Ein Versuch pro Arena und Tag.
gym-alt = { $gym }: { $team }.

gym-holder = Gehalten von { $holder } (nicht in Kampfreihe):
gym-your-team = Dein Team · { $spent }/{ $budget } Pkt.
gym-suggested = Vorschläge
gym-no-suggestions = Geht es besser? Entferne ein Pokémon und sieh, was sonst passt.
gym-in-place-of = für { $pokemon }
gym-few-types = Du hast weniger Typen und triffst daher schwächer.
gym-stakes = **Kämpfen** ist dein einziger Versuch heute und macht dieses Team öffentlich. Siegt es, hält es die Arena.
gym-gives-up = Deine { $gym } geht dann an den Computer zurück.
gym-menu-add = Pokémon aufnehmen, die besten zuerst
gym-button-fight = Kämpfen
gym-button-order = Reihe
gym-button-done = Fertig

gym-order-rule = { $mode ->
    [set] Das erste kämpft, bis es besiegt ist, dann das nächste.
    [rotate] Sie wechseln sich ab, das erste beginnt.
   *[optimise] Die wenigsten KP kämpfen zuerst. Die Reihe zählt nur bei Gleichstand.
  }
gym-order-saved = **Deine Reihe:** { $order }
gym-order-new = **Nach dem Speichern:** { $order }
gym-own-footer = Ein Replay zeigt die Reihe, die gekämpft hat. Ändere sie, wann du willst. Nach { $days } Tagen ohne Spiel hier verlierst du die Arena.

gym-taken = 🏟️ { $challenger } erobert die Arena von { $holder }!
gym-defended = { $drawn ->
    [yes] 🛡️ { $challenger } schafft nur ein Unentschieden, { $holder } behält die Arena. Verteidigungen: { $defences }.
   *[no] 🛡️ { $holder } hält die Arena gegen { $challenger }. Verteidigungen: { $defences }.
  }
gym-lost = { $mention }, du hast die { $gym } verloren.
gym-won = Die Arena gehört dir. Das Replay zeigt deine Reihe, also ändere sie am besten.
gym-not-won = Die Arena hat gehalten. Nach Mitternacht UTC kannst du es wieder versuchen. Das Replay zeigt die gegnerische Reihe.

gym-digest = 🏟️ **Arenen:** { $holders }
gym-digest-season = 🏟️ **Arenen, { $month }:** { $podium }

ladder-option-game-gyms = Arenen (gyms)
gym-ladder-way-in = Erobere mit `/gym` eine Arena, um dabei zu sein.
gym-ladder-note = Bei gleich vielen Tagen zählen die Verteidigungen. Eine Medaille braucht einen ganzen Tag.

refusal-gym-tried = Du hattest heute schon deinen Versuch in dieser Arena. Um Mitternacht UTC bekommst du einen neuen.
refusal-gym-changed = Die Arena ist während deiner Wahl in andere Hände gegangen. Die Zeichen gelten jetzt für das neue Team, und du behältst deinen Versuch.
refusal-gym-not-yours = Du hältst diese Arena nicht mehr. `/gym` zeigt, wer sie hält.
refusal-gym-outdated = Die Pokémon-Liste hat sich während deiner Wahl geändert. Fang mit `/gym` neu an, du behältst deinen Versuch.
