teams-command = Guarde até { $limit } equipes com nome e alterne entre elas
teams-command-save = Salve sua equipe atual com um nome
teams-command-load = Passe a usar uma equipe salva
teams-command-delete = Exclua uma equipe salva. Os Pokémon dela mantêm os níveis
teams-command-list = Suas equipes salvas
teams-option-name = O nome da equipe
teams-option-ranked-save = Salve sua equipe ranqueada em vez da normal
teams-option-ranked-load = Se ela vira sua equipe ranqueada (padrão: como foi salva)

teams-title = 📋 Equipes salvas · { $count } de { $limit }
teams-none = Você ainda não tem nenhuma. Escolha uma equipe com `/pick-team` e guarde com `/team save`.
teams-how-to-load = Troque para uma delas com `/team load`.
teams-ranked = ranqueada
teams-kept = 💾 Equipe { $name } salva: { $pokemon }.
teams-replace-question = { $name } tem { $before }. Substituir por { $after }?
teams-replace-yes = Sim, substituir
teams-delete-question = Excluir { $name }, que tem { $pokemon }? Seus Pokémon mantêm os níveis.
teams-delete-yes = Sim, excluir
teams-keep = Manter
teams-changed = Suas equipes mudaram desde que perguntei, então nada foi feito. Use o comando de novo.
teams-count = Salvas: { $count } de { $limit }. Troque com `/team load`.
teams-deleted = 🗑️ Equipe { $name } excluída.
teams-loaded = { $ranked ->
    [yes] ✅ { $name } agora é sua equipe ranqueada
   *[no] ✅ { $name } agora é sua equipe
  }
teams-left-out = ⚠️ A lista de Pokémon ou o tamanho da equipe mudou, então ela fica sem { $pokemon }.
teams-mend-first = Ajuste e salve com `/pick-team ranked:true` antes de jogar com ela.

help-team = `/team` salvar e trocar equipes

refusal-team-name = O nome de uma equipe tem de 1 a { $limit } caracteres, então nada foi salvo. Tente outro.
refusal-teams-full = Você tem { $limit } equipes salvas, que é o limite. Salve por cima de uma, ou libere espaço com `/team delete`.
refusal-no-team-to-save = { $ranked ->
    [yes] Você ainda não tem equipe ranqueada para salvar. Escolha uma com `/pick-team ranked:true`.
   *[no] Você ainda não tem equipe para salvar. Escolha uma com `/pick-team`.
  }
refusal-no-saved-teams = Você ainda não tem equipes salvas. Guarde a atual com `/team save`.
refusal-unknown-team = Você não tem equipe com esse nome, então nada mudou. Tente { $names }.
refusal-team-off-roster = Nenhum Pokémon de { $name } continua na lista, então nada mudou. Escolha uma equipe com `/pick-team`.
