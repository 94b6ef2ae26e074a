package dev.gridpuzzle.web.words;

/** The page's own words in Spanish, as translated by a language model. */
final class SpanishPage {
  static final String CATALOGUE =
      """
      game.trail = Trail
      game.sudoku = Micro Sudoku
      game.daily = Trail del día
      game.replay = repetida
      board = Tablero
      numbers = Números
      messages = Mensajes
      close = Cerrar
      cancel = Cancelar
      label.row = f{number}
      label.column = c{number}
      label.position = p{number}
      size.cells = {count} casillas

      tool.undo = Deshacer
      tool.redo = Rehacer
      tool.erase = Borrar
      tool.pencil = Notas
      tool.check = Revisar
      tool.hint = Ayuda
      tool.more = Más
      tool.play = Hazlo
      tool.keep = Guardar lo descartado como notas
      tool.link = Trazar una línea tocando
      tool.fill-lines = Rellenar
      tool.zoom = Ampliar o ver todo el tablero
      sudoku.pass = Pasar
      sudoku.passes = {count:queda|quedan} {count}
      sudoku.round = Ronda {round}

      tell.trail = Traza un camino {in=letters:de la|del} {first} {in=letters:a la|al} {last}. Cada pista está en su fila, columna o diagonal. Elige una.
      tell.plain-trail = Traza un camino {in=letters:de la|del} {first} {in=letters:a la|al} {last}. {rule}
      rule.edges = El camino sigue por un lado o una esquina, y cada pista está en su fila, columna o diagonal.
      rule.hidoku = El camino pasa de casilla en casilla por un lado o una esquina.
      rule.numbrix = El camino va en horizontal y en vertical, nunca en diagonal.
      rule.hex = El camino puede salir de un hexágono por cualquiera de sus seis lados.
      tell.go-on = Elige {in=letters:una letra|un número} y luego una casilla, o al revés.
      tell.sudoku = Coloca uno de los dos números o pasa. Dos números iguales no pueden compartir lado.
      tell.last-pass = No te quedan pases: con uno más pierdes.
      tell.chosen = Elige una casilla para {in=letters:la|el} {number}.
      tell.heading = Elige una casilla para {in=letters:la|el} {number}, camino {in=letters:de la|del} {goal}.
      tell.no-cell = No queda casilla para {in=letters:la|el} {number}. Hay que deshacer algo.
      tell.zoomed = Mueve el tablero con dos dedos, o arrastra desde una casilla vacía.
      tell.waiting = Elige {in=letters:una letra|un número} para esta casilla.
      tell.pencil = Notas activadas: {in=letters:las letras|los números} se apuntan en pequeño.
      tell.pencil-lines = El lápiz está activo: {in=letters:las letras|los números} son notas, y al arrastrar trazas una línea.
      tell.linking = Toca casillas seguidas para unirlas. Toca otra vez la última para parar.
      tell.line-ready = Tu línea solo encaja de una forma.
      tell.marks = Notas de {cell}: {marks}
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
      learn.stuck = Así no se puede terminar el camino. Toca «Deshacer» y prueba otra casilla.
      learn.done = Ese es todo el juego.
      learn.tap = {rule} Toca {in=letters:la|el} {number} para verlo.
      learn.rings = Los aros marcan dónde cabe {in=letters:la|el} {number}. Toca uno o arrastra hasta él. En naranja, los extremos del hueco.

      result.won = ¡Resuelto!
      result.lost = Esta vez no
      result.solved-in = Resuelto en {time}
      result.no-hints = sin ayudas
      result.hints = {count} {count:ayuda|ayudas}
      result.saw-solution = solución vista
      result.new-best = Tu mejor tiempo en este tamaño y nivel.
      result.best = Tu mejor tiempo es {time}.
      result.first-stays = Ese es tu primer resultado, y se conserva.
      result.next = Siguiente juego
      result.again = Jugar otra vez
      result.share = Compartir
      share.copied = Copiado. Pégalo donde quieras.
      share.by-hand = Copia este texto y pégalo donde quieras.
      share.no-link = Esta página es un archivo de tu dispositivo, así que un enlace solo serviría aquí. El texto indica el juego por su identificador o su fecha. Quien tenga la página puede pegarlo en «Abrir un tablero o una partida».
      share.in-frame = Si no se ha guardado ningún archivo, el sitio debe dar «allow-downloads» a este marco. También puedes conservar este texto y pegarlo en «Abrir un tablero o una partida».
      set.title = Esta colección
      set.position = {number} de {count}
      set.done = Has terminado la colección: has resuelto {won} de {count}.
      standing.new = {name}
      standing.playing = {name}, empezado
      standing.won = {name}, resuelto
      standing.lost = {name}, perdido

      calendar.title = Trails diarios
      calendar.earlier = Mes anterior
      calendar.later = Mes siguiente
      calendar.streak = Racha: {count} {count:día|días}
      calendar.no-streak = Resuelve el Trail de hoy para empezar una racha.
      calendar.offer = Hoy hay un Trail nuevo.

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
      menu.spare = {name}, otra copia
      ask.discard = {name}. Se perderán sus jugadas y sus notas.
      ask.restart = Esto vacía el tablero. «Rehacer» recupera tus jugadas, pero solo hasta que hagas una nueva.
      ask.solution = Si ves la solución, tu resultado en este juego lo dirá.
      menu.settings = Ajustes
      menu.timer = Mostrar el tiempo
      menu.shortcuts = Atajos de una tecla
      menu.theme = Tema
      menu.language = Idioma
      theme.auto = Automático
      theme.light = Claro
      theme.dark = Oscuro
      times.title = Mejores tiempos
      times.note = Trails resueltos sin ayudas y sin ver la solución.
      times.none = Aún no tienes ninguno.

      backup.title = Tus datos
      backup.write = Guardar copia
      backup.read = Restaurar
      backup.note = Un solo archivo contiene todas tus partidas, resultados y ajustes. El navegador puede borrarlos, así que guarda una copia de vez en cuando.
      backup.restored = {name}: restaurado. Sus partidas y resultados se han añadido a los tuyos. Si dos partidas de un juego difieren, la otra copia está en el menú.
      backup.foreign = {name} no es una copia de seguridad de este juego. No se ha cambiado nada.
      backup.newer = {name} es una copia de una versión más nueva de esta página. No se ha cambiado nada.
      backup.damaged = {name} es una copia cortada o alterada. No se ha cambiado nada.

      new.title = Nuevo juego
      new.game = Juego
      new.rule = Regla
      new.shape = Forma: {name}
      new.size = Tamaño
      new.levels = Nivel, de suave a endiablado
      new.grade = Grado
      new.notation = Jugar con
      new.letters = Letras
      new.start = Dónde va el 1
      new.anywhere = Al azar
      new.chosen = Elijo yo
      shape.plain = Sencilla
      shape.holes = Con huecos
      shape.arrow = Flecha
      shape.circle = Círculo
      shape.clover = Trébol
      shape.cross = Cruz
      shape.diamond = Rombo
      shape.heart = Corazón
      shape.hexagon = Hexágono
      shape.honeycomb = Panal
      shape.hourglass = Reloj de arena
      shape.house = Casa
      shape.ring = Anillo
      shape.triangle = Triángulo
      shape.window = Ventana

      open.title = Abrir un tablero o una partida
      open.paste = Pega un tablero, un reparto, un identificador, un enlace o una partida guardada.
      open.guess = Según el texto
      open.pasted = El texto pegado
      open.read = Leer
      open.file = Elegir archivo
      open.play = Jugar
      open.explain = Explicar
      open.reading = Un momento…
      open.judging = Comprobando el tablero {number}…
      open.board = Tablero {number}
      open.unique = Una solución.
      open.level = Una solución. Nivel {level}.
      open.sides-only = Se lee sin diagonales, porque con ellas la solución no es única.
      open.unreadable = No se puede leer. {cause}
      open.illegal = Este tablero incumple una regla.
      open.no-moves = Esto no tiene jugadas, así que sigue tu propia partida de este juego.
      open.differs = Tu partida de este juego tiene jugadas que le faltan a esta. Si cambias, se queda en el menú como otra copia.
      open.over = Ya has terminado este juego. Si cambias a esta partida, tu resultado se conserva.
      open.keep = Seguir con la mía
      open.replace = Cambiar a esta
      open.no-steps = No hay pasos que mostrar: está terminado o no se ha encontrado solución.
      open.more = Solo se muestran los primeros {count} tableros.
      open.too-large = Ocupa más de 2 MB, demasiado para abrirlo aquí.
      open.failed = El navegador no ha podido leer ese archivo.
      link.bad = No se puede leer el juego de este enlace. {cause}
      link.unknown = Este enlace no indica ningún juego ni fecha. Puede estar cortado o venir de una versión más nueva de la página.
      storage.failing = El almacenamiento del navegador está bloqueado o lleno. Guarda tu partida como archivo desde el menú.
      storage.damaged = Una partida guardada estaba dañada y se ha apartado.

      element.no-puzzle = No se ha elegido ningún juego.
      element.bad-value = El atributo {name} no puede ser «{value}». Admite: {valid}
      element.bad-puzzle = No se puede leer el atributo puzzle. {cause}
      element.bad-save = No se puede leer la partida guardada de este sitio.
      element.other-save = La partida guardada de este sitio es de otro juego.

      print.title = Imprimir fichas
      print.what = Qué imprimir
      print.new = Colección nueva
      print.count = Número de juegos
      print.seed = Primera semilla
      print.other = Otros juegos
      print.heading = Título
      print.paper = Papel
      print.key = Con soluciones
      print.large = Letra grande
      print.now = Imprimir
      print.making = Creando el juego {number} de {count}…
      print.ready = {count} {count:página lista|páginas listas}. La ventana de impresión también puede guardar un PDF.
      print.bad-count = Escribe un número de juegos de 1 a {most}.
      print.bad-seed = Escribe una semilla de nueve cifras como mucho.
      print.left-out = {count:Se omite|Se omiten} {count} {count:reparto|repartos} de Micro Sudoku, porque un reparto no tiene ficha.
      print.reveals = Con las soluciones, estos juegos cuentan como «solución vista» en este navegador.
      print.too-small = No cabe en la página. Elige un papel más grande o un título más corto, o desactiva la letra grande.

      help.title = Cómo se juega
      help.trail = Llena el tablero con un camino de números, de modo que cada uno toque al siguiente por un lado o una esquina. Una pista del borde está en su fila o columna. La de una esquina está en su diagonal.
      help.moves = Elige un número y luego una casilla, o una casilla vacía y luego un número. También puedes arrastrar desde un número colocado, y hacia atrás para quitar números. Toca un número colocado para seguir desde él, y otra vez para contar al revés.
      help.learn = Aprender con un tablero pequeño
      help.boards = Otros tableros no tienen borde. Su título dice qué casillas se tocan: por lados y esquinas, solo por lados o como hexágonos. Las casillas rayadas son huecos.
      help.lines = Con el lápiz activo, arrastra para trazar un tramo del camino antes de saber sus números. Arrastra sobre él para borrarlo. Cuando solo encaja de una forma, «Rellenar» lo numera. Revisar y Ayuda no miran las líneas ni las notas.
      help.zoom = En un tablero grande, pellizca o gira la rueda para ampliar. Muévelo con dos dedos, o arrastra desde una casilla vacía. El botón junto a los números vuelve a mostrarlo entero.
      help.zoom-element = En un tablero grande, amplía y reduce con el botón junto a los números, o con Ctrl y la rueda. Una vez ampliado, muévelo con dos dedos o arrastra desde una casilla vacía.
      help.sudoku = Llena el tablero con números del 1 al 4. Un número no puede estar justo al lado ni encima de otro igual. Cada ronda ofrece dos números: coloca uno o pasa. Al cuarto pase pierdes.
      help.hints = La ayuda dice primero dónde mirar, luego da las razones una a una y al final la jugada. Una cruz descarta una casilla, un aro o un marco grueso señala una que queda y un número con borde discontinuo es solo un supuesto. f2c3 es la fila 2, columna 3.
      help.keys = Teclas
      key.move = Moverse por el tablero y sus pistas
      key.tap = Elegir o colocar lo elegido
      key.type = Escribir en la casilla
      key.release = Soltar o cerrar la ayuda
      key.turn = Contar al revés
      key.link = Empezar una línea, o llevarla hasta aquí
      key.fill-lines = Rellenar las líneas
      key.zoom-keys = RePág AvPág
      key.zoom = Ampliar y reducir
      key.pan = Mover un tablero grande
      key.undo = u Ctrl+Z
      key.redo = r Ctrl+Y

      say.placed = {number} {in=letters:colocada|colocado} en {cell}.
      say.removed = {number} {in=letters:quitada|quitado} de {cell}.
      say.more = Han cambiado más casillas.
      say.chosen = {in=letters:Elegida la|Elegido el} {number}.
      say.pen = Notas desactivadas.
      say.run = Seguir desde {run}
      say.offer = Se ofrecen {first} y {second}. Pases restantes: {count}.
      look.empty = Vacía
      look.blank = Sin pista
      look.clue = Pista {number}
      look.used = Pista usada {number}
      look.given = {number} {in=letters:dada|dado}
      look.placed = {number}
      look.supposed = {number} {in=letters:supuesta|supuesto}
      look.marks = notas {marks}
      look.link = línea a {cell}
      look.touches = Toca {cells}
      look.line = en la línea
      look.open = libre para {in=letters:la letra elegida|el número elegido}
      look.chosen = elegida
      look.evidence = parte de la ayuda
      look.ruled-out = descartada
      look.target = queda según la ayuda
      look.fault = con error
      """;

  private SpanishPage() {}
}
