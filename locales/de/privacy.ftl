privacy-command = Was über dich gespeichert ist
privacy-command-export = Hol dir eine Datei mit allem, was über dich gespeichert ist
privacy-command-delete = Lösche deine Daten

privacy-exported = Hier ist alles, was über dich gespeichert ist, bis auf die Geheimnisse laufender Spiele.
privacy-question = Deine Pokémon, Bilanzen, Wertungen und Spiele auf allen Servern löschen? Laufende Spiele gelten als aufgegeben, und es gibt kein Zurück. Sperren, Disqualifikationen, Blockierungen durch andere, deine Moderationsaktionen und deine heute und diese Woche verbrauchten Versuche bleiben. Ebenso der Zeitpunkt dieser Löschung, dauerhaft und unter einem Hash deiner ID, damit das Einspielen einer Sicherung sie nicht rückgängig macht. Mit `/privacy export` bekommst du vorher eine Kopie.
privacy-yes = Ja, meine Daten löschen
privacy-no = Daten behalten
privacy-erased = Deine Daten sind gelöscht. Du bist jederzeit wieder willkommen.
privacy-erasing = Ein Datensatz ist beschädigt, deshalb kann ein Teil deiner Daten noch gespeichert sein. Alles andere ist gelöscht. Was übrig ist, wird in den nächsten Minuten gesucht und gelöscht, zusammen mit allem, was du bis dahin spielst.
