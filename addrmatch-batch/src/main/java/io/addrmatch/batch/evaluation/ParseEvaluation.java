package io.addrmatch.batch.evaluation;

import io.addrmatch.AddressParser;
import io.addrmatch.Compound;
import io.addrmatch.Division;
import io.addrmatch.Flag;
import io.addrmatch.ParseLabel;
import io.addrmatch.ParseQuery;
import io.addrmatch.ParsedAddress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An {@link Evaluation} of a parser, by the measures of the graph-constrained parsing study. A label with no answer says
 * that no compound is right.
 */
public final class ParseEvaluation extends Evaluation {
    /** Opens the parser to evaluate. */
    @FunctionalInterface
    public interface Opener {
        AddressParser open(OptionalInt topK) throws IOException;
    }

    /** Tables disagree on these: 太阳宫乡 is 太阳宫地区. */
    private static final Pattern TOWNSHIP_SUFFIX = Pattern.compile("[（(]地区[）)]|(回族)?(街道|地区|镇|乡)(办事处)?$");

    private final Opener opener;
    private final List<ParseLabel> cases;
    private final List<ParsedAddress> results;
    private final Scores scores;
    private final Map<String, String> versions;

    /** Runs the cases with the parser's own Top-K. */
    public ParseEvaluation(Opener opener, List<ParseLabel> cases) throws IOException {
        this.opener = opener;
        this.cases = cases;
        try (AddressParser parser = opener.open(OptionalInt.empty())) {
            results = parse(parser, cases);
            versions = parser.versions();
        }
        scores = score(results, cases);
    }

    /** Returns the percentage of some cases that a parser gets wholly right. */
    public static double right(AddressParser parser, List<ParseLabel> cases) {
        return score(parse(parser, cases), cases).right();
    }

    @Override
    Scores scores() {
        return scores;
    }

    @Override
    List<Table> tables() {
        double macro = IntStream.range(0, cases.size())
                .mapToDouble(row -> Table.share(fields(cases.get(row), results.get(row)), right -> right))
                .average()
                .orElseThrow();
        List<Integer> unlabelled = IntStream.range(0, cases.size())
                .filter(row -> cases.get(row).isNone())
                .boxed()
                .toList();
        Table study = new Table(
                "The study's measures",
                "Micro accuracy needs every field right, and macro averages them. Forced rows got a compound where none is right.",
                List.of("Micro", "Macro", "Forced", "Decided by an LLM", "LLM failed"),
                List.of(List.of(
                        Table.number(scores.right()),
                        Table.number(macro),
                        Table.percent(
                                unlabelled, row -> results.get(row).compound().isPresent()),
                        Table.percent(results, result -> result.flags().contains(Flag.LLM)),
                        Table.percent(results, result -> result.flags().contains(Flag.LLM_FAILED)))));
        return List.of(scores.summary("Right is every field that the label gives."), study);
    }

    @Override
    double rightAt(int topK) throws IOException {
        try (AddressParser parser = opener.open(OptionalInt.of(topK))) {
            return right(parser, cases);
        }
    }

    @Override
    List<String> ownSections() {
        return List.of(scores.misses(
                        row -> results.get(row).masked(),
                        row -> cases.get(row).isNone()
                                ? "none"
                                : cases.get(row).division() + " "
                                        + cases.get(row).compound())
                .toHtml());
    }

    @Override
    Map<String, String> versions() {
        return versions;
    }

    private static List<ParsedAddress> parse(AddressParser parser, List<ParseLabel> cases) {
        return parser.parseAll(
                cases.stream().map(known -> ParseQuery.of(known.text())).toList());
    }

    private static Scores score(List<ParsedAddress> results, List<ParseLabel> cases) {
        return new Scores(IntStream.range(0, cases.size())
                .mapToObj(row -> {
                    ParseLabel known = cases.get(row);
                    ParsedAddress result = results.get(row);
                    boolean offered = (known.compound().isEmpty() && !known.isNone())
                            ? result.township().isPresent()
                            : result.compound().isPresent();
                    String answer = name(result.district()) + name(result.township()) + " "
                            + result.compound().map(Compound::name).orElse("");
                    String flags = result.flags().stream()
                            .map(flag -> flag.name().toLowerCase(Locale.ROOT))
                            .collect(Collectors.joining(" "));
                    return new Verdict(
                            row,
                            result.status(),
                            offered,
                            result.confidence(),
                            !fields(known, result).contains(false),
                            answer,
                            flags + " " + result.message());
                })
                .toList());
    }

    /** Returns for each field that a label gives whether it is right: city, district and township, and the compound. */
    private static List<Boolean> fields(ParseLabel known, ParsedAddress result) {
        List<Boolean> fields = new ArrayList<>();
        String division = known.division();
        if (division.matches("\\d+")) {
            Stream.of(4, 6, division.length())
                    .forEach(digits -> fields.add(
                            result.code().startsWith(division.substring(0, Math.min(digits, division.length())))));
        } else if (!division.isEmpty()) {
            String township = stem(name(result.township()));
            boolean whole = result.township().isPresent()
                    && (stem(division).equals(township) || stem(division).equals(name(result.district()) + township));
            boolean district = whole || (result.district().isPresent() && division.startsWith(name(result.district())));
            Collections.addAll(fields, district, district, whole);
        }
        if (!known.compound().isEmpty() || known.isNone()) {
            fields.add(result.compound()
                    .map(compound -> List.of(compound.id(), compound.name()).contains(known.compound()))
                    .orElse(known.isNone()));
        }
        return fields;
    }

    private static String name(Optional<Division> division) {
        return division.map(Division::name).orElse("");
    }

    private static String stem(String township) {
        return TOWNSHIP_SUFFIX.matcher(township).replaceAll("");
    }
}
