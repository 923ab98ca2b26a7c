package io.addrmatch.onnx;

import io.addrmatch.core.ranking.TopK;
import io.addrmatch.spi.ModelRuntime;
import io.addrmatch.spi.RegionProposer;
import io.addrmatch.spi.TextEncoder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Loads the models of {@link ModelContract} to run on the CPU. */
public final class OnnxModelRuntime implements ModelRuntime {

    @Override
    public TextEncoder openEncoder(Path model) throws IOException {
        return new Encoder(new CompactModel(model));
    }

    @Override
    public RegionProposer openRegionProposer(Path model) throws IOException {
        return new Proposer(new CompactModel(model));
    }

    private record Encoder(CompactModel model) implements TextEncoder {
        @Override
        public List<float[]> encode(List<String> texts) {
            return texts.stream().map(model::run).toList();
        }

        @Override
        public void close() throws IOException {
            model.close();
        }
    }

    private static final class Proposer implements RegionProposer {
        private final CompactModel model;
        private final long[] cellIds;

        Proposer(CompactModel model) {
            this.model = model;
            cellIds = Stream.of(model.metadata(ModelContract.CELLS).split(","))
                    .mapToLong(Long::parseLong)
                    .toArray();
        }

        @Override
        public List<List<Cell>> propose(List<String> texts, int limit) {
            return texts.stream().map(text -> likeliest(model.run(text), limit)).toList();
        }

        private List<Cell> likeliest(float[] probabilities, int limit) {
            TopK top = new TopK(limit);
            for (int i = 0; i < probabilities.length; i++) {
                top.offer(i, probabilities[i]);
            }
            List<Cell> cells = new ArrayList<>(top.size());
            for (int rank = 0; rank < top.size(); rank++) {
                cells.add(new Cell(cellIds[top.item(rank)], top.score(rank)));
            }
            return cells;
        }

        @Override
        public void close() throws IOException {
            model.close();
        }
    }
}
