review-title = 🔍 Análise · { $battle }
review-turning-point = O **turno { $turn }** foi o momento decisivo.
review-footer = “Tentar daqui” leva você de volta ao turno { $turn }, sem recompensas.
review-assumption = Supondo que seu oponente repita as escolhas turno a turno e depois só ataque.

review-change-attack = **Turno { $turn }:** Atacar teria mantido { $pokemon } em campo para golpear.
review-change-reorder = **Turno { $turn }:** Especial teria reordenado a fila atrás de { $pokemon }.
review-change-switch = **Turno { $turn }:** Especial teria trazido { $pokemon }.
review-would-win = Dali em diante, você **teria vencido**.
review-would-draw = Isso teria dado um empate, mas nenhuma sequência vencedora foi encontrada.
review-would-score = Isso teria nocauteado mais { $knockouts }, mas nenhuma sequência vencedora foi encontrada.
review-hopeless = Nenhuma escolha teria vencido esta batalha.
review-none-found = A busca não achou nenhuma escolha que vencesse esta batalha.
review-their-key = { $hasEdge ->
    [yes] O que decidiu foi o { $theirs } rival contra o seu { $mine }, com vantagem de tipo de ×{ $factor }.
   *[no] O que decidiu foi o { $theirs } rival contra o seu { $mine }.
  }
review-won = Você venceu, então não há o que corrigir.
review-your-key = { $hasEdge ->
    [yes] A chave foi o seu { $mine } contra o { $theirs } rival, com vantagem de tipo de ×{ $factor }.
   *[no] A chave foi o seu { $mine } contra o { $theirs } rival.
  }
review-score = { $pokemon } fez { $knockouts ->
    [one] { $knockouts } nocaute
   *[other] { $knockouts } nocautes
  } no total.
review-stopped-early = **Turno { $turn }:** Você parou cedo demais. Com mais { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
  } atacando, **teria vencido**.
review-too-short = Esta batalha acabou cedo demais para avaliar.
review-withheld = Sem dicas enquanto você ainda pode melhorar seu resultado.

review-chart-key = Você era { $mark } e ficou à frente de { $opponent } em { $ahead } de { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
  }.
alt-chart-star = A estrela marca o turno { $turn }.

line-with-specials = { $count ->
    [one] Sequência vencedora, turnos { $from } a { $last }: **Especial** no turno { $turns }, e Atacar nos outros.
   *[other] Sequência vencedora, turnos { $from } a { $last }: **Especial** nos turnos { $turns }, e Atacar nos outros.
  }
line-of-attacks = Sequência vencedora: **Atacar** em todos os turnos, do { $from } ao { $last }.

retry-next-choice = 💡 A sequência pede **{ $choice }** agora.
retry-off-the-line = Você saiu da sequência, então ela pode não vencer mais.
retry-title = De volta ao turno { $turn } · { $format }
retry-brief = A CPU repete as escolhas do seu oponente e depois ataca. Nada se ganha nem se perde.
refusal-never-retried = Uma nova tentativa é pública, então lições não têm. Use `/learn` para refazê-la.
