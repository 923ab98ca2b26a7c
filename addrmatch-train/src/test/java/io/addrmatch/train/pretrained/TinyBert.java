package io.addrmatch.train.pretrained;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a BERT of two narrow layers and random weights, in the files that the hub would give. */
public final class TinyBert {
    private static final int WIDTH = 32;
    private static final int POSITIONS = 64;

    private final Random random = new Random(1);
    private final Map<String, Object> header = new LinkedHashMap<>();
    private final ByteBuffer data = ByteBuffer.allocate(1 << 20).order(ByteOrder.LITTLE_ENDIAN);

    private TinyBert() {}

    /** Its tokens are the given text's characters. */
    public static Path write(Path folder, String characters) throws IOException {
        Map<String, Integer> vocabulary = new LinkedHashMap<>();
        Stream.concat(
                        Stream.of("[PAD]", "[UNK]", "[CLS]", "[SEP]"),
                        characters.chars().mapToObj(Character::toString).flatMap(c -> Stream.of(c, "##" + c)))
                .forEach(token -> vocabulary.putIfAbsent(token, vocabulary.size()));
        Files.createDirectories(folder);
        Files.writeString(folder.resolve("tokenizer.json"), """
                {"version": "1.0", "added_tokens": [], "pre_tokenizer": {"type": "BertPreTokenizer"},
                 "normalizer": {"type": "BertNormalizer", "clean_text": true, "handle_chinese_chars": true, "lowercase": true},
                 "post_processor": {"type": "BertProcessing", "sep": ["[SEP]", 3], "cls": ["[CLS]", 2]},
                 "model": {"type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##", "max_input_chars_per_word": 100, "vocab": %s}}
                """.formatted(new Gson().toJson(vocabulary)));
        Files.writeString(folder.resolve("config.json"), """
                {"model_type": "bert", "hidden_act": "gelu", "hidden_size": %d, "num_hidden_layers": 2, "num_attention_heads": 4,
                 "max_position_embeddings": %d, "layer_norm_eps": 1e-12, "hidden_dropout_prob": 0.1}
                """.formatted(WIDTH, POSITIONS));
        new TinyBert().writeWeights(folder.resolve("model.safetensors"), vocabulary.size());
        return folder;
    }

    private void writeWeights(Path file, int tokens) throws IOException {
        tensor("embeddings.word_embeddings.weight", tokens * WIDTH, 0, 1);
        tensor("embeddings.position_embeddings.weight", POSITIONS * WIDTH, 0, 0.1);
        tensor("embeddings.token_type_embeddings.weight", 2 * WIDTH, 0, 0.1);
        norm("embeddings");
        for (String layer : List.of("encoder.layer.0", "encoder.layer.1")) {
            List.of("self.query", "self.key", "self.value", "output.dense")
                    .forEach(part -> linear(layer + ".attention." + part, WIDTH, WIDTH));
            linear(layer + ".intermediate.dense", WIDTH, 2 * WIDTH);
            linear(layer + ".output.dense", 2 * WIDTH, WIDTH);
            norm(layer + ".attention.output");
            norm(layer + ".output");
        }
        byte[] json = new Gson().toJson(header).getBytes(UTF_8);
        Files.write(
                file,
                ByteBuffer.allocate(Long.BYTES + json.length + data.position())
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putLong(json.length)
                        .put(json)
                        .put(data.flip())
                        .array());
    }

    private void linear(String name, int inputs, int outputs) {
        tensor(name + ".weight", inputs * outputs, 0, 0.1);
        tensor(name + ".bias", outputs, 0, 0.05);
    }

    private void norm(String name) {
        tensor(name + ".LayerNorm.gamma", WIDTH, 1, 0.05);
        tensor(name + ".LayerNorm.beta", WIDTH, 0, 0.05);
    }

    private void tensor(String name, int size, double mean, double deviation) {
        header.put(
                "bert." + name,
                Map.of(
                        "dtype",
                        "F32",
                        "shape",
                        List.of(size),
                        "data_offsets",
                        List.of(data.position(), data.position() + size * Float.BYTES)));
        IntStream.range(0, size).forEach(i -> data.putFloat((float) (mean + deviation * random.nextGaussian())));
    }
}
