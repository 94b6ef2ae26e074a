package dev.gridpuzzle.internal;

/**
 * The English catalogue. It is a class and no resource, because only classes load on every platform
 * and are left out of a program that does not use them.
 */
public final class EnglishWords {
  public static final String CATALOGUE =
      """
      # Pieces of sentences. Wherever {spelt} gives a count in words, {count} gives it in digits.
      list.comma = {first}, {second}
      list.semicolon = {first}; {second}
      list.and = {first} and {second}
      list.or = {first} or {second}
      cell = row {row}, column {column}
      cell.short = r{row}c{column}
      cell.hex = row {row}, position {column}
      cell.short.hex = r{row}p{column}
      line.row = in row {row}
      line.column = in column {column}
      line.falling = on the diagonal from the top left
      line.rising = on the diagonal from the top right
      line.falling.bottom = on the diagonal from the bottom right
      line.rising.bottom = on the diagonal from the bottom left
      line.own-diagonal = on its diagonal
      cells.or = {first}, or {second}
      cells.and = {first}, and {second}
      cells.in-row.or = row {row}, column {columns}
      cells.in-row.and = row {row}, columns {columns}
      cells.in-row.or.hex = row {row}, position {columns}
      cells.in-row.and.hex = row {row}, positions {columns}
      cells.in-column.or = column {column}, row {rows}
      cells.in-column.and = column {column}, rows {rows}
      cells.counted = {spelt} cells
      numbers.counted.and = {spelt} {in=letters:letters|numbers}
      numbers.counted.or = one of {spelt} {in=letters:letters|numbers}
      item = {number}
      stretch = {first} to {last}
      stretch.bare = {first} to {last}
      count.2 = two
      count.3 = three
      count.4 = four
      count.5 = five
      count.6 = six
      count.7 = seven
      count.8 = eight
      count.9 = nine
      count.10 = ten
      count.11 = eleven
      count.12 = twelve

      # Hints for a trail: where one number can go
      facts = {number} {facts}.
      facts.with-result = {number} {facts}; {result}.
      facts.last-on-line = {number} is {line}, where only one cell is empty.
      fact.on-line = is {line}
      fact.touches = must touch {neighbours}
      fact.distance = is {spelt} steps from {other}, so at most {spelt} cells away
      fact.distance.both = is {spelt} steps from {other} and {secondSpelt} from {second}, so at most that many cells away
      fact.detour = is {spelt} steps from {other}, going round the filled cells
      fact.detour.both = is {spelt} steps from {other} and {secondSpelt} from {second}, going round the filled cells
      neighbour.on-line = {number}, which is {line}
      neighbour.touching = {number}, which touches {other}
      neighbour.on-line.touching = {number}, which is {line} and touches {other}
      neighbours.after-clause = {first}, and {second}
      neighbours.before-clause = {first} and also {second}
      result.filled = that leaves only {cells}
      result.left = that leaves {cells}
      result.ruled-out = that rules out {cells}
      trail.only-cell = That leaves only {cell} for {number}.
      trail.only-cell.it = That leaves only {cell}.
      trail.no-cell = That leaves no cell for {number}.
      trail.colours = Each step changes colour, as on a chessboard: {number} shows that row plus column is {sum=even:even|odd} for all odd {in=letters:letters (A, C, E)|numbers}, and {sum=even:odd|even} for the others.
      trail.last-number = Only {number} is still missing, and only {cell} is empty.

      # Hints for a trail: what one cell can hold
      trail.only-number = That leaves only {number} for {cell}.
      trail.only-number.at-once.v2 = Only {number} can go in {cell}: {why}.
      why.clues = the clues of all other missing {in=letters:letters|numbers} point elsewhere
      why.tied = {numbers} must touch {count:a neighbour that is|neighbours that are} placed elsewhere
      why.tied-and-clues = {numbers} must touch {count:a neighbour that is|neighbours that are} placed elsewhere, and the other clues do not point there
      trail.no-number = That leaves no {in=letters:letter|number} for {cell}.
      reach.steps = Counting steps from the placed {in=letters:letters|numbers}
      reach.steps-and-clues = By the clues and the steps from placed {in=letters:letters|numbers}
      trail.reach = {how}, only {numbers} {count:can|can} reach {cells}.
      trail.reach.still = {how}, only {numbers} {count:can|can} still reach {cells}.
      trail.reach.none = {how}, no {in=letters:letter|number} can reach {cells}.
      trail.far-lines.v2 = {numbers} cannot be in {cell}: {count:it|they} must touch {neighbours}, whose {lines:line has|lines have} no empty cell beside it.
      trail.two-ways = {result}, because the path can enter and leave it only through {ways}.
      trail.one-empty-neighbour = {result}: with just one empty cell beside it, it must continue a placed {in=letters:letter|number} or end the path.
      trail.no-empty-neighbour = {result}: with no empty cell beside it, it can join only placed {in=letters:letters|numbers}.
      trail.dead-end = {result}, because the path cannot both enter and leave it.
      holder = Only {numbers} can go in {cell}
      holder.none = No {in=letters:letter|number} can go in {cell}

      # Hints for a trail: runs, pockets and groups
      run = from {first} to {last}
      run.through = {run} through {cell}
      run.through-those = {run} through {count:that cell|those cells}
      run.by-clues = {run} that keeps to the clues
      trail.route = Every route {run} puts {number} in {cells}.
      trail.route.never = No route {run} puts {number} in {cells}.
      trail.only-route = The only route {run} puts {number} in {cells}.
      trail.no-route = There is no route {run}.
      trail.route-needs = Every route {run} uses {cells}, so no other {in=letters:letter|number} can.
      pocket = the pocket of {spelt} cells round {cell}
      pocket.one = the lone empty cell in {cell}
      trail.pocket = Only {numbers} {count:can|can} get into {pocket} and fill it exactly.
      trail.unfillable-pocket = No runs of missing {in=letters:letters|numbers} can get into {pocket} and fill it exactly.
      trail.group = {numbers} can only take {cells}, so no other {in=letters:letter|number} can.
      trail.last-few = Only {spelt} {in=letters:letters|numbers} are left, and the one way to fit them all puts {number} in {cell}.

      # Hints for a trail: trials
      trail.suppose = Suppose {number} is in {cell}.
      trail.refuted = So {number} is not in {cell}.
      trail.refuted.other.v2 = So {number} is not in {tried}, which leaves only {cell}.
      trail.search = No short reasoning decides a cell here, but a search finds a solution with {number} in {cell}.

      # Hints for a trail: where to look, and what to do
      nudge.number = Look at where {number} can go.
      nudge.cell = Look at which {in=letters:letters|numbers} can go in {cell}.
      nudge.ways = Look at how the path can enter and leave {cell}.
      nudge.route = Trace the routes {run}.
      # No hint uses the next five, but a program may ask for any key of an earlier release.
      nudge.pocket = Count the empty cells that are cut off round {cell}.
      nudge.group = Compare the cells that are left to {numbers}.
      trail.only-number.at-once = The clues and the placed numbers keep every number but {number} out of {cell}.
      trail.far-lines = {numbers} cannot be in {cell}: {count:it|they} must touch {neighbours}, whose {count:line has|lines have} no empty cell beside it.
      trail.refuted.other = So {number} goes in its other cell: {cell}.
      nudge.last-few = The end is near: try to fit in what is left.
      nudge.suppose = Try each cell that is left to {number}, and see what follows.
      hint.place = Place {number} in {cell}.
      hint.part = Part {part} of {parts}:
      hint.long = The shortest proof found here is long: it has {count} reasons. The next stage gives the move without it.
      hint.take-back = {outlook} Take back {count} {count:move|moves}.
      hint.something-wrong = Something on the board is wrong.
      hint.wrong-numbers = {numbers} {count:is|are} in the wrong {count:cell|cells}.

      # The rules of a trail
      trail.game-over = The game is already won.
      trail.number-out-of-range = {number} is out of range: this grid holds {first} to {last}.
      trail.cell-out-of-range = There is no {cell}: both run from 1 to {size}.
      trail.cell-out-of-range.oblong = There is no {cell}: rows run from 1 to {size}, and columns from 1 to {width}.
      trail.cell-out-of-range.hole = There is a hole in {cell}.
      trail.cell-out-of-range.hex = The board has no cell there.
      trail.cell-taken = The cell in {cell} is already taken by {number}.
      trail.number-already-placed = {number} is already placed in {cell}.
      trail.off-clue-line = {number} must be on its clue's line, {line}.
      trail.not-touching = {number} must touch {other}, which is in {cell}.
      trail.number-not-placed = {number} is not on the board.
      trail.given-number = {number} is given, so it stays.
      trail.repeated-clue = The clue {number} stands twice on the border, putting it {first} and {second}.

      # Hints for Micro Sudoku
      sudoku.place = Place {number} in {cell}.
      sudoku.pass = Pass.
      sudoku.hint = {move} Your chance to win is then {chance}, assuming uniform numbers to come.
      sudoku.hint.lopsided = {move} With uniform numbers your chance would be {chance}, but this deal favours some numbers, so the real chance is lower or unknown.
      sudoku.nudge.cell = Look at which numbers still fit in {cell}.
      sudoku.nudge.offer = Look at what each offered number would take from the cells beside it.
      sudoku.nothing-fits = No empty cell can take {numbers}.
      sudoku.starves = Placing {number} in {cell} would leave no number for {other}.
      sudoku.narrows = Placing {number} in {cell} would leave only {numbers} for {other}.
      sudoku.crowds = Placing {number} in {cell} would take that number away from {count} empty {count:cell|cells}.
      sudoku.wins = Placing {number} in {cell} fills the board.
      sudoku.tightest = Only {numbers} still {count:fits|fit} in {cell}, and no cell has fewer, so fill it while you can.
      sudoku.takes-nothing = Placing {number} in {cell} takes no number away from any empty cell.
      sudoku.keeps-open = After this move, every empty cell can still take at least {count} {count:number|numbers}.
      sudoku.hopeless = No number fits in {cell}, so this game cannot be won.
      percent = {whole}.{tenth}%
      percent.all = 100%
      percent.nearly-all = over 99.9%
      percent.nearly-none = under 0.1%
      percent.none = 0%
      review = The moves that cost you most:
      review.flawless = None of your moves lowered your chance by a tenth of a per cent.
      review.move = Round {round}: {played} left you a chance of {chance}, where {best} had {bestChance}.
      review.place = {number} in {cell}
      review.pass = passing

      # The rules of Micro Sudoku
      sudoku.game-over = The game is over.
      sudoku.number-not-offered = The number {number} was not offered. Choose {offer}, or pass.
      sudoku.fits-nowhere = The number {number} fits nowhere on the board. Choose again, or pass.
      sudoku.cell-out-of-range = Invalid row or column
      sudoku.cell-taken = That cell is already taken.
      sudoku.equal-neighbours = Value cannot be next to same value
      sudoku.number-out-of-range = The number {number} is out of range: the board holds 1 to 4.

      # Labels, and the steps of a solution
      grade.easy = easy
      grade.medium = medium
      grade.hard = hard
      grade.expert = expert
      grade.extreme = extreme
      variant.edges = Border clues
      variant.hidoku = Sides and corners
      variant.numbrix = Sides only
      variant.hex = Hexagons
      label.seed-and-grade = Seed {seed}, {rank}
      label.seed-and-level = Seed {seed}, level {rank}
      label.reference = Ref. {seed}
      label.level-and-reference = Level {level} (ref. {seed})
      label.grade = Graded {grade}
      label.level = Level {level}
      solve.step = Step {step} ({grade}): place {number} in row {row}, column {column}.
      solve.step.hex = Step {step} ({grade}): place {number} in {cell}.
      solve.in-numbers = Letters end at Y, so this board is in numbers.
      solve.no-steps = The steps ran out before the solution was explained.

      # Verdicts
      analysis.unique = One solution, graded {grade}. Level {level}, effort {effort}.
      analysis.unique.no-level = One solution, graded {grade}. It has no level, since levels end at {most} cells.
      analysis.multiple = Two solutions differ in {count} {count:cell|cells}: {differences}.
      analysis.difference = {cell} holds {first} or {second}
      analysis.more = and {count} more
      analysis.unsolvable = No solution. {conflict}
      analysis.undecided = The search reached its step limit. More clues or givens would decide it.
      conflict = These cannot all hold: {parts}.
      conflict.one = No path fits {parts}.
      conflict.maybe-fewer = These cannot all hold: {parts}. Fewer may be enough: the search reached its step limit.
      conflict.given = the given {number} in {cell}
      conflict.clue = the clue {number} {line}
      conflict.shape = No path can visit every cell of this shape.
      conflict.two-parts = The board falls into separate parts: no path leads from {first} to {second}.
      conflict.dead-ends = A path has two ends, but three cells have only one neighbour each: {first}; {second}; and {third}.
      conflict.uneven-colours = Parity rules it out: each step changes colour on a chessboard, but this board has {more} cells of one colour and {fewer} of the other.
      conflict.wrong-colour = Parity rules it out: on a chessboard, the odd numbers need the colour that has one cell more, so {first} is on the wrong colour.
      conflict.colours = Parity rules it out: each step changes colour on a chessboard, so {first} and {second} cannot both hold.
      deal.unwinnable = No way of playing this deal fills the board.
      deal.winnable = Can be won with {passes}. Graded {grade}: a careless player wins {chance}. {fairness}
      deal.no-pass = no pass
      deal.passes = {count} {count:pass|passes}
      deal.fair = Fair: the advisor wins it.
      deal.unfair = Not fair: the advisor loses it.

      # Verdicts on boards and games
      verdict.full-grid = The grid is full and keeps every rule.
      verdict.full-board = The board is full and keeps every rule.
      verdict.board-dead-end = No numbers can fill the rest of this board.
      verdict.board-open = The right offers can still fill this board.
      verdict.lost = The game was lost in round {round}.
      verdict.won = The game is won.
      verdict.game-open = The game can still be won from round {round}.
      verdict.game-dead-end = The game can no longer be won. {cause}
      verdict.never-winnable = Its deal never could be.
      verdict.spoiled-round = Move {move}, in round {round}, spoiled it: {played}.
      verdict.spoiled = Move {move} spoiled it: {number} in {cell}.
      verdict.at = {violation} (at {cells}).
      verdict.borderless = Read as a grid without border.
      verdict.borderless.sized = Read as a {variant} of {size}, without border.
      verdict.hexagons = Read as {cells} hexagons in {rows} rows.
      verdict.maybe-numbrix = Without diagonals it has exactly one solution, so it may be a numbrix.
      verdict.maybe-hexagons = Its rows are indented like hexagons. If that is meant, name the variant hex.
      verdict.short-of-square = It is one row short of a square, so a row may be missing. If none is, write {size} on a line above it.
      verdict.maybe-borderless = Read as a picture with a border of clues, but it could also be a grid without border.

      # Printed pages
      page.answers = Answers
      page.no-solution = No solution found
      page.several-solutions = One of several solutions
      page.range = {first} to {last}
      page.range.open = {first} onwards
      page.rules.numbers = Write the numbers from {range} in the grid, one to a cell, so that each touches the next across, down or diagonally.
      page.rules.letters = Write the letters from {range} in the grid, one to a cell, so that each touches the next across, down or diagonally.
      page.clues.numbers = A number in the grey border belongs somewhere in the row, column or diagonal that its arrow points along.
      page.clues.letters = A letter in the grey border belongs somewhere in the row, column or diagonal that its arrow points along.
      page.givens.numbers = The numbers already in the grid stay where they are.
      page.givens.letters = The letters already in the grid stay where they are.
      page.aim = Write the {in=letters:letters|numbers} from {range} in the grid, one to a cell, so that each touches the next.
      page.mixed = The name above a grid tells its rule.
      page.touch.hidoku = Cells touch across, down or diagonally.
      page.touch.numbrix = Cells touch only across or down, never diagonally.
      page.touch.hex = Cells touch where they share a side.
      page.corners = A corner's diagonal runs at 45 degrees, so on an oblong it misses the opposite corner.
      page.ends = A circle marks the first or last {in=letters:letter|number}.
      page.holes = Dark areas stay empty.
      page.example.hex = This small grid takes {first} to {last}. Count its rows from the top, and the positions in each row from the left.
      page.title = Trail
      sheet.name = Name
      sheet.date = Date
      sheet.cross-off.numbers = Cross off each number below as you use it.
      sheet.cross-off.letters = Cross off each letter below as you use it.
      book.count = {count} {count:puzzle|puzzles}
      book.contents = Contents
      book.rules = How to play
      book.no-clue.numbers = A number without such a clue only has to touch the ones before and after it.
      book.no-clue.letters = A letter without such a clue only has to touch the ones before and after it.
      book.some-in-letters = Some puzzles use letters in place of numbers: A is 1, B is 2, and so on.
      book.one-solution = Every puzzle has exactly one solution. The answers are at the back of the book.
      book.example = A worked example
      book.example.start = This small grid takes {first} to {last}. Count its rows from the top and its columns from the left, within the black frame.
      book.example.step = Step {step}
      book.example.shaded = The shading shows where its clue points.
      book.example.end = Go on in the same way until the grid is full. If two cells are still possible, work somewhere else first. The line shows the finished trail.
      book.shaded-ends = The two ends of each trail are shaded.
      book.chapter = Chapter {number}
      book.untitled = Puzzles
      book.puzzle = Puzzle {number}
      book.puzzles = Puzzles {first} to {last}
      book.answer-page = Answer on page {page}
      book.puzzle-page = page {page}
      book.preface = Preface
      book.stars = Stars show how hard a puzzle is, from half a star to five.
      book.tips = Solving tips
      cover.large-print = Large print
      tip.shaded = Write {number} in the shaded cell.
      tip.only-number.title = Ask what a cell can hold
      tip.only-number = List what could go in one cell. Then cross out whatever is needed elsewhere.
      tip.far-lines.title = Look at the neighbours' lines
      tip.far-lines = A {in=letters:letter|number} can only go where the lines of the ones before and after it pass close by.
      tip.detour.title = Count the steps
      tip.detour = The difference between two {in=letters:letters|numbers} is the count of steps that the path takes between them.
      tip.reach.title = Find a lonely cell
      tip.reach = Every cell must be filled. Pick one that is hard to get to, and ask what can reach it.
      tip.two-ways.title = Look for a tight spot
      tip.two-ways = The path needs a way into each cell and a way out. If only two are left, it takes both.
      tip.only-route.title = Trace a gap
      tip.only-route = Try every way to join two placed {in=letters:letters|numbers}. Often only one has the right length.
      tip.group.title = Reserve cells
      tip.group = If two {in=letters:letters|numbers} have only two cells between them, keep all others out of those cells.
      tip.colours.title = Think of a chessboard
      tip.colours = Colour every other cell in your mind. That rules out half of the grid for each {in=letters:letter|number}.
      tip.suppose.title = Try it in pencil
      tip.suppose = If nothing else helps, try one of two possible cells. A dead end proves that the other is right.

      # A session
      play.nothing-to-undo = There is no move to take back.
      play.nothing-to-redo = There is no move to redo.
      play.no-undo = A move cannot be taken back: that would reveal the coming offers.
      play.no-check = There is no check or solution: they would reveal the coming offers.
      play.on-border = That is the border. Choose a cell inside the grid.
      play.off-board = That is outside the board.
      play.game-over = The game is over.
      play.mark-needs-empty-cell = Only an empty cell takes pencil marks.
      play.mark-out-of-range = Marks run from {first} to {last}.
      play.too-many-marks = That would be too many marks. Fill in more of the board first.
      play.link-needs-neighbours = A line joins two cells of a trail that touch.
      play.link-needs-empty-cell = A line needs an empty cell at one end.
      play.too-many-links = The path cannot have another neighbour there.
      play.no-links-to-fill = No line can be filled in yet. It must meet a filled cell, and fit in only one direction.
      play.no-solution-found = No solution was found.
      ending.won = You win!!
      ending.fourth-pass = That was the fourth pass.
      ending.deal-ran-out = The deal has run out of numbers.
      outlook.solved = The grid is complete.
      outlook.completable = This position can still be completed.
      outlook.dead-end = This position can no longer be completed.
      outlook.undecided = The search reached its step limit, so this position is undecided.
      round.place = Round {round} offers {first}, {second}: place {number} in {cell}.
      round.pass = Round {round} offers {first}, {second}: pass.
      loss.hopeless = This deal could not have been won.
      loss.last-chance = You could still have won in round {round}:
      saved.move = Move {move}, on line {line}: {violation}

      # Text that cannot be read. {found} is the text at the fault.
      verdict.unreadable = Line {line}, column {column}: {reason}
      verdict.column = Column {column}: {reason}
      verdict.say-which = Say which with {first} or {second}.
      verdict.other-size = The sheet's blank rows and columns leave the size open: it was read as {size}, but could also be {other}. To say which, write the size on a line above it.
      verdict.summary = Checked {count} {count:board|boards}: {ok} ok, {notOk} not ok.
      read.binary = Found a zero byte, expected text: this is a binary file.
      read.long-line = Found a line of more than 1 MiB, expected a board.
      read.too-long = Found a board or saved game of more than 1 MiB, which is the limit.
      read.nothing = Found nothing, expected a picture, an id, a deal or a saved game.
      read.no-board = Found "{found}", expected a picture, an id, a deal or a saved game.
      read.second-board = Found a second board, expected only one.
      read.not-trail = Found another kind of board, expected a trail.
      read.not-deal = Found another kind of board, expected a deal.
      read.not-save = Found another kind of board, expected a saved game.
      read.not-saved-trail = Found a saved game of Micro Sudoku, expected a saved trail.
      read.not-saved-sudoku = Found a saved trail, expected a saved game of Micro Sudoku.
      read.illegal = {violation}
      read.drawing = Found a PDF or SVG drawing, which cannot be read back.
      read.markup = Found {language}, which is not supported. Copy the board out of it as rows of numbers.
      read.ascent-seed = Found a random seed of the Ascent puzzle, which only Ascent can turn into a board. Use its game ID, which has a colon in place of the #.
      read.ascent-save = Found a saved game of Ascent or another of Simon Tatham's puzzles, which is not supported. Open it there, and use its game ID.
      read.no-row = Found "{found}", expected a row of a board, or numbers from 1 to 4.
      read.number = Found "{found}", expected a number, or . for an empty cell.
      read.letter = Found "{found}", expected a letter from A to Y, or . for an empty cell.
      read.cell-range = Found "{found}", expected a cell from {first} to {last}.
      read.cell-range.holes = Found "{found}", which is too high: without its holes, the board holds only {first} to {last}.
      read.3x3-cell = Found "{found}", expected a number from 1 to 4, or . for an empty cell.
      read.3x3-number = Found "{found}", expected a number from 1 to 4, as in Micro Sudoku.
      read.hole = Found "{found}", which marks a hole. A picture with a border of clues has no holes.
      read.two-marks = Found "{found}" and another mark for cells without a number, expected one mark for them all. If one of them marks holes, write X in its place.
      read.uneven-row = Found a row of {count} {count:cell|cells}, expected {width} like the others, with . for an empty cell.
      read.not-aligned = Found rows whose cells do not line up, expected a square.
      read.not-square = Found {count} {count:row|rows} of {width} {width:cell|cells}, expected a square, or an oblong that its numbers fit. If no row is missing or extra, write {size} on a line above it.
      read.one-row = Found a single row of {width} cells, expected a board with a line for each row.
      read.too-few-cells = Found {count} {count:row|rows} of {width} {width:place|places} with room for only 1 to {last}, but also the number {highest}. That number is too high, or a row is missing.
      read.maybe-hexagons = Found rows that are each one cell longer or shorter than the last. If they are hexagons, indent them or name the variant hex.
      read.many-rows = Found hundreds of rows of {width} {width:cell|cells} that make no whole boards. Put a blank line between boards.
      read.too-small = Found a grid of {size}, which is too small: a trail has at least two rows, two columns and two cells.
      read.too-large = Found a grid of {size}, which is too large: sides go up to 50, and width times height stays under 1,000.
      read.not-small-square = Found a board of {size}, of the variant {variant}. This program takes only squares from 4x4 to 8x8, with diagonals and without holes.
      read.other-variant = Found a board that names the variant {variant}, expected {asked}.
      read.picture-size = Found a {size} grid, expected a picture of at least 4x4 with its border.
      read.not-3x3 = Found a {size} grid, expected a 3x3 board.
      read.size-line = Found "{found}", expected the size of the {size} grid below it. If this line is a label, start it with #.
      read.typo-or-borderless = Found "{found}", expected a cell from 1 to {last}. This is a picture with a wrong number, or a {size} grid without border.
      read.margins = Found empty rows or columns on two sides of a board, and either could be part of it. Write . in each of its empty cells.
      read.margin-or-border = Found cells among empty rows that could be a {size} grid without border, or a {other} picture with its border.
      read.cut-array = Found an array that is cut short, expected its closing brackets.
      read.deal-number = Found "{found}", expected a number from 1 to 4.
      read.odd-deal = Found {count} {count:number|numbers}, expected an even count: a deal holds pairs.
      read.deal-title = Found "{found}", expected numbers from 1 to 4 like those below it. If this line is a title, start it with #.
      read.deal-or-3x3 = Found rows of three numbers that could be one deal, or 3x3 boards that touch or are damaged.
      read.abc-version = Found "{found}", expected version 1 of this layout.
      read.abc-rows = Found other rows under this line, expected 7 of 7 letters or spaces.
      read.id-start = Found "{found}", expected an id that starts its line with 5x5mE: or sudoku: or the like.
      read.trail-id-start = Found "{found}", expected an id that starts like 5x5mE:.
      read.deal-id-start = Found "{found}", expected an id that starts with sudoku:.
      read.id-in-list = Found "{found}", expected an id like those around it.
      read.id-pieces = Found "{found}", expected an id in one piece, alone on its line.
      read.id-mode = Found "{found}", expected one of Ascent's modes after the size: mE, mR, mO, mH or mC.
      read.id-size = Found "{found}", expected sides from 2 to 50, and a width times height under 1,000.
      read.id-hexagon = Found "{found}", expected an odd height and a width over half of it, as the mode H needs.
      read.id-cells = Found an id whose holes leave no board: a trail has 2 to 999 cells, in at least two rows.
      read.id-number = Found "{found}", expected a number from 1 to {last}.
      read.id-character = Found "{found}", expected a digit, a letter or _.
      read.id-too-long = Found "{found}", expected the end of the id after {places} places.
      read.id-too-short = Found an id of {count} {count:place|places}, expected {places}.
      read.id-wall = Found the capital "{found}" inside the grid, which would be a hole. A trail with a border has no holes; empty cells are small letters.
      read.id-run = Found "{found}", expected a run of empty places within the border or within one inner row.
      read.json = Found a JSON object, expected a picture, an id, a deal or a saved game.
      read.json-broken = Found broken JSON, or more text after the end of its object.
      read.json-no-board = Found a JSON object without a board, expected "id", or rows of cells in "board", "grid" or "offers".
      read.json-two-boards = Found two fields of rows in a JSON object, expected one named "board".
      read.json-differs = Found a JSON "id" that differs from the rows beside it, expected the same board or only one.
      read.json-refused = {reason}
      read.save-missing = Found no saved game, expected a line that starts with "gridpuzzle saved game".
      read.save-version = Found "{found}", expected the version of the saved game at the end.
      read.save-newer = Found a saved game of version {version}, expected at most {known}: a newer release wrote it.
      read.save-cut = Found a saved game that is cut short, expected "end" as its last line.
      read.save-puzzle = Found "{found}", expected "puzzle" and an id.
      read.save-line = Found "{found}", expected a move, or another line of a saved game of version {version}.
      read.save-seed = Found "{found}", expected "seed", a number and a grade.
      read.save-number = Found "{found}", expected a 64-bit whole number.
      read.save-count = Found "{found}", expected "{word}" and a number from 0 to {most}.
      read.save-position = Found "{found}", expected a number from 0 up.
      read.save-letters = Found "{found}", expected "letters" alone, and only for a trail of up to 25 cells.
      read.save-note = Found "{found}", expected "note", a key that no other note has, and its text.
      read.save-escape = Found "{found}", expected a backslash, a u and four hexadecimal digits.
      read.save-undo = Found "{found}", expected "undo" and at most the count of moves above.
      read.save-slash = Found "{found}", expected a / before each cell.
      read.save-marks = Found "{found}", expected a row, a column and numbers of this game, each once.
      read.save-link = Found "{found}", expected "link" and the rows and columns of two cells that touch, once.
      """;

  private EnglishWords() {}
}
