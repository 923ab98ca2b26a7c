/** Runs model files on ONNX Runtime. Internal: it is reached through {@link io.addrmatch.spi.ModelRuntime}. */
@NullMarked
package io.addrmatch.onnx;

import org.jspecify.annotations.NullMarked;
