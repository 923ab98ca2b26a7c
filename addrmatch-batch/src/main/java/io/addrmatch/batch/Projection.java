package io.addrmatch.batch;

import io.addrmatch.batch.format.Row;
import io.addrmatch.batch.format.RowSink;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Which input and result columns a batch writes: all of them, or an allow-list. */
final class Projection<R> {
    private final int[] inputs;
    private final List<ResultColumn<R>> results;
    private final List<String> header = new ArrayList<>();
    private final boolean deidentified;

    private Projection(Header input, int[] inputs, List<ResultColumn<R>> results, boolean deidentified) {
        this.inputs = inputs;
        this.results = results;
        this.deidentified = deidentified;
        IntStream.of(inputs).forEach(column -> header.add(input.names().get(column)));
        results.forEach(column -> header.add(column.name()));
    }

    static <R> Projection<R> all(Header input, List<ResultColumn<R>> results) {
        return new Projection<>(input, IntStream.range(0, input.names().size()).toArray(), results, false);
    }

    /** Keeps the coarse results, and the input and result columns that are named. */
    static <R> Projection<R> allowing(List<String> keep, Header input, List<ResultColumn<R>> results) {
        for (String name : keep) {
            if (input.position(name) < 0
                    && results.stream().noneMatch(column -> column.name().equalsIgnoreCase(name))) {
                throw new IllegalArgumentException("there is no column " + name + " to keep");
            }
        }
        return new Projection<>(
                input,
                keep.stream()
                        .mapToInt(input::position)
                        .filter(column -> column >= 0)
                        .distinct()
                        .sorted()
                        .toArray(),
                results.stream()
                        .filter(column -> column.coarse() || keep.stream().anyMatch(column.name()::equalsIgnoreCase))
                        .toList(),
                true);
    }

    List<String> header() {
        return header;
    }

    int inputCount() {
        return inputs.length;
    }

    void write(Row row, R result, RowSink sink) throws IOException {
        List<String> cells = new ArrayList<>(header.size());
        for (int column : inputs) {
            // A cell that has shifted may hold a piece of one that is not allowed.
            cells.add((deidentified && !row.aligned()) ? "" : row.cells().get(column));
        }
        for (ResultColumn<R> column : results) {
            cells.add(column.cell().apply(result));
        }
        sink.write(
                cells,
                i -> i < inputs.length
                        ? row.literals().test(inputs[i])
                        : results.get(i - inputs.length).literal());
    }
}
