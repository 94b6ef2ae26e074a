/** What the page knows beside the session, without any DOM. */
@NullMarked
package dev.gridpuzzle.web.model;

import org.jspecify.annotations.NullMarked;
