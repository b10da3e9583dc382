failure-reference = Référence `{ $reference }`
failure-undelivered = La réponse n’est pas arrivée, mais tout changement est enregistré. `/battle resume` et `/battle history` montrent où tu en es.
failure-store = Le bot n’a pas accès à sa base de données pour l’instant. Tes parties sont en sécurité : réessaie dans un moment.
failure-damaged = Une donnée enregistrée nécessaire est endommagée. Elle est conservée telle quelle : donne cette référence à l’hébergeur du bot.
failure-newer = Une donnée nécessaire vient d’une version plus récente du bot, et n’a pas été touchée. Demande à l’hébergeur de le mettre à jour.
failure-unknown = Le bot a rencontré un problème. Réessaie, et si ça continue, donne cette référence à son hébergeur.
