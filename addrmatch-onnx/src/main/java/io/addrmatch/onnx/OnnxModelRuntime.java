package io.addrmatch.onnx;

import io.addrmatch.Device;
import io.addrmatch.core.ranking.TopK;
import io.addrmatch.spi.ModelRuntime;
import io.addrmatch.spi.RegionProposer;
import io.addrmatch.spi.TextEncoder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads the models of {@link ModelContract}. */
public final class OnnxModelRuntime implements ModelRuntime {
    @Override
    public TextEncoder openEncoder(Path file, Device device) throws IOException {
        TransformerSettings settings = TransformerSettings.beside(file).orElse(null);
        return new Encoder(model(new Session(file, device, settings), file, settings));
    }

    @Override
    public RegionProposer openRegionProposer(Path file, Device device) throws IOException {
        TransformerSettings settings = TransformerSettings.beside(file).orElse(null);
        Session session = new Session(file, device, settings);
        long[] cellIds = Stream.of(session.metadata(ModelContract.CELLS).split(","))
                .mapToLong(Long::parseLong)
                .toArray();
        return new Proposer(model(session, file, settings), cellIds);
    }

    private static Model model(Session session, Path file, @Nullable TransformerSettings settings) throws IOException {
        try {
            return settings == null
                    ? new CompactModel(session)
                    : session.takes(ModelContract.INPUT_IDS)
                            ? new TransformerModel(session, file, settings)
                            : new HeadsModel(session);
        } catch (IOException e) {
            session.close();
            throw e;
        }
    }

    private record Encoder(Model model) implements TextEncoder {
        @Override
        public List<float[]> encode(List<String> texts) {
            return model.run(texts, List.of());
        }

        @Override
        public void close() throws IOException {
            model.close();
        }
    }

    private static final class Proposer implements RegionProposer {
        private final Model model;
        private final long[] cellIds;

        Proposer(Model model, long[] cellIds) {
            this.model = model;
            this.cellIds = cellIds;
        }

        @Override
        public List<List<Cell>> propose(List<String> texts, List<float[]> vectors, int limit) {
            return model.run(texts, vectors).stream()
                    .map(probabilities -> likeliest(probabilities, limit))
                    .toList();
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
