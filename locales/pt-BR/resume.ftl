resume-title = ⏯️ Qual partida?
resume-battle = { $title } · turno { $turn }
resume-risk = Risk
resume-challenge = Desafio, ainda sem resposta
resume-against = Contra { $name }
resume-deadline = ⏳ O tempo acaba { $when }
resume-button = Retomar { $number }

refusal-resumed = Você já estava nesta batalha. Termine ou desista para começar outra.
