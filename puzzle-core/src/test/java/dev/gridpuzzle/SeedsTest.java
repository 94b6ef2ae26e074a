package dev.gridpuzzle;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.trail.KingPaths;
import dev.gridpuzzle.trail.TrailAnalysis;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A seed keeps its puzzle in every release. If this fails, mend the code and never the file. */
class SeedsTest {
  @Test
  void aThousandTrailsKeepTheirSeeds() throws IOException {
    assertThat(Fixtures.resource("seeds/trails.txt").lines())
        .hasSize(1000)
        .allSatisfy(
            line -> {
              String[] pinned = line.split(" ", -1);
              TrailGenerator generator =
                  TrailGenerator.standard().withSize(Integer.parseInt(pinned[1]));
              generator = grade(pinned[2]).map(generator::withDifficulty).orElse(generator);
              if (!pinned[3].equals("any")) {
                generator =
                    generator.withStartCell(
                        new Cell(pinned[3].charAt(0) - '1', pinned[3].charAt(2) - '1'));
              }
              Generated<TrailPuzzle> made = generator.generate(Long.parseLong(pinned[0]));
              assertThat(made.difficulty().label()).isEqualTo(pinned[4]);
              assertThat(TrailFormat.id(made.puzzle())).isEqualTo(pinned[5]);
            });
  }

  @Test
  void aHundredDealsKeepTheirSeeds() throws IOException {
    assertThat(Fixtures.resource("seeds/deals.txt").lines())
        .hasSize(100)
        .allSatisfy(
            line -> {
              String[] pinned = line.split(" ", -1);
              SudokuGenerator generator = SudokuGenerator.standard();
              generator = grade(pinned[1]).map(generator::withDifficulty).orElse(generator);
              Generated<SudokuPuzzle> made = generator.generate(Long.parseLong(pinned[0]));
              assertThat(made.difficulty().label()).isEqualTo(pinned[2]);
              assertThat(SudokuFormat.id(made.puzzle())).isEqualTo(pinned[3]);
            });
  }

  @Test
  void pathsKeepTheirSeeds() throws IOException {
    assertThat(Fixtures.resource("seeds/paths.txt").lines())
        .hasSize(28)
        .allSatisfy(
            line -> {
              String[] pinned = line.split(" ", -1);
              long seed = Long.parseLong(pinned[0]);
              int size = Integer.parseInt(pinned[1]);
              List<Cell> path =
                  pinned[2].equals("any")
                      ? KingPaths.random(size, seed)
                      : KingPaths.random(size, new Cell(0, 1), seed);
              assertThat(
                      path.stream()
                          .map(cell -> cell.row() + "" + cell.column())
                          .collect(joining(",")))
                  .isEqualTo(pinned[3]);
            });
  }

  private static Stream<String[]> pinned(String file, int lines) throws IOException {
    assertThat(Fixtures.resource("seeds/" + file).lines()).hasSize(lines);
    return Fixtures.resource("seeds/" + file).lines().map(line -> line.split(" ", -1));
  }

  @Test
  void levelsKeepTheirSeeds() throws IOException {
    assertThat(pinned("levels.txt", 150))
        .allSatisfy(
            words -> {
              String start = words[3].equals("any") ? "" : " start=" + words[3];
              Generated<TrailPuzzle> made =
                  TrailGenerator.parse("size=" + words[1] + " level=" + words[2] + start)
                      .generate(Long.parseLong(words[0]));
              assertThat(made.difficulty().label()).isEqualTo(words[4]);
              assertThat(TrailFormat.id(made.puzzle())).isEqualTo(words[5]);
            });
  }

  @Test
  void otherBoardsKeepTheirSeeds() throws IOException {
    assertThat(pinned("any-board.txt", 120))
        .allSatisfy(
            words -> {
              String options = String.join(" ", List.of(words).subList(1, words.length - 2));
              Generated<TrailPuzzle> made =
                  TrailGenerator.parse(options).generate(Long.parseLong(words[0]));
              assertThat(made.difficulty().label() + " " + TrailFormat.id(made.puzzle()))
                  .isEqualTo(words[words.length - 2] + " " + words[words.length - 1]);
            });
  }

  @Test
  void boardsKeepTheirEffortsAndLevels() throws IOException {
    assertThat(pinned("efforts.txt", 120))
        .allSatisfy(
            words -> {
              TrailAnalysis analysis = TrailSolver.analyze(TrailFormat.parseId(words[0]));
              assertThat(analysis.effort()).hasValue(Integer.parseInt(words[1]));
              assertThat(analysis.level()).hasValue(Integer.parseInt(words[2]));
            });
  }

  @Test
  void puzzlesFromPathsKeepTheirSeeds() throws IOException {
    assertThat(pinned("own-paths.txt", 24))
        .allSatisfy(
            words -> {
              long seed = Long.parseLong(words[0]);
              List<Cell> path = KingPaths.random(Integer.parseInt(words[1]), seed);
              assertThat(
                      TrailFormat.id(TrailGenerator.parse(words[2]).fromPath(path, seed).puzzle()))
                  .isEqualTo(words[3]);
            });
  }

  private static Optional<Difficulty> grade(String label) {
    return Fixtures.GRADES.stream().filter(grade -> grade.label().equals(label)).findFirst();
  }
}
