package dev.gridpuzzle.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class WritingTest {
  @Test
  void writesTheReferencePuzzles() {
    assertThat(TrailFormat.text(Fixtures.TRAIL)).isEqualTo(Fixtures.PICTURE);
    assertThat(TrailFormat.id(Fixtures.TRAIL)).isEqualTo(Fixtures.ID);
    assertThat(TrailFormat.abcPath(Fixtures.TRAIL))
        .isEqualTo(
            """
            ABC Path Solver Layout Version 1:
            ORVFNHY
            W     U
            L     T
            M     S
            D     J
            I  A  G
            ECBPXKQ
            """);
    assertThat(SudokuFormat.id(Fixtures.DEAL)).isEqualTo("sudoku:334243241131132422324224");
    assertThat(SudokuFormat.text(Fixtures.deal("33 42"))).isEqualTo("3 3\n4 2\n");
  }

  @Test
  void lettersAreRefusedWhereTheyRunOut() {
    TrailPuzzle large = TrailGenerator.standard().withSize(8).generate(1).puzzle();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TrailFormat.board(large.picture(), Notation.LETTERS));
    assertThatIllegalArgumentException().isThrownBy(() -> TrailFormat.svg(large, Notation.LETTERS));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SavedGame.of(large).withNotation(Notation.LETTERS));
  }

  @Test
  void aTrailWithoutCluesIsDrawnWithoutBorder() {
    TrailPuzzle givensOnly = TrailPuzzle.ofGivens(Fixtures.TRAIL.givens());
    assertThat(TrailFormat.svg(Fixtures.TRAIL, Notation.NUMBERS))
        .contains("#e3e3e3", "width=\"340");
    assertThat(TrailFormat.svg(givensOnly, Notation.NUMBERS))
        .contains("width=\"244")
        .doesNotContain("#e3e3e3");
  }

  @Test
  void anIdTellsBlankBorderFromEmptyCells() {
    TrailPuzzle puzzle =
        TrailPuzzle.of(Fixtures.blankPicture(4).with(new Cell(0, 1), 3).with(new Cell(1, 2), 1));
    assertThat(TrailFormat.id(puzzle)).isEqualTo("4x4mE:A3Ea1bBdBdBdG");
  }

  @Property(seed = "11", tries = 400)
  void everyTrailFormatRoundTrips(
      @ForAll @IntRange(min = 4, max = 8) int size,
      @ForAll long seed,
      @ForAll @IntRange(max = 100) int percentBlanked) {
    Random random = new Random(seed);
    TrailState start =
        TrailState.of(TrailGenerator.standard().withSize(size).generate(seed).puzzle());
    Board picture = Fixtures.playAtRandom(start, random.nextInt(10), random).state().picture();
    TrailPuzzle puzzle =
        TrailPuzzle.of(
            Fixtures.without(
                picture,
                IntStream.rangeClosed(1, 64)
                    .filter(n -> random.nextInt(100) < percentBlanked)
                    .toArray()));
    List<String> texts = new ArrayList<>(List.of(TrailFormat.text(puzzle), TrailFormat.id(puzzle)));
    if (size <= 5) {
      texts.add(TrailFormat.board(puzzle.picture(), Notation.LETTERS));
    }
    if (size == 5) {
      texts.add(TrailFormat.abcPath(puzzle));
    }
    assertThat(texts).allSatisfy(text -> assertThat(TrailFormat.parse(text)).isEqualTo(puzzle));
  }

  @Property(seed = "12", tries = 200)
  void everySudokuFormatRoundTrips(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 20) int pairs) {
    Random random = new Random(seed);
    SudokuPuzzle deal = SudokuPuzzle.of(random.ints(2L * pairs, 1, 5).toArray());
    assertThat(SudokuFormat.parse(SudokuFormat.text(deal))).isEqualTo(deal);
    assertThat(SudokuFormat.parse(SudokuFormat.id(deal))).isEqualTo(deal);
    Board board = Fixtures.playAtRandom(SudokuState.of(deal), pairs, random).state().board();
    assertThat(PuzzleReader.parse(SudokuFormat.board(board)))
        .isEqualTo(new Content.SudokuBoard(board));
  }
}
