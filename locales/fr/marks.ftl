marks-key = Seul contre 1️⃣, 2️⃣… : 🟩 gagne, ⬜ serré, 🔻 perd
marks-tap = Touche les noms dans l’ordre. Retouche pour annuler.
