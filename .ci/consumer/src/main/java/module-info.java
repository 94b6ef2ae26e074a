module consumer {
  requires dev.gridpuzzle;
}
