resume-title = ⏯️ ¿Qué partida?
resume-battle = { $title } · turno { $turn }
resume-risk = Risk
resume-challenge = Desafío, aún sin respuesta
resume-against = Contra { $name }
resume-deadline = ⏳ El tiempo se agota { $when }
resume-button = Retomar { $number }
unfinished-battle = No has terminado **{ $battle }**. Retómalo, o ríndete y empieza el combate que pediste. Tu historial no cambia.
unfinished-button-resume = Retomar
unfinished-button-instead = Rendirse y empezar otro

refusal-resumed = Ya tenías este combate en curso. Termínalo o ríndete para empezar otro.
