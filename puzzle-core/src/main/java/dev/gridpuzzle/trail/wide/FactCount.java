package dev.gridpuzzle.trail.wide;

/**
 * Counts the facts behind a placement that {@link Rounds} shows. It goes back through the rounds,
 * and counts each narrowing that the placement rests on.
 */
final class FactCount {
  /** The rows of {@link #lost}: the cells that touch none of the predecessor's, and the rest. */
  private static final int BY_PREDECESSOR = 1;

  private static final int OTHERWISE = 2;

  private final Filling board;
  private final Rounds rounds;

  /** The cells that each number must be shown to lose, and those that join them a round earlier. */
  private final CellTable wanted;

  private final CellTable joining;

  /** What one number loses in one round. Its rows are the two above, and not numbers. */
  private final CellTable lost;

  private final int[] involved;
  private final boolean[] isInvolved;
  private int involvedCount;

  FactCount(Filling board, Rounds rounds) {
    this.board = board;
    this.rounds = rounds;
    wanted = new CellTable(board.geometry);
    joining = new CellTable(board.geometry);
    lost = new CellTable(board.geometry);
    involved = new int[board.missing.length];
    isInvolved = new boolean[involved.length + 1];
  }

  /** Counts the facts that leave a number one cell. It may stop once they pass a limit. */
  int forNumber(int number, int cell, int limit) {
    involve(number);
    for (int word = 0; word < board.words; word++) {
      wanted.set(number, word, word == cell >> 6 ? ~(1L << cell) : -1);
    }
    return addNarrowings(1, limit);
  }

  /** The same for a cell that has one number left. All numbers too far away count as one fact. */
  int forCell(int holder, int cell, int limit) {
    boolean anyTooFar = false;
    for (int i = 0; i < board.missingCount; i++) {
      int rival = board.missing[i];
      if (rival == holder || !board.open.contains(rival, cell)) {
        continue;
      }
      if (rounds.reach.contains(rival, cell)) {
        involve(rival);
        wanted.set(rival, cell >> 6, 1L << cell);
      } else {
        anyTooFar = true;
      }
    }
    return addNarrowings(anyTooFar ? 2 : 1, limit);
  }

  private void involve(int number) {
    if (!isInvolved[number]) {
      isInvolved[number] = true;
      involved[involvedCount++] = number;
      for (int word = 0; word < board.words; word++) {
        wanted.set(number, word, 0);
        joining.set(number, word, 0);
      }
    }
  }

  private int addNarrowings(int known, int limit) {
    int count = known;
    for (int round = rounds.count() - 1; round > 0 && count <= limit; round--) {
      for (int i = involvedCount - 1; i >= 0; i--) {
        count += factsOf(involved[i], round);
      }
      for (int i = 0; round > 1 && i < involvedCount; i++) {
        int number = involved[i];
        for (int word = 0; word < board.words; word++) {
          wanted.set(number, word, wanted.word(number, word) | joining.word(number, word));
        }
      }
    }
    while (involvedCount > 0) {
      isInvolved[involved[--involvedCount]] = false;
    }
    return count;
  }

  /** In the first round, a number that needs both its neighbours and its reach takes two facts. */
  private int factsOf(int number, int round) {
    CellTable before = rounds.get(round - 1);
    CellTable after = rounds.get(round);
    long any = 0;
    long notBySuccessor = 0;
    long byNeither = 0;
    long inReach = 0;
    for (int word = 0; word < board.words; word++) {
      long gone = wanted.word(number, word) & before.word(number, word) & ~after.word(number, word);
      long besidePredecessor = board.beside(before, number - 1, word, gone);
      long besideSuccessor = board.beside(before, number + 1, word, gone);
      lost.set(BY_PREDECESSOR, word, gone & ~besidePredecessor);
      lost.set(OTHERWISE, word, besidePredecessor);
      any |= gone;
      notBySuccessor |= besideSuccessor;
      byNeither |= besidePredecessor & besideSuccessor;
      inReach |= gone & rounds.reach.word(number, word);
    }
    if (any == 0) {
      return 0;
    }
    if (round == 1) {
      return byNeither == 0 || inReach == 0 ? 1 : 2;
    }
    askNeighbour(notBySuccessor == 0 ? number + 1 : number - 1, BY_PREDECESSOR);
    askNeighbour(number + 1, OTHERWISE);
    return 1;
  }

  /**
   * A neighbour must have lost, in an earlier round, every cell that touches a row of lost ones.
   */
  private void askNeighbour(int neighbour, int row) {
    if (board.isMissing(neighbour)) {
      involve(neighbour);
      for (int word = 0; word < board.words; word++) {
        joining.set(neighbour, word, joining.word(neighbour, word) | lost.touching(row, word));
      }
    }
  }
}
