package io.addrmatch.train;

import io.addrmatch.CoordinateSystem;
import io.addrmatch.Progress;
import io.addrmatch.core.storage.Manifest;
import io.addrmatch.train.model.Pretraining;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What an index's and a graph's builder have in common, and what the manifest remembers of it. */
final class BuildSettings {
    private static final String SEED = "seed";
    private static final String MODEL_SETTINGS = "model_settings";

    @Nullable
    Long seed;

    @Nullable
    CoordinateSystem coordinateSystem;

    @Nullable
    PretrainedModel model;

    long seed() {
        return seed == null ? 1 : seed;
    }

    @Nullable
    Pretraining pretraining(Progress progress) throws IOException {
        return model == null ? null : model.prepare(progress);
    }

    Map<String, String> properties(Progress progress) throws IOException {
        Map<String, String> properties = new TreeMap<>();
        properties.put(SEED, String.valueOf(seed()));
        properties.put(
                Manifest.COORDINATE_SYSTEM,
                coordinateSystem == null
                        ? "undeclared"
                        : coordinateSystem.name().toLowerCase(Locale.ROOT));
        properties.put(Manifest.MODEL, model == null ? Manifest.COMPACT : model.name());
        if (model != null) {
            properties.put(MODEL_SETTINGS, model.settings());
            properties.put(Manifest.MODEL_CHECKSUM, model.folder(progress).checksum());
        }
        return properties;
    }

    /** Returns these settings with their gaps filled from an earlier build. Its model must be the same. */
    BuildSettings over(Manifest earlier) throws IOException {
        String tuning = earlier.properties().getOrDefault(MODEL_SETTINGS, "");
        if (model == null
                ? !earlier.model().equals(Manifest.COMPACT)
                : !(model.made(earlier) && tuning.equals(model.settings()))) {
            throw new IllegalArgumentException("this " + earlier.kind() + " was built with the model " + earlier.model()
                    + (tuning.isEmpty() ? "" : " (" + tuning + ")")
                    + "; rebuild it with the same, or build a new one from the table");
        }
        BuildSettings merged = new BuildSettings();
        merged.seed = seed != null ? seed : Long.valueOf(earlier.properties().getOrDefault(SEED, "1"));
        merged.coordinateSystem = coordinateSystem != null
                ? coordinateSystem
                : earlier.coordinateSystem().orElse(null);
        merged.model = model;
        return merged;
    }
}
