package io.addrmatch.kg;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.AddressParser;
import io.addrmatch.Division;
import io.addrmatch.ParsedAddress;
import io.addrmatch.Part.Kind;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.WordFiles;
import io.addrmatch.kg.corpus.Composer;
import io.addrmatch.kg.corpus.LabelledAddress;
import io.addrmatch.kg.graph.DivisionGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Floors for the bundled parser, on composed addresses and on model-labelled ones that the weights were not fitted on. Each floor is
 * a little under today's figure, so raise it when that rises.
 */
class AccuracyTest {
    private static final AddressParser CHINA = AddressParser.china();
    private static final DivisionGraph GRAPH = DivisionGraph.china(List.of());
    private static final int COMPOSED = 15_000;
    private static final Map<SpanKind, Kind> PARTS = Map.of(
            SpanKind.ROAD,
            Kind.ROAD,
            SpanKind.ROAD_NUMBER,
            Kind.ROAD_NUMBER,
            SpanKind.BUILDING,
            Kind.BUILDING,
            SpanKind.UNIT,
            Kind.UNIT,
            SpanKind.FLOOR,
            Kind.FLOOR,
            SpanKind.ROOM,
            Kind.ROOM,
            SpanKind.ESTATE,
            Kind.COMPOUND,
            SpanKind.PERSON,
            Kind.PERSON,
            SpanKind.POSTCODE,
            Kind.POSTCODE);

    /** An address, the county that it is in or empty, and what the parser makes of it. */
    private record Case(LabelledAddress truth, String county, ParsedAddress parsed) {
        Case(LabelledAddress truth, String county) {
            this(truth, county, CHINA.parse(truth.text()));
        }

        boolean hasItsCounty() {
            return parsed.divisions().stream()
                    .anyMatch(division -> division.name().equals(county));
        }
    }

    private static final Map<String, List<Case>> SETS = Map.of("held-out", heldOut(), "composed", composed());

    private static List<Case> heldOut() {
        return WordFiles.lines(AccuracyTest.class, "/corpus/held-out.txt")
                .map(line -> line.split("\t", -1))
                .map(fields -> new Case(LabelledAddress.parse(fields[0]), fields[1]))
                .toList();
    }

    private static List<Case> composed() {
        Composer composer = new Composer(GRAPH, 99);
        return Stream.generate(() -> new Case(composer.compose("one-address"), GRAPH.name(composer.county())))
                .limit(COMPOSED)
                .toList();
    }

    /** Counts the addresses that have one span of a kind, and of those the ones whose part is that very text. */
    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            held-out | ROAD        | 92
            held-out | ROAD_NUMBER | 96
            held-out | BUILDING    | 90
            held-out | UNIT        | 94
            held-out | FLOOR       | 85
            held-out | ROOM        | 92.5
            held-out | ESTATE      | 84.5
            held-out | PERSON      | 95
            held-out | POSTCODE    | 84
            composed | ROAD        | 94.5
            composed | ROAD_NUMBER | 96
            composed | BUILDING    | 97.9
            composed | ROOM        | 97
            composed | ESTATE      | 89
            composed | PERSON      | 95
            """)
    void partsAreRight(String set, SpanKind kind, double floor) {
        // A lane joins the road or stands for its number, which the reader's own tests cover.
        Stream<Case> cases = SETS.get(set).stream()
                .filter(one -> one.truth().texts(kind).size() == 1
                        && one.truth().texts(SpanKind.LANE).isEmpty());

        assertAtLeast(
                set + " " + kind,
                floor,
                cases,
                one -> one.parsed()
                        .text(PARTS.get(kind))
                        .equals(one.truth().texts(kind).get(0)));
    }

    @Test
    void countyIsRight() {
        assertAtLeast(
                "held-out county",
                96.5,
                SETS.get("held-out").stream().filter(one -> !one.county().isEmpty()),
                Case::hasItsCounty);
    }

    @ParameterizedTest
    @CsvSource({"held-out,2", "composed,1.5"})
    void confidenceInACountyIsNearTheShareRight(String set, double mostPoints) {
        List<Case> cases = SETS.get(set).stream()
                .filter(one ->
                        !one.county().isEmpty() && one.parsed().district().isPresent())
                .toList();
        Map<Integer, Double> gaps = cases.stream()
                .collect(Collectors.groupingBy(
                        one -> (int) Math.min(9, 10 * one.parsed().confidence()),
                        Collectors.summingDouble(one -> one.parsed().confidence() - (one.hasItsCounty() ? 1 : 0))));
        double error = 100 * gaps.values().stream().mapToDouble(Math::abs).sum() / cases.size();

        System.out.printf("%s calibration error: %.1f%n", set, error);
        assertThat(error).isLessThan(mostPoints);
    }

    @ParameterizedTest
    @CsvSource({"held-out,79", "composed,63"})
    void maskKeepsMostRoads(String set, double floor) {
        Stream<Case> cases = SETS.get(set).stream()
                .filter(one -> one.truth().texts(SpanKind.ROAD).size() == 1
                        && one.truth().texts(SpanKind.ROAD).get(0).charAt(0) > 127);

        assertAtLeast(
                set + " roads kept",
                floor,
                cases,
                one -> one.parsed()
                        .masked()
                        .contains(one.truth().texts(SpanKind.ROAD).get(0)));
    }

    /** A pair of characters leaks if it is in a private span and in the mask, and in no place's name, nor in that of the address's city. */
    @ParameterizedTest
    @ValueSource(strings = {"held-out", "composed"})
    void maskHasNoPersonNumberOrRemark(String set) {
        List<String> leaks = new ArrayList<>();
        for (Case one : SETS.get(set)) {
            String places = one.truth().pieces().stream()
                            .filter(piece -> piece.kind() == SpanKind.DIVISION
                                    || (piece.kind() != null
                                            && (piece.kind().isPlaceName() || piece.kind() == SpanKind.POI)))
                            .map(LabelledAddress.Piece::text)
                            .collect(Collectors.joining())
                    + one.parsed().city().map(Division::name).orElse("");
            Stream.of(SpanKind.PERSON, SpanKind.CONTACT, SpanKind.REMARK, SpanKind.ROOM)
                    .flatMap(kind -> one.truth().texts(kind).stream())
                    .flatMap(secret ->
                            IntStream.range(1, secret.length()).mapToObj(end -> secret.substring(end - 1, end + 1)))
                    .filter(pair ->
                            one.parsed().masked().contains(pair) && !places.contains(pair) && !pair.contains(" "))
                    .forEach(pair -> leaks.add(
                            one.truth().text() + " gave " + one.parsed().masked()));
        }

        assertThat(leaks).isEmpty();
    }

    private static void assertAtLeast(String what, double floor, Stream<Case> cases, Predicate<Case> right) {
        Map<Boolean, Long> counts = cases.collect(Collectors.partitioningBy(right, Collectors.counting()));
        double percent = 100.0 * counts.get(true) / (counts.get(true) + counts.get(false));

        System.out.printf("%s: %.1f of %d%n", what, percent, counts.get(true) + counts.get(false));
        assertThat(percent).as(what).isGreaterThanOrEqualTo(floor);
    }
}
