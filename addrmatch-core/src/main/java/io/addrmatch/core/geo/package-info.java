/** Coordinates on their way in and out. */
@NullMarked
package io.addrmatch.core.geo;

import org.jspecify.annotations.NullMarked;
