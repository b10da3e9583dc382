help-command = Die Spielanleitung auf einen Blick

help-page-start = Start
help-page-rules = Regeln
help-page-alone = Allein
help-page-friends = Mit Freunden
help-page-trainer = Dein Profil
help-page-settings = Einstellungen

help-title = 🌿 So spielst du Tallgrass
help-start = Gib `/practice` ein, und der Kampf beginnt, auch ohne Team.
help-challenge-first = Fordere dann mit `/challenge` Freunde heraus, mit `play:sealed` auch offline.
help-daily-first = Schau jeden Tag für das Rätsel in `/daily` vorbei.

help-turn-choices = Beide Seiten wählen geheim **Angriff** oder stellen mit **Spezial** ihre Reihe um. Das schnellere Pokémon schlägt zuerst zu. **Auto** greift jede Runde für dich an.
help-turn-damage = Der Schaden steigt mit Angriff, Typvorteil und deinem **Pokédex** (den Typen, die du gesehen hast). Ein K.O. bringt ein Level und, wenn möglich, eine Entwicklung. Das letzte kampffähige Team gewinnt.
help-set = **Fest** · { format-rule-set }
help-rotate = **Rotation** · { format-rule-rotate }
help-optimise = **Sortiert** · Das Schwächste im gewählten Wert kämpft zuerst, bis Spezial die Reihe umdreht.
help-footer = Ein inoffizielles Fanprojekt. Pokémon gehört Nintendo, Creatures und GAME FREAK.

help-pick-team = `/pick-team` bis zu { $limit } Pokémon
help-challenge = `/challenge` ein Mitglied oder alle, locker oder gewertet
help-practice = `/practice` gegen den Computer
help-dealt = Mit `teams:dealt` wird es ein fairer Kampf
help-tower = `/tower climb` Etage für Etage
help-risk = `/risk` Zufallsarmeen und Würfel
help-daily = `/daily` ein Rätsel für alle

help-trainer = `/trainer` Team und Bilanz
help-badges = `/badges` Orden und Shinys
help-dex = `/dex` Werte, Stärken, Schwächen
help-ladder = `/ladder` Ranglisten hier
help-battle = `/battle` laufende und frühere Spiele
help-privacy = `/privacy` deine Daten
help-settings = `/settings` für die Serververwaltung
