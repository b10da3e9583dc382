battle-command = Tus partidas en curso y recientes
battle-command-resume = Vuelve a publicar tu combate en curso
battle-command-history = Tus partidas recientes, con sus registros y análisis

history-title = 📚 Tus partidas recientes
history-empty = No tienes partidas terminadas recientes. Empieza una con `/practice`, `/tower climb` o `/risk`.
history-entry = { $outcome ->
   *[won] Victoria contra { $opponent }
    [lost] Derrota contra { $opponent }
    [drew] Empate con { $opponent }
  }
history-entry-borrowed = { $outcome ->
   *[won] Victoria contra el equipo de { $opponent }
    [lost] Derrota contra el equipo de { $opponent }
    [drew] Empate con el equipo de { $opponent }
  }
history-footer = Los botones abren la partida marcada con ▶. Elige otra en el menú.
history-menu = Elige una partida
history-entry-void = Partida anulada contra { $opponent }

refusal-nothing-to-resume = No estás en ningún combate. Empieza uno con `/practice`, `/challenge` o `/tower climb`.
refusal-still-playing = Esa partida sigue en curso. Su registro y su análisis se abren cuando termine.
refusal-no-advice-now = No hay análisis mientras combates contra otro miembro. Termina ese combate y prueba de nuevo.
