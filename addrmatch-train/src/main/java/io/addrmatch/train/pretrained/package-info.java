/** Pretrained BERT-family encoders: fetching them, reading them, and running them in DJL and as ONNX. */
@NullMarked
package io.addrmatch.train.pretrained;

import org.jspecify.annotations.NullMarked;
