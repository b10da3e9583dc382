language-command = Choisis la langue dans laquelle Tallgrass te parle
language-option = Laisse vide pour voir ta langue actuelle
language-option-auto = Automatique : la langue de mon Discord
language-yours = { $chosen ->
    [yes] 🌐 Ta langue : { $language }, sur tous les serveurs.
   *[no] 🌐 Ta langue : { $language }, d’après ton Discord. Choisis-en une autre avec `/language`.
  }
language-scope = Les parties en cours gardent leur langue, et un serveur peut fixer la sienne pour les messages publics.
language-model-translated = Les textes ont été traduits de l’anglais par un modèle d’IA et peuvent contenir des erreurs.
help-language = `/language` ta langue de jeu

settings-command-language = Règle la langue des messages publics
settings-option-language = Les parties en cours gardent la leur
settings-option-language-auto = Automatique : la langue de la communauté, sinon celle de chaque membre
settings-language = Langue
settings-language-auto = Automatique : la langue de la communauté si le serveur en a choisi une, sinon celle de la personne qui lance la partie
settings-language-hint = Change celle des messages publics avec `/settings language`.
