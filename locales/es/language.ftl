language-command = Elige el idioma en el que te habla Tallgrass
language-option = Déjalo vacío para ver tu idioma actual
language-option-auto = Automático: el idioma de mi Discord
language-yours = { $chosen ->
    [yes] 🌐 Tu idioma es { $language }, en todos los servidores.
   *[no] 🌐 Tu idioma es { $language }, según tu Discord. Elige otro con `/language`.
  }
language-scope = Las partidas en curso conservan su idioma, y un servidor puede fijar el suyo para los mensajes públicos.
language-model-translated = Un modelo de IA tradujo este idioma del inglés, y puede tener errores.
help-language = `/language` el idioma en el que juegas

settings-command-language = Elige el idioma de los mensajes públicos
settings-option-language = Las partidas en curso conservan el suyo
settings-option-language-auto = Automático: el idioma de la comunidad o, si no, el de cada jugador
settings-language = Idioma
settings-language-auto = Automático: el idioma de la comunidad, si el servidor eligió uno, o el de quien empiece la partida
settings-language-hint = Cambia el de los mensajes públicos con `/settings language`.
