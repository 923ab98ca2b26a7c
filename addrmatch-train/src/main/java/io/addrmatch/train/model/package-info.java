/** Trains models on PyTorch, and exports them. Internal. */
@NullMarked
package io.addrmatch.train.model;

import org.jspecify.annotations.NullMarked;
