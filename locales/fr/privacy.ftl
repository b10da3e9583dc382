privacy-command = Les données enregistrées sur toi
privacy-command-export = Reçois un fichier de toutes tes données
privacy-command-delete = Efface toutes tes données

privacy-exported = Voici tout ce qui est enregistré sur toi, sauf les secrets des parties en cours.
privacy-question = Supprimer tes Pokémon, bilans, cotes et parties, sur tous les serveurs ? Les parties en cours seront abandonnées, et c’est définitif. Un bannissement et les blocages des autres restent. `/privacy export` te donne d’abord une copie de tes données.
privacy-yes = Oui, tout supprimer
privacy-no = Garder mes données
privacy-erased = Tes données ont été supprimées. Reviens quand tu veux.
