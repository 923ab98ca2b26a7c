package io.addrmatch.batch.format;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonIOException;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a feature collection. A row is a feature's {@code id} and properties, with any point as {@code geometry_lng} and
 * {@code geometry_lat}.
 */
final class GeoJsonFeatures implements JsonObjects {
    private final RowReader text;
    private final JsonReader json;
    private long number;
    private boolean started;

    GeoJsonFeatures(RowReader text) {
        this.text = text;
        this.json = new JsonReader(text);
    }

    @Override
    public @Nullable Item next() throws IOException {
        try {
            if (!started) {
                json.beginObject();
                while (!json.nextName().equals("features")) {
                    json.skipValue();
                }
                json.beginArray();
                started = true;
            }
            if (!json.hasNext()) {
                return null;
            }
            JsonObject feature = JsonParser.parseReader(json).getAsJsonObject();
            text.passed(++number);
            return row(feature);
        } catch (JsonIOException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        } catch (JsonParseException | IllegalStateException | MalformedJsonException | EOFException e) {
            throw new FormatException(
                    started
                            ? "the JSON is broken after feature " + number
                            : "is not a GeoJSON FeatureCollection; JSON Lines must be named .jsonl");
        }
    }

    private Item row(JsonObject feature) {
        JsonObject row = feature.get("properties") instanceof JsonObject properties ? properties : new JsonObject();
        JsonElement id = feature.get("id");
        if (id != null && row.keySet().stream().noneMatch("id"::equalsIgnoreCase)) {
            row.add("id", id);
        }
        if (feature.get("geometry") instanceof JsonObject geometry
                && geometry.get("coordinates") instanceof JsonArray point
                && point.size() >= 2
                && point.get(0).isJsonPrimitive()) {
            row.add("geometry_lng", point.get(0));
            row.add("geometry_lat", point.get(1));
        }
        return new Item(number, row, "");
    }

    @Override
    public void close() throws IOException {
        json.close();
    }
}
