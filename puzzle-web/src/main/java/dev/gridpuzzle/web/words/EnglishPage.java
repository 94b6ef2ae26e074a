package dev.gridpuzzle.web.words;

/** The page's own words in English. */
final class EnglishPage {
  static final String CATALOGUE =
      """
      game.trail = Trail
      game.sudoku = Micro Sudoku
      game.daily = Daily Trail
      game.replay = played again
      board = Board
      numbers = Numbers
      messages = Messages
      close = Close
      cancel = Cancel
      label.row = r{number}
      label.column = c{number}
      label.position = p{number}
      size.cells = {count} cells

      tool.undo = Undo
      tool.redo = Redo
      tool.erase = Erase
      tool.pencil = Pencil
      tool.check = Check
      tool.hint = Hint
      tool.more = More
      tool.play = Do it
      tool.keep = Keep what is ruled out as pencil marks
      tool.link = Draw a line by tapping
      tool.fill-lines = Fill in
      tool.zoom = Zoom in, or show the whole board
      sudoku.pass = Pass
      sudoku.passes = {count} left
      sudoku.round = Round {round}

      tell.trail = Make one path from {first} to {last}. Each clue lies in its row, column or diagonal. Choose one to begin.
      tell.plain-trail = Make one path from {first} to {last}. {rule}
      rule.edges = The path goes on at a side or a corner, and each clue lies in its row, column or diagonal.
      rule.hidoku = The path goes from cell to cell at a side or a corner.
      rule.numbrix = The path goes across and down, never diagonally.
      rule.hex = The path can leave a hexagon by any of its six sides.
      tell.go-on = Choose a {in=letters:letter|number} and then a cell, or a cell and then a {in=letters:letter|number}.
      tell.sudoku = Place one of the two numbers, or pass. Equal numbers may not share a side.
      tell.last-pass = No passes are left: one more loses the game.
      tell.chosen = Choose a cell for {number}.
      tell.heading = Choose a cell for {number}, on the way to {goal}.
      tell.no-cell = No cell is left for {number}. Something must be taken back.
      tell.zoomed = Move the board with two fingers, or drag from an empty cell.
      tell.waiting = Choose a {in=letters:letter|number} for this cell.
      tell.pencil = The pencil is on: {in=letters:letters|numbers} go in as small marks.
      tell.pencil-lines = The pencil is on: {in=letters:letters|numbers} go in as small marks, and a drag draws a line.
      tell.linking = Tap cells in turn to join them. Tap the last again to stop.
      tell.line-ready = Your line fits in only one way.
      tell.marks = Marks in {cell}: {marks}
      tell.solution = This is the solution. Your own board is kept.
      tell.making = Making a puzzle…
      tell.failed = That did not work: {cause}

      learn.title = Your first trail
      learn.skip = Skip
      learn.clue = Fill the grid with one path from 1 to 16. The numbers round the edge are clues. Tap the clue {number}.
      learn.cell = The {number} lies on the lit line, and must touch the 1. Only one cell does both. Tap it.
      learn.next = Good. The {number} is ready, and its line is lit. Corners count as touching. Tap its cell.
      learn.drag = You can also draw the path. Drag from the 3 to the cell for {number}.
      learn.hint = If you are ever stuck, Hint shows where to look, and then why. Try it now.
      learn.finish = Now finish the path. A number without a clue only has to touch its neighbours. Next is {number}.
      learn.stuck = The path cannot be finished from here. Tap Undo, and try another cell.
      learn.done = That is the whole game.
      learn.tap = {rule} Tap the {number} to see.
      learn.rings = Rings mark where {number} may go. Tap one, or drag there. Orange shows both ends of the gap.

      result.won = Solved!
      result.lost = Not this time
      result.solved-in = Solved in {time}
      result.no-hints = no hints
      result.hints = {count} {count:hint|hints}
      result.saw-solution = solution seen
      result.new-best = Your best time at this size and level.
      result.best = Your best is {time}.
      result.first-stays = That is your first result, which stays.
      result.next = Next puzzle
      result.again = Play it again
      result.share = Share
      share.copied = Copied. Paste it wherever you like.
      share.by-hand = Copy this text, and paste it wherever you like.
      share.no-link = This page is a file on your device, so a link to it would work only here. The text names the puzzle by its id or date instead. Anyone with the page can paste it into “Open a board or saved game”.
      share.in-frame = If no file was saved, the site must give this frame “allow-downloads”. You can keep this text instead, and paste it into “Open a board or saved game”.
      set.title = This set
      set.position = {number} of {count}
      set.done = The set is done: you solved {won} of {count}.
      standing.new = {name}
      standing.playing = {name}, begun
      standing.won = {name}, solved
      standing.lost = {name}, lost

      calendar.title = Daily trails
      calendar.earlier = Month before
      calendar.later = Month after
      calendar.streak = Streak: {count} {count:day|days}
      calendar.no-streak = Solve today’s trail to begin a streak.
      calendar.offer = There is a new trail today.

      menu.title = Menu
      menu.daily = Today’s trail
      menu.this = This puzzle
      menu.restart = Restart
      menu.solution = Show solution
      menu.link = Copy link
      menu.save = Save as a file
      menu.fill = Fill in pencil marks
      menu.games = Games in progress
      menu.discard = Discard this game
      menu.spare = {name}, other copy
      ask.discard = {name}. Its moves and marks will be lost.
      ask.restart = This clears the board. Redo brings your moves back, but only until you make a new one.
      ask.solution = Once you have seen the solution, your result for this puzzle will say so.
      menu.settings = Settings
      menu.timer = Show the timer
      menu.shortcuts = One-key shortcuts
      menu.theme = Theme
      menu.language = Language
      theme.auto = Automatic
      theme.light = Light
      theme.dark = Dark
      times.title = Best times
      times.note = Trails solved without a hint or the solution.
      times.none = You have none yet.

      backup.title = Your records
      backup.write = Back up
      backup.read = Restore
      backup.note = One file holds all your games, results and settings. A browser may clear them, so back up now and then.
      backup.restored = {name}: restored. Its games and results were added to yours. Where two games of a puzzle differ, the menu has the other copy.
      backup.foreign = {name} is not a backup of this game. Nothing was changed.
      backup.newer = {name} is a backup from a newer version of this page. Nothing was changed.
      backup.damaged = {name} is a backup that was cut short or altered. Nothing was changed.

      new.title = New puzzle
      new.game = Game
      new.rule = Rule
      new.shape = Shape: {name}
      new.size = Size
      new.levels = Level, from gentle to fiendish
      new.grade = Difficulty
      new.notation = Play with
      new.letters = Letters
      new.start = Where the 1 goes
      new.anywhere = Anywhere
      new.chosen = Let me choose
      shape.plain = Plain
      shape.holes = With holes
      shape.arrow = Arrow
      shape.circle = Circle
      shape.clover = Clover
      shape.cross = Cross
      shape.diamond = Diamond
      shape.heart = Heart
      shape.hexagon = Hexagon
      shape.honeycomb = Honeycomb
      shape.hourglass = Hourglass
      shape.house = House
      shape.ring = Ring
      shape.triangle = Triangle
      shape.window = Window

      open.title = Open a board or saved game
      open.paste = Paste a board, a deal, an id, a link or a saved game.
      open.guess = As the text says
      open.pasted = The pasted text
      open.read = Read it
      open.file = Choose a file
      open.play = Play
      open.explain = Explain
      open.reading = Working on it…
      open.judging = Checking board {number}…
      open.board = Board {number}
      open.unique = One solution.
      open.level = One solution. Level {level}.
      open.sides-only = It is read without diagonals, since with them it is no sound puzzle.
      open.unreadable = This cannot be read. {cause}
      open.illegal = This board breaks a rule.
      open.no-moves = This has no moves, so your own game on this puzzle goes on.
      open.differs = Your own game on this puzzle has moves that this save lacks. If you switch, it stays in the menu as another copy.
      open.over = You have already finished this puzzle. If you switch to this save, your result stays.
      open.keep = Keep my game
      open.replace = Switch to this save
      open.no-steps = There are no steps to show: it is finished, or no way to finish it was found.
      open.more = Only the first {count} boards are shown.
      open.too-large = That is over 2 MB, which is too large to open here.
      open.failed = The browser could not read that file.
      link.bad = The puzzle in this link cannot be read. {cause}
      link.unknown = This link names no puzzle or date. It may be cut short, or come from a newer version of the page.
      storage.failing = This browser’s storage is blocked or full. To keep your game, save it as a file from the menu.
      storage.damaged = A stored game was damaged, so it was set aside.

      element.no-puzzle = No puzzle has been chosen.
      element.bad-value = The attribute {name} cannot be “{value}”. It takes: {valid}
      element.bad-puzzle = The attribute puzzle cannot be read. {cause}
      element.bad-save = The saved game from this site cannot be read.
      element.other-save = The saved game from this site is of another puzzle.

      print.title = Print worksheets
      print.what = What to print
      print.new = A new set
      print.count = Number of puzzles
      print.seed = First seed
      print.other = Other puzzles
      print.heading = Heading
      print.paper = Paper
      print.key = Add the answers
      print.large = Large print
      print.now = Print
      print.making = Making puzzle {number} of {count}…
      print.ready = {count} {count:page is|pages are} ready. The print window can also save a PDF.
      print.bad-count = Enter a number of puzzles from 1 to {most}.
      print.bad-seed = Enter a seed of up to nine digits.
      print.left-out = {count} {count:deal|deals} of Micro Sudoku {count:is|are} left out, since a deal has no worksheet.
      print.reveals = With the answers, these puzzles count as “solution seen” in this browser.
      print.too-small = That does not fit the page. Choose larger paper or a shorter heading, or turn large print off.

      help.title = How to play
      help.trail = Fill the grid with one path of numbers, so that each touches the next at a side or a corner. A clue on the border lies somewhere in its row or column. A clue in a corner lies on that corner’s diagonal.
      help.moves = Choose a number and then a cell, or an empty cell and then a number. You can also drag from a placed number, and drag back to take numbers out. Tap a placed number to go on from it, and again to count the other way.
      help.learn = Learn on a small board
      help.boards = Other boards have no border. Their heading says which cells touch: at sides and corners, at sides only, or as hexagons. Hatched cells are holes.
      help.lines = With the pencil on, drag to draw a piece of the path before you know its numbers. Drag along it to rub it out. Once it can be numbered in only one way, “Fill in” does that. Check and Hint ignore lines, as they do marks.
      help.zoom = On a large board, pinch or turn the wheel to zoom. Move it with two fingers, or drag from an empty cell. The button beside the numbers shows all of it again.
      help.zoom-element = On a large board, the button beside the numbers zooms in and out; so does the wheel with Ctrl held. Move a zoomed board with two fingers, or drag from an empty cell.
      help.sudoku = Fill the board with 1 to 4. A number may not sit directly beside or above the same number. Each round offers two numbers: place one, or pass. The fourth pass loses.
      help.hints = A hint first says where to look, then gives one reason at a time, and last the move. A cross rules a cell out, a ring or a thick frame marks a cell that is left, and a dashed number is only supposed. r2c3 is row 2, column 3.
      help.keys = Keys
      key.move = Move over the board and its clues
      key.tap = Choose, or place what is chosen
      key.type = Type into the cell
      key.release = Let go, or close a hint
      key.turn = Count the other way
      key.link = Begin a line, or draw it on to this cell
      key.fill-lines = Fill in the lines
      key.zoom-keys = PgUp PgDn
      key.zoom = Zoom in and out
      key.pan = Move a large board
      key.undo = u Ctrl+Z
      key.redo = r Ctrl+Y

      say.placed = {number} placed in {cell}.
      say.removed = {number} removed from {cell}.
      say.more = More cells changed too.
      say.chosen = {number} is chosen.
      say.pen = The pencil is off.
      say.run = Go on from {run}
      say.offer = On offer: {first} and {second}. Passes left: {count}.
      look.empty = Empty
      look.blank = No clue
      look.clue = Clue {number}
      look.used = Used clue {number}
      look.given = Given {number}
      look.placed = {number}
      look.supposed = Supposed {number}
      look.marks = pencil marks {marks}
      look.link = line to {cell}
      look.touches = Touches {cells}
      look.line = on the line
      look.open = open to the chosen {in=letters:letter|number}
      look.chosen = chosen
      look.evidence = part of the hint
      look.ruled-out = ruled out
      look.target = left by the hint
      look.fault = at fault
      """;

  private EnglishPage() {}
}
