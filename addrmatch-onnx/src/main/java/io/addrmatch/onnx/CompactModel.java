package io.addrmatch.onnx;

import static java.util.Objects.requireNonNull;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import io.addrmatch.core.text.AddressText;
import io.addrmatch.core.text.Grams;
import java.io.Closeable;
import java.io.IOException;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/** A model over the compact backbone, which takes a bag of grams and gives one vector. Thread-safe. */
final class CompactModel implements Closeable {
    private final OrtEnvironment environment;
    private final OrtSession session;
    private final Map<String, String> metadata;
    private final int rows;

    CompactModel(Path file) throws IOException {
        environment = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_ERROR);
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            environment.setTelemetry(false);
            // Callers bring their own threads, and a bag is too little work to share.
            options.setIntraOpNumThreads(1);
            options.setInterOpNumThreads(1);
            options.setMemoryPatternOptimization(false);
            session = environment.createSession(file.toString(), options);
            metadata = session.getMetadata().getCustomMetadata();
        } catch (OrtException e) {
            throw new IOException(file + ": ONNX Runtime cannot load it", e);
        }
        rows = Integer.parseInt(metadata(ModelContract.ROWS));
    }

    String metadata(String key) {
        return requireNonNull(metadata.get(key), key);
    }

    /** Runs one text at a time: padding would cost more than the calls, and could let a batch sway an answer. */
    float[] run(String text) {
        int[] bag = Grams.bag(AddressText.of(text), rows);
        long[] grams = new long[bag.length];
        Arrays.setAll(grams, i -> bag[i]);
        try (OnnxTensor input =
                        OnnxTensor.createTensor(environment, LongBuffer.wrap(grams), new long[] {grams.length});
                OrtSession.Result result = session.run(Map.of(ModelContract.GRAMS, input))) {
            return ((OnnxTensor) result.get(0)).getFloatBuffer().array();
        } catch (OrtException e) {
            throw new IllegalStateException("ONNX Runtime failed", e);
        }
    }

    @Override
    public void close() throws IOException {
        try {
            session.close();
        } catch (OrtException e) {
            throw new IOException("ONNX Runtime failed to free a model", e);
        }
    }
}
