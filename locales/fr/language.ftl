language-command = Choisis la langue dans laquelle Tallgrass te parle
language-option = Laisse vide pour voir ta langue actuelle
language-option-auto = Automatique : la langue de mon Discord
language-yours = { $chosen ->
    [yes] 🌐 Ta langue : { $language }, sur tous les serveurs.
   *[no] 🌐 Ta langue : { $language }, d’après ton Discord. Choisis-en une autre avec `/language`.
  }
language-scope = Les parties en cours gardent leur langue, et un serveur peut fixer la sienne pour les messages publics.
language-model-translated = Cette langue a été traduite de l’anglais par un modèle d’IA et peut contenir des erreurs.
