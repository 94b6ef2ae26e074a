package dev.gridpuzzle.web.words;

/** The page's own words in German, as translated by a language model. */
final class GermanPage {
  static final String CATALOGUE =
      """
      game.trail = Trail
      game.sudoku = Micro Sudoku
      game.daily = Tages-Trail
      game.replay = erneut gespielt
      board = Gitter
      numbers = Zahlen
      messages = Mitteilungen
      close = Schließen
      cancel = Abbrechen
      label.row = Z{number}
      label.column = S{number}
      label.position = P{number}
      size.cells = {count} Felder

      tool.undo = Zurück
      tool.redo = Vor
      tool.erase = Löschen
      tool.pencil = Notizen
      tool.check = Prüfen
      tool.hint = Tipp
      tool.more = Weiter
      tool.play = Los
      tool.keep = Ausgeschlossenes als Notizen festhalten
      tool.link = Linie durch Tippen zeichnen
      tool.fill-lines = Ausfüllen
      tool.zoom = Vergrößern oder alles zeigen
      sudoku.pass = Passen
      sudoku.passes = noch {count}
      sudoku.round = Runde {round}

      tell.trail = Bilde einen Weg von {first} bis {last}. {in=letters:Jeder Randbuchstabe liegt in seiner|Jede Randzahl liegt in ihrer} Zeile, Spalte oder Diagonale. Wähle {in=letters:einen|eine}.
      tell.plain-trail = Bilde einen Weg von {first} bis {last}. {rule}
      rule.edges = Der Weg geht über Seiten und Ecken, und jeder Randhinweis liegt in seiner Zeile, Spalte oder Diagonale.
      rule.hidoku = Der Weg geht über Seiten und Ecken von Feld zu Feld.
      rule.numbrix = Der Weg geht waagerecht und senkrecht, nie diagonal.
      rule.hex = Der Weg kann ein Sechseck über jede der sechs Seiten verlassen.
      tell.go-on = Wähle erst {in=letters:einen Buchstaben|eine Zahl} und dann ein Feld, oder umgekehrt.
      tell.sudoku = Setze eine der beiden Zahlen oder passe. Gleiche Zahlen dürfen keine Seite teilen.
      tell.last-pass = Du darfst nicht mehr passen: Noch einmal, und das Spiel ist verloren.
      tell.chosen = Wähle ein Feld für {in=letters:das|die} {number}.
      tell.heading = Wähle ein Feld für {in=letters:das|die} {number}, auf dem Weg {in=letters:zum|zur} {goal}.
      tell.no-cell = Für {in=letters:das|die} {number} bleibt kein Feld. Du musst etwas zurücknehmen.
      tell.zoomed = Verschiebe das Gitter mit zwei Fingern oder von einem leeren Feld aus.
      tell.waiting = Wähle {in=letters:einen Buchstaben|eine Zahl} für dieses Feld.
      tell.pencil = Notizen sind an: {in=letters:Buchstaben|Zahlen} werden klein vorgemerkt.
      tell.pencil-lines = Der Stift ist an: {in=letters:Buchstaben|Zahlen} werden zu Notizen, und Ziehen zeichnet eine Linie.
      tell.linking = Tippe Felder der Reihe nach an. Ein zweiter Tipp beendet die Linie.
      tell.line-ready = Deine Linie passt nur auf eine Art.
      tell.marks = Notizen in {cell}: {marks}
      tell.solution = Das ist die Lösung. Dein Gitter bleibt erhalten.
      tell.making = Ein Rätsel entsteht …
      tell.failed = Das hat nicht geklappt: {cause}

      learn.title = Dein erster Trail
      learn.skip = Überspringen
      learn.clue = Fülle das Gitter mit einem Weg von 1 bis 16. Die Randzahlen zeigen, wo er verläuft. Tippe auf die {number} am Rand.
      learn.cell = Die {number} liegt auf der markierten Linie und muss die 1 berühren. Das geht nur in einem Feld. Tippe darauf.
      learn.next = Gut. Die {number} ist schon gewählt. Auch Ecken zählen als Berührung. Tippe auf ihr Feld.
      learn.drag = Du kannst den Weg auch zeichnen. Ziehe von der 3 zum Feld für die {number}.
      learn.hint = Wenn du nicht weiterweißt, zeigt dir „Tipp“, wo du suchen musst, und dann warum. Probiere es aus.
      learn.finish = Führe den Weg nun zu Ende. Eine Zahl, die nicht am Rand steht, muss nur ihre Nachbarn berühren. Jetzt kommt die {number}.
      learn.stuck = So lässt sich der Weg nicht beenden. Tippe auf „Zurück“ und versuche ein anderes Feld.
      learn.done = Das ist schon das ganze Spiel.
      learn.tap = {rule} Tippe auf {in=letters:das|die} {number}.
      learn.rings = Ringe zeigen, wohin {in=letters:das|die} {number} darf. Tippe oder ziehe dorthin. Orange sind die Enden der Lücke.

      result.won = Gelöst!
      result.lost = Diesmal nicht
      result.solved-in = Gelöst in {time}
      result.no-hints = ohne Tipps
      result.hints = {count} {count:Tipp|Tipps}
      result.saw-solution = Lösung angesehen
      result.new-best = Deine Bestzeit für diese Größe und Stufe.
      result.best = Deine Bestzeit ist {time}.
      result.first-stays = Das ist dein erstes Ergebnis, und es bleibt.
      result.next = Nächstes Rätsel
      result.again = Noch einmal
      result.share = Teilen
      share.copied = Kopiert. Füge es ein, wo du magst.
      share.by-hand = Kopiere diesen Text und füge ihn ein, wo du magst.
      share.no-link = Diese Seite ist eine Datei auf deinem Gerät, ein Link ginge also nur hier. Der Text nennt das Rätsel stattdessen mit Kennung oder Datum. Wer die Seite hat, kann ihn bei „Rätsel oder Spielstand öffnen“ einfügen.
      share.in-frame = Wurde keine Datei gesichert, muss die Website diesem Rahmen „allow-downloads“ erlauben. Du kannst auch diesen Text aufheben und bei „Rätsel oder Spielstand öffnen“ einfügen.
      set.title = Diese Sammlung
      set.position = {number} von {count}
      set.done = Die Sammlung ist fertig: Du hast {won} von {count} gelöst.
      standing.new = {name}
      standing.playing = {name}, begonnen
      standing.won = {name}, gelöst
      standing.lost = {name}, verloren

      calendar.title = Tages-Trails
      calendar.earlier = Voriger Monat
      calendar.later = Nächster Monat
      calendar.streak = Serie: {count} {count:Tag|Tage}
      calendar.no-streak = Löse den heutigen Trail und beginne eine Serie.
      calendar.offer = Heute gibt es einen neuen Trail.

      menu.title = Menü
      menu.daily = Trail des Tages
      menu.this = Dieses Rätsel
      menu.restart = Von vorn
      menu.solution = Lösung zeigen
      menu.link = Link kopieren
      menu.save = Als Datei sichern
      menu.fill = Alle Notizen eintragen
      menu.games = Begonnene Spiele
      menu.discard = Dieses Spiel verwerfen
      menu.spare = {name}, andere Kopie
      ask.discard = {name}. Seine Züge und Notizen gehen verloren.
      ask.restart = Das leert das Gitter. „Vor“ holt deine Züge zurück, aber nur bis zu deinem nächsten Zug.
      ask.solution = Hast du die Lösung gesehen, steht das in deinem Ergebnis für dieses Rätsel.
      menu.settings = Einstellungen
      menu.timer = Zeit anzeigen
      menu.shortcuts = Kürzel mit einer Taste
      menu.theme = Darstellung
      menu.language = Sprache
      theme.auto = Automatisch
      theme.light = Hell
      theme.dark = Dunkel
      times.title = Bestzeiten
      times.note = Trails, gelöst ohne Tipp und ohne Blick auf die Lösung.
      times.none = Du hast noch keine.

      backup.title = Deine Daten
      backup.write = Sichern
      backup.read = Wiederherstellen
      backup.note = Eine Datei enthält alle deine Spiele, Ergebnisse und Einstellungen. Ein Browser kann sie löschen, also sichere sie ab und zu.
      backup.restored = {name}: wiederhergestellt. Die Spiele und Ergebnisse sind zu deinen hinzugekommen. Unterscheiden sich zwei Spiele eines Rätsels, steht die andere Kopie im Menü.
      backup.foreign = {name} ist keine Sicherung dieses Spiels. Nichts wurde geändert.
      backup.newer = {name} ist eine Sicherung aus einer neueren Version dieser Seite. Nichts wurde geändert.
      backup.damaged = {name} ist eine abgeschnittene oder veränderte Sicherung. Nichts wurde geändert.

      new.title = Neues Rätsel
      new.game = Spiel
      new.rule = Regel
      new.shape = Form: {name}
      new.size = Größe
      new.levels = Stufe, von sanft bis teuflisch
      new.grade = Schwierigkeit
      new.notation = Spielen mit
      new.letters = Buchstaben
      new.start = Wo die 1 steht
      new.anywhere = Irgendwo
      new.chosen = Selbst wählen
      shape.plain = Einfach
      shape.holes = Mit Löchern
      shape.arrow = Pfeil
      shape.circle = Kreis
      shape.clover = Kleeblatt
      shape.cross = Kreuz
      shape.diamond = Raute
      shape.heart = Herz
      shape.hexagon = Sechseck
      shape.honeycomb = Wabe
      shape.hourglass = Sanduhr
      shape.house = Haus
      shape.ring = Ring
      shape.triangle = Dreieck
      shape.window = Fenster

      open.title = Rätsel oder Spielstand öffnen
      open.paste = Füge ein Gitter, eine Zahlenfolge, eine Kennung, einen Link oder einen Spielstand ein.
      open.guess = Wie im Text
      open.pasted = Der eingefügte Text
      open.read = Einlesen
      open.file = Datei wählen
      open.play = Spielen
      open.explain = Erklären
      open.reading = Einen Moment …
      open.judging = Rätsel {number} wird geprüft …
      open.board = Rätsel {number}
      open.unique = Eine Lösung.
      open.level = Eine Lösung. Stufe {level}.
      open.sides-only = Es wird ohne Diagonalen gelesen, denn mit ihnen ist es nicht eindeutig.
      open.unreadable = Das lässt sich nicht lesen. {cause}
      open.illegal = Dieses Gitter verletzt eine Regel.
      open.no-moves = Das enthält keine Züge, also geht dein eigenes Spiel mit diesem Rätsel weiter.
      open.differs = Dein eigenes Spiel mit diesem Rätsel hat Züge, die diesem Spielstand fehlen. Wenn du wechselst, bleibt es als andere Kopie im Menü.
      open.over = Du hast dieses Rätsel schon beendet. Wenn du zu diesem Spielstand wechselst, bleibt dein Ergebnis.
      open.keep = Mein Spiel behalten
      open.replace = Zum Spielstand wechseln
      open.no-steps = Es gibt keine Schritte: Es ist fertig, oder es wurde keine Lösung gefunden.
      open.more = Nur die ersten {count} Rätsel werden gezeigt.
      open.too-large = Das sind über 2 MB, zu viel für diese Seite.
      open.failed = Der Browser konnte die Datei nicht lesen.
      link.bad = Das Rätsel in diesem Link lässt sich nicht lesen. {cause}
      link.unknown = Dieser Link nennt weder Rätsel noch Datum. Vielleicht ist er abgeschnitten oder stammt aus einer neueren Version der Seite.
      storage.failing = Der Speicher des Browsers ist gesperrt oder voll. Sichere dein Spiel im Menü als Datei.
      storage.damaged = Ein gespeichertes Spiel war beschädigt und wurde beiseitegelegt.

      element.no-puzzle = Es ist kein Rätsel gewählt.
      element.bad-value = Das Attribut {name} kann nicht „{value}“ sein. Möglich ist: {valid}
      element.bad-puzzle = Das Attribut puzzle lässt sich nicht lesen. {cause}
      element.bad-save = Der Spielstand von dieser Website lässt sich nicht lesen.
      element.other-save = Der Spielstand von dieser Website gehört zu einem anderen Rätsel.

      print.title = Arbeitsblätter drucken
      print.what = Was gedruckt wird
      print.new = Neue Sammlung
      print.count = Anzahl der Rätsel
      print.seed = Erster Startwert
      print.other = Andere Rätsel
      print.heading = Überschrift
      print.paper = Papier
      print.key = Mit Lösungen
      print.large = Großdruck
      print.now = Drucken
      print.making = Rätsel {number} von {count} entsteht …
      print.ready = {count} {count:Seite ist|Seiten sind} fertig. Das Druckfenster kann auch ein PDF speichern.
      print.bad-count = Gib eine Anzahl von 1 bis {most} ein.
      print.bad-seed = Gib einen Startwert mit höchstens neun Ziffern ein.
      print.left-out = {count} {count:Micro Sudoku fehlt|Micro Sudokus fehlen}, denn dafür gibt es kein Arbeitsblatt.
      print.reveals = Mit Lösungen gilt für diese Rätsel in diesem Browser „Lösung angesehen“.
      print.too-small = Das passt nicht auf die Seite. Wähle größeres Papier oder eine kürzere Überschrift, oder schalte den Großdruck aus.

      help.title = Anleitung
      help.trail = Fülle das Gitter mit einem Weg aus Zahlen, sodass jede die nächste an einer Seite oder Ecke berührt. Eine Randzahl liegt irgendwo in ihrer Zeile oder Spalte. Steht sie in einer Ecke, liegt sie auf deren Diagonale.
      help.moves = Wähle eine Zahl und dann ein Feld, oder ein leeres Feld und dann eine Zahl. Du kannst auch von einer gesetzten Zahl aus ziehen, und zurück, um Zahlen zu entfernen. Tippe auf eine gesetzte Zahl, um dort weiterzumachen, und noch einmal, um andersherum zu zählen.
      help.learn = An einem kleinen Gitter lernen
      help.boards = Andere Gitter haben keinen Rand. Ihre Überschrift sagt, welche Felder sich berühren: an Seiten und Ecken, nur an Seiten oder als Sechsecke. Schraffierte Felder sind Löcher.
      help.lines = Mit dem Stift kannst du ein Stück des Wegs ziehen, bevor du seine Zahlen kennst. Ziehe daran entlang, um es zu löschen. Passt es nur auf eine Art, trägt „Ausfüllen“ die Zahlen ein. Prüfen und Tipp beachten weder Linien noch Notizen.
      help.zoom = Ein großes Gitter vergrößerst du mit zwei Fingern oder dem Mausrad. Verschiebe es mit zwei Fingern oder von einem leeren Feld aus. Der Knopf neben den Zahlen zeigt wieder alles.
      help.zoom-element = Ein großes Gitter vergrößerst und verkleinerst du mit dem Knopf neben den Zahlen oder mit Strg und dem Mausrad. Verschiebe es dann mit zwei Fingern oder von einem leeren Feld aus.
      help.sudoku = Fülle das Gitter mit 1 bis 4. Gleiche Zahlen dürfen nicht direkt neben- oder übereinander stehen. Jede Runde bietet zwei Zahlen: Setze eine oder passe. Wer zum vierten Mal passt, verliert.
      help.hints = Ein Tipp sagt erst, wo du suchen musst, nennt dann Grund für Grund und zuletzt den Zug. Ein Kreuz schließt ein Feld aus, ein Ring oder dicker Rahmen markiert ein verbleibendes, und eine gestrichelte Zahl ist nur angenommen. Z2S3 ist Zeile 2, Spalte 3.
      help.keys = Tasten
      key.move = Durch Gitter und Rand gehen
      key.tap = Wählen oder das Gewählte setzen
      key.type = In das Feld schreiben
      key.release = Loslassen oder Tipp schließen
      key.turn = Andersherum zählen
      key.link = Linie beginnen oder bis hierher ziehen
      key.fill-lines = Linien ausfüllen
      key.zoom-keys = Bild↑ Bild↓
      key.zoom = Vergrößern, verkleinern
      key.pan = Großes Gitter verschieben
      key.undo = u Strg+Z
      key.redo = r Strg+Y

      say.placed = {number} in {cell} gesetzt.
      say.removed = {number} aus {cell} entfernt.
      say.more = Weitere Felder haben sich geändert.
      say.chosen = {number} ist gewählt.
      say.pen = Notizen sind aus.
      say.run = Weiter ab {run}
      say.offer = Zur Wahl: {first} und {second}. Noch {count}-mal passen.
      look.empty = Leer
      look.blank = {in=letters:Kein Randbuchstabe|Keine Randzahl}
      look.clue = {in=letters:Randbuchstabe|Randzahl} {number}
      look.used = {in=letters:Erledigter Randbuchstabe|Erledigte Randzahl} {number}
      look.given = Vorgabe {number}
      look.placed = {number}
      look.supposed = {in=letters:Angenommenes|Angenommene} {number}
      look.marks = Notizen {marks}
      look.link = Linie nach {cell}
      look.touches = Berührt {cells}
      look.line = auf der Linie
      look.open = frei für {in=letters:den gewählten Buchstaben|die gewählte Zahl}
      look.chosen = gewählt
      look.evidence = Teil des Tipps
      look.ruled-out = ausgeschlossen
      look.target = bleibt laut Tipp übrig
      look.fault = fehlerhaft
      """;

  private GermanPage() {}
}
