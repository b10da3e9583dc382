expedition-command = As 12 etapas desta semana, iguais para todo mundo
help-expedition = `/expedition` uma jornada difícil por semana

expedition-title = 🧭 Expedição { $week }
expedition-goal = Vença { $stages } etapas com { $lives } vidas.
expedition-pick = Escolha { $count ->
    [one] { $count } inicial
   *[other] { $count } iniciais
  }
expedition-attempt = Tentativa { $attempt } de { $attempts }
expedition-practice = Treino
expedition-late = Não pontua: a semana acabou
expedition-best = melhor: { expedition-score }
expedition-ends = termina { $when }
expedition-spends = Escolher iniciais gasta a tentativa. Vale a melhor.
expedition-practice-note = Suas tentativas oficiais acabaram, então esta não pontua.
expedition-left-over = Há uma nova expedição, mas sua tentativa de { $week } parou na etapa { $stage }. Ela não pontua mais. Retome-a, ou encerre-a e veja a desta semana.
expedition-button-this-week = Encerrar e ver a nova

expedition-twist-inverse = Mundo invertido
expedition-rule-inverse = as vantagens de tipo se invertem.
expedition-twist-small-team = Mochila leve
expedition-rule-small-team = só cabem quatro na equipe.
expedition-twist-sharp = Fio da navalha
expedition-rule-sharp = as vantagens de tipo contam em dobro.
expedition-twist-set = Pé firme
expedition-rule-set = as batalhas são no Fixo: cada um luta até desmaiar.
expedition-twist-few-types = Mundo pequeno
expedition-rule-few-types = só quatro tipos vivem aqui.
expedition-twist-growth = Estirão
expedition-rule-growth = um nível sem evolução rende o triplo.
expedition-twist-full-pokedex = Veteranos
expedition-rule-full-pokedex = todos começam com a Pokédex completa.

expedition-stage = 🧭 Etapa { $stage }/{ $stages }
expedition-attacks = sempre ataca
expedition-specials = Especial a cada { $turns } turnos
expedition-your-line = **Sua fila**
expedition-your-line-meets = { expedition-your-line } → primeiro rival
expedition-evolves = pode evoluir
expedition-stats-key = Atributos: PS/Atq/Def/Vel
expedition-order-rotate = Cada um luta um turno e vai para o fim.
expedition-order-set = Cada um luta até desmaiar.
expedition-button-fight = Lutar
expedition-button-by-turns = Por turnos
expedition-button-give-up = Desistir
expedition-button-back = Voltar
expedition-give-up-question = Desistir desta expedição? Ela termina em **{ expedition-score }**, sem vidas, e a tentativa não volta.

expedition-battle-title = { $practice ->
    [yes] Expedição (treino) { $stage }/{ $stages }
   *[no] Expedição { $stage }/{ $stages }
  }
expedition-forfeit-cost = Custa uma vida, como uma derrota.
expedition-stage-won = Etapas vencidas: **{ expedition-score }**.
expedition-stage-lost = Isso custou uma vida. Vidas: { $lives }. Você repete a etapa, com a equipe como estava.
expedition-last-life = Era sua última vida. A expedição termina em **{ expedition-score }**.
expedition-button-continue = Continuar

expedition-choose = 🎁 Escolha uma recompensa
expedition-make-room = 🎁 Quem cede a vaga?
expedition-your-team = 🔴 **Sua equipe** · { $size } de { $limit }
expedition-training = Treinamento
expedition-training-offer = **Treinamento** · todos sobem { $levels } níveis
expedition-life = Uma vida
expedition-life-offer = **Uma vida** · mais um ♥
expedition-button-pass = Manter minha equipe

expedition-score = { $cleared }/{ $stages }
expedition-lives-and-turns = { $lives ->
    [0] { $lives } vidas restantes
    [one] { $lives } vida restante
   *[other] { $lives } vidas restantes
  } · { $turns ->
    [0] { $turns } turnos
    [one] { $turns } turno
   *[other] { $turns } turnos
  }
expedition-cleared = 🏆 Você concluiu a expedição!
expedition-over = Esta tentativa acabou.
expedition-best-counts = Seu melhor resultado, **{ expedition-score }**, está em `/ladder game:expedition`.
expedition-best-this-week = Seu melhor resultado da semana é **{ expedition-score }**.
expedition-attempts-left = { $left ->
    [0] Você não tem mais tentativas oficiais nesta semana.
    [one] Você ainda tem { $left } tentativa oficial nesta semana.
   *[other] Você ainda tem { $left } tentativas oficiais nesta semana.
  }
expedition-next = Uma nova expedição abre { $when }
expedition-invitation = Tente você também com `/expedition`
expedition-button-share = Compartilhar
expedition-button-again = Nova tentativa
expedition-button-practise = Treinar
expedition-alt = A rota, com { $cleared } de { $stages } etapas vencidas. Vidas: { $lives }. A equipe: { $team }.

expedition-button-last-week = Solução anterior
expedition-line-title = 🧭 Uma solução para { $week }
expedition-line-note = { $twist }. Com a fila nesta ordem, “Lutar” vence todas as etapas.
expedition-line-order = **{ $stage }** · { $team }
expedition-line-take = Depois pegue { $reward }.
expedition-line-swap = Depois pegue { $reward } no lugar de { $pokemon }.

ladder-option-game-expedition = expedição (expedition)
ladder-expedition = Expedição da semana
ladder-expedition-way-in = Termine uma `/expedition` oficial nesta semana para entrar.
ladder-expedition-note = Por etapas, depois vidas restantes, depois menos turnos nas batalhas vencidas.
ladder-expedition-score = { $cleared ->
    [0] { $cleared } etapas
    [one] { $cleared } etapa
   *[other] { $cleared } etapas
  } · ♥{ $lives } · { $turns ->
    [0] { $turns } turnos
    [one] { $turns } turno
   *[other] { $turns } turnos
  }
ladder-expedition-last-week = Melhores da semana passada

refusal-no-expedition = O pacote de dados deste bot não permite expedição nesta semana: com ele, nenhuma que exija pensar pode ser vencida. Tente `/daily` ou `/tower climb`.
refusal-expedition-is-secret = Isso entregaria a expedição desta semana. Fica disponível quando a semana acabar, à meia-noite UTC de domingo para segunda.
refusal-expedition-gone = A expedição dessa semana não está mais guardada. Use `/expedition` para jogar a atual.
refusal-expedition-moved-on = Sua expedição já tinha avançado, então nada mudou. A mensagem agora mostra onde você está.
refusal-expedition-not-latest = Essa não é mais a sua última tentativa. Use `/expedition` para ver onde você está.

expedition-digest = 🧭 **Expedição:** { $twist }
expedition-digest-ending = { expedition-digest }, termina { $when }
expedition-digest-leaders = { $podium } · recorde: { $cleared }/{ $stages }
expedition-digest-winners = 🏆 **Expedição da semana passada:** { $podium }
expedition-button-open = Expedição
