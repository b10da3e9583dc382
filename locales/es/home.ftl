### /settings home, and the daily post

home-command = Publica las novedades del día en este canal, una vez al día
home-option-hour = La hora del mensaje, de 0 a 23 en la zona horaria del servidor. Al principio es { $hour }
home-option-off = Dejar de publicar
home-mention = 💡 Usa `/settings home` en un canal y publicaré allí el acertijo y las novedades del servidor una vez al día.

home-set = 🏡 Este es ahora mi canal principal. El mensaje de hoy va en camino, y los próximos se llenarán a medida que se juegue.
home-set-hint = Cambia la hora con `hour` y `/settings timezone`, o detenlo con `off`.
home-turned-off = El mensaje diario está desactivado. `/settings home` lo activa de nuevo.

home-setting = Canal principal
home-hint = Usa `/settings home` en un canal para recibir allí un mensaje al día.
home-state-off = Ninguno
home-state-daily = { $channel }, cada día a partir de las { $time } ({ $zone }). El próximo mensaje llega { $when }.
home-state-weekly = { $channel }, a partir de las { $time } ({ $zone }), cada semana hasta que alguien juegue. El próximo mensaje llega { $when }.
home-state-until-play = 💤 Hace semanas que nadie juega, así que { $channel } no recibirá mensajes hasta que alguien lo haga.
home-state-channel-deleted = ⚠️ En pausa: el canal se eliminó. Usa `/settings home` en otro.
home-state-lacks-permission = ⚠️ En pausa: no pude publicar en { $channel }. Dame allí Ver canal y Enviar mensajes, y el próximo mensaje llegará como siempre.
home-state-not-allowed = ⚠️ En pausa: no se permite jugar en { $channel }. Permítelo abajo o usa `/settings home` en otro canal.

home-title = 🌿 Tallgrass · { $date }
home-quiet-weekly = Hay poca actividad, así que publicaré cada semana hasta que alguien juegue.
home-quiet-last = Este es mi último mensaje hasta que alguien juegue.
home-button-ping = Avísame
home-ping-on = 🔔 Cada mensaje te mencionará, salvo que pases { $days } días sin jugar aquí. Pulsa **Avísame** otra vez para desactivarlo.
home-ping-off = 🔕 Los mensajes ya no te mencionarán.

refusal-home-cannot-post = No puedo publicar en este canal. Dame aquí Ver canal y Enviar mensajes, o usa `/settings home` en otro.
refusal-home-private-thread = No estoy en este hilo privado. Mencióname aquí y vuelve a intentarlo.
refusal-home-off = El mensaje diario de este servidor está desactivado. Quien gestione el servidor puede activarlo con `/settings home`.
refusal-pings-full = Un mensaje solo puede mencionar a { $limit } miembros, y ya no quedan lugares. Inténtalo en unos días.
