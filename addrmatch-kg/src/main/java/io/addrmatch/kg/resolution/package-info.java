/** Stages 2 and 3: finds mentions of divisions, and resolves them to one path. Internal. */
@NullMarked
package io.addrmatch.kg.resolution;

import org.jspecify.annotations.NullMarked;
