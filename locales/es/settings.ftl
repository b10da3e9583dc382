settings-command = Configura Tallgrass en este servidor
settings-command-show = Mira los ajustes de este servidor
settings-command-channels = Elige los canales donde se puede jugar
settings-command-turn-time = Fija cuánto tiempo hay para cada turno
settings-option-seconds = Déjalo vacío para volver al valor por defecto

settings-title = ⚙️ Ajustes de Tallgrass
settings-channels = Canales
settings-every-channel = Todos los canales
settings-channels-dropped = { $count ->
    [one] ⚠️ Se eliminó un canal permitido, así que ya no está en esta lista.
   *[other] ⚠️ Se eliminaron { $count } canales permitidos, así que ya no están en esta lista.
  }
settings-channels-hint = Elígelos abajo. Sus hilos también cuentan.
settings-channels-menu = Permitir solo estos canales
settings-button-every-channel = Permitir todos
settings-turn-time = Tiempo por turno
settings-seconds = { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }
settings-default-seconds = { settings-seconds } (por defecto)
settings-turn-time-hint = Cámbialo para las partidas nuevas con `/settings turn-time`.

refusal-needs-manage-server = Solo los miembros con el permiso Gestionar servidor pueden cambiar estos ajustes. Pídeselo a uno.
refusal-wrong-channel = En este canal no se juega a Tallgrass. Ve a { $channels }.

settings-command-timezone = Elige la zona horaria del servidor, para su mensaje diario y sus torneos semanales
settings-option-zone = Escribe una ciudad grande cercana, en inglés. Omítelo para usar UTC
settings-time-zone = Zona horaria
settings-time-zone-hint = Cámbiala con `/settings timezone`. Los acertijos, las semanas y las temporadas siguen en UTC.
refusal-unknown-time-zone = No conozco esa zona horaria. Escribe una ciudad grande cercana, en inglés, y elige una sugerencia, como { $example }.
