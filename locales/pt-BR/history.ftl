battle-command = Suas partidas em andamento e recentes
battle-command-resume = Mostre de novo sua batalha em andamento
battle-command-history = Suas partidas recentes, com registros e análises

history-title = 📚 Suas partidas recentes
history-empty = Você não terminou nenhuma partida recentemente. Comece uma com `/practice`, `/tower climb` ou `/risk`.
history-entry = { $outcome ->
   *[won] Venceu { $opponent }
    [lost] Perdeu para { $opponent }
    [drew] Empatou com { $opponent }
  }
history-entry-borrowed = { $outcome ->
   *[won] Venceu a equipe de { $opponent }
    [lost] Perdeu para a equipe de { $opponent }
    [drew] Empatou com a equipe de { $opponent }
  }
history-footer = Os botões abrem a partida marcada com ▶. Escolha outra no menu.
history-menu = Escolha uma partida
history-entry-void = Partida anulada contra { $opponent }

refusal-nothing-to-resume = Você não está em uma batalha. Comece uma com `/practice`, `/challenge` ou `/tower climb`.
refusal-still-playing = Essa partida ainda não acabou. O registro e a análise abrem quando ela terminar.
refusal-no-advice-now = As análises ficam fechadas enquanto você batalha com outro membro. Termine essa batalha e tente de novo.
