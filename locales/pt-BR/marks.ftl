marks-key = Sozinho contra 1️⃣, 2️⃣…: 🟩 vence, ⬜ parelho, 🔻 perde
marks-tap = Toque nos nomes em ordem; de novo, desfaz.
