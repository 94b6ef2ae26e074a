package consumer;

import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.verify.Verifier;

/** Wins a game, and prints the core's module (null on the class path) and the verdict. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    var game = SavedGame.ofTrail(TrailGenerator.standard().generate(7));
    for (TrailMove move : TrailSolver.solve(game.history().state()).orElseThrow()) {
      game = game.play(move).orElseThrow();
    }
    System.out.println(Verifier.class.getModule().getName() + ": " + Verifier.verify(game.text()));
  }
}
