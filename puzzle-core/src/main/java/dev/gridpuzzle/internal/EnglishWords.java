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
      line.row = in row {row}
      line.column = in column {column}
      line.falling = on the diagonal from the top left
      line.rising = on the diagonal from the top right
      line.own-diagonal = on its diagonal
      cells.or = {first}, or {second}
      cells.and = {first}, and {second}
      cells.in-row.or = row {row}, column {columns}
      cells.in-row.and = row {row}, columns {columns}
      cells.in-column.or = column {column}, row {rows}
      cells.in-column.and = column {column}, rows {rows}
      cells.counted = {spelt} cells
      numbers.counted.and = {spelt} numbers
      numbers.counted.or = one of {spelt} numbers
      stretch = {first} to {last}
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
      trail.last-number = Only {number} is still missing, and only {cell} is empty.

      # Hints for a trail: what one cell can hold
      trail.only-number = That leaves only {number} for {cell}.
      trail.only-number.at-once = The clues and the placed numbers keep every number but {number} out of {cell}.
      trail.no-number = That leaves no number for {cell}.
      reach.steps = Counting steps from the placed numbers
      reach.steps-and-clues = By the clues and the steps from placed numbers
      trail.reach = {how}, only {numbers} {count:can|can} reach {cells}.
      trail.reach.still = {how}, only {numbers} {count:can|can} still reach {cells}.
      trail.reach.none = {how}, no number can reach {cells}.
      trail.far-lines = {numbers} cannot be in {cell}: {count:it|they} must touch {neighbours}, whose {count:line has|lines have} no empty cell beside it.
      trail.two-ways = {result}, because the path can enter and leave it only through {ways}.
      trail.one-empty-neighbour = {result}: with just one empty cell beside it, it must continue a placed number or end the path.
      trail.no-empty-neighbour = {result}: with no empty cell beside it, it can join only placed numbers.
      trail.dead-end = {result}, because the path cannot both enter and leave it.
      holder = Only {numbers} can go in {cell}
      holder.none = No number can go in {cell}

      # Hints for a trail: runs, pockets and groups
      run = from {first} to {last}
      run.through = {run} through {cell}
      run.through-those = {run} through {count:that cell|those cells}
      run.by-clues = {run} that keeps to the clues
      trail.route = Every route {run} puts {number} in {cells}.
      trail.route.never = No route {run} puts {number} in {cells}.
      trail.only-route = The only route {run} puts {number} in {cells}.
      trail.no-route = There is no route {run}.
      trail.route-needs = Every route {run} uses {cells}, so no other number can.
      pocket = the pocket of {spelt} cells round {cell}
      pocket.one = the lone empty cell in {cell}
      trail.pocket = Only {numbers} {count:can|can} get into {pocket} and fill it exactly.
      trail.unfillable-pocket = No runs of missing numbers can get into {pocket} and fill it exactly.
      trail.group = {numbers} can only take {cells}, so no other number can.
      trail.last-few = Only {spelt} numbers are left, and the one way to fit them all puts {number} in {cell}.

      # Hints for a trail: trials
      trail.suppose = Suppose {number} is in {cell}.
      trail.refuted = So {number} is not in {cell}.
      trail.refuted.other = So {number} goes in its other cell: {cell}.
      trail.search = No reasoning decides a cell here, but a search finds a solution with {number} in {cell}.

      # Hints for a trail: where to look, and what to do
      nudge.number = Look at where {number} can go.
      nudge.cell = Look at which numbers can go in {cell}.
      nudge.ways = Look at how the path can enter and leave {cell}.
      nudge.route = Trace the routes {run}.
      nudge.pocket = Count the empty cells that are cut off round {cell}.
      nudge.group = Compare the cells that are left to {numbers}.
      nudge.last-few = The end is near: try to fit in what is left.
      nudge.suppose = Try each cell that is left to {number}, and see what follows.
      hint.place = Place {number} in {cell}.
      hint.take-back = {outlook} Take back {count} {count:move|moves}.
      hint.something-wrong = Something on the board is wrong.
      hint.wrong-numbers = {numbers} {count:is|are} in the wrong {count:cell|cells}.

      # The rules of a trail
      trail.game-over = The game is already won.
      trail.number-out-of-range = {number} is out of range: this grid holds {first} to {last}.
      trail.cell-out-of-range = There is no {cell}: both run from 1 to {size}.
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
      label.seed-and-grade = Seed {seed}, {rank}
      label.seed-and-level = Seed {seed}, level {rank}
      label.grade = Graded {grade}
      label.level = Level {level}
      solve.step = Step {step} ({grade}): place {number} in row {row}, column {column}.
      solve.in-numbers = Letters end at Y, so this board is in numbers.

      # Verdicts
      analysis.unique = One solution, graded {grade}. Level {level}, effort {effort}.
      analysis.multiple = Two solutions differ in {count} {count:cell|cells}: {differences}.
      analysis.difference = {cell} holds {first} or {second}
      analysis.more = and {count} more
      analysis.unsolvable = No solution. {conflict}
      analysis.undecided = The search reached its step limit. More clues or givens would decide it.
      conflict = These cannot all hold: {parts}.
      conflict.maybe-fewer = These cannot all hold: {parts}. Fewer may be enough: the search reached its step limit.
      conflict.given = the given {number} in {cell}
      conflict.clue = the clue {number} {line}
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
      verdict.maybe-borderless = Read as a picture with a border of clues, but it could also be a grid without border.

      # Printed pages
      page.answers = Answers
      page.no-solution = No solution found
      page.range = {first} to {last}
      page.range.open = {first} onwards
      page.rules.numbers = Write the numbers from {range} in the grid, one to a cell, so that each touches the next across, down or diagonally.
      page.rules.letters = Write the letters from {range} in the grid, one to a cell, so that each touches the next across, down or diagonally.
      page.clues.numbers = A number in the grey border belongs somewhere in the row, column or diagonal that its arrow points along.
      page.clues.letters = A letter in the grey border belongs somewhere in the row, column or diagonal that its arrow points along.
      page.givens.numbers = The numbers already in the grid stay where they are.
      page.givens.letters = The letters already in the grid stay where they are.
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

      # A session
      play.nothing-to-undo = There is no move to take back.
      play.nothing-to-redo = There is no move to redo.
      play.no-undo = A move cannot be taken back: that would reveal the coming offers.
      play.no-check = There is no check or solution: they would reveal the coming offers.
      play.on-border = That is the border. Choose a cell inside the grid.
      play.mark-needs-empty-cell = Only an empty cell takes pencil marks.
      play.mark-out-of-range = Marks run from {first} to {last}.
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
      """;

  private EnglishWords() {}
}
