package dev.gridpuzzle.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.MoveResult;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.Timeline;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A game in progress, with all that a front end shows of it. Each thing that a player does is a
 * method that returns the next session, so a front end only keeps one value and draws it:
 *
 * <pre>{@code
 * session = session.select(clickedCell);
 * for (Cell place : session.places()) {
 *   draw(place, session.look(place));
 * }
 * session.messages().forEach(message -> show(message.in(Language.english())));
 * }</pre>
 *
 * <p>No action throws for what a player did. One that is not allowed leaves the game as it was, and
 * sets the {@link #refusal}. Its code is that of a rule of the game, or one of {@code
 * play.nothing-to-undo}, {@code play.nothing-to-redo}, {@code play.no-undo}, {@code play.no-check},
 * {@code play.on-border}, {@code play.off-board}, {@code play.game-over}, {@code
 * play.mark-needs-empty-cell}, {@code play.mark-out-of-range}, {@code play.too-many-marks}, {@code
 * play.link-needs-neighbours}, {@code play.link-needs-empty-cell}, {@code play.too-many-links},
 * {@code play.no-links-to-fill} and {@code play.no-solution-found}.
 *
 * <p>The {@link #saved} game records the help that was given: the count of hints, and whether the
 * solution was shown.
 *
 * <p>Moves, pencil marks and links share one order of undo. Micro Sudoku takes back only the marks
 * made since the last move.
 *
 * @param <S> the game's states
 * @param <M> the game's moves
 */
public final class Session<S extends GameState<S, M>, M extends Move> {
  private static final int ALL_STAGES = Integer.MAX_VALUE;

  private final Game<S, M> game;
  private final Hand hand;
  private final Notice notice;
  private final Tutor<M> tutor;

  /** Made at the first look. It is immutable, so threads that race only make it twice. */
  private @Nullable View view;

  private Session(Game<S, M> game, Hand hand, Notice notice, Tutor<M> tutor) {
    this.game = game;
    this.hand = hand;
    this.notice = notice;
    this.tutor = tutor;
  }

  private static <S extends GameState<S, M>, M extends Move> Session<S, M> begin(Game<S, M> game) {
    Session<S, M> session = new Session<>(game, Hand.EMPTY, Notice.NONE, Tutor.fresh());
    return session.changed(session.timeline());
  }

  /**
   * {@return a session that begins or resumes a trail}
   *
   * @param saved a new game, such as {@code SavedGame.ofTrail(generator, seed)}, or a loaded one
   */
  public static Session<TrailState, TrailMove> ofTrail(SavedGame<TrailState, TrailMove> saved) {
    return begin(new TrailGame(saved));
  }

  /**
   * {@return a session that begins or resumes a game of Micro Sudoku}
   *
   * @param saved a new game, such as {@code SavedGame.ofSudoku(generator, seed)}, or a loaded one
   */
  public static Session<SudokuState, SudokuMove> ofSudoku(
      SavedGame<SudokuState, SudokuMove> saved) {
    return begin(new SudokuGame(saved));
  }

  /**
   * {@return this session with a bound on the work of hints, checks and the solution} A hint that
   * the old budget left undecided is searched for again.
   *
   * @param budget the most work for each hint, each check, and each search for the solution
   */
  public Session<S, M> withBudget(Budget budget) {
    return new Session<>(game, hand, notice, tutor.withBudget(budget));
  }

  /**
   * {@return this session with a game whose time, notes or notation have changed} It has no {@link
   * #refusal}.
   *
   * @param saved the {@link #saved} game, with such changes
   * @throws IllegalArgumentException if its moves or marks differ
   */
  public Session<S, M> withSaved(SavedGame<S, M> saved) {
    if (!saved.timeline().equals(timeline())) {
      throw new IllegalArgumentException("A game with other moves or marks needs a new session");
    }
    return new Session<>(game.with(saved), hand, refusal().isEmpty() ? notice : Notice.NONE, tutor);
  }

  /** {@return the game as it is to be saved, with its history, marks and count of hints} */
  public SavedGame<S, M> saved() {
    return game.saved();
  }

  /** {@return the current position} */
  public S state() {
    return game.state();
  }

  /** {@return why the game is over, or empty while it goes on} */
  public Optional<Ending> ending() {
    return state().status() == Status.PLAYING ? Optional.empty() : Optional.of(game.ending());
  }

  /** {@return the columns of the board, without any border} */
  public int width() {
    return view().board().columns();
  }

  /** {@return the rows of the board, without any border} */
  public int height() {
    return view().board().rows();
  }

  /**
   * {@return the side of the board without any border, or the longer of its two}
   *
   * @deprecated A board need not be square. Use {@link #width} and {@link #height}.
   */
  @Deprecated
  @SuppressWarnings(
      "InlineMeSuggester") // The core depends on nothing, so it cannot name that annotation.
  public int size() {
    return Math.max(width(), height());
  }

  /** {@return true for a trail with clues, whose border is to be drawn} */
  public boolean hasBorder() {
    return game.hasBorder();
  }

  /**
   * {@return the places to draw, row by row and without the holes; a border lies just outside the
   * board}
   */
  public List<Cell> places() {
    return view().places();
  }

  /**
   * {@return what to draw in a place: its number, role, highlight and marks}
   *
   * @param place one of the {@link #places}; any other is blank
   */
  public Look look(Cell place) {
    return view().look(place);
  }

  private View view() {
    View shown = view;
    if (shown == null) {
      shown = new View(game, hand.number(), notice);
      view = shown;
    }
    return shown;
  }

  /** {@return what to tell the player: a refusal, a hint, a check, or a Micro Sudoku review} */
  public List<Message> messages() {
    return notice.messages();
  }

  /** {@return why the last action was not allowed, or empty if it was} */
  public Optional<RuleViolation> refusal() {
    return Optional.ofNullable(notice.refusal());
  }

  /** {@return the numbers that can be picked up: those missing from a trail, or those on offer} */
  public List<Integer> choices() {
    return game.choices();
  }

  /**
   * {@return the {@link #choices} to offer for a cell: those that the rules allow there} On a board
   * of over 64 cells, a number must also be near enough to the placed numbers below and above it.
   *
   * @param cell any cell; only an empty one has choices
   */
  public List<Integer> choicesAt(Cell cell) {
    BiPredicate<Integer, Cell> allowed = game.candidates();
    boolean inside = view().board().contains(cell);
    return Lists.filter(choices(), number -> inside && allowed.test(number, cell));
  }

  /**
   * {@return the cells of the nearest placed numbers below and above the {@link #chosen} one} The
   * path must join them, so a large trail is easier to play if they stand out.
   */
  public List<Cell> gapEnds() {
    return chosen().isEmpty() || isShowingSolution() ? List.of() : game.gapEnds(hand.number());
  }

  /** {@return the number that the player holds, which {@link #select} puts in an empty cell} */
  public OptionalInt chosen() {
    return hand.number() == Board.EMPTY ? OptionalInt.empty() : OptionalInt.of(hand.number());
  }

  /**
   * {@return the session after picking up a number, which lights its line and its open cells}
   *
   * @param number one of the {@link #choices}
   */
  public Session<S, M> choose(int number) {
    return game.checkChoice(number)
        .map(broken -> telling(Notice.refusing(broken)))
        .orElse(choosing(hand.holding(number)));
  }

  /**
   * {@return the session after a click or tap} An empty cell takes the chosen number. A clue picks
   * up its number. A tap on a placed number of a trail picks up the next higher number that is
   * missing, and a second tap the next lower.
   *
   * @param place one of the {@link #places}
   */
  public Session<S, M> select(Cell place) {
    Look look = look(place);
    if (isShowingSolution()) {
      return holding(hand);
    }
    return switch (look.role()) {
      case BLANK -> holding(hand);
      case EMPTY, SUPPOSED -> chosen().isPresent() ? place(hand.number(), place) : holding(hand);
      case CLUE -> choose(look.number());
      case USED_CLUE, GIVEN, PLACED, LAST_MOVE -> choosing(hand.tapping(game, look.number()));
    };
  }

  /** {@return the session that counts down along a trail if this one counts up, or the reverse} */
  public Session<S, M> reverseDirection() {
    return choosing(hand.reversed(game));
  }

  /** {@return the session without a chosen number} */
  public Session<S, M> deselect() {
    return holding(hand.holding(Board.EMPTY));
  }

  /** {@return the session without its messages and their highlights, and without the solution} */
  public Session<S, M> dismiss() {
    return telling(Notice.NONE);
  }

  /**
   * {@return the session after a move} A placement removes the marks and links that it makes stale,
   * and in a trail picks up the next number.
   *
   * @param move any move, such as a pass
   */
  public Session<S, M> play(M move) {
    return play(move, Pencil.staleLinks(game, move));
  }

  private Session<S, M> play(M move, PencilMarks staleLinks) {
    MoveResult<Timeline<S, M>> result =
        timeline().play(move, Pencil.stale(game, move).toggleAll(staleLinks));
    if (result.rejection().isPresent()) {
      return telling(Notice.refusing(result.rejection().get()));
    }
    Session<S, M> next = changed(result.orElseThrow());
    return move instanceof Placement placement
        ? next.holding(next.game.goingOn(placement.number(), hand.direction()))
        : next;
  }

  /**
   * {@return the session after a placement, in either game}
   *
   * @param number any number
   * @param cell any cell
   */
  public Session<S, M> place(int number, Cell cell) {
    return !state().board().contains(cell) && places().contains(cell)
        ? telling(Notice.refusing("play.on-border", cell))
        : play(game.placement(number, cell));
  }

  /**
   * {@return the session after erasing a player's number in a trail, or an empty cell's notes}
   * While the solution is shown, it only hides that.
   *
   * @param cell any cell
   */
  public Session<S, M> erase(Cell cell) {
    Board board = state().board();
    if (isShowingSolution()) {
      return dismiss();
    }
    if (!board.contains(cell)) {
      boolean border = places().contains(cell);
      return telling(Notice.refusing(border ? "play.on-border" : "play.off-board", cell));
    }
    if (board.numberAt(cell) == Board.EMPTY) {
      return withMarks(saved().marks().clear(cell));
    }
    M erasure = game.erasure(board.numberAt(cell));
    return erasure == null ? telling(Notice.refusing("play.no-undo", cell)) : play(erasure);
  }

  /**
   * {@return the session after adding a pencil mark to an empty cell, or removing one that is
   * there}
   *
   * @param number any number
   * @param cell any cell
   */
  public Session<S, M> toggleMark(int number, Cell cell) {
    Notice refusal = Pencil.refusal(game, number, cell);
    return refusal == null ? withMarks(saved().marks().toggle(cell, number)) : telling(refusal);
  }

  /**
   * {@return the session in which each empty cell is marked with every number allowed there} In a
   * trail those are its {@link #choicesAt choices}. More than 20,000 marks are refused.
   */
  public Session<S, M> fillMarks() {
    return withMarks(Pencil.filled(game));
  }

  /**
   * {@return the session after noting that two cells of a trail follow each other, or removing that
   * note} Links make lines, which a player draws before their numbers are known. The cells must
   * touch, one must be empty, and neither may get more neighbours than a path has.
   *
   * @param first any cell
   * @param second any other cell
   */
  public Session<S, M> toggleLink(Cell first, Cell second) {
    Notice refusal = Pencil.refusal(game, first, second);
    return refusal == null
        ? withMarks(saved().marks().toggleLink(first, second))
        : telling(refusal);
  }

  /** {@return true if {@link #fillLinks} would place a number} */
  public boolean canFillLinks() {
    return !lineNumbers().isEmpty();
  }

  /**
   * {@return the session after numbering each line of links that meets a number, and that the rules
   * let be numbered in only one way} One {@link #undo} takes it all back. It does not count as
   * help.
   */
  public Session<S, M> fillLinks() {
    List<M> moves = lineNumbers();
    if (moves.isEmpty()) {
      return telling(Notice.refusing("play.no-links-to-fill"));
    }
    Session<S, M> filled = this;
    for (M move : moves.subList(0, moves.size() - 1)) {
      filled = filled.play(move, PencilMarks.none());
    }
    return filled.play(moves.get(moves.size() - 1));
  }

  private List<M> lineNumbers() {
    List<Placement> all = game.lines().map(Lines::numbering).orElse(List.of());
    return Lists.map(all, each -> game.placement(each.number(), each.cell()));
  }

  /** {@return true if {@link #undo} would take something back} */
  public boolean canUndo() {
    return game.canUndo();
  }

  /** {@return true if {@link #redo} would bring something back} */
  public boolean canRedo() {
    return game.canRedo();
  }

  /**
   * {@return the session with the last move or change of marks taken back} A number that this takes
   * off the board is then the {@link #chosen} one.
   */
  public Session<S, M> undo() {
    if (!canUndo()) {
      return telling(
          Notice.refusing(game.takesBackMoves() ? "play.nothing-to-undo" : "play.no-undo"));
    }
    Timeline<S, M> earlier = timeline().undo();
    while (Lines.isHalfFilled(earlier)) {
      earlier = earlier.undo();
    }
    return stepped(earlier, earlier.history().redo().lastMove());
  }

  /** {@return the session with the last undo reversed, and the number to go on with chosen} */
  public Session<S, M> redo() {
    if (!canRedo()) {
      return telling(Notice.refusing("play.nothing-to-redo"));
    }
    Timeline<S, M> later = timeline().redo();
    while (Lines.isHalfFilled(later) && later.canRedo()) {
      later = later.redo();
    }
    return stepped(later, later.history().lastMove());
  }

  /** {@return the session with everything taken back that can be; it can all be redone} */
  public Session<S, M> restart() {
    Session<S, M> start = timeline().canUndo() ? undo() : dismiss();
    while (start.canUndo()) {
      start = start.undo();
    }
    return start.refusal().isEmpty() ? start.deselect() : start;
  }

  /**
   * Shows the next stage of the hint: where to look, then the reasons one at a time, and last the
   * move. At a dead end the stages are that something is wrong, which numbers are, and how many
   * moves to take back. The newest of the {@link #messages} is the last.
   *
   * @return the session after it; a position's hint counts once, and an undecided one not at all
   */
  public Session<S, M> nudge() {
    return teaching(1);
  }

  /**
   * {@return the session after a press of a Hint button} It is {@link #nudge}, except that a hint
   * that was closed comes back at the stage that it had reached.
   */
  public Session<S, M> continueHint() {
    return teaching(isShowingHint() || stagesLeft().isEmpty() ? 1 : 0);
  }

  /**
   * {@return the session with the whole hint on display: the move, and then its reasons} It counts
   * as one hint, unless a stage of it already did.
   */
  public Session<S, M> hint() {
    return teaching(ALL_STAGES);
  }

  /** Shows more of the hint, counts it if it is new, and picks up its number once that is told. */
  private Session<S, M> teaching(int stages) {
    if (ending().isPresent()) {
      return holding(hand);
    }
    Tutor<M> next = tutor.advance(game, stages);
    int used = saved().hintsUsed();
    boolean counts = next.counted().size() > tutor.counted().size() && used < Integer.MAX_VALUE;
    Game<S, M> counted = counts ? game.with(saved().withHintsUsed(used + 1)) : game;
    Hand held =
        next.toldMove().orElse(null) instanceof Placement told ? hand.holding(told.number()) : hand;
    return new Session<>(counted, held, next.notice(stages == ALL_STAGES), next);
  }

  /** {@return true if the {@link #messages} and highlights are those of a hint} */
  public boolean isShowingHint() {
    return notice.isHint();
  }

  /** {@return how many stages of the hint are still to come, or empty until it is asked for} */
  public OptionalInt stagesLeft() {
    return tutor.stagesLeft();
  }

  /** {@return the move that this position's hint has told, ready to {@link #play}} */
  public Optional<M> hintedMove() {
    return tutor.toldMove();
  }

  /** {@return true if this position's hint has told a move, or how many moves to take back} */
  public boolean canFollowHint() {
    return hintedMove().isPresent() || tutor.toldMovesBack() > 0;
  }

  /**
   * {@return the session after doing what the hint has told, if anything} It plays the move, or
   * takes back the moves with all the marks that were made since.
   */
  public Session<S, M> followHint() {
    Session<S, M> followed = hintedMove().map(this::play).orElse(this);
    int kept = followed.saved().history().moves().size() - tutor.toldMovesBack();
    while (followed.saved().history().moves().size() > kept) {
      followed = followed.undo();
    }
    return followed;
  }

  /** {@return the session whose pencil marks record what a trail's hint has shown so far} */
  public Session<S, M> keepEliminations() {
    return withMarks(Pencil.keeping(game, tutor.reasonsShown()));
  }

  /** {@return the session that tells whether a trail can still be completed, and nothing more} */
  public Session<S, M> check() {
    return telling(game.check(tutor.budget()));
  }

  /**
   * {@return the session that shows a trail's solution on the board, until the next action} The
   * saved game records that, unless it is already won.
   */
  public Session<S, M> showSolution() {
    Notice shown = game.solution(tutor.budget());
    boolean helps = shown.solution() != null && ending().isEmpty();
    return new Session<>(helps ? game.with(saved().withSolutionSeen()) : game, hand, shown, tutor);
  }

  /** {@return true if {@link #look} gives the solution, and not the player's board} */
  public boolean isShowingSolution() {
    return notice.solution() != null;
  }

  private Timeline<S, M> timeline() {
    return saved().timeline();
  }

  private Session<S, M> withMarks(@Nullable PencilMarks marks) {
    if (marks == null) {
      return telling(Notice.refusing("play.too-many-marks"));
    }
    return ending().isPresent()
        ? telling(Notice.refusing("play.game-over"))
        : withChangedMarks(timeline().toggle(saved().marks().toggleAll(marks)));
  }

  /** Goes to other marks in the same position, which keeps the chosen number and the hint. */
  private Session<S, M> withChangedMarks(Timeline<S, M> timeline) {
    return new Session<>(
        game.with(saved().withTimeline(timeline)), hand, notice.afterAction(), tutor);
  }

  /** Undoes or redoes a change. If it is a move, then it is the given one. */
  private Session<S, M> stepped(Timeline<S, M> timeline, Optional<M> move) {
    if (timeline.history().state().equals(state())) {
      return withChangedMarks(timeline);
    }
    Session<S, M> next = changed(timeline);
    return move.orElse(null) instanceof TrailMove moved
        ? next.holding(hand.resuming(next.game, moved.number()))
        : next;
  }

  /** Goes to another position, which drops the chosen number, the messages and the hint. */
  private Session<S, M> changed(Timeline<S, M> timeline) {
    Game<S, M> next = game.with(saved().withTimeline(timeline));
    boolean over = next.state().status() != Status.PLAYING;
    Notice afterword = over ? Notice.saying(next.afterword()) : Notice.NONE;
    return new Session<>(next, hand.holding(Board.EMPTY), afterword, tutor.reset());
  }

  private Session<S, M> holding(Hand next) {
    return new Session<>(game, next, notice.afterAction(), tutor);
  }

  private Session<S, M> choosing(Hand next) {
    return new Session<>(game, next, notice.afterChoice(), tutor);
  }

  private Session<S, M> telling(Notice next) {
    return new Session<>(game, hand, next, tutor);
  }

  private List<Object> fields() {
    return List.of(saved(), hand, notice, tutor);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Session<?, ?> that && fields().equals(that.fields());
  }

  @Override
  public int hashCode() {
    return fields().hashCode();
  }

  @Override
  public String toString() {
    return "Session[" + state() + "]";
  }
}
