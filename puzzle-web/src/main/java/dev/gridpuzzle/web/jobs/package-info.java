/** Slow work as text in and text out, so that a web worker can do it. */
@NullMarked
package dev.gridpuzzle.web.jobs;

import org.jspecify.annotations.NullMarked;
