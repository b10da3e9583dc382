### /gym

gym-command = Os três ginásios do servidor: veja quem os defende e conquiste um
help-gym = `/gym` conquiste um ginásio e defenda-o
gym-gyms = Ginásios
gym-mode = { $mode ->
    [set] Fixo
    [rotate] Rodízio
   *[optimise] Otimizado
  }
gym-name = { $mode ->
    [set] Ginásio Fixo
    [rotate] Ginásio Rodízio
   *[optimise] Ginásio Otimizado
  }
gym-held = { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
  } · { $defences ->
    [0] { $defences } defesas
    [one] { $defences } defesa
   *[other] { $defences } defesas
  }
gym-footer = Vença a equipe de um ginásio para ficar com ele. Uma tentativa por dia em cada um.
gym-alt = { $gym }: { $team }.

gym-holder = Defendido por { $holder } (fora da ordem de luta):
gym-your-team = Sua equipe · { $spent }/{ $budget } pts
gym-suggested = Sugestões
gym-no-suggestions = Para melhorar, remova um Pokémon e veja qual outro cabe.
gym-in-place-of = por { $pokemon }
gym-few-types = Você tem menos tipos que o rival, então bate mais fraco.
gym-stakes = **Lutar** é sua única tentativa de hoje e torna esta equipe pública. Se vencer, ela defende o ginásio.
gym-gives-up = Seu { $gym } volta então para a CPU.
gym-menu-add = Adicionar Pokémon, os melhores primeiro
gym-button-fight = Lutar
gym-button-order = Ordem
gym-button-done = Pronto

gym-order-rule = { $mode ->
    [set] O primeiro luta até desmaiar, depois o seguinte.
    [rotate] Eles se revezam, a partir do primeiro.
   *[optimise] Quem tem menos PS luta primeiro: a ordem só desempata.
  }
gym-order-saved = **Sua ordem:** { $order }
gym-order-new = **Ao salvar:** { $order }
gym-own-footer = Um Replay mostra a ordem que lutou, então mude-a quando quiser. Você perde o ginásio após { $days } dias sem jogar aqui.

gym-taken = 🏟️ { $challenger } toma o ginásio de { $holder }!
gym-defended = { $drawn ->
    [yes] 🛡️ { $challenger } só empata, e { $holder } mantém o ginásio. Defesas: { $defences }.
   *[no] 🛡️ { $holder } mantém o ginásio contra { $challenger }. Defesas: { $defences }.
  }
gym-lost = { $mention }, você perdeu o { $gym }.
gym-won = O ginásio é seu. O Replay mostra sua ordem, então talvez queira mudá-la.
gym-not-won = O ginásio resistiu. Você pode tentar de novo após a meia-noite UTC, e o Replay mostra a ordem do rival.

gym-digest = 🏟️ **Ginásios:** { $holders }
gym-digest-season = 🏟️ **Ginásios, { $month }:** { $podium }

ladder-option-game-gyms = ginásios (gyms)
gym-ladder-way-in = Conquiste um ginásio com `/gym` para entrar.
gym-ladder-note = Com dias iguais, as defesas desempatam. Uma medalha exige um dia inteiro.

refusal-gym-tried = Você já usou a tentativa de hoje nesse ginásio. Terá outra à meia-noite UTC.
refusal-gym-changed = O ginásio mudou de mãos enquanto você escolhia. As marcas agora valem contra a nova equipe, e você mantém sua tentativa.
refusal-gym-not-yours = Esse ginásio não é mais seu. Veja de quem é com `/gym`.
refusal-gym-outdated = A lista de Pokémon mudou enquanto você escolhia. Recomece com `/gym`; você mantém sua tentativa.
