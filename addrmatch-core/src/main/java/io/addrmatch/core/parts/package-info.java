/** Cuts an address into its street-level parts, and de-identifies it. Internal: it may change in any release. */
@NullMarked
package io.addrmatch.core.parts;

import org.jspecify.annotations.NullMarked;
