package dev.gridpuzzle.trail.setting;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.internal.SplitMix;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.Position;
import dev.gridpuzzle.trail.wide.Power;
import dev.gridpuzzle.trail.wide.WideGrader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes one puzzle on any board, from a seed's paths or from a path of the caller's. */
public final class WideSetter {
  /** The puzzle that came nearest to what was asked. It has one solution. */
  public record Result(Board picture, Difficulty grade, boolean isAsAsked) {}

  private static final List<Difficulty> GRADES =
      List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD, Difficulty.EXPERT);

  /** Each grade and level has paths of its own, so an easy puzzle gives no harder one away. */
  private static final int CHOICE_STREAM = 100;

  private static final int FIRST_GRADE_STREAM = 110;
  private static final int FIRST_LEVEL_STREAM = 120;

  /** A grade that the seed chose gives way to the one below after so many drafts. */
  private static final int DRAFTS_FOR_A_CHOSEN_GRADE = 8;

  /** A climb ends after so many changes for each cell without progress; each new one has longer. */
  private static final int PATIENCE = 4;

  private final Layout whole;
  private final long seed;
  private final Meter meter;
  private final @Nullable Path ownPath;

  private @Nullable Result nearest;
  private int nearestDistance = Rung.UNSOLVED;

  /**
   * @param solution a full grid of the brief's shape, or null to draw paths
   */
  public WideSetter(Brief brief, @Nullable Board solution, long seed, Meter meter) {
    this.whole = new Layout(brief, brief.grid());
    this.seed = seed;
    this.meter = meter;
    ownPath = solution == null ? null : pathOf(whole, solution);
  }

  private static Path pathOf(Layout layout, Board solution) {
    int[] cells = new int[layout.geometry.cellCount()];
    for (Cell cell : solution.cells()) {
      cells[solution.numberAt(cell) - 1] = layout.geometry.indexOf(cell);
    }
    return new Path(layout, cells);
  }

  /** Aims at a grade. Like the others, it returns null if it found no puzzle at all. */
  public @Nullable Result atGrade(Difficulty grade) {
    tryGrade(grade, Integer.MAX_VALUE);
    return nearest;
  }

  /** Lets the seed choose a grade. */
  public @Nullable Result atAnyGrade() {
    int index = SplitMix.of(seed, CHOICE_STREAM).nextInt(GRADES.size());
    for (; index >= 0 && nearestDistance > 0; index--) {
      tryGrade(GRADES.get(index), index == 0 ? Integer.MAX_VALUE : DRAFTS_FOR_A_CHOSEN_GRADE);
    }
    return nearest;
  }

  private void tryGrade(Difficulty grade, int mostDrafts) {
    int index = GRADES.indexOf(grade);
    SplitMix random = SplitMix.of(seed, FIRST_GRADE_STREAM + index);
    Work work = new Work(whole.geometry, false, meter);
    Power power = List.of(Power.EASY, Power.MEDIUM, Power.HARD, Power.HARD).get(index);
    for (int drafts = 0; drafts < mostDrafts && nearestDistance > 0; drafts++) {
      Draft draft = firstDraft(power, random, work);
      if (draft == null) {
        return;
      }
      Difficulty reached = gradeOf(draft);
      // A first draft is past the hard grade only if its hidden ends leave it unsolved: skip it.
      if (reached != Difficulty.EXPERT) {
        if (grade == Difficulty.EXPERT) {
          draft = draft.thinned(Power.TRIALS, random);
          reached = gradeOf(draft);
        }
        consider(draft, reached, index - GRADES.indexOf(reached));
      }
    }
  }

  /** Trials are slow, so whatever the hard grade cannot finish is called expert without them. */
  private static Difficulty gradeOf(Draft draft) {
    Position position = draft.position();
    Difficulty grade =
        WideGrader.grade(position, draft.path.solution, position.empty(), Meter.usedUp());
    return grade == Difficulty.EXTREME ? Difficulty.EXPERT : grade;
  }

  /** Aims at a level. */
  public @Nullable Result atLevel(int level) {
    SplitMix random = SplitMix.of(seed, FIRST_LEVEL_STREAM + level);
    Work work = new Work(whole.geometry, true, meter);
    Power power = level == 1 ? Power.COUNTING_UP : Power.PLAIN_MOVES;
    for (int attempt = 1; nearestDistance > 0; attempt++) {
      Draft draft = firstDraft(power, random, work);
      if (draft == null) {
        break;
      }
      Rung rung = new Rung(draft.layout, level);
      WideClimb climb =
          new WideClimb(
              draft,
              level <= 2 ? rung::surplusGivens : rung::distance,
              ownPath == null,
              rung.slack(),
              random);
      draft = run(climb, (PATIENCE + rung.slack()) * draft.path.last() * attempt, work);
      draft = level <= 2 ? draft.thinned(power, random) : draft;
      consider(draft, gradeOf(draft), rung.distance(draft));
    }
    return nearest;
  }

  /** Returns the best draft of a climb. */
  private static Draft run(WideClimb climb, int patience, Work work) {
    Draft best = climb.draft;
    int least = climb.distance;
    for (int idle = 0;
        least > 0 && least != Rung.UNSOLVED && idle < patience && work.allows(1);
        idle++) {
      climb.step();
      if (climb.distance < least) {
        best = climb.draft;
        least = climb.distance;
        idle = 0;
      }
    }
    return best;
  }

  /** Returns null if the work must end. */
  private @Nullable Draft firstDraft(Power power, SplitMix random, Work work) {
    if (!work.allows(Work.FIRST_DRAFT)) {
      return null;
    }
    Path path = ownPath == null ? Paths.draw(whole, random, work) : ownPath;
    return path == null ? null : Draft.of(path, power, random);
  }

  private void consider(Draft draft, Difficulty grade, int distance) {
    if (distance < nearestDistance && draft.isPuzzle()) {
      nearest = new Result(draft.picture(), grade, distance == 0);
      nearestDistance = distance;
    }
  }
}
