package dev.gridpuzzle;

/** Something a player does. A move is an immutable value, and only a state can judge it. */
public interface Move {}
