/** Puts a graph folder together. Internal. */
@NullMarked
package io.addrmatch.train.graph;

import org.jspecify.annotations.NullMarked;
