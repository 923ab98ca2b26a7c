package io.addrmatch.index.ranking;

import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.index.store.IndexFiles;
import java.io.IOException;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/**
 * An index's rankers.
 *
 * @param quick judges a short list from n-grams alone
 * @param wide judges the Top-K from n-grams alone. Without one, every doubtful query goes on to the models.
 * @param thorough judges the full list, with the models' evidence
 */
public record Rankers(Ranker quick, @Nullable Ranker wide, Ranker thorough) {
    public static Rankers read(IndexFiles files) throws IOException {
        return new Rankers(
                Ranker.read(files.quickRanker(), Signal.LABELS),
                Files.exists(files.wideRanker()) ? Ranker.read(files.wideRanker(), Signal.LABELS) : null,
                Ranker.read(files.thoroughRanker(), Signal.LABELS));
    }

    public void write(IndexFiles files) throws IOException {
        quick.write(files.quickRanker());
        if (wide != null) {
            wide.write(files.wideRanker());
        }
        thorough.write(files.thoroughRanker());
    }
}
