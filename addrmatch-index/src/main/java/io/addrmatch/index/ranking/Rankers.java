package io.addrmatch.index.ranking;

import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.index.store.IndexFiles;
import java.io.IOException;

/**
 * An index's two rankers.
 *
 * @param quick judges a short list from n-grams alone
 * @param thorough judges the full list, with the models' evidence
 */
public record Rankers(Ranker quick, Ranker thorough) {

    public static Rankers read(IndexFiles files) throws IOException {
        return new Rankers(
                Ranker.read(files.quickRanker(), Signal.LABELS), Ranker.read(files.thoroughRanker(), Signal.LABELS));
    }

    public void write(IndexFiles files) throws IOException {
        quick.write(files.quickRanker());
        thorough.write(files.thoroughRanker());
    }
}
