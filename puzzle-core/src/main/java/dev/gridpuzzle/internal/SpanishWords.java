package dev.gridpuzzle.internal;

/** The Spanish catalogue, translated by a language model. It has the English one's order. */
public final class SpanishWords {
  public static final String CATALOGUE =
      """
      list.comma = {first}, {second}
      list.semicolon = {first}; {second}
      list.and = {first} {second=I:e|y} {second}
      list.or = {first} {second=8,11,O:u|o} {second}
      cell = la fila {row}, columna {column}
      cell.short = f{row}c{column}
      cell.hex = la fila {row}, posición {column}
      cell.short.hex = f{row}p{column}
      line.row = en la fila {row}
      line.column = en la columna {column}
      line.falling = en la diagonal que baja desde la izquierda
      line.rising = en la diagonal que baja desde la derecha
      line.falling.bottom = en la diagonal que sube desde la derecha
      line.rising.bottom = en la diagonal que sube desde la izquierda
      line.own-diagonal = en su diagonal
      cells.or = {first}, o {second}
      cells.and = {first}, y {second}
      cells.in-row.or = la fila {row}, columna {columns}
      cells.in-row.and = la fila {row}, columnas {columns}
      cells.in-row.or.hex = la fila {row}, posición {columns}
      cells.in-row.and.hex = la fila {row}, posiciones {columns}
      cells.in-column.or = la columna {column}, fila {rows}
      cells.in-column.and = la columna {column}, filas {rows}
      cells.counted = {spelt} casillas
      numbers.counted.and = {spelt} {in=letters:letras|números}
      numbers.counted.or = {in=letters:una de|uno de} {spelt} {in=letters:letras|números}
      item = {in=letters:la|el} {number}
      stretch = {in=letters:las letras de la|los números del} {first} {in=letters:a la|al} {last}
      stretch.bare = {first} a {last}
      count.2 = dos
      count.3 = tres
      count.4 = cuatro
      count.5 = cinco
      count.6 = seis
      count.7 = siete
      count.8 = ocho
      count.9 = nueve
      count.10 = diez
      count.11 = once
      count.12 = doce

      facts = {in=letters:La|El} {number} {facts}.
      facts.with-result = {in=letters:La|El} {number} {facts}; {result}.
      facts.last-on-line = {in=letters:La|El} {number} está {line}, donde solo hay una casilla vacía.
      fact.on-line = está {line}
      fact.touches = debe tocar {neighbours}
      fact.distance = está a {spelt} pasos {in=letters:de la|del} {other}, así que como mucho a {spelt} casillas
      fact.distance.both = está a {spelt} pasos {in=letters:de la|del} {other} y a {secondSpelt} {in=letters:de la|del} {second}, una casilla por paso
      fact.detour = está a {spelt} pasos {in=letters:de la|del} {other}, rodeando las casillas ocupadas
      fact.detour.both = está a {spelt} pasos {in=letters:de la|del} {other} y a {secondSpelt} {in=letters:de la|del} {second}, rodeando lo ocupado
      neighbour.on-line = {number} ({line})
      neighbour.touching = {number} (junto {in=letters:a la|al} {other})
      neighbour.on-line.touching = {number} ({line}, junto {in=letters:a la|al} {other})
      neighbours.after-clause = {first} y {second}
      neighbours.before-clause = {first} y {second}
      result.filled = solo queda {cells}
      result.left = eso deja {cells}
      result.ruled-out = eso descarta {cells}
      trail.only-cell = Así, {in=letters:a la|al} {number} solo le queda {cell}.
      trail.only-cell.it = Así solo queda {cell}.
      trail.no-cell = Así, {in=letters:a la|al} {number} no le queda ninguna casilla.
      trail.colours = Como en ajedrez, cada paso cambia de color; según {in=letters:la|el} {number}, fila más columna es {sum=even:par|impar} para {in=letters:las letras impares (A, C, E)|los números impares}, y si no, {sum=even:impar|par}.
      trail.last-number = Solo falta {in=letters:la|el} {number}, y solo está vacía {cell}.

      trail.only-number = Así solo queda {in=letters:la|el} {number} para {cell}.
      trail.only-number.at-once.v2 = En {cell} solo cabe {in=letters:la|el} {number}: {why}.
      why.clues = las pistas de {in=letters:las demás letras|los demás números} que faltan apuntan a otra parte
      why.tied = {numbers} {count:debe tocar un vecino colocado|deben tocar vecinos colocados} en otra parte
      why.tied-and-clues = {numbers} {count:debe tocar un vecino colocado|deben tocar vecinos colocados} en otra parte, y las demás pistas no apuntan ahí
      trail.no-number = Así no queda {in=letters:ninguna letra|ningún número} para {cell}.
      reach.steps = Contando pasos desde {in=letters:las letras colocadas|los números colocados}
      reach.steps-and-clues = Por las pistas y las distancias
      trail.reach = {how}, solo {numbers} {count:alcanza|alcanzan} {cells}.
      trail.reach.still = {how}, ya solo {numbers} {count:alcanza|alcanzan} {cells}.
      trail.reach.none = {how}, {in=letters:ninguna letra|ningún número} alcanza {cells}.
      trail.far-lines.v2 = En {cell} no {count:cabe|caben} {numbers}: al lado no queda sitio en {lines:la línea que ocupará|las líneas que ocuparán} {neighbours}.
      trail.two-ways = {result}, pues el camino solo entra y sale por {ways}.
      trail.one-empty-neighbour = {result}: con una sola vecina vacía, continúa {in=letters:una letra colocada|un número colocado} o termina el camino.
      trail.no-empty-neighbour = {result}: sin vecinas vacías, solo puede unirse a {in=letters:letras colocadas|números colocados}.
      trail.dead-end = {result}, pues el camino no puede entrar y volver a salir.
      holder = En {cell} solo hay sitio para {numbers}
      holder.none = En {cell} no cabe {in=letters:ninguna letra|ningún número}

      run = {in=letters:de la|del} {first} {in=letters:a la|al} {last}
      run.through = {run} por {cell}
      run.through-those = {run} por {count:esa casilla|esas casillas}
      run.by-clues = {run} acorde con las pistas
      trail.route = Toda ruta {run} pone {in=letters:la|el} {number} en {cells}.
      trail.route.never = Ninguna ruta {run} pone {in=letters:la|el} {number} en {cells}.
      trail.only-route = La única ruta {run} pone {in=letters:la|el} {number} en {cells}.
      trail.no-route = No hay ninguna ruta {run}.
      trail.route-needs = Toda ruta {run} usa {cells}, así que {in=letters:ninguna otra letra|ningún otro número} puede.
      pocket = la zona aislada de {spelt} casillas en torno a {cell}
      pocket.one = la casilla aislada de {cell}
      trail.pocket = Solo {numbers} {count:puede|pueden} entrar en {pocket} y llenarla justa.
      trail.unfillable-pocket = Ningún tramo de {in=letters:letras|números} pendientes puede entrar en {pocket} y llenarla justa.
      trail.group = Para {numbers} solo quedan {cells}, así que ahí no cabe {in=letters:ninguna otra letra|ningún otro número}.
      trail.last-few = Solo quedan {spelt} {in=letters:letras|números}, y la única forma de {in=letters:encajarlas|encajarlos} pone {in=letters:la|el} {number} en {cell}.

      trail.suppose = Supón que {in=letters:la|el} {number} está en {cell}.
      trail.refuted = Por tanto, {in=letters:la|el} {number} no está en {cell}.
      trail.refuted.other.v2 = Por tanto, {in=letters:la|el} {number} no está en {tried}; solo queda {cell}.
      trail.search = Ningún razonamiento breve decide aquí una casilla, pero una búsqueda encuentra una solución con {in=letters:la|el} {number} en {cell}.

      nudge.number = Mira dónde puede ir {in=letters:la|el} {number}.
      nudge.cell = Mira qué {in=letters:letras|números} pueden ir en {cell}.
      nudge.ways = Mira cómo puede el camino entrar y salir de {cell}.
      nudge.route = Sigue las rutas {run}.
      nudge.pocket = Cuenta las casillas vacías que quedan aisladas en torno a {cell}.
      nudge.group = Compara las casillas que les quedan a {numbers}.
      trail.only-number.at-once = Las pistas y los números colocados solo permiten el {number} en {cell}.
      trail.far-lines = {numbers} no {count:cabe|caben} en {cell}: al lado no queda sitio en {count:la línea|las líneas} de {neighbours}.
      trail.refuted.other = Por tanto, el {number} va en su otra casilla: {cell}.
      nudge.last-few = Ya falta poco: intenta encajar lo que queda.
      nudge.suppose = Prueba cada casilla que le queda {in=letters:a la|al} {number} y mira qué ocurre.
      hint.place = Coloca {in=letters:la|el} {number} en {cell}.
      hint.part = Parte {part} de {parts}:
      hint.long = La demostración más corta encontrada es larga: tiene {count} razones. El siguiente paso da la jugada sin ella.
      hint.take-back = {outlook} Deshaz {count} {count:jugada|jugadas}.
      hint.something-wrong = Hay algo mal en el tablero.
      hint.wrong-numbers = {count:Está en una casilla equivocada|Están en casillas equivocadas} {numbers}.

      trail.game-over = La partida ya está ganada.
      trail.number-out-of-range = {in=letters:La|El} {number} no vale: este tablero va {in=letters:de la|del} {first} {in=letters:a la|al} {last}.
      trail.cell-out-of-range = No existe {cell}: ambas van de 1 a {size}.
      trail.cell-out-of-range.oblong = No existe {cell}: las filas van del 1 al {size}, y las columnas del 1 al {width}.
      trail.cell-out-of-range.hole = En {cell} hay un hueco.
      trail.cell-out-of-range.hex = El tablero no tiene ninguna casilla ahí.
      trail.cell-taken = En {cell} ya está {in=letters:la|el} {number}.
      trail.number-already-placed = {in=letters:La|El} {number} ya está en {cell}.
      trail.off-clue-line = {in=letters:La|El} {number} debe estar en la línea de su pista: {line}.
      trail.not-touching = {in=letters:La|El} {number} debe tocar {in=letters:la|el} {other}, que está en {cell}.
      trail.number-not-placed = {in=letters:La|El} {number} no está en el tablero.
      trail.given-number = {in=letters:La|El} {number} {in=letters:viene dada|viene dado}, así que se queda.
      trail.repeated-clue = La pista {number} aparece dos veces en el borde, y {in=letters:la sitúa|lo sitúa} {first} y {second}.

      sudoku.place = Coloca el {number} en {cell}.
      sudoku.pass = Pasa.
      sudoku.hint = {move} Tu probabilidad de ganar será entonces de {chance}, si todos los números salen por igual.
      sudoku.hint.lopsided = {move} Si todos los números salieran por igual, tu probabilidad sería de {chance}, pero este reparto favorece algunos, así que la real es menor o desconocida.
      sudoku.nudge.cell = Mira qué números caben aún en {cell}.
      sudoku.nudge.offer = Mira qué les quitaría cada número ofrecido a las casillas vecinas.
      sudoku.nothing-fits = En ninguna casilla vacía cabe {numbers}.
      sudoku.starves = Un {number} en {cell} no dejaría ningún número para {other}.
      sudoku.narrows = Un {number} en {cell} solo dejaría {numbers} para {other}.
      sudoku.crowds = Un {number} en {cell} le quitaría ese número a {count} {count:casilla vacía|casillas vacías}.
      sudoku.wins = Un {number} en {cell} completa el tablero.
      sudoku.tightest = En {cell} ya solo {count:cabe|caben} {numbers}, y ninguna casilla admite menos, así que llénala mientras puedas.
      sudoku.takes-nothing = Un {number} en {cell} no le quita ningún número a ninguna casilla vacía.
      sudoku.keeps-open = Tras esta jugada, cada casilla vacía admite aún al menos {count} {count:número|números}.
      sudoku.hopeless = En {cell} no cabe ningún número, así que esta partida no se puede ganar.
      percent = {whole},{tenth} %
      percent.all = 100 %
      percent.nearly-all = más del 99,9 %
      percent.nearly-none = menos del 0,1 %
      percent.none = 0 %
      review = Las jugadas que más te costaron:
      review.flawless = Ninguna de tus jugadas redujo tu probabilidad ni una décima de punto.
      review.move = Ronda {round}: {played} te dejó una probabilidad de {chance}, mientras que {best} daba {bestChance}.
      review.place = el {number} en {cell}
      review.pass = pasar

      sudoku.game-over = La partida ha terminado.
      sudoku.number-not-offered = El {number} no se ha ofrecido. Elige {offer}, o pasa.
      sudoku.fits-nowhere = El {number} no cabe en ninguna casilla. Elige otra vez, o pasa.
      sudoku.cell-out-of-range = Esa fila o columna no existe.
      sudoku.cell-taken = Esa casilla ya está ocupada.
      sudoku.equal-neighbours = Un número no puede estar junto a otro igual.
      sudoku.number-out-of-range = El {number} no vale: el tablero va del 1 al 4.

      grade.easy = fácil
      grade.medium = medio
      grade.hard = difícil
      grade.expert = experto
      grade.extreme = extremo
      variant.edges = Pistas en el borde
      variant.hidoku = Lados y esquinas
      variant.numbrix = Solo lados
      variant.hex = Hexágonos
      label.seed-and-grade = Semilla {seed}, {rank}
      label.seed-and-level = Semilla {seed}, nivel {rank}
      label.reference = Ref. {seed}
      label.level-and-reference = Nivel {level} (ref. {seed})
      label.grade = Grado {grade}
      label.level = Nivel {level}
      solve.step = Paso {step} ({grade}): coloca {in=letters:la|el} {number} en la fila {row}, columna {column}.
      solve.step.hex = Paso {step} ({grade}): coloca {in=letters:la|el} {number} en {cell}.
      solve.in-numbers = Las letras acaban en la Y, así que este tablero va en números.
      solve.no-steps = Se llegó al límite de pasos antes de explicar la solución.

      analysis.unique = Una solución, de grado {grade}. Nivel {level}, esfuerzo {effort}.
      analysis.unique.no-level = Una solución, de grado {grade}. No tiene nivel, porque los niveles llegan hasta {most} casillas.
      analysis.multiple = Dos soluciones difieren en {count} {count:casilla|casillas}: {differences}.
      analysis.difference = en {cell} va {in=letters:la|el} {first} o {in=letters:la|el} {second}
      analysis.more = y {count} más
      analysis.unsolvable = Sin solución. {conflict}
      analysis.undecided = La búsqueda llegó a su límite de pasos. Con más pistas o números dados se decidiría.
      conflict = No puede cumplirse todo esto a la vez: {parts}.
      conflict.one = Ningún camino cumple esto: {parts}.
      conflict.maybe-fewer = No puede cumplirse todo esto a la vez: {parts}. Quizá baste con menos: la búsqueda llegó a su límite de pasos.
      conflict.given = {in=letters:la|el} {number} {in=letters:dada|dado} en {cell}
      conflict.clue = la pista {number} {line}
      conflict.shape = Ningún camino puede pasar por todas las casillas de esta forma.
      conflict.two-parts = El tablero tiene partes separadas: ningún camino lleva de {first} a {second}.
      conflict.dead-ends = Un camino tiene dos extremos, pero hay tres casillas con una sola vecina: {first}; {second}; y {third}.
      conflict.uneven-colours = La paridad lo impide: en un tablero de ajedrez cada paso cambia de color, pero aquí hay {more} casillas de un color y {fewer} del otro.
      conflict.wrong-colour = La paridad lo impide: en un tablero de ajedrez los números impares necesitan el color que tiene una casilla más, así que {first} está en el color equivocado.
      conflict.colours = La paridad lo impide: en un tablero de ajedrez cada paso cambia de color, así que {first} y {second} son incompatibles.
      deal.unwinnable = Con este reparto no hay forma de llenar el tablero.
      deal.winnable = Se puede ganar {passes}. Grado {grade}: quien juega al azar gana con una probabilidad de {chance}. {fairness}
      deal.no-pass = sin pasar
      deal.passes = pasando {count} {count:vez|veces}
      deal.fair = Es justo: el consejero lo gana.
      deal.unfair = No es justo: el consejero lo pierde.

      verdict.full-grid = El tablero está lleno y cumple todas las reglas.
      verdict.full-board = El tablero está lleno y cumple todas las reglas.
      verdict.board-dead-end = No hay números que puedan llenar el resto de este tablero.
      verdict.board-open = Con los números adecuados aún se puede llenar este tablero.
      verdict.lost = La partida se perdió en la ronda {round}.
      verdict.won = La partida está ganada.
      verdict.game-open = La partida aún se puede ganar desde la ronda {round}.
      verdict.game-dead-end = La partida ya no se puede ganar. {cause}
      verdict.never-winnable = Con este reparto nunca se pudo.
      verdict.spoiled-round = La estropeó la jugada {move}, en la ronda {round}: {played}.
      verdict.spoiled = La estropeó la jugada {move}: {in=letters:la|el} {number} en {cell}.
      verdict.at = {violation} (en {cells}).
      verdict.borderless = Leído como un tablero sin borde.
      verdict.borderless.sized = Leído como un tablero sin borde de {size}, de la variante {variant}.
      verdict.hexagons = Leído como {cells} hexágonos en {rows} filas.
      verdict.maybe-numbrix = Sin diagonales tiene una sola solución, así que quizá sea un numbrix.
      verdict.maybe-hexagons = Sus filas están sangradas como hexágonos. Si es lo que se quiere, indica la variante hex.
      verdict.short-of-square = Le falta una fila para ser un cuadrado; quizá se haya perdido. Si no, escribe {size} en una línea encima.
      verdict.maybe-borderless = Leído como un tablero con borde de pistas, aunque también podría ser uno sin borde.

      page.answers = Soluciones
      page.no-solution = No se encontró solución
      page.several-solutions = Una de varias soluciones
      page.range = de {first} a {last}
      page.range.open = desde {first}
      page.rules.numbers = Escribe los números {range} en la cuadrícula, uno por casilla, de modo que cada uno toque al siguiente en horizontal, vertical o diagonal.
      page.rules.letters = Escribe las letras {range} en la cuadrícula, una por casilla, de modo que cada una toque a la siguiente en horizontal, vertical o diagonal.
      page.clues.numbers = Un número del borde gris va en algún lugar de la fila, columna o diagonal que señala su flecha.
      page.clues.letters = Una letra del borde gris va en algún lugar de la fila, columna o diagonal que señala su flecha.
      page.givens.numbers = Los números que ya están en la cuadrícula se quedan en su sitio.
      page.givens.letters = Las letras que ya están en la cuadrícula se quedan en su sitio.
      page.aim = Escribe {in=letters:las letras|los números} {range} en la cuadrícula, {in=letters:una|uno} por casilla, de modo que cada {in=letters:una toque a la|uno toque al} siguiente.
      page.mixed = El nombre sobre cada cuadrícula indica su regla.
      page.touch.hidoku = Las casillas se tocan en horizontal, vertical o diagonal.
      page.touch.numbrix = Las casillas se tocan solo en horizontal o vertical, nunca en diagonal.
      page.touch.hex = Las casillas se tocan si comparten un lado.
      page.corners = La diagonal de una esquina va a 45 grados, así que en una cuadrícula alargada no llega a la esquina opuesta.
      page.ends = Un círculo marca {in=letters:la primera o la última letra|el primer o el último número}.
      page.holes = Las zonas oscuras quedan vacías.
      page.example.hex = Esta pequeña cuadrícula se rellena de {first} a {last}. Cuenta las filas desde arriba y las posiciones de cada fila desde la izquierda.
      page.title = Trail
      sheet.name = Nombre
      sheet.date = Fecha
      sheet.cross-off.numbers = Tacha abajo cada número que vayas usando.
      sheet.cross-off.letters = Tacha abajo cada letra que vayas usando.
      book.count = {count} {count:juego|juegos}
      book.contents = Índice
      book.rules = Cómo se juega
      book.no-clue.numbers = Un número sin esa pista solo tiene que tocar al anterior y al siguiente.
      book.no-clue.letters = Una letra sin esa pista solo tiene que tocar a la anterior y a la siguiente.
      book.some-in-letters = Algunos juegos llevan letras en vez de números: A es 1, B es 2, y así sucesivamente.
      book.one-solution = Cada juego tiene una única solución. Las soluciones están al final del libro.
      book.example = Un ejemplo resuelto
      book.example.start = Esta pequeña cuadrícula se rellena de {first} a {last}. Cuenta las filas desde arriba y las columnas desde la izquierda, dentro del marco negro.
      book.example.step = Paso {step}
      book.example.shaded = El sombreado muestra adónde apunta su pista.
      book.example.end = Sigue del mismo modo hasta llenar la cuadrícula. Si aún quedan dos casillas posibles, prueba antes en otro sitio. La línea muestra el camino completo.
      book.shaded-ends = Los dos extremos de cada camino están sombreados.
      book.chapter = Capítulo {number}
      book.untitled = Juegos
      book.puzzle = Juego {number}
      book.puzzles = Juegos {first} a {last}
      book.answer-page = Solución en la página {page}
      book.puzzle-page = pág. {page}
      book.preface = Prólogo
      book.stars = Las estrellas indican la dificultad de un juego, de media estrella a cinco.
      book.tips = Consejos
      cover.large-print = Letra grande
      tip.shaded = Escribe {in=letters:la|el} {number} en la casilla sombreada.
      tip.only-number.title = Pregunta qué cabe en una casilla
      tip.only-number = Anota lo que podría ir en una casilla. Luego descarta lo que hace falta en otro sitio.
      tip.far-lines.title = Mira las líneas de los vecinos
      tip.far-lines = {in=letters:Una letra|Un número} solo cabe donde pasan cerca las líneas {in=letters:de la anterior y de la siguiente|del anterior y del siguiente}.
      tip.detour.title = Cuenta los pasos
      tip.detour = La diferencia entre dos {in=letters:letras|números} dice cuántos pasos hay que dar.
      tip.reach.title = Busca una casilla apartada
      tip.reach = Hay que llenar todas las casillas. Elige una de difícil acceso y pregunta qué puede llegar hasta ella.
      tip.two-ways.title = Busca un paso estrecho
      tip.two-ways = El camino tiene que entrar en cada casilla y salir de ella. Si solo quedan dos accesos, usa ambos.
      tip.only-route.title = Cierra un hueco
      tip.only-route = Prueba todas las rutas entre dos {in=letters:letras ya colocadas|números ya colocados}. A menudo solo una tiene la longitud justa.
      tip.group.title = Reserva casillas
      tip.group = Si dos {in=letters:letras|números} se reparten solo dos casillas, nada más puede ir en ellas.
      tip.colours.title = Piensa en un tablero de ajedrez
      tip.colours = Colorea mentalmente una casilla sí y otra no. Así descartas media cuadrícula para cada {in=letters:letra|número}.
      tip.suppose.title = Prueba a lápiz
      tip.suppose = Si nada más ayuda, prueba una de dos casillas posibles. Un callejón sin salida demuestra que vale la otra.

      play.nothing-to-undo = No hay ninguna jugada que deshacer.
      play.nothing-to-redo = No hay ninguna jugada que rehacer.
      play.no-undo = No se puede deshacer una jugada: revelaría los próximos números.
      play.no-check = No hay comprobación ni solución: revelarían los próximos números.
      play.on-border = Eso es el borde. Elige una casilla del tablero.
      play.off-board = Eso está fuera del tablero.
      play.game-over = La partida ha terminado.
      play.mark-needs-empty-cell = Solo las casillas vacías admiten notas.
      play.mark-out-of-range = Las notas van {in=letters:de la|del} {first} {in=letters:a la|al} {last}.
      play.too-many-marks = Serían demasiadas notas. Rellena antes más casillas.
      play.link-needs-neighbours = Una línea une dos casillas de un Trail que se tocan.
      play.link-needs-empty-cell = Una línea necesita una casilla vacía en un extremo.
      play.too-many-links = El camino no puede tener otro vecino ahí.
      play.no-links-to-fill = Aún no se puede rellenar ninguna línea. Debe llegar a una casilla llena y encajar en un solo sentido.
      play.no-solution-found = No se ha encontrado ninguna solución.
      ending.won = ¡Has ganado!
      ending.fourth-pass = Has pasado por cuarta vez.
      ending.deal-ran-out = El reparto se ha quedado sin números.
      outlook.solved = El tablero está completo.
      outlook.completable = Esta posición aún se puede completar.
      outlook.dead-end = Esta posición ya no se puede completar.
      outlook.undecided = La búsqueda llegó a su límite de pasos, así que esta posición queda sin decidir.
      round.place = La ronda {round} ofrece {first}, {second}: coloca el {number} en {cell}.
      round.pass = La ronda {round} ofrece {first}, {second}: pasa.
      loss.hopeless = Este reparto no se podía ganar.
      loss.last-chance = Aún podías haber ganado en la ronda {round}:
      saved.move = Jugada {move}, en la línea {line}: {violation}

      verdict.unreadable = Línea {line}, carácter {column}: {reason}
      verdict.column = Carácter {column}: {reason}
      verdict.say-which = Indica cuál con {first} o {second}.
      verdict.other-size = Las filas y columnas vacías de la hoja no aclaran el tamaño: se ha leído como {size}, pero también podría ser {other}. Escribe el tamaño en una línea encima.
      verdict.summary = {count} {count:tablero comprobado|tableros comprobados}: {ok} bien, {notOk} mal.
      read.binary = Hay un byte cero: el archivo es binario y no de texto.
      read.long-line = Hay una línea de más de 1 MiB.
      read.too-long = Un tablero o una partida guardada supera el límite de 1 MiB.
      read.nothing = El texto no contiene ningún tablero, identificador, reparto ni partida guardada.
      read.no-board = «{found}» no es un tablero, un identificador, un reparto ni una partida guardada.
      read.second-board = Hay un segundo tablero; se esperaba solo uno.
      read.not-trail = Esto no es un Trail.
      read.not-deal = Esto no es un reparto de Micro Sudoku.
      read.not-save = Esto no es una partida guardada.
      read.not-saved-trail = Es una partida guardada de Micro Sudoku; se esperaba la de un Trail.
      read.not-saved-sudoku = Es la partida guardada de un Trail; se esperaba una de Micro Sudoku.
      read.illegal = {violation}
      read.drawing = Un dibujo en PDF o SVG no se puede volver a leer.
      read.markup = No se admite {language}. Copia el tablero como filas de números.
      read.ascent-seed = Solo Ascent puede convertir esta semilla en un tablero. Usa su «Game ID», que lleva dos puntos en lugar de #.
      read.ascent-save = No se admiten partidas de Ascent ni de otros juegos de Simon Tatham. Ábrela allí y usa su «Game ID».
      read.no-row = «{found}» no es una fila de un tablero ni una serie de números del 1 al 4.
      read.number = En lugar de «{found}» se esperaba un número, o un punto para una casilla vacía.
      read.letter = En lugar de «{found}» se esperaba una letra de la A a la Y, o un punto para una casilla vacía.
      read.cell-range = «{found}» no está entre {first} y {last}.
      read.cell-range.holes = «{found}» es demasiado alto: sin sus huecos, el tablero solo va de {first} a {last}.
      read.3x3-cell = En lugar de «{found}» se esperaba un número del 1 al 4, o un punto para una casilla vacía.
      read.3x3-number = En lugar de «{found}» se esperaba un número del 1 al 4, como en Micro Sudoku.
      read.hole = «{found}» marca un hueco. Un tablero con borde de pistas no tiene huecos.
      read.two-marks = Unas casillas sin número llevan «{found}» y otras no. Usa la misma marca en todas, y una X para los huecos.
      read.uneven-row = Esta fila tiene {count} {count:casilla|casillas} y las demás tienen {width}. Escribe un punto para una casilla vacía.
      read.not-aligned = Las casillas de estas filas no están alineadas.
      read.not-square = Hay {count} {count:fila|filas} de {width} {width:casilla|casillas}. Se esperaba un cuadrado, o un rectángulo acorde con sus números. Si no falta ni sobra ninguna fila, escribe {size} en una línea encima.
      read.one-row = Hay una sola fila de {width} casillas. Se esperaba un tablero con una línea para cada fila.
      read.too-few-cells = Hay {count} {count:fila|filas} de {width} {width:casilla|casillas}, donde solo caben del 1 al {last}, pero aparece el {highest}. Ese número es demasiado alto, o falta una fila.
      read.maybe-hexagons = Cada fila tiene una casilla más o menos que la anterior. Si son hexágonos, sangra las filas o indica la variante hex.
      read.many-rows = Hay cientos de filas de {width} {width:casilla|casillas} que no forman tableros completos. Separa los tableros con líneas en blanco.
      read.too-small = Un tablero de {size} es demasiado pequeño: un Trail tiene al menos dos filas, dos columnas y dos casillas.
      read.too-large = Un tablero de {size} es demasiado grande: los lados llegan a 50, y el ancho por el alto es menor que 1000.
      read.not-small-square = Es un tablero de {size} de la variante {variant}. Este programa solo admite cuadrados de 4x4 a 8x8, con diagonales y sin huecos.
      read.other-variant = El tablero indica la variante {variant}; se esperaba {asked}.
      read.picture-size = El tablero es de {size}; con su borde debe ser al menos de 4x4.
      read.not-3x3 = El tablero es de {size}; se esperaba uno de 3x3.
      read.size-line = «{found}» no es el tamaño del tablero de {size} que sigue. Si es un título, empiézalo con #.
      read.typo-or-borderless = «{found}» no está entre 1 y {last}. Es un tablero con borde y un número erróneo, o uno de {size} sin borde.
      read.margins = Hay filas o columnas vacías a dos lados del tablero, y cualquiera podría formar parte de él. Escribe un punto en cada una de sus casillas vacías.
      read.margin-or-border = Las casillas entre las filas vacías podrían ser un tablero de {size} sin borde o uno de {other} con borde.
      read.cut-array = La matriz está cortada: faltan sus corchetes de cierre.
      read.deal-number = En lugar de «{found}» se esperaba un número del 1 al 4.
      read.odd-deal = Hay {count} {count:número|números}, pero un reparto consta de parejas.
      read.deal-title = En lugar de «{found}» se esperaban números del 1 al 4, como los de abajo. Si es un título, empiézalo con #.
      read.deal-or-3x3 = Estas filas de tres números podrían ser un reparto, o tableros de 3x3 pegados o dañados.
      read.abc-version = En lugar de «{found}» se esperaba la versión 1 de este formato.
      read.abc-rows = Bajo esta línea se esperaban 7 filas de 7 letras o espacios.
      read.id-start = En lugar de «{found}» se esperaba un identificador que empiece por 5x5mE:, sudoku: o similar.
      read.trail-id-start = En lugar de «{found}» se esperaba un identificador que empiece por 5x5mE: o similar.
      read.deal-id-start = En lugar de «{found}» se esperaba un identificador que empiece por sudoku:.
      read.id-in-list = «{found}» no es un identificador como los que lo rodean.
      read.id-pieces = El identificador debe ir entero y solo en su línea, pero le sigue «{found}».
      read.id-mode = En lugar de «{found}» se esperaba, tras el tamaño, un modo de Ascent: mE, mR, mO, mH o mC.
      read.id-size = En lugar de «{found}» se esperaban lados de 2 a 50, con un ancho por alto menor que 1000.
      read.id-hexagon = En lugar de «{found}», el modo H necesita un alto impar y un ancho mayor que su mitad.
      read.id-cells = Los huecos del identificador no dejan tablero: un Trail tiene de 2 a 999 casillas, en dos filas al menos.
      read.id-number = En lugar de «{found}» se esperaba un número del 1 al {last}.
      read.id-character = En lugar de «{found}» se esperaba una cifra, una letra o _.
      read.id-too-long = El identificador debe acabar tras {places} posiciones, pero sigue «{found}».
      read.id-too-short = El identificador tiene {count} {count:posición|posiciones} en lugar de {places}.
      read.id-wall = La mayúscula «{found}» dentro del tablero sería un hueco. Un Trail con borde no tiene huecos; las casillas vacías van en minúscula.
      read.id-run = Las posiciones vacías que indica «{found}» deben estar todas en el borde o todas en una fila interior.
      read.json = En lugar de un objeto JSON se esperaba un tablero, un identificador, un reparto o una partida guardada.
      read.json-broken = El JSON está mal formado, o hay más texto tras el final del objeto.
      read.json-no-board = El objeto JSON no tiene tablero: se esperaba "id", o filas en "board", "grid" u "offers".
      read.json-two-boards = El objeto JSON tiene dos campos con filas; se esperaba uno llamado "board".
      read.json-differs = El "id" del JSON indica un tablero distinto del de las filas que lo acompañan.
      read.json-refused = {reason}
      read.save-missing = No es una partida guardada: ninguna línea empieza por «gridpuzzle saved game».
      read.save-version = Al final de «{found}» se esperaba la versión de la partida guardada.
      read.save-newer = La partida es de la versión {version} y solo se lee hasta la {known}: la guardó un programa más reciente.
      read.save-cut = La partida guardada está cortada: su última línea debe ser «end».
      read.save-puzzle = En lugar de «{found}» se esperaba «puzzle» y un identificador.
      read.save-line = «{found}» no es una jugada ni otra línea de una partida guardada de la versión {version}.
      read.save-seed = En lugar de «{found}» se esperaba «seed», un número y una dificultad.
      read.save-number = En lugar de «{found}» se esperaba un número entero de 64 bits.
      read.save-count = En lugar de «{found}» se esperaba «{word}» y un número del 0 al {most}.
      read.save-position = En lugar de «{found}» se esperaba un número a partir de 0.
      read.save-letters = «{found}» no vale: «letters» va solo, y únicamente en un Trail de hasta 25 casillas.
      read.save-note = En lugar de «{found}» se esperaba «note», una clave sin usar y su texto.
      read.save-escape = En lugar de «{found}» se esperaba una barra invertida, una u y cuatro cifras hexadecimales.
      read.save-undo = En lugar de «{found}» se esperaba «undo» y como mucho el número de jugadas anteriores.
      read.save-slash = En lugar de «{found}» se esperaba una / antes de cada casilla.
      read.save-marks = En lugar de «{found}» se esperaba una fila, una columna y números de este juego, sin repetir.
      read.save-link = En lugar de «{found}» se esperaba «link» y la fila y la columna de dos casillas que se tocan, sin repetir.
      """;

  private SpanishWords() {}
}
