/** Stages 4 and 5: retrieves villages and compounds in a built graph, and chooses one or none. Internal. */
@NullMarked
package io.addrmatch.kg.compound;

import org.jspecify.annotations.NullMarked;
