package io.addrmatch.train.pretrained;

import static java.nio.charset.StandardCharsets.UTF_8;

import ai.onnxruntime.platform.Fp16Conversions;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * The weights of a BERT in a safetensors file: the length of a JSON header as a little-endian {@code long}, the header with
 * each tensor's type and offsets, and the data.
 */
final class Safetensors implements Bert.Weights {
    private static final int LONGEST_HEADER = 1 << 24;

    private final Path file;
    private final Map<String, JsonObject> tensors = new HashMap<>();
    private final long dataStart;

    Safetensors(Path file) throws IOException {
        this.file = file;
        long length = map(0, Long.BYTES).getLong();
        if (length < 0 || length > LONGEST_HEADER) {
            throw damaged();
        }
        try {
            JsonParser.parseString(UTF_8.decode(map(Long.BYTES, length)).toString())
                    .getAsJsonObject()
                    .asMap()
                    .forEach((name, tensor) -> tensors.put(plainName(name), tensor.getAsJsonObject()));
        } catch (JsonParseException | IllegalStateException e) {
            throw damaged();
        }
        dataStart = Long.BYTES + length;
    }

    @Override
    public float[] read(String name) throws IOException {
        JsonObject tensor = tensors.get(name);
        if (tensor == null) {
            throw new IOException(file + ": has no tensor " + name);
        }
        JsonArray offsets = tensor.getAsJsonArray("data_offsets");
        ByteBuffer bytes = map(
                dataStart + offsets.get(0).getAsLong(),
                offsets.get(1).getAsLong() - offsets.get(0).getAsLong());
        FloatBuffer values = switch (tensor.get("dtype").getAsString()) {
            case "F32" -> bytes.asFloatBuffer();
            case "F16" -> Fp16Conversions.convertFp16BufferToFloatBuffer(bytes.asShortBuffer());
            case "BF16" -> Fp16Conversions.convertBf16BufferToFloatBuffer(bytes.asShortBuffer());
            default -> throw new IOException(file + ": the tensor " + name + " is not of 16-bit or 32-bit floats");
        };
        float[] array = new float[values.capacity()];
        values.get(0, array);
        for (float value : array) {
            if (!Float.isFinite(value)) {
                throw new IOException(file + ": the tensor " + name + " has a value that is not a number");
            }
        }
        return array;
    }

    /** Returns how many values a tensor has, or 0 if there is none. */
    long size(String name) {
        JsonObject tensor = tensors.get(name);
        return tensor == null
                ? 0
                : tensor.getAsJsonArray("shape").asList().stream()
                        .mapToLong(JsonElement::getAsLong)
                        .reduce(1, (a, b) -> a * b);
    }

    /** A checkpoint with a task's head has a prefix, and an old one has other names for a norm's parameters. */
    private static String plainName(String name) {
        return name.replaceFirst("^(bert|roberta)\\.", "")
                .replaceFirst("\\.gamma$", ".weight")
                .replaceFirst("\\.beta$", ".bias");
    }

    private ByteBuffer map(long start, long length) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            if (start < 0 || length < 0 || length > Math.min(Integer.MAX_VALUE, channel.size() - start)) {
                throw damaged();
            }
            return channel.map(FileChannel.MapMode.READ_ONLY, start, length).order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    private IOException damaged() {
        return new IOException(file + ": is cut short, or is not a safetensors file");
    }
}
