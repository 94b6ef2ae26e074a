/** A board in, a verdict out: {@link dev.gridpuzzle.verify.Verifier}. */
@NullMarked
package dev.gridpuzzle.verify;

import org.jspecify.annotations.NullMarked;
