privacy-command = Les données enregistrées sur toi
privacy-command-export = Reçois un fichier de toutes tes données
privacy-command-delete = Efface tes données

privacy-exported = Voici tout ce qui est enregistré sur toi, sauf les secrets des parties en cours.
privacy-question = Supprimer tes Pokémon, bilans, cotes et parties, sur tous les serveurs ? Les parties en cours seront abandonnées, et c’est définitif. Les bannissements, les disqualifications, les blocages des autres, tes actions de modération et les essais déjà utilisés aujourd’hui et cette semaine restent. La date de cette suppression aussi, pour toujours et sous une empreinte de ton identifiant, pour que la restauration d’une sauvegarde ne l’annule pas. `/privacy export` te donne d’abord une copie de tes données.
privacy-yes = Oui, supprimer mes données
privacy-no = Garder mes données
privacy-erased = Tes données ont été supprimées. Reviens quand tu veux.
privacy-erasing = Un enregistrement est endommagé, et une partie de tes données est peut-être encore là. Le reste est supprimé. Ce qui subsiste sera recherché et supprimé dans les prochaines minutes, avec tout ce que tu auras joué d’ici là.
