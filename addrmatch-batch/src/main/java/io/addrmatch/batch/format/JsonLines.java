package io.addrmatch.batch.format;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import java.io.BufferedReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads one object from each line. */
final class JsonLines implements JsonObjects {
    private static final Gson STRICT =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();

    private final RowReader text;
    private final BufferedReader lines;
    private long number;

    JsonLines(RowReader text) {
        this.text = text;
        this.lines = new BufferedReader(text);
    }

    @Override
    public @Nullable Item next() throws IOException {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            text.passed(++number);
            if (!line.isBlank()) {
                return parse(line);
            }
        }
        return null;
    }

    private Item parse(String line) {
        try {
            if (STRICT.fromJson(line, JsonElement.class) instanceof JsonObject object) {
                return new Item(number, object, "");
            }
        } catch (JsonParseException malformed) {
            // It is reported below, without the library's message, which quotes keys.
        }
        return new Item(number, new JsonObject(), "line " + number + " is not a JSON object");
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
