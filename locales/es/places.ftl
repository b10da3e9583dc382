### Playing in DMs, and on servers without the bot.

refusal-server-only = Las clasificaciones, las partidas que puntúan, los torneos y los ajustes son de un servidor que tenga el bot. Aquí funcionan todas las partidas que no puntúan: mira `/help`.
refusal-needs-bot = Eso requiere el bot en este servidor, y no se ha añadido. Pide a alguien con **Gestionar servidor** que use `/help`, donde está el enlace. Aquí funcionan todas las partidas que no puntúan.
refusal-add-the-bot = Eso requiere el bot en este servidor, y no se ha añadido. [Añade el bot]({ $link }) para tener clasificaciones, torneos y ajustes.
refusal-needs-company = Nadie más ve este MD. Desafía a alguien en un servidor o en un MD con esa persona, o juega contra la CPU con `/practice` o `/risk`.
refusal-forced-private = Aquí Discord solo te muestra mis respuestas a ti, así que no se envió nada. Necesitas **Enviar mensajes** y **Usar aplicaciones externas** en este canal, y AutoMod debe dejar pasar el mensaje. Prueba en otro canal, o en un MD con esa persona.

place-risk-unrated = Esta partida no puntúa: aquí no hay clasificación.
place-without-bot = El bot no está aquí, así que no hay clasificaciones, torneos ni ajustes.
place-add-to-server = [Añade el bot a este servidor]({ $link }) para tener clasificaciones, torneos y ajustes.
place-add-to-account = [Añádeme a tu cuenta]({ $link }) para jugar en MD de grupo y en cualquier servidor.
