mod-command = Mantén el orden en las partidas de este servidor
mod-command-ban = Impide que un miembro juegue aquí y quítalo de las clasificaciones
mod-command-unban = Deja que un miembro vetado vuelva a jugar aquí
mod-command-remove = Oculta a alguien de las clasificaciones hasta que vuelva a jugar aquí
mod-command-reset-ladder = Reinicia una clasificación por puntos y su temporada actual
mod-command-log = Mira las últimas medidas y quién las tomó
mod-option-member = Quién. Si ya se fue del servidor, pega su ID de usuario
mod-option-ban-reason = El motivo. Queda en el registro, y esa persona lo verá
mod-option-unban-reason = El motivo, para el registro
mod-option-length = Cuánto dura (por defecto: hasta que se levante)
mod-option-game = Qué clasificación
mod-length-hour = una hora
mod-length-day = un día
mod-length-week = una semana
mod-length-month = 30 días
mod-length-forever = hasta que se levante

mod-did-ban = 🚫 Se vetó a { $member }.
mod-did-ban-until = 🚫 Se vetó a { $member } hasta el { $until }.
mod-did-unban = ✅ Se levantó el veto a { $member }.
mod-did-remove = 🧹 Se quitó a { $member } de las clasificaciones.
mod-did-reset = 🔄 Se reinició la clasificación de **{ $ladder }**.
mod-erased-member = alguien que ya no juega
mod-reason = Motivo: { $reason }
mod-effect-ban = Puede terminar su partida en curso, pero no empezar otra aquí, y sale de las clasificaciones del servidor. `/mod unban` levanta el veto.
mod-effect-unban = Puede volver a jugar aquí, con las puntuaciones que tenía.
mod-effect-remove = Conserva sus puntuaciones y volverá cuando juegue aquí otra vez. `/mod ban` impide que vuelva.
mod-effect-reset-ladder = Todos vuelven a 1000, en la histórica y en esta temporada. Las temporadas pasadas no cambian.
mod-reset-question = ¿Reiniciar la clasificación de **{ $ladder }** de este servidor? Todos pierden su puntuación histórica y la de esta temporada, y no se puede deshacer. Las temporadas pasadas no cambian.
mod-reset-yes = Sí, reiniciarla
mod-reset-no = Conservarla
mod-log-title = 🛡️ Registro de moderación
mod-log-by = Por { $moderator }
mod-log-empty = La moderación aún no ha tenido que intervenir aquí.
mod-log-footer = Se guardan las últimas { $kept } medidas.

block-command = Impide que alguien te desafíe, en todos los servidores
block-option-member = Quién. No se le avisa
block-done = Bloqueaste a { $who }. No podrá desafiarte ni aceptar tus desafíos, y no sabrá por qué. Aún puede tocarte en un torneo. `/unblock` lo deshace.
block-list-title = Miembros que bloqueaste
block-list-hint = Indica uno en `/unblock` para que pueda volver a desafiarte.
block-list-empty = Nadie. `/block` impide que alguien te desafíe.
unblock-command = Deja que alguien a quien bloqueaste vuelva a desafiarte
unblock-option-member = Quién. Déjalo vacío para ver a quiénes bloqueaste
unblock-done = Desbloqueaste a { $who }.

settings-command-account-age = Deja a las cuentas nuevas fuera de las partidas clasificatorias y los torneos
settings-option-days = Antigüedad mínima de la cuenta, en días. Déjalo vacío para admitirlas todas
settings-account-age = Antigüedad de la cuenta para clasificatorias y torneos
settings-account-days = { $days ->
    [0] Cualquiera
    [one] Al menos { $days } día
   *[other] Al menos { $days } días
  }
settings-account-age-hint = Cámbiala con `/settings account-age`.

help-block = `/block` y `/unblock` a quien te desafía
help-mod = `/mod` para moderadores

refusal-banned = Te vetaron de Tallgrass en este servidor. Consulta a sus moderadores. Aún puedes jugar conmigo por mensaje directo.
refusal-banned-until = Te vetaron de Tallgrass en este servidor. El veto termina { $when }, y aún puedes jugar conmigo por mensaje directo.
refusal-account-too-new = Las partidas clasificatorias y los torneos de este servidor exigen una cuenta de Discord de al menos { $days ->
    [one] { $days } día
   *[other] { $days } días
  }. La tuya lo cumplirá { $when }. Mientras tanto, prueba un `/challenge` amistoso.
refusal-their-account-too-new = La cuenta de { $who } es demasiado nueva para las partidas clasificatorias de este servidor. Un `/challenge` amistoso sí es posible.
refusal-unavailable = { $who } no está disponible para esta partida. Prueba con otra persona, o con `/practice`.
refusal-you-blocked = Bloqueaste a { $who }. Usa antes `/unblock` si quieres jugar con esa persona.
refusal-lately-declined = { $who } no aceptó tu último desafío. Podrás lanzarle otro { $when }.
refusal-too-many-unaccepted = { $who } no aceptó tus últimos { $limit } desafíos. Podrás lanzarle otro { $when }.
refusal-block-self = No puedes bloquear tu propia cuenta. Elige al miembro que te molesta.
refusal-blocks-full = Puedes bloquear a { $limit } miembros como máximo. Libera espacio con `/unblock`.
refusal-not-blocked = No has bloqueado a { $who }. `/unblock`, sin más, muestra a quiénes sí.
refusal-bots-never-play = Es un bot, y los bots no desafían a nadie ni entran en las clasificaciones. Elige a un miembro.
refusal-not-banned = { $who } no tiene ningún veto aquí. `/mod log` muestra los últimos.
refusal-not-listed = { $who } no está en las clasificaciones de este servidor, así que no hay nada que quitar.
refusal-already-reset = Esa clasificación ya se reinició después de esta pregunta. `/mod log` muestra quién lo hizo.
refusal-reset-lapsed = Esa pregunta es demasiado antigua, así que no se reinició nada. Usa otra vez `/mod reset-ladder`.
refusal-needs-moderate-members = Eso requiere el permiso Moderar miembros, que ya no tienes. Pídeselo a alguien de la moderación.
