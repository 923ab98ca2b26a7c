/** What the other artifacts implement. Every model call takes a list and returns a list in the same order. */
@NullMarked
package io.addrmatch.spi;

import org.jspecify.annotations.NullMarked;
