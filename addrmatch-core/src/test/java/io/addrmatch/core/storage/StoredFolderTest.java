package io.addrmatch.core.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.addrmatch.StoredFolderException;
import io.addrmatch.StoredFolderException.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredFolderTest {
    @TempDir
    Path parent;

    private Path folder() {
        return parent.resolve("index");
    }

    private void write(String content, int format) throws IOException {
        try (GenerationWriter writer = GenerationWriter.open(folder(), "test")) {
            Files.writeString(writer.generation().resolve("data"), content);
            writer.commit(format, Map.of());
        }
    }

    private String read() throws IOException {
        return StoredFolder.open(
                folder(), "test", 2, (generation, manifest) -> Files.readString(generation.resolve("data")));
    }

    private static void assertFails(ThrowingCallable call, Reason reason, String naming) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        StoredFolderException.class, e -> assertThat(e.reason()).isEqualTo(reason))
                .hasMessageContaining(naming);
    }

    @Test
    void rebuildReplacesTheOldGeneration() throws IOException {
        write("old", 2);
        write("new", 2);

        assertThat(read()).isEqualTo("new");
        assertThat(folder().toFile().list()).containsExactlyInAnyOrder("CURRENT", "addrmatch.lock", "generation-2");
    }

    @Test
    void abandonedFirstBuildLeavesNothing() throws IOException {
        try (GenerationWriter writer = GenerationWriter.open(folder(), "test")) {
            Files.writeString(writer.generation().resolve("data"), "half");
        }

        assertThat(parent).isEmptyDirectory();
    }

    @Test
    void oldGenerationServesDuringAndAfterAnAbandonedRebuild() throws IOException {
        write("old", 2);
        try (GenerationWriter writer = GenerationWriter.open(folder(), "test")) {
            Files.writeString(writer.generation().resolve("data"), "half");
            assertThat(read()).isEqualTo("old");
            assertFails(() -> write("second", 2), Reason.LOCKED, "index");
        }

        assertThat(read()).isEqualTo("old");
    }

    @Test
    void folderOfOtherFilesIsLeftAlone() throws IOException {
        Path precious = Files.writeString(Files.createDirectory(folder()).resolve("notes.txt"), "mine");

        assertFails(() -> write("new", 2), Reason.FOREIGN, "index");
        assertThat(folder().toFile().list())
                .containsExactly(precious.getFileName().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"CURRENT", "generation-1/manifest.json", "generation-1/data"})
    void flippedByteIsCaughtAndNamed(String name) throws IOException {
        write("content", 2);
        Path file = folder().resolve(name);
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);

        assertFails(this::read, Reason.CORRUPT, file.getFileName().toString());
    }

    @Test
    void newerFormatAndAbsenceAreRefusedAndAnOlderFormatIsRead() throws IOException {
        assertFails(this::read, Reason.ABSENT, "index");
        write("content", 3);
        assertFails(this::read, Reason.TOO_NEW, "format 3");
        write("content", 1);
        assertThat(read()).isEqualTo("content");
    }
}
