package io.addrmatch.onnx;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * How a pretrained model is fed. It is stored as JSON beside the model's files and its {@code tokenizer.json}.
 *
 * @param mostTokens where a text is cut off
 * @param quantised whether the model computes in 8 bits, which only the CPU can
 */
public record TransformerSettings(int mostTokens, boolean lowerCase, boolean quantised) {
    public static final String TOKENIZER = "tokenizer.json";

    private static final String FILE = "transformer.json";

    /** Returns the settings beside a model, or nothing if it is a compact one. */
    static Optional<TransformerSettings> beside(Path model) throws IOException {
        Path file = model.resolveSibling(FILE);
        return Files.exists(file)
                ? Optional.of(new Gson().fromJson(Files.readString(file), TransformerSettings.class))
                : Optional.empty();
    }

    public void write(Path folder) throws IOException {
        Files.writeString(folder.resolve(FILE), new Gson().toJson(this));
    }
}
