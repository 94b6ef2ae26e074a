package dev.gridpuzzle;

import static dev.gridpuzzle.testing.Fixtures.playAtRandom;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.testing.Fixtures;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What holds for every game, checked along random play. */
public abstract class GameContract<S extends GameState<S, M>, M extends Move> {
  private static final int GAMES = 25;

  protected abstract SavedGame<S, M> newGame(int seed);

  protected abstract SavedGame<S, M> load(String text);

  /** Every legal move of any position and many others, in the documented order. */
  protected abstract List<M> conceivableMoves();

  protected abstract List<M> winningMoves(S start);

  private History<S, M> randomGame(int seed) {
    return playAtRandom(newGame(seed).history().start(), 1 + seed, new Random(seed));
  }

  private Stream<History<S, M>> everyPosition() {
    return IntStream.range(0, GAMES)
        .mapToObj(this::randomGame)
        .flatMap(game -> Stream.iterate(game, History::undo).limit(game.moves().size() + 1L));
  }

  @Test
  void listsExactlyTheMovesThatItAcceptsInOrder() {
    List<M> conceivable = conceivableMoves();
    everyPosition()
        .map(History::state)
        .forEach(
            state ->
                assertThat(state.legalMoves())
                    .isEqualTo(
                        conceivable.stream()
                            .filter(move -> state.play(move) instanceof MoveResult.Accepted)
                            .toList()));
  }

  @Test
  void playingLeavesTheOldStateAsItWas() {
    everyPosition()
        .forEach(
            game -> {
              game.state().legalMoves().forEach(move -> game.state().play(move));
              S replayed = Fixtures.play(game.start(), game.moves()).state();
              assertThat(game.state()).isEqualTo(replayed).hasSameHashCodeAs(replayed);
            });
  }

  @Test
  void undoRestoresTheStateAndRedoReversesIt() {
    everyPosition()
        .filter(game -> game.state().status() == Status.PLAYING)
        .forEach(
            game -> {
              History<S, M> next = game.play(game.state().legalMoves().get(0)).orElseThrow();
              assertThat(next.state()).isNotEqualTo(game.state());
              assertThat(next.canRedo()).isFalse();
              assertThat(next.undo().state()).isEqualTo(game.state());
              assertThat(next.undo().redo()).isEqualTo(next).hasSameHashCodeAs(next);
              assertThat(next.undoAll().state()).isEqualTo(game.start());
              assertThat(next.undoAll().undoneMoves()).isEqualTo(next.moves());
            });
  }

  @Test
  void undoAndRedoStopAtTheEnds() {
    History<S, M> start = newGame(0).history();
    assertThat(start.undo()).isEqualTo(start);
    assertThat(start.redo()).isEqualTo(start);
    assertThat(start.lastMove()).isEmpty();
  }

  @Test
  void everyPositionSurvivesSaving() {
    for (int seed = 0; seed < GAMES; seed++) {
      SavedGame<S, M> game =
          newGame(seed)
              .withHistory(randomGame(seed).undo())
              .withMarks(PencilMarks.none().toggle(new Cell(1, 2), 4).toggle(new Cell(1, 2), 2));
      assertThat(load(game.text())).isEqualTo(game).hasSameHashCodeAs(game);
    }
  }

  @Test
  void aWonGameIsFullAndTakesNoMove() {
    S start = newGame(1).history().start();
    S won = Fixtures.play(start, winningMoves(start)).state();
    assertThat(won.status()).isEqualTo(Status.WON);
    assertThat(won.board().isFull()).isTrue();
    assertThat(won.legalMoves()).isEmpty();
    assertThat(conceivableMoves())
        .allMatch(move -> Fixtures.violation(won.play(move)).code().endsWith(".game-over"));
  }

  @Test
  void refusesNullAndChangesToItsLists() {
    S start = newGame(0).history().start();
    assertThatNullPointerException().isThrownBy(() -> start.play(null));
    assertThat(start.legalMoves()).isUnmodifiable();
    assertThat(start.board().cells()).isUnmodifiable();
  }
}
