privacy-command = Lo que se guarda sobre ti
privacy-command-export = Recibe un archivo con todo lo que se guarda sobre ti
privacy-command-delete = Borra todo lo que se guarda sobre ti

privacy-exported = Aquí está todo lo que se guarda sobre ti, salvo los secretos de las partidas en curso.
privacy-question = ¿Borrar tus Pokémon, historial, puntuaciones y partidas en todos los servidores? Te rindes en las partidas en curso, y no se puede deshacer. Se mantienen los vetos, los bloqueos de otras personas y los intentos que ya usaste hoy y esta semana. `/privacy export` te da antes una copia.
privacy-yes = Sí, borrar todo
privacy-no = Conservar mis datos
privacy-erased = Tus datos se borraron. Vuelve cuando quieras.
privacy-erasing = Hay un registro dañado, así que puede que parte de tus datos siga guardada. Lo demás ya se borró. Lo que quede se buscará y se borrará en los próximos minutos, junto con todo lo que juegues hasta entonces.
