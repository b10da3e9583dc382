failure-reference = Referencia `{ $reference }`
failure-undelivered = La respuesta no llegó, pero los cambios se guardaron. `/battle resume` y `/battle history` muestran cómo vas.
failure-store = El bot no puede usar su base de datos ahora. Tus partidas están a salvo: prueba de nuevo en un momento.
failure-damaged = Un dato guardado que hace falta está dañado. Se conserva tal cual: dale esta referencia a quien aloja el bot.
failure-newer = Un dato que hace falta se guardó con una versión más nueva del bot, y sigue intacto. Pide a quien aloja el bot que lo actualice.
failure-unknown = Algo falló en el bot. Prueba de nuevo y, si se repite, dale esta referencia a quien lo aloja.
