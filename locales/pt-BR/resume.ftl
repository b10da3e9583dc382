resume-title = ⏯️ Qual partida?
resume-battle = { $title } · turno { $turn }
resume-risk = Risk
resume-challenge = Desafio, ainda sem resposta
resume-against = Contra { $name }
resume-deadline = ⏳ O tempo acaba { $when }
resume-button = Retomar { $number }
unfinished-battle = Você não terminou **{ $battle }**. Retome essa batalha, ou desista e comece a que você pediu. Seu histórico não muda.
unfinished-button-resume = Retomar
unfinished-button-instead = Desistir e começar outra

refusal-resumed = Você já estava nesta batalha. Termine ou desista para começar outra.
