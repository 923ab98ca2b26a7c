package io.addrmatch.core.storage;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.CRC32C;

/**
 * What a generation is and holds, stored as {@code manifest.json}.
 *
 * @param kind such as "index"
 * @param format the version of the layout, for that kind
 * @param normaliser the fingerprint of the rules by which text was read
 * @param properties facts about the build
 * @param files each file's size and CRC-32C, by its path in the generation. For a model this is its fingerprint.
 */
public record Manifest(
        String kind, int format, String normaliser, Map<String, String> properties, Map<String, String> files) {
    static final String FILE = "manifest.json";

    private static final Gson JSON = new GsonBuilder().setPrettyPrinting().create();

    static Manifest read(Path generation) throws IOException {
        return JSON.fromJson(Files.readString(generation.resolve(FILE)), Manifest.class);
    }

    void write(Path generation) throws IOException {
        Files.writeString(generation.resolve(FILE), JSON.toJson(this) + "\n");
    }

    static String checksum(Path file) throws IOException {
        CRC32C crc = new CRC32C();
        byte[] buffer = new byte[1 << 16];
        long size = 0;
        try (InputStream in = Files.newInputStream(file)) {
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                crc.update(buffer, 0, read);
                size += read;
            }
        }
        return size + ":" + Long.toHexString(crc.getValue());
    }
}
