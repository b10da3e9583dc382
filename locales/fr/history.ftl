battle-command = Tes parties en cours et récentes
battle-command-resume = Réaffiche ton combat en cours
battle-command-history = Tes parties récentes, avec leur journal et leur analyse

history-title = 📚 Tes parties récentes
history-empty = Tu n’as terminé aucune partie récemment. Lances-en une avec `/practice`, `/tower climb` ou `/risk`.
history-entry = { $outcome ->
   *[won] Victoire contre { $opponent }
    [lost] Défaite contre { $opponent }
    [drew] Nul contre { $opponent }
  }
history-entry-borrowed = { $outcome ->
   *[won] Victoire contre l’équipe de { $opponent }
    [lost] Défaite contre l’équipe de { $opponent }
    [drew] Nul contre l’équipe de { $opponent }
  }
history-footer = Les boutons ouvrent la partie marquée ▶. Choisis-en une autre dans le menu.
history-menu = Choisis une partie
history-entry-void = Partie annulée contre { $opponent }

refusal-nothing-to-resume = Tu n’as aucun combat en cours. Lances-en un avec `/practice`, `/challenge` ou `/tower climb`.
refusal-still-playing = Cette partie n’est pas finie. Son journal et son analyse s’ouvriront à la fin.
refusal-no-advice-now = Pas d’analyse pendant que tu affrontes un autre membre. Termine ce combat, puis réessaie.
