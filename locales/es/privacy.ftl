privacy-command = Lo que se guarda sobre ti
privacy-command-export = Recibe un archivo con todo lo que se guarda sobre ti
privacy-command-delete = Borra tus datos

privacy-exported = Aquí está todo lo que se guarda sobre ti, salvo los secretos de las partidas en curso.
privacy-question = ¿Borrar tus Pokémon, historial, puntuaciones y partidas en todos los servidores? Te rindes en las partidas en curso, y no se puede deshacer. Se mantienen los vetos, las descalificaciones, los bloqueos de otras personas, tus acciones de moderación y los intentos que ya usaste hoy y esta semana. También la fecha de este borrado, para siempre y bajo un hash de tu id, para que restaurar una copia de seguridad no lo deshaga. `/privacy export` te da antes una copia.
privacy-yes = Sí, borrar mis datos
privacy-no = Conservar mis datos
privacy-erased = Tus datos se borraron. Vuelve cuando quieras.
privacy-erasing = Hay un registro dañado, así que puede que parte de tus datos siga guardada. Lo demás ya se borró. Lo que quede se buscará y se borrará en los próximos minutos, junto con todo lo que juegues hasta entonces.
