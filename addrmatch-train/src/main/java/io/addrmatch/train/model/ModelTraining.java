package io.addrmatch.train.model;

import io.addrmatch.Progress;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.index.store.IndexFiles;
import io.addrmatch.train.model.Objective.Pair;
import io.addrmatch.train.noise.Dice;
import io.addrmatch.train.noise.QueryMaker;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;

/** Trains a table's text encoder and region model side by side, on the same noisy queries. */
public final class ModelTraining {
    private static final int BATCH = 256;
    private static final int EPOCHS = 8;
    private static final int FEWEST_STEPS = 150;
    private static final int MOST_STEPS = 4000;
    private static final float LEARNING_RATE = 0.005f;

    /** A batch is made of runs of neighbouring places, which are each other's hard negatives. */
    private static final int RUN = 4;

    private final AnalysedTable table;
    private final QueryMaker queries;
    private final List<Integer> places;

    /** Trains on the given places only. They are in ascending order. */
    public ModelTraining(AnalysedTable table, List<Integer> places) {
        this.table = table;
        this.queries = new QueryMaker(table);
        this.places = places;
    }

    /** Writes the encoder and the region model. */
    public void run(CellGrid grid, IndexFiles files, Dice dice, Progress progress) throws IOException {
        int size = table.places().size();
        train(new BagBackbone(size, dice), new BagBackbone(size, dice), grid, files, dice, progress);
    }

    private <I> void train(
            Backbone<I> encoder,
            Backbone<I> regionBackbone,
            CellGrid grid,
            IndexFiles files,
            Dice dice,
            Progress progress)
            throws IOException {
        int steps = Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, EPOCHS * places.size() / BATCH));
        try (Trainer trainer = new Trainer(LEARNING_RATE, steps)) {
            Objective<I> similarity = new ContrastiveObjective<>(encoder);
            Objective<I> region = new RegionObjective<>(regionBackbone, grid, trainer, dice);
            Iterator<List<Pair<I>>> batches = Batches.of(
                    places,
                    RUN,
                    BATCH,
                    dice,
                    (place, roll) -> new Pair<>(
                            place,
                            encoder.prepare(queries.queryFor(place, roll)),
                            encoder.prepare(table.document(place))));
            for (int step = 1; step <= steps; step++) {
                List<Pair<I>> pairs = batches.next();
                trainer.step(batch -> similarity.loss(batch, pairs).add(region.loss(batch, pairs)), () -> {
                    encoder.update();
                    regionBackbone.update();
                });
                progress.update("Training", step, steps);
            }
            similarity.export(files.encoder());
            region.export(files.regionModel());
        }
    }
}
