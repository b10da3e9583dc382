dex-command = Les stats, évolutions, prix et affinités de type d’un Pokémon
dex-option-name = Quel Pokémon, par son nom ou son numéro

dex-line = Famille : { $forms }
dex-english = En anglais : { $forms }
dex-no-line = Il n’évolue pas.
dex-price = Prix en classé : **{ $price }** sur { $budget } points
dex-deals = Dégâts infligés
dex-takes = Dégâts subis
dex-neutral = Identiques pour tous les types
dex-footer = Chaque K.O. infligé vaut un niveau, et chaque niveau une évolution, jusqu’à la forme finale.
dex-points-left = { $price } pts (reste { $left })
dex-points-over = { $price } pts ({ $over } de trop)

refusal-no-such-name = Aucun Pokémon ne s’appelle { $text } : rien n’a changé. Commence à taper, puis choisis dans la liste.
refusal-misspelt-name = Aucun Pokémon ne s’appelle { $text } : rien n’a changé. Tu voulais dire { $suggestions } ?
refusal-ambiguous-name = { $text } peut désigner { $suggestions } : rien n’a changé. Choisis dans la liste.
refusal-off-roster = { $pokemon } n’est pas dans la liste des Pokémon de ce bot. Commence à taper, puis choisis une suggestion.
