/** Builds index folders. Users rely on {@link io.addrmatch.train.IndexBuilder}; the subpackages are internal. */
@NullMarked
package io.addrmatch.train;

import org.jspecify.annotations.NullMarked;
