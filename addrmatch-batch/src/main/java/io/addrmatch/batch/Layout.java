package io.addrmatch.batch;

import io.addrmatch.batch.format.Wanted;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The fields that a kind of table has.
 *
 * @param needs for each of these, the header must have at least one field
 */
record Layout(List<Field> fields, List<List<Field>> needs) {
    static Layout of(Field... optional) {
        return new Layout(List.of(optional), List.of());
    }

    /** Returns this layout with one more need. */
    Layout needing(Field... anyOf) {
        return new Layout(
                Stream.concat(fields.stream(), Stream.of(anyOf)).distinct().toList(),
                Stream.concat(needs.stream(), Stream.of(List.of(anyOf))).toList());
    }

    Layout needingPoint() {
        return needing(Field.LNG, Field.LOCATION).needing(Field.LAT, Field.LOCATION);
    }

    /**
     * Returns how to know the header.
     *
     * @param chosen the columns that the user has named, by field
     */
    Wanted wanted(Map<String, List<String>> chosen) {
        List<String> known = fields.stream().map(Field::toString).toList();
        for (String field : chosen.keySet()) {
            if (!known.contains(field)) {
                throw new IllegalArgumentException("this table has no field " + field + ", but " + known);
            }
        }
        Stream<String> open = needs.stream()
                .filter(anyOf -> anyOf.stream().noneMatch(field -> chosen.containsKey(field.toString())))
                .map(anyOf -> anyOf.stream().map(Field::toString).collect(Collectors.joining(" or ")));
        List<String> columns = Stream.concat(chosen.values().stream().flatMap(List::stream), open)
                .toList();
        return new Wanted(
                names -> fits(new Header(names, this, chosen), chosen),
                "the columns " + columns + "; --column and --field name others");
    }

    private boolean fits(Header header, Map<String, List<String>> chosen) {
        return fields.stream().allMatch(field -> header.has(field) || !chosen.containsKey(field.toString()))
                && needs.stream().allMatch(anyOf -> anyOf.stream().anyMatch(header::has));
    }
}
