package io.addrmatch.train.pretrained;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import io.addrmatch.core.storage.Manifest;
import io.addrmatch.onnx.TransformerSettings;
import io.addrmatch.train.PretrainedModel.Pooling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A model's files, as the hub and sentence-transformers lay them out. */
public final class ModelFolder {
    static final String CONFIG = "config.json";
    static final String WEIGHTS = "model.safetensors";
    static final String ONNX = "model.onnx";
    static final String MODULES = "modules.json";
    static final String POOLING = "1_Pooling/config.json";
    static final String SENTENCE_CONFIG = "sentence_bert_config.json";

    /** No address needs more, and attention costs the square of it. */
    private static final int MOST_TOKENS = 128;

    private final Path folder;
    private final JsonObject config;

    public ModelFolder(Path folder) throws IOException {
        this.folder = folder;
        this.config = json(CONFIG).getAsJsonObject();
        if (!Files.isRegularFile(tokenizer()) || !(hasWeights() || Files.isRegularFile(onnx()))) {
            throw new IOException(
                    folder + ": a model needs " + TransformerSettings.TOKENIZER + ", and " + WEIGHTS + " or " + ONNX);
        }
    }

    /** Returns what tells this model from any other, wherever it lies. */
    public String checksum() throws IOException {
        return Manifest.checksum(hasWeights() ? folder.resolve(WEIGHTS) : onnx()) + " "
                + Manifest.checksum(tokenizer());
    }

    public Path tokenizer() {
        return folder.resolve(TransformerSettings.TOKENIZER);
    }

    /** Returns whether it can be trained and quantised, which a model that comes as ONNX cannot. */
    public boolean hasWeights() {
        return Files.isRegularFile(folder.resolve(WEIGHTS));
    }

    public Path onnx() {
        return Files.isRegularFile(folder.resolve(ONNX))
                ? folder.resolve(ONNX)
                : folder.resolve("onnx").resolve(ONNX);
    }

    public Bert bert() throws IOException {
        if (json(MODULES).toString().contains(".Dense")) {
            throw new IOException(folder + ": has a dense layer after its pooling; export the whole model to ONNX");
        }
        try {
            Safetensors weights = new Safetensors(folder.resolve(WEIGHTS));
            Bert bert = Bert.of(config, weights);
            if (weights.size("embeddings.LayerNorm.weight") != bert.width()
                    || (long) tokenCount() * bert.width() > weights.size(Bert.WORDS)) {
                throw new IllegalArgumentException("its weights do not fit its " + CONFIG + " or its tokenizer");
            }
            return bert;
        } catch (IllegalArgumentException unsupported) {
            throw new IOException(folder + ": " + unsupported.getMessage(), unsupported);
        }
    }

    public TransformerSettings settings(boolean quantised) throws IOException {
        JsonObject sentence = json(SENTENCE_CONFIG).getAsJsonObject();
        int positions = config.has("max_position_embeddings")
                ? config.get("max_position_embeddings").getAsInt() - 2
                : MOST_TOKENS;
        int wanted = sentence.get("max_seq_length") instanceof JsonPrimitive length ? length.getAsInt() : MOST_TOKENS;
        return new TransformerSettings(
                Math.min(MOST_TOKENS, Math.min(wanted, positions)), isSet(sentence, "do_lower_case"), quantised);
    }

    /** Returns the pooling that sentence-transformers or SimCSE has configured, or else the mean. */
    public Pooling pooling() throws IOException {
        JsonObject sentence = json(POOLING).getAsJsonObject();
        Stream<String> flagged = sentence.keySet().stream()
                .filter(key -> key.startsWith("pooling_mode_") && isSet(sentence, key))
                .map(key -> key.substring("pooling_mode_".length()));
        Stream<String> named = Stream.of(
                        sentence.get("pooling_mode"), sentence.isEmpty() ? config.get("pooler_type") : null)
                .filter(JsonPrimitive.class::isInstance)
                .map(mode -> requireNonNull(mode).getAsString());
        String mode = Stream.concat(flagged, named).collect(Collectors.joining(" and "));
        return switch (mode) {
            case "cls", "cls_token", "cls_before_pooler" -> Pooling.CLS;
            // The last is what BERT's own configuration calls its unused head.
            case "", "mean", "mean_tokens", "avg", "first_token_transform" -> Pooling.MEAN;
            case "avg_first_last" -> Pooling.FIRST_LAST;
            default ->
                throw new IOException(
                        folder + ": the pooling " + mode + " is not supported; choose cls, mean or first-last");
        };
    }

    private int tokenCount() throws IOException {
        JsonElement vocabulary =
                json(TransformerSettings.TOKENIZER).getAsJsonObject().get("model") instanceof JsonObject model
                        ? model.get("vocab")
                        : null;
        if (vocabulary instanceof JsonObject ids) {
            return ids.asMap().values().stream()
                    .mapToInt(id -> id.getAsInt() + 1)
                    .max()
                    .orElse(0);
        }
        return vocabulary instanceof JsonArray pieces ? pieces.size() : 0;
    }

    private static boolean isSet(JsonObject object, String key) {
        return object.get(key) instanceof JsonPrimitive flag && flag.getAsBoolean();
    }

    private JsonElement json(String name) throws IOException {
        Path file = folder.resolve(name);
        try {
            JsonElement json = Files.exists(file) ? JsonParser.parseString(Files.readString(file)) : new JsonObject();
            return name.equals(MODULES) ? json : json.getAsJsonObject();
        } catch (JsonParseException | IllegalStateException e) {
            throw new IOException(file + ": is not valid JSON", e);
        }
    }
}
