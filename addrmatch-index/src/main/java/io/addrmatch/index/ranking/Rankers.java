package io.addrmatch.index.ranking;

import com.google.gson.Gson;
import io.addrmatch.StoredFolderException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * An index's two rankers, stored as JSON.
 *
 * @param signals the names of their inputs
 * @param quick judges a short list from n-grams alone
 * @param thorough judges the full list, with the models' evidence
 */
public record Rankers(List<String> signals, Ranker quick, Ranker thorough) {
    private static final List<String> CURRENT =
            Signal.ALL.stream().map(Signal::label).toList();

    public static Rankers of(Ranker quick, Ranker thorough) {
        return new Rankers(CURRENT, quick, thorough);
    }

    public static Rankers read(Path file) throws IOException {
        Rankers rankers = new Gson().fromJson(Files.readString(file), Rankers.class);
        if (!rankers.signals.equals(CURRENT)) {
            throw new StoredFolderException(
                    StoredFolderException.Reason.OUTDATED, file, "was fitted on other evidence; build the index again");
        }
        return rankers;
    }

    public void write(Path file) throws IOException {
        Files.writeString(file, new Gson().toJson(this));
    }
}
