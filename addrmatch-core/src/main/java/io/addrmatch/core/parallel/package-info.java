/** Spreads a stream over threads. Internal: it may change in any release. */
@NullMarked
package io.addrmatch.core.parallel;

import org.jspecify.annotations.NullMarked;
