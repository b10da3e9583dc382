privacy-command = Lo que se guarda sobre ti
privacy-command-export = Recibe un archivo con todo lo que se guarda sobre ti
privacy-command-delete = Borra todo lo que se guarda sobre ti

privacy-exported = Aquí está todo lo que se guarda sobre ti, salvo los secretos de las partidas en curso.
privacy-question = ¿Borrar tus Pokémon, historial, puntuaciones y partidas en todos los servidores? Te rindes en las partidas en curso, y no se puede deshacer. Los vetos y los bloqueos de otras personas se mantienen. `/privacy export` te da antes una copia.
privacy-yes = Sí, borrar todo
privacy-no = Conservar mis datos
privacy-erased = Tus datos se borraron. Vuelve cuando quieras.
