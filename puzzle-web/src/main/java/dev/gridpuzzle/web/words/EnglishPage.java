package dev.gridpuzzle.web.words;

/** The page's own words in English. */
final class EnglishPage {
  static final String CATALOGUE =
      """
      game.trail = Trail
      game.sudoku = Micro Sudoku
      game.daily = Daily Trail
      board = Board
      numbers = Numbers
      messages = Messages
      date = {weekday} {day} {month} {year}
      date.weekdays = Mon Tue Wed Thu Fri Sat Sun
      date.months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
      close = Close

      tool.undo = Undo
      tool.redo = Redo
      tool.erase = Erase
      tool.pencil = Pencil
      tool.check = Check
      tool.hint = Hint
      tool.more = More
      tool.play = Do it
      tool.keep = Keep what is ruled out as pencil marks
      sudoku.pass = Pass
      sudoku.passes = {count} left
      sudoku.round = Round {round}

      tell.trail = Make one path from {first} to {last}. Each clue lies in its row, column or diagonal. Choose one to begin.
      tell.plain-trail = Make one path from {first} to {last}. Drag from a placed number, or choose one.
      tell.sudoku = Place one of the two numbers, or pass. Equal numbers may not share a side.
      tell.last-pass = No passes are left: one more loses the game.
      tell.chosen = Choose a cell for {number}.
      tell.waiting = Choose a number for this cell.
      tell.pencil = The pencil is on: numbers go in as small marks.
      tell.marks = Marks in this cell: {marks}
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
      learn.done = That is the whole game.

      result.won = Solved!
      result.lost = Not this time
      result.solved-in = Solved in {time}
      result.no-hints = no hints
      result.hints = {count} {count:hint|hints}
      result.saw-solution = solution seen
      result.new-best = Your best time at this size and level.
      result.best = Your best is {time}.
      result.next = Next puzzle
      result.share = Share
      share.copied = Copied. Paste it wherever you like.
      share.by-hand = Copy this text, and paste it wherever you like.
      set.title = This set
      set.position = {number} of {count}
      set.done = That was the last of the set.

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
      menu.keep = Keep it
      menu.settings = Settings
      menu.timer = Show the timer
      menu.theme = Theme
      menu.language = Language
      theme.auto = Automatic
      theme.light = Light
      theme.dark = Dark
      times.title = Best times
      times.note = Trails solved without a hint or the solution.

      new.title = New puzzle
      new.game = Game
      new.size = Size
      new.level = Level
      new.levels = Level, from gentle to fiendish
      new.grade = Difficulty
      new.notation = Play with
      new.letters = Letters
      new.start = Where the 1 goes
      new.anywhere = Anywhere
      new.chosen = Let me choose

      open.title = Open a board or saved game
      open.paste = Paste a board, a deal, an id or a saved game.
      open.read = Read it
      open.file = Choose a file
      open.play = Play
      open.explain = Explain
      open.reading = Working on it…
      open.unreadable = This cannot be read. {cause}
      open.illegal = This board breaks a rule.
      open.replaces = Playing this replaces the game that you have in progress on the same puzzle.
      open.no-steps = There are no steps to show: it is finished, or no way to finish it was found.
      open.more = Only the first {count} boards are shown.
      open.too-large = That is over 2 MB, which is too large to open here.
      open.failed = The browser could not read that file.
      link.bad = The puzzle in this link cannot be read. {cause}
      link.unknown = This link names no puzzle or date. It may be cut short, or come from a newer version of the page.
      storage.failing = This browser’s storage is blocked or full. To keep your game, save it as a file from the menu.
      storage.damaged = A stored game was damaged, so it was set aside.

      print.title = Print worksheets
      print.what = What to print
      print.new = A new set
      print.count = Number of puzzles
      print.heading = Heading
      print.paper = Paper
      print.key = Add the answers
      print.large = Large print
      print.now = Print
      print.making = Making the puzzles…
      print.ready = {count} {count:page is|pages are} ready. The print window can also save a PDF.
      print.seed = The first seed is {seed}.
      print.bad-count = Enter a number of puzzles from 1 to {most}.
      print.too-small = That does not fit the page. Choose larger paper or a shorter heading, or turn large print off.

      help.title = How to play
      help.trail = Fill the grid with one path of numbers, so that each touches the next at a side or a corner. A clue on the border lies somewhere in its row or column. A clue in a corner lies on that corner’s diagonal.
      help.moves = Choose a number and then a cell, or drag from a placed number. Tap a placed number to go on from it, and again to count the other way.
      help.learn = Learn on a small board
      help.sudoku = Fill the board with 1 to 4. A number may not sit directly beside or above the same number. Each round offers two numbers: place one, or pass. The fourth pass loses.
      help.hints = A hint first says where to look, then gives one reason at a time, and last the move. A cross rules a cell out, a ring marks a cell that is left, and a dashed number is only supposed.
      help.keys = Keys
      key.move = Move over the board and its clues
      key.tap = Choose, or place what is chosen
      key.type = Type into the cell
      key.release = Let go, or close a hint
      key.turn = Count the other way

      say.placed = {number} placed in {cell}.
      say.removed = {number} removed from {cell}.
      say.more = More cells changed too.
      say.chosen = {number} is chosen.
      say.pen = The pencil is off.
      say.offer = On offer: {first} and {second}. Passes left: {count}.
      look.empty = Empty
      look.blank = No clue
      look.clue = Clue {number}
      look.used = Used clue {number}
      look.given = Given {number}
      look.placed = {number}
      look.supposed = Supposed {number}
      look.marks = pencil marks {marks}
      look.line = on the line
      look.open = open to the chosen number
      look.chosen = chosen
      look.evidence = part of the hint
      look.ruled-out = ruled out
      look.target = left by the hint
      look.fault = at fault
      """;

  private EnglishPage() {}
}
