risk-command = Uma partida rápida de exércitos aleatórios e dados
risk-option-budget = Moedas para cada exército (padrão: { $usual })
risk-option-draft = Escolha seu exército entre três opções
risk-option-opponent = Desafie um membro em vez da CPU

risk-name = Risk
risk-title = 🎲 Risk · { $budget ->
    [one] { $budget } moeda
   *[other] { $budget } moedas
  } · { $stage }
risk-draft = Escolha
risk-armies = Exércitos
risk-round = Rodada { $round }
risk-round-odds = Rodada { $round } · Chances: { $odds }
risk-percent = { $percent }%

risk-first-with = { $player } ataca primeiro, com { $army }.
risk-first-picks = { $player } ataca primeiro, então escolhe antes e entre menos opções.
risk-pick = { $player }, escolha seu exército:
risk-army = Exército { $number }
risk-pick-deadline = O Exército 1 será o seu { $when }
risk-void-deadline = Sem escolha, a partida será anulada { $when }
risk-units = Unidades
risk-unit = { $unit }: { $health } de vida, { $dice ->
    [one] { $dice } dado
   *[other] { $dice } dados
  }, acerta com { $hitsOn }+
risk-troop = { $count } × { $unit }
risk-wounds = { $wounds ->
    [one] { $wounds } ferida
   *[other] { $wounds } feridas
  }
risk-troop-wounded = { $count } × { $unit } (🩹 { risk-wounds })
risk-troop-left = { $wounds ->
    [0] { $count } × { $unit } ({ $left } em pé)
   *[other] { $count } × { $unit } ({ $left } em pé, 🩹 { risk-wounds })
  }
risk-nobody = Ninguém

risk-order = { $player } ataca primeiro. A cada rodada, cada tipo de unidade ataca uma vez.
risk-roll-deadline = Qualquer um dos dois rola. A partida segue sozinha { $when }
risk-opening-odds = Chance de vitória antes dos dados
risk-button-roll = Rolar
risk-dice-key = Dados em negrito são acertos. Cada um tira 1 de vida de uma unidade inimiga aleatória.
risk-idle = { $mark } { $unit }: sem unidades para atacar
risk-hits = { $hits ->
    [0] { $hits } acertos
    [one] { $hits } acerto
   *[other] { $hits } acertos
  }
risk-attack = { $mark } { $unit } 🎲 { $dice } → { risk-hits }
risk-attack-losses = { risk-attack }, { $foeMark } perdeu { $losses }
risk-wounded = { $foeMark } { $unit } sofreu { risk-wounds }
risk-chance = { $percent }% de chance
risk-last-round = Rodada anterior:
risk-scored = { $mark } fez { risk-hits }
risk-felled = { $mark } fez { risk-hits } e abateu { $losses }
risk-opening-chance = { $percent }% no início
risk-round-hits = Acertos na rodada { $round }: 🔴 { $red } · 🔵 { $blue }

risk-won = 🏆 { $winner } vence em { $rounds ->
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
  }!
risk-survivors = Sobreviventes: { $army }
risk-upset = { $round ->
    [0] 😮 **Deu zebra!** A chance era de só { $percent }% antes dos dados.
   *[other] 😮 **Deu zebra!** A chance era de só { $percent }% após a rodada { $round }.
  }
risk-log-title = 📜 Registro do Risk
risk-no-dice = Nenhum dado foi rolado.

refusal-opponent-needs-draft = No Risk contra um membro sempre se escolhe o exército, o que compensa a primeira jogada. Tire `draft`.
refusal-rematch-played = Essa revanche já foi jogada. Aperte **Revanche** na partida mais nova, ou use `/risk`.
refusal-not-your-pick = É a vez de { $who } escolher um exército. Espere a escolha.
