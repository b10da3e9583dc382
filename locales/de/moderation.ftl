mod-command = Sorge in den Spielen dieses Servers für Ordnung
mod-command-ban = Sperre ein Mitglied hier fürs Spielen und nimm es aus den Ranglisten
mod-command-unban = Lass ein gesperrtes Mitglied hier wieder spielen
mod-command-remove = Blende jemanden bis zum nächsten Spiel hier aus den Ranglisten aus
mod-command-reset-ladder = Setze eine Wertungsrangliste und ihre laufende Saison zurück
mod-command-log = Zeigt die letzten Maßnahmen und von wem sie kamen
mod-option-member = Welches Mitglied. Hat es den Server verlassen, füge seine Nutzer-ID ein
mod-option-ban-reason = Der Grund. Er wird protokolliert, und das Mitglied sieht ihn
mod-option-unban-reason = Der Grund, fürs Protokoll
mod-option-length = Wie lange (Standard: bis auf Widerruf)
mod-option-game = Welche Rangliste
mod-length-hour = eine Stunde
mod-length-day = einen Tag
mod-length-week = eine Woche
mod-length-month = 30 Tage
mod-length-forever = bis auf Widerruf

mod-did-ban = 🚫 { $member } gesperrt.
mod-did-ban-until = 🚫 { $member } gesperrt bis { $until }.
mod-did-unban = ✅ { $member } entsperrt.
mod-did-remove = 🧹 { $member } aus den Ranglisten genommen.
mod-did-reset = 🔄 Rangliste **{ $ladder }** zurückgesetzt.
mod-erased-member = Ex-Trainer
mod-reason = Grund: { $reason }
mod-effect-ban = Das Mitglied kann ein laufendes Spiel beenden, hier aber keins starten, und fehlt in den Ranglisten des Servers. `/mod unban` hebt das auf.
mod-effect-unban = Das Mitglied kann hier wieder spielen, mit seinen alten Wertungen.
mod-effect-remove = Das Mitglied behält seine Wertungen und ist mit dem nächsten Spiel hier zurück. `/mod ban` hält es fern.
mod-effect-reset-ladder = Alle starten wieder bei 1000, gesamt und in dieser Saison. Frühere Saisons bleiben.
mod-reset-question = Die Rangliste **{ $ladder }** dieses Servers zurücksetzen? Alle verlieren ihre Gesamt- und Saisonwertung, und es gibt kein Zurück. Frühere Saisons bleiben.
mod-reset-yes = Ja, zurücksetzen
mod-reset-no = Rangliste behalten
mod-log-title = 🛡️ Moderationsprotokoll
mod-log-by = Von { $moderator }
mod-log-empty = Hier musste die Moderation noch nie eingreifen.
mod-log-footer = Die letzten { $kept } Maßnahmen bleiben gespeichert.

block-command = Blockiere die Herausforderungen einer Person, auf allen Servern
block-option-member = Wen. Die Person erfährt nichts davon
block-done = Du hast { $who } blockiert. Die Person kann dich nicht herausfordern, deine Herausforderungen nicht annehmen und erfährt nicht, warum. Im Turnier könnt ihr trotzdem aufeinandertreffen. `/unblock` hebt das auf.
block-list-title = Von dir blockierte Mitglieder
block-list-hint = Nenne eins in `/unblock`, damit es dich wieder herausfordern kann.
block-list-empty = Niemand. Mit `/block` verhinderst du, dass dich jemand herausfordert.
unblock-command = Erlaube einer blockierten Person wieder, dich herauszufordern
unblock-option-member = Wen. Lass es leer, um alle Blockierten zu sehen
unblock-done = Du blockierst { $who } nicht mehr.

settings-command-account-age = Halte neue Accounts aus gewerteten Spielen und Turnieren heraus
settings-option-days = Wie alt ein Account sein muss. Lass es leer, um alle zuzulassen
settings-account-age = Account-Alter für gewertete Spiele und Turniere
settings-account-days = { $days ->
    [0] Beliebig
    [one] Mindestens { $days } Tag
   *[other] Mindestens { $days } Tage
  }
settings-account-age-hint = Du änderst es mit `/settings account-age`.

help-block = `/block` und `/unblock` gegen Störenfriede
help-mod = `/mod` für die Moderation

refusal-banned = Du bist auf diesem Server für Tallgrass gesperrt. Wende dich an die Moderation. Per DM kannst du weiter mit mir spielen.
refusal-banned-until = Du bist auf diesem Server für Tallgrass gesperrt. Die Sperre endet { $when }, und per DM kannst du weiter mit mir spielen.
refusal-account-too-new = Für gewertete Spiele und Turniere auf diesem Server muss dein Discord-Account mindestens { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  } alt sein. Das ist er { $when }. Probier bis dahin eine ungewertete `/challenge`.
refusal-their-account-too-new = Der Account von { $who } ist für gewertete Spiele auf diesem Server zu neu. Eine ungewertete `/challenge` geht.
refusal-unavailable = { $who } ist für dieses Spiel nicht verfügbar. Probier jemand anderen oder `/practice`.
refusal-you-blocked = Du hast { $who } blockiert. Nutze erst `/unblock`, wenn ihr spielen wollt.
refusal-lately-declined = { $who } hat deine letzte Herausforderung nicht angenommen. Du kannst { $when } wieder fragen.
refusal-too-many-unaccepted = { $who } hat deine letzten { $limit } Herausforderungen nicht angenommen. Du kannst { $when } wieder fragen.
refusal-block-self = Du kannst dich nicht selbst blockieren. Wähle das Mitglied, das dich stört.
refusal-blocks-full = Du kannst höchstens { $limit } Mitglieder blockieren. Schaff mit `/unblock` Platz.
refusal-not-blocked = Du hast { $who } nicht blockiert. `/unblock` allein zeigt, wen du blockierst.
refusal-bots-never-play = Das ist ein Bot, und Bots fordern niemanden heraus und stehen in keiner Rangliste. Wähle ein Mitglied.
refusal-not-banned = { $who } ist hier nicht gesperrt. `/mod log` zeigt die letzten Sperren.
refusal-not-listed = { $who } steht in keiner Rangliste dieses Servers, es gibt also nichts zu entfernen.
refusal-already-reset = Diese Rangliste wurde inzwischen schon zurückgesetzt. `/mod log` zeigt, von wem.
refusal-reset-lapsed = Diese Rückfrage ist zu alt, also wurde nichts zurückgesetzt. Führ `/mod reset-ladder` noch mal aus.
refusal-needs-moderate-members = Dafür brauchst du die Berechtigung „Mitglieder im Timeout“, die du nicht mehr hast. Frag die Moderation.
