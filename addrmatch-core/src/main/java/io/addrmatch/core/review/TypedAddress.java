package io.addrmatch.core.review;

import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.AddressReader;
import io.addrmatch.core.reading.Posterior;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.retrieval.Grams;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.Tokens;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A text with its reading, which gives the shorter texts that mean the same address. What stays in one is as it was typed.
 *
 * @param needsPlace whether divisions alone are no address, so that a person's name after them may be a shop's
 */
public record TypedAddress(String text, Posterior posterior, boolean needsPlace) {
    /** Where shops do not matter, one that is this likely to be a person or a remark counts as a person: 李家旺. */
    private static final double MAY_BE_A_PERSON = 0.1;

    /** Largest first. */
    private static final List<SpanKind> INTERIOR =
            List.of(SpanKind.BUILDING, SpanKind.UNIT, SpanKind.FLOOR, SpanKind.ROOM);

    /** What has buildings. After a road or a village alone, a building's number is the house number. */
    private static final Set<SpanKind> SITES = Set.of(SpanKind.ESTATE, SpanKind.POI, SpanKind.ROAD_NUMBER);

    /** The end of a text, and the divisions that stand before it. */
    public record Tail(String divisions, String text) {}

    /** Returns a test for the {@linkplain Grams#pair pairs of tokens} that some names have. */
    public static IntPredicate pairsOf(List<String> names) {
        Set<Integer> pairs = new HashSet<>();
        for (String name : names) {
            Tokens tokens = Tokenizer.tokenize(name);
            IntStream.range(0, tokens.size() - 1).forEach(i -> pairs.add(Grams.pair(tokens, i)));
        }
        return pairs::contains;
    }

    public Address address() {
        return posterior.address();
    }

    /**
     * Returns the text without contacts, and without the persons and remarks that are not like a known name. Where shops matter, a person
     * stays unless a label or a contact shows it to be one, since 杨国福 is a shop too.
     */
    public String withoutAsides(IntPredicate knownPairs) {
        List<Span> spans = address().spans();
        boolean mayNameAShop = needsPlace
                && spans.stream().noneMatch(span -> span.kind() == SpanKind.CONTACT || span.kind() == SpanKind.LABEL);
        List<Span> places = placeSpans(knownPairs);
        return write(spans.stream()
                .filter(span -> places.contains(span) || (mayNameAShop && span.kind() == SpanKind.PERSON))
                .toList());
    }

    /** Returns whether nothing is left without the asides, as of a phone number alone. */
    boolean isBlank(List<String> candidates) {
        return placeSpans(pairsOf(candidates)).isEmpty();
    }

    /**
     * Returns the text without its asides, and then ever shorter: without its room, floor, unit and building. It stops at
     * the finest of these that a candidate has, since the table may have a row for each.
     *
     * @param candidates the names and addresses of the places that the text may mean
     */
    List<String> shortenings(List<String> candidates) {
        List<Span> spans = placeSpans(pairsOf(candidates));
        List<String> texts = new ArrayList<>(List.of(write(spans)));
        int site = spans.size() - 1;
        while (site >= 0 && INTERIOR.contains(spans.get(site).kind())) {
            site--;
        }
        if (site < 0 || site == spans.size() - 1) {
            return texts;
        }
        int shortest = site + (SITES.contains(spans.get(site).kind()) ? 1 : 2);
        int finest = finestInterior(candidates);
        for (int size = spans.size() - 1;
                size >= shortest && INTERIOR.indexOf(spans.get(size).kind()) > finest;
                size--) {
            texts.add(write(spans.subList(0, size)));
        }
        return texts;
    }

    /** Returns each way to read the text as divisions, a space and the rest, as a table's columns are joined. */
    List<Tail> tails() {
        List<Tail> tails = new ArrayList<>();
        for (int i = 0; address().kindOf(i) == SpanKind.DIVISION; i++) {
            int end = end(address().spans().get(i));
            if (text.startsWith(" ", end)) {
                tails.add(new Tail(text.substring(0, end), text.substring(end).strip()));
            }
        }
        return tails;
    }

    private List<Span> placeSpans(IntPredicate knownPairs) {
        List<Span> spans = address().spans();
        boolean several = spans.stream().anyMatch(span -> span.kind() == SpanKind.ELSEWHERE);
        boolean located = spans.stream()
                .map(this::kindOf)
                .anyMatch(kind -> kind == SpanKind.DIVISION ? !needsPlace : kind.isPlaceName() || kind == SpanKind.POI);

        // A name alone may be a misread place. With only a phone or a remark beside it, it is no division or compound.
        boolean mayBePlace = !located
                && (needsPlace
                        || spans.size() == 1
                        || !spans.stream().allMatch(span -> span.kind().isAside()));
        return spans.stream()
                .filter(span -> switch (kindOf(span)) {
                    case CONTACT -> false;
                    // Labels say which of several addresses holds.
                    case LABEL -> several;
                    case PERSON -> mayBePlace || isKnown(span, knownPairs);
                    case REMARK -> !located || isKnown(span, knownPairs);
                    default -> true;
                })
                .toList();
    }

    private SpanKind kindOf(Span span) {
        return !needsPlace && span.kind() == SpanKind.POI && posterior.chanceOfAside(span) > MAY_BE_A_PERSON
                ? SpanKind.PERSON
                : span.kind();
    }

    private boolean isKnown(Span span, IntPredicate knownPairs) {
        long known = IntStream.range(span.from(), span.to() - 1)
                .filter(i -> knownPairs.test(Grams.pair(address().tokens(), i)))
                .count();
        return known > 0 && 2 * known >= span.length() - 1;
    }

    private static int finestInterior(List<String> names) {
        return names.stream()
                .flatMap(name -> AddressReader.read(name).spans().stream())
                .mapToInt(span -> INTERIOR.indexOf(span.kind()))
                .max()
                .orElse(-1);
    }

    /** A space stands for what is left out. A text of which nothing would be left stays whole. */
    private String write(List<Span> kept) {
        List<Span> all = address().spans();
        if (kept.isEmpty() || kept.size() == all.size()) {
            return text.strip();
        }
        StringJoiner written = new StringJoiner(" ");
        for (int first = 0, last; first < kept.size(); first = last + 1) {
            int offset = all.indexOf(kept.get(first)) - first;
            last = first;
            while (last + 1 < kept.size() && kept.get(last + 1).equals(all.get(offset + last + 1))) {
                last++;
            }
            written.add(withBrackets(address().located().start(kept.get(first).from()), end(kept.get(last))));
        }
        return written.toString();
    }

    /** A bracket is no token, so one at either end of a stretch lies outside it. */
    private String withBrackets(int start, int end) {
        int open = 0;
        for (int i = start; i < end; i++) {
            open += bracket(i);
        }
        return text.substring(
                open < 0 && bracket(start - 1) > 0 ? start - 1 : start, open > 0 && bracket(end) < 0 ? end + 1 : end);
    }

    /** Returns 1 for an opening bracket, -1 for a closing one, and else 0. */
    private int bracket(int at) {
        int type = at >= 0 && at < text.length() ? Character.getType(text.charAt(at)) : Character.UNASSIGNED;
        return type == Character.START_PUNCTUATION ? 1 : type == Character.END_PUNCTUATION ? -1 : 0;
    }

    private int end(Span span) {
        return address().located().end(span.to() - 1);
    }

    /** Leaves out the text. */
    @Override
    public String toString() {
        return address().toString();
    }
}
