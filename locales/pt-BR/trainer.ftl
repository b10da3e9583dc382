trainer-command = A equipe, a Pokédex e o histórico de um Treinador
trainer-option-member = De quem (padrão: você)

trainer-record = Contra membros: **{ $wins }V { $losses }D { $draws }E**
trainer-rated = { $provisional ->
    [yes] pontuação aqui: { $points } (provisória)
   *[no] pontuação aqui: { $points }
  }
trainer-no-team = Ainda sem equipe. `/pick-team` escolhe uma, e qualquer batalha dá uma aleatória.
trainer-pokedex = Pokédex · { $seen } de { $all } tipos
trainer-none-seen = Nenhum ainda
trainer-unseen = Falta ver: { $types }
trainer-tower = Torre
trainer-best-floor = Melhor andar: { $floor ->
    [0] nenhum ainda
   *[other] { $floor }
  }
trainer-runs = Vencidas: { $cleared } · perdidas: { $lost }
trainer-risk-record = { $wins }V { $losses }D
trainer-daily = Enigma do dia
trainer-best-streak = Recorde: { daily-days }
trainer-no-score = Ainda sem resultado

refusal-trainer-bot = Bots não são Treinadores. Escolha um membro, ou tire `member` para ver os seus dados.
