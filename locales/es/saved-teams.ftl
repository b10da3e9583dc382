teams-command = Guarda hasta { $limit } equipos con nombre y cambia entre ellos
teams-command-save = Guarda tu equipo actual con un nombre
teams-command-load = Usa un equipo guardado como tu equipo actual
teams-command-delete = Borra un equipo guardado. Sus Pokémon conservan sus niveles
teams-command-list = Tus equipos guardados
teams-option-name = El nombre del equipo
teams-option-ranked-save = Guarda tu equipo clasificatorio en su lugar
teams-option-ranked-load = Si pasa a ser tu equipo clasificatorio (por defecto: como se guardó)

teams-title = 📋 Equipos guardados · { $count } de { $limit }
teams-none = Aún no tienes ninguno. Elige un equipo con `/pick-team` y guárdalo con `/team save`.
teams-how-to-load = Cambia a uno con `/team load`.
teams-ranked = clasificatorio
teams-kept = 💾 Guardaste { $name }: { $pokemon }.
teams-replace-question = { $name } tiene a { $before }. ¿Reemplazarlo por { $after }?
teams-replace-yes = Sí, reemplazar
teams-delete-question = ¿Borrar { $name }, que tiene a { $pokemon }? Tus Pokémon conservan sus niveles.
teams-delete-yes = Sí, borrar
teams-keep = Conservar
teams-changed = Tus equipos cambiaron desde que pregunté, así que no hice nada. Usa el comando otra vez.
teams-count = Guardados: { $count } de { $limit }. Cambia con `/team load`.
teams-deleted = 🗑️ Borraste { $name }.
teams-loaded = { $ranked ->
    [yes] ✅ { $name } es ahora tu equipo clasificatorio
   *[no] ✅ { $name } es ahora tu equipo
  }
teams-left-out = ⚠️ Cambió el catálogo o el tamaño de equipo, así que esto deja fuera a { $pokemon }.
teams-mend-first = Corrígelo y guárdalo con `/pick-team ranked:true` antes de jugar con él.

help-team = `/team` guarda y cambia de equipo

refusal-team-name = El nombre de un equipo lleva de 1 a { $limit } caracteres, así que no se guardó nada. Prueba con otro.
refusal-teams-full = Tienes { $limit } equipos guardados, que es el límite. Reemplaza uno, o libera espacio con `/team delete`.
refusal-no-team-to-save = { $ranked ->
    [yes] Aún no tienes un equipo clasificatorio que guardar. Elige uno con `/pick-team ranked:true`.
   *[no] Aún no tienes un equipo que guardar. Elige uno con `/pick-team`.
  }
refusal-no-saved-teams = Aún no tienes equipos guardados. Guarda el actual con `/team save`.
refusal-unknown-team = No tienes ningún equipo con ese nombre, así que no cambió nada. Prueba con { $names }.
refusal-team-off-roster = Ningún Pokémon de { $name } sigue en el catálogo, así que no cambió nada. Elige un equipo con `/pick-team`.
