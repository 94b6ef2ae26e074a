package dev.gridpuzzle.examples.swing;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.trail.TrailAdvisor;
import dev.gridpuzzle.trail.TrailClue;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailHint;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.util.List;
import java.util.Optional;

final class TrailTable implements Table<TrailState, TrailMove> {
  @Override
  public SavedGame<TrailState, TrailMove> generate(long seed) {
    return SavedGame.ofTrail(TrailGenerator.standard().generate(seed));
  }

  @Override
  public SavedGame<TrailState, TrailMove> parse(String text) {
    return SavedGame.parseTrail(text);
  }

  @Override
  public int numberBeside(TrailState state, Cell place) {
    return state
        .puzzle()
        .clueAt(place)
        .map(TrailClue::number)
        .filter(number -> state.cellOf(number).isEmpty())
        .orElse(Board.EMPTY);
  }

  @Override
  public String prompt(TrailState state) {
    return "Click a clue, then a cell on its line. Click a number of yours to erase it.";
  }

  @Override
  public TrailMove place(int number, Cell cell) {
    return new TrailMove.Place(number, cell);
  }

  @Override
  public Optional<TrailMove> erase(int number) {
    return Optional.of(new TrailMove.Erase(number));
  }

  @Override
  public Optional<TrailMove> pass() {
    return Optional.empty();
  }

  @Override
  public Advice hint(History<TrailState, TrailMove> history) {
    TrailHint hint = TrailAdvisor.hint(history);
    return hint.step()
        .map(
            step ->
                new Advice(
                    String.join(" ", step.explanation(Notation.NUMBERS)),
                    List.of(step.move().cell())))
        .orElse(new Advice(hint.message(), List.of()));
  }
}
