marks-key = Sozinho × 1️⃣2️⃣…: 🟩 vence ⬜ parelho 🔻 perde
marks-tap = Toque nos nomes em ordem; de novo, desfaz.
