daily-command = O enigma de batalha de hoje, igual para todo mundo
daily-option-date = Um enigma anterior, que não conta para a série, como 2026-03-01

daily-title = Enigma de { $date }
daily-goal = Se só atacar, você perde. Ache a solução!
daily-pattern = O rival repete **{ $moves }** desde o turno 1.
daily-always-attacks = O rival **sempre ataca**.
daily-no-clock = Sem relógio nem limite de tentativas.
daily-earlier = Enigma anterior: não conta para a série.
daily-earlier-solved = 🟩 Resolvido! Só o enigma de hoje conta para a sua série.
daily-unfinished = Sua tentativa no enigma de ontem continua aberta e fecha { $when }. Termine-a antes do de hoje para os dois contarem.
daily-button-restart = Recomeçar
daily-button-share = Compartilhar
daily-button-today = Enigma de hoje
daily-button-again = Tentar de novo

daily-lost = Não foi desta vez, mas existe uma sequência vencedora.
daily-not-counted = Isso não conta para a sua série: você já tinha resolvido este, ou o dia dele acabou.
daily-solved-in = Resolvido em { $attempts ->
    [one] { $attempts } tentativa
   *[other] { $attempts } tentativas
  }
daily-days = { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
  }
daily-streak = Série: { daily-days }
daily-next = O próximo enigma sai { $when }
daily-shared = { $player } resolveu!
daily-invitation = Tente você também com `/daily`

refusal-puzzle-is-secret = O enigma de hoje só terá registro e análise amanhã. Jogue com `/daily`.
refusal-no-puzzle = O pacote de dados deste bot não gerou um enigma justo para esse dia. Tente `/practice` e volte amanhã.
refusal-nothing-to-share = Esse não é mais o seu último resultado. Use `/daily` para ver o de hoje.
refusal-already-shared = Você já compartilhou esse resultado neste canal.
refusal-shared-enough = Você já compartilhou esse resultado em { $limit } canais, que é o máximo.
refusal-unknown-date = Não entendi essa data. Escolha uma sugestão, ou escreva ano, mês e dia, assim: { $example }.
refusal-puzzle-in-future = Esse enigma ainda não saiu. Eles mudam à meia-noite UTC: `/daily` abre o de hoje.
refusal-puzzle-still-open = O enigma de ontem ainda vale para quem está terminando, então ele reabre { $when }. `/daily` abre o de hoje.

daily-digest = 🧩 **Enigma de ontem resolvido por** { $solvers }
daily-button-open = Enigma
