/** China's divisions as a tree, with the forms of their names. Internal. */
@NullMarked
package io.addrmatch.kg.graph;

import org.jspecify.annotations.NullMarked;
