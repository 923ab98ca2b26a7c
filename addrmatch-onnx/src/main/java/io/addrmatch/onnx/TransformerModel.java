package io.addrmatch.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtException;
import io.addrmatch.core.parallel.DaemonExecutor;
import java.io.IOException;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;

/** A model over a pretrained backbone, which takes tokens. */
final class TransformerModel implements Model {
    private static final int GPU_BATCH = 256;

    /** Larger batches fall out of the cache. */
    private static final int CPU_BATCH = 16;

    /** How many texts are tokenized ahead while the GPU runs those before them. */
    private static final int WINDOW = 1024;

    private final Session session;
    private final Subwords subwords;
    private final LengthBatches batches;

    TransformerModel(Session session, Path file, TransformerSettings settings) throws IOException {
        this.session = session;
        this.subwords = new Subwords(file.resolveSibling(TransformerSettings.TOKENIZER), settings);
        // On the CPU padding is only more work, and without it a text's vector is the same in any batch.
        this.batches = new LengthBatches(session.isOnGpu() ? GPU_BATCH : CPU_BATCH, session.isOnGpu(), this::runPadded);
    }

    @Override
    public List<float[]> run(List<String> texts, List<float[]> vectors) {
        Executor ahead = session.isOnGpu() ? new DaemonExecutor("addrmatch-tokenizer") : Runnable::run;
        List<float[]> rows = new ArrayList<>(texts.size());
        List<long[]> window = tokenize(texts, 0);
        for (int next = WINDOW; !window.isEmpty(); next += WINDOW) {
            int from = next;
            CompletableFuture<List<long[]>> coming = CompletableFuture.supplyAsync(() -> tokenize(texts, from), ahead);
            try {
                rows.addAll(batches.run(window));
            } finally {
                // The tokenizer must be idle on return, since it may then be closed.
                window = coming.join();
            }
        }
        return rows;
    }

    private List<long[]> tokenize(List<String> texts, int from) {
        return texts.stream().skip(from).limit(WINDOW).map(subwords::of).toList();
    }

    /** Runs sequences of any lengths as one batch. */
    List<float[]> runPadded(List<long[]> batch) throws OrtException {
        int length = batch.stream().mapToInt(ids -> ids.length).max().orElseThrow();
        long[] ids = new long[batch.size() * length];
        long[] mask = new long[ids.length];
        for (int i = 0; i < batch.size(); i++) {
            System.arraycopy(batch.get(i), 0, ids, i * length, batch.get(i).length);
            Arrays.fill(mask, i * length, i * length + batch.get(i).length, 1);
        }
        Map<String, OnnxTensor> inputs = new HashMap<>();
        for (Map.Entry<String, long[]> input : Map.of(
                        ModelContract.INPUT_IDS,
                        ids,
                        ModelContract.ATTENTION_MASK,
                        mask,
                        ModelContract.TOKEN_TYPE_IDS,
                        new long[ids.length])
                .entrySet()) {
            if (session.takes(input.getKey())) {
                inputs.put(
                        input.getKey(),
                        OnnxTensor.createTensor(
                                session.environment, LongBuffer.wrap(input.getValue()), new long[] {batch.size(), length
                                }));
            }
        }
        float[] flat = session.run(inputs);
        int width = flat.length / batch.size();
        return IntStream.range(0, batch.size())
                .mapToObj(i -> Arrays.copyOfRange(flat, i * width, (i + 1) * width))
                .toList();
    }

    @Override
    public String metadata(String key) {
        return session.metadata(key);
    }

    @Override
    public void close() throws IOException {
        subwords.close();
        session.close();
    }
}
