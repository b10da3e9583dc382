failure-reference = Fehlercode `{ $reference }`
failure-undelivered = Die Antwort kam nicht durch, aber alle Änderungen sind gespeichert. `/battle resume` und `/battle history` zeigen, wo du stehst.
failure-store = Der Bot erreicht seine Datenbank gerade nicht. Deine Spiele sind sicher: Versuch es gleich noch mal.
failure-damaged = Ein benötigter Datensatz ist beschädigt. Er bleibt unverändert erhalten: Gib diesen Fehlercode an die Person weiter, die den Bot betreibt.
failure-newer = Ein benötigter Datensatz stammt von einer neueren Version des Bots und bleibt unverändert. Bitte die Person, die den Bot betreibt, um ein Update.
failure-unknown = Beim Bot ist etwas schiefgegangen. Versuch es noch mal. Passiert es wieder, gib diesen Fehlercode an die Person weiter, die ihn betreibt.
