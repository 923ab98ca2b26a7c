package io.addrmatch.batch;

import io.addrmatch.batch.format.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Where a header has a field.
 *
 * @param positions the columns that are joined to give it, or none
 * @param loose whether only the end of a name says so
 * @param rivals the names of all that fit equally well, if there are several
 */
record ColumnMatch(List<Integer> positions, boolean loose, List<String> rivals) {
    static final ColumnMatch NONE = new ColumnMatch(List.of(), false, List.of());

    /** One column, or all that lie under a merged heading. */
    private record Candidate(String name, String key, String title, List<Integer> positions) {}

    /** Finds a field by its names. One that is spelt just so wins over one with a note or a star. */
    static ColumnMatch of(Field field, List<Column> columns) {
        List<Candidate> candidates = candidates(columns, key -> field.keys().contains(key) || field.endsLike(key));
        for (String key : field.keys()) {
            List<Candidate> named = filter(candidates, one -> one.key().equals(key));
            List<Candidate> exact = filter(
                    named,
                    one -> one.name().strip().equalsIgnoreCase(key)
                            || one.name().strip().equalsIgnoreCase(field.name()));
            if (!named.isEmpty()) {
                return best(exact.isEmpty() ? named : exact, false);
            }
        }
        return best(candidates, true);
    }

    /** Finds a field under the opening words of another column's name: 收货省 beside 收货地址, but not 小区 beside 小区地址. */
    static ColumnMatch beside(String neighbour, Field field, List<Column> columns) {
        Predicate<String> fits = key -> !neighbour.startsWith(key)
                && field.keys().stream()
                        .anyMatch(own -> key.length() > own.length() + 1
                                && key.endsWith(own)
                                && neighbour.startsWith(key.substring(0, key.length() - own.length())));
        return best(candidates(columns, fits), false);
    }

    /** Finds the columns that a user has named: all of them, or none. */
    static ColumnMatch of(List<String> names, List<Column> columns) {
        List<ColumnMatch> each = names.stream().map(name -> of(name, columns)).toList();
        return each.stream().anyMatch(match -> match.positions.isEmpty())
                ? NONE
                : new ColumnMatch(
                        each.stream().flatMap(match -> match.positions.stream()).toList(),
                        false,
                        each.stream().flatMap(match -> match.rivals.stream()).toList());
    }

    /** Finds one column, or those under a heading, by a name as a user gives it. With no header, that may be a number. */
    static ColumnMatch of(String name, List<Column> columns) {
        List<Candidate> exact = IntStream.range(0, columns.size())
                .filter(i -> !columns.get(i).name().isEmpty())
                .mapToObj(i -> single(i, columns.get(i)))
                .filter(one -> one.title().strip().equalsIgnoreCase(name.strip())
                        || one.title().equals(Column.NUMBERED + name))
                .toList();
        String key = Words.key(name);
        return best(exact.isEmpty() && !key.isEmpty() ? candidates(columns, key::equals) : exact, false);
    }

    /** Returns the names of all columns and headings that go by one of a field's names. */
    static List<String> allNamed(Field field, List<Column> columns) {
        return candidates(columns, field.keys()::contains).stream()
                .map(Candidate::title)
                .toList();
    }

    /** A heading that fits stands for all of its columns, whatever their own names are. */
    private static List<Candidate> candidates(List<Column> columns, Predicate<String> fits) {
        List<Candidate> candidates = new ArrayList<>();
        int start = 0;
        while (start < columns.size()) {
            String heading = columns.get(start).heading();
            int end = start + 1;
            if (!heading.isEmpty() && fits.test(Words.key(heading))) {
                while (end < columns.size() && columns.get(end).heading().equals(heading)) {
                    end++;
                }
                candidates.add(new Candidate(
                        heading,
                        Words.key(heading),
                        heading,
                        IntStream.range(start, end).boxed().toList()));
            } else {
                candidates.add(single(start, columns.get(start)));
            }
            start = end;
        }
        return filter(candidates, one -> fits.test(one.key()));
    }

    private static Candidate single(int position, Column column) {
        return new Candidate(column.name(), Words.key(column.name()), column.title(), List.of(position));
    }

    private static ColumnMatch best(List<Candidate> equals, boolean loose) {
        return equals.isEmpty()
                ? NONE
                : new ColumnMatch(
                        equals.get(0).positions(),
                        loose,
                        equals.size() > 1
                                ? equals.stream().map(Candidate::title).toList()
                                : List.of());
    }

    private static List<Candidate> filter(List<Candidate> candidates, Predicate<Candidate> test) {
        return candidates.stream().filter(test).toList();
    }
}
