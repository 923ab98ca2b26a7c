package io.addrmatch.train;

import static java.util.Objects.requireNonNull;

import io.addrmatch.Device;
import io.addrmatch.Progress;
import io.addrmatch.core.storage.Manifest;
import io.addrmatch.core.storage.StoredFolder;
import io.addrmatch.train.model.Pretraining;
import io.addrmatch.train.pretrained.ModelFolder;
import io.addrmatch.train.pretrained.ModelHub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A BERT-family encoder to build on, from the Hugging Face hub or from a folder. As it comes it stays frozen, and only the
 * layers over it are trained. Immutable.
 *
 * <pre>{@code
 * new IndexBuilder().model(PretrainedModel.of("BAAI/bge-small-zh-v1.5").fineTune(3)).build(places, folder);
 * }</pre>
 */
public final class PretrainedModel {
    /** How a text's token vectors become one. */
    public enum Pooling {
        /** The first token's. */
        CLS,
        MEAN,
        /** The mean over the first and the last layer. */
        FIRST_LAST
    }

    private static final int MOST_EPOCHS = 1000;

    private final String source;
    private final Pretraining.Options options;

    private PretrainedModel(String source, Pretraining.Options options) {
        this.source = source;
        this.options = options;
    }

    /**
     * Returns the model in a folder or, if there is no such folder, the hub's model of that name. That is downloaded by the
     * first build that needs it, from {@code HF_ENDPOINT} if that is set, and kept in the user's cache.
     */
    public static PretrainedModel of(String nameOrFolder) {
        return new PretrainedModel(nameOrFolder, new Pretraining.Options(0, 0, null, false, Device.AUTO));
    }

    /** Returns this model, to be fine-tuned for some passes over the table. At 0 it stays frozen. */
    public PretrainedModel fineTune(int epochs) {
        if (epochs < 0 || epochs > MOST_EPOCHS) {
            throw new IllegalArgumentException("the epochs must be from 0 to " + MOST_EPOCHS + ", not " + epochs);
        }
        return with(epochs, options.frozenLayers(), options.pooling(), options.quantised(), options.device());
    }

    /** Returns this model with its lowest layers left out of fine-tuning. The embedding tables always are. */
    public PretrainedModel freezeLayers(int layers) {
        if (layers < 0) {
            throw new IllegalArgumentException("the frozen layers must be 0 or more, not " + layers);
        }
        return with(options.epochs(), layers, options.pooling(), options.quantised(), options.device());
    }

    /** Returns this model with another pooling than its own configuration gives. */
    public PretrainedModel pooling(Pooling pooling) {
        return with(
                options.epochs(),
                options.frozenLayers(),
                requireNonNull(pooling),
                options.quantised(),
                options.device());
    }

    /** Returns this model, to be stored in 8 bits: a quarter of the size and faster, but for the CPU only. */
    public PretrainedModel quantised() {
        return with(options.epochs(), options.frozenLayers(), options.pooling(), true, options.device());
    }

    /** Returns this model, to be trained and run on a device during the build. */
    public PretrainedModel device(Device device) {
        return with(
                options.epochs(),
                options.frozenLayers(),
                options.pooling(),
                options.quantised(),
                requireNonNull(device));
    }

    /** Returns what an index or a graph remembers it by: its name on the hub, or its folder's own name. */
    String name() {
        return ModelHub.nameOf(source);
    }

    /** Returns whether an index or a graph was built with this model: by its weights if it is a folder, and else by its name. */
    public boolean built(Path folder) throws IOException {
        return made(StoredFolder.manifest(folder));
    }

    boolean made(Manifest manifest) throws IOException {
        return Files.isDirectory(Path.of(source))
                ? folder(Progress.NONE).checksum().equals(manifest.properties().get(Manifest.MODEL_CHECKSUM))
                : manifest.model().equals(source);
    }

    /** Returns all that a build's result depends on, but for the model's files. */
    String settings() {
        return "epochs %s, frozen layers %s, pooling %s, quantised %s"
                .formatted(
                        options.epochs(),
                        options.frozenLayers(),
                        Objects.toString(options.pooling(), "its own"),
                        options.quantised());
    }

    ModelFolder folder(Progress progress) throws IOException {
        return new ModelFolder(ModelHub.fromEnvironment().find(source, progress));
    }

    Pretraining prepare(Progress progress) throws IOException {
        return new Pretraining(folder(progress), options);
    }

    private PretrainedModel with(
            int epochs, int frozenLayers, @Nullable Pooling pooling, boolean quantised, Device device) {
        return new PretrainedModel(source, new Pretraining.Options(epochs, frozenLayers, pooling, quantised, device));
    }
}
