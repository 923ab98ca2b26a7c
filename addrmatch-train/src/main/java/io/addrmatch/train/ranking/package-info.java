/** Fits the rankers and their calibration. Internal. */
@NullMarked
package io.addrmatch.train.ranking;

import org.jspecify.annotations.NullMarked;
