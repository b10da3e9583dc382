duel-play = selado (sealed): sem estar online ao mesmo tempo
duel-title = { $ranked ->
    [yes] Duelo selado ranqueado
   *[no] Duelo selado
  }
duel-against = Contra { $opponent }
duel-against-anyone = Contra quem selar em seguida
duel-terms = { $challenger } selou uma fila de { $size }. Aperte **Escolher** para montar a sua com os mesmos dez Pokémon: leva um minuto, e o resultado sai na hora.
duel-stakes = { $ranked ->
    [yes] Vale pontuação e não dá níveis.
   *[no] Conta no seu histórico e não dá níveis.
  }
duel-open-call = { $challenger } desafia qualquer pessoa! Joga quem selar uma fila primeiro.
duel-score = Placar: { $first } { $firstWins }–{ $secondWins } { $second }
duel-button-pick = Escolher
duel-button-send = Enviar como duelo selado
duel-send-hint = Um duelo selado espera dois dias, então ninguém precisa estar online.
duel-played = { $opponent } respondeu a { $challenger }, e o duelo já foi jogado.
duel-answered = { $mention }, { $opponent } respondeu ao seu duelo selado!
duel-reminder = { $mention }, o duelo selado de { $challenger } espera por você. Ele expira { $when }.
duel-open-reminder = O duelo selado de { $challenger } continua aberto a qualquer pessoa. Ele expira { $when }.
duel-resume-yours = Duelo selado, sua vez
duel-resume-theirs = Duelo selado, ainda sem resposta
duel-help = `/challenge play:sealed` alguém que não está online

refusal-duel-options = Um duelo selado é sempre em Rodízio, com filas escolhidas entre os seus dez Pokémon. Deixe de fora `mode`, `criterion` e `teams`.
refusal-duel-sealed = Você já selou sua fila, e ela não pode ser alterada. `/battle resume` mostra o duelo, onde **Cancelar** o retira.
refusal-duel-played = Esse duelo já foi jogado. O resultado está em `/battle history`.
refusal-duel-taken = Outra pessoa selou primeiro, então esse duelo já foi jogado. Abra o seu com `/challenge play:sealed`.
refusal-duel-not-yours = Esse duelo é para { $who }. Abra o seu com `/challenge play:sealed`.
refusal-duel-waiting = Seu último duelo selado ainda espera por { $who }. `/battle resume` o mostra de novo.
refusal-duel-open-waiting = Você já tem um duelo selado aberto aqui. `/battle resume` o mostra de novo.
refusal-duel-not-your-challenge = Só quem fez este desafio pode reenviá-lo. Envie o seu com `/challenge play:sealed`.
refusal-duel-untold = Daqui não consigo avisar { $who }, então avise você. O resultado está no `/battle history`, e **Escolher** no desafio também o mostra.

duel-digest = ⚔️ **Duelos abertos:** { $players }
duel-button-open = Duelo
