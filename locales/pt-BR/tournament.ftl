tournament-command = Faça um torneio que se organiza sozinho, ou veja como ele está
tournament-command-create = Abra um torneio neste canal (exige Gerenciar eventos)
tournament-command-start = Feche as inscrições e monte a primeira rodada (exige Gerenciar eventos)
tournament-command-cancel = Cancele o torneio, ou encerre um semanal (exige Gerenciar eventos)
tournament-command-disqualify = Tire alguém do torneio (exige Gerenciar eventos)
tournament-command-status = Veja a rodada, os confrontos e a classificação
tournament-command-history = Veja quem já venceu os torneios deste servidor
tournament-option-name = O nome do torneio
tournament-option-format = Suíço: todos jogam todas as rodadas. Mata-mata: perdeu, está fora
tournament-option-format-swiss = suíço (swiss)
tournament-option-format-knockout = mata-mata (knockout)
tournament-option-play = Por turnos ou com filas seladas (padrão: selado com sorteadas e rodadas de mais de uma hora)
tournament-option-play-turns = por turnos (turns)
tournament-option-play-sealed = selado (sealed)
tournament-option-teams = Equipes equilibradas a cada batalha, ou a ranqueada de cada um (padrão: sorteadas)
tournament-option-teams-dealt = sorteadas (dealt)
tournament-option-teams-ranked = ranqueadas (ranked)
tournament-option-mode = Como as equipes se organizam (padrão: rodízio)
tournament-option-round-minutes = Minutos para começar cada batalha; 1440 é um dia (padrão: { $minutes })
tournament-option-starts-in = Minutos até ele começar sozinho (padrão: quando você usar /tournament start)
tournament-option-weekly = Abra outro igual a cada sete dias. Exige starts-in
tournament-option-computers = Quantos jogadores da CPU participam (padrão: nenhum)
tournament-option-prize-role = Um cargo que passa para quem vencer
tournament-option-member = Quem tirar
help-tournament = `/tournament` suíço ou mata-mata

tournament-button-join = Entrar
tournament-button-leave = Sair
tournament-button-play = Jogar
tournament-button-standings = Classificação
tournament-button-cancel = Cancelar o torneio
tournament-button-stay = Continuar jogando

tournament-format-swiss = Suíço
tournament-format-knockout = Mata-mata
tournament-sealed = Filas seladas
tournament-round-minutes = Rodadas de { $count } min
tournament-round-hours = Rodadas de { $count } h
tournament-round-days = Rodadas de { $count ->
    [one] { $count } dia
   *[other] { $count } dias
  }
tournament-weekly = Semanal
tournament-starts = Começa { $when }.
tournament-starts-by-hand = Começa quando a organização usar `/tournament start`.
tournament-prize = Quem vencer leva { $role }.
tournament-entrants = **Participantes: { $count } de { $limit }**
tournament-computers = { $count ->
    [one] { $count } CPU vai entrar
   *[other] { $count } CPUs vão entrar
  }
tournament-others = mais { $count }
tournament-rules-swiss = Todos jogam todas as rodadas: 1 ponto por vitória, ½ por empate. Quem falta a duas está fora.
tournament-rules-knockout = Perdeu, está fora. As chaves seguem a pontuação, e no empate passa o melhor cabeça de chave.
tournament-rules-dealt = Cada batalha sorteia equipes equilibradas.
tournament-rules-ranked = Você joga com sua equipe ranqueada.
tournament-rules-sealed = A cada rodada, você escolhe em segredo uma fila com os mesmos dez Pokémon que seu oponente. Vocês não precisam estar online juntos.
tournament-rules = Eu marco você a cada rodada. Sua pontuação não está em jogo.

tournament-round = Rodada { $round } de { $rounds }
tournament-semi-finals = Semifinais
tournament-final = Final
tournament-round-ends = **{ $round }** · prazo: { $when }
tournament-round-over = **{ $round }** · rodada encerrada
tournament-overtime = **{ $round }** · esperando as últimas batalhas
tournament-how-to-play = Aperte **Jogar** para fazer check-in. Se o tempo acabar, vence quem já fez uma jogada ou, se ninguém fez, quem chegou antes.
tournament-how-to-seal = Aperte **Jogar** para escolher sua fila e selar. Se o tempo acabar e só uma pessoa tiver selado, ela vence.
tournament-pairing-waiting = ⏳ { $one } × { $other }
tournament-pairing-playing = ⚔️ { $one } × { $other }
tournament-pairing-won = { $played ->
    [yes] ✅ { $winner } venceu { $loser }
   *[no] ✅ { $winner } venceu { $loser } por W.O.
  }
tournament-pairing-awarded = ✅ A partida fica com { $winner }
tournament-withdrawn = { $reason ->
    [left] { $player } saiu
    [disqualified] desclassificação de { $player }
   *[unrecorded] { $player } está fora
  }
tournament-pairing-drawn = 🤝 { $one } empatou com { $other }
tournament-pairing-through = 🤝 { $winner } empatou com { $loser } e passa como melhor cabeça de chave
tournament-pairing-missed = 💤 Nem { $one } nem { $other } apareceram
tournament-pairing-bye = ☕ { $player } está de folga
tournament-still-in = Restam { $left } de { $size }. No empate passa o melhor cabeça de chave.
tournament-standings = Pontos (e o desempate Buchholz: os pontos dos oponentes)
tournament-standing = { $state ->
    [unplaced] `{ $place }` { $player } · { $points } · fora
    [out] `{ $place }` { $player } · **{ $points }** ({ $buchholz }) · fora
   *[in] `{ $place }` { $player } · **{ $points }** ({ $buchholz })
  }
tournament-you-are-disqualified = Sua participação neste torneio terminou por desclassificação.
tournament-you-meet = Você enfrenta { $opponent }. Aperte **Jogar**.
tournament-checked-in = Check-in feito. Eu marco você quando { $opponent } fizer também. Se não aparecer a tempo, você vence. Se aparecer, volte e faça sua jogada.
tournament-battle-coming = Os dois lados chegaram, então a batalha vai aparecer em { $channel }. **Jogar** mostra a batalha de novo quando você quiser.
tournament-opponent-here = { $player }, seu oponente chegou.
tournament-pick-swiss = Contra { $opponent }.
tournament-pick-knockout = { $higher ->
    [yes] Contra { $opponent }. No empate, você passa.
   *[no] Contra { $opponent }. No empate, você está fora.
  }
tournament-you-have-sealed = Eu marco você com o resultado quando { $opponent } também selar. Se não selar a tempo, você vence.
tournament-result-coming = O resultado vai aparecer em { $channel }.
tournament-result-is-in = { $player }, seu oponente também selou. Aqui está o resultado.
tournament-clock-started = { $player }, seu oponente fez a jogada, e o relógio está correndo. Seu prazo: { $when }.

tournament-battle-title = Torneio, rodada { $round }
tournament-battle-brief = { $name }: o relógio corre depois que os dois jogarem.
tournament-battle-draw-rule = No empate, { $player } passa.
tournament-battle-through = { $player } passa como melhor cabeça de chave.
tournament-battle-walkover = 🏆 { $winner } vence por W.O.: a rodada acabou antes de os dois jogarem.
tournament-battle-disqualified = 🏆 { $winner } vence por desclassificação de { $loser }.
tournament-battle-cancelled = O torneio foi cancelado, então esta batalha não conta.
tournament-forfeit-cost = Conta como derrota no torneio.

tournament-champion = 👑 { $player } leva o título!
tournament-no-champion = Acabou sem campeão: nenhum membro venceu uma partida.
tournament-no-champion-left = Acabou sem campeão: ninguém que venceu uma partida terminou em primeiro.
tournament-no-champion-disqualified = Acabou sem campeão: { $player } venceu a final, mas sua desclassificação veio durante a partida.
tournament-congratulations = Parabéns, { $player }! A insígnia do título já está no seu `/badges`.
tournament-prize-outcome = { $outcome ->
    [passed] E fica com { $role }.
    [champion-left] A pessoa saiu do servidor, então ninguém fica com { $role }.
    [role-gone] ⚠️ O cargo do prêmio foi excluído.
    [role-reserved] ⚠️ { $role } não é mais um cargo que se possa dar.
    [role-above-organiser] ⚠️ O cargo { $role } não foi dado: quem organizou saiu ou não pode mais oferecê-lo. A moderação pode dá-lo.
    [role-above-bot] ⚠️ { $role } está acima do meu cargo, então a moderação terá que dá-lo.
    [needs-manage-roles] ⚠️ Não tenho a permissão Gerenciar cargos, então a moderação terá que dar { $role }.
   *[failed] ⚠️ O Discord não aceitou a mudança, então a moderação terá que dar { $role }.
  }
tournament-cancelled = Este torneio foi cancelado.
tournament-too-few = Este torneio foi cancelado por falta de participantes.
tournament-next = A próxima edição de { $name } abre { $when }.
tournament-history-title = 🏆 Torneios anteriores
tournament-history-empty = Nenhum torneio terminou aqui ainda. Quem tem a permissão Gerenciar eventos pode abrir um com `/tournament create`.
tournament-past = 👑 { $player } venceu { $name }
tournament-past-unwon = { $name } não teve campeão
tournament-size = { $size } participantes

tournament-created = As inscrições para { $name } estão abertas, e o anúncio está a caminho. Aperte **Entrar** nele para jogar também.
tournament-begun = { $name } começou, com { $size } participantes.
tournament-cancel-question = Cancelar { $name }? Não haverá campeão, e não dá para retomar.
tournament-cancel-done = { $weekly ->
    [yes] O torneio { $name } foi cancelado e não abre na semana que vem.
   *[no] O torneio { $name } foi cancelado.
  }
tournament-series-stopped = { $name } não vai abrir de novo.
tournament-disqualified = { $player } está fora de { $name }.
tournament-leave-question = Sair de { $name }? Você perde a partida que tiver pendente e não pode voltar.
tournament-points-stand = Os pontos que você ganhou continuam valendo.
tournament-left = Você saiu de { $name }.
tournament-lacking = ⚠️ Não tenho permissão para { $permissions } neste canal, então anúncios e menções podem faltar ou sair sem formatação. Quem gerencia o servidor pode adicionar isso ao meu cargo, ou abrir meu link de convite de novo. `/tournament status` sempre funciona.
tournament-silenced = ⚠️ Não consigo postar em { $channel }, então não marco ninguém: confira cada rodada aqui. Quem gerencia o servidor pode me dar as permissões Ver canal e Enviar mensagens lá.
tournament-private-thread = ⚠️ Não estou neste tópico privado, então não marco ninguém nas rodadas. Me mencione aqui para me adicionar.
tournament-permission = { $permission ->
    [ViewChannel] Ver canal
   *[SendMessages] Enviar mensagens
    [SendMessagesInThreads] Enviar mensagens em tópicos
    [EmbedLinks] Inserir links
    [AttachFiles] Anexar arquivos
  }

tournament-picture-seed = Nº { $seed }
tournament-picture-points = Pontos
tournament-picture-outcome = { $outcome ->
   *[win] V
    [draw] E
    [loss] D
    [bye] F
  }
tournament-alt-bracket = As chaves de um mata-mata, mostrando { $rounds }.
tournament-alt-table = A classificação, da posição { $first } à { $last }, com o resultado de cada rodada.

refusal-needs-manage-events = Só membros com a permissão Gerenciar eventos ou Gerenciar servidor podem fazer isso. Peça a um deles.
refusal-no-tournament = Não há torneio em andamento aqui. Quem tem a permissão Gerenciar eventos pode abrir um com `/tournament create`.
refusal-tournament-exists = { $name } ainda está em andamento, e cada servidor tem um torneio por vez. Espere terminar ou use `/tournament cancel`.
refusal-tournament-over = Esse torneio acabou. Veja o mais recente em `/tournament status`, ou use `/tournament history`.
refusal-tournament-started = O torneio já começou. Acompanhe com `/tournament status`.
refusal-tournament-full = As { $limit } vagas estão ocupadas. Tente de novo se alguém sair.
refusal-tournament-unnamed = Um torneio precisa de um nome visível. Digite um em `name`.
refusal-tournament-no-deal = A lista de Pokémon deste bot não permite um sorteio equilibrado nesse modo. Use `teams:ranked` ou tente outro `mode`.
refusal-tournament-sealed-options = Um torneio selado é sempre em Rodízio, com filas escolhidas entre dez Pokémon a cada rodada. Tire `mode` e `teams`, ou use `play:turns`.
refusal-weekly-needs-start = Um torneio semanal precisa começar sozinho. Adicione `starts-in`, como `starts-in:60` para uma hora.
refusal-too-few-entrants = É preciso ter dois participantes, e pelo menos um deve ser membro. Espere mais gente apertar **Entrar**, ou crie de novo com `computers`.
refusal-already-entered = Você já entrou. Eu marco você quando sua primeira rodada começar.
refusal-not-entered = Você não está neste torneio. Dá para acompanhar com `/tournament status`.
refusal-not-a-player = { $who } não está jogando o torneio. Veja quem está com `/tournament status`.
refusal-disqualified = A organização tirou você deste torneio, então não dá para entrar de novo.
refusal-out-of-tournament = Você está fora deste torneio, e pode acompanhar o resto com `/tournament status`.
refusal-has-bye = Você está de folga nesta rodada. Eu marco você na sua próxima partida.
refusal-already-sealed = Você já selou sua fila desta rodada, e ela não pode mais mudar. **Jogar** mostra a fila.
refusal-round-over = Essa rodada já acabou. Use `/tournament status` para ver a atual, e aperte **Jogar** lá.
refusal-round-played = Sua partida desta rodada acabou. Eu marco você se houver outra.
refusal-role-gone = Esse cargo não existe mais. Escolha outro `prize-role`.
refusal-role-reserved = O Discord não deixa ninguém dar esse cargo. Escolha um comum como `prize-role`.
refusal-role-above-organiser = Você só pode oferecer um cargo abaixo do seu mais alto. Você também precisa de Gerenciar cargos, ou de Gerenciar servidor e de todas as permissões desse cargo. Escolha outro `prize-role`.
refusal-role-above-bot = Esse cargo não está abaixo do meu, então eu não poderia dá-lo. Arraste o meu para cima dele em Configurações do servidor, Cargos.
refusal-needs-manage-roles = Preciso da permissão Gerenciar cargos para dar um prêmio. Adicione ao meu cargo em Configurações do servidor, Cargos, ou tire `prize-role`.

tournament-digest-next = 🏅 { $name }: as próximas inscrições abrem { $when }.
tournament-digest-open = 🏅 { $name }: inscrições abertas. [Inscreva-se]({ $link })
tournament-digest-starts = 🏅 { $name } começa { $when }. [Inscreva-se]({ $link })
tournament-digest-running = 🏅 { $name } está na rodada { $round } de { $rounds }. [Acompanhar]({ $link })
