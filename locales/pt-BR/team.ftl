team-command = Escolha seus Pokémon: por nome, ao acaso ou em um editor privado
team-option-method = Uma equipe aleatória, ou uma que você escolhe
team-option-method-random = aleatória
team-option-method-manual = manual
team-option-slot = Pokémon nº { $slot }
team-option-ranked = Defina sua equipe ranqueada secreta: sem repetidos, dentro de um orçamento de pontos

team-gift = { $ranked ->
    [yes] 🎲 { $player } não tinha equipe ranqueada e ganhou uma aleatória. Troque com `/pick-team ranked:true`.
   *[no] 🎲 { $player } não tinha equipe e ganhou uma aleatória. Troque com `/pick-team`.
  }
team-caption = Equipe de { $player } · Pokédex { $percent }% completa
team-within-budget = Pontos gastos: **{ $spent }** de { $budget }. Sobra: **{ $left }**.
team-over-budget = Pontos gastos: **{ $spent }** de { $budget }, **{ $over } a mais**.
team-saved = ✅ Equipe salva
team-saved-next = Agora tente `/practice`, `/challenge` ou `/tower climb`.
team-ranked-saved = ✅ Equipe ranqueada salva
team-ranked-is-secret = Ninguém mais a vê até você batalhar com `/challenge ranked:true`.
team-order = No Fixo, sua última escolha entra primeiro; no Rodízio, a primeira.

editor-title = ✏️ { $ranked ->
    [yes] Editor de equipe ranqueada
   *[no] Editor de equipe
  } · { $size } de { $limit }
editor-no-repeats = Sem repetidos.
editor-has-room = Escolha um tipo e depois um Pokémon para adicionar. Ou aperte **Aleatória**.
editor-full = Sua equipe está cheia. Remova um Pokémon para adicionar outro.
editor-repeats = Os repetidos mantêm a ordem: o último sai primeiro, e nenhum passa à frente de um anterior.
editor-footer = Nada muda até você apertar Salvar. Os Pokémon que ficam de fora mantêm os níveis.
editor-menu-type = Adicionar Pokémon: escolha o tipo
editor-menu-add = Qual Pokémon do tipo { $type }?
editor-menu-remove = Remover um Pokémon
editor-menu-first = Pôr um Pokémon em primeiro
editor-more = Mais…
editor-button-save = Salvar
editor-button-random = Aleatória
editor-button-clear = Limpar

refusal-random-with-names = Uma equipe aleatória não pode ter Pokémon escolhidos por nome. Tire `method` para usar os nomes, ou tire os nomes.
refusal-editor-outdated = A lista de Pokémon mudou desde que este editor foi aberto. Use `/pick-team` de novo; sua equipe salva continua igual.
refusal-team-size = Uma equipe tem de 1 a { $limit } Pokémon. Indique-os em `pokemon1` e nas opções seguintes, ou use o editor: `/pick-team`.
refusal-ranked-repeat = Uma equipe ranqueada não pode ter { $pokemon } duas vezes. Troque um por outro Pokémon.
refusal-over-budget = Essa equipe ranqueada custa { $price } pontos, { $over } acima do orçamento de { $budget }. Ponha um Pokémon mais barato.
refusal-team-outdated = { $ranked ->
    [yes] A lista ou o tamanho das equipes mudou, e sua equipe ranqueada perdeu { $pokemon }. Ajuste e salve com `/pick-team ranked:true`, depois tente de novo.
   *[no] A lista ou o tamanho das equipes mudou, e sua equipe perdeu { $pokemon }. Ajuste e salve com `/pick-team`, depois tente de novo.
  }
refusal-team-repriced = Os preços mudaram, e sua equipe ranqueada agora passa do orçamento. Ajuste com `/pick-team ranked:true`, depois tente de novo.
refusal-their-team-outdated = A lista mudou, e { $who } precisa ajustar a equipe com `/pick-team` antes de esta batalha começar.
team-recalled = { $player }, seu oponente chegou, mas a lista mudou desde que você confirmou presença. Ajuste sua equipe com `/pick-team ranked:true` e aperte **Jogar** de novo.
