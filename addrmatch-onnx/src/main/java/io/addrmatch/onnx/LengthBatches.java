package io.addrmatch.onnx;

import ai.onnxruntime.OrtException;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Runs token sequences in batches of like length, and halves the batch for good when memory runs out. Thread-safe. */
final class LengthBatches {
    /** Gives a row for each sequence of a batch. */
    @FunctionalInterface
    interface Runner {
        List<float[]> run(List<long[]> batch) throws OrtException;
    }

    private static final Pattern OUT_OF_MEMORY =
            Pattern.compile("(?i)out of memory|failed to allocate|ALLOC_FAILED|bad_alloc");

    private final AtomicInteger size;
    private final boolean pads;
    private final Runner runner;

    /** If it may not pad, a batch holds sequences of one length only. */
    LengthBatches(int size, boolean pads, Runner runner) {
        this.size = new AtomicInteger(size);
        this.pads = pads;
        this.runner = runner;
    }

    /** Returns the rows in the order of the sequences. */
    List<float[]> run(List<long[]> sequences) {
        List<Integer> order = IntStream.range(0, sequences.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> sequences.get(i).length))
                .toList();
        List<long[]> sorted = order.stream().map(sequences::get).toList();
        float[][] rows = new float[sequences.size()][];
        for (int from = 0; from < sorted.size(); ) {
            int to = from + 1;
            while (to < sorted.size()
                    && to - from < size.get()
                    && (pads || sorted.get(to).length == sorted.get(from).length)) {
                to++;
            }
            try {
                for (float[] row : runner.run(sorted.subList(from, to))) {
                    rows[order.get(from++)] = row;
                }
            } catch (OrtException e) {
                if (to - from == 1
                        || !OUT_OF_MEMORY
                                .matcher(String.valueOf(e.getMessage()))
                                .find()) {
                    throw Model.failed(e);
                }
                size.accumulateAndGet((to - from) / 2, Math::min);
            }
        }
        return List.of(rows);
    }
}
