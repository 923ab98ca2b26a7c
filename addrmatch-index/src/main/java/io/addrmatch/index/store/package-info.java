/** What an index holds, and how it is written and read. Internal. */
@NullMarked
package io.addrmatch.index.store;

import org.jspecify.annotations.NullMarked;
