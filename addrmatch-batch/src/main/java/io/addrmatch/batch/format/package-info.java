/** The file formats of tables. Internal. */
@NullMarked
package io.addrmatch.batch.format;

import org.jspecify.annotations.NullMarked;
