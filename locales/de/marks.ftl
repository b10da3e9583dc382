marks-key = Allein vs. 1️⃣2️⃣…: 🟩 siegt ⬜ knapp 🔻 verliert
marks-tap = Tipp die Namen der Reihe nach an, erneut: zurück.
