### Playing in DMs, and on servers without the bot.

refusal-server-only = Ranglisten, gewertete Spiele, Turniere und Einstellungen gibt es nur auf einem Server mit dem Bot. Ungewertete Spiele gehen hier alle: siehe `/help`.
refusal-needs-bot = Dafür muss der Bot auf diesem Server sein, und er wurde nicht hinzugefügt. Bitte jemanden mit **Server verwalten**, `/help` aufzurufen: Dort steht der Link. Ungewertete Spiele gehen hier alle.
refusal-add-the-bot = Dafür muss der Bot auf diesem Server sein, und er wurde nicht hinzugefügt. [Füge den Bot hinzu]({ $link }), dann gibt es Ranglisten, Turniere und Einstellungen.
refusal-needs-company = Diese DM sieht sonst niemand. Fordere jemanden auf einem Server oder in eurer DM heraus, oder spiel mit `/practice` oder `/risk` gegen den Computer.
refusal-forced-private = Discord zeigt meine Antworten hier nur dir, also wurde nichts gesendet. Du brauchst in diesem Kanal **Nachrichten senden** und **Externe Apps verwenden**, und AutoMod muss die Nachricht durchlassen. Versuch es woanders, oder in eurer DM.

place-risk-unrated = Dieses Spiel wird nicht gewertet: Hier gibt es keine Rangliste.
place-without-bot = Der Bot ist nicht hier, also gibt es keine Ranglisten, Turniere oder Einstellungen.
place-add-to-server = [Füge den Bot diesem Server hinzu]({ $link }), dann gibt es Ranglisten, Turniere und Einstellungen.
place-add-to-account = [Füge mich deinem Konto hinzu]({ $link }), um in Gruppen-DMs und auf jedem Server zu spielen.
