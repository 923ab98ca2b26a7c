package io.addrmatch.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.addrmatch.AddressParser;
import io.addrmatch.Geocoder;
import io.addrmatch.Match;
import io.addrmatch.Place;
import io.addrmatch.StoredFolderException;
import io.addrmatch.core.storage.StoredFolder;
import io.addrmatch.index.store.IndexFiles;
import io.addrmatch.kg.compound.GraphFiles;
import io.addrmatch.train.GraphBuilder;
import io.addrmatch.train.IndexUpdate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FrozenFormatsTest {
    @TempDir
    Path folder;

    static IntStream indexFormats() {
        return IntStream.rangeClosed(1, IndexFiles.FORMAT);
    }

    static IntStream graphFormats() {
        return IntStream.rangeClosed(1, GraphFiles.FORMAT);
    }

    @ParameterizedTest
    @MethodSource("indexFormats")
    void everyIndexFormatOpensFindsAllItsPlacesAndTakesAnUpdate(int format) throws IOException {
        Path index = Frozen.unpack("index-" + format, folder);
        List<Place> places = Samples.places().subList(0, Frozen.PLACES + 1);
        assertThat(StoredFolder.manifest(index).format()).isEqualTo(format);
        assertFound(index, places.subList(0, Frozen.PLACES));

        new IndexUpdate().put(places.get(Frozen.PLACES)).apply(index);

        assertFound(index, places);
    }

    @ParameterizedTest
    @MethodSource("graphFormats")
    void everyGraphFormatOpensAndFindsAllItsCompounds(int format) throws IOException {
        assertFound(Frozen.unpack("graph-" + format, folder));
    }

    @Test
    void graphUnderOtherTextRulesIsRefusedUntilItIsRebuilt() throws IOException {
        Path graph = Frozen.unpack("graph-1", folder);
        editManifest(graph, "\"normaliser\": \"", "\"normaliser\": \"0");
        assertThatThrownBy(() -> AddressParser.open(graph)).hasMessageContaining("addrmatch rebuild");

        new GraphBuilder().rebuild(graph);

        assertFound(graph);
    }

    @Test
    void newerFormatHasItsOwnError() throws IOException {
        Path index = Frozen.unpack("index-1", folder);
        editManifest(index, "\"format\": 1", "\"format\": 99");

        assertThatThrownBy(() -> Geocoder.open(index))
                .hasMessageContaining("upgrade addrmatch")
                .hasFieldOrPropertyWithValue("reason", StoredFolderException.Reason.TOO_NEW);
    }

    private static void assertFound(Path index, List<Place> places) throws IOException {
        try (Geocoder geocoder = Geocoder.open(index)) {
            assertThat(places)
                    .allSatisfy(place -> assertThat(geocoder.geocode(place.address() + place.name())
                                    .best()
                                    .map(Match::place))
                            .contains(place));
        }
    }

    private static void assertFound(Path graph) throws IOException {
        try (AddressParser parser = AddressParser.open(graph)) {
            assertThat(Samples.compounds().subList(0, Frozen.COMPOUNDS))
                    .allSatisfy(compound -> assertThat(parser.parse(compound.township() + compound.name())
                                    .compound())
                            .contains(compound));
        }
    }

    private static void editManifest(Path root, String from, String to) throws IOException {
        Path manifest = root.resolve("generation-1/manifest.json");
        byte[] bytes = Files.readString(manifest).replace(from, to).getBytes(UTF_8);
        CRC32C checksum = new CRC32C();
        checksum.update(bytes);
        Files.write(manifest, bytes);
        Files.writeString(
                root.resolve("CURRENT"), "generation-1 " + bytes.length + ":" + Long.toHexString(checksum.getValue()));
    }
}
