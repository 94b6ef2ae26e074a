package dev.gridpuzzle.web.words;

/** The page's own words in Spanish, as translated by a language model. */
final class SpanishPage {
  static final String CATALOGUE =
      """
      game.trail = Trail
      game.sudoku = Micro Sudoku
      game.daily = Trail del día
      board = Tablero
      numbers = Números
      messages = Mensajes
      date = {weekday} {day} {month} {year}
      date.weekdays = lun mar mié jue vie sáb dom
      date.months = ene feb mar abr may jun jul ago sep oct nov dic
      close = Cerrar

      tool.undo = Deshacer
      tool.redo = Rehacer
      tool.erase = Borrar
      tool.pencil = Notas
      tool.check = Revisar
      tool.hint = Ayuda
      tool.more = Más
      tool.play = Hazlo
      tool.keep = Guardar lo descartado como notas
      sudoku.pass = Pasar
      sudoku.passes = {count:queda|quedan} {count}
      sudoku.round = Ronda {round}

      tell.trail = Traza un camino del {first} al {last}. Cada pista está en su fila, columna o diagonal. Elige una.
      tell.plain-trail = Traza un camino del {first} al {last}. Arrastra desde un número colocado o elige uno.
      tell.sudoku = Coloca uno de los dos números o pasa. Dos números iguales no pueden compartir lado.
      tell.last-pass = No te quedan pases: con uno más pierdes.
      tell.chosen = Elige una casilla para el {number}.
      tell.waiting = Elige un número para esta casilla.
      tell.pencil = Notas activadas: los números se apuntan en pequeño.
      tell.marks = Notas de esta casilla: {marks}
      tell.solution = Esta es la solución. Tu tablero se conserva.
      tell.making = Creando un juego…
      tell.failed = No ha funcionado: {cause}

      learn.title = Tu primer Trail
      learn.skip = Saltar
      learn.clue = Llena el tablero con un camino del 1 al 16. Los números del borde son pistas. Toca la pista {number}.
      learn.cell = El {number} está en la línea marcada y debe tocar el 1. Solo una casilla cumple ambas cosas. Tócala.
      learn.next = Bien. El {number} ya está elegido. Tocarse por la esquina también vale. Toca su casilla.
      learn.drag = También puedes dibujar el camino. Arrastra desde el 3 hasta la casilla del {number}.
      learn.hint = Si te atascas, «Ayuda» te dice dónde mirar y luego por qué. Pruébalo ahora.
      learn.finish = Ahora termina el camino. Un número sin pista solo tiene que tocar a sus vecinos. Sigue el {number}.
      learn.done = Ese es todo el juego.

      result.won = ¡Resuelto!
      result.lost = Esta vez no
      result.solved-in = Resuelto en {time}
      result.no-hints = sin ayudas
      result.hints = {count} {count:ayuda|ayudas}
      result.saw-solution = solución vista
      result.new-best = Tu mejor tiempo en este tamaño y nivel.
      result.best = Tu mejor tiempo es {time}.
      result.next = Siguiente juego
      result.share = Compartir
      share.copied = Copiado. Pégalo donde quieras.
      share.by-hand = Copia este texto y pégalo donde quieras.
      set.title = Esta colección
      set.position = {number} de {count}
      set.done = Era el último de la colección.

      menu.title = Menú
      menu.daily = Trail de hoy
      menu.this = Este juego
      menu.restart = Reiniciar
      menu.solution = Ver la solución
      menu.link = Copiar enlace
      menu.save = Guardar archivo
      menu.fill = Rellenar las notas
      menu.games = Partidas en curso
      menu.discard = Descartar esta partida
      menu.keep = Conservar
      menu.settings = Ajustes
      menu.timer = Mostrar el tiempo
      menu.theme = Tema
      menu.language = Idioma
      theme.auto = Automático
      theme.light = Claro
      theme.dark = Oscuro
      times.title = Mejores tiempos
      times.note = Trails resueltos sin ayudas y sin ver la solución.

      new.title = Nuevo juego
      new.game = Juego
      new.size = Tamaño
      new.level = Nivel
      new.levels = Nivel, de suave a endiablado
      new.grade = Grado
      new.notation = Jugar con
      new.letters = Letras
      new.start = Dónde va el 1
      new.anywhere = Al azar
      new.chosen = Elijo yo

      open.title = Abrir un tablero o una partida
      open.paste = Pega un tablero, un reparto, un identificador o una partida guardada.
      open.read = Leer
      open.file = Elegir archivo
      open.play = Jugar
      open.explain = Explicar
      open.reading = Un momento…
      open.unreadable = No se puede leer. {cause}
      open.illegal = Este tablero incumple una regla.
      open.replaces = Esto sustituye la partida que tienes en curso con el mismo juego.
      open.no-steps = No hay pasos que mostrar: está terminado o no se ha encontrado solución.
      open.more = Solo se muestran los primeros {count} tableros.
      open.too-large = Ocupa más de 2 MB, demasiado para abrirlo aquí.
      open.failed = El navegador no ha podido leer ese archivo.
      link.bad = No se puede leer el juego de este enlace. {cause}
      link.unknown = Este enlace no indica ningún juego ni fecha. Puede estar cortado o venir de una versión más nueva de la página.
      storage.failing = El almacenamiento del navegador está bloqueado o lleno. Guarda tu partida como archivo desde el menú.
      storage.damaged = Una partida guardada estaba dañada y se ha apartado.

      print.title = Imprimir fichas
      print.what = Qué imprimir
      print.new = Colección nueva
      print.count = Número de juegos
      print.heading = Título
      print.paper = Papel
      print.key = Con soluciones
      print.large = Letra grande
      print.now = Imprimir
      print.making = Creando los juegos…
      print.ready = {count} {count:página lista|páginas listas}. La ventana de impresión también puede guardar un PDF.
      print.seed = La primera semilla es {seed}.
      print.bad-count = Escribe un número de juegos de 1 a {most}.
      print.too-small = No cabe en la página. Elige un papel más grande o un título más corto, o desactiva la letra grande.

      help.title = Cómo se juega
      help.trail = Llena el tablero con un camino de números, de modo que cada uno toque al siguiente por un lado o una esquina. Una pista del borde está en su fila o columna. La de una esquina está en su diagonal.
      help.moves = Elige un número y luego una casilla, o arrastra desde un número colocado. Toca un número colocado para seguir desde él, y otra vez para contar al revés.
      help.learn = Aprender con un tablero pequeño
      help.sudoku = Llena el tablero con números del 1 al 4. Un número no puede estar justo al lado ni encima de otro igual. Cada ronda ofrece dos números: coloca uno o pasa. Al cuarto pase pierdes.
      help.hints = La ayuda dice primero dónde mirar, luego da las razones una a una y al final la jugada. Una cruz descarta una casilla, un aro marca una que queda y un número con borde discontinuo es solo un supuesto.
      help.keys = Teclas
      key.move = Moverse por el tablero y sus pistas
      key.tap = Elegir o colocar lo elegido
      key.type = Escribir en la casilla
      key.release = Soltar o cerrar la ayuda
      key.turn = Contar al revés

      say.placed = {number} colocado en {cell}.
      say.removed = {number} quitado de {cell}.
      say.more = Han cambiado más casillas.
      say.chosen = Elegido el {number}.
      say.pen = Notas desactivadas.
      say.offer = Se ofrecen {first} y {second}. Pases restantes: {count}.
      look.empty = Vacía
      look.blank = Sin pista
      look.clue = Pista {number}
      look.used = Pista usada {number}
      look.given = {number} dado
      look.placed = {number}
      look.supposed = {number} supuesto
      look.marks = notas {marks}
      look.line = en la línea
      look.open = libre para el número elegido
      look.chosen = elegida
      look.evidence = parte de la ayuda
      look.ruled-out = descartada
      look.target = queda según la ayuda
      look.fault = con error
      """;

  private SpanishPage() {}
}
