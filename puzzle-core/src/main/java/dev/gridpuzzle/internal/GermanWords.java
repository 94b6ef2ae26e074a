package dev.gridpuzzle.internal;

/** The German catalogue, translated by a language model. It has the English one's order. */
public final class GermanWords {
  public static final String CATALOGUE =
      """
      list.comma = {first}, {second}
      list.semicolon = {first}; {second}
      list.and = {first} und {second}
      list.or = {first} oder {second}
      cell = Zeile {row}, Spalte {column}
      cell.short = Z{row}S{column}
      cell.hex = Zeile {row}, Position {column}
      cell.short.hex = Z{row}P{column}
      line.row = in Zeile {row}
      line.column = in Spalte {column}
      line.falling = auf der Diagonale von links oben
      line.rising = auf der Diagonale von rechts oben
      line.falling.bottom = auf der Diagonale von rechts unten
      line.rising.bottom = auf der Diagonale von links unten
      line.own-diagonal = auf {in=letters:seiner|ihrer} Diagonale
      cells.or = {first} oder {second}
      cells.and = {first} und {second}
      cells.in-row.or = Zeile {row}, Spalte {columns}
      cells.in-row.and = Zeile {row}, Spalten {columns}
      cells.in-row.or.hex = Zeile {row}, Position {columns}
      cells.in-row.and.hex = Zeile {row}, Positionen {columns}
      cells.in-column.or = Spalte {column}, Zeile {rows}
      cells.in-column.and = Spalte {column}, Zeilen {rows}
      cells.counted = {spelt} Felder
      numbers.counted.and = {spelt} {in=letters:Buchstaben|Zahlen}
      numbers.counted.or = {in=letters:einer von|eine von} {spelt} {in=letters:Buchstaben|Zahlen}
      item = {in=letters:das|die} {number}
      stretch = die {in=letters:Buchstaben|Zahlen} {first} bis {last}
      stretch.bare = {first} bis {last}
      count.2 = zwei
      count.3 = drei
      count.4 = vier
      count.5 = fünf
      count.6 = sechs
      count.7 = sieben
      count.8 = acht
      count.9 = neun
      count.10 = zehn
      count.11 = elf
      count.12 = zwölf

      facts = {in=letters:Das|Die} {number} {facts}.
      facts.with-result = {in=letters:Das|Die} {number} {facts}; {result}.
      facts.last-on-line = {in=letters:Das|Die} {number} liegt {line}, wo nur ein Feld leer ist.
      fact.on-line = liegt {line}
      fact.touches = muss {neighbours} berühren
      fact.distance = ist {spelt} Schritte {in=letters:vom|von der} {other} entfernt, also höchstens {spelt} Felder
      fact.distance.both = ist {spelt} Schritte {in=letters:vom|von der} {other} und {secondSpelt} {in=letters:vom|von der} {second} entfernt, also höchstens so viele Felder
      fact.detour = ist {spelt} Schritte {in=letters:vom|von der} {other} entfernt, um die belegten Felder herum
      fact.detour.both = ist {spelt} Schritte {in=letters:vom|von der} {other} und {secondSpelt} {in=letters:vom|von der} {second} entfernt, um die belegten Felder herum
      neighbour.on-line = {number} ({line})
      neighbour.touching = {number} (neben {in=letters:dem|der} {other})
      neighbour.on-line.touching = {number} ({line}, neben {in=letters:dem|der} {other})
      neighbours.after-clause = {first} und {second}
      neighbours.before-clause = {first} und {second}
      result.filled = das lässt nur {cells} übrig
      result.left = das lässt {cells} übrig
      result.ruled-out = das schließt {cells} aus
      trail.only-cell = Damit bleibt für {in=letters:das|die} {number} nur {cell}.
      trail.only-cell.it = Damit bleibt nur {cell}.
      trail.no-cell = Damit bleibt für {in=letters:das|die} {number} kein Feld.
      trail.colours = Wie auf einem Schachbrett wechselt jeder Schritt die Farbe; wie {in=letters:das|die} {number} zeigt, ist Zeile plus Spalte für alle ungeraden {in=letters:Buchstaben (A, C, E)|Zahlen} {sum=even:gerade|ungerade}, sonst {sum=even:ungerade|gerade}.
      trail.last-number = Nur {in=letters:das|die} {number} fehlt noch, und nur {cell} ist leer.

      trail.only-number = Damit bleibt für {cell} nur {in=letters:das|die} {number}.
      trail.only-number.at-once.v2 = In {cell} kann nur {in=letters:das|die} {number} stehen, denn {why}.
      why.clues = alle anderen fehlenden {in=letters:Buchstaben|Zahlen} gehören laut Rand auf andere Linien
      why.tied = {numbers} {count:muss einen|müssen} Nachbarn berühren, {count:der|die} woanders {count:steht|stehen}
      why.tied-and-clues = {numbers} {count:muss einen|müssen} Nachbarn berühren, {count:der|die} woanders {count:steht|stehen}, und der Rest gehört auf andere Linien
      trail.no-number = Damit bleibt für {cell} {in=letters:kein Buchstabe|keine Zahl}.
      reach.steps = Von den gesetzten {in=letters:Buchstaben|Zahlen} aus gezählt
      reach.steps-and-clues = Nach den {in=letters:Randbuchstaben|Randzahlen} und den Abständen zu gesetzten {in=letters:Buchstaben|Zahlen}
      trail.reach = {how} {count:kommt|kommen} für {cells} nur {numbers} infrage.
      trail.reach.still = {how} {count:kommt|kommen} für {cells} nur noch {numbers} infrage.
      trail.reach.none = {how} kommt für {cells} {in=letters:kein Buchstabe|keine Zahl} infrage.
      trail.far-lines.v2 = In {cell} {count:kann|können} {numbers} nicht stehen: Daneben ist auf {lines:der Linie|den Linien} für {neighbours} kein Feld frei.
      trail.two-ways = {result}, denn der Weg führt nur über {ways} hinein und hinaus.
      trail.one-empty-neighbour = {result}: Das Feld hat nur ein leeres Nachbarfeld, muss also an {in=letters:einen gesetzten Buchstaben|eine gesetzte Zahl} anschließen oder den Weg beenden.
      trail.no-empty-neighbour = {result}: Das Feld hat kein leeres Nachbarfeld, kann also nur an gesetzte {in=letters:Buchstaben|Zahlen} anschließen.
      trail.dead-end = {result}, denn der Weg kann nicht hinein- und wieder hinausführen.
      holder = In {cell} ist nur Platz für {numbers}
      holder.none = In {cell} kann {in=letters:kein Buchstabe|keine Zahl} stehen

      run = von {first} bis {last}
      run.through = {run} über {cell}
      run.through-those = {run} über {count:dieses Feld|diese Felder}
      run.by-clues = {run} im Einklang mit den {in=letters:Randbuchstaben|Randzahlen}
      trail.route = Jeder Weg {run} lässt {in=letters:dem|der} {number} nur {cells}.
      trail.route.never = Kein Weg {run} führt {in=letters:das|die} {number} auf {cells}.
      trail.only-route = Der einzige Weg {run} führt {in=letters:das|die} {number} auf {cells}.
      trail.no-route = Es gibt keinen Weg {run}.
      trail.route-needs = Jeder Weg {run} braucht {cells}, also kann dort {in=letters:kein anderer Buchstabe|keine andere Zahl} stehen.
      pocket = die abgetrennten {spelt} Felder um {cell}
      pocket.one = das einzelne leere Feld in {cell}
      trail.pocket = Nur {numbers} {count:kann|können} {pocket} erreichen und genau füllen.
      trail.unfillable-pocket = Keine Folgen fehlender {in=letters:Buchstaben|Zahlen} können {pocket} erreichen und genau füllen.
      trail.group = Für {numbers} bleiben zusammen nur {cells}, also kann dort {in=letters:kein anderer Buchstabe|keine andere Zahl} stehen.
      trail.last-few = Nur {spelt} {in=letters:Buchstaben|Zahlen} fehlen noch, und sie passen nur so, dass {in=letters:das|die} {number} in {cell} steht.

      trail.suppose = Angenommen, {in=letters:das|die} {number} steht in {cell}.
      trail.refuted = Also steht {in=letters:das|die} {number} nicht in {cell}.
      trail.refuted.other.v2 = Also steht {in=letters:das|die} {number} nicht in {tried}; es bleibt nur {cell}.
      trail.search = Keine kurze Überlegung entscheidet hier ein Feld, aber eine Suche findet eine Lösung mit {in=letters:dem|der} {number} in {cell}.

      nudge.number = Schau, wo {in=letters:das|die} {number} stehen kann.
      nudge.cell = Schau, welche {in=letters:Buchstaben|Zahlen} in {cell} stehen können.
      nudge.ways = Schau, wie der Weg in {cell} hinein- und wieder hinausführen kann.
      nudge.route = Verfolge die Wege {run}.
      nudge.pocket = Zähle die leeren Felder, die um {cell} abgetrennt sind.
      nudge.group = Vergleiche die Felder, die für {numbers} bleiben.
      trail.only-number.at-once = Die Randzahlen und die gesetzten Zahlen lassen in {cell} nur die {number} zu.
      trail.far-lines = {numbers} {count:kann|können} nicht in {cell} stehen: Daneben ist kein Feld auf {count:der Linie|den Linien} von {neighbours} frei.
      trail.refuted.other = Also gehört die {number} in ihr anderes Feld: {cell}.
      nudge.last-few = Das Ende ist nah: Versuche, den Rest einzupassen.
      nudge.suppose = Probiere jedes Feld, das {in=letters:dem|der} {number} bleibt, und schau, was daraus folgt.
      hint.place = Setze {in=letters:das|die} {number} in {cell}.
      hint.part = Teil {part} von {parts}:
      hint.long = Der kürzeste gefundene Beweis ist hier lang: Er hat {count} Gründe. Als Nächstes kommt der Zug ohne ihn.
      hint.take-back = {outlook} Nimm {count} {count:Zug|Züge} zurück.
      hint.something-wrong = Etwas im Gitter stimmt nicht.
      hint.wrong-numbers = {count:Im falschen Feld steht|In falschen Feldern stehen} {numbers}.

      trail.game-over = Das Spiel ist schon gewonnen.
      trail.number-out-of-range = {number} gibt es hier nicht: Dieses Gitter enthält {first} bis {last}.
      trail.cell-out-of-range = {cell} gibt es nicht: Beide laufen von 1 bis {size}.
      trail.cell-out-of-range.oblong = {cell} gibt es nicht: Die Zeilen gehen von 1 bis {size}, die Spalten von 1 bis {width}.
      trail.cell-out-of-range.hole = In {cell} ist ein Loch.
      trail.cell-out-of-range.hex = Dort hat das Gitter kein Feld.
      trail.cell-taken = In {cell} steht schon {in=letters:das|die} {number}.
      trail.number-already-placed = {in=letters:Das|Die} {number} steht schon in {cell}.
      trail.off-clue-line = {in=letters:Das|Die} {number} muss auf der Linie {in=letters:seines Randbuchstabens|ihrer Randzahl} liegen, also {line}.
      trail.not-touching = {in=letters:Das|Die} {number} muss {in=letters:das|die} {other} berühren, {in=letters:das|die} in {cell} steht.
      trail.number-not-placed = {in=letters:Das|Die} {number} steht nicht im Gitter.
      trail.given-number = {in=letters:Das|Die} {number} ist vorgegeben und bleibt stehen.
      trail.repeated-clue = {in=letters:Der Randbuchstabe|Die Randzahl} {number} steht zweimal am Rand und läge damit {first} und {second}.

      sudoku.place = Setze die {number} in {cell}.
      sudoku.pass = Passe.
      sudoku.hint = {move} Deine Gewinnchance beträgt dann {chance}, wenn alle Zahlen gleich oft kommen.
      sudoku.hint.lopsided = {move} Kämen alle Zahlen gleich oft, betrüge deine Chance {chance}; diese Zahlenfolge bevorzugt aber einige, also ist die wahre Chance kleiner oder unbekannt.
      sudoku.nudge.cell = Schau, welche Zahlen noch in {cell} passen.
      sudoku.nudge.offer = Schau, was jede angebotene Zahl den Nachbarfeldern wegnehmen würde.
      sudoku.nothing-fits = In kein leeres Feld passt {numbers}.
      sudoku.starves = Eine {number} in {cell} ließe keine Zahl für {other} übrig.
      sudoku.narrows = Eine {number} in {cell} ließe nur {numbers} für {other} übrig.
      sudoku.crowds = Eine {number} in {cell} würde diese Zahl in {count} {count:leerem Feld|leeren Feldern} ausschließen.
      sudoku.wins = Eine {number} in {cell} füllt das Gitter.
      sudoku.tightest = In {cell} {count:passt|passen} nur noch {numbers}, und kein Feld hat weniger Auswahl; fülle es also, solange es geht.
      sudoku.takes-nothing = Eine {number} in {cell} nimmt keinem leeren Feld eine Zahl weg.
      sudoku.keeps-open = Nach diesem Zug {count:passt|passen} in jedes leere Feld noch mindestens {count} {count:Zahl|Zahlen}.
      sudoku.hopeless = In {cell} passt keine Zahl, also ist dieses Spiel nicht zu gewinnen.
      percent = {whole},{tenth} %
      percent.all = 100 %
      percent.nearly-all = über 99,9 %
      percent.nearly-none = unter 0,1 %
      percent.none = 0 %
      review = Diese Züge haben dich am meisten gekostet:
      review.flawless = Keiner deiner Züge hat deine Chance um ein Zehntelprozent gesenkt.
      review.move = Runde {round}: Mit {played} blieb dir eine Chance von {chance}; mit {best} wären es {bestChance} gewesen.
      review.place = der {number} in {cell}
      review.pass = dem Passen

      sudoku.game-over = Das Spiel ist vorbei.
      sudoku.number-not-offered = Die {number} wurde nicht angeboten. Wähle {offer}, oder passe.
      sudoku.fits-nowhere = Die {number} passt nirgends. Wähle neu, oder passe.
      sudoku.cell-out-of-range = Diese Zeile oder Spalte gibt es nicht.
      sudoku.cell-taken = Dieses Feld ist schon belegt.
      sudoku.equal-neighbours = Eine Zahl darf nicht neben der gleichen Zahl stehen.
      sudoku.number-out-of-range = {number} gibt es hier nicht: Das Gitter enthält 1 bis 4.

      grade.easy = leicht
      grade.medium = mittel
      grade.hard = schwer
      grade.expert = sehr schwer
      grade.extreme = extrem
      variant.edges = Randhinweise
      variant.hidoku = Seiten und Ecken
      variant.numbrix = Nur Seiten
      variant.hex = Sechsecke
      label.seed-and-grade = Startwert {seed}, {rank}
      label.seed-and-level = Startwert {seed}, Stufe {rank}
      label.reference = Ref. {seed}
      label.level-and-reference = Stufe {level} (Ref. {seed})
      label.grade = Schwierigkeit: {grade}
      label.level = Stufe {level}
      solve.step = Schritt {step} ({grade}): Setze {in=letters:das|die} {number} in Zeile {row}, Spalte {column}.
      solve.step.hex = Schritt {step} ({grade}): Setze {in=letters:das|die} {number} in {cell}.
      solve.in-numbers = Die Buchstaben enden bei Y, deshalb steht dieses Gitter in Zahlen.
      solve.no-steps = Die Schrittgrenze war erreicht, bevor die Lösung erklärt war.

      analysis.unique = Eine Lösung, Schwierigkeit: {grade}. Stufe {level}, Aufwand {effort}.
      analysis.unique.no-level = Eine Lösung, Schwierigkeit: {grade}. Eine Stufe gibt es nur bis {most} Felder.
      analysis.multiple = Zwei Lösungen unterscheiden sich in {count} {count:Feld|Feldern}: {differences}.
      analysis.difference = in {cell} steht {first} oder {second}
      analysis.more = und {count} {count:weiteres|weitere}
      analysis.unsolvable = Keine Lösung. {conflict}
      analysis.undecided = Die Suche hat ihre Schrittgrenze erreicht. Mehr Randzahlen oder Vorgaben würden entscheiden.
      conflict = Das kann nicht alles zugleich gelten: {parts}.
      conflict.one = Kein Pfad erfüllt das: {parts}.
      conflict.maybe-fewer = Das kann nicht alles zugleich gelten: {parts}. Vielleicht reicht weniger: Die Suche hat ihre Schrittgrenze erreicht.
      conflict.given = die Vorgabe {number} in {cell}
      conflict.clue = {in=letters:der Randbuchstabe|die Randzahl} {number} {line}
      conflict.shape = Kein Pfad kann alle Felder dieser Form besuchen.
      conflict.two-parts = Das Gitter zerfällt in getrennte Teile: Von {first} führt kein Pfad zu {second}.
      conflict.dead-ends = Ein Pfad hat zwei Enden, aber drei Felder haben nur je einen Nachbarn: {first}; {second}; und {third}.
      conflict.uneven-colours = Die Parität schließt es aus: Auf einem Schachbrett wechselt jeder Schritt die Farbe, aber hier haben {more} Felder die eine Farbe und {fewer} die andere.
      conflict.wrong-colour = Die Parität schließt es aus: Auf einem Schachbrett brauchen die ungeraden Zahlen die Farbe, die ein Feld mehr hat, also steht {first} auf der falschen Farbe.
      conflict.colours = Die Parität schließt es aus: Auf einem Schachbrett wechselt jeder Schritt die Farbe, also passen {first} und {second} nicht zusammen.
      deal.unwinnable = Mit dieser Zahlenfolge lässt sich das Gitter nicht füllen.
      deal.winnable = Lässt sich {passes} gewinnen. Schwierigkeit: {grade}; wer sorglos spielt, gewinnt zu {chance}. {fairness}
      deal.no-pass = ohne Passen
      deal.passes = mit {count}-mal Passen
      deal.fair = Fair: Der Ratgeber gewinnt.
      deal.unfair = Nicht fair: Der Ratgeber verliert.

      verdict.full-grid = Das Gitter ist voll und hält alle Regeln ein.
      verdict.full-board = Das Gitter ist voll und hält alle Regeln ein.
      verdict.board-dead-end = Keine Zahlen können den Rest dieses Gitters füllen.
      verdict.board-open = Mit den richtigen Zahlen lässt sich dieses Gitter noch füllen.
      verdict.lost = Das Spiel ging in Runde {round} verloren.
      verdict.won = Das Spiel ist gewonnen.
      verdict.game-open = Das Spiel lässt sich ab Runde {round} noch gewinnen.
      verdict.game-dead-end = Das Spiel lässt sich nicht mehr gewinnen. {cause}
      verdict.never-winnable = Mit dieser Zahlenfolge ging es nie.
      verdict.spoiled-round = Zug {move}, in Runde {round}, hat es mit {played} verdorben.
      verdict.spoiled = Zug {move} hat sie verdorben: {number} in {cell}.
      verdict.at = {violation} (bei {cells}).
      verdict.borderless = Als Gitter ohne Rand gelesen.
      verdict.borderless.sized = Als Gitter ohne Rand mit {size} Feldern gelesen, in der Variante {variant}.
      verdict.hexagons = Als {cells} Sechsecke in {rows} Zeilen gelesen.
      verdict.maybe-numbrix = Ohne Diagonalen hat es genau eine Lösung; vielleicht ist es ein numbrix.
      verdict.maybe-hexagons = Die Zeilen sind wie Sechsecke eingerückt. Ist das gemeint, gib die Variante hex an.
      verdict.short-of-square = Zum Quadrat fehlt genau eine Zeile; vielleicht ist sie verloren gegangen. Wenn nicht, schreib {size} in eine Zeile darüber.
      verdict.maybe-borderless = Als Gitter mit Randzahlen gelesen; es könnte aber auch ein Gitter ohne Rand sein.

      page.answers = Lösungen
      page.no-solution = Keine Lösung gefunden
      page.several-solutions = Eine von mehreren Lösungen
      page.range = von {first} bis {last}
      page.range.open = ab {first}
      page.rules.numbers = Trage die Zahlen {range} ins Gitter ein, eine je Feld, sodass jede die nächste waagerecht, senkrecht oder diagonal berührt.
      page.rules.letters = Trage die Buchstaben {range} ins Gitter ein, einen je Feld, sodass jeder den nächsten waagerecht, senkrecht oder diagonal berührt.
      page.clues.numbers = Eine Zahl im grauen Rand gehört irgendwo in die Zeile, Spalte oder Diagonale, auf die ihr Pfeil zeigt.
      page.clues.letters = Ein Buchstabe im grauen Rand gehört irgendwo in die Zeile, Spalte oder Diagonale, auf die sein Pfeil zeigt.
      page.givens.numbers = Die Zahlen, die schon im Gitter stehen, bleiben an ihrem Platz.
      page.givens.letters = Die Buchstaben, die schon im Gitter stehen, bleiben an ihrem Platz.
      page.aim = Trage die {in=letters:Buchstaben|Zahlen} {range} ins Gitter ein, {in=letters:einen|eine} je Feld, sodass {in=letters:jeder den nächsten|jede die nächste} berührt.
      page.mixed = Der Name über einem Gitter nennt seine Regel.
      page.touch.hidoku = Felder berühren sich waagerecht, senkrecht oder diagonal.
      page.touch.numbrix = Felder berühren sich nur waagerecht oder senkrecht, nie diagonal.
      page.touch.hex = Felder berühren sich, wenn sie eine Seite gemeinsam haben.
      page.corners = Die Diagonale einer Ecke verläuft unter 45 Grad, in einem länglichen Gitter also nicht zur Ecke gegenüber.
      page.ends = Ein Kreis markiert {in=letters:den ersten oder letzten Buchstaben|die erste oder letzte Zahl}.
      page.holes = Dunkle Flächen bleiben leer.
      page.example.hex = In dieses kleine Gitter gehören {first} bis {last}. Zähle die Zeilen von oben und die Positionen in jeder Zeile von links.
      page.title = Trail
      sheet.name = Name
      sheet.date = Datum
      sheet.cross-off.numbers = Streiche unten jede Zahl durch, die du eingetragen hast.
      sheet.cross-off.letters = Streiche unten jeden Buchstaben durch, den du eingetragen hast.
      book.count = {count} Rätsel
      book.contents = Inhalt
      book.rules = So wird gespielt
      book.no-clue.numbers = Eine Zahl ohne solchen Hinweis muss nur die vorige und die nächste berühren.
      book.no-clue.letters = Ein Buchstabe ohne solchen Hinweis muss nur den vorigen und den nächsten berühren.
      book.some-in-letters = Manche Rätsel haben Buchstaben statt Zahlen: A ist 1, B ist 2 und so weiter.
      book.one-solution = Jedes Rätsel hat genau eine Lösung. Die Lösungen stehen hinten im Buch.
      book.example = Ein Beispiel
      book.example.start = In dieses kleine Gitter gehören {first} bis {last}. Zähle die Zeilen von oben und die Spalten von links, innerhalb des schwarzen Rahmens.
      book.example.step = Schritt {step}
      book.example.shaded = Die Tönung zeigt, wohin der Pfeil weist.
      book.example.end = Mach so weiter, bis das Gitter voll ist. Sind noch zwei Felder möglich, versuche es erst an anderer Stelle. Die Linie zeigt den fertigen Weg.
      book.shaded-ends = Anfang und Ende jedes Weges sind grau getönt.
      book.chapter = Kapitel {number}
      book.untitled = Rätsel
      book.puzzle = Rätsel {number}
      book.puzzles = Rätsel {first} bis {last}
      book.answer-page = Lösung auf Seite {page}
      book.puzzle-page = Seite {page}
      book.preface = Vorwort
      book.stars = Sterne zeigen, wie schwer ein Rätsel ist, von einem halben Stern bis zu fünf.
      book.tips = Lösungstipps
      cover.large-print = Großdruck
      tip.shaded = Trage {in=letters:das|die} {number} in das getönte Feld ein.
      tip.only-number.title = Frage, was in ein Feld passt
      tip.only-number = Notiere, was in ein Feld passen könnte. Streiche dann, was anderswo gebraucht wird.
      tip.far-lines.title = Achte auf die Linien der Nachbarn
      tip.far-lines = {in=letters:Ein Buchstabe|Eine Zahl} passt nur dorthin, wo die Linien von Vorgänger und Nachfolger nah vorbeiführen.
      tip.detour.title = Zähle die Schritte
      tip.detour = Der Unterschied zwischen zwei {in=letters:Buchstaben|Zahlen} sagt, wie viele Schritte zwischen ihnen liegen.
      tip.reach.title = Suche ein abgelegenes Feld
      tip.reach = Jedes Feld muss gefüllt werden. Wähle ein schwer erreichbares und frage, was bis dorthin kommt.
      tip.two-ways.title = Suche einen Engpass
      tip.two-ways = Der Weg muss in jedes Feld hinein und wieder hinaus. Bleiben nur zwei Zugänge, nimmt er beide.
      tip.only-route.title = Schließe eine Lücke
      tip.only-route = Probiere alle Wege zwischen zwei gesetzten {in=letters:Buchstaben|Zahlen}. Oft hat nur einer die richtige Länge.
      tip.group.title = Halte Felder frei
      tip.group = Haben zwei {in=letters:Buchstaben|Zahlen} zusammen nur zwei Felder, darf dort nichts anderes stehen.
      tip.colours.title = Denke an ein Schachbrett
      tip.colours = Färbe in Gedanken jedes zweite Feld. Das schließt für {in=letters:jeden Buchstaben|jede Zahl} das halbe Gitter aus.
      tip.suppose.title = Probiere mit Bleistift
      tip.suppose = Hilft sonst nichts, probiere eines von zwei möglichen Feldern. Eine Sackgasse beweist, dass das andere stimmt.

      play.nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
      play.nothing-to-redo = Es gibt keinen Zug zum Wiederholen.
      play.no-undo = Ein Zug lässt sich nicht zurücknehmen: Das würde die kommenden Zahlen verraten.
      play.no-check = Es gibt weder Prüfung noch Lösung: Beide würden die kommenden Zahlen verraten.
      play.on-border = Das ist der Rand. Wähle ein Feld im Gitter.
      play.off-board = Das liegt außerhalb des Gitters.
      play.game-over = Das Spiel ist vorbei.
      play.mark-needs-empty-cell = Notizen gehen nur in leeren Feldern.
      play.mark-out-of-range = Notizen gehen von {first} bis {last}.
      play.too-many-marks = Das wären zu viele Notizen. Fülle erst mehr Felder.
      play.link-needs-neighbours = Eine Linie verbindet zwei Felder eines Trails, die sich berühren.
      play.link-needs-empty-cell = Eine Linie braucht an einem Ende ein leeres Feld.
      play.too-many-links = Dort kann der Weg keinen weiteren Nachbarn haben.
      play.no-links-to-fill = Noch lässt sich keine Linie ausfüllen. Sie muss ein gefülltes Feld berühren und nur in einer Richtung passen.
      play.no-solution-found = Es wurde keine Lösung gefunden.
      ending.won = Gewonnen!
      ending.fourth-pass = Du hast zum vierten Mal gepasst.
      ending.deal-ran-out = Die Zahlenfolge ist zu Ende.
      outlook.solved = Das Gitter ist vollständig.
      outlook.completable = Diese Stellung lässt sich noch lösen.
      outlook.dead-end = Diese Stellung lässt sich nicht mehr lösen.
      outlook.undecided = Die Suche hat ihre Schrittgrenze erreicht, deshalb bleibt diese Stellung offen.
      round.place = Runde {round} bietet {first}, {second}: Setze die {number} in {cell}.
      round.pass = Runde {round} bietet {first}, {second}: Passe.
      loss.hopeless = Diese Zahlenfolge war nicht zu gewinnen.
      loss.last-chance = In Runde {round} hättest du noch gewinnen können:
      saved.move = Zug {move}, in Textzeile {line}: {violation}

      verdict.unreadable = Textzeile {line}, Zeichen {column}: {reason}
      verdict.column = Zeichen {column}: {reason}
      verdict.say-which = Entscheide mit {first} oder {second}.
      verdict.other-size = Die leeren Zeilen und Spalten der Tabelle lassen die Größe offen: Gelesen wurde {size}, es könnte aber auch {other} sein. Schreib die Größe in eine Zeile darüber.
      verdict.summary = {count} Rätsel geprüft: {ok} in Ordnung, {notOk} nicht.
      read.binary = Die Datei enthält ein Nullbyte, ist also binär und kein Text.
      read.long-line = Eine Textzeile ist länger als 1 MiB.
      read.too-long = Ein Rätsel oder Spielstand überschreitet die Grenze von 1 MiB.
      read.nothing = Der Text enthält kein Gitter, keine Kennung, keine Zahlenfolge und keinen Spielstand.
      read.no-board = „{found}“ ist weder Gitter noch Kennung, Zahlenfolge oder Spielstand.
      read.second-board = Hier steht ein zweites Rätsel; erwartet wird nur eines.
      read.not-trail = Das ist kein Trail.
      read.not-deal = Das ist keine Zahlenfolge für Micro Sudoku.
      read.not-save = Das ist kein Spielstand.
      read.not-saved-trail = Das ist ein Spielstand von Micro Sudoku, erwartet wird der eines Trails.
      read.not-saved-sudoku = Das ist der Spielstand eines Trails, erwartet wird einer von Micro Sudoku.
      read.illegal = {violation}
      read.drawing = Eine Zeichnung in PDF oder SVG lässt sich nicht wieder einlesen.
      read.markup = {language} wird nicht unterstützt. Kopiere das Gitter als Zahlenzeilen heraus.
      read.ascent-seed = Aus diesem Zufallswert kann nur Ascent ein Rätsel machen. Nimm dessen „Game ID“, die einen Doppelpunkt statt des # hat.
      read.ascent-save = Spielstände von Ascent und Simon Tathams anderen Rätseln werden nicht unterstützt. Öffne ihn dort und nimm seine „Game ID“.
      read.no-row = „{found}“ ist weder eine Zeile eines Gitters noch eine Folge von Zahlen von 1 bis 4.
      read.number = Statt „{found}“ wird eine Zahl erwartet, oder ein Punkt für ein leeres Feld.
      read.letter = Statt „{found}“ wird ein Buchstabe von A bis Y erwartet, oder ein Punkt für ein leeres Feld.
      read.cell-range = „{found}“ liegt nicht zwischen {first} und {last}.
      read.cell-range.holes = „{found}“ ist zu hoch: Ohne seine Löcher fasst das Gitter nur {first} bis {last}.
      read.3x3-cell = Statt „{found}“ wird eine Zahl von 1 bis 4 erwartet, oder ein Punkt für ein leeres Feld.
      read.3x3-number = Statt „{found}“ wird eine Zahl von 1 bis 4 erwartet, wie in Micro Sudoku.
      read.hole = „{found}“ markiert ein Loch. Ein Gitter mit Randzahlen hat keine Löcher.
      read.two-marks = Felder ohne Zahl sind teils mit „{found}“ und teils anders markiert. Nimm für alle dasselbe Zeichen, und für Löcher ein X.
      read.uneven-row = Diese Zeile hat {count} {count:Feld|Felder}, die anderen haben {width}. Schreib einen Punkt für ein leeres Feld.
      read.not-aligned = Die Felder dieser Zeilen stehen nicht untereinander.
      read.not-square = Das Gitter hat {count} {count:Zeile|Zeilen} mit {width} {width:Feld|Feldern}. Erwartet wird ein Quadrat, oder ein Rechteck, zu dem die Zahlen passen. Wenn keine Zeile fehlt oder zu viel ist, schreib {size} in eine Zeile darüber.
      read.one-row = Das ist eine einzelne Zeile mit {width} Feldern. Erwartet wird ein Gitter mit mehreren Zeilen.
      read.too-few-cells = Das Gitter hat {count} {count:Zeile|Zeilen} mit {width} {width:Feld|Feldern} und fasst nur 1 bis {last}, enthält aber die {highest}. Diese Zahl ist zu hoch, oder eine Zeile fehlt.
      read.maybe-hexagons = Jede Zeile ist um ein Feld länger oder kürzer als die vorige. Wenn es Sechsecke sind, rücke sie ein oder gib die Variante hex an.
      read.many-rows = Hunderte Zeilen mit {width} {width:Feld|Feldern} ergeben keine ganzen Gitter. Trenne die Gitter durch Leerzeilen.
      read.too-small = Ein Gitter mit {size} Feldern ist zu klein: Ein Trail hat mindestens zwei Zeilen, zwei Spalten und zwei Felder.
      read.too-large = Ein Gitter mit {size} Feldern ist zu groß: Die Seiten gehen bis 50, und Breite mal Höhe bleibt unter 1000.
      read.not-small-square = Das ist ein Gitter mit {size} Feldern in der Variante {variant}. Dieses Programm nimmt nur Quadrate von 4x4 bis 8x8, mit Diagonalen und ohne Löcher.
      read.other-variant = Das Rätsel nennt die Variante {variant}; erwartet wird {asked}.
      read.picture-size = Das Gitter hat {size} Felder; mit Rand werden mindestens 4x4 erwartet.
      read.not-3x3 = Das Gitter hat {size} Felder; erwartet werden 3x3.
      read.size-line = „{found}“ passt nicht zu den {size} Feldern darunter. Wenn das eine Überschrift ist, beginne sie mit #.
      read.typo-or-borderless = „{found}“ liegt nicht zwischen 1 und {last}. Das ist ein Gitter mit Randzahlen und einem Tippfehler, oder eines ohne Rand mit {size} Feldern.
      read.margins = Auf zwei Seiten des Gitters stehen leere Zeilen oder Spalten, und beide könnten dazugehören. Schreib einen Punkt in jedes seiner leeren Felder.
      read.margin-or-border = Die Felder zwischen den leeren Zeilen könnten {size} ohne Rand oder {other} mit Rand sein.
      read.cut-array = Das Array bricht ab: Seine schließenden Klammern fehlen.
      read.deal-number = Statt „{found}“ wird eine Zahl von 1 bis 4 erwartet.
      read.odd-deal = Die Zahlenfolge hat {count} {count:Zahl|Zahlen}, muss aber aus Paaren bestehen.
      read.deal-title = Statt „{found}“ werden Zahlen von 1 bis 4 erwartet, wie darunter. Wenn das eine Überschrift ist, beginne sie mit #.
      read.deal-or-3x3 = Diese Dreierzeilen könnten eine Zahlenfolge sein, oder 3x3-Gitter, die aneinanderstoßen oder beschädigt sind.
      read.abc-version = Statt „{found}“ wird Version 1 dieses Formats erwartet.
      read.abc-rows = Unter dieser Textzeile werden 7 Zeilen mit je 7 Buchstaben oder Leerzeichen erwartet.
      read.id-start = Statt „{found}“ wird eine Kennung erwartet, die etwa mit 5x5mE: oder sudoku: beginnt.
      read.trail-id-start = Statt „{found}“ wird eine Kennung erwartet, die etwa mit 5x5mE: beginnt.
      read.deal-id-start = Statt „{found}“ wird eine Kennung erwartet, die mit sudoku: beginnt.
      read.id-in-list = „{found}“ ist keine Kennung wie die darüber und darunter.
      read.id-pieces = Die Kennung muss am Stück und allein in ihrer Zeile stehen, aber es folgt „{found}“.
      read.id-mode = Statt „{found}“ wird nach der Größe einer von Ascents Modi erwartet: mE, mR, mO, mH oder mC.
      read.id-size = Statt „{found}“ werden Seiten von 2 bis 50 erwartet, und Breite mal Höhe unter 1000.
      read.id-hexagon = Statt „{found}“ braucht der Modus H eine ungerade Höhe und eine Breite über deren Hälfte.
      read.id-cells = Die Löcher der Kennung lassen kein Gitter übrig: Ein Trail hat 2 bis 999 Felder in mindestens zwei Zeilen.
      read.id-number = Statt „{found}“ wird eine Zahl von 1 bis {last} erwartet.
      read.id-character = Statt „{found}“ wird eine Ziffer, ein Buchstabe oder _ erwartet.
      read.id-too-long = Die Kennung muss nach {places} Plätzen enden, aber es folgt „{found}“.
      read.id-too-short = Die Kennung hat {count} {count:Platz|Plätze} statt {places}.
      read.id-wall = Der Großbuchstabe „{found}“ im Gitter wäre ein Loch. Ein Trail mit Rand hat keine Löcher; leere Felder sind Kleinbuchstaben.
      read.id-run = Die leeren Plätze, für die „{found}“ steht, müssen alle im Rand oder alle in einer inneren Zeile liegen.
      read.json = Statt eines JSON-Objekts wird ein Gitter, eine Kennung, eine Zahlenfolge oder ein Spielstand erwartet.
      read.json-broken = Das JSON ist fehlerhaft, oder nach dem Ende des Objekts folgt weiterer Text.
      read.json-no-board = Dem JSON-Objekt fehlt das Rätsel: Erwartet wird "id", oder Zeilen in "board", "grid" oder "offers".
      read.json-two-boards = Das JSON-Objekt hat zwei Einträge mit Zeilen; erwartet wird einer namens "board".
      read.json-differs = Die "id" im JSON nennt ein anderes Rätsel als die Zeilen daneben.
      read.json-refused = {reason}
      read.save-missing = Das ist kein Spielstand: Keine Textzeile beginnt mit „gridpuzzle saved game“.
      read.save-version = Am Ende von „{found}“ wird die Version des Spielstands erwartet.
      read.save-newer = Der Spielstand hat Version {version}, lesbar ist höchstens {known}: Er stammt aus einer neueren Ausgabe.
      read.save-cut = Der Spielstand bricht ab: Seine letzte Textzeile muss „end“ sein.
      read.save-puzzle = Statt „{found}“ werden „puzzle“ und eine Kennung erwartet.
      read.save-line = „{found}“ ist weder ein Zug noch eine andere Textzeile eines Spielstands der Version {version}.
      read.save-seed = Statt „{found}“ werden „seed“, eine Zahl und ein Grad erwartet.
      read.save-number = Statt „{found}“ wird eine ganze Zahl mit 64 Bit erwartet.
      read.save-count = Statt „{found}“ werden „{word}“ und eine Zahl von 0 bis {most} erwartet.
      read.save-position = Statt „{found}“ wird eine Zahl ab 0 erwartet.
      read.save-letters = „{found}“ passt nicht: „letters“ steht allein, und nur bei einem Trail bis 25 Felder.
      read.save-note = Statt „{found}“ werden „note“, ein noch freier Schlüssel und sein Text erwartet.
      read.save-escape = Statt „{found}“ werden ein Backslash, ein u und vier Hexadezimalziffern erwartet.
      read.save-undo = Statt „{found}“ werden „undo“ und höchstens die Anzahl der Züge darüber erwartet.
      read.save-slash = Statt „{found}“ wird ein / vor jedem Feld erwartet.
      read.save-marks = Statt „{found}“ werden Zeile, Spalte und Zahlen dieses Spiels erwartet, jede nur einmal.
      read.save-link = Statt „{found}“ werden „link“ und Zeile und Spalte zweier Nachbarfelder erwartet, nur einmal.
      """;

  private GermanWords() {}
}
