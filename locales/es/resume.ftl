resume-title = ⏯️ ¿Qué partida?
resume-battle = { $title } · turno { $turn }
resume-risk = Risk
resume-challenge = Desafío, aún sin respuesta
resume-against = Contra { $name }
resume-deadline = ⏳ El tiempo se agota { $when }
resume-button = Retomar { $number }

refusal-resumed = Ya tenías este combate en curso. Termínalo o ríndete para empezar otro.
