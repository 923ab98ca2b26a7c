/** Finds texts by their rare grams and by their vectors. Internal: it may change in any release. */
@NullMarked
package io.addrmatch.core.retrieval;

import org.jspecify.annotations.NullMarked;
