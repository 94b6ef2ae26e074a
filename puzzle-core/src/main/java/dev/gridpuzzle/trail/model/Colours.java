package dev.gridpuzzle.trail.model;

/** Without diagonals, the odd numbers take one colour of a chessboard and the even the other. */
public record Colours(CellSet ofOdd, CellSet ofEven) {
  /** Returns what a placed number says of the colours. With diagonals, any cell has both. */
  public static Colours by(Geometry geometry, int number, int cell) {
    return of(geometry, geometry.colour(true).contains(cell) == (number % 2 == 1));
  }

  /**
   * Goes by the lowest placed number, or else by the colour that has more cells, if there is one.
   */
  public static Colours of(Position position) {
    Geometry geometry = position.geometry();
    for (int number = 1; number <= position.last(); number++) {
      if (position.isPlaced(number)) {
        return by(geometry, number, position.cellOf(number));
      }
    }
    int surplus = geometry.lightSurplus();
    return surplus == 0 ? new Colours(geometry.all(), geometry.all()) : of(geometry, surplus > 0);
  }

  private static Colours of(Geometry geometry, boolean oddIsLight) {
    return geometry.alternatesColours()
        ? new Colours(geometry.colour(oddIsLight), geometry.colour(!oddIsLight))
        : new Colours(geometry.all(), geometry.all());
  }

  public CellSet cellsOf(int number) {
    return number % 2 == 1 ? ofOdd : ofEven;
  }
}
