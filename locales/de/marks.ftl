marks-key = Allein gegen 1️⃣, 2️⃣…: 🟩 siegt, ⬜ knapp, 🔻 verliert
marks-tap = Tipp die Namen der Reihe nach an, erneut: zurück.
