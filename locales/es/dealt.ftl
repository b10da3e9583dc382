dealt-option = Equipos propios, o dos parejos repartidos para este combate (por defecto: propios)
dealt-option-unavailable = Con qué equipos jugar. El catálogo de este bot solo permite los propios
dealt-option-own = propios (own)
dealt-option-dealt = repartidos (dealt)

dealt-brief = Ambos equipos pueden ganar. Míralos en **Detalles**.
dealt-rematch-swaps = **Revancha** intercambia los equipos.
dealt-rematch-deals = **Revancha** reparte equipos nuevos.

refusal-no-deal = El catálogo de este bot no permite un reparto parejo en ese modo. Juega con `teams:own` o prueba otro `mode`.
