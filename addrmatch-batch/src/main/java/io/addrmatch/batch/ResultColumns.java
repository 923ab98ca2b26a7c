package io.addrmatch.batch;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Match;
import io.addrmatch.Place;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The cells that a result adds to its row. */
final class ResultColumns {
    private static final List<String> NAMES = List.of(
            "status", "confidence", "level", "flags", "lng", "lat", "alternatives", "message", "id", "name", "address");

    /** What a spreadsheet would run as a formula. A negative number is none. */
    private static final Pattern FORMULA = Pattern.compile("(?!-\\d+(\\.\\d+)?$)[=+\\-@\\t\\r]");

    private final boolean explain;

    ResultColumns(boolean explain) {
        this.explain = explain;
    }

    List<String> header() {
        return Stream.concat(NAMES.stream(), explain ? Stream.of("evidence") : Stream.empty())
                .map(name -> "result_" + name)
                .toList();
    }

    List<String> cells(GeocodeResult result) {
        Optional<Place> place = result.best().map(Match::place);
        List<String> cells = new ArrayList<>(List.of(
                label(result.status()),
                round(result.confidence()).toPlainString(),
                result.level().map(ResultColumns::label).orElse(""),
                result.flags().stream().map(ResultColumns::label).collect(Collectors.joining(" ")),
                place.map(found -> degrees(found.location().lng())).orElse(""),
                place.map(found -> degrees(found.location().lat())).orElse(""),
                alternatives(result.alternatives()),
                result.message(),
                asText(place.map(Place::id).orElse("")),
                asText(place.map(Place::name).orElse("")),
                asText(place.map(Place::address).orElse(""))));
        if (explain) {
            cells.add(result.best().map(ResultColumns::evidence).orElse(""));
        }
        return cells;
    }

    static String label(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    private static String alternatives(List<Match> matches) {
        if (matches.isEmpty()) {
            return "[]";
        }
        JsonArray array = new JsonArray();
        for (Match match : matches) {
            JsonObject object = new JsonObject();
            object.addProperty("id", match.place().id());
            object.addProperty(
                    "name",
                    match.place().name().isEmpty()
                            ? match.place().address()
                            : match.place().name());
            object.addProperty("confidence", round(match.confidence()));
            array.add(object);
        }
        return array.toString();
    }

    private static String evidence(Match match) {
        JsonObject object = new JsonObject();
        match.evidence().forEach(evidence -> object.addProperty(evidence.name(), round(evidence.value())));
        return object.toString();
    }

    private static String asText(String cell) {
        return FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell;
    }

    private static BigDecimal round(double value) {
        return BigDecimal.valueOf(Math.round(value * 10_000), 4);
    }

    private static String degrees(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
