package dev.gridpuzzle;

/** Something a player does. A move is an immutable value, and a state decides if it is legal. */
public interface Move {}
