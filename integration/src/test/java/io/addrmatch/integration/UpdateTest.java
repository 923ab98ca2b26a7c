package io.addrmatch.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.addrmatch.Area;
import io.addrmatch.CoordinateSystem;
import io.addrmatch.Evidence;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Geocoder;
import io.addrmatch.Location;
import io.addrmatch.Match;
import io.addrmatch.Neighbour;
import io.addrmatch.Place;
import io.addrmatch.Preset;
import io.addrmatch.Query;
import io.addrmatch.Status;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.train.IndexBuilder;
import io.addrmatch.train.IndexUpdate;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpdateTest {
    private static final Place FAR = Place.of("new", "麒麟驿站", "凤鸣大道7号", new Location(121.5, 31.2));

    @TempDir
    Path folder;

    private Path index;

    @BeforeEach
    void copyIndex() throws IOException {
        index = Samples.copy(Samples.index(), folder.resolve("index"));
    }

    private static Optional<String> matched(Geocoder geocoder, String text) {
        GeocodeResult result = geocoder.geocode(text);
        return result.best()
                .filter(best -> result.status() == Status.MATCHED)
                .map(best -> best.place().id());
    }

    private Optional<String> matched(String text) throws IOException {
        try (Geocoder geocoder = Geocoder.open(index)) {
            return matched(geocoder, text);
        }
    }

    @Test
    void newNameInACellThatTheModelNeverSawIsFoundByEveryPreset() throws IOException {
        new IndexUpdate().put(FAR).apply(index);

        assertThat(List.of(matched("麒麟驿站"), matched("凤鸣大道7号其麟驿站"))).containsOnly(Optional.of("new"));
        try (Geocoder paper = Geocoder.open(
                index, GeocodeOptions.builder().preset(Preset.PAPER).build())) {
            assertThat(paper.geocode("麒麟驿站 凤鸣大道7号").best().orElseThrow().place())
                    .isEqualTo(FAR);
        }
    }

    @Test
    void farPlaceIsNotTakenToBeInTheTablesCity() throws IOException {
        new IndexUpdate()
                .put(Place.of("north", "白鹤驿站", "凤鸣大道7号", new Location(116.4, 39.9)))
                .put(Place.of("west", "青鸾驿站", "成都市凤鸣大道8号", new Location(104, 30.6)))
                .apply(index);

        assertThat(matched("北京市凤鸣大道7号白鹤驿站")).contains("north");
        assertThat(matched("云溪市青鸾驿站")).isEmpty();
    }

    @Test
    void deletedOrReplacedPlaceIsNeverOfferedAgain() throws IOException {
        IndexUpdate.Report report = new IndexUpdate()
                .delete("1")
                .put(Place.of("2", "麒麟驿站", "", FAR.location()))
                .put(Samples.places().get(2))
                .apply(index);

        assertThat(report).isEqualTo(new IndexUpdate.Report(0, 1, 1, 79, 2));
        for (Preset preset : Preset.values()) {
            try (Geocoder geocoder =
                    Geocoder.open(index, GeocodeOptions.builder().preset(preset).build())) {
                GeocodeResult result = geocoder.geocode("云溪市第一人民医院 望湖路18号");
                assertThat(Stream.concat(result.best().stream(), result.alternatives().stream()))
                        .extracting(Match::place)
                        .doesNotContain(
                                Samples.places().get(0), Samples.places().get(1));
            }
        }
    }

    @Test
    void nameCountsAsUniqueOnlyWhileItIs() throws IOException {
        new IndexUpdate()
                .put(Place.of("twin", "云溪市博物馆", "凤鸣大道9号", FAR.location()))
                .apply(index);
        assertThat(matched("云溪市博物馆")).isEmpty();

        IndexUpdate closing = new IndexUpdate();
        Samples.places().stream()
                .filter(place -> place.name().startsWith("半山咖啡") && !place.id().equals("43"))
                .forEach(place -> closing.delete(place.id()));
        closing.apply(index);
        try (Geocoder geocoder = Geocoder.open(index)) {
            assertThat(geocoder.geocode("半山咖啡").best().orElseThrow().evidence())
                    .extracting(Evidence::name)
                    .contains("name_whole")
                    .doesNotContain("namesakes");
        }
    }

    @Test
    void badUpdateChangesNothing() throws IOException {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new IndexUpdate().put(FAR).delete("unknown").apply(index))
                .withMessageContaining("not in the index");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new IndexUpdate().put(FAR).put(FAR).apply(index))
                .withMessageContaining("repeats");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new IndexUpdate().change(FAR).apply(index))
                .withMessageContaining("is to be changed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new IndexUpdate()
                        .add(Place.of("1", "麒麟驿站", "", FAR.location()))
                        .apply(index))
                .withMessageContaining("another place has it");

        assertThat(matched("麒麟驿站")).isEmpty();
    }

    @Test
    void manyUpdatesKeepEveryPlaceAndARebuildKeepsThemAll() throws IOException {
        Map<String, Place> expected = Samples.places().stream().collect(Collectors.toMap(Place::id, place -> place));
        IndexUpdate.Report report = null;
        for (int day = 1; day <= 25; day++) {
            Place place = Place.of("n" + day % 20, "", "凤鸣大道" + day + "号", new Location(120.3 + day * 1e-3, 30.4));
            report = new IndexUpdate().put(place).delete(String.valueOf(day)).apply(index);
            assertThat(report.isRebuildDue()).isEqualTo(day >= 4);
            expected.put(place.id(), place);
            expected.remove(String.valueOf(day));
        }
        assertThat(report.places()).isEqualTo(expected.size());
        assertThat(everyPlace(index)).containsExactlyInAnyOrderElementsOf(expected.values());
        assertThat(matched("凤鸣大道17号")).contains("n17");

        new IndexBuilder().rebuild(index);

        assertThat(everyPlace(index)).containsExactlyInAnyOrderElementsOf(expected.values());
        assertThat(new IndexUpdate()
                        .delete("n1")
                        .coordinateSystem(CoordinateSystem.WGS84)
                        .apply(index)
                        .isRebuildDue())
                .isFalse();
    }

    @Test
    void readersKeepAnsweringThroughUpdatesAndARebuild() throws IOException {
        AtomicBoolean writing = new AtomicBoolean(true);
        try (Geocoder old = Geocoder.open(index)) {
            CompletableFuture<Void> reader = CompletableFuture.runAsync(() -> {
                do {
                    assertThat(matched(old, "云溪市第一人民医院")).contains("1");
                    try (Geocoder fresh = Geocoder.open(index)) {
                        assertThat(matched(fresh, "麒麟驿站").isPresent())
                                .isNotEqualTo(matched(fresh, "云溪市第一人民医院").isPresent());
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                } while (writing.get());
            });
            for (int round = 0; round < 5; round++) {
                new IndexUpdate().put(FAR).delete("1").apply(index);
                new IndexUpdate().put(Samples.places().get(0)).delete("new").apply(index);
            }
            new IndexBuilder().rebuild(index);
            writing.set(false);
            reader.join();
        }
    }

    @Test
    void reverseAgreesWithBruteForce() throws IOException {
        Random random = new Random(1);
        IndexUpdate update = new IndexUpdate().delete("1");
        List<Place> all = new ArrayList<>(Samples.places().subList(1, 80));
        for (int i = 0; i < 3000; i++) {
            Location point = i % 3 == 0
                    ? new Location(360 * random.nextDouble() - 180, 178 * random.nextDouble() - 89)
                    : new Location(120 + random.nextInt(200) / 1000.0, 30 + random.nextInt(200) / 1000.0);
            if (Math.abs(point.lng() - 30) > 20) {
                all.add(Place.of("r" + i, "某处", "", point));
                update.put(all.get(all.size() - 1));
            }
        }
        update.apply(index);

        try (Geocoder geocoder = Geocoder.open(index)) {
            for (int i = 0; i < 400; i++) {
                Location point = i % 2 == 0
                        ? new Location(360 * random.nextDouble() - 180, 180 * random.nextDouble() - 90)
                        : new Location(120 + random.nextDouble() / 3, 30 + random.nextDouble() / 3);
                assertThat(geocoder.reverse(point, 5).stream()
                                .mapToDouble(Neighbour::metres)
                                .toArray())
                        .containsExactly(
                                all.stream()
                                        .mapToDouble(place -> point.metresTo(place.location()))
                                        .sorted()
                                        .limit(5)
                                        .toArray(),
                                Offset.offset(1e-6));
            }
        }
    }

    @Test
    void pointsAreConvertedOnTheWayInAndOut() throws IOException {
        Location gcj02 = CoordinateSystem.WGS84.convert(FAR.location(), CoordinateSystem.GCJ02);
        new IndexUpdate().put(FAR).coordinateSystem(CoordinateSystem.WGS84).apply(index);
        Query fenced = Query.of("麒麟驿站").within(new Area.Circle(FAR.location(), 5));

        try (Geocoder own = Geocoder.open(index);
                Geocoder converting = Geocoder.open(
                        index,
                        GeocodeOptions.builder()
                                .inputSystem(CoordinateSystem.WGS84)
                                .outputSystem(CoordinateSystem.BD09)
                                .build())) {
            assertThat(own.geocode("麒麟驿站").best().orElseThrow().location().metresTo(gcj02))
                    .isLessThan(0.02);
            assertThat(own.geocode(fenced).best()).isEmpty();
            assertThat(converting
                            .geocode(fenced)
                            .best()
                            .orElseThrow()
                            .location()
                            .metresTo(CoordinateSystem.GCJ02.convert(gcj02, CoordinateSystem.BD09)))
                    .isLessThan(0.05);
        }
    }

    @Test
    void everyBundledCentreOfTheMainlandIsConverted() {
        DivisionGraph graph = DivisionGraph.china(List.of());

        assertThat(IntStream.range(0, graph.size())
                        .filter(node -> graph.centre(node)
                                .filter(centre -> CoordinateSystem.GCJ02
                                        .convert(centre, CoordinateSystem.WGS84)
                                        .equals(centre))
                                .isPresent())
                        .mapToObj(graph::fullName))
                .allMatch(name -> name.startsWith("台湾") || name.contains("南沙群岛") || name.contains("中沙群岛"));
    }

    static List<Place> everyPlace(Path index) throws IOException {
        try (Geocoder geocoder = Geocoder.open(index)) {
            return geocoder.reverse(new Location(120, 30), 1000).stream()
                    .map(Neighbour::place)
                    .toList();
        }
    }
}
