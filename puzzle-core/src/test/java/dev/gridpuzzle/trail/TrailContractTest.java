package dev.gridpuzzle.trail;

import dev.gridpuzzle.GameContract;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.testing.Fixtures;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

class TrailContractTest extends GameContract<TrailState, TrailMove> {
  @Override
  protected SavedGame<TrailState, TrailMove> newGame(int seed) {
    return SavedGame.ofTrail(
        TrailGenerator.standard().withSize(4 + seed % 3).generate(Long.MIN_VALUE + seed));
  }

  @Override
  protected SavedGame<TrailState, TrailMove> load(String text) {
    return SavedGame.parseTrail(text);
  }

  @Override
  protected List<TrailMove> conceivableMoves() {
    List<TrailMove> moves = new ArrayList<>();
    for (int number = 0; number <= 37; number++) {
      for (int cell = 0; cell < 64; cell++) {
        moves.add(Fixtures.place(number, cell / 8 - 1, cell % 8 - 1));
      }
    }
    IntStream.rangeClosed(-1, 37).forEach(number -> moves.add(new TrailMove.Erase(number)));
    return moves;
  }

  @Override
  protected List<TrailMove> winningMoves(TrailState start) {
    return TrailSolver.solve(start).orElseThrow();
  }
}
