package dev.gridpuzzle.examples;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.History;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;

/** Generates a trail, plays a move, has another rejected, and undoes. */
public final class QuickStart {
  private QuickStart() {}

  public static void main(String[] args) {
    TrailPuzzle puzzle = TrailGenerator.standard().generate(7).puzzle();
    System.out.print(TrailFormat.text(puzzle));

    History<TrailState, TrailMove> game = History.of(TrailState.of(puzzle));
    game = game.play(new TrailMove.Place(6, new Cell(2, 4))).orElseThrow();
    System.out.println("Played: " + game.moves());

    game.play(new TrailMove.Place(7, new Cell(4, 4)))
        .rejection()
        .ifPresent(broken -> System.out.println(broken.code() + ": " + broken.message()));

    game = game.undo();
    System.out.println("After undo: " + game.moves());
  }
}
