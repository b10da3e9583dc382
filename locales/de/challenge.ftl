challenge-command = Fordere ein Mitglied oder alle hier zum Pokémon-Kampf heraus
challenge-option-opponent = Gegen wen (Standard: wer zuerst annimmt)
challenge-option-ranked = Ein gewerteter Kampf auf Level 1, mit Rangteams oder zugeteilten Teams

challenge-title = ⚔️ { $ranked ->
    [yes] Gewertete Herausforderung
   *[no] Herausforderung
  } · { $format }
challenge-risk-title = 🎲 Risiko-Herausforderung
challenge-call = { $mention }, { $challenger } fordert dich heraus!
challenge-open-call = { $challenger } fordert alle hier heraus! Wer zuerst annimmt, spielt.
challenge-risk-terms = Ihr wählt je eine Armee für { $budget ->
    [one] { $budget } Münze
   *[other] { $budget } Münzen
  }. Das Los bestimmt, wer zuerst angreift; die andere Seite wählt danach, aus mehr Angeboten.
challenge-risk-rated = Dieses Spiel wird gewertet.
challenge-risk-unrated = Dieses Spiel wird nicht gewertet: Das geht nur mit { $budget } Münzen.
challenge-instant = Sofort ausgespielt: Beide Seiten greifen an.
challenge-by-turns = Runde für Runde: Beide Seiten wählen geheim.
challenge-ranked-teams = Gewertet, mit Rangteams auf Level 1. Bau deins vorher mit `/pick-team ranked:true`, sonst bekommst du ein zufälliges.
challenge-own-teams = Jede Seite spielt das Team, das sie beim Annehmen hat.
challenge-dealt-teams = Beim Annehmen werden zwei gleich starke Teams zugeteilt. Der Kampf zählt für die Bilanz, bringt aber keine Level.
challenge-ranked-dealt-teams = Gewertet. Beim Annehmen werden zwei gleich starke Teams zugeteilt.
challenge-swapped-teams = Dieselben Teams wie zuletzt, nur getauscht. Der Kampf zählt für die Bilanz, bringt aber keine Level.
challenge-even-match = **Faires Duell** teilt stattdessen zwei gleich starke Teams zu, im Modus { $format }. Es bringt keine Level.
challenge-favourite = ⚠️ Nach Teamgröße, Leveln und Pokédex würde { $favourite } über 70 % der Kämpfe gewinnen.
challenge-uneven = ⚠️ Nach Teamgröße, Leveln und Pokédex würde { $favourite } über 70 % der Kämpfe gewinnen. Gleiche Chancen gibt es mit `/challenge ranked:true`.
challenge-expires = Verfällt { $when }
challenge-button-accept = Annehmen
challenge-button-even = Faires Duell
challenge-button-decline = Ablehnen
challenge-button-cancel = Zurückziehen

challenge-declined = { $opponent } hat die Herausforderung von { $challenger } abgelehnt.
challenge-cancelled = { $challenger } hat die Herausforderung an { $opponent } zurückgezogen.
challenge-expired = Die Herausforderung von { $challenger } an { $opponent } ist verfallen.
challenge-open-cancelled = { $challenger } hat eine offene Herausforderung zurückgezogen.
challenge-open-expired = Niemand hat die offene Herausforderung von { $challenger } rechtzeitig angenommen.
challenge-accepted-even = { $mention }, { $opponent } nimmt deine Herausforderung als faires Duell an!
challenge-accepted = { $mention }, { $opponent } nimmt deine Herausforderung an!
challenge-link = [Zum Spiel]({ $link })

challenge-battle-title = { $ranked ->
    [yes] Rangkampf
   *[no] Kampf
  } · { $format }
challenge-dealt-battle-title = { $ranked ->
    [yes] Faires Duell, gewertet
   *[no] Faires Duell
  } · { $format }
challenge-forfeit-cost = Das zählt als Niederlage.

refusal-challenge-self = Du kannst dich nicht selbst herausfordern. Wähle ein anderes Mitglied oder spiel mit `/practice` oder `/risk` gegen den Computer.
refusal-challenge-bot = Bots können keine Herausforderung annehmen. Wähle ein Mitglied oder spiel mit `/practice` oder `/risk` gegen den Computer.
refusal-ranked-instant = Rangkämpfe laufen Runde für Runde, damit eure Entscheidungen zählen. Lass `play` oder `ranked` weg.
refusal-challenge-gone = Diese Herausforderung wurde abgelehnt, zurückgezogen oder ist verfallen. Schick mit `/challenge` eine neue.
refusal-challenge-expired = Diese Herausforderung ist verfallen. Schick mit `/challenge` eine neue.
refusal-challenge-started = Diese Herausforderung wurde schon angenommen. Die Nachricht zeigt den aktuellen Spielstand.
refusal-challenge-taken = Jemand hat diese Herausforderung vor dir angenommen. Starte mit `/challenge` eine eigene.
refusal-challenge-elsewhere = Eine offene Herausforderung lässt sich nur dort annehmen, wo sie gestartet wurde. Starte hier eine mit `/challenge`.
refusal-own-challenge = Das ist deine eigene Herausforderung, also muss jemand anderes sie annehmen. Mit **Zurückziehen** sagst du sie ab.
refusal-only-challenger-cancels = Nur wer herausfordert, kann zurückziehen. Drück **Ablehnen**, wenn du nicht spielen willst.
refusal-only-opponent-answers = Nur { $who } kann auf diese Herausforderung antworten. Mit **Zurückziehen** sagst du sie ab.
refusal-your-challenges-full = Bei dir warten zu viele Herausforderungen. Zieh eine zurück oder lass sie verfallen.
refusal-their-challenges-full = Bei { $who } warten zu viele Herausforderungen. Versuch es in ein paar Minuten noch mal.
refusal-opponent-gone = Dein Gegenüber ist nicht mehr gespeichert. Starte mit `/challenge` oder `/practice` einen neuen Kampf.
refusal-rematch-elsewhere = Hier sieht dein Gegenüber die Revanche vielleicht nicht. Schick sie dort, wo ihr gespielt habt.
refusal-rematch-pending = Zwischen euch wartet schon eine Herausforderung. Beantworte sie oder zieh sie zurück; `/battle resume` zeigt sie erneut.
