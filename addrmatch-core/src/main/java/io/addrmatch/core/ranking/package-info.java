/** Scores candidates and turns scores into probabilities. Internal: it may change in any release. */
@NullMarked
package io.addrmatch.core.ranking;

import org.jspecify.annotations.NullMarked;
