package dev.gridpuzzle.format.read;

/** A board and the line where it starts. */
record Placed(Found found, long line) {}
