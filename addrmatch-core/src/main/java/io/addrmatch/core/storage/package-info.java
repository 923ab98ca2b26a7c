/** Self-contained folders that are replaced whole or not at all. Internal: it may change in any release. */
@NullMarked
package io.addrmatch.core.storage;

import org.jspecify.annotations.NullMarked;
